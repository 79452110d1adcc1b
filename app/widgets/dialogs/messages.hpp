#pragma once

#include "io/save_file.hpp"

#include <QCoreApplication>

class QWidget;

namespace mazestack {

class Document;

/// The window's questions and complaints. Whatever they are given is shown as plain text.
class Messages {
    Q_DECLARE_TR_FUNCTIONS(Messages)

public:
    /// A clause from the library as a sentence.
    static QString sentence(QString clause);
    static QStringList sentences(const std::vector<std::string>& clauses);
    /// The cause of an error as a sentence, without its advice for the command line.
    static QString causeOf(const ReadError& error);
    /// A user's text, such as a file name, in which "&" must not make a shortcut.
    static QString buttonText(QString text) { return text.replace(u'&', QStringLiteral("&&")); }

    /// These four return at once.
    static void list(QWidget* parent, const QString& headline, const QStringList& lines);
    static void complain(QWidget* parent, const QString& headline, const QString& cause);
    /// It offers Read As if that could mend the error.
    static void complain(QWidget* parent, const QString& name, const ReadError& error,
                         const std::function<void()>& readAs = {});
    static void complainOfMemory(QWidget* parent);

    /// Returns the index of the chosen answer, or nothing for Cancel. The first is the default.
    static std::optional<int> ask(QWidget* parent, const QString& question, const QString& detail,
                                  const QStringList& answers);

    /// Does work that may read the document's maze, in the background, behind a progress dialog if
    /// it takes a while. Returns false if it was cancelled. It also does if memory ran out or the
    /// maze changed, and then says so.
    static bool waitFor(QWidget* parent, const QString& label, Document& document,
                        const std::function<void(const Progress&)>& work);

    /// Waits for a save, during which the maze stays as it is, and complains if it fails. Returns
    /// whether the file was written.
    static bool save(QWidget* parent, const QString& path, Document& document,
                     const std::function<Saved(const Progress&)>& work);
};

} // namespace mazestack

#pragma once

#include "io/save_file.hpp"

#include <QCoreApplication>

class QWidget;

namespace mazestack {

/// The window's questions and complaints. Whatever they are given is shown as plain text.
class Messages {
    Q_DECLARE_TR_FUNCTIONS(Messages)

public:
    /// A clause from the library as a sentence.
    static QString sentence(QString clause);

    /// These two return at once.
    static void complain(QWidget* parent, const QString& headline, const QString& cause);
    static void complain(QWidget* parent, const QString& name, const ReadError& error);

    /// Returns the index of the chosen answer, or nothing for Cancel. The first is the default.
    static std::optional<int> ask(QWidget* parent, const QString& question, const QString& detail,
                                  const QStringList& answers);

    /// Does work off the GUI thread, behind a progress dialog if it takes a while. Returns false if
    /// the user cancelled it. Work that runs out of memory just ends.
    static bool waitFor(QWidget* parent, const QString& label,
                        const std::function<void(const Progress&)>& work);

    /// Waits for a save, and complains if it fails. Returns whether the file was written.
    static bool save(QWidget* parent, const QString& path,
                     const std::function<Saved(const Progress&)>& work);
};

} // namespace mazestack

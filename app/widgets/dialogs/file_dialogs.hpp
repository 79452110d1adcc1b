#pragma once

#include <QCoreApplication>

#include <optional>

class QWidget;

namespace mazestack {

/// Asks for files, starting in the folder that was last used.
class FileDialogs {
    Q_DECLARE_TR_FUNCTIONS(FileDialogs)

public:
    struct Kind {
        QString description;
        /// Without the dot.
        QString extension;
    };
    struct Choice {
        QString path;
        /// An index into the kinds that were offered.
        qsizetype kind = 0;
    };

    /// Empty if cancelled.
    static QString mazeToOpen(QWidget* parent);
    static QString anyToOpen(QWidget* parent, const QString& title);
    static QString folder(QWidget* parent, const QString& title);
    /// The first kind is the default. A name with no extension gets the chosen kind's, and a name
    /// with another kind's extension chooses that kind. An extension that promises some other sort
    /// of file is refused with a message.
    static std::optional<Choice> toSave(QWidget* parent, const QString& title,
                                        const QString& baseName, const QList<Kind>& kinds);
    /// Does nothing for an empty path.
    static void rememberFolderOf(const QString& path);

private:
    static QString toOpen(QWidget* parent, const QString& title, QStringList filters);
};

} // namespace mazestack

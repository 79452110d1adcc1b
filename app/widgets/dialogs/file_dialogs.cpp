#include "widgets/dialogs/file_dialogs.hpp"

#include "state/preferences.hpp"
#include "widgets/dialogs/messages.hpp"

#include <mazestack/formats.hpp>

#include <QFileDialog>
#include <QMimeDatabase>

namespace mazestack {
namespace {

/// Whether other programs would take a file with the `typed` extension for something that it is
/// not. An unknown extension promises nothing, and plain text goes by many.
bool misleads(const QString& typed, const QString& proper) {
    const auto typeOf = [](const QString& extension) {
        return QMimeDatabase().mimeTypeForFile("file." + extension, QMimeDatabase::MatchExtension);
    };
    const auto mayBeText = [](const QMimeType& type) {
        return (type.isDefault() || type.inherits("text/plain")) &&
               !type.name().startsWith("image");
    };
    return typed != proper && !typeOf(typed).isDefault() &&
           !(mayBeText(typeOf(typed)) && mayBeText(typeOf(proper)));
}

} // namespace

QString FileDialogs::mazeToOpen(QWidget* parent) {
    QStringList patterns;
    for (const Format& format : formats()) {
        for (const std::string_view extension : format.extensions) {
            patterns << QString::fromStdString("*." + std::string(extension));
        }
    }
    patterns.removeDuplicates();
    return toOpen(parent, tr("Open a Maze"),
                  {tr("Mazes and pictures (%1)").arg(patterns.join(u' '))});
}

QString FileDialogs::anyToOpen(QWidget* parent, const QString& title) {
    return toOpen(parent, title, {});
}

QString FileDialogs::folder(QWidget* parent, const QString& title) {
    QString path = QFileDialog::getExistingDirectory(parent, title, Preferences().lastFolder.get());
    rememberFolderOf(path);
    return path;
}

QString FileDialogs::toOpen(QWidget* parent, const QString& title, QStringList filters) {
    filters << tr("All files (*)");
    QString path = QFileDialog::getOpenFileName(parent, title, Preferences().lastFolder.get(),
                                                filters.join(QStringLiteral(";;")), nullptr,
                                                QFileDialog::HideNameFilterDetails);
    rememberFolderOf(path);
    return path;
}

std::optional<FileDialogs::Choice> FileDialogs::toSave(QWidget* parent, const QString& title,
                                                       const QString& baseName,
                                                       const QList<Kind>& kinds) {
    QStringList filters;
    for (const Kind& kind : kinds) {
        filters << QStringLiteral("%1 (*.%2)").arg(kind.description, kind.extension);
    }
    QFileDialog dialog(parent, title, Preferences().lastFolder.get());
    const auto chosenKind = [&] {
        return std::max<qsizetype>(0, filters.indexOf(dialog.selectedNameFilter()));
    };
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(kinds.front().extension);
    dialog.selectFile(baseName + u'.' + kinds.front().extension);
    QObject::connect(&dialog, &QFileDialog::filterSelected,
                     [&] { dialog.setDefaultSuffix(kinds[chosenKind()].extension); });
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    Choice choice{dialog.selectedFiles().constFirst(), chosenKind()};
    const QString typed = QFileInfo(choice.path).suffix().toLower();
    const auto typedKind = std::ranges::find(kinds, typed, &Kind::extension);
    if (kinds[choice.kind].extension != typed && typedKind != kinds.end()) {
        choice.kind = typedKind - kinds.begin();
    }
    rememberFolderOf(choice.path);
    if (const Kind& kind = kinds[choice.kind]; misleads(typed, kind.extension)) {
        Messages::complain(parent, tr("Cannot save “%1”").arg(QFileInfo(choice.path).fileName()),
                           tr("This cannot be saved as a .%1 file. Choose a name that ends in .%2.")
                               .arg(typed, kind.extension));
        return std::nullopt;
    }
    return choice;
}

void FileDialogs::rememberFolderOf(const QString& path) {
    if (!path.isEmpty()) {
        Preferences().lastFolder.set(QFileInfo(path).absolutePath());
    }
}

} // namespace mazestack

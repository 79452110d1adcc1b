#include "widgets/menus/menus.hpp"

#include "widgets/dialogs/size_dialogs.hpp"
#include "widgets/file_flow.hpp"
#include "widgets/pictures.hpp"

#include <QClipboard>
#include <QGuiApplication>

namespace mazestack {

EditMenu::EditMenu(Workspace& workspace, FileFlow& files, Pictures& pictures, QWidget& window)
    : Menu(tr("&Edit"), window) {
    Document& document = workspace.document();
    QAction* undo = document.undoStack().createUndoAction(this, tr("&Undo"));
    QAction* redo = document.undoStack().createRedoAction(this, tr("&Redo"));
    undo->setObjectName("undo");
    redo->setObjectName("redo");
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcuts({tr("Ctrl+Shift+Z"), tr("Ctrl+Y")});
    addActions({undo, redo});
    addSeparator();
    add("copyPicture", tr("Copy &Picture"), {tr("Ctrl+Shift+C")}, [&] { pictures.copyPicture(); });
    add("copyText", tr("Copy as &Text"), {QKeySequence::Copy}, [&] { pictures.copyText(); });
    add("paste", tr("Paste a &Maze"), {QKeySequence::Paste}, [&] {
        if (const QMimeData* contents = QGuiApplication::clipboard()->mimeData()) {
            files.openData(*contents);
        }
    });
    addSeparator();
    QAction* edit = add("editMode", tr("&Edit the Maze"), {tr("Ctrl+E")}, [&] {
        workspace.setMode(workspace.mode() == Mode::Edit ? Mode::Watch : Mode::Edit);
    });
    edit->setCheckable(true);
    connect(&workspace, &Workspace::modeChanged, edit,
            [edit, &workspace] { edit->setChecked(workspace.mode() == Mode::Edit); });
    add("resize", tr("Re&size…"), {}, [&] {
        SizeDialog dialog(tr("Resize"), document.maze().size(), &window);
        if (dialog.exec() == QDialog::Accepted) {
            document.beginCommand();
            document.resize(dialog.mazeSize());
        }
    });
}

} // namespace mazestack

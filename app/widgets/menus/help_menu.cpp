#include "widgets/menus/menus.hpp"

#include "widgets/dialogs/help_dialog.hpp"

#include <QApplication>
#include <QMainWindow>
#include <QMessageBox>

namespace mazestack {

HelpMenu::HelpMenu(Workspace& workspace, QMainWindow& window) : Menu(tr("&Help"), window) {
    const auto showing = [&](HelpDialog::Page page) {
        return [page, &workspace, &window] {
            HelpDialog(page, workspace.theme(), *window.menuBar(), &window).exec();
        };
    };
    add("legend", tr("&Legend"), {tr("F1")}, showing(HelpDialog::Page::Legend));
    add("shortcuts", tr("&Shortcuts"), {}, showing(HelpDialog::Page::Shortcuts));
    add("formats", tr("&File Formats"), {}, showing(HelpDialog::Page::Formats));
    addSeparator();
    add("about", tr("&About mazestack"), {}, [&window] {
        QMessageBox::about(
            &window, tr("About mazestack"),
            tr("<b>mazestack %1</b><p>Watch a stack solve a maze, one push and pop at a time.</p>")
                .arg(QApplication::applicationVersion()));
    })->setMenuRole(QAction::AboutRole);
}

} // namespace mazestack

#include "widgets/actions.hpp"

#include "widgets/appearance.hpp"

#include <QFile>
#include <QWidget>

namespace mazestack {

Actions::Actions(QWidget& window) : QObject(&window) {
    window.addActions(findChildren<QAction*>()); // for when the menu bar is hidden
    open->setIconText(tr("Open"));
    screenshot->setIconText(tr("Screenshot"));
    sideBySide->setIconText(tr("Compare"));
    editMode->setIconText(tr("Edit"));
    run->setToolTip(tr("Run or pause (Space)"));
    run->setAutoRepeat(false);
    quit->setMenuRole(QAction::QuitRole);
    about->setMenuRole(QAction::AboutRole);
}

QAction* Actions::add(const char* name, const QString& text, const QList<QKeySequence>& keys) {
    auto* action = new QAction(text, this);
    action->setObjectName(name);
    if (QFile::exists(QStringLiteral(":/icons/%1.png").arg(action->objectName()))) {
        action->setIcon(iconNamed(action->objectName()));
    }
    action->setShortcuts(keys);
    if (!keys.isEmpty()) {
        action->setToolTip(
            tr("%1 (%2)").arg(action->iconText(), keys.front().toString(QKeySequence::NativeText)));
    }
    return action;
}

} // namespace mazestack

#pragma once

#include "state/workspace.hpp"

#include <QMenu>

namespace mazestack {

/// A menu of the main window, with the few idioms that they all use.
class Menu : public QMenu {
    Q_OBJECT

public:
    Menu(const QString& title, QWidget& window);

    /// Adds an action whose shortcuts work throughout the window. Its name is also its icon's, if
    /// there is one of that name.
    QAction* add(const char* name, const QString& text, const QList<QKeySequence>& keys,
                 const std::function<void()>& action);
    /// Adds a switch that is remembered under its name, and calls `set` now and at each change.
    QAction* addSwitch(const char* name, const QString& text, const QList<QKeySequence>& keys,
                       bool usual, const std::function<void(bool)>& set);
    /// Adds a submenu of exclusive choices, which shows the `current` one whenever it opens.
    void addChoices(const char* name, const QString& title, const QStringList& choices,
                    const std::function<int()>& current, const std::function<void(int)>& choose);

protected:
    QWidget& mainWindow() const { return window_; }

private:
    QWidget& window_;
};

/// A user's text, such as a file name, in which "&" must not make a shortcut.
QString menuText(QString text);

} // namespace mazestack

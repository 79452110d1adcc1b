#pragma once

#include "widgets/actions.hpp"
#include "widgets/files/exporter.hpp"
#include "widgets/files/opener.hpp"
#include "widgets/modes/modes.hpp"

#include <QMenuBar>

namespace mazestack {

/// Lists the `Actions` in menus, and says what each one does.
class MenuBar : public QMenuBar {
    Q_OBJECT

public:
    MenuBar(const Actions& actions, QWidget& window)
        : QMenuBar(&window), actions_(actions), window_(window) {}

    void addFileMenu(Opener& opener, Saver& saver, Exporter& exporter,
                     const Preferences& preferences);
    void addEditMenu(Document& document, Modes& modes, Opener& opener, Exporter& exporter);
    void addViewMenu(Preferences& preferences, const Document& document, MazeView& view);
    void addSolveMenu(Player& player, const Display& display, Modes& modes);
    void addTeachMenu(Preferences& preferences);
    void addHelpMenu(const Display& display);

private:
    void addRecentFiles(QMenu& menu, Opener& opener, const Preferences& preferences);
    void addExamples(QMenu& menu, Opener& opener);
    void askAndResize(Document& document);
    void addModes(QMenu& menu, Modes& modes);
    void addSteps(QMenu& menu, Player& player, const Display& display, Modes& modes);

    /// A command that runs out of memory says so, and the program goes on.
    void bind(QAction* action, const std::function<void()>& command);
    /// Binds the action, and lists it in a menu.
    void add(QMenu& menu, QAction* action, const std::function<void()>& command);
    void addSwitch(QMenu& menu, QAction* action, Preferences::Setting<bool>& setting);
    /// Adds a submenu of exclusive choices, which shows the `current` one whenever it opens.
    static QMenu* addChoices(QMenu& parent, const char* name, const QString& title,
                             const QStringList& choices, const std::function<int()>& current,
                             const std::function<void(int)>& choose);

    const Actions& actions_;
    QWidget& window_;
};

} // namespace mazestack

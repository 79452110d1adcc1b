#include "widgets/menu_bar.hpp"

#include "widgets/appearance.hpp"
#include "widgets/dialogs/help_dialog.hpp"
#include "widgets/dialogs/messages.hpp"
#include "widgets/dialogs/size_dialog.hpp"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QDockWidget>
#include <QMessageBox>

namespace mazestack {

void MenuBar::addFileMenu(Opener& opener, Saver& saver, Exporter& exporter,
                          const Preferences& preferences) {
    QMenu& menu = *addMenu(tr("&File"));
    add(menu, actions_.newMaze, [&] { opener.newMaze(); });
    add(menu, actions_.generate, [&] { opener.generateMaze(); });
    add(menu, actions_.open, [&] { opener.chooseAndOpen(); });
    addRecentFiles(menu, opener, preferences);
    addExamples(menu, opener);
    add(menu, actions_.readAs, [&] { opener.readAs(); });
    opener.enableReadAs(actions_.readAs);
    menu.addSeparator();
    add(menu, actions_.save, [&] { saver.save(); });
    add(menu, actions_.saveAs, [&] { saver.saveAs(); });
    menu.addSeparator();
    add(menu, actions_.screenshot, [&] { exporter.saveScreenshot(); });
    add(menu, actions_.exportFile, [&] { exporter.exportFile(); });
    menu.addSeparator();
    add(menu, actions_.quit, [&] { window_.close(); });
}

void MenuBar::addRecentFiles(QMenu& menu, Opener& opener, const Preferences& preferences) {
    QMenu* recent = menu.addMenu(tr("Open &Recent"));
    recent->setObjectName("recentFiles");
    connect(&menu, &QMenu::aboutToShow, recent, [recent, &opener, &preferences] {
        recent->clear();
        for (const QString& path : preferences.recentFiles.get()) {
            recent->addAction(Messages::buttonText(QDir::toNativeSeparators(path)),
                              [path, &opener] { opener.open(MazeSource::file(path)); });
        }
        recent->setEnabled(!recent->isEmpty());
    });
}

void MenuBar::addExamples(QMenu& menu, Opener& opener) {
    QMenu* examples = menu.addMenu(tr("&Examples"));
    for (const Opener::Example& example : Opener::examples()) {
        examples->addAction(example.lesson, [example, &opener] { opener.open(example.source); })
            ->setObjectName(example.source.name);
    }
}

void MenuBar::addEditMenu(Document& document, Modes& modes, Opener& opener, Exporter& exporter) {
    QMenu& menu = *addMenu(tr("&Edit"));
    QUndoStack& history = document.undoStack();
    add(menu, actions_.undo,
        [&] { modes.isIn(modes.predict) ? modes.predict.undo() : history.undo(); });
    add(menu, actions_.redo, [&] { history.redo(); });
    const auto showHistory = [&] {
        const bool predicts = modes.isIn(modes.predict);
        actions_.undo->setText(tr("&Undo %1").arg(predicts ? tr("Move") : history.undoText()));
        actions_.redo->setText(tr("&Redo %1").arg(history.redoText()));
        actions_.undo->setEnabled(predicts || history.canUndo());
        actions_.redo->setEnabled(!predicts && history.canRedo());
        actions_.paste->setText(modes.isIn(modes.program) ? tr("Paste an O&utput")
                                                          : tr("Paste a &Maze"));
    };
    connect(&document, &Document::fileStateChanged, this, showHistory);
    connect(&modes, &Modes::switched, this, showHistory);
    menu.addSeparator();
    bind(actions_.copyPicture, [&] { exporter.copyPicture(); });
    add(menu, actions_.copyText, [&] { exporter.copyText(); });
    add(menu, actions_.copyTrace, [&] { exporter.copyTrace(); });
    add(menu, actions_.paste, [&] {
        if (const QMimeData* contents = QGuiApplication::clipboard()->mimeData()) {
            modes.isIn(modes.program) ? modes.program.paste(*contents) : opener.openData(*contents);
        }
    });
    menu.addSeparator();
    add(menu, actions_.resize, [&] { askAndResize(document); });
}

void MenuBar::askAndResize(Document& document) {
    SizeDialog dialog(tr("Resize"), SizeDialog::Purpose::Resize, document.maze().size(), &window_);
    if (dialog.exec() != QDialog::Accepted || dialog.mazeSize() == document.maze().size()) {
        return;
    }
    Resize resize;
    const auto prepare = [&, size = dialog.mazeSize()](const Progress&) {
        resize = resizing(document.maze(), size);
    };
    if (Messages::waitFor(&window_, tr("Resizing…"), document, prepare)) {
        document.beginCommand();
        document.resize(std::move(resize));
    }
}

void MenuBar::addViewMenu(Preferences& preferences, const Document& document, MazeView& view) {
    QMenu& menu = *addMenu(tr("&View"));
    constexpr double zoomStep = 1.5;
    add(menu, actions_.zoomIn, [&] { view.zoom(zoomStep); });
    add(menu, actions_.zoomOut, [&] { view.zoom(1 / zoomStep); });
    add(menu, actions_.fit, [&] { view.fit(); });
    add(menu, actions_.follow, [&] { view.setFollowing(!view.isFollowing()); });
    actions_.follow->setCheckable(true);
    actions_.follow->setChecked(view.isFollowing());
    connect(&view, &MazeView::followingChanged, actions_.follow, &QAction::setChecked);
    menu.addSeparator();
    addSwitch(menu, actions_.showShortest, preferences.showShortest);
    QMenu* numbers = addChoices(
        menu, "numbers", tr("N&umber the Squares"),
        {tr("&No Numbers"), tr("In the Order of Their &Visits"),
         tr("By Their &Distance from the Start")},
        [&] {
            return preferences.numberDistances.get() ? 2 : preferences.numberVisits.get() ? 1 : 0;
        },
        [&](int index) {
            preferences.numberVisits.set(index == 1);
            preferences.numberDistances.set(index == 2);
        });
    addSwitch(menu, actions_.rowFirst, preferences.rowFirst);
    addSwitch(menu, actions_.showPicture, preferences.showPicture);
    connect(&menu, &QMenu::aboutToShow, this, [&, numbers] {
        actions_.showPicture->setEnabled(document.reading().lattice.has_value());
        numbers->setEnabled(document.maze().size().area() <= SquareNumbers::mostSquares);
    });
    addSwitch(menu, actions_.animate, preferences.animate);
    menu.addSeparator();
    QMenu* panels = menu.addMenu(tr("P&anels"));
    for (const auto* dock : window_.findChildren<QDockWidget*>()) {
        if (dock->objectName() != u"ordersPanel") { // which is among the teacher's tools
            panels->addAction(dock->toggleViewAction());
        }
    }
    QStringList themes{QString()};
    for (const Theme* theme : Theme::all()) {
        themes << theme->name;
    }
    addChoices(
        menu, "theme", tr("&Theme"),
        {tr("&System"), tr("&Light"), tr("&Dark"), tr("&Projector"), tr("P&rint")},
        [themes, &preferences] {
            return static_cast<int>(themes.indexOf(preferences.theme.get()));
        },
        [themes, &preferences](int index) { preferences.theme.set(themes[index]); });
    add(menu, actions_.fullScreen,
        [&] { window_.setWindowState(window_.windowState() ^ Qt::WindowFullScreen); });
}

void MenuBar::addSolveMenu(Player& player, const Display& display, Modes& modes) {
    QMenu& menu = *addMenu(tr("&Solve"));
    addSteps(menu, player, display, modes);
    constexpr int speedStep = 10;
    bind(actions_.faster, [&] { player.setSpeed(player.speed() + speedStep); });
    bind(actions_.slower, [&] { player.setSpeed(player.speed() - speedStep); });
    menu.addSeparator();
    addModes(menu, modes);
}

void MenuBar::addTeachMenu(Preferences& preferences) {
    QMenu& menu = *addMenu(tr("&Teach"));
    addSwitch(menu, actions_.hideAhead, preferences.hideAhead);
    menu.addAction(actions_.sideBySide);
    menu.addAction(window_.findChild<QDockWidget*>("ordersPanel")->toggleViewAction());
    menu.addSeparator();
    menu.addAction(actions_.markClass);
}

void MenuBar::addModes(QMenu& menu, Modes& modes) {
    add(menu, actions_.watchMode, [&] {
        if (modes.isIn(modes.watch)) { // Esc, with no mode to leave
            window_.setWindowState(window_.windowState() & ~Qt::WindowFullScreen);
        }
    });
    menu.addActions({actions_.predictMode, actions_.programMode, actions_.editMode});
    auto* group = new QActionGroup(this);
    const auto offer = [&](QAction* action, Mode& mode) {
        group->addAction(action)->setCheckable(true);
        connect(action, &QAction::triggered, this, [&] { modes.switchTo(mode); });
        connect(&modes, &Modes::switched, action,
                [&, action] { action->setChecked(modes.isIn(mode)); });
    };
    offer(actions_.watchMode, modes.watch);
    offer(actions_.predictMode, modes.predict);
    offer(actions_.programMode, modes.program);
    offer(actions_.editMode, modes.edit);
    bind(actions_.pop, [&] { modes.predict.pop(); });
    bind(actions_.hint, [&] { modes.predict.hint(); });
    connect(&modes, &Modes::switched, this, [&] {
        actions_.pop->setEnabled(modes.isIn(modes.predict));
        actions_.hint->setEnabled(modes.isIn(modes.predict));
    });
}

void MenuBar::addSteps(QMenu& menu, Player& player, const Display& display, Modes& modes) {
    add(menu, actions_.run, [&] {
        if (modes.isIn(modes.edit)) {
            modes.enter(modes.watch);
        }
        player.setRunning(!player.isRunning());
    });
    add(menu, actions_.step, [&] { player.stepForwards(); });
    add(menu, actions_.back, [&] { player.stepBack(); });
    add(menu, actions_.skip, [&] { player.skipRun(); });
    add(menu, actions_.first, [&] { player.seek({0}); });
    add(menu, actions_.last, [&] { player.seek(endOfSearch); });
    connect(&player, &Player::runningChanged, this, [&] {
        actions_.run->setText(player.isRunning() ? tr("Pause") : tr("&Run"));
        actions_.run->setIcon(iconNamed(player.isRunning() ? "pause" : "run"));
    });
    connect(&display, &Display::changed, this, [&] {
        const bool isFree = modes.current().allowsSeeking();
        actions_.run->setEnabled(isFree || modes.isIn(modes.edit));
        for (QAction* action : {actions_.copyTrace, actions_.exportFile}) { // they tell of steps
            action->setEnabled(display.scene().knowsStack);
        }
        for (QAction* action : {actions_.step, actions_.skip, actions_.last}) {
            action->setEnabled(isFree && !player.atEnd());
        }
        for (QAction* action : {actions_.back, actions_.first}) {
            action->setEnabled(isFree && player.target() > StepNumber{0});
        }
    });
}

void MenuBar::addHelpMenu(const Display& display) {
    QMenu& menu = *addMenu(tr("&Help"));
    add(menu, actions_.howItWorks, [&] { HelpDialog(display.theme(), actions_, &window_).exec(); });
    add(menu, actions_.about, [this] {
        QMessageBox::about(
            &window_, tr("About mazestack"),
            tr("<b>mazestack %1</b><p>Watch a stack solve a maze, one push and pop at a time.</p>")
                .arg(QApplication::applicationVersion()));
    });
}

void MenuBar::add(QMenu& menu, QAction* action, const std::function<void()>& command) {
    menu.addAction(action);
    bind(action, command);
}

void MenuBar::bind(QAction* action, const std::function<void()>& command) {
    connect(action, &QAction::triggered, this, [this, command] {
        try {
            command();
        } catch (const std::bad_alloc&) {
            Messages::complainOfMemory(&window_);
        }
    });
}

void MenuBar::addSwitch(QMenu& menu, QAction* action, Preferences::Setting<bool>& setting) {
    action->setCheckable(true);
    action->setChecked(setting.get());
    add(menu, action, [action, &setting] { setting.set(action->isChecked()); });
}

QMenu* MenuBar::addChoices(QMenu& parent, const char* name, const QString& title,
                           const QStringList& choices, const std::function<int()>& current,
                           const std::function<void(int)>& choose) {
    QMenu* menu = parent.addMenu(title);
    auto* group = new QActionGroup(menu);
    for (int index = 0; index < choices.size(); ++index) {
        QAction* action = menu->addAction(choices[index], [choose, index] { choose(index); });
        action->setObjectName(QString::fromLatin1(name) + QString::number(index));
        action->setCheckable(true);
        group->addAction(action);
    }
    connect(menu, &QMenu::aboutToShow, menu, [group, current] {
        group->actions().value(current(), group->actions().constFirst())->setChecked(true);
    });
    return menu;
}

} // namespace mazestack

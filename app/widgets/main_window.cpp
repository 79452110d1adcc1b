#include "widgets/main_window.hpp"

#include "render/words/narration.hpp"
#include "widgets/announce.hpp"
#include "widgets/appearance.hpp"
#include "widgets/dialogs/messages.hpp"
#include "widgets/menu_bar.hpp"
#include "widgets/panels/algorithm_panel.hpp"
#include "widgets/panels/narration_bar.hpp"
#include "widgets/panels/notes_banner.hpp"
#include "widgets/panels/orders_panel.hpp"
#include "widgets/panels/stack_panel.hpp"
#include "widgets/panels/status_bar.hpp"
#include "widgets/panels/timeline.hpp"
#include "widgets/programs/class_window.hpp"
#include "widgets/side_by_side.hpp"
#include "widgets/tool_bar.hpp"
#include "widgets/view/overview.hpp"
#include "widgets/view/view_input.hpp"

#include <QApplication>
#include <QCloseEvent>
#include <QDockWidget>
#include <QMimeData>
#include <QRandomGenerator>
#include <QScreen>
#include <QSplitter>
#include <QVBoxLayout>

namespace mazestack {
namespace {

/// Of the stored layout. In version 0 the rules lay on the right, with the stack.
constexpr int layoutVersion = 1;

void bringForward(QWidget& window) {
    window.setWindowState(window.windowState() & ~Qt::WindowMinimized);
    window.show();
    window.raise();
    window.activateWindow();
}

} // namespace

MainWindow::MainWindow(Workspace& workspace)
    : workspace_(workspace), view_(new MazeView(workspace.display)),
      input_(new ViewInput(workspace.display, *view_)),
      sideBySide_(new SideBySide(workspace, *view_)), actions_(*this), modes_(workspace, *view_),
      saver_(workspace.document, workspace.loader, *this),
      opener_(workspace.document, workspace.loader, saver_, workspace.display,
              workspace.preferences, *this),
      exporter_(workspace.document, workspace.display, workspace.player, workspace.preferences,
                *this),
      squareFinder_(workspace.document, workspace.playback, workspace.player) {
    setWindowIcon(QIcon(QStringLiteral(":/icons/mazestack.png")));
    setAcceptDrops(true);
    addCentre();
    addPanels();
    addSideBySide();
    addPrograms();
    addMenus();
    addStatusBar();
    connect(&workspace.document, &Document::fileStateChanged, this, &MainWindow::showTitle);
    connect(&workspace.preferences, &Preferences::changed, this, &MainWindow::showTheme);
    connect(&modes_.predict, &PredictMode::nextMazeWanted, this, &MainWindow::openNextMaze);
    showTitle();
    showTheme();

    restoreLayout();
    modes_.enter(modes_.watch);
}

MainWindow::~MainWindow() {
    workspace_.display.setOverlay({}); // which points to a mode
}

Content MainWindow::firstMaze() {
    return Content::read(Opener::examples().constFirst().source).value();
}

void MainWindow::addCentre() {
    Display& display = workspace_.display;
    auto* notes = new NotesBanner(display, workspace_.document, workspace_.loader);
    auto* narration = new NarrationBar(display);
    auto* timeline = new Timeline(display, workspace_.player);
    new Overview(display, *view_);
    connect(notes, &NotesBanner::otherReadingWanted, &opener_, &Opener::open);
    connect(notes, &NotesBanner::readAsWanted, &opener_, &Opener::readAs);
    connect(&display, &Display::changed, this, [=, this] {
        narration->setWords(sideBySide_->isOn() ? sideBySide_->words() : modes_.current().words());
        timeline->setEnabled(modes_.current().allowsSeeking());
        if (!workspace_.player.isRunning() || workspace_.player.stepsPerSecond() < 20) {
            narration->setAccessibleName(narration->text());
            announce(*view_, narration->text());
        }
    });
    connect(input_, &ViewInput::clicked, this, [this](Square square) {
        if (modes_.current().allowsSeeking()) {
            squareFinder_.goTo(workspace_.display, square);
        }
    });
    connect(sideBySide_, &SideBySide::secondClicked, this,
            [this](Square square) { squareFinder_.goTo(*sideBySide_->secondDisplay(), square); });
    connect(sideBySide_, &SideBySide::switched, this, [=, this](bool on) {
        narration->setVisible(!on); // each search then has its own
        timeline->setSecond(sideBySide_->secondDisplay());
        exporter_.setSecond(sideBySide_->secondDisplay());
    });
    connect(&modes_, &Modes::switched, this, [=, this] {
        input_->setTools(modes_.current().tools());
        view_->setFocus();
    });
    connect(&workspace_.document, &Document::replaced, this, [this](Document::Arrival arrival) {
        input_->letGo();
        if (arrival != Document::Arrival::Reloaded) {
            view_->fit();
        }
    });

    setCentralWidget(new QWidget);
    auto* layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(notes);
    auto* middle = new QSplitter;
    middle->setChildrenCollapsible(false);
    for (Mode* mode : modes_.all()) {
        if (Banner* banner = mode->banner()) {
            layout->addWidget(banner);
        }
        if (QWidget* panel = mode->panel()) {
            middle->addWidget(panel);
            panel->hide();
        }
    }
    middle->addWidget(sideBySide_);
    middle->setStretchFactor(middle->count() - 1, 1);
    layout->addWidget(middle, 1);
    layout->addWidget(narration);
    layout->addWidget(timeline);
    layout->addWidget(modes_.program.footer());
    modes_.program.footer()->hide();
}

void MainWindow::addPanels() {
    const auto addPanel = [this](const char* name, const QString& title, QWidget* panel,
                                 Qt::DockWidgetArea side) {
        auto* dock = new QDockWidget(title, this);
        dock->setObjectName(name);
        dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
        dock->setWidget(panel);
        QFont own; // Qt keeps a title at its first size, unless the dock has a font of its own
        own.setWordSpacing(0.02); // which nobody sees, and for which no second font is loaded
        dock->setFont(own);
        dock->toggleViewAction()->setObjectName(name);
        addDockWidget(side, dock);
        return dock;
    };
    addPanel("algorithmPanel", tr("Algorithm"),
             new AlgorithmPanel(workspace_.display, workspace_.playback, Qt::Vertical),
             Qt::LeftDockWidgetArea);
    auto* stack = new StackPanel(workspace_.display);
    connect(stack, &QWidget::windowTitleChanged,
            addPanel("stackPanel", stack->windowTitle(), stack, Qt::RightDockWidgetArea),
            &QWidget::setWindowTitle);
    auto* orders = new OrdersPanel(workspace_.display, workspace_.comparison);
    connect(orders, &OrdersPanel::chosen, this, [this](DirectionOrder order) {
        modes_.enter(modes_.watch);
        workspace_.playback.setOrder(order);
        workspace_.player.setRunning(true);
    });
    addPanel("ordersPanel", tr("All 24 Orders"), orders, Qt::LeftDockWidgetArea)->hide();
}

/// Each of two searches has its own rules and container, so the panels for one make way.
void MainWindow::addSideBySide() {
    actions_.sideBySide->setCheckable(true);
    connect(actions_.sideBySide, &QAction::triggered, this, [this](bool on) {
        modes_.switchTo(modes_.watch);
        sideBySide_->setOn(on);
    });
    connect(&modes_, &Modes::aboutToSwitch, this, [this] { sideBySide_->setOn(false); });
    connect(sideBySide_, &SideBySide::switched, this,
            [this, shown = QList<QDockWidget*>()](bool on) mutable {
                actions_.sideBySide->setChecked(on);
                if (on) {
                    shown = findChildren<QDockWidget*>();
                    shown.removeIf([](const QDockWidget* dock) { return dock->isHidden(); });
                }
                for (QDockWidget* dock : shown) {
                    dock->setVisible(!on);
                }
            });
}

/// In My Program, the program's own code stands where the rules were.
void MainWindow::addPrograms() {
    modes_.program.mayDiscard = [this] { return saver_.mayDiscard(); };
    connect(&modes_.program, &ProgramMode::resultShown, view_, qOverload<>(&QWidget::setFocus));
    connect(&modes_, &Modes::switched, this, [this, hasHidden = false]() mutable {
        auto* rules = findChild<QDockWidget*>("algorithmPanel");
        if (modes_.isIn(modes_.program)) {
            hasHidden = hasHidden || !rules->isHidden();
            rules->hide();
        } else if (std::exchange(hasHidden, false)) {
            rules->show();
        }
    });
    connect(actions_.markClass, &QAction::triggered, this, [this] {
        if (!classWindow_) {
            classWindow_ = std::make_unique<ClassWindow>(workspace_);
            connect(classWindow_.get(), &ClassWindow::resultChosen, this, &MainWindow::showStudent);
        }
        bringForward(*classWindow_);
    });
}

void MainWindow::openProgram(const QString& path) {
    modes_.switchTo(modes_.program);
    modes_.program.openProgram(path);
}

/// Only a result that the teacher has asked to see may bring up a question about unsaved work.
void MainWindow::showStudent(const QString& title, const std::shared_ptr<const Result>& result,
                             bool isAskedFor) {
    if (isAskedFor) {
        bringForward(*this);
    }
    if (QApplication::activeModalWidget() != nullptr ||
        (isAskedFor ? !saver_.mayDiscard() : workspace_.document.isUnsaved())) {
        return;
    }
    modes_.switchTo(modes_.program);
    modes_.program.showStudent(title, result);
}

void MainWindow::addMenus() {
    auto& [preferences, document, loader, comparison, playback, player, display] = workspace_;
    auto* menus = new MenuBar(actions_, *this);
    menus->addFileMenu(opener_, saver_, exporter_, preferences);
    menus->addEditMenu(document, modes_, opener_, exporter_);
    menus->addViewMenu(preferences, document, *view_);
    menus->addSolveMenu(player, display, modes_);
    menus->addTeachMenu(preferences);
    menus->addHelpMenu(display);
    setMenuBar(menus);
    view_->addAction(actions_.copyPicture);
    modes_.edit.banner()->addButton(tr("Undo"), [this] { actions_.undo->trigger(); });
    modes_.edit.banner()->addButton(tr("Save"), [this] { actions_.save->trigger(); });
    addToolBar(new ToolBar(actions_, player, playback, *this));
}

void MainWindow::addStatusBar() {
    auto* status = new StatusBar;
    setStatusBar(status);
    const auto showTexts = [this, status, &display = workspace_.display] {
        const auto square = input_->hovered();
        status->setTexts(sideBySide_->isOn() ? sideBySide_->status() : modes_.current().status(),
                         square ? Narration::square(display.search(), *square, display.notation())
                                : QString());
    };
    connect(&workspace_.display, &Display::changed, this, showTexts);
    connect(input_, &ViewInput::hoverChanged, this, showTexts);
    connect(&workspace_.playback, &Playback::moved, status, &QStatusBar::clearMessage);
    connect(&opener_, &Opener::remarked, status, &StatusBar::tell);
    connect(&saver_, &Saver::remarked, status, &StatusBar::tell);
    connect(&squareFinder_, &SquareFinder::remarked, status, &StatusBar::tell);
    connect(&exporter_, &Exporter::remarked, status, &StatusBar::tell);

    Job* seek = &workspace_.playback.seekJob();
    OwnProgram& program = modes_.program.program();
    const QList<Job*> askedFor{&workspace_.loader.job(), &modes_.program.answer().job(),
                               &workspace_.comparison.shortestJob(),
                               &workspace_.comparison.ordersJob(), &squareFinder_.job()};
    const QList<Job*> others{seek, &workspace_.playback.summaryJob(), &program.testJob(),
                             &program.mazeJob()};
    for (Job* job : askedFor) {
        status->addJob(*job);
    }
    status->addJob(*seek, [this] { return workspace_.player.isRunning(); });
    for (const Job* job : askedFor + others) {
        connect(job, &Job::ranOutOfMemory, this, [this] { Messages::complainOfMemory(this); });
    }
}

void MainWindow::restoreLayout() {
    resize(QSize(1180, 720).boundedTo(screen()->availableSize() * 0.94)); // room for a title bar
    restoreGeometry(workspace_.preferences.windowGeometry.get());
    const QByteArray layout = workspace_.preferences.windowLayout.get();
    auto* rules = findChild<QDockWidget*>("algorithmPanel");
    if (!restoreState(layout, layoutVersion) && restoreState(layout, 0) &&
        dockWidgetArea(findChild<QDockWidget*>("stackPanel")) == Qt::RightDockWidgetArea) {
        addDockWidget(Qt::LeftDockWidgetArea, rules); // the stack needs the whole height
    }
    const auto suitType = [this, rules] { // a dock does not grow by itself when its type does
        resizeDocks({rules}, {std::min(rules->widget()->sizeHint().width(), width() / 4)},
                    Qt::Horizontal);
    };
    connect(&workspace_.display, &Display::themeChanged, this, suitType, Qt::QueuedConnection);
}

void MainWindow::openNextMaze() {
    const MazeSource source{.name = tr("Practice maze")};
    const Document& document = workspace_.document;
    if (!saver_.mayDiscard()) {
        return;
    }
    if (!firstExercise_ || document.source().name != source.name || !document.isUnchanged()) {
        firstExercise_ = std::make_shared<Maze>(document.maze());
    }
    const SimilarRecipe recipe{workspace_.playback.algorithm(), workspace_.playback.order(), 1,
                               QRandomGenerator::global()->generate64()};
    workspace_.loader.load(
        source, Document::Arrival::Opened,
        [=, first = firstExercise_](const Progress& progress) -> std::expected<Content, ReadError> {
            auto mazes = generateSimilar(*first, recipe, progress);
            if (!mazes) {
                return std::unexpected(ReadError{mazes.error()});
            }
            return Content({std::move(mazes->front())}, source);
        });
}

void MainWindow::showTitle() {
    // Qt shows "[*]" as the modified mark, unless it is doubled.
    QString name = workspace_.document.source().name;
    setWindowTitle(
        tr("%1[*] – mazestack").arg(name.replace(QStringLiteral("[*]"), QStringLiteral("[*][*]"))));
    setWindowModified(workspace_.document.isUnsaved());
}

void MainWindow::showTheme() {
    const Theme* chosen = Theme::named(workspace_.preferences.theme.get());
    applyTheme(chosen);
    workspace_.display.setTheme(chosen != nullptr ? *chosen : themeOfPalette());
}

void MainWindow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) { // as when the system turns dark
        showTheme();
    }
    QMainWindow::changeEvent(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(saver_.mayClose());
    if (event->isAccepted()) {
        modes_.enter(modes_.watch); // which brings back the panels
        classWindow_.reset();
    }
    workspace_.preferences.windowGeometry.set(saveGeometry());
    workspace_.preferences.windowLayout.set(saveState(layoutVersion));
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(Opener::canOpen(*event->mimeData()));
}

void MainWindow::dropEvent(QDropEvent* event) {
    if (const QString path = event->mimeData()->urls().value(0).toLocalFile();
        OwnProgram::isProgram(path)) {
        openProgram(path);
        activateWindow(); // so that Enter runs it
    } else {
        opener_.openData(*event->mimeData());
    }
    event->setDropAction(Qt::CopyAction); // a move would have the sender delete its file
    event->accept();
}

} // namespace mazestack

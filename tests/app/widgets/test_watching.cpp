#include "render/figure.hpp"
#include "render/words/narration.hpp"
#include "widgets/panels/algorithm_panel.hpp"
#include "widgets/panels/mode_switch.hpp"
#include "widgets/panels/stack_panel.hpp"
#include "widgets/panels/timeline.hpp"
#include "widgets/side_by_side.hpp"
#include "widgets/view/overview.hpp"
#include "window.hpp"

#include <QAccessible>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QFontDatabase>
#include <QLabel>
#include <QMenu>
#include <QMenuBar>
#include <QStatusBar>
#include <QToolBar>
#include <QToolButton>
#include <QTreeWidget>

using namespace mazestack;
using namespace mazestack::test;

class TestWatching : public QObject {
    Q_OBJECT

    QTemporaryDir home_;

private slots:
    void init() { isolate(home_.path()); }

    void stepsForwardsAndBackWithPanelsInTune() {
        Window w;
        QVERIFY(w.window.windowTitle().startsWith("handout.txt"));
        for (int count = 0; count < 7; ++count) {
            w.clickTool("step"); // faster than the animation
        }
        QCOMPARE(w.step(), 7);
        QVERIFY(w.workspace.display.scene().motion);
        QCOMPARE(w.narration(), "From (2, 1), up is a wall, right is unvisited: push (3, 1).");
        QCOMPARE(w.part<QLabel>("counts").text(), "step 7 of 43 · 6 pushes · 1 pop");
        QCOMPARE(w.part<StackPanel>().entries(),
                 (std::vector<Square>{{3, 1}, {2, 1}, {1, 1}, {1, 0}, {0, 0}}));
        QVERIFY(w.view().accessibleDescription().contains("right is unvisited"));
#if QT_VERSION < QT_VERSION_CHECK(6, 8, 0)
        const auto* spoken =
            QAccessible::queryAccessibleInterface(w.view().findChild<QWidget*>("notification"));
        QCOMPARE(spoken->role(), QAccessible::Notification);
        QCOMPARE(spoken->text(QAccessible::Name), w.view().accessibleDescription());
#endif

        QTest::mouseClick(w.part<StackPanel>().viewport(), Qt::LeftButton, {},
                          w.part<StackPanel>().entryLayout().rowOf(1).center().toPoint());
        QCOMPARE(w.workspace.display.scene().chosen, (Square{2, 1}));
        w.press(Qt::Key_Left);
        w.press(Qt::Key_PageUp);
        w.clickTool("back");
        QCOMPARE(w.step(), 4);
        QCOMPARE(w.part<AlgorithmPanel>().litRule(), Rule::Pop);
        w.press(Qt::Key_Home);
        w.press(Qt::Key_Right, Qt::ShiftModifier);
        QCOMPARE(w.step(), 3);
    }

    void aStepUnfoldsUnlessTheUserIsInAHurry() {
        Window w;
        w.workspace.player.seek({3});
        w.choose("step");
        QCOMPARE(w.step(), 4);
        QCOMPARE(w.part<AlgorithmPanel>().accessibleDescription(), "Stack empty? No path.");
        QTRY_VERIFY_WITH_TIMEOUT(!w.workspace.display.scene().motion, 60'000);
        QCOMPARE(w.part<AlgorithmPanel>().accessibleDescription(), "Top is stuck? Pop it.");
        w.choose("step");
        QVERIFY(w.workspace.display.scene().isTesting());
        w.choose("step");
        QCOMPARE(w.step(), 6);
        QVERIFY(w.workspace.display.scene().motion && !w.workspace.display.scene().beat());
    }

    void onlyASlowRunUnfoldsItsSteps() {
        for (const int speed : {Player::slowest, 24}) {
            Window w;
            w.workspace.player.setSpeed(speed);
            w.workspace.player.seek({3});
            std::optional<bool> unfolds;
            connect(&w.workspace.player, &Player::beatChanged, this, [&] {
                unfolds = unfolds.value_or(w.workspace.display.scene().beat().has_value());
            });
            w.press(Qt::Key_Space);
            QTRY_COMPARE_WITH_TIMEOUT(unfolds, speed == Player::slowest, 60'000);
        }
    }

    void theWholeStackFitsAProjector() {
        Window w;
        w.choose("theme3");
        w.window.resize(1280, 720);
        w.workspace.player.seek({19});
        for (const bool isPair : {false, true}) {
            w.part<SideBySide>().setOn(isPair);
            finishLayout();
            auto& panel =
                isPair ? *w.part<SideBySide>().findChild<StackPanel*>() : w.part<StackPanel>();
            QCOMPARE(panel.entries().size(), 15U);
            QCOMPARE(panel.entryLayout().rowOf(0).height(), entryHeight(panel.font()));
        }
        w.choose("theme0");
    }

    void aClickOnASquareGoesToItsPushAndThenToItsPop() {
        Window w;
        const auto click = [&](Square square) {
            w.drag({{square.col + 0.5, square.row + 0.5}, {square.col + 0.52, square.row + 0.5}});
            const bool isSaid =
                QTest::qWaitFor([&] { return !w.window.statusBar()->currentMessage().isEmpty(); });
            const QString remark = isSaid ? w.window.statusBar()->currentMessage() : QString();
            w.window.statusBar()->clearMessage();
            return remark;
        };
        for (const Algorithm algorithm : allAlgorithms) {
            w.workspace.playback.setAlgorithm(algorithm);
            std::vector<std::int64_t> steps;
            for (AnySearch model(w.maze(), algorithm); !model.finished();) {
                if (model.step().square == Square{1, 2}) {
                    steps.push_back(model.stepNumber().value);
                }
            }
            for (const std::int64_t step : {steps.front(), steps.back(), steps.front()}) {
                click({1, 2});
                QCOMPARE(w.step(), step);
            }
        }
        w.workspace.playback.setAlgorithm(Algorithm::Stack);
        click({0, 0}); // which is also where a drag of the start would begin
        QVERIFY(click({0, 0}).contains("stays in the stack") && w.step() == 1);
        QVERIFY(click({2, 4}).contains("never reaches") && w.step() == 1);
        w.clickTool("editMode");
        w.drag({{2.5, 0.5}});
        QVERIFY(w.workspace.display.search().finished());
    }

    void theMenusAreShortAndHaveNothingTwice() {
        Window w;
        QList<QAction*> items;
        for (const QAction* menu : w.window.menuBar()->actions()) {
            items << menu->menu()->actions();
        }
        items.removeIf([](const QAction* item) { return item->isSeparator(); });
        QVERIFY2(items.size() <= 46, qPrintable(QString::number(items.size())));
        QCOMPARE(QSet(items.begin(), items.end()).size(), items.size());
        const int speed = w.workspace.player.speed();
        w.press(Qt::Key_BracketLeft); // which is in no menu
        QVERIFY(w.workspace.player.speed() < speed);
    }

    void aStepLooksTheSameHoweverItWasReached() {
        Window w;
        const auto picture = [&] {
            return QTest::qWaitFor([&] { return !w.workspace.display.scene().motion; })
                       ? w.window.centralWidget()->grab().toImage()
                       : QImage();
        };
        for (int count = 0; count < 20; ++count) {
            w.press(Qt::Key_Right);
        }
        const QImage stepped = picture();
        w.press(Qt::Key_End);
        QVERIFY(picture() != stepped);
        auto& timeline = w.part<Timeline>();
        QTest::mouseClick(&timeline, Qt::LeftButton, {}, {qRound(timeline.positionOf({21})), 20});
        QCOMPARE(w.step(), 21);
        w.press(Qt::Key_Left);
        QCOMPARE(picture(), stepped);
    }

    void runsToAnUnmistakableEnd() {
        Window w;
        for (int count = 0; count < 8; ++count) {
            w.press(Qt::Key_BracketRight);
        }
        w.clickTool("run");
        QCOMPARE(w.part<QAction>("run").text(), "Pause");
        QTRY_VERIFY_WITH_TIMEOUT(!w.workspace.player.isRunning(), 60'000);
        QVERIFY(w.narration().endsWith("Solved: the stack is a path of 11 squares."));
        QCOMPARE(w.part<AlgorithmPanel>().litRule(), Rule::TopIsFinish);

        w.press(Qt::Key_Space);
        w.open(examplePath("no-solution")); // in mid-run
        QVERIFY(!w.workspace.player.isRunning());
        QCOMPARE(w.step(), 0);
        w.clickTool("last");
        QVERIFY(w.narration().contains("No path"));
        QCOMPARE(w.part<AlgorithmPanel>().litRule(), Rule::StackIsEmpty);
        QCOMPARE(Window().workspace.player.speed(), Player::fastest);
    }

    void screenshotShowsTheStep() {
        Window w;
        for (int count = 0; count < 7; ++count) {
            w.press(Qt::Key_Right);
        }
        withDialogs([&] { w.clickTool("screenshot"); }, {typing(w.folder.filePath("shot"))});
        const QImage image(w.folder.filePath("shot.png"));
        const Theme& theme = Theme::light();
        const Figure figure(w.maze(), theme, {});
        QCOMPARE(image.size(), figure.size());
        const auto between = [&](Square a, Square b) {
            return image.pixelColor(
                ((figure.layout().centre(a) + figure.layout().centre(b)) / 2).toPoint());
        };
        QCOMPARE(between({3, 1}, {3, 1}), theme.top);
        QCOMPARE(between({1, 1}, {2, 1}), theme.thread);
        QCOMPARE(between({2, 0}, {2, 0}), theme.cross);
        QCOMPARE(between({2, 0}, {3, 0}), theme.wall);
        QCOMPARE(between({5, 4}, {5, 4}), theme.floor);

        const auto saveShowing = [&](const QString& framing) {
            withDialogs([&] { w.clickTool("screenshot"); }, {[&](QDialog& dialog) {
                            dialog.findChild<QComboBox*>("fileTypeCombo")
                                ->setCurrentText(framing + " (*.png)");
                            typing(w.folder.filePath(framing))(dialog);
                        }});
            return QImage(w.folder.filePath(framing + ".png"));
        };
        QVERIFY(saveShowing("The maze and the stack").width() > image.width());
        w.press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(QApplication::clipboard()->image().width() > image.width());
        QCOMPARE(saveShowing("The whole window").size(), w.window.size());
        w.choose("copyPicture");
        QCOMPARE(QApplication::clipboard()->image().size(), w.window.size());
        w.press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text().count('*'), 4);
    }

    void newEndsOrANewOrderShowTheNewEnd() {
        Window w;
        w.press(Qt::Key_End);
        w.drag({{0.5, 4.5}, {2.5, 2.5}, {5.5, 0.5}});
        QCOMPARE(w.maze().finishes(), (std::vector<Square>{{5, 0}}));
        QVERIFY(w.narration().endsWith("a path of 8 squares."));
        QVERIFY(!w.window.isWindowModified());

        const QPoint point = w.view().centreOf({2, 2}).toPoint();
        QContextMenuEvent click(QContextMenuEvent::Mouse, point, w.view().mapToGlobal(point));
        QApplication::sendEvent(w.view().viewport(), &click);
        QTest::keyClick(w.view().findChild<QMenu*>(), Qt::Key_S);
        QCOMPARE(w.maze().start(), (Square{2, 2}));

        w.press(Qt::Key_End);
        QTest::keyClick(&w.part<QComboBox>("order"), Qt::Key_Down);
        QCOMPARE(w.workspace.display.search().order().letters(), "URLD");
        QVERIFY(w.workspace.display.search().solved());
        w.press(Qt::Key_Left);
        QTest::keyClick(&w.part<QComboBox>("order"), Qt::Key_Down);
        QCOMPARE(w.step(), 0);
    }

    void zoomsAboutThePointerAndFollowsTheTop() {
        Window w;
        w.open(examplePath("large-60-by-40"));
        MazeView& view = w.view();
        QVERIFY(view.showsWholeMaze() && !w.part<Overview>().isVisible());
        const QPointF pointer = view.centreOf({20, 30});
        QWheelEvent wheel(pointer, {}, {}, {0, 840}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(view.viewport(), &wheel);
        QVERIFY(QLineF(view.centreOf({20, 30}), pointer).length() < 2);
        QVERIFY(w.part<Overview>().isVisible());

        const auto showsTop = [&] {
            return view.viewport()->rect().contains(
                view.centreOf(*w.workspace.display.search().current()).toPoint());
        };
        w.press(Qt::Key_End);
        QVERIFY(showsTop());
        const QPointF middle = view.shownPlaces().center();
        w.drag({middle, middle + QPointF(2, 1)});
        QVERIFY(QLineF(view.shownPlaces().center(), middle - QPointF(2, 1)).length() < 0.1);
        w.workspace.player.seek({2});
        QVERIFY(!showsTop());
        w.clickTool("fit");
        QVERIFY(view.showsWholeMaze());
    }

    void copiesTheTrace() {
        Window w;
        w.choose("copyTrace");
        QCOMPARE(QApplication::clipboard()->text(),
                 bytesOf(SOURCE_DIR "/tests/data/handout.trace.txt"));
        w.clickTool("predictMode");
        w.press(Qt::Key_Right);
        w.choose("copyTrace");
        QCOMPARE(QApplication::clipboard()->text(), "push 0 0\npush 1 0\n");
    }

    void theSpeedShowsItsRateAndSuitsTheMaze() {
        Window w;
        QCOMPARE(w.part<QLabel>("rate").text(), "2.2 steps/s");
        w.choose("large-60-by-40.txt");
        w.waitForWork();
        const double rate = w.part<QLabel>("rate").text().section(' ', 0, 0).toDouble();
        QVERIFY(rate * 120 > w.part<Timeline>().maximum());
    }

    void theFocusShowsOnceTheKeyboardMovesIt() {
        Window w;
        for (QWidget* part : QList<QWidget*>{&w.part<StackPanel>(), &w.view()}) {
            const QImage without = part->grab().toImage();
            for (int count = 0; count < 40 && !part->hasFocus(); ++count) {
                w.press(Qt::Key_Tab);
            }
            QVERIFY(part->hasFocus() && part->grab().toImage() != without);
        }
    }

    void noModeGrowsTheWindowOfASmallScreen() {
        Window w;
        const QSize small(683, 360); // 1366 by 768 at scale 2
        w.window.resize(small);
        for (const char* mode : {"predictMode", "programMode", "editMode", "watchMode"}) {
            w.clickTool(mode);
            QVERIFY2(w.part<QAction>(mode).isChecked(), mode);
            QCOMPARE(w.window.size(), small);
        }
    }

    void theModeInUseIsLitInEveryTheme() {
        Window w;
        for (const char* theme : {"theme1", "theme2", "theme3", "theme4", "theme0"}) {
            w.choose(theme);
            w.clickTool("predictMode");
            QStringList lit;
            for (QToolButton* button : w.part<ModeSwitch>().findChildren<QToolButton*>()) {
                const QColor face = button->grab().toImage().pixelColor(4, button->height() / 2);
                if (face == QApplication::palette().highlight().color()) {
                    lit << button->text();
                }
            }
            QCOMPARE(lit, QStringList{"Predict"});
        }
    }

    void switchesChangeWhatIsSaid() {
        Window w;
        QTest::mouseMove(w.window.windowHandle(),
                         w.view().mapTo(&w.window, w.view().centreOf({3, 1}).toPoint()));
        QCOMPARE(w.part<QLabel>("hoveredSquare").text(), "column 3, row 1: unvisited");
        w.choose("rowFirst");
        QCOMPARE(w.part<QLabel>("hoveredSquare").text(), "row 1, column 3: unvisited");
        w.choose("hideAhead");
        QVERIFY(!w.part<QLabel>("counts").text().contains("43"));
        QVERIFY(w.part<Timeline>().maximum() != 43);
        w.choose("animate");
        w.press(Qt::Key_Right);
        QVERIFY(!w.workspace.display.scene().motion);
    }

    void comparesWithTheShortestPathAndOtherOrders() {
        Window w;
        w.press(Qt::Key_B, Qt::ControlModifier);
        w.press(Qt::Key_End);
        w.waitForWork();
        QVERIFY(w.narration().endsWith("a path of 11 squares. The shortest path has 9 squares."));
        w.choose("ordersPanel");
        w.waitForWork();
        auto& table = w.part<QTreeWidget>();
        QCOMPARE(table.topLevelItemCount(), 24);
        QTRY_VERIFY(table.columnViewportPosition(3) + 30 < table.viewport()->width());
        const QTreeWidgetItem* usual =
            table.findItems("up, right, down, left", Qt::MatchExactly).constFirst();
        QCOMPARE(usual->text(1) + ' ' + usual->text(2) + ' ' + usual->text(3), "11 43 15");
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                          table.visualItemRect(table.topLevelItem(5)).center());
        QCOMPARE(Narration::name(w.workspace.display.search().order()),
                 table.topLevelItem(5)->text(0));
        QVERIFY(w.workspace.player.isRunning());
        w.choose("hideAhead");
        QVERIFY(!table.isVisible() && w.workspace.display.scene().shortest == nullptr);
    }

    void followsTheSystemIntoTheDark() {
        Window w;
        QCOMPARE(&w.workspace.display.theme(), &Theme::light());
        QApplication::setPalette(QPalette(QColor(40, 40, 40)));
        QTRY_COMPARE(&w.workspace.display.theme(), &Theme::dark());
        w.choose("theme4");
        QCOMPARE(&Window().workspace.display.theme(), &Theme::print());
        w.choose("theme0");
        QTRY_COMPARE(&w.workspace.display.theme(), &Theme::light());
    }

    void fitsASmallScreen_data() {
        QTest::addColumn<QString>("family");
        QTest::newRow("usual") << QApplication::font().family();
        QTest::newRow("wide") << "DejaVu Sans";
        QTest::newRow("tall") << "Noto Sans";
    }

    void fitsASmallScreen() {
        QFETCH(const QString, family);
        const QFont usual = QApplication::font();
        if (family != usual.family() && !QFontDatabase::hasFamily(family)) {
            QSKIP("this font is not installed");
        }
        const auto restore = qScopeGuard([&] { QApplication::setFont(usual); });
        QApplication::setFont(QFont(family, 20)); // about twice the usual size
        Window w;
        w.window.resize(1024, 600);
        for (const char* action :
             {"predictMode", "programMode", "editMode", "watchMode", "sideBySide", "sideBySide"}) {
            w.choose(action);
            finishLayout();
            QVERIFY2(w.window.size() == QSize(1024, 600), qPrintable(QString("%1 needs %2 by %3")
                                                                         .arg(action)
                                                                         .arg(w.window.width())
                                                                         .arg(w.window.height())));
        }
        QVERIFY(w.part<QComboBox>("order").isVisible());
    }

    void everyControlHasAName() {
        Window w;
        QStringList names;
        do {
            names << QAccessible::queryAccessibleInterface(QApplication::focusWidget())
                         ->text(QAccessible::Name);
            w.press(Qt::Key_Tab);
        } while (!w.view().hasFocus() && names.size() < 40);
        QVERIFY2(!names.contains(QString()) && names.contains("Stack") && names.contains("Speed"),
                 qPrintable(names.join('|')));
    }
};

QTEST_MAIN(TestWatching)
#include "test_watching.moc"

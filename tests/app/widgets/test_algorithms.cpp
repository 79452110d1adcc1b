#include "support/svg.hpp"
#include "window.hpp"

#include "export/export.hpp"
#include "widgets/dialogs/messages.hpp"
#include "widgets/panels/algorithm_panel.hpp"
#include "widgets/panels/stack_panel.hpp"
#include "widgets/panels/timeline.hpp"
#include "widgets/side_by_side.hpp"

#include <QAbstractItemView>
#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDockWidget>
#include <QFileDialog>
#include <QLabel>
#include <QPushButton>
#include <QSignalSpy>
#include <QThread>

#include <bit>

using namespace mazestack;
using namespace mazestack::test;

namespace {

using Squares = std::vector<Square>;

/// Opens a box's list, and picks a row.
void pick(QComboBox& box, int row) {
    QTest::mouseClick(&box, Qt::LeftButton);
    QTest::keyClick(box.view(), Qt::Key_Home);
    for (int count = 0; count < row; ++count) {
        QTest::keyClick(box.view(), Qt::Key_Down);
    }
    QTest::keyClick(box.view(), Qt::Key_Return);
    box.window()->activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(box.window()));
}

void pick(Window& w, Algorithm algorithm) {
    pick(*w.part<AlgorithmPanel>().findChild<QComboBox*>("algorithm"), static_cast<int>(algorithm));
}

void step(Window& w, int count) {
    for (; count > 0; --count) {
        w.clickTool("step");
    }
}

void show(Window& w, Maze maze) {
    w.workspace.document.replace(Content(Reading{std::move(maze)}, {.name = "test"}));
}

/// What the bars under the two searches say.
QStringList sentences(Window& w) {
    QStringList texts;
    for (const auto* bar : w.part<SideBySide>().findChildren<NarrationBar*>()) {
        texts << bar->text().replace(QChar::Nbsp, ' ');
    }
    return texts;
}

/// Chooses the search at the left, 0, or at the right, 1.
void pickBeside(Window& w, int side, Algorithm algorithm) {
    pick(*w.part<SideBySide>().findChildren<QComboBox*>("algorithm")[side],
         static_cast<int>(algorithm));
}

/// The squares in the order in which a search visits them or, with `takenOut`, takes them out.
Squares squaresOf(const Maze& maze, SearchChoice choice, bool takenOut) {
    Squares squares;
    for (AnySearch search(maze, choice.algorithm, choice.order); !search.finished();) {
        if (const Step step = search.step(); step.isPop() == takenOut) {
            squares.push_back(step.square);
        }
    }
    return squares;
}

/// Checks the name that a file dialog offers, and takes it, in a folder.
Handler offering(const QString& name, const QTemporaryDir& folder) {
    return [name, &folder](QDialog& dialog) {
        const QString offered = static_cast<QFileDialog&>(dialog).selectedFiles().value(0);
        typing(folder.filePath(name))(dialog);
        QCOMPARE(QFileInfo(offered).fileName(), name);
    };
}

Handler exporting(int kind, bool separateKey = false) {
    return [=](QDialog& dialog) {
        for (int count = 0; count < kind; ++count) {
            QTest::keyClick(dialog.findChild<QComboBox*>(), Qt::Key_Down);
        }
        if (separateKey) {
            QTest::keyClick(dialog.findChildren<QCheckBox*>().back(), Qt::Key_Space);
        }
        clickButton(dialog, "Export");
    };
}

} // namespace

class TestAlgorithms : public QObject {
    Q_OBJECT

    QTemporaryDir home_;

private slots:
    void init() { isolate(home_.path()); }

    void aPushLandsOnTopAndMovesNoOtherEntry() {
        Window w;
        auto& panel = w.part<StackPanel>();
        step(w, 2);
        const QRectF start = panel.entryLayout().rowOf(1);
        QVERIFY(panel.viewport()->height() - start.bottom() < start.height());
        step(w, 1);
        QCOMPARE(panel.entryLayout().rowOf(2), start);
        QCOMPARE(w.part<QDockWidget>("stackPanel").windowTitle(), "Stack (column, row)");
        w.choose("rowFirst");
        QCOMPARE(w.part<QDockWidget>("stackPanel").windowTitle(), "Stack (row, column)");
    }

    void aQueueHasItsOwnRulesWordsAndContainer() {
        Window w;
        pick(w, Algorithm::Queue);
        step(w, 6);
        QCOMPARE(w.narration(), "From (1, 0), down is unvisited: enqueue (1, 1).");
        QCOMPARE(w.part<QLabel>("counts").text(), "step 6 of 39 · 4 enqueues · 2 dequeues");
        QCOMPARE(w.part<QDockWidget>("stackPanel").windowTitle(), "Queue (column, row)");
        auto& panel = w.part<StackPanel>();
        QCOMPARE(panel.entries(), (Squares{{2, 0}, {1, 1}}));
        QVERIFY(panel.entryLayout().rowOf(0).top() < panel.entryLayout().rowOf(0).height());
        QTest::mouseClick(panel.viewport(), Qt::LeftButton, {},
                          panel.entryLayout().rowOf(1).center().toPoint());
        QCOMPARE(w.workspace.display.scene().chosen, (Square{1, 1}));
        step(w, 1);
        QCOMPARE(w.part<AlgorithmPanel>().accessibleDescription(), "Dequeue the oldest square.");
        w.clickTool("back");
        QCOMPARE(panel.entries(), (Squares{{2, 0}, {1, 1}}));
        w.press(Qt::Key_End);
        QVERIFY(w.narration().endsWith("a shortest path of 9 squares."));

        pick(w, Algorithm::Recursion); // which shows its own end at once
        QVERIFY(w.narration().endsWith("the open calls are a path of 11 squares."));
    }

    void everyStepOfEverySearchLooksTheSameFromBothSides() {
        Window w;
        w.choose("animate");
        w.open(examplePath("loops"));
        for (const Algorithm algorithm : allAlgorithms) {
            w.press(Qt::Key_Home);
            pick(w, algorithm);
            step(w, 17);
            const QImage stepped = w.window.centralWidget()->grab().toImage();
            w.press(Qt::Key_End);
            QVERIFY(w.window.centralWidget()->grab().toImage() != stepped);
            auto& timeline = w.part<Timeline>();
            QTest::mouseClick(&timeline, Qt::LeftButton, {},
                              {qRound(timeline.positionOf({18})), 20});
            w.clickTool("back");
            QCOMPARE(w.window.centralWidget()->grab().toImage(), stepped);
        }
    }

    void squaresAreNumberedByVisitOrByDistance() {
        Window w;
        const auto numberOf = [&](Square square) {
            const auto numbers = [&] { return w.workspace.display.scene().numbers; };
            return QTest::qWaitFor([&] { return numbers() != nullptr; }) ? numbers()->of(square)
                                                                         : -1;
        };
        QVERIFY(w.workspace.display.scene().numbers == nullptr);
        w.choose("numbers1");
        QCOMPARE(numberOf({1, 1}), 4);
        w.choose("numbers2");
        pick(w, Algorithm::Queue);
        QCOMPARE(numberOf({1, 1}), 2);
        QCOMPARE(numberOf({0, 4}), 8);
    }

    void pastItsLimitTheWindowSaysSoAndKeepsTheStack() {
        Window w;
        pick(w, Algorithm::Queue);
        show(w, Maze({2049, 2048}, Model::Walls));
        QVERIFY(w.part<QLabel>("sizeLimit").isVisible());
        QCOMPARE(w.workspace.display.search().algorithm(), Algorithm::Stack);
        QCOMPARE(w.part<QComboBox>("algorithm").currentText(), "Stack");
        show(w, Maze({2048, 2048}, Model::Walls));
        QVERIFY(!w.part<QLabel>("sizeLimit").isVisible());
        QCOMPARE(w.workspace.display.search().algorithm(), Algorithm::Queue);
    }

    void theSpeedSuitsANewMaze() {
        Window w;
        const int usual = w.workspace.player.speed();
        w.open(examplePath("large-60-by-40"));
        const double seconds = static_cast<double>(w.workspace.playback.summary()->end.value) /
                               w.workspace.player.stepsPerSecond();
        QVERIFY2(seconds > 30 && seconds <= 45, qPrintable(QString::number(seconds)));
        w.open(examplePath("loops"));
        QCOMPARE(w.workspace.player.speed(), usual);
    }

    void twoSearchesShareAClockAndEndInAComparison() {
        Window w;
        w.open(examplePath("loops"));
        w.window.resize(1366, 700);
        step(w, 3);
        w.clickTool("sideBySide");
        const auto& second = *w.part<SideBySide>().secondDisplay();
        QCOMPARE(second.search().algorithm(), Algorithm::Queue);
        QVERIFY(std::ranges::any_of(w.window.findChildren<QComboBox*>(), [](const QComboBox* box) {
            return box->isVisible() && box->toolTip().contains("dequeue the front");
        }));
        step(w, 27); // the stack has finished at step 19
        QCOMPARE(w.step(), 19);
        QCOMPARE(second.search().stepNumber().value, 30);
        w.clickTool("back");
        QCOMPARE(w.step(), 19);
        QCOMPARE(w.part<Timeline>().value(), 29);
        w.press(Qt::Key_End);
        QCOMPARE(sentences(w), QStringList({"18 visited · path of 17 · most held 17",
                                            "27 visited · path of 7 · most held 5"}));
        QStringList rules;
        for (const auto* panel : w.part<SideBySide>().findChildren<AlgorithmPanel*>()) {
            rules << (panel->isVisible() ? panel->accessibleDescription() : QString());
        }
        QCOMPARE(rules, QStringList({"Top is the finish? Solved.", "It is the finish? Solved."}));
        QCOMPARE(w.window.size(), QSize(1366, 700));

        // Two orders of one algorithm. Both stay at their ends.
        pick(*w.part<SideBySide>().findChildren<QComboBox*>("algorithm").back(), 0);
        pick(*w.part<SideBySide>().findChildren<QComboBox*>("order").back(), 9);
        QCOMPARE(second.search().order(), DirectionOrder::all()[9]);
        QVERIFY(second.search().solved() && w.workspace.display.search().solved());
        w.workspace.document.resize(resizing(w.maze(), {3, 2}));
        QVERIFY(second.search().finished() && w.workspace.display.search().finished());

        QVERIFY(!w.part<QDockWidget>("algorithmPanel").isVisible());
        w.clickTool("sideBySide");
        QVERIFY(w.part<AlgorithmPanel>().isVisible() && !w.part<SideBySide>().isOn());
        w.press(Qt::Key_2, Qt::ControlModifier);
        w.choose("predictMode");
        QVERIFY(!w.part<SideBySide>().isOn());
    }

    // The next three tests hold the claims of the three lectures in docs/teaching.md.
    void theFirstLecture() {
        Window w;
        w.choose("hideAhead");
        step(w, 2);
        QVERIFY(!w.part<QLabel>("counts").text().contains("43") &&
                w.part<Timeline>().maximum() != 43);
        QCOMPARE(std::popcount(w.workspace.playback.shown().search().freeDirections()), 2);
        step(w, 1);
        QCOMPARE(w.workspace.display.search().rule(), Rule::Pop);
        w.press(Qt::Key_End);
        QCOMPARE(w.workspace.display.search().pathLength(), 11U);
        w.workspace.playback.setOrder(*DirectionOrder::parse("DRUL"));
        QCOMPARE(w.workspace.display.search().pathLength(), 9U);
    }

    void theSecondLecture() {
        using enum Algorithm;
        Window w;
        w.press(Qt::Key_2, Qt::ControlModifier);
        pickBeside(w, 1, Recursion);
        const auto& right = *w.part<SideBySide>().secondDisplay();
        while (!w.workspace.player.atEnd()) {
            w.press(Qt::Key_Right);
            QCOMPARE(right.search().entries(0, 99), w.workspace.display.search().entries(0, 99));
        }
        w.press(Qt::Key_Home);
        pickBeside(w, 1, PushAll);
        step(w, 6);
        QCOMPARE(right.search().entries(0, 99), (Squares{{1, 1}, {2, 0}}));
        step(w, 1);
        QVERIFY(sentences(w)[1].endsWith("Since down was pushed after right, it comes out first."));
        w.workspace.player.seek(right.playback().summary()->end - 1);
        w.press(Qt::Key_Right);
        QVERIFY(right.scene().tracesPath());

        w.choose("open-room.txt");
        w.waitForWork();
        const Squares late = squaresOf(w.maze(), {PushAllLate}, true);
        QCOMPARE(late, squaresOf(w.maze(), {Stack, *DirectionOrder::parse("LDRU")}, false));
        for (const DirectionOrder order : DirectionOrder::all()) {
            QVERIFY(squaresOf(w.maze(), {PushAll}, true) !=
                    squaresOf(w.maze(), {Stack, order}, false));
        }
        pickBeside(w, 1, PushAllLate);
        step(w, 11);
        QCOMPARE(std::ranges::count(right.search().entries(0, 99), Square{1, 4}), 2);

        w.choose("no-solution.txt");
        w.waitForWork();
        int drops = 0;
        while (!w.workspace.player.atEnd()) {
            w.press(Qt::Key_Right);
            drops += right.playback().now() == w.workspace.player.now() &&
                             right.search().lastEvent()->isDrop
                         ? 1
                         : 0;
        }
        QCOMPARE(drops, 2);
    }

    void theThirdLecture() {
        Window w;
        w.choose("two-ways.txt");
        w.waitForWork();
        w.press(Qt::Key_2, Qt::ControlModifier);
        pickBeside(w, 0, Algorithm::PushAll);
        w.choose("numbers2");
        const auto& right = *w.part<SideBySide>().secondDisplay();
        QTRY_VERIFY(right.scene().numbers != nullptr);
        QVERIFY(std::ranges::is_sorted(
            squaresOf(w.maze(), {Algorithm::Queue}, true), {},
            [&](Square square) { return right.scene().numbers->of(square); }));
        w.press(Qt::Key_End);
        QCOMPARE(sentences(w), QStringList({"19 visited · path of 15 · most held 5",
                                            "19 visited · path of 7 · most held 5"}));
        QCOMPARE(shortestLength(w.maze()), 7U);
        pickBeside(w, 0, Algorithm::Stack);
        QCOMPARE(sentences(w)[0], "21 visited · path of 15 · most held 18");
        for (const DirectionOrder order : DirectionOrder::all()) {
            QCOMPARE(summaryOf(w.maze(), {Algorithm::Queue, order}).pathLength, 7U);
        }

        w.choose("loops.txt");
        w.waitForWork();
        w.press(Qt::Key_End);
        QVERIFY(sentences(w)[0].startsWith("18 visited · path of 17") &&
                sentences(w)[1].startsWith("27 visited · path of 7"));
    }

    void twoSearchesShareAZoom() {
        Window w;
        w.open(examplePath("large-60-by-40"));
        w.press(Qt::Key_2, Qt::ControlModifier);
        auto& left = w.view();
        auto& right = w.part<MazeView>("secondView");
        const auto agree = [&] {
            return left.mazeLayout().pitch == right.mazeLayout().pitch &&
                   left.mazeLayout().origin == right.mazeLayout().origin;
        };
        QTRY_VERIFY(right.showsWholeMaze() && left.showsWholeMaze() && agree());
        w.choose("zoomIn");
        w.choose("zoomIn");
        QVERIFY(!right.showsWholeMaze() && agree());
        const QPoint before = left.mazeLayout().origin;
        QTest::mousePress(right.viewport(), Qt::LeftButton, {}, {200, 200});
        QTest::mouseMove(right.viewport(), {150, 170});
        QTest::mouseRelease(right.viewport(), Qt::LeftButton, {}, {150, 170});
        QVERIFY(left.mazeLayout().origin != before && agree());
    }

    void twoSearchesAreExportedTogether() {
        SKIP_WITHOUT_SVG();
        Window w;
        w.choose("copyPicture");
        const int single = QApplication::clipboard()->image().width();
        w.press(Qt::Key_2, Qt::ControlModifier);
        w.choose("copyPicture");
        QVERIFY(QApplication::clipboard()->image().width() >= 2 * single);
        w.press(Qt::Key_End);
        withDialogs([&] { w.choose("export"); },
                    {exporting(1), offering("handout-step-43.svg", w.folder)});
        const QByteArray svg = bytesOf(w.folder.filePath("handout-step-43.svg"));
        QVERIFY(svg.contains("path of 11") && svg.contains("path of 9") && svg.contains("Queue ("));
    }

    void anExportShowsTheStepsOfAnAnswerAndInventsNoOrder() {
        SKIP_WITHOUT_SVG();
        Window w;
        using enum Rule;
        w.workspace.playback.replay({{Begin, {0, 0}}, {Push, {1, 0}}, {Push, {1, 1}}},
                                    Algorithm::Stack);
        w.press(Qt::Key_End);
        QCOMPARE(w.narration(), "From (1, 0), down is unvisited: push (1, 1).");
        QCOMPARE(w.part<QComboBox>("order").currentIndex(), -1);
        withDialogs([&] { w.choose("export"); },
                    {exporting(1), offering("handout-step-3.svg", w.folder)});
        const QByteArray svg = bytesOf(w.folder.filePath("handout-step-3.svg"));
        QVERIFY(svg.contains("down is unvisited") && !svg.contains("wall"));
    }

    void theTypedExtensionDecidesTheKindOrIsRefused() {
        Window w;
        show(w, Maze({2, 1}, Model::Walls));
        const auto typed = [&](const char* name) { return typing(w.folder.filePath(name)); };
        withDialogs([&] { w.choose("export"); }, {exporting(0), typed("o.gif")});
        QVERIFY(bytesOf(w.folder.filePath("o.gif")).startsWith("GIF89a"));
        withDialogs([&] { w.choose("export"); }, {exporting(3), typed("o.PDF")});
        QVERIFY(bytesOf(w.folder.filePath("o.PDF")).startsWith("%PDF"));

        const auto refusal = [](QDialog& dialog) {
            auto* exportDialog = qobject_cast<QDialog*>(dialog.parentWidget());
            expecting({"cannot be saved as a ."})(dialog);
            if (exportDialog != nullptr) {
                exportDialog->reject();
            }
        };
        withDialogs([&] { w.choose("export"); }, {exporting(0), typed("o.jpg"), refusal});
        withDialogs([&] { w.choose("export"); }, {exporting(5), typed("sheet.png"), refusal});
        withDialogs([&] { w.choose("screenshot"); }, {typed("shot.gif"), refusal});
        withDialogs([&] { w.choose("saveAs"); }, {typed("maze.gif"), refusal});
        withDialogs([&] { w.choose("saveAs"); }, {typed("maze.dat")});
        QCOMPARE(QDir(w.folder.path()).entryList(QDir::Files),
                 QStringList({"maze.dat", "o.gif", "o.PDF"}));
    }

    void anExportKeepsItsMazeWhileTheFileChanges() {
        Window w;
        const QString path = w.folder.filePath("maze.txt");
        writeFile(path, bytesOf(examplePath("handout")));
        w.open(path);
        const Maze first = w.maze();
        const auto changeTheFile = [&](QDialog& dialog) {
            QSignalSpy reloading(&w.workspace.loader, &Loader::changedOnDisk);
            writeFile(path, bytesOf(examplePath("loops")));
            QVERIFY(reloading.wait(60'000));
            w.waitForWork();
            typing(w.folder.filePath("o.png"))(dialog);
        };
        withDialogs([&] { w.choose("export"); }, {exporting(0), changeTheFile});
        QCOMPARE(QImage(w.folder.filePath("o.png")).size(),
                 pictureSizeOf(first, {.withStack = true, .withCaption = true}));
        QCOMPARE(w.maze().cols(), 7);
    }

    void aMazeThatArrivesDuringSlowWorkWaitsOrIsNamed() {
        Window w;
        std::atomic<bool> hasArrived = false;
        const auto work = [&](const Progress& progress) {
            QMetaObject::invokeMethod(&w.window, [&] {
                show(w, Maze({2, 1}, Model::Walls));
                hasArrived = true;
            });
            while (!hasArrived && progress(0)) {
                QThread::msleep(1);
            }
            return progress(1) ? Saved() : std::unexpected(QString("cancelled"));
        };
        QVERIFY(Messages::save(&w.window, "o.png", w.workspace.document, work));
        QCOMPARE(w.maze().cols(), 2);
        hasArrived = false;
        withDialogs([&] { QVERIFY(!Messages::waitFor(&w.window, {}, w.workspace.document, work)); },
                    {expecting({"The maze changed"})});
    }

    void thePdfsHaveNamesOfTheirOwnAndTheKeyAFile() {
        Window w;
        show(w, Maze({2, 1}, Model::Walls));
        const QString name = "test";
        const auto exportAs = [&](const std::vector<Handler>& handlers) {
            withDialogs([&] { w.choose("export"); }, handlers);
        };
        exportAs({exporting(2), offering(name + "-step-0.pdf", w.folder)});
        exportAs({exporting(4), offering(name + "-slides.pdf", w.folder)});
        exportAs({exporting(5, true), offering(name + "-worksheet.pdf", w.folder),
                  offering(name + "-key.pdf", w.folder)});
        for (const char* ending : {"-worksheet.pdf", "-key.pdf"}) {
            QCOMPARE(bytesOf(w.folder.filePath(name + ending)).count("/Type /Page\n"), 1);
        }
    }
};

QTEST_MAIN(TestAlgorithms)
#include "test_algorithms.moc"

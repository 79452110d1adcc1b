#include "window.hpp"

#include <QLabel>
#include <QListWidget>

using namespace mazestack;
using namespace mazestack::test;

namespace {

void click(Window& w, const QString& button) {
    clickButton(w.part<Banner>("predictBanner"), button);
}

} // namespace

class TestPredicting : public QObject {
    Q_OBJECT

    QTemporaryDir home_;

private slots:
    void init() { isolate(home_.path()); }

    void scoresAndListsTheMistakes() {
        Window w;
        w.clickTool("predictMode");
        QCOMPARE(w.part<QLabel>("counts").text(), "step 1 · 1 push · 0 pops");
        w.press(Qt::Key_End);
        w.press(Qt::Key_Down);
        QCOMPARE(w.step(), 1);
        QVERIFY2(w.narration().contains("wall"), qPrintable(w.narration()));
        w.drag({{1.5, 0.5}});
        w.press(Qt::Key_Down); // legal, but right comes first
        QVERIFY(w.step() == 2 && w.narration().contains("comes first in the order"));
        w.press(Qt::Key_Right);
        w.press(Qt::Key_P);
        click(w, "Keep to");
        auto& mistakes = w.part<QListWidget>();
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left,
                                  Qt::Key_Left, Qt::Key_Down, Qt::Key_Down}) {
            QVERIFY(!mistakes.isVisible());
            w.press(key);
        }
        QVERIFY2(w.narration().endsWith("Score: 8 of 10 right at the first try."),
                 qPrintable(w.narration()));
        QVERIFY(mistakes.isVisible() && mistakes.count() == 3);
        QVERIFY(mistakes.item(1)->text().startsWith("Step 2:"));
        QVERIFY(mistakes.item(2)->text().startsWith("Step 3: (1,"));
        w.press(Qt::Key_Escape);
        QVERIFY(!mistakes.isVisible() && !w.part<Banner>("predictBanner").isVisible());
        QCOMPARE(w.step(), 0);
    }

    void aClickOnTheTopPopsItIfThatIsLegal() {
        Window w;
        w.press(Qt::Key_D, Qt::ControlModifier);
        w.drag({{1.5, 0.5}});
        w.drag({{1.5, 0.5}});
        QVERIFY2(w.step() == 2 && !w.narration().contains("next to"), qPrintable(w.narration()));
        w.drag({{2.5, 0.5}});
        w.drag({{2.5, 0.5}});
        QCOMPARE(w.part<QLabel>("counts").text(), "step 4 · 3 pushes · 1 pop");
    }

    void undoTakesBackAMoveAndLeavesTheMaze() {
        Window w;
        w.drag({{0.5, 4.5}, {5.5, 0.5}});
        w.clickTool("predictMode");
        w.press(Qt::Key_Right);
        w.press(Qt::Key_Right);
        w.press(Qt::Key_Up);
        QVERIFY2(w.narration().contains("not made"), qPrintable(w.narration()));
        click(w, "Undo");
        QVERIFY(w.step() == 3 && !w.workspace.display.scene().mistake);
        click(w, "Undo");
        QCOMPARE(w.workspace.display.search().current(), (Square{1, 0}));
        w.press(Qt::Key_Z, Qt::ControlModifier);
        w.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(w.step() == 1 && w.maze().isFinish({5, 0}));
    }

    void theEndOffersAMazeThatIsAsHard() {
        Window w;
        w.clickTool("predictMode");
        std::vector<Maze> mazes;
        for (int round = 0; round < 3; ++round) {
            QVERIFY(std::ranges::count(mazes, w.maze()) == 0 && w.step() == 1);
            mazes.push_back(w.maze());
            AnySearch model(mazes.back(), Algorithm::Stack);
            for (model.step(); !model.finished();) {
                const Square square = model.step().square;
                w.drag({{square.col + 0.5, square.row + 0.5}});
            }
            QVERIFY(std::abs(w.step() - 43) <= 4 && std::abs(model.pops() - 16) <= 1);
            click(w, "Next Maze");
            w.waitForWork();
            QVERIFY(w.window.modes().isIn(w.window.modes().predict));
        }
    }

    void hintsLeadThroughEverySearchAndEarnNothing() {
        for (const Algorithm algorithm : allAlgorithms) {
            Window w;
            w.workspace.playback.setAlgorithm(algorithm);
            w.clickTool("predictMode");
            AnySearch model(w.maze(), algorithm);
            for (model.step(); !model.finished();) {
                click(w, "Hint");
                QVERIFY(w.workspace.display.scene().legal.empty());
                w.press(Qt::Key_H);
                const Square square = model.step().square;
                QCOMPARE(w.workspace.display.scene().legal, std::vector{square});
                w.drag({{square.col + 0.5, square.row + 0.5}});
                QCOMPARE(w.step(), model.stepNumber().value);
            }
            QVERIFY2(w.narration().contains("Score: 0 of"), qPrintable(w.narration()));
            QCOMPARE(w.part<QListWidget>().count(), w.step()); // a title, and a hint for each move
        }
    }
};

QTEST_MAIN(TestPredicting)
#include "test_predicting.moc"

#include "support/random_maze.hpp"
#include "widgets/panels/stack_panel.hpp"
#include "window.hpp"

#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QPlainTextEdit>
#include <QStringEncoder>
#include <QTextBlock>

#include <sys/stat.h>

using namespace mazestack;
using namespace mazestack::test;

namespace {

constexpr const char* rightPath = "(0,0) (1,0) (1,1) (2,1) (2,2) (1,2) (0,2) (0,3) (0,4)";

void paste(Window& w, const QString& text) {
    QApplication::clipboard()->setText(text);
    w.press(Qt::Key_V, Qt::ControlModifier);
    w.waitForWork();
}

QString verdict(Window& w) {
    return w.part<Banner>("verdict").isVisible() ? w.part<Banner>("verdict").text() : QString();
}

/// Counted from 1; 0 if none is.
int litLine(Window& w) {
    const auto lit = w.part<QPlainTextEdit>("answer").extraSelections();
    return lit.isEmpty() ? 0 : lit.constFirst().cursor.blockNumber() + 1;
}

void checkFile(Window& w, const QString& path) {
    withDialogs([&] { clickButton(w.window, "Open an Output"); }, {typing(path)});
    w.waitForWork();
}

} // namespace

class TestChecking : public QObject {
    Q_OBJECT

    QTemporaryDir home_;

private slots:
    void init() { isolate(home_.path()); }

    void replaysAnAnswerToItsMistakeBesideItsText() {
        Window w;
        w.clickTool("programMode");
        const std::string log = "my log\npush 0 0\npush 1 0\npush 1 1\npop 1 1\n";
        paste(w, QString::fromStdString(log));
        QVERIFY(w.maze() == handoutMaze() && verdict(w).startsWith("Wrong on line 5."));
        QVERIFY(
            w.narration().endsWith(QString::fromStdString(checkAnswer(w.maze(), log).headline)));
        QCOMPARE(w.part<QLabel>("counts").text(), "step 3 · the next step is the mistake");
        QCOMPARE(w.workspace.display.scene().legal, (std::vector<Square>{{2, 1}}));
        QCOMPARE(litLine(w), 5);
        w.clickTool("back");
        QCOMPARE(litLine(w), 3);
        QVERIFY(w.workspace.display.scene().legal.empty());
    }

    void inventsNoPushesForAPath() {
        Window w;
        w.clickTool("programMode");
        paste(w, rightPath);
        QVERIFY(verdict(w).startsWith("Correct.") && w.workspace.display.search().solved());
        QVERIFY(w.narration().contains("pushes and pops are not known"));
        QVERIFY(w.part<StackPanel>().entries().empty() && !w.part<QAction>("back").isEnabled());
        w.clickTool("watchMode");
        w.clickTool("step");
        QCOMPARE(w.part<StackPanel>().entries().size(), 1U);
    }

    void anEmptyClipboardChangesNothing() {
        Window w;
        w.press(Qt::Key_K, Qt::ControlModifier);
        w.press(Qt::Key_A);
        QApplication::clipboard()->clear();
        w.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(w.part<QPlainTextEdit>("answer").toPlainText(), "a");
    }

    void checksAgainAsTheTextIsEdited() {
        Window w;
        w.press(Qt::Key_K, Qt::ControlModifier);
        paste(w, QString(rightPath).chopped(6));
        QVERIFY(verdict(w).startsWith("Wrong"));
        w.press(Qt::Key_End, Qt::ControlModifier);
        QTest::keyClicks(&w.part<QPlainTextEdit>("answer"), " (0,4)");
        QTRY_VERIFY(verdict(w).startsWith("Correct."));
        w.press(Qt::Key_Escape);
        QVERIFY(!w.part<QPlainTextEdit>("answer").isVisible() && w.step() == 0);
        w.clickTool("programMode");
        QTRY_VERIFY(verdict(w).startsWith("Correct."));
    }

    void checksAgainWhenTheFileOrTheMazeChanges() {
        Window w;
        const QString path = w.folder.filePath("out.txt");
        writeFile(path, "No solution\n");
        w.clickTool("programMode");
        checkFile(w, path);
        QVERIFY(verdict(w).startsWith("Wrong"));
        w.open(examplePath("no-solution"));
        QTRY_VERIFY(verdict(w).startsWith("Correct."));
        w.open(examplePath("handout"));
        writeFile(path, QStringEncoder(QStringEncoder::Utf16LE,
                                       QStringEncoder::Flag::WriteBom)(QString(rightPath)));
        QTRY_COMPARE(w.part<QPlainTextEdit>("answer").toPlainText(), rightPath);
        QVERIFY(verdict(w).startsWith("Correct."));
    }

    void aLongListWrapsAndGoesWithItsMaze() {
        Window w;
        w.clickTool("programMode");
        paste(w, QString(rightPath).replace(" ", " and then "));
        QVERIFY(w.part<QPlainTextEdit>("answer").document()->firstBlock().lineCount() > 1);
        w.clickTool("watchMode");
        w.open(examplePath("loops"));
        w.clickTool("programMode");
        w.waitForWork();
        QVERIFY(verdict(w).isEmpty() && w.part<QPlainTextEdit>("answer").toPlainText().isEmpty());
    }

    void theSentencesFollowTheAnswersOrder() {
        Window w;
        w.clickTool("programMode");
        paste(w, "push 0 0\npush 1 0\npush 1 1\npush 2 1\npush 2 2\npush 1 2\n");
        w.clickTool("back");
        w.clickTool("back");
        w.clickTool("back");
        QVERIFY2(w.narration().endsWith("push (1, 1).") && !w.narration().contains("right is"),
                 qPrintable(w.narration()));
    }

    void aDrawnAnswerShowsWholePastItsMistake() {
        Window w;
        QApplication::clipboard()->setText("S.#.\n.###\n...F\n");
        w.press(Qt::Key_V, Qt::ControlModifier);
        QTRY_COMPARE(w.maze().cols(), 4);
        w.clickTool("programMode");
        paste(w, "S*#.\n.*##\n.**F\n");
        QVERIFY(verdict(w).startsWith("Wrong"));
        QCOMPARE(litLine(w), 2);
        QCOMPARE(std::ranges::count(w.workspace.display.scene().drawn, Square{2, 2}), 1);
    }

    void aHugeAnswerIsJudgedWholeAndShownInPart() {
        Window w;
        w.clickTool("programMode");
        paste(w, QString("thinking\n").repeated(25'000) + rightPath);
        QVERIFY(verdict(w).startsWith("Correct."));
        QVERIFY(!w.part<QPlainTextEdit>("answer").toPlainText().contains("(0,4)"));
        QVERIFY(w.part<QPlainTextEdit>("answer").isReadOnly());
    }

#ifdef Q_OS_UNIX
    void aPipeIsRefusedAsAnAnswerAndAsAMaze() {
        Window w;
        const QString pipe = w.folder.filePath("pipe");
        QCOMPARE(mkfifo(qPrintable(pipe), 0600), 0);
        w.clickTool("programMode");
        checkFile(w, pipe);
        QVERIFY(w.narration().contains("is a pipe"));
        w.open(pipe, {expecting({"is a pipe"})});
    }
#endif
};

QTEST_MAIN(TestChecking)
#include "test_checking.moc"

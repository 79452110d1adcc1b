// My Program and Mark a Class, with real programs.

#include "run/sandbox.hpp"
#include "widgets/panels/stack_panel.hpp"
#include "widgets/programs/class_table.hpp"
#include "widgets/programs/class_window.hpp"
#include "window.hpp"

#include <QApplication>
#include <QDir>
#include <QDockWidget>
#include <QHeaderView>
#include <QImageReader>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QStandardPaths>
#include <QTextBlock>

using namespace mazestack;
using namespace mazestack::test;

namespace {

constexpr int patience = 120'000;
constexpr int pushLine = 19;
constexpr int popLine = 21;

/// It reads the assignment's format, and prints its path as (column, row).
constexpr auto solver = R"py(import sys
lines = open(sys.argv[1]).read().splitlines()
(cols, rows), start, finish = (tuple(map(int, line.split())) for line in lines[:3])
grid = lines[3:]

def neighbours(x, y):
    if y > 0 and grid[y - 1][x] not in "L_": yield x, y - 1
    if x + 1 < cols and grid[y][x + 1] not in "L|": yield x + 1, y
    if y + 1 < rows and grid[y][x] not in "L_": yield x, y + 1
    if x > 0 and grid[y][x] not in "L|": yield x - 1, y

stack = []
stack.append(start)
seen = {start}
while stack and stack[-1] != finish:
    fresh = [square for square in neighbours(*stack[-1]) if square not in seen]
    if fresh:
        seen.add(fresh[0])
        stack.append(fresh[0])
    else:
        stack.pop()
print("Path:", stack) if stack else print("There is no path.")
)py";

QByteArray popsTheBottom() {
    return QByteArray(solver).replace("stack.pop()", "stack.pop(0)");
}

QString textOf(QWidget& parent, const char* label) {
    return parent.findChild<QLabel*>(label)->text();
}

/// Counted from 1; 0 if none is.
int litLine(QWidget& parent) {
    const auto lit = parent.findChild<QPlainTextEdit*>("code")->extraSelections();
    return lit.isEmpty() ? 0 : lit.constFirst().cursor.blockNumber() + 1;
}

void type(QWidget& parent, const char* name, const QString& text) {
    auto* field = parent.findChild<QLineEdit*>(name);
    field->selectAll();
    QTest::keyClicks(field, text);
}

Handler filling(const char* name, const QString& text) {
    return [=](QDialog& dialog) {
        type(dialog, name, text);
        clickButton(dialog, "OK");
    };
}

struct Pupil : Window {
    OwnProgram& program = window.modes().program.program();
    QListWidget& strip = part<QListWidget>("strip");

    void save(const QByteArray& source) { writeFile(folder.filePath("solve.py"), source); }
    /// With no random mazes, which would only take time.
    void openProgram(const QString& path) {
        dropFile(window, path);
        RunSettings settings = program.settings();
        settings.set("hunt", 0);
        program.setSettings(settings);
    }
    void run(const QByteArray& source) {
        save(source);
        openProgram(folder.path());
        press(Qt::Key_Return);
        waitForResult();
    }
    void waitForResult() {
        finishLayout();
        QTRY_VERIFY_WITH_TIMEOUT(!program.isTesting() && !program.isTryingMaze(), patience);
        finishLayout();
    }
    void clickTile(int tile) {
        QTest::mouseClick(strip.viewport(), Qt::LeftButton, {},
                          strip.visualItemRect(strip.item(tile)).center());
    }
    QString signs() const {
        QString all;
        for (int tile = 0; tile < strip.count() - 1; ++tile) {
            all += strip.item(tile)->text();
        }
        return all;
    }
};

ClassWindow& openClassWindow(Window& w) {
    w.choose("markClass");
    const QWidgetList windows = QApplication::topLevelWidgets();
    return *qobject_cast<ClassWindow*>(*std::ranges::find_if(
        windows, [](QWidget* window) { return qobject_cast<ClassWindow*>(window) != nullptr; }));
}

struct Teacher : Window {
    ClassWindow& marks = openClassWindow(*this);
    ClassTable& table = *marks.findChild<ClassTable*>();

    void beginMarking() {
        std::vector<Handler> handlers;
        if (run::Sandbox({}, {}).refusal()) {
            handlers.push_back(clicking("Run Without"));
        }
        withDialogs([&] { clickButton(marks, "Mark the Class"); }, handlers);
    }
    void mark() {
        beginMarking();
        waitForMarks();
    }
    void waitForMarks() {
        finishLayout();
        QTRY_VERIFY_WITH_TIMEOUT(!marks.isBusy(), patience);
        finishLayout();
    }
    /// Each row's name, grade and signs.
    QStringList rows() const {
        QStringList all;
        for (int row = 0; row < table.rowCount(); ++row) {
            all << table.verticalHeaderItem(row)->text();
            for (int column = 0; column < table.columnCount() - 1; ++column) {
                all.back() += ' ' + table.item(row, column)->text();
            }
        }
        return all;
    }
    void clickCell(int row, int column) {
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                          table.visualItemRect(table.item(row, column)).center());
        waitForMarks();
    }
    void save(int choice, const std::vector<Handler>& handlers) {
        withDialogs(
            [&] { marks.findChild<QPushButton*>("save")->menu()->actions()[choice]->trigger(); },
            handlers);
    }
};

} // namespace

class TestPrograms : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        if (QStandardPaths::findExecutable("python3").isEmpty()) {
            QSKIP("Python is not installed");
        }
    }

    void init() {
        home_.emplace();
        isolate(home_->path());
    }

    void leadsToTheFaultyLineAndRunsAgainWhenItIsMended() {
        Pupil user;
        user.run(popsTheBottom());
        QVERIFY2(user.narration().contains("solve.py:21 pops"), qPrintable(user.narration()));
        QCOMPARE(litLine(user.window), popLine);
        QVERIFY(user.part<QPlainTextEdit>("code").isVisible());
        QVERIFY(user.maze().size().area() <= 6 && user.signs().contains("✗"));
        QVERIFY(textOf(user.window, "summary").endsWith("This is the smallest that fails."));
        QVERIFY(textOf(user.window, "launch").contains("solve.py FILE"));
        QVERIFY(!user.part<QDockWidget>("algorithmPanel").isVisible());
        const std::int64_t steps = user.step();
        QCOMPARE(std::ssize(user.part<StackPanel>().entries()), steps); // it has popped nothing
        user.press(Qt::Key_Left);
        QCOMPARE(user.step(), steps - 1);
        QCOMPARE(litLine(user.window), steps > 2 ? pushLine : 13);
        user.press(Qt::Key_End);
        const QString gif = home_->filePath("run.gif");
        withDialogs([&] { user.choose("export"); }, {clicking("Export"), typing(gif)});
        QVERIFY(QImageReader(gif).imageCount() > steps);

        user.clickTile(static_cast<int>(user.signs().indexOf("✓")));
        user.waitForResult();
        QVERIFY(!user.workspace.display.scene().mistake && !user.narration().contains("solve.py"));
        QCOMPARE(user.maze(), user.program.results()[user.strip.currentRow()]->question->maze);

        user.save(solver);
        QTRY_VERIFY_WITH_TIMEOUT(user.program.isTesting(), patience);
        QVERIFY(!user.strip.isVisible() && !user.narration().contains("solve.py"));
        user.waitForResult();
        QCOMPARE(user.signs(), QString("✓").repeated(10));
        QVERIFY(user.part<Banner>("programBanner").isVisible());
        QVERIFY(user.part<Banner>("programBanner").text().contains("Your program passes"));
        QVERIFY(user.workspace.display.search().solved());

        user.clickTile(10); // the maze that was open at first
        user.waitForResult();
        QCOMPARE(user.maze(), MainWindow::firstMaze().reading.maze);
        QCOMPARE(user.strip.item(10)->text(), "✓ handout.txt");
        user.open(examplePath("no-solution"));
        user.waitForResult();
        QVERIFY2(user.narration().contains("no solution"), qPrintable(user.narration()));
        QVERIFY(user.step() > 2 && user.workspace.display.search().size() == 0);
        user.press(Qt::Key_Escape);
        QVERIFY(user.part<QDockWidget>("algorithmPanel").isVisible());
    }

    void runsNothingBeforeThePressAndCanBeStopped() {
        Pupil user;
        const QString sign = home_->filePath("ran");
        user.save("import time\nopen('" + sign.toUtf8() + "', 'w').close()\ntime.sleep(600)\n");
        user.openProgram(user.folder.path());
        QTest::qWait(600); // for a look at the files
        QVERIFY(!user.program.isTesting() && !QFile::exists(sign));
        clickButton(user.window, "Run My Program");
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(sign), patience);
        clickButton(user.window, "Stop");
        QVERIFY(textOf(user.window, "startHeading").endsWith("is ready"));
        QVERIFY(QDir(user.folder.path()).removeRecursively());
        clickButton(user.window, "Run My Program");
        user.waitForResult();
        QVERIFY(textOf(user.window, "startText").endsWith("there is no such folder."));
    }

    void aHeldProgramShowsWhatWasTriedAndItsLaunchCanBeChanged() {
        Pupil user;
        user.run("import os, sys\nif not os.getenv('GO'): sys.exit('Set <b>GO')\n" +
                 QByteArray(solver));
        QVERIFY(user.part<Banner>("advice").text().contains("solve.py"));
        QVERIFY(user.part<QPlainTextEdit>("output").isVisible() && !user.strip.isVisible());
        QVERIFY(user.part<QPlainTextEdit>("output").toPlainText().contains("Set <b>GO"));
        withDialogs([&] { clickButton(user.window, "Change"); },
                    {filling("run", "GO=1 python3 solve.py {}")});
        user.waitForResult();
        QCOMPARE(user.signs(), QString("✓").repeated(10));
    }

    void aCompilersErrorShowsAtItsLine() {
        Pupil user;
        writeFile(user.folder.filePath("maze.cpp"),
                  "int main() {\n    int a = 0;\n    a = b;\n}\n");
        writeFile(user.folder.filePath("solve.py"), solver); // which was not the one chosen
        user.openProgram(user.folder.filePath("maze.cpp"));
        user.press(Qt::Key_Return);
        user.waitForResult();
        QVERIFY2(user.narration().contains("does not build"), qPrintable(user.narration()));
        QCOMPARE(litLine(user.window), 3);
        QCOMPARE(user.maze(), MainWindow::firstMaze().reading.maze);
    }

    void unsavedWorkStaysAndIsTried() {
        Pupil user;
        user.drawAWall();
        const Maze drawn = user.maze();
        user.run(solver);
        QVERIFY(user.maze() == drawn && user.workspace.document.isUnsaved());
        QVERIFY(user.strip.item(10)->text().startsWith("✓"));
        withDialogs([&] { user.clickTile(0); }, {clicking("Cancel")});
        QVERIFY(user.maze() == drawn && user.strip.currentRow() == 10);
        user.window.resize(1024, 600);
        finishLayout();
        QCOMPARE(user.window.size(), QSize(1024, 600));
    }

    void marksAClassAndKeepsWhatTheTeacherDecides() {
        handIn("A", solver);
        handIn("B", popsTheBottom());
        handIn("C", "import os\nif not os.getenv('GO'): exit()\n" + QByteArray(solver));
        handIn("D", "print('Good morning')");
        QDir(home_->path()).mkdir("mazes");
        writeFile(home_->filePath("mazes/corridor.txt"), "3 1\n0 0\n2 0\nL__\n");
        writeFile(home_->filePath("mazes/handout.txt"), bytesOf(examplePath("handout")));
        {
            Teacher teacher;
            dropFile(teacher.marks, home_->filePath("class"));
            withDialogs([&] { clickButton(teacher.marks, "Options"); },
                        {filling("mazes", home_->filePath("mazes"))});
            teacher.mark();
            QCOMPARE(teacher.rows(),
                     QStringList({"C waits ? ?", "D waits ? ?", "A 10 ✓ ✓", "B 5 ✓ ✗"}));
            QCOMPARE(textOf(teacher.marks, "student"), "C");
            withDialogs([&] { clickButton(teacher.marks, "Change"); },
                        {filling("run", "GO=1 python3 solve.py {}")});
            teacher.waitForMarks();

            teacher.clickCell(3, 2);
            QCOMPARE(litLine(teacher.marks), popLine);
            QCOMPARE(litLine(teacher.window), popLine);
            QVERIFY(teacher.step() > 0 && teacher.narration().contains("solve.py:21 pops"));
            clickButton(teacher.marks, "Count as Right");
            QCOMPARE(teacher.rows()[3], "B 10 ✓ ✓*");
            clickButton(teacher.marks, "Count as Right");
            type(teacher.marks, "grade", "7,5");
            type(teacher.marks, "comment", "Pop the <top>.");

            const QHeaderView& names = *teacher.table.verticalHeader();
            QTest::mouseClick(names.viewport(), Qt::LeftButton, {},
                              {3, names.sectionViewportPosition(1) + 5});
            teacher.waitForMarks();
            clickButton(teacher.marks, "Count 2 as Wrong");
            QCOMPARE(textOf(teacher.marks, "summary"), "Graded: 4 of 4.");
        }
        Teacher teacher;
        teacher.mark();
        QCOMPARE(teacher.rows(), QStringList({"A 10 ✓ ✓", "B 7.5 ✓ ✗", "C 10 ✓ ✓", "D 0 ✗* ✗*"}));

        writeFile(home_->filePath("sheet.csv"), "Identifier,Full name,Grade,Maximum Grade\n"
                                                "Participant 4,A,,16\nParticipant 5,C,3,16\n");
        const Handler saved = expecting({"Saved"});
        teacher.save(0, {typing(home_->filePath("marks.csv")), saved});
        QVERIFY(bytesOf(home_->filePath("marks.csv")).contains("\nD,overruled-wrong,"));
        teacher.save(1, {typing(home_->filePath("sheet.csv")), clicking("Out of 16"),
                         clicking("Keep"), typing(home_->filePath("filled.csv")), saved});
        QCOMPARE(bytesOf(home_->filePath("filled.csv")),
                 "Identifier,Full name,Grade,Maximum Grade\n"
                 "Participant 4,A,16.00,16\nParticipant 5,C,3,16\n");
        QCOMPARE(teacher.rows()[0], "A 16 ✓ ✓");
        teacher.save(2, {typing(teacher.folder.path()), saved});
        QVERIFY(bytesOf(teacher.folder.filePath("B.html")).contains("Pop the &lt;top&gt;."));
    }

    void showsAStudentWhoseRowWasClickedBeforeItWasMarked() {
        handIn("A", "import time\ntime.sleep(0.3)\n" + QByteArray(solver));
        QDir(home_->path()).mkdir("mazes");
        writeFile(home_->filePath("mazes/corridor.txt"), "3 1\n0 0\n2 0\nL__\n");
        Preferences().markClass.set(
            {{"programs", home_->filePath("class")}, {"mazes", home_->filePath("mazes")}});
        Teacher teacher;
        teacher.beginMarking();
        QTRY_VERIFY_WITH_TIMEOUT(teacher.table.rowCount() > 0, patience);
        finishLayout();
        teacher.clickCell(0, 1);
        clickButton(teacher.marks, "Watch It");
        QCOMPARE(textOf(teacher.marks, "student"), "A");
        QVERIFY(teacher.part<Banner>("programBanner").text().startsWith("A, on the maze"));
    }

    void showsThirtyStudentsCollectedAnswersOnALaptop() {
        QDir(home_->path()).mkdir("mazes");
        writeFile(home_->filePath("mazes/one.txt"), "2 1\n0 0\n1 0\nL_\n");
        for (int student = 10; student < 40; ++student) {
            QDir(home_->path()).mkpath(QString("class/%1").arg(student));
            writeFile(home_->filePath(QString("class/%1/one.txt").arg(student)),
                      student == 25 ? "Hello" : "Path: (0, 0) (1, 0)");
        }
        Preferences().markClass.set({{"programs", home_->filePath("class")},
                                     {"mazes", home_->filePath("mazes")},
                                     {"collected", true}});
        Teacher teacher;
        teacher.marks.resize(1280, 700);
        clickButton(teacher.marks, "Mark the Class");
        teacher.waitForMarks();
        QCOMPARE(teacher.rows().first(2), QStringList({"25 waits ?", "10 10 ✓"}));
        QVERIFY(teacher.table.visualItemRect(teacher.table.item(29, 0)).bottom() <
                teacher.table.viewport()->height());
        clickButton(teacher.marks, "Count as Right");
        QCOMPARE(teacher.rows()[0], "25 10 ✓*");
    }

    void asksBeforeRunningWithoutASandbox() {
        handIn("A", "");
        const QByteArray path = qgetenv("PATH");
        const auto restore = qScopeGuard([&] { qputenv("PATH", path); });
        qputenv("PATH", home_->path().toUtf8());
        Teacher teacher;
        dropFile(teacher.marks, home_->filePath("class"));
        withDialogs([&] { clickButton(teacher.marks, "Mark the Class"); },
                    {expecting({"bubblewrap"}, "Do Not Run")});
        QVERIFY(!teacher.table.isVisible() && !teacher.marks.isBusy());
    }

    void takesTheCommandsAndOverrulingsOfVersion11() {
        const QString stored = SOURCE_DIR "/tests/data/stored-1.1/";
        QDir(home_->path()).mkdir("mazestack");
        QDir().mkpath(QFileInfo(QSettings().fileName()).path());
        writeFile(QSettings().fileName(), bytesOf(stored + "mazestack.conf"));
        writeFile(home_->filePath("mazestack/overrulings.ini"),
                  bytesOf(stored + "overrulings.ini"));
        QSettings().sync();
        const QString before = QDir::currentPath();
        const auto restore = qScopeGuard([&] { QDir::setCurrent(before); });
        QDir::setCurrent(stored); // its paths are relative
        Teacher teacher;
        teacher.mark();
        QCOMPARE(teacher.rows(), QStringList({"Student A 10 ✓*", "Student B 0 ✗*"}));
        QCOMPARE(textOf(teacher.marks, "launch"), "cat said.txt");
    }

private:
    void handIn(const QString& name, const QByteArray& source) {
        QDir(home_->path()).mkpath("class/" + name);
        writeFile(home_->filePath("class/" + name + "/solve.py"), source);
    }

    std::optional<QTemporaryDir> home_;
};

QTEST_MAIN(TestPrograms)
#include "test_programs.moc"

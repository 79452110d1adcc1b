// The watchers and the driver in resources/watchers, on real programs in Java and Python.

#include "tested_program.hpp"

#include <QRegularExpression>

using namespace mazestack::test;

namespace {

/// A trace without the place of each step.
QByteArray withoutLines(const QByteArray& trace) {
    return QString(trace).remove(QRegularExpression(R"( \S+:\d+)")).toUtf8();
}

} // namespace

class TestWatchers : public QObject {
    Q_OBJECT

private slots:
    void tracesPython_data() {
        QTest::addColumn<Edits>("edits");
        QTest::addColumn<QString>("algorithm");
        QTest::addColumn<QByteArray>("step");
        const auto row = [](const char* name, const Edits& edits, const char* algorithm,
                            const char* step) {
            QTest::newRow(name) << edits << algorithm << QByteArray(step);
        };
        row("a list", {}, "stack", "push 2 1 solve.py:22\n");
        row("recursion", {{"= search()", "= walk(*start)"}}, "recursion", "call 2 1 solve.py:33\n");
        row("a queue of paths, replaced by a slice", {{"= search()", "= spread()"}}, "queue",
            "dequeue 1 1 solve.py:42\n");
        row("a class of its own",
            {{"import sys", "import sys\nclass Pile(list):\n"
                            "    def addNode(self, node): self.append(node)\n"
                            "    def popNode(self): return self.pop()"},
             {"stack = [start]", "stack = Pile(); stack.addNode(start)"},
             {"stack.append(", "stack.addNode("},
             {"stack.pop()", "stack.popNode()"}},
            "stack", "push 2 1 solve.py:25\n");
        row("squares without coordinates",
            {{"import sys", "import sys; Cell = type('Cell', (), {})"},
             {"stack = [start]", "stack = [cells[start[0]][start[1]]]"},
             {"stack[-1]", "places[stack[-1]]"},
             {"append(fresh[0])", "append(cells[fresh[0][0]][fresh[0][1]])"},
             {"return stack", "return [places[cell] for cell in stack]"},
             {R"(find("S"), find("F"))",
              "find('S'), find('F')\ncells = [[Cell() for _ in row] for row in grid]\n"
              "places = {x: (r, c) for r, row in enumerate(cells) for c, x in enumerate(row)}"}},
            "stack", "push 2 1 solve.py:22\n");
    }

    void tracesPython() {
        SKIP_WITHOUT("python3", "Python")
        QFETCH(Edits, edits);
        QFETCH(QString, algorithm);
        QFETCH(QByteArray, step);
        const TestedProgram program("python", "solve.py", edits);
        const Outcome watched = program.mazestack("trace sample.txt --dir .");
        VERIFY_HAS(watched.out + watched.err, step);
        // The watch ends when the finish goes into a queue, and the trace when it comes out.
        const QByteArray steps = withoutLines(watched.out);
        const QByteArray own = program.mazestack("trace sample.txt --algorithm " + algorithm).out;
        QCOMPARE(steps.chopped(7), own.first(steps.size() - 7));
        QVERIFY2(steps.endsWith(" 7 5\nsolved\n"), steps);
    }

    void givesTheLineInPython_data() {
        QTest::addColumn<Edits>("edits");
        QTest::addColumn<QByteArray>("words");
        const auto row = [](const char* before, const char* after, const char* words) {
            QTest::newRow(after) << Edits{{before, after}} << QByteArray(words);
        };
        row("stack.pop()", "stack.pop(0)", "solve.py:24 pops (1, 1), but the top of the stack is");
        row("if n not in seen]", "if n not in seen and (n != finish or len(seen) == len(stack))]",
            "solve.py:24 pops (");
        row("seen.add(fresh[0])", "seen.add(stack[-1])", "which has been visited already.");
        row("def search():", "def search()", "Python cannot read solve.py:16. SyntaxError");
        row("stack.pop()", "pass", "goes round lines 18 to 24 of solve.py for ever, with (");
    }

    void givesTheLineInPython() {
        SKIP_WITHOUT("python3", "Python")
        QFETCH(Edits, edits);
        QFETCH(QByteArray, words);
        const Results results = TestedProgram("python", "solve.py", edits).test();
        VERIFY_HAS(results.out, words);
        QCOMPARE(results.code, 1);
    }

    void takesNoListOfVisitedSquaresForTheStack() {
        SKIP_WITHOUT("python3", "Python")
        const TestedProgram program("python", "solve.py", {});
        QFile source(SOURCE_DIR "/tests/app/classes/solve.py");
        QVERIFY(source.open(QIODevice::ReadOnly));
        program.write("own/solve.py",
                      source.readAll().replace(R"( and walls[row][col + 1] not in "L|")", ""));
        QCOMPARE(program.mazestack("pack -o mazes").code, 0);
        const Outcome watched = program.mazestack("trace mazes/crossroads-west.txt --dir .");
        VERIFY_HAS(watched.err, "but a wall lies between it and");
        QVERIFY2(!watched.out.contains("solve.py:26"), watched.out);
    }

    void seesWhichEndIsTheStart() {
        SKIP_WITHOUT("python3", "Python")
        for (const char* sample :
             {"#C..#\n#.#.#\n#.#.#\n#..R#\n", "#R..#\n#.#.#\n#.#.#\n#..C#\n"}) {
            const TestedProgram program("python", "solve.py", {{"\"S\"", "'R'"}, {"\"F\"", "'C'"}});
            program.write("own/sample.txt", "#####\n" + QByteArray(sample) + "#####\n");
            QCOMPARE(program.testOnSample().all("watched"), "stack");
        }
    }

    void requiresASearchOnlyIfAsked() {
        SKIP_WITHOUT("python3", "Python")
        const TestedProgram queue("python", "solve.py", {{"= search()", "= spread()"}});
        const Results other = queue.testOnSample("--require-algorithm");
        QCOMPARE(other.all("label"), "other-search");
        QCOMPARE(other.all("watched"), "queue");
        QCOMPARE(queue.testOnSample("--require-algorithm --algorithm queue").all("label"), "right");

        const TestedProgram hidden("python", "solve.py",
                                   {{"import sys", "import sys; sys.settrace(None)"}});
        const Results results = hidden.testOnSample();
        QCOMPARE(results.all("label"), "right");
        VERIFY_HAS(results.err, "No stack, queue or recursion was seen");
        QCOMPARE(hidden.testOnSample("--require-algorithm").all("label"), "undecided");
    }

    void tracesJavaWithNoCoordinatesAndAStackThatIsOnlyAClassFile() {
        SKIP_WITHOUT("javac", "a JDK")
        const TestedProgram program(
            "java", "MazeSquare.java",
            {{"private int row, col;", "private String place; // d\xE9j\xE0 vu\n"},
             {"this.row = row; this.col = col;", R"(place = row + " " + col;)"},
             {"return row;", R"(return Integer.parseInt(place.split(" ")[0]);)"},
             {"return col;", R"(return Integer.parseInt(place.split(" ")[1]);)"}});
        QCOMPARE(program.run("cd own; javac -g:none LLStack.java && rm LLStack.java").code, 0);
        const Outcome watched = program.mazestack("trace ../one/handout.txt --dir .");
        QVERIFY2(watched.out.startsWith("push 0 0 Maze.java:28\npush 1 0 Maze.java:39\n"),
                 watched.out + watched.err);
        QCOMPARE(withoutLines(watched.out),
                 program.mazestack("trace ../one/handout.txt --order LRUD").out);
        QCOMPARE(watched.code, 0);
    }

    void givesTheLineInJava_data() {
        QTest::addColumn<Edits>("edits");
        QTest::addColumn<QByteArray>("words");
        QTest::newRow("the library's stack, and a wall that is not tested")
            << Edits{{"LLStack", "Stack"}, {" && !grid[r][c + 1].hasLeftWall()", ""}}
            << QByteArray("Maze.java:39 pushes (0, 3), but a wall lies between it and (0, 2).");
        QTest::newRow("it never pops")
            << Edits{{"stack.pop();", "stack.peek();"}}
            << QByteArray("goes round lines 30 to 38 of Maze.java for ever, with (");
    }

    void givesTheLineInJava() {
        SKIP_WITHOUT("javac", "a JDK")
        QFETCH(Edits, edits);
        QFETCH(QByteArray, words);
        const Results results = TestedProgram("java", "Maze.java", edits).test("../one");
        VERIFY_HAS(results.out + results.err, words);
        QCOMPARE(results.code, 1);
    }

    void drivesAClassThatHasOnlyMethods_data() {
        QTest::addColumn<Edits>("edits");
        QTest::addColumn<QByteArray>("words");
        QTest::addColumn<int>("code");
        QTest::newRow("right") << Edits{} << QByteArray(R"("watched":"stack")") << 0;
        QTest::newRow("it never resets")
            << Edits{{"c.seen = false", "c.getX()"}}
            << QByteArray("not when the same Maze object is asked again") << 1;
    }

    void drivesAClassThatHasOnlyMethods() {
        SKIP_WITHOUT("javac", "a JDK")
        QFETCH(Edits, edits);
        QFETCH(QByteArray, words);
        QFETCH(int, code);
        const TestedProgram program("methods", "Maze.java", edits);
        program.run("mkdir cells; printf 'S..#\\n.#..\\n.#.F\\n' >cells/small.txt");
        const Results results = program.test("../cells");
        VERIFY_HAS(results.out + results.err, words);
        QCOMPARE(results.code, code);
    }
};

QTEST_GUILESS_MAIN(TestWatchers)
#include "test_watchers.moc"

// `test`, on small programs that are right, faulty, crashing, endless and ill-behaved.
// test_watchers.cpp has what only watching shows.

#include "run/launch.hpp"
#include "run/process.hpp"
#include "tested_program.hpp"

namespace run = mazestack::run;
using mazestack::Ending;
using mazestack::Sources;
using namespace mazestack::test;

namespace {

const QByteArray printsDrawing = "print(drawing if path else \"No path.\")";

TestedProgram python(const Edits& edits = {}) {
    return TestedProgram("python", "solve.py", edits);
}

} // namespace

class TestRunning : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { SKIP_WITHOUT("python3", "Python") }

    void findsHowTheMazeComes_data() {
        QTest::addColumn<QByteArray>("opening");
        QTest::addColumn<QByteArray>("options");
        const auto row = [](const char* opening, const char* options) {
            QTest::newRow(opening) << QByteArray(opening) << QByteArray(options);
        };
        row("open(sys.argv[1])", "--run 'python3 solve.py {}' --like");
        row("open('data/in.txt')", "--as data/in.txt");
        row("open(input('Which file? '))", "--input '{}\\n'");
        row("sys.stdin", "--run 'python3 solve.py < {}'");
        row("open(sys.argv[1] if sys.argv[2:] == ['--solve'] else sys.exit())", "{} --solve'");
        row("open(sys.argv[1] if len(sys.argv) == 3 else sys.exit())", "{} --solve'");
    }

    void findsHowTheMazeComes() {
        QFETCH(QByteArray, opening);
        QFETCH(QByteArray, options);
        const TestedProgram program = python({{"open(sys.argv[1])", opening}});
        const Results found = program.testOnSample();
        QCOMPARE(found.all("label"), "right");
        QCOMPARE(found.code, 0);
        VERIFY_HAS(found.err, options);

        const QByteArray printed = found.err.split('\n').front();
        const Results again = program.testOnSample(printed.sliced(printed.indexOf("--run")));
        QCOMPARE(again.code, 0);
    }

    void takesASampleWithBlanksAndAnEndInItsCorner() {
        const TestedProgram program = python({{"\"S\"", "'A'"}, {"\"F\"", "'B'"}});
        program.write("own/sample.txt",
                      "##B#####\n#    # #\n#### # #\n#      #\n# #### #\nA ######\n");
        QCOMPARE(program.test().all("label"), "right");
    }

    void takesNoReadmeForTheSample() {
        const TestedProgram program = python({{"\"S\"", "'A'"}, {"\"F\"", "'B'"}});
        program.write("own/sample.txt", "#####\n#A..#\n#.#.#\n#..B#\n#####\n");
        program.write("own/README.md",
                      "A maze looks like this:\n\n#########\n#A..#...#\n#.#.#.#.#\n"
                      "#.#...#B#\n#########\n");
        const Results results = program.test();
        VERIFY_HAS(results.err, "--like sample.txt");
        QCOMPARE(results.labelOf("branches-1"), "right");
    }

    /// It reads the header of the assignment's format, but its walls are stars. So it sees an empty
    /// room, and its path along the edges is also that of some corridors.
    void believesNoPathThatIsRightByChance() {
        const TestedProgram program = python(
            {{"start, finish = find(\"S\"), find(\"F\")",
              "size, start, finish = (tuple(map(int, ''.join(row).split())) for row in grid[:3])\n"
              "grid = [['#' if x == '*' else '.' for x in row] for row in grid[3:]]"},
             {"(r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)",
              "sorted([(r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)], "
              "key=lambda n: (abs(n[0] - finish[0]), abs(n[1] - finish[1])))"},
             {printsDrawing, "print(path if path else 'No path.')"}});
        program.run("rm own/sample.txt");
        const Results results = program.test();
        QVERIFY2(!results.all("verdict").contains("wrong"), results.out);
        QVERIFY2(!results.err.contains("the program runs with"), results.err);
    }

    /// The program knows another symbol for a wall than the one that mazestack has guessed.
    void blamesNoStepOnASampleThatWasGuessed() {
        const TestedProgram program =
            python({{"(r - 1, c), (r, c + 1)", "(r, c + 1), (r - 1, c)"}, {printsDrawing, ""}});
        program.write("own/sample.txt", "1111111\n1S00001\n1011101\n10000F1\n1111111\n");
        const Results results = program.test("--run 'python3 solve.py {}' --like sample.txt");
        QCOMPARE(results.all("label"), "held");
    }

    void takesADeepRecursionForALimit() {
        const TestedProgram program =
            python({{"= search()", "= walk(*start)"},
                    {"import sys", "import sys; sys.setrecursionlimit(100)"}});
        QByteArray sample = QByteArray(25, '#') + '\n';
        sample += ("#" + QByteArray(23, '.') + "#\n").repeated(23) + sample;
        sample[27] = 'S';
        sample[sample.size() - 29] = 'F';
        program.write("own/sample.txt", sample);
        const Results results = program.test();
        QCOMPARE(results.labelOf("long-way-1"), "limit");
        QCOMPARE(results.code, 0);
    }

    void namesTheErrorAtTheEndOfALongStackTrace() {
        const TestedProgram program = python(
            {{"def search():", "def one():\n    other()\ndef other():\n    one()\ndef search():"},
             {"stack.pop()", "one()"}});
        VERIFY_HAS(program.test().out, "with “RecursionError");
    }

    void startsAScriptThatOnlyATestImports() {
        const TestedProgram program = python();
        program.write("own/test_solve.py", "def check():\n    import solve\n");
        QCOMPARE(program.testOnSample().all("label"), "right");
    }

    void forgivesALibraryThatThisComputerLacks() {
        const TestedProgram program =
            python({{printsDrawing, printsDrawing + "\nimport a_library_for_pictures"}});
        QCOMPARE(program.testOnSample().all("label"), "right");
    }

    void buildsCAndSaysThatItCannotBeWatched() {
        SKIP_WITHOUT("gcc", "a C compiler")
        const TestedProgram program("c");
        program.write("own/a_maze.c", "int main(void) { return 0; }");
        const Results results = program.test();
        QCOMPARE(results.code, 0);
        QCOMPARE(results.labelOf("sealed-1"), "right");
        VERIFY_HAS(results.err, "--as input.dat");
        VERIFY_HAS(results.err, "a line like this one at each push");
    }

    void offersTheLaunchesOfJava() {
        const Sources sources{
            {"src/course/Maze.java", "package course;\nclass Square { char c = '}'; } class Walk { "
                                     "void main(String[] args) { args[0]; } }"},
            {"src/course/Square.java", "package course;"},
            {"src/course/MazeTest.java", "package course;\nimport org.junit.Test;"}};
        const auto launches = run::possibleLaunches(sources, {"lib/given.jar"}, {});
        QCOMPARE(launches.at(0).build.words.join(u' '),
                 "javac -d . -cp .:src:lib/given.jar src/course/Maze.java src/course/Square.java");
        QCOMPARE(launches.at(0).run.words.join(u' '),
                 "java -cp .:src:lib/given.jar course.Walk {}");
    }

    void obeysTheOptions_data() {
        QTest::addColumn<QString>("options");
        QTest::newRow("an argument") << "--run 'student_program none {}' --as \"it's a maze\"";
        QTest::newRow("a prompt") << "--run 'student_program none' --input '{}\\n'";
        QTest::newRow("after a build") << "--build 'cp solve.sh built.sh' --run 'sh built.sh {}'";
        QTest::newRow("a code for no path") << "--run 'student_program none {}; exit 255'";
        QTest::newRow("another spelling")
            << "--like drawn.txt --run 'grep -q -e +--- {} && student_program none {}'";
    }

    void obeysTheOptions() {
        QFETCH(QString, options);
        const Shell shell;
        const Outcome outcome = shell.run(prelude + setUp("one_program") +
                                          "mazestack test two --dir class/ann " + options);
        QCOMPARE(outcome.out, "handout: right\nsealed: right\n\nRight on 2 of 2 mazes.\n");
        QCOMPARE(outcome.code, 0);
        QCOMPARE(shell.run("ls -A class/ann scratch; cat class/ann/maze.txt").out,
                 "class/ann:\nmaze.txt\nsolve.sh\n\nscratch:\nold\n");
    }

    void holdsAProgramThatNeverSolves() {
        const TestedProgram program = python({{printsDrawing, "print('Good morning')"}});
        const Results results = program.testOnSample();
        QCOMPARE(results.all("label"), "held");
        QCOMPARE(results.all("verdict"), "undecided");
        QCOMPARE(results.code, 2);
        const QByteArray words = program.mazestack("test").out;
        VERIFY_HAS(words, "--run 'python3 solve.py {}'");
        VERIFY_HAS(words, "| Good morning");
    }

    void keepsAGivenCommandAndNamesOneThatWorks() {
        const Results results = python().testOnSample("--run 'python3 solve.py'");
        QCOMPARE(results.all("label"), "held");
        VERIFY_HAS(results.out, "It works with these options: --run 'python3 solve.py {}'");
    }

    void blamesNobodyForAMissingCommand() {
        const Results results = python().testOnSample("--run 'no_such_program {}'");
        QCOMPARE(results.all("label"), "not-run");
        QCOMPARE(results.code, 2);
    }

    void tellsALimitFromABug() {
        const QByteArray reads = "start, finish =";
        const Results limited = python({{reads, "assert len(grid) <= 10\n" + reads}}).test();
        QCOMPARE(limited.labelOf("larger"), "limit");
        QCOMPARE(limited.all("verdict"), "right undecided");
        VERIFY_HAS(limited.out, "works up to 12 by 10 squares");
        QCOMPARE(limited.code, 0);

        // It solves a corridor of any size, but never backs out of a dead end in a large maze.
        const Results buggy =
            python({{"stack.pop()", "stack.pop() if len(grid) <= 10 else stack.clear()"}}).test();
        QCOMPARE(buggy.labelOf("larger"), "missed-path");
        QCOMPARE(buggy.code, 1);
    }

    void learnsItsWordsForNoPath() {
        const Edits words{{"No path.", "Huset har ingen udgang"}};
        // They are right on a sealed maze, and count against it where there is a path.
        const Results results = python(words + Edits{{"stack.pop()", "stack.clear()"}}).test();
        QCOMPARE(results.all("label"), "missed-path right");
    }

    void takesNoCrashForItsWords() {
        const Results results = python({{"while stack and ", "while "}}).test();
        QCOMPARE(results.labelOf("sealed-1"), "crashed");
        QCOMPARE(results.of("sealed-1")["source"], "solve.py:18");
    }

    void judgesAYesOrANoIfAsked() {
        const Edits says{{printsDrawing, "print('Ausgang:', 'ja' if path else 'nein')"}};
        QCOMPARE(python(says).testOnSample().all("label"), "held");
        const Edits givesUp{{"stack.pop()", "stack.clear()"}};
        QCOMPARE(python(says + givesUp).test("--accept yes-no").all("label"), "missed-path right");
        QCOMPARE(python(says).testOnSample("--accept yes-no").all("label"), "right");
    }

    void readsAShortListInTheFormThatItHasSeen() {
        const TestedProgram program = python(
            {{printsDrawing, "print('Got', *path, 'at last') if path else print('No path.')"}});
        program.run("mkdir short; printf '####\\n#SF#\\n#..#\\n####\\n' >short/two.txt;"
                    "cp own/sample.txt short");
        QCOMPARE(program.test("../short").all("label"), "right");
    }

    void saysWhyARunFailed_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("label");
        QTest::addColumn<QByteArray>("words");
        QTest::addColumn<int>("code");
        const auto row = [](const char* command, const char* label, const char* words, int code) {
            QTest::newRow(command) << command << label << QByteArray(words) << code;
        };
        row("student_program dead-ends-left-in {}", "dead-end", "dead end", 1);
        row("kill -SEGV $$", "crashed", "Segmentation fault", 1);
        row("echo Exception in thread \\\"main\\\" java.util.EmptyStackException >&2; exit 1",
            "crashed", "EmptyStackException", 1);
        row("while :; do :; done", "timeout", "does not end", 1);
        row("yes", "endless", "never stops", 1);
        row("sleep 60", "undecided", "still sleeping", 2);
        row("echo Good morning", "undecided", "No answer was found", 2);
    }

    void saysWhyARunFailed() {
        QFETCH(QString, command);
        QFETCH(QString, label);
        QFETCH(QByteArray, words);
        QFETCH(int, code);
        // It does this only on the handout's maze, and solves all the others.
        const TestedProgram program("c");
        const Results results = program.test(
            QString("../one --dir ../one --seconds %1 --run 'if cmp -s {} handout.txt; then %2; "
                    "else student_program none {}; fi'")
                .arg(command.contains("sleep") ? "2" : "60", command));
        QCOMPARE(results.labelOf("handout"), label);
        VERIFY_HAS(results.out, words);
        QCOMPARE(results.code, code);
    }

    void namesOneBugAndShrinksItsMaze() {
        const TestedProgram program("c");
        const QString options = "--dir ../one --run 'student_program dead-ends-left-in {}'";
        const Outcome words = program.mazestack("test " + options);
        VERIFY_HAS(words.out, "every maze: popped squares stay in the solution.");
        QCOMPARE(words.code, 1);
        const QByteArray maze =
            program.test(options + " --hunt 1").lines.back()["maze_text"].toString().toUtf8();
        const QList<QByteArray> size = maze.split('\n').front().split(' ');
        QVERIFY2(size.front().toInt() * size.back().toInt() <= 6, maze);
        QVERIFY(words.out.endsWith("\n\n" + maze));

        program.write("small.txt", maze);
        VERIFY_HAS(program
                       .run(prelude + "student_program dead-ends-left-in small.txt |"
                                      "mazestack check small.txt - --json")
                       .out,
                   "dead-end");
    }

    void shrinksNoFurtherThanItsControlPasses() {
        const Outcome outcome =
            python({{"stack.pop()", "stack.clear()"},
                    {"path = search()", "path = search() if len(grid) >= 6 else []"}})
                .mazestack("test");
        VERIFY_HAS(outcome.out, " by 6 squares. Save these lines");
    }

    void findsWithRandomMazesWhatTheOthersMiss() {
        const TestedProgram program("c");
        const QString test = "../one --dir ../one --run 'student_program empty-stack {}' --hunt ";
        QCOMPARE(program.test(test + "0").code, 0);
        const Results results = program.test(test + "10");
        QCOMPARE(results.labelOf("hunt"), "crashed");
        QCOMPARE(results.code, 1);
    }

    void keepsNamesOutOfTheShell() {
        const TestedProgram program = python();
        const Outcome outcome =
            program.run(prelude + "export TRACE=$PWD/trace; cd own\n"
                                  "mv solve.py './-c $(touch \"$TRACE\"); maze.py'\n"
                                  "mv sample.txt '`touch $TRACE`.txt'; mazestack test");
        VERIFY_HAS(outcome.out, "The search that was seen is “stack”");
        QCOMPARE(outcome.code, 0);
        QCOMPARE(program.run("test -e trace").code, 1);
    }

    void takesASourceInWindows1252() {
        const TestedProgram program = python({{"import sys", "import sys  # d\xE9j\xE0 vu \x97"}});
        const QByteArray before = program.read("own/solve.py");
        QCOMPARE(program.testOnSample().all("label"), "right");
        QCOMPARE(program.read("own/solve.py"), before);
    }

    void printsAnySignInAnyLocale() {
        const TestedProgram program =
            python({{"print(drawing", "print(drawing.replace('#', '█')"}});
        const Outcome outcome =
            program.run(prelude + "LC_ALL=C PYTHONIOENCODING=cp1252 mazestack test --dir own");
        QVERIFY2(outcome.code == 0, outcome.out);
    }

    void readsJsonMazesAsCheckDoes() {
        const TestedProgram program =
            python({{"[list(line) for line in open(sys.argv[1]).read().splitlines()]",
                     "[list(line) for line in json.load(open(sys.argv[1]))['maze']]"},
                    {"import sys", "import json, sys"}});
        program.run("mkdir json; rm own/sample.txt");
        program.write(
            "json/bend.json",
            QByteArray(
                "{'maze': ['#######', '#S....#', '#.###.#', '#.#...#', '#.#.#F#', '#######']}")
                .replace('\'', '"'));
        QCOMPARE(
            program.run("python3 own/solve.py json/bend.json | mazestack check json/bend.json -")
                .code,
            0);
        QCOMPARE(program.test("../json").labelOf("bend"), "right");
    }

    void neverChangesTheOriginalThroughALink() {
        const TestedProgram program = python(
            {{"import sys", "import sys\nfor name in 'inner', 'outer', 'top/notes', 'far/notes':\n"
                            "    try: open(name, 'w').write('changed')\n"
                            "    except OSError: assert name == 'top/notes'"}});
        program.run("mkdir far; echo kept >own/notes; echo kept >far/notes; here=$PWD; cd own\n"
                    "ln -s $here/own/notes inner; ln -s $here/far/notes outer\n"
                    "ln -s $here/own top; ln -s $here/far far; ln -s $here/far/notes maze.txt");
        QCOMPARE(program.testOnSample().all("label"), "right");
        QCOMPARE(program.read("own/notes") + program.read("far/notes"), "kept\nkept\n");
    }

    void leavesNothingRunning_data() {
        QTest::addColumn<QString>("script");
        const QString test = "mazestack test one --dir one --run \"exec 3>$PWD/pipe; ";
        const QString first = test + "cmp -s {} handout.txt || exec student_program none {}; ";
        QTest::newRow("at its end") << first + "sleep 600 &\"";
#ifdef Q_OS_LINUX
        QTest::newRow("in a session of its own") << first + "setsid sleep 600 & sleep 0.1\"";
#endif
        QTest::newRow("at its time") << first + "sleep 600 & sleep 600\" --seconds 1";
        QTest::newRow("when interrupted")
            << test + "touch $PWD/began; sleep 600\" --seconds 600 & until [ -e began ]; do sleep "
                      "0.05; done; kill $!; wait $!";
    }

    void leavesNothingRunning() {
        QFETCH(QString, script);
        // The reader ends only when no process has the pipe open.
        const Outcome outcome =
            Shell().run(prelude + "mkfifo pipe; cat pipe & reader=$!; exec 4>pipe\n{ " + script +
                        "; } 4>&- >log; exec 4>&-; wait $reader; ls scratch");
        QCOMPARE(outcome.code, 0);
        QCOMPARE(outcome.out, "");
    }

#ifdef Q_OS_LINUX
    void boundsMemoryAndProcesses() {
        const auto endingOf = [](const QString& command, const run::Limits& limits) {
            return run::runProcess({{"bash", "-c", command}, "/"}, limits).ending;
        };
        QCOMPARE(endingOf("(x=$(head -c 30000000 /dev/zero | tr '\\0' x); sleep 60; :); :",
                          {.memoryBytes = 20'000'000}),
                 Ending::Memory);
        QCOMPARE(endingOf("for n in 1 2 3 4 5 6; do sleep 60 & done; wait", {.threads = 5}),
                 Ending::Threads);
    }
#endif
};

QTEST_GUILESS_MAIN(TestRunning)
#include "test_running.moc"

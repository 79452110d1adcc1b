// The mazes that a program gets, the shrinking of one that fails, and the naming of a known bug.

#include "core/marking/student_solver.hpp"
#include "marking/known_bugs.hpp"
#include "marking/method_calls.hpp"
#include "marking/shrink.hpp"
#include "marking/test_mazes.hpp"
#include "support/property.hpp"
#include "support/random_maze.hpp"

#include <QTest>

using namespace mazestack;
using namespace mazestack::test;

namespace {

/// The solver prints nothing if it crashes, or never stops.
Result resultOf(const SharedQuestion& question, DirectionOrder order, const Fault& fault,
                std::string Output::* kind) {
    const auto output = runSolver(question->maze, order, fault);
    return output ? resultOfAnswer(question, (*output).*kind, {})
                  : Result{.question = question,
                           .judgement = {.verdict = Verdict::Wrong, .mistake = Mistake::Crashed}};
}

std::string labelOn(const Maze& maze, const Fault& fault) {
    return resultOf(std::make_shared<Question>(Question{.maze = maze}), {}, fault, &Output::path)
        .label();
}

/// Whether no square on the path has an open side that leads off it.
bool isCorridor(const Maze& maze) {
    const std::vector<Square> path = solve(maze);
    std::size_t sides = 0;
    for (const Square square : path) {
        sides += maze.moves(square).size();
    }
    return path.size() > 1 && sides == 2 * path.size() - 2;
}

} // namespace

class TestHunt : public QObject {
    Q_OBJECT

private slots:
    void makesMazesLikeTheSample_data() {
        QTest::addColumn<QByteArray>("sample");
        QTest::newRow("a border") << QByteArray(
            "#######\n#S..#.#\n#.#.#.#\n#.#...#\n#.###.#\n#....F#\n"
            "#######\n");
        QTest::newRow("ends in the border")
            << QByteArray("##A#####\n#   #  #\n# #   ##\n# ###  B\n#      #\n########\n");
        QTest::newRow("no border") << QByteArray("4 6\nS.#...\n..#.#.\n#...#.\n.#...F\n");
    }

    void makesMazesLikeTheSample() {
        QFETCH(QByteArray, sample);
        const TestMazes maker = TestMazes::ofFile(sample.toStdString(), {}, {}).value().front();
        const auto isLikeSample = [&](const Maze& maze) {
            return maze.size() == maker.sample().size() && maze.start() == maker.sample().start() &&
                   maze.finishes() == maker.sample().finishes();
        };
        std::set<std::vector<Square>> paths;
        for (const SharedQuestion& control : maker.controls()) {
            QVERIFY2(isCorridor(control->maze) && isLikeSample(control->maze),
                     control->bytes.c_str());
            QVERIFY(paths.insert(solve(control->maze)).second);
            QVERIFY(solve(maker.twinOf(*control)->maze).empty());
        }
        QVERIFY(paths.size() >= 2);
        QCOMPARE(maker.tests().size(), 12);
        std::set<std::optional<Direction>> ways;
        for (const SharedQuestion& test : maker.tests()) {
            QVERIFY2(readMaze(test->bytes).value().maze == test->maze, test->bytes.c_str());
            QCOMPARE(test->needsControl, !isLikeSample(test->maze));
            QCOMPARE(solve(test->maze).empty(), test->name.starts_with("sealed"));
            const std::vector<Square> path = solve(test->maze);
            for (std::size_t at = 1; at < path.size() && test->name.starts_with("long-way"); ++at) {
                ways.insert(directionBetween(path[at - 1], path[at]));
            }
        }
        QVERIFY(ways.size() == 4 || maker.sample().rows() < 7); // which leaves no room to turn back
    }

    void writesNoMazeUnderTheSizeOfAnother() {
        const char* sample = "3\n+--+--+--+\n      |  |\n+  +  +  +\n|  |     |\n+  +--+  +\n|  |  "
                             "    \n+--+--+--+\n";
        const Questions tests = TestMazes::ofFile(sample, {}, {}).value().front().tests();
        QVERIFY(tests.size() > 3);
        for (const SharedQuestion& test : tests) {
            QVERIFY2(test->bytes.starts_with(std::to_string(test->maze.cols())),
                     test->bytes.c_str());
        }
    }

    void shrinksEachFaultToAMazeThatShowsIt() {
        const Questions pack = TestMazes::usual().front().pack();
        std::vector<Maze> tiny;
        for (std::uint64_t seed = 0; seed < 6; ++seed) {
            if (const SharedQuestion question = TestMazes::usual().front().random(seed, 3)) {
                tiny.push_back(question->maze);
            }
        }
        for (const Fault& fault : allFaults()) {
            const auto failure = std::ranges::find_if(pack, [&](const SharedQuestion& question) {
                const std::string label = labelOn(question->maze, fault);
                return label != "right" && label != "undecided";
            });
            QVERIFY2(failure != pack.end(), fault.name.c_str());
            const std::string label = labelOn((*failure)->maze, fault);
            const Maze least = shrink((*failure)->maze, tiny, [&](const Maze& maze) {
                return labelOn(maze, fault) == label;
            });
            // Joined rows move the ends, and this fault shows only while they lie off the diagonal.
            const std::size_t mostSquares = fault.name == "rows-and-columns-swapped" ? 20 : 12;
            QVERIFY2(least.size().area() <= mostSquares, fault.name.c_str());
            QCOMPARE(labelOn(least, fault), label);
        }
    }

    void shrinksAsFarAsTheFailureAllows() {
        QVERIFY(holds(40, [] {
            const Maze maze = randomMaze(chance(50) ? Model::Walls : Model::Cells, 9);
            const Size needed{pick(1, maze.cols()), pick(std::min(2, maze.rows()), maze.rows())};
            const Maze least = shrink(maze, {}, [&](const Maze& one) {
                return one.cols() >= needed.cols && one.rows() >= needed.rows;
            });
            require(least.size() == needed || (needed.area() == 1 && least.size().area() == 2));
            require(least.isFinish(least.start()) == maze.isFinish(maze.start()));
        }));
    }

    void namesTheTrueBugOrNone() {
        std::map<std::string, std::string> wordsFor{
            {"start-not-marked", "the start is never marked"},
            {"dead-ends-left-in", "popped squares stay"},
            {"all-neighbours-pushed", "pushed at once"},
            {"rows-and-columns-swapped", "(row, column)"},
            {"wall-from-wrong-side", "the wall of the wrong square"},
            {"wall-ignored", "does not test for a wall"}};
        const Questions pack = TestMazes::usual().front().pack();
        std::set<std::string> named;
        std::vector<Fault> faults = allFaults();
        faults.emplace_back();
        for (std::size_t order = 0; const Fault& fault : faults) {
            order = (order + 7) % 24;
            std::vector<Result> results;
            for (const SharedQuestion& question : pack) {
                results.push_back(
                    resultOf(question, DirectionOrder::all()[order], fault, &Output::drawing));
            }
            if (const std::string said = likelyBug(results); !said.empty()) {
                QVERIFY2(wordsFor.contains(fault.name) && said.contains(wordsFor[fault.name]),
                         (fault.name + ": " + said).c_str());
                named.insert(fault.name);
            }
        }
        for (const auto& [name, words] : wordsFor) {
            QVERIFY2(named.contains(name), name.c_str());
        }
    }

    void judgesEachCallOfAMethod_data() {
        QTest::addColumn<QByteArray>("calls");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* name, const char* calls, const char* words) {
            QTest::newRow(name) << QByteArray(calls) << words;
        };
        row("right", "call newPath [0, 0, 0, 1]\ngives\ncall moves [0, 0]\ngives (1, 0)", "");
        row("a closed end", "call newPath [0, 0, 0, 1]\ngives (0, 0) (0, 1)", "a closed cell");
        row("a cell and itself", "call newPath [0, 0, 0, 0]\ngives", "path(0, 0, 0, 0) is wrong");
        row("isPath", "call isPath [0, 0, 1, 1]\ngives 0", "It gives false, but path finds");
        row("moves", "call moves [0, 0]\ngives (1, 0) (0, 1)", "exactly the open neighbours");
        row("asked again", "call path [0, 0, 1, 1]\ngives", "is asked again");
    }

    void judgesEachCallOfAMethod() {
        QFETCH(QByteArray, calls);
        QFETCH(QString, words);
        const TestMazes cells = TestMazes::ofCells();
        const Result result = resultOfMethodCalls(
            cells.spelled("small", cells.sample()),
            "call newPath [0, 0, 1, 1]\ngives (0, 0) (1, 0) (1, 1)\n" + calls.toStdString(), {},
            false);
        QCOMPARE(result.verdict(), words.isEmpty() ? Verdict::Right : Verdict::Wrong);
        QVERIFY2(result.judgement.message.contains(words.toStdString()),
                 result.judgement.message.c_str());
    }
};

QTEST_GUILESS_MAIN(TestHunt)
#include "test_hunt.moc"

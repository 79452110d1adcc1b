// What the core makes of a watcher's report.

#include "core/check/answers.hpp"
#include "support/property.hpp"
#include "support/random_maze.hpp"
#include "watch/explanation.hpp"

#include <mazestack/formats.hpp>

#include <QTest>
#include <fmt/format.h>

using namespace mazestack;
using namespace mazestack::test;

namespace {

const Sources sources{{"src/Maze.java", "while (true) {\n  look();\n}\nthrow new Error();\n"},
                      {"solve.py", "import sys\nraise Exception('no way')\n"}};

/// The lines of a watcher. Each move is on a line of its own, the first on line 1. An item has
/// another number before its square.
std::string reportOf(const Moves& moves, bool isRowFirst = false, int origin = 0) {
    std::string report;
    for (int line = 0; const auto& [isPop, square] : moves) {
        report += fmt::format("{}\tstack\tMaze.java\t{}\t77\t{}\t{}\n", isPop ? "remove" : "add",
                              ++line, (isRowFirst ? square.row : square.col) + origin,
                              (isRowFirst ? square.col : square.row) + origin);
    }
    return report;
}

/// Reads moves such as "+00 +10 -10", each with its column and then its row.
Moves movesIn(const QString& text) {
    Moves moves;
    for (const QString& move : text.split(u' ')) {
        moves.push_back({move[0] == u'-', {move[1].digitValue(), move[2].digitValue()}});
    }
    return moves;
}

std::optional<WatchedSearch> searchIn(const Maze& maze, const std::string& report,
                                      const WatchedSearch* earlier = nullptr) {
    return findSearch(maze, WatchReport::parse(report, sources), {.earlier = earlier});
}

Maze mazeOf(const char* file) {
    return readMaze(file).value().maze;
}

const Maze branching = mazeOf("S..#\n.#.#\n.#.F\n");

} // namespace

class TestWatch : public QObject {
    Q_OBJECT

private slots:
    void findsAnyRightSearchAmongOtherContainers() {
        QVERIFY(holds(200, [] {
            const Maze maze = randomMaze(chance(50) ? Model::Walls : Model::Cells, 6);
            std::mt19937 random(pick(0, 1000));
            const Moves moves = randomSearch(maze, random);
            // The program empties its stack to print it.
            Moves all = moves;
            for (Squares left = stackAfter(moves); !left.empty(); left.pop_back()) {
                all.push_back({true, left.back()});
            }
            const std::string other = "add\tother\tMaze.java\t900\t50\t50\n";
            const auto search = searchIn(maze, other + reportOf(all, chance(50), pick(0, 1)) +
                                                   other + "add\tstack\tMaze.ja");
            require(search && search->isLegal() && search->isComplete, "legal");
            require(search->searches == 1, "once");
            require(search->legalFor.front() == Algorithm::Stack, "a stack");
            require(search->steps.size() == moves.size(), "every step");
            require(search->steps.back().line ==
                    SourceLine{"src/Maze.java", static_cast<int>(moves.size())});
        }));
    }

    void neverBlamesALegalStep() {
        const Maze sealed = mazeOf("S..#.\n.#.#.\n.#.#F\n");
        const WatchedSearch earlier =
            searchIn(sealed, reportOf(movesIn("+00 +10 +20 +21 +22 -22 -21 -20 -10 +01 +02")))
                .value();
        int blamed = 0;
        QVERIFY(holds(300, [&] {
            const Maze maze = randomMaze(Model::Walls, 5);
            std::mt19937 random(pick(0, 1000));
            Moves moves = randomSearch(maze, random);
            corrupt(maze, moves, true);
            const auto search = searchIn(maze, reportOf(moves), &earlier);
            if (search && !search->isLegal()) {
                ++blamed;
                const int line = search->steps.at(search->judgement.replay.size()).line.number;
                require(std::cmp_greater(line, legalMoves(maze, moves)));
            }
        }));
        QVERIFY(blamed > 50);
    }

    void tellsTheSearchesApart_data() {
        QTest::addColumn<QString>("moves");
        QTest::addColumn<Algorithm>("algorithm");
        QTest::newRow("a pop and a push that only look at the top")
            << "+00 -00 +00 +01 +02 -02 -01 +10 -10 +10 +20 +21 +22 +32" << Algorithm::Stack;
        QTest::newRow("push all") << "+00 -00 +10 +01 -01 +02 -02 -10 +20 -20 +21 -21 +22 -22 +32"
                                  << Algorithm::PushAll;
        QTest::newRow("a queue") << "+00 -00 +10 +01 -10 +20 -01 +02 -20 +21 -02 -21 +22 -22 +32"
                                 << Algorithm::Queue;
        QTest::newRow("pushes that are only tested afterwards")
            << "+00 +10 +00 -00 +11 -11 +20 +30 -30 +21 +31 -31 +22 +32" << Algorithm::Stack;
    }

    void tellsTheSearchesApart() {
        QFETCH(QString, moves);
        QFETCH(Algorithm, algorithm);
        const WatchedSearch search = searchIn(branching, reportOf(movesIn(moves))).value();
        QVERIFY(search.isLegal() && search.isComplete);
        QCOMPARE(search.judgement.algorithm, algorithm);
    }

    void explainsAStepInTheProgramsOwnOrder() {
        const Maze maze = handoutMaze();
        const Moves moves = movesIn("+00 +10 +20 +30");
        QCOMPARE(sentenceOnIllegalStep(maze, searchIn(maze, reportOf(moves)).value()),
                 "src/Maze.java:4 pushes (3, 0), but a wall lies between it and (2, 0).");
        QCOMPARE(sentenceOnIllegalStep(maze, searchIn(maze, reportOf(moves, true)).value()),
                 "src/Maze.java:4 pushes (0, 3), but a wall lies between it and (0, 2).");
    }

    void keepsToTheFirstSearchThatCrossesAWall() {
        const std::string later =
            QString::fromStdString(reportOf(movesIn("+00 +01 +02 -02 -01 +10 +20 +21 +22 +32")))
                .replace("stack\tMaze.java", "second\tsolve.py")
                .toStdString();
        const auto search = searchIn(branching, reportOf(movesIn("+00 +10 +11 +12 -12")) + later);
        QCOMPARE(sentenceOnIllegalStep(branching, search.value()),
                 "src/Maze.java:3 pushes (1, 1), which is a closed cell.");
    }

    void tellsAWrongDrawingFromAWrongSearch() {
        const Maze maze = mazeOf("2 2\n0 0\n1 0\n|-\nLL\n");
        const Moves moves = movesIn("+00 +01 -01 +10");
        Result result = resultOfAnswer(std::make_shared<Question>(Question{.maze = maze}),
                                       draw(maze, {{0, 1}}), {});
        result.watched = std::make_shared<WatchedSearch>(searchIn(maze, reportOf(moves)).value());
        explainByWatch(result, {}, result.watched.get());
        QCOMPARE(result.judgement.message,
                 "The search is right; the drawing marks squares that were popped.");
        QCOMPARE(result.verdict(), Verdict::Wrong);
        QVERIFY(!result.source);

        // A container that was not seen on a maze that is right explains nothing.
        result.judgement.message.clear();
        explainByWatch(result, {}, nullptr);
        QVERIFY(result.judgement.message.empty());
    }

    void blamesAnUnusualSearchOnlyForWhatNoRightOneDoes() {
        const Maze room = mazeOf("S...\n....\n...F\n");
        const auto sourceFor = [&](const QString& moves) {
            Result result =
                resultOfAnswer(std::make_shared<Question>(Question{.maze = room}), "No path", {});
            result.watched =
                std::make_shared<WatchedSearch>(searchIn(room, reportOf(movesIn(moves))).value());
            explainByWatch(result, {}, result.watched.get());
            return result.source.value_or(SourceLine{}).number;
        };
        // Both take a square out of a queue too soon, but the second never adds (2, 0).
        QCOMPARE(sourceFor("+00 -00 +10 +01 -10 -01 +20 +11 +02"), 0);
        QCOMPARE(sourceFor("+00 -00 +10 +01 -10 +11 -01 +02"), 7);
        // Both push the neighbours of the top square and leave it there, but the second also jumps.
        QCOMPARE(sourceFor("+00 -00 +10 +01 +02 +11"), 0);
        QCOMPARE(sourceFor("+00 -00 +10 +01 +31"), 5);
    }

    void keepsToTheSearchThatWasRightBefore() {
        // Before the maze that it is given, the program always solves one of its own.
        const auto after = [](const char* moves) {
            const std::string own = reportOf(movesIn("+21 +22"));
            return QString::fromStdString(own).replace("stack", "first").toStdString() +
                   reportOf(movesIn(moves));
        };
        const WatchedSearch earlier = searchIn(branching, after("+00 +10 +20 +21 +22 +32")).value();
        const auto search = searchIn(branching, after("+00 +10 +11 +12"), &earlier);
        QCOMPARE(sentenceOnIllegalStep(branching, search.value()),
                 "src/Maze.java:3 pushes (1, 1), which is a closed cell.");
    }

    void namesTheNeighbourAtWhichASearchGivesUp() {
        Result result =
            resultOfAnswer(std::make_shared<Question>(Question{.maze = branching}), "No path", {});
        result.watched = std::make_shared<WatchedSearch>(
            searchIn(branching, reportOf(movesIn("+00 +01 +02 -02 -01"))).value());
        explainByWatch(result, {}, result.watched.get());
        QCOMPARE(result.judgement.message, "The search stops after the step at src/Maze.java:5, "
                                           "but (0, 0) still has the unvisited neighbour (1, 0).");
    }

    void findsNoSearchAmongOtherNumbers() {
        QVERIFY(!searchIn(branching, reportOf(movesIn("+21 +22 +32"))));
        QVERIFY(!searchIn(branching, "add\tstack\tLibrary.java\t1\t0\t0\n"));
    }

    void findsAFileOutsideTheFoldersOfItsPackage() {
        const Sources flat{{"Maze.java", ""}};
        QCOMPARE(sourceFileNamed("course/mazes/Maze.java", flat), "Maze.java");
        QCOMPARE(sourceFileNamed("/usr/lib/python3/solve.py", sources), "");
    }

    void findsTheOutermostLoop() {
        std::string report = "at\t1\tMaze.java\t4\n";
        for (int turn = 0; turn < 8; ++turn) {
            report += "at\t1\tMaze.java\t1\nat\t1\tMaze.java\t2\nat\t2\tMaze.java\t4\n"
                      "at\t1\tMaze.java\t3\n";
        }
        const auto [first, last] = WatchReport::parse(report, sources).loop.value();
        QCOMPARE(first.text() + ' ' + last.text(), "src/Maze.java:1 src/Maze.java:2");
    }

    void findsTheLineOfAnException() {
        const ThrownAt inJava = whereThrown("java.util.EmptyStackException\n"
                                            "\tat java.base/java.util.Stack.peek(Stack.java:101)\n"
                                            "\tat Maze.pop(Maze.java:4)\n"
                                            "\tat Maze.solve(Maze.java:2)\n",
                                            sources)
                                    .value();
        QCOMPARE(inJava.line.text(), "src/Maze.java:2");
        QVERIFY(!inJava.isOnPurpose);
        const ThrownAt inPython = whereThrown("  File \"solve.py\", line 1, in <module>\n"
                                              "  File \"solve.py\", line 2, in walk\n",
                                              sources)
                                      .value();
        QCOMPARE(inPython.line.text(), "solve.py:2");
        QVERIFY(inPython.isOnPurpose);
    }
};

QTEST_GUILESS_MAIN(TestWatch)
#include "test_watch.moc"

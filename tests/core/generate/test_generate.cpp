#include <mazestack/any_search.hpp>
#include <mazestack/generate.hpp>

#include "generate/random.hpp"
#include "support/property.hpp"
#include "support/random_maze.hpp"

#include <QTest>

#include <algorithm>
#include <bit>
#include <map>
#include <set>

using namespace mazestack;
using namespace mazestack::test;

namespace {

constexpr std::array styles{Style::Backtracker, Style::Kruskal, Style::Wilson};

Recipe randomRecipe(int shortestSide) {
    return {.size = {pick(shortestSide, 14), pick(1, 14)},
            .style = styles[pick(0, 2)],
            .seed = static_cast<std::uint64_t>(pick(0, 1'000'000)),
            .model = chance(50) ? Model::Cells : Model::Walls};
}

std::set<Square> reachedFrom(const Maze& maze, Square origin) {
    std::set<Square> reached{origin};
    for (std::vector<Square> waiting{origin}; !waiting.empty();) {
        const Square square = waiting.back();
        waiting.pop_back();
        for (const Square next : maze.moves(square)) {
            if (reached.insert(next).second) {
                waiting.push_back(next);
            }
        }
    }
    return reached;
}

std::size_t openSquares(const Maze& maze) {
    return maze.size().area() - std::ranges::count(maze.bytes(), Maze::closedBit);
}

std::size_t passages(const Maze& maze) {
    std::size_t exits = 0;
    for (std::size_t index = 0; index < maze.size().area(); ++index) {
        exits += std::popcount(maze.exits(maze.size().squareAt(index)));
    }
    return exits / 2;
}

std::uint32_t fingerprint(const Maze& maze) {
    std::uint32_t hash = 0;
    for (const std::uint8_t square : maze.bytes()) {
        hash = hash * 31 + square;
    }
    return hash;
}

} // namespace

class TestGenerate : public QObject {
    Q_OBJECT

private slots:
    void randomNumbersAreThoseOfSplitMix64() {
        Random random(0);
        QCOMPARE(random.next(), 0xE220A8397B1DCDAFU);
        QCOMPARE(random.next(), 0x6E789E6AA1B965F4U);
    }

    // People keep seeds in place of mazes, so these numbers must never change.
    void aSeedAlwaysGivesTheSameMaze() {
        QStringList found;
        for (const Style style : styles) {
            for (const Recipe& recipe : {Recipe{{31, 17}, style, 2024}, Recipe{{200, 2}, style, 7},
                                         Recipe{{20, 21}, style, ~0ULL, 15, true, Model::Cells}}) {
                found << QString::number(fingerprint(generate(recipe).value()), 16);
            }
        }
        QCOMPARE(
            found.join(' '),
            "dd48c8bd f593b08f d6f8825e aeeb60b0 5ca3e9a5 850e6022 8c9c1106 eea90940 de797880");
    }

    void everyStyleMakesATreeOverAllOpenSquares() {
        QVERIFY(holds(300, [] {
            const Recipe recipe = randomRecipe(1);
            const Maze maze = generate(recipe).value();
            require(maze.size() == recipe.size && maze.model() == recipe.model);
            require(!maze.isClosed(maze.start()) && !maze.isClosed(maze.finishes().front()));
            require(reachedFrom(maze, maze.start()).size() == openSquares(maze));
            require(passages(maze) == openSquares(maze) - 1);
        }));
    }

    void anUnsolvableMazeHasTwoPartsWhateverItsLoops() {
        QVERIFY(holds(300, [] {
            Recipe recipe = randomRecipe(3);
            recipe.unsolvable = true;
            recipe.loopPercent = chance(50) ? pick(0, 100) : 0;
            const Maze maze = generate(recipe).value();
            const Square finish = maze.finishes().front();
            const auto near = reachedFrom(maze, maze.start());
            require(!near.contains(finish));
            require(near.size() + reachedFrom(maze, finish).size() == openSquares(maze));
        }));
    }

    void loopsTakeDownTheirShareOfTheWalls() {
        const auto extra = [](int percent) {
            return passages(generate({.size = {101, 101}, .loopPercent = percent}).value()) - 10200;
        };
        QCOMPARE(extra(100), 10000U);
        QVERIFY(extra(20) > 1850 && extra(20) < 2150);
    }

    void wilsonFavoursNoMaze() {
        std::map<std::uint32_t, int> seen;
        for (std::uint64_t seed = 0; seed < 6000; ++seed) {
            ++seen[fingerprint(generate({{3, 2}, Style::Wilson, seed}).value())];
        }
        QCOMPARE(seen.size(), 15U);
        for (const auto& [maze, times] : seen) {
            QVERIFY(times > 330 && times < 470);
        }
    }

    void wilsonCopesWithAThinStrip() {
        QCOMPARE(passages(generate({{1, 100'000}, Style::Wilson}).value()), 99'999U);
    }

    void similarMazesAreAsHardAndAllDiffer() {
        QVERIFY(holds(12, [] {
            Recipe recipe = randomRecipe(7);
            recipe.size = {pick(5, 7), 5};
            recipe.loopPercent = chance(50) ? 0 : pick(0, 100);
            recipe.unsolvable = chance(25);
            const Maze original = *generate(recipe);
            const SimilarRecipe wanted{allAlgorithms[pick(0, 4)], randomOrder(), 4, recipe.seed};
            const auto searchOf = [&](const Maze& maze) {
                AnySearch search(maze, wanted.algorithm, wanted.order);
                search.seek(endOfSearch);
                return search;
            };
            const AnySearch model = searchOf(original);
            const auto mazes = generateSimilar(original, wanted);
            require(mazes && mazes->size() == 4, mazes ? "count" : mazes.error());
            for (const Maze& maze : *mazes) {
                const AnySearch search = searchOf(maze);
                require(maze.size() == original.size() && maze.model() == original.model());
                require(maze != original && std::ranges::count(*mazes, maze) == 1, "a repeat");
                require(search.solved() == model.solved() && !maze.isClosed(maze.start()));
                require(10 * std::abs(search.stepNumber() - model.stepNumber()) <=
                            model.stepNumber().value,
                        "steps");
                require(10 * std::abs(search.pops() - model.pops()) <= model.pops(), "pops");
            }
        }));
    }

    void aSeedDecidesTheSimilarMazes() {
        const auto withSeed = [](std::uint64_t seed) {
            return generateSimilar(handoutMaze(), {.count = 2, .seed = seed}).value();
        };
        QVERIFY(withSeed(5) == withSeed(5) && withSeed(5) != withSeed(6));
    }

    void tooFewSimilarMazesAreAnError() {
        QVERIFY(generateSimilar(Maze({1, 1}, Model::Walls), {}).error().starts_with("0 other"));
        QVERIFY(generateSimilar(Maze({101, 100}, Model::Walls), {}).error().contains("10000"));
        QVERIFY(generateSimilar(handoutMaze(), {}, [](double) { return false; }).error() ==
                "cancelled");
    }

    void aBadRecipeIsRefused() {
        QVERIFY(generate({{0, 5}}).error().contains("0 by 5"));
        QVERIFY(generate({{20'000, 20'000}}).error().contains("268435456"));
        QVERIFY(generate({.size = {5, 5}, .loopPercent = 101}).error().contains("not 101"));
        QVERIFY(generate({.size = {1, 1}, .unsolvable = true}).error().contains("too small"));
    }

    void everyStyleCanBeCancelled() {
        for (const Style style : styles) {
            QVERIFY(generate({{9, 9}, style}, [](double) { return false; }).error() == "cancelled");
        }
    }
};

QTEST_APPLESS_MAIN(TestGenerate)
#include "test_generate.moc"

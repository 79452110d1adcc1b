#include "styles.hpp"

#include "check/check.hpp"
#include "model/conversion.hpp"

#include <mazestack/generate.hpp>

#include <QTest>

#include <algorithm>
#include <set>

using namespace mazestack;
using namespace mazestack::test;

namespace {

Maze mazeFor(Stylist& style) {
    const Size size{style.pick(4, 7), style.pick(4, 6)};
    if (style.chance(45)) {
        return generate({.size = size,
                         .seed = static_cast<std::uint64_t>(style.pick(0, 1'000'000)),
                         .loopPercent = style.pick(0, 15)})
            .value();
    }
    Maze maze({size.cols + 2, size.rows + 1}, Model::Cells);
    const auto anyCell = [&] {
        return maze.size().squareAt(style.pick(0, static_cast<int>(maze.size().area()) - 1));
    };
    if (style.chance(50)) {
        maze.setStart(anyCell());
        maze.setFinishes({anyCell()});
    }
    for (std::size_t count = maze.size().area() / 2; count > 0; --count) {
        const Square cell = anyCell();
        maze.setClosed(cell, cell != maze.start() && !maze.isFinish(cell));
    }
    return maze;
}

/// Spoils a path in one of the ways that a faulty solver does. With `keepsSteps`, each square stays
/// next to the one before.
Squares corrupted(Stylist& style, const Maze& maze, Squares path, bool keepsSteps) {
    const auto at = path.begin() + style.pick(2, static_cast<int>(path.size()) - 3);
    const Square beside = *at + allDirections[style.pick(0, 3)];
    switch (style.pick(0, keepsSteps ? 1 : 2)) {
    case 0:
        path.erase(path.end() - style.pick(2, static_cast<int>(path.size()) / 3), path.end());
        break;
    case 1:
        if (maze.size().contains(beside)) {
            path.insert(at + 1, {beside, *at});
        }
        break;
    default: path.erase(at);
    }
    return path;
}

/// Of ten kinds, six are drawings, one a mask, two lists, and one directions.
std::string printed(Stylist& style, int kind, const Maze& maze, const Squares& path,
                    const Squares& tried) {
    std::string answer = style.chatter();
    answer += kind < 6    ? style.drawing(maze, path, tried)
              : kind == 6 ? style.mask(maze, path)
              : kind < 9  ? style.list(path)
                          : style.directions(path);
    return answer += style.chatter();
}

struct Tally {
    int cases = 0;
    int decided = 0;
};

} // namespace

class CheckStylesTest : public QObject {
    Q_OBJECT

private slots:
    void neverMisjudgesAndMostlyDecides() {
        std::array<Tally, 2> tallies;
        for (unsigned seed = 0; tallies[0].cases + tallies[1].cases < 10'000; ++seed) {
            std::mt19937 random(seed);
            Stylist style(random);
            const Maze maze = mazeFor(style);
            const Moves search = randomSearch(maze, random);
            const Squares legal = stackAfter(search);
            if (legal.size() < 7) {
                continue;
            }
            const int kind = style.pick(0, 9);
            const bool isCorrect = style.chance(50);
            const Squares path = isCorrect ? legal : corrupted(style, maze, legal, kind == 9);
            Squares tried;
            for (const Move move : isCorrect ? search : Moves{}) {
                tried.push_back(move.square);
            }
            std::set marks(path.begin(), path.end());
            std::erase_if(marks, [&](Square s) { return s == maze.start() || maze.isFinish(s); });
            if (!isCorrect && (path == legal || (kind < 7 && canThread(maze, marks)))) {
                continue;
            }
            const std::string answer = printed(style, kind, maze, path, tried);

            const Judgement judgement = check::judge(maze, answer, {}, false).judgement;

            QVERIFY2(judgement.verdict != (isCorrect ? Verdict::Wrong : Verdict::Right),
                     (std::to_string(seed) + "\n" + draw(maze, judgement.marked) + answer +
                      judgement.message)
                         .c_str());
            Tally& tally = tallies[isCorrect ? 0 : 1];
            ++tally.cases;
            tally.decided += judgement.verdict == Verdict::Undecided ? 0 : 1;
        }
        qInfo("%d of %d right answers decided, and %d of %d wrong ones", tallies[0].decided,
              tallies[0].cases, tallies[1].decided, tallies[1].cases);
        QVERIFY(tallies[0].decided * 100 >= tallies[0].cases * 95);
        // A path that stops early, or a drawn dead end, may be right in another course.
        QVERIFY(tallies[1].decided * 100 >= tallies[1].cases * 20);
    }

    void proseNeverTurnsRightIntoWrongNorAnythingIntoRight() {
        for (unsigned seed = 0; seed < 2000; ++seed) {
            std::mt19937 random(seed);
            Stylist style(random);
            const Maze maze = mazeFor(style);
            Moves search = randomSearch(maze, random);
            Squares path = stackAfter(search);
            if (path.size() >= 7 && style.chance(50)) {
                path = corrupted(style, maze, path, false);
                search.erase(search.begin() + style.pick(1, static_cast<int>(search.size()) - 1));
            }
            const std::array answers{draw(maze, path), spellPath(path, 1) + '\n', spellLog(search),
                                     std::string()};
            const std::string& answer = answers[style.pick(0, 3)];
            std::string wordy = style.chance(50) ? style.prose() : "";
            wordy += answer + style.prose();

            const Verdict before = check::judge(maze, answer, {}, false).judgement.verdict;
            const Judgement after = check::judge(maze, wordy, {}, false).judgement;

            QVERIFY2(after.verdict == before || after.verdict == Verdict::Undecided,
                     (wordy + after.message).c_str());
            QVERIFY2(before != Verdict::Right || path.size() < 3 || after.verdict == Verdict::Right,
                     (wordy + after.message).c_str());
        }
    }

    void callsNoStyleOfAnotherCourseWrong() {
        for (unsigned seed = 0; seed < 3000; ++seed) {
            std::mt19937 random(seed);
            Stylist style(random);
            const Maze maze = toCells(generate({.size = {style.pick(3, 7), style.pick(3, 6)},
                                                .seed = seed,
                                                .loopPercent = style.pick(0, 15)})
                                          .value());
            const std::string answer =
                style.awkward(static_cast<int>(seed % Stylist::awkwardStyles), maze,
                              stackAfter(randomSearch(maze, random)));
            const Judgement judgement = check::judge(maze, answer, {}, false).judgement;
            QVERIFY2(judgement.verdict != Verdict::Wrong,
                     (std::to_string(seed) + '\n' + answer + judgement.message).c_str());
        }
    }
};

QTEST_APPLESS_MAIN(CheckStylesTest)
#include "test_check_styles.moc"

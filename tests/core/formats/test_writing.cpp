#include "cases.hpp"
#include "support/property.hpp"
#include "support/random_maze.hpp"

#include <mazestack/search.hpp>

#include <QTest>

#include <sstream>

using namespace mazestack;
using namespace mazestack::test;

namespace {

std::string written(const Maze& maze, std::string_view format) {
    std::ostringstream out;
    const auto result = writeMaze(maze, format, out);
    return result ? out.str() : result.error();
}

void requireReadsAs(const std::string& text, const Maze& maze, const ReadOptions& options = {}) {
    const auto reading = readMaze(text, options);
    require(reading && reading->maze == maze && reading->notes.empty(),
            text + "\ngave " + outcome(reading));
}

/// Inside a property: adds open squares to the finishes.
Maze withMoreFinishes(Maze maze) {
    std::vector<Square> finishes = maze.finishes();
    for (int count = pick(0, 12); count > 0; --count) {
        const Square square{pick(0, maze.cols() - 1), pick(0, maze.rows() - 1)};
        if (!maze.isClosed(square)) {
            finishes.push_back(square);
        }
    }
    maze.setFinishes(std::move(finishes));
    return maze;
}

/// Draws a maze with posts at any pitch, without the library's help.
std::string drawnAtPitch(const Maze& maze, int across, int down) {
    std::vector lines(maze.rows() * down + 1, std::string(maze.cols() * across + 1, ' '));
    for (int y = 0; y < std::ssize(lines); ++y) {
        for (int x = 0; x < std::ssize(lines[y]); ++x) {
            const Square square{x / across, y / down};
            const auto isWall = [&](Direction side) {
                return !maze.size().contains(square) || !maze.isOpen(square, side);
            };
            if (y % down == 0) {
                lines[y][x] = x % across == 0 ? '+' : isWall(Direction::Up) ? '-' : ' ';
            } else if (x % across == 0 && isWall(Direction::Left)) {
                lines[y][x] = '|';
            }
        }
    }
    for (const auto& [square, mark] : {std::pair{maze.start(), 'S'}, {maze.finishes()[0], 'E'}}) {
        lines[square.row * down + pick(1, down - 1)][square.col * across + pick(1, across - 1)] =
            mark;
    }
    std::string text;
    for (const std::string& line : lines) {
        text += line + '\n';
    }
    return text;
}

} // namespace

class SavingTest : public QObject {
    Q_OBJECT

private slots:
    void writesEachFormat() {
        const Maze maze = readMaze("2 2\n0 0\n0 1\nL-\nL_\n").value().maze;
        QCOMPARE(written(maze, "course"), "2 2\n0 0\n0 1\nL-\nL_\n");
        QCOMPARE(written(maze, "grid"), "#####\n#S..#\n###.#\n#F..#\n#####\n");
        QCOMPARE(written(maze, "drawing"),
                 "+---+---+\n| S     |\n+---+   +\n| F     |\n+---+---+\n");
        QCOMPARE(written(maze, "micromouse"),
                 "o---o---o\n| S     |\no---o   o\n| G     |\no---o---o\n");
        QCOMPARE(written(maze, "course-seven"), "2 2\n0 0\n0 1\n_7\n_|\n");
        QCOMPARE(written(maze, "hex"), "D3\nD6\n\n0,0\n0,1\nESW\n");
        QCOMPARE(written(maze, "num"), "the format \"num\" can be read, but not written");
    }

    void courseReadsBack() {
        QVERIFY(holds(300, [] {
            const Maze maze = randomMaze(Model::Walls, 12);
            require(lossesIn("course", maze).value().empty());
            requireReadsAs(written(maze, "course"), maze);
        }));
    }

    void hexReadsBack() {
        QVERIFY(holds(500, [] {
            const Maze maze = randomMaze(Model::Walls, 9);
            require(lossesIn("hex", maze).value().empty());
            requireReadsAs(written(maze, "hex"), maze);
        }));
    }

    void courseSevenReadsBackOrNamesTheOption() {
        QVERIFY(holds(500, [] {
            const Maze maze = randomMaze(Model::Walls, 6);
            ReadOptions options;
            if (const auto losses = lossesIn("course-seven", maze).value(); !losses.empty()) {
                require(losses[0].contains("--columns-first") &&
                        !readMaze(written(maze, "course-seven")));
                options.headerOrder = HeaderOrder::ColumnsFirst;
            }
            requireReadsAs(written(maze, "course-seven"), maze, options);
        }));
    }

    void drawingsReadBack() {
        QVERIFY(holds(300, [] {
            const Maze maze = withMoreFinishes(randomMaze(Model::Walls, 12));
            for (const std::string_view format : {"drawing", "micromouse"}) {
                require(lossesIn(format, maze).value().empty());
                requireReadsAs(written(maze, format), maze);
            }
        }));
    }

    void gridReadsBackOrNamesTheOption() {
        QVERIFY(holds(1000, [] {
            const Maze maze = withMoreFinishes(randomMaze(Model::Cells, 9));
            const bool overlap = maze.isFinish(maze.start());
            require(lossesIn("grid", maze).value().empty() != overlap);
            requireReadsAs(written(maze, "grid"), maze,
                           {.finishes = overlap ? maze.finishes() : std::vector<Square>{}});
        }));
    }

    void wallsSurviveBeingCells() {
        QVERIFY(holds(200, [] {
            const Maze maze = randomMaze(Model::Walls, 10);
            if (!maze.isFinish(maze.start())) {
                const Maze cells = readMaze(written(maze, "grid")).value().maze;
                require(cells.size() == Size{2 * maze.cols() + 1, 2 * maze.rows() + 1});
                requireReadsAs(written(cells, "course"), maze);
            }
        }));
    }

    void drawingsOfAnyPitchAreRead() {
        QVERIFY(holds(300, [] {
            const Maze maze = randomMaze(Model::Walls, 8);
            if (!maze.isFinish(maze.start())) {
                const int across = pick(2, 6);
                requireReadsAs(drawnAtPitch(maze, across, pick(2, 4)), maze);
            }
        }));
    }

    void solvedDrawingsAreRead() {
        QVERIFY(holds(300, [] {
            const Maze maze = randomMaze(chance(50) ? Model::Walls : Model::Cells, 8);
            Search search(maze);
            while (!search.finished()) {
                search.step();
            }
            std::ostringstream out;
            drawText(search, out);
            // With no "#" to go by, stars are taken for walls, with a note.
            const bool isClear = out.str().contains('#') && !maze.isFinish(maze.start());
            if (maze.model() == Model::Walls || isClear) {
                requireReadsAs(out.str(), maze);
            }
        }));
    }

    /// One character lost or doubled in a row is an error or a note, never another maze in silence.
    void aSlipInARowIsNamed() {
        QVERIFY(holds(500, [] {
            const bool walls = chance(50);
            const Maze maze = randomMaze(walls ? Model::Walls : Model::Cells, 9);
            if (maze.cols() < 4 || maze.rows() < 4 || maze.isFinish(maze.start())) {
                return;
            }
            std::string text = written(maze, walls ? "course" : "grid");
            const std::size_t place =
                text.size() - pick(1, maze.rows()) * (maze.cols() + 1UL) + pick(0, maze.cols() - 1);
            text.replace(place, 1, chance(50) ? 0 : 2, text[place]);
            const auto reading = readMaze(text);
            require(reading ? !walls && reading->maze.size() == maze.size() &&
                                  reading->notes.at(0).text.contains("is longer than")
                            : reading.error().line > 0,
                    text + "\ngave " + outcome(reading));
        }));
    }

    void saysWhatIsLost() {
        const auto losses = [](std::string_view text, std::string_view format) {
            const auto found = lossesIn(format, readMaze(text).value().maze);
            QString all = found ? "" : "error: " + QString::fromStdString(found.error());
            for (const std::string& loss : found.value_or(std::vector<std::string>{})) {
                all += QString::fromStdString(loss);
            }
            return all;
        };
        QVERIFY(losses("+-+-+-+\n|S F F|\n+-+-+-+\n", "course").contains("only (1, 0) is kept"));
        QVERIFY(losses("1 1\n0 0\n0 0\nL\n", "grid").contains("--finish 1,1"));
        QVERIFY(losses("#S###\n#...#\n###F#\n", "course").contains("gaps in the outer wall"));
        QVERIFY(losses("#S###\n#...#\n###F#\n", "course").contains("moves to the square"));
        QVERIFY(losses("S.\n#F\n", "drawing").startsWith("error: a cell maze becomes"));
        QVERIFY(losses("S..\n.#.\n..F\n", "course").contains("cell (1, 1) would be a square"));
        QVERIFY(!lossesIn("grid", Maze({500'000, 1}, Model::Walls)));
    }

    void reportsProgressAndStops() {
        const Maze maze({3000, 1000}, Model::Walls);
        std::vector<double> shares;
        const Services watching{[&](double done) {
            shares.push_back(done);
            return true;
        }};
        QVERIFY(readMaze(written(maze, "course"), {}, watching));
        QVERIFY(shares.size() > 2 && std::ranges::is_sorted(shares) && shares.back() <= 1);
        std::ostringstream out;
        QCOMPARE(writeMaze(maze, "course", out, {[](double) { return false; }}).error(),
                 "cancelled");
        QVERIFY(out.str().size() < 10'000);
    }

    void picksAFormatForAnExtension() {
        QCOMPARE(formatForExtension("TXT", Model::Walls), "course");
        QCOMPARE(formatForExtension("", Model::Cells), "grid");
        QCOMPARE(formatForExtension("png", Model::Walls), "picture");
        QVERIFY(!formatForExtension("jpg", Model::Cells));
        QVERIFY(!formatForExtension("maz", Model::Walls));
    }
};

QTEST_APPLESS_MAIN(SavingTest)
#include "test_writing.moc"

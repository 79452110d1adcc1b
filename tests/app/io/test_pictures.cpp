#include <mazestack/generate.hpp>
#include <mazestack/search.hpp>

#include "io/picture_codec.hpp"
#include "model/conversion.hpp"
#include "sketch.hpp"
#include "support/property.hpp"
#include "support/random_maze.hpp"

#include <QImageReader>
#include <QPainter>
#include <QTest>
#include <QtEndian>

#include <sstream>

using namespace mazestack;
using namespace mazestack::test;

namespace {

ReadResult readFile(std::string_view file, const ReadOptions& options = {}) {
    return readMaze(file, options, {.pictures = &qtPictureCodec()});
}

/// What a picture reads as, once the reader's doubt about it has been waved away.
Reading accepted(std::string_view file) {
    const ReadResult reading = readFile(file);
    return reading ? *reading : readFile(file, reading.error().choices.at(0).options).value();
}

std::string causeOf(std::string_view file) {
    const ReadResult reading = readFile(file);
    return reading ? "read" : reading.error().cause;
}

bool readsAs(const Maze& maze, const QImage& image) {
    const ReadResult reading = readFile(fileOf(image));
    return reading && reading->maze == maze;
}

bool isInDoubt(const Reading& reading) {
    return std::ranges::any_of(reading.notes,
                               [](const Note& note) { return note.text.contains("compare it"); });
}

void requireReadsAs(const Maze& maze, std::string_view file, const ReadOptions& options = {}) {
    const ReadResult reading = readFile(file, options);
    require(reading.has_value(), reading ? "" : reading.error().cause);
    require(reading->maze.size() == maze.size(), "the size is " +
                                                     std::to_string(reading->maze.cols()) + " by " +
                                                     std::to_string(reading->maze.rows()));
    require(std::ranges::equal(reading->maze.bytes(), maze.bytes()), "the walls");
    require(reading->maze == maze, "the ends");
}

std::string written(const Maze& maze) {
    std::ostringstream out;
    writeMaze(maze, "picture", out, {.pictures = &qtPictureCodec()}).value();
    return out.str();
}

/// From somewhere in the top row to somewhere in the bottom row.
Maze randomPuzzle(int longestSide) {
    const Size size{pick(4, longestSide), pick(4, longestSide)};
    const auto seed = static_cast<std::uint64_t>(pick(0, 1'000'000));
    Maze maze = generate({size, static_cast<Style>(pick(0, 2)), seed, pick(0, 20)}).value();
    maze.setStart({pick(0, size.cols - 1), 0});
    maze.setFinishes({{pick(0, size.cols - 1), size.rows - 1}});
    return maze;
}

QSizeF randomPitch(int least, int most) {
    const double across = pick(10 * least, 10 * most) / 10.0;
    return {across, chance(50) ? across : across * pick(100, 130) / 100};
}

std::string randomFile(const QImage& image) {
    return chance(50) ? fileOf(image, "jpeg", pick(40, 100))
                      : fileOf(image, chance(20) ? "bmp" : "png");
}

/// Whether blocks stand just where the inner walls of a maze do. Posts and ends may differ.
bool hasWallsOf(const Maze& blocks, const Maze& maze) {
    const Maze wanted = toCells(maze);
    bool isAlike = blocks.size() == wanted.size();
    for (int row = 1; isAlike && row + 1 < wanted.rows(); ++row) {
        for (int col = 1; col + 1 < wanted.cols(); ++col) {
            const bool isPost = row % 2 == 0 && col % 2 == 0;
            isAlike &= isPost || blocks.isClosed({col, row}) == wanted.isClosed({col, row});
        }
    }
    return isAlike;
}

const Maze sample = generate({{12, 9}}).value();

} // namespace

class TestPictures : public QObject {
    Q_OBJECT

private slots:
    void thinWallsAreReadBack() {
        QVERIFY(holds(150, [] {
            const Maze maze = randomPuzzle(14);
            Look look{.pitch = randomPitch(6, 24), .margin = pick(0, 200) / 10.0};
            look.wall = pick(12, static_cast<int>(look.pitch.width() * 3)) / 10.0;
            look.soft = chance(70);
            look.dots = look.pitch.width() >= 10 && chance(50);
            look.drift = look.pitch.width() >= 10 && chance(50) ? pick(0, 20) / 100.0 : 0;
            requireReadsAs(maze, randomFile(sketch(maze, look)));
        }));
    }

    void heavyWallsAreNotReadAsTooManyBlocks() {
        QVERIFY(holds(40, [] {
            const Maze maze = randomPuzzle(10);
            Look look{.pitch = randomPitch(16, 24), .drift = pick(0, 15) / 100.0};
            look.wall = look.pitch.width() * pick(30, 42) / 100;
            const Maze read = accepted(randomFile(sketch(maze, look))).maze;
            require(read.model() == Model::Walls ? read == maze : hasWallsOf(read, maze));
        }));
    }

    void aSizeThatThePictureDoesNotShowIsAskedFor() {
        Maze maze({3, 2}, Model::Walls); // nothing marks the line after the first column
        maze.setWall({2, 1}, Direction::Left, true);
        QCOMPARE(readFile(fileOf(sketch(maze, {}))).value().notes.size(), 1U); // on its colours
        const std::string drifted = fileOf(sketch(maze, {.pitch = {24, 24}, .drift = 0.2}));
        QVERIFY(causeOf(drifted).contains("not of one size"));
        QVERIFY(readFile(drifted, {.size = Size{3, 2}}).value().maze == maze);
    }

    void aShrunkPictureKeepsItsPaleWalls() {
        int asked = 0;
        QVERIFY(holds(60, [&] {
            const Maze maze = randomPuzzle(20);
            const QImage large =
                sketch(maze, {.wall = pick(15, 30) / 10.0, .margin = 2, .dots = false});
            const auto reading = readFile(fileOf(
                large.scaledToWidth(large.width() * pick(32, 55) / 100, Qt::SmoothTransformation)));
            asked += reading ? 0 : 1;
            require(!reading || reading->maze == maze);
        }));
        QVERIFY2(asked <= 3, QByteArray::number(asked));
    }

    void paleWallsAreReadAndTheRimsOfDotsAreNot() {
        const auto shrunk = [](double wall, int width) {
            const QImage large = sketch(sample, {.wall = wall, .margin = 2});
            return large.scaledToWidth(width, Qt::SmoothTransformation);
        };
        // At these widths, the blurred rim of a dot looks like a pale wall.
        for (const int width : {65, 78, 79}) {
            QVERIFY(readsAs(sample, shrunk(2, width)));
        }
        // At these widths, whole lines of walls are pale, and so is a speck beside a dot.
        for (const int width : {127, 128, 132}) {
            QVERIFY(readsAs(sample, shrunk(1, width)));
        }
    }

    void aDamagedPictureIsNeverMisreadInSilence() {
        int needless = 0;
        QVERIFY(holds(400, [&] {
            const Maze puzzle = randomPuzzle(14);
            const Maze maze = chance(15) ? toCells(puzzle) : puzzle;
            const QImage large =
                sketch(maze, {.wall = maze.model() == Model::Walls ? pick(2, 6) / 2.0 : 0,
                              .floor = chance(30) ? QColor(235, 225, 200) : Qt::white});
            const QImage small =
                large.scaledToWidth(large.width() * pick(35, 100) / 100, Qt::SmoothTransformation);
            const auto reading =
                readFile(chance(50) ? fileOf(small, "jpeg", pick(30, 95)) : fileOf(small));
            if (reading) {
                const bool isRight = std::ranges::equal(reading->maze.bytes(), maze.bytes());
                require(isRight || isInDoubt(*reading));
                needless += isRight && isInDoubt(*reading) ? 1 : 0;
            }
        }));
        QVERIFY2(needless <= 24, QByteArray::number(needless));
    }

    void aLineOfWallsThatShrinkingLeftOutIsNamedInANote() {
        const QImage large = sketch(sample, {.wall = 1, .soft = false});
        for (int width = 170; width < large.width(); ++width) {
            const auto reading = readFile(fileOf(large.scaledToWidth(width)));
            QVERIFY2(!reading || reading->maze == sample || isInDoubt(*reading),
                     QByteArray::number(width));
        }
    }

    void aCleanPictureIsNotUnclear() {
        QVERIFY(holds(100, [] {
            const Maze maze = randomPuzzle(14);
            const Look look{
                .pitch = randomPitch(10, 24), .wall = pick(15, 30) / 10.0, .soft = chance(70)};
            const Reading reading = readFile(fileOf(sketch(maze, look))).value();
            require(reading.maze == maze && !isInDoubt(reading));
        }));
    }

    /// Such a grid has no outer wall, so only its lines show where it ends.
    void tilesOnAPaleGridAreCells() {
        QVERIFY(holds(60, [] {
            Maze maze({pick(6, 16), pick(6, 12)}, Model::Cells);
            for (std::size_t index = 1; index + 1 < maze.size().area(); ++index) {
                maze.setClosed(maze.size().squareAt(index), index % 5 == 2 || chance(20));
            }
            const int pitch = pick(10, 24);
            QImage image = sketch(
                maze, {.pitch = QSizeF(pitch, pitch), .wall = 0, .margin = 0, .soft = false});
            const int grey = pick(100, 225);
            QPainter painter(&image);
            for (int line = 0, width = pick(1, pitch / 10); line < 400; line += pitch) {
                painter.fillRect(line, 0, width, 400, QColor(grey, grey, grey));
                painter.fillRect(0, line, 400, width, QColor(grey, grey, grey));
            }
            requireReadsAs(maze, fileOf(image));
        }));
    }

    void openCellsAtTheEdgeAreNoMargin() {
        QVERIFY(holds(40, [] {
            Maze maze({pick(9, 14), pick(9, 14)}, Model::Cells);
            for (int row = pick(1, 2); row + 1 < maze.rows(); ++row) {
                for (int col = 1; col + 2 < maze.cols(); ++col) {
                    maze.setClosed({col, row}, (col + row) % 3 == 0 || chance(10));
                }
            }
            const double pitch = pick(8, 16);
            requireReadsAs(maze,
                           fileOf(sketch(maze, {.pitch = {pitch, pitch}, .wall = 0, .margin = 0})));
        }));
    }

    void passagesManyCellsWideAreDistrusted() {
        QVERIFY(holds(30, [] {
            // With no outer wall to find, thin walls can be read only as many small blocks.
            const Maze maze = randomPuzzle(8);
            const QImage whole =
                sketch(maze, {.wall = 1.0 * pick(1, 3), .margin = 0, .soft = false, .dots = false});
            const auto reading = readFile(fileOf(whole.copy(whole.rect().adjusted(4, 4, -4, -4))));
            require(reading ? reading->maze.cols() <= 2 * maze.cols() + 1
                            : reading.error().isAboutPicture);
        }));
    }

    void thinScratchesDoNotMakeEachPixelACell() {
        QImage image =
            sketch(toCells(sample),
                   {.pitch = {8, 8}, .wall = 0, .margin = 0, .soft = false, .dots = false});
        QPainter painter(&image);
        painter.setPen(Qt::white);
        for (int x = 0; x < image.width(); x += 5) {
            painter.drawLine(x, 0, x, 40);
        }
        QVERIFY(causeOf(fileOf(image)).contains("many cells wide"));
    }

    void aPictureShrunkToABlurIsRefused() {
        const QImage large = sketch(sample, {.dots = false});
        QVERIFY(!readFile(fileOf(large.scaledToWidth(30, Qt::SmoothTransformation))));
    }

    /// This maze has a line that no wall touches, and its squares are not as wide as they are tall.
    void aSizeThatRestsOnEqualSidesIsInDoubt() {
        const Maze maze = generate({.size = {2, 4}, .seed = 3}).value();
        const Reading reading = readFile(fileOf(sketch(maze, {.pitch = {29, 16}}))).value();
        QVERIFY(std::ranges::any_of(
            reading.notes, [](const Note& note) { return note.text.contains("size in doubt"); }));
    }

    void aFrameAndASizeReadAMazeAmongClutter() {
        QVERIFY(holds(60, [] {
            const Maze puzzle = randomPuzzle(9);
            const Maze maze = chance(50) ? puzzle : toCells(puzzle);
            const QImage drawn = sketch(maze, {.pitch = randomPitch(12, 18),
                                               .wall = maze.model() == Model::Walls ? 2.0 : 0.0});
            QImage page(drawn.size() + QSize(90, 60), QImage::Format_RGB32);
            page.fill(Qt::darkGray);
            QPainter painter(&page);
            painter.drawImage(70, 40, drawn);
            // Specks in the rooms must not hide the maze.
            for (int y = 57; maze.model() == Model::Walls && y < drawn.height() + 25; y += 5) {
                painter.drawPoint(87 + y % 2, y);
            }
            const Crop frame{70 + pick(0, 8), 40 + pick(0, 8), drawn.width() - 8,
                             drawn.height() - 8};
            const ReadOptions options{.crop = frame, .size = maze.size()};
            requireReadsAs(maze, fileOf(page), options);
            require(std::abs(readFile(fileOf(page), options)->lattice->columnEdges[0] - 80.5) < 2);
        }));
    }

    void aSizeIsHeldAgainstThePicture() {
        // Without its outer wall, this maze is found only when its size is given.
        const QImage whole = sketch(sample, {.margin = 0, .dots = false});
        const std::string file = fileOf(whole.copy(whole.rect().adjusted(2, 2, -2, -2)));
        QVERIFY2(causeOf(file).contains("go on beyond its edge"), causeOf(file).c_str());
        QVERIFY(std::ranges::equal(readFile(file, {.size = sample.size()}).value().maze.bytes(),
                                   sample.bytes()));
        QVERIFY(readFile(file, {.size = Size{10, 8}})
                    .value()
                    .notes.at(0)
                    .text.contains("does not fit"));
        QVERIFY(readFile(file, {.size = Size{900, 8}}).error().cause.contains("cannot lie in"));
        QVERIFY(readFile(file, {.crop = Crop{100, 0, 100, 50}})
                    .error()
                    .cause.contains("inside the picture"));
        QVERIFY(readFile("S.F", {.size = Size{3, 1}}).error().cause.contains("not a picture"));
    }

    void blocksAreReadBack() {
        QVERIFY(holds(100, [] {
            const Maze maze = toCells(randomPuzzle(8));
            const Look look{.pitch = randomPitch(6, 16),
                            .wall = 0,
                            .margin = pick(0, 200) / 10.0,
                            .soft = chance(70)};
            requireReadsAs(maze, randomFile(sketch(maze, look)));
        }));
    }

    void anEnlargedOnePixelPictureIsTheSameMaze() {
        QVERIFY(holds(40, [] {
            const Maze maze = toCells(randomPuzzle(10));
            const QImage image = QImage::fromData(QByteArray::fromStdString(written(maze)));
            requireReadsAs(maze, fileOf(image.scaled(image.size() * pick(2, 6))));
        }));
    }

    void aWrittenPuzzleReadsBackWithNoLoss() {
        QVERIFY(holds(60, [] {
            const Maze walls = randomPuzzle(20);
            require(lossesIn("picture", toCells(walls)).value().empty());
            requireReadsAs(toCells(walls), written(walls));
        }));
    }

    void anyCellMazeReadsBackOrSaysWhichOptionItNeeds() {
        QVERIFY(holds(300, [] {
            const Maze maze = randomMaze(Model::Cells, 12);
            ReadOptions options;
            const auto losses = lossesIn("picture", maze).value();
            for (const std::string& loss : losses) {
                if (loss.contains("--format pixels")) {
                    options.format = "pixels";
                } else if (loss.contains("--finish")) {
                    options.finishes = maze.finishes();
                }
            }
            requireReadsAs(maze, written(maze), options);
        }));
    }

    void wallsAndFloorMayHaveAnyColour_data() {
        QTest::addColumn<QColor>("ink");
        QTest::addColumn<QColor>("floor");
        QTest::newRow("navy on white") << QColor(0, 0, 140) << QColor(Qt::white);
        QTest::newRow("black on sand") << QColor(Qt::black) << QColor(240, 210, 120);
        QTest::newRow("grey on white") << QColor(170, 170, 170) << QColor(Qt::white);
        QTest::newRow("white on black") << QColor(Qt::white) << QColor(Qt::black);
        QTest::newRow("yellow on navy") << QColor(Qt::yellow) << QColor(0, 0, 100);
        QTest::newRow("black on hidden black") << QColor(Qt::black) << QColor(0, 0, 0, 0);
        QTest::newRow("white on hidden white") << QColor(Qt::white) << QColor(255, 255, 255, 0);
    }

    void wallsAndFloorMayHaveAnyColour() {
        QFETCH(QColor, ink);
        QFETCH(QColor, floor);
        QVERIFY(
            readsAs(sample, sketch(sample, {.pitch = {15.3, 15.3}, .ink = ink, .floor = floor})));
    }

    void thinPassagesAreNotMistakenForLightWalls() {
        const Maze cells = toCells(sample);
        const QImage small = QImage::fromData(QByteArray::fromStdString(written(cells)));
        QImage image(small.size() * 3 + QSize(1, 1), QImage::Format_RGB32);
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                image.setPixel(x, y, small.pixel(x / 6 * 2 + x % 6 / 4, y / 6 * 2 + y % 6 / 4));
            }
        }
        QVERIFY(readFile(fileOf(image)).value().maze.model() == Model::Cells);
    }

    void openSaysWhichShadeIsTheFloor() {
        const Maze cells = toCells(sample);
        const Look look{.wall = 0, .ink = Qt::white, .floor = Qt::black};
        QVERIFY(readFile(fileOf(sketch(cells, look)), {.open = "dark"}).value().maze == cells);
        QVERIFY(readFile(written(cells), {.open = "1"}).error().cause.contains("\"light\""));
    }

    void greenIsTheStartWhereverItLies() {
        Maze maze = sample;
        maze.setStart({7, 6});
        maze.setFinishes({{2, 1}});
        const Reading reading = readFile(fileOf(sketch(maze, {}))).value();
        QVERIFY(reading.maze == maze);
        QCOMPARE(reading.notes.size(), 1U);
        QVERIFY(reading.notes[0].text.contains("colours"));
        QVERIFY(reading.notes[0].other.value().options.swapsEnds);
    }

    void theLatticeLiesOnTheWalls() {
        const Lattice lattice = *readFile(fileOf(sketch(sample, {.pitch = {16, 20}})))->lattice;
        QCOMPARE(lattice.columnEdges.size(), 13U);
        QCOMPARE(lattice.columnEdges[5], 11.0 + 5 * 16);
        QCOMPARE(lattice.rowEdges.back(), 11.0 + 9 * 20);
    }

    void aCaptionAndAnArrowAreNotPartOfTheMaze() {
        QImage image = sketch(sample, {.margin = 40, .dots = false});
        QPainter painter(&image);
        for (int letter = 0; letter < 12; ++letter) {
            painter.drawEllipse(60 + 9 * letter, image.height() - 20, 6, 8);
        }
        painter.drawLines(QList<QLine>{{49, 22, 49, 50}, {45, 45, 49, 50}, {53, 45, 49, 50}});
        QVERIFY(readsAs(sample, image));
    }

    void aFrameAroundTheMarginIsNotTheOuterWall() {
        QImage image = sketch(sample, {.margin = 33, .dots = false});
        QPainter painter(&image);
        painter.setPen(QPen(Qt::black, 12));
        painter.drawRect(image.rect());
        QVERIFY(readsAs(sample, image));
    }

    void specksOfColourAreNoMarks() {
        QImage image = sketch(sample, {.dots = false});
        for (const int x : {50, 82, 114}) {
            image.setPixelColor(x, 50, Qt::magenta);
        }
        QVERIFY(readsAs(sample, image));
    }

    void specksOfSeveralColoursAreNoMarks() {
        QImage image = sketch(sample, {.dots = false});
        image.setPixelColor(50, 50, Qt::magenta);
        image.setPixelColor(82, 50, Qt::blue);
        image.setPixelColor(114, 50, Qt::cyan);
        QVERIFY(readsAs(sample, image));
    }

    void aNegativeIsReadWithANote() {
        const Maze cells = toCells(sample);
        const Look look{.wall = 0, .margin = 0, .ink = Qt::white, .floor = Qt::black};
        const Reading reading = readFile(fileOf(sketch(cells, look))).value();
        QVERIFY(reading.maze == cells);
        QVERIFY(reading.notes.at(0).other.value().options.open == "light");
    }

    void aDrawnRouteIsFloorAndNoMark() {
        QImage image = sketch(sample, {.dots = false});
        QPainter painter(&image);
        QPolygon route;
        for (const Square square : solve(sample)) {
            route << QPoint(19 + 16 * square.col, 19 + 16 * square.row);
        }
        painter.setPen(QPen(Qt::red, 6));
        painter.drawPolyline(route);
        QVERIFY(readsAs(sample, image));
    }

    void aRouteOfTilesIsNoMark() {
        const Maze cells = toCells(sample);
        QImage image = sketch(cells, {.wall = 0, .margin = 0, .dots = false});
        QPainter painter(&image);
        for (const Square cell : solve(cells)) {
            const bool isEnd = cell == cells.start() || cells.isFinish(cell);
            const QColor colour = !isEnd                  ? QColor(220, 235, 113)
                                  : cell == cells.start() ? Qt::green
                                                          : Qt::red;
            painter.fillRect(16 * cell.col + 1, 16 * cell.row + 1, 14, 14, colour);
        }
        QVERIFY(readsAs(cells, image));
    }

    void cellsMayBeMuchWiderThanTall() {
        int doubtful = 0;
        QVERIFY(holds(40, [&] {
            const Maze puzzle = randomPuzzle(7);
            const bool isOfBlocks = chance(50);
            const Maze maze = isOfBlocks ? toCells(puzzle) : puzzle;
            const Look look{.pitch = {pick(20, 50) * 1.0, 16},
                            .wall = isOfBlocks ? 0.0 : 2.0,
                            .ink = QColor(153, 153, 153)};
            const Reading reading = accepted(fileOf(sketch(maze, look)));
            // A small maze may have a line that no wall touches, and then it might be any size.
            doubtful += reading.maze == maze ? 0 : 1;
            require(reading.maze == maze || reading.notes.at(0).text.contains("size in doubt"));
        }));
        QVERIFY(doubtful <= 2);
    }

    void aColourThatJpegTurnsHalfGreyIsOneColour() {
        for (int blue = 80; blue < 105; blue += 3) {
            const Look look{.pitch = {26, 26},
                            .wall = 4,
                            .ink = QColor(28, 42, blue),
                            .floor = QColor(252, 250, 238)};
            const ReadResult reading = readFile(fileOf(sketch(sample, look), "jpeg", 75));
            QVERIFY2(reading && reading->maze == sample, QByteArray::number(blue));
        }
    }

    void anSvgDrawingIsReadIfQtCanDrawIt_data() {
        QTest::addColumn<QString>("beginning");
        QTest::newRow("a view box") << "<?xml version='1.0'?><svg viewBox='-1 -1 142 "
                                       "112'><text>Maze</text><g stroke='navy'>";
        QTest::newRow("no size") << "<svg width='100%' height='100%'><g stroke='black'>";
        QTest::newRow("a page of black")
            << "<svg width='140' height='110'><rect width='100%' height='100%'/><g stroke='white'>";
    }
    void anSvgDrawingIsReadIfQtCanDrawIt() {
        QFETCH(QString, beginning);
        QString svg = beginning + "<path transform='translate(5 5) scale(10)' stroke-width='0.1' "
                                  "stroke-linecap='square' fill='none' d='M1 0H12V9M0 0V9H11";
        for (std::size_t index = 0; index < sample.size().area(); ++index) {
            const Square square = sample.size().squareAt(index);
            const QString corner = QString("M%1 %2").arg(square.col).arg(square.row);
            svg += square.col > 0 && !sample.isOpen(square, Direction::Left) ? corner + "v1" : "";
            svg += square.row > 0 && !sample.isOpen(square, Direction::Up) ? corner + "h1" : "";
        }
        const std::string whole = (svg + "'/></g></svg>").toStdString();
        if (QImageReader::supportedImageFormats().contains("svg")) {
            QVERIFY(readFile(whole).value().maze == sample);
            QVERIFY(causeOf(svg.toStdString()).contains("damaged"));
            QVERIFY(causeOf("<svg viewBox='0 0 9 9'><text>A</text></svg>").contains("no shapes"));
        } else {
            QVERIFY(causeOf(whole).contains("cannot read SVG"));
        }
    }

    void aShortRouteThatTurnsIsNoEnd() {
        QImage image = sketch(sample, {.dots = false});
        QPainter painter(&image);
        painter.setPen(QPen(Qt::red, 3));
        painter.drawPolyline(QPolygon({{50, 50}, {82, 50}, {82, 82}}));
        const Reading reading = readFile(fileOf(image)).value();
        QCOMPARE(reading.maze.start(), sample.start());
        QCOMPARE(reading.maze.finishes(), sample.finishes());
    }

    void filledSquaresOnGraphPaperAreCells() {
        const Maze cells = toCells(sample);
        QImage image = sketch(cells, {.wall = 0, .margin = 0});
        QPainter painter(&image);
        for (int line = 0; line < image.width(); line += 16) {
            painter.drawLines(QList<QLine>{{line, 0, line, 999}, {0, line, 999, line}});
        }
        QVERIFY(readsAs(cells, image));
    }

    void aTiltedMazeIsReadRightOrRefused() {
        QVERIFY(holds(60, [] {
            const Maze puzzle = randomPuzzle(12);
            const Maze maze = chance(50) ? puzzle : toCells(puzzle);
            const Look look{.pitch = randomPitch(8, 16),
                            .wall = maze.model() == Model::Walls ? 2.0 : 0.0,
                            .floor = Qt::transparent};
            const QTransform tilt = QTransform().rotate(pick(1, chance(50) ? 30 : 400) / 10.0);
            const auto reading =
                readFile(fileOf(sketch(maze, look).transformed(tilt, Qt::SmoothTransformation)));
            require(reading ? reading->maze == maze : reading.error().isAboutPicture);
        }));
    }

    void aRoundMazeIsRefusedUnlessReadAsPixels() {
        for (const int thickness : {1, 3, 10}) {
            QImage image(240, 240, QImage::Format_RGB32);
            image.fill(Qt::white);
            QPainter painter(&image);
            painter.setPen(QPen(Qt::black, thickness));
            for (int ring = 10; ring < 110; ring += 20) {
                painter.drawArc(ring, ring, 240 - 2 * ring, 240 - 2 * ring, ring * 99, 330 * 16);
            }
            QVERIFY(causeOf(fileOf(image)).contains("--format pixels"));
            QCOMPARE(readFile(fileOf(image), {.format = "pixels"}).value().maze.cols(), 240);
        }
    }

    void aFileCutShortIsRefused() {
        for (const char* format : {"png", "jpeg", "bmp"}) {
            const std::string file = fileOf(sketch(sample, {}), format);
            QVERIFY2(causeOf(file.substr(0, file.size() * 9 / 10)).contains("cut short"), format);
        }
    }

    void theSizeIsJudgedBeforeAnythingIsDecoded() {
        std::string file = fileOf(sketch(sample, {}).copy(0, 0, 4, 4), "bmp");
        const auto claiming = [&](qint32 width, qint32 height) {
            qToLittleEndian(width, &file[18]);
            qToLittleEndian(height, &file[22]);
            return causeOf(file);
        };
        QVERIFY(claiming(16'000, 16'000).contains("promises more"));
        QVERIFY(claiming(1'000'001, 1).contains("268435456"));
    }

    void aCodecIsNeededAndTheJobCanBeCancelled() {
        QVERIFY(readMaze(written(sample)).error().cause.contains("this is a picture"));
        const Services cancelling{[](double) { return false; }, &qtPictureCodec()};
        QVERIFY(readMaze(written(sample), {}, cancelling).error().cause.contains("cancelled"));
    }
};

QTEST_GUILESS_MAIN(TestPictures)
#include "test_pictures.moc"

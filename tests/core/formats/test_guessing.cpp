// Writes known mazes as other people's programs do, with a writer of its own, and reads them.

#include "cases.hpp"
#include "support/property.hpp"

#include <mazestack/generate.hpp>
#include <mazestack/spelling.hpp>

#include <QTest>

using namespace mazestack;
using namespace mazestack::test;

namespace {

/// A maze in a border, with an open cell for each end. One in three has no path.
Maze borderedMaze() {
    const Size size{2 * pick(3, 8) + 1, 2 * pick(3, 8) + 1};
    const Maze inner = generate({.size = size,
                                 .style = static_cast<Style>(pick(0, 2)),
                                 .seed = static_cast<std::uint64_t>(pick(0, 99'999)),
                                 .unsolvable = chance(33),
                                 .model = Model::Cells})
                           .value();
    Maze maze({size.cols + 2, size.rows + 2}, Model::Cells);
    for (std::size_t index = 0; index < maze.size().area(); ++index) {
        const Square cell = maze.size().squareAt(index);
        const Square inside{cell.col - 1, cell.row - 1};
        maze.setClosed(cell, !size.contains(inside) || inner.isClosed(inside));
    }
    maze.setStart({1, 1});
    maze.setFinishes({{size.cols, size.rows}});
    return maze;
}

/// `symbols` are those for wall and floor, and perhaps for the start and the finish.
QStringList rowsOf(const Maze& maze, QString symbols, const QString& separator) {
    symbols = symbols.leftJustified(4, symbols[1]);
    QStringList rows;
    for (int row = 0; row < maze.rows(); ++row) {
        QStringList cells;
        for (int col = 0; col < maze.cols(); ++col) {
            const Square cell{col, row};
            cells << symbols[maze.isClosed(cell)    ? 0
                             : cell == maze.start() ? 2
                             : maze.isFinish(cell)  ? 3
                                                    : 1];
        }
        rows << cells.join(separator);
    }
    return rows;
}

QString oneOf(const QStringList& choices) {
    return choices[pick(0, static_cast<int>(choices.size()) - 1)];
}

QString pairOf(Square square, bool rowFirst, int countsFrom = 0) {
    return QString("%1 %2")
        .arg((rowFirst ? square.row : square.col) + countsFrom)
        .arg((rowFirst ? square.col : square.row) + countsFrom);
}

std::string fileOf(const QStringList& lines) {
    return (lines.join('\n') + '\n').toStdString();
}

/// The options of each other reading that the notes or the question offer.
std::vector<ReadOptions> offeredBy(const ReadResult& result) {
    std::vector<ReadOptions> all;
    for (const Note& note : result ? result->notes : std::vector<Note>()) {
        if (note.other) {
            all.push_back(note.other->options);
        }
    }
    for (const Alternative& choice : result ? std::vector<Alternative>() : result.error().choices) {
        all.push_back(choice.options);
    }
    return all;
}

/// Options with which a file gives a maze: none, or some that were offered in one or two steps.
std::optional<ReadOptions> optionsThatGive(const Maze& maze, const std::string& file) {
    std::vector<ReadOptions> tried(1);
    for (int step = 0; step <= 2; ++step) {
        for (const ReadOptions& options : std::exchange(tried, {})) {
            const ReadResult result = readMaze(file, options);
            if (result && result->maze == maze) {
                return options;
            }
            std::ranges::move(offeredBy(result), std::back_inserter(tried));
        }
    }
    return std::nullopt;
}

/// The file reads as the maze, and a note that offers no other reading names the line.
void requireForgiven(const QStringList& lines, const Maze& maze, qsizetype line) {
    const std::string file = fileOf(lines);
    const ReadResult reading = readMaze(file);
    require(reading && reading->maze == maze, file + outcome(reading));
    const Note& note = reading->notes.at(0);
    require(!note.other && (line == 0 || QString::fromStdString(note.text).contains(
                                             QString("line %1").arg(line), Qt::CaseInsensitive)),
            file + note.text);
}

/// Writes another maze like a file, and returns that maze with the new file.
std::pair<Maze, QString> anotherLike(const std::string& file, const ReadOptions& options = {}) {
    require(readMaze(file, options).has_value(), file + outcome(readMaze(file, options)));
    const Spelling spelling = Spelling::of(file, options).value().withOneMaze();
    const Maze maze = spelling.adapt(borderedMaze()).value();
    return {maze, QString::fromStdString(spelling.write(maze).value().bytes)};
}

} // namespace

class GuessingTest : public QObject {
    Q_OBJECT

private slots:
    void theLayoutTellsWallFromFloor() {
        QVERIFY(holds(150, [] {
            const Maze maze = borderedMaze();
            const QString symbols = oneOf(
                {"10", "01", "1023", "0123", "8123", "18", "90", "+*SE", "*+SE", "0_SG", "ocAB"});
            const std::string file = fileOf(rowsOf(maze, symbols, oneOf({" ", ",", ""})));
            const ReadResult reading = readMaze(file);
            require(reading && reading->maze == maze, file + outcome(reading));
            const Maze other =
                readMaze(file, reading->notes.at(0).other.value().options).value().maze;
            require(!other.isClosed({0, 0}) && other.isClosed({2, 1}) != maze.isClosed({2, 1}));
        }));
    }

    void aSymbolThatLooksLikeAWallMayBeThePath() {
        QVERIFY(holds(60, [] {
            const Maze maze = borderedMaze();
            const std::string file =
                fileOf(rowsOf(maze, oneOf({"o#@$", "0#SE", ".#AB", "cXSE", "1#SG"}), ""));
            require(optionsThatGive(maze, file).has_value(), file);
        }));
    }

    void anOpenFieldIsNotTurnedInsideOut() {
        QVERIFY(holds(60, [] {
            Maze maze({pick(8, 20), pick(8, 20)}, Model::Cells);
            for (int count = maze.cols() * maze.rows() / pick(7, 12); count > 0; --count) {
                maze.setClosed({pick(1, maze.cols() - 2), pick(1, maze.rows() - 2)}, true);
            }
            const std::string file = fileOf(rowsOf(maze, oneOf({"10", "01"}), " "));
            const ReadResult reading = readMaze(file);
            require(reading ? reading->maze == maze : optionsThatGive(maze, file).has_value(),
                    file);
        }));
    }

    void aHeaderIsReadAsItsProgramMeansOrThatReadingIsOffered() {
        QVERIFY(holds(200, [] {
            Maze maze = borderedMaze();
            maze.setStart({2 * pick(0, maze.cols() / 2 - 1) + 1, 1});
            const bool sizeRowFirst = chance(50);
            const bool rowFirst = chance(20) != sizeRowFirst;
            const int from = rowFirst == sizeRowFirst ? pick(0, 1) : 0;
            const QString symbols = oneOf({"10", "01", "#."});
            const auto linesFor = [&](const Maze& one) {
                return QStringList{pairOf({one.cols(), one.rows()}, sizeRowFirst),
                                   pairOf(one.start(), rowFirst, from),
                                   pairOf(one.finishes()[0], rowFirst, from)} +
                       rowsOf(one, symbols, " ");
            };
            const std::string file = fileOf(linesFor(maze));
            const ReadResult reading = readMaze(file);
            require(!reading || std::ranges::equal(reading->maze.bytes(), maze.bytes()), file);
            require(optionsThatGive(maze, file).has_value(), file + outcome(reading));
            if (maze.cols() != maze.rows()) {
                const auto order = rowFirst ? HeaderOrder::RowsFirst : HeaderOrder::ColumnsFirst;
                const auto [other, written] =
                    anotherLike(file, {.headerOrder = order, .countsFrom = from});
                require(written.toStdString() == fileOf(linesFor(other)),
                        file + written.toStdString());
            }
        }));
    }

    void swappedEndsAreWrittenAsTheFileMeansThem() {
        QVERIFY(holds(20, [] {
            const Maze maze = borderedMaze();
            const std::string file = fileOf(rowsOf(maze, "#.es", ""));
            const auto [other, written] = anotherLike(file, optionsThatGive(maze, file).value());
            require(written.toStdString() == fileOf(rowsOf(other, "#.es", "")));
        }));
    }

    void aRowThatIsTooLongIsCut() {
        QVERIFY(holds(150, [] {
            const Maze maze = borderedMaze();
            const QString symbols = oneOf({"#.SF", "# AB", "1023"});
            const QString separator = oneOf({"", " ", ","});
            QStringList lines = rowsOf(maze, symbols, separator);
            const int row = pick(0, maze.rows() - 1);
            lines[row] += (separator + symbols[0]).repeated(pick(1, 2));
            if (chance(50)) {
                lines.prepend(pairOf({maze.cols(), maze.rows()}, chance(50)));
            }
            requireForgiven(lines, maze, row + 1 + lines.size() - maze.rows());
        }));
    }

    void aHeaderMayBeOneOut() {
        QVERIFY(holds(80, [] {
            const Maze maze = borderedMaze();
            const Square size = Square{maze.cols(), maze.rows()} + allDirections[pick(0, 3)];
            requireForgiven(QStringList{pairOf(size, chance(50))} +
                                rowsOf(maze, oneOf({"#.SF", "1023"}), oneOf({"", " "})),
                            maze, 1);
        }));
    }

    void indicesAreNoCellsAndAreWrittenAnew() {
        QVERIFY(holds(100, [] {
            const QString symbols = oneOf({"#.SF", "1023"});
            const QString separator = oneOf({",", " ", "\t"});
            const int from = pick(0, 1);
            const int kind = pick(0, 2); // both, only the rows, or only the columns
            const auto linesFor = [&](const Maze& maze) {
                QStringList lines = rowsOf(maze, symbols, separator);
                for (int row = 0; kind != 2 && row < maze.rows(); ++row) {
                    lines[row].prepend(QString::number(from + row) + separator);
                }
                QStringList heading(kind == 0 ? 1 : 0);
                for (int col = 0; col < maze.cols(); ++col) {
                    heading << QString::number(from + col);
                }
                return kind == 1 ? lines : QStringList{heading.join(separator)} + lines;
            };
            const Maze maze = borderedMaze();
            requireForgiven(linesFor(maze), maze, kind == 0 ? 2 : 1);
            const auto [other, written] = anotherLike(fileOf(linesFor(maze)));
            require(written.toStdString() == fileOf(linesFor(other)), written.toStdString());
        }));
    }

    void aMarkAtTheEndOfEachLineIsNoCell() {
        QVERIFY(holds(100, [] {
            const QString symbols = oneOf({"#.SF", "# AB", "1023"});
            const QString separator = oneOf({"", " ", ","});
            const QString mark =
                oneOf({"", separator}) + oneOf({"$", "|", "\\", "\\n", "-1", "/", "!"});
            const auto linesFor = [&](const Maze& maze) {
                return QStringList{pairOf({maze.cols(), maze.rows()}, true),
                                   rowsOf(maze, symbols, separator).join(mark + '\n') + mark};
            };
            const Maze maze = borderedMaze();
            requireForgiven(linesFor(maze), maze, 0);
            const auto [other, written] = anotherLike(fileOf(linesFor(maze)));
            require(written.toStdString() == fileOf(linesFor(other)), written.toStdString());
        }));
    }

    void aFileLikeOneWithSeveralMazesHasOne() {
        QVERIFY(holds(60, [] {
            const bool isContest = chance(50);
            const bool hasTitles = !isContest && chance(50);
            const auto linesFor = [&](const std::vector<Maze>& mazes) {
                QStringList lines(isContest ? 1 : 0, QString::number(mazes.size()));
                for (const Maze& maze : mazes) {
                    lines << QStringList(&maze == mazes.data() ? 0 : 1)
                          << QStringList(hasTitles ? 1 : 0, "The next maze")
                          << pairOf({maze.cols(), maze.rows()}, true) << rowsOf(maze, "#.SF", "");
                }
                return lines << QStringList(isContest ? 1 : 0, "0 0");
            };
            const Maze first = borderedMaze();
            const std::string file = fileOf(linesFor({first, first, first}));
            const auto [other, written] = anotherLike(file);
            require(Spelling::of(file).value().write(first).value().bytes == file);
            require(written.toStdString() == fileOf(linesFor({other})), written.toStdString());
        }));
    }

    void aStrayByteMattersOnlyAmongTheCells() {
        QVERIFY(holds(100, [] {
            const Maze maze = borderedMaze();
            const std::string rows = fileOf(rowsOf(maze, "#.SF", ""));
            const std::string stray(1, static_cast<char>(pick(0xC0, 0xFF)));
            const std::string file =
                "My own " + stray + " maze\n" + rows + "\nThe " + stray + " end\n";
            const Spelling spelling = Spelling::of(file).value();
            require(spelling.reading().maze == maze && spelling.reading().notes.empty());
            require(spelling.write(maze).value().bytes == file);
            std::string damaged = rows;
            damaged.replace(pick(0, maze.rows() - 1) * (maze.cols() + 1) + pick(0, maze.cols() - 1),
                            1, stray);
            require(readMaze(damaged).error().isAboutEncoding, damaged);
        }));
    }

    void aNamedEncodingIsKeptWhenAMazeIsWritten() {
        const ReadOptions options{.encoding = "CP932"};
        const Spelling spelling =
            Spelling::of("\x96\xC0\x98H 1\n\nS.\x81\xA1\n\x81\xA1.F\n", options).value();
        Maze maze = spelling.reading().maze;
        maze.setClosed({1, 0}, true);
        QCOMPARE(spelling.write(maze).value().bytes,
                 "\x96\xC0\x98H 1\n\nS\x81\xA1\x81\xA1\n\x81\xA1.F\n");
    }
};

QTEST_APPLESS_MAIN(GuessingTest)
#include "test_guessing.moc"

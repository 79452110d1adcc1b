#include "cases.hpp"

#include <mazestack/generate.hpp>
#include <mazestack/search.hpp>
#include <mazestack/spelling.hpp>

#include <QStringEncoder>
#include <QTest>

using namespace mazestack;
using namespace mazestack::test;

namespace {

/// The text as it becomes when its maze is changed, followed by any losses; or else the error.
QString rewritten(std::string text, const std::function<void(Maze&)>& edit) {
    const auto spelling = Spelling::of(std::move(text));
    if (!spelling) {
        return QString::fromStdString(spelling.error().cause);
    }
    Maze maze = spelling->reading().maze;
    edit(maze);
    const auto written = spelling->write(maze);
    std::string all = written ? written->bytes : written.error();
    for (const std::string& loss : written.value_or(WrittenMaze{}).losses) {
        all += "! " + loss;
    }
    return QString::fromStdString(all);
}

auto becomes(std::string_view other) {
    return [other](Maze& maze) { maze = readMaze(other).value().maze; };
}

auto closes(Square cell, bool closed = true) {
    return [=](Maze& maze) { maze.setClosed(cell, closed); };
}

auto startsAt(Square square) {
    return [=](Maze& maze) { maze.setStart(square); };
}

void addWritableCases() {
    QTest::addColumn<QByteArray>("text");
    for (const Case& one : soundCases()) {
        if (!one.expected.starts_with("num") && !one.expected.starts_with("pyamaze")) {
            QTest::newRow(one.name) << QByteArrayView(one.text).toByteArray();
        }
    }
}

} // namespace

class SpellingTest : public QObject {
    Q_OBJECT

private slots:
    void aFileWrittenLikeItselfIsTheSame_data() { addWritableCases(); }
    void aFileWrittenLikeItselfIsTheSame() {
        QFETCH(QByteArray, text);
        const QString dressed = QChar(QChar::ByteOrderMark) +
                                QString("Première version\n" + text).replace("\n", "\r\n");
        for (const QByteArray& bytes :
             {text, dressed.toUtf8(),
              QByteArray(QStringEncoder(QStringEncoder::Utf16BE)(dressed))}) {
            const Spelling spelling = Spelling::of(bytes.toStdString()).value();
            const WrittenMaze written = spelling.write(spelling.reading().maze).value();
            QCOMPARE(QByteArray::fromStdString(written.bytes), bytes);
            QVERIFY(written.losses.empty() && !written.needsOptions);
        }
    }

    void anyNewMazeReadsBackInAnySpelling_data() { addWritableCases(); }
    void anyNewMazeReadsBackInAnySpelling() {
        QFETCH(QByteArray, text);
        const Spelling spelling = Spelling::of(text.toStdString()).value();
        for (const Size size : {Size{9, 7}, {7, 13}, {21, 11}}) {
            const Maze made =
                generate(
                    {.size = size, .seed = size.area(), .model = spelling.reading().maze.model()})
                    .value();
            const auto maze = spelling.adapt(made);
            QCOMPARE(maze ? "" : QString::fromStdString(maze.error()), "");
            const std::string bytes = spelling.write(*maze).value().bytes;
            QVERIFY2(readMaze(bytes, spelling.options()).value().maze == *maze, bytes.c_str());
            QVERIFY2(shortestLength(*maze) > 1, bytes.c_str());
            QCOMPARE(maze->cols(), size.cols + 2 * spelling.borderWidth());
        }
    }

    void onlyTheEditedSquaresDiffer() {
        QCOMPARE(rewritten("Week 3\r\n3 2 (size)\r\n0,0\r\n2,0\r\nl.| # top\r\nl__\r\nDue Friday",
                           [](Maze& maze) {
                               maze.setWall({1, 0}, Direction::Left, true);
                               maze.setWall({0, 0}, Direction::Down, false);
                               maze.setStart({0, 1});
                           }),
                 "Week 3\r\n3 2 (size)\r\n0,1\r\n2,0\r\n||| # top\r\nl__\r\nDue Friday");
        QCOMPARE(rewritten("%%%%%\n%P G%\n%.o %\n%%%%%\n", closes({3, 2})),
                 "%%%%%\n%P G%\n%.o%%\n%%%%%\n");
        QCOMPARE(rewritten("x;x;x;x\nS;;;\nx;x;E;x\n", closes({3, 1})),
                 "x;x;x;x\nS;;;x\nx;x;E;x\n");
        QCOMPARE(rewritten("##B#\nA\n# ##\n", closes({3, 1})), "##B#\nA  #\n# ##\n");
        QCOMPARE(rewritten("[[-1, \"S\", -1], [0, 0, \"E\"]]", startsAt({0, 1})),
                 "[[-1, 0, -1], [\"S\", 0, \"E\"]]");
        QCOMPARE(rewritten("⬜️⬜️⬛️\n⬛️⬜️⬜️\n", closes({2, 0}, false)), "⬜️⬜️⬜️\n⬛️⬜️⬜️\n");
        QCOMPARE(
            rewritten("+---+---+\n|p      |\n+---+   +\n|  F    |\n+---+---+\n", startsAt({1, 1})),
            "+---+---+\n|       |\n+---+   +\n|  F p  |\n+---+---+\n");
        QCOMPARE(rewritten("╔═══╗\n║S F║\n╠══ ║\n║   ║\n╚═══╝\n",
                           [](Maze& maze) { maze.setWall({1, 0}, Direction::Left, true); }),
                 "╔═┬═╗\n║S║F║\n╠═╝ ║\n║   ║\n╚═══╝\n");
    }

    void keepsWindows1252() {
        const Spelling spelling = Spelling::of("\xC9t\xE9 2024\nS\xB7#\n#\xB7"
                                               "F\n",
                                               {.encoding = "CP1252"})
                                      .value();
        Maze maze = spelling.reading().maze;
        maze.setClosed({2, 0}, false);
        QCOMPARE(spelling.write(maze).value().bytes, "\xC9t\xE9 2024\nS\xB7\xB7\n#\xB7"
                                                     "F\n");
    }

    void keepsATitleInAnotherEncoding() {
        const Spelling spelling = Spelling::of("\xC9t\xE9 2024\nS.█\n█.F\n").value();
        Maze maze = spelling.reading().maze;
        maze.setClosed({1, 0}, true);
        QCOMPARE(spelling.write(maze).value().bytes, "\xC9t\xE9 2024\nS██\n█.F\n");
    }

    void aGapMovesWithItsEnd() {
        QCOMPARE(rewritten("+  +--+\n|     |\n+--+  +\n", startsAt({1, 0})).left(8), "+--+  +\n");
        QCOMPARE(rewritten("2 3\n1 5 3\n13 5 4\n", startsAt({1, 0})), "2 3\n13 4 3\n13 5 4\n");
    }

    void aRouteBelowHexRowsStaysTrue() {
        QCOMPARE(rewritten("d53\nd56\n\n2,1\n0,0\nNWW\n", startsAt({1, 1})),
                 "d53\nd56\n\n1,1\n0,0\nENWW\n");
        QCOMPARE(rewritten("D53\nD56\n\n2,1\n0,0\npath=n, w, w\n", startsAt({1, 1})),
                 "D53\nD56\n\n1,1\n0,0\npath=e, n, w, w\n");
        QCOMPARE(rewritten("D53\nD56\n\n2,1\n0,0\nNEWS\n", startsAt({1, 1})),
                 "D53\nD56\n\n1,1\n0,0\nNEWS\n");
    }

    void anotherSizeKeepsAllElse() {
        const std::string_view small = "S.#\n#.F\n";
        QCOMPARE(
            rewritten("Mine\n3 4\n0 0\n2 3\n0,0,1,1\n1,0,0,1\n1,1,0,0\nThe end\n", becomes(small)),
            "Mine\n2 3\n0 0\n1 2\n0,0,1\n1,0,0\nThe end\n");
        QCOMPARE(rewritten("m = [\n  ['A', ' '], // top\n  ['#', ' '],\n  ['#', 'B']\n];\n",
                           becomes(small)),
                 "m = [\n  ['A', ' ', '#'],\n  ['#', ' ', 'B']\n];\n");
        QCOMPARE(rewritten("type octile\nheight 1\nwidth 4\nmap\n.T..\n", becomes(small)),
                 "type octile\nheight 2\nwidth 3\nmap\n..@\n@..\n");
        QCOMPARE(rewritten("  +--+--+\n  |S  E |\n  +--+--+\n", becomes("1 2\n0 1\n0 0\n|\nL\n")),
                 "  +--+\n  |E |\n  +  +\n  |S |\n  +--+\n");
    }

    void aBorderKeepsItsOwnSymbol() {
        QCOMPARE(rewritten("█████\n█S#.█\n█..F█\n█████\n", closes({3, 1})),
                 "█████\n█S##█\n█..F█\n█████\n");
    }

    void saysWhatAFileCannotShow() {
        QVERIFY(rewritten("---\n@@-\n---\n", startsAt({1, 0}))
                    .endsWith("---\n! The file has no way to show the start at (1, 0): it will be "
                              "read at (0, 0)."));
        QVERIFY(rewritten("2 2\nS.\n#F\n", becomes("S.#\n#.F\n"))
                    .contains("2 3\nS.#\n#.F\n! The file does not show whether"));
        QVERIFY(rewritten("0 0 0 1 1 1\n0 1 1 0 0 1\n1 0 0 1 1 1\n1 1 1 1 0 0\n", startsAt({}))
                    .contains("not written"));
    }

    void saysWhenOnlyItsOptionsReadItBack() {
        const Spelling spelling = Spelling::of("0 0 1\n1 0 0\n").value();
        Maze maze = spelling.reading().maze;
        QVERIFY(!spelling.write(maze).value().needsOptions);
        maze.setClosed({0, 0}, true);
        const WrittenMaze written = spelling.write(maze).value();
        QVERIFY(written.needsOptions && !readMaze(written.bytes));
        QVERIFY(readMaze(written.bytes, spelling.options()).value().maze.isClosed({0, 0}));
    }

    void aNewMazeGetsTheBorderAndTheGapsOfTheFile() {
        const Spelling spelling = Spelling::of("XX XX\nX   X\nX XXX\n").value();
        const Maze maze = spelling.adapt(readMaze("S..\n##.\n..F\n")->maze).value();
        QCOMPARE(spelling.write(maze).value().bytes, "X XXX\nX   X\nXXX X\nX   X\nXXX X\n");
    }

    void canBeCancelled() {
        const Spelling spelling = Spelling::of("S.#\n#.F\n").value();
        QCOMPARE(spelling.write(spelling.reading().maze, {[](double) { return false; }}).error(),
                 "cancelled");
    }
};

QTEST_APPLESS_MAIN(SpellingTest)
#include "test_spelling.moc"

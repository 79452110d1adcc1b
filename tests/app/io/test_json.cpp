#include "core/formats/cases.hpp"
#include "io/open_maze.hpp"
#include "support/property.hpp"

#include <mazestack/generate.hpp>
#include <mazestack/spelling.hpp>

#include <QTest>

using namespace mazestack;
using namespace mazestack::test;

namespace {

// clang-format off
constexpr Case jsonCases[]{
    {"cells", R"([[{"wall": false, "endPoint": true}, {"wall": true}], [{"wall": false}, {"wall": false, "isStart": true}]])", "json .# .. 1,1 > 0,0"},
    {"cells with a type", R"({"grid": [[{"type": "start"}, {"type": "wall"}], [{"type": "path"}, {"type": "goal"}]]})", "json .# .. 0,0 > 1,1"},
    {"cells with places", R"([{"pos": {"row": 0, "column": 1}, "isMazeWall": true}, {"pos": {"row": 0, "column": 0}, "isMazeWall": false}])", "json .# 0,0 > 0,0??"},
    {"one list with a width", R"({"width": 2, "height": 2, "cells": [{"walkable": true}, {"walkable": false}, {"walkable": true}, {"walkable": true}]})", "json .# .. 0,0 > 1,1?"},
    {"sides", R"({"start": {"row": 0, "col": 1}, "goal": {"row": 0, "col": 0}, "maze": [[{"north": true, "east": false, "south": true, "west": true}, {"north": true, "east": true, "south": true, "west": false}]]})", "json L_ 1,0 > 0,0"},
    {"true for a way through", R"({"start": [0, 0], "end": [2, 0], "cells": [[{"n": 0, "e": 1, "s": 0, "w": 0}, {"n": 0, "e": 0, "s": 0, "w": 1}, {"n": 0, "e": 0, "s": 0, "w": 0}]]})", "json L_L 0,0 > 2,0"},
    {"four walls in a list", R"([[{"walls": [true, false, true, true]}, {"walls": [true, true, true, false]}]])", "json L_ 0,0 > 1,0?"},
    {"names of walls", R"([[{"wall": ["up", "down", "left"], "open": ["right"]}, {"wall": ["up", "right", "down"], "start": true}]])", "json L_ 1,0 > 0,0?"},
    {"by columns", R"([[{"walls": {"top": true, "right": false, "bottom": true, "left": true}}], [{"walls": {"top": true, "right": true, "bottom": true, "left": false}}]])", "json L_ 0,0 > 1,0?"},
    {"x counts the rows", R"({"start": {"x": 0, "y": 1}, "end": {"x": 0, "y": 0}, "cells": [{"PosX": 0, "PosY": 0, "WallUp": 1, "WallRight": 0, "WallDown": 1, "WallLeft": 1}, {"PosX": 0, "PosY": 1, "WallUp": 1, "WallRight": 1, "WallDown": 1, "WallLeft": 0}]})", "json L_ 1,0 > 0,0"},
    {"i counts the columns", R"([{"i": 0, "j": 0, "walls": [true, false, true, true]}, {"i": 1, "j": 0, "walls": [true, true, true, false]}])", "json L_ 0,0 > 1,0?"},
    {"i counts the rows", R"([{"i": 0, "j": 0, "walls": [true, false, true, true]}, {"i": 0, "j": 1, "walls": [true, true, true, false]}])", "json L_ 0,0 > 1,0?"},
    {"cells with i and j", R"([{"i": 0, "j": 0, "wall": false}, {"i": 0, "j": 1, "wall": true}])", "0:0: the squares are in one list"},
    {"values beside monsters", R"({"monsters": [{"faces": "left"}], "grid": ["S.#", "#.F"]})", "grid ..# #.. 0,0 > 2,1"},
    {"objects that say nothing", R"([[{"value": 1}, {"value": 0}]])", R"(1:3: expected a key such as "wall")"},
    {"a list of walls", R"({"size": 9, "walls": [[0, 2], [0, 3], [4, 7], [5, 8], [6, 1]]})", "0:0: this JSON has neither"},
    {"values with ends", R"({"name": "Été", "start": {"x": 2, "y": 1}, "finish": {"x": 0, "y": 0}, "grid": [[0, 0, 1], [1, 0, 0]]})", "grid ..# #.. 2,1 > 0,0"},
    {"values after another list", "{\"items\": [[0, 1]], \"startRow\": 1, \"startCol\": 2,\n\"rows\": [\"..#\", \"#..\"], \"exit\": \"(0,0)\"}", "grid ..# #.. 2,1 > 0,0"},
    {"ends over many lines", "{\n\"start\": [\n1,\n2\n],\n\"end\": [\n0,\n0\n],\n\"maze\": [\n[0, 0, 1],\n[1, 0, 0]\n]\n}", "grid ..# #.. 2,1 > 0,0"},
    {"a comma too many", R"({"grid": ["..#", "#.."], "start": {"x": 2, "y": 1}, "end": {"x": 0, "y": 0},})", "grid ..# #.. 2,1 > 0,0"},
    {"ends that fit both ways", R"({"start": [0, 1], "end": [1, 1], "maze": ["#.", ".."]})", "1:12: the header could have the row or the column first"},
    {"start outside", "{\"cells\": [[{\"wall\": false}]],\n\"start\": {\"x\": 4, \"y\": 0}}", "2:16: the start (4, 0) is outside"},
    {"short row", "[[{\"wall\": false}, {\"wall\": true}],\n[{\"wall\": false}]]", "2:16: a maze of 2 by 2 has 4 squares, but 3 are listed"},
    {"comma missing", "[[{\"wall\": false}\n{\"wall\": true}]]", "2:1: this is not valid JSON"},
    {"huge place", R"([{"x": 999999, "y": 999999, "wall": true}])", "1:14: the maze is too large"},
};
// clang-format on

} // namespace

class TestJson : public QObject {
    Q_OBJECT

private slots:
    void readsOrNamesTheFault_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("expected");
        for (const Case& one : jsonCases) {
            QTest::newRow(one.name) << QByteArrayView(one.text).toByteArray()
                                    << QByteArrayView(one.expected).toByteArray();
        }
    }
    void readsOrNamesTheFault() {
        QFETCH(QByteArray, text);
        QFETCH(QByteArray, expected);
        const ReadResult reading = openMazeBytes(text.toStdString(), {});
        const QByteArray got = QByteArray::fromStdString(outcome(reading));
        QCOMPARE(reading ? got : got.left(expected.size()), expected);
    }

    void deepNestingIsRefused() {
        const std::string text = R"([{"wall": true, "a": )" + std::string(100'000, '[') + "]";
        QVERIFY(openMazeBytes(text, {}).error().cause.contains("not valid JSON"));
    }

    void otherArraysAreNeverTakenForTheMaze() {
        const Services services = servicesWith({});
        QVERIFY(holds(60, [&] {
            const auto arrayOf = [](int cols, int rows, int most) {
                QStringList all;
                for (int row = 0; row < rows; ++row) {
                    QStringList values;
                    while (values.size() < cols) {
                        values << QString::number(pick(0, most));
                    }
                    all << '[' + values.join(", ") + ']';
                }
                return '[' + all.join(", ") + ']';
            };
            const bool isNamed = chance(50);
            QStringList members{R"("path": )" + arrayOf(pick(2, 3), pick(1, 60), 20),
                                R"("solution": )" + arrayOf(isNamed ? 9 : 2, 9, 1)};
            members.insert(pick(0, 2), QString(isNamed ? R"("maze")" : R"("labirinto")") +
                                           R"(: ["#####", "#S..#", "#.#.#", "#..F#", "#####"])");
            const std::string text = ('{' + members.join(", ") + '}').toStdString();
            const Spelling spelling = Spelling::of(text, {}, services).value();
            require(spelling.reading().maze.size() == Size{5, 5}, text);
            const Maze made =
                generate({.size = {pick(3, 9), pick(3, 9)}, .model = Model::Cells}).value();
            require(
                spelling.write(spelling.adapt(made, services).value(), services).value().isWhole,
                text);
        }));
    }

    void keysForTheEndsAndTheSizeAreWrittenBack() {
        const Services services = servicesWith({});
        const Spelling spelling =
            Spelling::of(
                R"({"width": 3, "height": 2, "start": {"y": 1, "x": 2}, "grid": [[0, 0, 1], [1, 0, 0]], "end": {"x": 0, "y": 0}})",
                {}, services)
                .value();
        QCOMPARE(
            spelling.write(readMaze("#S\n..\nF#\n")->maze, services).value().bytes,
            R"({"width": 2, "height": 3, "start": {"y": 0, "x": 1}, "grid": [[1, 0], [0, 0], [0, 1]], "end": {"x": 0, "y": 2}})");
    }
};

QTEST_APPLESS_MAIN(TestJson)
#include "test_json.moc"

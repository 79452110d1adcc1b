#include "answers.hpp"
#include "support/random_maze.hpp"

#include <mazestack/check.hpp>

#include <QTest>
#include <fmt/format.h>

using namespace mazestack;
using namespace mazestack::test;

namespace {

// The handout's maze, from (0, 0) to (0, 4), has a dead end at (2, 0) and this short path.
const Squares shortPath{{0, 0}, {1, 0}, {1, 1}, {2, 1}, {3, 1}, {3, 2},
                        {2, 2}, {1, 2}, {0, 2}, {0, 3}, {0, 4}};

Squares changed(const Squares& without, const Squares& with = {}) {
    Squares stars = shortPath;
    std::erase_if(stars, [&](Square star) { return std::ranges::count(without, star) > 0; });
    stars.insert(stars.end(), with.begin(), with.end());
    return stars;
}

std::string drawing(const Squares& stars) {
    return draw(handoutMaze(), stars);
}

std::string fullLog() {
    Moves moves;
    for (const Square square : shortPath) {
        moves.push_back({false, square});
    }
    return spellLog(moves);
}

std::string repeated(std::string_view text, std::size_t size) {
    std::string all;
    while (all.size() <= size) {
        all += text;
    }
    return all;
}

/// "KIND VERDICT", or "KIND MISTAKE STEP LINE COLUMN,ROW".
QString summaryOf(const Judgement& judgement) {
    std::string text(judgement.kind ? jsonName(*judgement.kind) : "nothing");
    text += ' ';
    text += judgement.mistake ? jsonName(*judgement.mistake) : jsonName(judgement.verdict);
    if (const auto square = judgement.square) {
        text += QString(" %1 %2 %3,%4")
                    .arg(judgement.step.value)
                    .arg(judgement.line)
                    .arg(square->col)
                    .arg(square->row)
                    .toStdString();
    }
    return QString::fromStdString(text);
}

void row(const char* name, const std::string& answer, const char* summary, const char* words = "") {
    QTest::newRow(name) << QByteArray::fromStdString(answer) << summary << words;
}

void addLogs() {
    const std::string begun = "push 0 0\npush 1 0\n";
    row("wrong start", "push 2 1", "log wrong-start 1 1 2,1", "the start, (0, 0)");
    row("trace without its start", "push 1 0\npush 1 1\nsolved", "log wrong-start 1 1 1,0");
    row("outside", "push 0 0\npush 0 -1", "log outside-maze 2 2 0,-1", "to (5, 4)");
    row("huge number", "push 0 0\npush 99999999999999999999 0", "log outside-maze 2 2 999999999,0");
    row("jump", begun + "push 3 3", "log not-a-neighbour 3 3 3,3");
    row("wall", begun + "push 2 0\npush 3 0", "log through-wall 4 4 3,0",
        "between (2, 0) and (3, 0)");
    row("start unmarked", begun + "push 0 0", "log revisit 3 3 0,0", "Mark the start");
    row("unmarked on pop", begun + "push 2 0\npop\npush 2 0", "log revisit 5 5 2,0",
        "stays visited");
    row("early pop", "hello\n" + begun + "POP", "log early-pop 3 4 1,0",
        "(2, 0) is still unvisited");
    row("wrong pop", begun + "push 2 0\npop 1 0", "log wrong-pop 4 4 1,0",
        "top of the stack is (2, 0)");
    row("past finish", fullLog() + "push 1 4", "log past-finish 12 12 1,4");
    row("finish popped", fullLog() + "pop", "log past-finish 12 12 0,4");
    row("stopped", begun, "log stopped-early 3 2 1,0");
    row("pushes alone, which may leave out the pops", begun + "push 2 0\npush 1 1",
        "log undecided");
    row("pop, then all", "push 0 0\npop 0 0\npush 1 0", "log early-pop 2 2 0,0");
    row("rows first", "push 0 0\npush 0 1\npush 0 2\npush 0 3", "log through-wall 4 4 3,0",
        "read as (row, column), counted from 0");
    row("totals", fullLog() + "11 pushed, 0 popped\nSquares popped: 0\npushes: 11", "log right");
    row("unwinding", fullLog() + "Popping the solution:\n" + repeated("pop\n", 40), "log right");
    row("talk",
        begun + "push 2 0\nNo path here. Dead end at (2, 0), popping\nPopped (2, 0)\n" +
            fullLog().substr(begun.size()),
        "log right");
    row("right log, wrong claim", fullLog() + "No path found", "no-path undecided", "another part");
    row("right log, visited squares", fullLog() + drawing(changed({}, {{2, 0}})), "log right");
    row("right log, wrong drawing", fullLog() + drawing(changed({{1, 2}})), "drawing gap 6 22 1,2");
    row("pushes on one line", begun + "push (2, 0), (1, 1)", "log undecided");
    row("asides",
        begun + "Can't push (0, 0)\nStack after push: (0, 0) (1, 0)\n" +
            fullLog().substr(begun.size()),
        "log right");
    row("one long line", "push 0 0 " + repeated("pop ", 200'000), "log undecided");
    row("a step in other words",
        begun + "push 2 0\npop, back to (1, 0)\n" + fullLog().substr(begun.size()),
        "log undecided");
    row("two searches", fullLog() + fullLog(), "log right");
    row("last push in words", fullLog().substr(0, fullLog().rfind("push")) + "Found the exit",
        "log undecided");
    row("maze, then log", drawing({}) + fullLog(), "log right");
    row("endless log", begun + repeated("push 0 0\npush 1 0\n", answerLimit(handoutMaze())),
        "log revisit 3 3 0,0", "never stops");
    row("endless after a right one", fullLog() + repeated("done\n", answerLimit(handoutMaze())),
        "log endless");
}

void addPaths() {
    const std::string path = spellPath(shortPath, 1);
    row("dead end", "0 0\n1 0\n2 0\n1 1", "path dead-end 4 3 2,0");
    row("walked back", "(0,0) (1,0) (2,0) (1,0)", "path dead-end 4 1 2,0");
    row("gap", spellPath(changed({{2, 1}})), "path gap 4 4 3,1", "from (1, 1) to (3, 1)");
    row("no finish", spellPath(changed({{0, 4}})), "path stopped-early 11 10 0,3");
    row("no start", spellPath(changed({{0, 0}})), "path wrong-start 1 1 1,0");
    row("backwards gap", "0 4\n0 3\n1 0\n0 0", "path gap 3 2 0,3", "from its last square");
    row("breadth first", "(0,0) (1,0) (1,1) (2,0) (2,1)", "path dead-end 4 1 1,1");
    row("from a spreadsheet",
        QString::fromStdString(spellPath(shortPath)).replace(" ", ".0\";\"").toStdString(),
        "path right");
    const auto withNumbers = [](const char* pattern, char form, int decimals) {
        QString text;
        for (const Square square : shortPath) {
            text += QString(pattern)
                        .arg(1.0 * square.col, 0, form, decimals)
                        .arg(1.0 * square.row, 0, form, decimals);
        }
        return text.toStdString();
    };
    row("printed by NumPy", withNumbers(" [%1. %2.]\n", 'f', 0), "path right");
    row("saved by NumPy", withNumbers("%1 %2\n", 'e', 18), "path right");
    row("with an exponent",
        withNumbers("%1 %2\n", 'e', 2).substr(0, 18UZ * 4) + "1.20e+01 1.00e+00",
        "path outside-maze 5 5 12,1");
    row("full-width", withNumbers("（%1，%2）", 'f', 0), "path right");
    row("preamble", "Path from (0, 0) to (0, 4): " + path, "path right");
    row("heading", "Path from (0, 0) to (0, 4):\n" + path + "\nTook 1,024 steps", "path right");
    row("visited too", "Path: " + path + "\nVisited: " + spellPath(changed({}, {{2, 0}}), 1),
        "path right");
    row("stack at each step", "Stack: (0,0)\nStack: (0,0) (1,0) (2,0)\nStack: " + path,
        "path right");
    row("indented JSON",
        "{\"path\": [\n" +
            QString::fromStdString(spellPath(shortPath, 2)).replace(",", ",\n").toStdString() + "}",
        "path right");
    const auto spelled = [](const char* pattern, const Squares& squares = shortPath) {
        std::string text;
        for (int step = 0; const auto [col, row] : squares) {
            text += fmt::format(fmt::runtime(pattern), col, row, ++step, 4 - row);
        }
        return text;
    };
    row("NumPy's integers", spelled("(np.int64({0}), np.int64({1})), "), "path right");
    row("after the time", spelled("2001-02-03 04:05:{2:02} at ({0}, {1})\n"), "nothing undecided");
    row("in a sentence", spelled("{2} of 11: row {1}, column {0}\n"), "path right");
    row("rows from below", spelled("({0}, {3}) "), "path undecided");
    row("visited, then the path, alike",
        spelled("{0} {1}\n", {{0, 0}, {1, 0}, {2, 0}, {1, 1}}) + "Way:\n" + spellPath(shortPath),
        "path right");
    row("ends given apart", "From (0, 0)\nTo (0, 4)\nBy " + spellPath(changed({{0, 0}, {0, 4}}), 1),
        "nothing undecided");
    row("cut short", "(0,0) (1,0) (1,1) (2,1) ... (0,3) (0,4)", "path undecided");
    row("cut short, in lines", "0 0\n1 0\n1 1\n2 1\n... and more", "path undecided");
    row("stops, under a heading", "Path: (0,0) (1,0) (1,1) (2,1)", "path stopped-early 5 1 2,1");
    row("the first few steps", "First steps: (0,0) (1,0) (1,1) (2,1)", "path undecided");
    row("from both ends",
        "Out: (0,0) (1,0) (1,1) (2,1) (3,1)\nBack: (0,4) (0,3) (0,2) (1,2) (2,2) (3,2)",
        "path undecided");
    row("axes swapped", "DRDDRUUURR", "nothing undecided");
    row("no finish, among words", "Hello\n" + spellPath(changed({{0, 4}}), 1) + "\nLength: 10",
        "path undecided");
    row("offsets", "(1,0) (0,1) (1,0) (1,0) (0,1) (-1,0) (-1,0) (-1,0) (0,1) (0,1)",
        "nothing undecided");
    row("table of small numbers", "0 0 1 0\n1 1 0 1\n0 0 1 0", "path undecided");
    row("counter", "12:00:00 a\n12:00:01 a\n12:00:02 a\n12:00:03 a", "path undecided");
    row("maze, then path", drawing({}) + path, "path right");
    row("right drawing, and its ends", drawing(shortPath) + "Path: (0,0) (0,4)", "drawing right");
    row("right drawing, wrong list", drawing(shortPath) + spellPath(changed({{2, 1}}), 1),
        "path undecided", "another part");
    row("the top at each turn",
        "top 0 0\ntop 1 0\ntop 2 0\n" + spelled("top {0} {1}\n", changed({{0, 0}})), "log right");
}

void addDrawings() {
    const auto edited = [](const char* from, const char* to) {
        return QString::fromStdString(drawing(shortPath)).replace(from, to).toStdString();
    };
    row("star in a dead end", drawing(changed({}, {{2, 0}})), "drawing dead-end 4 3 2,0");
    row("stray star", drawing(changed({}, {{5, 4}})), "drawing dead-end 10 19 5,4", "not a part");
    row("star missing", drawing(changed({{1, 2}})), "drawing gap 6 11 1,2");
    row("star beyond", drawing(changed({}, {{1, 4}})), "drawing past-finish 10 19 1,4");
    row("stars stop", drawing({{1, 0}, {1, 1}}), "drawing stopped-early 4 7 1,1");
    row("stars cross a wall", drawing({{0, 1}, {0, 2}, {0, 3}}), "drawing through-wall 2 7 0,1");
    row("no stars", drawing({}), "no-path missed-path 0 3 0,4");
    row("transposed", draw(Maze({5, 6}, Model::Walls), {}), "drawing wrong-maze", "5 by 6");
    row("no finish letter", edited("F", " "), "drawing wrong-maze 0 19 0,4");
    row("stars on the ends", edited("F", "*"), "drawing right");
    row("other marks", edited("*", "o"), "drawing right");
    row("coloured", edited("*", "\x1B[1;33m*\x1B[m"), "drawing right");
    row("pasted from a page", edited(" ", "\u00A0"), "drawing right");
    row("box drawing", edited("|", "│"), "drawing right");
    row("double spaced", edited("\n", "\n\n"), "drawing right");
    row("figures after",
        drawing(shortPath) +
            "Path length: 11, 27 tried\n3 unreachable squares\nThe path does not repeat",
        "drawing right");
    row("another list after", "Solution:\n" + drawing(shortPath) + "Tried: (2, 0) (5, 2)",
        "drawing right");
    row("stars and a claim", "No solution\n" + drawing(shortPath), "drawing right");
    row("beside a legend", edited("|     |\n+", "|     |  S: start\n+"), "drawing right");
    row("after a prompt", "File name: " + drawing(shortPath), "drawing right");
    row("after the file", "6 5\n0 0\n0 4\nL-_|_-\n|L--|_\n" + drawing(shortPath), "drawing right");
}

/// A cell maze from its rows, between the top left and the bottom right.
Maze cellMaze(const QStringList& rows) {
    Maze maze({static_cast<int>(rows[0].size()), static_cast<int>(rows.size())}, Model::Cells);
    for (std::size_t index = 0; index < maze.size().area(); ++index) {
        const Square cell = maze.size().squareAt(index);
        maze.setClosed(cell, rows[cell.row][cell.col] == '#');
    }
    return maze;
}

const QStringList smallCells{"..#..", "#.#.#", "#...#", "#.#.."};

void addCellStyles() {
    const std::string echo = "..#..\n#.#.#\n#...#\n#.#..\n";
    const std::string solved = "oo#..\n#o#.#\n#ooo#\n#.#oo\n";
    const std::string visited = "oo#oo\n#o#o#\n#ooo#\n#.#oo\n";
    row("after a prompt with an example", "Start, as in (0, 0) (0, 1): " + solved, "drawing right");
    row("rows of a list",
        "['x', 'x', 1, 0, 0]\n[1, 'x', 1, 0, 1]\n[1, 'x', 'x', 'x', 1]\n[1, 0, 1, 'x', 'x']",
        "drawing right");
    row("numbered steps", "1 2 -1 0 0\n-1 3 -1 0 -1\n-1 4 5 6 -1\n-1 0 -1 7 8", "drawing right");
    row("mask of words",
        "True True False False False\nFalse True False False False\nFalse True True True "
        "False\nFalse False False True True",
        "drawing right");
    row("emoji", "🐾🐾🧱    \n🧱🐾🧱  🧱\n🧱🐾🐾🐾🧱\n🧱  🧱🐾🐾", "drawing right");
    row("East Asian widths", "◇◇■    \n■◇■  ■\n■◇◇◇■\n■  ■◇◇", "drawing right");
    row("only backgrounds",
        QString::fromStdString(solved)
            .replace("o", "\x1B[42m \x1B[m")
            .replace("#", "\x1B[47m \x1B[m")
            .replace(".", " ")
            .toStdString(),
        "drawing right");
    row("lists on one line", "Way: [[2,2,1,0,0],[1,2,1,0,1],[1,2,2,2,1],[1,0,1,2,2]]",
        "drawing right");
    row("mask of steps", "1 2 0 0 0\n0 3 0 0 0\n0 4 5 6 0\n0 0 0 7 8", "drawing right");
    row("dead ends closed", "S*###\n#*###\n#***#\n###*F", "drawing right");
    row("path rubbed out", echo + "\n  #..\n# #.#\n#   #\n#.#  ", "drawing right");
    row("distances, and a path", "0 1 -1 7 8\n-1 2 -1 6 -1\n-1 3 4 5 -1\n-1 -1 -1 6 7\nRDDRRDR",
        "path right");
    row("moves off a stack", "R D R R D D R", "path right");
    row("about one way", "No way up\nDone", "nothing undecided");
    row("drawn over by the cursor", echo + "\x1B[4A" + solved, "drawing right");
    row("through a closed cell", "oooo.\n#.#o#\n#..o#\n#.#oo\n", "drawing through-wall 3 1 2,0",
        "Line 1 is \"oooo.\"");
    row("one cell short", "oo#..\n#o#.#\n#ooo#\n#.#o.\n", "drawing undecided", "not the finish");
    row("visited", visited, "drawing undecided", "--accept visited");
    row("visited, beside a path", visited + "RDDRRDR", "path right");
    row("only an echo", echo, "drawing undecided");
    row("an echo, and words", echo + "Se encontró la salida", "drawing undecided");
    row("only a sentence", "A path was found.", "nothing undecided");
    row("foreign directions", "Weg: rechts, runter, runter, rechts, rechts, runter, rechts",
        "path right");
    row("wrong directions", "Moves: RDRRDRD", "path through-wall 4 1 2,1");
    row("cell numbers", "1 2 7 12 13 14 19 20", "path right");
    for (const std::string report :
         {"zsh: segmentation fault  ./a", "panic: empty stack\n\ngoroutine 1 [running]:",
          "a: a.c:4: f: Assertion `n' failed.", "a.rb:4:in `f': nil (NoMethodError)",
          "TypeError: x\n    at f (file:///a.mjs:3:5)\nNode.js v20.1.0"}) {
        row(report.substr(0, 12).c_str(), solved + report, "no-path crashed");
    }
    row("Java's crash",
        solved + "Exception in thread \"main\" java.lang.StackOverflowError\n\tat A.f(A.java:3)",
        "no-path crashed", "StackOverflowError");
    row("Python's crash",
        "Traceback (most recent call last):\n  File \"a.py\", line 3\n    s.pop()\nIndexError: pop "
        "from empty list",
        "no-path crashed", "Line 4 is \"IndexError");
}

void expectRow(const Maze& maze) {
    QFETCH(QByteArray, answer);
    QFETCH(QString, summary);
    QFETCH(QString, words);
    const Judgement judgement = checkAnswer(maze, answer.toStdString());
    QCOMPARE(summaryOf(judgement), summary);
    std::string said = judgement.message;
    for (const std::string& note : judgement.notes) {
        said += note;
    }
    QVERIFY2(said.contains(words.toStdString()), said.c_str());
}

void addColumns() {
    QTest::addColumn<QByteArray>("answer");
    QTest::addColumn<QString>("summary");
    QTest::addColumn<QString>("words");
}

} // namespace

class CheckTest : public QObject {
    Q_OBJECT

private slots:
    void judges_data() {
        addColumns();
        addLogs();
        addPaths();
        addDrawings();
        row("empty", " \r\n", "nothing undecided", "empty");
        row("binary",
            std::string("\x7F"
                        "ELF\2\1\1\0\0\0\3\4",
                        12),
            "nothing undecided", "not text");
        row("crash", "Start: (0, 0)\nIndexError: pop from empty list", "nothing undecided");
        for (const char* line : {"No path: false", "{\"no_path\": false}", "With no solution: 0",
                                 "Prints NO PATH when it is stuck"}) {
            row(line, line, "nothing undecided");
        }
        for (const char* line : {"Previous errors: 0", "solve() not implemented", "No way up",
                                 "Maze solved with no errors", "There is no shorter path."}) {
            row(line, line, "nothing undecided");
            row((std::string(line) + ", after a path").c_str(), drawing(shortPath) + line,
                "drawing right");
        }
        row("not a claim", "Solvable: true\nNo errors in the path", "nothing undecided");
    }

    void judges() { expectRow(handoutMaze()); }

    void judgesAnyStyle_data() {
        addColumns();
        addCellStyles();
    }

    void judgesAnyStyle() { expectRow(cellMaze(smallCells)); }

    void aColumnOfCompassLettersIsNoDrawing() {
        const Maze maze = cellMaze({".#..", "...."});
        QCOMPARE(summaryOf(checkAnswer(maze, "S\nE\nE\nN\nE\nS\n")), "path right");
    }

    void aProgramMayCountOnlyTheRooms() {
        const Maze maze = cellMaze({".....", "####.", ".....", ".####", "....."});
        QCOMPARE(summaryOf(checkAnswer(maze, "RRDLLDRR")), "nothing undecided");
        QCOMPARE(checkAnswer(maze, "RRDLDRRR").verdict, Verdict::Wrong);
    }

    void anEMayBeTheEntrance() {
        QCOMPARE(summaryOf(checkAnswer(cellMaze(smallCells), "E*#..\n#*#.#\n#***#\n#.#*S")),
                 "drawing right");
    }

    void oneMoveInTheChatterDoesNotOutweighAWrongList() {
        Maze maze({4, 3}, Model::Walls);
        maze.setFinishes({{1, 0}});
        const std::string list = "(0, 0) (0, 1) (0, 2) (1, 2) (2, 2)\n";
        QCOMPARE(checkAnswer(maze, "0 0 1 0\n").verdict, Verdict::Right);
        QCOMPARE(checkAnswer(maze, list).verdict, Verdict::Wrong);
        QCOMPARE(checkAnswer(maze, "0 0 1 0\n" + list).verdict, Verdict::Undecided);
    }

    void acceptsVisitedSquaresOnlyOnRequest() {
        const CheckOptions lenient{.acceptsVisited = true};
        const Maze maze = cellMaze(smallCells);
        QCOMPARE(summaryOf(checkAnswer(maze, "oo#oo\n#o#o#\n#ooo#\n#.#oo", lenient)),
                 "drawing right");
        QCOMPARE(checkAnswer(maze, "oo#oo\n#o#o#\n#o.o#\n#.#oo", lenient).mistake, Mistake::Gap);
        const char* list = "0 0\n1 0\n1 1\n1 2\n1 3\n2 2\n3 2\n3 3\n4 3";
        QCOMPARE(checkAnswer(maze, list).mistake, Mistake::DeadEnd);
        QCOMPARE(summaryOf(checkAnswer(maze, list, lenient)), "path right");

        const Maze sealed = cellMaze({"..#..", "#.#.#", "#.#.#", "#.#.."});
        const char* flooded = "No path.\nS*#..\n#*#.#\n#*#.#\n#*#.F";
        QCOMPARE(checkAnswer(sealed, flooded).mistake, Mistake::DeadEnd);
        QCOMPARE(checkAnswer(sealed, flooded, lenient).verdict, Verdict::Right);
        QCOMPARE(checkAnswer(sealed, "S*#..\n#*#.#\n#.#.#\n#.#.F", lenient).verdict,
                 Verdict::Wrong);
        QCOMPARE(checkAnswer(sealed, "S.#..\n#.#.#\n#.#.#\n#.#.F\nPath found!").verdict,
                 Verdict::Undecided);
    }

    void blamesNobodyForHowTheyGiveUp() {
        const Maze sealed = cellMaze({"..#..", "#.#.#", "#.#.#", "#.#.."});
        const auto verdictOn = [&](const char* answer) {
            return checkAnswer(sealed, answer).verdict;
        };
        QCOMPARE(verdictOn("push 0 0\npush 1 0\npush 1 1\npush 1 2\npush 1 3\nNo path"),
                 Verdict::Right);
        QCOMPARE(verdictOn("(0,0) (1,0) (1,1) (1,2) (1,3)\nKein Weg"), Verdict::Undecided);
        QCOMPARE(verdictOn("(0,0) (1,0) (1,1) (1,2) (1,3)"), Verdict::Wrong);
        QCOMPARE(verdictOn("Traceback (most recent call last):\n  f()\nException: no solution"),
                 Verdict::Undecided);
    }

    void needsNoMarksBetweenEndsThatTouch() {
        Maze maze = cellMaze(smallCells);
        maze.setFinishes({{1, 0}});
        QCOMPARE(checkAnswer(maze, "AB@__\n@_@_@\n@___@\n@_@__").verdict, Verdict::Right);
        QCOMPARE(checkAnswer(maze, "__@__\n@_@_@\n@___@\n@_@__").verdict, Verdict::Undecided);
    }

    void ordersMarksThatTouchInAnOpenRoom() {
        const Maze room({20, 20}, Model::Cells);
        for (unsigned seed = 0; seed < 8; ++seed) {
            std::mt19937 random(seed);
            const std::string answer = draw(room, stackAfter(randomSearch(room, random)));
            QVERIFY2(checkAnswer(room, answer).verdict == Verdict::Right, answer.c_str());
        }
    }

    void knowsTheFixedOrdersInARoomThatIsTooLargeToSearch() {
        Maze room({60, 60}, Model::Cells);
        for (unsigned seed = 0; seed < 2; ++seed) {
            std::mt19937 random(seed);
            for (int walls = 0; walls < 100; ++walls) {
                room.setClosed(room.size().squareAt(1 + random() % (room.size().area() - 2)), true);
            }
            const std::string answer = draw(room, solve(room, *DirectionOrder::parse("ULDR")));
            QVERIFY2(checkAnswer(room, answer).verdict == Verdict::Right, answer.c_str());
        }
    }

    void readsArrowsBesideASymbolForDeadEnds() {
        const Maze maze = cellMaze({"...##", "#.#..", "#...#", "#.#..", "#.##."});
        QCOMPARE(checkAnswer(maze, "Svx##\n#v#..\n#>>v#\n#x#>v\n#x##F").verdict, Verdict::Right);
    }

    void takesNoEchoForAPath() {
        const Maze corridor = cellMaze({"..###", "#.###", "#...#", "###.."});
        const std::string echo = "11000\n01000\n01110\n00011\n";
        QCOMPARE(checkAnswer(corridor, echo).verdict, Verdict::Undecided);
        QCOMPARE(checkAnswer(corridor, echo + "\n22000\n02000\n02220\n00022").verdict,
                 Verdict::Right);
    }

    void theFloorOfTheFileIsNoMark() {
        const Maze corridor = cellMaze({"..###", "#.###", "#...#", "###.."});
        const CheckOptions options{.file = {.wall = "#", .floor = "."}};
        QCOMPARE(checkAnswer(corridor, "xx###\n#x###\n#xxx#\n###xx", options).verdict,
                 Verdict::Right);
        QCOMPARE(checkAnswer(corridor, "..###\n#.###\n#...#\n###..", options).verdict,
                 Verdict::Undecided);
    }

    void blamesNobodyForTheReadersGuess() {
        const Maze maze = cellMaze(smallCells);
        const CheckOptions guessed{.file = {.guess = "The walls are taken to be #."}};
        QCOMPARE(checkAnswer(maze, "RRRRDDD").verdict, Verdict::Wrong);
        for (const char* answer : {"RRRRDDD", "No path", "Segmentation fault"}) {
            const Judgement judgement = checkAnswer(maze, answer, guessed);
            QCOMPARE(judgement.verdict, Verdict::Undecided);
            QVERIFY(judgement.message.contains("The walls are taken to be #."));
        }
        QCOMPARE(checkAnswer(maze, "RDDRRDR", guessed).verdict, Verdict::Right);
        // This drawing has the same walls and ends, so it bears the guess out.
        QCOMPARE(checkAnswer(maze, "oo#..\n#o#.#\n#o.o#\n#.#oo", guessed).mistake, Mistake::Gap);
    }

    void tellsTheWindowWhereEachStepAndMarkIs() {
        const Judgement log = checkAnswer(handoutMaze(), "push 0 0\nhello\npush 1 0\npop");
        QCOMPARE(log.replayLines, (std::vector<std::int64_t>{1, 3}));
        QCOMPARE(log.headline, "(1, 0) is popped while its neighbour (2, 0) is still unvisited.");
        QCOMPARE(log.quote, "pop");
        const Judgement drawn = checkAnswer(handoutMaze(), drawing({{1, 0}, {1, 1}, {0, 3}}));
        QCOMPARE(drawn.replayLines, (std::vector<std::int64_t>{3, 3, 7}));
        QCOMPARE(drawn.marked, (Squares{{1, 0}, {1, 1}, {0, 3}}));
    }

    void stopsWhenItIsCancelled() {
        int calls = 0;
        const Judgement judgement = checkAnswer(handoutMaze(), repeated("chatter\n", 2'000'000),
                                                {.progress = [&](double) { return ++calls < 3; }});
        QCOMPARE(calls, 3);
        QCOMPARE(judgement.message, "The check was cancelled.");
    }

    void namesNoCauseWithoutEvidence() {
        const std::string message =
            checkAnswer(handoutMaze(), "push 0 0\npush 1 0\npop 2 0\npush 1 1").message;
        QVERIFY2(message.ends_with("pushed last."), message.c_str());
    }

    void saysWhichOrdersGiveARightAnswer() {
        const auto messageFor = [](Size size, const char* answer) {
            return QString::fromStdString(checkAnswer(Maze(size, Model::Walls), answer).message);
        };
        QVERIFY(messageFor({2, 1}, "(0,0) (1,0)").contains("Every order"));
        QVERIFY(messageFor({2, 2}, "(0,0) (1,0) (1,1)").contains("12 of the 24 orders"));
        QVERIFY(messageFor({3, 3}, "(0,0) (1,0) (1,1) (2,1) (2,2)").contains("not always tried"));
    }

    void knowsTheUsualWordsForNoPath() {
        Maze maze({2, 1}, Model::Walls);
        maze.setWall({0, 0}, Direction::Right, true);
        for (const char* claim :
             {"No path", "NO SOLUTION!", "unsolvable", "The maze is not solvable.",
              "This maze can’t be solved", "Could not find a path from (0, 0) to (1, 0)",
              "Path not found", "[]", "Path: []", "None", "isPath: false",
              "The finish is unreachable", "2 1\n0 0\n1 0\nLL\nThere is no way out",
              "Error: no path exists", "No path.\nVisited: (0, 0) (0, 0)",
              "Path: (0,0) (0,0)\nNo solution"}) {
            QVERIFY2(summaryOf(checkAnswer(maze, claim)) == "no-path right", claim);
        }
    }

    void readsTheAssignmentsCellsAtAnySize() {
        Maze maze({4, 3}, Model::Cells);
        maze.setClosed({1, 0}, true);
        maze.setFinishes({{2, 0}});
        QCOMPARE(summaryOf(checkAnswer(maze, "*****\nS#F.\n***.\n....\n*****")), "drawing right");
        QCOMPARE(summaryOf(checkAnswer(maze, "S*F.\n....\n....")), "drawing through-wall 2 1 1,0");
        QCOMPARE(summaryOf(checkAnswer(maze, "S#F.\n....\n....")), "no-path missed-path 0 1 2,0");
        QCOMPARE(summaryOf(checkAnswer(Maze({4, 1}, Model::Cells), "S**F")), "drawing right");
    }

    void offersTheLegalSquaresAndTheCheckersWords() {
        const Maze maze = handoutMaze();
        const Judgement judgement =
            checkAnswer(maze, "push 0 0\npush 1 0\npop", Notation::RowFirst);
        QCOMPARE(judgement.legal, (Squares{{2, 0}, {1, 1}}));
        Search search(maze);
        search.seek({2});
        QCOMPARE(judgement.headline + " " + judgement.advice,
                 explainRefusal(search, {Rule::Pop}, search.tryPop().error(), Notation::RowFirst));
        QVERIFY(judgement.message.starts_with("(0, 1) is popped while its neighbour (0, 2)"));
    }
};

QTEST_APPLESS_MAIN(CheckTest)
#include "test_check.moc"

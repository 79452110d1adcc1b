#include "cases.hpp"

#include <fmt/format.h>

namespace mazestack::test {
namespace {

using namespace std::string_view_literals;

char symbolOf(const Maze& maze, Square square) {
    if (maze.model() == Model::Cells) {
        return maze.isClosed(square) ? '#' : '.';
    }
    if (maze.isOpen(square, Direction::Left)) {
        return maze.isOpen(square, Direction::Down) ? '-' : '_';
    }
    return maze.isOpen(square, Direction::Down) ? '|' : 'L';
}

} // namespace

std::string outcome(const ReadResult& result) {
    if (!result) {
        const ReadError& error = result.error();
        return fmt::format("{}:{}: {}", error.line, error.column, error.cause);
    }
    const Maze& maze = result->maze;
    std::string text = result->format;
    for (int row = 0; row < maze.rows(); ++row) {
        text += ' ';
        for (int col = 0; col < maze.cols(); ++col) {
            text += symbolOf(maze, {col, row});
        }
    }
    text += fmt::format(" {},{} >", maze.start().col, maze.start().row);
    for (const Square finish : maze.finishes()) {
        text += fmt::format(" {},{}", finish.col, finish.row);
    }
    return text + std::string(result->notes.size(), '?');
}

// clang-format off
std::span<const Case> soundCases() {
    static constexpr Case cases[]{
        {"course", "3 2\n0 0\n2 0\nL-|\nL__\n", "course L-| L__ 0,0 > 2,0"},
        {"course with dots and l", "3 2\n0 0\n2 0\nl.|\nl__\n", "course L-| L__ 0,0 > 2,0"},
        {"course with remarks", "3 2 (3 columns, 2 rows)\n0,0 # start\n2\t0 // end\nL-| (row 0)\nL__(row 1)\n", "course L-| L__ 0,0 > 2,0"},
        {"course with no outer wall", "2 2\n0 0\n1 1\n--\n--\n", "course |- L_ 0,0 > 1,1"},
        {"course in a spreadsheet", "3,2,\n0,0,\n2,0,\nL,-,|\nL,_,_\n", "course L-| L__ 0,0 > 2,0"},
        {"course under a rule", "Maze 7\n------\n3 2\n0 0\n2 0\nL-|\nL__\n------\n", "course L-| L__ 0,0 > 2,0"},
        {"course with joined dashes", "4 2\n0 0\n3 0\nL—|\nL___\n", "course L--| L___ 0,0 > 3,0"},
        {"two course mazes", "2 1\n0 0\n1 0\nL_\n\n2 1\n0 0\n1 0\nLL\n", "course L_ 0,0 > 1,0?"},
        {"seven, columns first", "3 2\n0 0\n2 0\n__7\n*_7\n", "course-seven |__ L__ 0,0 > 2,0"},
        {"seven, rows first", "2 3\n0 0\n0 2\n__7\n*_7\n", "course-seven |__ L__ 0,0 > 2,0"},
        {"seven, both agree", "2 2\n0 0\n1 1\n77\n*|\n", "course-seven || L_ 0,0 > 1,1"},
        {"hex", "2 3\n1 5 3\nC 7 C\n", "hex |_- L_L 0,0 > 2,1?"},
        {"hex, packed", "953\nC7E\n", "hex |_- L_L 0,0 > 2,1?"},
        {"hex that disagrees", "2 3\n9 5 3\nC 6 E\n", "hex |_- L_L 0,0 > 2,1??"},
        {"hex with ends", "D53\nD56\n\n2,1\n0,0\nNWW\n", "hex L_- L__ 2,1 > 0,0"},
        {"hex with labelled ends", "d53\nd56\n\nExit: (0, 0)\nEntry: (2, 1)\n", "hex L_- L__ 2,1 > 0,0"},
        {"hex with longer labels", "D53\nD56\n\nEntry point: 2,1\nExit (x, y) = 0,0\n", "hex L_- L__ 2,1 > 0,0"},
        {"hex whose route shows the order", "D3\nD6\n\n0,1\n0,0\nW\n", "hex L- L_ 1,0 > 0,0"},
        {"hex with other bits", "9ACD\n3C34\nF3A6\n\n0,0\n3,2\n", "hex |_-| L-L- LL__ 0,0 > 3,2?"},
        {"hex that sums the open ways", "6AC4\n3C3D\n03A9\n\n0,0\n3,2\n", "hex |_-| L-L- LL__ 0,0 > 3,2?"},
        {"two letters for finishes", "S.G\n#.E\n", "grid ... #.. 0,0 > 2,0 2,1?"},
        {"hex, one column", "B\nA\nE\n\n0,2\n0,0\n", "hex | | L 0,2 > 0,0"},
        {"pyamaze", "  cell  ,E,W,N,S\n\"(1, 1)\",1,0,0,0\n\"(2, 1)\",1,0,0,0\n\"(1, 2)\",0,1,0,1\n\"(2, 2)\",0,1,1,0\n", "pyamaze L- L_ 1,1 > 0,0?"},
        {"one symbol", "exx\nxxs\n", "grid ... ... 2,1 > 0,0??"},
        {"only one symbol", "###\n###\n", "grid ... ... 0,0 > 2,1??"},
        {"open room with marks", "2,0,0\n0,0,3\n", "grid ... ... 0,0 > 2,1"},
        {"open row saved empty", "#####\n# # #\n\n### #\n", "grid ##### #.#.# ..... ###.# 1,1 > 3,3??"},
        {"blank line that the header leaves out", "3 5\n#S###\n#   #\n\n###F#\n", "grid #.### #...# ###.# 1,0 > 3,2?"},
        {"two wide with ends", "2 3\n0 0\n1 2\n0 0\n1 0\n0 0\n", "grid .. #. .. 0,0 > 1,2"},
        {"labelled ends below", "#..\n..#\nStart: (2, 0)\nEnd: (0, 1)\n", "grid #.. ..# 2,0 > 0,1"},
        {"title like code", "for Monday (easy):\n#####\n#S..#\n###F#\n", "grid ##### #...# ###.# 1,1 > 3,2"},
        {"hash and dot", "#####\n#S..#\n###F#\n", "grid ##### #...# ###.# 1,1 > 3,2"},
        {"solved grid", "#S###\n#***#\n###F#\n", "grid #.### #...# ###.# 1,0 > 3,2"},
        {"blank is open", "##B#\nA\n# ##   \n", "grid ##.# .... #.## 0,1 > 2,0"},
        {"a row of blanks", "#A #\n    \n# B#\n", "grid #..# .... #..# 1,0 > 2,2"},
        {"pacman", "%%%%%\n%P G%\n%.o %\n%%%%%\n", "grid ##### #...# #...# ##### 1,1 > 1,2"},
        {"at and dash", "---\n@@-\n---\n", "grid ... ##. ... 0,0 > 2,2?"},
        {"spaced", "# # # #\n. . F #\n# # # #\n", "grid #### ...# #### 0,1 > 2,1?"},
        {"spaced with blanks", "# # # #\n# S   #\n# # E #\n", "grid #### #..# ##.# 1,1 > 2,2"},
        {"empty fields", "x;x;x;x\nS;;;x\nx;x;E;x\n", "grid #### ...# ##.# 0,1 > 2,2"},
        {"ones are open", "2 3\n1 1 0\n0 1 1\n", "grid ..# #.. 0,0 > 2,1??"},
        {"border of ones", "11111\n00001\n11101\n", "grid ##### ....# ###.# 0,1 > 3,2??"},
        {"ends in the header", "4 3\n1 1\n2 1\n1 1 1 1\n1 0 0 1\n1 1 1 1\n", "grid #### #..# #### 1,1 > 2,1?"},
        {"ends below", "3 4\n####\n#..#\n####\n1 1\n1 2\n", "grid #### #..# #### 1,1 > 2,1"},
        {"ends settle the order", "3 3\n0 1\n2 1\nH H\nH H\nH H\n", "grid #.# #.# #.# 1,0 > 1,2"},
        {"labelled header", "width: 3\nheight: 2\nstart: 2,0\nend: 0,1\n#..\n..#\n", "grid #.. ..# 2,0 > 0,1"},
        {"size on two lines", "2\n3\ns.#\n#.e\n", "grid ..# #.. 0,0 > 2,1?"},
        {"two and three", "2 3\n2 0 1\n1 0 3\n", "grid ..# #.. 0,0 > 2,1?"},
        {"two wide", "3 2\n1 0\n1 1\n0 1\n", "grid .# .. #. 0,0 > 1,2??"},
        {"array on a line", "[[0,0,1],[1,0,0]]", "grid ..# #.. 0,0 > 2,1??"},
        {"array in C", "int maze[2][3] = {\n  {0, 0, 1}, // top\n  {1, 0, 0}\n};\n", "grid ..# #.. 0,0 > 2,1??"},
        {"array of strings", "maze = [\n  \"S #\",\n  \"# E\",\n]\n", "grid ..# #.. 0,0 > 2,1"},
        {"array of characters", "[['S', ' ', '#'], ['#', ' ', 'E']]", "grid ..# #.. 0,0 > 2,1"},
        {"array of reals", "[[0. 0. 1.]\n [1. 0. 0.]]\n", "grid ..# #.. 0,0 > 2,1??"},
        {"lists on lines", "[0, 0, 1]\n[1, 0, 0]\n", "grid ..# #.. 0,0 > 2,1??"},
        {"blocks", "█████\nS   █\n███E█\n", "grid ##### ....# ###.# 0,1 > 3,2"},
        {"emoji", "⬜⬜⬛\n⬛⬜⬜\n", "grid ..# #.. 0,0 > 2,1?"},
        {"letters for both", "wcwww\nwcccw\nwwwcw\n", "grid #.### #...# ###.# 1,0 > 3,2??"},
        {"marks of its own", "#####\n#@.$#\n#####\n", "grid ##### #...# ##### 1,1 > 3,1?"},
        {"nought and cross", "#X###\n#   #\n###O#\n", "grid #.### #...# ###.# 3,2 > 1,0?"},
        {"plus for a wall", "++++++\n+ + S+\n+   ++\n+ ++++\n", "grid ###### #.#..# #...## #.#### 4,1 > 1,3?"},
        {"wide gap", "#..##\n#...#\n###.#\n", "grid #..## #...# ###.# 1,0 > 3,2?"},
        {"no gap", "####\n#..#\n####\n", "grid #### #..# #### 1,1 > 2,1?"},
        {"two grids", "S.#\n#..\n##F\n\n#.S\n..#\nF##\n", "grid ..# #.. ##. 0,0 > 2,2?"},
        {"two grids with titles", "First one\nS.#\n#.F\nSecond one\n\n#.S.\nF###\n", "grid ..# #.. 0,0 > 2,1?"},
        {"two grids with headers", "2 3\nS.#\n#.F\n\n1 3\nF.S\n", "grid ..# #.. 0,0 > 2,1?"},
        {"two walled grids", "####\n#SF#\n####\n\n####\n#S.#\n#F.#\n####\n", "grid #### #..# #### 1,1 > 2,1?"},
        {"two grids of two widths", "S.#\n#.F\n\nF.#.S\n#...#\n", "grid ..# #.. 0,0 > 2,1?"},
        {"one row juts out", "#A###\n#   ##\n# # #\n###B#\n", "grid #.### #...# #.#.# ###.# 1,0 > 3,3?"},
        {"an end juts out", "#A###\n#    B\n# # #\n#####\n", "grid #.###. #..... #.#.#. #####. 1,0 > 5,1?"},
        {"header one row out", "4 5\n#S###\n#...#\n###F#\n", "grid #.### #...# ###.# 1,0 > 3,2?"},
        {"header from one", "3 5\n1 2\n3 4\n#.###\n#...#\n###.#\n", "grid #.### #...# ###.# 1,0 > 3,2?"},
        {"size and ends in two orders", "5 3\n0 1\n2 3\n#.###\n#...#\n###.#\n", "grid #.### #...# ###.# 1,0 > 3,2?"},
        {"marks at the ends of lines", "#S###$\n#...#$\n###F#$\n", "grid #.### #...# ###.# 1,0 > 3,2?"},
        {"indices", ",0,1,2\n0,S,.,#\n1,#,.,#\n2,#,.,F\n", "grid ..# #.# #.. 0,0 > 2,2??"},
        {"one star is the finish", "#####\n#o.*#\n#####\n", "grid ##### #...# ##### 1,1 > 3,1?"},
        {"two arrays", "a = [[0,0,1],[1,0,0]]\nb = [[0,1,1],[0,0,0]]\n", "grid ..# #.. 0,0 > 2,1???"},
        {"two hex mazes", "D53\nD56\n\n2,1\n0,0\n\nD53\nD56\n\n0,0\n2,1\n", "hex L_- L__ 2,1 > 0,0?"},
        {"no floor inside the border", "1 0 1 1\n1 1 1 1\n1 0 1 1\n", "grid .#.. .... .#.. 0,0 > 3,2??"},
        {"ends above spaced rows", "5 3\n1 1\n3 1\n# # # # #\n# . . . #\n# # # # #\n", "grid ##### #...# ##### 1,1 > 3,1"},
        {"contest", "1\n2 3\nS.#\n#.F\n0 0\n", "grid ..# #.. 0,0 > 2,1"},
        {"one number for a square grid", "3\n001\n100\n110\n", "grid ..# #.. ##. 0,0 > 2,2??"},
        {"header over packed digits", "2 4\n0011\n1000\n", "grid ..## #... 0,0 > 3,1??"},
        {"header with remarks", "2 rows\n3 columns\nS.#\n#.F\n", "grid ..# #.. 0,0 > 2,1"},
        {"a letter for walls", "BBBBB\nS...B\nBBBEB\n", "grid ##### ....# ###.# 0,1 > 3,2?"},
        {"plus and dash", "+-+++\n+---+\n+++-+\n", "grid #.### #...# ###.# 1,0 > 3,2??"},
        {"tuples", "[(0, 0, 1), (1, 0, 0)]", "grid ..# #.. 0,0 > 2,1??"},
        {"benchmark map", "type octile\nheight 2\nwidth 4\nmap\n.G@T\nWS..\n", "movingai ..## #... 0,0 > 3,1??"},
        {"posts", "+--+--+\n|S    |\n+--+  +\n|F    |\n+--+--+\n", "drawing L- L_ 0,0 > 0,1"},
        {"narrow posts", "+-+-+\n|a  |\n+-+ +\n|b  |\n+-+-+\n", "drawing L- L_ 0,0 > 0,1?"},
        {"dots for posts", ".--.--.\n|S    |\n:--:  :\n|F    |\n:--:--:\n", "drawing L- L_ 0,0 > 0,1"},
        {"few posts", "+-------+\n| S     |\n+---+   |\n| F     |\n+-------+\n", "drawing L- L_ 0,0 > 0,1"},
        {"gaps", "+  +--+\n|     |\n+--+  +\n|      \n+--+--+\n", "drawing L- L_ 0,0 > 1,1?"},
        {"marks in gaps", "+--+--+\nE     |\n+--+  +\nS     |\n+--+--+\n", "drawing L- L_ 0,1 > 0,0"},
        {"arrow beside", "   +--+--+\n   |\n   +--+  +\n->       |\n   +--+--+\n", "drawing L- L_ 0,1 > 1,0?"},
        {"arrow above", "    v\n+--+  +\n|     |\n+  +--+\n", "drawing L_ 1,0 > 0,0?"},
        {"words for marks", "+-----+-----+\n|end   start|\n+     +-----+\n|           |\n+-----+-----+\n", "drawing |_ L_ 1,0 > 0,0"},
        {"gaps on both sides", "+--+--+\n S  F\n+--+--+\n", "drawing L_ 0,0 > 1,0"},
        {"two drawings", "+--+--+\n|S  F |\n+--+--+\n\n+--+\n|SF|\n+--+\n", "drawing L_ 0,0 > 1,0?"},
        {"box", "┌───┐\n│   ⇨\n├── │\n⇨   │\n└───┘\n", "drawing L- L_ 0,1 > 1,0?"},
        {"compact box", "┌───────┐\n├───╴ ╷ │\n└─────┴─┘\n", "drawing L_-- L__L 0,0 > 3,1?"},
        {"postless", " - -\n|S .|\n -\n|F .|\n - -\n", "drawing L- L_ 0,0 > 0,1"},
        {"underscores", " _ _ _\n|_  | |\n|_ _ _|\n", "drawing L-| L__ 0,0 > 2,1?"},
        {"solid underscores", "_______\n|__ | |\n|_____|\n", "drawing L-| L__ 0,0 > 2,1?"},
        {"underscores with gaps", " _ _ _\n _  | |\n|_ _ _ \n", "drawing L-| L__ 0,0 > 2,1?"},
        {"micromouse", "o---o---o\n| G   G |\no   o---o\n| S     |\no---o---o\n", "micromouse |_ L_ 0,1 > 0,0 1,0"},
        {"micromouse, unmarked", "o---o---o---o\n|           |\no---o---o---o\n", "micromouse L__ 0,0 > 1,0?"},
        {"num", "0 0 0 1 1 1\n0 1 1 0 0 1\n1 0 0 1 1 1\n1 1 1 1 0 0\n", "num |- LL 0,1 > 0,0 1,0 0,1 1,1?"},
    };
    return cases;
}

std::span<const Case> damagedCases() {
    static constexpr Case cases[]{
        {"empty", "", "0:0: the file is empty"},
        {"only blanks", "\xEF\xBB\xBF \r\n\n", "0:0: the file is empty"},
        {"PDF", "%PDF-1.7\n", "0:0: this is a PDF"},
        {"RTF", "{\\rtf1 3 2\\\n0 0\\\n2 0\\\nL-|\\\nL__}", "0:0: this is a rich text (RTF)"},
        {"Word", "PK\x03\x04 word/document.xml", "0:0: this is a Word"},
        {"old Word", "\xD0\xCF\x11\xE0\xA1", "0:0: this is a Word"},
        {"Java", "public class Maze {\n  int[][] m = {{0,1},{1,0}};\n}\n", "0:0: this is source code"},
        {"Python", "def solve(maze):\n    return []\n", "0:0: this is source code"},
        {"binary", "\x7F" "ELF\x02\x01\x01\0\0\0\0\0\0\0\0\0\x03\0"sv, "0:0: this is a binary file"},
        {"prose", "Dear class,\n\nthe maze is due on Friday.\nOK\n", "0:0: no maze found"},
        {"table of numbers", "17 250 3\n94 8 61\n45 72 5\n", "0:0: no maze found"},
        {"row missing", "3 3\n0 0\n2 0\nL-|\nL__\n", "5:4: the header says 3 rows, but there are 2"},
        {"row too many", "3 1\n0 0\n2 0\nL-|\nL__\n", "5:1: the header says 1 row, but there are 2"},
        {"row too long", "3 2\n0 0\n2 0\nL-|\nL___\n", "5:4: the header says 3 columns, but this row has 4"},
        {"row too short", "3 2\n0 0\n2 0\nL-\nL__\n", "4:3: the header says 3 columns, but this row has 2"},
        {"stray square", "3 2\n0 0\n2 0\nL-|\nLé_\n", R"(5:2: expected "L", "|", "_" or "-", but found "é")"},
        {"blank square", "3 2\n0 0\n2 0\nL |\nL__\n", "4:2: "},
        {"no rows", "3 2\n0 0\n2 0\n", "3:4: the header says 2 rows, but there are 0"},
        {"header line missing", "3 2\n0 0\nL-|\nL__\n", "3:1: expected two numbers, the column and row of the finish"},
        {"letter in the header", "3 2\nO 0\n2 0\nL-|\nL__\n", "2:1: expected two numbers, the column and row of the start"},
        {"header swapped", "2 3\n0 0\n0 2\nL-|\nL__\n", "1:1: the header says 2 columns and 3 rows, but there are 3 and 2"},
        {"start outside", "3 2\n3 0\n2 0\nL-|\nL__\n", "2:1: the start (3, 0) is outside the maze"},
        {"finish negative", "3 2\n0 0\n-1 0\nL-|\nL__\n", "3:1: the finish (-1, 0) is outside the maze"},
        {"no columns", "0 2\n0 0\n2 0\nL-|\nL__\n", "1:1: a maze needs at least one column"},
        {"side past the limit", "1000001 1\n0 0\n0 0\nL_\n", "1:1: the maze is too large"},
        {"area past the limit", "16385 16384\n0 0\n0 0\nL_\n", "1:1: the maze is too large"},
        {"number past 64 bits", "99999999999999999999999 2\n0 0\n0 0\nL_\n", "1:1: the maze is too large"},
        {"empty promise", "16384 16384\n0 0\n0 0\nL_\n", "4:3: the header says 16384 columns, but this row has 2"},
        {"seven toss-up", "2 2\n0 1\n1 1\n77\n*|\n", "2:1: the header could have the row or the column first"},
        {"hex row missing", "3 3\n1 5 3\nC 7 C\n", "3:6: the header says 3 rows, but there are 2"},
        {"hex stray", "2 3\n1 5 3\nC G C\n", "3:3: expected a hexadecimal digit"},
        {"grid row short", "#S###\n#..#\n###F#\n", "2:5: expected 5 squares in this row, but found 4"},
        {"first row of digits short", "1 0 1\n1 0 0 1\n1 1 0 1\n1 1 0 1\n", "1:6: expected 4 squares in this row, but found 3"},
        {"an end beyond the last column", "#S###\n#...#F\n#.#.#\n#####\n", "2:6: expected 5 squares in this row, but found 6"},
        {"two rows on one line", "#S###\n#...##.#.#\n#...#\n###F#\n", "2:6: expected 5 squares in this row, but found 10"},
        {"bottom wall missing", "5 5\n#S###\n#...#\n#.#.#\n#..F#\n", "5:6: the header says 5 rows, but there are 4"},
        {"counting toss-up", "4 5\n1 2\n2 3\n#.###\n#...#\n#...#\n#####\n", "2:1: the header could count from 0 or from 1"},
        {"walls in a code page", "\xDB\xDB\xDB\xDB\nS  F\n\xDB\xDB\xDB\xDB\n", "1:1: this part of the maze is not in the encoding UTF-8"},
        {"stray byte in a header", "2\xA0" "3\nS.#\n#.F\n", "1:2: this part of the maze is not in the encoding UTF-8"},
        {"stray byte in a drawing", "+-+-+\n|S  |\n+\x96+ +\n|F  |\n+-+-+\n", "3:2: this part of the maze is not in the encoding UTF-8"},
        {"UTF-16 without a mark", "S\0.\0F\0\n\0"sv, "0:0: this is a binary file"},
        {"grid row missing", "3 5\n#S###\n###F#\n", "3:6: the header says 3 rows, but there are 2"},
        {"grid stray", "#S###\n#.,.#\n###F#\n", "2:3: expected \"#\" for a wall or \".\" for an open cell, but found \",\""},
        {"words in a grid", "#S###\n#...#\noops, no\n###F#\n", "3:1: expected a row of the grid"},
        {"words after a row", "#S### the top\n#...#\n###F#\n", "1:6: expected only cells in this row"},
        {"words in a field", "about 1,1,1,1\n0,0,0,1\n1,1,0,1\n", "1:1: expected only cells in this row"},
        {"words below the first rows", "#S###\n#...#\noops, no\n#.#.#\n#.#.#\n#...#\n#.###\n#..F#\n", "3:1: expected a row of the grid"},
        {"two cells run together", "3 3\n1 0 1\n1 01 1\n1 0 1\n", "3:3: expected "},
        {"two starts", "#S###\n#..S#\n###F#\n", "2:4: there are two starts, at (1, 0) and at (3, 1)"},
        {"start in a wall", "4 3\n0 0\n2 1\n####\n#..#\n####\n", "2:1: the start (0, 0) is in a wall"},
        {"digits toss-up", "0 1 1\n0 0 1\n", "1:1: either \"0\" or \"1\" could be the wall"},
        {"grid order toss-up", "2 2\n0 1\n1 1\n#.\n..\n", "2:1: the header could have the row or the column first"},
        {"half a header", "3 2\n0 0\n", "0:0: no maze found"},
        {"list of squares", "1,0\n1,1\n3,1\n3,2\n0,3\n1,3\n3,3\n3,4\n", "0:0: this is a list of squares"},
        {"hex that fits no way", "1234\n5678\n9ABC\n\n0,0\n3,2\n", "0:0: these hexadecimal digits do not agree"},
        {"hex entry outside", "D53\nD56\n\n7,1\n0,0\n", "4:1: the start (7, 1) is outside"},
        {"pyamaze square missing", "cell,E,W,N,S\n\"(1, 1)\",1,0,0,1\n\"(2, 2)\",0,0,0,0\n", "3:17: a maze of 2 by 2 has 4 squares"},
        {"JSON without a parser", "[[{\"wall\": true}, {\"wall\": false}]]", "0:0: this is JSON"},
        {"array not closed", "[[0,0,1],\n[1,0,0", "2:1: expected a row in brackets"},
        {"map row missing", "type octile\nheight 3\nwidth 2\nmap\n..\n.@\n", "6:3: the header says 3 rows, but there are 2"},
        {"map stray", "type octile\nheight 1\nwidth 2\nmap\n.x\n", "5:2: expected one of"},
        {"map past the limit", "type octile\nheight 99999\nwidth 99999\nmap\n..\n", "3:1: the maze is too large"},
        {"bar out of line", "+--+--+\n|S  | |\n+--+--+\n", "2:5: this \"|\" is out of line"},
        {"half a wall", "+--+--+\n|S    |\n+- +  +\n|F    |\n+--+--+\n", "3:2: expected a whole wall or none"},
        {"first line of squares missing", "o---o---o\no   o---o\n| S     |\no---o---o\n", "2:1: expected a line of squares"},
        {"no bottom wall", "+--+--+\n|S    |\n+--+  +\n|F    |\n", "4:8: the drawing stops here"},
        {"line of squares missing", "+--+--+\n|S    |\n+--+  +\n+--+  +\n|F    |\n+--+--+\n", "4:1: expected a line of squares"},
        {"num square missing", "0 0 0 1 1 1\n0 1 1 0 0 1\n1 1 1 1 0 0\n", "3:12: a maze of 2 by 2 has 4 squares"},
    };
    return cases;
}
// clang-format on

} // namespace mazestack::test

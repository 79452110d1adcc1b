#include "styles.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace mazestack::test {
namespace {

struct Inks {
    std::string wall;
    std::string levelWall;
    std::string post;
    std::string floor;
    std::string path;
    std::string tried;
    /// Empty where the ends are drawn like the rest of the path.
    std::string start;
    std::string finish;
};

std::string inkOf(const Maze& maze, Square square, const Squares& path, const Squares& tried,
                  const Inks& inks) {
    if (!inks.start.empty() && (square == maze.start() || maze.isFinish(square))) {
        return square == maze.start() ? inks.start : inks.finish;
    }
    if (std::ranges::count(path, square) > 0) {
        return inks.path;
    }
    return maze.isClosed(square)                   ? inks.wall
           : std::ranges::count(tried, square) > 0 ? inks.tried
                                                   : inks.floor;
}

std::vector<std::vector<std::string>> cellsOf(const Maze& maze, const Squares& path,
                                              const Squares& tried, const Inks& inks) {
    std::vector<std::vector<std::string>> rows(maze.rows());
    for (std::size_t index = 0; index < maze.size().area(); ++index) {
        const Square square = maze.size().squareAt(index);
        rows[square.row].push_back(inkOf(maze, square, path, tried, inks));
    }
    return rows;
}

/// The squares with their walls between them, each `width` wide.
std::vector<std::vector<std::string>> wallsOf(const Maze& maze, const Squares& path,
                                              const Squares& tried, const Inks& inks, int width) {
    const int pitch = width + 1;
    std::vector rows(2 * maze.rows() + 1, std::vector(maze.cols() * pitch + 1, std::string(" ")));
    for (std::size_t index = 0; index < maze.size().area(); ++index) {
        const Square square = maze.size().squareAt(index);
        const int x = square.col * pitch;
        const int y = square.row * 2 + 1;
        rows[y][x + pitch / 2] = inkOf(maze, square, path, tried, inks);
        rows[y][x] = maze.isOpen(square, Direction::Left) ? " " : inks.wall;
        rows[y][x + pitch] = inks.wall;
        for (const auto& [line, side] :
             {std::pair(y - 1, Direction::Up), {y + 1, Direction::Down}}) {
            std::fill_n(&rows[line][x], pitch, maze.isOpen(square, side) ? " " : inks.levelWall);
            rows[line][x] = rows[line][x + pitch] = inks.post;
        }
    }
    return rows;
}

} // namespace

std::string Stylist::oneOf(const std::vector<std::string>& choices) {
    return choices[pick(0, static_cast<int>(choices.size()) - 1)];
}

std::vector<std::string> Stylist::symbols(std::size_t count) {
    static const std::vector<std::string> all{
        "#", "*", "+", ".", "o", "X", "x", "0", "1", "2", "3", "@", "%", "&", "=", "~", "O",
        "W", "P", "A", "B", "S", "E", "$", "?", "!", "_", "█", "░", "●", "·", "■", "□", "口"};
    std::vector<std::string> chosen;
    const bool isColoured = chance(25);
    while (chosen.size() < count) {
        std::string symbol =
            isColoured && chance(60)
                ? fmt::format("\x1B[{}m{}\x1B[0m", oneOf({"31", "1;32", "44", "38;5;208"}),
                              oneOf({"#", "0", "o", "■"}))
                : oneOf(all);
        if (std::ranges::count(chosen, symbol) == 0) {
            chosen.push_back(std::move(symbol));
        }
    }
    return chosen;
}

std::string Stylist::laidOut(Rows rows, int pitch, const std::string& frame, bool hasRulers) {
    if (!frame.empty()) {
        rows.insert(rows.begin(), std::vector(rows[0].size(), frame));
        rows.push_back(rows[0]);
        for (auto& row : rows) {
            row.insert(row.begin(), frame);
            row.push_back(frame);
        }
    }
    const int isIndented = pick(0, 1);
    const int margin = isIndented * pick(1, 6);
    const std::string indent(margin, ' ');
    std::string text = hasRulers ? indent + "   " : "";
    for (std::size_t col = 0; hasRulers && col < rows[0].size(); ++col) {
        text += fmt::format("{:<{}}", col % 10, pitch) + (col + 1 == rows[0].size() ? "\n" : "");
    }
    const bool isTrimmed = chance(50);
    for (int number = 0; const auto& row : rows) {
        text += indent + (hasRulers ? fmt::format("{:2} ", number++) : "");
        for (const std::string& cell : row) {
            text += cell + std::string(pitch - 1, ' ');
        }
        while (isTrimmed && text.ends_with(' ')) {
            text.pop_back();
        }
        text += '\n';
    }
    return text;
}

std::string Stylist::drawing(const Maze& maze, const Squares& path, const Squares& tried) {
    const std::vector<std::string> s = symbols(8);
    Inks inks{s[0], s[0], s[0], chance(40) ? " " : s[1], s[2], s[3], s[4], s[5]};
    inks.tried = chance(30) ? inks.tried : inks.floor;
    inks.start = chance(70) ? inks.start : "";
    const bool hasWalls = maze.model() == Model::Walls;
    if (hasWalls && chance(60)) {
        const auto lines = chance(50) ? std::tuple("|", "-", "+") : std::tuple("│", "─", "┼");
        std::tie(inks.wall, inks.levelWall, inks.post) =
            chance(70) ? std::tuple<std::string, std::string, std::string>(lines)
                       : std::tuple(s[0], s[6], s[7]);
    }
    const int width = pick(1, 4);
    const int pitch = hasWalls && width > 1 ? 1 : pick(1, 3);
    const std::string frame = !hasWalls && chance(25) ? oneOf({s[0], s[6]}) : "";
    const bool hasRulers = chance(25);
    const auto drawn = [&](const Squares& marked, const Squares& seen) {
        return laidOut(hasWalls ? wallsOf(maze, marked, seen, inks, width)
                                : cellsOf(maze, marked, seen, inks),
                       pitch, frame, hasRulers);
    };
    std::string text = chance(40) ? drawn({}, {}) + oneOf({"\n", "\x1B[H\x1B[2J", chatter()}) : "";
    return text += drawn(path, tried);
}

std::string Stylist::mask(const Maze& maze, const Squares& path) {
    const std::vector<std::string> s = symbols(2);
    return laidOut(cellsOf(maze, path, {}, {.wall = s[0], .floor = s[0], .path = s[1]}), pick(1, 3),
                   "", false);
}

std::string Stylist::list(const Squares& path) {
    const std::string form =
        oneOf({"({0}, {1})", "[{0},{1}]", "{0},{1}", "<{0};{1}>", "Casilla(fila={0}, columna={1})",
               "{2}: ({0}, {1})", "({0}, {1}, {2})", "第{2}步 ({0},{1})", "{{{0} {1}}}"});
    const std::string between = oneOf({" ", " -> ", "\n", ", ", " → ", "\n  "});
    const bool isRowFirst = chance(50);
    const int origin = pick(0, 1);
    std::string text = oneOf({"", "Weg: ", "Le chemin est\n", "路径："});
    const bool isBackwards = chance(25);
    for (std::size_t index = 0; index < path.size(); ++index) {
        const auto [col, row] = path[isBackwards ? path.size() - 1 - index : index];
        text += (index > 0 ? between : "") +
                fmt::format(fmt::runtime(form), (isRowFirst ? row : col) + origin,
                            (isRowFirst ? col : row) + origin, index + 1);
    }
    return text + "\n";
}

std::string Stylist::directions(const Squares& path) {
    static const std::vector<std::vector<std::string>> names{{"U", "R", "D", "L"},
                                                             {"N", "E", "S", "W"},
                                                             {"↑", "→", "↓", "←"},
                                                             {"^", ">", "v", "<"},
                                                             {"up", "right", "down", "left"},
                                                             {"North", "East", "South", "West"}};
    const int kind = pick(0, 5);
    const std::string between = kind < 4 && chance(50) ? "" : oneOf({" ", ", ", "\n"});
    std::string text = oneOf({"", "Moves: ", "Zug:\n"});
    for (std::size_t index = 1; index < path.size(); ++index) {
        text += (index > 1 ? between : "") +
                names[kind][static_cast<int>(*directionBetween(path[index - 1], path[index]))];
    }
    return text + "\n";
}

std::string Stylist::chatter() {
    static const std::vector<std::string> words{"maze",  "Loading",   "false",  "None",  "true",
                                                "done",  "Laberinto", "résolu", "Zeit",  "迷宫",
                                                "start", "is",        "the",    "we",    "see",
                                                "ms",    "steps",     "=====",  "file:", "(e.g.",
                                                "Enter", "size",      "OK",     "-->",   "nodes",
                                                "null"};
    std::string text;
    for (int lines = pick(0, 4); lines > 0; --lines) {
        text += oneOf({"Info", "false", "None", "迷宫", "=====", "-->", "Enter", "we", "file:"});
        for (int count = pick(0, 6); count > 0; --count) {
            text += ' ' + (chance(65) ? oneOf(words)
                                      : fmt::format(fmt::runtime(oneOf({"{}", "({}, {})", "{}.{}",
                                                                        "{}x{}", "{} {}"})),
                                                    pick(0, 12), pick(0, 12)));
        }
        text += '\n';
    }
    return text;
}

std::string Stylist::prose() {
    static const std::vector<std::string> subjects{
        "The solver",  "This program", "My stack",     "Each push", "A pop",
        "No error",    "The path",     "The solution", "It",        "Previous errors",
        "The way out", "Nothing",      "The start"};
    static const std::vector<std::string> verbs{
        "has",      "does not have", "found",       "did not find",   "cannot print",
        "will pop", "must push",     "solved",      "has not solved", "reports",
        "is not",   "needs no",      "never causes"};
    static const std::vector<std::string> objects{"a segmentation fault",
                                                  "no errors",
                                                  "the top square",
                                                  "a shorter path",
                                                  "a bus error",
                                                  "the right corner",
                                                  "an exception in thread one",
                                                  "any dead end",
                                                  "no other solution",
                                                  "the last test",
                                                  "a way up or down",
                                                  "the path twice",
                                                  "a file"};
    std::string text;
    for (int lines = pick(1, 4); lines > 0; --lines) {
        text += oneOf(subjects) + ' ';
        text += oneOf(verbs) + ' ';
        text += oneOf(objects);
        text += oneOf({".", "!", ": 0", ""}) + '\n';
    }
    return text;
}

std::string Stylist::awkward(int kind, const Maze& maze, Squares path) {
    const Inks inks{
        "#", "#", "#", oneOf({".", " "}), oneOf({"*", "o"}), "", "S", oneOf({"F", "E"})};
    Rows rows = cellsOf(maze, path, {}, inks);
    const auto isBetweenRooms = [](Square square) {
        return square.col % 2 == 0 || square.row % 2 == 0;
    };
    switch (kind) {
    case 0: std::ranges::sort(path); break;
    case 1: // the order of a hash set
        std::ranges::sort(path, {}, [](Square one) {
            return (31 * one.col + 17 * one.row) % 64 * 100 + one.col;
        });
        break;
    case 2: // only the corners
        for (std::size_t at = path.size() - 2; at > 0; --at) {
            const Square before = path[at - 1];
            if (before.col == path[at + 1].col || before.row == path[at + 1].row) {
                path.erase(path.begin() + static_cast<int>(at));
            }
        }
        break;
    case 3:
        path.resize(pick(3, 6));
        return oneOf({"First steps: ", "The first 5 of them:\n", "Primeros pasos: "}) +
               spellPath(path, pick(0, 3));
    case 4: path.resize(pick(3, 6)); return spellPath(path, 1) + oneOf({" ...", "\n(and 9 more)"});
    case 5: std::ranges::reverse(rows); return laidOut(rows, pick(1, 2), "", false);
    case 6:
        std::ranges::for_each(rows, std::ranges::reverse);
        return laidOut(rows, pick(1, 2), "", false);
    case 7: // without the frame
        rows = {rows.begin() + 1, rows.end() - 1};
        for (auto& row : rows) {
            row = {row.begin() + 1, row.end() - 1};
        }
        return laidOut(rows, pick(1, 2), "", false);
    case 8: // only the rooms are marked, and not the doors between them
        std::erase_if(path, isBetweenRooms);
        return laidOut(cellsOf(maze, path, {}, inks), pick(1, 2), "", false);
    default:
        std::erase_if(path, isBetweenRooms);
        if (chance(50)) {
            std::ranges::for_each(path, [](Square& room) { room = {room.col / 2, room.row / 2}; });
        }
    }
    return list(path);
}

} // namespace mazestack::test

#include "answers.hpp"

#include "support/property.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace mazestack::test {
namespace {

Squares freeMoves(const Maze& maze, Square top, const std::set<Square>& visited) {
    Squares free = maze.moves(top);
    std::erase_if(free, [&](Square square) { return visited.contains(square); });
    return free;
}

std::string markOf(const Maze& maze, const Squares& stars, Square square, Look look) {
    std::string mark = square == maze.start() ? "S" : "";
    if (maze.isFinish(square)) {
        mark += look.finish;
    }
    return mark.empty() && std::ranges::count(stars, square) > 0 ? "*" : mark;
}

std::string border(const Maze& maze, int row, Direction side, Look look) {
    std::string line = "+";
    for (int col = 0; col < maze.cols(); ++col) {
        line += std::string(look.width, maze.isOpen({col, row}, side) ? ' ' : '-') + "+";
    }
    return line;
}

std::vector<std::string> wallLines(const Maze& maze, const Squares& stars, Look look) {
    std::vector<std::string> lines{border(maze, 0, Direction::Up, look)};
    for (int row = 0; row < maze.rows(); ++row) {
        for (int level = 0; level < look.height; ++level) {
            std::string line;
            for (int col = 0; col < maze.cols(); ++col) {
                const auto mark =
                    level == look.height / 2 ? markOf(maze, stars, {col, row}, look) : "";
                line += fmt::format(
                    "{}{:{}.{}}", maze.isOpen({col, row}, Direction::Left) ? ' ' : '|',
                    std::string((look.width - 1) / 2, ' ') + mark, look.width, look.width);
            }
            lines.push_back(line + "|");
        }
        lines.push_back(border(maze, row, Direction::Down, look));
    }
    return lines;
}

std::vector<std::string> cellLines(const Maze& maze, const Squares& stars, Look look) {
    std::vector<std::string> lines(maze.rows());
    for (std::size_t index = 0; index < maze.size().area(); ++index) {
        const Square cell = maze.size().squareAt(index);
        const std::string mark =
            markOf(maze, stars, cell, look) + (maze.isClosed(cell) ? '#' : look.floor);
        lines[cell.row] += fmt::format("{:{}.1}", mark, 1 + (look.width + 1) % 2);
    }
    return lines;
}

} // namespace

Moves randomSearch(const Maze& maze, std::mt19937& random) {
    Moves moves{{false, maze.start()}};
    Squares stack{maze.start()};
    std::set<Square> visited{maze.start()};
    while (!stack.empty() && !maze.isFinish(stack.back())) {
        if (const Squares free = freeMoves(maze, stack.back(), visited); free.empty()) {
            moves.push_back({true, stack.back()});
            stack.pop_back();
        } else {
            stack.push_back(free[random() % free.size()]);
            visited.insert(stack.back());
            moves.push_back({false, stack.back()});
        }
    }
    return moves;
}

Squares stackAfter(const Moves& moves) {
    Squares stack;
    for (const Move move : moves) {
        stack.resize(move.isPop ? stack.size() - 1 : stack.size() + 1, move.square);
    }
    return stack;
}

std::size_t legalMoves(const Maze& maze, const Moves& moves) {
    if (moves.empty() || moves[0].isPop || moves[0].square != maze.start()) {
        return 0;
    }
    Squares stack{maze.start()};
    std::set<Square> visited{maze.start()};
    std::size_t count = 1;
    for (; count < moves.size() && !stack.empty() && !maze.isFinish(stack.back()); ++count) {
        const Squares free = freeMoves(maze, stack.back(), visited);
        const auto [isPop, square] = moves[count];
        if (isPop ? !free.empty() || square != stack.back()
                  : std::ranges::count(free, square) == 0) {
            break;
        }
        stack.resize(isPop ? stack.size() - 1 : stack.size() + 1, square);
        visited.insert(square);
    }
    return count;
}

Square anySquare(const Maze& maze, int margin) {
    return {pick(-margin, maze.cols() - 1 + margin), pick(-margin, maze.rows() - 1 + margin)};
}

void corrupt(const Maze& maze, Moves& moves, bool mayPop) {
    const auto at = moves.begin() + pick(0, static_cast<int>(moves.size()) - 1);
    const Square near = chance(70) ? at->square + allDirections[pick(0, 3)] : anySquare(maze, 1);
    switch (pick(0, 4)) {
    case 0: moves.erase(at); break;
    case 1: moves.erase(at, moves.end()); break;
    case 2:
        moves.insert(at + 1, mayPop && chance(50) ? Move{true, at->square} : Move{false, near});
        break;
    case 3: at->square = near; break;
    default: std::iter_swap(at, at == moves.begin() ? at : at - 1);
    }
}

bool canThread(const Maze& maze, const std::set<Square>& stars) {
    std::vector<Squares> paths{{maze.start()}};
    while (!paths.empty()) {
        const Squares path = paths.back();
        paths.pop_back();
        if (maze.isFinish(path.back())) {
            if (std::max<std::size_t>(path.size(), 2) == stars.size() + 2) {
                return true;
            }
            continue;
        }
        for (const Square next : maze.moves(path.back())) {
            if ((stars.contains(next) || maze.isFinish(next)) &&
                std::ranges::count(path, next) == 0) {
                paths.push_back(path);
                paths.back().push_back(next);
            }
        }
    }
    return false;
}

std::string spellLog(const Moves& moves, int spelling) {
    constexpr std::array<std::array<std::string_view, 2>, logSpellings> forms{{
        {"push {0} {1}", "pop {0} {1}"},
        {"Pushing ({0}, {1})", "Popping ({0}, {1})"},
        {"{2},push,{0},{1}", "{2},pop,{0},{1}"},
        {"push(Square[x={0}, y={1}])", "pop() -> Square[x={0}, y={1}]"},
        {"Step {2}: \x1B[32mpushed\x1B[0m [{0},{1}]", "Step {2}: popped [{0},{1}], a dead end"},
        {"PUSH {0},{1}", "POP"},
    }};
    std::string log;
    int step = 0;
    for (const auto [isPop, square] : moves) {
        log += fmt::format(fmt::runtime(forms.at(spelling)[isPop ? 1 : 0]), square.col, square.row,
                           ++step);
        log += '\n';
    }
    return log;
}

std::string spellPath(const Squares& path, int spelling) {
    constexpr std::array<std::array<std::string_view, 4>, pathSpellings> forms{{
        {"", "{0} {1}", "\n", "\n"},
        {"", "({0}, {1})", " ", ""},
        {"[", "[{0},{1}]", ",", "]"},
        {"", "{0},{1}", " -> ", "\n"},
        {"Path from start to finish: ", "({0},{1})", " → ", "."},
        {"The solution is:\n", "{2}. ({0}, {1})", "\n", "\nDone in 3 ms\n"},
        {"", "Step {2}: row {1}, column {0}", "\n", "\n"},
        {"[", "Square(x={0}, y={1})", ", ", "]\n"},
        {"", "{0},{1}", "-", "\n"},
        {"[\n", " [\n  {0}, {1}\n ]", ",\n", "\n]\n"},
    }};
    const auto [before, square, between, after] = forms.at(spelling);
    std::string text(before);
    for (std::size_t index = 0; index < path.size(); ++index) {
        text += index > 0 ? between : "";
        text += fmt::format(fmt::runtime(square), path[index].col, path[index].row, index + 1);
    }
    return text += after;
}

std::string draw(const Maze& maze, const Squares& stars, Look look) {
    std::string text;
    for (std::string& line :
         (maze.model() == Model::Walls ? wallLines : cellLines)(maze, stars, look)) {
        if (!look.keepsTrailingSpaces) {
            line.resize(line.find_last_not_of(' ') + 1);
        }
        text += std::string(look.indent, ' ') + line + "\n";
    }
    return text;
}

} // namespace mazestack::test

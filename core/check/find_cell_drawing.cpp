// Cell mazes: a line a row, and a character or a few to a cell.

#include "check/drawn_line.hpp"

namespace mazestack::check {
namespace {

std::uint8_t inkOfCell(std::string_view text) {
    return static_cast<std::uint8_t>((marksIn(text) & ~ink::other) |
                                     (text.contains('#') ? ink::closed : 0));
}

std::size_t widthOf(const Block& block) {
    return std::ranges::max(block, {}, [](Line line) { return line.text.size(); }).text.size();
}

std::size_t indentOf(const Block& block) {
    return std::ranges::min(block, {}, &Line::indent).indent();
}

/// Leaves out the blank lines and the rules of stars or dots that are not rows of the maze.
void trim(Block& block, int rows) {
    const auto isRule = [](Line line) { return consistsOf(line.text, "* "); };
    while (block.back().text.empty()) {
        block.pop_back();
    }
    if (std::ssize(block) > rows) {
        std::erase_if(block, [](Line line) { return line.text.empty(); });
    }
    if (std::ssize(block) % rows == 0) {
        return;
    }
    while (std::ssize(block) > rows && isRule(block.back())) {
        block.pop_back();
    }
    const auto firstRow = std::ranges::find_if_not(block, isRule) - block.begin();
    const auto spare = std::max<std::ptrdiff_t>(std::ssize(block) - rows, 0);
    block.erase(block.begin(), block.begin() + std::min(firstRow, spare));
}

/// Puts back the first and last rows of a drawing whose floor is blank, where they are all floor.
void pad(Block& block, const Maze& maze) {
    const auto start =
        std::ranges::find_if(block, [](Line line) { return line.text.contains('S'); });
    const std::ptrdiff_t missing = maze.rows() - std::ssize(block);
    const std::ptrdiff_t above = maze.start().row - (start - block.begin());
    if (above >= 0 && above <= missing) {
        block.insert(block.begin(), above, Line{{}, block.front().number});
        block.resize(maze.rows(), Line{{}, block.back().number});
    }
}

/// Reads the cells at one spacing, and counts those that are not as in the maze.
std::size_t readCellsAt(const Block& block, const Maze& maze, std::size_t indent,
                        std::size_t stride, std::vector<std::uint8_t>& inks) {
    std::size_t misfits = 0;
    for (std::size_t index = 0; index < maze.size().area(); ++index) {
        const Square cell = maze.size().squareAt(index);
        inks.push_back(inkOfCell(block[cell.row].part(indent + cell.col * stride, stride)));
        misfits += ((inks.back() & ink::closed) != 0) != maze.isClosed(cell) ? 1 : 0;
        misfits += cell == maze.start() && (inks.back() & ink::start) == 0 ? 1 : 0;
    }
    return misfits;
}

Drawing readCells(Block block, const Maze& maze) {
    constexpr std::size_t widestCell = 4;
    trim(block, maze.rows());
    // Where dots show the floor, the lines reach the last cell; spaces there may have been lost.
    const bool isDotted = std::ranges::any_of(block, [](Line l) { return l.text.contains('.'); });
    if (!isDotted) {
        pad(block, maze);
    }
    Drawing drawing;
    if (std::ssize(block) > maze.rows() && std::ssize(block) % maze.rows() == 0) {
        block.erase(block.begin(), block.end() - maze.rows());
        drawing.followsAnother = true;
    }
    const std::size_t margin = indentOf(block);
    const std::size_t width = widthOf(block);
    drawing.size = {static_cast<int>(width - margin), static_cast<int>(block.size())};
    std::ranges::transform(block, std::back_inserter(drawing.lines), &Line::number);

    std::size_t fewest = nowhere;
    for (std::size_t stride = 1; stride <= widestCell && std::ssize(block) == maze.rows();
         ++stride) {
        for (const std::size_t indent : {margin, std::size_t{0}}) {
            const std::size_t end = indent + stride * maze.cols();
            if (fewest == 0 || width > end || (isDotted && width + stride <= end)) {
                continue;
            }
            std::vector<std::uint8_t> inks;
            if (const auto misfits = readCellsAt(block, maze, indent, stride, inks);
                misfits < fewest) {
                fewest = misfits;
                drawing.size = maze.size();
                drawing.inks = std::move(inks);
            }
        }
    }
    return drawing;
}

} // namespace

std::optional<Drawing> findCellDrawing(Lines lines, const Maze& maze) {
    std::vector<Block> blocks(1);
    std::int64_t number = 0;
    for (const std::string_view text : lines) {
        ++number;
        if (!consistsOf(text, "#.*SFE ")) {
            blocks.resize(blocks.size() + (blocks.back().empty() ? 0 : 1));
        } else if (!text.empty() || !blocks.back().empty()) {
            blocks.back().push_back({text, number});
        }
    }
    std::erase_if(blocks, [&](const Block& block) {
        const auto has = [&](std::string_view marks) {
            return std::ranges::any_of(
                block, [&](Line line) { return line.text.find_first_of(marks) != nowhere; });
        };
        const bool mayHaveStarredEnds = has("*") && has("#.") && std::ssize(block) >= maze.rows();
        return !has("SFE") && !mayHaveStarredEnds;
    });
    if (blocks.empty()) {
        return std::nullopt;
    }
    Drawing drawing = readCells(blocks.back(), maze);
    drawing.followsAnother = drawing.followsAnother || blocks.size() > 1;
    return drawing;
}

} // namespace mazestack::check

//   3 2      the size, in either order   +---+---+---+
//   0 0      start, in the same order    | S       F |
//   2 0      finish                      +   +---+---+
//   __7      7 top and right, | right,   |           |
//   *_7      _ top, * neither            +---+---+---+

#include "formats/common/sides.hpp"
#include "formats/course/course.hpp"
#include "model/rows.hpp"

namespace mazestack {
namespace {

bool decodeSevenRow(std::string_view characters, std::span<std::uint8_t> squares) {
    bool allKnown = true;
    for (std::size_t col = 0; col < squares.size(); ++col) {
        const char character = characters[col];
        const bool top = character == '7' || character == '_';
        const bool right = character == '7' || character == '|';
        allKnown = allKnown && (top || right || character == '*');
        squares[col] = (top ? bit(Direction::Up) : 0) | (right ? bit(Direction::Right) : 0);
    }
    return allKnown;
}

constexpr CourseDialect sevenDialect{"7|_*", R"("7", "|", "_" or "*")", decodeSevenRow};

std::string sevenRowOf(const Maze& maze, int row) {
    static_assert((bit(Direction::Up) | bit(Direction::Right)) == 3);
    std::string line(maze.cols(), ' ');
    std::ranges::transform(rowOf(maze, row), line.begin(),
                           [](std::uint8_t exits) { return "7|_*"[exits & 3U]; });
    return line;
}

/// Whether a square maze has two readings with different ends.
bool isTossUp(const CourseHeader& header, const ReadOptions& options) {
    const auto differs = [](const NumberPair& pair) { return pair.first != pair.second; };
    return !options.headerOrder && !differs(header.size) &&
           ((differs(header.start) && !options.start) ||
            (differs(header.finish) && options.finishes.empty()));
}

} // namespace

bool looksLikeCourseSeven(std::string_view text) {
    return courseKindOf(text) == CourseKind::Seven;
}

Found readCourseSeven(const Source& source) {
    using enum HeaderOrder;
    const CourseHeader header = readCourseHeader(source);
    const HeaderOrder order = source.options.headerOrder.value_or(
        firstRowFits(header, RowsFirst, sevenDialect) ? RowsFirst : ColumnsFirst);
    auto [plan, notes] = readCourseRows(source, header, order, sevenDialect);
    Found found =
        withHeaderEnds(source, header, order, mazeOfSides(std::move(plan)), std::move(notes));
    if (isTossUp(header, source.options)) {
        source.refuseOrderTossUp(header.start.line);
    }
    if (source.pattern != nullptr) {
        source.pattern->symbolsFor = sevenRowOf;
        source.pattern->isOrderOpen =
            !source.options.headerOrder && found.maze.cols() == found.maze.rows();
    }
    return found;
}

void writeCourseSeven(const Maze& maze, std::ostream& out, const Services& services) {
    writeCourseHeader(maze, out);
    writeRows(maze, out, services, sevenRowOf);
}

Losses courseSevenLosses(const Maze& maze) {
    Losses losses = lossOfFinishes(maze);
    const auto isOffDiagonal = [](Square square) { return square.col != square.row; };
    if (maze.cols() == maze.rows() &&
        (isOffDiagonal(maze.start()) || isOffDiagonal(maze.finishes().front()))) {
        losses.push_back(translate(
            "The header of a square maze does not show its order: read it with --columns-first."));
    }
    return losses;
}

} // namespace mazestack

//   3 2      columns, rows               +---+---+---+
//   0 0      start: column, row          | S     | F |
//   2 0      finish                      +---+   +   +
//   L-|      L left and below, | left,   |           |
//   L__      _ below, - or . neither     +---+---+---+

#include "formats/course/course.hpp"
#include "model/rows.hpp"

namespace mazestack {
namespace {

/// The hot loop of a large file. It adds where it might use "or", because GCC turns a chain of
/// those into a branch, and then does not vectorise the loop.
bool decodeCourseRow(std::string_view characters, std::span<std::uint8_t> squares) {
    constexpr int left = MazePlan::wallLeft;
    constexpr int below = MazePlan::wallBelow;
    std::uint8_t strays = 0;
    for (std::size_t col = 0; col < squares.size(); ++col) {
        const char character = characters[col];
        const auto is = [character](char symbol) {
            return static_cast<std::uint8_t>(character == symbol);
        };
        const auto square = static_cast<std::uint8_t>((is('L') + is('l')) * (left + below) +
                                                      is('|') * left + is('_') * below);
        const auto known = static_cast<std::uint8_t>(square + is('-') + is('.'));
        strays |= static_cast<std::uint8_t>(known == 0);
        squares[col] = square;
    }
    return strays == 0;
}

constexpr CourseDialect courseDialect{"Ll|_-.", R"("L", "|", "_" or "-")", decodeCourseRow};

/// `symbols` are for both walls, the left one, the one below, and neither.
std::string courseRowOf(const Maze& maze, int row, std::array<char, 4> symbols) {
    std::string line(maze.cols(), ' ');
    std::ranges::transform(rowOf(maze, row), line.begin(), [symbols](std::uint8_t exits) {
        const bool openBelow = (exits & bit(Direction::Down)) != 0;
        const char walledLeft = openBelow ? symbols[1] : symbols[0];
        const char openLeft = openBelow ? symbols[3] : symbols[2];
        return (exits & bit(Direction::Left)) != 0 ? openLeft : walledLeft;
    });
    return line;
}

/// Whether the first rows of a file have one symbol more often than another.
bool prefers(const FilePattern& pattern, std::string_view symbol, std::string_view usual) {
    std::ptrdiff_t lead = 0;
    for (const std::string_view line :
         std::span(pattern.lines).first(std::min(pattern.lines.size(), 100UZ))) {
        for (const std::string_view place : pattern.placesIn(line)) {
            lead += (place == symbol ? 1 : 0) - (place == usual ? 1 : 0);
        }
    }
    return lead > 0;
}

/// The handout fixes the order, so a header that fits only the other way is not guessed at.
void refuseSwappedHeader(const Source& source, const CourseHeader& header) {
    using enum HeaderOrder;
    if (firstRowFits(header, ColumnsFirst, courseDialect) ||
        !firstRowFits(header, RowsFirst, courseDialect)) {
        return;
    }
    try {
        readCourseRows({source.text, source.options, source.services}, header, RowsFirst,
                       courseDialect);
    } catch (const Rejection& rejection) {
        if (rejection.cancelled) {
            throw;
        }
        return;
    }
    const auto [cols, rows] = header.size.square(ColumnsFirst);
    source.refuse(
        header.size.line,
        translate("the header says {} and {}, but there are {} and {}: swap the two numbers, "
                  "or use --rows-first if every line of the header has the row first",
                  counted(cols, "{} column", "{} columns"), counted(rows, "{} row", "{} rows"),
                  rows, cols),
        {source.withOrder(RowsFirst)});
}

} // namespace

bool looksLikeCourse(std::string_view text) {
    return courseKindOf(text) == CourseKind::Course;
}

Found readCourse(const Source& source) {
    const CourseHeader header = readCourseHeader(source);
    if (!source.options.headerOrder) {
        refuseSwappedHeader(source, header);
    }
    const HeaderOrder order = source.options.headerOrder.value_or(HeaderOrder::ColumnsFirst);
    auto [plan, notes] = readCourseRows(source, header, order, courseDialect);
    if (source.pattern != nullptr) {
        const std::array symbols{prefers(*source.pattern, "l", "L") ? 'l' : 'L', '|', '_',
                                 prefers(*source.pattern, ".", "-") ? '.' : '-'};
        source.pattern->symbolsFor = [symbols](const Maze& maze, int row) {
            return courseRowOf(maze, row, symbols);
        };
    }
    return withHeaderEnds(source, header, order, std::move(plan).build(), std::move(notes));
}

void writeCourse(const Maze& maze, std::ostream& out, const Services& services) {
    writeCourseHeader(maze, out);
    writeRows(maze, out, services, [](const Maze& same, int row) {
        return courseRowOf(same, row, {'L', '|', '_', '-'});
    });
}

} // namespace mazestack

//   2 3       rows, columns               +---+---+---+
//   1 5 3     a digit for each square:                |
//   C 7 C     1 top, 2 right,             +   +---+   +
//             4 bottom, 8 left            |       |
//                                         +---+---+---+

#include "formats/hex/hex.hpp"
#include "formats/common/sides.hpp"

#include <algorithm>
#include <bit>

namespace mazestack {
namespace {

constexpr std::string_view hexDigits = "0123456789ABCDEF";
constexpr std::uint8_t noDigit = 0xFF;
/// How much of a line is enough to tell what it is.
constexpr std::size_t sampled = 400;

/// A hexadecimal digit, or 10 to 15 in decimal.
std::uint8_t valueOf(std::string_view field) {
    if (field.size() == 2 && field[0] == '1' && field[1] >= '0' && field[1] <= '5') {
        return static_cast<std::uint8_t>(10 + field[1] - '0');
    }
    return field.size() == 1 ? static_cast<std::uint8_t>(hexDigits.find(toUpper(field[0])))
                             : noDigit;
}

/// Calls `visit(field)` for each square of a row, whether they are packed or separated.
template <typename Visit>
void forEachSquare(std::string_view line, const Visit& visit) {
    line = trim(line, separators);
    if (firstField(line).size() == line.size()) {
        for (std::size_t col = 0; col < line.size(); ++col) {
            visit(line.substr(col, 1));
        }
        return;
    }
    while (!line.empty()) {
        visit(takeField(line));
    }
}

std::vector<std::uint8_t> valuesOn(std::string_view line) {
    std::vector<std::uint8_t> values;
    forEachSquare(line.substr(0, 4 * maxSide),
                  [&](auto field) { values.push_back(valueOf(field)); });
    return values;
}

/// Whether a line can be a first row: nearly all its squares have a top, and neighbours agree.
/// A grid of digits hardly ever looks like that by chance.
bool isTopRow(std::string_view line) {
    using enum Direction;
    const auto values = valuesOn(line.substr(0, sampled));
    std::size_t roofed = 0;
    std::size_t faults = 0;
    for (std::size_t col = 0; col < values.size(); ++col) {
        const bool wallBefore = col > 0 && (values[col - 1] & bit(Right)) != 0;
        const bool disagrees = col > 0 && wallBefore != ((values[col] & bit(Left)) != 0);
        roofed += values[col] & bit(Up);
        faults += values[col] == noDigit || disagrees ? 1 : 0;
    }
    return !values.empty() && 3 * roofed >= 2 * values.size() - 1 && 3 * faults <= values.size();
}

struct HexText {
    /// No values if there is no header.
    Numbers header;
    std::vector<std::string_view> rows;
    /// The text after the last row.
    std::string_view below;
};

/// The first lines of digits, up to `most` of them.
HexText findHexText(std::string_view text, std::size_t most) {
    HexText hex;
    bool narrow = false;
    Lines lines(text);
    while (const auto line = hex.rows.size() < most ? lines.nextFilled() : std::nullopt) {
        const Numbers numbers = numbersOn(*line);
        const bool isPair = numbers.values.size() == 2;
        const auto values = valuesOn(line->substr(0, sampled));
        const auto strays = std::ranges::count(values, noDigit);
        if (!hex.rows.empty()) {
            if (2 * strays >= std::ssize(values) || (isPair && values.size() == 2 && !narrow) ||
                endNamed(labelledNumbersOn(*line).label)) {
                break;
            }
            hex.rows.push_back(*line);
        } else if (isPair && hex.header.values.empty() && (values.size() == 2 || strays > 0)) {
            hex.header = numbers;
        } else if (!values.empty() && 5 * strays <= std::ssize(values)) {
            hex.rows.push_back(*line);
            narrow = values.size() <= 3 && firstField(*line) != trim(*line, separators);
        }
        hex.below = lines.rest();
    }
    return hex;
}

Size sizeOf(const Source& source, const HexText& hex) {
    const std::int64_t found = std::ssize(hex.rows);
    const std::int64_t length = std::ssize(valuesOn(hex.rows[0]));
    if (hex.header.values.empty()) {
        return source.checkedSize(hex.rows[0], length, found);
    }
    std::int64_t rows = hex.header.values[0];
    std::int64_t cols = hex.header.values[1];
    if (source.options.headerOrder ? source.options.headerOrder == HeaderOrder::ColumnsFirst
                                   : rows == length && cols == found) {
        std::swap(rows, cols);
    }
    const Size size = source.checkedSize(hex.header.line, cols, rows);
    if (rows != found) {
        source.refuse(rows < found ? hex.rows[rows] : endOf(hex.rows.back()),
                      wrongRowCount(rows, found));
    }
    return size;
}

void checkRow(const Source& source, std::string_view line, int cols) {
    std::int64_t length = 0;
    forEachSquare(line, [&](std::string_view field) {
        if (valueOf(field) == noDigit) {
            source.refuse(field, translate("expected a hexadecimal digit, but found {}",
                                           source.quote(field)));
        }
        ++length;
    });
    if (length != cols) {
        source.refuse(line, unevenRow(cols, length));
    }
}

/// Turns each digit into the walls that it stands for, and returns the code.
HexCode decodeDigits(MazePlan& plan) {
    const HexCode code = provenHexCode(plan);
    if (code == usualHexCode && !areFewFaults(oneSidedWalls(plan), plan.size().area())) {
        refuse(translate("these hexadecimal digits do not agree about the walls between them: "
                         "expected the sum of 1 for a wall above, 2 right, 4 below and 8 left"));
    }
    for (std::uint8_t& square : plan.bytes()) {
        square = code[square];
    }
    return code;
}

void describeRows(const HexText& hex, const HexCode& code, const Found& found,
                  FilePattern& pattern) {
    pattern.lines = hex.rows;
    pattern.placesIn = [](std::string_view line) {
        std::vector<std::string_view> places;
        forEachSquare(line, [&](std::string_view field) { places.push_back(field); });
        return places;
    };
    bool isSmall = false;
    bool isDecimal = false;
    for (const std::string_view row : hex.rows) {
        forEachSquare(row.substr(0, sampled), [&](std::string_view field) {
            isDecimal = isDecimal || field.size() == 2;
            isSmall = isSmall || (field.size() == 1 && isLowerCase(field[0]));
        });
    }
    const std::string_view own = isSmall ? "0123456789abcdef" : hexDigits;
    for (int value = 10; isDecimal && value < 16; ++value) {
        pattern.words[own[value]] = std::to_string(value);
    }
    std::string digits(own);
    for (std::size_t value = 0; value < code.size(); ++value) {
        digits[code[value]] = own[value];
    }
    const EndGaps gaps(found);
    pattern.hasGapsForEnds = gaps.any();
    pattern.symbolsFor = [digits, gaps](const Maze& maze, int row) {
        return hexRowOf(maze, row, digits, gaps);
    };
    if (!hex.header.values.empty()) {
        const bool isRowsFirst = hex.header.values[0] == found.maze.rows();
        pattern.addPair(NumberPair::of(hex.header), HeaderPart::Size,
                        isRowsFirst ? HeaderOrder::RowsFirst : HeaderOrder::ColumnsFirst);
    }
}

/// A route is kept while it leads from the start to the finish, and is then replaced. A route that
/// was wrong in the first place is left alone, like any other text.
void describeEnds(const HexEnds& ends, const Maze& old, HeaderOrder order, FilePattern& pattern) {
    pattern.order = order;
    pattern.isOrderNeeded = pattern.fields.empty();
    pattern.addPair(ends.start, HeaderPart::Start);
    pattern.addPair(ends.finish, HeaderPart::Finish);
    const std::string_view route = ends.route;
    if (!route.empty() &&
        followRoute(old, ends.start.square(order), route) == ends.finish.square(order)) {
        pattern.fields.push_back({route, [route](const Maze& maze, HeaderOrder) {
                                      const bool holds = followRoute(maze, maze.start(), route) ==
                                                         maze.finishes().front();
                                      return holds ? std::string(route) : hexRouteLike(route, maze);
                                  }});
    }
}

} // namespace

bool looksLikeHex(std::string_view text) {
    const HexText hex = findHexText(text.substr(0, 8 * maxSide), 1000);
    // Pairs of numbers below a size that is not two wide are the ends in a grid's header.
    if (!hex.rows.empty() && numbersOn(hex.rows[0]).values.size() == 2 &&
        !hex.header.values.empty() && valuesOn(hex.rows[0]).size() == 2 &&
        std::ranges::count(hex.header.values, 2) == 0) {
        return false;
    }
    std::size_t squares = 0;
    std::size_t large = 0;
    std::size_t walledLeft = 0;
    unsigned seen = 0;
    const std::size_t lookedAt = std::min(hex.rows.size(), 8UZ);
    for (const std::string_view row : std::span(hex.rows).first(lookedAt)) {
        const auto values = valuesOn(row.substr(0, sampled));
        walledLeft += values[0] != noDigit && (values[0] & bit(Direction::Left)) != 0 ? 1 : 0;
        for (const std::uint8_t value : values) {
            ++squares;
            large += value != noDigit && value > 3 ? 1 : 0;
            seen |= value != noDigit ? 1U << value : 0U;
        }
    }
    // Ends below a closed top wall leave no doubt, however few the digits.
    const bool hasEnds = (seen & ~0x0FU) != 0 && walledLeft == lookedAt && findHexEnds(hex.below);
    // So do ends below many kinds of digit, whichever side each bit stands for.
    if (std::popcount(seen) > 7 && findHexEnds(hex.below)) {
        return true;
    }
    const bool varied = std::popcount(seen) > 3 ||
                        (!hex.header.values.empty() && (seen & 1U) == 0 && 2 * large > squares);
    return (varied || hasEnds) && 2 * walledLeft >= lookedAt && isTopRow(hex.rows[0]);
}

Found readHex(const Source& source) {
    const HexText hex = findHexText(source.text.all(), maxSide + 1);
    if (hex.rows.empty()) {
        refuse(translate("expected rows of hexadecimal digits, but found none"));
    }
    const Size size = sizeOf(source, hex);
    ProgressMeter meter(source.services);
    for (int row = 0; row < size.rows; ++row) {
        checkRow(source, hex.rows[row], size.cols);
        meter.count(size.cols, row, 2 * hex.rows.size());
    }
    MazePlan plan(size, Model::Walls);
    for (int row = 0; row < size.rows; ++row) {
        auto square = plan.row(row).begin();
        forEachSquare(hex.rows[row], [&](std::string_view field) { *square++ = valueOf(field); });
        meter.count(size.cols, size.rows + row, 2 * hex.rows.size());
    }
    const auto ends = findHexEnds(hex.below);
    const HexCode code = ends ? decodeDigits(plan) : usualHexCode;
    Found found = foundInSides(std::move(plan), Convention::None);
    if (code != usualHexCode) {
        found.notes.push_back(
            {translate("The digits number the sides in a way of their own, and are read in the "
                       "only way in which the walls fit together.")});
    }
    const std::string_view last = ends ? ends->lastLine : hex.rows.back();
    if (looksLikeHex(fromTo(endOf(last), endOf(source.text.all())))) {
        found.notes.push_back(source.onlyFirstMaze(last));
    }
    const HeaderOrder order = ends ? applyHexEnds(source, *ends, found) : HeaderOrder::ColumnsFirst;
    if (source.pattern != nullptr) {
        describeRows(hex, code, found, *source.pattern);
    }
    if (source.pattern != nullptr && ends) {
        describeEnds(*ends, found.maze, order, *source.pattern);
    }
    return found;
}

} // namespace mazestack

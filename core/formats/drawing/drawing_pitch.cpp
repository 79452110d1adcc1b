#include "formats/drawing/drawing.hpp"

#include <algorithm>
#include <numeric>

namespace mazestack {
namespace {

using enum DrawingStyle;

/// The widest and the tallest square, with one wall. A larger distance means that walls are
/// missing.
constexpr std::size_t widestPitch = 6;
constexpr std::size_t tallestPitch = 4;

std::size_t commonest(std::vector<std::size_t> values) {
    std::ranges::sort(values);
    std::span<const std::size_t> best;
    for (auto next = values.begin(); next != values.end();) {
        const auto same = std::ranges::equal_range(values, *next);
        best = same.size() > best.size() ? std::span<const std::size_t>(same) : best;
        next = same.end();
    }
    return best.empty() ? 0 : best.front();
}

/// The edges are where most lines begin and end.
void findEdges(DrawingText& drawing) {
    const auto isEdge = [&](char one) {
        return drawing.pen.isInPostColumn(one) || Pen::armsOf(one) != 0;
    };
    std::vector<std::size_t> lefts;
    std::vector<std::size_t> rights;
    for (const std::string_view line : drawing.lines) {
        const auto first = std::ranges::find_if(line, isEdge);
        if (first != line.end()) {
            lefts.push_back(first - line.begin());
            rights.push_back(line.rend() - std::find_if(line.rbegin(), line.rend(), isEdge) - 1);
        }
    }
    if (lefts.empty()) {
        return;
    }
    drawing.left = commonest(lefts);
    drawing.right = commonest(rights);
    if (drawing.pen.style != Posts && drawing.pen.style != Box) {
        // In a small maze that has no corners, more lines may end at a gap than at the outer wall.
        const std::string_view top = drawing.lines[0];
        drawing.left =
            top.find_first_of("_-") < drawing.left ? std::ranges::min(lefts) : drawing.left;
        drawing.right =
            top.find_last_of("_-") > drawing.right ? std::ranges::max(rights) : drawing.right;
    }
}

/// The distances between the posts of the top wall, or between the pieces of one that has none.
std::vector<std::size_t> stepsAlongTop(const DrawingText& drawing) {
    std::vector<std::size_t> steps;
    std::optional<std::size_t> last;
    for (std::size_t column = drawing.left; column <= drawing.right; ++column) {
        const char here = drawing.at(0, column);
        const bool startsPiece =
            column > drawing.left && drawing.pen.isAcross(here) &&
            (column == drawing.left + 1 || !drawing.pen.isAcross(drawing.at(0, column - 1)));
        if (drawing.pen.style == Posts ? drawing.pen.isPost(here) : startsPiece) {
            if (last) {
                steps.push_back(column - *last);
            }
            last = column;
        }
    }
    return steps;
}

/// The pitch that the top wall shows by repeating itself over two thirds of its length, if it does.
std::optional<std::size_t> pitchOfTop(const DrawingText& drawing) {
    const auto steps = stepsAlongTop(drawing);
    const std::size_t step = commonest(steps);
    const auto repeats = static_cast<std::size_t>(std::ranges::count(steps, step));
    if (drawing.pen.style == Box || step < 2 || step > widestPitch ||
        3 * (repeats + 1) * step < 2 * (drawing.right - drawing.left) ||
        repeats < steps.size() - steps.size() / 4) {
        return std::nullopt;
    }
    return step;
}

/// In box characters the loose end of a wall is a post that looks like any other piece.
bool hasWallEndingMidway(const DrawingText& drawing) {
    for (std::size_t line = 0; line < drawing.lines.size(); ++line) {
        for (std::size_t column = drawing.left + 2; column < drawing.lines[line].size();
             column += 4) {
            if (drawing.pen.isAcross(drawing.at(line, column - 1)) !=
                drawing.pen.isAcross(drawing.at(line, column + 1))) {
                return true;
            }
        }
    }
    return false;
}

/// The widest pitch that all posts and bars keep to. A stray bar makes it 2, and is refused later.
std::size_t pitchOfColumns(const DrawingText& drawing) {
    std::size_t pitch = drawing.right - drawing.left;
    for (std::size_t line = 0; line < drawing.lines.size(); ++line) {
        const std::string_view drawn =
            drawing.part(line, drawing.left, drawing.right - drawing.left);
        for (std::size_t column = 1; column < drawn.size(); ++column) {
            pitch = drawing.pen.isInPostColumn(drawn[column]) ? std::gcd(pitch, column) : pitch;
        }
    }
    const bool isTwice = pitch == 4 && drawing.pen.style == Box && hasWallEndingMidway(drawing);
    const bool isBelieved = pitch >= 2 && (pitch <= widestPitch || drawing.pen.style == Posts);
    return isBelieved && !isTwice ? pitch : 2;
}

std::size_t pitchOfLines(DrawingText& drawing) {
    std::vector<std::size_t> steps;
    std::size_t pitch = 0;
    for (std::size_t line = 1, last = 0; line < drawing.lines.size(); ++line) {
        if (drawing.isWallLine(drawing.lines[line])) {
            steps.push_back(line - last);
            pitch = std::gcd(pitch, line);
            last = line;
        }
    }
    const std::size_t usual = commonest(steps);
    if (drawing.pen.style == Underscores) {
        return drawing.across == 2 || pitch > tallestPitch ? 1 : std::max<std::size_t>(pitch, 1);
    }
    if (drawing.pen.style == Box && usual == 1) {
        drawing.pen.style = CompactBox;
        return 1;
    }
    if (drawing.pen.style == Posts) {
        return std::max<std::size_t>(usual, 2);
    }
    return pitch >= 2 && pitch <= tallestPitch ? pitch : 2;
}

/// Refuses a post or a bar that stands between the columns, or beyond the right wall.
void checkColumns(const Source& source, const DrawingText& drawing, std::size_t line) {
    const std::string_view drawn = drawing.lines[line];
    const bool wallLine = line % drawing.down == 0;
    std::size_t phase = 0;
    const std::size_t end = std::min(drawn.size(), drawing.right + drawing.across + 1);
    for (std::size_t column = drawing.left; column < end; ++column) {
        const char here = drawn[column];
        if ((phase != 0 || column > drawing.right) &&
            (drawing.pen.isUpright(here) || (wallLine && drawing.pen.isPost(here)))) {
            source.refuse(drawn.substr(column),
                          translate("this {} is out of line: walls stand every {} characters, from "
                                    "column {} to column {}",
                                    source.quote(drawn.substr(column, 1)), drawing.across,
                                    drawing.left + 1, drawing.right + 1));
        }
        phase = phase + 1 == drawing.across ? 0 : phase + 1;
    }
}

void checkLine(const Source& source, const DrawingText& drawing, std::size_t line) {
    const std::string_view drawn = drawing.lines[line];
    const bool shouldBeWall = line % drawing.down == 0;
    const bool isWall = drawing.pen.style == Posts
                            ? drawing.pen.isPost(drawing.at(line, drawing.left)) ||
                                  drawing.pen.isPost(drawing.at(line, drawing.right))
                            : drawing.isWallLine(drawn);
    if (isWall && !shouldBeWall) {
        source.refuse(drawn,
                      translate("expected a line of squares, but found a line of walls: those "
                                "come every {} lines",
                                drawing.down));
    }
    if (shouldBeWall && drawing.pen.style == Posts && !drawing.isWallLine(drawn)) {
        source.refuse(drawn, translate("expected a line of posts, as there is one every {} lines",
                                       drawing.down));
    }
    checkColumns(source, drawing, line);
    if (shouldBeWall && drawing.pen.style == Posts && drawing.at(line, drawing.right) == ' ') {
        source.refuse(endOf(drawn), translate("this line ends early: expected a post in column {}",
                                              drawing.right + 1));
    }
}

} // namespace

Size measure(const Source& source, DrawingText& drawing) {
    findEdges(drawing);
    if (drawing.right < drawing.left + 2) {
        source.refuse(drawing.lines[0], translate("expected a drawing at least one square wide"));
    }
    const std::size_t width = drawing.right - drawing.left;
    source.checkedSize(drawing.lines[0], static_cast<std::int64_t>(width / (2 * widestPitch) + 1),
                       1);
    const auto shownByTop = pitchOfTop(drawing);
    drawing.across = shownByTop ? *shownByTop : pitchOfColumns(drawing);
    drawing.down = pitchOfLines(drawing);
    const std::size_t height = drawing.lines.size() - 1;
    ProgressMeter meter(source.services);
    for (std::size_t line = 0; line <= height; ++line) {
        checkLine(source, drawing, line);
        meter.count(width, line, 2 * drawing.lines.size());
    }
    if (width % drawing.across != 0) {
        source.refuse(drawing.part(0, drawing.right, 1),
                      translate("the right wall is out of line: walls stand every {} characters",
                                drawing.across));
    }
    if (height == 0 || height % drawing.down != 0 || !drawing.isWallLine(drawing.lines.back())) {
        source.refuse(endOf(drawing.lines.back()),
                      translate("the drawing stops here, but expected its bottom wall"));
    }
    return source.checkedSize(drawing.lines[0], static_cast<std::int64_t>(width / drawing.across),
                              static_cast<std::int64_t>(height / drawing.down));
}

} // namespace mazestack

//   +--+--+      o---o---o      ┌───┬─┐       _ _ _
//   |S    |      | S     |      ⇨   │ │      |_  | |
//   +--+  +      o---o   o      ├── │ │      |  _  |
//   |F    |      | G     |      │     ⇨      |_|_ _|
//   +--+--+      o---o---o      └─────┘

#include "formats/drawing/drawing.hpp"

#include <algorithm>

namespace mazestack {
namespace {

using enum DrawingStyle;

bool pointsTo(std::string_view text, Direction way) {
    constexpr std::array<std::string_view, 4> typed{"^", ">", "vV", "<"};
    const auto index = static_cast<std::size_t>(way);
    return text.contains(static_cast<char>(glyph::arrow + index)) ||
           (text.find_first_of(typed[index]) != std::string_view::npos && !isWordy(text));
}

class DrawingReader {
public:
    DrawingReader(const Source& source, const DrawingText& drawing, Size size)
        : source_(source), drawing_(drawing), size_(size) {}

    Found read() {
        MazePlan plan(size_, Model::Walls);
        ProgressMeter meter(source_.services);
        for (int row = 0; row < size_.rows; ++row) {
            for (int col = 0; col < size_.cols; ++col) {
                plan[{col, row}] = (hasWallLeft({col, row}) ? MazePlan::wallLeft : 0) |
                                   (hasWallAbove({col, row + 1}) ? MazePlan::wallBelow : 0);
            }
            findMarks(row);
            meter.count(drawing_.right - drawing_.left, size_.rows + row,
                        2 * static_cast<std::size_t>(size_.rows));
        }
        Found found{std::move(plan).build(), start_, std::move(finishes_), findGaps()};
        if (hiddenFloor_) {
            found.notes.push_back(
                {translate("The mark at {} stands where its floor would be drawn. It "
                           "is read as having none.",
                           nameOf(*hiddenFloor_))});
        }
        found.unsureMarks = unsureMarks_;
        if (source_.pattern != nullptr) {
            describeDrawing(drawing_, found, marks_, *source_.pattern);
        }
        return found;
    }

private:
    std::size_t columnOf(Square square) const {
        return drawing_.left + square.col * drawing_.across;
    }
    std::size_t lineOf(Square square) const { return square.row * drawing_.down; }

    /// The square may be one past the last column.
    bool hasWallLeft(Square square) const {
        const std::size_t column = columnOf(square);
        const std::size_t top = lineOf(square);
        if (drawing_.pen.style == CompactBox) {
            return (Pen::armsOf(drawing_.at(top, column)) & bit(Direction::Down)) != 0;
        }
        if (drawing_.pen.style == Underscores) {
            return drawing_.at(top + drawing_.down, column) == '|';
        }
        const bool wall = isBar(top + 1, column);
        for (std::size_t line = top + 2; line < top + drawing_.down; ++line) {
            if (isBar(line, column) != wall && square.col > 0 && square.col < size_.cols) {
                refuseHalfWall(drawing_.part(line, column, 1));
            }
        }
        return wall;
    }

    /// Refuses what is neither a wall nor anything that people put in a doorway.
    bool isBar(std::size_t line, std::size_t column) const {
        const char drawn = drawing_.at(line, column);
        if (std::string_view("!lI#\t").contains(drawn)) {
            const std::string_view place = drawing_.part(line, column, 1);
            source_.refuse(
                place, translate("expected \"|\" or a blank, but found {}", source_.quote(place)));
        }
        return drawing_.pen.isUpright(drawn);
    }

    /// The square may be one past the last row. The middle decides, as in "+ - +" and "+- -+".
    bool hasWallAbove(Square square) const {
        const std::size_t first = columnOf(square) + 1;
        const std::size_t last = first + drawing_.across - 2;
        const auto drawn = [&](std::size_t column) {
            return drawing_.pen.isAcross(drawing_.at(lineOf(square), column));
        };
        const bool wall = drawn((first + last) / 2);
        const std::string_view piece = drawing_.part(lineOf(square), first, drawing_.across - 1);
        if ((wall != drawn((first + last + 1) / 2) || drawn(first) != drawn(last)) &&
            std::ranges::none_of(piece, isLetter)) {
            refuseHalfWall(piece);
        }
        return wall || (drawn(first) != drawn(last));
    }

    [[noreturn]] void refuseHalfWall(std::string_view place) const {
        source_.refuse(place,
                       translate("expected a whole wall or none, but this one is half drawn"));
    }

    /// Marks count inside a square, and in or on the outer wall beside it.
    void findMarks(int row) {
        const std::size_t top = lineOf({0, row});
        const bool withFloor = drawing_.pen.style == Underscores || row + 1 == size_.rows;
        const std::size_t last = top + drawing_.down - (withFloor ? 0 : 1);
        for (std::size_t line = row == 0 ? top : top + 1; line <= last; ++line) {
            const std::string_view drawn =
                drawing_.part(line, drawing_.left, drawing_.right - drawing_.left + 1);
            const auto isMark = [&](char one) {
                return isLetter(one) && !drawing_.pen.isPost(one);
            };
            for (auto word = std::ranges::find_if(drawn, isMark); word != drawn.end();) {
                const auto end = std::find_if_not(word, drawn.end(), isMark);
                const auto col = static_cast<int>((word - drawn.begin()) / drawing_.across);
                const Square square{std::min(col, size_.cols - 1), row};
                if (addMark({word, end}, square, line) && drawing_.pen.style == Underscores &&
                    drawing_.across == 2 && row + 1 < size_.rows && line == last) {
                    hiddenFloor_ = square;
                }
                word = std::find_if(end, drawn.end(), isMark);
            }
        }
    }

    bool addMark(std::string_view word, Square square, std::size_t line) {
        const auto is = [&](std::string_view known) { return equalIgnoringCase(word, known); };
        const bool both = is("SF") || is("SG");
        const bool start =
            both || endNamed(word) == End::Start || (word.size() == 1 && isStartLetter(word[0]));
        const bool finish =
            both || endNamed(word) == End::Finish || (word.size() == 1 && isFinishLetter(word[0]));
        if (start) {
            source_.setStart(start_, square, word);
        }
        if (finish) {
            finishes_.push_back(square);
        }
        if ((start || finish) && word.size() == 1 && unsureMarks_.empty()) {
            unsureMarks_ = unsureIfSmall(word[0]);
        }
        const std::size_t across = word.data() - drawing_.lines[line].data() - columnOf(square);
        for (const End end : {End::Start, End::Finish}) {
            if (source_.pattern != nullptr && (end == End::Start ? start : finish)) {
                const std::size_t letter = end == End::Start ? 0 : 1;
                marks_.push_back({end, square, both ? word.substr(letter, 1) : word, across,
                                  line - lineOf(square)});
            }
        }
        return start || finish;
    }

    bool isOpening(Square square, Direction side) const {
        const bool isFarSide = side == Direction::Right || side == Direction::Down;
        const Square beyond = isFarSide ? square + side : square;
        return side == Direction::Up || side == Direction::Down ? !hasWallAbove(beyond)
                                                                : !hasWallLeft(beyond);
    }

    /// Whether an arrow in an opening, or just outside it, points one way.
    bool hasArrow(Square square, Direction side, Direction way) const {
        const std::size_t top = lineOf(square);
        if (side == Direction::Up || side == Direction::Down) {
            const std::string_view outside =
                side == Direction::Up ? drawing_.above : drawing_.below;
            const std::size_t line = side == Direction::Up ? top : top + drawing_.down;
            const std::size_t column = columnOf(square);
            return pointsTo(drawing_.part(line, column, drawing_.across), way) ||
                   pointsTo(outside.substr(std::min(column, outside.size()), drawing_.across), way);
        }
        for (std::size_t line = top + 1; line <= top + drawing_.down; ++line) {
            const std::size_t reach = std::min<std::size_t>(drawing_.left, 3);
            const std::size_t column =
                side == Direction::Left ? drawing_.left - reach : drawing_.right;
            if (pointsTo(drawing_.part(line, column, side == Direction::Left ? reach + 2 : 4),
                         way)) {
                return true;
            }
        }
        return false;
    }

    std::vector<Gap> findGaps() const {
        auto gaps = gapsIn(size_, [&](Square at, Direction side) { return isOpening(at, side); });
        for (Gap& gap : gaps) {
            for (const Square square : gap.squares) {
                for (const Direction side : allDirections) {
                    if (!size_.contains(square + side) && isOpening(square, side)) {
                        gap.leadsIn = gap.leadsIn || hasArrow(square, side, opposite(side));
                        gap.leadsOut = gap.leadsOut || hasArrow(square, side, side);
                    }
                }
            }
        }
        return gaps;
    }

    const Source& source_;
    const DrawingText& drawing_;
    Size size_;
    std::optional<Square> start_;
    std::vector<Square> finishes_;
    std::optional<Square> hiddenFloor_;
    std::string unsureMarks_;
    std::vector<DrawnMark> marks_;
};

} // namespace

bool looksLikeDrawing(std::string_view text) {
    const auto drawing = findTopWall(text);
    // Posts never touch, but the cells of a grid with "+" for its walls do.
    return drawing && (drawing->pen.style != DrawingStyle::Posts || text.contains('|') ||
                       !text.contains("++"));
}

Found readDrawing(const Source& source) {
    auto drawing = findTopWall(source.text.all());
    if (!drawing) {
        refuse(translate(
            "expected a drawing of walls, with a top wall such as +--+--+, but found none"));
    }
    gatherLines(source, *drawing);
    const Size size = measure(source, *drawing);
    Found found = DrawingReader(source, *drawing, size).read();
    if ((size == Size{16, 16} || size == Size{32, 32}) && found.gaps.empty() && !found.start &&
        found.finishes.empty()) {
        found.convention = Convention::Micromouse;
    }
    if (drawing->anotherFollows) {
        found.notes.push_back(source.onlyFirstMaze(drawing->lines.back()));
    }
    return found;
}

bool looksLikeMicromouse(std::string_view text) {
    const auto drawing = findTopWall(text);
    return drawing && trimLeft(drawing->lines[0]).starts_with("o---o");
}

Found readMicromouse(const Source& source) {
    Found found = readDrawing(source);
    found.convention = Convention::Micromouse;
    return found;
}

} // namespace mazestack

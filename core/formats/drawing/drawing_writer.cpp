//   +---+---+      o---o---o
//   | S   F |      | S   G |
//   +---+---+      o---o---o
//   drawing        micromouse

#include "formats/drawing/drawing.hpp"
#include "model/rows.hpp"

#include <bit>
#include <ostream>
#include <utility>

namespace mazestack {
namespace {

/// Draws a maze a line at a time, in any style and pitch.
struct LineDrawer {
    Pen pen;
    std::size_t across = 4;
    std::size_t down = 2;
    /// What stands between two posts for a wall.
    std::string piece = "---";
    /// What stands in the middle of a square that has no mark.
    char floor = ' ';
    /// In the style `Underscores`, whether a floor goes on under the place of a missing bar.
    bool hasSolidFloors = false;
    /// The mark for the start, and the mark for each finish.
    std::array<std::optional<DrawnMark>, 2> marks;
    EndGaps gaps;

    std::string operator()(const Maze& maze, int line) const {
        const int row = line / static_cast<int>(down);
        const bool isWallLine = line % down == 0;
        std::string drawn(maze.cols() * across + 1, ' ');
        for (int col = 0; col <= maze.cols(); ++col) {
            char* const post = &drawn[col * across];
            *post = isWallLine ? postAt(maze, {col, row}) : hasBar(maze, {col, row}) ? bar() : ' ';
            if (isWallLine && hasPiece(maze, {col, row})) {
                std::ranges::copy(piece, post + 1);
            } else if (!isWallLine && col < maze.cols()) {
                post[across / 2] = floor;
            }
        }
        if (line > 0) {
            drawMarks(maze, (line - 1) / static_cast<int>(down), (line - 1) % down + 1, drawn);
        }
        return drawn;
    }

    char bar() const {
        return pen.style == DrawingStyle::Box ? static_cast<char>(glyph::box + upright) : '|';
    }

    /// Whether a wall is drawn on the side of a square, which may be one past the last column or
    /// row.
    bool hasWall(const Maze& maze, Square square, Direction side) const {
        if (maze.size().contains(square)) {
            const bool isInner = square.col > 0 && square.row > 0;
            return !maze.isOpen(square, side) && (isInner || !gaps.opens(maze, square, side));
        }
        return maze.size().contains(square + side) &&
               !gaps.opens(maze, square + side, opposite(side));
    }
    bool hasBar(const Maze& maze, Square square) const {
        return hasWall(maze, square, Direction::Left);
    }
    bool hasPiece(const Maze& maze, Square square) const {
        return hasWall(maze, square, Direction::Up);
    }

    /// At the top left corner of a square.
    char postAt(const Maze& maze, Square square) const {
        using enum Direction;
        if (pen.style == DrawingStyle::Posts || pen.style == DrawingStyle::Postless) {
            return pen.style == DrawingStyle::Posts ? pen.post : ' ';
        }
        unsigned arms = (hasBar(maze, square + Up) ? bit(Up) : 0U) |
                        (hasPiece(maze, square) ? bit(Right) : 0U) |
                        (hasBar(maze, square) ? bit(Down) : 0U) |
                        (hasPiece(maze, square + Left) ? bit(Left) : 0U);
        if (pen.style == DrawingStyle::Underscores) {
            return (arms & bit(Up)) != 0                                       ? '|'
                   : hasSolidFloors && (arms & Pen::sideways) == Pen::sideways ? '_'
                                                                               : ' ';
        }
        if (pen.style == DrawingStyle::Box &&
            std::has_single_bit(arms)) { // a loose end is a whole stroke
            arms = (arms & upright) != 0 ? upright : Pen::sideways;
        }
        return arms == 0 ? ' ' : static_cast<char>(glyph::box + arms);
    }

    void drawMarks(const Maze& maze, int row, std::size_t lineInRow, std::string& drawn) const {
        const auto draw = [&](const std::optional<DrawnMark>& mark, Square square,
                              std::size_t shift) {
            if (mark && mark->down == lineInRow && square.row == row &&
                mark->across + shift + mark->word.size() <= across) {
                drawn.replace(square.col * across + mark->across + shift, mark->word.size(),
                              mark->word);
            }
        };
        draw(marks[0], maze.start(), 0);
        for (const Square finish : finishesIn(maze, row)) {
            draw(marks[1], finish, marks[0] && finish == maze.start() ? 1 : 0);
        }
    }

    static constexpr unsigned upright = bit(Direction::Up) | bit(Direction::Down);
};

void draw(const Maze& maze, std::ostream& out, const Services& services, char post,
          std::string_view finish) {
    const LineDrawer drawer{
        .pen = {DrawingStyle::Posts, post},
        .marks = {DrawnMark{End::Start, {}, "S", 2, 1}, DrawnMark{End::Finish, {}, finish, 2, 1}}};
    out << drawer(maze, 0) << '\n';
    writeRows(maze, out, services, [&](const Maze& same, int row) {
        return drawer(same, 2 * row + 1) + '\n' + drawer(same, 2 * row + 2);
    });
}

LineDrawer drawerLike(const DrawingText& drawing, const Found& found,
                      std::span<const DrawnMark> marks) {
    LineDrawer drawer{drawing.pen, drawing.across, drawing.down};
    drawer.gaps = EndGaps(found);
    const char stroke = drawing.pen.style == DrawingStyle::Underscores ? '_'
                        : Pen::armsOf(drawing.at(0, drawing.left)) != 0
                            ? static_cast<char>(glyph::box + Pen::sideways)
                            : '-';
    drawer.piece.assign(drawing.across - 1, stroke);
    for (std::size_t column = drawing.left; column < drawing.right; column += drawing.across) {
        const std::string_view piece = drawing.part(0, column + 1, drawing.across - 1);
        if (piece.size() == drawer.piece.size() && drawing.pen.isAcross(piece[piece.size() / 2]) &&
            std::ranges::none_of(piece, isLetter)) {
            drawer.piece = piece;
        }
        drawer.hasSolidFloors =
            drawer.hasSolidFloors || (column > drawing.left && drawing.at(0, column) == '_');
        drawer.floor = drawing.at(1, column + drawing.across / 2) == '.' ? '.' : drawer.floor;
    }
    for (DrawnMark mark : marks) { // one that stands in the outer wall is drawn inside from now on
        const std::size_t lowest =
            drawing.pen.style == DrawingStyle::Underscores ? drawing.down : drawing.down - 1;
        mark.across =
            mark.across == 0 || mark.across + mark.word.size() > drawing.across
                ? std::max((drawing.across + 1 - std::min(mark.word.size(), drawing.across)) / 2,
                           1UZ)
                : mark.across;
        mark.down = std::clamp(mark.down, 1UZ, std::max(lowest, 1UZ));
        drawer.marks[static_cast<std::size_t>(mark.end)] = mark;
    }
    return drawer;
}

/// Numbers straight above a drawing may be its size, in squares or in lines and characters.
void describeSizeAbove(const DrawingText& drawing, Size size, FilePattern& pattern) {
    const Numbers numbers = numbersOn(drawing.above);
    if (numbers.values.size() == 2 &&
        std::ranges::is_permutation(numbers.values, std::array{size.cols, size.rows})) {
        pattern.order =
            numbers.values[0] == size.rows ? HeaderOrder::RowsFirst : HeaderOrder::ColumnsFirst;
        pattern.isOrderOpen = size.cols == size.rows;
        pattern.addPair(NumberPair::of(numbers), HeaderPart::Size);
        return;
    }
    const std::string_view all = pattern.text->all();
    Lines lines(all.substr(0, drawing.lines[0].data() - all.data()));
    while (const auto line = lines.nextFilled()) {
        const Numbers counts = numbersOn(*line);
        for (std::size_t index = 0; index < counts.values.size() && counts.remark.empty();
             ++index) {
            const bool isLines = std::cmp_equal(counts.values[index], drawing.lines.size());
            if (isLines || std::cmp_equal(counts.values[index], drawing.right - drawing.left + 1)) {
                pattern.fields.push_back(
                    {counts.places[index],
                     [isLines, pitch = isLines ? drawing.down : drawing.across](const Maze& maze,
                                                                                HeaderOrder) {
                         return std::to_string((isLines ? maze.rows() : maze.cols()) * pitch + 1);
                     }});
            }
        }
    }
}

} // namespace

void writeDrawing(const Maze& maze, std::ostream& out, const Services& services) {
    draw(maze, out, services, '+', "F");
}

void writeMicromouse(const Maze& maze, std::ostream& out, const Services& services) {
    draw(maze, out, services, 'o', "G");
}

void describeDrawing(const DrawingText& drawing, const Found& found,
                     std::span<const DrawnMark> marks, FilePattern& pattern) {
    const LineDrawer drawer = drawerLike(drawing, found, marks);
    pattern.lines = drawing.lines;
    pattern.linesPerRow = static_cast<int>(drawing.down);
    pattern.indent = drawing.left;
    pattern.placesIn = [left = drawing.left](std::string_view line) {
        std::vector<std::string_view> places;
        places.reserve(line.size());
        for (std::size_t column = left; column < line.size(); ++column) {
            places.push_back(line.substr(column, 1));
        }
        return places;
    };
    pattern.symbolsFor = drawer;
    pattern.hasGapsForEnds = drawer.gaps.any();
    describeSizeAbove(drawing, found.maze.size(), pattern);
    // An old mark is erased, wherever it stands in its square.
    for (const DrawnMark& mark : marks) {
        pattern.fields.push_back(
            {mark.word, [mark, floor = drawer.floor](const Maze& maze, HeaderOrder) {
                 const bool stays = mark.end == End::Start ? maze.start() == mark.square
                                                           : maze.size().contains(mark.square) &&
                                                                 maze.isFinish(mark.square);
                 return stays ? std::string(mark.word) : std::string(mark.word.size(), floor);
             }});
    }
}

} // namespace mazestack

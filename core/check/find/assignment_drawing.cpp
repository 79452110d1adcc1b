// The symbols of the assignment's wall drawing are known. So such a drawing is found even if it
// shows another maze, or one that is too small to be told by its walls.

#include "check/find/layout.hpp"
#include "text/lines.hpp"

namespace mazestack::check {
namespace {

/// The line of walls, such as "+---+   +", with which a row ends. Empty if there is none.
std::string_view wallLineIn(std::string_view row) {
    row = trimRight(row);
    const std::size_t first = row.find('+', trimRight(row, "+-= ").size());
    return first != npos && row.size() - first > 2 ? row.substr(first) : std::string_view{};
}

/// Whether every wall and post of a row stands where the layout has one.
bool isEven(std::string_view row, const Layout& layout) {
    for (std::size_t x = 0; x < row.size(); ++x) {
        const bool isWall = row[x] == '|' || row[x] == '+';
        if (isWall && (static_cast<int>(x) - layout.left) % layout.pitch.cols != 0) {
            return false;
        }
    }
    return true;
}

/// Reads the drawing whose top wall is on row `y`, and moves `y` to its bottom wall.
std::optional<Drawing> takeDrawing(const Screen& screen, const Maze& maze, int& y) {
    const int top = y;
    int rows = 0;
    bool showsAnEnd = false;
    for (int next = top + 1; !wallLineIn(screen.row(top)).empty(); ++next) {
        const std::string_view row = screen.row(next);
        if (row.contains('|') && consistsOf(row, "| *SFE")) {
            showsAnEnd = showsAnEnd || row.find_first_of("SFE") != npos;
        } else if (next > y + 1 && consistsOf(row, "+-= ") && !wallLineIn(row).empty()) {
            y = next;
            ++rows;
        } else {
            break;
        }
    }
    const std::string_view bottom = wallLineIn(screen.row(y));
    // The drawing may go on in other symbols, or beside other text.
    const bool goesOn = screen.row(top - 1).contains('|') || screen.row(y + 1).contains('|');
    if (rows == 0 || !showsAnEnd || goesOn || (y - top) % rows != 0 ||
        bottom.find('+', 1) == npos) {
        return std::nullopt;
    }
    const auto leftOf = [&](int at) {
        return static_cast<int>(wallLineIn(screen.row(at)).data() - screen.row(at).data());
    };
    const Layout layout{top,
                        leftOf(y),
                        {static_cast<int>(bottom.find('+', 1)), (y - top) / rows},
                        2,
                        leftOf(top) - leftOf(y)};
    const auto widthOf = [&](int at) {
        return static_cast<int>(trimRight(screen.row(at)).size()) -
               (at == top ? leftOf(top) : layout.left);
    };
    // The border may be too short or too long, so any of three rows may give the width.
    const int width = maze.cols() * layout.pitch.cols + 1;
    const bool hasWidth = widthOf(top) == width || widthOf(top + 1) == width ||
                          widthOf(y) == width || widthOf(y) == width - 1;
    const Size size{hasWidth ? maze.cols() : widthOf(y) / layout.pitch.cols, rows};
    std::optional<int> unevenInside;
    std::optional<int> unevenBorder;
    for (int at = y; at >= top; --at) {
        unevenInside = at > top && !isEven(screen.row(at), layout) ? at : unevenInside;
        unevenBorder = hasWidth && widthOf(at) != width ? at : unevenBorder;
    }
    Drawing drawing = size == maze.size() && !unevenInside
                          ? readLayout(screen, maze, layout).drawing
                          : Drawing{.size = size, .top = top, .bottom = y, .rows = {layout.y(1)}};
    drawing.unevenRow = unevenInside ? unevenInside : unevenBorder;
    drawing.isAssignments = true;
    drawing.isHandouts = layout.pitch == Size{6, 4};
    return drawing;
}

} // namespace

std::vector<Drawing> findAssignmentDrawings(const Screen& screen, const Maze& maze,
                                            Heartbeat& heartbeat) {
    std::vector<Drawing> drawings;
    for (int y = 0; y < screen.height() && maze.model() == Model::Walls; ++y) {
        heartbeat.beat(screen.row(y).size());
        if (std::optional<Drawing> drawing = takeDrawing(screen, maze, y)) {
            drawings.push_back(*std::move(drawing));
        }
    }
    return drawings;
}

} // namespace mazestack::check

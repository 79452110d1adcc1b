// Wall mazes: borders such as "+---+   +", with one or more lines of each row between them.

#include "check/drawn_line.hpp"

namespace mazestack::check {
namespace {

/// The border with which a line ends, from its first post on; empty if there is none.
std::string_view borderIn(std::string_view text) {
    const auto other = std::find_if(text.rbegin(), text.rend(), [](char c) {
        return c != '+' && c != '-' && c != '=' && c != ' ';
    });
    const std::size_t first = text.find('+', text.rend() - other);
    return first != nowhere && text.ends_with('+') && text.size() - first > 2 ? text.substr(first)
                                                                              : std::string_view{};
}

struct WallRow {
    Line above;
    Block inside;
    Line below;
    /// How far the lines inside are indented.
    std::size_t indent = 0;
};

std::vector<std::size_t> postsOf(std::string_view border) {
    std::vector<std::size_t> posts;
    for (std::size_t at = 0; at != nowhere; at = border.find('+', at + 1)) {
        posts.push_back(at);
    }
    return posts;
}

std::uint8_t inkBetween(const WallRow& row, std::size_t left, std::size_t right) {
    const std::size_t width = right - left - 1;
    const auto isDrawn = [&](Line border) {
        return border.part(left + 1, width).find_first_not_of(' ') != nowhere;
    };
    const auto wallIf = [](bool isWall, Direction side) { return isWall ? bit(side) : 0; };
    int inks =
        wallIf(isDrawn(row.above), Direction::Up) | wallIf(isDrawn(row.below), Direction::Down);
    for (const Line& line : row.inside) {
        inks |= wallIf(line.part(row.indent + left, 1) == "|", Direction::Left) |
                wallIf(line.part(row.indent + right, 1) == "|", Direction::Right) |
                marksIn(line.part(row.indent + left + 1, width));
    }
    return static_cast<std::uint8_t>(inks);
}

Drawing readWalls(const std::vector<WallRow>& rows, Size wanted) {
    const std::vector<std::size_t> posts = postsOf(rows.front().above.text);
    Drawing drawing{{static_cast<int>(posts.size()) - 1, static_cast<int>(rows.size())}};
    for (const WallRow& row : rows) {
        drawing.lines.push_back(row.inside[row.inside.size() / 2].number);
        for (std::size_t col = 0; drawing.size == wanted && col + 1 < posts.size(); ++col) {
            drawing.inks.push_back(inkBetween(row, posts[col], posts[col + 1]));
        }
    }
    return drawing;
}

} // namespace

std::optional<Drawing> findWallDrawing(Lines lines, Size wanted) {
    std::vector<WallRow> rows;
    WallRow next;
    int drawings = 0;
    std::int64_t number = 0;
    for (const std::string_view text : lines) {
        const Line line{text, ++number};
        const Line border{borderIn(text), number};
        if (!border.text.empty()) {
            if (!next.inside.empty()) {
                if (rows.empty() || rows.back().below.number != next.above.number) {
                    rows.clear();
                    ++drawings;
                }
                next.below = border;
                next.indent = text.size() - border.text.size();
                rows.push_back(std::move(next));
            }
            next = {border};
        } else if (!text.empty()) {
            const bool isInside = text.contains('|') || consistsOf(text, " *SFE");
            if (isInside && !next.above.text.empty()) {
                next.inside.push_back(line);
            } else {
                next = {};
            }
        }
    }
    if (rows.empty()) {
        return std::nullopt;
    }
    Drawing drawing = readWalls(rows, wanted);
    drawing.followsAnother = drawings > 1;
    return drawing;
}

} // namespace mazestack::check

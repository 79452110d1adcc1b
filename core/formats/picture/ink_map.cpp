#include "formats/picture/ink_map.hpp"

#include <numeric>
#include <optional>

namespace mazestack::imaging {
namespace {

/// Neighbouring rows, or columns, with ink in each.
struct Band {
    Span span;
    std::int64_t ink = 0;
    int fullestLine = 0;
};

std::vector<int> inkInRows(const View& view) {
    std::vector<int> ink(view.ys.end);
    for (int y = view.ys.begin; y < view.ys.end; ++y) {
        const std::uint8_t* row = view.ink + y * view.yStep;
        ink[y] = std::accumulate(row + view.xs.begin, row + view.xs.end, 0);
    }
    return ink;
}

std::vector<int> inkInColumns(const View& view) {
    std::vector<int> ink(view.xs.end);
    for (int y = view.ys.begin; y < view.ys.end; ++y) {
        const std::uint8_t* row = view.ink + y * view.yStep;
        std::transform(row + view.xs.begin, row + view.xs.end, ink.begin() + view.xs.begin,
                       ink.begin() + view.xs.begin, std::plus());
    }
    return ink;
}

std::vector<Band> bandsOf(const std::vector<int>& inkInLines) {
    std::vector<Band> bands;
    for (int line = 0; line < std::ssize(inkInLines); ++line) {
        if (inkInLines[line] == 0) {
            continue;
        }
        if (bands.empty() || bands.back().span.end != line) {
            bands.push_back({{line, line}});
        }
        Band& band = bands.back();
        ++band.span.end;
        band.ink += inkInLines[line];
        band.fullestLine = std::max(band.fullestLine, inkInLines[line]);
    }
    return bands;
}

/// A corridor right through the maze splits it in two, so every band counts that has much ink or
/// a line as long as an outer wall.
Span mazeAmong(const std::vector<int>& inkInLines, bool& hadCaption) {
    std::vector<Band> bands = bandsOf(inkInLines);
    const Span all{bands.front().span.begin, bands.back().span.end};
    const Band most = std::ranges::max(bands, {}, &Band::ink);
    std::erase_if(bands, [&](const Band& band) {
        return band.ink < most.ink / 3 && band.fullestLine < most.fullestLine * 3 / 4;
    });
    const Span maze{bands.front().span.begin, bands.back().span.end};
    hadCaption = hadCaption || maze != all;
    return maze;
}

Cropped withoutMargin(View view) {
    bool hadCaption = false;
    view.ys = mazeAmong(inkInRows(view), hadCaption);
    view.xs = mazeAmong(inkInColumns(view), hadCaption);
    if (hadCaption) {
        view.ys = mazeAmong(inkInRows(view), hadCaption);
    }
    return {view, hadCaption};
}

double inkInColumn(const View& view, int x) {
    return view.inkShare({x, x + 1}, view.ys);
}

/// The columns between the solid ones at either side.
Span betweenSolidColumns(const View& view) {
    Span xs = view.xs;
    while (xs.length() > 1 && inkInColumn(view, xs.begin) > 0.98) {
        ++xs.begin;
    }
    while (xs.length() > 1 && inkInColumn(view, xs.end - 1) > 0.98) {
        --xs.end;
    }
    return xs;
}

/// The share of ink on each side of a view, in the fullest of its outermost `depth` lines.
std::array<double, 4> inkOnSides(const View& view, int depth) {
    std::array<double, 4> sides{};
    for (int inset = 0; inset < std::min({depth, view.xs.length(), view.ys.length()}); ++inset) {
        const std::array lines{inkInColumn(view, view.xs.begin + inset),
                               inkInColumn(view, view.xs.end - 1 - inset),
                               inkInColumn(view.turned(), view.ys.begin + inset),
                               inkInColumn(view.turned(), view.ys.end - 1 - inset)};
        std::ranges::transform(sides, lines, sides.begin(), std::ranges::max);
    }
    return sides;
}

/// The maze inside a solid frame, such as a window in a screenshot, if it has its own outer wall.
std::optional<View> insideFrame(const View& view) {
    View inside = view;
    inside.xs = betweenSolidColumns(view);
    inside.ys = betweenSolidColumns(view.turned());
    if (std::ranges::max(inkOnSides(inside, 1)) > 0 || inside.inkShare(inside.xs, inside.ys) == 0) {
        return std::nullopt;
    }
    inside = withoutMargin(inside).view;
    const bool isWalled = std::ranges::min(inkOnSides(inside, 3)) > 0.75;
    const bool hasRooms = inside.inkShare(inside.xs, inside.ys) < 0.75;
    return isWalled && hasRooms ? std::optional(inside) : std::nullopt;
}

} // namespace

double View::inkShare(Span across, Span down) const {
    if (across.length() <= 0 || down.length() <= 0) {
        return 0;
    }
    int count = 0;
    for (int y = down.begin; y < down.end; ++y) {
        for (int x = across.begin; x < across.end; ++x) {
            count += at(x, y);
        }
    }
    return count / (static_cast<double>(across.length()) * down.length());
}

InkMap::InkMap(const Picture& picture, const std::array<std::uint8_t, 256>& covers)
    : size_(picture.size), ink_(size_.area()) {
    std::ranges::transform(picture.pixels, ink_.data(),
                           [&](Pixel pixel) { return covers[pixel.code()]; });
}

Cropped cropped(const View& view) {
    const Cropped outer = withoutMargin(view);
    const auto inner = insideFrame(outer.view);
    return inner ? Cropped{*inner, true} : outer;
}

} // namespace mazestack::imaging

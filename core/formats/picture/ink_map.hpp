#pragma once

#include <mazestack/detail/zeroed_bytes.hpp>

#include "formats/picture/colour_census.hpp"

namespace mazestack::imaging {

/// The pixels from `begin` up to, but not including, `end`.
struct Span {
    int begin = 0;
    int end = 0;

    int length() const { return end - begin; }
    double middle() const { return (begin + end) / 2.0; }
    bool operator==(const Span&) const = default;
};

/// A box in an ink map. What works across a view works down it once it is `turned`.
struct View {
    const std::uint8_t* ink = nullptr;
    std::ptrdiff_t xStep = 0;
    std::ptrdiff_t yStep = 0;
    /// In the coordinates of the whole picture.
    Span xs;
    Span ys;

    /// 1 for ink, 0 for floor.
    std::uint8_t at(int x, int y) const { return ink[x * xStep + y * yStep]; }
    View turned() const { return {ink, yStep, xStep, ys, xs}; }
    /// Requires a box inside the picture; an empty one has no ink.
    double inkShare(Span across, Span down) const;
};

/// A picture in which each pixel is either ink or floor.
class InkMap {
public:
    InkMap(const Picture& picture, const std::array<std::uint8_t, 256>& covers);

    View whole() const { return {ink_.data(), 1, size_.cols, {0, size_.cols}, {0, size_.rows}}; }

private:
    Size size_;
    detail::ZeroedBytes ink_;
};

struct Cropped {
    View view;
    /// Whether some ink was left out.
    bool hadCaption = false;
};

/// Cuts off the margin, and any frame or small print that stands apart in it.
/// Requires a view that is not turned and has some ink.
Cropped cropped(const View& view);

} // namespace mazestack::imaging

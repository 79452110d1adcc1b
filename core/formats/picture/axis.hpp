#pragma once

#include "formats/picture/ink_map.hpp"

#include <cmath>
#include <vector>

/// Measurements along the x axis of a view, from which both kinds of lattice are worked out.
namespace mazestack::imaging {

/// The shortest stretches of ink and of floor that are common, in pixels; infinite if there are
/// none.
struct Grain {
    double wall = 0;
    double passage = 0;

    bool hasThinWalls() const {
        return std::isfinite(passage) && passage >= std::max(1.3 * wall, wall + 0.9);
    }
};

/// The finer of the grains across and down. It looks at a few hundred lines, whatever the size.
Grain grainOf(const View& view);

/// For each x of the picture up to the view's right edge, a count over the view's rows.
struct Profile {
    std::vector<int> ink;
    /// Ink with floor to its left.
    std::vector<int> rises;
    /// Floor with ink to its left.
    std::vector<int> falls;
};

Profile profileOf(const View& view);

/// The places with most votes, in order, from the first of `ends` to the last. Those two are always
/// among them. Each of the others has at least `fewest` votes, and no better one within `apart`.
std::vector<double> peaksOf(const std::vector<int>& votes, std::array<double, 2> ends, double apart,
                            double fewest);

/// Places on one axis at which a lattice has a line. Some lines may have left no trace.
using Places = std::vector<double>;

/// Requires two lines or more.
double meanPitch(const Places& lines);

/// Whether each line is one pitch from the next. It may be out by `slack` times the pitch, or by
/// as much as soft pixels can hide.
bool isEven(const Places& lines, double slack = 0.45);

/// Whether each line is near its place in an even lattice, so that none is missing or added.
bool isComplete(const Places& lines);

/// Adds the missing lines of both axes, each at its own pitch. Requires two or more on each.
/// Returns whether an axis had too few lines to show its pitch, and took that of the other.
bool fillIn(Places& across, Places& down);

/// The pixels between two places, without a share of the distance at each end. It is never empty.
Span inner(double from, double to, double share);

/// The middle of the way from a line to the next, clear of the walls on both.
Span roomBetween(const Places& lines, int number, double wall);

} // namespace mazestack::imaging

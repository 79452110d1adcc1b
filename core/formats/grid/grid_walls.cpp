// Decides which of a grid's two main symbols is the wall. Each of the two readings earns points for
// its symbols, its border, its floor and its ends. Whether it has a path earns nothing, since
// unsolvable mazes are part of every assignment.

#include "formats/grid/grid_legend.hpp"

#include <cmath>
#include <numeric>

namespace mazestack {
namespace {

constexpr double pointsForBorder = 5;
constexpr double pointsForConnectedFloor = 4;
constexpr double pointsForOpenCorners = 4;
constexpr double costOfImpossibleEnds = 5;

/// What the cells look like under one legend.
class Layout {
public:
    Layout(GridCells& cells, const Legend& legend) : cells_(cells), legend_(legend) {
        const Size size = cells.size();
        for (const Gap& gap : gapsIn(size, [&](Square cell, Direction) { return isOpen(cell); })) {
            ++gaps_;
            openBorderShare_ +=
                0.5 * static_cast<double>(gap.squares.size()) / (size.cols + size.rows);
        }
        // A gap in a corner is rare, so with one of those the rest must be nearly all wall.
        const auto [right, bottom] = Square{size.cols - 1, size.rows - 1};
        const bool hasOpenCorner =
            isOpen({0, 0}) || isOpen({right, 0}) || isOpen({0, bottom}) || isOpen({right, bottom});
        hasBorder_ = right > 1 && bottom > 1 && openBorderShare_ <= (hasOpenCorner ? 0.1 : 0.25);
        areCornerEndsOpen_ = isOpen({0, 0}) && isOpen({right, bottom});
    }

    double points(bool hasHeaderEnds) const {
        // Two regions count as connected, because a maze without a path has been cut in two.
        const Size part{std::min(cells_.size().cols, 128), std::min(cells_.size().rows, 128)};
        const std::vector<double> regions = regionsIn(part);
        const double floor = std::reduce(regions.begin(), regions.end());
        const double connected = std::pow((regions[0] + regions[1]) / std::max(floor, 1.0), 2);
        // Many gaps that each lead to a region of their own are the walls of the other reading.
        const bool hasFewGaps = gaps_ <= 2 || (connected == 1 && part.area() > 25);
        const double border = hasBorder_ && hasFewGaps ? pointsForBorder : 0;
        // Inside its border, a maze is at least a third floor. With much less, this is more likely
        // an open field with a few obstacles that has been turned inside out.
        const double inner = floor - 2 * openBorderShare_ * (part.cols + part.rows);
        const double trust =
            hasBorder_ ? std::clamp(3 * inner / ((part.cols - 2) * (part.rows - 2)), 0.0, 1.0) : 1;
        return trust * (border + pointsForConnectedFloor * connected) +
               (hasHeaderEnds ? 0 : pointsForOwnEnds());
    }

    /// A header's end is likelier on a mark for that end, in a gap of the border or in a corner.
    std::optional<double> pointsForEnd(End end, Square cell) const {
        if (!isOpen(cell)) {
            return std::nullopt;
        }
        if (legend_.roles[cells_.at(cell)] == (end == End::Start ? Role::Start : Role::Finish)) {
            return 2 * certainLead;
        }
        const auto outerSides = std::ranges::count_if(
            allDirections, [&](Direction way) { return !cells_.size().contains(cell + way); });
        return outerSides > (hasBorder_ ? 0 : 1) ? clearLead : 0;
    }

private:
    bool isOpen(Square cell) const {
        return cells_.size().contains(cell) && legend_.roles[cells_.at(cell)] != Role::Wall;
    }

    /// A mark should have floor beside it. With no marks, two open corners are likely ends.
    double pointsForOwnEnds() const {
        std::optional<double> forMarks;
        for (const Symbol symbol : cells_.symbols()) {
            if (legend_.roles[symbol] >= Role::Start) {
                const Square mark = cells_.find(symbol);
                const bool isWalledIn = std::ranges::none_of(
                    allDirections, [&](Direction way) { return isOpen(mark + way); });
                forMarks = forMarks.value_or(0) - (isWalledIn ? 1 : 0);
            }
        }
        // Where the whole border is open, the corners say much less.
        const double forCorners = openBorderShare_ < 0.9 ? pointsForOpenCorners : clearLead;
        return forMarks.value_or(areCornerEndsOpen_ ? forCorners : 0);
    }

    /// The areas of the regions of floor, at least two, the largest first. A large grid is judged
    /// by its top left part, and all the floor that leaves this part counts as one region.
    std::vector<double> regionsIn(Size part) const {
        std::vector<bool> seen(part.area());
        std::vector<double> regions{0, 0};
        for (std::size_t index = 0; index < part.area(); ++index) {
            double area = 0;
            bool leavesPart = false;
            for (std::vector waiting{part.squareAt(index)}; !waiting.empty();) {
                const Square cell = waiting.back();
                waiting.pop_back();
                leavesPart = leavesPart || (isOpen(cell) && !part.contains(cell));
                if (isOpen(cell) && part.contains(cell) && !seen[part.indexOf(cell)]) {
                    seen[part.indexOf(cell)] = true;
                    ++area;
                    std::ranges::transform(allDirections, std::back_inserter(waiting),
                                           [&](Direction way) { return cell + way; });
                }
            }
            (leavesPart ? regions[0] : regions.emplace_back()) += area;
        }
        std::ranges::sort(regions, std::greater());
        return regions;
    }

    GridCells& cells_;
    const Legend& legend_;
    int gaps_ = 0;
    double openBorderShare_ = 0;
    bool hasBorder_ = false;
    bool areCornerEndsOpen_ = false;
};

/// The points by which the looks of two symbols favour reading them this way round.
double pointsForLooks(const GridCells& cells, Symbol wall, Symbol open) {
    if (wall == '1' && isDigit(static_cast<char>(open))) {
        // Programs use 1 for either, but those that mark the ends with 2 and 3 mostly mean a wall.
        return open != '0' ? 0 : cells.count('2') > 0 && cells.count('3') > 0 ? clearLead : 0.5;
    }
    const int difference = wallLikeness(cells.source(), wall) - wallLikeness(cells.source(), open);
    return difference == 0 ? 0 : clearLead * (difference + 1) / 2;
}

/// Fills in the numberings of a legend, and returns its points for everything but its looks.
double weigh(GridCells& cells, const HeaderEnds& ends, Legend& legend) {
    const Layout layout(cells, legend);
    legend.numberings = rankNumberings(cells.source().options, ends,
                                       std::bind_front(&Layout::pointsForEnd, &layout));
    return layout.points(ends.start || ends.finish) +
           (legend.numberings.empty() ? -costOfImpossibleEnds : legend.numberings[0].points);
}

} // namespace

Legend chooseWalls(GridCells& cells, const HeaderEnds& ends, Legend byLooks) {
    const Source& source = cells.source();
    const double points = weigh(cells, ends, byLooks);
    const Symbol wall = byLooks.wall.value_or(0);
    const Symbol open = byLooks.open.value_or(0);
    // What mazestack itself writes must read back without a note, whatever the maze looks like.
    if (!byLooks.wall || !byLooks.open || cells.given(wall) || cells.given(open) ||
        (wall == '#' && (open == '.' || open == '*') && cells.count('S') > 0)) {
        return byLooks;
    }
    Legend other = legendFor(cells, open, wall);
    double lead = points - weigh(cells, ends, other);
    const auto withOpen = [&](std::string label, Symbol symbol) {
        Alternative reading{std::move(label), source.options};
        reading.options.open = cells.toUtf8(symbol);
        return reading;
    };
    // A pair such as "#" and "." always wins. It gets a note only if the layout is far against it.
    const bool isUsualPair = wallLikeness(source, wall) >= (open == ' ' ? 1 : usuallyWall) &&
                             wallLikeness(source, open) <= usuallyFloor;
    if (isUsualPair && (lead > -3 * clearLead || other.numberings.empty())) {
        return byLooks;
    }
    lead = isUsualPair ? clearLead : lead + pointsForLooks(cells, wall, open);
    if (std::abs(lead) < clearLead && !byLooks.unknown) {
        const std::string first = open == ' ' ? "blank" : cells.toUtf8(open);
        const std::string second = cells.toUtf8(wall);
        source.refuse(cells.placeOf({0, 0}),
                      translate("either {} or {} could be the wall: name the open one with --open "
                                "{} or --open {}",
                                cells.nameOf(open), cells.nameOf(wall), first, second),
                      {withOpen(translate("{} Is Open", first), open),
                       withOpen(translate("{} Is Open", second), wall)});
    }
    Legend best = lead > -clearLead ? byLooks : other;
    const bool hasRival = !(lead > -clearLead ? other : byLooks).numberings.empty();
    // It is not a guess if the header's ends and the layout both speak clearly for it.
    if ((!ends.start && !ends.finish) || std::abs(lead) < costOfImpossibleEnds + clearLead) {
        const Alternative swapped = withOpen(translate("Swap Walls and Floor"), *best.wall);
        best.notes.push_back({translate("The walls are taken to be {}, and the open cells {}.",
                                        cells.nameOf(*best.wall), cells.nameOf(*best.open)),
                              hasRival ? std::optional(swapped) : std::nullopt, true});
    }
    return best;
}

} // namespace mazestack

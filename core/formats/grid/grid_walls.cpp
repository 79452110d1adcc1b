// Decides which of a grid's two main symbols is the wall. Each of the two readings earns points for
// its symbols, its border, its floor and its ends. Whether it has a path earns nothing, since
// unsolvable mazes are part of every assignment.

#include "formats/grid/grid_legend.hpp"

namespace mazestack {
namespace {

constexpr double pointsForBorder = 5;
constexpr double pointsForConnectedFloor = 4;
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
        hasBorder_ = std::min(size.cols, size.rows) > 2 && openBorderShare_ <= 0.25;
    }

    double points(bool hasHeaderEnds) const {
        const auto [innerShare, connectedShare] = measureFloor();
        // Inside its border, a maze is at least a third floor. With much less, this is more likely
        // an open field with a few obstacles that has been turned inside out.
        const double trust = hasBorder_ ? std::min(1.0, 3 * innerShare) : 1;
        const double border = !hasBorder_ ? 0 : gaps_ <= 2 ? pointsForBorder : pointsForBorder / 2;
        return trust * (border + pointsForConnectedFloor * connectedShare) +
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

    /// A mark should have floor beside it. With no marks, the corners or two gaps should be open.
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
        if (!forMarks && isOpen({0, 0}) &&
            isOpen({cells_.size().cols - 1, cells_.size().rows - 1})) {
            return openBorderShare_ < 0.9 ? 3 : 1.5; // in an open border, the corners say less
        }
        return forMarks.value_or(hasBorder_ && gaps_ <= 2 ? gaps_ : 0);
    }

    /// The share of the inner cells that is floor, and the share of the floor that lies in its two
    /// largest regions. Two regions count, because a maze without a path has been cut in two.
    /// A large grid is judged by its top left part, and floor that leaves this part is one region.
    std::pair<double, double> measureFloor() const {
        const Size part{std::min(cells_.size().cols, 128), std::min(cells_.size().rows, 128)};
        std::vector<bool> seen(part.area());
        std::vector<double> regions{0, 0};
        double floor = 0;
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
            floor += area;
        }
        std::ranges::sort(regions, std::greater());
        return {floor / std::max((part.cols - 2) * (part.rows - 2), 1),
                (regions[0] + regions[1]) / std::max(floor, 1.0)};
    }

    GridCells& cells_;
    const Legend& legend_;
    int gaps_ = 0;
    double openBorderShare_ = 0;
    bool hasBorder_ = false;
};

/// The points by which the looks of two symbols favour reading them this way round.
double pointsForLooks(const Source& source, const GridCells& cells, Symbol wall, Symbol open) {
    if (wall == '1' && isDigit(static_cast<char>(open))) {
        // Programs use 1 for either, but those that mark the ends with 2 and 3 mostly mean a wall.
        return open != '0' ? 0 : cells.count('2') > 0 && cells.count('3') > 0 ? clearLead : 0.5;
    }
    const int difference = wallLikeness(source, wall) - wallLikeness(source, open);
    return difference == 0 ? 0 : clearLead * (difference + 1) / 2;
}

SymbolReading scored(const Source& source, GridCells& cells, const HeaderEnds& ends,
                     Legend legend) {
    SymbolReading reading{std::move(legend)};
    const Layout layout(cells, reading.legend);
    reading.numberings =
        rankNumberings(source.options, ends, std::bind_front(&Layout::pointsForEnd, &layout));
    reading.points =
        layout.points(ends.start || ends.finish) +
        (reading.numberings.empty() ? -costOfImpossibleEnds : reading.numberings[0].points);
    return reading;
}

} // namespace

SymbolReading chooseWalls(const Source& source, GridCells& cells, const HeaderEnds& ends,
                          const Legend& byLooks, const GivenRoles& given) {
    SymbolReading best = scored(source, cells, ends, byLooks);
    const auto [wall, open] = byLooks.pair;
    // What mazestack itself writes must read back without a note, whatever the maze looks like.
    if (!wall || !open || given[*wall] || given[*open] ||
        (wall == '#' && (open == '.' || open == '*') && cells.count('S') > 0)) {
        return best;
    }
    SymbolReading rival = scored(source, cells, ends, legendOf(source, cells, {open, wall}, given));
    const auto withOpen = [&](std::string label, Symbol symbol) {
        Alternative reading{std::move(label), source.options};
        reading.options.open = cells.toUtf8(symbol);
        return reading;
    };
    // A pair such as "#" and "." always wins. It gets a note only if the layout is far against it.
    const bool isUsualPair = wallLikeness(source, *wall) >= (open == ' ' ? 1 : usuallyWall) &&
                             wallLikeness(source, *open) <= usuallyFloor;
    const double lead = best.points - rival.points +
                        (isUsualPair ? 0 : pointsForLooks(source, cells, *wall, *open));
    if (isUsualPair && (lead > -2 * clearLead || rival.numberings.empty())) {
        return best;
    }
    if (!isUsualPair && std::abs(lead) < clearLead && !best.legend.unknown) {
        const std::string first = open == ' ' ? "blank" : cells.toUtf8(*open);
        const std::string second = cells.toUtf8(*wall);
        source.refuse(cells.placeOf({0, 0}),
                      translate("either {} or {} could be the wall: name the open one with --open "
                                "{} or --open {}",
                                nameOf(cells, *open), nameOf(cells, *wall), first, second),
                      {withOpen(translate("{} Is Open", first), *open),
                       withOpen(translate("{} Is Open", second), *wall)});
    }
    if (!isUsualPair && lead <= -clearLead) {
        std::swap(best, rival);
    }
    const WallAndFloor pair = best.legend.pair;
    const Alternative other = withOpen(translate("Swap Walls and Floor"), *pair.wall);
    best.legend.notes.insert(best.legend.notes.begin(),
                             {translate("The walls are taken to be {}, and the open cells {}.",
                                        nameOf(cells, *pair.wall), nameOf(cells, *pair.open)),
                              rival.numberings.empty() ? std::nullopt : std::optional(other),
                              true});
    return best;
}

} // namespace mazestack

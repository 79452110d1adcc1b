#include "generate/carve.hpp"

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

namespace mazestack {
namespace {

/// A plan that starts with every wall up, and keeps an arrow and whether a square has been reached
/// in its spare bits.
class CarvingGrid {
public:
    CarvingGrid(Size size, const Progress& progress)
        : plan_(size, Model::Walls), progress_(progress) {
        std::ranges::fill(plan_.bytes(), MazePlan::wallLeft | MazePlan::wallBelow);
    }

    Size size() const { return plan_.size(); }
    bool isReached(Square square) { return (plan_[square] & reachedBit) != 0; }
    void reach(Square square) { plan_[square] |= reachedBit; }
    Direction arrow(Square square) { return static_cast<Direction>(plan_[square] >> arrowShift); }

    void setArrow(Square square, Direction way) {
        const unsigned others = plan_[square] & ((1U << arrowShift) - 1);
        plan_[square] =
            static_cast<std::uint8_t>(others | static_cast<unsigned>(way) << arrowShift);
    }

    /// Requires a neighbour on that side.
    void dig(Square square, Direction side) {
        const bool isOwnWall = side == Direction::Left || side == Direction::Down;
        const bool isAcross = side == Direction::Left || side == Direction::Right;
        const std::uint8_t wall = isAcross ? MazePlan::wallLeft : MazePlan::wallBelow;
        plan_[isOwnWall ? square : square + side] &= static_cast<std::uint8_t>(~wall);
        ++passages_;
    }

    /// To be called once for each small piece of work. False once the job is cancelled.
    bool isWanted() {
        constexpr std::uint32_t ticksPerReport = 1U << 18U;
        if (ticks_++ % ticksPerReport != 0 || !progress_) {
            return true;
        }
        return progress_(static_cast<double>(passages_) / static_cast<double>(size().area()));
    }

    Maze build() && { return std::move(plan_).build(); }

private:
    static constexpr std::uint8_t reachedBit = 4;
    static constexpr unsigned arrowShift = 3;

    MazePlan plan_;
    const Progress& progress_;
    std::size_t passages_ = 0;
    std::uint32_t ticks_ = 0;
};

/// Walks to new squares at random, and goes back along the arrows when there are none.
bool carveByBacktracking(CarvingGrid& grid, Random& random) {
    const Square origin;
    Square here = origin;
    grid.reach(here);
    while (grid.isWanted()) {
        std::array<Direction, 4> choices{};
        std::uint32_t count = 0;
        for (const Direction way : allDirections) {
            choices[count] = way;
            count += grid.size().contains(here + way) && !grid.isReached(here + way) ? 1 : 0;
        }
        if (count > 0) {
            const Direction way = choices[random.below(count)];
            grid.dig(here, way);
            here = here + way;
            grid.reach(here);
            grid.setArrow(here, opposite(way));
        } else if (here == origin) {
            return true;
        } else {
            here = here + grid.arrow(here);
        }
    }
    return false;
}

/// Which squares are joined so far. A root holds minus the size of its region.
class Regions {
public:
    explicit Regions(std::size_t squares) : parents_(squares, -1) {}

    /// False if they were one region already.
    bool join(std::size_t first, std::size_t second) {
        std::int32_t large = rootOf(static_cast<std::int32_t>(first));
        std::int32_t small = rootOf(static_cast<std::int32_t>(second));
        if (large == small) {
            return false;
        }
        if (parents_[large] > parents_[small]) {
            std::swap(large, small);
        }
        parents_[large] += parents_[small];
        parents_[small] = large;
        return true;
    }

private:
    std::int32_t rootOf(std::int32_t square) {
        while (parents_[square] >= 0) {
            const std::int32_t parent = parents_[square];
            if (parents_[parent] >= 0) {
                parents_[square] = parents_[parent];
            }
            square = parents_[square];
        }
        return square;
    }

    std::vector<std::int32_t> parents_;
};

/// Goes through the walls in a random order, and takes down each that parts two regions.
bool carveByKruskal(CarvingGrid& grid, Random& random) {
    const Size size = grid.size();
    Regions regions(size.area());
    std::vector<std::uint32_t> walls(2 * size.area());
    std::iota(walls.begin(), walls.end(), 0U);
    for (auto left = static_cast<std::uint32_t>(walls.size()); left > 0; --left) {
        if (!grid.isWanted()) {
            return false;
        }
        const std::uint32_t wall = std::exchange(walls[random.below(left)], walls[left - 1]);
        const Square square = size.squareAt(wall / 2);
        const Direction side = wall % 2 == 0 ? Direction::Right : Direction::Down;
        if (size.contains(square + side) && regions.join(wall / 2, size.indexOf(square + side))) {
            grid.dig(square, side);
        }
    }
    return true;
}

/// Wanders until it meets a square that has been reached, and digs the way there without the loops:
/// a square's arrow holds only the last way out of it. Now and then it takes the way of the
/// `drift`, if any.
bool digRandomWalk(CarvingGrid& grid, Random& random, Square from, std::optional<Direction> drift) {
    for (Square here = from; !grid.isReached(here);) {
        if (!grid.isWanted()) {
            return false;
        }
        const Direction way = drift && random.chance(5) ? *drift : allDirections[random.below(4)];
        if (grid.size().contains(here + way)) {
            grid.setArrow(here, way);
            here = here + way;
        }
    }
    for (Square here = from; !grid.isReached(here); here = here + grid.arrow(here)) {
        grid.reach(here);
        grid.dig(here, grid.arrow(here));
    }
    return true;
}

bool carveByWilson(CarvingGrid& grid, Random& random) {
    const auto [cols, rows] = grid.size();
    // A fair walk along a thin strip takes its length squared, so there the first one gets a push.
    if (std::max(cols, rows) > 64 * std::min(cols, rows)) {
        grid.reach({0, 0});
        const Direction drift = cols > rows ? Direction::Left : Direction::Up;
        const Square farEnd = cols > rows ? Square{cols - 1, 0} : Square{0, rows - 1};
        if (!digRandomWalk(grid, random, farEnd, drift)) {
            return false;
        }
    } else {
        grid.reach({cols / 2, rows / 2});
    }
    for (int row = 0; row < rows; ++row) {
        for (int col = 0; col < cols; ++col) {
            if (!digRandomWalk(grid, random, {col, row}, std::nullopt)) {
                return false;
            }
        }
    }
    return true;
}

bool carveInStyle(Style style, CarvingGrid& grid, Random& random) {
    switch (style) {
    case Style::Kruskal: return carveByKruskal(grid, random);
    case Style::Wilson: return carveByWilson(grid, random);
    case Style::Backtracker: break;
    }
    return carveByBacktracking(grid, random);
}

} // namespace

std::optional<Maze> carve(Size size, Style style, Random& random, const Progress& progress) {
    CarvingGrid grid(size, progress);
    if (!carveInStyle(style, grid, random)) {
        return std::nullopt;
    }
    return std::move(grid).build();
}

} // namespace mazestack

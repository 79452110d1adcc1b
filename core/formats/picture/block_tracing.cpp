#include "formats/picture/tracing.hpp"

#include <cmath>
#include <numeric>

namespace mazestack::imaging {
namespace {

Places edgesAcross(const View& view, double block) {
    Profile profile = profileOf(view);
    std::ranges::transform(profile.rises, profile.falls, profile.rises.begin(), std::plus());
    const std::array<double, 2> ends{1.0 * view.xs.begin, 1.0 * view.xs.end};
    return peaksOf(profile.rises, ends, 0.55 * block, 0.5 * block);
}

/// The pixels of a block that its soft edges do not reach.
Span coreOf(const Places& edges, int number) {
    const double from = edges[number];
    const double to = edges[number + 1];
    return inner(from, to, to - from < 3.5 ? 0 : 0.2);
}

/// Tries blocks of about `block` pixels. Walls and floor must each fill more than `leastShare`.
std::optional<Tracing> traceBlocksOf(const View& view, const View& lines, double block,
                                     double leastShare) {
    Places across = edgesAcross(lines, block);
    Places down = edgesAcross(lines.turned(), block);
    const bool hasBorrowedPitch = fillIn(across, down);
    if (across.size() < 3 || down.size() < 3 || std::ssize(across) > lines.xs.length() + 1 ||
        std::ssize(down) > lines.ys.length() + 1) {
        return std::nullopt;
    }
    Tracing tracing = blocksOn(view, {std::move(across), std::move(down)});
    tracing.hasBorrowedPitch = hasBorrowedPitch;
    const auto cells = tracing.maze.bytes();
    const double closed = static_cast<double>(std::ranges::count(cells, Maze::closedBit)) /
                          static_cast<double>(cells.size());
    return tracing.fits && std::min(closed, 1 - closed) > leastShare
               ? std::optional(std::move(tracing))
               : std::nullopt;
}

/// Graph paper has nearly all of its lines. A maze of walls with some shaded rooms has not.
bool hasEveryLine(const Maze& walls) {
    return 4UZ * std::ranges::count(walls.bytes(), 0) > 3 * walls.size().area();
}

Places everyEdge(Span span) {
    Places edges(span.length() + 1);
    std::iota(edges.begin(), edges.end(), span.begin);
    return edges;
}

} // namespace

Tracing blocksOn(const View& view, Lattice lattice) {
    const auto& [across, down] = lattice;
    const Size size{static_cast<int>(across.size()) - 1, static_cast<int>(down.size()) - 1};
    MazePlan plan(size, Model::Cells);
    std::vector<Square> unclear;
    std::size_t closed = 0;
    for (std::size_t index = 0; index < size.area(); ++index) {
        const Square cell = size.squareAt(index);
        const double ink = view.inkShare(coreOf(across, cell.col), coreOf(down, cell.row));
        plan[cell] = ink > 0.5 ? MazePlan::closedCell : 0;
        closed += plan[cell];
        if (ink > 0.2 && ink < 0.8) {
            unclear.push_back(cell);
        }
    }
    const std::size_t misfits = closed == 0 || closed == size.area() ? size.area() : unclear.size();
    return {.maze = std::move(plan).build(),
            .lattice = std::move(lattice),
            .unclear = std::move(unclear),
            .misfits = misfits,
            .fits = misfits <= std::min(closed / 20, 2 + closed / 100)};
}

std::optional<Tracing> traceBlocks(const View& view, const View& lines, Grain grain) {
    if (std::isinf(grain.passage) || std::isinf(grain.wall)) {
        return std::nullopt;
    }
    // Ink that is much thinner than the floor may be the lines of graph paper. Floor that is much
    // thinner than the ink may be the seams between tiles.
    const auto [thin, thick] = std::minmax(grain.wall, grain.passage);
    auto tiles = thick > 4 * thin ? traceBlocksOf(view, lines, thick, 0.1) : std::nullopt;
    if (tiles && grain.wall == thin && !hasEveryLine(wallsOn(lines, tiles->lattice, grain).maze)) {
        tiles.reset();
    }
    return tiles || thin < 2 ? std::move(tiles) : traceBlocksOf(view, lines, thin, 0);
}

Tracing tracePixels(const View& view) {
    static_assert(MazePlan::closedCell == 1);
    MazePlan plan({view.xs.length(), view.ys.length()}, Model::Cells);
    for (int y = view.ys.begin; y < view.ys.end; ++y) {
        std::copy_n(view.ink + y * view.yStep + view.xs.begin, view.xs.length(),
                    plan.row(y - view.ys.begin).begin());
    }
    return {std::move(plan).build(), {everyEdge(view.xs), everyEdge(view.ys)}};
}

} // namespace mazestack::imaging

#include "formats/picture/tracing.hpp"

#include <cmath>

namespace mazestack::imaging {
namespace {

/// The middle of the outer wall nearest to one edge of the view, looking inwards by `step`.
/// An arrow may stick out beyond it. Of a heavy frame, only the inner part counts.
std::optional<double> outerWall(const View& view, const Profile& profile, Grain grain, int step) {
    const auto isWall = [&](int x) { return profile.ink[x] >= 0.45 * view.ys.length(); };
    const int edge = step > 0 ? view.xs.begin : view.xs.end - 1;
    const auto reach = std::min<double>(view.xs.length() / 3.0, 4 * (grain.wall + grain.passage));
    int x = edge;
    while (!isWall(x)) {
        x += step;
        if (std::abs(x - edge) >= reach) {
            return std::nullopt;
        }
    }
    // The walls that meet the frame can fill nearly half of a line, so it ends where the ink drops.
    int fullest = 0;
    int thickness = 0;
    for (; x >= view.xs.begin && x < view.xs.end && isWall(x) && profile.ink[x] > 0.7 * fullest;
         x += step) {
        fullest = std::max(fullest, profile.ink[x]);
        ++thickness;
    }
    const int innerEdge = step > 0 ? x : x + 1;
    return innerEdge - step * std::min<double>(thickness, grain.wall) / 2;
}

/// Each edge of the ink votes for a line half a wall's thickness inside it.
std::optional<Places> linesAcross(const View& view, const Profile& profile, Grain grain,
                                  double fewestVotes) {
    const auto first = outerWall(view, profile, grain, 1);
    const auto last = outerWall(view, profile, grain, -1);
    if (!first || !last || *last - *first < 2) {
        return std::nullopt;
    }
    const int thickness = std::max(1, static_cast<int>(std::lround(grain.wall)));
    const int half = thickness / 2;
    std::vector<int> votes(profile.ink.size() + thickness);
    for (int x = view.xs.begin; x < view.xs.end; ++x) {
        votes[x + half] += profile.rises[x];
        votes[std::max(0, x + half - thickness)] += profile.falls[x];
    }
    const double shift = thickness / 2.0 - half;
    Places lines = peaksOf(votes, {*first - shift, *last - shift},
                           0.55 * (grain.wall + grain.passage), fewestVotes);
    for (double& line : lines) {
        line += shift;
    }
    return lines;
}

/// Reads the upright walls of a view, and counts what speaks against its lattice.
class WallReader {
public:
    WallReader(const View& view, const Places& across, const Places& down, Grain grain)
        : view_(view), across_(across), down_(down), wall_(grain.wall),
          reach_(std::max(grain.wall / 2, 0.22 * meanPitch(across))) {}

    /// How much of the left side of a square is covered by the best straight stroke near it.
    double coverLeftOf(Square square) const {
        const double line = across_[square.col];
        const Span along = roomBetween(down_, square.row, wall_);
        const int end = std::min(view_.xs.end, static_cast<int>(std::ceil(line + reach_)));
        double best = 0;
        for (int x = std::max(view_.xs.begin, static_cast<int>(std::floor(line - reach_))); x < end;
             ++x) {
            best = std::max(best, view_.inkShare({x, x + 1}, along));
        }
        return best;
    }

    double inkIn(Square square) const {
        return view_.inkShare(roomBetween(across_, square.col, wall_),
                              roomBetween(down_, square.row, wall_));
    }

private:
    View view_;
    const Places& across_;
    const Places& down_;
    double wall_;
    double reach_;
};

/// Gathers what is found at each square into a maze.
class RoomTally {
public:
    RoomTally(Size size, const Lattice& lattice) : tracing_{Maze(size, Model::Walls), lattice} {}

    void addSide(Square square, Direction side, double cover) {
        const bool isWall = cover > 0.65;
        if (cover > 0.35 && cover < 0.8) {
            tracing_.unclear.push_back(square);
            ++tracing_.misfits;
        }
        if (tracing_.maze.neighbour(square, side)) {
            tracing_.maze.setWall(square, side, isWall);
            innerWalls_ += isWall ? 1 : 0;
        } else if (!isWall) {
            tracing_.openings.emplace_back(square, side);
        }
    }

    void addRoom(double ink) {
        inkedRooms_ += ink > 0.1 ? 1 : 0;
        tracing_.misfits += ink > 0.01 ? 1 : 0;
    }

    Tracing finish() && {
        const Size size = tracing_.maze.size();
        const auto rooms = static_cast<double>(size.area());
        const auto unclear = static_cast<double>(tracing_.unclear.size());
        const double places = 2 * rooms - size.cols - size.rows;
        // Letters or arrows may stand in a few rooms. With nearly every wall up, it is graph paper.
        constexpr double few = 2;
        tracing_.fits = rooms < 9
                            ? tracing_.misfits == 0
                            : inkedRooms_ <= few + 0.03 * rooms && unclear <= few + 0.01 * rooms &&
                                  (rooms < 16 || innerWalls_ < 0.9 * places);
        return std::move(tracing_);
    }

private:
    Tracing tracing_;
    int innerWalls_ = 0;
    int inkedRooms_ = 0;
};

} // namespace

Tracing wallsOn(const View& view, const Lattice& lattice, Grain grain) {
    const auto& [across, down] = lattice;
    const Size size{static_cast<int>(across.size()) - 1, static_cast<int>(down.size()) - 1};
    const WallReader upright(view, across, down, grain);
    const WallReader level(view.turned(), down, across, grain);
    RoomTally tally(size, lattice);
    for (std::size_t index = 0; index < size.area(); ++index) {
        const Square square = size.squareAt(index);
        const auto [col, row] = square;
        tally.addRoom(upright.inkIn(square));
        tally.addSide(square, Direction::Left, upright.coverLeftOf(square));
        tally.addSide(square, Direction::Up, level.coverLeftOf({row, col}));
        if (col + 1 == size.cols) {
            tally.addSide(square, Direction::Right, upright.coverLeftOf({col + 1, row}));
        }
        if (row + 1 == size.rows) {
            tally.addSide(square, Direction::Down, level.coverLeftOf({row + 1, col}));
        }
    }
    return std::move(tally).finish();
}

std::optional<Tracing> traceWalls(const View& view, Grain grain) {
    const Profile profileAcross = profileOf(view);
    const Profile profileDown = profileOf(view.turned());
    // The end of a wall may be the only sign of a line, but a speck looks the same. So one lattice
    // uses such small signs, and one only whole walls. Fewer misfits win, and then fewer rooms.
    const auto cost = [](const Tracing& one) {
        return std::pair(one.misfits, one.maze.size().area());
    };
    std::optional<Tracing> best;
    for (const double fewestVotes : {0.75 * grain.wall, 1.2 * grain.passage}) {
        auto across = linesAcross(view, profileAcross, grain, fewestVotes);
        auto down = linesAcross(view.turned(), profileDown, grain, fewestVotes);
        const bool hasBorrowedPitch = across && down && fillIn(*across, *down);
        if (across && down && isEven(*across) && isEven(*down)) {
            Tracing tracing = wallsOn(view, {std::move(*across), std::move(*down)}, grain);
            tracing.hasBorrowedPitch = hasBorrowedPitch;
            if (tracing.fits && (!best || cost(tracing) < cost(*best))) {
                best = std::move(tracing);
            }
        }
    }
    return best;
}

} // namespace mazestack::imaging

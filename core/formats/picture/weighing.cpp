#include "formats/picture/tracing.hpp"

#include <numeric>
#include <ranges>

namespace mazestack::imaging {
namespace {

/// The value that a share of the values lie below; 0 if there are none.
double quantile(std::vector<double> values, double share) {
    std::ranges::sort(values);
    return values.empty() ? 0 : values[std::lround(share * static_cast<double>(values.size() - 1))];
}

/// How much stronger than its surroundings the picture is along one side of a square.
struct Stroke {
    /// Above the rooms on both sides. The rim of a mark has no ridge, but a mark can hide one.
    double ridge = 0;
    /// Above the floor, at the weakest pixel. The rim of a mark can have this too.
    double height = 0;
    /// The sum of the ridge over its width. Blurring does not change it.
    double weight = 0;
};

/// The upright lines of a tracing, or its level lines if `side` is `Up`.
struct WallLines {
    int count() const { return static_cast<int>(across.size()); }
    int length() const { return static_cast<int>(down.size()) - 1; }
    bool isOuter(int line) const { return line == 0 || line + 1 == count(); }

    bool isOutOfPlace(int line) const {
        return !isOuter(line) &&
               std::abs(across[line] - std::midpoint(across[line - 1], across[line + 1])) >
                   0.2 * meanPitch(across);
    }

    std::pair<Square, Direction> sideAt(int line, int number) const {
        const int place = std::min(line, count() - 2);
        return {side == Direction::Left ? Square{place, number} : Square{number, place},
                place < line ? opposite(side) : side};
    }

    bool hasWall(int line, int number) const {
        const auto place = sideAt(line, number);
        return isOuter(line) ? std::ranges::count(tracing.openings, place) == 0
                             : !tracing.maze.isOpen(place.first, side);
    }

    /// Looks at the pixels from the middle of one room to the middle of the next.
    Stroke strokeAt(double line, Span along) const {
        const double pitch = meanPitch(across);
        const auto first = static_cast<int>(std::floor(line - pitch / 2));
        const auto isInside = [&](double x) { return x >= 0 && x < codes.xs.end; };
        const auto codeAt = [&](double x) {
            return isInside(x) ? codes.at(static_cast<int>(x), (along.begin + along.end) / 2) : -1;
        };
        Stroke stroke;
        means.clear();
        for (int x = first; x < line + pitch / 2; ++x) {
            int sum = 0;
            int lowest = Pixel::white;
            for (int y = along.begin; y < along.end; ++y) {
                const int strength = isInside(x) ? ink.strengths[codes.at(x, y)] : ink.floor;
                sum += strength;
                lowest = std::min(lowest, strength);
            }
            means.push_back(1.0 * sum / along.length());
            // The colour that fills a room may reach as far as the line.
            if (std::abs(x + 0.5 - line) <= 0.6 && codeAt(x) != codeAt(line - pitch / 2) &&
                codeAt(x) != codeAt(line + pitch / 2)) {
                stroke.height = std::max<double>(stroke.height, lowest);
            }
        }
        stroke.height -= std::min<double>(std::ranges::min(means), ink.floor);
        // The rims of two marks that meet could hide a wall. A height that no wall has says so.
        if (stroke.height > 1 &&
            std::min(means.front(), means.back()) - ink.floor > stroke.height) {
            stroke.height = 2 * Pixel::white;
        }
        for (auto at = means.begin(); at != means.end(); ++at) {
            const double x = first + 0.5 + static_cast<double>(at - means.begin());
            if (std::abs(x - line) < std::max(wall / 2, 0.22 * pitch) + 0.5) {
                const double ridge = *at - std::max(*std::min_element(means.begin(), at + 1),
                                                    *std::min_element(at, means.end()));
                stroke.ridge = std::max(stroke.ridge, ridge);
                stroke.weight += ridge;
            }
        }
        return stroke;
    }

    std::vector<Stroke> strokesOn(int line) const {
        std::vector<Stroke> strokes(length());
        for (int number = 0; number < length(); ++number) {
            strokes[number] = strokeAt(across[line], roomBetween(down, number, wall));
        }
        return strokes;
    }

    Tracing& tracing;
    const Ink& ink;
    /// The `Pixel::code` of each pixel.
    View codes;
    Direction side;
    double wall;
    const Places& across =
        side == Direction::Left ? tracing.lattice.columnEdges : tracing.lattice.rowEdges;
    const Places& down =
        side == Direction::Left ? tracing.lattice.rowEdges : tracing.lattice.columnEdges;
    mutable std::vector<double> means;
};

/// The usual ridges in a picture.
struct UsualRidges {
    double wall = 0;
    double passage = 0;
    double noise = 0;
};

/// Looks at a few dozen lines, whatever the size.
UsualRidges usualRidgesOn(const std::array<WallLines, 2>& both) {
    std::vector<double> walls;
    std::vector<double> passages;
    std::vector<double> noise;
    for (const WallLines& lines : both) {
        for (int line = 0; line < lines.count(); line += 1 + lines.count() / 40) {
            const auto strokes = lines.strokesOn(line);
            const double lowest = std::ranges::min(strokes, {}, &Stroke::ridge).ridge;
            for (int number = 0; number < lines.length(); ++number) {
                (lines.hasWall(line, number) ? walls : passages).push_back(strokes[number].ridge);
                noise.resize(passages.size(), strokes[number].ridge - lowest);
            }
        }
    }
    return {quantile(walls, 0.5), quantile(passages, 0.5), quantile(noise, 0.6)};
}

/// Whether a side is a wall, and whether that is clear. A usual wall has a ridge and a height of 1.
/// Beside a mark, the height speaks for a wall if the ink or a part of the ridge agrees.
std::pair<bool, bool> decide(double ridge, double height, bool isInk) {
    const double misfit = std::abs(height - 1);
    if (isInk) {
        return {ridge > 0.5 || misfit < 0.45, ridge > 0.5 || misfit < std::min(0.45, 0.12 + ridge)};
    }
    if ((ridge > 0.5 && height > 0.2) || (ridge > 0.1 && misfit < 0.45)) {
        return {true, ridge > 0.6 || (ridge > 0.15 && misfit < 0.2)};
    }
    return {false, ridge < 0.3 && height < 0.6};
}

/// Shrinking makes all the walls of one line equally pale, so each side is held against the walls
/// and passages of its own line. Returns a usual wall of the line, if one stands out of the noise.
std::optional<Stroke> weighLine(const WallLines& lines, int line, const UsualRidges& usual) {
    const auto strokes = lines.strokesOn(line);
    auto strong = strokes;
    std::ranges::sort(strong, {}, &Stroke::ridge);
    const double lowest =
        std::min(strong.front().ridge, lines.isOuter(line) ? usual.passage : Pixel::white);
    const double halfway = (lowest + strong.back().ridge) / 2;
    std::erase_if(strong, [&](const Stroke& one) { return one.ridge < halfway; });
    const Stroke model = strong[strong.size() * 2 / 3];
    const bool isSeen = model.ridge - lowest >= 0.7 + 6 * usual.noise;
    const double base = isSeen ? lowest : std::min(lowest, usual.passage);
    const double contrast = std::max(0.7, (isSeen ? model.ridge : usual.wall) - base);
    const bool isFaint = contrast < std::max(2.5, 0.15 * usual.wall);
    for (int number = 0; number < lines.length(); ++number) {
        const bool isInk = lines.hasWall(line, number);
        const auto [isWall, isClear] = decide((strokes[number].ridge - base) / contrast,
                                              (strokes[number].height - base) / contrast, isInk);
        const auto [square, side] = lines.sideAt(line, number);
        // A wall that is alone on its line has no other to confirm its strength or its place.
        const bool isUnconfirmed = strong.size() == 1 && (!isInk || lines.isOutOfPlace(line));
        if (!isClear || (isWall && (isFaint || isUnconfirmed))) {
            lines.tracing.unclear.push_back(square);
        }
        if (!lines.isOuter(line)) {
            lines.tracing.maze.setWall(square, side, isWall);
        } else if (isWall && !isInk) {
            std::erase(lines.tracing.openings, std::pair(square, side));
        }
    }
    return isSeen && !lines.isOuter(line) ? std::optional(model) : std::nullopt;
}

/// Shrinking a picture by leaving out pixels can remove a whole line of walls. The pitch is then no
/// whole number, and the maze has loops. The less `even` the other lines are, from 0 to 1, the
/// fewer corners without any wall are needed to raise a doubt.
void doubtBlankLines(const std::array<WallLines, 2>& both, double even) {
    Tracing& tracing = both[0].tracing;
    auto loops = (tracing.maze.cols() - 1LL) * (tracing.maze.rows() - 1);
    int bareCorners = 0;
    std::vector<Square> blank;
    for (const std::size_t way : {0, 1}) {
        const WallLines& lines = both[way];
        for (int line = 1; line + 1 < lines.count(); ++line) {
            const auto walls =
                std::ranges::count_if(std::views::iota(0, lines.length()),
                                      [&](int number) { return lines.hasWall(line, number); });
            loops -= walls;
            if (walls == 0 && std::abs(std::remainder(meanPitch(lines.across), 1)) > 1e-6) {
                blank.push_back(lines.sideAt(line, 0).first);
                for (int other = 1; other < lines.length(); ++other) {
                    bareCorners +=
                        both[1 - way].hasWall(other, line - 1) || both[1 - way].hasWall(other, line)
                            ? 0
                            : 1;
                }
            }
        }
    }
    if (loops > 0 && !tracing.hasBorrowedPitch && bareCorners >= 13 * (even - 0.54)) {
        std::ranges::copy(blank, std::back_inserter(tracing.unclear));
    }
}

/// A mark that has lost its colour looks like a block, but it is weaker than the other blocks.
void weighBlocks(Tracing& tracing, const Ink& ink, const View& codes) {
    const auto& [across, down] = tracing.lattice;
    const Size size = tracing.maze.size();
    const auto strengthOf = [&](Square cell) {
        const Span xs = inner(across[cell.col], across[cell.col + 1], 0.3);
        const Span ys = inner(down[cell.row], down[cell.row + 1], 0.3);
        int sum = 0;
        for (int y = ys.begin; y < ys.end; ++y) {
            for (int x = xs.begin; x < xs.end; ++x) {
                sum += ink.strengths[codes.at(x, y)] - ink.floor;
            }
        }
        return 1.0 * sum / xs.length() / ys.length();
    };
    for (std::size_t index = 0; index < size.area(); ++index) {
        const Square cell = size.squareAt(index);
        if (tracing.maze.isClosed(cell) && strengthOf(cell) < 0.9 * (ink.wall - ink.floor) &&
            std::ranges::count(tracing.unclear, cell) == 0) {
            tracing.unclear.push_back(cell);
        }
    }
}

} // namespace

Tracing weighed(Tracing tracing, const Picture& picture, const Ink& ink, Grain grain) {
    const auto [cols, rows] = picture.size;
    static_assert(sizeof(Pixel) == 1);
    const View codes{reinterpret_cast<const std::uint8_t*>(picture.pixels.data()),
                     1,
                     cols,
                     {0, cols},
                     {0, rows}};
    if (tracing.maze.model() == Model::Cells) {
        if (ink.shades > 2) {
            weighBlocks(tracing, ink, codes);
        }
        return tracing;
    }
    const std::array both{WallLines{tracing, ink, codes, Direction::Left, grain.wall},
                          WallLines{tracing, ink, codes.turned(), Direction::Up, grain.wall}};
    std::vector<double> ridges;
    std::vector<double> weights;
    if (ink.shades > 2) {
        const UsualRidges usual = usualRidgesOn(both);
        tracing.unclear.clear();
        for (const WallLines& lines : both) {
            for (int line = 0; line < lines.count(); ++line) {
                if (const auto model = weighLine(lines, line, usual)) {
                    ridges.push_back(model->ridge);
                    weights.push_back(model->weight);
                }
            }
        }
    }
    // Hard lines are lost only if they are one pixel thin. Soft ones then have unequal weights.
    if (quantile(ridges, 0) >= 0.9 * quantile(ridges, 1)) {
        doubtBlankLines(both, grain.wall < 1.03 ? 0 : 1);
    } else {
        doubtBlankLines(both, quantile(weights, 0) / quantile(weights, 1));
    }
    std::ranges::sort(tracing.unclear);
    tracing.unclear.erase(std::ranges::unique(tracing.unclear).begin(), tracing.unclear.end());
    return tracing;
}

} // namespace mazestack::imaging

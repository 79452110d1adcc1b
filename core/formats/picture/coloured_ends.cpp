#include "formats/picture/coloured_ends.hpp"

#include <map>

namespace mazestack::imaging {
namespace {

/// Pixels of one tint that touch.
struct Blot {
    Tint tint = Tint::Grey;
    std::size_t pixels = 0;
    Span xs;
    Span ys;
    std::size_t lightnessSum = 0;
};

struct EndBlot {
    Pixel colour;
    std::size_t pixels = 0;
    Square square;
};

Span including(Span span, int place) {
    return {std::min(span.begin, place), std::max(span.end, place + 1)};
}

Blot blotAt(const Picture& picture, Square seed, std::vector<bool>& seen) {
    const Size size = picture.size;
    Blot blot{
        picture.pixels[size.indexOf(seed)].tint(), 0, {seed.col, seed.col}, {seed.row, seed.row}};
    seen[size.indexOf(seed)] = true;
    for (std::vector<Square> waiting{seed}; !waiting.empty(); ++blot.pixels) {
        const Square pixel = waiting.back();
        waiting.pop_back();
        blot.lightnessSum += picture.pixels[size.indexOf(pixel)].lightness();
        blot.xs = including(blot.xs, pixel.col);
        blot.ys = including(blot.ys, pixel.row);
        for (const Direction way : allDirections) {
            const Square next = pixel + way;
            if (size.contains(next) && !seen[size.indexOf(next)] &&
                picture.pixels[size.indexOf(next)].tint() == blot.tint) {
                seen[size.indexOf(next)] = true;
                waiting.push_back(next);
            }
        }
    }
    return blot;
}

/// The column or row at the middle of a span; the nearest if it lies a little outside.
std::optional<int> placeOf(Span span, const Places& edges) {
    const double reach = 2 * meanPitch(edges);
    if (span.end < edges.front() - reach || span.begin > edges.back() + reach) {
        return std::nullopt;
    }
    const auto after = std::upper_bound(edges.begin() + 1, edges.end() - 1, span.middle());
    return static_cast<int>(after - edges.begin()) - 1;
}

/// Keeps the three largest blots of each colour, one to a square.
class LargestBlots {
public:
    explicit LargestBlots(const Tracing& tracing) : tracing_(tracing) {}

    void consider(const Blot& blot) {
        const auto& [across, down] = tracing_.lattice;
        const auto col = placeOf(blot.xs, across);
        const auto row = placeOf(blot.ys, down);
        if (!col || !row) {
            return;
        }
        const Pixel colour(blot.tint, static_cast<int>(blot.lightnessSum / blot.pixels));
        if (isRoute(blot)) {
            sawRoute_ = true;
        } else if (!tracing_.maze.isClosed({*col, *row})) {
            keepLargest(byColour_[colour.code()], {colour, blot.pixels, {*col, *row}}, 3);
        }
    }

    ColouredEnds ends() const {
        std::vector<EndBlot> all;
        for (const auto& [code, blots] : byColour_) {
            for (const EndBlot& blot : blots) {
                keepLargest(all, blot, SIZE_MAX);
            }
        }
        // Specks beside a real mark, or in a crowd, are noise.
        const std::size_t largest = all.empty() ? 0 : all.front().pixels;
        std::erase_if(all, [&](const EndBlot& blot) { return blot.pixels * 16 < largest; });
        const auto& [across, down] = tracing_.lattice;
        if (static_cast<double>(largest) * 16 < meanPitch(across) * meanPitch(down) &&
            all.size() > 2) {
            all.clear();
        }
        ColouredEnds ends{.hadRivals = sawRoute_ || all.size() > 2};
        const std::vector<EndBlot> marks = withoutRoutes(all);
        ends.fitsInSquare =
            !marks.empty() && !ends.hadRivals &&
            static_cast<double>(largest) <= 1.2 * meanPitch(across) * meanPitch(down);
        if (marks.size() == 1) {
            (marks[0].colour.tint() == Tint::Red ? ends.finish : ends.start) = marks[0].square;
        } else if (marks.size() > 1) {
            const auto rank = [](const EndBlot& blot) {
                return std::pair(blot.colour.tint() != Tint::Green, blot.square);
            };
            const auto [first, second] = std::ranges::minmax(marks[0], marks[1], {}, rank);
            ends.start = first.square;
            ends.finish = second.square;
        }
        return ends;
    }

private:
    /// A route is longer than any mark, or else a thin line that turns from room to room.
    bool isRoute(const Blot& blot) const {
        constexpr double widestMark = 4;
        const double cols = blot.xs.length() / meanPitch(tracing_.lattice.columnEdges);
        const double rows = blot.ys.length() / meanPitch(tracing_.lattice.rowEdges);
        const bool isThin = 2 * blot.pixels < Size{blot.xs.length(), blot.ys.length()}.area();
        return std::max(cols, rows) > widestMark ||
               (tracing_.maze.model() == Model::Walls && std::min(cols, rows) > 1 && isThin);
    }

    static void keepLargest(std::vector<EndBlot>& blots, const EndBlot& blot, std::size_t most) {
        const auto same = std::ranges::find(blots, blot.square, &EndBlot::square);
        if (same == blots.end()) {
            blots.push_back(blot);
        } else if (same->pixels < blot.pixels) {
            *same = blot;
        }
        std::ranges::stable_sort(blots, std::greater(), &EndBlot::pixels);
        blots.resize(std::min(blots.size(), most));
    }

    /// A route may be drawn as a dot or a tile on each square. So a colour on three squares does
    /// not mark an end. Nor does a colour on two, if two other colours have one square each.
    static std::vector<EndBlot> withoutRoutes(const std::vector<EndBlot>& all) {
        const auto alike = [&](const EndBlot& blot) {
            return std::ranges::count_if(all, [&](const EndBlot& other) {
                return other.colour.tint() == blot.colour.tint() &&
                       std::abs(other.colour.lightness() - blot.colour.lightness()) <= 2 &&
                       4 * std::min(other.pixels, blot.pixels) >=
                           std::max(other.pixels, blot.pixels);
            });
        };
        const int most = std::ranges::count(all, 1, alike) >= 2 ? 1 : 2;
        std::vector<EndBlot> marks;
        std::ranges::copy_if(all, std::back_inserter(marks),
                             [&](const EndBlot& blot) { return alike(blot) <= most; });
        return marks;
    }

    const Tracing& tracing_;
    std::map<std::uint8_t, std::vector<EndBlot>> byColour_;
    bool sawRoute_ = false;
};

} // namespace

ColouredEnds colouredEnds(const Picture& picture, const ColourCensus& colours,
                          const Tracing& tracing) {
    if (!colours.hasMarks()) {
        return {};
    }
    LargestBlots largest(tracing);
    std::vector<bool> seen(picture.pixels.size());
    for (std::size_t index = 0; index < picture.pixels.size(); ++index) {
        if (colours.isMark(picture.pixels[index]) && !seen[index]) {
            largest.consider(blotAt(picture, picture.size.squareAt(index), seen));
        }
    }
    return largest.ends();
}

} // namespace mazestack::imaging

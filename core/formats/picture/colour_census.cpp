#include "formats/picture/colour_census.hpp"

#include <cmath>
#include <span>

namespace mazestack::imaging {
namespace {

constexpr int shades = Pixel::white + 1;
/// The least share of a picture that its walls, or its floor, may have.
constexpr double enoughForWalls = 0.03;
constexpr std::array hues{Tint::Red,  Tint::Yellow, Tint::Green,
                          Tint::Cyan, Tint::Blue,   Tint::Magenta};

constexpr Pixel pixelWithCode(int code) {
    return {static_cast<Tint>(code / shades), code % shades};
}

/// How much a pixel looks like a wall, from 0 to `Pixel::white`.
int strengthOf(Pixel pixel, Walls walls) {
    const int lightness = pixel.lightness();
    if (pixel.tint() == Tint::Clear) {
        const int lighterThanNothing = 2 * lightness - shades;
        return std::clamp(walls == Walls::Dark ? -lighterThanNothing : lighterThanNothing, 0,
                          Pixel::white);
    }
    return walls == Walls::Dark ? Pixel::white - lightness : lightness;
}

/// The mean strengths of floor and ink.
struct Split {
    double floor = 0;
    double ink = 0;
};

/// Otsu's method: the split into two classes that leaves the most variance between them.
/// A picture that is all one shade is measured against black and white.
Split bestSplit(const std::array<double, shades>& shares) {
    Split best;
    double bestVariance = 0;
    for (int firstInk = 1; firstInk < shades; ++firstInk) {
        std::array<double, 2> weight{};
        std::array<double, 2> sum{};
        for (int strength = 0; strength < shades; ++strength) {
            const int side = strength < firstInk ? 0 : 1;
            weight[side] += shares[strength];
            sum[side] += shares[strength] * strength;
        }
        if (weight[0] > 0 && weight[1] > 0) {
            const Split split{sum[0] / weight[0], sum[1] / weight[1]};
            const double variance = weight[0] * weight[1] * std::pow(split.ink - split.floor, 2);
            if (variance > bestVariance) {
                bestVariance = variance;
                best = split;
            }
        }
    }
    return best.ink - best.floor >= 3 ? best : Split{0, Pixel::white};
}

} // namespace

ColourCensus::ColourCensus(const Picture& picture) {
    // Equal neighbours would wait for each other on one counter, so there are four in turn.
    std::array<std::array<std::uint32_t, 256>, 4> counts{};
    for (std::size_t index = 0; index < picture.pixels.size(); ++index) {
        ++counts[index % 4][picture.pixels[index].code()];
    }
    const auto area = static_cast<double>(picture.size.area());
    for (std::size_t code = 0; code < shares_.size(); ++code) {
        shares_[code] =
            (counts[0][code] + counts[1][code] + counts[2][code] + counts[3][code]) / area;
    }

    for (const Tint tint : hues) {
        const double share = shareOf(tint);
        const bool isRare = share < enoughForWalls / 2 || share * area < 2.5;
        marks_[static_cast<std::size_t>(tint)] =
            share > 0 && (greysSuffice() || isRare) && !blendsWithGrey(picture, tint);
    }
}

bool ColourCensus::greysSuffice() const {
    constexpr int contrast = 8;
    for (int darkest = 0; darkest + contrast < shades; ++darkest) {
        const double light = shareOf(Tint::Grey, darkest + contrast) + shareOf(Tint::Clear);
        if (shareOf(Tint::Grey, 0, darkest) >= enoughForWalls && light >= enoughForWalls) {
            return true;
        }
    }
    return false;
}

// JPEG noise can turn navy pixels blue or grey, and then the two touch everywhere. A mark has a
// clear edge.
bool ColourCensus::blendsWithGrey(const Picture& picture, Tint tint) const {
    const auto own = std::span(shares_).subspan(Pixel(tint, 0).code(), shades);
    const auto usual = std::ranges::max_element(own) - own.begin();
    const auto isLike = [&](Pixel pixel, Tint wanted) {
        return pixel.tint() == wanted && std::abs(pixel.lightness() - usual) <= 1;
    };
    const auto step = static_cast<int>(picture.size.area() >> 20U) + 1;
    std::size_t pixels = 0;
    std::size_t edges = 0;
    for (int y = 0; y < picture.size.rows; y += step) {
        const auto row =
            std::span(picture.pixels).subspan(picture.size.indexOf({0, y}), picture.size.cols);
        for (std::size_t x = 1; x + 1 < row.size(); ++x) {
            if (isLike(row[x], tint)) {
                ++pixels;
                edges += isLike(row[x - 1], Tint::Grey) || isLike(row[x + 1], Tint::Grey) ? 1 : 0;
            }
        }
    }
    return edges > 20 && 10 * edges > pixels;
}

bool ColourCensus::hasMarks() const {
    return std::ranges::find(marks_, true) != marks_.end();
}

bool ColourCensus::isMostlyClear() const {
    return shareOf(Tint::Clear) > 0.25;
}

Ink ColourCensus::ink(Walls walls) const {
    std::array<double, shades> byStrength{};
    for (int code = 0; code < 256; ++code) {
        const Pixel pixel = pixelWithCode(code);
        byStrength[strengthOf(pixel, walls)] += isMark(pixel) ? 0 : shares_[code];
    }
    const Split split = bestSplit(byStrength);
    const double contrast = split.ink - split.floor;
    Ink ink{.floor = static_cast<int>(std::lround(split.floor)), .wall = split.ink};
    for (int code = 0; code < 256; ++code) {
        const Pixel pixel = pixelWithCode(code);
        const double inkiness =
            isMark(pixel) ? 0 : (strengthOf(pixel, walls) - split.floor) / contrast;
        ink.strengths[code] = static_cast<std::uint8_t>(strengthOf(pixel, walls));
        ink.covers[code] = inkiness >= 0.5 ? 1 : 0;
        ink.shades += !isMark(pixel) && shares_[code] > 0 ? 1 : 0;
        ink.share += ink.covers[code] * shares_[code];
        ink.blur += std::abs(inkiness - 0.5) < 0.25 ? shares_[code] : 0;
    }
    // Pale lines are found by splitting the floor's shades once more.
    std::fill(byStrength.begin() + std::lround(std::ceil(split.floor + contrast / 2)),
              byStrength.end(), 0);
    if (const Split pale = bestSplit(byStrength); pale.ink < Pixel::white) {
        auto& covers = ink.coversWithPale.emplace();
        for (int code = 0; code < 256; ++code) {
            const Pixel pixel = pixelWithCode(code);
            // The half-transparent rim of a mark is not a pale line.
            const bool isOfMark = isMark(pixel) || (pixel.tint() == Tint::Clear && hasMarks());
            const bool isPale = !isOfMark && 2 * strengthOf(pixel, walls) >= pale.floor + pale.ink;
            covers[code] = isPale ? 1 : ink.covers[code];
        }
    }
    return ink;
}

double ColourCensus::shareOf(Tint tint, int darkest, int lightest) const {
    double share = 0;
    for (int lightness = darkest; lightness <= lightest; ++lightness) {
        share += shares_[Pixel(tint, lightness).code()];
    }
    return share;
}

} // namespace mazestack::imaging

#include "export/gif_palette.hpp"

#include <algorithm>
#include <span>

namespace mazestack {
namespace {

int distance(QRgb a, QRgb b) {
    const int red = qRed(a) - qRed(b);
    const int green = qGreen(a) - qGreen(b);
    const int blue = qBlue(a) - qBlue(b);
    // A wrong hue shows more than a wrong shade, above all along the edge of a letter.
    const int hue = (red - green) * (red - green) + (blue - green) * (blue - green);
    return red * red + green * green + blue * blue + 2 * hue;
}

/// Calls `found(colour, length)` for each run of equal pixels.
template <typename Found>
void forEachRun(const QImage& image, Found found) {
    const std::span pixels(reinterpret_cast<const QRgb*>(image.constBits()),
                           image.sizeInBytes() / sizeof(QRgb));
    for (auto run = pixels.begin(); run != pixels.end();) {
        const auto end = std::find_if(run, pixels.end(), [&](QRgb next) { return next != *run; });
        found(*run, end - run);
        run = end;
    }
}

struct Candidate {
    QRgb colour;
    std::int64_t pixels;
    /// To the nearest colour that is in the palette so far.
    int distance = 1 << 20;

    std::int64_t error() const { return pixels * distance; }
};

} // namespace

void countColours(const QImage& image, Histogram& histogram) {
    forEachRun(image, [&](QRgb colour, std::ptrdiff_t length) { histogram[colour] += length; });
}

// Again and again, take the colour that the palette so far shows worst.
GifPalette::GifPalette(const Histogram& histogram, std::size_t size) {
    std::vector<Candidate> candidates;
    candidates.reserve(histogram.size());
    for (const auto& [colour, pixels] : histogram) {
        candidates.push_back({colour, pixels});
    }
    std::ranges::sort(candidates, {}, &Candidate::colour); // so that ties always fall alike
    while (colours_.size() < std::min(size, candidates.size())) {
        colours_.push_back(std::ranges::max_element(candidates, {}, &Candidate::error)->colour);
        for (Candidate& other : candidates) {
            other.distance = std::min(other.distance, distance(other.colour, colours_.back()));
        }
    }
}

std::vector<std::uint8_t> GifPalette::indicesOf(const QImage& image) {
    std::vector<std::uint8_t> indices(image.sizeInBytes() / sizeof(QRgb));
    auto next = indices.begin();
    forEachRun(image, [&](QRgb colour, std::ptrdiff_t length) {
        next = std::fill_n(next, length, nearestTo(colour));
    });
    return indices;
}

std::uint8_t GifPalette::nearestTo(QRgb colour) {
    const auto [known, isNew] = nearest_.try_emplace(colour);
    if (isNew) {
        const auto best = std::ranges::min_element(
            colours_, {}, [colour](QRgb other) { return distance(colour, other); });
        known->second = static_cast<std::uint8_t>(best - colours_.begin());
    }
    return known->second;
}

} // namespace mazestack

//   0 0 0 1 1 1      x y north east south west      +---+---+
//   0 1 1 0 0 1      1 is a wall, and y counts      |       |
//   1 0 0 1 1 1      upwards from the bottom left   +   +   +
//   1 1 1 1 0 0                                     |   |   |
//                                                   +---+---+

#include "formats/common/sides.hpp"
#include "formats/micromouse/micromouse.hpp"

#include <algorithm>

namespace mazestack {
namespace {

/// Its row is the file's y, which counts upwards.
std::optional<ListedSquare> entryOn(std::string_view line) {
    const std::vector<int> values = numbersOn(line).values;
    if (values.size() != 6 || values[0] < 0 || values[1] < 0) {
        return std::nullopt;
    }
    ListedSquare entry{.square = {values[0], values[1]}, .place = line};
    for (std::size_t side = 0; side < allDirections.size(); ++side) {
        const int wall = values[2 + side];
        if (wall != 0 && wall != 1) {
            return std::nullopt;
        }
        entry.walls |= wall == 1 ? bit(allDirections[side]) : std::uint8_t{0};
    }
    return entry;
}

} // namespace

bool looksLikeNum(std::string_view text) {
    std::vector<Square> places;
    std::size_t others = 0;
    bool walledIn = true;
    Lines lines(text.substr(0, 1U << 16U));
    while (const auto line = places.size() < 64 ? lines.nextFilled() : std::nullopt) {
        if (const auto entry = entryOn(*line)) {
            const auto [x, y] = entry->square;
            places.push_back(entry->square);
            walledIn = walledIn && (x > 0 || (entry->walls & bit(Direction::Left)) != 0) &&
                       (y > 0 || (entry->walls & bit(Direction::Down)) != 0);
        } else if (numbersOn(*line).values.size() > 1) {
            ++others;
        }
    }
    // A grid of 0 and 1 that is six wide has such lines too, but it soon repeats a place.
    const std::size_t entries = places.size();
    std::ranges::sort(places);
    const std::size_t distinct = entries - std::ranges::unique(places).size();
    if (distinct > 5) {
        return distinct > 2 * others;
    }
    return entries > 0 && distinct == entries && others == 0 && walledIn && places[0] == Square{};
}

Found readNum(const Source& source) {
    // There may be millions of lines, so each of the two passes reads them again and keeps none.
    const std::size_t length = source.text.all().size();
    ProgressMeter meter(source.services);
    std::size_t passes = 0;
    const SquareList list = [&](const auto& take) {
        ++passes;
        bool begun = false;
        Lines lines(source.text.all());
        while (const auto line = lines.nextFilled()) {
            if (const auto entry = entryOn(*line)) {
                take(*entry);
                begun = true;
            } else if (numbersOn(*line).values.size() > (begun ? 1 : 2)) { // others are prose
                source.refuse(*line, translate("expected x, y and a 0 or 1 for each of north, "
                                               "east, south and west, but found {}",
                                               source.quote(trim(*line))));
            }
            meter.count(line->size(), passes * length - lines.rest().size(), 2 * length);
        }
    };
    MazePlan plan = planOfList(source, list, Model::Walls);
    for (int top = 0, bottom = plan.size().rows - 1; top < bottom; ++top, --bottom) {
        std::ranges::swap_ranges(plan.row(top), plan.row(bottom));
    }
    return foundInSides(std::move(plan), Convention::Micromouse);
}

} // namespace mazestack

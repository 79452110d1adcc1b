//   type octile
//   height 2
//   width 4      A grid with a labelled header, whose symbols have fixed roles:
//   map
//   ..@T         . G S are open
//   @...         @ O T are closed, and so is W, unless the start is in the water

#include "formats/grid/grid.hpp"

namespace mazestack {
namespace {

/// Reads the map as a grid in which either the land or the water is open.
Found readTerrain(const Source& source, std::string_view open) {
    constexpr std::string_view terrains = ".GSgs@OTotWw";
    ReadOptions options{.format = "grid"};
    for (const char terrain : terrains) {
        options.roles.push_back({{terrain}, open.contains(terrain) ? Role::Floor : Role::Wall});
    }
    Found found = readGrid({source.text, options, source.services, source.pattern});
    for (const GridSymbol& one : found.symbols) {
        if (!terrains.contains(one.symbol[0])) {
            const std::string_view all = source.text.all();
            const std::size_t at = all.find(one.symbol[0], all.find("map") + 3);
            source.refuse(all.substr(std::min(at, all.size())),
                          translate(R"(expected one of ".GS@OTW", but found "{}")", one.symbol));
        }
    }
    return found;
}

} // namespace

bool looksLikeMovingAi(std::string_view text) {
    bool hasSize = false;
    Lines lines(text.substr(0, 1U << 16U));
    for (int count = 0; count < 100; ++count) {
        std::string_view rest = lines.nextFilled().value_or("");
        const std::string_view key = takeField(rest);
        hasSize = hasSize || isAnyOf(key, {"height", "width"});
        if ((equalIgnoringCase(key, "type") && equalIgnoringCase(firstField(rest), "octile")) ||
            (hasSize && equalIgnoringCase(key, "map") &&
             consistsOf(trim(Lines(lines).nextFilled().value_or("")), ".GS@OTW"))) {
            return true;
        }
    }
    return false;
}

Found readMovingAi(const Source& source) {
    Found found = readTerrain(source, ".GSgs");
    // The format says that water can be crossed, but not entered from the land.
    if (std::ranges::any_of(found.symbols, [](auto& one) { return isAnyOf(one.symbol, {"W"}); })) {
        const auto start = source.options.start;
        const bool isAfloat = start && faultOfEnd(found.maze, End::Start, *start);
        if (isAfloat) {
            found = readTerrain(source, "Ww");
        }
        found.notes.push_back(
            {isAfloat ? translate("The start is in the water, so only the water is open.")
                      : translate("Water cannot be entered from the land, so it is closed. With a "
                                  "start in the water, only the water is open.")});
    }
    found.symbols.clear();
    if (source.pattern != nullptr) {
        source.pattern->roles.clear();
        source.pattern->hasGapsForEnds = false;
        source.pattern->symbolsFor = [](const Maze& maze, int row) {
            return gridRowOf(maze, row, {'@', '@', '.'});
        };
    }
    return found;
}

} // namespace mazestack

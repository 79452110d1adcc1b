#include "formats/grid/grid_legend.hpp"

#include <algorithm>

namespace mazestack {
namespace {

/// The symbols that could be wall or floor, the likeliest first.
std::vector<Symbol> candidatesIn(const Source& source, const GridCells& cells,
                                 const GivenRoles& given) {
    std::vector<Symbol> plain = cells.symbols();
    std::erase_if(plain, [&](Symbol symbol) {
        return given[symbol] ? given[symbol] >= Role::Start
                             : isMarkLetter(static_cast<char>(symbol));
    });
    if (cells.count('%') > 0 && cells.count('P') > 0) {
        return {'%', ' '}; // Pacman, whose dots are finishes
    }
    if (cells.count('0') > 0 && cells.count('1') > 0 && given['0'] < Role::Start &&
        given['1'] < Role::Start && (plain[0] == '0' || plain[0] == '1')) {
        return {'1', '0'}; // even if there are more finishes than walls
    }
    // In an open room, two symbols that occur once are its ends.
    const auto isEnd = [&](Symbol symbol) {
        return cells.count(symbol) == 1 && !given[symbol] &&
               wallLikeness(source, symbol) != surelyWall && symbol != '0' && symbol != '1';
    };
    if (plain.size() == 3 && cells.symbols().size() == 3 && cells.count(plain[0]) > 2 &&
        isEnd(plain[1]) && isEnd(plain[2])) {
        return {plain[0]};
    }
    // A letter that fills much of a grid is no mark, unless the grid is plainly '#' and '.'.
    const bool plainly = plain.empty() || plain[0] == '#' || plain[0] == '.';
    for (const Symbol symbol : cells.symbols()) {
        if (plain.size() < 2 && !given[symbol] && isMarkLetter(static_cast<char>(symbol)) &&
            cells.count(symbol) > 2 && (!plainly || symbol != 'F')) {
            plain.push_back(symbol);
        }
    }
    // A solved grid may have more path than wall.
    const auto wall = std::ranges::find_if(
        plain, [&](Symbol symbol) { return wallLikeness(source, symbol) == surelyWall; });
    if (wall != plain.end()) {
        std::rotate(plain.begin(), wall, wall + 1);
        const auto floor = std::find_if(plain.begin() + 1, plain.end(), [&](Symbol symbol) {
            return wallLikeness(source, symbol) < 0;
        });
        if (floor != plain.end()) {
            std::rotate(plain.begin() + 1, floor, floor + 1);
        }
    }
    return plain;
}

/// The likeliest symbol that was given each role, or else the likeliest that was given none.
WallAndFloor pairAsGiven(std::span<const Symbol> candidates, const GivenRoles& given) {
    const auto firstWith = [&](std::optional<Role> role) {
        const auto found =
            std::ranges::find(candidates, role, [&](Symbol one) { return given[one]; });
        return found == candidates.end() ? std::nullopt : std::optional(*found);
    };
    const WallAndFloor pair{firstWith(Role::Wall), firstWith(Role::Floor)};
    return {pair.wall ? pair.wall : firstWith({}), pair.open ? pair.open : firstWith({})};
}

} // namespace

int wallLikeness(const Source& source, Symbol symbol) {
    constexpr std::array<std::pair<std::u32string_view, int>, 6> ranks{
        {{U"#%█▓▒■◼⬛🧱", surelyWall},
         {U"@XxHWw", usuallyWall},
         {U"*+=|1", 1},
         {U"0oOc", -1},
         {U".-_░·□◻⬜", -2},
         {U" ", -3}}};
    const char32_t character = source.text.characterOf(static_cast<char>(symbol));
    for (const auto& [characters, rank] : ranks) {
        if (characters.contains(character)) {
            return rank;
        }
    }
    return 0;
}

GivenRoles givenRolesOf(const Source& source, const GridCells& cells, std::vector<Note>& notes) {
    GivenRoles given;
    const std::vector<Symbol> symbols = cells.symbols();
    const auto give = [&](const std::string& name, Role role) {
        const auto found = std::ranges::find_if(symbols, [&](Symbol symbol) {
            return cells.toUtf8(symbol) == name ||
                   (symbol == ' ' && isAnyOf(name, {"blank", "space"}));
        });
        if (found != symbols.end()) {
            given[*found] = role;
        }
        return found != symbols.end();
    };
    const std::string* missing = nullptr;
    for (const auto& [name, role] : source.options.roles) {
        missing = give(name, role) ? missing : &name;
    }
    if (!source.options.open.empty() && !give(source.options.open, Role::Floor)) {
        refuse(
            translate("--open names \"{}\", but the grid has no such cell", source.options.open));
    }
    // Roles for a whole set of files may name more than one file has, which does no harm.
    if (missing != nullptr &&
        !std::ranges::all_of(symbols, [&](Symbol one) { return given[one].has_value(); })) {
        notes.push_back({translate("The grid has no cell with \"{}\".", *missing), {}, true});
    }
    return given;
}

WallAndFloor findMainSymbols(const Source& source, const GridCells& cells,
                             const GivenRoles& given) {
    const std::vector<Symbol> candidates = candidatesIn(source, cells, given);
    if (std::ranges::any_of(std::span(candidates).first(std::min(candidates.size(), 2UZ)),
                            [&](Symbol one) { return given[one].has_value(); })) {
        return pairAsGiven(candidates, given);
    }
    if (candidates.size() < 2) {
        // A grid of one symbol is all floor, but "S#F" has a wall between its ends.
        const auto only = candidates.empty() ? std::nullopt : std::optional(candidates[0]);
        const bool isWall =
            only && wallLikeness(source, *only) == surelyWall && cells.symbols().size() > 1;
        return isWall ? WallAndFloor{only, {}} : WallAndFloor{{}, only};
    }
    const bool isFirstWall =
        wallLikeness(source, candidates[0]) >= wallLikeness(source, candidates[1]);
    return {candidates[isFirstWall ? 0 : 1], candidates[isFirstWall ? 1 : 0]};
}

} // namespace mazestack

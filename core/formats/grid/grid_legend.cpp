#include "formats/grid/grid_legend.hpp"

namespace mazestack {
namespace {

bool isAmong(Symbol symbol, std::string_view characters) {
    return characters.contains(static_cast<char>(symbol));
}

bool isOfDigits(const Legend& legend) {
    return isAmong(legend.wall.value_or(legend.open.value_or(' ')), decimalDigits);
}

/// The symbols that could be wall or floor, the likeliest first.
std::vector<Symbol> candidatesIn(const GridCells& cells) {
    const auto likeness = [&](Symbol symbol) { return wallLikeness(cells.source(), symbol); };
    const auto isMark = [&](Symbol symbol) { return isMarkLetter(static_cast<char>(symbol)); };
    std::vector<Symbol> plain = cells.symbols();
    std::erase_if(plain, [&](Symbol one) {
        return cells.given(one) ? cells.given(one) >= Role::Start : isMark(one);
    });
    if (cells.count('%') > 0 && cells.count('P') > 0) {
        return {'%', ' '}; // Pacman, whose dots are finishes
    }
    if (std::ranges::count_if(plain, [](Symbol one) { return isAmong(one, "01"); }) == 2 &&
        isAmong(plain[0], "01")) {
        return {'1', '0'}; // even if there are more finishes than walls
    }
    // In an open room, two symbols that occur once are its ends.
    const auto isEnd = [&](Symbol one) {
        return cells.count(one) == 1 && !cells.given(one) && likeness(one) != surelyWall &&
               !isAmong(one, "01");
    };
    if (plain.size() == 3 && cells.symbols().size() == 3 && cells.count(plain[0]) > 2 &&
        isEnd(plain[1]) && isEnd(plain[2])) {
        return {plain[0]};
    }
    // A letter that fills much of a grid is not a mark, except for many an "F" among "#" and ".".
    const bool mayHaveManyFinishes = plain.empty() || isAmong(plain[0], "#.");
    for (const Symbol symbol : cells.symbols()) {
        if (plain.size() < 2 && !cells.given(symbol) && isMark(symbol) && cells.count(symbol) > 2 &&
            (!mayHaveManyFinishes || symbol != 'F')) {
            plain.push_back(symbol);
        }
    }
    // A solved grid may have more path than wall or floor.
    if (const auto wall = std::ranges::find(plain, surelyWall, likeness); wall != plain.end()) {
        std::rotate(plain.begin(), wall, wall + 1);
        std::stable_partition(plain.begin() + 1, plain.end(),
                              [&](Symbol one) { return likeness(one) < 0; });
    }
    return plain;
}

/// The role that a symbol has by custom, beside the two main ones of `legend`.
std::optional<Role> usualRoleOf(Symbol symbol, const GridCells& cells, const Legend& legend) {
    const auto character = static_cast<char>(symbol);
    if (symbol == legend.wall || symbol == legend.open) {
        return symbol == legend.wall ? Role::Wall : Role::Floor;
    }
    if (legend.wall == '%' && cells.count('P') > 0 && isAmong(symbol, ".Go1234")) {
        return symbol == '.' ? Role::Finish : Role::Floor; // Pacman's ghosts and capsules
    }
    if (isStartLetter(character) || (isOfDigits(legend) && symbol == '2')) {
        return Role::Start;
    }
    return isFinishLetter(character) || (isOfDigits(legend) && symbol == '3')
               ? std::optional(Role::Finish)
               : std::nullopt;
}

/// A note about a symbol, which offers to read it as floor or as a wall instead.
Note noteOnSymbol(std::string text, const GridCells& cells, Symbol symbol, Role otherRole) {
    const std::string name = cells.nameOf(symbol);
    Alternative other{otherRole == Role::Wall ? translate("Close {}", name)
                                              : translate("Open {}", name),
                      cells.source().options};
    other.options.roles.push_back({cells.toUtf8(symbol), otherRole});
    return {std::move(text), std::move(other), true};
}

void guessRoleOf(Symbol symbol, const GridCells& cells, Legend& legend) {
    const std::string name = cells.nameOf(symbol);
    const int likeness = wallLikeness(cells.source(), symbol);
    const bool hasStart = std::ranges::count(legend.roles, Role::Start) > 0;
    const bool hasFinish = std::ranges::count(legend.roles, Role::Finish) > 0;
    // A symbol that occurs once may mark an end that is missing. Real files have words such as
    // "200" for that, but "01" or ".#" is two cells that have run together.
    const std::string shown = cells.toUtf8(symbol);
    const bool isSlip = symbol <= ' ' ? !consistsOf(shown, "0123456789-") || consistsOf(shown, "01")
                                      : isAmong(symbol, "#.,;-_|+'\"[]");
    if (cells.count(symbol) == 1 && !isSlip && !(hasStart && hasFinish)) {
        const bool isStart = !hasStart && (hasFinish || !isAmong(symbol, "$9*xX%"));
        legend.roles[symbol] = isStart ? Role::Start : Role::Finish;
        legend.unsureMarks = legend.unsureMarks.empty()
                                 ? translate("the one {}", name)
                                 : translate("{} and the one {}", legend.unsureMarks, name);
    } else if (legend.wall == '#' && isAmong(symbol, "*.")) {
        legend.roles[symbol] = Role::Floor; // the path in a solved grid
    } else if (likeness == surelyWall) {
        legend.roles[symbol] = Role::Wall;
        legend.notes.push_back(noteOnSymbol(translate("Cells with {} are read as walls.", name),
                                            cells, symbol, Role::Floor));
    } else if ((likeness < 0 || isAmong(symbol, "*+|^v<>")) && !isOfDigits(legend)) {
        // Real files draw links or a route on the floor.
        legend.notes.push_back(noteOnSymbol(translate("Cells with {} are read as open.", name),
                                            cells, symbol, Role::Wall));
    } else if (!legend.unknown) {
        legend.unknown = symbol;
    }
}

} // namespace

int wallLikeness(const Source& source, Symbol symbol) {
    constexpr std::array<std::u32string_view, 7> ranks{U" ",     U".-_░·□◻⬜", U"0oOc",       U"",
                                                       U"*+=|1", U"@XxHWw",    U"#%█▓▒■◼⬛🧱"};
    const char32_t character = source.text.characterOf(static_cast<char>(symbol));
    const auto* rank =
        std::ranges::find_if(ranks, [&](auto some) { return some.contains(character); });
    return rank == ranks.end() ? 0 : static_cast<int>(rank - ranks.begin()) - 3;
}

Legend legendByLooks(const GridCells& cells) {
    const std::vector<Symbol> candidates = candidatesIn(cells);
    const auto likeness = [&](Symbol symbol) { return wallLikeness(cells.source(), symbol); };
    const auto firstWith = [&](std::optional<Role> role) {
        const auto found =
            std::ranges::find(candidates, role, [&](Symbol one) { return cells.given(one); });
        return found == candidates.end() ? std::nullopt : std::optional(*found);
    };
    if (candidates.empty() || cells.given(candidates[0]) ||
        (candidates.size() > 1 && cells.given(candidates[1]))) {
        return legendFor(cells, firstWith(Role::Wall) ? firstWith(Role::Wall) : firstWith({}),
                         firstWith(Role::Floor) ? firstWith(Role::Floor) : firstWith({}));
    }
    const Symbol first = candidates[0];
    if (candidates.size() > 1) {
        return likeness(first) >= likeness(candidates[1]) ? legendFor(cells, first, candidates[1])
                                                          : legendFor(cells, candidates[1], first);
    }
    // A grid of one symbol is all floor, but "S#F" has a wall between its ends.
    const bool isWall = likeness(first) == surelyWall && cells.symbols().size() > 1;
    Legend legend = isWall ? legendFor(cells, first, {}) : legendFor(cells, {}, first);
    if (!isWall && likeness(first) >= usuallyWall) {
        const std::string text =
            translate("The grid has no other symbol, so {} is read as open.", cells.nameOf(first));
        legend.notes.push_back({text, {}, true});
    }
    return legend;
}

Legend legendFor(const GridCells& cells, std::optional<Symbol> wall, std::optional<Symbol> open) {
    Legend legend{wall, open};
    std::vector<Symbol> unknown;
    for (const Symbol symbol : cells.symbols()) {
        const auto role = usualRoleOf(symbol, cells, legend);
        // A mark that the user has named takes the place of the usual ones.
        const auto isNamed = [&](Symbol one) {
            return role >= Role::Start && cells.given(one) == role;
        };
        if (cells.given(symbol)) {
            legend.roles[symbol] = *cells.given(symbol);
        } else if (!role || std::ranges::any_of(cells.symbols(), isNamed)) {
            unknown.push_back(symbol);
        } else {
            if (role == Role::Finish && std::ranges::count(legend.roles, role) > 0) {
                legend.notes.push_back(noteOnSymbol( // it may be gold or a trap
                    translate("More than one symbol is read as a finish, {} among them.",
                              cells.nameOf(symbol)),
                    cells, symbol, Role::Floor));
            }
            legend.roles[symbol] = *role;
            if (role >= Role::Start && legend.unsureMarks.empty()) {
                legend.unsureMarks = unsureIfSmall(static_cast<char>(symbol));
            }
        }
    }
    std::ranges::sort(unknown, {}, [&](Symbol symbol) { return cells.toUtf8(symbol); });
    for (const Symbol symbol : unknown) {
        guessRoleOf(symbol, cells, legend);
    }
    return legend;
}

} // namespace mazestack

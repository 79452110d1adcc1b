// Directions are letters, arrows or words, packed together or apart. The words of another language
// are tried in every meaning. They can prove a path, but they are never certain.

#include "check/find/find.hpp"
#include "text/lines.hpp"

#include <utility>

namespace mazestack::check {
namespace {

/// A move as it was written: one character, or a word.
struct WrittenMove {
    std::string_view name;
    /// Its place in the prose.
    std::size_t line = 0;
};
using WrittenMoves = std::vector<WrittenMove>;
using Names = std::span<const std::string_view>;

/// Each gives up, right, down and left.
constexpr std::array<std::array<std::string_view, 4>, 6> knownNames{{
    {"u", "r", "d", "l"},
    {"n", "e", "s", "w"},
    {"^", ">", "v", "<"},
    {"\x90", "\x91", "\x92", "\x93"},
    {"up", "right", "down", "left"},
    {"north", "east", "south", "west"},
}};
static_assert(glyph::arrow == 0x90);

std::optional<Direction> meaningIn(Names names, std::string_view name) {
    const auto found =
        std::ranges::find_if(names, [&](auto other) { return equalIgnoringCase(name, other); });
    return found == names.end() ? std::nullopt
                                : std::optional(allDirections[found - names.begin()]);
}

/// The words of a text. Arrows count only where there is nothing else, since they also separate.
WrittenMoves movesIn(std::string_view text, std::size_t line) {
    const auto isWordy = [](char character) { return hasLetters({&character, 1}); };
    const bool hasWords =
        std::ranges::any_of(text, [&](char c) { return isDigit(c) || (isWordy(c) && c != 'v'); });
    const auto isPart = [&](char c) {
        return hasWords ? isWordy(c) : std::string_view("^>v<\x90\x91\x92\x93").contains(c);
    };
    WrittenMoves words;
    for (auto at = text.begin(); (at = std::find_if(at, text.end(), isPart)) != text.end();) {
        const auto end = hasWords ? std::find_if_not(at, text.end(), isPart) : at + 1;
        if (*at != '>' || at == text.begin() || (at[-1] != '-' && at[-1] != '=')) {
            words.push_back({{at, end}, line});
        }
        at = end;
    }
    return words;
}

struct DirectionFinder {
    Prose prose;
    const Maze& maze;
    const TakeRoute& take;

    /// Offers some moves, if they have at most four names.
    void offer(WrittenMoves moves, bool isPlain) const {
        constexpr std::size_t fewestToGuess = 6; // fewer could fit by chance
        std::vector<std::string_view> used;
        for (auto at = moves.begin(); at != moves.end() && used.size() <= 4; ++at) {
            if (!meaningIn(used, at->name)) {
                used.push_back(at->name);
            }
        }
        if (moves.size() < 2 || used.size() > 4) {
            return;
        }
        for (const Names names : knownNames) {
            if (std::ranges::all_of(used, [&](auto one) { return !!meaningIn(names, one); })) {
                // "URDL" is more likely the order of the neighbours.
                walk(moves, names, isPlain && moves.size() > std::max<std::size_t>(used.size(), 3));
                if (moves.size() >= fewestToGuess) { // off a stack, the last move comes first
                    std::ranges::reverse(moves);
                    walk(moves, names, false);
                }
                return;
            }
        }
        if (isPlain && moves.size() >= fewestToGuess && used.size() > 1 && used[0].size() > 1) {
            used.resize(4);
            std::ranges::sort(used);
            do {
                walk(moves, used, false);
            } while (std::ranges::next_permutation(used).found);
        }
    }

    /// Offers the words of a phrase, and the letters of each word.
    void offerPhrase(const WrittenMoves& words, bool hasNumbers) const {
        offer(words, !hasNumbers); // a number may say how far a move goes
        for (const auto& [word, line] : words) {
            WrittenMoves letters;
            for (std::size_t at = 0; at < word.size(); ++at) {
                letters.push_back({word.substr(at, 1), line});
            }
            const bool isCapitals =
                std::ranges::all_of(word, [](char c) { return c == toUpper(c); });
            offer(isCapitals || words.size() == 1 ? letters : WrittenMoves{}, isCapitals);
        }
    }

    void walk(const WrittenMoves& moves, Names names, bool isPlain) const {
        for (const Square end : {maze.start(), maze.finishes().front()}) {
            Route route{{end}, {prose[moves[0].line].number}};
            route.isPlain = isPlain && end == maze.start();
            for (const auto& [name, line] : moves) {
                route.squares.push_back(route.squares.back() + *meaningIn(names, name));
                route.lines.push_back(prose[line].number);
            }
            if (route.isPlain) {
                const std::string_view label = fromTo(prose[moves[0].line].text, moves[0].name);
                route.form = "directions " + wordsIn(label.substr(0, 80));
                route.standsAlone = isIntroducedAsPath(prose, moves[0].line, label) &&
                                    moves.back().line + 1 == prose.size() &&
                                    !prose.back().text.contains("..");
            }
            take(std::move(route));
        }
    }
};

} // namespace

void findDirections(Prose prose, const Maze& maze, Heartbeat& heartbeat, const TakeRoute& take) {
    const DirectionFinder finder{prose, maze, take};
    // Lines that have one word each.
    WrittenMoves column;
    // For each row of `knownNames`, every word that is one of its names, wherever it stands.
    std::array<WrittenMoves, knownNames.size()> scattered;
    for (std::size_t line = 0; line < prose.size(); ++line) {
        heartbeat.beat(8 * prose[line].text.size());
        WrittenMoves words;
        for (std::string_view rest = prose[line].text; !rest.empty();) {
            const std::string_view phrase = rest.substr(0, rest.find_first_of(":="));
            rest.remove_prefix(std::min(phrase.size() + 1, rest.size()));
            words = movesIn(phrase, line);
            finder.offerPhrase(words, std::ranges::any_of(phrase, isDigit));
            for (std::size_t row = 0; row < knownNames.size(); ++row) {
                std::ranges::copy_if(words, std::back_inserter(scattered[row]), [&](auto word) {
                    return meaningIn(knownNames[row], word.name).has_value();
                });
            }
        }
        if (words.size() == 1 && words[0].name == trim(prose[line].text)) {
            column.push_back(words[0]);
        } else {
            finder.offer(std::exchange(column, {}), true);
        }
    }
    finder.offer(column, true);
    for (const WrittenMoves& moves : scattered) {
        constexpr std::size_t fewestAmongWords = 4; // ordinary sentences have a "right" or a "down"
        finder.offer(moves.size() >= fewestAmongWords ? moves : WrittenMoves{}, false);
    }
}

} // namespace mazestack::check

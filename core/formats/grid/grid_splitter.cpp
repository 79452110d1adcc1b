#include "formats/grid/grid_splitter.hpp"

#include "formats/common/source.hpp"

#include <set>

namespace mazestack {
namespace {

constexpr std::string_view space = " \t\r\n";
constexpr std::string_view spaceOrSeparator = " \t\r\n,;";

template <typename Test>
bool holdsForMost(std::span<const std::string_view> rows, Test test) {
    const auto holds = [&](std::string_view row) { return test(row.substr(0, sampledColumns)); };
    return 2 * std::ranges::count_if(rows, holds) > std::ssize(rows);
}

bool hasOnlyLoneCharacters(std::string_view row) {
    const auto touch = [](char a, char b) { return !isSeparator(a) && !isSeparator(b); };
    return std::ranges::adjacent_find(row, touch) == row.end();
}

/// Whether more than two characters touch, which is too many for a slip of the hand. This tells a
/// Pacman layout that is mostly blanks from a grid with a blank between its cells.
bool hasPackedCells(std::string_view row) {
    row = row.substr(0, sampledColumns);
    for (auto word = takeField(row); !word.empty(); word = takeField(row)) {
        if (word.size() > 2) {
            return true;
        }
    }
    return false;
}

/// What the words of some rows are like.
struct Vocabulary {
    /// The different words that are no marks.
    std::set<std::string_view> symbols;
    /// Whether most rows have as many words as the one before, and more than one.
    bool even = false;
};

Vocabulary vocabularyOf(std::span<const std::string_view> rows) {
    Vocabulary vocabulary;
    std::size_t evenRows = 0;
    std::size_t before = 0;
    for (std::string_view row : rows) {
        std::size_t words = 0;
        for (auto word = takeField(row); !word.empty(); word = takeField(row), ++words) {
            const bool isMark = word.size() == 1 && isMarkLetter(word[0]);
            if (!isMark && vocabulary.symbols.size() < 16) {
                vocabulary.symbols.insert(word);
            }
        }
        evenRows += words > 1 && (before == 0 || words == before) ? 1 : 0;
        before = words;
    }
    vocabulary.even = 2 * evenRows >= rows.size() && evenRows > 0;
    return vocabulary;
}

/// A number, a quoted character or a truth value, and not a stretch of packed cells.
bool isValue(std::string_view word) {
    const bool repeats = word.size() > 1 && consistsOf(word, word.substr(0, 1));
    return word.size() == 1 || word[0] == '\'' || word[0] == '"' || isWordy(word) ||
           (!repeats && word.size() < 8 && consistsOf(word, "0123456789-.") &&
            (isDigit(word[0]) || isDigit(word.back())));
}

} // namespace

Splitter::Splitter(std::span<const std::string_view> sample) {
    for (const char delimiter : {',', ';', '\t'}) {
        if (holdsForMost(sample, [&](auto row) {
                return trim(row, spaceOrSeparator).contains(delimiter);
            })) {
            const bool padded = delimiter == '\t' && vocabularyOf(sample).even &&
                                vocabularyOf(sample).symbols.size() > 1;
            style_ = padded ? Style::Words : Style::Fields;
            delimiter_ = delimiter;
            return;
        }
    }
    const Vocabulary vocabulary = vocabularyOf(sample);
    const auto values = std::ranges::count_if(vocabulary.symbols, isValue);
    const bool lone = holdsForMost(sample, hasOnlyLoneCharacters);
    const auto hasSeveral = [](std::string_view row) { return trim(row).size() > 3; };
    if (vocabulary.even && values > 1 && (lone || values == std::ssize(vocabulary.symbols))) {
        style_ = Style::Words;
    } else if (lone && holdsForMost(sample, hasSeveral) &&
               std::ranges::none_of(sample, hasPackedCells)) {
        const auto startsOdd = [](std::string_view row) {
            return row.find_first_not_of(space) % 2 == 1;
        };
        style_ = Style::Spaced;
        phase_ = holdsForMost(sample, startsOdd) ? 1 : 0;
    }
}

std::string_view Splitter::takePlace(std::string_view& row) const {
    std::string_view cell;
    if (style_ == Style::Fields) {
        const std::size_t end = std::ranges::find(row, delimiter_) - row.begin();
        cell = row.substr(0, end);
        row.remove_prefix(std::min(end + 1, row.size()));
    } else {
        row = trimLeft(row, spaceOrSeparator);
        cell = row.substr(0, row.find_first_of(spaceOrSeparator));
        row.remove_prefix(cell.size());
    }
    return cell.size() > 1 ? trim(cell, space) : cell;
}

std::string_view Splitter::takeCell(std::string_view& row) const {
    std::string_view cell = takePlace(row);
    if (cell.size() > 1 && cell.front() == cell.back() && (cell[0] == '"' || cell[0] == '\'')) {
        cell = cell.substr(1, cell.size() - 2);
    }
    if (cell.size() > 1 && isDigit(cell[0]) && cell.contains('.')) { // 1.0 or 1.
        cell = trimRight(trimRight(cell, "0"), ".");
    }
    return cell;
}

std::size_t Splitter::count(std::string_view row) const {
    if (isPacked()) {
        return withoutTail(row).size();
    }
    std::size_t cells = 0;
    forEachCell(row, [&](std::string_view) { ++cells; });
    return cells;
}

std::vector<std::string_view> Splitter::placesIn(std::string_view row) const {
    std::vector<std::string_view> places;
    if (style_ == Style::Packed || style_ == Style::Spaced) {
        for (std::size_t column = phase_; column < row.size(); column += isPacked() ? 1 : 2) {
            places.push_back(row.substr(column, 1));
        }
        return places;
    }
    const bool endsInEmptyField = style_ == Style::Fields && row.ends_with(delimiter_);
    for (row = style_ == Style::Fields ? row : withoutTail(row); !row.empty();) {
        places.push_back(takePlace(row));
    }
    places.insert(places.end(), endsInEmptyField ? 1 : 0, row);
    return places;
}

std::string_view Splitter::placeOf(std::string_view row, std::size_t col) const {
    std::string_view place = endOf(withoutTail(row));
    std::size_t index = 0;
    forEachCell(row, [&](std::string_view cell) { place = index++ == col ? cell : place; });
    return place;
}

std::optional<std::string_view> Splitter::misplacedIn(std::string_view row) const {
    row = withoutTail(row);
    for (std::size_t column = 1 - phase_; style_ == Style::Spaced && column < row.size();
         column += 2) {
        if (!isSeparator(row[column])) {
            return row.substr(column, 1);
        }
    }
    return std::nullopt;
}

} // namespace mazestack

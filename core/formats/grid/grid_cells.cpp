#include "formats/grid/grid_cells.hpp"

#include "formats/common/unsupported_files.hpp"

#include <numeric>
#include <utility>

namespace mazestack {
namespace {

/// Words take the codes of control characters, from here up to the blank.
constexpr Symbol firstWordCode = 0x0E;

bool isBlank(std::string_view cell) {
    return cell.empty() || (cell.size() == 1 && (cell[0] == ' ' || cell[0] == '\t'));
}

std::size_t indentOf(std::string_view row, const Splitter& splitter) {
    if (splitter.isPacked()) {
        return row.find_first_not_of(blankCharacters);
    }
    std::size_t blanks = 0;
    std::size_t cells = 0;
    splitter.forEachCell(row,
                         [&](auto cell) { blanks += blanks == cells++ && isBlank(cell) ? 1 : 0; });
    return blanks < cells ? blanks : std::string_view::npos;
}

struct CellCensus {
    /// Whether blanks are one of the two main symbols.
    bool blanksAreCells = false;
    bool hasFewSymbols = false;
};

/// Looks at the first million characters.
CellCensus censusOf(const GridText& grid) {
    std::array<std::size_t, 256> counts{};
    std::size_t total = 0;
    std::size_t left = 1U << 20U;
    for (const std::string_view row : grid.rows) {
        bool begun = false;
        grid.splitter.forEachCell(row.substr(0, left), [&](std::string_view cell) {
            begun = begun || !isBlank(cell);
            counts[isBlank(cell) ? ' ' : static_cast<Symbol>(cell[0])] += begun ? 1 : 0;
            total += begun ? 1 : 0;
        });
        left -= std::min(left, row.size());
    }
    // A spreadsheet may show its blank cells only as empty fields at the ends of some rows.
    const auto endsEmpty = [](std::string_view row) {
        return !row.empty() && isSeparator(row.back());
    };
    const auto some = std::ranges::count_if(grid.rows, endsEmpty);
    const bool hasEmptyFields =
        grid.splitter.isSpreadsheet() && some > 0 && some + 1 < std::ssize(grid.rows);
    const std::size_t blanks = std::exchange(counts[' '], 0);
    std::size_t marks = 0;
    for (char letter = 'A'; letter <= 'z'; ++letter) {
        marks += isMarkLetter(letter) ? std::exchange(counts[letter], 0) : 0;
    }
    std::ranges::sort(counts, std::greater{});
    return {grid.splitter.allowsBlanks() && (blanks >= std::max<std::size_t>(counts[1], 1) ||
                                             !grid.emptyRows.empty() || hasEmptyFields),
            4 * (counts[0] + counts[1] + counts[2] + blanks + marks) >= 3 * total};
}

} // namespace

GridCells::GridCells(const Source& source, GridText& grid, const GridHeader& header)
    : source_(source), grid_(grid), plan_(measure(header), Model::Cells) {
    ProgressMeter meter(source.services);
    for (int number = 0; number < size().rows; ++number) {
        fill(number);
        meter.count(size().cols, number, 2 * grid.rows.size());
    }
    std::ranges::sort(symbols_, {},
                      [&](Symbol one) { return std::pair(SIZE_MAX - count(one), one); });
    takeGivenRoles();
}

Size GridCells::measure(const GridHeader& header) {
    const CellCensus census = censusOf(grid_);
    hasFewSymbols_ = census.hasFewSymbols || isSaidToBeAGrid(source_.options);
    std::vector<std::size_t> lengths;
    ProgressMeter meter(source_.services);
    for (const std::string_view row : grid_.rows) {
        if (const auto stray = grid_.splitter.misplacedIn(row); stray && hasFewSymbols_) {
            source_.refuse(*stray, translate("expected a blank between cells, but found {}",
                                             source_.quote(*stray)));
        }
        lengths.push_back(grid_.splitter.count(row));
        indent_ = std::min(indent_, indentOf(row, grid_.splitter));
        meter.count(row.size(), 0, 1);
    }
    if (indent_ == npos ||
        (!hasFewSymbols_ && std::ranges::min(lengths) != std::ranges::max(lengths))) {
        refuse(noMazeFound(source_.text.all()));
    }
    for (std::size_t& length : lengths) {
        length -= std::min(length, indent_);
    }
    // The header may confirm the longest row, and so do rows that are all filled up to one length.
    std::size_t width = std::ranges::max(lengths);
    const bool isPadded = std::ranges::adjacent_find(grid_.rows, std::not_equal_to(),
                                                     std::ranges::size) == grid_.rows.end();
    const bool isPromised = header.promises(width) && (width != lengths.size() || !header.size ||
                                                       header.size->first == header.size->second);
    if (!census.blanksAreCells || (!isPromised && (!isPadded || grid_.splitter.isSpreadsheet()))) {
        width = widthOf(lengths, census.blanksAreCells);
    }
    return source_.checkedSize(grid_.rows[0], static_cast<std::int64_t>(width),
                               std::ssize(lengths));
}

std::size_t GridCells::widthOf(std::span<const std::size_t> lengths, bool blanksAreCells) {
    std::vector sorted(lengths.begin(), lengths.end());
    std::ranges::sort(sorted);
    const std::size_t usual = sorted[sorted.size() / 2];
    const std::size_t longest = sorted.back();
    // A slip adds a cell or two, never an end, and is made in one row out of eight at most.
    const auto [firstUsual, firstLong] = std::ranges::equal_range(sorted, usual);
    const bool areFewLong = sorted.end() - firstLong <= std::max(std::ssize(sorted) / 8, 1Z);
    bool areSlips = areFewLong && longest <= usual + std::max(usual / 4, 2UZ) &&
                    2 * (firstLong - firstUsual) >= std::ssize(sorted);
    for (std::size_t row = 0; row < lengths.size(); ++row) {
        if (lengths[row] > usual || (lengths[row] < usual && !blanksAreCells)) {
            const auto beyond = grid_.splitter.placeOf(grid_.rows[row], indent_ + usual);
            areSlips = areSlips && lengths[row] > usual &&
                       std::ranges::none_of(fromTo(beyond, endOf(grid_.rows[row])), isMarkLetter);
            if (!areSlips && !blanksAreCells) {
                source_.refuse(beyond, unevenRow(usual, lengths[row]));
            }
        }
    }
    if (longest > usual && (areFewLong || longest > sorted[sorted.size() - 2])) {
        const auto row = std::ranges::max_element(lengths) - lengths.begin();
        grid_.notes.push_back(
            {translate("Line {} is longer than the other rows. Each row is read as {} cells.",
                       source_.text.lineOf(grid_.rows[row]), areSlips ? usual : longest)});
    }
    return areSlips ? usual : longest;
}

Symbol GridCells::symbolOf(std::string_view cell) {
    if (cell.size() <= 1) {
        return cell.empty() ? Symbol{' '} : static_cast<Symbol>(cell[0]);
    }
    const auto known = std::ranges::find(words_, cell) - words_.begin();
    if (firstWordCode + known == ' ') {
        source_.refuse(cell, translate("expected a few kinds of cell, but {} is one of many",
                                       source_.quote(cell)));
    }
    if (known == std::ssize(words_)) {
        words_.push_back(cell);
    }
    return static_cast<Symbol>(firstWordCode + known);
}

void GridCells::fill(int number) {
    const std::span<Symbol> cells = plan_.row(number);
    const std::string_view row = grid_.rows[number];
    std::ranges::fill(cells, ' ');
    if (grid_.splitter.isPacked()) {
        const std::size_t end = grid_.splitter.count(row);
        std::ranges::copy(row.substr(0, end).substr(std::min(indent_, end), cells.size()),
                          cells.begin());
    } else {
        std::size_t index = 0;
        grid_.splitter.forEachCell(row, [&](std::string_view cell) {
            if (const std::size_t at = index++; at >= indent_ && at < indent_ + cells.size()) {
                cells[at - indent_] = symbolOf(cell);
            }
        });
    }
    // Counting each known symbol in turn is several times faster than one pass for all of them.
    std::size_t done = 0;
    for (std::size_t known = 0; done < cells.size(); ++known) {
        if (known == symbols_.size()) {
            symbols_.push_back(
                *std::ranges::find(cells, 0UZ, [&](Symbol one) { return count(one); }));
        }
        const auto isIt = [symbol = symbols_[known]](Symbol one) {
            return one == symbol ? 1U : 0U;
        };
        const unsigned found =
            std::transform_reduce(cells.begin(), cells.end(), 0U, std::plus(), isIt);
        counts_[symbols_[known]] += found;
        done += found;
    }
}

void GridCells::takeGivenRoles() {
    const auto give = [&](const std::string& name, Role role) {
        const auto found = std::ranges::find_if(symbols_, [&](Symbol one) {
            return toUtf8(one) == name || (one == ' ' && isAnyOf(name, {"blank", "space"}));
        });
        if (found != symbols_.end()) {
            given_[*found] = role;
        }
        return found != symbols_.end();
    };
    std::string missing;
    for (const auto& [name, role] : source_.options.roles) {
        missing = give(name, role) ? missing : name;
    }
    if (const std::string& open = source_.options.open; !open.empty() && !give(open, Role::Floor)) {
        refuse(translate("--open names \"{}\", but the grid has no such cell", open));
    }
    // The roles for a whole set of files may name more symbols than one file has.
    if (!missing.empty() &&
        std::ranges::any_of(symbols_, [&](Symbol one) { return !given(one); })) {
        grid_.notes.push_back({translate("The grid has no cell with \"{}\".", missing), {}, true});
    }
}

Square GridCells::find(Symbol symbol) {
    return size().squareAt(std::ranges::find(plan_.bytes(), symbol) - plan_.bytes().begin());
}

std::string_view GridCells::placeOf(Square cell) const {
    return grid_.splitter.placeOf(grid_.rows[cell.row], indent_ + cell.col);
}

std::string GridCells::toUtf8(Symbol symbol) const {
    const auto character = static_cast<char>(symbol);
    const bool isWord = symbol >= firstWordCode && symbol < firstWordCode + words_.size();
    return source_.text.toUtf8(isWord ? words_[symbol - firstWordCode].substr(0, 24)
                                      : std::string_view(&character, 1));
}

std::string GridCells::nameOf(Symbol symbol) const {
    return symbol == ' ' ? translate("a blank") : '"' + toUtf8(symbol) + '"';
}

} // namespace mazestack

#include "formats/common/json_keys.hpp"
#include "formats/grid/grid_cells.hpp"

#include <utility>

namespace mazestack {
namespace {

struct Number {
    int value;
    std::string_view line;
    std::string_view place;
};

NumberPair pairAt(std::span<const Number> numbers, std::size_t index) {
    return {numbers[index].value,
            numbers[index + 1].value,
            numbers[index].line,
            {numbers[index].place, numbers[index + 1].place}};
}

void append(std::vector<Number>& all, const Numbers& numbers) {
    for (std::size_t index = 0; index < numbers.values.size(); ++index) {
        all.push_back({numbers.values[index], numbers.line, numbers.places[index]});
    }
}

/// Reads a line such as "height 5", "MapWidth=7" or "start: (1, 1)".
void readLabel(std::string_view line, GridHeader& header,
               std::array<std::optional<Number>, 2>& sides) {
    const auto [label, numbers] = labelledNumbersOn(line);
    const std::size_t count = numbers.values.size();
    if (count == 1 && isAnyOf(label, {"width", "mapwidth", "cols", "columns"})) {
        sides[0] = {numbers.values[0], line, numbers.places[0]};
    } else if (count == 1 && isAnyOf(label, {"height", "mapheight", "rows"})) {
        sides[1] = {numbers.values[0], line, numbers.places[0]};
    } else if (count == 2 && isAnyOf(label, {"size", "dimensions"})) {
        header.size = NumberPair::of(numbers);
    } else if (const auto end = endNamed(label); count == 2 && end) {
        (end == End::Start ? header.start : header.finish) = NumberPair::of(numbers);
    }
    if (sides[0] && sides[1]) {
        header.size = pairAt(std::array{*sides[0], *sides[1]}, 0);
        header.size->labelled = true;
    }
}

/// The numbers on the last lines above the grid. A line with one number and then words is a title,
/// unless those words speak of rows or columns.
std::vector<Number> numbersAbove(std::string_view above, GridHeader& header) {
    constexpr std::size_t reach = 4096;
    std::vector<Number> all;
    std::array<std::optional<Number>, 2> sides;
    bool afterTitle = false;
    Lines lines(above.substr(above.size() > reach ? above.find('\n', above.size() - reach) : 0));
    while (const auto line = lines.nextFilled()) {
        const Numbers numbers = numbersOn(*line);
        const bool isSide = numbers.remark.empty() || numbers.remark.contains("row") ||
                            numbers.remark.contains("col") || !isLetter(numbers.remark[0]);
        if (numbers.values.size() > 1 || (numbers.values.size() == 1 && isSide)) {
            if (std::exchange(afterTitle, false)) {
                all.clear();
            }
            append(all, numbers);
        } else {
            readLabel(*line, header, sides);
            afterTitle = afterTitle || !isComment(*line);
        }
    }
    return all;
}

GridHeader readNumbers(const Source& source, const GridText& grid) {
    GridHeader header;
    std::vector<Number> all = numbersAbove(grid.above, header);
    // A contest's file may begin with the number of mazes in it, and end with zeros.
    if (all.size() > 1 && all.size() % 2 == 1 && all[0].line.data() != all[1].line.data()) {
        if (source.pattern != nullptr) {
            source.pattern->mazeCount = all[0].place;
        }
        all.erase(all.begin());
    }
    std::vector<Number> below;
    for (const std::string_view line : grid.numbersBelow) {
        append(below, numbersOn(line));
    }
    const bool endsTheInput = std::ranges::all_of(below, [](Number one) { return one.value == 0; });
    if (below.size() == 4 && all.size() <= 2) {
        header.start = pairAt(below, 0);
        header.finish = pairAt(below, 2);
    } else if (!below.empty() && (!endsTheInput || all.empty())) {
        source.refuse(below[0].line,
                      translate("expected a whole row, or the start and the finish, but found {}",
                                source.quote(trim(below[0].line))));
    }
    if (all.size() == 1) {
        header.side = {all[0].value, all[0].value, all[0].line, {all[0].place}};
    } else if (all.size() % 2 == 1 || all.size() > 6) {
        source.refuse(
            all[0].line,
            translate(
                "expected a header of the size, and perhaps the start and the finish, but found {}",
                counted(std::ssize(all), "{} number", "{} numbers")));
    }
    const std::array parts{&header.size, &header.start, &header.finish};
    for (std::size_t index = 0; index + 1 < all.size(); index += 2) {
        *parts[index / 2] = pairAt(all, index);
    }
    if (header.size) {
        source.checkedSize(header.size->line, header.size->first, header.size->second);
    }
    return header;
}

/// The size and the ends that keys give, if the grid is an array in JSON and a parser was lent.
std::optional<GridHeader> readJsonHeader(const Source& source, const GridText& grid) {
    JsonHeader keys;
    const std::string_view all = source.text.all();
    if (source.services.json == nullptr || grid.array.empty() ||
        all.find_first_of("[{") == static_cast<std::size_t>(grid.array.data() - all.data())) {
        return std::nullopt;
    }
    // The keys that come before a fault, such as a comma too many, are still good.
    if (parseJson(source, grid.array, std::bind_front(&JsonHeader::take, &keys)) &&
        !keys.pair(HeaderPart::Start)) {
        return std::nullopt;
    }
    GridHeader header{{keys.pair(HeaderPart::Start), keys.pair(HeaderPart::Finish)},
                      keys.pair(HeaderPart::Size)};
    // Keys such as "width" may count rooms or pixels, so they are believed only if they are right.
    if (header.size &&
        (header.size->second != std::ssize(grid.rows) ||
         std::cmp_not_equal(header.size->first, grid.splitter.count(grid.rows[0])))) {
        header.size.reset();
    }
    return header;
}

/// Whether a header is one row or one column out. If the grid has an outer wall on only one of
/// those two sides, the fault is not the header's: the grid has lost or gained a line.
bool isOneOut(GridCells& cells, Square promised) {
    const auto [cols, rows] = cells.size();
    const auto isOuterWall = [&](Square cell) {
        int others = 0;
        const Direction along = promised.col == cols ? Direction::Right : Direction::Down;
        for (; cells.size().contains(cell); cell = cell + along) {
            others += cells.at(cell) == cells.at({0, 0}) ? 0 : 1;
        }
        return others <= 2 && 3 * others < std::max(cell.col, cell.row);
    };
    return std::abs(promised.col - cols) + std::abs(promised.row - rows) == 1 &&
           std::min(cols, rows) > 2 &&
           isOuterWall({0, 0}) ==
               isOuterWall(promised.col == cols ? Square{0, rows - 1} : Square{cols - 1, 0});
}

void checkSize(GridCells& cells, GridText& grid, GridHeader& header, const NumberPair& given) {
    using enum HeaderOrder;
    const Source& source = cells.source();
    const Square size{cells.size().cols, cells.size().rows};
    const auto promised = [&](HeaderOrder order) {
        return header.size ? given.square(order) : Square{size.col, given.first};
    };
    const bool isExact = promised(ColumnsFirst) == size || promised(RowsFirst) == size;
    const auto fits = [&](HeaderOrder order) {
        return isExact ? promised(order) == size : isOneOut(cells, promised(order));
    };
    if (fits(ColumnsFirst) != fits(RowsFirst)) {
        header.sizeOrder = fits(RowsFirst) ? RowsFirst : ColumnsFirst;
    }
    const std::string found = translate("{} and {}", counted(size.col, "{} column", "{} columns"),
                                        counted(size.row, "{} row", "{} rows"));
    if (!fits(ColumnsFirst) && !fits(RowsFirst)) {
        const auto [cols, rows] = promised(given.first == size.col ? ColumnsFirst : RowsFirst);
        if (cols == size.col) {
            source.refuse(rows < size.row ? grid.rows[std::max(rows, 0)] : endOf(grid.rows.back()),
                          wrongRowCount(rows, size.row));
        }
        source.refuse(given.line, translate("the header says {} by {}, but there are {}",
                                            given.first, given.second, found));
    }
    if (!isExact) {
        grid.notes.push_back({translate("The size on line {} is out by one: there are {}.",
                                        source.text.lineOf(given.line), found)});
    }
}

} // namespace

bool GridHeader::promises(std::size_t count) const {
    const auto& pair = size ? size : side;
    return pair && (std::cmp_equal(pair->first, count) || std::cmp_equal(pair->second, count));
}

GridHeader readGridHeader(const Source& source, GridText& grid) {
    const auto keys = readJsonHeader(source, grid);
    const GridHeader header = keys ? *keys : readNumbers(source, grid);
    if (grid.emptyRows.empty() || header.promises(grid.rows.size())) {
        return header;
    }
    const std::int64_t line = source.text.lineOf(grid.rows[grid.emptyRows[0]]);
    if (header.promises(grid.rows.size() - grid.emptyRows.size())) {
        std::erase_if(grid.rows, [&](const std::string_view& row) {
            return std::ranges::binary_search(grid.emptyRows,
                                              static_cast<std::size_t>(&row - grid.rows.data()));
        });
        grid.emptyRows.clear();
        grid.notes.push_back({translate("Line {} is blank, and is not read as a row.", line)});
    } else {
        grid.notes.push_back(
            {translate("Line {} is empty, and is read as a row of open cells.", line)});
    }
    return header;
}

void completeHeader(GridCells& cells, GridText& grid, GridHeader& header) {
    if (!header.start && !header.finish && cells.symbols().size() <= 2 && !grid.hasMoreMazes) {
        Lines lines(fromTo(endOf(grid.rows.back()), endOf(cells.source().text.all())));
        for (int count = 0; count < 5; ++count) {
            const auto [label, numbers] = labelledNumbersOn(lines.nextFilled().value_or(""));
            if (const auto end = endNamed(label); end && numbers.values.size() == 2) {
                (end == End::Start ? header.start : header.finish) = NumberPair::of(numbers);
            }
        }
    }
    // A lone 1 is the number of mazes in the file.
    if (header.size ||
        (header.side && header.side->first != 1 && !header.promises(cells.size().cols))) {
        checkSize(cells, grid, header, header.size ? *header.size : *header.side);
    }
}

} // namespace mazestack

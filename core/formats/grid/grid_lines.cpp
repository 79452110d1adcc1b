#include "formats/common/unsupported_files.hpp"
#include "formats/grid/grid_paragraphs.hpp"

#include <utility>

namespace mazestack {
namespace {

using FilledLines = std::span<const FilledLine>;

/// How many lines of a grid two digits wide are its header. They look like its rows, so the first
/// line is a header only if it gives the right size.
std::size_t headerOfNarrowGrid(FilledLines lines) {
    const auto size = numbersOn(lines[0].cells).values;
    for (const std::int64_t header : {1, 3}) {
        const std::vector<std::int64_t> rest{2, std::ssize(lines) - header};
        if (size.size() == 2 && std::ranges::is_permutation(size, rest)) {
            return header;
        }
    }
    return 0;
}

/// The lines of a paragraph that are rows.
FilledLines rowsAmong(FilledLines lines, const RowShape& shape, GridText& grid) {
    if (shape.hasDigits && shape.width == 2) {
        lines = lines.subspan(std::min(headerOfNarrowGrid(lines), lines.size()));
    }
    const auto isNoRow = [&](const FilledLine& line) {
        return shape.isNumbersOnly(line.cells) || shape.isRuleOrTitle(line.cells);
    };
    while (!lines.empty() && isNoRow(lines.front())) {
        lines = lines.subspan(1);
    }
    while (!lines.empty() && isNoRow(lines.back())) {
        if (shape.isNumbersOnly(lines.back().cells)) {
            grid.numbersBelow.push_back(lines.back().cells);
        }
        lines = lines.first(lines.size() - 1);
    }
    std::ranges::reverse(grid.numbersBelow);
    return lines;
}

/// Whether the lines after a blank one are another maze, and not the rest of the rows so far: they
/// are as many, or have a header, or a top wall under a bottom wall, or another width.
bool startsAnother(FilledLines rest, const RowShape& shape, std::span<const std::string_view> rows,
                   std::size_t spacing) {
    const auto isBreak = [&](const FilledLine& line) { return line.blanksBefore > spacing; };
    const auto height = std::ranges::find_if(rest.subspan(1), isBreak) - rest.begin();
    const std::string_view first = rest[0].cells;
    const auto isSolid = [](std::string_view row) {
        row = trim(row);
        return row.size() > 2 && std::ranges::count(row, row[0]) + 1 >= std::ssize(row);
    };
    const bool fits = shape.splitter.count(first) == shape.splitter.count(rows.back());
    return rows.size() > 1 &&
           ((height > 2 && height == std::ssize(rows)) || shape.isNumbersOnly(first) ||
            (height > 2 && isSolid(first) && isSolid(rows.back())) ||
            (!fits && !shape.hasBlankCells));
}

/// Reads the blank lines between the last row and the next one as empty rows. In a file that has
/// `spacing` blank lines between all its rows, that many are skipped around each.
void addEmptyRows(const Source& source, std::string_view next, std::size_t spacing,
                  GridText& grid) {
    Lines lines(fromTo(grid.rows.back(), next));
    lines.next();
    for (std::size_t count = 1; lines.rest().contains('\n'); ++count) {
        const std::string_view line = *lines.next();
        if (count % (spacing + 1) == 0) {
            source.checkedSize(line, 1, std::ssize(grid.rows) + 1);
            grid.emptyRows.push_back(grid.rows.size());
            grid.rows.push_back(line);
        }
    }
}

/// Adds the rows. A blank line may stand between all rows, end the maze, or be a row of blanks.
void addRows(const Source& source, FilledLines lines, const RowShape& shape, GridText& grid) {
    const std::size_t spacing =
        lines.size() > 1
            ? std::ranges::min(lines.subspan(1), {}, &FilledLine::blanksBefore).blanksBefore
            : 0;
    // An editor that trims lines saves an open row as an empty line, if the floor is blanks.
    const bool mayHaveEmptyRows =
        shape.splitter.isPacked() &&
        (shape.hasBlankCells || std::ranges::all_of(shape.sample, [](std::string_view row) {
             return consistsOf(trim(row), "#");
         }));
    bool noted = false;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const std::string_view blank = lines[index].blank;
        const bool isBreak = index > 0 && lines[index].blanksBefore > spacing;
        if (index > 0 && shape.hasBlankCells && blank.size() >= shape.width) {
            grid.rows.push_back(blank);
        } else if (isBreak && startsAnother(lines.subspan(index), shape, grid.rows, spacing)) {
            grid.hasMoreMazes = true;
            grid.numbersBelow.clear();
            return;
        } else if (isBreak && mayHaveEmptyRows) {
            addEmptyRows(source, lines[index].cells, spacing, grid);
        } else if (isBreak && !std::exchange(noted, true)) {
            grid.notes.push_back({translate("Line {} is blank, and is not read as a row.",
                                            source.text.lineOf(blank))});
        }
        grid.rows.push_back(lines[index].cells);
    }
}

/// A line that looks much like the row beside it is a damaged row, and must not be dropped as
/// prose.
void refuseRowInProse(const Source& source, std::string_view prose, std::string_view neighbour,
                      const RowShape& shape) {
    const auto refuseWords = [&](std::string_view words) {
        source.refuse(words, translate("expected only cells in this row, but found {}",
                                       source.quote(trim(words))));
    };
    if (!shape.splitter.isPacked() && shape.splitter.count(prose) == shape.width) {
        std::string_view word;
        std::size_t cells = 0;
        shape.splitter.forEachCell(prose, [&](std::string_view cell) {
            cells += cell.size() == 1 && cell != " " && shape.uses(cell[0]) ? 1 : 0;
            word = word.empty() && cell.size() > 1 ? cell : word;
        });
        if (2 * cells > shape.width && !word.empty()) {
            refuseWords(word);
        }
    }
    const std::size_t length = trimRight(neighbour, separators).size();
    if (length < 3 || prose.size() < length) {
        return;
    }
    const std::string_view start = prose.substr(0, std::min<std::size_t>(length, 400));
    const auto isCell = [&](char one) { return shape.uses(one); };
    const auto isCellOrMark = [&](char one) { return isCell(one) || isMarkLetter(one); };
    const auto stray = std::ranges::find_if_not(start, isCellOrMark) - start.begin();
    const std::string_view bare = trimLeft(start);
    const bool mostlyCells = 3 * std::ranges::count_if(bare, isCell) > 2 * std::ssize(bare);
    if (mostlyCells && (stray == std::ssize(start) || prose.size() == length)) {
        refuseWords(prose.substr(stray));
    }
}

std::size_t rowsIn(const Paragraph& paragraph, const RowShape& shape) {
    return std::ranges::count_if(paragraph.lines, [&](const FilledLine& line) {
        const std::string_view bare = trim(line.cells);
        return shape.splitter.count(line.cells) == shape.width &&
               !shape.isNumbersOnly(line.cells) && shape.uses(bare.back());
    });
}

/// Refuses a line of prose that has rows right above and below it, since it cuts a maze in two.
/// Two mazes of the same size may have such a line between them.
void refuseCut(const Source& source, const Paragraph& upper, const Paragraph& lower,
               const RowShape& shape) {
    const std::string_view prose = upper.proseAfter;
    const std::size_t above = rowsIn(upper, shape);
    const std::size_t below = rowsIn(lower, shape);
    if (!prose.empty() && prose.data() == lower.proseBefore.data() &&
        lower.lines[0].blanksBefore == 0 && above > 0 && below > 0 &&
        (above != below || above < 3)) {
        source.refuse(prose, translate("expected a row of the grid, but found {}",
                                       source.quote(trim(prose))));
    }
}

/// Holds the grid against the prose and the paragraphs around it.
void checkSurroundings(const Source& source, std::span<const Paragraph> paragraphs,
                       std::size_t chosen, const RowShape& shape, GridText& grid) {
    const Paragraph& paragraph = paragraphs[chosen];
    if (paragraph.lines[0].blanksBefore == 0) {
        refuseRowInProse(source, paragraph.proseBefore, grid.rows.front(), shape);
    }
    refuseRowInProse(source, paragraph.proseAfter, grid.rows.back(), shape);
    if (chosen > 0 && rowsIn(paragraphs[chosen - 1], shape) > 1) {
        refuseCut(source, paragraphs[chosen - 1], paragraph, shape);
    }
    if (chosen + 1 < paragraphs.size()) {
        refuseCut(source, paragraph, paragraphs[chosen + 1], shape);
    }
    const auto hasRows = [&](const Paragraph& other) {
        return rowsIn(other, shape) > 0 || 2 * other.characters > paragraph.characters;
    };
    if (std::ranges::any_of(paragraphs.first(chosen), hasRows)) {
        grid.notes.push_back({translate(
            "The file has rows in more than one place, and only those from line {} on are read.",
            source.text.lineOf(grid.rows[0]))});
    }
    if (grid.hasMoreMazes || std::ranges::any_of(paragraphs.subspan(chosen + 1), hasRows)) {
        grid.hasMoreMazes = true;
        grid.notes.push_back(source.onlyFirstMaze(
            grid.numbersBelow.empty() ? grid.rows.back() : grid.numbersBelow.back()));
    }
}

} // namespace

GridText findLinesOfCells(const Source& source) {
    std::vector<Paragraph> paragraphs = paragraphsIn(source);
    const auto largest = std::ranges::max_element(paragraphs, {}, &Paragraph::characters);
    for (std::size_t index = 0; index < paragraphs.size(); ++index) {
        // The first maze of several is read, but not a rule or a legend above a far larger one.
        if (2 * paragraphs[index].characters <= largest->characters) {
            continue;
        }
        GridText grid;
        removeMargins(source, paragraphs[index].lines, grid);
        const RowShape shape(paragraphs[index]);
        grid.splitter = shape.splitter;
        const FilledLines lines = rowsAmong(paragraphs[index].lines, shape, grid);
        if (!lines.empty()) {
            grid.above = fromTo(source.text.all(),
                                grid.columnIndices.empty() ? lines[0].cells : grid.columnIndices);
            grid.above = grid.above.substr(0, grid.above.rfind('\n') + 1);
            addRows(source, lines, shape, grid);
            checkSurroundings(source, paragraphs, index, shape, grid);
            return grid;
        }
    }
    refuse(noMazeFound(source.text.all()));
}

} // namespace mazestack

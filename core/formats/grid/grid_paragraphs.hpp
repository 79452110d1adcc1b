#pragma once

#include "formats/grid/grid.hpp"

namespace mazestack {

/// A line that is neither prose nor blank.
struct FilledLine {
    std::string_view cells;
    /// How many blank lines come before it, and the longest of them.
    std::size_t blanksBefore = 0;
    std::string_view blank;
};

/// Lines with no prose between them, and the prose that touches them.
struct Paragraph {
    std::vector<FilledLine> lines;
    std::string_view proseBefore;
    std::string_view proseAfter;
    std::size_t characters = 0;
};

/// The first thousand paragraphs of a text.
std::vector<Paragraph> paragraphsIn(const Source& source);

/// Takes the indices of rows and columns off some lines, and a mark that ends each of them. It
/// tells `grid` what it took, with a note.
void removeMargins(const Source& source, std::vector<FilledLine>& lines, GridText& grid);

/// How many numbers a line has, if it has nothing else.
std::size_t numbersAlone(std::string_view line);

/// What the usual rows of a paragraph look like. Its header and its rules are left out.
struct RowShape {
    /// Requires at least one line.
    explicit RowShape(const Paragraph& paragraph);

    /// Whether a line holds a few numbers, as a header does, and is not a row of digits.
    bool isNumbersOnly(std::string_view line) const;
    /// A rule or a short title: of another length than the rows, and of other characters.
    bool isRuleOrTitle(std::string_view line) const;
    /// Whether a character occurs in the usual rows, other than the row `except`.
    bool uses(char character, std::string_view except = {}) const;

    std::vector<std::string_view> sample;
    Splitter splitter;
    std::size_t width = 0;
    bool hasDigits = false;
    bool hasBlankCells = false;
};

} // namespace mazestack

#pragma once

#include "text/lines.hpp"

#include <span>

namespace mazestack {

/// How much of a grid is looked at to tell what kind it is.
inline constexpr std::size_t sampledRows = 20;
inline constexpr std::size_t sampledColumns = 400;

/// Cuts a row of a grid into its cells.
class Splitter {
public:
    /// Tells from some typical rows how their cells are kept apart.
    explicit Splitter(std::span<const std::string_view> sample);
    Splitter() = default;

    /// Whether each character is a cell.
    bool isPacked() const { return style_ == Style::Packed; }
    bool isSpreadsheet() const { return style_ == Style::Fields; }
    /// Whether a cell can be blank, so that a row may end early.
    bool allowsBlanks() const { return style_ != Style::Words; }

    /// Calls `visit(cell)` for each cell up to the last that is not blank. A cell is a part of the
    /// row, and a blank one is empty or a space.
    template <typename Visit>
    void forEachCell(std::string_view row, const Visit& visit) const {
        row = withoutTail(row);
        if (style_ == Style::Packed || style_ == Style::Spaced) {
            const std::size_t step = style_ == Style::Packed ? 1 : 2;
            for (std::size_t column = phase_; column < row.size(); column += step) {
                visit(row.substr(column, 1));
            }
            return;
        }
        while (!row.empty()) {
            visit(takeCell(row));
        }
    }

    std::size_t count(std::string_view row) const;
    /// Where each cell is, including the blank cells at the end. A place includes the cell's
    /// quotation marks or its ".0".
    std::vector<std::string_view> placesIn(std::string_view row) const;
    /// Where a cell is in its row, or the end of the row.
    std::string_view placeOf(std::string_view row, std::size_t col) const;
    /// In a row with a blank between every two cells, the first character that is out of step.
    std::optional<std::string_view> misplacedIn(std::string_view row) const;

private:
    enum class Style {
        Packed,
        /// A cell at every other character, any of which may be blank.
        Spaced,
        /// Cells with any separators between them.
        Words,
        /// A spreadsheet's fields, with one delimiter between them.
        Fields,
    };

    static std::string_view withoutTail(std::string_view row) {
        return trimRight(row, " \t\r\n,;");
    }
    std::string_view takePlace(std::string_view& row) const;
    std::string_view takeCell(std::string_view& row) const;

    Style style_ = Style::Packed;
    char delimiter_ = ',';
    std::size_t phase_ = 0;
};

} // namespace mazestack

#pragma once

// Sizes and ends that a file gives in numbers.

#include <mazestack/formats.hpp>

#include "formats/common/ends.hpp"
#include "text/numbers.hpp"

namespace mazestack {

/// Two numbers of a header, in the order of the file.
struct NumberPair {
    int first = 0;
    int second = 0;
    std::string_view line;
    /// Where each number is.
    std::array<std::string_view, 2> places;
    /// Whether labels have told the column from the row. The column is then `first`.
    bool labelled = false;

    /// Requires two values or more.
    static NumberPair of(const Numbers& numbers) {
        return {numbers.values[0],
                numbers.values[1],
                numbers.line,
                {numbers.places[0], numbers.places[1]}};
    }
    Square square(HeaderOrder order, int countsFrom = 0) const {
        const Square asWritten{first - countsFrom, second - countsFrom};
        return labelled || order == HeaderOrder::ColumnsFirst
                   ? asWritten
                   : Square{asWritten.row, asWritten.col};
    }
};

/// The end that a word such as "start" or "exit" names.
std::optional<End> endNamed(std::string_view word);

/// A word and the numbers after it, as in "height 5", "MapWidth=7" or "start: (1, 1)".
struct LabelledNumbers {
    std::string_view label;
    Numbers numbers;
};

LabelledNumbers labelledNumbersOn(std::string_view line);

} // namespace mazestack

#pragma once

// A header may give its ends with the row or the column first, and may count from 0 or from 1.
// These functions compare the four readings.

#include "formats/common/source.hpp"

namespace mazestack {

/// Readings are compared by points. One that leads by this many is read, with a note. A smaller
/// lead is a question for the user.
inline constexpr double clearLead = 1.5;
/// A reading that is this many points behind is not even offered.
inline constexpr double certainLead = 6;

/// The ends that a header gives in numbers. Either may be missing.
struct HeaderEnds {
    std::optional<NumberPair> start;
    std::optional<NumberPair> finish;
    /// The order of the header's size, if only one order fits the maze.
    std::optional<HeaderOrder> sizeOrder;
};

/// One way to turn the numbers of a header into squares.
struct Numbering {
    HeaderOrder order = HeaderOrder::ColumnsFirst;
    int countsFrom = 0;
    double points = 0;
};

/// The points that a square earns as that end, or nothing if it is outside the maze or in a wall.
using EndPoints = std::function<std::optional<double>(End, Square)>;

/// The numberings that the options allow and that give possible ends, the best first.
std::vector<Numbering> rankNumberings(const ReadOptions& options, const HeaderEnds& ends,
                                      const EndPoints& pointsFor);

/// Gives `found` its ends by the best numbering, with a note for each guess, and returns that
/// numbering. It refuses the file if the call is close, or if no numbering is possible.
Numbering applyHeaderEnds(const Source& source, const HeaderEnds& ends,
                          std::span<const Numbering> ranked, Found& found);

} // namespace mazestack

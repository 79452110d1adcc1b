#pragma once

#include "formats/picture/colour_census.hpp"
#include "formats/picture/tracing.hpp"

#include <optional>

namespace mazestack::imaging {

/// The ends that are marked in colour.
struct ColouredEnds {
    std::optional<Square> start;
    std::optional<Square> finish;
    /// Whether other marks as large, or a drawn route, had to be passed over.
    bool hadRivals = false;
    /// Whether a mark was found and is no larger than a square, which confirms the lattice.
    bool fitsInSquare = false;
};

/// Takes the two largest blots that lie on or just outside an open square. Green is the start, or
/// else the first in reading order, but a red blot on its own is the finish.
ColouredEnds colouredEnds(const Picture& picture, const ColourCensus& colours,
                          const Tracing& tracing);

} // namespace mazestack::imaging

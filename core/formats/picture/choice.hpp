#pragma once

#include "formats/picture/tracing.hpp"

namespace mazestack::imaging {

/// The reading of a picture that fits it best.
struct Choice {
    Tracing tracing;
    Walls walls = Walls::Dark;
    /// The guesses that it rests on.
    std::vector<Note> notes;
    /// Whether the maze, drawn back with squares of one size, would differ from the picture.
    bool isUneven = false;
    /// Whether even the narrow passages are several cells wide.
    bool hasOnlyWidePassages = false;
    /// Whether its frame is full of gaps, and the drawing goes on beyond it.
    bool isOnlyAPart = false;
};

/// Tries each of the shades for the walls, or only the one that is `asked` for. If a size is
/// given, the maze has that size, however badly it fits.
std::optional<Choice> chooseTracing(const Picture& picture, const ColourCensus& colours,
                                    std::optional<Walls> asked, std::optional<Size> size);

} // namespace mazestack::imaging

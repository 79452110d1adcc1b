#pragma once

#include "formats/common/source.hpp"

namespace mazestack {

/// How a format is recognised, read and written. These functions fail by throwing a `Rejection`.
struct FormatRow {
    Format format;
    Model model = Model::Walls;
    /// Whether a file is meant to be in this format, damaged or not. Null if it must be named.
    bool (*recognises)(std::string_view content) = nullptr;
    Found (*read)(const Source& source) = nullptr;
    /// Null unless the format is writable. It is given a maze in `model`.
    void (*write)(const Maze& maze, std::ostream& out, const Services& services) = nullptr;
    /// Null if the format holds all of any maze in `model`.
    Losses (*losses)(const Maze& maze) = nullptr;
    /// Whether the format is given the file's own bytes, and not the decoded text.
    bool binary = false;
};

/// In the order in which they are tried: a format with clearer signs comes earlier.
std::span<const FormatRow> formatTable();

/// The error lists the names that there are.
std::expected<const FormatRow*, std::string> formatNamed(std::string_view name);

/// `readMaze`, which also fills in a pattern if it is given one.
ReadResult readWithPattern(std::string_view bytes, const ReadOptions& options,
                           const Services& services, FilePattern* pattern);

/// What the conversion of a maze to the other model has changed.
Losses lossesInConversion(const Maze& from, const Maze& to);

} // namespace mazestack

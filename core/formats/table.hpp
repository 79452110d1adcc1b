#pragma once

#include "formats/writers.hpp"

namespace mazestack {

/// How a format is told, read and written.
struct Codec {
    Format format;
    /// Whether the format is given the file's own bytes, and not the decoded text.
    bool binary = false;
    bool (*recognises)(std::string_view content) = nullptr;
    ReadResult (*read)(const Source& source, std::string_view name) = nullptr;

    /// These two are null unless the format is writable.
    std::expected<Losses, std::string> (*losses)(const Maze& maze) = nullptr;
    std::expected<void, std::string> (*write)(const Maze& maze, std::ostream& out,
                                              const Services& services) = nullptr;
};

/// In the order in which they are tried: the more telling a format's signs, the earlier.
std::span<const Codec> codecs();

/// The error lists the names that there are.
std::expected<const Codec*, std::string> codecNamed(std::string_view name);

} // namespace mazestack

#pragma once

#include "formats/common/source.hpp"

namespace mazestack {

/// The bytes of a file that holds `old`, changed so that it holds `maze`. Requires a pattern that
/// has lines, and two mazes of one model. Throws a `Rejection` if it is cancelled.
std::string writeByPattern(const FilePattern& pattern, const Maze& old, const Maze& maze,
                           const Services& services);

/// The bytes of a file without the mazes after its first. Requires `FilePattern::endOfFirstMaze`.
std::string withoutLaterMazes(const FilePattern& pattern);

} // namespace mazestack

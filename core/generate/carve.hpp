#pragma once

#include <mazestack/generate.hpp>

#include "generate/random.hpp"

#include <optional>

namespace mazestack {

/// A wall maze with exactly one path between any two squares; nothing if it was cancelled.
/// Requires a size within the limits.
std::optional<Maze> carve(Size size, Style style, Random& random, const Progress& progress);

} // namespace mazestack

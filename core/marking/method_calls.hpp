#pragma once

#include "marking/result.hpp"

namespace mazestack {

/// Judges the answers of a class with the methods `path`, `isPath` and `moves`, as the driver in
/// resources/watchers prints them. With `onlyFirst`, only the path between the maze's own ends
/// counts.
Result resultOfMethodCalls(const SharedQuestion& question, std::string_view output,
                           const CheckOptions& options, bool onlyFirst);

} // namespace mazestack

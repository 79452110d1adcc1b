#pragma once

#include <mazestack/maze.hpp>

#include <cmath>

namespace mazestack {

/// Reports the progress of one part of a job as that of the whole.
inline Progress partOf(const Progress& whole, double from, double to) {
    return [whole, from, to](double done) { return !whole || whole(std::lerp(from, to, done)); };
}

} // namespace mazestack

#pragma once

#include "render/search/script.hpp"

namespace mazestack {

/// A number for each square that a whole search visits. Finding them takes a run of the search.
class SquareNumbers {
public:
    enum class Kind {
        Visit,    ///< 1 for the square that is visited first, and so on
        Distance, ///< the moves from the start along the parent links
    };
    /// They take four bytes a square.
    static constexpr std::size_t mostSquares = 4'194'304;

    /// It must not be used if it was cancelled.
    SquareNumbers(const Maze& maze, SearchChoice choice, const Script* script, Kind kind,
                  const Progress& progress = {});

    int of(Square square) const { return numbers_[size_.indexOf(square)]; }

private:
    Size size_;
    std::vector<int> numbers_;
};

} // namespace mazestack

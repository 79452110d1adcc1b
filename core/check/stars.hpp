#pragma once

#include "check/answer.hpp"
#include "check/referee.hpp"

namespace mazestack::check {

/// The squares that a drawing puts between the start and the finish.
class Stars {
public:
    /// Requires a drawing of the maze's size. Both must outlive this.
    Stars(const Maze& maze, const Drawing& drawing);

    const Maze& maze() const { return *maze_; }
    /// In reading order. A star on the start or on a finish only marks that end, and is not here.
    const std::vector<Square>& all() const { return all_; }
    bool has(Square square) const {
        return maze_->size().contains(square) && isStar_[maze_->size().indexOf(square)] != 0;
    }
    /// Whether the square is a finish that the drawing shows.
    bool isGoal(Square square) const {
        return drawing_->at(square) > ink::walls && maze_->isFinish(square);
    }
    std::int64_t lineOf(Square square) const { return drawing_->lines[square.row]; }

private:
    const Maze* maze_;
    const Drawing* drawing_;
    std::vector<Square> all_;
    std::vector<std::uint8_t> isStar_;
};

struct Threading {
    /// Right if there is a path, wrong if there is none, undecided if the work ran out.
    Verdict verdict = Verdict::Undecided;
    std::vector<Square> path;
};

/// Looks for a path from the start through every star to a finish. That is a hard problem, so the
/// work is bounded: by a constant and a multiple of the number of stars.
Threading thread(const Stars& stars);

/// The mistake nearest to the start, in stars that no path can thread.
Judgement blame(const Stars& stars, Notation notation);

} // namespace mazestack::check

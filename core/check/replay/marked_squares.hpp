#pragma once

#include "check/replay/replay.hpp"

#include <map>

namespace mazestack::check {

/// The squares that a drawing puts between the start and a finish, in reading order. The ends are
/// not among them.
using MarkedSquares = std::vector<Square>;

/// The marks and finishes that are joined to the start through marks.
class JoinedSquares {
public:
    /// A path ends at a finish. A search may pass a finish and go on.
    JoinedSquares(const Maze& maze, std::vector<Square> marks, bool passesFinishes);

    /// The nearest first.
    const std::vector<Square>& all() const { return reached_; }
    bool has(Square square) const { return cameFrom_.contains(square); }
    bool hasAll(const std::vector<Square>& squares) const {
        return std::ranges::all_of(squares, [&](Square square) { return has(square); });
    }
    std::optional<Square> finish() const { return finish_; }
    /// Requires a square that it has.
    std::vector<Square> routeTo(Square square) const;

private:
    std::vector<Square> reached_;
    std::map<Square, Square> cameFrom_;
    std::optional<Square> finish_;
};

struct Ordering {
    /// Right if there is a path, wrong if there is none, undecided if the work ran out.
    Verdict verdict = Verdict::Undecided;
    std::vector<Square> path;
};

/// Looks for a path from the start through every mark to a finish. That is a hard problem, so the
/// work is bounded: by the request's allowance and a multiple of the number of marks.
Ordering orderMarks(Request& request, const MarkedSquares& marks);

/// The mistake nearest to the start, in marks that are no path. `lines` has one for each row.
Judgement firstMistakeIn(Request& request, const MarkedSquares& marks,
                         std::span<const std::int64_t> lines);

} // namespace mazestack::check

#pragma once

#include "check/answer.hpp"
#include "check/referee.hpp"

#include <functional>

namespace mazestack::check {

struct Request {
    Notation notation = Notation::ColumnFirst;
    /// Finding `Judgement::orders` takes 24 searches, which a table of marks can do without.
    bool wantsOrders = true;
};

Judgement judge(const Maze& maze, std::string_view bytes, Request request);

/// These two take the squares as (column, row) from 0, and require an entry.
Judgement judgeLog(const Maze& maze, std::span<const Entry> log, Request request);
Judgement judgePath(const Maze& maze, std::span<const Entry> path, Request request);

Judgement judgeDrawing(const Maze& maze, const Drawing& drawing, Request request);
/// Judges the claim, made on a line, that there is no path.
Judgement judgeClaim(const Maze& maze, std::int64_t line, Notation notation);

/// The fixed orders whose solution passes a test.
std::vector<DirectionOrder> ordersWhose(const Maze& maze,
                                        const std::function<bool(const SquareStack&)>& fits);

/// The sentence for a right answer whose path has so many squares.
std::string praise(std::size_t length);
/// Sentences that name a likely cause, each with a space in front.
std::string allAtOnceHint();
std::string breadthFirstHint();

} // namespace mazestack::check

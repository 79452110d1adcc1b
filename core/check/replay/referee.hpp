#pragma once

#include <mazestack/check.hpp>

#include "check/heartbeat.hpp"

namespace mazestack::check {

/// The maze and the options of one check, and how much work is left for it.
struct Request {
    const Maze& maze;
    const CheckOptions& options;
    Heartbeat& heartbeat;
    /// Finding `Judgement::orders` takes 24 searches, which a table of marks does not need.
    bool wantsOrders = true;
    /// How many more squares may be looked at while a drawing's marks are put in order.
    std::int64_t allowance = 2'000'000;
};

/// A `Judgement::headline` and its `advice`.
struct Explanation {
    std::string headline;
    std::string advice;

    std::string text() const { return advice.empty() ? headline : headline + ' ' + advice; }
};

std::string nameIn(Notation notation, Square square);

/// Follows somebody else's steps on a real search, and gives the judgement on them.
class Referee {
public:
    /// A path alone is followed on the assignment's stack, whatever search has found it.
    Referee(Request& request, AnswerKind kind, Algorithm algorithm = Algorithm::Stack)
        : request_(&request), search_(request.maze, algorithm), kind_(kind) {}

    /// Takes the step that a line shows, or says why the rules forbid it.
    std::optional<Refusal> attempt(Step step, std::int64_t line);
    /// The same, but it gives the whole judgement on a step that is forbidden. A pop must take the
    /// square that is due, if it names one.
    std::optional<Judgement> follow(std::optional<Square> square, bool isPop, std::int64_t line);

    const AnySearch& search() const { return search_; }
    const Maze& maze() const { return search_.maze(); }
    std::string name(Square square) const { return nameIn(request_->options.notation, square); }

    Judgement right(std::string headline) const;
    /// A mistake in the step after those that were taken.
    Judgement wrong(Mistake mistake, Square square, std::int64_t line, Explanation words) const;
    Judgement refused(Step step, Refusal refusal, std::int64_t line) const;

private:
    Request* request_;
    AnySearch search_;
    AnswerKind kind_;
    std::vector<Step> steps_;
    std::vector<std::int64_t> lines_;
};

} // namespace mazestack::check

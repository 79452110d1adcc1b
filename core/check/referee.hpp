#pragma once

#include <mazestack/check.hpp>

namespace mazestack::check {

std::string nameIn(Notation notation, Square square);

/// The squares that rule 4, or the first step, may push now.
std::vector<Square> legalPushes(const Search& search);

/// Whether one can step from one square to the other. They may be anywhere.
bool areJoined(const Maze& maze, Square from, Square to);

/// Follows somebody else's steps on a `Search`, and words the outcome.
class Referee {
public:
    Referee(const Maze& maze, AnswerKind kind, Notation notation)
        : search_(maze), kind_(kind), notation_(notation) {}

    /// Takes a step, or says why the rules forbid it.
    std::optional<Refusal> attempt(Step step);

    const Search& search() const { return search_; }
    const Maze& maze() const { return search_.maze(); }
    const std::vector<Step>& steps() const { return steps_; }
    std::string name(Square square) const { return nameIn(notation_, square); }

    Judgement right(std::string message, std::vector<DirectionOrder> orders) const;
    Judgement undecided(std::string message) const;
    /// A mistake in the step after those taken.
    Judgement wrong(Mistake mistake, Square square, std::int64_t line, std::string message) const;
    Judgement refused(Step step, Refusal refusal, std::int64_t line) const;

private:
    Search search_;
    AnswerKind kind_;
    Notation notation_;
    std::vector<Step> steps_;
};

} // namespace mazestack::check

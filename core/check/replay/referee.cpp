#include "check/replay/referee.hpp"

#include "text/translate.hpp"

namespace mazestack {
namespace check {
namespace {

Mistake mistakeOf(Refusal refusal) {
    switch (refusal) {
    case Refusal::SearchIsOver: return Mistake::PastFinish;
    case Refusal::NotTheStart: return Mistake::WrongStart;
    case Refusal::OutsideMaze: return Mistake::OutsideMaze;
    case Refusal::NotANeighbour: return Mistake::NotANeighbour;
    case Refusal::Blocked: return Mistake::ThroughWall;
    case Refusal::Visited: return Mistake::Revisit;
    case Refusal::NeighbourFree: break;
    }
    return Mistake::EarlyPop;
}

/// The squares that may be pushed now, from the square `current`.
std::vector<Square> legalPushes(const auto& search, std::optional<Square> current) {
    if (search.rule() == Rule::Begin) {
        return {search.maze().start()};
    }
    std::vector<Square> squares;
    const unsigned free = search.finished() ? 0 : search.freeDirections();
    for (const Direction direction : allDirections) {
        if ((free & bit(direction)) != 0) {
            squares.push_back(*current + direction);
        }
    }
    return squares;
}

/// Why a search refused a step. `current` is the square whose neighbours are pushed now.
Explanation explain(const auto& search, Algorithm algorithm, Square current, Step attempted,
                    Refusal refusal, Notation notation) {
    const Maze& maze = search.maze();
    const std::string from = nameIn(notation, current);
    const std::string square = nameIn(notation, attempted.square);
    switch (refusal) {
    case Refusal::SearchIsOver:
        return {search.solved() ? translate("The search goes on past the finish, {}.", from)
                                : translate("The search goes on with no square left to try.")};
    case Refusal::NotTheStart: return {translate("The first step must push the start, {}.", from)};
    case Refusal::OutsideMaze:
        return {translate("{} is outside the maze, which runs from (0, 0) to {}.", square,
                          nameIn(notation, {maze.cols() - 1, maze.rows() - 1}))};
    case Refusal::NotANeighbour:
        return {holdsPath(algorithm)
                    ? translate("{} is not next to the top square, {}.", square, from)
                    : translate("{} is not next to the square that was taken out last.", square)};
    case Refusal::Blocked:
        return {maze.model() == Model::Walls
                    ? translate("There is a wall between {} and {}.", from, square)
                    : translate("{} is a closed cell.", square)};
    case Refusal::Visited:
        return {translate("{} has been visited already.", square),
                attempted.square == maze.start()
                    ? translate("Mark the start as visited when you push it.")
                    : translate("A square stays visited, so it is never pushed again.")};
    case Refusal::NeighbourFree: break;
    }
    const std::vector<Square> free = legalPushes(search, current);
    const std::string next = free.empty() ? from : nameIn(notation, free.front());
    if (holdsPath(algorithm)) {
        return {translate("{} is popped while its neighbour {} is still unvisited.", from, next),
                translate("Pop a square only when it has nowhere left to go.")};
    }
    return {translate("A square is taken out while {} is still to be added.", next),
            translate("First add every unvisited neighbour of {}.", from)};
}

Explanation explainWrongPop(const Referee& referee, Square taken, Square due) {
    if (referee.search().algorithm() == Algorithm::Queue) {
        return {translate("{} is taken out, but the front of the queue is {}.", referee.name(taken),
                          referee.name(due)),
                translate("A queue always gives the square that has waited longest.")};
    }
    return {translate("{} is popped, but the top of the stack is {}.", referee.name(taken),
                      referee.name(due)),
            translate("A pop always takes the square that was pushed last.")};
}

} // namespace

std::string nameIn(Notation notation, Square square) {
    return nameOf(notation == Notation::ColumnFirst ? square : Square{square.row, square.col});
}

std::optional<Refusal> Referee::attempt(Step step, std::int64_t line) {
    request_->heartbeat.beat(8);
    const auto taken = step.isPop() ? search_.tryPop() : search_.tryPush(step.square);
    if (!taken) {
        return taken.error();
    }
    steps_.push_back(*taken);
    lines_.push_back(line);
    return std::nullopt;
}

std::optional<Judgement> Referee::follow(std::optional<Square> square, bool isPop,
                                         std::int64_t line) {
    const Square due = isPop ? search_.nextOut().value_or(maze().start()) : *square;
    const Step step{isPop ? Rule::Pop : Rule::Push, square.value_or(due)};
    if (isPop && search_.rule() == Rule::StackIsEmpty) {
        return wrong(Mistake::WrongPop, step.square, line,
                     {translate("No square is left to take out."),
                      translate("Stop there: the maze has no solution.")});
    }
    if (step.square != due && (search_.rule() == Rule::Pop ||
                               (holdsPath(search_.algorithm()) && search_.rule() == Rule::Push))) {
        return wrong(Mistake::WrongPop, step.square, line,
                     explainWrongPop(*this, step.square, due));
    }
    const auto refusal = attempt(step, line);
    return refusal ? std::optional(refused(step, *refusal, line)) : std::nullopt;
}

Judgement Referee::right(std::string headline) const {
    return {.kind = kind_,
            .verdict = Verdict::Right,
            .replay = steps_,
            .headline = std::move(headline),
            .replayLines = lines_,
            .algorithm = search_.algorithm()};
}

Judgement Referee::wrong(Mistake mistake, Square square, std::int64_t line,
                         Explanation words) const {
    return {.kind = kind_,
            .verdict = Verdict::Wrong,
            .mistake = mistake,
            .step = search_.stepNumber() + 1,
            .line = line,
            .square = square,
            .replay = steps_,
            .legal = legalPushes(search_, search_.current()),
            .headline = std::move(words.headline),
            .advice = std::move(words.advice),
            .replayLines = lines_,
            .algorithm = search_.algorithm()};
}

Judgement Referee::refused(Step step, Refusal refusal, std::int64_t line) const {
    return wrong(mistakeOf(refusal), step.square, line,
                 explain(search_, search_.algorithm(), search_.current().value_or(maze().start()),
                         step, refusal, request_->options.notation));
}

} // namespace check

std::string explainRefusal(const Search& search, Step attempted, Refusal refusal,
                           Notation notation) {
    const Square top = search.stack().isEmpty() ? search.start() : search.stack().peek();
    return check::explain(search, Algorithm::Stack, top, attempted, refusal, notation).text();
}

std::string explainRefusal(const AnySearch& search, Step attempted, Refusal refusal,
                           Notation notation) {
    const Square current = search.current().value_or(search.maze().start());
    return check::explain(search, search.algorithm(), current, attempted, refusal, notation).text();
}

} // namespace mazestack

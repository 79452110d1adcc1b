#include "check/replay/replay.hpp"
#include "text/translate.hpp"

namespace mazestack::check {
namespace {

/// Whether each square is joined to one before it, as the visited squares of any search are.
bool growsFromStart(const Maze& maze, const std::vector<Square>& squares) {
    std::set<Square> seen;
    return std::ranges::all_of(squares, [&](Square square) {
        const auto isParent = [&](Direction way) {
            return seen.contains(square + way) && areJoined(maze, square + way, square);
        };
        seen.insert(square);
        return square == maze.start() || std::ranges::any_of(allDirections, isParent);
    });
}

/// Whether a route lists the squares that a whole search visited.
bool listsVisitedSquares(const Request& request, const Route& route) {
    constexpr std::size_t fewestInAnyOrder = 6;
    const Maze& maze = request.maze;
    const std::vector<Square>& squares = route.squares;
    const bool takesAnyOrder =
        request.options.acceptsVisited && route.numbering && squares.size() >= fewestInAnyOrder;
    const auto isGoal = [&](Square square) { return isFinish(maze, square); };
    return squares.size() > 1 && std::ranges::count(squares, maze.start()) > 0 &&
           (takesAnyOrder || growsFromStart(maze, squares)) && coversASearch(maze, squares) &&
           (std::ranges::any_of(squares, isGoal) || legalLength(maze, squares) < squares.size() ||
            shortestLength(maze) == 0);
}

/// Explains a refused push as a fault of the path, which shows no pops.
Judgement explainRefusedSquare(const Referee& referee, const Route& route, std::size_t index,
                               Refusal refusal) {
    const Search& search = *referee.search().asStack();
    const Square square = route.squares[index];
    if (index == 0 || search.finished() || square == search.start() ||
        square == search.stack().peek()) {
        return referee.refused({Rule::Push, square}, refusal, route.lines[index]);
    }
    const Square top = search.stack().peek();
    const auto isJoinedToStack = [&](Direction way) {
        return areJoined(search.maze(), square + way, square) &&
               search.stack().contains(square + way);
    };
    if (std::ranges::any_of(allDirections, isJoinedToStack) &&
        (search.rule() == Rule::Pop || refusal == Refusal::NotANeighbour)) {
        return referee.wrong(
            Mistake::DeadEnd, top, route.lines[index - 1],
            {translate("{} is in the path, but the path does not go on from it.",
                       referee.name(top)),
             translate("The solution is what stays on the stack, not every visited square.")});
    }
    if (refusal == Refusal::NotANeighbour) {
        return referee.wrong(
            Mistake::Gap, square, route.lines[index],
            {translate("The path jumps from {} to {}.", referee.name(top), referee.name(square)),
             translate("Each square of a path must be next to the one before it.")});
    }
    return referee.refused({Rule::Push, square}, refusal, route.lines[index]);
}

Finding replayRoute(Request& request, const Route& route) {
    const Maze& maze = request.maze;
    const std::vector<Square>& squares = route.squares;
    Finding finding{replayPath(request, route), route.isCertain};
    finding.form = route.form;
    Judgement& judgement = finding.judgement;
    if (judgement.mistake == Mistake::NotShortest) {
        finding.isCertain = true;
        finding.shows = Shows::LongerPath;
    } else if (judgement.mistake && listsVisitedSquares(request, route)) {
        // A walk that goes back square by square is as much a log as a list.
        const bool isWalk = std::ranges::adjacent_find(squares, [&](Square one, Square next) {
                                return !areJoined(maze, one, next);
                            }) == squares.end();
        finding.isCertain = finding.isCertain && route.standsAlone &&
                            !(isWalk && judgement.mistake == Mistake::DeadEnd);
        judgeAsVisited(request, finding, squares);
    } else if (judgement.mistake == Mistake::StoppedEarly) {
        finding.shows = Shows::PartOfSearch;
    }
    if (judgement.mistake) {
        judgement.marked.clear();
        std::ranges::copy_if(squares, std::back_inserter(judgement.marked),
                             [&](Square square) { return maze.size().contains(square); });
    }
    if (judgement.mistake && route.wasBackwards) {
        judgement.notes.push_back(
            translate("The path was read from its last square to its first."));
    }
    if (route.numbering) {
        addNumbering(judgement, *route.numbering, request.options.notation);
    }
    return finding;
}

} // namespace

Judgement replayPath(Request& request, const Route& route) {
    const std::vector<Square>& squares = route.squares;
    Referee referee(request, AnswerKind::Path);
    for (std::size_t index = 0; index < squares.size(); ++index) {
        if (const auto refusal =
                referee.attempt({Rule::Push, squares[index]}, route.lines[index])) {
            return explainRefusedSquare(referee, route, index, *refusal);
        }
    }
    if (!referee.search().solved()) {
        return referee.wrong(Mistake::StoppedEarly, squares.back(), route.lines.back(),
                             {translate("The path stops at {}, which is not the finish.",
                                        referee.name(squares.back())),
                              translate("A path must include both ends.")});
    }
    return judgeWholePath(request, referee, [&](const SquareStack& stack) {
        return stack.size() == squares.size() && std::ranges::equal(stack, squares);
    });
}

std::vector<Finding> replayRoutes(Request& request, Prose prose, const Forms& known) {
    const Maze& maze = request.maze;
    // An output may have thousands of lists, so only the best of each kind is played.
    enum Kind { Path, Visited, Broken };
    using Score = std::pair<bool, std::int64_t>;
    std::array<std::optional<std::pair<Score, Route>>, 3> best;
    findRoutes(prose, maze, known, request.heartbeat, [&](Route route) {
        const auto legal = static_cast<std::int64_t>(legalLength(maze, route.squares));
        const bool isPath =
            legal == std::ssize(route.squares) && maze.isFinish(route.squares.back());
        const Kind kind = isPath ? Path : listsVisitedSquares(request, route) ? Visited : Broken;
        // Of several paths, a queue's is the shortest. Otherwise the longest is the surest.
        const bool wantsShortest = isPath && request.options.algorithm == Algorithm::Queue;
        const Score score{isPath || route.isCertain, wantsShortest ? -legal : legal};
        const bool isWorthNaming = route.isCertain || (route.numbering && legal > 2);
        if ((kind != Broken || isWorthNaming) && (!best[kind] || score > best[kind]->first)) {
            best[kind] = {score, std::move(route)};
        }
    });
    std::vector<Finding> findings;
    for (const auto& one : best) {
        // A broken list on the lines of a better one is that same list, read in another way.
        const auto overlaps = [&](const auto& better) {
            return &better < &one && better &&
                   better->second.lines.front() == one->second.lines.front() &&
                   better->second.squares.size() == one->second.squares.size();
        };
        if (one && std::ranges::none_of(best, overlaps)) {
            findings.push_back(replayRoute(request, one->second));
        }
    }
    return findings;
}

} // namespace mazestack::check

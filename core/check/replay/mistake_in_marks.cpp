// Marks have no order, so "the first mistake" is the one that a walk from the start meets first.

#include "check/replay/marked_squares.hpp"
#include "text/translate.hpp"

#include <ranges>

namespace mazestack::check {
namespace {

struct MistakeFinder {
    const MarkedSquares& marks;
    std::span<const std::int64_t> lines;
    Referee referee;
    const Maze& maze = referee.maze();
    JoinedSquares joined{maze, marks, false};

    bool isCutOff(Square square) const {
        return (std::ranges::binary_search(marks, square) || isFinish(maze, square)) &&
               !joined.has(square);
    }
    /// Whether the joined marks end at a square.
    bool isTip(Square square) const {
        return std::ranges::count_if(maze.moves(square),
                                     [&](Square next) { return joined.has(next); }) < 2;
    }

    void walkTo(Square square) {
        for (const Square next : joined.routeTo(square)) {
            referee.attempt({Rule::Push, next}, lines[next.row]);
        }
    }

    Judgement wrong(Mistake mistake, Square square, std::string headline) const {
        return referee.wrong(mistake, square, lines[square.row], {std::move(headline)});
    }

    /// The mistake at which the marks go on from a square, over a gap or through a wall.
    std::optional<Judgement> breakAt(Square end) {
        const auto isBeyond = [&](Square square) { return isCutOff(square); };
        for (const Square gap : maze.moves(end)) {
            if (!joined.has(gap) && std::ranges::any_of(maze.moves(gap), isBeyond)) {
                walkTo(end);
                return wrong(Mistake::Gap, gap,
                             translate("The marks have a gap after {}: {} has none.",
                                       referee.name(end), referee.name(gap)));
            }
        }
        for (const Direction way : allDirections) {
            if (isCutOff(end + way) && isTip(end)) {
                walkTo(end);
                return referee.refused({Rule::Push, end + way}, Refusal::Blocked,
                                       lines[(end + way).row]);
            }
        }
        return std::nullopt;
    }

    /// For marks that do not lead to a finish.
    Judgement shortfall() {
        const Square last = joined.all().back();
        if (coversASearch(maze, marks)) {
            walkTo(last);
            return wrong(
                Mistake::DeadEnd, last,
                translate("The maze has no solution, but the visited squares are still marked."));
        }
        for (const Square end : std::views::reverse(joined.all())) {
            if (std::optional<Judgement> mistake = breakAt(end)) {
                return *std::move(mistake);
            }
        }
        walkTo(last);
        return wrong(joined.hasAll(marks) ? Mistake::StoppedEarly : Mistake::Gap, last,
                     translate("The marks from the start stop at {}, before the finish.",
                               referee.name(last)));
    }

    /// For marks that lead to a finish, but are too many.
    Judgement surplus(Square finish) {
        const std::vector<Square> route = joined.routeTo(finish);
        const std::set<Square> onRoute(route.begin(), route.end());
        // A dead end is the clearest, then a stray mark, and then a mark in a loop.
        const Square extra = std::ranges::min(marks, {}, [&](Square mark) {
            return std::tuple(!joined.has(mark) || !isTip(mark), joined.has(mark),
                              onRoute.contains(mark));
        });
        walkTo(joined.has(extra) ? extra : finish);
        if (!joined.has(extra) && areJoined(maze, finish, extra)) {
            return referee.refused({Rule::Push, extra}, Refusal::SearchIsOver, lines[extra.row]);
        }
        return wrong(
            Mistake::DeadEnd, extra,
            joined.has(extra) && isTip(extra)
                ? translate("The mark on {} is a dead end.", referee.name(extra))
                : translate("The mark on {} is not a part of the path.", referee.name(extra)));
    }
};

} // namespace

Judgement firstMistakeIn(Request& request, const MarkedSquares& marks,
                         std::span<const std::int64_t> lines) {
    MistakeFinder finder{marks, lines, {request, AnswerKind::Drawing}};
    const auto finish = finder.joined.finish();
    return finish ? finder.surplus(*finish) : finder.shortfall();
}

} // namespace mazestack::check

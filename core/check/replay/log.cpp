#include "check/replay/replay.hpp"
#include "text/translate.hpp"

#include <bit>

namespace mazestack::check {
namespace {

using Steps = std::span<const LogStep>;

/// Whether the rest of a log, after a search that is over, is no part of that search. It may be
/// a second search. Or the program may pop its solution to print it, perhaps onto a second stack.
bool isAfterTheSearch(const Search& search, Steps rest, Numbering numbering) {
    if (!search.finished()) {
        return false;
    }
    if (rest.size() > 2 && !rest[0].isPop && numbering.read(*rest[0].square) == search.start()) {
        return !search.solved() || !areJoined(search.maze(), search.stack().peek(), search.start());
    }
    const auto isOnPath = [&](const LogStep& step) {
        return !step.square || search.stack().contains(numbering.read(*step.square));
    };
    const auto pops = static_cast<std::size_t>(std::ranges::count_if(rest, &LogStep::isPop));
    return search.solved() && rest[0].isPop && std::ranges::all_of(rest, isOnPath) &&
           pops >= search.stack().size() - (pops > 1 ? 1 : 0);
}

/// Judges a log whose steps are all legal. It may stop as soon as it adds a finish.
Judgement judgeEnd(const Referee& referee, std::int64_t line) {
    const AnySearch& search = referee.search();
    Square last = search.lastStep().square;
    if (search.maze().isFinish(last)) {
        std::size_t length = 1;
        for (; last != search.maze().start(); last = *search.parentOf(last)) {
            ++length;
        }
        return referee.right(translate("Every step is legal. {}", sentenceOnPath(length)));
    }
    if (search.finished()) {
        return referee.right(translate("Every step is legal, and the maze has no solution."));
    }
    last = holdsPath(search.algorithm()) ? *search.current() : last;
    return referee.wrong(
        Mistake::StoppedEarly, last, line,
        {translate("The log stops at {}, before the search is over.", referee.name(last)),
         translate("Go on until the finish is reached, or no square is left.")});
}

Judgement replaySteps(Request& request, Algorithm algorithm, Steps log, Numbering numbering) {
    Referee referee(request, AnswerKind::Log, algorithm);
    const AnySearch& search = referee.search();
    const Search* stack = search.asStack();
    std::vector orders(DirectionOrder::all().begin(), DirectionOrder::all().end());
    for (Steps rest = log;
         !rest.empty() && (stack == nullptr || !isAfterTheSearch(*stack, rest, numbering));
         rest = rest.subspan(1)) {
        const auto [written, line, isPop] = rest.front();
        const auto square = written ? std::optional(numbering.read(*written)) : std::nullopt;
        if (const unsigned free =
                isPop || search.rule() != Rule::Push ? 0 : search.freeDirections();
            std::popcount(free) > 1) {
            const auto way = directionBetween(*search.current(), *square);
            std::erase_if(orders, [&](DirectionOrder order) { return order.firstOf(free) != way; });
        }
        if (std::optional<Judgement> wrong = referee.follow(square, isPop, line)) {
            return *std::move(wrong);
        }
    }
    Judgement judgement = judgeEnd(referee, log.back().line);
    if (!judgement.mistake) {
        addOrders(judgement, std::move(orders));
    }
    return judgement;
}

} // namespace

Judgement replayLog(Request& request, Algorithm algorithm, Steps log) {
    Judgement best;
    Numbering chosen;
    for (auto numbering = numberings.begin();
         numbering != numberings.end() && best.verdict != Verdict::Right; ++numbering) {
        if (Judgement next = replaySteps(request, algorithm, log, *numbering);
            next.verdict == Verdict::Right || next.step > best.step) {
            best = std::move(next);
            chosen = *numbering;
        }
    }
    addNumbering(best, chosen, request.options.notation);
    return best;
}

} // namespace mazestack::check

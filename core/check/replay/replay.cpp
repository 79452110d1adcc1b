#include "check/replay/marked_squares.hpp"
#include "text/translate.hpp"

namespace mazestack::check {
namespace {

std::string describe(Numbering numbering) {
    return numbering.rowFirst ? translate("(row, column), counted from {}", numbering.origin)
                              : translate("(column, row), counted from {}", numbering.origin);
}

} // namespace

Judgement replayNoPath(Request& request, std::int64_t line) {
    Referee referee(request, AnswerKind::NoPath, request.options.algorithm);
    Search search(request.maze);
    search.seek(endOfSearch);
    if (search.solved()) {
        const Square finish = search.stack().peek();
        return {.kind = AnswerKind::NoPath,
                .verdict = Verdict::Wrong,
                .mistake = Mistake::MissedPath,
                .line = line,
                .square = finish,
                .headline = translate("The answer shows no path, but there is one from {} to {}.",
                                      referee.name(request.maze.start()), referee.name(finish)),
                .algorithm = request.options.algorithm};
    }
    for (AnySearch again(request.maze, request.options.algorithm); !again.finished();) {
        referee.attempt(again.step(), 0);
    }
    Judgement right = referee.right(translate("The maze has no solution, as the answer says."));
    right.orders.assign(DirectionOrder::all().begin(), DirectionOrder::all().end());
    return right;
}

bool coversASearch(const Maze& maze, const std::vector<Square>& squares) {
    const JoinedSquares joined(maze, squares, true);
    const auto isDone = [&](Square square) { return joined.hasAll(maze.moves(square)); };
    return joined.hasAll(squares) && (joined.finish() || std::ranges::all_of(joined.all(), isDone));
}

void judgeAsVisited(Request& request, Finding& finding, const std::vector<Square>& squares) {
    Judgement& judgement = finding.judgement;
    const JoinedSquares joined(request.maze, squares, true);
    if (!request.options.acceptsVisited) {
        finding.shows = Shows::VisitedSquares;
        judgement.option = translate("If the course asks for the visited squares and not for the "
                                     "path, use --accept visited.");
    } else if (joined.finish()) {
        Referee referee(request, *judgement.kind);
        for (const Square square : joined.routeTo(*joined.finish())) {
            referee.attempt({Rule::Push, square}, 0);
        }
        finding.shows = Shows::Path;
        judgement = referee.right(
            translate("The visited squares hang together from the start, and reach the finish."));
    } else {
        finding.shows = Shows::Path;
        judgement = replayNoPath(request, 0);
        judgement.headline =
            translate("The maze has no solution, and the search went everywhere that it could.");
    }
}

Judgement judgeWholePath(Request& request, const Referee& referee, const IsThisPath& isThisPath) {
    const std::size_t length = referee.search().size();
    Judgement judgement = referee.right(sentenceOnPath(length));
    std::ranges::copy(referee.search().path(), std::back_inserter(judgement.marked));
    const bool mustBeShortest = request.options.algorithm == Algorithm::Queue;
    if (const std::size_t shortest = mustBeShortest ? shortestLength(request.maze) : length;
        shortest < length) {
        judgement.verdict = Verdict::Wrong;
        judgement.mistake = Mistake::NotShortest;
        judgement.line = judgement.replayLines.front();
        judgement.headline =
            translate("The path has {} squares, but a shortest one has {}.", length, shortest);
        judgement.advice = translate("A search with a queue always finds a shortest path.");
    } else if (request.wantsOrders) {
        addOrders(judgement, ordersThatGive(request, isThisPath));
    }
    return judgement;
}

std::vector<DirectionOrder> ordersThatGive(Request& request, const IsThisPath& isThisPath) {
    std::vector<DirectionOrder> orders;
    for (const DirectionOrder order : DirectionOrder::all()) {
        request.heartbeat.beat(request.maze.size().area());
        AnySearch search(request.maze, request.options.algorithm, order);
        search.seek(endOfSearch);
        if (search.solved() && isThisPath(search.path())) {
            orders.push_back(order);
        }
    }
    return orders;
}

std::string sentenceOnPath(std::size_t length) {
    return counted(static_cast<std::int64_t>(length),
                   "The path has {} square, which is both the start and the finish.",
                   "The path leads from the start to the finish in {} squares.");
}

void addOrders(Judgement& judgement, std::vector<DirectionOrder> orders) {
    if (orders.empty()) {
        judgement.advice = translate(
            "The neighbours were not always tried in the same order, and that is allowed.");
    } else if (orders.size() == DirectionOrder::all().size()) {
        judgement.advice = translate("Every order of the neighbours gives this answer.");
    } else {
        judgement.advice =
            translate("It is the answer for {} of the 24 orders of the neighbours.", orders.size());
    }
    judgement.orders = std::move(orders);
}

void addNumbering(Judgement& judgement, Numbering numbering, Notation notation) {
    const Numbering shown{notation == Notation::RowFirst, 0};
    std::string note = translate("The answer's squares were read as {}.", describe(numbering));
    if (judgement.mistake && numbering != shown) {
        note += ' ' + translate("Here they are named as {}.", describe(shown));
    }
    if (judgement.mistake || numbering != Numbering{}) {
        judgement.notes.push_back(std::move(note));
    }
}

} // namespace mazestack::check

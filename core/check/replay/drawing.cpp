#include "check/replay/marked_squares.hpp"
#include "text/translate.hpp"

namespace mazestack::check {
namespace {

using RowLines = std::span<const std::int64_t>;

Judgement wrongMaze(std::optional<Square> square, std::int64_t line, std::string headline) {
    return {.kind = AnswerKind::Drawing,
            .verdict = Verdict::Wrong,
            .mistake = Mistake::WrongMaze,
            .line = line,
            .square = square,
            .headline = std::move(headline)};
}

/// The first place where a drawing shows another maze.
std::optional<Judgement> findOtherMaze(const Request& request, const Drawing& drawing,
                                       const DrawnPaths& paths, RowLines lines) {
    const Maze& maze = request.maze;
    const auto name = [&](Square square) { return nameIn(request.options.notation, square); };
    for (const auto& [square, side, instead] : drawing.differences) {
        // A mark in place of a wall is a fault of the path.
        if (instead.value_or(blank) == blank || instead == paths.floor) {
            const std::string place =
                side ? translate("between {} and {}", name(square), name(square + *side))
                     : translate("on {}", name(square));
            return wrongMaze(
                square, lines[square.row],
                instead ? translate("The maze has a wall {}, and the drawing has none.", place)
                        : translate("The drawing has a wall {}, and the maze has none.", place));
        }
    }
    // Only in the assignment's drawing are S and F sure to mean the ends.
    for (std::size_t index = 0; index < drawing.symbols.size() && drawing.isAssignments; ++index) {
        const Symbol symbol = drawing.symbols[index];
        const Square square = maze.size().squareAt(index);
        const bool isOnlyEnd =
            square == maze.start() || (maze.finishes().size() == 1 && square == maze.finishes()[0]);
        if ((symbol == 'S' && square != maze.start()) ||
            (symbol == 'F' && !maze.isFinish(square)) ||
            (symbol == blank && isOnlyEnd && drawing.isHandouts)) {
            return wrongMaze(square, lines[square.row],
                             translate("The drawing does not have S on {} and F on {}.",
                                       name(maze.start()), name(maze.finishes().front())));
        }
    }
    return std::nullopt;
}

/// The judgement on marks that are a path, or that may be one. Nothing if they are none.
std::optional<Judgement> prove(Request& request, const MarkedSquares& marks, RowLines lines) {
    request.heartbeat.beat(request.maze.size().area());
    const IsThisPath isThisPath = [&](const SquareStack& stack) {
        return stack.size() == marks.size() + std::min<std::size_t>(stack.size(), 2) &&
               std::ranges::all_of(marks, [&](Square mark) { return stack.contains(mark); });
    };
    Ordering ordering = orderMarks(request, marks);
    if (ordering.verdict == Verdict::Wrong) {
        return std::nullopt;
    }
    if (ordering.verdict == Verdict::Undecided) { // one of the fixed orders may still give them
        const std::vector<DirectionOrder> orders = ordersThatGive(request, isThisPath);
        if (orders.empty()) {
            return Judgement{
                .kind = AnswerKind::Drawing,
                .headline = translate(
                    "The marks touch in too many places to tell whether they form one path."),
                .advice = translate("Print the path as a list too.")};
        }
        AnySearch search(request.maze, request.options.algorithm, orders.front());
        search.seek(endOfSearch);
        std::ranges::copy(search.path(), std::back_inserter(ordering.path));
    }
    Referee referee(request, AnswerKind::Drawing);
    for (const Square square : ordering.path) {
        referee.attempt({Rule::Push, square}, lines[square.row]);
    }
    return judgeWholePath(request, referee, isThisPath);
}

Finding judgeMarks(Request& request, const Drawing& drawing, const DrawnPaths& paths,
                   RowLines lines) {
    const Maze& maze = request.maze;
    const auto symbolOn = [&](Square square) {
        return drawing.symbols[maze.size().indexOf(square)];
    };
    const auto isShown = [&](Square end) { return symbolOn(end) != paths.floor; };
    const bool showsFinish = std::ranges::any_of(maze.finishes(), isShown);
    const bool showsEnds = showsFinish && isShown(maze.start());
    const std::vector<Square>& marks = paths.likeliest.squares;
    std::vector<MarkSet> candidates = paths.candidates;
    if (marks.empty() && showsEnds) {
        candidates.emplace_back(); // the ends may be side by side
    }
    for (const auto& [squares, form] : candidates) {
        const auto judgement = prove(request, squares, lines);
        if (judgement && !showsFinish && symbolOn(squares[0]) == symbolOn(maze.start())) {
            return {{.kind = AnswerKind::Drawing,
                     .headline = translate("The marks cover the start, but not the finish.")}};
        }
        if (judgement) {
            return {*judgement, true,      judgement->mistake ? Shows::LongerPath : Shows::Path,
                    false,      showsEnds, form};
        }
    }
    const std::vector<Square>& visited = request.options.acceptsVisited ? paths.marked : marks;
    if (visited.empty()) {
        return {
            .judgement = {.kind = AnswerKind::Drawing,
                          .line = lines[0],
                          .headline = translate("The maze is drawn, but no path is marked in it."),
                          .advice = translate("Mark the path, or print \"No path\".")},
            .shows = Shows::MazeAlone,
            .confirmsMaze = drawing.isAssignments};
    }
    const JoinedSquares joined(maze, marks, true);
    Finding finding{.judgement = firstMistakeIn(request, marks.empty() ? visited : marks, lines),
                    .isCertain =
                        paths.isCertain && (drawing.isAssignments || joined.all().size() > 1),
                    .shows = joined.hasAll(marks) ? Shows::PartOfSearch : Shows::Path,
                    .confirmsMaze = showsEnds && joined.all().size() > 1,
                    .form = paths.likeliest.form};
    finding.judgement.marked = marks;
    if (coversASearch(maze, visited)) {
        finding.isCertain = drawing.isAssignments; // other courses may ask for the visited squares
        judgeAsVisited(request, finding, visited);
    }
    return finding;
}

} // namespace

Finding replayDrawing(Request& request, const Screen& screen, const Drawing& drawing,
                      const DrawnPaths& paths) {
    std::vector<std::int64_t> lines(drawing.rows.size());
    std::ranges::transform(drawing.rows, lines.begin(), [&](int y) { return screen.lineOf(y); });
    const std::int64_t unevenLine = drawing.unevenRow ? screen.lineOf(*drawing.unevenRow) : 0;
    const Size size = request.maze.size();
    if (drawing.symbols.empty() && (drawing.size == size || unevenLine > 0)) {
        return {{.kind = AnswerKind::Drawing,
                 .line = unevenLine,
                 .headline =
                     translate("The walls on line {} do not line up with the rest of the drawing.",
                               unevenLine),
                 .advice = translate("Every square must be printed with the same width.")}};
    }
    if (drawing.symbols.empty()) {
        return {wrongMaze(std::nullopt, lines[0],
                          translate("The drawing has {} by {} squares, but the maze has {} by {}.",
                                    drawing.size.cols, drawing.size.rows, size.cols, size.rows)),
                drawing.isHandouts};
    }
    const std::optional<Judgement> otherMaze = findOtherMaze(request, drawing, paths, lines);
    // Other courses may draw a maze mirrored, or without its frame.
    Finding finding = otherMaze ? Finding{*otherMaze, drawing.isHandouts}
                                : judgeMarks(request, drawing, paths, lines);
    finding.isCertain = finding.isCertain && (drawing.isCertain || paths.isKnownForm);
    if (unevenLine > 0) {
        finding.judgement.notes.push_back(
            translate("Line {} is shorter or longer than the drawing should be: \"{}\".",
                      unevenLine, screen.quote(unevenLine)));
    }
    return finding;
}

} // namespace mazestack::check

// The driver prints each call as "call NAME NUMBERS", and after it "gives NUMBERS". A list of cells
// is given as x, y, x, y, and true as 1. The name "newPath" is `path` on a new object.

#include "marking/method_calls.hpp"

#include "check/replay/replay.hpp"
#include "text/translate.hpp"

#include <fmt/ranges.h>

namespace mazestack {
namespace {

struct Call {
    std::string_view name;
    std::vector<int> arguments;
    /// Nothing if the call never returned.
    std::optional<std::vector<int>> answer;
    std::int64_t line = 0;

    std::string text() const {
        return fmt::format("{}({})", name == "newPath" ? "path" : name, fmt::join(arguments, ", "));
    }
};

std::vector<Call> callsIn(std::string_view output) {
    std::vector<Call> calls;
    std::int64_t number = 0;
    for (Lines lines(output); auto line = lines.next();) {
        ++number;
        const std::string_view word = takeField(*line);
        std::vector<int> numbers;
        std::ranges::transform(check::numbersIn(*line), std::back_inserter(numbers),
                               &check::Number::value);
        if (const std::string_view name = firstField(*line);
            word == "call" && numbers.size() == (name == "moves" ? 2 : 4)) {
            calls.push_back({name, numbers, std::nullopt, number});
        } else if (word == "gives" && !calls.empty()) {
            calls.back().answer = numbers;
        }
    }
    return calls;
}

std::vector<Square> squaresOf(const std::vector<int>& numbers) {
    std::vector<Square> squares;
    for (std::size_t at = 1; at < numbers.size(); at += 2) {
        squares.push_back({numbers[at - 1], numbers[at]});
    }
    return squares;
}

Judgement wrongCall(Mistake mistake, std::string headline) {
    return {.kind = AnswerKind::Path,
            .verdict = Verdict::Wrong,
            .mistake = mistake,
            .headline = std::move(headline)};
}

Judgement judgePath(Maze maze, const Call& call, const CheckOptions& options) {
    const std::vector<Square> ends = squaresOf(call.arguments);
    std::vector<Square> cells = squaresOf(*call.answer);
    if (maze.isClosed(ends[0]) || maze.isClosed(ends[1])) {
        return cells.empty()
                   ? Judgement{.verdict = Verdict::Right}
                   : wrongCall(Mistake::ThroughWall,
                               translate("One of its ends is a closed cell, so there is no path."));
    }
    maze.setStart(ends[0]);
    maze.setFinishes({ends[1]});
    check::Heartbeat heartbeat(options.progress);
    check::Request request{maze, options, heartbeat, false};
    if (cells.empty()) {
        return check::replayNoPath(request, 0);
    }
    if (cells.front() == ends[1] && cells.back() == ends[0]) {
        std::ranges::reverse(cells);
    }
    return check::replayPath(request, {cells, std::vector<std::int64_t>(cells.size())});
}

Judgement judgeCall(const Maze& maze, const Call& call, const CheckOptions& options) {
    const std::vector<Square> asked = squaresOf(call.arguments);
    if (call.name == "moves") {
        const std::vector<Square> open = maze.moves(asked[0]);
        return std::ranges::is_permutation(squaresOf(*call.answer), open)
                   ? Judgement{.verdict = Verdict::Right}
                   : wrongCall(
                         Mistake::WrongMaze,
                         translate(
                             "It must give exactly the open neighbours of {}, and there are {}.",
                             nameOf(asked[0]), open.size()));
    }
    if (call.name != "isPath") {
        return judgePath(maze, call, options);
    }
    const bool hasPath = isPath(maze, asked[0], asked[1]);
    if (*call.answer == std::vector{hasPath ? 1 : 0}) {
        return {.verdict = Verdict::Right};
    }
    return hasPath
               ? wrongCall(Mistake::MissedPath, translate("It gives false, but path finds a path."))
               : wrongCall(Mistake::ThroughWall,
                           translate("It gives true, but path finds no path."));
}

} // namespace

Result resultOfMethodCalls(const SharedQuestion& question, std::string_view output,
                           const CheckOptions& options, bool onlyFirst) {
    const Maze& maze = question->maze;
    const std::vector<Call> calls = callsIn(output);
    Judgement whole{.headline = translate("The class gave no answer.")};
    for (auto call = calls.begin(); call != calls.end() && (!onlyFirst || call == calls.begin());
         ++call) {
        const auto isInside = [&](Square square) { return maze.size().contains(square); };
        if (!std::ranges::all_of(squaresOf(call->arguments), isInside)) {
            continue;
        }
        // `path` has just been right on a new object, and `isPath` is asked twice.
        const bool wasRightBefore =
            call != calls.begin() &&
            (call->name == "path" || (call->name == "isPath" && call[-1].name == "isPath"));
        Judgement judgement = call->answer ? judgeCall(maze, *call, options) : Judgement{};
        if (wasRightBefore && judgement.verdict != Verdict::Right) {
            whole = wrongCall(
                Mistake::MissedPath,
                translate(
                    "{} is right the first time, but not when the same Maze object is asked again.",
                    call->text()));
            whole.advice = translate("Each search must begin with no cell seen, so reset the marks "
                                     "of the search before.");
        } else if (call == calls.begin() && call->answer) {
            whole = std::move(judgement);
        } else if (judgement.mistake) {
            whole = wrongCall(*judgement.mistake,
                              translate("{} is wrong. {}", call->text(), judgement.headline));
        }
        if (whole.mistake) {
            whole.line = call->line + 1;
            break;
        }
    }
    return resultOfChecked(question, output, {check::withMessage(std::move(whole))});
}

} // namespace mazestack

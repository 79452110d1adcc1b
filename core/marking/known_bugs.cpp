#include "marking/known_bugs.hpp"

#include "text/translate.hpp"

#include <algorithm>

namespace mazestack {
namespace {

enum class Bug {
    StartNotMarked,
    DeadEndsKept,
    VisitedShown,
    AllPushed,
    EndsSwapped,
    // Each of these is about one direction.
    WrongWall,
    WallIgnored,
};

std::string sentenceOn(Bug bug, Direction side) {
    const std::array ways{translate("up"), translate("right"), translate("down"),
                          translate("left")};
    const std::string& way = ways.at(static_cast<std::size_t>(side));
    using enum Bug;
    switch (bug) {
    case StartNotMarked: return translate("the start is never marked as visited");
    case DeadEndsKept: return translate("popped squares stay in the solution");
    case VisitedShown: return translate("the visited squares are printed in place of the stack");
    case AllPushed: return translate("all neighbours are pushed at once, and not just one");
    case EndsSwapped: return translate("the start and the finish are read as (row, column)");
    case WrongWall: return translate("going {} tests the wall of the wrong square", way);
    case WallIgnored: break;
    }
    return translate("going {} does not test for a wall", way);
}

bool seemsOpen(const Maze& maze, Square from, Direction way,
               std::optional<Bug> bugInThisDirection) {
    if (!maze.size().contains(from + way) || bugInThisDirection == Bug::WallIgnored) {
        return maze.size().contains(from + way);
    }
    if (bugInThisDirection != Bug::WrongWall) {
        return maze.isOpen(from, way);
    }
    // A file gives each square's left and lower wall. The other two belong to its neighbours.
    const bool isOwnWall = way == Direction::Left || way == Direction::Down;
    return isOwnWall ? maze.isOpen(from + way, way) : maze.isOpen(from, opposite(way));
}

/// The squares that a program with one bug prints as its path. Nothing if it would crash.
std::optional<std::set<Square>> printedWith(Bug bug, Direction side, const Maze& maze,
                                            DirectionOrder order) {
    const auto read = [&](Square end) {
        return bug == Bug::EndsSwapped ? Square{end.row, end.col} : end;
    };
    if (!maze.size().contains(read(maze.start()))) {
        return std::nullopt;
    }
    std::vector stack{read(maze.start())};
    std::set<Square> visited(stack.begin(),
                             bug == Bug::StartNotMarked ? stack.begin() : stack.end());
    while (!stack.empty() && !std::ranges::binary_search(maze.finishes(), read(stack.back()))) {
        const Square top = stack.back();
        const std::size_t before = stack.size();
        for (const Direction way : order) {
            if ((stack.size() == before || bug == Bug::AllPushed) &&
                seemsOpen(maze, top, way, way == side ? std::optional(bug) : std::nullopt) &&
                visited.insert(top + way).second) {
                stack.push_back(top + way);
            }
        }
        stack.resize(stack.size() == before ? before - 1 : stack.size());
    }
    if (bug == Bug::VisitedShown || (bug == Bug::DeadEndsKept && !stack.empty())) {
        return visited;
    }
    return std::set(stack.begin(), stack.end());
}

bool isSameOutput(std::optional<std::set<Square>> expected, const Result& result) {
    const Judgement& judgement = result.judgement;
    if (!expected || judgement.mistake == Mistake::Crashed) {
        return !expected && judgement.mistake == Mistake::Crashed;
    }
    std::set<Square> printed(judgement.marked.begin(), judgement.marked.end());
    if (judgement.kind == AnswerKind::Drawing) { // which always shows both ends
        const Maze& maze = result.question->maze;
        printed.insert({maze.start(), maze.finishes().front()});
        expected->insert({maze.start(), maze.finishes().front()});
    }
    return judgement.kind && printed == expected;
}

} // namespace

std::string likelyBug(const std::vector<Result>& results) {
    const auto printsWrongSquares = [](const Result& result) {
        return result.judgement.mistake && !result.judgement.marked.empty();
    };
    if (std::ranges::none_of(results, printsWrongSquares)) {
        return {}; // too many bugs crash, hang or find nothing
    }
    std::vector<std::string> suspects;
    for (int number = 0; number <= static_cast<int>(Bug::WallIgnored); ++number) {
        const auto bug = static_cast<Bug>(number);
        for (const Direction side : std::span(allDirections).first(bug >= Bug::WrongWall ? 4 : 1)) {
            const auto fits = [&](DirectionOrder order) {
                return std::ranges::all_of(results, [&](const Result& result) {
                    return result.outcome == Outcome::Limit ||
                           isSameOutput(printedWith(bug, side, result.question->maze, order),
                                        result);
                });
            };
            if (std::ranges::any_of(DirectionOrder::all(), fits)) {
                suspects.push_back(sentenceOn(bug, side));
            }
        }
    }
    return suspects.size() == 1
               ? translate("One known bug gives this very output on every maze: {}.", suspects[0])
               : "";
}

} // namespace mazestack

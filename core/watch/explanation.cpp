#include "watch/explanation.hpp"

#include "check/find/find.hpp"
#include "check/replay/referee.hpp"
#include "text/translate.hpp"

#include <algorithm>

namespace mazestack {
namespace {

/// Some correct searches break the rules of all five. If the program did so on a maze that it got
/// right, only a step that no correct search makes is evidence.
bool isEvidence(const Maze& maze, const WatchedSearch& search, const WatchedSearch& earlier) {
    const Judgement& judgement = search.judgement;
    if (!judgement.mistake || earlier.isLegal() || !search.legalFor.empty()) {
        return judgement.mistake && earlier.isLegal();
    }
    const bool holdsSquaresToTry = !holdsPath(judgement.algorithm);
    const auto isTheOneLeftOut = [&](const WatchedStep& one) {
        return one.step.square == judgement.legal.at(0);
    };
    const auto leadsThere = [&](Step step) {
        return check::areJoined(maze, step.square, *judgement.square);
    };
    switch (*judgement.mistake) {
    case Mistake::OutsideMaze:
    case Mistake::WrongStart: return true;
    case Mistake::ThroughWall:
    case Mistake::NotANeighbour: return std::ranges::none_of(judgement.replay, leadsThere);
    case Mistake::EarlyPop:
        return holdsSquaresToTry && std::ranges::none_of(search.steps, isTheOneLeftOut);
    default: return false;
    }
}

std::string sentenceOnLoop(const WatchReport& report, const WatchedSearch* search) {
    const auto& [first, last] = *report.loop;
    const std::string loop = first == last
                                 ? translate("The program goes round {} for ever", first.text())
                                 : translate("The program goes round lines {} to {} of {} for ever",
                                             first.number, last.number, first.file);
    if (search == nullptr || !search->isLegal() || !search->current ||
        !holdsPath(search->judgement.algorithm)) {
        return loop + '.';
    }
    return translate("{}, with {} on top.", loop,
                     check::nameIn(search->axes.notation(), *search->current));
}

/// For a wrong answer after a search that is legal.
std::string sentenceOnLegalSearch(const Result& result, const WatchedSearch& search) {
    const Judgement& printed = result.judgement;
    if (search.leftOut && search.current) {
        const Notation notation = search.axes.notation();
        return translate(
            "The search stops after the step at {}, but {} still has the unvisited neighbour {}.",
            search.steps.back().line.text(), check::nameIn(notation, *search.current),
            check::nameIn(notation, *search.leftOut));
    }
    if (!search.isComplete) {
        return translate("The search stops after the step at {}, although it is not over. {}",
                         search.steps.back().line.text(), printed.headline);
    }
    const auto isPopped = [&](const WatchedStep& one) {
        return one.step.isPop() && std::ranges::count(printed.marked, one.step.square) > 0;
    };
    if (printed.mistake == Mistake::DeadEnd && holdsPath(search.judgement.algorithm) &&
        std::ranges::any_of(search.steps, isPopped)) {
        return printed.kind == AnswerKind::Drawing
                   ? translate("The search is right; the drawing marks squares that were popped.")
                   : translate(
                         "The search is right; the printed path has squares that were popped.");
    }
    return translate("The search is right; what is printed after it is not. {}", printed.headline);
}

} // namespace

std::string sentenceOnIllegalStep(const Maze& maze, const WatchedSearch& search) {
    const Judgement& judgement = search.judgement;
    const auto& [step, line] = search.steps.at(judgement.replay.size());
    const auto name = [&](Square square) { return check::nameIn(search.axes.notation(), square); };
    const std::string square = name(step.square);
    const std::string current = name(search.current.value_or(maze.start()));
    const Algorithm algorithm = judgement.algorithm;
    const std::string deed =
        algorithm == Algorithm::Recursion
            ? (step.isPop() ? translate("{} ends the call for {}", line.text(), square)
                            : translate("{} makes a call for {}", line.text(), square))
        : algorithm == Algorithm::Queue
            ? (step.isPop() ? translate("{} takes out {}", line.text(), square)
                            : translate("{} adds {}", line.text(), square))
            : (step.isPop() ? translate("{} pops {}", line.text(), square)
                            : translate("{} pushes {}", line.text(), square));
    switch (*judgement.mistake) {
    case Mistake::WrongStart:
        return translate("{} first, but the start is {}.", deed, name(maze.start()));
    case Mistake::OutsideMaze: return translate("{}, which is outside the maze.", deed);
    case Mistake::NotANeighbour:
        return square == current ? translate("{} a second time.", deed)
                                 : translate("{}, which is not next to {}.", deed, current);
    case Mistake::ThroughWall:
        return maze.model() == Model::Walls
                   ? translate("{}, but a wall lies between it and {}.", deed, current)
                   : translate("{}, which is a closed cell.", deed);
    case Mistake::Revisit: return translate("{}, which has been visited already.", deed);
    case Mistake::EarlyPop:
        return holdsPath(algorithm) ? translate("{}, but its neighbour {} is still unvisited.",
                                                deed, name(judgement.legal.at(0)))
                                    : translate("{}, but {} has not yet added its neighbour {}.",
                                                deed, current, name(judgement.legal.at(0)));
    default: break;
    }
    return algorithm == Algorithm::Queue
               ? translate("{}, which is not at the front of the queue.", deed)
           : holdsPath(algorithm) ? translate("{}, but the top of the stack is {}.", deed, current)
                                  : translate("{}, which is not on top of the stack.", deed);
}

void explainByWatch(Result& result, const WatchReport& report, const WatchedSearch* earlier) {
    // Any other container may be only a list of neighbours, or a copy of the path.
    const WatchedSearch* search =
        result.watched && earlier != nullptr && result.watched->beginning == earlier->beginning
            ? result.watched.get()
            : nullptr;
    std::string sentence;
    if (search != nullptr && isEvidence(result.question->maze, *search, *earlier)) {
        sentence = sentenceOnIllegalStep(result.question->maze, *search);
        result.source = search->steps.at(search->judgement.replay.size()).line;
    } else if (result.neverEnds() && report.loop) {
        sentence = sentenceOnLoop(report, search);
        result.source = report.loop->first;
    } else if (search != nullptr && search->isLegal() && !result.neverEnds() &&
               result.judgement.mistake != Mistake::Crashed &&
               result.judgement.mistake != Mistake::NotShortest &&
               !(search->stopsBesideFinish && result.judgement.mistake == Mistake::MissedPath)) {
        sentence = sentenceOnLegalSearch(result, *search);
    } else {
        return;
    }
    Judgement& judgement = result.judgement;
    judgement.headline = judgement.message = sentence;
    judgement.advice.clear();
    judgement.notes.clear();
}

} // namespace mazestack

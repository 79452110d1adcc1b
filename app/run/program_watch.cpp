// The parts of a program's test that watch it.

#include "run/program_test.hpp"
#include "run/watcher.hpp"
#include "watch/explanation.hpp"

namespace mazestack::run {
namespace {

QString nameOf(Algorithm algorithm) {
    return QString::fromUtf8(wordsOf(algorithm).name);
}

QString sentenceOnNoSearch() {
    return ProgramTest::tr(
        "No stack, queue or recursion in the program was seen to hold the maze's squares.");
}

} // namespace

/// Some right searches end beside the finish, and never push it. A control shows which kind this
/// is.
bool ProgramTest::pushesFinish() const {
    const std::vector<Result>& controls = search_.best->controls();
    const auto right = std::ranges::find(controls, Verdict::Right, &Result::verdict);
    if (right == controls.end()) {
        return false;
    }
    const auto seen = watchRun(*program_, search_.best->launch(), *right->question, false);
    const auto search =
        seen ? findSearch(right->question->maze, *seen, {.earlier = earlier_.get()}) : std::nullopt;
    return search && search->isComplete && !search->stopsBesideFinish;
}

std::optional<WatchedSearch> ProgramTest::searchIn(const Result& result,
                                                   const WatchReport& seen) const {
    WatchOptions options{.algorithm = options_.checking.algorithm, .earlier = earlier_.get()};
    if (works() && !earlier_ && result.verdict() == Verdict::Wrong) {
        return std::nullopt; // it was not found on the mazes that are right
    }
    auto search = findSearch(result.question->maze, seen, options);
    if (search && search->stopsBesideFinish && result.verdict() == Verdict::Wrong &&
        pushesFinish()) {
        options.mayStopBesideFinish = false;
        search = findSearch(result.question->maze, seen, options);
    }
    return search;
}

void ProgramTest::watch(Result& result) {
    result.sources = program_->sources();
    if (std::exchange(result.isWatched, true) || !search_.best || search_.failedBuild ||
        result.question->bytes.empty()) {
        return;
    }
    const auto seen =
        watchRun(*program_, search_.best->launch(), *result.question, result.neverEnds());
    if (auto search = seen ? searchIn(result, *seen) : std::nullopt) {
        result.watched = std::make_shared<WatchedSearch>(*std::move(search));
    } else {
        whyNotWatched_ = seen ? sentenceOnNoSearch() : seen.error();
        result.whyNotWatched = whyNotWatched_.toStdString();
    }
    // The questions to a class with methods go on after the first search, which is the one that is
    // watched.
    const bool isAboutLaterCall = search_.best->launch().callsMethods() &&
                                  result.judgement.replay.empty() && result.judgement.kind;
    if (seen && result.verdict() == Verdict::Wrong && !result.isAboutWholeProgram() &&
        !isAboutLaterCall) {
        explainByWatch(result, *seen, earlier_.get());
    }
}

void ProgramTest::watchControl() {
    const std::vector<Result>& controls = search_.best->controls();
    if (controls.empty()) {
        return;
    }
    Result control = *std::ranges::min_element(
        controls, {}, [](const Result& one) { return one.verdict() != Verdict::Right; });
    watch(control);
    // A container that never comes to the finish of a maze that was solved is not the search.
    const bool isSearch = control.watched && (control.verdict() != Verdict::Right ||
                                              isThorough(control.question->maze, *control.watched));
    earlier_ = isSearch ? control.watched : nullptr;
    whyNotWatched_ = control.watched && !isSearch ? sentenceOnNoSearch() : whyNotWatched_;
}

/// A maze with no path shows the most, since the search has to take everything out again.
void ProgramTest::watchRightMaze(TestReport& report) {
    const auto merit = [](const Result& result) {
        constexpr std::size_t handyArea = 400;
        const Maze& maze = result.question->maze;
        return std::tuple(result.verdict() == Verdict::Right && maze.size().area() <= handyArea,
                          shortestLength(maze) == 0, !maze.isFinish(maze.start()),
                          maze.size().area());
    };
    if (Result& best = *std::ranges::max_element(report.results, {}, merit);
        std::get<0>(merit(best))) {
        watch(best);
        // A faulty search can be right about such a maze by luck.
        const bool isFair = best.watched && best.watched->steps.size() > 2 &&
                            isThorough(best.question->maze, *best.watched) &&
                            best.watched->judgement.mistake != Mistake::ThroughWall;
        earlier_ = isFair ? best.watched : nullptr;
    }
    if (!earlier_) {
        watchControl();
    }
    if (!earlier_) {
        return;
    }
    // On a plain corridor, a queue does just what a stack of squares to try does.
    const std::vector<Algorithm>& legal = earlier_->legalFor;
    if (!legal.empty() && (legal.size() == 1 || legal.back() != Algorithm::Queue ||
                           legal.front() == options_.checking.algorithm)) {
        report.watched = legal.front();
    }
    report.searches = search_.best->launch().callsMethods() ? 1 : earlier_->searches;
    if (earlier_->axes.notation() != options_.checking.notation) {
        search_.best->setNotation(earlier_->axes.notation());
        program_->computer().inParallel(report.results.size(), [&](std::size_t at) {
            if (Result& result = report.results[at]; result.judgement.square) {
                result = search_.best->answer(result.question);
                result.sources = program_->sources();
            }
        });
    }
}

/// A step that is illegal for every search is evidence, if the program has read the maze as it is.
/// A search that gets to the finish all the same may be an unusual one that is right.
void ProgramTest::watchHeldProgram(TestReport& report) {
    constexpr int mostWatches = 3;
    if (!search_.best || search_.failedBuild || search_.best->controls().empty() ||
        !otherLaunch_.isEmpty()) {
        return;
    }
    // If mazestack had to guess what the sample means, the program may be the one that reads it
    // rightly.
    const bool isSpellingCertain = search_.best->sample().isCertain;
    if (search_.best->passesOnlyByChance() && !isSpellingCertain) {
        return;
    }
    watchControl();
    if (!earlier_ ||
        !(earlier_->isComplete || isSpellingCertain || std::get<1>(search_.best->signsOfLife()))) {
        return;
    }
    // The steps are explained by the rules of the search that the course asks for.
    auto asked = std::make_shared<WatchedSearch>(*earlier_);
    asked->judgement.mistake.reset();
    asked->legalFor = {options_.checking.algorithm};
    earlier_ = asked;
    int watches = 0;
    for (Result& result : report.results) {
        const Maze& maze = result.question->maze;
        if (result.question->needsControl || shortestLength(maze) < 3 || ++watches > mostWatches) {
            continue;
        }
        watch(result);
        const WatchedSearch* search = result.watched.get();

        if (search != nullptr && search->legalFor.empty() &&
            (search->judgement.mistake == Mistake::ThroughWall || !isThorough(maze, *search))) {
            result.outcome = Outcome::Judged;
            result.judgement = search->judgement;
            result.judgement.line = 0;
            explainByWatch(result, {}, earlier_.get());
            return;
        }
    }
}

void ProgramTest::requireAlgorithm(TestReport& report) const {
    const Algorithm asked = options_.checking.algorithm;
    const bool isOther = earlier_ && !earlier_->legalFor.empty() &&
                         std::ranges::count(earlier_->legalFor, asked) == 0;
    const QString doubt =
        earlier_ ? tr("The steps that were watched are not those of a search that mazestack knows.")
                 : whyNotWatched_;
    for (Result& result : report.results) {
        if (result.verdict() == Verdict::Right && isOther) {
            setOutcome(result, Outcome::OtherSearch,
                       tr("The answer is right, but the program was seen to do the search “%1”, "
                          "and not “%2”.")
                           .arg(nameOf(earlier_->legalFor.front()), nameOf(asked))
                           .toStdString());
            result.source = earlier_->beginning;
        } else if (result.verdict() == Verdict::Right && report.watched != asked) {
            setOutcome(
                result, Outcome::Judged,
                tr("The answer is right, but the program was not seen to do the search “%1”. %2")
                    .arg(nameOf(asked), doubt)
                    .toStdString());
        }
    }
}

} // namespace mazestack::run

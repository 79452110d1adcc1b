#include "run/trial.hpp"

#include "marking/habits.hpp"
#include "marking/method_calls.hpp"

namespace mazestack::run {
namespace {

using namespace std::chrono_literals;

Judgement judgeYes(const Maze& maze) {
    return check::withMessage(
        shortestLength(maze) > 0
            ? Judgement{.verdict = Verdict::Right,
                        .headline =
                            Trial::tr("The program says that there is a path, and there is one.")
                                .toStdString()}
            : Judgement{.verdict = Verdict::Wrong,
                        .mistake = Mistake::ThroughWall,
                        .headline =
                            Trial::tr("The program says that there is a path, but there is none.")
                                .toStdString()});
}

/// A right recursion can be deeper than its language allows. An endless one fails on small mazes
/// too.
bool isTooDeep(const Result& result) {
    constexpr std::size_t smallForPython = 400;
    constexpr std::size_t smallForJava = 1'500;
    const std::size_t area = result.question->maze.size().area();
    return (area > smallForPython && result.errors.contains("RecursionError")) ||
           (area > smallForJava && result.errors.contains("StackOverflowError"));
}

} // namespace

Trial::Trial(const Program& program, Launch launch, Sample sample, Questions controls,
             TestOptions options)
    : program_(program), launch_(std::move(launch)), sample_(std::move(sample)),
      controls_(std::move(controls)), options_(std::move(options)) {}

Run Trial::run(const Question& question, double patience, bool runsAlone) const {
    Limits limits{
        .time = options_.time, .silentWork = 3s, .outputBytes = answerLimit(question.maze)};
    if (works()) {
        std::chrono::duration<double> usual{};
        for (std::size_t at = 0; at < runs_.size(); ++at) {
            // Some right programs solve the maze again for each square that they print.
            const double growth = static_cast<double>(question.maze.size().area()) /
                                  static_cast<double>(controls_[at]->maze.size().area());
            const auto work =
                std::max(runs_[at].processorTime, 40ms) * std::max(growth * growth / 4, 1.0);
            usual = runs_[at].ending == Ending::Exited
                        ? std::max<std::chrono::duration<double>>(usual, work)
                        : usual;
        }
        limits.silentWork = std::chrono::ceil<std::chrono::milliseconds>(
            std::min<std::chrono::duration<double>>(usual + patience * (700ms + 2 * usual), 1h));
    }
    limits.silentWork = std::min(limits.silentWork, limits.time);
    return program_.run(launch_, question, limits, {.runsAlone = runsAlone});
}

check::Checked Trial::check(const Question& question, const Run& run) const {
    CheckOptions options = options_.checking;
    options.file = question.file;
    check::Checked checked = check::judge(question.maze, run.output, options, true, &habits_);
    if (saysPath_ && saysPath_(checked.printed) && !habits_.saysNoPath(checked.printed)) {
        checked = {judgeYes(question.maze)};
    }
    return checked;
}

Result Trial::resultOf(const SharedQuestion& question, const Run& run, bool isControl) const {
    Result printed = launch_.callsMethods()
                         ? resultOfMethodCalls(question, run.output, options_.checking, isControl)
                         : resultOfChecked(question, run.output, check(*question, run));
    // A proven path shows that the launch works, whatever happens after it.
    printed.errors = run.errors;
    return isControl && printed.verdict() == Verdict::Right
               ? printed
               : resultOfRun(std::move(printed), run, *program_.sources());
}

void Trial::runControls(std::size_t count) {
    const std::size_t done = runs_.size();
    std::vector<Run> runs(std::max(std::min(count, controls_.size()), done) - done);
    program_.computer().inParallel(runs.size(), [&](std::size_t at) {
        runs[at] = run(*controls_[done + at], 1);
        if (runs[at].ending == Ending::Memory) { // another program may have taken it
            runs[at] = run(*controls_[done + at], 1, true);
        }
    });
    for (Run& one : runs) {
        results_.push_back(resultOf(controls_[runs_.size()], one, true));
        runs_.push_back(std::move(one));
    }
}

/// An answer is right only by chance if the program prints the same for a maze with another path.
std::int64_t Trial::passes() const {
    return std::ranges::count_if(results_, [&](const Result& result) {
        const auto printsTheSame = [&](const Result& other) {
            return other.output == result.output &&
                   solve(other.question->maze) != solve(result.question->maze);
        };
        return result.verdict() == Verdict::Right && std::ranges::none_of(results_, printsTheSame);
    });
}

bool Trial::passesOnlyByChance() const {
    return passes() == 0 && std::ranges::count(results_, Verdict::Right, &Result::verdict) > 0;
}

bool Trial::ends() const {
    return std::ranges::all_of(runs_, [](const Run& run) {
        return run.ending == Ending::Exited || run.ending == Ending::Crashed;
    });
}

std::tuple<std::int64_t, bool, bool, bool, bool> Trial::signsOfLife() const {
    const auto differs = [&](const Run& run) {
        return run.output != runs_[0].output || run.errors != runs_[0].errors;
    };
    const auto drawsMaze = [](const Result& result) {
        return result.judgement.kind == AnswerKind::Drawing &&
               result.judgement.mistake != Mistake::WrongMaze;
    };
    const auto isStarted = [](const Run& run) { return run.ending != Ending::NotStarted; };
    return {passes(), std::ranges::any_of(results_, drawsMaze), std::ranges::any_of(runs_, differs),
            std::ranges::any_of(runs_, &Run::succeeded), std::ranges::any_of(runs_, isStarted)};
}

void Trial::runTwins() {
    std::vector<check::Printed> ofControls;
    std::optional<std::set<std::string>> forms;
    Questions twins;
    for (std::size_t at = 0; at < runs_.size() && !launch_.callsMethods(); ++at) {
        const check::Checked checked = check(*controls_[at], runs_[at]);
        if (works() ? results_[at].verdict() != Verdict::Right
                    : checked.judgement.kind == AnswerKind::NoPath || !ends()) {
            continue;
        }
        ofControls.push_back(checked.printed);
        forms = forms.value_or(checked.forms);
        std::erase_if(*forms,
                      [&](const std::string& form) { return !checked.forms.contains(form); });
        if (const SharedQuestion twin = sample_.maker && twins.size() < 2
                                            ? sample_.maker->twinOf(*controls_[at])
                                            : nullptr) {
            twins.push_back(twin);
        }
    }
    std::vector<Run> runs(twins.size());
    program_.computer().inParallel(twins.size(),
                                   [&](std::size_t at) { runs[at] = run(*twins[at], 1); });
    habits_.forms = forms.value_or(habits_.forms);
    std::vector<check::Printed> ofTwins;
    for (std::size_t at = 0; at < twins.size(); ++at) {
        // A hang, a crash or a path that is not there is no way to say that there is none.
        if (const Result result = resultOf(twins[at], runs[at]);
            runs[at].ending == Ending::Exited && !result.judgement.mistake && !result.source) {
            ofTwins.push_back(check(*twins[at], runs[at]).printed);
        }
    }
    habits_.saysNoPath =
        ofTwins.size() == twins.size() ? learnNoPath(ofControls, ofTwins) : nullptr;
    if (!works() && ofTwins.size() == 2 && habits_.saysNoPath) {
        const auto saysPath = learnNoPath(ofTwins, ofControls);
        const auto saysOnlyYes = [&](const check::Printed& printed) {
            return saysPath(printed) && !habits_.saysNoPath(printed);
        };
        if (std::ranges::all_of(ofControls, saysOnlyYes) &&
            std::ranges::all_of(ofTwins, habits_.saysNoPath)) {
            saysPath_ = saysPath;
        }
    }
}

Result Trial::answer(const SharedQuestion& question) const {
    // Once a program has looped for ever while it ran alone, its other loops are believed. They are
    // also caught sooner, unless a grade depends on each maze.
    Run ran = run(*question, hasLoopedAlone_ && !options_.isInClass ? 0.5 : 1);
    if (ran.hitALimit()) {
        const std::lock_guard lock(secondTry_);
        if (ran.ending != Ending::Time || !hasLoopedAlone_) {
            ran = run(*question, 2, true);
            hasLoopedAlone_ = hasLoopedAlone_ || ran.ending == Ending::Time;
        }
    }
    Result result = resultOf(question, ran);
    if (result.verdict() == Verdict::Right || !works()) {
        return result;
    }
    const bool isUsersMaze =
        !options_.mazes.empty() && !question->needsControl && question->name != "hunt";
    if (isTooDeep(result) && !isUsersMaze) {
        setOutcome(result, Outcome::Limit,
                   tr("This is a limit, and not a mistake. The recursion gets deeper here than the "
                      "language allows.")
                       .toStdString());
    } else if (question->needsControl && !passesControlFor(question->maze)) {
        setOutcome(result, Outcome::Limit, sentenceOnLimit(question->maze));
    }
    return result;
}

Result Trial::quickAnswer(const SharedQuestion& question) const {
    return resultOf(question, run(*question, 0.2));
}

bool Trial::passesControlFor(const Maze& maze) const {
    return sample_.maker &&
           std::ranges::any_of(
               sample_.maker->controlsFor(maze), [&](const SharedQuestion& control) {
                   if (const std::lock_guard lock(mutex_);
                       solvedControls_.contains(control->bytes)) {
                       return solvedControls_[control->bytes];
                   }
                   const bool isSolved =
                       resultOf(control, run(*control, 1), launch_.callsMethods()).verdict() ==
                       Verdict::Right;
                   const std::lock_guard lock(mutex_);
                   return solvedControls_[control->bytes] = isSolved;
               });
}

std::string Trial::sentenceOnLimit(const Maze& maze) const {
    constexpr int mostSteps = 10;
    const Size usual = controls_.front()->maze.size();
    if (!sample_.maker || (maze.cols() <= usual.cols || maze.rows() <= usual.rows)) {
        return tr("This maze does not count, since it may be beyond a limit. The program also "
                  "fails on a plain corridor of %1 by %2 squares with the same ends.")
            .arg(maze.cols())
            .arg(maze.rows())
            .toStdString();
    }
    Size most = usual;
    while (most.cols < std::min(maze.cols(), usual.cols + mostSteps) &&
           passesControlFor(sample_.maker->resized({most.cols + 1, most.rows + 1}))) {
        most = {most.cols + 1, most.rows + 1};
    }
    return tr("This maze does not count, since it may be beyond a limit. On a plain corridor the "
              "program works up to %1 by %2 squares, but it fails at %3 by %4.")
        .arg(most.cols)
        .arg(most.rows)
        .arg(maze.cols())
        .arg(maze.rows())
        .toStdString();
}

} // namespace mazestack::run

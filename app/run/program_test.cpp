#include "run/program_test.hpp"

#include "marking/known_bugs.hpp"
#include "marking/shrink.hpp"

#include <QDeadlineTimer>
#include <QRegularExpression>

namespace mazestack::run {

Result* TestReport::smallestFailure() {
    Result* least = smallest ? &*smallest : nullptr;
    const auto sizeOf = [](const Result& result) {
        const Maze& maze = result.question->maze;
        return std::pair(maze.isFinish(maze.start()), maze.size().area());
    };
    for (Result& result : results) {
        if (result.verdict() == Verdict::Wrong && !smallest &&
            (least == nullptr || sizeOf(result) < sizeOf(*least))) {
            least = &result;
        }
    }
    return least;
}

QString TestReport::summary() const {
    const auto counted =
        std::ssize(results) - std::ranges::count(results, Outcome::Limit, &Result::outcome);
    QStringList sentences{ProgramTest::tr("Right on %1 of %2 mazes.")
                              .arg(std::ranges::count(results, Verdict::Right, &Result::verdict))
                              .arg(counted)};
    if (!works) {
        return ProgramTest::tr("The program has solved no plain corridor, so it is judged only by "
                               "the steps that were watched.");
    }
    auto random = randomLabels;
    if (!smallest && !random.empty()) {
        sentences << ProgramTest::tr("Right on %L1 of %L2 random mazes.")
                         .arg(random["right"])
                         .arg(random["right"] + random["undecided"]);
        sentences
            << (random["limit"] > 0
                    ? ProgramTest::tr("Another %L1 were beyond its limits.").arg(random["limit"])
                    : QString());
    }
    if (watched) {
        sentences << ProgramTest::tr("The search that was seen is “%1”.")
                         .arg(QString::fromUtf8(wordsOf(*watched).name));
    }
    if (searches > 1) {
        sentences << ProgramTest::tr("It solves the maze %1 times in one run.").arg(searches);
    }
    return sentences.join(u' ').simplified();
}

std::unique_ptr<Program> ownProgram(const Computer& computer, const fs::path& folder) try {
    return std::make_unique<Program>(computer, [&](const fs::path& copy) {
        Importer().copy(folder, copy, Importer::Links::Follow);
        return copy;
    });
} catch (const std::exception& error) {
    throw Failure(fs::is_directory(folder)
                      ? ProgramTest::tr("the program's folder, %1, cannot be copied: %2")
                            .arg(nameOf(fs::absolute(folder)), causeOf(error))
                      : ProgramTest::tr("%1: there is no such folder").arg(nameOf(folder)));
}

ProgramTest::ProgramTest(std::unique_ptr<Program> program, std::shared_ptr<const MazeSupply> supply,
                         TestOptions options)
    : program_(std::move(program)), supply_(std::move(supply)), options_(std::move(options)),
      search_(findLaunch(*program_, *supply_, options_)) {
    if (!works() && !options_.given.asOptions().isEmpty()) {
        TestOptions free = options_;
        free.given = {};
        const LaunchSearch other = findLaunch(*program_, *supply_, free);
        otherLaunch_ =
            other.best && other.best->works() ? other.best->launch().asOptions() : QString();
    }
}

Result ProgramTest::resultOfFailedBuild() const {
    const Run& build = search_.failedBuild->second;
    const auto line = whereBuildFailed(build.errors, *program_->sources());
    // A build that mazestack has guessed may lack a library that the program needs.
    const bool mayLackLibrary =
        !line || build.errors.contains("does not exist") || build.errors.contains("No such file");
    const bool isTheirs =
        otherLaunch_.isEmpty() && (!options_.given.build.isEmpty() || !mayLackLibrary);
    const std::string cause =
        build.ending == Ending::Exited ? mainLineOf(build.errors) : sentenceOnEnding(build);
    Result result = resultWithout(nullptr,
                                  build.ending == Ending::NotStarted ? Outcome::NotRun
                                  : isTheirs && !options_.isInClass  ? Outcome::NotBuilt
                                                                     : Outcome::Held,
                                  tr("The program does not build. %1")
                                      .arg(QString::fromStdString(cause))
                                      .trimmed()
                                      .toStdString());
    result.errors = build.errors;
    result.source = line;
    return result;
}

Result ProgramTest::resultOfFailedControl() const {
    Result result = *std::ranges::min_element(search_.best->controls(), {}, [](const Result& one) {
        return one.verdict() == Verdict::Right;
    });
    const QString said =
        QString::fromStdString(mainLineOf(result.errors.empty() ? result.output : result.errors));
    const auto thrown = whereThrown(result.errors, *program_->sources());
    // Python has no build, and finds such an error when it starts.
    if (thrown && said.contains(QRegularExpression("^(Syntax|Indentation|Tab)Error: "))) {
        setOutcome(result, options_.isInClass ? Outcome::Held : Outcome::NotBuilt,
                   tr("Python cannot read %1. %2")
                       .arg(QString::fromStdString(thrown->line.text()), said)
                       .toStdString());
        result.source = thrown->line;
        return result;
    }
    const QString seen = result.wasStopped || result.judgement.mistake
                             ? tr("This happened on a corridor: %1")
                                   .arg(QString::fromStdString(result.judgement.headline))
                         : said.isEmpty() ? tr("For a corridor, it printed nothing.")
                                          : tr("For a corridor, it printed “%1”.").arg(said);
    if (result.outcome != Outcome::NotRun) {
        setOutcome(result, Outcome::Held,
                   tr("The program was never seen to solve a plain corridor, so nothing is judged.")
                       .toStdString());
    }
    result.judgement.advice =
        tr("Ways to run it that were tried: %1. The nearest was: %2\n%3")
            .arg(QString::number(search_.tries), search_.best->launch().asOptions(), seen)
            .toStdString();
    result.source = thrown ? std::optional(thrown->line) : std::nullopt;
    return result;
}

/// The result of a program that was never seen to work. It is the same for every maze.
Result ProgramTest::resultWithoutLaunch() const {
    Result result;
    if (search_.failedBuild) {
        result = resultOfFailedBuild();
    } else if (search_.best && !search_.best->controls().empty()) {
        result = resultOfFailedControl();
    } else {
        setOutcome(result, Outcome::Held,
                   (search_.best
                        ? tr("No control maze can be made like these mazes, so nothing is judged.")
                        : tr("No program in Java, Python, C or C++ was found here. For another "
                             "language, give the command that runs it."))
                       .toStdString());
    }
    result.judgement.option =
        otherLaunch_.isEmpty()
            ? ""
            : tr("It works with these options: %1").arg(otherLaunch_).toStdString();
    result.judgement = check::withMessage(result.judgement);
    return result;
}

std::vector<Result> ProgramTest::runMazes(const Result& held) const {
    const Trial* trial = search_.failedBuild ? nullptr : search_.best.get();
    const Questions questions =
        trial != nullptr ? supply_->tests(trial->sample()) : supply_->common();
    std::vector<Result> results(questions.size(), held);
    program_->computer().inParallel(questions.size(), [&](std::size_t at) {
        Result& result = results[at];
        result.question = questions[at] ? questions[at] : supply_->common()[at];
        if (works() && questions[at]) {
            result = trial->answer(questions[at]);
        } else if (works()) {
            setOutcome(result, Outcome::Limit,
                       tr("This maze cannot be written in the spelling that the program reads.")
                           .toStdString());
        } else if (trial != nullptr && questions[at] &&
                   trial->ends()) { // for whoever has to decide
            const Result printed = trial->quickAnswer(questions[at]);
            result.output = printed.output;
            result.errors = printed.errors;
            result.wasStopped = printed.wasStopped;
        }
        result.sources = program_->sources();
    });
    return results;
}

std::optional<Result> ProgramTest::firstRandomFailure(TestReport& report) const {
    constexpr int longestSide = 40;
    constexpr int atOnce = 4;
    const Trial& trial = *search_.best;
    for (int first = 0; first < options_.randomMazes && !program_->isCancelled(); first += atOnce) {
        std::vector<std::optional<Result>> results(std::min(atOnce, options_.randomMazes - first));
        program_->computer().inParallel(results.size(), [&](std::size_t at) {
            const std::int64_t number = first + static_cast<std::int64_t>(at);
            const auto side =
                static_cast<int>(3 + (longestSide - 3) * (number + 1) / options_.randomMazes);
            const SharedQuestion question = trial.sample().maker->random(number, side);
            results[at] = question ? std::optional(trial.answer(question)) : std::nullopt;
        });
        for (const std::optional<Result>& result : results) {
            if (result && result->verdict() == Verdict::Wrong) {
                return result;
            }
            ++report.randomLabels[result ? result->label() : "limit"];
        }
        if (std::ranges::any_of(results,
                                [](const auto& result) { return result && result->wasStopped; })) {
            break; // the larger ones would each wait for their whole time too
        }
    }
    return std::nullopt;
}

std::optional<Result> ProgramTest::shrunk(const Result& failure) const {
    constexpr std::uint64_t tinyCount = 6;
    const QDeadlineTimer deadline(std::chrono::seconds(20));
    const Trial& trial = *search_.best;
    const TestMazes& maker = *trial.sample().maker;
    const auto isSame = [&](const Result& other) {
        return other.label() == failure.label() && other.source == failure.source;
    };
    std::vector<Maze> tiny;
    for (std::uint64_t seed = 0; seed < tinyCount; ++seed) {
        if (const SharedQuestion question = maker.random(seed, 3)) {
            tiny.push_back(question->maze);
        }
    }
    const Maze least = shrink(failure.question->maze, tiny, [&](const Maze& maze) {
        const SharedQuestion question = deadline.hasExpired() || program_->isCancelled()
                                            ? nullptr
                                            : maker.spelled("hunt", maze);
        return question && isSame(trial.quickAnswer(question)) && trial.passesControlFor(maze);
    });
    const SharedQuestion question =
        least == failure.question->maze ? nullptr : maker.spelled("hunt", least);
    const Result result = question ? trial.answer(question) : failure;
    return isSame(result) ? result : failure;
}

TestReport ProgramTest::run(const std::function<void(Stage)>& onStage) {
    const auto enter = [&](Stage stage) {
        if (onStage) {
            onStage(stage);
        }
    };
    enter(Stage::Running);
    TestReport report{.works = works(),
                      .whyNotWorking = works() ? Result() : resultWithoutLaunch()};
    report.results = runMazes(report.whyNotWorking);
    if (!works()) {
        watchHeldProgram(report);
        return report;
    }
    watchRightMaze(report);
    if (search_.best->sample().maker) {
        enter(Stage::Shrinking);
        report.smallest =
            report.smallestFailure() == nullptr ? firstRandomFailure(report) : std::nullopt;
        if (const Result* failure = report.smallestFailure();
            failure != nullptr && options_.shrinks) {
            report.smallest = shrunk(*failure);
        }
    }
    if (Result* failure = report.smallestFailure()) {
        enter(Stage::Watching);
        const std::string printed = failure->judgement.headline;
        watch(*failure);
        report.likelyBug = failure->judgement.headline == printed ? likelyBug(report.results) : "";
    }
    for (Result& result : report.results) { // one explanation is enough
        if (!report.likelyBug.empty() && result.verdict() == Verdict::Wrong) {
            result.judgement.advice.clear();
            result.judgement = check::withMessage(result.judgement);
        }
    }
    report.whyNotWatched = earlier_ ? QString() : whyNotWatched_;
    if (options_.requiresAlgorithm) {
        requireAlgorithm(report);
    }
    return report;
}

Result ProgramTest::tryMaze(const std::string& name, const Maze& maze) {
    const Trial* trial = search_.failedBuild ? nullptr : search_.best.get();
    const TestMazes* maker =
        trial != nullptr && trial->sample().maker ? &*trial->sample().maker : nullptr;
    SharedQuestion question = maker != nullptr ? maker->spelled(name, maze) : nullptr;
    question = question || maker == nullptr ? question : maker->adapted(name, maze);
    Result result =
        !works()   ? resultWithoutLaunch()
        : question ? trial->answer(question)
                   : resultWithout(
                         nullptr, Outcome::Limit,
                         tr("This maze cannot be written in the spelling that the program reads.")
                             .toStdString());
    result.question = question ? question : std::make_shared<Question>(Question{name, {}, maze});
    if (question && !earlier_ && result.verdict() != Verdict::Right) {
        watchControl();
    }
    watch(result);
    return result;
}

} // namespace mazestack::run

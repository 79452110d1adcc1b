#include "run/launch_search.hpp"

#include "run/watcher.hpp"

#include <QDeadlineTimer>

namespace mazestack::run {
namespace {

constexpr int mostTries = 80;
constexpr std::chrono::seconds mostTime{45};
/// How many of the most promising trials get all their controls, if none passes the first two.
constexpr std::size_t secondChances = 3;

struct Candidate {
    Launch launch;
    Sample sample;
    /// Which of the possible launches it is.
    std::size_t launchNumber = 0;
};

/// An unlikely launch with the likeliest spelling comes about as soon as the other way round.
std::vector<Candidate> candidatesFor(const Program& program, const MazeSupply& supply,
                                     const Launch& given) {
    const std::vector<Sample> own = supply.samplesAmong(program);
    std::multimap<std::size_t, Candidate> byRank;
    for (std::size_t number = 0;
         const Launch& launch : possibleLaunches(*program.sources(), program.files(), given)) {
        for (std::size_t rank = number; const Sample& sample : supply.samplesFor(launch, own)) {
            Candidate candidate{launch, sample, number};
            candidate.launch.sample = sample.file;
            // A program may tell a file's kind by its extension.
            const QString extension = QFileInfo(sample.file).suffix();
            if (given.run.isEmpty() && launch.mazeName.isEmpty() && !extension.isEmpty() &&
                extension != u"txt") {
                candidate.launch.mazeName = "maze." + extension;
            }
            byRank.emplace(rank, std::move(candidate));
            rank += 3;
        }
        ++number;
    }
    std::vector<Candidate> all;
    std::ranges::transform(byRank, std::back_inserter(all),
                           [](const auto& entry) { return entry.second; });
    return all;
}

bool passesAll(const Trial& trial) {
    return trial.works() && trial.passes() == std::ssize(trial.controls());
}

auto meritOf(const std::unique_ptr<Trial>& trial) {
    return std::tuple(trial->works(), passesAll(*trial), trial->signsOfLife());
}

Maze withEndsSwapped(Maze maze) {
    const Square start = maze.start();
    maze.setStart(maze.finishes().front());
    maze.setFinishes({start});
    return maze;
}

class LaunchFinder {
public:
    LaunchFinder(Program& program, const MazeSupply& supply, const TestOptions& options)
        : program_(program), supply_(supply), options_(options),
          candidates_(candidatesFor(program, supply, options.given)) {}

    LaunchSearch find() && {
        if (!candidates_.empty() && candidates_[0].launch.language == Language::Java) {
            program_.computer().pool.start(prepareJavaWatcher);
        }
        tryCandidates();
        std::ranges::stable_sort(trials_, std::greater(), meritOf);
        for (std::size_t at = 0; at < std::min(trials_.size(), secondChances) && mayGoOn() &&
                                 std::ranges::none_of(trials_, &Trial::works);
             ++at) {
            trials_[at]->runControls();
        }
        if (trials_.empty()) {
            return std::move(search_);
        }
        search_.best = std::move(*std::ranges::max_element(trials_, {}, meritOf));
        if (search_.best->passes() >= 2) {
            settleEnds();
            search_.best->runTwins();
        }
        // A given command to run is also tried with no build, which then shows nothing.
        if (search_.best->works() || !buildOfFile_[candidates_[0].launch.mainFile].isEmpty()) {
            search_.failedBuild.reset();
        }
        return std::move(search_);
    }

private:
    bool mayGoOn() const { return !program_.isCancelled() && !deadline_.hasExpired(); }

    /// Of the ways to build one program, only the first that succeeds is used.
    bool builds(const Candidate& candidate) {
        const Launch& launch = candidate.launch;
        if (buildOfFile_.contains(launch.mainFile)) {
            return buildOfFile_[launch.mainFile] == launch.build.text;
        }
        const Run& build = program_.build(launch.build);
        if (build.succeeded()) {
            buildOfFile_[launch.mainFile] = launch.build.text;
        } else if (candidate.launchNumber == 0) {
            search_.failedBuild = {launch, build};
        }
        return build.succeeded();
    }

    std::unique_ptr<Trial> trialOf(const Candidate& candidate) {
        ++search_.tries;
        auto trial = std::make_unique<Trial>(program_, candidate.launch, candidate.sample,
                                             supply_.controls(candidate.sample), options_);
        trial->runControls(2);
        if (trial->passes() > 0) {
            trial->runControls(trial->works() ? 4 : SIZE_MAX);
        } else if (options_.acceptsYesNo) {
            trial->runTwins();
        }
        return trial;
    }

    void tryCandidates() {
        // A launch that passes only some controls may pass all of them in another spelling.
        std::optional<std::size_t> working;
        for (const Candidate& candidate : candidates_) {
            if (!mayGoOn() || search_.tries == mostTries ||
                candidate.launchNumber != working.value_or(candidate.launchNumber) ||
                !builds(candidate)) {
                continue;
            }
            deadline_ = trials_.empty() ? QDeadlineTimer(mostTime) : deadline_;
            const Trial& trial = *trials_.emplace_back(trialOf(candidate));
            working = trial.works() ? candidate.launchNumber : working;
            if (passesAll(trial) || (trial.works() && trial.passes() == 0)) {
                return;
            }
        }
    }

    /// A drawn path does not show at which end it begins. If the sample leaves that open too, only
    /// a watch can tell.
    void settleEnds() {
        const Trial& best = *search_.best;
        const auto other = std::ranges::find_if(candidates_, [&](const Candidate& one) {
            return one.launch.asOptions() == best.launch().asOptions() && one.sample.maker &&
                   best.sample().maker &&
                   one.sample.maker->sample() == withEndsSwapped(best.sample().maker->sample());
        });
        if (other == candidates_.end()) {
            return;
        }
        const Question& control =
            *std::ranges::find(best.controls(), Verdict::Right, &Result::verdict)->question;
        const auto seen = watchRun(program_, best.launch(), control, false);
        const auto legalStepsOn = [&](const Maze& maze) {
            const auto search = seen ? findSearch(maze, *seen, {}) : std::nullopt;
            return search ? search->judgement.replay.size() : 0;
        };
        if (legalStepsOn(withEndsSwapped(control.maze)) > legalStepsOn(control.maze)) {
            if (auto trial = trialOf(*other); trial->works()) {
                search_.best = std::move(trial);
            }
        }
    }

    Program& program_;
    const MazeSupply& supply_;
    const TestOptions& options_;
    std::vector<Candidate> candidates_;
    std::vector<std::unique_ptr<Trial>> trials_;
    std::map<QString, QString> buildOfFile_;
    /// It begins after the first build.
    QDeadlineTimer deadline_ = QDeadlineTimer::Forever;
    LaunchSearch search_;
};

} // namespace

LaunchSearch findLaunch(Program& program, const MazeSupply& supply, const TestOptions& options) {
    return LaunchFinder(program, supply, options).find();
}

} // namespace mazestack::run

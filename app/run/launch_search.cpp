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

} // namespace

LaunchSearch findLaunch(Program& program, const MazeSupply& supply, const TestOptions& options) {
    LaunchSearch search;
    const std::vector<Candidate> candidates = candidatesFor(program, supply, options.given);
    if (!candidates.empty() && candidates[0].launch.language == Language::Java) {
        program.computer().pool.start(prepareJavaWatcher);
    }
    std::vector<std::unique_ptr<Trial>> trials;
    /// For each command to run, the first build that has succeeded.
    std::map<QString, QString> buildOfRun;
    std::optional<std::size_t> workingLaunch;
    std::optional<QDeadlineTimer> deadline;
    const auto mayGoOn = [&] {
        return !program.isCancelled() && !(deadline && deadline->hasExpired());
    };
    for (const auto& [launch, sample, number] : candidates) {
        // A launch that passes only some controls may pass all of them in another spelling.
        if (!mayGoOn() || search.tries == mostTries || number != workingLaunch.value_or(number) ||
            (buildOfRun.contains(launch.run.text) &&
             buildOfRun[launch.run.text] != launch.build.text)) {
            continue;
        }
        if (const Run& build = program.build(launch.build); !build.succeeded()) {
            search.failedBuild = number == 0 ? std::pair(launch, build) : search.failedBuild;
            continue;
        }
        buildOfRun[launch.run.text] = launch.build.text;
        deadline = deadline.value_or(QDeadlineTimer(mostTime));
        ++search.tries;
        Trial& trial = *trials.emplace_back(
            std::make_unique<Trial>(program, launch, sample, supply.controls(sample), options));
        trial.runControls(2);
        if (trial.passes() > 0) {
            trial.runControls(trial.works() ? 4 : SIZE_MAX);
        } else if (options.acceptsYesNo) {
            trial.runTwins();
        }
        workingLaunch = trial.works() ? number : workingLaunch;
        if (trial.works() &&
            (trial.passes() == 0 || trial.passes() == std::ssize(trial.controls()))) {
            break;
        }
    }
    const auto merit = [](const std::unique_ptr<Trial>& trial) {
        return std::tuple(trial->works(),
                          trial->works() && trial->passes() == std::ssize(trial->controls()),
                          trial->signsOfLife());
    };
    std::ranges::stable_sort(trials, std::greater(), merit);
    for (std::size_t at = 0;
         at < std::min(trials.size(), secondChances) && !workingLaunch && mayGoOn(); ++at) {
        trials[at]->runControls();
        workingLaunch = trials[at]->works() ? std::optional(at) : std::nullopt;
    }
    if (!trials.empty()) {
        search.best = std::move(*std::ranges::max_element(trials, {}, merit));
    }
    if (workingLaunch && search.best->passes() > 0) {
        search.best->runTwins();
    }
    // A given command to run is also tried with no build, which then shows nothing.
    const auto built =
        candidates.empty() ? buildOfRun.end() : buildOfRun.find(candidates[0].launch.run.text);
    if (workingLaunch || (built != buildOfRun.end() && !built->second.isEmpty())) {
        search.failedBuild.reset();
    }
    return search;
}

} // namespace mazestack::run

#include "run/maze_supply.hpp"

#include "io/open_maze.hpp"
#include "marking/collected_answers.hpp"

namespace mazestack::run {
namespace {

std::vector<Sample> asSamples(const std::vector<TestMazes>& readings, const Sample& kind) {
    std::vector<Sample> samples(readings.size(), kind);
    for (std::size_t at = 0; at < readings.size(); ++at) {
        samples[at].maker = readings[at];
        samples[at].isCertain =
            kind.isCertain && at == 0 && readings[at].spelling().reading().notes.empty();
    }
    return samples;
}

/// Of the files that agree in these things, one is tried first.
auto lookOf(const Sample& sample) {
    const Spelling& spelling = sample.maker->spelling();
    const MazeFile file = MazeFile::of(spelling.reading());
    return std::tuple(spelling.reading().format, file.wall, file.floor, spelling.borderWidth());
}

/// A tiny maze has no room for dead ends, and a large one is slow.
std::int64_t distanceFromHandySize(const Maze& maze) {
    constexpr std::int64_t handyArea = 100;
    const auto area = static_cast<std::int64_t>(maze.size().area());
    return area < handyArea ? handyArea * handyArea / area : area;
}

/// The file with the least of these is the best sample.
auto doubtsAbout(const Sample& sample) {
    const Spelling& spelling = sample.maker->spelling();
    return std::tuple(!spelling.reading().notes.empty(), spelling.isOrderOpen(),
                      distanceFromHandySize(sample.maker->sample()));
}

bool hasPath(const SharedQuestion& question) {
    return shortestLength(question->maze) > 2;
}

} // namespace

MazeSupply::MazeSupply(const TestOptions& options) : options_(options) {
    if (!options.given.mazeName.isEmpty() && !isNameInsideFolder(options.given.mazeName)) {
        throw Failure(tr("the maze's file must be inside the program's folder; expected a name "
                         "such as maze.txt"));
    }
    if (!options.like.empty()) {
        readLike();
    }
    if (!options.mazes.empty()) {
        readFolder();
        return;
    }
    if (options.reading.start || !options.reading.finishes.empty() ||
        (given_.empty() && options.reading != ReadOptions())) {
        throw Failure(tr("the built-in mazes have their own ends and symbols; expected a folder of "
                         "mazes for these options"));
    }
    common_ = TestMazes::usual().front().pack();
}

void MazeSupply::readLike() {
    const QString name = nameOf(options_.like);
    const auto bytes = readOrdinaryFile(name, {});
    if (!bytes) {
        throw Failure(name + ": " + bytes.error());
    }
    const auto readings =
        TestMazes::ofFile(std::string(bytes->view()), options_.reading, servicesWith({}));
    if (!readings) {
        throw std::runtime_error(readings.error().message(name.toStdString()));
    }
    given_ = asSamples(*readings, {.isCertain = true});
}

void MazeSupply::readFolder() {
    ReadOptions reading = options_.reading;
    if (!given_.empty()) {
        // What `pack --like` wrote needs no new spelling, and may be misread without that file.
        const Spelling& spelling = given_[0].maker->spelling();
        const auto isSpelledSo = [&](const SharedQuestion& question) {
            const auto again = spelling.write(question->maze, servicesWith({}));
            return again && again->bytes == question->bytes;
        };
        std::vector<std::string> unused;
        const auto same =
            readQuestions(options_.mazes, spelling.options(), servicesWith({}), unused);
        reading = {.start = reading.start, .finishes = reading.finishes};
        given_[0].isFolders =
            reading == ReadOptions() && same && std::ranges::all_of(*same, isSpelledSo);
        reading = given_[0].isFolders ? spelling.options() : reading;
    }
    const auto questions = readQuestions(options_.mazes, reading, servicesWith({}), notes_);
    if (!questions) {
        throw std::runtime_error(questions.error());
    }
    common_ = *questions;
    if (given_.empty()) {
        const SharedQuestion& typical =
            *std::ranges::min_element(common_, {}, [&](const SharedQuestion& one) {
                return distanceFromHandySize(one->maze);
            });
        const auto readings = TestMazes::ofFile(typical->bytes, reading, servicesWith({}));
        given_ = readings ? asSamples(*readings, {.isCertain = true})
                          : std::vector{Sample{.isCertain = true}};
        given_[0].isFolders = true;
    }
}

std::vector<Sample> MazeSupply::samplesAmong(const Program& program) const {
    constexpr qsizetype mostFiles = 60;
    constexpr std::size_t mostBytes = std::size_t{1} << 16U;
    QStringList files = options_.like.empty() ? program.files() : QStringList();
    files.removeIf([](const QString& file) {
        return languageOf(file) != Language::Unknown || file.endsWith(".class");
    });
    std::multimap<decltype(doubtsAbout({})), std::vector<Sample>> byDoubts;
    for (const QString& file : files.mid(0, mostFiles) + QStringList(QString())) {
        const auto bytes = readOrdinaryFile(file.isEmpty() ? nameOf(options_.possibleSample)
                                                           : nameOf(program.folder()) + u'/' + file,
                                            {}, mostBytes);
        const bool isSmallText = bytes && bytes->size < mostBytes && !bytes->view().contains('\0');
        if (const auto readings = TestMazes::ofFile(isSmallText ? std::string(bytes->view()) : "",
                                                    {}, servicesWith({}))) {
            const std::vector<Sample> same = asSamples(*readings, {.file = file});
            byDoubts.emplace(doubtsAbout(same[0]), same);
        }
    }
    std::vector<Sample> samples;
    for (const auto& [doubts, same] : byDoubts) {
        samples.insert(samples.end(), same.begin(), same.end());
    }
    return samples;
}

std::vector<Sample> MazeSupply::samplesFor(const Launch& launch, std::vector<Sample> own) const {
    constexpr std::size_t mostFiles = 3;
    constexpr std::size_t mostSpares = 2;
    if (launch.callsMethods()) {
        return {{TestMazes::ofCells()}};
    }
    if (!options_.like.empty()) {
        return given_;
    }
    std::ranges::stable_partition(
        own, [&](const Sample& one) { return !one.file.isEmpty() && one.file == launch.mazeName; });
    std::map<decltype(lookOf({})), QString> fileOfLook;
    std::vector<Sample> samples;
    // These come last. A file can look like a sample and be none, as a README with a maze in it
    // does.
    std::vector<Sample> spares;
    for (const Sample& sample : own) {
        if ((!samples.empty() && samples.back().file == sample.file) ||
            (fileOfLook.size() < mostFiles &&
             fileOfLook.emplace(lookOf(sample), sample.file).second)) {
            samples.push_back(sample);
        } else if (spares.size() < mostSpares) {
            spares.push_back(sample);
        }
    }
    samples.insert(options_.given.run.isEmpty() ? samples.end() : samples.begin(), given_.begin(),
                   given_.end());
    static const std::vector<Sample> usual = asSamples(TestMazes::usual(), {});
    for (const Sample& sample : usual) {
        const auto isTheSame = [&](const Sample& other) {
            return other.maker && other.maker->promisesAnyMaze() && sample.maker->promisesAnyMaze();
        };
        if (std::ranges::none_of(samples, isTheSame)) {
            samples.push_back(sample);
        }
    }
    samples.insert(samples.end(), spares.begin(), spares.end());
    return samples;
}

Questions MazeSupply::controls(const Sample& sample) const {
    constexpr std::size_t most = 12;
    Questions all = sample.maker ? sample.maker->controls() : Questions();
    // A program that fails every corridor may still be seen to solve the user's own mazes.
    for (const SharedQuestion& question : sample.isFolders ? common_ : Questions()) {
        if (all.size() < most && hasPath(question)) {
            all.push_back(question);
        }
    }
    return all;
}

Questions MazeSupply::tests(const Sample& sample) const {
    if (options_.mazes.empty() && !options_.isInClass) {
        return sample.maker->tests();
    }
    Questions all;
    for (const SharedQuestion& question : common_) {
        const bool keepsModel =
            sample.maker && question->maze.model() == sample.maker->sample().model();
        const SharedQuestion spelled = sample.isFolders ? question
                                       : keepsModel && !options_.mazes.empty()
                                           ? sample.maker->spelled(question->name, question->maze)
                                           : sample.maker->adapted(question->name, question->maze);
        if (!spelled || options_.mazes.empty()) {
            all.push_back(spelled);
            continue;
        }
        // The user's mazes count whole. Where the reader had to guess, a control must confirm it.
        Question counted = *spelled;
        counted.needsControl = !counted.file.guess.empty();
        if (sample.maker &&
            counted.file.wall == MazeFile::of(sample.maker->spelling().reading()).wall) {
            counted.file.guess.clear();
        }
        all.push_back(std::make_shared<Question>(std::move(counted)));
    }
    return all;
}

} // namespace mazestack::run

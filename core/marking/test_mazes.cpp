#include "marking/test_mazes.hpp"

#include <mazestack/pack.hpp>

#include "generate/random.hpp"
#include "marking/digging.hpp"
#include "text/lines.hpp"
#include "text/translate.hpp"

#include <algorithm>

namespace mazestack {
namespace {

Maze withEnds(Maze maze, Square start, std::vector<Square> finishes) {
    maze.setStart(start);
    maze.setFinishes(std::move(finishes));
    return maze;
}

bool haveSameSizeAndEnds(const Maze& one, const Maze& other) {
    return one.size() == other.size() && one.start() == other.start() &&
           one.finishes() == other.finishes();
}

std::vector<Alternative> otherReadings(const Reading& reading, const Spelling& spelling,
                                       ReadOptions options) {
    std::vector<Alternative> others;
    for (const Note& note : reading.notes) {
        if (note.other) {
            others.push_back(*note.other);
        }
    }
    for (const HeaderOrder order : {HeaderOrder::ColumnsFirst, HeaderOrder::RowsFirst}) {
        options.headerOrder = order;
        if (spelling.isOrderOpen() && order != spelling.options().headerOrder) {
            others.push_back({{}, options});
        }
    }
    return others;
}

/// Whether a maze of another size was written under a line that is only the sample's own side.
bool keepsOldSide(std::string_view bytes, Size size, Size old) {
    return size != old && old.cols == old.rows &&
           trim(bytes.substr(0, bytes.find('\n'))) == std::to_string(old.cols);
}

/// Of many mazes, the one whose path takes the most directions that are not in `taken`, and then
/// the longest. It adds its directions to `taken`.
std::optional<Maze> mostWinding(const std::vector<std::optional<Maze>>& mazes,
                                std::set<Direction>& taken) {
    const auto withWaysOf = [&](const std::optional<Maze>& maze) {
        const std::vector<Square> path = maze ? solve(*maze) : std::vector<Square>();
        std::set<Direction> ways = taken;
        for (std::size_t at = 1; at < path.size(); ++at) {
            ways.insert(*directionBetween(path[at - 1], path[at]));
        }
        return std::tuple(ways.size(), path.size(), ways);
    };
    const auto best = std::ranges::max_element(mazes, {}, withWaysOf);
    taken = std::get<2>(withWaysOf(*best));
    return *best;
}

} // namespace

TestMazes::TestMazes(Spelling spelling, Maze sample, Services services)
    : spelling_(std::move(spelling)), sample_(std::move(sample)), services_(std::move(services)),
      hasBorder_(spelling_.borderWidth() > 0),
      promisesAnyMaze_(spelling_.reading().format == "course") {}

std::expected<std::vector<TestMazes>, ReadError>
TestMazes::ofFile(const std::string& bytes, const ReadOptions& options, const Services& services) {
    constexpr std::size_t mostReadings = 6;
    std::vector<TestMazes> readings;
    std::optional<ReadError> refusal;
    std::vector<ReadOptions> choices{options};
    const auto offer = [&](const Alternative& other) {
        if (std::ranges::count(choices, other.options) == 0) {
            choices.push_back(other.options);
        }
    };
    for (std::size_t next = 0; next < std::min(choices.size(), mostReadings); ++next) {
        const ReadResult reading = readMaze(bytes, choices[next], services);
        const auto spelling = Spelling::of(bytes, choices[next], services);
        if (!reading || !spelling) {
            refusal = refusal ? refusal : reading ? spelling.error() : reading.error();
            std::ranges::for_each(reading ? spelling.error().choices : reading.error().choices,
                                  offer);
            continue;
        }
        std::ranges::for_each(otherReadings(*reading, *spelling, choices[next]), offer);
        if (spelling->canWrite()) {
            readings.push_back({spelling->withOneMaze(services), reading->maze, services});
        }
    }
    if (readings.empty()) {
        return std::unexpected(
            refusal.value_or(ReadError{translate("its format can be read, but not written")}));
    }
    return readings;
}

std::vector<TestMazes> TestMazes::usual() {
    std::vector<TestMazes> all;
    for (const char* file :
         {"2 1\n0 0\n1 0\nL_\n", "6 5\n0 0\n5 4\n_____7\n*****|\n*****|\n*****|\n*****|\n",
          "#########\n#S......#\n#.#####.#\n#.#...#.#\n#.#.#.#.#\n#...#..F#\n#########\n"}) {
        all.push_back(ofFile(file, {}, {}).value().front());
    }
    return all;
}

TestMazes TestMazes::ofCells() {
    TestMazes cells = ofFile("S.\n#F\n", {}, {}).value().front();
    cells.promisesAnyMaze_ = true;
    return cells;
}

SharedQuestion TestMazes::spelled(const std::string& name, const Maze& maze) const {
    for (std::size_t index = 0; hasBorder_ && index < maze.size().area(); ++index) {
        const Square cell = maze.size().squareAt(index);
        if (!maze.isClosed(cell) && isInBorder(maze, cell) && maze != sample_) {
            return nullptr;
        }
    }
    // With the sample's size and ends, the file shows its ends just as the sample does, or not at
    // all.
    const Maze& asRead = spelling_.reading().maze;
    const bool isLikeSample = haveSameSizeAndEnds(maze, sample_);
    const auto written = spelling_.write(
        isLikeSample ? withEnds(maze, asRead.start(), asRead.finishes()) : maze, services_);
    if (!written || maze.model() != sample_.model() ||
        keepsOldSide(written->bytes, maze.size(), sample_.size()) ||
        (!isLikeSample && !(written->isWhole && haveSameSizeAndEnds(sample_, asRead)))) {
        return nullptr;
    }
    MazeFile file = MazeFile::of(spelling_.reading());
    file.guess.clear(); // the controls settle it
    return std::make_shared<Question>(
        Question{name, written->bytes, maze, file, !promisesAnyMaze_ && !isLikeSample});
}

SharedQuestion TestMazes::adapted(const std::string& name, const Maze& maze) const {
    const auto suited = spelling_.adapt(maze, services_);
    return suited ? spelled(name, *suited) : nullptr;
}

Maze TestMazes::resized(Size size) const {
    const auto moved = [](int place, int before, int after) {
        return 2 * place < before ? std::min(place, (after - 1) / 2)
                                  : std::max(after - before + place, after / 2);
    };
    const auto end = [&](Square square) {
        return Square{moved(square.col, sample_.cols(), size.cols),
                      moved(square.row, sample_.rows(), size.rows)};
    };
    return withEnds({size, sample_.model()}, end(sample_.start()),
                    {end(sample_.finishes().front())});
}

Questions TestMazes::corridors(const std::vector<Maze>& shapes, int each) const {
    constexpr std::uint64_t mostTries = 30;
    Questions all;
    std::set<std::vector<Square>> paths;
    for (const Maze& shape : shapes) {
        const std::size_t wanted = all.size() + each;
        for (std::uint64_t seed = 0; seed < mostTries && all.size() < wanted; ++seed) {
            const auto maze = digCorridor(shape, hasBorder_, seed);
            if (const auto control = maze && paths.insert(solve(*maze)).second
                                         ? spelled("control", *maze)
                                         : nullptr) {
                all.push_back(control);
            }
        }
    }
    return all;
}

Questions TestMazes::controls() const {
    if (!promisesAnyMaze_) {
        const Questions likeSample = corridors({sample_}, 6);
        return likeSample.size() >= 2
                   ? likeSample
                   : corridors({resized({sample_.cols() + 4, sample_.rows() + 4})}, 6);
    }
    // A bug may spoil one direction, so these go in all four.
    const Maze room({5, 5}, sample_.model());
    return corridors({room, withEnds(room, {4, 4}, {{0, 0}}), withEnds(room, {4, 0}, {{0, 4}}),
                      withEnds(room, {0, 4}, {{4, 0}})},
                     2);
}

Questions TestMazes::controlsFor(const Maze& maze) const {
    return corridors({maze}, 2);
}

SharedQuestion TestMazes::twinOf(const Question& control) const {
    const auto twin = withoutPath(control.maze);
    return twin ? spelled("twin", *twin) : nullptr;
}

Questions TestMazes::pack() const {
    Questions all;
    for (const PackFile& file : makePackWith({.like = spelling_}, services_).files) {
        const bool isMaze = !file.path.contains('/') && file.path != "manifest.csv";
        const ReadResult reading = isMaze ? readMaze(file.content, spelling_.options(), services_)
                                          : std::unexpected(ReadError{});
        if (const auto question =
                reading ? spelled(file.path.substr(0, file.path.find('.')), reading->maze)
                        : nullptr) {
            all.push_back(question);
        }
    }
    return all;
}

Questions TestMazes::tests() const {
    if (promisesAnyMaze_) {
        return pack();
    }
    Questions all;
    const auto add = [&](const std::string& name, const std::optional<Maze>& maze) {
        const bool isNew = maze && std::ranges::count(all, *maze, &Question::maze) == 0;
        if (const SharedQuestion question = isNew ? spelled(name, *maze) : nullptr) {
            all.push_back(question);
        }
    };
    const auto dug = [&](const Maze& shape, int loops) {
        return digMaze(shape, hasBorder_, all.size() + 2, loops);
    };
    add("branches-1", dug(sample_, 0));
    add("branches-2", dug(sample_, 0));
    // A path that keeps to one corner says nothing about the rest, or about the other directions.
    std::vector<std::optional<Maze>> many(60);
    std::ranges::generate(
        many, [&, seed = 100]() mutable { return digMaze(sample_, hasBorder_, ++seed, 0, true); });
    std::set<Direction> taken;
    for (const char* name : {"long-way-1", "long-way-2"}) {
        const std::optional<Maze> maze = mostWinding(many, taken);
        add(name, maze);
        std::ranges::replace(many, maze, std::optional<Maze>());
    }
    add("loops-1", dug(sample_, 2));
    add("loops-2", dug(sample_, 4));
    add("sealed-1", dug(sample_, 0).and_then(withoutPath));
    add("sealed-2", dug(sample_, 3).and_then(withoutPath));

    const auto [cols, rows] = sample_.size();
    add("smaller", dug(resized({std::max(cols * 2 / 3, std::min(cols, 5)),
                                std::max(rows * 2 / 3, std::min(rows, 5))}),
                       0));
    add("larger", dug(resized({cols + 8, rows + 8}), 0));
    add(cols > rows ? "taller" : "wider",
        dug(resized(cols == rows ? Size{cols + 4, rows} : Size{rows, cols}), 0));
    add("ends-elsewhere",
        dug(withEnds(sample_, {cols * 2 / 3, rows / 2}, {{cols / 4, rows / 3}}), 0));
    return all;
}

SharedQuestion TestMazes::random(std::uint64_t seed, int side) const {
    Random random(seed);
    const int frame = hasBorder_ ? 2 : 0;
    const Size size{random.between(2, side) + frame,
                    random.between(promisesAnyMaze_ ? 1 : 2, side) + frame};
    Maze shape = promisesAnyMaze_ || seed % 2 == 0 ? resized(size) : sample_;
    if (promisesAnyMaze_) {
        const auto anySquare = [&] {
            return size.squareAt(random.between(0, static_cast<int>(size.area()) - 1));
        };
        shape.setStart(anySquare());
        shape.setFinishes({anySquare()});
    }
    auto maze = digMaze(shape, hasBorder_, seed, random.between(0, 2));
    maze = seed % 5 == 3 ? maze.and_then(withoutPath) : maze;
    return maze && !maze->isFinish(maze->start()) ? spelled("hunt", *maze) : nullptr;
}

} // namespace mazestack

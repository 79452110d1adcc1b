// Any bytes are read or refused, and what is read survives a write and a second reading, in each
// format and in the spelling of its own file.

#include <mazestack/generate.hpp>
#include <mazestack/spelling.hpp>

#include "io/json_parser.hpp"

#include <cstdlib>
#include <sstream>

namespace {

using namespace mazestack;

const Services services{.json = &lentJsonParser()};

void require(bool condition) {
    if (!condition) {
        std::abort();
    }
}

void requireSurvives(const Maze& maze, std::string_view format) {
    const auto losses = lossesIn(format, maze);
    std::ostringstream out;
    require(writeMaze(maze, format, out).has_value() == losses.has_value());
    if (losses) {
        const ReadResult again = readMaze(out.str());
        require(again.has_value());
        require(!losses->empty() || (again->maze == maze && again->notes.empty()));
    }
}

/// An edit, and another maze altogether, are written so that they read back, or are refused.
void requireSpelled(std::string_view bytes, const Maze& maze) {
    const Spelling spelling = Spelling::of(std::string(bytes), {}, services).value();
    require(spelling.reading().maze == maze);
    if (!spelling.canWrite()) {
        return;
    }
    require(spelling.write(maze, services).value().isWhole);
    require(spelling.withOneMaze(services).bytes().size() <= bytes.size());
    Maze edited = maze;
    const Square square = maze.size().squareAt(bytes.size() * 7 % maze.size().area());
    if (maze.model() == Model::Cells) {
        edited.setClosed(square, !maze.isClosed(square));
    } else {
        edited.setWall(square, Direction::Left, maze.isOpen(square, Direction::Left));
    }
    edited.setStart(maze.size().squareAt(bytes.size() % maze.size().area()));
    const Size size{static_cast<int>(bytes.size() % 7 + 1), static_cast<int>(bytes.size() % 5 + 1)};
    const Maze other = generate({.size = size, .model = maze.model()}).value();
    for (const Maze& each : {edited, spelling.adapt(other, services).value_or(other)}) {
        if (const auto written = spelling.write(each, services); written && written->isWhole) {
            require(readMaze(written->bytes,
                             written->needsOptions ? spelling.options() : ReadOptions{}, services)
                        .value()
                        .maze == each);
        }
    }
}

/// Any roles for the symbols are read or refused.
void tryRoles(std::string_view bytes, const std::vector<GridSymbol>& symbols) {
    ReadOptions options;
    for (const GridSymbol& one : symbols) {
        options.roles.push_back({one.symbol, static_cast<Role>((one.count + bytes.size()) % 4)});
    }
    const ReadResult reading = readMaze(bytes, options, services);
    require(reading || !reading.error().cause.empty());
}

void requireExplained(const ReadError& error, std::string_view bytes) {
    require(!error.cause.empty() && (error.line > 0) == (error.column > 0));
    for (const Alternative& choice : error.choices) {
        const ReadResult chosen = readMaze(bytes, choice.options, services);
        require(chosen || chosen.error().cause != error.cause);
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    // A named format is given text that it would not have taken for its own.
    const Format& named = formats()[size % formats().size()];
    const ReadResult forced = readMaze(bytes, {.format = std::string(named.name)}, services);
    require(forced ? forced->format == named.name : !forced.error().cause.empty());

    const ReadResult reading = readMaze(bytes, {}, services);
    tryRoles(bytes, reading ? reading->symbols : reading.error().symbols);
    if (!reading) {
        requireExplained(reading.error(), bytes);
        return 0;
    }
    for (const std::string_view format : {"course", "grid", "drawing", "micromouse", "hex"}) {
        requireSurvives(reading->maze, format);
    }
    requireSpelled(bytes, reading->maze);
    return 0;
}

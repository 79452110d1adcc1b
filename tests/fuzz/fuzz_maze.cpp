// Any bytes are read or refused, and what is read survives a write and a second reading.

#include <mazestack/formats.hpp>

#include <cstdlib>
#include <sstream>

namespace {

using namespace mazestack;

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

void requireExplained(const ReadError& error, std::string_view bytes) {
    require(!error.cause.empty() && (error.line > 0) == (error.column > 0));
    for (const Alternative& choice : error.choices) {
        const ReadResult chosen = readMaze(bytes, choice.options);
        require(chosen || chosen.error().cause != error.cause);
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    // A named format is given text that it would not have taken for its own.
    const Format& named = formats()[size % formats().size()];
    const ReadResult forced = readMaze(bytes, {.format = std::string(named.name)});
    require(forced ? forced->format == named.name : !forced.error().cause.empty());

    const ReadResult reading = readMaze(bytes);
    if (!reading) {
        requireExplained(reading.error(), bytes);
        return 0;
    }
    for (const std::string_view format : {"course", "grid", "drawing", "micromouse"}) {
        requireSurvives(reading->maze, format);
    }
    return 0;
}

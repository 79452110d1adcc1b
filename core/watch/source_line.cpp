#include "watch/source_line.hpp"

#include "text/lines.hpp"
#include "text/numbers.hpp"
#include "text/words.hpp"

#include <vector>

namespace mazestack {
namespace {

struct Frame {
    SourceLine line;
    std::string_view function;
};

/// Reads "FILE:LINE".
std::optional<SourceLine> placeAt(std::string_view text, const Sources& sources) {
    const std::size_t colon = text.find(':');
    std::string_view rest = text.substr(colon + 1);
    const std::string file = sourceFileNamed(text.substr(0, colon), sources);
    const auto number = colon == npos || file.empty() ? std::nullopt : takeNumber(rest);
    return number ? std::optional(SourceLine{file, *number}) : std::nullopt;
}

/// Reads `at Maze.solve(Maze.java:31)`, or `File "solve.py", line 19, in walk`.
std::optional<Frame> frameOn(std::string_view line, const Sources& sources) {
    constexpr std::string_view pythonLine = "\", line ";
    line = trim(line);
    if (const std::size_t bracket = line.find('(');
        line.starts_with("at ") && bracket != npos && !line.contains("java.base/")) {
        const std::string_view function = line.substr(0, bracket);
        return placeAt(line.substr(bracket + 1), sources).transform([&](SourceLine place) {
            return Frame{std::move(place), function.substr(function.rfind('.') + 1)};
        });
    }
    const std::size_t end = line.find(pythonLine);
    if (!line.starts_with("File \"") || end == npos) {
        return std::nullopt;
    }
    std::string_view rest = line.substr(end + pythonLine.size());
    const SourceLine place{sourceFileNamed(line.substr(6, end - 6), sources),
                           takeNumber(rest).value_or(0)};
    return place.file.empty() ? std::nullopt
                              : std::optional(Frame{place, rest.substr(rest.rfind(' ') + 1)});
}

} // namespace

std::string sourceFileNamed(std::string_view name, const Sources& sources) {
    std::string wanted(name.starts_with("./") ? name.substr(2) : name);
    std::ranges::replace(wanted, '\\', '/');
    if (sources.contains(wanted)) {
        return wanted;
    }
    // Java names a file by its package, which may have fewer or more folders than the file has.
    const auto fits = [&](const auto& source) {
        return source.first.ends_with('/' + wanted) ||
               (!wanted.starts_with('/') && !wanted.contains(':') &&
                wanted.ends_with('/' + source.first));
    };
    return std::ranges::count_if(sources, fits) == 1 ? std::ranges::find_if(sources, fits)->first
                                                     : "";
}

std::string_view textOfLine(const SourceLine& line, const Sources& sources) {
    const auto source = sources.find(line.file);
    Lines lines(source == sources.end() ? std::string_view() : source->second);
    for (int number = 1; number < line.number && lines.next(); ++number) {
    }
    return lines.next().value_or("");
}

std::optional<ThrownAt> whereThrown(std::string_view errors, const Sources& sources) {
    std::vector<Frame> frames;
    for (Lines lines(errors); const auto line = lines.next();) {
        if (const auto frame = frameOn(*line, sources)) {
            frames.push_back(*frame);
        }
    }
    if (errors.contains("  File \"")) { // Python gives the innermost frame last
        std::ranges::reverse(frames);
    }
    const auto caller = std::ranges::find_if_not(frames, [](const Frame& frame) {
        return isAnyOf(frame.function, {"pop", "peek", "top", "dequeue", "remove", "front",
                                        "__getitem__", "__setitem__"});
    });
    if (caller == frames.end()) {
        return std::nullopt;
    }
    const std::string_view text = textOfLine(caller->line, sources);
    return ThrownAt{caller->line, caller == frames.begin() &&
                                      (text.contains("raise ") || text.contains("throw "))};
}

std::optional<SourceLine> whereBuildFailed(std::string_view errors, const Sources& sources) {
    for (Lines lines(errors); const auto line = lines.next();) {
        if (auto place = line->contains("error") ? placeAt(*line, sources) : std::nullopt) {
            return place;
        }
    }
    return whereThrown(errors, sources).transform([](const ThrownAt& thrown) {
        return thrown.line;
    });
}

} // namespace mazestack

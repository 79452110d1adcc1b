#include "watch/report.hpp"

#include "text/lines.hpp"
#include "text/numbers.hpp"
#include "text/words.hpp"

#include <span>

namespace mazestack {
namespace {

std::string_view takeUpToTab(std::string_view& line) {
    const std::string_view field = line.substr(0, line.find('\t'));
    line.remove_prefix(std::min(field.size() + 1, line.size()));
    return field;
}

int numberIn(std::string_view field) {
    return takeNumber(field).value_or(0);
}

/// The lines of the outermost function that the program kept coming back to.
std::optional<std::pair<SourceLine, SourceLine>>
loopIn(std::span<const std::pair<int, SourceLine>> visits) {
    const auto late = visits.subspan(visits.size() / 2);
    std::map<SourceLine, int> counts;
    const int depth = late.empty() ? 0 : std::ranges::min(late).first;
    for (const auto& [ownDepth, line] : late) {
        counts[line] += ownDepth == depth ? 1 : 0;
    }
    std::erase_if(counts, [](const auto& entry) { return entry.second < 2; });
    if (counts.empty() || counts.begin()->first.file != counts.rbegin()->first.file) {
        return std::nullopt;
    }
    return std::pair(counts.begin()->first, counts.rbegin()->first);
}

} // namespace

WatchReport WatchReport::parse(std::string_view output, const Sources& sources) {
    WatchReport report;
    std::map<std::string_view, std::size_t> places;
    std::vector<std::pair<int, SourceLine>> visits;
    // A watcher that was killed may have left half a line.
    for (Lines lines(output.substr(0, output.rfind('\n') + 1)); auto line = lines.next();) {
        const std::string_view verb = takeUpToTab(*line);
        const std::string_view container = takeUpToTab(*line);
        ContainerEvent event{verb == "remove" || verb == "return"};
        event.line.file = sourceFileNamed(takeUpToTab(*line), sources);
        event.line.number = numberIn(takeUpToTab(*line));
        while (!line->empty()) {
            event.numbers.push_back(numberIn(takeUpToTab(*line)));
        }
        if (event.line.file.empty()) {
            continue;
        }
        if (verb == "at") {
            // Java counts a loop's closing brace as a line of its own.
            if (trim(textOfLine(event.line, sources)) != "}") {
                visits.emplace_back(numberIn(container), event.line);
            }
        } else if ((verb == "add" || verb == "call") &&
                   places.emplace(container, places.size()).second) {
            report.containers.push_back({verb == "call", {event}, places.size()});
        } else if (places.contains(container) &&
                   isAnyOf(verb, {"add", "remove", "call", "return"})) {
            report.containers[places[container]].events.push_back(event);
            report.containers[places[container]].begunAtItsEnd = places.size();
        }
    }
    report.loop = loopIn(visits);
    return report;
}

} // namespace mazestack

#include "marking/habits.hpp"

#include <algorithm>

namespace mazestack {
namespace {

using LineSet = std::set<std::string>;

/// Each line as it is, and its words alone. The words are the same whatever time or count it gives.
LineSet linesAndWordsOf(const check::Printed& printed) {
    LineSet all(printed.lines.begin(), printed.lines.end());
    for (const std::string& line : printed.lines) {
        all.insert(check::wordsIn(line));
    }
    all.erase("");
    return all;
}

LineSet wordsOfLines(std::span<const std::string> lines) {
    LineSet all;
    std::ranges::transform(lines, std::inserter(all, all.end()), check::wordsIn);
    all.erase("");
    return all;
}

} // namespace

std::function<bool(const check::Printed&)> lineThatSetsApart(Outputs with, Outputs without) {
    std::vector<LineSet> all;
    std::ranges::transform(with, std::back_inserter(all), linesAndWordsOf);
    std::ranges::transform(without, std::back_inserter(all), linesAndWordsOf);
    const auto setsApart = [&](const std::string& line) {
        const auto has = [&](const LineSet& lines) { return lines.contains(line); };
        const auto middle = all.begin() + std::ssize(with);
        return std::all_of(all.begin(), middle, has) && std::none_of(middle, all.end(), has);
    };
    // Lines before the last may be about the dead end that only a twin has.
    for (const std::string& line : std::vector(with[0].lines.rbegin(), with[0].lines.rend())) {
        for (const std::string& form : {check::wordsIn(line), line}) {
            if (setsApart(form)) {
                return [form](const check::Printed& printed) {
                    return linesAndWordsOf(printed).contains(form);
                };
            }
        }
    }
    return {};
}

std::function<bool(const check::Printed&)> learnNoPath(Outputs controls, Outputs twins) {
    if (twins.empty()) {
        return {};
    }
    if (auto saysSo = lineThatSetsApart(twins, controls)) {
        return saysSo;
    }
    const LineSet usual = wordsOfLines(twins[0].lines);
    const bool leavesWordsOut = usual.empty() || usual != wordsOfLines(controls[0].lines);
    // A prompt or a heading before the assignment's drawing says nothing about that drawing.
    return [usual, leavesWordsOut](const check::Printed& printed) {
        const LineSet words = wordsOfLines(printed.lines);
        const bool endsUnmarked = printed.linesBeforeUnmarkedDrawing == printed.lines.size();
        return words == usual &&
               (endsUnmarked || (leavesWordsOut && (!words.empty() || printed.lines.empty())));
    };
}

} // namespace mazestack

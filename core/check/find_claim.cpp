#include "check/answer.hpp"
#include "check/scan.hpp"

#include <algorithm>

namespace mazestack::check {
namespace {

bool saysNoPath(std::string_view line) {
    const std::string words = " " + wordsOf(line);
    if (isAnyOf(words, {" ", " path ", " solution "})) {
        return line.ends_with("[]") && std::ranges::none_of(line, isDigit);
    }
    const auto has = [&](std::initializer_list<std::string_view> phrases) {
        return std::ranges::any_of(phrases, [&](auto phrase) { return words.contains(phrase); });
    };
    if (has({" dead end", " backtrack", " from here ", " this way "})) {
        return false; // it is about one square
    }
    if (has({" no path ", " no solution", " no route ", " no way ", " nopath ", " nosolution ",
             "path none ", "path null ", "ispath false ", "haspath false ", " solution none ",
             " solution null "}) ||
        isAnyOf(words, {" no ", " none ", " null ", " false ", " not found ", " unreachable "})) {
        return true;
    }
    const bool isDenial =
        has({" no ", " not ", "n t ", " cannot ", " unable ", " fail", " false "});
    const bool namesGoal = has({" path ", " solution ", " route ", " way ", " finish ", " goal ",
                                " exit ", " end ", " destination ", " target "});
    if (has({" unsolvable ", " unsolveable ", " insoluble ", " impossible "}) ||
        (namesGoal && has({" unreachable "}))) {
        return !isDenial;
    }
    if (isDenial && !has({"exception ", " file ", " class "})) {
        return has({" solve ", " solved ", "solvable ", " solveable "}) ||
               (namesGoal && has({" find ", " found ", " exist", " reach", " possible ",
                                  " valid path ", " there "}));
    }
    return false;
}

} // namespace

std::int64_t findClaim(Lines lines, std::int64_t after) {
    for (std::int64_t number = std::ssize(lines); number > after; --number) {
        if (saysNoPath(lines[number - 1])) {
            return number;
        }
    }
    return 0;
}

} // namespace mazestack::check

#include "check/answer.hpp"
#include "check/scan.hpp"

#include <algorithm>

namespace mazestack::check {
namespace {

bool saysNoPath(std::string_view line) {
    const std::string words = " " + wordsOf(line);
    const auto has = [&](std::initializer_list<std::string_view> phrases) {
        return std::ranges::any_of(phrases, [&](auto phrase) { return words.contains(phrase); });
    };
    if (has({" unsolvable ", " unsolveable ", " insoluble ", " impossible ", " unreachable "})) {
        return !has({" false ", " not "});
    }
    if (has({" no path ", " no solution", " no route "})) {
        return true;
    }
    const bool isDenial = has({" no ", " not ", "n t ", " cannot ", " unable ", " fail", " none ",
                               " null ", " false ", " nopath ", " nosolution "});
    if (!isDenial ||
        has({" dead end", " backtrack", " error", "exception", " file ", " problem"})) {
        return isAnyOf(words, {" ", " path ", " solution "}) && line.ends_with("[]");
    }
    return has({"path", "solution", " solv", " route", " way ", " reach"}) ||
           isAnyOf(words, {" no ", " none ", " null ", " false ", " not found "});
}

} // namespace

std::int64_t findClaim(Lines lines) {
    std::int64_t number = std::ssize(lines);
    while (number > 0 && !saysNoPath(lines[number - 1])) {
        --number;
    }
    return number;
}

} // namespace mazestack::check

#include "check/scan.hpp"

#include <algorithm>

namespace mazestack::check {
namespace {

/// Outside every maze, and safe to add to.
constexpr std::int64_t largestNumber = 999'999'999;

struct Number {
    int value = 0;
    std::size_t begin = 0;
    std::size_t end = 0;
};

std::vector<Number> numbersIn(std::string_view text) {
    std::vector<Number> numbers;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (!isDigit(text[at])) {
            continue;
        }
        // In "0,0-1,0" the dash joins two squares.
        const bool isNegative = at > 0 && text[at - 1] == '-' && (at < 2 || !isDigit(text[at - 2]));
        const std::size_t begin = isNegative ? at - 1 : at;
        std::int64_t value = 0;
        for (; at < text.size() && isDigit(text[at]); ++at) {
            value = std::min(value * 10 + (text[at] - '0'), largestNumber);
        }
        if (text.substr(at).starts_with(".0")) { // a whole number, kept as a float
            at = std::min(text.find_first_not_of('0', at + 1), text.size());
        }
        numbers.push_back({static_cast<int>(isNegative ? -value : value), begin, at});
    }
    return numbers;
}

enum class Link { None, Plain, ThenRow, ThenColumn };

/// What the text between two numbers makes of them.
Link linkOf(std::string_view between) {
    if (between.find_first_not_of(" ,;\"'") == std::string_view::npos || between == "][") {
        return Link::Plain;
    }
    if (between.find_first_of("()[]{}<>") != std::string_view::npos) {
        return Link::None;
    }
    if (between == "x" || between == " x ") {
        return Link::None; // a size
    }
    const std::string_view label = takeWord(between);
    if (!takeWord(between).empty()) {
        return Link::None;
    }
    if (isAnyOf(label, {"y", "r", "row"})) {
        return Link::ThenRow;
    }
    return isAnyOf(label, {"x", "c", "col", "column"}) ? Link::ThenColumn : Link::None;
}

/// Whether the text after two numbers makes them an amount, as in "1,024 steps".
bool isUnit(std::string_view after) {
    after.remove_prefix(std::min(after.find_first_not_of(' '), after.size()));
    return !after.empty() && isLetter(after.front()) &&
           isAnyOf(takeWord(after), {"ms", "ns", "seconds", "steps", "squares", "cells"});
}

} // namespace

std::string_view takeWord(std::string_view& text) {
    const std::string_view::iterator begin = std::ranges::find_if(text, isLetter);
    const std::string_view::iterator end = std::find_if_not(begin, text.end(), isLetter);
    text = {end, text.end()};
    return {begin, end};
}

bool isAnyOf(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(
        words, [&](std::string_view other) { return std::ranges::equal(word, other, {}, lower); });
}

bool mentions(std::string_view text, std::initializer_list<std::string_view> words) {
    while (!text.empty()) {
        if (isAnyOf(takeWord(text), words)) {
            return true;
        }
    }
    return false;
}

std::string wordsOf(std::string_view text) {
    std::string words;
    for (std::string_view word = takeWord(text); !word.empty(); word = takeWord(text)) {
        std::ranges::transform(word, std::back_inserter(words), lower);
        words += ' ';
    }
    return words;
}

std::vector<Pair> pairsIn(std::string_view text, Spare spare) {
    const std::vector<Number> numbers = numbersIn(text);
    const auto linkAfter = [&](std::size_t index) {
        if (index + 1 == numbers.size()) {
            return Link::None;
        }
        const std::size_t from = numbers[index].end;
        return linkOf(text.substr(from, numbers[index + 1].begin - from));
    };

    std::vector<Pair> pairs;
    std::size_t leadBegin = 0;
    for (std::size_t first = 0, last = 0; first < numbers.size(); first = ++last) {
        while (linkAfter(last) != Link::None) {
            ++last;
        }
        const bool skipsOne = (last - first) % 2 == 0 && spare == Spare::First;
        for (std::size_t at = first + (skipsOne ? 1 : 0); at < last; at += 2) {
            const Number one = numbers[at];
            const Number two = numbers[at + 1];
            if (!isUnit(text.substr(two.end))) {
                pairs.push_back({linkAfter(at) == Link::ThenColumn ? Square{two.value, one.value}
                                                                   : Square{one.value, two.value},
                                 text.substr(leadBegin, one.begin - leadBegin)});
                leadBegin = two.end;
            }
        }
    }
    return pairs;
}

} // namespace mazestack::check

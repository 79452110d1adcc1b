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

std::string_view takeDigits(std::string_view& text) {
    const std::string_view digits(text.begin(), std::ranges::find_if_not(text, isDigit));
    text.remove_prefix(digits.size());
    return digits;
}

std::int64_t valueOf(std::string_view digits, std::int64_t before = 0) {
    for (const char digit : digits) {
        before = std::min(before * 10 + (digit - '0'), largestNumber);
    }
    return before;
}

/// Takes a number off the front, also a whole one that was kept as a float: "12.0", "1.2e+01", or
/// with `bareDots` "12.".
std::int64_t takeNumber(std::string_view& text, bool bareDots) {
    const std::int64_t whole = valueOf(takeDigits(text));
    if (!text.starts_with('.')) {
        return whole;
    }
    std::string_view rest = text.substr(1);
    const std::string_view fraction = takeDigits(rest);
    std::size_t shift = 0;
    if (equalIgnoringCase(rest.substr(0, 2), "e+")) {
        rest.remove_prefix(2);
        shift = static_cast<std::size_t>(valueOf(takeDigits(rest)));
    }
    if ((fraction.empty() && !bareDots) || shift > fraction.size() ||
        !consistsOf(fraction.substr(shift), "0")) {
        return whole;
    }
    text = rest;
    return valueOf(fraction.substr(0, shift), whole);
}

std::vector<Number> numbersIn(std::string_view text) {
    const bool bareDots = text.contains(".]"); // NumPy prints "[1. 0.]"; elsewhere "1." is a label
    std::vector<Number> numbers;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (!isDigit(text[at])) {
            continue;
        }
        // In "0,0-1,0" the dash joins two squares.
        const bool isNegative = at > 0 && text[at - 1] == '-' && (at < 2 || !isDigit(text[at - 2]));
        const std::size_t begin = isNegative ? at - 1 : at;
        std::string_view rest = text.substr(at);
        const std::int64_t value = takeNumber(rest, bareDots);
        at = text.size() - rest.size();
        numbers.push_back({static_cast<int>(isNegative ? -value : value), begin, at});
    }
    return numbers;
}

enum class Link { None, Plain, ThenRow, ThenColumn };

/// What the text between two numbers makes of them.
Link linkOf(std::string_view between) {
    if (consistsOf(between, " ,;\"'") || between == "][") {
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
        words, [&](std::string_view other) { return equalIgnoringCase(word, other); });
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
        std::ranges::transform(word, std::back_inserter(words), toLower);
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

// Only words can show a crash, or say that there is no path. They count only if a whole line fits
// one of these patterns. In a pattern, * stands for any text.

#include "check/find/find.hpp"
#include "text/lines.hpp"

namespace mazestack::check {
namespace {

constexpr std::string_view pythonCrash = "*Traceback (most recent call last):";

/// These are compared with the line as it was printed.
constexpr std::array<std::string_view, 18> crashPatterns{
    pythonCrash,
    "*Exception in thread \"*\" *",
    "Unhandled exception. *Exception*",
    "Segmentation fault",
    "Segmentation fault: 11",
    "*: line *: * Segmentation fault *",
    "zsh: segmentation fault *",
    "Bus error",
    "Abort trap: 6",
    "* (core dumped)*",
    "terminate called *",
    "*: terminating due to uncaught exception *",
    "*: Assertion `*' failed.",
    "==*==ERROR: AddressSanitizer*",
    "thread '*' panicked at *",
    "goroutine * [running]:",
    "*.rb:*:in *Error)",
    "Node.js v*.*"};

/// The other patterns are compared with a line's words, after these have been left out.
constexpr std::array<std::string_view, 42> smallWords{
    "a",    "an",    "the",     "this",  "there", "it",       "is",    "was",   "has",
    "have", "be",    "been",    "s",     "i",     "we",       "sorry", "error", "result",
    "maze", "given", "valid",   "any",   "from",  "to",       "for",   "in",    "through",
    "out",  "of",    "between", "and",   "start", "finish",   "end",   "goal",  "destination",
    "exit", "found", "exists",  "exist", "final", "available"};

/// In these, "path" also stands for "solution", "route" and "way".
constexpr std::array<std::string_view, 24> noPathPatterns{
    "no path",         "no possible path",    "no path possible",   "path not",
    "path does not",   "path none",           "path null",          "ispath false",
    "haspath false",   "could not find path", "couldn t find path", "cannot find path",
    "can t find path", "unable find path",    "unsolvable",         "not solvable",
    "solvable false",  "cannot solved",       "can t solved",       "could not solved",
    "cannot reached",  "not reachable",       "unreachable",        "impossible solve"};
/// These mean that there is no path only if they are the whole answer.
constexpr std::array<std::string_view, 5> loneNoPathLines{"[]", "no", "none", "null", "false"};

constexpr std::array<std::string_view, 4> headingPatterns{"path", "shortest path", "moves",
                                                          "directions"};

bool fitsPattern(std::string_view text, std::string_view pattern) {
    const std::size_t first = pattern.find('*');
    if (first == npos || !text.starts_with(pattern.substr(0, first))) {
        return text == pattern;
    }
    text.remove_prefix(first);
    pattern.remove_prefix(first + 1);
    for (std::size_t star = 0; (star = pattern.find('*')) != npos;) {
        const std::size_t found = text.find(pattern.substr(0, star));
        if (found == npos) {
            return false;
        }
        text.remove_prefix(found + star);
        pattern.remove_prefix(star + 1);
    }
    return text.ends_with(pattern);
}

/// A line's words in the form that the patterns have.
std::string mainWordsIn(std::string_view line) {
    const std::string all = wordsIn(line);
    std::string words;
    for (std::string_view rest = all, word; !(word = takeField(rest)).empty();) {
        if (std::ranges::count(smallWords, word) == 0) {
            words += words.empty() ? "" : " ";
            words +=
                isAnyOf(word, {"solution", "solutions", "route", "way", "paths"}) ? "path" : word;
        }
    }
    return words;
}

/// Squares may be named, as in "No path from (0, 0) to (4, 5)", but a count may not.
bool saysNoPath(std::string_view line) {
    constexpr std::size_t longest = 120;
    if (line.size() > longest || line.contains('?') || numbersIn(line).size() % 2 != 0) {
        return false;
    }
    const std::string words = mainWordsIn(line);
    return std::ranges::count(noPathPatterns, words) > 0 ||
           (words == "path" && line.ends_with("[]"));
}

} // namespace

std::string wordsIn(std::string_view text) {
    std::string words;
    bool isInWord = false;
    for (const char character : text) {
        const bool isPart = hasLetters({&character, 1});
        if (isPart) {
            words += isInWord || words.empty() ? "" : " ";
            words += toLower(character);
        }
        isInWord = isPart;
    }
    return words;
}

std::optional<Line> findCrash(Prose prose, Heartbeat& heartbeat) {
    for (auto line = prose.begin(); line != prose.end(); ++line) {
        heartbeat.beat(line->text.size());
        const auto fits = [&](std::string_view pattern) {
            return fitsPattern(line->text, pattern);
        };
        if (std::ranges::any_of(crashPatterns, fits)) {
            // Python names the error after the indented lines of its trace.
            const auto error = std::find_if(line + 1, prose.end(),
                                            [](Line next) { return !next.text.starts_with(' '); });
            return fits(pythonCrash) && error != prose.end() ? *error : *line;
        }
    }
    return std::nullopt;
}

std::optional<Line> findNoPathLine(Prose prose, Heartbeat& heartbeat) {
    const auto isAll = [&](std::string_view text) {
        return equalIgnoringCase(prose[0].text, text);
    };
    if (prose.size() == 1 && std::ranges::any_of(loneNoPathLines, isAll)) {
        return prose[0];
    }
    const auto last = std::find_if(prose.rbegin(), prose.rend(), [&](Line line) {
        heartbeat.beat(8 * line.text.size());
        return saysNoPath(line.text);
    });
    return last == prose.rend() ? std::nullopt : std::optional(*last);
}

bool isIntroducedAsPath(Prose prose, std::size_t line, std::string_view label) {
    constexpr std::size_t longest = 80;
    if (line == 0 && !hasLetters(label)) {
        return true;
    }
    const std::string_view heading = hasLetters(label) ? label : prose[line - 1].text;
    return heading.size() <= longest && std::ranges::none_of(heading, isDigit) &&
           std::ranges::count(headingPatterns, mainWordsIn(heading)) > 0;
}

} // namespace mazestack::check

#include "check/answer.hpp"
#include "check/scan.hpp"

#include <algorithm>

namespace mazestack::check {
namespace {

/// A word for a push or a pop, and the text on each side, as far as the next such word.
struct Verb {
    bool isPop = false;
    std::string_view before;
    std::string_view after;
};

std::vector<Verb> verbsIn(std::string_view line) {
    std::vector<Verb> verbs;
    std::string_view::iterator previousEnd = line.begin();
    while (!line.empty()) {
        const std::string_view word = takeWord(line);
        const bool isPop = isAnyOf(word, {"pop", "popped", "popping", "poped", "poping"});
        if (isPop || isAnyOf(word, {"push", "pushed", "pushing"})) {
            const std::string_view before{previousEnd, word.begin()};
            if (!verbs.empty()) {
                verbs.back().after = before;
            }
            verbs.push_back({isPop, before, line});
            previousEnd = word.end();
        }
    }
    return verbs;
}

/// Whether the words between "pop" and a square make that the new top, or the rest of the stack.
bool leadsElsewhere(std::string_view lead) {
    return mentions(lead, {"back", "backtrack", "backtracking", "to", "now", "new"}) ||
           (mentions(lead, {"stack"}) && !mentions(lead, {"from", "off"}));
}

/// The square that is pushed or popped. Only a verb alone on its line may follow its square.
std::optional<Square> objectOf(const Verb& verb, bool isAlone) {
    if (const std::vector<Pair> pairs = pairsIn(verb.after, Spare::Last); !pairs.empty()) {
        return verb.isPop && leadsElsewhere(pairs.front().lead)
                   ? std::nullopt
                   : std::optional(pairs.front().square);
    }
    if (isAlone) {
        const std::vector<Pair> pairs = pairsIn(verb.before, Spare::First);
        if (!pairs.empty() && !(verb.isPop && mentions(verb.before, {"at", "dead", "stack"}))) {
            return pairs.back().square;
        }
    }
    return std::nullopt;
}

/// Whether a verb tells of a step that is not taken, or introduces a picture of the stack.
bool isAside(const Verb& verb) {
    std::string_view last;
    for (std::string_view rest = verb.before; std::ranges::any_of(rest, isLetter);) {
        last = takeWord(rest);
    }
    return isAnyOf(last, {"not", "cannot", "t", "skip", "skipping", "before", "after"});
}

/// Whether a "pop" without a square is a heading, a total, or part of a crash report.
bool isTalk(const Verb& verb) {
    const std::size_t next = verb.after.find_first_not_of(" :=");
    return (next != std::string_view::npos && isDigit(verb.after[next])) ||
           verb.after.ends_with(':') ||
           mentions(verb.after, {"solution", "path", "times", "java", "empty"}) ||
           mentions(verb.before, {"total", "count", "squares", "cells", "error", "exception"});
}

/// Adds the second and later squares of "push (1, 0), (0, 1)".
void addFurtherPushes(std::vector<Entry>& log, const Verb& verb) {
    const std::vector<Pair> pairs = pairsIn(verb.after, Spare::Last);
    for (std::size_t at = 1; at < pairs.size() && isAnyOf(pairs[at].lead, {"), (", ") (", "),("});
         ++at) {
        log.push_back({false, pairs[at].square, log.back().line});
    }
}

bool hasOtherWords(const Verb& verb) {
    return std::ranges::any_of(verb.before, isLetter) || std::ranges::any_of(verb.after, isLetter);
}

} // namespace

std::vector<Entry> findLog(Lines lines) {
    std::vector<Entry> log;
    bool lastIsWordy = false;
    std::int64_t number = 0;
    for (const std::string_view line : lines) {
        ++number;
        const std::vector<Verb> verbs = verbsIn(line);
        bool isTally = false; // "27 pushed, 16 popped"
        for (const Verb& verb : verbs) {
            const std::optional<Square> square = objectOf(verb, verbs.size() == 1);
            isTally = !square && (isTally || !verb.isPop);
            if (isAside(verb) || (!square && (isTally || isTalk(verb)))) {
                continue;
            }
            if (verb.isPop && square && lastIsWordy) {
                log.pop_back(); // "Dead end, popping" only announced this "Popped (2, 0)"
            }
            log.push_back({verb.isPop, square, number});
            if (!verb.isPop) {
                addFurtherPushes(log, verb);
            }
            lastIsWordy = !square && hasOtherWords(verb);
        }
    }
    if (std::ranges::all_of(log, &Entry::isPop)) {
        log.clear();
    }
    return log;
}

} // namespace mazestack::check

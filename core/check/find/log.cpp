#include "check/find/find.hpp"

namespace mazestack::check {
namespace {

enum class Verb { None, Push, Pop };

Verb verbOf(std::string_view word) {
    if (isAnyOf(word, {"push", "pushed", "pushing", "enqueue", "enqueued", "enqueuing", "call"})) {
        return Verb::Push;
    }
    return isAnyOf(word, {"pop", "popped", "popping", "dequeue", "dequeued", "dequeuing", "return"})
               ? Verb::Pop
               : Verb::None;
}

/// Removes the text up to the end of its first verb, and returns that verb.
Verb takeVerb(std::string_view& text) {
    Verb verb = Verb::None;
    while (verb == Verb::None && !text.empty()) {
        verb = verbOf(takeWord(text));
    }
    return verb;
}

/// Whether every word of a text is a label for what follows it, as in "Square[row=".
bool hasOnlyLabels(std::string_view text) {
    while (!takeWord(text).empty()) {
        if (text.empty() || !std::string_view("[({=").contains(text.front())) {
            return false;
        }
    }
    return true;
}

/// The step on a line that begins with its verb, perhaps after "Step 7:". The verb must be followed
/// by one square, or else be a pop with nothing after it.
std::optional<LogStep> plainStepOn(Line line) {
    std::string_view rest = line.text;
    const std::string_view word = takeWord(rest);
    const Verb verb = verbOf(equalIgnoringCase(word, "step") ? takeWord(rest) : word);
    if (verb == Verb::None) {
        return std::nullopt;
    }
    const std::vector<Number> numbers = numbersIn(rest);
    if (verb == Verb::Pop && numbers.empty() && !hasLetters(rest)) {
        return LogStep{std::nullopt, line.number, true};
    }
    const bool namesOneSquare = numbers.size() >= 2 && hasOnlyLabels(numbers[0].lead) &&
                                joinsAPair(numbers[1].lead) &&
                                (numbers.size() == 2 || hasLetters(numbers[2].lead));
    if (!namesOneSquare) {
        return std::nullopt;
    }
    return LogStep{Square{numbers[0].value, numbers[1].value}, line.number, verb == Verb::Pop};
}

} // namespace

Log findLog(Prose prose, Heartbeat& heartbeat) {
    Log log;
    bool hasUnreadVerb = false; // it may be a step that was not understood
    for (const Line line : prose) {
        heartbeat.beat(line.text.size());
        std::string_view rest = line.text;
        const auto step = plainStepOn(line);
        if (step && (step->square || !log.steps.empty())) {
            log.steps.push_back(*step);
            takeVerb(rest);
        }
        hasUnreadVerb = hasUnreadVerb || (!log.steps.empty() && takeVerb(rest) != Verb::None);
        log.isCertain = step ? !hasUnreadVerb : log.isCertain;
    }
    return std::ranges::all_of(log.steps, &LogStep::isPop) ? Log{} : log;
}

std::vector<LogStep> findLogOfTops(Prose prose) {
    std::vector<LogStep> log;
    std::vector<Square> stack;
    for (auto [text, line] : prose) {
        const auto numbers =
            isAnyOf(takeWord(text), {"top", "peek"}) ? numbersIn(text) : std::vector<Number>{};
        if (numbers.size() != 2) {
            continue;
        }
        const Square top{numbers[0].value, numbers[1].value};
        if (stack.size() > 1 && stack[stack.size() - 2] == top) {
            log.push_back({stack.back(), line, true});
            stack.pop_back();
        } else if (stack.empty() || stack.back() != top) {
            log.push_back({top, line});
            stack.push_back(top);
        }
    }
    if (stack.size() == 1 && log.size() > 1) { // an empty stack has no top to print
        log.push_back({stack[0], log.back().line, true});
    }
    return log;
}

} // namespace mazestack::check

#include "text/numbers.hpp"
#include "check/find/find.hpp"
#include "text/lines.hpp"

namespace mazestack::check {

/// NumPy prints 3 as "np.int64(3)".
constexpr std::string_view numPyType = "np.int64";

std::vector<Number> numbersIn(std::string_view text) {
    std::vector<Number> numbers;
    for (std::size_t end = 0, at = 0; at < text.size(); ++at) {
        if (!isDigit(text[at])) {
            at += text[at] == 'n' && text.substr(at).starts_with(numPyType) ? numPyType.size() : 0;
            continue;
        }
        // In "0,0-1,0" and "(0,0)-1" the dash only joins.
        const char before = at > 1 ? text[at - 2] : ' ';
        const bool joins = isDigit(before) || isLetter(before) || before == ')' || before == ']';
        const std::size_t begin = at > 0 && text[at - 1] == '-' && !joins ? at - 1 : at;
        std::string_view rest = text.substr(begin);
        numbers.push_back({takeNumber(rest).value_or(0), text.substr(end, begin - end)});
        at = end = text.size() - rest.size();
    }
    return numbers;
}

bool joinsAPair(std::string_view between) {
    constexpr std::size_t longest = 24;
    if (between == "][" || between == " " ||
        (between.starts_with("), ") && between.substr(3).starts_with(numPyType))) {
        return true;
    }
    if (between.size() > longest || between.starts_with(": ") ||
        between.find_first_of("()[]{}<>") != npos) {
        return false;
    }
    takeWord(between); // one label, such as "col", may stand before the second number
    return takeWord(between).empty();
}

std::uint32_t shapeOf(std::string_view text, std::uint32_t hash) {
    for (const char character : text) {
        if (character != ' ' && character != '-' && !isDigit(character)) {
            hash = hash * 131 + static_cast<std::uint8_t>(character);
        }
    }
    return hash;
}

} // namespace mazestack::check

#pragma once

// Unlike <cctype>, these do not depend on the locale, and take any `char`.

#include <algorithm>
#include <string_view>

namespace mazestack {

inline constexpr std::string_view decimalDigits = "0123456789";

constexpr bool isDigit(char character) {
    return character >= '0' && character <= '9';
}

constexpr bool isLowerCase(char character) {
    return character >= 'a' && character <= 'z';
}

constexpr char toLower(char character) {
    return character >= 'A' && character <= 'Z' ? static_cast<char>(character - 'A' + 'a')
                                                : character;
}

constexpr char toUpper(char character) {
    return isLowerCase(character) ? static_cast<char>(character - 'a' + 'A') : character;
}

constexpr bool isLetter(char character) {
    return isLowerCase(toLower(character));
}

constexpr bool equalIgnoringCase(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, {}, toLower, toLower);
}

constexpr bool consistsOf(std::string_view text, std::string_view characters) {
    return text.find_first_not_of(characters) == std::string_view::npos;
}

/// How many characters of a text are among `characters`.
constexpr std::ptrdiff_t countOf(std::string_view text, std::string_view characters) {
    return std::ranges::count_if(text, [&](char one) { return characters.contains(one); });
}

} // namespace mazestack

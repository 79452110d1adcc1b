#include "formats/common/prose.hpp"

#include "text/lines.hpp"
#include "text/text.hpp"

#include <array>
#include <bitset>
#include <numeric>

namespace mazestack {

bool isComment(std::string_view line) {
    line = trimLeft(line);
    return line.starts_with('#') || line.starts_with("//");
}

bool isWordy(std::string_view line) {
    line = trim(line).substr(0, 300);
    std::array<int, 26> counts{};
    std::bitset<26> inWord;
    std::bitset<256> foreign;
    std::size_t mostInWord = 0;
    bool lowerCase = false;
    for (const char character : line) {
        const auto code = static_cast<std::uint8_t>(character);
        foreign[code] = code >= glyph::other;
        if (isLetter(character)) {
            ++counts[toUpper(character) - 'A'];
            mostInWord = std::max(mostInWord, inWord.set(toUpper(character) - 'A').count());
            lowerCase = lowerCase || isLowerCase(character);
        } else {
            inWord.reset();
        }
    }
    if (mostInWord < 2) {
        return foreign.count() > 4;
    }
    // A grid may have one letter for walls and one for floor, and a few marks among them.
    std::ranges::sort(counts, std::greater{});
    const int rarer = std::accumulate(counts.begin() + 2, counts.end(), 0);
    const bool spellsAWord = mostInWord >= (lowerCase ? 3 : 4) && counts[0] <= 3;
    return spellsAWord || (rarer > 3 && mostInWord > 2) ||
           line.find_first_of(":=") != std::string_view::npos;
}

} // namespace mazestack

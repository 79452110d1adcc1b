#pragma once

// Turns bytes into characters and back, with iconv.

#include <functional>
#include <string>
#include <string_view>

namespace mazestack {

inline constexpr const char* utf8 = "UTF-8";
inline constexpr char32_t replacementCharacter = U'\uFFFD';

/// A stray byte is one that is not valid in the encoding. It is decoded as this number plus its own
/// value, which is never a real character.
inline constexpr char32_t firstStray = 0xDC00;

constexpr bool isStray(char32_t character) {
    return character >= firstStray && character <= firstStray + 0xFF;
}

bool isKnownEncoding(const std::string& name);

/// The encoding that a file's byte order mark names, or else `named`, or else UTF-8.
std::string encodingOf(std::string_view bytes, const std::string& named = {});

/// Gives the characters of a file to `take`, some thousands at a time.
void decode(std::string_view bytes, const std::string& encoding,
            const std::function<void(std::u32string_view)>& take);
/// All the characters of a file at once, with `replacementCharacter` for each stray byte.
std::u32string decode(std::string_view bytes);

/// A character that the encoding lacks is left out. No byte order mark is added.
std::string encode(std::u32string_view characters, const std::string& encoding = utf8);

} // namespace mazestack

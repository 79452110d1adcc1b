#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mazestack {

/// The bytes that stand in a `Text` for characters beyond ASCII.
namespace glyph {
/// A box-drawing character is this plus the `bit`s of the directions in which it has an arm.
inline constexpr std::uint8_t box = 0x80;
/// An arrow is this plus its `Direction`.
inline constexpr std::uint8_t arrow = 0x90;
/// From here up, the text's other characters in the order in which they turn up.
inline constexpr std::uint8_t other = 0x94;
/// Any character for which no byte was left.
inline constexpr std::uint8_t unknown = 0xFF;
} // namespace glyph

/// How many hyphens a word processor has turned into each of its dashes.
struct DashWidths {
    int en = 1;
    int em = 1;
};

/// Whether a `Text` can give back the bytes that it was made from. That costs 8 bytes a character.
enum class Original { Forget, Keep };

/// Whether this is printable ASCII in which every CR comes before an LF, and so needs no decoding.
bool isPlain(std::string_view bytes);

/// A maze file or an answer with one byte for each character, so that a column is an offset.
/// Lines end in LF or CRLF. It may refer to the bytes that it was made from.
class Text {
public:
    /// The bytes as they are, unexamined.
    explicit Text(std::string_view bytes) : bytes_(bytes) {}

    /// Decodes the bytes, and undoes what pasting does to blanks, dashes, dots and quotation marks.
    /// Tabs and control characters stay. Plain ASCII is not copied. `encoding` is used if the bytes
    /// have no byte order mark, and must be empty or known.
    static Text decode(std::string_view bytes, const std::string& encoding = {},
                       DashWidths dashes = {}, Original original = Original::Forget);

    std::string_view all() const { return decoded_ ? *decoded_ : bytes_; }
    bool hadLongDashes() const { return hadLongDashes_; }
    const std::string& encoding() const { return encoding_; }
    /// The bytes of `all()` that stand for stray bytes, which are not valid in the encoding.
    const std::string& strays() const { return strays_; }

    /// The character that a byte stands for.
    char32_t characterOf(char byte) const;
    /// A part of the text in UTF-8, fit to be shown: it has no control character but the tab.
    std::string toUtf8(std::string_view part) const;
    /// The line, counted from 1, on which a part of `all()` begins.
    std::int64_t lineOf(std::string_view part) const;

    /// A part of `all()` as the file has it. These three require `Original::Keep`.
    std::string originalOf(std::string_view part) const;
    /// What the file has before its first character, such as a byte-order mark.
    std::string originalStart() const;
    /// Bytes like those of `all()` in the file's encoding.
    std::string encoded(std::string_view bytes) const;

private:
    void append(char32_t character, DashWidths dashes);
    void decodeAndKeep(DashWidths dashes);
    std::uint8_t byteFor(char32_t character);

    std::string_view bytes_;
    std::optional<std::string> decoded_;
    std::u32string others_;
    /// How many CRs the text ends in so far. Before an LF they are all one line end.
    std::size_t returns_ = 0;
    bool hadLongDashes_ = false;
    std::string encoding_ = "UTF-8";
    std::string strays_;
    /// For each byte of `all()`, where in the file it came from.
    std::vector<std::size_t> origins_;
};

} // namespace mazestack

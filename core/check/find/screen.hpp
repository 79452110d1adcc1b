#pragma once

#include "check/heartbeat.hpp"
#include "text/lines.hpp"
#include "text/text.hpp"

#include <algorithm>
#include <array>

namespace mazestack::check {

/// A character of a `Text` in the low byte, and the number of its colours in the high one.
using Symbol = std::uint16_t;
inline constexpr Symbol blank = ' ';

constexpr char characterIn(Symbol symbol) {
    return static_cast<char>(symbol & 0xFFU);
}

/// An answer as a terminal shows it, with its colours. Codes that clear the screen or move the
/// cursor begin a new row. Box-drawing characters become `-`, `|` and `+`.
class Screen {
public:
    /// The text must outlive the screen. A wide screen, as in East Asia, gives two columns to every
    /// character beyond ASCII. A narrow one gives two columns only to emoji.
    Screen(const Text& text, Heartbeat& heartbeat, bool isWide = false);

    /// False for a compiled program, a zip file and the like.
    bool isText() const { return controls_ <= 2 + characters_.size() / 50; }
    bool isBlank() const { return consistsOf(characters_, " ") && consistsOf(colours_, {"\0", 1}); }
    /// Whether a wide screen would look different.
    bool hasNarrowSigns() const { return hasNarrowSigns_; }
    int height() const { return static_cast<int>(rows_.size()) - 1; }
    std::size_t size() const { return characters_.size(); }

    /// Empty outside the screen.
    std::string_view row(int y) const {
        return y < 0 || y >= height() ? std::string_view{}
                                      : std::string_view(&characters_[rows_[y].begin],
                                                         rows_[y + 1].begin - rows_[y].begin);
    }
    /// Blank outside the screen.
    Symbol at(int y, std::int64_t x) const {
        if (x < 0 || x >= std::ssize(row(y))) {
            return blank;
        }
        const std::size_t index = rows_[y].begin + x;
        return static_cast<Symbol>(static_cast<std::uint8_t>(characters_[index]) |
                                   static_cast<std::uint8_t>(colours_[index]) << 8U);
    }
    /// The answer's line, counted from 1, that wrote a row.
    std::int64_t lineOf(int y) const { return rows_[std::clamp(y, 0, height())].line; }
    /// The beginning of what a line wrote, in UTF-8.
    std::string quote(std::int64_t line) const;
    /// A part of a row, in UTF-8.
    std::string toUtf8(std::string_view part) const { return text_->toUtf8(part); }
    /// A symbol's character in UTF-8, and the codes of its colours if it has any.
    std::string nameOf(Symbol symbol) const;

private:
    struct Row {
        std::size_t begin = 0;
        std::int64_t line = 1;
    };
    /// The codes for the letters' colour, the background and the emphasis.
    using Pen = std::array<int, 3>;

    void write(std::string_view characters);
    void writeSpecial(char character, bool isWide);
    void obey(std::string_view& rest);
    void setColours(std::string_view numbers);

    const Text* text_;
    bool hasNarrowSigns_ = false;
    std::string characters_;
    std::string colours_;
    /// The last one is the row that is being written.
    std::vector<Row> rows_{1};
    Pen pen_{};
    std::vector<Pen> pens_{Pen{}};
    std::size_t controls_ = 0;
};

} // namespace mazestack::check

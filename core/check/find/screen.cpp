#include "check/find/screen.hpp"

#include "text/lines.hpp"
#include "text/numbers.hpp"

namespace mazestack::check {
namespace {

bool isPrintable(char character) {
    return character >= ' ' && character <= '~';
}

/// Takes the next of a command's numbers, which stand between semicolons.
int takeParameter(std::string_view& numbers) {
    const int value = takeNumber(numbers).value_or(0);
    numbers.remove_prefix(numbers.empty() ? 0 : 1);
    return std::clamp(value, 0, 9999);
}

} // namespace

Screen::Screen(const Text& text, Heartbeat& heartbeat, bool isWide) : text_(&text) {
    constexpr int longestGap = 8; // more blank rows than this would only cost memory
    int gap = 0;
    for (Lines lines(text.all()); auto rest = lines.next(); ++rows_.back().line) {
        heartbeat.beat(rest->size());
        gap = consistsOf(*rest, " ") ? gap + 1 : 0;
        while (!rest->empty() && gap <= longestGap) {
            const auto plain = std::ranges::find_if_not(*rest, isPrintable) - rest->begin();
            const char first = rest->front();
            write(rest->substr(0, plain));
            rest->remove_prefix(std::max<std::ptrdiff_t>(plain, 1));
            if (first == '\x1B') {
                obey(*rest);
            } else if (plain == 0) {
                writeSpecial(first, isWide);
            }
        }
        if (gap <= longestGap) {
            rows_.push_back({size(), rows_.back().line});
        }
    }
}

void Screen::write(std::string_view characters) {
    const auto pen = static_cast<char>(std::ranges::find(pens_, pen_) - pens_.begin());
    characters_ += characters;
    for (const char character : pen == 0 ? std::string_view{} : characters) {
        colours_ +=
            character != ' ' || pen_[1] != 0 ? pen : '\0'; // a blank shows only a background
    }
    colours_.resize(size());
}

void Screen::writeSpecial(char character, bool isWide) {
    const auto code = static_cast<std::uint8_t>(character);
    if (character == '\t') {
        write(std::string_view("        ").substr((size() - rows_.back().begin) % 8));
    } else if (code < glyph::box) {
        controls_ += character == '\0' || character == '\a' || character == '\b' ? 0 : 1;
    } else if (code < glyph::arrow) {
        const bool goesAcross = (code & (bit(Direction::Left) | bit(Direction::Right))) != 0;
        const bool goesDown = (code & (bit(Direction::Up) | bit(Direction::Down))) != 0;
        write(goesAcross && goesDown ? "+" : goesAcross ? "-" : "|");
    } else {
        const char32_t meant = text_->characterOf(character);
        const bool isEmoji =
            meant >= U'🌀' || std::u32string_view(U"⬛⬜⚪⚫✅❌⭐⭕").contains(meant);
        hasNarrowSigns_ = hasNarrowSigns_ || !isEmoji;
        write(std::string{character, ' '}.substr(0, isEmoji || isWide ? 2 : 1));
    }
}

void Screen::obey(std::string_view& rest) {
    const char kind = rest.empty() ? '\0' : rest.front();
    const auto isLast = [&](char c) { return kind == ']' ? c == '\a' || c == '\\' : c >= '@'; };
    std::size_t last = 0;
    if (kind == '[' || kind == ']' || kind == '(') {
        last = std::find_if(rest.begin() + 1, rest.end(), isLast) - rest.begin();
    }
    const char command = kind == '[' && last < rest.size() ? rest[last] : '\0';
    const std::string_view numbers = command == 0 ? std::string_view{} : rest.substr(1, last - 1);
    rest.remove_prefix(std::min(last + 1, rest.size()));
    if (command == 'm') {
        setColours(numbers);
    } else if (size() > rows_.back().begin &&
               (kind == 'c' || std::string_view("AHJf").contains(command))) {
        rows_.push_back({size(), rows_.back().line});
    }
}

void Screen::setColours(std::string_view numbers) {
    do {
        const int code = takeParameter(numbers);
        int value = code;
        if (code == 38 || code == 48) { // a number from a palette follows, or red, green and blue
            for (int parts = takeParameter(numbers) == 2 ? 3 : 1; parts > 0; --parts) {
                value = value * 256 + takeParameter(numbers) % 256;
            }
        }
        const bool isBackground = code / 10 == 4 || code >= 100 || code == 7 || code == 27;
        const bool endsIt = code == 39 || code == 49 || code / 10 == 2;
        pen_[isBackground ? 1 : code >= 30 ? 0 : 2] = endsIt ? 0 : value;
        pen_ = code == 0 ? Pen{} : pen_;
    } while (!numbers.empty());
    if (pens_.size() < 255 && std::ranges::count(pens_, pen_) == 0) {
        pens_.push_back(pen_);
    }
}

std::string Screen::quote(std::int64_t line) const {
    constexpr std::size_t longest = 100;
    const auto found = std::ranges::find(rows_, line, &Row::line);
    const std::string_view text = trim(row(static_cast<int>(found - rows_.begin())));
    return text_->toUtf8(text.substr(0, longest)) + (text.size() > longest ? "…" : "");
}

std::string Screen::nameOf(Symbol symbol) const {
    std::string name = toUtf8(std::string(1, characterIn(symbol)));
    for (const int code : pens_[std::min<std::size_t>(symbol >> 8U, pens_.size() - 1)]) {
        name += code == 0 ? "" : ' ' + std::to_string(code);
    }
    return name;
}

} // namespace mazestack::check

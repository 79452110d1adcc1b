#include "text/text.hpp"

#include "text/encoding.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace mazestack {
namespace {

using namespace std::string_view_literals;

/// For each set of arms, the box characters that have it, the light one first.
constexpr std::array<std::u32string_view, 16> boxes{
    U"",   U"╵╹",     U"╶╺",     U"└┗╚╰╘╙",  U"╷╻",     U"│┃║┆┊╎",  U"┌┏╔╭╒╓",  U"├┣╠╞╟┝┠",
    U"╴╸", U"┘┛╝╯╛╜", U"─━═┄┈╌", U"┴┻╩╧╨┷┸", U"┐┓╗╮╕╖", U"┤┫╣╡╢┥┨", U"┬┳╦╤╥┯┰", U"┼╋╬╪╫┿╂"};
constexpr std::array<std::u32string_view, 4> arrows{U"↑⇧⇑⬆▲", U"→⇨⇒➡►▶", U"↓⇩⇓⬇▼", U"←⇦⇐⬅◄◀"};
constexpr auto wideBlanks = U"\u00A0\u2002\u2003\u2007\u2009\u202F\u3000"sv;
constexpr auto hyphens = U"\u2010\u2011\u2012\u2212"sv;
constexpr auto lineBreaks = U"\v\f\u0085\u2028\u2029"sv;
/// Marks of byte order, zero widths, soft hyphens, emoji selectors and DOS's end of file.
constexpr auto invisibles = U"\uFEFF\u200B\u200C\u200D\u200E\u200F\u2060\u00AD\uFE0E\uFE0F\x1A"sv;

template <std::size_t Count>
std::optional<std::uint8_t> groupOf(char32_t character,
                                    const std::array<std::u32string_view, Count>& groups) {
    for (std::size_t group = 0; group < Count; ++group) {
        if (groups[group].contains(character)) {
            return static_cast<std::uint8_t>(group);
        }
    }
    return std::nullopt;
}

} // namespace

// The loop has no branch, so that the compiler can vectorise it.
bool isPlain(std::string_view bytes) {
    std::uint8_t odd = 0;
    for (std::size_t at = 0; at + 1 < bytes.size(); ++at) {
        const auto byte = static_cast<std::uint8_t>(bytes[at]);
        const auto is = [](bool condition) { return static_cast<std::uint8_t>(condition); };
        const std::uint8_t unprintable = is(static_cast<std::uint8_t>(byte - ' ') > '~' - ' ');
        const std::uint8_t startsCrLf = is(byte == '\r') & is(bytes[at + 1] == '\n');
        const std::uint8_t layout = is(byte == '\n') | is(byte == '\t');
        odd |= static_cast<std::uint8_t>(unprintable ^ (layout | startsCrLf));
    }
    return odd == 0 &&
           (bytes.empty() || bytes.back() == '\n' || (bytes.back() >= ' ' && bytes.back() <= '~'));
}

Text Text::decode(std::string_view bytes, const std::string& encoding, DashWidths dashes,
                  Original original) {
    Text text(bytes);
    if (isPlain(bytes)) {
        return text;
    }
    text.decoded_.emplace().reserve(bytes.size());
    text.encoding_ = encodingOf(bytes, encoding);
    if (original == Original::Keep) {
        text.decodeAndKeep(dashes);
        return text;
    }
    const bool isUtf8 = text.encoding_ == utf8;
    while (!bytes.empty()) {
        // A large file is often plain but for its title, so UTF-8 is taken some lines at a time.
        const std::size_t end = isUtf8 ? bytes.find('\n', 1U << 16U) : bytes.size();
        const std::string_view block = bytes.substr(0, std::min(end, bytes.size() - 1) + 1);
        bytes.remove_prefix(block.size());
        if (isUtf8 && isPlain(block)) {
            *text.decoded_ += block;
            continue;
        }
        mazestack::decode(block, text.encoding_, [&](std::u32string_view characters) {
            for (const char32_t character : characters) {
                text.append(character, dashes);
            }
        });
    }
    return text;
}

void Text::append(char32_t character, DashWidths dashes) {
    std::string& out = *decoded_;
    const std::size_t returns = std::exchange(returns_, character == '\r' ? returns_ + 1 : 0);
    if (character >= ' ' && character <= '~') {
        out += static_cast<char>(character);
    } else if (character == '\n') {
        out.resize(out.size() - returns);
        out += '\n';
    } else if (character >= U'─' && character <= U'⬜') { // shapes, the commonest of the rest
        out.push_back(static_cast<char>(byteFor(character)));
    } else if (character == '\r' || lineBreaks.contains(character)) {
        out += '\n';
    } else if (wideBlanks.contains(character)) {
        out += ' ';
    } else if (hyphens.contains(character)) {
        out += '-';
    } else if (character == U'–' || character == U'—' || character == U'―') {
        out.append(character == U'–' ? dashes.en : dashes.em, '-');
        hadLongDashes_ = true;
    } else if (character == U'…') {
        out += "...";
    } else if (character == U'“' || character == U'”') {
        out += '"';
    } else if (character == U'‘' || character == U'’') {
        out += '\'';
    } else if (!invisibles.contains(character)) {
        out += static_cast<char>(byteFor(character));
        if (isStray(character) && !strays_.contains(out.back())) {
            strays_ += out.back();
        }
    }
}

void Text::decodeAndKeep(DashWidths dashes) {
    std::size_t offset = 0;
    std::vector<std::uint8_t> lengths; // how many bytes each character has, once it has been met
    mazestack::decode(bytes_, encoding_, [&](std::u32string_view characters) {
        for (const char32_t character : characters) {
            append(character, dashes);
            if (origins_.size() < decoded_->size()) {
                origins_.push_back(offset);
            }
            lengths.resize(std::max<std::size_t>(lengths.size(), character + 1));
            if (lengths[character] == 0) {
                lengths[character] = static_cast<std::uint8_t>(
                    isStray(character) ? 1 : encode({&character, 1}, encoding_).size());
            }
            offset = std::min(offset + lengths[character], bytes_.size());
            origins_.resize(decoded_->size(), offset); // one dash may be several hyphens
        }
    });
    origins_.push_back(bytes_.size());
}

std::uint8_t Text::byteFor(char32_t character) {
    if (character < glyph::box) {
        return static_cast<std::uint8_t>(character);
    }
    if (character >= U'！' && character <= U'～') { // ASCII as East Asian keyboards type it
        return static_cast<std::uint8_t>(character - U'！' + U'!');
    }
    if (character == U'¦') {
        return '|';
    }
    if (const std::size_t known = others_.find(character); known != std::u32string::npos) {
        return static_cast<std::uint8_t>(glyph::other + known);
    }
    if (const auto arms = groupOf(character, boxes)) {
        return glyph::box + *arms;
    }
    if (const auto direction = groupOf(character, arrows)) {
        return glyph::arrow + *direction;
    }
    if (glyph::other + others_.size() == glyph::unknown) {
        return glyph::unknown;
    }
    others_ += character;
    return static_cast<std::uint8_t>(glyph::other + others_.size() - 1);
}

char32_t Text::characterOf(char byte) const {
    const std::size_t code = static_cast<std::uint8_t>(byte);
    if (code < glyph::box) {
        return static_cast<char32_t>(code);
    }
    if (!decoded_ || code >= glyph::other + others_.size() || strays_.contains(byte)) {
        return replacementCharacter;
    }
    if (code < glyph::arrow) {
        return boxes[code - glyph::box].front();
    }
    return code < glyph::other ? arrows[code - glyph::arrow].front() : others_[code - glyph::other];
}

std::string Text::toUtf8(std::string_view part) const {
    std::u32string characters;
    for (const char byte : part) {
        const char32_t character = characterOf(byte);
        const bool isControl =
            (character < ' ' && character != '\t') || (character >= U'\x7F' && character < U'\xA0');
        characters += isControl ? replacementCharacter : character;
    }
    return encode(characters);
}

std::int64_t Text::lineOf(std::string_view part) const {
    return std::ranges::count(all().substr(0, part.data() - all().data()), '\n') + 1;
}

std::string Text::originalOf(std::string_view part) const {
    if (!decoded_ || part.empty()) {
        return std::string(part);
    }
    const std::size_t first = part.data() - all().data();
    const std::size_t length = origins_[first + part.size()] - origins_[first];
    return std::string(bytes_.substr(origins_[first], length));
}

std::string Text::originalStart() const {
    return std::string(bytes_.substr(0, decoded_ ? origins_[0] : 0));
}

std::string Text::encoded(std::string_view bytes) const {
    std::u32string characters;
    for (const char byte : bytes) {
        characters += characterOf(byte);
    }
    return encode(characters, encoding_);
}

} // namespace mazestack

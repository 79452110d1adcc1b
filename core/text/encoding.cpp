#include "text/encoding.hpp"

#include <iconv.h>

#include <algorithm>
#include <bit>
#include <cerrno>
#include <cstdint>
#include <system_error>

namespace mazestack {
namespace {

using namespace std::string_view_literals;

/// The encoding of a `char32_t` in memory.
constexpr const char* utf32 = std::endian::native == std::endian::little ? "UTF-32LE" : "UTF-32BE";

class Converter {
public:
    Converter(const std::string& from, const std::string& to)
        : handle_(iconv_open(to.c_str(), from.c_str())) {
        if (std::bit_cast<std::intptr_t>(handle_) == -1) {
            throw std::system_error(errno, std::generic_category(), "iconv");
        }
    }
    Converter(const Converter&) = delete;
    Converter& operator=(const Converter&) = delete;
    ~Converter() { iconv_close(handle_); }

    /// Converts and removes the front of `bytes`. The result is empty if that is not valid, and
    /// lasts until the next call.
    template <typename Unit>
    std::basic_string_view<Unit> take(std::string_view& bytes, std::basic_string<Unit>& buffer) {
        // No conversion makes more than four bytes of one.
        std::size_t left = std::min<std::size_t>(bytes.size(), 4096);
        buffer.resize(std::max(buffer.size(), 4 * left / sizeof(Unit)));
        std::size_t room = buffer.size() * sizeof(Unit);
        auto* in = const_cast<char*>(bytes.data());
        auto* out = reinterpret_cast<char*>(buffer.data());
        iconv(handle_, &in, &left, &out, &room);
        bytes.remove_prefix(in - bytes.data());
        return {buffer.data(), buffer.size() - room / sizeof(Unit)};
    }

private:
    iconv_t handle_;
};

} // namespace

bool isKnownEncoding(const std::string& name) try {
    return !encode(U"a", name).empty();
} catch (const std::system_error&) {
    return false;
}

std::string encodingOf(std::string_view bytes, const std::string& named) {
    if (bytes.starts_with("\xFF\xFE\0\0"sv) || bytes.starts_with("\0\0\xFE\xFF"sv)) {
        return bytes[0] == '\0' ? "UTF-32BE" : "UTF-32LE";
    }
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        return bytes[0] == '\xFE' ? "UTF-16BE" : "UTF-16LE";
    }
    return named.empty() || bytes.starts_with("\xEF\xBB\xBF") ? utf8 : named;
}

void decode(std::string_view bytes, const std::string& encoding,
            const std::function<void(std::u32string_view)>& take) {
    const std::size_t unit = encoding == utf8 ? 1 : encode(U"a", encoding).size();
    Converter converter(encoding, utf32);
    std::u32string buffer;
    while (bytes.size() >= unit) {
        const std::size_t before = bytes.size();
        take(converter.take(bytes, buffer));
        for (std::size_t strays = bytes.size() == before ? unit : 0; strays > 0; --strays) {
            const char32_t stray = firstStray + static_cast<std::uint8_t>(bytes[0]);
            take({&stray, 1});
            bytes.remove_prefix(1);
        }
    }
}

std::u32string decode(std::string_view bytes) {
    std::u32string all;
    decode(bytes, encodingOf(bytes), [&](std::u32string_view characters) { all += characters; });
    std::ranges::replace_if(all, isStray, replacementCharacter);
    return all;
}

std::string encode(std::u32string_view characters, const std::string& encoding) {
    Converter converter(utf32, encoding);
    std::string buffer;
    // Some encodings put a byte order mark before their first character, so a blank goes first.
    std::string_view rest(reinterpret_cast<const char*>(U" "), sizeof(char32_t));
    converter.take(rest, buffer);
    rest = {reinterpret_cast<const char*>(characters.data()), sizeof(char32_t) * characters.size()};
    std::string all;
    while (!rest.empty()) {
        const std::size_t before = rest.size();
        all += converter.take(rest, buffer);
        rest.remove_prefix(rest.size() == before ? sizeof(char32_t) : 0);
    }
    return all;
}

} // namespace mazestack

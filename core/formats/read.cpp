#include "formats/common/unsupported_files.hpp"
#include "formats/picture/picture_format.hpp"
#include "formats/table.hpp"
#include "text/encoding.hpp"

namespace mazestack {
namespace {

const FormatRow* recognise(std::string_view content, bool binary) {
    const auto row = std::ranges::find_if(formatTable(), [&](const FormatRow& one) {
        return one.binary == binary && one.recognises != nullptr && one.recognises(content);
    });
    return row == formatTable().end() ? nullptr : &*row;
}

/// Reads in the named format, or else in the format that the text looks like.
ReadResult readAs(const FormatRow* named, const Source& source) {
    const FormatRow& row = named != nullptr ? *named : *recognise(source.text.all(), false);
    try {
        return placeEnds(row.read(source), row.format.name, source.options);
    } catch (Rejection& rejection) {
        if (rejection.cancelled) {
            throw;
        }
        return std::unexpected(std::move(rejection.error));
    }
}

/// The place of a stray byte that matters to the maze: among its squares, between the numbers of a
/// header, or on the line where the reader failed. One in a title or in a remark does not matter.
std::optional<std::string_view> harmfulStray(const Text& text, const FilePattern& pattern,
                                             const ReadResult& result) {
    const auto strayIn = [&](std::string_view part) {
        const std::size_t at = part.find_first_of(text.strays());
        return at == npos ? std::nullopt : std::optional(part.substr(at, 1));
    };
    for (const std::string_view row : pattern.lines) {
        for (const std::string_view place :
             strayIn(row) ? pattern.placesIn(row) : std::vector<std::string_view>()) {
            if (const auto stray = strayIn(place)) {
                return stray;
            }
        }
    }
    const bool foundNoMaze = !result && result.error().cause == noMazeFound(text.all());
    Lines lines(text.all());
    for (std::int64_t number = 1; const auto line = lines.next(); ++number) {
        const std::string_view bare = trim(*line);
        const bool isNumbers = !bare.empty() && isDigit(bare.front()) && isDigit(bare.back()) &&
                               std::ranges::none_of(bare, isLetter);
        if (strayIn(bare) &&
            (isNumbers || foundNoMaze || (!result && result.error().line == number))) {
            return strayIn(bare);
        }
    }
    return std::nullopt;
}

ReadResult readText(std::string_view bytes, const FormatRow* named, const ReadOptions& options,
                    const Services& services, FilePattern* pattern) {
    // The largest files are course mazes. Their reader checks every byte of a row itself, so a
    // file without faults need not be decoded first.
    const FormatRow* course = *formatNamed("course");
    const std::string_view head = trimRight(bytes.substr(0, 1U << 16U), "\r");
    if (pattern == nullptr && isPlain(head) && course->recognises(bytes) &&
        (named != nullptr ? named : recognise(bytes, false)) == course) {
        if (auto reading = readAs(course, {Text(bytes), options, services})) {
            return reading;
        }
    }
    const Original original = pattern != nullptr ? Original::Keep : Original::Forget;
    FilePattern ownPattern;
    FilePattern& used = pattern != nullptr ? *pattern : ownPattern;
    const auto decoded = [&](DashWidths dashes) -> Source {
        used = {.text = Text::decode(bytes, options.encoding, dashes, original)};
        // The pattern also tells whether a stray byte is among the squares.
        return {*used.text, options, services, used.text->strays().empty() ? pattern : &used};
    };
    const Source source = decoded({});
    if (auto refusal = refusalOfText(source.text.all());
        refusal && (named == nullptr || !refusal->isFinal)) {
        return std::unexpected(std::move(*refusal));
    }
    ReadResult result = readAs(named, source);
    // A word processor makes one long dash of two or three hyphens. Only the right widths give
    // rows that line up.
    for (const DashWidths dashes : {DashWidths{1, 2}, {2, 2}, {2, 3}, {1, 3}}) {
        if (result || !used.text->hadLongDashes()) {
            break;
        }
        if (auto retried = readAs(named, decoded(dashes))) {
            result = std::move(retried);
        }
    }
    const Text& text = *used.text;
    if (const auto stray =
            text.strays().empty() ? std::nullopt : harmfulStray(text, used, result)) {
        ReadError error = errorAt(
            text, *stray,
            translate("this part of the maze is not in the encoding {}: save the file as UTF-8, or "
                      "name its encoding with --encoding, such as CP1252",
                      text.encoding()));
        error.isAboutEncoding = true;
        return std::unexpected(std::move(error));
    }
    return result;
}

} // namespace

ReadResult readMaze(std::string_view bytes, const ReadOptions& options, const Services& services) {
    return readWithPattern(bytes, options, services, nullptr);
}

ReadResult readWithPattern(std::string_view bytes, const ReadOptions& options,
                           const Services& services, FilePattern* pattern) {
    const auto row = options.format.empty() ? recognise(bytes, true) : formatNamed(options.format);
    if (!row || bytes.empty()) {
        return std::unexpected(ReadError{row ? translate("the file is empty") : row.error()});
    }
    try {
        if ((options.crop || options.size) && !looksLikePicture(bytes)) {
            refuse(translate("--crop and --size are for pictures, and this file is not a picture"));
        }
        if (*row != nullptr && (*row)->binary) {
            return readAs(*row, {Text(bytes), options, services});
        }
        if (auto refusal = refusalOfDocument(bytes)) {
            return std::unexpected(ReadError{.cause = std::move(*refusal), .isFinal = true});
        }
        if (!options.encoding.empty() && !isKnownEncoding(options.encoding)) {
            return std::unexpected(
                ReadError{.cause = translate("there is no encoding \"{}\": expected a name such as "
                                             "CP1252, CP437 or UTF-16LE",
                                             options.encoding),
                          .isAboutEncoding = true});
        }
        const bool isGrid = *row == nullptr && !options.roles.empty();
        return readText(bytes, isGrid ? *formatNamed("grid") : *row, options, services, pattern);
    } catch (Rejection& rejection) {
        return std::unexpected(std::move(rejection.error));
    }
}

} // namespace mazestack

#include "formats/common/unsupported_files.hpp"

#include "text/lines.hpp"
#include "text/numbers.hpp"
#include "text/translate.hpp"

#include <algorithm>
#include <set>

namespace mazestack {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t headSize = 16384;

bool startsWithAny(std::string_view text, std::initializer_list<std::string_view> starts) {
    return std::ranges::any_of(starts, [&](auto start) { return text.starts_with(start); });
}

/// 2 for a line that only a program has, 1 for one that a title might have too.
int signsOfCode(std::string_view line) {
    line = trim(line);
    if (startsWithAny(line, {"#include <", "#include<", "#include \"", "#!/", "#pragma ", "<?php",
                             "public class ", "public static ", "using namespace ", "int main(",
                             "if __name__", "fn main(", "func main("})) {
        return 2;
    }
    if (startsWithAny(line, {"import ", "package ", "using ", "def ", "class ", "function ", "for ",
                             "for(", "while ", "if ", "if(", "return ", "public ", "private ",
                             "void ", "print(", "console.", "#define "})) {
        return static_cast<int>(";:{}"sv.contains(line.back()) || line.starts_with("import"));
    }
    return 0;
}

int signsOfCodeIn(std::string_view text) {
    int signs = 0;
    Lines lines(text.substr(0, headSize));
    while (const auto line = lines.nextFilled()) {
        signs += signsOfCode(*line);
    }
    return signs;
}

std::string sourceCode() {
    return translate("this is source code: copy just the maze into a file of its own");
}

/// A grid two cells wide has such lines too, but it soon repeats one.
bool isListOfSquares(std::string_view text) {
    std::set<std::vector<int>> squares;
    Lines lines(text.substr(0, text.size() < headSize ? npos : text.rfind('\n')));
    while (const auto line = lines.nextFilled()) {
        const Numbers numbers = numbersOn(*line);
        if (numbers.values.size() != 2 || !squares.insert(numbers.values).second) {
            return false;
        }
    }
    return squares.size() > 7;
}

} // namespace

std::optional<std::string> refusalOfDocument(std::string_view bytes) {
    if (bytes.starts_with("%PDF-")) {
        return translate(
            "this is a PDF document: copy the maze into a plain text file, or save it as a "
            "picture");
    }
    if (bytes.starts_with("{\\rtf")) {
        return translate(
            "this is a rich text (RTF) document: save it as plain text, which in TextEdit "
            "is Format > Make Plain Text");
    }
    if (bytes.starts_with("\xD0\xCF\x11\xE0")) {
        return translate("this is a Word or Excel document: save it as plain text or CSV");
    }
    if (bytes.starts_with("PK\x03\x04")) {
        if (bytes.contains("word/") || bytes.contains("opendocument.text")) {
            return translate("this is a Word or similar document: save it as plain text");
        }
        if (bytes.contains("xl/") || bytes.contains("opendocument.spreadsheet")) {
            return translate("this is a spreadsheet: save it as CSV");
        }
        return translate(
            "this is a ZIP archive or a Word document: unpack it, or save it as plain text");
    }
    if (startsWithAny(bytes, {"\x1F\x8B", "7z\xBC\xAF", "Rar!\x1A", "\xFD\x37zXZ", "BZh9"})) {
        return translate("this is a compressed file: unpack it first");
    }
    return std::nullopt;
}

std::optional<ReadError> refusalOfText(std::string_view text) {
    const auto refusal = [](std::string cause, bool isAboutEncoding = false) {
        return ReadError{
            .cause = std::move(cause), .isFinal = true, .isAboutEncoding = isAboutEncoding};
    };
    if (!Lines(text).nextFilled()) {
        return ReadError{translate("the file is empty")};
    }
    const std::string_view head = trimLeft(text, " \t\r\n").substr(0, headSize);
    if (trimRight(head, "\0"sv).contains('\0') || head.starts_with('\0')) {
        return refusal(
            translate("this is a binary file, and neither a picture nor a micromouse maze "
                      "of 256 bytes: if it is text, name its encoding with --encoding, "
                      "such as UTF-16LE"),
            true);
    }
    if (equalIgnoringCase(head.substr(0, 9), "<!doctype") ||
        startsWithAny(head, {"<html", "<HTML", "<?xml"})) {
        return refusal(
            translate("this is a web page or XML: copy the maze into a plain text file"));
    }
    if (signsOfCodeIn(head) >= 2) {
        return refusal(sourceCode());
    }
    if (isListOfSquares(head)) {
        return refusal(translate("this is a list of squares, which does not say how large the maze "
                                 "is or what they mean: save the maze as rows of cells"));
    }
    return std::nullopt;
}

std::string noMazeFound(std::string_view text) {
    if (signsOfCodeIn(text) > 0) {
        return sourceCode();
    }
    if (startsWithAny(trimLeft(text, " \t\r\n"), {"{", "["}) && text.contains("\":")) {
        return translate("this JSON has neither rows of cells nor an object for each square: a "
                         "list of walls or of moves cannot be read");
    }
    return translate(
        "no maze found: expected a course maze, a grid of cells, a drawing of walls, a "
        "micromouse file or a picture");
}

} // namespace mazestack

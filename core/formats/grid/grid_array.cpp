#include "formats/grid/grid.hpp"

namespace mazestack {
namespace {

constexpr std::string_view openers = "[{";
constexpr std::string_view quotes = "\"'";

/// Skips blanks, line ends and comments.
std::string_view skipSpace(std::string_view text) {
    text = trimLeft(text, " \t\r\n");
    while (isComment(text)) {
        text = trimLeft(text.substr(std::min(text.find('\n'), text.size())), " \t\r\n");
    }
    return text;
}

/// The inside of the quoted string at the start of some text, if it closes on its line.
std::optional<std::string_view> quotedAt(std::string_view text) {
    if (text.empty() || !quotes.contains(text[0])) {
        return std::nullopt;
    }
    const std::size_t end = text.find_first_of(text[0] == '"' ? "\"\n" : "'\n", 1);
    return end != npos && text[end] != '\n' ? std::optional(text.substr(1, end - 1)) : std::nullopt;
}

bool isJsonObject(std::string_view text) {
    const std::string_view inside = text.starts_with('{') ? skipSpace(text.substr(1)) : "";
    const auto key = quotedAt(inside);
    return key && skipSpace(inside.substr(key->size() + 2)).starts_with(':');
}

bool opensRow(std::string_view text) {
    if (text.empty()) {
        return false;
    }
    if (const auto string = quotedAt(text)) {
        // A name, or a key in JSON, is no row.
        return string->size() > 1 && !isWordy(*string) &&
               !skipSpace(text.substr(string->size() + 2)).starts_with(':');
    }
    return (openers.contains(text[0]) && !isJsonObject(text)) || text[0] == '(';
}

/// The place of the bracket that opens a list of rows.
std::size_t findOuterBracket(std::string_view text) {
    const std::string_view head = text.substr(0, 1U << 16U);
    std::size_t bracket = head.find_first_of(openers);
    for (int tried = 0; bracket != npos && tried < 100; ++tried) {
        if (opensRow(skipSpace(text.substr(bracket + 1)))) {
            return bracket;
        }
        bracket = head.find_first_of(openers, bracket + 1);
    }
    return npos;
}

/// Takes a row off the front: what is inside a string or a pair of brackets.
std::string_view takeRow(const Source& source, std::string_view& rest) {
    if (const auto string = quotedAt(rest)) {
        rest.remove_prefix(string->size() + 2);
        return *string;
    }
    const std::size_t end = rest.find_first_of("]})[{(", 1);
    if (end != npos && isJsonObject(rest.substr(end))) {
        source.refuse(rest.substr(end),
                      translate(R"(expected a key such as "wall" or "north" in this object)"));
    }
    if (!opensRow(rest) || end == npos || opensRow(rest.substr(end))) {
        source.refuse(
            rest, translate("expected a row in brackets, or the bracket that closes the array"));
    }
    const std::string_view row = trim(rest.substr(1, end - 1), " \t\r\n");
    rest.remove_prefix(end + 1);
    return row;
}

std::optional<GridText> firstArrayIn(const Source& source, std::string_view text) {
    const std::size_t bracket = findOuterBracket(text);
    if (bracket == npos) {
        return std::nullopt;
    }
    GridText grid{.above = text.substr(0, text.rfind('\n', bracket) + 1)};
    std::string_view rest = skipSpace(text.substr(bracket + 1));
    ProgressMeter meter(source.services);
    while (!rest.starts_with(']') && !rest.starts_with('}')) {
        grid.rows.push_back(takeRow(source, rest));
        source.checkedSize(grid.rows.back(), 1, std::ssize(grid.rows));
        meter.count(grid.rows.back().size(), 0, 1);
        rest = skipSpace(trimLeft(rest, " \t\r\n,"));
    }
    grid.array = {text.data() + bracket, rest.data() + 1};
    grid.splitter = Splitter(std::span(grid.rows).first(std::min(grid.rows.size(), sampledRows)));
    return grid;
}

/// The shorter side of an array, up to 5. That is 2 for a path or for a list of moves.
std::size_t shorterSide(const GridText& grid) {
    return std::min({grid.rows.size(), grid.splitter.count(grid.rows[0]), 5UZ});
}

} // namespace

std::optional<GridText> findArray(const Source& source) {
    // JSON may also hold a path, a solution or a list of items. A key may show which is the maze.
    const std::string_view text = source.text.all();
    const bool isJson = isJsonObject(skipSpace(text));
    for (const std::string_view key : {R"("maze")", R"("grid")", R"("map")", R"("board")"}) {
        const std::size_t at = isJson ? text.find(key) : npos;
        const std::string_view rest =
            at == npos ? "" : trimLeft(text.substr(at + key.size()), " \t\r\n:");
        if (findOuterBracket(rest) == 0) {
            return firstArrayIn(source, rest);
        }
    }
    auto best = firstArrayIn(source, text);
    std::string_view rest = best ? fromTo(endOf(best->array), endOf(text)) : "";
    // Outside JSON, another array is another maze, unless it is a list of places or of moves.
    if (const std::size_t bracket = findOuterBracket(rest);
        !isJson && bracket != npos && !skipSpace(rest.substr(bracket + 1)).starts_with('(')) {
        best->notes.push_back(source.onlyFirstMaze(best->array));
    }
    while (auto next = isJson ? firstArrayIn(source, rest) : std::nullopt) {
        rest = fromTo(endOf(next->array), endOf(text));
        if (shorterSide(*next) > shorterSide(*best)) {
            best = std::move(next);
        }
    }
    return best;
}

} // namespace mazestack

#include "formats/pattern_writer.hpp"

namespace mazestack {
namespace {

/// Bytes that take the place of a part of the text.
struct Replacement {
    std::string_view place;
    std::string bytes;
};

std::string_view between(std::string_view before, std::string_view after) {
    return fromTo(endOf(before), after);
}

/// The bytes of the file with these replacements. Of two that overlap, only the first is made.
std::string withReplacements(const Text& text, std::vector<Replacement> replacements) {
    std::ranges::stable_sort(replacements, {},
                             [](const Replacement& one) { return one.place.data(); });
    std::string bytes = text.originalStart();
    std::string_view done = text.all().substr(0, 0);
    for (const auto& [place, replacement] : replacements) {
        if (place.data() >= endOf(done).data()) {
            bytes.append(text.originalOf(between(done, place))).append(replacement);
            done = place;
        }
    }
    bytes += text.originalOf(between(done, endOf(text.all())));
    return bytes;
}

class PatternWriter {
public:
    PatternWriter(const FilePattern& pattern, const Services& services)
        : pattern_(pattern), text_(*pattern.text), meter_(services) {}

    std::string write(const Maze& old, const Maze& maze) {
        if (maze.size() != old.size()) {
            replaceAllLines(old, maze);
        }
        for (int line = 0; maze.size() == old.size() && line < std::ssize(pattern_.lines); ++line) {
            replaceInLine(pattern_.lines[line], pattern_.symbolsFor(old, line),
                          pattern_.symbolsFor(maze, line));
            meter_.count(maze.cols(), line, pattern_.lines.size());
        }
        for (const auto& [place, valueFor] : pattern_.fields) {
            if (const std::string value = valueFor(maze, pattern_.order);
                value != valueFor(old, pattern_.order)) {
                replacements_.push_back({place, text_.encoded(value)});
            }
        }
        return withReplacements(text_, std::move(replacements_));
    }

private:
    /// A symbol as the file writes it. A box character thus keeps the weight of its lines.
    const std::string& bytesOf(char symbol) {
        std::optional<std::string>& bytes = symbolBytes_[static_cast<std::uint8_t>(symbol)];
        if (!bytes) {
            const auto example = pattern_.examples.find(symbol);
            const auto word = pattern_.words.find(symbol);
            const std::string_view all = text_.all();
            const std::size_t first = (symbol & 0x80) != 0 ? all.find(symbol) : npos;
            bytes = example != pattern_.examples.end() ? text_.originalOf(example->second)
                    : first != npos
                        ? text_.originalOf(all.substr(first, 1))
                        : text_.encoded(word != pattern_.words.end() ? word->second
                                                                     : std::string{symbol});
        }
        return *bytes;
    }

    /// What stands between two symbols of a line.
    const std::string& separator() {
        for (auto line = pattern_.lines.begin(); !separator_ && line != pattern_.lines.end();
             ++line) {
            if (const auto places = pattern_.placesIn(*line); places.size() > 1) {
                separator_ = text_.originalOf(between(places[0], places[1]));
            }
        }
        return separator_ ? *separator_ : separator_.emplace();
    }

    void replaceInLine(std::string_view line, const std::string& old, const std::string& symbols) {
        if (old == symbols) {
            return;
        }
        const auto places = pattern_.placesIn(line);
        Replacement addition{endOf(places.empty() ? line : places.back())};
        std::size_t length = places.size();
        for (std::size_t at = 0; at < symbols.size(); ++at) {
            if (old[at] != symbols[at] && at < places.size()) {
                replacements_.push_back({places[at], bytesOf(symbols[at])});
            }
            for (; old[at] != symbols[at] && length <= at; ++length) {
                addition.bytes +=
                    length > 0
                        ? separator()
                        : text_.encoded(std::string(
                              pattern_.indent - std::min(pattern_.indent, line.size()), ' '));
                addition.bytes += bytesOf(symbols[length]);
            }
        }
        replacements_.push_back(std::move(addition));
    }

    /// What stands between two lines. The shortest is the one without a remark or a label.
    std::optional<std::string_view> shortestLineBreak(std::size_t width) const {
        std::optional<std::string_view> shortest;
        std::vector<std::string_view> above;
        for (const std::string_view line :
             std::span(pattern_.lines).first(std::min(pattern_.lines.size(), 100UZ))) {
            auto places = pattern_.placesIn(line);
            if (!above.empty() && !places.empty()) {
                const std::string_view found =
                    between(above[std::min(above.size(), width) - 1], places[0]);
                shortest = shortest && shortest->size() <= found.size() ? shortest : found;
            }
            above = std::move(places);
        }
        return shortest;
    }

    /// A line break that ends with the index of a row, with the index of `row` in its place.
    std::string withIndex(std::string_view lineBreak, int row) const {
        const std::string_view upToEnd =
            lineBreak.substr(0, lineBreak.find_last_of(decimalDigits) + 1);
        return text_.originalOf(trimRight(upToEnd, decimalDigits)) +
               text_.encoded(std::to_string(*pattern_.firstRowIndex + row)) +
               text_.originalOf(lineBreak.substr(upToEnd.size()));
    }

    void replaceAllLines(const Maze& old, const Maze& maze) {
        const std::size_t width = pattern_.symbolsFor(old, 0).size();
        const auto first = pattern_.placesIn(pattern_.lines.front());
        const auto last = pattern_.placesIn(pattern_.lines.back());
        const std::string_view begin = first.empty() ? pattern_.lines.front() : first.front();
        const std::string_view end =
            last.empty() ? pattern_.lines.back() : last[std::min(last.size(), width) - 1];
        Replacement rows{fromTo(begin, endOf(end))};
        const auto lineBreak = shortestLineBreak(width);
        const std::string betweenLines =
            lineBreak ? text_.originalOf(*lineBreak)
                      : text_.encoded(text_.all().contains('\r') ? "\r\n" : "\n");
        const std::string& betweenSymbols = separator();
        const auto lines =
            static_cast<int>(std::ssize(pattern_.lines) +
                             std::int64_t{maze.rows() - old.rows()} * pattern_.linesPerRow);
        for (int line = 0; line < lines; ++line) {
            const std::string symbols = pattern_.symbolsFor(maze, line);
            if (line > 0) {
                rows.bytes += lineBreak && pattern_.firstRowIndex ? withIndex(*lineBreak, line)
                                                                  : betweenLines;
            }
            rows.bytes += bytesOf(symbols[0]);
            for (std::size_t at = 1; at < symbols.size(); ++at) {
                rows.bytes.append(betweenSymbols).append(bytesOf(symbols[at]));
            }
            meter_.count(symbols.size(), line, lines);
        }
        replacements_.push_back(std::move(rows));
    }

    const FilePattern& pattern_;
    const Text& text_;
    ProgressMeter meter_;
    std::array<std::optional<std::string>, 256> symbolBytes_;
    std::optional<std::string> separator_;
    std::vector<Replacement> replacements_;
};

} // namespace

std::string writeByPattern(const FilePattern& pattern, const Maze& old, const Maze& maze,
                           const Services& services) {
    return PatternWriter(pattern, services).write(old, maze);
}

std::string withoutLaterMazes(const FilePattern& pattern) {
    const Text& text = *pattern.text;
    Lines lines(between(*pattern.endOfFirstMaze, endOf(text.all())));
    lines.next();
    // A contest's file may end with a line such as "0 0", which tells its program to stop.
    const std::string_view rest = trimRight(lines.rest(), " \t\r\n");
    const std::string_view last = rest.substr(rest.rfind('\n') + 1);
    const bool endsTheInput = isAnyOf(trim(last), {"0", "0 0", "-1", "-1 -1"});
    std::vector<Replacement> replacements{{endsTheInput ? fromTo(rest, last) : lines.rest()}};
    if (pattern.mazeCount) {
        replacements.push_back({*pattern.mazeCount, text.encoded("1")});
    }
    return withReplacements(text, std::move(replacements));
}

} // namespace mazestack

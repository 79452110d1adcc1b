#include "formats/course/course.hpp"

#include <ostream>

namespace mazestack {
namespace {

/// How many lines of title and comment may come before a maze, and how much of it is sampled.
constexpr int longestPreamble = 1000;
constexpr int glancedRows = 40;
constexpr std::size_t glancedColumns = 200;

bool isPair(std::string_view line) {
    return numbersOn(line).values.size() == 2;
}

/// Whether a line can only be a row of this format, even if it has no header above it.
bool isTellingRow(std::string_view line) {
    const std::string_view word = firstField(line.substr(0, glancedColumns));
    return consistsOf(word, "L|_-.") && word.contains('L') &&
           word.find_first_of("|_-") != std::string_view::npos;
}

/// The lines that stand where a header should, and the text after them.
struct HeaderLines {
    std::vector<std::string_view> header;
    std::string_view body;
    bool sound = false;
};

/// Finds three pairs of numbers in a row, or failing that the first sign of a row.
std::optional<HeaderLines> findHeaderLines(std::string_view text) {
    std::optional<HeaderLines> damaged;
    std::vector<std::string_view> recent;
    int pairs = 0;
    Lines lines(text);
    for (int count = 0; count < longestPreamble; ++count) {
        const std::string_view rest = lines.rest();
        const auto line = lines.nextFilled();
        const bool pair = line && isPair(*line);
        if (pairs >= 3 && !pair) {
            return HeaderLines{recent, rest, true};
        }
        if (!line) {
            break;
        }
        if (isComment(*line) && (isWordy(*line) || !consistsOf(trim(*line), "#. "))) {
            continue;
        }
        if (!damaged && isTellingRow(*line)) {
            damaged = HeaderLines{recent, text.substr(line->data() - text.data())};
        }
        pairs = pair ? pairs + 1 : 0;
        recent.push_back(*line);
        if (recent.size() > 3) {
            recent.erase(recent.begin());
        }
    }
    return damaged;
}

/// The squares of the first rows: each row's first field, or all of a row that is spaced out.
std::string firstSquares(std::string_view body, int rows) {
    std::string squares;
    Lines lines(body);
    while (const auto line = rows > 0 ? lines.nextFilled() : std::nullopt) {
        std::string_view rest = line->substr(0, glancedColumns);
        if (isComment(rest) && std::ranges::any_of(rest.substr(0, 40), isLowerCase)) {
            continue;
        }
        --rows;
        std::string_view field = takeField(rest);
        const bool isProse = field.starts_with("```") || std::ranges::count_if(field, isLowerCase) >
                                                             std::ranges::count(field, 'l') + 2;
        squares += isProse ? "" : field;
        while (field.size() == 1 && (field = takeField(rest)).size() == 1 && field != "#") {
            squares += field;
        }
    }
    return squares;
}

} // namespace

CourseKind courseKindOf(std::string_view text) {
    const auto found = findHeaderLines(text);
    if (!found) {
        return CourseKind::None;
    }
    if (!found->sound) {
        return CourseKind::Course;
    }
    const auto size = numbersOn(found->header[0]).values;
    const std::string sample =
        firstSquares(found->body, std::clamp(std::min(size[0], size[1]), 1, glancedRows));
    const auto walls = countOf(sample, "Ll|_7");
    const auto foreign = std::ssize(sample) - walls - countOf(sample, "-.*");
    if (foreign > 0 && foreign >= walls) {
        return CourseKind::None;
    }
    if (walls == 0) {
        // A bare header is a course maze with no rows, unless it is a grid two cells wide.
        const bool allBits =
            std::ranges::all_of(std::span(found->header).subspan(1), [](std::string_view line) {
                return consistsOf(line, "01 \t,;[]()\"");
            });
        const std::string whole = firstSquares(found->body, glancedRows);
        if (whole.empty() ? allBits
                          : std::ssize(whole) > 2 * countOf(whole, "Ll|_") + countOf(whole, "-.")) {
            return CourseKind::None;
        }
    }
    return countOf(sample, "7*") > countOf(sample, "Ll-.") ? CourseKind::Seven : CourseKind::Course;
}

CourseHeader readCourseHeader(const Source& source) {
    auto found = findHeaderLines(source.text.all());
    if (!found) {
        Lines lines(source.text.all());
        found.emplace();
        while (const auto line = found->header.size() < 3 ? lines.nextFilled() : std::nullopt) {
            found->header.push_back(*line);
        }
        found->body = lines.rest();
    }
    const auto pairOn = [&](std::size_t index, const std::string& expected) {
        const std::string_view line = index < found->header.size()
                                          ? found->header[index]
                                          : Lines(found->body).next().value_or(found->body);
        if (!isPair(line)) {
            source.refuse(line, translate("expected two numbers, {}, but found {}", expected,
                                          source.quote(trim(line))));
        }
        return NumberPair::of(numbersOn(line));
    };
    return {.size = pairOn(0, translate("the number of columns and of rows")),
            .start = pairOn(1, translate("the column and row of the start")),
            .finish = pairOn(2, translate("the column and row of the finish")),
            .body = found->body};
}

void writeCourseHeader(const Maze& maze, std::ostream& out) {
    const Square finish = maze.finishes().front();
    out << fmt::format("{} {}\n{} {}\n{} {}\n", maze.cols(), maze.rows(), maze.start().col,
                       maze.start().row, finish.col, finish.row);
}

Found withHeaderEnds(const Source& source, const CourseHeader& header, HeaderOrder order, Maze maze,
                     std::vector<Note> notes) {
    const Square start = header.start.square(order);
    const Square finish = header.finish.square(order);
    source.checkEnd(maze, End::Start, start, header.start.line);
    source.checkEnd(maze, End::Finish, finish, header.finish.line);
    if (source.pattern != nullptr) {
        source.pattern->addPair(header.size, HeaderPart::Size);
        source.pattern->addPair(header.start, HeaderPart::Start);
        source.pattern->addPair(header.finish, HeaderPart::Finish);
        source.pattern->order = order;
        source.pattern->isOrderNeeded = true;
    }
    return {
        .maze = std::move(maze), .start = start, .finishes = {finish}, .notes = std::move(notes)};
}

} // namespace mazestack

#include "formats/course/course.hpp"

namespace mazestack {
namespace {

constexpr std::string_view margin = " \t,;\"";

/// A row taken apart with care, for when it is not simply the squares and nothing else.
struct Row {
    std::string squares;
    /// Where the squares are in the text, and how far apart.
    std::string_view place;
    bool spaced = false;

    std::string_view placeOf(std::size_t col) const {
        std::string_view rest = place;
        for (std::size_t skipped = 0; spaced && skipped < col; ++skipped) {
            takeField(rest);
        }
        return spaced ? trimLeft(rest, separators) : place.substr(col);
    }
};

/// The field at the start of some text, without a remark that is joined to it.
std::string_view takeSquares(std::string_view& text) {
    const std::string_view field = trim(takeField(text), "\"");
    const std::size_t remark = std::min(field.find_first_of("(["), field.find("//"));
    return field.substr(0, std::min(remark, field.find('#')));
}

Row splitRow(std::string_view line, const CourseDialect& dialect) {
    std::string_view rest = trimLeft(line, margin);
    Row row{.place = rest};
    row.squares = takeSquares(rest);
    if (row.squares.size() == 1) {
        for (auto field = takeSquares(rest); field.size() == 1; field = takeSquares(rest)) {
            row.squares += field;
            row.spaced = true;
        }
    } else if (consistsOf(trim(rest, margin), dialect.alphabet)) {
        // Squares after a blank are not a remark. The blank is a fault, and is reported later.
        row.squares = trimRight(row.place, margin);
    }
    return row;
}

std::vector<std::string_view> placesOfSquares(const Row& row) {
    std::vector<std::string_view> places;
    for (std::string_view rest = row.place; places.size() < row.squares.size();
         rest.remove_prefix(1)) {
        rest = trimLeft(rest, margin);
        places.push_back(rest.substr(0, 1));
        if (row.spaced) { // past any remark that is joined to the square
            rest.remove_prefix(firstField(rest).size() - 1);
        }
    }
    return places;
}

bool isRow(std::string_view line, const CourseDialect& dialect) {
    const std::string squares = splitRow(line, dialect).squares;
    return 2 * countOf(squares, dialect.alphabet) > std::ssize(squares);
}

/// The next line that is neither blank nor a comment.
std::optional<std::string_view> nextRow(Lines& lines) {
    auto line = lines.nextFilled();
    while (line && isComment(*line)) {
        line = lines.nextFilled();
    }
    return line;
}

class RowReader {
public:
    RowReader(const Source& source, const CourseHeader& header, const CourseDialect& dialect,
              Size size)
        : source_(source), dialect_(dialect), size_(size), lines_(header.body),
          last_(header.finish.line) {}

    /// Returns the row's line.
    std::string_view read(int number, std::span<std::uint8_t> squares) {
        const auto line = nextRow(lines_);
        if (line && line->size() == squares.size() && dialect_.decodeRow(*line, squares)) {
            return last_ = *line;
        }
        Row row = line ? splitRow(*line, dialect_) : Row{};
        if (row.spaced && row.squares.size() < squares.size() &&
            row.place.size() == squares.size()) {
            // It is packed after all, with a blank for a square.
            row = {std::string(row.place), row.place};
        }
        if (!line || (row.squares.size() != squares.size() && !isRow(*line, dialect_))) {
            refuseMissingRow(number, line);
        }
        check(row);
        dialect_.decodeRow(row.squares, squares);
        return last_ = *line;
    }

    /// What follows the rows may be prose or a rule, but no further row.
    std::vector<Note> finish() {
        const bool anotherFollows = courseKindOf(lines_.rest()) != CourseKind::None;
        std::optional<std::string_view> firstExtra;
        std::int64_t rows = size_.rows;
        for (auto line = nextRow(lines_); line && isExtraRow(*line); line = nextRow(lines_)) {
            firstExtra = firstExtra.value_or(*line);
            ++rows;
        }
        if (firstExtra) {
            source_.refuse(*firstExtra, wrongRowCount(size_.rows, rows));
        }
        return anotherFollows ? std::vector{source_.onlyFirstMaze(last_)} : std::vector<Note>{};
    }

private:
    bool isExtraRow(std::string_view line) const {
        const std::string squares = splitRow(line, dialect_).squares;
        return consistsOf(squares, dialect_.alphabet) &&
               (std::ssize(squares) == size_.cols ||
                (squares.size() > 1 && squares.find_first_of("L7|") != std::string::npos));
    }

    [[noreturn]] void refuseMissingRow(int number, std::optional<std::string_view> line) {
        if (const auto after = nextRow(lines_); line && after && isExtraRow(*after)) {
            source_.refuse(*line, translate("expected a row of {}, but found {}", dialect_.listed,
                                            source_.quote(trim(*line))));
        }
        source_.refuse(line.value_or(endOf(last_)), wrongRowCount(size_.rows, number));
    }

    void check(const Row& row) const {
        const std::size_t stray = row.squares.find_first_not_of(dialect_.alphabet);
        if (stray != std::string::npos) {
            source_.refuse(row.placeOf(stray),
                           translate("expected {}, but found {}", dialect_.listed,
                                     source_.quote(row.squares.substr(stray, 1))));
        }
        if (std::ssize(row.squares) != size_.cols) {
            source_.refuse(row.placeOf(std::min<std::size_t>(size_.cols, row.squares.size())),
                           translate("the header says {}, but this row has {}",
                                     counted(size_.cols, "{} column", "{} columns"),
                                     row.squares.size()));
        }
    }

    const Source& source_;
    const CourseDialect& dialect_;
    Size size_;
    Lines lines_;
    std::string_view last_;
};

} // namespace

bool firstRowFits(const CourseHeader& header, HeaderOrder order, const CourseDialect& dialect) {
    Lines lines(header.body);
    const auto line = nextRow(lines);
    return line && std::ssize(splitRow(*line, dialect).squares) == header.size.square(order).col;
}

CourseRows readCourseRows(const Source& source, const CourseHeader& header, HeaderOrder order,
                          const CourseDialect& dialect) {
    const auto [cols, rows] = header.size.square(order);
    const Size size = source.checkedSize(header.size.line, cols, rows);
    // A file that is too short for its header will be refused, so one row of memory is enough.
    const bool fits = header.body.size() >= size.area();
    MazePlan plan(fits ? size : Size{cols, 1}, Model::Walls);
    RowReader reader(source, header, dialect, size);
    ProgressMeter meter(source.services);
    for (int row = 0; row < rows; ++row) {
        const std::string_view line = reader.read(row, plan.row(fits ? row : 0));
        if (source.pattern != nullptr) {
            source.pattern->lines.push_back(line);
        }
        meter.count(cols, row, rows);
    }
    if (source.pattern != nullptr) {
        source.pattern->placesIn = [&dialect](std::string_view line) {
            return placesOfSquares(splitRow(line, dialect));
        };
    }
    return {std::move(plan), reader.finish()};
}

} // namespace mazestack

#include "formats/common/source.hpp"

#include <ostream>

namespace mazestack {

ReadError errorAt(const Text& text, std::string_view place, std::string cause) {
    constexpr std::size_t reach = 60;
    const std::string_view before = text.all().substr(0, place.data() - text.all().data());
    const std::size_t column = before.size() - (before.rfind('\n') + 1);
    const std::size_t shown = std::min(column, reach);
    const std::string_view excerpt = text.all().substr(before.size() - shown, 2 * reach);
    return {.cause = std::move(cause),
            .line = text.lineOf(place),
            .column = static_cast<std::int64_t>(column) + 1,
            .excerpt = text.toUtf8(excerpt.substr(0, excerpt.find_first_of("\r\n"))),
            .excerptColumn = static_cast<int>(shown) + 1};
}

Losses lossOfFinishes(const Maze& maze) {
    if (maze.finishes().size() == 1) {
        return {};
    }
    return {translate("The format has one finish: of {}, only {} is kept.", maze.finishes().size(),
                      nameOf(maze.finishes().front()))};
}

void reportProgress(const Services& services, double done) {
    if (services.progress && !services.progress(done)) {
        throw Rejection({translate("cancelled")}, true);
    }
}

void ProgressMeter::count(std::size_t squares, std::size_t row, std::size_t rows) {
    sinceReport_ += squares;
    if (sinceReport_ >= interval) {
        sinceReport_ = 0;
        reportProgress(services_, static_cast<double>(row) / static_cast<double>(rows));
    }
}

void Source::refuse(std::string_view place, std::string cause,
                    std::vector<Alternative> choices) const {
    ReadError error = errorAt(text, place, std::move(cause));
    error.choices = std::move(choices);
    throw Rejection(std::move(error));
}

void Source::checkEnd(const Maze& maze, End end, Square square, std::string_view place) const {
    const bool isReplaced =
        end == End::Start ? options.start.has_value() : !options.finishes.empty();
    if (auto fault = faultOfEnd(maze, end, square); fault && !isReplaced) {
        refuse(place, std::move(*fault));
    }
}

Size Source::checkedSize(std::string_view place, std::int64_t cols, std::int64_t rows) const {
    if (cols < 1 || rows < 1) {
        refuse(place,
               translate("a maze needs at least one column and one row, and this one is {} by {}",
                         cols, rows));
    }
    if (!withinLimits(cols, rows)) {
        ReadError error =
            errorAt(text, place,
                    translate("the maze is too large: the limits are {} a side and {} squares",
                              maxSide, maxSquares));
        error.isFinal = true;
        throw Rejection(std::move(error));
    }
    return {static_cast<int>(cols), static_cast<int>(rows)};
}

std::string Source::quote(std::string_view part) const {
    constexpr std::size_t longest = 24;
    return "\"" + text.toUtf8(part.substr(0, longest)) + (part.size() > longest ? "...\"" : "\"");
}

void Source::setStart(std::optional<Square>& start, Square square, std::string_view place) const {
    if (start && start != square && !options.start) {
        const auto startingAt = [&](Square choice) {
            Alternative reading{translate("Start at {}", nameOf(choice)), options};
            reading.options.start = choice;
            return reading;
        };
        refuse(place,
               translate("there are two starts, at {} and at {}: remove one, or use --start",
                         nameOf(*start), nameOf(square)),
               {startingAt(*start), startingAt(square)});
    }
    start = square;
}

Alternative Source::withOrder(HeaderOrder order) const {
    Alternative reading{order == HeaderOrder::RowsFirst ? translate("Rows First")
                                                        : translate("Columns First"),
                        options};
    reading.options.headerOrder = order;
    return reading;
}

void Source::refuseOrderTossUp(std::string_view place) const {
    refuse(
        place,
        translate("the header could have the row or the column first, and the start or the finish "
                  "depends on it: use --rows-first or --columns-first"),
        {withOrder(HeaderOrder::ColumnsFirst), withOrder(HeaderOrder::RowsFirst)});
}

void refuse(std::string cause) {
    throw Rejection({std::move(cause)});
}

std::string wrongRowCount(std::int64_t promised, std::int64_t found) {
    return translate("the header says {}, but {}", counted(promised, "{} row", "{} rows"),
                     counted(found, "there is {}", "there are {}"));
}

std::string unevenRow(std::size_t expected, std::size_t found) {
    return translate("expected {} in this row, but found {}",
                     counted(static_cast<std::int64_t>(expected), "{} square", "{} squares"),
                     found);
}

void writeRows(const Maze& maze, std::ostream& out, const Services& services,
               const std::function<std::string(const Maze&, int row)>& lineFor) {
    ProgressMeter meter(services);
    for (int row = 0; row < maze.rows() && out; ++row) {
        out << lineFor(maze, row) << '\n';
        meter.count(maze.cols(), row, maze.rows());
    }
}

Note Source::onlyFirstMaze(std::string_view last) const {
    if (pattern != nullptr) {
        pattern->endOfFirstMaze = endOf(last);
    }
    return {translate("The maze ends at line {}. More mazes seem to follow, and are not read.",
                      text.lineOf(endOf(last)))};
}

std::string ReadError::message(std::string_view file) const {
    if (line == 0) {
        return fmt::format("{}: {}", file, cause);
    }
    return fmt::format("{}:{}:{}: {}", file, line, column, cause);
}

} // namespace mazestack

#include <mazestack/spelling.hpp>

#include "formats/pattern_writer.hpp"
#include "formats/table.hpp"
#include "model/conversion.hpp"

#include <sstream>
#include <utility>

namespace mazestack {
namespace {

/// Whether the outermost cells are walls, but for ends and up to two gaps.
bool hasBorder(const Maze& maze) {
    const auto isWide = [](const Gap& gap) { return gap.squares.size() > 2; };
    const auto gaps = maze.model() == Model::Cells ? gapsInCells(maze) : std::vector<Gap>(3);
    return std::min(maze.cols(), maze.rows()) > 2 && gaps.size() <= 2 &&
           std::ranges::none_of(gaps, isWide) && maze.isClosed({0, 0}) &&
           maze.isClosed({maze.cols() - 1, maze.rows() - 1});
}

/// Opens the border beside the first and the last open cell, and moves the ends there.
void openGaps(Maze& cells) {
    std::vector<Square> gaps;
    for (const auto& [row, way] :
         {std::pair{1, Direction::Up}, {cells.rows() - 2, Direction::Down}}) {
        for (int count = 1; count + 1 < cells.cols(); ++count) {
            const Square cell{way == Direction::Up ? count : cells.cols() - 1 - count, row};
            if (!cells.isClosed(cell)) {
                gaps.push_back(cell + way);
                cells.setClosed(cell + way, false);
                break;
            }
        }
    }
    if (gaps.size() == 2) {
        cells.setStart(gaps[0]);
        cells.setFinishes({gaps[1]});
    }
}

Maze withEndsSwapped(Maze maze) {
    std::vector<Square> finishes = maze.finishes();
    maze.setStart(std::exchange(finishes[0], maze.start()));
    maze.setFinishes(std::move(finishes));
    return maze;
}

bool haveSameWalls(const Maze& a, const Maze& b) {
    return a.model() == b.model() && a.size() == b.size() &&
           std::ranges::equal(a.bytes(), b.bytes());
}

Losses lossesOfEnds(const Maze& maze, const Maze& readBack) {
    Losses losses;
    if (readBack.start() != maze.start()) {
        losses.push_back(
            translate("The file has no way to show the start at {}: it will be read at {}.",
                      nameOf(maze.start()), nameOf(readBack.start())));
    }
    if (readBack.finishes() != maze.finishes()) {
        losses.push_back(
            translate("The file has no way to show {} at {}: it will be read with {} at {}.",
                      counted(std::ssize(maze.finishes()), "{} finish", "{} finishes"),
                      nameOf(maze.finishes()[0]), readBack.finishes().size(),
                      nameOf(readBack.finishes()[0])));
    }
    return losses;
}

/// Services for one part of a job. Its progress is reported as going from `from` to `to`.
Services forPart(Services services, double from, double to) {
    if (services.progress) {
        services.progress = [whole = services.progress, from, to](double done) {
            return whole(from + done * (to - from));
        };
    }
    return services;
}

} // namespace

struct Spelling::File {
    std::string bytes;
    ReadOptions givenOptions;
    ReadOptions sureOptions;
    FilePattern pattern;
    std::optional<Reading> reading;

    /// Writes a maze of the file's model, and gives what those bytes read as.
    std::expected<Maze, std::string> writeAndRead(const Maze& maze, WrittenMaze& written,
                                                  const Services& services) const {
        try {
            const Services first = forPart(services, 0, 0.5);
            written.bytes = givenOptions.swapsEnds
                                ? writeByPattern(pattern, withEndsSwapped(reading->maze),
                                                 withEndsSwapped(maze), first)
                                : writeByPattern(pattern, reading->maze, maze, first);
        } catch (const Rejection& rejection) {
            return std::unexpected(rejection.error.cause);
        }
        ReadResult back = readMaze(written.bytes, givenOptions, forPart(services, 0.5, 0.75));
        if (!back || back->maze != maze) {
            ReadResult sure = readMaze(written.bytes, sureOptions, forPart(services, 0.75, 1));
            written.needsOptions = !back || !sure || back->maze != sure->maze;
            back = std::move(sure);
        }
        if (!back || !haveSameWalls(back->maze, maze)) {
            return std::unexpected(
                translate("written like that file, this maze would not read back: {}",
                          back ? translate("it would become another maze, of {} by {}",
                                           back->maze.cols(), back->maze.rows())
                               : back.error().cause));
        }
        return std::move(back->maze);
    }

    bool dependsOnOpenOrder(const Maze& maze) const {
        return pattern.isOrderOpen && std::ranges::any_of(pattern.fields, [&](const auto& field) {
                   return field.valueFor(maze, HeaderOrder::RowsFirst) !=
                          field.valueFor(maze, HeaderOrder::ColumnsFirst);
               });
    }
};

std::expected<Spelling, ReadError> Spelling::of(std::string bytes, ReadOptions options,
                                                const Services& services) {
    options.start.reset();
    options.finishes.clear();
    const auto file = std::make_shared<File>();
    file->bytes = std::move(bytes);
    ReadResult reading = readWithPattern(file->bytes, options, services, &file->pattern);
    if (!reading) {
        return std::unexpected(std::move(reading.error()));
    }
    file->givenOptions = options;
    options.format = reading->format;
    if (!file->pattern.roles.empty()) {
        options.open.clear();
        options.roles = file->pattern.roles;
    }
    if (file->pattern.isOrderNeeded) {
        options.headerOrder = file->pattern.order;
    }
    options.countsFrom = file->pattern.countsFrom;
    file->sureOptions = std::move(options);
    file->reading = std::move(*reading);
    return Spelling(file);
}

std::string_view Spelling::bytes() const {
    return file_->bytes;
}

const Reading& Spelling::reading() const {
    return *file_->reading;
}

const ReadOptions& Spelling::options() const {
    return file_->sureOptions;
}

bool Spelling::canWrite() const {
    return !file_->pattern.lines.empty() || (*formatNamed(reading().format))->format.writable;
}

int Spelling::borderWidth() const {
    // A row or a column of blanks at the edge would pass for a margin.
    const bool hasBlankFloor =
        std::ranges::count(file_->pattern.roles, SymbolRole{" ", Role::Floor}) > 0;
    return hasBlankFloor || hasBorder(reading().maze) ? 1 : 0;
}

bool Spelling::isOrderOpen() const {
    return file_->pattern.isOrderOpen;
}

Spelling Spelling::withOneMaze(const Services& services) const {
    return file_->pattern.endOfFirstMaze
               ? of(withoutLaterMazes(file_->pattern), file_->givenOptions, services)
                     .value_or(*this)
               : *this;
}

std::expected<WrittenMaze, std::string> Spelling::write(const Maze& maze,
                                                        const Services& services) const {
    if (file_->pattern.lines.empty()) {
        std::ostringstream out;
        if (const auto written = writeMaze(maze, reading().format, out, services); !written) {
            return std::unexpected(written.error());
        }
        const Losses losses = lossesIn(reading().format, maze).value();
        return WrittenMaze{std::move(out).str(), losses, losses.empty()};
    }
    WrittenMaze written;
    std::optional<Maze> converted;
    if (maze.model() != reading().maze.model()) {
        auto other = toModel(maze, reading().maze.model());
        if (!other) {
            return std::unexpected(other.error());
        }
        converted = std::move(*other);
        written.losses = lossesInConversion(maze, *converted);
    }
    const Maze& held = converted ? *converted : maze;
    const auto readBack = file_->writeAndRead(held, written, services);
    if (!readBack) {
        return std::unexpected(readBack.error());
    }
    written.isWhole = *readBack == maze;
    std::ranges::move(lossesOfEnds(held, *readBack), std::back_inserter(written.losses));
    if (file_->dependsOnOpenOrder(held)) {
        written.losses.push_back(
            file_->pattern.order == HeaderOrder::RowsFirst
                ? translate("The file does not show whether its header has the row or the column "
                            "first: the row is written first.")
                : translate("The file does not show whether its header has the row or the column "
                            "first: the column is written first."));
    }
    return written;
}

std::expected<Maze, std::string> Spelling::adapt(const Maze& maze, const Services& services) const {
    const Model model = reading().maze.model();
    auto adapted = maze.model() == model ? maze : toModel(maze, model);
    if (!adapted || file_->pattern.lines.empty()) {
        return adapted;
    }
    if (borderWidth() > 0 && !hasBorder(*adapted) &&
        withinLimits(adapted->cols() + 2, adapted->rows() + 2)) {
        adapted = withBorder(*adapted);
    }
    if (file_->pattern.hasGapsForEnds && hasBorder(*adapted) && gapsInCells(*adapted).empty()) {
        openGaps(*adapted);
    }
    WrittenMaze written;
    auto readBack = file_->writeAndRead(*adapted, written, services);
    if (readBack && *readBack != *adapted && file_->pattern.hasGapsForEnds &&
        model == Model::Walls) {
        adapted->setStart({0, 0});
        adapted->setFinishes({{adapted->cols() - 1, adapted->rows() - 1}});
        return file_->writeAndRead(*adapted, written, services);
    }
    return readBack;
}

} // namespace mazestack

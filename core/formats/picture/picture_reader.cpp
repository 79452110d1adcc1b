#include "formats/picture/picture_format.hpp"

#include "formats/picture/choice.hpp"
#include "formats/picture/coloured_ends.hpp"

#include <set>

namespace mazestack {
namespace {

using namespace imaging;

[[noreturn]] void refusePicture(std::string cause, std::vector<Alternative> choices = {}) {
    throw Rejection(
        {.cause = std::move(cause), .choices = std::move(choices), .isAboutPicture = true});
}

/// The part of the picture that the options name.
Picture decoded(const Source& source) {
    if (source.services.pictures == nullptr) {
        refuse(
            translate("this is a picture, and this program was built without a way to decode one"));
    }
    reportProgress(source.services, 0);
    auto picture = source.services.pictures->decode(source.text.all());
    if (!picture) {
        refuse(std::move(picture.error()));
    }
    reportProgress(source.services, 0.5);
    if (!source.options.crop) {
        return std::move(*picture);
    }
    const auto [left, top, width, height] = *source.options.crop;
    const auto [cols, rows] = picture->size;
    if (std::min({left, top}) < 0 || std::min(width, height) < 1 || width > cols - left ||
        height > rows - top) {
        refusePicture(translate("the frame must lie inside the picture, which is {} by {} pixels",
                                cols, rows));
    }
    Picture part{{width, height}};
    for (int y = top; y < top + height; ++y) {
        const auto row =
            std::span(picture->pixels).subspan(picture->size.indexOf({left, y}), width);
        part.pixels.insert(part.pixels.end(), row.begin(), row.end());
    }
    return part;
}

std::optional<Walls> wallsAskedFor(const ReadOptions& options) {
    if (options.open.empty()) {
        return std::nullopt;
    }
    if (options.open != "light" && options.open != "dark") {
        refuse(translate(R"(in a picture, --open is "light" or "dark", not "{}")", options.open));
    }
    return options.open == "light" ? Walls::Dark : Walls::Light;
}

/// Whether most open cells, or in a large maze most closed ones, have only their own kind around
/// them. The real squares are then probably much larger than these cells.
bool isManyCellsWide(const Maze& cells) {
    const Size size = cells.size();
    std::array<std::size_t, 2> all{};
    std::array<std::size_t, 2> surrounded{};
    for (int row = 1; row + 1 < size.rows; row += (size.rows / 200) | 1) {
        for (int col = 1; col + 1 < size.cols; col += (size.cols / 200) | 1) {
            int closed = 0;
            for (int around = 0; around < 9; ++around) {
                closed += cells.isClosed({col - 1 + around % 3, row - 1 + around / 3}) ? 1 : 0;
            }
            const std::size_t kind = cells.isClosed({col, row}) ? 1 : 0;
            ++all[kind];
            surrounded[kind] += closed % 9 == 0 ? 1 : 0;
        }
    }
    return 2 * surrounded[0] > all[0] || (2 * surrounded[1] > all[1] && size.area() > 100);
}

/// Refuses a picture that no lattice fits, or whose reading cannot be trusted.
void refuseDoubt(const std::optional<Choice>& choice, const ColouredEnds& ends,
                 const ReadOptions& options) {
    Alternative byPixel{translate("One Cell per Pixel"), options};
    byPixel.options.format = "pixels";
    if (!choice) {
        refusePicture(
            translate(
                "no grid of squares was found in this picture: if its maze is rectangular, give "
                "the frame with --crop and the columns and rows with --size; a round, hexagonal or "
                "skewed maze can be read only as one cell per pixel (--format pixels)"),
            {byPixel});
    }
    const Maze& maze = choice->tracing.maze;
    const bool isOfCells = maze.model() == Model::Cells;
    const bool isConfirmed = options.size || (isOfCells && ends.fitsInSquare);
    if (!isConfirmed && (choice->isUneven || choice->isOnlyAPart || choice->hasOnlyWidePassages ||
                         (isOfCells && isManyCellsWide(maze)))) {
        Alternative asFound{translate("{} by {}", maze.cols(), maze.rows()), options};
        asFound.options.size = maze.size();
        refusePicture(
            translate(
                "the best reading of this picture is {} by {}, but {}: give the frame "
                "with --crop and the columns and rows with --size, or accept it with --size {}x{}",
                maze.cols(), maze.rows(),
                choice->isUneven      ? translate("its squares are not of one size")
                : choice->isOnlyAPart ? translate("the walls go on beyond its edge")
                                      : translate("its passages or walls are many cells wide"),
                maze.cols(), maze.rows()),
            {asFound});
    }
}

std::vector<Gap> gapsOf(const Tracing& tracing) {
    if (tracing.maze.model() == Model::Cells) {
        return gapsInCells(tracing.maze);
    }
    const std::set openings(tracing.openings.begin(), tracing.openings.end());
    return gapsIn(tracing.maze.size(),
                  [&](Square square, Direction side) { return openings.contains({square, side}); });
}

Found withEnds(Tracing tracing, const ColouredEnds& ends, const ReadOptions& options) {
    const Crop crop = options.crop.value_or(Crop{});
    std::ranges::for_each(tracing.lattice.columnEdges, [&](double& x) { x += crop.left; });
    std::ranges::for_each(tracing.lattice.rowEdges, [&](double& y) { y += crop.top; });
    std::vector<Gap> gaps = gapsOf(tracing);
    Found found{.maze = std::move(tracing.maze),
                .start = ends.start,
                .gaps = std::move(gaps),
                .lattice = std::move(tracing.lattice),
                .unsureMarks = translate("colours")};
    if (ends.finish) {
        found.finishes = {*ends.finish};
    }
    if (!tracing.fits) {
        found.notes.push_back({translate("A maze of {} by {} does not fit the picture: check the "
                                         "frame, the columns and the rows.",
                                         found.maze.cols(), found.maze.rows())});
    } else if (!tracing.unclear.empty()) {
        found.notes.push_back(
            {translate("The picture is unclear in {}, first at {}: compare it with the maze.",
                       counted(std::ssize(tracing.unclear), "{} place", "{} places"),
                       nameOf(tracing.unclear.front()))});
    }
    if (ends.hadRivals) {
        found.notes.push_back(
            {translate("Some of the colour in the picture is read as plain floor.")});
    }
    return found;
}

} // namespace

bool isSvg(std::string_view bytes) {
    const std::string_view head = trimLeft(bytes.substr(0, 4096), " \t\r\n\xEF\xBB\xBF");
    const std::size_t root = head.find("<svg");
    return head.starts_with('<') && root != npos && !head.substr(0, root).contains("<html");
}

bool looksLikePicture(std::string_view bytes) {
    using namespace std::string_view_literals;
    const auto hasAt = [&](std::size_t at, std::string_view sign) {
        return bytes.size() >= at && bytes.substr(at).starts_with(sign);
    };
    return hasAt(0, "\x89PNG") || hasAt(0, "GIF87a") || hasAt(0, "GIF89a") ||
           hasAt(0, "\xFF\xD8\xFF") || (hasAt(0, "BM") && hasAt(15, "\0\0\0"sv)) ||
           (hasAt(0, "RIFF") && hasAt(8, "WEBP")) || isSvg(bytes);
}

Found mazeInPicture(const Picture& picture, const ReadOptions& options) {
    const ColourCensus colours(picture);
    if (const auto size = options.size;
        size && (std::min(size->cols, size->rows) < 1 || size->cols > picture.size.cols ||
                 size->rows > picture.size.rows)) {
        refusePicture(translate("a maze of {} by {} cannot lie in {} by {} pixels", size->cols,
                                size->rows, picture.size.cols, picture.size.rows));
    }
    auto choice = chooseTracing(picture, colours, wallsAskedFor(options), options.size);
    const ColouredEnds ends =
        choice ? colouredEnds(picture, colours, choice->tracing) : ColouredEnds{};
    refuseDoubt(choice, ends, options);
    Found found = withEnds(std::move(choice->tracing), ends, options);
    std::ranges::move(choice->notes, std::back_inserter(found.notes));
    if (options.open.empty() && !colours.isMostlyClear() && choice->walls == Walls::Light) {
        Alternative other{translate("Swap Walls and Floor"), options};
        other.options.open = "light";
        found.notes.push_back(
            {translate("The light parts of the picture are read as the walls."), std::move(other)});
    }
    return found;
}

Found readPicture(const Source& source) {
    return mazeInPicture(decoded(source), source.options);
}

Found readPixels(const Source& source) {
    const Picture picture = decoded(source);
    const ColourCensus colours(picture);
    const Walls walls = wallsAskedFor(source.options).value_or(Walls::Dark);
    const InkMap inkMap(picture, colours.ink(walls).covers);
    Tracing tracing = tracePixels(inkMap.whole());
    const ColouredEnds ends = colouredEnds(picture, colours, tracing);
    return withEnds(std::move(tracing), ends, source.options);
}

} // namespace mazestack

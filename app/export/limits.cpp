#include "export/limits.hpp"

#include "export/pages.hpp"

namespace mazestack {
namespace {

/// Qt's raster painter goes no further than 32,767 pixels.
constexpr int longestPngSide = 32'000;
constexpr std::size_t mostPngPixels = 150'000'000;
constexpr int longestGifSide = 8'000;
constexpr std::size_t mostGifPixels = 16'000'000;
/// PDF readers promise no larger page than 200 inches.
constexpr int longestVectorSide = 14'400;
constexpr std::size_t mostVectorSquares = 250'000;
constexpr std::int64_t mostSlides = 1'000;
constexpr std::int64_t mostSquaresOnSlides = 2'000'000;
constexpr int longestSideOnSlides = 500;
/// Beyond this, a worksheet has no room to number every column.
constexpr int longestWorksheetSide = 32;
constexpr std::int64_t mostWorksheetSquares = 400;

double suitablePitch(const Maze& maze, ExportKind kind, bool isPair) {
    const double side = std::max(maze.cols(), maze.rows());
    if (kind == ExportKind::Gif) { // it fits a web page, unless that would cost it its walls
        const double fitting =
            std::min({72.0, (isPair ? 440.0 : 1000.0) / maze.cols(), 720.0 / maze.rows()});
        return side <= 400 ? std::max(fitting, 4.0) : fitting;
    }
    if (kind == ExportKind::Png) {
        return Figure::pitchFor(maze);
    }
    // Small squares have no beads and crosses, which make up most of a vector file.
    const double largest = maze.size().area() > 20'000 ? 10 : maxPitch;
    return std::clamp<double>(Figure::pitchFor(maze), Layout::smallestSquare, largest);
}

/// The message of the first fault that is present.
Saved firstFault(std::initializer_list<std::pair<bool, QString>> faults) {
    const auto* fault = std::ranges::find(faults, true, &std::pair<bool, QString>::first);
    return fault == faults.end() ? Saved() : std::unexpected(fault->second);
}

/// Fills in %L1, %L2 and so on.
QString withNumbers(QString text, const auto&... numbers) {
    ((text = text.arg(numbers)), ...);
    return text;
}

bool hasRange(const ExportJob& job) {
    return job.kind == ExportKind::Gif || job.kind == ExportKind::Slides;
}

Saved checkPixels(QSize size, int side, std::size_t pixels) {
    const auto [width, height] = size;
    return firstFault(
        {{std::max(width, height) > side || Size{width, height}.area() > pixels,
          withNumbers(ExportText::tr("the picture would be %L1 by %L2 pixels, and the limit is %L3 "
                                     "a side and %L4 million in all; choose smaller squares"),
                      width, height, side, pixels / 1'000'000)}});
}

Saved checkVectorPicture(const Maze& maze, const Figure& figure) {
    const auto [width, height] = figure.size();
    return firstFault(
        {{maze.size().area() > mostVectorSquares,
          withNumbers(
              ExportText::tr(
                  "this maze has %L1 squares, and an SVG or a PDF holds at most %L2; choose PNG"),
              maze.size().area(), mostVectorSquares)},
         {!figure.layout().showsSquares(),
          ExportText::tr("an SVG or a PDF needs squares of at least %1 pixels")
              .arg(Layout::smallestSquare)},
         {std::max(width, height) > longestVectorSide,
          withNumbers(ExportText::tr("the picture would be %L1 by %L2, and an SVG or a PDF is at "
                                     "most %L3 a side; choose smaller squares, or PNG"),
                      width, height, longestVectorSide)}});
}

Saved checkPages(const Maze& maze, bool isWorksheet) {
    const int longest = isWorksheet ? longestWorksheetSide : longestSideOnSlides;
    const bool fits = std::max(maze.cols(), maze.rows()) <= longest;
    const std::int64_t open = isWorksheet && fits ? openSquaresOf(maze) : 0;
    return firstFault(
        {{!fits,
          withNumbers(
              ExportText::tr("this maze is %L1 by %L2 squares, and %4 holds at most %L3 a side"),
              maze.cols(), maze.rows(), longest,
              isWorksheet ? ExportText::tr("a worksheet") : ExportText::tr("a slide"))},
         {open > mostWorksheetSquares,
          withNumbers(
              ExportText::tr(
                  "this maze has %L1 open squares, and a worksheet's table has room for %L2"),
              open, mostWorksheetSquares)}});
}

Saved checkSettings(const Maze& maze, const ExportJob& job) {
    return firstFault(
        {{job.numbers && maze.size().area() > SquareNumbers::mostSquares,
          ExportText::tr("squares are numbered in a maze of up to %L1")
              .arg(SquareNumbers::mostSquares)},
         {job.pitch < 0 || job.pitch > maxPitch || std::isnan(job.pitch),
          ExportText::tr("a square may be up to %L1 pixels wide").arg(maxPitch)},
         {job.kind == ExportKind::Gif && job.seconds &&
              (job.seconds < 1 || job.seconds > maxGifSeconds),
          ExportText::tr("a GIF may last from 1 to %1 seconds").arg(maxGifSeconds)},
         {std::min(job.first, job.last) < StepNumber{}, ExportText::tr("steps are counted from 0")},
         {hasRange(job) && job.first > job.last,
          withNumbers(ExportText::tr("the first step, %L1, comes after the last, %L2"),
                      job.first.value, job.last.value)}});
}

} // namespace

Figure figureFor(const Maze& maze, const ExportJob& job) {
    const double pitch = job.pitch > 0 ? std::min<double>(job.pitch, maxPitch)
                                       : suitablePitch(maze, job.kind, job.beside.has_value());
    FigureOptions options{pitch, job.withStack, job.withCaption, 0, {job.algorithm}};
    if (job.beside) {
        options.algorithms.push_back(job.beside->algorithm);
    }
    return {maze, *job.theme, options};
}

Saved checkJob(const Maze& maze, const ExportJob& job) {
    if (Saved valid = checkSettings(maze, job); !valid) {
        return valid;
    }
    switch (job.kind) {
    case ExportKind::Png:
        return checkPixels(figureFor(maze, job).size(), longestPngSide, mostPngPixels);
    case ExportKind::Gif:
        return checkPixels(figureFor(maze, job).size(), longestGifSide, mostGifPixels);
    case ExportKind::Svg:
        if (Saved possible = checkSvgSupport(); !possible) {
            return possible;
        }
        [[fallthrough]];
    case ExportKind::Pdf: return checkVectorPicture(maze, figureFor(maze, job));
    default: return checkPages(maze, job.kind == ExportKind::Worksheet);
    }
}

Saved checkSteps(const Maze& maze, const ExportJob& job, StepNumber last) {
    const std::int64_t pages = last - job.first + 1;
    const std::int64_t most =
        std::min(mostSlides, mostSquaresOnSlides / static_cast<std::int64_t>(maze.size().area()));
    return firstFault(
        {{hasRange(job) && job.first > last,
          withNumbers(ExportText::tr("the search ends at step %L1, so there is no step %L2"),
                      last.value, job.first.value)},
         {job.kind == ExportKind::Slides && pages > most,
          withNumbers(ExportText::tr("these steps would take %L1 slides, and the limit for this "
                                     "maze is %L2; choose fewer steps, or a GIF"),
                      pages, most)}});
}

std::int64_t openSquaresOf(const Maze& maze) {
    return std::ranges::count_if(maze.bytes(),
                                 [](std::uint8_t byte) { return (byte & Maze::closedBit) == 0; });
}

} // namespace mazestack

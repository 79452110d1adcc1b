#pragma once

#include "io/save_file.hpp"
#include "render/scene.hpp"

#include <QImage>

#include <memory>

// Every function here may run on any thread, once a `QGuiApplication` exists.
namespace mazestack {

enum class ExportKind {
    Png,
    Svg,
    Pdf,       ///< one page, as large as the picture
    Gif,       ///< the steps from `first` to `last`, animated
    Slides,    ///< a PDF with a 16:9 page for each of those steps
    Worksheet, ///< a PDF with the maze and an empty table for the whole search, and then its key
};

enum class Paper { A4, Letter };
enum class WorksheetPages { Both, Task, Key };

inline constexpr int maxPitch = 1000;
inline constexpr int maxGifSeconds = 600;
inline constexpr int maxCopies = 300;

/// What to export. A kind ignores the settings that mean nothing to it.
struct ExportJob {
    ExportKind kind = ExportKind::Png;
    DirectionOrder order;
    StepNumber first;
    /// A still picture shows this step. A step past the end of the search means the end.
    StepNumber last = endOfSearch;
    /// Pixels from one square to the next; 0 for a size that suits the maze and the kind.
    double pitch = 0;
    bool withStack = false;
    bool withCaption = false;
    bool withShortest = false;
    const Theme* theme = &Theme::light();
    Notation notation = Notation::ColumnFirst;
    /// The longest that a GIF may last; nothing for a time that suits its steps.
    std::optional<int> seconds;
    Paper paper = Paper::A4;
    /// Heads a worksheet and each slide, and names an SVG or a PDF. It is never read as markup.
    QString title;
    Algorithm algorithm = Algorithm::Stack;
    /// Somebody's own steps, to show in place of the search. A worksheet ignores them.
    std::shared_ptr<const Script> script;
    /// Adds something, such as a mistake, to the picture of the script's last step.
    std::function<void(Scene&)> decorateEnd;
    /// A second search, which is shown at the right of the first and at the same step.
    std::optional<SearchChoice> beside;
    std::optional<SquareNumbers::Kind> numbers;
    WorksheetPages pages = WorksheetPages::Both;
    /// So many numbered worksheets, each with its own maze; 0 for one sheet of the maze itself.
    int copies = 0;
    /// Decides the mazes of the copies.
    std::uint64_t seed = 1;
};

/// In lower case, with no dot.
QString extensionOf(ExportKind kind);

/// Writes the whole file or, after an error or a cancellation, nothing.
Saved exportTo(const QString& path, const Maze& maze, const ExportJob& job,
               const Progress& progress = {});

/// The picture, a middle frame or the first page, no larger than `fit`.
/// The error is the one that `exportTo` would give.
std::expected<QImage, QString> previewOf(const Maze& maze, const ExportJob& job, QSize fit,
                                         const Progress& progress = {});

/// The size of the picture in pixels, or of a slide or a sheet of paper in points. It is instant.
QSize pictureSizeOf(const Maze& maze, const ExportJob& job);

Saved savePng(const QImage& image, const QString& path);

} // namespace mazestack

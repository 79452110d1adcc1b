#include "export/export.hpp"

#include "export/kinds.hpp"
#include "export/limits.hpp"

#include <QBuffer>

namespace mazestack {
namespace {

/// The share of an export's progress that goes to running the search.
constexpr double searchShare = 0.1;
/// A larger picture's preview is drawn with smaller squares, rather than scaled down.
constexpr double mostPreviewPixels = 16e6;

/// Checks a job, and runs its search to the last step that it shows.
std::expected<Stage, QString> prepare(const Maze& maze, const ExportJob& job,
                                      const Progress& progress) {
    if (const Saved possible = checkJob(maze, job); !possible) {
        return std::unexpected(possible.error());
    }
    Stage stage(maze, job, partOf(progress, 0, 0.5));
    if (!stage.seek(job.last, partOf(progress, 0.5, 1))) {
        return cancelled();
    }
    if (const Saved shown = checkSteps(maze, job, stage.now()); !shown) {
        return std::unexpected(shown.error());
    }
    return stage;
}

std::expected<Pages, QString> pagesOf(Stage& stage, const Progress& progress) {
    switch (stage.job().kind) {
    case ExportKind::Slides: return slidesOf(stage);
    case ExportKind::Worksheet: return worksheetOf(stage.maze(), stage.job(), progress);
    default:
        return Pages{.size = figureFor(stage.maze(), stage.job()).size(),
                     .paint = [&stage](QPainter& painter, int /*page*/) {
                         figureFor(stage.maze(), stage.job()).paint(painter, stage.scenes());
                     }};
    }
}

/// Refuses bytes once its job is cancelled, which is the only way to stop Qt's encoder.
struct CancellableBuffer : QBuffer {
    Progress progress;
    qint64 writeData(const char* bytes, qint64 count) override {
        return progress(0) ? QBuffer::writeData(bytes, count) : -1;
    }
};

Saved writePng(QIODevice& out, const QImage& image, const Progress& progress) {
    if (image.isNull() || !progress(0)) {
        return image.isNull() ? outOfMemory() : cancelled();
    }
    // Encoding in memory keeps libpng from printing a complaint of its own about a full disk.
    CancellableBuffer buffer;
    buffer.progress = progress;
    if (!image.save(&buffer, "png")) {
        return progress(0)
                   ? std::unexpected(ExportText::tr("the picture cannot be stored as a PNG"))
                   : cancelled();
    }
    out.write(buffer.data());
    return {};
}

Saved write(QIODevice& out, Stage& stage, const Progress& progress) {
    const ExportJob& job = stage.job();
    switch (job.kind) {
    case ExportKind::Png:
        return writePng(
            out, figureFor(stage.maze(), job).image(stage.scenes(), partOf(progress, 0, 0.3)),
            partOf(progress, 0.3, 1));
    case ExportKind::Gif: return writeGif(out, stage, progress);
    default: break;
    }
    const auto pages = pagesOf(stage, partOf(progress, 0, 0.3));
    if (!pages) {
        return std::unexpected(pages.error());
    }
    return job.kind == ExportKind::Svg ? writeSvg(out, *pages, job.title)
                                       : writePdf(out, *pages, job.title, partOf(progress, 0.3, 1));
}

QImage smallPictureOf(const Stage& stage, QSize fit, const Progress& progress) {
    ExportJob job = stage.job();
    const Figure full = figureFor(stage.maze(), job);
    const double pixels = static_cast<double>(full.size().width()) * full.size().height();
    job.pitch = full.layout().pitch * std::min(1.0, std::sqrt(mostPreviewPixels / pixels));
    QImage image = figureFor(stage.maze(), job).image(stage.scenes(), progress);
    if (image.isNull() || !progress(1) || image.size().boundedTo(fit) == image.size()) {
        return image;
    }
    return image.scaled(fit, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

} // namespace

QString extensionOf(ExportKind kind) {
    switch (kind) {
    case ExportKind::Png: return QStringLiteral("png");
    case ExportKind::Svg: return QStringLiteral("svg");
    case ExportKind::Gif: return QStringLiteral("gif");
    default: return QStringLiteral("pdf");
    }
}

Saved exportTo(const QString& path, const Maze& maze, const ExportJob& job,
               const Progress& progress) {
    return saveFile(path, [&](QIODevice& out) -> Saved {
        auto stage = prepare(maze, job, partOf(progress, 0, searchShare));
        if (!stage) {
            return std::unexpected(stage.error());
        }
        const Progress writing = partOf(progress, searchShare, 1);
        const Saved written = write(out, *stage, writing);
        return !written || writing(1) ? written : cancelled();
    });
}

std::expected<QImage, QString> previewOf(const Maze& maze, const ExportJob& job, QSize fit,
                                         const Progress& progress) try {
    auto stage = prepare(maze, job, partOf(progress, 0, 0.5));
    if (!stage) {
        return std::unexpected(stage.error());
    }
    const Progress drawing = partOf(progress, 0.5, 1);
    const StepNumber middle = job.first + (stage->now() - job.first) / 2;
    if (job.kind == ExportKind::Gif && !stage->seek(middle, drawing)) {
        return cancelled();
    }
    fit = fit.expandedTo({1, 1});
    const bool isRaster = job.kind == ExportKind::Png || job.kind == ExportKind::Gif;
    const auto pages = isRaster ? Pages() : pagesOf(*stage, drawing);
    if (!pages) {
        return std::unexpected(pages.error());
    }
    QImage image = isRaster ? smallPictureOf(*stage, fit, drawing) : imageOf(*pages, fit);
    if (image.isNull() || !drawing(1)) {
        return image.isNull() ? outOfMemory() : cancelled();
    }
    return image;
} catch (const std::bad_alloc&) {
    return outOfMemory();
}

QSize pictureSizeOf(const Maze& maze, const ExportJob& job) {
    if (job.kind == ExportKind::Slides) {
        return slideSize;
    }
    return job.kind == ExportKind::Worksheet ? sizeOf(job.paper) : figureFor(maze, job).size();
}

Saved savePng(const QImage& image, const QString& path) {
    return saveFile(path, [&](QIODevice& out) { return writePng(out, image, partOf({}, 0, 1)); });
}

} // namespace mazestack

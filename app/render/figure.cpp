#include "render/figure.hpp"

#include "render/paint/paint_container.hpp"
#include "render/paint/parts.hpp"
#include "render/words/narration.hpp"

#include <QPaintEngine>
#include <QPainter>

namespace mazestack {
namespace {

/// Painting a tall picture in bands keeps the painter's own canvas small.
constexpr int bandHeight = 1024;

double typeSizeFor(const Layout& layout) {
    const QSize size = layout.bounds().size();
    const int extent = std::min(std::max(size.height(), size.width() * 2 / 3), 8000);
    return std::max({13.0, layout.pitch / 6.4, extent / 56.0});
}

/// Room for the longest caption that this maze can have, at least `width` wide.
QSize captionSize(const Maze& maze, const QFont& font, int width, bool withOutcome) {
    const QFontMetrics metrics(font);
    const double letter = metrics.horizontalAdvance(u'0') * 0.84;
    const auto digits = static_cast<double>(QString::number(maze.size().area()).size());
    width = std::max(width, qRound(((withOutcome ? 70 : 52) + 3 * digits) * letter));
    const double sentenceLines = std::ceil((114 + 2 * digits) * letter / width);
    return {width, qRound((1.3 + sentenceLines) * metrics.lineSpacing())};
}

} // namespace

double Figure::pitchFor(const Maze& maze) {
    const double side = std::max(maze.cols(), maze.rows());
    return std::min(std::clamp(1400 / side, 12.0, 96.0), 4000 / side);
}

QFont Figure::font(double pixels, QFont::Weight weight) {
    QFont font;
    font.setPixelSize(qRound(pixels));
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferVerticalHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias); // colour fringes suit only one screen
    return font;
}

Figure::Figure(const Maze& maze, const Theme& theme, const FigureOptions& options)
    : layout_(maze, theme, options.pitch > 0 ? options.pitch : pitchFor(maze)),
      font_(font((options.typeSize > 0 ? options.typeSize : typeSizeFor(layout_)) * theme.weight)),
      captionFont_(font(font_.pixelSize() * 1.2)), painters_(options.algorithms.size()) {
    const QFontMetrics metrics(font_);
    const int line = metrics.height();
    const QMargins rulers = rulerMargins(maze.size(), font_);
    layout_.origin = {rulers.left() + line / 2, rulers.top() + line / 2};
    const int headingHeight =
        painters_.size() > 1 ? QFontMetrics(captionFont_).lineSpacing() * 5 / 2 : 0;
    layout_.origin.ry() += headingHeight;

    QRect content = layout_.bounds();
    if (options.withStack) {
        int width = 0;
        for (const Algorithm algorithm : options.algorithms) {
            width = std::max({width, containerWidth(maze, algorithm, font_),
                              metrics.horizontalAdvance(
                                  AlgorithmText::of(algorithm).title(Notation::RowFirst))});
        }
        stack_ = {content.right() + line * 3 / 2, content.top(), width,
                  std::max(content.height(), 6 * entryHeight(font_) + line)};
        content |= stack_;
    }
    if (options.withCaption) {
        content = placeCaption(maze, content);
    }
    if (headingHeight > 0) {
        const int digits = static_cast<int>(QString::number(maze.size().area()).size());
        const int width = QFontMetrics(captionFont_).horizontalAdvance(u'0') * (30 + 3 * digits);
        heading_ = {content.left(), line / 2, width, headingHeight};
        content |= heading_;
    }
    const int margin =
        std::max(line * 3 / 2, metrics.horizontalAdvance(QString::number(maze.cols())) / 2);
    pane_ = {content.right() + 1 + margin,
             content.bottom() + 1 + (options.withCaption ? line : line * 3 / 2)};
}

/// Returns the content with the caption added.
QRect Figure::placeCaption(const Maze& maze, QRect content) {
    const bool isAlone = painters_.size() == 1;
    const QRect squares = layout_.bounds();
    const int line = QFontMetrics(font_).height();
    caption_ = {squares.bottomLeft() + QPoint(0, line),
                captionSize(maze, captionFont_, squares.width(), isAlone)};
    // Under a low, wide maze there is room beside the stack.
    if (content.bottom() > squares.bottom() && caption_.width() == squares.width()) {
        return content | caption_;
    }
    caption_ = {content.bottomLeft() + QPoint(0, line),
                captionSize(maze, captionFont_, content.width(), isAlone)};
    const QPoint centring((caption_.width() - content.width()) / 2, 0);
    layout_.origin += centring;
    stack_.translate(centring);
    return content | caption_;
}

void Figure::paint(QPainter& painter, std::span<const Scene> scenes, const Progress& progress) {
    const QRect pane({}, pane_);
    for (std::size_t index = 0; index < scenes.size(); ++index) {
        const Scene& scene = scenes[index];
        const auto report = [&](double done) {
            return !progress || progress((static_cast<double>(index) + done) /
                                         static_cast<double>(scenes.size()));
        };
        painter.save();
        painter.translate(static_cast<int>(index) * pane.width(), 0);
        painter.fillRect(pane, scene.theme->page);
        painter.setFont(font_);
        paintMaze(painter, painters_[index], scene, report);
        paintRulers(painter, *scene.theme, layout_, pane);
        if (!stack_.isNull()) {
            paintStack(painter, scene);
        }
        if (!heading_.isNull()) {
            paintHeading(painter, scene);
        }
        if (!caption_.isNull()) {
            paintCaption(painter, scene);
        }
        painter.restore();
    }
}

QImage Figure::image(std::span<const Scene> scenes, const Progress& progress) {
    QImage image(size(), QImage::Format_RGB32);
    if (!image.isNull()) {
        QPainter painter(&image);
        paint(painter, scenes, progress);
    }
    return image;
}

void Figure::paintMaze(QPainter& painter, MazePainter& mazePainter, const Scene& scene,
                       const Progress& progress) const {
    const QRect whole({}, pane_);
    const bool inBands = layout_.pitch >= 1 &&
                         painter.paintEngine()->type() == QPaintEngine::Raster &&
                         !painter.deviceTransform().isScaling();
    if (!inBands) {
        mazePainter.paint(painter, scene, layout_, whole);
    }
    for (int top = 0; inBands && top < whole.height() && progress(1.0 * top / whole.height());
         top += bandHeight) {
        const QRect band(0, top, whole.width(), bandHeight);
        painter.save();
        painter.setClipRect(band, Qt::IntersectClip);
        mazePainter.paint(painter, scene, layout_, band & whole);
        painter.restore();
    }
}

void Figure::paintHeading(QPainter& painter, const Scene& scene) const {
    const SearchView& search = *scene.search;
    painter.setPen(scene.theme->text);
    painter.setFont(font(captionFont_.pixelSize(), QFont::Bold));
    painter.drawText(heading_, Qt::TextDontClip, Narration::name(search));
    painter.setFont(captionFont_);
    painter.drawText(heading_.translated(0, painter.fontMetrics().lineSpacing() * 11 / 10),
                     Qt::TextDontClip, Narration::totals(search));
}

void Figure::paintStack(QPainter& painter, Scene scene) const {
    const int titleHeight = rulerMargins(layout_.size, font_).top();
    painter.setPen(scene.theme->quietText);
    painter.drawText(QRect(stack_.left(), stack_.top() - titleHeight, stack_.width(), titleHeight),
                     Qt::AlignCenter | Qt::TextDontClip,
                     AlgorithmText::of(scene.search->algorithm()).title(scene.notation));
    if (scene.motion) { // fading type would double the size of a GIF
        scene.motion->share = std::ceil(scene.motion->share);
    }
    paintContainer(painter, scene, stack_);
}

void Figure::paintCaption(QPainter& painter, const Scene& scene) const {
    const SearchView& search = *scene.search;
    const Theme& theme = *scene.theme;
    const int line = QFontMetrics(captionFont_).lineSpacing();
    painter.setPen(theme.text);
    painter.setFont(font(captionFont_.pixelSize(), QFont::Bold));
    const QString step = Narration::tr("Step %L1").arg(search.stepNumber().value);
    painter.drawText(caption_, 0, step);
    const int indent = painter.fontMetrics().horizontalAdvance(step) + line * 2 / 3;

    painter.setFont(captionFont_);
    painter.drawText(caption_.adjusted(0, line * 13 / 10, 0, 0),
                     Qt::TextWordWrap | Qt::TextDontClip,
                     Narration::lastStep(search, scene.notation, scene.motion));
    const auto rule = scene.litRule();
    QString remark =
        rule ? AlgorithmText::of(search.algorithm()).numbered(*rule, scene.isTesting()) : QString();
    const bool isAlone = heading_.isNull(); // a heading has the outcome
    if (isAlone && search.finished() && !scene.motion) {
        remark = Narration::outcome(search);
    }
    if (isAlone && !scene.beat() && scene.shortest != nullptr && scene.shortest->length() > 0) {
        remark = scene.showsSolution() ? Narration::tr("Solved with %1; the shortest path has %L2.")
                                             .arg(Narration::squares(search.pathLength()))
                                             .arg(scene.shortest->length())
                                       : Narration::tr("The shortest path has %1.")
                                             .arg(Narration::squares(scene.shortest->length()));
    }
    painter.setPen(scene.showsSolution() ? theme.solution
                   : scene.showsNoPath() ? theme.failure
                                         : theme.quietText);
    painter.drawText(caption_.adjusted(indent, 0, 0, 0), Qt::TextDontClip, remark);
}

} // namespace mazestack

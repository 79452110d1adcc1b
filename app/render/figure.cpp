#include "render/figure.hpp"

#include "render/narration.hpp"
#include "render/paint_rulers.hpp"
#include "render/paint_stack.hpp"

#include <QPainter>

namespace mazestack {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Figure)
};

/// Painting a tall picture in bands keeps the painter's own canvas small.
constexpr int bandHeight = 1024;

} // namespace

double Figure::pitchFor(const Maze& maze) {
    const double side = std::max(maze.cols(), maze.rows());
    return std::min(std::clamp(1400 / side, 12.0, 96.0), 4000 / side);
}

Figure::Figure(const Maze& maze, const Theme& theme, FigureOptions options)
    : layout_(maze, theme, options.pitch > 0 ? options.pitch : pitchFor(maze)) {
    const QSize mazeSize = layout_.bounds().size();
    const double fitting = std::max(layout_.pitch / 5, std::min(mazeSize.height(), 4000) / 60.0);
    font_.setPixelSize(qRound(std::max(13.0, fitting) * theme.weight));
    const int line = QFontMetrics(font_).height();
    const QMargins rulers = rulerMargins(maze.size(), font_);
    layout_.origin = {rulers.left() + line / 2, rulers.top() + line / 2};

    QRect content = layout_.bounds();
    if (options.withStack) {
        const int height = std::max(mazeSize.height(), 7 * stackRowHeight(font_));
        stack_ = {content.right() + line * 3 / 2, content.top(), stackWidth(maze, font_), height};
        content |= stack_;
    }
    if (options.withCaption) {
        const int width = std::max(content.width(), 22 * line);
        caption_ = {content.left(), content.bottom() + line, width, 4 * line};
        content |= caption_;
    }
    const int margin =
        std::max(line, QFontMetrics(font_).horizontalAdvance(QString::number(maze.cols())) / 2);
    size_ = {content.right() + 1 + margin, content.bottom() + 1 + line};
}

void Figure::paint(QPainter& painter, const Scene& scene) {
    const QRect whole({}, size_);
    painter.save();
    painter.fillRect(whole, scene.theme->page);
    painter.setFont(font_);
    const bool inBands = layout_.pitch >= 1 && painter.device()->devType() == QInternal::Image;
    const int height = inBands ? bandHeight : whole.height();
    for (QRect band(0, 0, whole.width(), height); band.top() < whole.height();
         band.translate(0, height)) {
        painter.save();
        if (inBands) {
            painter.setClipRect(band, Qt::IntersectClip);
        }
        painter_.paint(painter, scene, layout_, band & whole);
        painter.restore();
    }
    paintRulers(painter, *scene.theme, layout_, whole);
    if (!stack_.isNull()) {
        paintStackBeside(painter, scene);
    }
    if (!caption_.isNull()) {
        paintCaption(painter, scene);
    }
    painter.restore();
}

QImage Figure::image(const Scene& scene) {
    QImage image(size_, QImage::Format_RGB32);
    if (!image.isNull()) {
        QPainter painter(&image);
        paint(painter, scene);
    }
    return image;
}

void Figure::paintStackBeside(QPainter& painter, const Scene& scene) const {
    const SquareStack& stack = scene.search->stack();
    const int rowHeight = stackRowHeight(font_);
    const int room = stack_.height() / rowHeight;
    const int shown = std::cmp_greater(stack.size(), room) ? room - 1 : room;
    paintStack(painter, scene, topStackRows(stack, shown), stack_);

    // A sliding entry passes under the heading.
    const int headingHeight = layout_.origin.y();
    painter.fillRect(stack_.left(), 0, stack_.width(), headingHeight, scene.theme->page);
    painter.setPen(scene.theme->quietText);
    const int line = QFontMetrics(font_).height();
    painter.drawText(QRect(stack_.left(), line / 2, stack_.width(), headingHeight - line / 2),
                     Qt::AlignCenter, Text::tr("Stack"));
    if (shown < room) {
        const QRect last(stack_.left(), stack_.top() + shown * rowHeight, stack_.width(),
                         rowHeight);
        painter.drawText(last, Qt::AlignCenter,
                         Text::tr("and %Ln more", nullptr, static_cast<int>(stack.size()) - shown));
    }
}

void Figure::paintCaption(QPainter& painter, const Scene& scene) const {
    const Search& search = *scene.search;
    painter.setPen(scene.theme->text);
    painter.drawText(caption_, Qt::TextWordWrap,
                     Text::tr("Step %L1. %2\n%3")
                         .arg(search.stepNumber().value)
                         .arg(Narration::lastStep(search, scene.notation),
                              scene.motion ? QString() : Narration::outcome(search)));
}

} // namespace mazestack

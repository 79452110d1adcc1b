#include "export/slides.hpp"

#include <QPainter>

namespace mazestack {
namespace {

constexpr int unitsPerPoint = 2;
constexpr int margin = 24;
constexpr int titleHeight = 96;

void paintSlide(QPainter& painter, const Stage& stage) {
    const ExportJob& job = stage.job();
    const QRect page({}, slideSize * unitsPerPoint);
    painter.fillRect(page, job.theme->page);
    QRect body = page.adjusted(margin, margin, -margin, -margin);
    if (const QString title = oneLine(job.title); !title.isEmpty()) {
        painter.setPen(job.theme->text);
        painter.setFont(Figure::font(48, QFont::Bold));
        drawLine(painter, {body.left(), body.top(), body.width(), titleHeight}, Qt::AlignHCenter,
                 title);
        body.setTop(body.top() + titleHeight);
    }
    paintFitted(painter, stage.scene(),
                {.pitch = 240,
                 .withStack = job.withStack,
                 .withCaption = job.withCaption,
                 .typeSize = job.theme->weight > 1 ? 22 : 27},
                body);
}

} // namespace

Pages slidesOf(Stage& stage) {
    const StepNumber first = stage.job().first;
    return {.size = slideSize,
            .unitsPerPoint = unitsPerPoint,
            .count = static_cast<int>(stage.search().stepNumber() - first) + 1,
            .paint = [&stage, first](QPainter& painter, int page) {
                stage.seek(first + page);
                paintSlide(painter, stage);
            }};
}

} // namespace mazestack

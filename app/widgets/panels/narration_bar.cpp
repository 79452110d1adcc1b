#include "widgets/panels/narration_bar.hpp"

#include "render/words/narration.hpp"

#include <QPainter>

namespace mazestack {

NarrationBar::NarrationBar(const Display& display) : display_(display) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void NarrationBar::setWords(Words words) {
    words_ = std::move(words);
    update();
}

QSize NarrationBar::sizeHint() const {
    return {200, fontMetrics().height() * 5 / 2 + 12};
}

void NarrationBar::paintEvent(QPaintEvent* /*event*/) {
    const Scene scene = display_.scene();
    const Theme& theme = *scene.theme;
    const Words words = scene.beat()
                            ? Words{.sentence = Narration::lastStep(*scene.search, scene.notation)}
                            : words_;
    QPainter painter(this);
    painter.fillRect(rect(), theme.page);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor accent = words.tone == Words::Tone::Good ? theme.solution : theme.failure;
    painter.setPen(words.tone == Words::Tone::Plain ? theme.grid : accent);
    painter.setBrush(words.tone == Words::Tone::Plain ? theme.floor : accent);
    const QRectF card = QRectF(rect()).adjusted(12.5, 2.5, -12.5, -2.5);
    painter.drawRoundedRect(card, 7, 7);
    painter.setPen(words.tone == Words::Tone::Plain ? theme.text : theme.onAccent);

    // Type shrinks rather than be cut off.
    const auto write = [&](const QString& text, const QRectF& area, bool bold) {
        constexpr int flags = Qt::AlignVCenter | Qt::TextWordWrap;
        QFont type = font();
        type.setBold(bold);
        for (int size = fontInfo().pixelSize() * 115 / 100; size >= 8; --size) {
            type.setPixelSize(size);
            painter.setFont(type);
            if (painter.boundingRect(area, flags, text).height() <= area.height()) {
                break;
            }
        }
        // A sentence that unfolds begins where the whole one will, so that no word moves.
        painter.drawText(
            QRectF(area.left(), painter.boundingRect(area, flags, text).top(), area.width(),
                   area.height()),
            Qt::TextWordWrap,
            scene.beat() ? Narration::lastStep(*scene.search, scene.notation, scene.motion) : text);
    };
    const QRectF area = card.adjusted(12, 2, -12, -2);
    if (words.headline.isEmpty() || words.sentence.isEmpty()) {
        write(words.headline + words.sentence, area, words.sentence.isEmpty());
    } else {
        write(words.headline, area.adjusted(0, 0, 0, -area.height() / 2), true);
        write(words.sentence, area.adjusted(0, area.height() / 2, 0, 0), false);
    }
}

} // namespace mazestack

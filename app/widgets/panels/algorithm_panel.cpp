#include "widgets/panels/algorithm_panel.hpp"

#include "widgets/panels/search_chooser.hpp"

#include <QPainter>
#include <QVBoxLayout>

namespace mazestack {
namespace {

constexpr int rowMargin = 8;
constexpr int smallestRuleType = 8;

QColor colourOf(Rule rule, const Theme& theme) {
    switch (rule) {
    case Rule::StackIsEmpty: return theme.failure;
    case Rule::TopIsFinish: return theme.solution;
    case Rule::Pop: return theme.cross;
    case Rule::Begin:
    case Rule::Push: break;
    }
    return theme.thread;
}

} // namespace

AlgorithmPanel::AlgorithmPanel(const Display& display, Playback& playback,
                               Qt::Orientation orientation)
    : display_(display), isLow_(orientation == Qt::Horizontal),
      chooser_(new SearchChooser(playback, orientation)) {
    setAccessibleName(tr("Algorithm"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(chooser_);
    layout->addStretch();
    // It is repainted only when it looks different, since a run changes the display in each frame.
    connect(&display, &Display::changed, this,
            [this, shown = std::pair(QString(), false)]() mutable {
                const Scene scene = display_.scene();
                const auto* lit =
                    std::ranges::find(text().rules, scene.litRule(), &AlgorithmText::Line::rule);
                const std::pair now(lit != text().rules.end() ? lit->text : QString(),
                                    scene.isTesting());
                if (std::exchange(shown, now) != now) {
                    setAccessibleDescription(now.first);
                    update(rect().adjusted(0, chooser_->height(), 0, 0));
                }
            });
    connect(&playback, &Playback::restarted, this, qOverload<>(&QWidget::update));
    connect(&display, &Display::themeChanged, this, qOverload<>(&QWidget::update));
}

QSize AlgorithmPanel::sizeHint() const {
    const int rules = fontMetrics().height() * (isLow_ ? 5 : 20) / 2 + rowMargin;
    return {fontMetrics().horizontalAdvance(text().rules.back().text) + 2 * fontMetrics().height() +
                4 * rowMargin,
            chooser_->sizeHint().height() + rules};
}

QSize AlgorithmPanel::minimumSizeHint() const {
    return chooser_->minimumSizeHint() + QSize(0, (isLow_ ? 4 : 10) * smallestRuleType);
}

QFont AlgorithmPanel::fontOf(int pixels) const {
    QFont result = font();
    result.setPixelSize(pixels);
    return result;
}

std::vector<AlgorithmPanel::Row> AlgorithmPanel::rowsFor(int pixels, bool withNotes) const {
    const int columns = isLow_ ? 2 : 1;
    const int rowWidth = (width() - 2 * rowMargin) / columns;
    const int padding = isLow_ ? pixels / 8 : pixels / 2;
    std::vector<Row> rows;
    int top = 0;
    for (int number = isLow_ ? 1 : 0; number < std::ssize(text().rules); ++number) {
        const QRect room(0, 0, rowWidth - 2 * rowMargin - (number > 0 ? pixels : 0), 0);
        const auto heightOf = [&](const QString& words, int size) {
            return words.isEmpty() ? 0
                                   : QFontMetrics(fontOf(size))
                                         .boundingRect(room, Qt::TextWordWrap, words)
                                         .height();
        };
        const AlgorithmText::Line& line = text().rules[number];
        Row row{
            number, line.text, withNotes ? line.note : QString(), {}, heightOf(line.text, pixels)};
        const int column = isLow_ && number > 2 ? 1 : 0;
        if (rows.empty() || (isLow_ && number == 3)) {
            top = chooser_->height() + rowMargin / (isLow_ ? 2 : 1);
        }
        row.box = {rowMargin + column * rowWidth, top, rowWidth,
                   row.textHeight + heightOf(row.note, pixels * 9 / 10) + 2 * padding};
        top += row.box.height();
        rows.push_back(row);
    }
    return rows;
}

void AlgorithmPanel::paintEvent(QPaintEvent* /*event*/) {
    // Where room is short the notes go first, and then the type shrinks.
    int pixels = fontInfo().pixelSize();
    std::vector<Row> rows = rowsFor(pixels, !isLow_);
    const auto overflows = [this](const Row& row) { return row.box.bottom() >= height(); };
    for (int size = pixels; size >= smallestRuleType && std::ranges::any_of(rows, overflows);
         --size) {
        pixels = size;
        rows = rowsFor(pixels, false);
    }

    const Scene scene = display_.scene();
    const Theme& theme = *scene.theme;
    QPainter painter(this);
    painter.fillRect(rect(), theme.page);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Row& row : rows) {
        const Rule rule = text().rules[row.number].rule;
        const bool isLit = scene.litRule() == rule;
        const bool isFilled = isLit && !scene.isTesting();
        if (isLit) {
            painter.setPen(isFilled ? QPen(Qt::NoPen) : QPen(theme.top, 2 * theme.weight));
            painter.setBrush(isFilled ? colourOf(rule, theme) : blend(theme.floor, theme.top, 0.1));
            painter.drawRoundedRect(row.box.adjusted(1, 1, -1, -1), 5, 5);
        }
        const auto write = [&](QRect box, const QString& words, int size, const QColor& ink) {
            painter.setFont(fontOf(size));
            painter.setPen(isFilled ? theme.onAccent : ink);
            painter.drawText(box, Qt::TextWordWrap | Qt::TextDontClip, words);
        };
        QRect box = row.box.adjusted(rowMargin, isLow_ ? pixels / 8 : pixels / 2, -rowMargin, 0);
        if (row.number > 0) {
            write(box, QString::number(row.number), pixels, theme.quietText);
            box.setLeft(box.left() + pixels);
        }
        write(box, row.text, pixels, theme.text);
        write(box.translated(0, row.textHeight), row.note, pixels * 9 / 10, theme.quietText);
    }
}

} // namespace mazestack

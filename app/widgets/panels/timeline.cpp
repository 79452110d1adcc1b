#include "widgets/panels/timeline.hpp"

#include "render/words/algorithm_text.hpp"

#include <QMouseEvent>
#include <QPainter>

#include <bit>

namespace mazestack {
namespace {

double depthAt(const SearchSummary& summary, double step) {
    const double place = step / static_cast<double>(summary.stride);
    const std::size_t last = summary.depths.size() - 1;
    const std::size_t before = std::min(static_cast<std::size_t>(place), last);
    return std::lerp(static_cast<double>(summary.depths[before]),
                     static_cast<double>(summary.depths[std::min(before + 1, last)]),
                     place - std::floor(place));
}

} // namespace

Timeline::Timeline(const Display& display, Player& player) : display_(display), player_(player) {
    setAccessibleName(tr("Timeline"));
    setToolTip(tr("How many squares the search holds at each step. Click or drag to seek."));
    setOrientation(Qt::Horizontal);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(&display, &Display::changed, this, &Timeline::refresh);
    connect(this, &QAbstractSlider::valueChanged, this, [this](int step) { player_.seek({step}); });
    refresh();
}

void Timeline::setSecond(const Display* second) {
    second_ = second;
    refresh();
}

QString Timeline::caption() const {
    return second_ != nullptr ? tr("squares held\n(line: right)")
                              : AlgorithmText::of(display_.search().algorithm()).size;
}

QSize Timeline::sizeHint() const {
    return {200, std::max(64, fontMetrics().height() * 2 + 12)};
}

QRectF Timeline::plot() const {
    const int width = fontMetrics().size(0, caption()).width();
    return QRectF(rect()).adjusted(width + 28, 6, -14, -9);
}

StepNumber Timeline::span() const {
    if (heldSpan_) {
        return *heldSpan_;
    }
    const auto& summary = display_.playback().summary();
    const auto& other = (second_ != nullptr ? *second_ : display_).playback().summary();
    if (summary && other &&
        (!display_.hidesAhead() || (display_.search().finished() && player_.atEnd()))) {
        return std::max({summary->end, other->end, StepNumber{1}});
    }
    const auto now = static_cast<std::uint64_t>(player_.now().value);
    return {static_cast<std::int64_t>(std::bit_ceil(std::max<std::uint64_t>(now + 1, 32)))};
}

double Timeline::positionOf(StepNumber step) const {
    const QRectF frame = plot();
    return frame.left() +
           frame.width() * static_cast<double>(step.value) / static_cast<double>(span().value);
}

void Timeline::refresh() {
    const QSignalBlocker quiet(this);
    setMaximum(static_cast<int>(std::min<std::int64_t>(span().value, INT_MAX)));
    setSingleStep(std::max(1, maximum() / 100));
    setValue(static_cast<int>(player_.target().value));
    update();
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = display_.theme();
    const QRectF frame = plot();
    QPainter painter(this);
    painter.fillRect(rect(), theme.page);
    if (!display_.scene().knowsStack) {
        return;
    }
    painter.fillRect(QRectF(frame.bottomLeft(), QSizeF(frame.width(), 2)), theme.grid);
    paintDepths(painter, frame);
    painter.setPen(theme.quietText);
    painter.drawText(rect().adjusted(16, 0, 0, 0), Qt::AlignVCenter, caption());

    const double x = std::min(positionOf(player_.target()), frame.right());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.top, 2));
    painter.setBrush(hasFocus() ? theme.floor : theme.top);
    painter.drawLine(QLineF(x, frame.top(), x, frame.bottom()));
    const double radius = hasFocus() ? 6 : 4;
    painter.drawEllipse(QPointF(x, frame.bottom() + 1), radius, radius);
}

std::vector<double> Timeline::depthsOf(const Display* display, int columns) const {
    std::vector<double> depths;
    if (display == nullptr || !display->playback().summary()) {
        return depths;
    }
    const SearchSummary& summary = *display->playback().summary();
    const StepNumber known = display_.hidesAhead() ? display->playback().now() : summary.end;
    const double stepsAcross = static_cast<double>(span().value) / columns;
    for (int column = 0; column < columns; ++column) {
        const double step = (column + 0.5) * stepsAcross;
        if (step > static_cast<double>(known.value)) {
            break;
        }
        depths.push_back(depthAt(summary, step));
    }
    return depths;
}

// One column of pixels at a time, since an antialiased outline of a noisy curve is slow.
void Timeline::paintDepths(QPainter& painter, const QRectF& frame) const {
    const Theme& theme = display_.theme();
    const double ratio = devicePixelRatioF();
    const QRect area = QRectF(frame.topLeft() * ratio, frame.size() * ratio).toRect();
    const StepNumber now = player_.now();
    const double stepsAcross = static_cast<double>(span().value) / area.width();
    const std::vector<double> depths = depthsOf(&display_, area.width());
    const std::vector<double> others = depthsOf(second_, area.width());
    double greatest = 8;
    for (const auto* each : {&depths, &others}) {
        greatest = each->empty() ? greatest : std::max(greatest, std::ranges::max(*each));
    }
    const double scale = area.height() / greatest;
    QImage image(static_cast<int>(depths.size()), area.height(), QImage::Format_RGB32);
    const QColor thread = display_.scene().threadColour();
    const QRgb past = blend(theme.page, thread, 0.6).rgb();
    const QRgb ahead = blend(theme.page, theme.quietText, 0.22).rgb();
    for (int y = 0; y < image.height(); ++y) {
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < image.width(); ++x) {
            const QRgb ink = x * stepsAcross < static_cast<double>(now.value) ? past : ahead;
            const double cover = depths[x] * scale - (image.height() - 1 - y);
            const bool isEdge = cover > 0 && cover < 1;
            line[x] = isEdge ? blend(theme.page, ink, cover).rgb() : cover > 0 ? ink : 0;
        }
    }
    image.reinterpretAsFormat(QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(ratio);
    painter.drawImage(area.topLeft().toPointF() / ratio, image);
    for (std::size_t x = 1; x < others.size(); ++x) {
        const auto [low, high] = std::minmax(others[x - 1], others[x]);
        const QPointF top(area.left() + static_cast<double>(x), area.bottom() - high * scale);
        painter.fillRect(QRectF(top / ratio, QSizeF(1 / ratio, (high - low) * scale / ratio + 1.5)),
                         theme.text);
    }
}

void Timeline::mousePressEvent(QMouseEvent* event) {
    heldSpan_ = span();
    mouseMoveEvent(event);
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    const QRectF frame = plot();
    const double share = (event->position().x() - frame.left()) / frame.width();
    player_.seek({std::llround(std::clamp(share, 0.0, 1.0) * static_cast<double>(span().value))});
    refresh();
}

void Timeline::mouseReleaseEvent(QMouseEvent* /*event*/) {
    heldSpan_.reset();
    refresh();
}

} // namespace mazestack

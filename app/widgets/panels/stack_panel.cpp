#include "widgets/panels/stack_panel.hpp"

#include "render/words/narration.hpp"
#include "widgets/announce.hpp"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

namespace mazestack {
namespace {

constexpr QMargins margins(8, 4, 8, 6);

} // namespace

StackPanel::StackPanel(Display& display) : display_(display) {
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&display, &Display::changed, this, &StackPanel::refresh);
    connect(&display, &Display::sceneChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&display.playback(), &Playback::restarted, this, &QWidget::updateGeometry);
    connect(&display.playback(), &Playback::moved, this,
            [this] { verticalScrollBar()->setValue(0); });
    refresh();
}

ContainerLayout StackPanel::entryLayout() const {
    const SearchView& search = display_.search();
    return {search, entryCount(), font(), box(), verticalScrollBar()->value()};
}

std::vector<Square> StackPanel::entries() const {
    const ContainerLayout layout = entryLayout();
    return display_.search().entries(layout.first, layout.count);
}

QSize StackPanel::sizeHint() const {
    return {minimumSizeHint().width(), 5 * entryHeight(font())};
}

QSize StackPanel::minimumSizeHint() const {
    const int bar = verticalScrollBarPolicy() == Qt::ScrollBarAlwaysOff
                        ? 0
                        : verticalScrollBar()->sizeHint().width();
    return QSize(containerWidth(display_.maze(), display_.search().algorithm(), font()) + bar,
                 entryHeight(font()) * 3 / 2)
        .grownBy(margins);
}

void StackPanel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), display_.theme().page);
    paintContainer(painter, display_.scene(), box(), verticalScrollBar()->value());
    if (hasFocus()) {
        painter.setPen(QPen(display_.theme().thread, 2));
        painter.drawRect(viewport()->rect().adjusted(3, 1, -3, -2));
    }
}

void StackPanel::resizeEvent(QResizeEvent* /*event*/) {
    refresh();
}

void StackPanel::focusInEvent(QFocusEvent* /*event*/) {
    viewport()->update();
}

void StackPanel::focusOutEvent(QFocusEvent* /*event*/) {
    viewport()->update();
}

void StackPanel::mousePressEvent(QMouseEvent* event) {
    if (const auto position = entryLayout().positionAt(event->position().y())) {
        choose(*position);
    } else {
        display_.choose({});
    }
}

void StackPanel::keyPressEvent(QKeyEvent* event) {
    const int size = entryCount();
    if (size == 0 || (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down)) {
        event->ignore();
        return;
    }
    const int next = chosenPosition_ + (event->key() == Qt::Key_Up ? -1 : 1);
    choose(display_.chosen() ? std::clamp(next, 0, size - 1) : 0);
}

int StackPanel::entryCount() const {
    return display_.scene().knowsStack ? static_cast<int>(display_.search().size()) : 0;
}

QRect StackPanel::box() const {
    return viewport()->rect() - margins;
}

void StackPanel::refresh() {
    const AlgorithmText& text = AlgorithmText::of(display_.search().algorithm());
    setWindowTitle(text.title(display_.notation()));
    if (accessibleName() != text.container) {
        setAccessibleName(text.container);
    }
    const int room = entryLayout().room;
    verticalScrollBar()->setPageStep(room);
    verticalScrollBar()->setRange(0, std::max(0, entryCount() - room));
}

void StackPanel::choose(int position) {
    chosenPosition_ = position;
    const SearchView& search = display_.search();
    const Square square = search.entries(position, 1).front();
    QScrollBar& bar = *verticalScrollBar();
    bar.setValue(std::clamp(bar.value(), position - entryLayout().count + 1, position));
    display_.choose(square);
    const std::size_t number =
        search.algorithm() == Algorithm::Queue ? position + 1 : search.size() - position;
    announce(*this,
             tr("Entry %L1: %2").arg(number).arg(Narration::name(square, display_.notation())));
}

} // namespace mazestack

#include "widgets/panels/banner.hpp"

#include "widgets/announce.hpp"
#include "widgets/panels/plain_widgets.hpp"

#include <QHBoxLayout>
#include <QPainter>

namespace mazestack {

Banner::Banner(const Display& display, const char* name)
    : display_(display), label_(new QLabel), controls_(new QHBoxLayout) {
    setObjectName(name);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred); // it must not widen the window
    label_->setTextFormat(Qt::PlainText);
    label_->setWordWrap(true);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(16, 6, 10, 6);
    layout->addWidget(label_, 1);
    layout->addLayout(controls_);
    connect(&display, &Display::themeChanged, this, qOverload<>(&QWidget::update));
    hide();
}

QString Banner::text() const {
    return label_->text();
}

void Banner::clearControls() {
    while (const std::unique_ptr<QLayoutItem> item{controls_->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater(); // its click may be what brought us here
    }
}

void Banner::setText(const QString& text, QColor Theme::* accent) {
    label_->setText(text);
    accent_ = accent;
    update();
    announce(*this, text);
}

void Banner::addControl(QWidget* control) {
    control->setFocusPolicy(Qt::TabFocus);
    controls_->addWidget(control);
    control->show();
    arrange();
}

QPushButton* Banner::addButton(const QString& label, const std::function<void()>& action) {
    QPushButton* button = keyButton(label, this, action);
    button->setMinimumWidth(fontMetrics().horizontalAdvance(label) + 14);
    addControl(button);
    return button;
}

void Banner::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

/// The controls go under the text where they would leave it too narrow a column.
void Banner::arrange() {
    const bool isTight = width() - controls_->sizeHint().width() < 14 * fontMetrics().height();
    static_cast<QBoxLayout*>(layout())->setDirection(isTight ? QBoxLayout::TopToBottom
                                                             : QBoxLayout::LeftToRight);
}

void Banner::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = display_.theme();
    QPainter painter(this);
    painter.fillRect(rect(), blend(theme.page, theme.*accent_, 0.12));
    painter.fillRect(0, 0, 4, height(), theme.*accent_);
}

} // namespace mazestack

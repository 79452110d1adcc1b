#include "widgets/panels/orders_panel.hpp"

#include "render/words/narration.hpp"

#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace mazestack {
namespace {

/// A larger maze takes long enough that the user should ask.
constexpr std::size_t largestUnasked = 1'000'000;

DirectionOrder orderOf(const QTreeWidgetItem& row) {
    return *DirectionOrder::parse(row.data(0, Qt::UserRole).toString().toStdString());
}

} // namespace

OrdersPanel::OrdersPanel(const Display& display, Comparison& comparison)
    : display_(display), comparison_(comparison), table_(new QTreeWidget),
      request_(new QPushButton(tr("Try All 24 Orders"))) {
    table_->setAccessibleName(tr("Neighbour orders"));
    table_->setHeaderLabels({tr("Order"), tr("Path"), tr("Steps"), tr("Depth")});
    table_->headerItem()->setToolTip(1, tr("Squares in the path"));
    table_->headerItem()->setToolTip(3, tr("The stack's greatest depth"));
    table_->setRootIsDecorated(false);
    table_->setFrameShape(QFrame::NoFrame);
    table_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    table_->setFocusPolicy(Qt::TabFocus);
    table_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table_->header()->setSortIndicator(-1, Qt::AscendingOrder);
    table_->setSortingEnabled(true);
    request_->setAutoDefault(true);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(request_);
    layout->addWidget(table_);
    auto* hidden = new QLabel(tr("Hidden, since it would give away what is ahead."));
    hidden->setWordWrap(true);
    hidden->setAlignment(Qt::AlignCenter);
    layout->addWidget(hidden);
    connect(&display, &Display::changed, this, [this, hidden] {
        hidden->setVisible(display_.hidesAhead());
        table_->setVisible(!display_.hidesAhead());
    });

    const auto play = [this](const QTreeWidgetItem* row) { emit chosen(orderOf(*row)); };
    connect(table_, &QTreeWidget::itemClicked, this, play);
    connect(table_, &QTreeWidget::itemActivated, this, play);
    connect(request_, &QPushButton::clicked, this,
            [this] { comparison_.tryAllOrders(display_.search().algorithm()); });
    connect(&comparison, &Comparison::changed, this, &OrdersPanel::refresh);
    connect(&display.playback(), &Playback::mazeOrOrderChanged, this, &OrdersPanel::refresh,
            Qt::QueuedConnection); // not while a row is being clicked
}

/// The table is still empty when the dock takes its width.
QSize OrdersPanel::sizeHint() const {
    const int order = fontMetrics().horizontalAdvance(Narration::name(DirectionOrder()));
    return {order + fontMetrics().height() * 13, QWidget::sizeHint().height()};
}

void OrdersPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void OrdersPanel::refresh() {
    const bool isSmall = display_.maze().size().area() <= largestUnasked;
    if (isVisible() && isSmall) {
        comparison_.tryAllOrders(display_.search().algorithm());
    }
    const bool isOfThisSearch = comparison_.algorithmOfOrders() == display_.search().algorithm();
    const auto summaries = isOfThisSearch ? comparison_.orders() : std::vector<SearchSummary>();
    request_->setVisible(summaries.empty() && !isSmall);
    table_->clear();
    QTreeWidgetItem* current = nullptr;
    for (const SearchSummary& summary : summaries) {
        auto* row = new QTreeWidgetItem({Narration::name(summary.order)});
        row->setData(0, Qt::UserRole, QString::fromStdString(summary.order.letters()));
        row->setData(1, Qt::DisplayRole, static_cast<qlonglong>(summary.pathLength));
        if (summary.pathLength == 0) {
            row->setText(1, tr("none"));
        }
        row->setData(2, Qt::DisplayRole, static_cast<qlonglong>(summary.end.value));
        row->setData(3, Qt::DisplayRole, static_cast<qlonglong>(summary.greatestDepth));
        table_->addTopLevelItem(row);
        if (summary.order == display_.playback().order()) {
            current = row;
        }
    }
    table_->setCurrentItem(current);
}

} // namespace mazestack

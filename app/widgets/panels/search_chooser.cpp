#include "widgets/panels/search_chooser.hpp"

#include "render/words/narration.hpp"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>

namespace mazestack {

SearchChooser::SearchChooser(Playback& playback, Qt::Orientation orientation) {
    const auto makeBox = [](const char* name, const QString& meaning) {
        auto* box = new QComboBox;
        box->setMinimumWidth(60); // so that a small window need not grow
        box->setObjectName(name);
        box->setAccessibleName(meaning);
        box->setToolTip(meaning);
        box->setFocusPolicy(Qt::TabFocus); // a click leaves the keys with the maze
        return box;
    };
    QComboBox* algorithms = makeBox("algorithm", tr("The algorithm"));
    for (const Algorithm algorithm : allAlgorithms) {
        algorithms->addItem(AlgorithmText::of(algorithm).name);
    }
    QComboBox* orders = makeBox("order", tr("The order in which neighbours are tried"));
    for (const DirectionOrder order : DirectionOrder::all()) {
        orders->addItem(Narration::name(order));
    }
    orders->setPlaceholderText(tr("the program's own"));
    auto* limit = new QLabel(tr("This maze is too large for that search, so the stack is shown. "
                                "The limit is %L1 squares.")
                                 .arg(Playback::mostSquaresForContainers));
    limit->setObjectName("sizeLimit");
    limit->setWordWrap(true);

    auto* form = new QFormLayout(this);
    form->setContentsMargins(8, 4, 8, 0);
    form->setVerticalSpacing(4);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    if (orientation == Qt::Vertical) {
        form->addRow(tr("Search"), algorithms);
        form->addRow(tr("Order"), orders);
    } else {
        auto* row = new QHBoxLayout;
        row->addWidget(algorithms);
        row->addWidget(orders);
        row->addStretch();
        form->addRow(row);
    }
    form->addRow(limit);

    const auto refresh = [=, &playback] {
        algorithms->setCurrentIndex(static_cast<int>(playback.algorithm()));
        algorithms->setToolTip( // as rich text, which wraps
            QStringLiteral("<p>%1</p>").arg(AlgorithmText::of(playback.algorithm()).task));
        orders->setCurrentIndex(
            playback.isReplay() ? -1 : orders->findText(Narration::name(playback.order())));
        limit->setVisible(playback.isTooLarge());
    };
    connect(&playback, &Playback::restarted, this, refresh);
    connect(algorithms, &QComboBox::activated, this,
            [&](int index) { playback.setAlgorithm(allAlgorithms[index]); });
    connect(orders, &QComboBox::activated, this,
            [&](int index) { playback.setOrder(DirectionOrder::all()[index]); });
    refresh();
}

} // namespace mazestack

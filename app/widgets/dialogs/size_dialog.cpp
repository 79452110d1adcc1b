#include "widgets/dialogs/size_dialog.hpp"

#include "widgets/dialogs/number_row.hpp"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QRandomGenerator>

namespace mazestack {

SizeDialog::SizeDialog(const QString& title, Purpose purpose, Size size, QWidget* parent)
    : QDialog(parent) {
    setWindowTitle(title);
    auto* layout = new QVBoxLayout(this);
    auto* form = new QFormLayout;
    layout->addLayout(form);
    cols_ = addNumber(*form, tr("&Columns:"), 1, maxSide, size.cols);
    rows_ = addNumber(*form, tr("&Rows:"), 1, maxSide, size.rows);
    cols_->selectAll();
    if (purpose != Purpose::Resize) {
        model_ = new QComboBox;
        model_->addItems({tr("Walls between squares"), tr("Open and closed cells")});
        form->addRow(tr("&Kind:"), model_);
    }
    if (purpose == Purpose::Generate) {
        addRecipeFields(*form);
    }
    auto* tooLarge = new QLabel(tr("A maze can have at most %L1 squares.").arg(maxSquares));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    layout->addWidget(tooLarge);
    layout->addWidget(buttons);
    tooLarge->hide();

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    for (const QSpinBox* side : {cols_, rows_}) {
        connect(side, &QSpinBox::valueChanged, this, [=, this] {
            const bool fits = withinLimits(cols_->value(), rows_->value());
            tooLarge->setVisible(!fits);
            buttons->button(QDialogButtonBox::Ok)->setEnabled(fits);
        });
    }
}

void SizeDialog::addRecipeFields(QFormLayout& form) {
    style_ = new QComboBox;
    style_->addItem(tr("Backtracker: winding corridors"), static_cast<int>(Style::Backtracker));
    style_->addItem(tr("Kruskal: short dead ends"), static_cast<int>(Style::Kruskal));
    style_->addItem(tr("Wilson: unbiased"), static_cast<int>(Style::Wilson));
    form.addRow(tr("&Style:"), style_);
    loops_ = addNumber(form, tr("Extra &loops:"), 0, 100, 0);
    loops_->setSuffix(tr("%"));
    seed_ =
        addNumber(form, tr("Se&ed:"), 0, INT_MAX, QRandomGenerator::global()->bounded(1, 10'000));
    seed_->setToolTip(tr("The same seed gives the same maze."));
    unsolvable_ = new QCheckBox(tr("&Unsolvable"));
    form.addRow(QString(), unsolvable_);
}

Size SizeDialog::mazeSize() const {
    return {cols_->value(), rows_->value()};
}

Model SizeDialog::model() const {
    return model_->currentIndex() == 0 ? Model::Walls : Model::Cells;
}

Recipe SizeDialog::recipe() const {
    return {.size = mazeSize(),
            .style = static_cast<Style>(style_->currentData().toInt()),
            .seed = static_cast<std::uint64_t>(seed_->value()),
            .loopPercent = loops_->value(),
            .unsolvable = unsolvable_->isChecked(),
            .model = model()};
}

} // namespace mazestack

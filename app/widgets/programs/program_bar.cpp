#include "widgets/programs/program_bar.hpp"

#include "widgets/panels/plain_widgets.hpp"
#include "widgets/programs/verdict_chip.hpp"

#include <QFileInfo>
#include <QHBoxLayout>
#include <QListWidget>

namespace mazestack {

ProgramBar::ProgramBar(const Display& display, OwnProgram& program)
    : program_(program), strip_(new QListWidget), summary_(plainLabel("summary")),
      launch_(plainLabel("launch")),
      again_(keyButton(tr("Run Again"), this, [this] { program_.test(); })) {
    strip_->setObjectName("strip");
    strip_->setAccessibleName(tr("Test mazes"));
    strip_->setItemDelegate(new VerdictChip(display, strip_));
    strip_->setFlow(QListView::LeftToRight);
    strip_->setFrameShape(QFrame::NoFrame);
    strip_->viewport()->setAutoFillBackground(false);
    strip_->setFocusPolicy(Qt::TabFocus);
    strip_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    strip_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    strip_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(
        strip_, &QListWidget::currentRowChanged, this,
        [this](int row) {
            const bool isOpenMaze = row == strip_->count() - 1;
            emit chosen(isOpenMaze ? std::nullopt : std::optional<std::size_t>(row));
        },
        Qt::QueuedConnection);

    auto* mazes = new QHBoxLayout;
    mazes->addWidget(strip_, 100);
    mazes->addWidget(summary_, 1);
    auto* launch = new QHBoxLayout;
    launch->addWidget(launch_, 1);
    launch->addWidget(keyButton(tr("Change…"), this, [this] {
        RunSettings settings = program_.settings();
        if (settings.edit(RunSettings::Subject::OwnProgram, program_.launch(), this)) {
            program_.setSettings(settings);
        }
    }));
    launch->addWidget(again_);
    launch->addWidget(keyButton(tr("Another Program…"), this, [this] { emit folderWanted(); }));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 0, 12, 4);
    layout->setSpacing(2);
    layout->addLayout(mazes);
    layout->addLayout(launch);
}

void ProgramBar::refresh(const QString& openMaze) {
    const run::TestReport* report = program_.report();
    const bool hasMazes = report != nullptr && report->works;
    strip_->setVisible(hasMazes);
    summary_->setVisible(hasMazes);
    again_->setVisible(report != nullptr);
    if (hasMazes) {
        fillStrip(openMaze);
        summary_->setText(summary());
        summary_->setMinimumWidth(std::min(summary_->sizeHint().width(), width() / 2));
    }
    QStringList parts{QFileInfo(program_.path()).fileName(),
                      RunSettings::commandOf(program_.launch()),
                      report != nullptr ? tr("runs again when you save") : QString()};
    parts.removeAll(QString());
    launch_->setText(parts.join(QStringLiteral("  ·  ")));
}

QString ProgramBar::summary() const {
    const auto& results = program_.results();
    const auto right = std::ranges::count(results, Verdict::Right, &Result::verdict);
    const auto limits = std::ranges::count(results, Outcome::Limit, &Result::outcome);
    const QString count =
        tr("Right on %1 of %2 mazes.").arg(right).arg(std::ssize(results) - limits);
    const bool showsSmallest = program_.chosenIndex() == program_.firstToShow() &&
                               program_.chosen()->verdict() == Verdict::Wrong;
    return showsSmallest ? tr("%1 This is the smallest that fails.").arg(count) : count;
}

void ProgramBar::fillStrip(const QString& openMaze) {
    const QSignalBlocker quiet(strip_);
    strip_->clear();
    const auto add = [&](const QMap<int, QVariant>& roles) {
        strip_->addItem(QString());
        strip_->model()->setItemData(strip_->model()->index(strip_->count() - 1, 0), roles);
    };
    for (const auto& result : program_.results()) {
        add(VerdictChip::dataOf(QString::fromStdString(result->question->name), result->verdict(),
                                result->label()));
    }
    const auto tried = program_.chosenIndex() ? nullptr : program_.chosen();
    auto last = VerdictChip::dataOf(openMaze, tried ? tried->verdict() : Verdict::Undecided,
                                    tried ? tried->label() : tr("not tried yet").toStdString());
    last[Qt::DisplayRole] = (tried ? last[Qt::DisplayRole].toString() : tr("Try")) + u' ' +
                            fontMetrics().elidedText(openMaze, Qt::ElideMiddle, 160);
    add(last);
    strip_->setCurrentRow(static_cast<int>(program_.chosenIndex().value_or(strip_->count() - 1)));

    int whole = 4;
    for (int row = 0; row < strip_->count(); ++row) {
        whole += strip_->sizeHintForIndex(strip_->model()->index(row, 0)).width();
    }
    strip_->setMaximumWidth(whole);
    strip_->setFixedHeight(strip_->sizeHintForRow(0));
}

} // namespace mazestack

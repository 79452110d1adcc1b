#include "widgets/programs/results_panel.hpp"

#include "run/overrulings.hpp"
#include "widgets/dialogs/messages.hpp"
#include "widgets/programs/results_text.hpp"
#include "widgets/programs/run_dialog.hpp"
#include "widgets/programs/save_marks.hpp"

#include <QDoubleSpinBox>
#include <QFontDatabase>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QMenu>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QSplitter>
#include <QTableView>
#include <QVBoxLayout>

namespace mazestack {
namespace {

/// Asked each time, and never remembered.
bool agreesToNoSandbox(QWidget* parent, const QString& refusal) {
    QMessageBox box(QMessageBox::Warning, ResultsPanel::tr("Mark a Class"),
                    Messages::sentence(refusal), QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    box.setInformativeText(
        ResultsPanel::tr("Without it, each program can read, change and send all of your files."));
    const auto* anyway =
        box.addButton(ResultsPanel::tr("Run Without the Sandbox"), QMessageBox::DestructiveRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == anyway;
}

} // namespace

ResultsPanel::ResultsPanel(Document& document, Preferences& preferences)
    : document_(document), preferences_(preferences), model_(new ResultsModel(this)),
      table_(new QTableView), details_(new QPlainTextEdit), summary_(new QLabel),
      progress_(new QProgressBar), outOf_(new QDoubleSpinBox) {
    table_->setModel(model_);
    table_->setAccessibleName(tr("Results"));
    table_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table_->setTabKeyNavigation(false);
    table_->setWordWrap(false);
    table_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() * 3 / 2);
    table_->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    details_->setReadOnly(true);
    details_->setTabStopDistance(fontMetrics().averageCharWidth() * 2);
    details_->setAccessibleName(tr("About the chosen answer"));
    summary_->setObjectName("summary");
    summary_->setTextFormat(Qt::PlainText);
    summary_->setWordWrap(true);
    summary_->setText(tr("Choose Solve > Test a Program, or Teach > Mark a Class."));
    progress_->setMaximumWidth(fontMetrics().height() * 10);
    outOf_->setPrefix(tr("out of "));
    outOf_->setAccessibleName(tr("The most points"));
    outOf_->setRange(0.01, 100'000);
    outOf_->setValue(preferences.outOf.get());
    model_->setOutOf(outOf_->value());

    auto* bar = new QHBoxLayout;
    bar->addWidget(summary_, 1);
    bar->addWidget(progress_);
    cancel_ = addButton(*bar, "cancel", tr("Cancel"), [this] {
        job_.cancel();
        finish(tr("cancelled"));
    });
    again_ = addButton(*bar, "again", tr("Run Again"), [this] { start(); });
    const auto overruleAs = [this](QPushButton*& button, Verdict verdict) {
        return [this, &button, verdict] {
            overrule(button->isChecked() ? std::optional(verdict) : std::nullopt);
        };
    };
    right_ = addButton(*bar, "right", tr("Count as Right"), overruleAs(right_, Verdict::Right));
    wrong_ = addButton(*bar, "wrong", tr("Count as Wrong"), overruleAs(wrong_, Verdict::Wrong));
    for (QPushButton* button : {right_, wrong_}) {
        button->setCheckable(true);
        button->setFocusPolicy(Qt::TabFocus); // a click leaves the arrow keys with the table
        button->setToolTip(tr("Overrules the selected answers; a second click takes that back"));
    }
    bar->addWidget(outOf_);
    save_ = addButton(*bar, "save", tr("Save"), [] {});
    save_->setMenu(new QMenu(this));
    for (const auto& [text, save] : {std::pair(tr("The &Table…"), &saveTable),
                                     {tr("Moodle's &Worksheet…"), &saveWorksheet},
                                     {tr("&Feedback Pages…"), &saveFeedbackPages}}) {
        save_->menu()->addAction(text, this, [this, save] {
            const QStringList remarks = save(this, document_, model_->results(), *outOf_);
            if (!remarks.isEmpty()) {
                table_->selectionModel()->clear();
                details_->setPlainText(remarks.join("\n\n"));
            }
        });
    }

    auto* sides = new QSplitter;
    sides->addWidget(table_);
    sides->addWidget(details_);
    sides->setSizes({4000, 900});
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(bar);
    layout->addWidget(sides, 1);

    connect(outOf_, &QDoubleSpinBox::valueChanged, this, [this](double points) {
        preferences_.outOf.set(points);
        model_->setOutOf(points);
    });
    connect(table_->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &ResultsPanel::openChosen);
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &ResultsPanel::showChosen);
    connect(table_, &QTableView::activated, this, &ResultsPanel::openChosen);
    // Queued, so that the modes have seen the new maze first.
    connect(&document, &Document::replaced, this, &ResultsPanel::replayChosen,
            Qt::QueuedConnection);
    table_->installEventFilter(this);
    refresh_.setInterval(200);
    connect(&refresh_, &QTimer::timeout, this, &ResultsPanel::showProgress);
    connect(&job_, &Job::ranOutOfMemory, this,
            [this] { finish(tr("there is not enough memory")); });
    showState();
}

QPushButton* ResultsPanel::addButton(QHBoxLayout& bar, const char* name, const QString& text,
                                     const std::function<void()>& act) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    bar.addWidget(button);
    connect(button, &QPushButton::clicked, this, act);
    return button;
}

void ResultsPanel::ask(bool isClass) {
    RunDialog dialog(isClass, preferences_, window());
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    const auto refusal = isClass ? run::Sandbox({}, {}).refusal() : std::nullopt;
    if (!refusal || agreesToNoSandbox(window(), *refusal)) {
        request_ = dialog.request();
        request_.inSandbox = isClass && !refusal;
        request_.checking.notation =
            preferences_.rowFirst.get() ? Notation::RowFirst : Notation::ColumnFirst;
        start();
    }
}

void ResultsPanel::start() {
    refresh_.stop();
    batch_.reset();
    model_->start({}, request_.isClass);
    job_.start([request = request_](const Progress&) { return run::Batch::prepare(request); },
               [this](const std::expected<std::shared_ptr<run::Batch>, QString>& batch) {
                   batch ? runBatch(*batch) : finish(batch.error());
               });
    summary_->setText(tr("Running…"));
    progress_->setMaximum(100);
    progress_->setValue(0);
    showState();
    emit started();
}

void ResultsPanel::runBatch(std::shared_ptr<run::Batch> batch) {
    batch_ = std::move(batch);
    model_->start(batch_->results(), request_.isClass);
    table_->setSelectionMode(request_.isClass ? QAbstractItemView::ExtendedSelection
                                              : QAbstractItemView::SingleSelection);
    table_->setSelectionBehavior(request_.isClass ? QAbstractItemView::SelectItems
                                                  : QAbstractItemView::SelectRows);
    fitColumns();
    refresh_.start();
    job_.start(
        [running = batch_](const Progress& progress) { return running->run(progress); },
        [this](const std::expected<void, QString>& ran) { finish(ran ? QString() : ran.error()); });
    showState();
}

void ResultsPanel::showProgress() {
    progress_->setValue(qRound(100 * job_.progress()));
    model_->update(batch_->results());
    fitColumns();
    const auto hasRun = [](const run::Cell& cell) { return cell.result != nullptr; };
    const bool isHunting =
        request_.hunt > 0 && std::ranges::all_of(model_->results().rows.front().cells, hasRun);
    if (isHunting && progress_->maximum() > 0) {
        progress_->setMaximum(0); // it only shows that work goes on
        summary_->setText(tr("%1 Hunting for a small maze that fails…")
                              .arg(ResultsText::summaryOfProgram(model_->results())));
    }
}

void ResultsPanel::finish(const QString& failure) {
    refresh_.stop();
    if (batch_) {
        model_->update(batch_->results());
    }
    if (!failure.isEmpty()) {
        summary_->setText(Messages::sentence(failure));
    } else if (request_.isClass) {
        summary_->setText(ResultsText::summaryOfClass(model_->results()));
    } else {
        const std::optional<run::Hunt>& hunt = batch_->hunt();
        summary_->setText(ResultsText::summaryOfProgram(model_->results()) +
                          (hunt ? u' ' + hunt->sentence() : QString()));
        if (hunt && hunt->caught) {
            model_->add(*hunt->caught);
        }
        chooseFirstBug();
    }
    fitColumns();
    showState();
}

/// The hunt's maze, or else the first that is not right; unless the user is busy with another.
void ResultsPanel::chooseFirstBug() {
    const std::vector<run::Cell>& cells = model_->results().rows.front().cells;
    const auto isRight = [](const run::Cell& cell) {
        return cell.mark().verdict == Verdict::Right;
    };
    const auto first = batch_->hunt() && batch_->hunt()->caught
                           ? cells.end() - 1
                           : std::ranges::find_if_not(cells, isRight);
    if (first != cells.end() && !table_->currentIndex().isValid() && !document_.isUnsaved()) {
        table_->setCurrentIndex(model_->index(static_cast<int>(first - cells.begin()), 0));
    }
}

void ResultsPanel::fitColumns() {
    table_->horizontalHeader()->setStretchLastSection(!request_.isClass);
    if (request_.isClass) {
        table_->resizeColumnsToContents();
    } else {
        table_->resizeColumnToContents(0);
    }
}

std::vector<const run::Cell*> ResultsPanel::selectedCells() const {
    std::vector<const run::Cell*> cells;
    for (const QModelIndex& index : table_->selectionModel()->selectedIndexes()) {
        if (const run::Cell* cell = model_->cellAt(index); cell != nullptr && cell->result) {
            cells.push_back(cell);
        }
    }
    return cells;
}

/// Of several answers, those that have this verdict already are left as they are.
void ResultsPanel::overrule(std::optional<Verdict> verdict) {
    run::Overrulings overrulings;
    bool isStored = true;
    for (const run::Cell* cell : selectedCells()) {
        const bool agrees = verdict == cell->result->mark.verdict;
        isStored = overrulings.set(cell->key, agrees ? std::nullopt : verdict) && isStored;
    }
    if (!isStored) {
        Messages::complain(this, tr("The decision cannot be stored."),
                           tr("your settings cannot be written"));
    }
    model_->update(batch_->results());
    if (!job_.isRunning()) {
        summary_->setText(ResultsText::summaryOfClass(model_->results()));
    }
    fitColumns();
    showChosen();
}

void ResultsPanel::openChosen() {
    showChosen();
    const run::Cell* cell = model_->cellAt(table_->currentIndex());
    awaitsMaze_ = cell != nullptr && cell->result;
    if (awaitsMaze_) {
        const Question& question = *model_->questionAt(table_->currentIndex());
        emit mazeWanted({.name = QString::fromStdString(question.name),
                         .bytes = QByteArray::fromStdString(question.bytes),
                         .options = batch_->reading()});
    }
}

void ResultsPanel::replayChosen() {
    const run::Cell* cell = model_->cellAt(table_->currentIndex());
    if (!awaitsMaze_ || cell == nullptr ||
        document_.maze() != model_->questionAt(table_->currentIndex())->maze) {
        return;
    }
    awaitsMaze_ = false;
    emit replayWanted(*cell->result);
    table_->setFocus();
}

bool ResultsPanel::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) { // in the table, these keys choose a cell
        const int key = dynamic_cast<QKeyEvent&>(*event).key();
        event->setAccepted(key == Qt::Key_Left || key == Qt::Key_Right);
    }
    return QWidget::eventFilter(watched, event);
}

void ResultsPanel::showState() {
    const bool isRunning = job_.isRunning();
    progress_->setVisible(isRunning);
    cancel_->setVisible(isRunning);
    again_->setVisible(!isRunning && !request_.programs.empty());
    for (QWidget* widget : std::initializer_list<QWidget*>{right_, wrong_, outOf_, save_}) {
        widget->setVisible(request_.isClass);
    }
    save_->setEnabled(!isRunning && batch_);
    // A student's pane holds only errors and maze files, whose columns must line up.
    const QFont fixed(QFontDatabase::systemFont(QFontDatabase::FixedFont).families());
    details_->setFont(request_.isClass ? QFont() : fixed);
    showChosen();
}

void ResultsPanel::showChosen() {
    const std::vector<const run::Cell*> cells = selectedCells();
    for (const auto& [button, verdict] :
         {std::pair(right_, Verdict::Right), {wrong_, Verdict::Wrong}}) {
        const auto has = [wanted = verdict](const run::Cell* cell) {
            return cell->mark().verdict == wanted;
        };
        const bool haveAll = std::ranges::all_of(cells, has);
        button->setChecked(haveAll && std::ranges::any_of(cells, [](const run::Cell* cell) {
                               return cell->overruled.has_value();
                           }));
        button->setEnabled(!haveAll || button->isChecked());
    }
    details_->setPlainText(aboutChosen().join("\n\n"));
}

/// What Check does not show: about the program, or with none chosen, about the whole run.
QStringList ResultsPanel::aboutChosen() const {
    if (!batch_) {
        return {};
    }
    const QModelIndex index = table_->currentIndex();
    const run::Cell* cell = model_->cellAt(index);
    if (cell == nullptr || !cell->result) {
        QStringList paragraphs{tr("Choose a result to replay it.")};
        if (request_.isClass && !job_.isRunning()) {
            std::ranges::transform(model_->results().remarks(), std::back_inserter(paragraphs),
                                   Messages::sentence);
        }
        return paragraphs + batch_->notes();
    }
    const Question& question = *model_->questionAt(index);
    return request_.isClass
               ? ResultsText::forTeacher(model_->results(), model_->rowAt(index), question, *cell)
               : ResultsText::forStudent(question, *cell);
}

} // namespace mazestack

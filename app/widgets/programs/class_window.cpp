#include "widgets/programs/class_window.hpp"

#include "io/file_name.hpp"
#include "widgets/dialogs/messages.hpp"
#include "widgets/panels/plain_widgets.hpp"
#include "widgets/programs/class_start.hpp"
#include "widgets/programs/save_marks.hpp"
#include "widgets/programs/student_panel.hpp"

#include <QDoubleSpinBox>
#include <QDropEvent>
#include <QHBoxLayout>
#include <QMenu>
#include <QMimeData>
#include <QProgressBar>
#include <QScreen>
#include <QSplitter>

namespace mazestack {

using classes::ClassMarking;

ClassWindow::ClassWindow(Workspace& workspace)
    : workspace_(workspace), start_(new ClassStart(workspace.preferences)),
      table_(new ClassTable(workspace.display)), student_(new StudentPanel(workspace.display)),
      summary_(headingLabel("summary")), progress_(new QProgressBar), outOf_(new QDoubleSpinBox) {
    setWindowTitle(tr("Mark a Class – mazestack"));
    setWindowIcon(QIcon(QStringLiteral(":/icons/mazestack.png")));
    setAcceptDrops(true);
    auto* middle = new QSplitter;
    middle->setChildrenCollapsible(false);
    middle->addWidget(table_);
    middle->addWidget(student_);
    middle->setSizes({6200, 3800});
    auto* marks = new QVBoxLayout(new QWidget);
    marks->setContentsMargins(8, 6, 8, 6);
    marks->addLayout(makeTopRow());
    marks->addWidget(middle, 1);
    addWidget(start_);
    addWidget(marks->parentWidget());
    resize(QSize(1280, 760).boundedTo(screen()->availableSize() * 0.94));
    start_->setFocus();

    ticks_.setInterval(300);
    connect(&ticks_, &QTimer::timeout, this, &ClassWindow::showBook);
    connect(&markJob_, &Job::runningChanged, this, &ClassWindow::showBook);
    for (const Job* job : {&markJob_, &watchJob_}) {
        connect(job, &Job::ranOutOfMemory, this, [this] { Messages::complainOfMemory(this); });
    }
    connect(start_, &ClassStart::markWanted, this, &ClassWindow::prepare);
    connect(table_, &QTableWidget::itemSelectionChanged, this, &ClassWindow::followChoice,
            Qt::QueuedConnection);
    const auto watch = [this] { showResult(result_, true); };
    connect(table_, &QTableWidget::activated, this, watch, Qt::QueuedConnection);
    connect(student_, &StudentPanel::watchWanted, this, watch);
    connect(student_, &StudentPanel::launchWanted, this, &ClassWindow::markAgain);
    connect(student_, &StudentPanel::overruled, this, &ClassWindow::overrule);
    connect(student_, &StudentPanel::typed, this,
            [this](std::optional<double> grade, const std::string& comment) {
                requireStored(
                    marking_->setGradeAndComment(table_->choice()->student, grade, comment));
            });
}

QLayout* ClassWindow::makeTopRow() {
    outOf_->setObjectName("outOf");
    outOf_->setAccessibleName(tr("Points for all the mazes"));
    outOf_->setPrefix(tr("Out of "));
    outOf_->setRange(0.01, 100'000);
    outOf_->setValue(workspace_.preferences.outOf.get());
    connect(outOf_, &QDoubleSpinBox::valueChanged, this, [this](double points) {
        workspace_.preferences.outOf.set(points);
        showBook();
        showStudent();
    });
    stop_ = keyButton(tr("Stop"), this, [this] { markJob_.cancel(); });
    notes_ = keyButton({}, this, [this] {
        QStringList notes;
        std::ranges::transform(table_->book().notes, std::back_inserter(notes),
                               QString::fromStdString);
        Messages::list(this, tr("Notes on the mazes and the submissions"), notes);
    });
    whenDone_ = {keyButton(tr("Mark Again…"), this,
                           [this] {
                               setCurrentWidget(start_);
                               start_->setFocus();
                           }),
                 outOf_, makeSaveButton()};
    summary_->setWordWrap(false);
    auto* row = new QHBoxLayout;
    row->addWidget(summary_, 1);
    for (QWidget* part : QList<QWidget*>{progress_, stop_, notes_} + whenDone_) {
        row->addWidget(part);
    }
    return row;
}

QPushButton* ClassWindow::makeSaveButton() {
    const auto saver = [this] {
        return SaveMarks(*marking_, outOf_->value(), workspace_.document, this);
    };
    auto* button = new QPushButton(tr("&Save"));
    button->setObjectName("save");
    auto* menu = new QMenu(button);
    menu->addAction(tr("The &Table…"), [=] { saver().table(); });
    menu->addAction(tr("Moodle's &Worksheet…"), [=, this] {
        double points = outOf_->value();
        if (auto filled = saver().worksheet(points)) {
            worksheet_ = std::move(filled);
            outOf_->setValue(points); // so that the table and the feedback agree with it
        }
    });
    menu->addAction(tr("&Feedback Pages…"), [=, this] { saver().feedback(worksheet_); });
    button->setMenu(menu);
    return button;
}

void ClassWindow::prepare() {
    const RunSettings settings = start_->settings();
    classes::ClassOptions options{.submissions = FileName(settings.path("programs")).path,
                                  .arePrograms = !settings.isOn("collected"),
                                  .test = settings.testOptions(),
                                  .starter = FileName(settings.path("starter")).path,
                                  .keepsPrograms = true};
    if (const QString shared = settings.path("shared"); !shared.isEmpty()) {
        options.shared = {FileName(shared).path};
    }
    if (const auto refusal = options.arePrograms ? run::Sandbox({}, {}).refusal() : std::nullopt) {
        const QString danger = tr("Without it, each program can do all that you can.");
        if (Messages::ask(this, tr("The programs cannot run in a sandbox"),
                          Messages::sentence(*refusal) + "\n\n" + danger,
                          {tr("Do &Not Run Them"), tr("Run &Without a Sandbox")}) != 1) {
            return;
        }
        options.inSandbox = false;
    }
    watchJob_.cancel();
    marking_.reset();
    worksheet_.reset();
    table_->setBook({});
    setCurrentIndex(1);
    markJob_.start([options](const Progress&) { return ClassMarking::prepare(options); },
                   [this](const auto& marking) {
                       if (marking) {
                           marking_ = *marking;
                           markAll();
                       } else {
                           setCurrentWidget(start_);
                           Messages::complain(this, tr("Nothing was marked"), marking.error());
                       }
                   });
}

void ClassWindow::markAll() {
    markJob_.start(
        [marking = marking_](const Progress& progress) { return marking->markAll(progress); },
        [this](bool /*isDone*/) {
            showBook();
            if (!table_->choice()) { // rows must not move while the teacher works
                table_->sortWaitingFirst();
                table_->setFocus();
            }
        });
}

void ClassWindow::markAgain() {
    const std::size_t student = table_->choice()->student;
    RunSettings settings;
    if (markJob_.isRunning()) {
        Messages::complain(this, tr("The class is still being marked"),
                           tr("Wait until it is done, or press Stop."));
    } else if (settings.edit(RunSettings::Subject::OneStudent, marking_->launchOf(student), this)) {
        watchJob_.cancel();
        markJob_.start(
            [marking = marking_, student, launch = settings.testOptions().given](
                const Progress& progress) { return marking->markAgain(student, launch, progress); },
            [this](bool isStored) {
                requireStored(isStored);
                followChoice();
            });
    }
}

void ClassWindow::overrule(std::optional<Verdict> verdict) {
    const ClassTable::Choice choice = *table_->choice();
    requireStored(std::ranges::all_of(choice.mazes, [&](std::size_t maze) {
        return marking_->overrule(choice.student, maze, verdict);
    }));
    showStudent();
}

void ClassWindow::requireStored(bool isStored) {
    showBook();
    if (!isStored) {
        Messages::complain(this, tr("Your decision could not be stored"),
                           tr("The file with mazestack's settings cannot be written."));
    }
}

void ClassWindow::showBook() {
    const bool isMarking = markJob_.isRunning();
    Gradebook book = marking_ ? marking_->book() : Gradebook();
    book.outOf = outOf_->value();
    table_->setBook(std::move(book));
    summary_->setText(summary());
    progress_->setValue(qRound(100 * markJob_.progress()));
    progress_->setVisible(isMarking);
    stop_->setVisible(isMarking);
    notes_->setText(tr("Notes (%1)").arg(table_->book().notes.size()));
    notes_->setVisible(!table_->book().notes.empty());
    if (table_->choice() && student_->isHidden()) { // the row was selected before it was marked
        followChoice();
    }
    student_->setVisible(table_->choice().has_value());
    for (QWidget* part : whenDone_) {
        part->setVisible(!isMarking);
    }
    if (isMarking) {
        ticks_.start();
    } else {
        ticks_.stop();
        setCurrentIndex(marking_ ? currentIndex() : 0);
    }
}

QString ClassWindow::summary() const {
    const std::vector<Student>& students = table_->book().students;
    const auto isMarked = [](const Student& student) { return student.marks[0].result != nullptr; };
    const auto marked = std::ranges::count_if(students, isMarked);
    const auto waiting = std::ranges::count_if(students, &Student::waitsForTeacher);
    if (students.empty()) {
        return tr("Looking at the submissions…");
    }
    if (marked < std::ssize(students)) {
        return tr("Marked: %1 of %2.").arg(marked).arg(students.size());
    }
    const QString graded = tr("Graded: %1 of %2.").arg(marked - waiting).arg(marked);
    const auto hasNoSource = [](const Student& student) {
        const auto& sources = student.marks[0].result->sources;
        return sources && sources->empty() && student.waitsForTeacher();
    };
    if (std::ranges::all_of(students, hasNoSource)) {
        return tr(
            "No programs were found. If these are outputs, say so under Mark Again > Options.");
    }
    return waiting > 0 ? tr("%1 Waiting for your decision: %2.").arg(graded).arg(waiting) : graded;
}

void ClassWindow::showStudent() {
    const auto choice = table_->choice();
    student_->setVisible(choice.has_value());
    if (choice) {
        student_->showStudent(table_->book(), *choice,
                              RunSettings::commandOf(marking_->launchOf(choice->student)));
    }
}

void ClassWindow::followChoice() {
    watchJob_.cancel();
    showStudent();
    const auto choice = table_->choice();
    if (!choice) {
        return;
    }
    showResult(table_->book().students[choice->student].marks[choice->maze].result, false);
    if (table_->book().hasPrograms && !result_->isWatched) {
        watchJob_.start(
            [marking = marking_, choice](const Progress& progress) {
                return marking->watched(choice->student, choice->maze, progress);
            },
            [this](std::shared_ptr<const Result> result) { showResult(std::move(result), false); });
    }
}

void ClassWindow::showResult(std::shared_ptr<const Result> result, bool isAskedFor) {
    const auto choice = table_->choice();
    if (!choice) {
        return;
    }
    if (result != result_) {
        result_ = std::move(result);
        student_->showResult(result_);
    }
    const Gradebook& book = table_->book();
    emit resultChosen(
        tr("%1, on the maze %2")
            .arg(QString::fromStdString(book.uniqueName(book.students[choice->student])),
                 QString::fromStdString(book.mazes[choice->maze])),
        result_, isAskedFor);
}

/// Students' programs must not go on running where the teacher cannot see it.
void ClassWindow::closeEvent(QCloseEvent* /*event*/) {
    markJob_.cancel();
    watchJob_.cancel();
}

void ClassWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(event->mimeData()->urls().value(0).isLocalFile() && !markJob_.isRunning());
}

void ClassWindow::dropEvent(QDropEvent* event) {
    setCurrentWidget(start_);
    start_->setPath(event->mimeData()->urls().value(0).toLocalFile());
    event->setDropAction(Qt::CopyAction); // a move would have the sender delete its file
    event->accept();
}

} // namespace mazestack

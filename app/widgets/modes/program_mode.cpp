#include "widgets/modes/program_mode.hpp"

#include "widgets/dialogs/file_dialogs.hpp"

#include <QApplication>
#include <QMimeData>
#include <QScopedValueRollback>
#include <QVBoxLayout>

namespace mazestack {
namespace {

/// As wide as a line of code, where the window has room for that.
class SidePanel : public QWidget {
public:
    /// It asks for no height, so that it fits on a small screen.
    SidePanel() { setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored); }

    QSize sizeHint() const override {
        return {std::min(fontMetrics().horizontalAdvance(u'0') * 76, window()->width() * 42 / 100),
                QWidget::sizeHint().height()};
    }
};

} // namespace

ProgramMode::ProgramMode(Display& display, Playback& playback, Document& document,
                         Preferences& preferences)
    : Mode(display), playback_(playback), document_(document), answer_(document),
      program_(preferences), banner_(new Banner(display, "programBanner")), panel_(new SidePanel),
      start_(new StartBox(program_)), tabs_(new ResultTabs(display)),
      answerPanel_(new AnswerPanel(display, answer_)), bar_(new ProgramBar(display, program_)) {
    tabs_->setCurrentIndex(tabs_->addTab(answerPanel_, tr("Paste an Output")));
    auto* layout = new QVBoxLayout(panel_);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(start_);
    layout->addWidget(tabs_, 1);

    connect(&answer_, &Answer::judged, this, &ProgramMode::replay);
    connect(answerPanel_, &AnswerPanel::optionsChanged, this, &ProgramMode::judgeOrReplay);
    connect(tabs_, &QTabWidget::currentChanged, this, [this, wasPasted = true]() mutable {
        const bool isPasted = tabs_->currentWidget() == answerPanel_;
        if (std::exchange(wasPasted, isPasted) != isPasted) {
            followChange();
        }
    });
    connect(start_, &StartBox::folderWanted, this, &ProgramMode::chooseFolder);
    connect(bar_, &ProgramBar::folderWanted, this, &ProgramMode::chooseFolder);
    connect(bar_, &ProgramBar::chosen, this, &ProgramMode::chooseMaze);
    connect(&program_, &OwnProgram::changed, this, &ProgramMode::followProgram);
    connect(&program_, &OwnProgram::tested, this, [this] {
        if (document_.isUnsaved() && program_.report()->works) {
            chooseMaze(std::nullopt);
        } else {
            program_.choose(program_.firstToShow());
        }
    });
    connect(&document, &Document::changed, this, [this] {
        if (!isBusy_) {
            displaced_.reset();
        }
    });
    connect(&document, &Document::replaced, this, [this](Document::Arrival arrival) {
        if ((!isEntered_ || isBusy_) && arrival != Document::Arrival::Reloaded) {
            answerPanel_->setText({}); // it was for another maze
        }
    });
    connect(&display, &Display::changed, this, [this] {
        if (isEntered_ && !isBusy_ && showsPasted() && notation_ != this->display().notation()) {
            judgeOrReplay();
        }
        lightLines();
    });
}

void ProgramMode::enter() {
    isEntered_ = true;
    panel_->show();
    if (result_ == program_.chosen()) {
        followChange();
    } else {
        followProgram();
    }
    if (!result_ && !program_.path().isEmpty()) {
        start_->setFocus();
    } else if (!result_ && answer_.bytes().isEmpty()) {
        answerPanel_->setFocus();
    }
}

void ProgramMode::leave() {
    isEntered_ = false;
    student_.clear();
    answer_.pause();
    program_.setFollowsSaving(false);
}

void ProgramMode::chooseFolder() {
    if (const QString path = FileDialogs::folder(panel_, tr("Choose Your Program's Folder"));
        !path.isEmpty()) {
        openProgram(path);
    }
}

void ProgramMode::openProgram(const QString& path) {
    student_.clear();
    program_.setPath(path);
    start_->setFocus();
}

void ProgramMode::paste(const QMimeData& data) {
    if (const QString path = data.urls().value(0).toLocalFile(); OwnProgram::isProgram(path)) {
        openProgram(path);
    } else {
        tabs_->setCurrentWidget(answerPanel_);
        answerPanel_->take(data);
    }
}

void ProgramMode::showStudent(const QString& title, std::shared_ptr<const Result> result) {
    student_ = title;
    showMazeOf(*result);
    showResult(std::move(result));
}

ProgramMode::OpenMaze ProgramMode::openMaze() const {
    return displaced_.value_or(OpenMaze{document_.source().name, document_.sharedMaze()});
}

void ProgramMode::chooseMaze(std::optional<std::size_t> result) {
    if (program_.report() == nullptr) {
        return;
    }
    if (!result) {
        program_.chooseOtherMaze(openMaze().name, *openMaze().maze);
    } else if (mayDiscard() && *result < program_.results().size()) {
        showMazeOf(*program_.results()[*result]);
        program_.choose(*result);
    } else {
        arrange();
    }
}

/// If the user has opened or changed a maze, the program runs on that one.
void ProgramMode::followChange() {
    if (isBusy_) {
        return;
    }
    if (!result_ || result_->question->maze == document_.maze() || showsPasted()) {
        arrange();
        judgeOrReplay();
        return;
    }
    student_.clear();
    if (program_.report() != nullptr && program_.report()->works) {
        displaced_.reset();
        chooseMaze(std::nullopt);
    }
    showResult(program_.chosen());
}

void ProgramMode::followProgram() {
    if (!isEntered_ || !student_.isEmpty()) {
        return;
    }
    if (result_ == program_.chosen()) {
        const bool wasPasted = showsPasted();
        arrange();
        if (showsPasted() != wasPasted) {
            judgeOrReplay();
        }
        emit changed();
    } else if (QApplication::activeModalWidget() != nullptr) { // its maze must not change under it
        QTimer::singleShot(200, this, &ProgramMode::followProgram);
    } else {
        if (program_.chosen() && !document_.isUnsaved()) {
            showMazeOf(*program_.chosen());
        }
        showResult(program_.chosen());
    }
}

void ProgramMode::showMazeOf(const Result& result) {
    const Question& question = *result.question;
    if (question.maze != document_.maze() && result.outcome != Outcome::NotBuilt) {
        const QScopedValueRollback busy(isBusy_, true);
        replay_ = {};
        displaced_ = openMaze();
        document_.replace(
            Content({question.maze}, {.name = QString::fromStdString(question.name)}));
    }
}

void ProgramMode::showResult(std::shared_ptr<const Result> result) {
    {
        const QScopedValueRollback busy(isBusy_, true);
        result_ = std::move(result);
        tabs_->setResult(result_);
        if (!result_) {
            tabs_->setCurrentWidget(answerPanel_);
        }
    }
    arrange();
    judgeOrReplay();
    if (result_ && !bar_->isAncestorOf(panel_->window()->focusWidget())) {
        emit resultShown();
    }
}

void ProgramMode::arrange() {
    const bool isOwn = student_.isEmpty();
    const bool hasResults = !isOwn || program_.report() != nullptr;
    program_.setFollowsSaving(isOwn);
    start_->refresh();
    start_->setVisible(!hasResults);
    tabs_->setVisible(result_ || !(program_.isTesting() || program_.isTryingMaze()));
    bar_->refresh(openMaze().name);
    bar_->setVisible(isOwn && !program_.path().isEmpty());

    const bool celebrates = isOwn && program_.isRightOnAll() && !showsPasted();
    banner_->setVisible(!isOwn || celebrates);
    if (const QString text = celebrates
                                 ? tr("✓ Your program passes. %1").arg(program_.report()->summary())
                                 : student_;
        text != banner_->text()) {
        banner_->setText(text, isOwn ? &Theme::solution : &Theme::thread);
    }
}

bool ProgramMode::showsPasted() const {
    return tabs_->currentWidget() == answerPanel_ && !tabs_->isHidden();
}

void ProgramMode::judgeOrReplay() {
    if (!isEntered_) {
        return;
    }
    answer_.pause();
    if (showsPasted()) {
        {
            const QScopedValueRollback busy(isBusy_, true);
            replay_.notation.reset(); // a pasted output is explained in the user's own notation
            display().setOverlay(overlay());
            notation_ = display().notation();
        }
        answer_.judgeWith({.notation = notation_,
                           .acceptsVisited = answerPanel_->acceptsVisited(),
                           .algorithm = playback_.algorithm()});
    }
    if (!showsPasted() || !answer_.judgement()) {
        replay();
    }
}

void ProgramMode::replay() {
    if (!isEntered_ || isBusy_) {
        return;
    }
    const QScopedValueRollback busy(isBusy_, true);
    if (showsPasted()) {
        replay_ = answer_.judgement() ? Replay::of(*answer_.judgement()) : Replay();
    } else {
        const bool isOnShow = result_ && result_->question->maze == document_.maze();
        replay_ = isOnShow ? Replay::of(*result_) : Replay();
    }
    playback_.replay(replay_.script, replay_.algorithm);
    playback_.seek(endOfSearch);
    display().setOverlay(overlay());
}

} // namespace mazestack

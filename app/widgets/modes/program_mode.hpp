#pragma once

#include "widgets/modes/mode.hpp"
#include "widgets/panels/answer_panel.hpp"
#include "widgets/programs/program_bar.hpp"
#include "widgets/programs/replay.hpp"
#include "widgets/programs/result_tabs.hpp"
#include "widgets/programs/start_box.hpp"

namespace mazestack {

/// Replays a program's run beside its source, or a pasted output beside its text, as far as the
/// first mistake.
class ProgramMode : public Mode {
    Q_OBJECT

public:
    ProgramMode(Display& display, Playback& playback, Document& document, Preferences& preferences);

    /// Asks the user before a test maze takes the place of unsaved work.
    std::function<bool()> mayDiscard;

    // These three require that the mode has been entered.
    /// Takes a folder or a source file. It does not run it.
    void openProgram(const QString& path);
    /// Replaces the pasted output.
    void paste(const QMimeData& data);
    /// Shows a result from a class, in place of the user's own.
    void showStudent(const QString& title, std::shared_ptr<const Result> result);

    Answer& answer() { return answer_; }
    OwnProgram& program() { return program_; }

    Banner* banner() override { return banner_; }
    QWidget* panel() override { return panel_; }
    QWidget* footer() override { return bar_; }
    void enter() override;
    void leave() override;
    void followChange() override;
    bool allowsSeeking() const override { return replay_.hasOwnSteps; }
    Display::Overlay overlay() const override;
    Words words() const override;
    QString status() const override;

signals:
    /// The keys should now move through its steps.
    void resultShown();

private:
    struct OpenMaze {
        QString name;
        std::shared_ptr<const Maze> maze;
    };

    void chooseFolder();
    void chooseMaze(std::optional<std::size_t> result);
    /// The maze that the user had open before the test mazes came on show.
    OpenMaze openMaze() const;
    void followProgram();
    void showMazeOf(const Result& result);
    void showResult(std::shared_ptr<const Result> result);
    void arrange();
    void judgeOrReplay();
    void replay();
    void lightLines();

    bool showsPasted() const;
    /// The one on show; null if there is none.
    const Judgement* judgement() const;
    QString hint() const;

    Playback& playback_;
    Document& document_;
    Answer answer_;
    OwnProgram program_;

    Banner* banner_;
    QWidget* panel_;
    StartBox* start_;
    ResultTabs* tabs_;
    AnswerPanel* answerPanel_;
    ProgramBar* bar_;

    std::shared_ptr<const Result> result_;
    Replay replay_;
    /// It is set while a test maze is in the document.
    std::optional<OpenMaze> displaced_;
    /// Who the result is from; empty if it is the user's own.
    QString student_;
    Notation notation_ = Notation::ColumnFirst;
    bool isEntered_ = false;
    /// Whether the mode itself is changing the document or the playback.
    bool isBusy_ = false;
};

} // namespace mazestack

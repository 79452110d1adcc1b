#pragma once

#include "state/prediction.hpp"
#include "widgets/modes/mode.hpp"

class QListWidget;

namespace mazestack {

/// The user makes the pushes and the pops. The mode is its own tool.
class PredictMode : public Mode, private Tool {
    Q_OBJECT

public:
    PredictMode(Display& display, Playback& playback, Player& player);

    void pop() { prediction_.pop(display().notation()); }
    void undo() { prediction_.undo(); }
    void hint() { prediction_.askForHint(); }

    Banner* banner() override { return banner_; }
    QWidget* panel() override;
    void enter() override;
    void followChange() override;
    std::vector<Tool*> tools() override { return {this}; }
    bool allowsSeeking() const override { return false; }
    Display::Overlay overlay() const override;
    Words words() const override;

signals:
    /// The user has finished, and wants another maze that is as hard.
    void nextMazeWanted();

private:
    std::optional<Qt::CursorShape> cursorAt(QPointF place) const override;
    void press(QPointF place) override;
    bool key(const QKeyEvent& event) override;
    const AnySearch& rules() const { return display().playback().shown().search(); }
    QString hintText() const;
    /// At the end it lists the mistakes, and offers the next maze in place of the moves.
    void showProgress();

    Prediction prediction_;
    Banner* banner_;
    QPushButton* pop_;
    QPushButton* hint_;
    QPushButton* nextMaze_;
    QListWidget* mistakes_;
};

} // namespace mazestack

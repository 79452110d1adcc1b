#pragma once

#include "state/workspace.hpp"
#include "widgets/modes/edit_mode.hpp"
#include "widgets/modes/predict_mode.hpp"
#include "widgets/modes/program_mode.hpp"
#include "widgets/modes/watch_mode.hpp"

namespace mazestack {

/// The window's modes, and which of them is in use.
class Modes : public QObject {
    Q_OBJECT

public:
    Modes(Workspace& workspace, MazeView& view);

    WatchMode watch;
    PredictMode predict;
    ProgramMode program;
    EditMode edit;

    std::array<Mode*, 4> all() { return {&watch, &predict, &program, &edit}; }
    Mode& current() const { return *current_; }
    bool isIn(const Mode& mode) const { return current_ == &mode; }
    /// Entering the current mode begins it again.
    void enter(Mode& mode);
    /// Does nothing if it is the current mode already.
    void switchTo(Mode& mode);

signals:
    void aboutToSwitch();
    void switched();

private:
    Display& display_;
    Mode* current_ = &watch;
};

} // namespace mazestack

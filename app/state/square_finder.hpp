#pragma once

#include "state/display.hpp"

namespace mazestack {

/// Takes the player to the step that pushed a square or, from that step, to the one that popped it.
class SquareFinder : public QObject {
    Q_OBJECT

public:
    SquareFinder(Document& document, Playback& playback, Player& player);

    /// In the search that this display shows.
    void goTo(const Display& display, Square square);
    Job& job() { return job_; }

signals:
    void remarked(const QString& remark);

private:
    Player& player_;
    Job job_;
};

} // namespace mazestack

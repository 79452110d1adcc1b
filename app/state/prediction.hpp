#pragma once

#include "state/player.hpp"

namespace mazestack {

/// The viewer does the search: each move is judged, taken if it is right, and scored.
class Prediction : public QObject {
    Q_OBJECT

public:
    Prediction(Playback& playback, Player& player);

    /// Pushes the start, and clears the score.
    void begin();
    /// Whether only the neighbour that the order picks is right, rather than any free one.
    bool isStrict() const { return strict_; }
    void setStrict(bool strict) { strict_ = strict; }
    void push(Square square, Notation notation);
    void pop(Notation notation);

    /// Why the last move was wrong; empty if it was right.
    const QString& objection() const { return objection_; }
    /// The square of the last move, if that was wrong.
    std::optional<Square> wrongSquare() const { return wrongSquare_; }
    int moves() const { return moves_; }
    int rightFirstTime() const { return rightFirstTime_; }

signals:
    void judged();

private:
    void attempt(Step step, Notation notation);
    QString objectionTo(Step step, Notation notation) const;

    Playback& playback_;
    Player& player_;
    bool strict_ = false;
    QString objection_;
    std::optional<Square> wrongSquare_;
    int moves_ = 0;
    int rightFirstTime_ = 0;
};

} // namespace mazestack

#pragma once

#include "state/display.hpp"

#include <QWidget>

namespace mazestack {

/// What is said under the maze.
struct Words {
    enum class Tone { Plain, Good, Bad };

    /// Bold, on a line of its own; empty in mid-search.
    QString headline;
    QString sentence;
    Tone tone = Tone::Plain;
};

/// Shows the current mode's words. While a step unfolds, it shows what has happened so far. Its
/// height does not depend on the words, so that the maze above it never jumps.
class NarrationBar : public QWidget {
    Q_OBJECT

public:
    explicit NarrationBar(const Display& display);

    void setWords(Words words);
    /// All that it says.
    QString text() const { return (words_.sentence + u' ' + words_.headline).trimmed(); }
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Display& display_;
    Words words_;
};

} // namespace mazestack

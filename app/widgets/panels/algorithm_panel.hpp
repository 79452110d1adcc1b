#pragma once

#include "render/words/algorithm_text.hpp"
#include "state/display.hpp"

#include <QWidget>

namespace mazestack {

/// The choice of a search, and its rules. A rule that is being tested has a frame. The one that is
/// carried out is filled, and so is the one that stops the search.
class AlgorithmPanel : public QWidget {
    Q_OBJECT

public:
    /// A horizontal one is low: it has the four rules in two rows, without their notes.
    AlgorithmPanel(const Display& display, Playback& playback, Qt::Orientation orientation);

    std::optional<Rule> litRule() const { return display_.scene().litRule(); }
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Row {
        int number;
        QString text;
        QString note;
        QRect box;
        int textHeight;
    };

    const AlgorithmText& text() const { return AlgorithmText::of(display_.search().algorithm()); }
    /// Where the rules lie in a type of so many pixels.
    std::vector<Row> rowsFor(int pixels, bool withNotes) const;
    QFont fontOf(int pixels) const;

    const Display& display_;
    bool isLow_;
    /// The rules are painted under it.
    QWidget* chooser_;
};

} // namespace mazestack

#pragma once

#include "render/words/algorithm_text.hpp"
#include "state/display.hpp"

#include <QWidget>

namespace mazestack {

/// The choice of a search, and its rules. It lights the rule behind the step just taken, and at
/// the end the one that stops the search.
class AlgorithmPanel : public QWidget {
    Q_OBJECT

public:
    AlgorithmPanel(const Display& display, Playback& playback);

    std::optional<Rule> litRule() const;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void askForRoom();
    QFont noteFont() const;
    int heightOf(const AlgorithmText::Line& line, bool withNote) const;
    QSize sizeOfRules(bool withNotes) const;

    const Display& display_;
    QSize askedFor_;
    /// The rules are painted under it.
    QWidget* chooser_;
};

} // namespace mazestack

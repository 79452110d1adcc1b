#pragma once

#include "state/workspace.hpp"
#include "widgets/panels/narration_bar.hpp"

#include <QWidget>

class QGridLayout;

namespace mazestack {

class MazeView;

/// Holds the window's maze view. When it is on, a second search of the same maze stands at the
/// right, under the same clock and the same zoom, and each has its own rules, container and
/// sentence.
class SideBySide : public QWidget {
    Q_OBJECT

public:
    SideBySide(Workspace& workspace, MazeView& view);
    ~SideBySide() override;

    bool isOn() const { return second_ != nullptr; }
    void setOn(bool on);
    /// Null while it is off.
    const Display* secondDisplay() const;
    /// What the two say, for a screen reader. Both functions require `isOn()`.
    Words words() const;
    QString status() const;

signals:
    void switched(bool on);
    void secondClicked(mazestack::Square square);

private:
    struct Second;
    void addPane(int column, Display& display, Playback& playback);
    void addSecondView();

    Workspace& workspace_;
    MazeView& view_;
    QGridLayout* grid_;
    std::unique_ptr<Second> second_;
};

} // namespace mazestack

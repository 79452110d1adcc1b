#pragma once

#include "state/display.hpp"
#include "widgets/panels/banner.hpp"
#include "widgets/panels/narration_bar.hpp"
#include "widgets/view/tool.hpp"

namespace mazestack {

/// One way to use the window. It decides what the pointer and the keys do to the maze, what is said
/// under it, and what is drawn over it. Whatever a mode does not override is as in Watch.
class Mode : public QObject {
    Q_OBJECT

public:
    explicit Mode(Display& display) : display_(display) {}

    /// Its instructions and controls, above the maze; null if it has none.
    virtual Banner* banner() { return nullptr; }
    /// What it shows beside the maze; null if nothing.
    virtual QWidget* panel() { return nullptr; }
    /// What it shows under the timeline; null if nothing.
    virtual QWidget* footer() { return nullptr; }
    /// Takes charge of the playback, and shows its own widgets.
    virtual void enter() = 0;
    /// It must leave the playback alone from now on.
    virtual void leave() {}
    /// The maze or the order has changed, and the playback has begun afresh.
    virtual void followChange() {}

    /// Those that come first get the first chance at a press or a key.
    virtual std::vector<Tool*> tools() { return {}; }
    /// Whether the user may move through the search at will.
    virtual bool allowsSeeking() const { return true; }
    virtual Display::Overlay overlay() const { return {}; }
    /// For the narration bar.
    virtual Words words() const;
    /// For the status bar.
    virtual QString status() const;

signals:
    /// Its words, its status or its overlay is different.
    void changed();

protected:
    Display& display() const { return display_; }

private:
    Display& display_;
};

} // namespace mazestack

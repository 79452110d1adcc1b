#include "widgets/modes/modes.hpp"

namespace mazestack {

Modes::Modes(Workspace& workspace, MazeView& view)
    : watch(workspace.display, workspace.playback, workspace.document, view),
      predict(workspace.display, workspace.playback, workspace.player),
      program(workspace.display, workspace.playback, workspace.document, workspace.preferences),
      edit(workspace.display, workspace.playback, workspace.document, view),
      display_(workspace.display) {
    for (const Mode* mode : all()) {
        connect(mode, &Mode::changed, &display_, &Display::changed);
    }
    connect(&workspace.playback, &Playback::mazeOrOrderChanged, this,
            [this] { current_->followChange(); });
    connect(&workspace.document, &Document::replaced, this, [this](Document::Arrival arrival) {
        using enum Document::Arrival;
        if (arrival == Blank || arrival == Recovered || isIn(edit)) {
            arrival == Opened ? enter(watch) : enter(edit);
        }
    });
}

void Modes::switchTo(Mode& mode) {
    if (!isIn(mode)) {
        enter(mode);
    }
}

void Modes::enter(Mode& mode) {
    emit aboutToSwitch();
    current_->leave();
    for (QWidget* part :
         std::array<QWidget*, 3>{current_->banner(), current_->panel(), current_->footer()}) {
        if (part != nullptr) {
            part->hide();
        }
    }
    current_ = &mode;
    emit switched();
    mode.enter();
    display_.setOverlay(mode.overlay());
}

} // namespace mazestack

#include "widgets/modes/edit_mode.hpp"

#include "render/words/narration.hpp"

namespace mazestack {

EditMode::EditMode(Display& display, Playback& playback, Document& document, MazeView& view)
    : Mode(display), playback_(playback), banner_(new Banner(display, "editBanner")),
      ends_(document, view, Document::Purpose::Work), edit_(document, view) {
    connect(&edit_, &EditTool::cursorMoved, this, &Mode::changed);
}

void EditMode::enter() {
    banner_->show();
    edit_.hideCursor();
    playback_.setScript({});
    playback_.seek(endOfSearch); // where it stays through each edit
    followChange();
}

void EditMode::followChange() {
    banner_->setText(display().maze().model() == Model::Walls
                         ? tr("Drag along the grid lines to draw or erase walls, or through "
                              "squares to clear a way.")
                         : tr("Click or drag to close or open cells."),
                     &Theme::finish);
}

Display::Overlay EditMode::overlay() const {
    return {[this](Scene& scene) {
        scene.chosen = edit_.cursor();
        scene.hidesPopped = scene.search->solved(); // with no path, they show how far one gets
        scene.showsDecision = false;
    }};
}

Words EditMode::words() const {
    const SearchView& search = display().search();
    if (const auto cursor = edit_.cursor()) {
        const QString keys = display().maze().model() == Model::Walls
                                 ? tr("Shift+arrow flips a wall; S and F place the ends.")
                                 : tr("Space flips the cell; S and F place the ends.");
        return {keys, Narration::surroundings(search, *cursor, display().notation())};
    }
    return {!search.finished() ? QString()
            : search.solved()
                ? tr("The search finds a path of %1.").arg(Narration::squares(search.pathLength()))
                : tr("There is no path."),
            tr("Drag S and F to move them. Press Run to watch the search.")};
}

QString EditMode::status() const {
    const auto& summary = playback_.summary();
    const QString verdict = !summary                  ? tr("solving…")
                            : summary->pathLength > 0 ? tr("solvable")
                                                      : tr("not solvable");
    const Size size = display().maze().size();
    return tr("%L1 × %L2 · %3").arg(size.cols).arg(size.rows).arg(verdict);
}

} // namespace mazestack

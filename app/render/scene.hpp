#pragma once

#include "render/search/square_numbers.hpp"
#include "render/search/step_animation.hpp"
#include "render/theme.hpp"

#include <mazestack/check.hpp>

class QImage;

namespace mazestack {

/// Everything that a picture of a search shows. It owns nothing; only the first two are required.
struct Scene {
    const SearchView* search = nullptr;
    const Theme* theme = nullptr;
    Notation notation = Notation::ColumnFirst;
    std::optional<Motion> motion;

    /// A shortest path to lay over the stack's.
    const ShortestPath* shortest = nullptr;
    /// The picture that the maze was read from, and the part of it that the squares cover.
    const QImage* picture = nullptr;
    QRectF pictureArea;

    /// The square of a chosen stack entry, or the keyboard's cursor.
    std::optional<Square> chosen;
    std::optional<Square> mistake;
    /// The squares that could have been pushed in place of the mistake.
    std::vector<Square> legal;

    /// The summary of a cell maze's bytes. If it is needed and missing, the painter makes it,
    /// which takes a pass over the maze.
    const Pyramid* mazeBlocks = nullptr;

    /// All the squares of somebody's answer. Those that are not on the path show faintly.
    std::span<const Square> drawn;
    /// Written into the visited squares, where there is room.
    const SquareNumbers* numbers = nullptr;
    /// Whether to label the neighbours that the last step tried, where there is room.
    bool showsDecision = false;
    /// Leaves out all that the search has done, except its path.
    bool hidesPopped = false;
    /// False if the search only lays out a path that somebody has printed.
    bool knowsStack = true;

    const Maze& maze() const { return search->maze(); }
    /// Nothing unless a step is unfolding.
    std::optional<Beat> beat() const { return motion ? motion->beat : std::nullopt; }
    bool isTesting() const { return beat() && beat()->isTest; }
    /// The rule that is being tested or that the last step followed; at the end, the one that stops
    /// the search. Nothing at step 0.
    std::optional<Rule> litRule() const {
        if (beat() || search->finished()) {
            return beat() ? beat()->rule : search->rule();
        }
        const auto event = search->lastEvent();
        return event ? std::optional(event->step.rule) : std::nullopt;
    }
    /// Where the search is, in the units of `Motion::place`.
    std::optional<QPointF> currentPlace() const {
        if (motion && search->holdsPath()) {
            return motion->place();
        }
        auto square = search->current();
        if (motion && motion->event.step.isPop()) {
            square = motion->event.step.square;
        }
        return square ? std::optional(QPointF(square->col, square->row)) : std::nullopt;
    }
    /// These two wait for the last step's motion to end.
    bool showsSolution() const { return !motion && search->solved(); }
    bool showsNoPath() const { return !motion && search->rule() == Rule::StackIsEmpty; }
    /// The last motion of a search with parent links follows them back from the finish.
    bool tracesPath() const { return motion && search->solved() && !search->holdsPath(); }
    /// The bits of a square's `state` that are drawn.
    unsigned shownStates() const {
        return hidesPopped ? state::onPath : tracesPath() ? ~unsigned{state::onPath} : ~0U;
    }
    QColor threadColour() const { return showsSolution() ? theme->solution : theme->thread; }
    QColor areaColour() const {
        return showsNoPath() ? blend(theme->reached, theme->failure, 0.2) : theme->area;
    }
};

} // namespace mazestack

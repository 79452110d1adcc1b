#pragma once

#include "render/pyramid.hpp"
#include "render/theme.hpp"

#include <mazestack/check.hpp>
#include <mazestack/search.hpp>

class QImage;

namespace mazestack {

/// A push or a pop caught halfway. The search itself is always at a whole step.
struct Motion {
    /// The square that enters or leaves the stack.
    Square square;
    /// The square under it in the stack; itself, for the start.
    Square base;
    /// How far the thread is unrolled from `base` to `square`, from 0 to 1.
    double extent = 1;
    /// Whether the square shows a cross while it is off the stack.
    bool leavesCross = false;
};

/// Everything that a picture of a search shows. It owns nothing; only the first two are required.
struct Scene {
    const Search* search = nullptr;
    const Theme* theme = nullptr;
    Notation notation = Notation::ColumnFirst;
    std::optional<Motion> motion;

    /// A shortest path to lay over the stack's.
    const SquareStack* shortest = nullptr;
    /// The picture that the maze was read from, and the part of it that the squares cover.
    const QImage* picture = nullptr;
    QRectF pictureArea;

    /// The square of a chosen stack entry, or the keyboard's cursor.
    std::optional<Square> chosen;
    std::optional<Square> mistake;
    /// The squares that could have been pushed in place of the mistake.
    std::vector<Square> legal;

    /// Summaries of the stack's marks, a cell maze's bytes and the shortest path's marks. Where
    /// one is needed and missing, the painter makes it, which takes a pass over the maze.
    const Pyramid* searchBlocks = nullptr;
    const Pyramid* mazeBlocks = nullptr;
    const Pyramid* shortestBlocks = nullptr;

    const Maze& maze() const { return search->maze(); }
    /// These two wait for the last step's motion to end.
    bool showsSolution() const { return !motion && search->solved(); }
    bool showsNoPath() const { return !motion && search->rule() == Rule::StackIsEmpty; }
    QColor threadColour() const { return showsSolution() ? theme->solution : theme->thread; }
    QColor areaColour() const {
        return showsNoPath() ? blend(theme->reached, theme->failure, 0.2) : theme->area;
    }
};

} // namespace mazestack

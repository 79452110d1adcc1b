#pragma once

#include "render/paint/layout.hpp"

#include <QFont>
#include <QMargins>

class QPainter;

namespace mazestack {

/// The room that the row and column numbers need at the left of a maze and above it.
QMargins rulerMargins(Size maze, const QFont& font);

/// Numbers the columns above the maze and the rows at its left, in the painter's font, as many as
/// fit. Where the maze's edge is out of `view`, they keep to the edge of the view.
void paintRulers(QPainter& painter, const Theme& theme, const Layout& layout, QRect view);

} // namespace mazestack

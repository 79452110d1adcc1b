#pragma once

#include "render/scene.hpp"

class QFont;
class QPainter;

namespace mazestack {

int entryHeight(const QFont& font);
/// Wide enough for any entry of this maze.
int containerWidth(const Maze& maze, Algorithm algorithm, const QFont& font);

/// Where the entries of a container lie. A position counts from 0 at the entry that comes out next.
/// A stack stands on the floor and grows upwards; a queue has its front at the top. When not all
/// fit, one row says how many more there are.
struct ContainerLayout {
    /// `skipped` entries are scrolled out of sight at the top.
    ContainerLayout(Algorithm algorithm, std::size_t size, const QFont& font, QRect box,
                    int skipped = 0);

    /// Any position has a row, also one that is out of sight.
    QRectF rowOf(int position) const {
        return firstRow.translated(0, (position - first) * firstRow.height());
    }
    std::optional<int> positionAt(double y) const;

    /// How many rows fit.
    int room;
    /// The positions in view are `count` from `first`.
    int first;
    int count;
    /// Those after them that are out of sight.
    int more;
    /// Whether the last entry of a queue has a row, after the one for `more`.
    bool showsBack;
    QRectF firstRow;
};

/// Draws the container in the painter's font. The scene's motion moves an entry in or out, and its
/// chosen square is framed.
void paintContainer(QPainter& painter, const Scene& scene, QRect box, int skipped = 0);

} // namespace mazestack

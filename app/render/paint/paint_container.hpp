#pragma once

#include "render/scene.hpp"

class QFont;
class QPainter;

namespace mazestack {

int entryHeight(const QFont& font);
/// Wide enough for any entry of this maze.
int containerWidth(const Maze& maze, Algorithm algorithm, const QFont& font);

/// Where the entries of a container lie. A position counts from 0 at the entry that comes out next.
/// A stack stands on the floor and grows upwards; a queue has its front at the top.
/// The first entry in view keeps its full height. In a small maze the others get thinner, so that
/// all fit. When they still do not, one row says how many more there are.
struct ContainerLayout {
    /// For `size` entries, of which `skipped` are scrolled out of sight at the top.
    ContainerLayout(const SearchView& search, int size, const QFont& font, QRect box,
                    int skipped = 0);

    /// Requires a position from `first` on.
    QRectF rowOf(int position) const;
    std::optional<int> positionAt(double y) const;

    /// How many entries fit.
    int room;
    /// The positions in view are `count` from `first`.
    int first;
    int count;
    /// Those after them that are out of sight.
    int more;
    /// Whether the last entry of a queue has a row, after the one for `more`.
    bool showsBack;
    QRectF firstRow;
    /// Of the other rows.
    int height;
};

/// Draws the container in the painter's font. The scene's motion moves an entry in or out, and its
/// chosen square is framed.
void paintContainer(QPainter& painter, const Scene& scene, QRect box, int skipped = 0);

} // namespace mazestack

#include "widgets/dialogs/maze_preview.hpp"

#include "render/paint/maze_painter.hpp"
#include "render/search/tracked_search.hpp"

#include <QPainter>

namespace mazestack {

QImage previewOfMaze(const Maze& maze, const Theme& theme, int side) {
    const TrackedSearch search(maze);
    Layout layout(maze, theme, 0.9 * side / std::max(maze.cols(), maze.rows()));
    QImage image(side, side, QImage::Format_RGB32);
    layout.origin = image.rect().center() - layout.bounds().center();
    image.fill(theme.page);
    QPainter painter(&image);
    MazePainter().paint(painter, {&search, &theme}, layout, image.rect());
    return image;
}

} // namespace mazestack

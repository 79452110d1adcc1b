#pragma once

#include "render/paint/maze_painter.hpp"

#include <QFont>

namespace mazestack {

struct FigureOptions {
    /// Pixels from one square to the next; 0 for a size that suits the maze.
    double pitch = 0;
    /// The container beside the maze, or as much of it as fits.
    bool withStack = false;
    /// The step's number and its sentence under the maze.
    bool withCaption = false;
    /// The height of the type in pixels, before the theme's weight; 0 for one that suits the pitch.
    int typeSize = 0;
    /// One for each pane. Several stand side by side, each under its name and its totals.
    std::vector<Algorithm> algorithms{Algorithm::Stack};
};

/// A picture of a whole maze with its row and column numbers, for a file or the clipboard.
/// Its size is the same at every step.
class Figure {
public:
    /// Large enough to read for a small maze, and at most 4000 pixels for a large one.
    static double pitchFor(const Maze& maze);
    /// The type of all figures, which keeps its proportions at any scale.
    static QFont font(double pixels, QFont::Weight weight = QFont::Normal);

    Figure(const Maze& maze, const Theme& theme, const FigureOptions& options);

    QSize size() const {
        return {pane_.width() * static_cast<int>(painters_.size()), pane_.height()};
    }
    /// Where the maze of the first pane lies.
    const Layout& layout() const { return layout_; }

    /// Takes a scene for each pane, with the maze and the theme that the figure was made for.
    /// After a cancellation the picture is not whole.
    void paint(QPainter& painter, std::span<const Scene> scenes, const Progress& progress = {});
    /// Null if there is not enough memory.
    QImage image(std::span<const Scene> scenes, const Progress& progress = {});
    QImage image(const Scene& scene, const Progress& progress = {}) {
        return image({&scene, 1}, progress);
    }

private:
    QRect placeCaption(const Maze& maze, QRect content);
    void paintMaze(QPainter& painter, MazePainter& mazePainter, const Scene& scene,
                   const Progress& progress) const;
    void paintHeading(QPainter& painter, const Scene& scene) const;
    void paintStack(QPainter& painter, Scene scene) const;
    void paintCaption(QPainter& painter, const Scene& scene) const;

    Layout layout_;
    QFont font_;
    QFont captionFont_;
    QRect stack_;
    QRect caption_;
    QRect heading_;
    QSize pane_;
    std::vector<MazePainter> painters_;
};

} // namespace mazestack

#pragma once

#include "render/theme.hpp"

#include <mazestack/maze.hpp>

#include <QRect>

#include <algorithm>
#include <cmath>

namespace mazestack {

/// Where a maze's squares fall, in device pixels. A square's left and upper walls lie inside its
/// own pitch, and its room takes the rest.
struct Layout {
    /// Below this pitch, squares are drawn as blocks of colour, without walls.
    static constexpr int smallestSquare = 3;

    /// The largest pitch up to this one at which all squares come out alike.
    static double evenPitch(double pitch) {
        return pitch < smallestSquare ? pitch : std::floor(pitch + 1e-6);
    }

    Layout(const Maze& maze, const Theme& theme, double wantedPitch, QPoint topLeft = {})
        : size(maze.size()), origin(topLeft), pitch(evenPitch(wantedPitch)) {
        if (maze.model() == Model::Walls && showsSquares()) {
            wall = std::max(1, qRound(std::pow(pitch, 0.8) * 0.15 * theme.weight));
        }
    }

    bool showsSquares() const { return pitch >= smallestSquare; }
    /// A smaller room has no space for crosses, beads, links and hairlines.
    bool showsDetail() const { return room() >= 11; }
    /// The side of a square without its walls.
    double room() const { return pitch - wall; }
    QRect bounds() const {
        return {origin, QSize(qRound(std::ceil(size.cols * pitch)) + wall,
                              qRound(std::ceil(size.rows * pitch)) + wall)};
    }
    QPointF corner(Square square) const { return origin + QPointF(square.col, square.row) * pitch; }
    QPointF centre(Square square) const { return centreAt(QPointF(square.col, square.row)); }
    /// The same for a column and a row that need not be whole.
    QPointF centreAt(QPointF square) const {
        return origin + square * pitch + QPointF(1, 1) * (wall + room() / 2);
    }
    /// In squares from the top left: (0.5, 0.5) is the centre of the first.
    QPointF placeAt(QPointF pixel) const {
        return (pixel - origin - QPointF(wall, wall) / 2) / pitch;
    }
    /// The columns and rows that reach into an area.
    QRect squaresIn(QRect pixels) const {
        const QRectF area((pixels.topLeft() - origin).toPointF() / pitch,
                          pixels.size().toSizeF() / pitch);
        return area.intersected(QRectF(0, 0, size.cols, size.rows)).toAlignedRect();
    }

    /// A width near this one that sits in the middle of a room with no half pixels.
    double centredWidth(double wanted) const {
        const double gap = std::round((room() - wanted) / 2);
        return std::max(room() - 2 * gap, 2 - std::fmod(room(), 2));
    }
    double threadWidth(const Theme& theme) const {
        const bool fillsRoom = room() < (wall == 0 ? 12 : 6);
        const double share = fillsRoom ? 1 : 0.44 * std::pow(pitch, -0.24);
        return centredWidth(
            std::min(room(), std::max(std::min(pitch * 0.35, 4.0), pitch * share * theme.weight)));
    }
    double beadRadius(const Theme& theme) const {
        return threadWidth(theme) * (room() < 24 ? 0.5 : 0.9);
    }

    Size size;
    QPoint origin;
    double pitch;
    /// The thickness of a wall; 0 where none are drawn.
    int wall = 0;
    /// Scales the least size of the markers.
    double pixelRatio = 1;
};

} // namespace mazestack

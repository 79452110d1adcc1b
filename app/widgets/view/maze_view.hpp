#pragma once

#include "render/paint/layout.hpp"
#include "state/display.hpp"

#include <QGraphicsView>

namespace mazestack {

/// Shows a display's scene, and is the camera: fit, zoom, pan and follow.
/// One unit of its graphics scene is one square.
class MazeView : public QGraphicsView {
    Q_OBJECT

public:
    explicit MazeView(const Display& display);

    /// Where the squares are, in the viewport's device pixels.
    Layout mazeLayout() const;
    /// The place in the maze under a point of the viewport, in squares.
    QPointF placeAt(QPointF point) const;
    QPointF pointOf(QPointF place) const;
    QPointF centreOf(Square square) const;
    /// The part of the maze that is in view, in squares.
    QRectF shownPlaces() const;
    bool showsWholeMaze() const;

    void fit();
    /// Keeps the place under `anchor` where it is. The default is the top square if that is being
    /// followed, and otherwise the middle of the view.
    void zoom(double factor, std::optional<QPointF> anchor = {});
    /// The user's own moves, which stop the view from following the top square out of sight.
    void pan(QPointF distance);
    void lookAt(QPointF place);
    /// Scrolls until a square is well in view.
    void reveal(Square square);

    /// From now on the two have one camera, which follows only the leader's search.
    void setLeader(MazeView& leader);

    bool isFollowing() const { return following_; }
    void setFollowing(bool following);

signals:
    void cameraMoved();
    void followingChanged(bool following);

protected:
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;
    void resizeEvent(QResizeEvent* event) override;
    bool event(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    class MazeLayer;
    QFont rulerFont() const;
    /// The viewport without the rulers and a margin.
    QRectF stage() const;
    double fittingPitch() const;
    void setCamera(double pitch, QPointF place, QPointF point);
    void reveal(QPointF place);
    std::optional<QPointF> topPlace() const;
    void followScene();
    void copyCamera(const MazeView& other);

    const Display& display_;
    MazeLayer* layer_;
    Size size_;
    /// In device pixels. The view uses the nearest even pitch, but zooms compound exactly.
    double pitch_ = 1;
    bool fitted_ = true;
    bool following_ = true;
    MazeView* leader_ = nullptr;
    bool isCopying_ = false;
    std::optional<QPointF> followed_;
};

} // namespace mazestack

#include "widgets/view/maze_view.hpp"

#include "render/paint/maze_painter.hpp"
#include "render/paint/parts.hpp"

#include <QGraphicsItem>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QWheelEvent>

namespace mazestack {
namespace {

constexpr double largestPitch = 320;
constexpr double largestFittingPitch = 160;
constexpr double fitMargin = 18;
/// So much of the maze stays in view however far it is dragged.
constexpr double leastShown = 80;

/// Makes one unit of a viewport's painter one device pixel.
void useDevicePixels(QPainter& painter, qreal ratio) {
    painter.setWorldTransform(QTransform::fromScale(1 / ratio, 1 / ratio));
}

QPointF middleOf(Square square) {
    return {square.col + 0.5, square.row + 0.5};
}

} // namespace

/// The whole maze is one item, which paints only what is in view.
class MazeView::MazeLayer : public QGraphicsItem {
public:
    explicit MazeLayer(const MazeView& view) : view_(view) {}

    void setBounds(QRectF bounds) {
        prepareGeometryChange();
        bounds_ = bounds;
    }
    QRectF boundingRect() const override { return bounds_; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/,
               QWidget* /*widget*/) override {
        const qreal ratio = view_.devicePixelRatioF();
        useDevicePixels(*painter, ratio);
        painter_.paint(*painter, view_.display_.scene(), view_.mazeLayout(),
                       {{}, view_.viewport()->size() * ratio});
    }

private:
    const MazeView& view_;
    QRectF bounds_;
    MazePainter painter_;
};

MazeView::MazeView(const Display& display) : display_(display), layer_(new MazeLayer(*this)) {
    setAccessibleName(tr("Maze"));
    setScene(new QGraphicsScene(this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    scene()->addItem(layer_);
    setInteractive(false);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setTransformationAnchor(NoAnchor);
    setViewportUpdateMode(FullViewportUpdate);
    setAcceptDrops(false); // the window takes them
    viewport()->setAcceptDrops(false);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    viewport()->setAutoFillBackground(false);
    setMinimumSize(140, 90);

    connect(&display, &Display::sceneChanged, this, &MazeView::followScene);
    connect(&display, &Display::squareChosen, this, qOverload<Square>(&MazeView::reveal));
    connect(&display, &Display::themeChanged, this, [this] {
        if (fitted_) {
            fit();
        }
    });
    followScene();
}

Layout MazeView::mazeLayout() const {
    const QPointF origin = viewportTransform().map(QPointF(0, 0)) * devicePixelRatioF();
    Layout layout(display_.maze(), display_.theme(), pitch_, origin.toPoint());
    layout.origin -= QPoint(layout.wall / 2, layout.wall / 2);
    layout.pixelRatio = devicePixelRatioF();
    return layout;
}

QPointF MazeView::placeAt(QPointF point) const {
    return viewportTransform().inverted().map(point);
}

QPointF MazeView::pointOf(QPointF place) const {
    return viewportTransform().map(place);
}

QPointF MazeView::centreOf(Square square) const {
    return pointOf(middleOf(square));
}

QRectF MazeView::shownPlaces() const {
    return viewportTransform().inverted().mapRect(QRectF(viewport()->rect()));
}

bool MazeView::showsWholeMaze() const {
    return shownPlaces().contains(QRectF(0, 0, size_.cols, size_.rows));
}

void MazeView::fit() {
    fitted_ = true;
    setFollowing(true);
    setCamera(fittingPitch(), QPointF(size_.cols, size_.rows) / 2, stage().center());
}

void MazeView::zoom(double factor, std::optional<QPointF> anchor) {
    const auto top = topPlace();
    const QPointF point = anchor.value_or(following_ && top ? pointOf(*top) : stage().center());
    const double least = fittingPitch();
    const double pitch =
        std::clamp(pitch_ * factor, least, std::max(least, largestPitch * devicePixelRatioF()));
    if (pitch <= least) {
        fit();
        return;
    }
    fitted_ = false;
    setCamera(pitch, placeAt(point), point);
}

void MazeView::pan(QPointF distance) {
    lookAt(placeAt(stage().center() - distance));
}

void MazeView::lookAt(QPointF place) {
    fitted_ = false;
    setFollowing(false);
    setCamera(pitch_, place, stage().center());
}

void MazeView::setFollowing(bool following) {
    if (std::exchange(following_, following) != following) {
        if (const auto top = topPlace(); top && following) {
            reveal(*top);
        }
        emit followingChanged(following);
    }
}

void MazeView::setLeader(MazeView& leader) {
    leader_ = &leader;
    connect(&leader, &MazeView::cameraMoved, this, [this] { copyCamera(*leader_); });
    connect(this, &MazeView::cameraMoved, this, [this] {
        if (!isCopying_) {
            leader_->setFollowing(following_);
            leader_->copyCamera(*this);
        }
    });
    copyCamera(leader);
}

void MazeView::copyCamera(const MazeView& other) {
    if (!other.isCopying_) {
        const QScopedValueRollback copying(isCopying_, true);
        fitted_ = other.fitted_;
        following_ = other.following_;
        size_ = other.size_;
        setCamera(other.pitch_, other.placeAt({}), {});
    }
}

void MazeView::drawBackground(QPainter* painter, const QRectF& /*exposed*/) {
    painter->save();
    painter->resetTransform();
    painter->fillRect(viewport()->rect(), display_.theme().page);
    painter->restore();
}

void MazeView::drawForeground(QPainter* painter, const QRectF& /*exposed*/) {
    painter->save();
    useDevicePixels(*painter, devicePixelRatioF());
    QFont font = rulerFont();
    font.setPixelSize(qRound(font.pixelSize() * devicePixelRatioF()));
    painter->setFont(font);
    paintRulers(*painter, display_.theme(), mazeLayout(),
                {{}, viewport()->size() * devicePixelRatioF()});
    // As in Qt's own styles, the focus shows once the keyboard has been used to move it.
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        painter->resetTransform();
        painter->setPen(QPen(display_.theme().thread, 2));
        painter->drawRect(viewport()->rect().adjusted(1, 1, -1, -1));
    }
    painter->restore();
}

void MazeView::resizeEvent(QResizeEvent* event) {
    const QPointF corner = placeAt({});
    QGraphicsView::resizeEvent(event);
    if (leader_ != nullptr) {
        copyCamera(*leader_);
    } else if (fitted_) {
        fit();
    } else {
        setCamera(pitch_, corner, {});
    }
}

bool MazeView::event(QEvent* event) {
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut) {
        viewport()->update();
    }
    return QGraphicsView::event(event);
}

void MazeView::wheelEvent(QWheelEvent* event) {
    zoom(std::pow(1.25, event->angleDelta().y() / 120.0), event->position());
}

QFont MazeView::rulerFont() const {
    QFont result = font();
    result.setPixelSize(qRound(fontInfo().pixelSize() * std::sqrt(display_.theme().weight)));
    return result;
}

QRectF MazeView::stage() const {
    const QRectF inside = viewport()->rect() - rulerMargins(size_, rulerFont());
    return inside.adjusted(fitMargin / 2, fitMargin / 2, -fitMargin, -fitMargin);
}

double MazeView::fittingPitch() const {
    const QSizeF room = stage().size().expandedTo({8, 8});
    return devicePixelRatioF() * std::min({room.width() / size_.cols, room.height() / size_.rows,
                                           largestFittingPitch * display_.theme().weight});
}

/// Zooms, and scrolls until a place in the maze lies under a point of the viewport.
void MazeView::setCamera(double pitch, QPointF place, QPointF point) {
    pitch_ = pitch;
    const double scale = Layout::evenPitch(pitch) / devicePixelRatioF();
    const QSizeF slack =
        (viewport()->size().toSizeF() - QSizeF(leastShown, leastShown) / 2) / scale;
    const QRectF reach =
        QRectF(0, 0, size_.cols, size_.rows)
            .adjusted(-slack.width(), -slack.height(), slack.width(), slack.height());
    layer_->setBounds(reach);
    setSceneRect(reach);
    setTransform(QTransform::fromScale(scale, scale));
    const QPoint scroll = (place * scale - point).toPoint();
    horizontalScrollBar()->setValue(scroll.x());
    verticalScrollBar()->setValue(scroll.y());
    viewport()->update();
    emit cameraMoved();
}

void MazeView::reveal(Square square) {
    reveal(middleOf(square));
}

/// Scrolls no further than it takes to bring a place well into view.
void MazeView::reveal(QPointF place) {
    if (fitted_ || showsWholeMaze()) {
        return;
    }
    const QRectF area = stage();
    const QPointF inset(area.width() / 5, area.height() / 5);
    const QRectF calm(area.topLeft() + inset, area.bottomRight() - inset);
    const QPointF point = pointOf(place);
    if (calm.isValid() && !calm.contains(point)) {
        setCamera(pitch_, place,
                  {std::clamp(point.x(), calm.left(), calm.right()),
                   std::clamp(point.y(), calm.top(), calm.bottom())});
    }
}

std::optional<QPointF> MazeView::topPlace() const {
    const auto place = display_.scene().currentPlace();
    return place ? std::optional(*place + middleOf({})) : std::nullopt;
}

void MazeView::followScene() {
    if (std::exchange(size_, display_.maze().size()) != display_.maze().size()) {
        if (fitted_) {
            fit();
        } else {
            setCamera(std::max(pitch_, fittingPitch()), placeAt({}), {});
        }
    }
    const auto top = topPlace();
    if (std::exchange(followed_, top) != top && top && following_ && leader_ == nullptr) {
        reveal(*top);
    }
    viewport()->update();
}

} // namespace mazestack

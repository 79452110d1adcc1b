#include "render/paint/paint_container.hpp"

#include "render/words/narration.hpp"

#include <QFontMetrics>
#include <QPainter>

namespace mazestack {
namespace {

/// The gap between the entries and the sides of their container.
int paddingFor(const QFont& font) {
    return QFontMetrics(font).height() / 3;
}

/// One row of the container.
struct Entry {
    Square square;
    /// From 1 at the bottom of a stack, or at the front of a queue.
    int number = 0;
    QString role;
    bool isNext = false;
};

/// Where an open call goes on, once the call of `child` has returned.
QString resumption(const SearchView& search, Square square, std::optional<Square> child) {
    const DirectionOrder order = search.order();
    const auto* next =
        child ? std::ranges::find(order, *directionBetween(square, *child)) + 1 : order.begin();
    return Narration::tr("next: %1")
        .arg(next == order.end() ? Narration::tr("return") : Narration::name(*next));
}

/// `above` is the entry before this one.
QString roleOf(const SearchView& search, Square square, std::optional<Square> above, bool isLast) {
    const bool isFinish = search.holdsPath() && search.maze().isFinish(square);
    if (isFinish) {
        return Narration::tr("finish");
    }
    if (search.algorithm() == Algorithm::Recursion) {
        const auto last = search.lastEvent();
        const bool hasResumed = !above && last && last->step.isPop() && last->parent == square &&
                                last->step.square != square;
        return resumption(search, square, hasResumed ? last->step.square : above);
    }
    if (search.algorithm() == Algorithm::Queue) {
        return !above ? Narration::tr("front") : isLast ? Narration::tr("back") : QString();
    }
    if (!above) {
        return Narration::tr("top");
    }
    if (search.algorithm() == Algorithm::PushAllLate && search.isVisited(square)) {
        return Narration::tr("visited");
    }
    return search.holdsPath() && isLast ? Narration::tr("start") : QString();
}

void paintEntry(QPainter& painter, const Scene& scene, QRectF row, const Entry& entry) {
    const Theme& theme = *scene.theme;
    const bool holdsPath = scene.search->holdsPath();
    const double pad = painter.fontMetrics().height() / 2.0;
    const QRectF card = row.adjusted(0, 2, 0, -1);
    // The colours are those of the square in the maze.
    const QColor accent = !holdsPath              ? theme.thread
                          : scene.showsSolution() ? theme.solution
                                                  : theme.top;
    const QColor plain = blend(theme.floor, holdsPath ? scene.threadColour() : theme.thread, 0.1);
    painter.setPen(scene.chosen == entry.square ? QPen(theme.text, 2) : QPen(Qt::NoPen));
    painter.setBrush(entry.isNext ? accent : plain);
    painter.drawRoundedRect(card, pad * 0.6, pad * 0.6);

    const QRectF inside = card.adjusted(pad, 0, -pad, 0);
    const int numberWidth =
        painter.fontMetrics().horizontalAdvance(QString::number(scene.maze().size().area()));
    painter.setPen(entry.isNext ? theme.onAccent : theme.quietText);
    painter.drawText(inside.adjusted(0, 0, numberWidth - inside.width(), 0),
                     Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip,
                     QString::number(entry.number));
    painter.drawText(inside, Qt::AlignRight | Qt::AlignVCenter, entry.role);
    painter.save();
    QFont font = painter.font();
    font.setBold(entry.isNext);
    painter.setFont(font);
    painter.setPen(entry.isNext ? theme.onAccent : theme.text);
    painter.drawText(inside.adjusted(numberWidth + 1.5 * pad, 0, 0, 0), Qt::AlignVCenter,
                     Narration::name(entry.square, scene.notation));
    painter.restore();
}

/// A stack is a cup with a heavy floor, and a queue a pipe that is open at both ends.
void paintSides(QPainter& painter, const Theme& theme, QRectF box, bool hasFloor) {
    const double floor = std::ceil(paddingFor(painter.font()) * 0.6);
    const QColor side = blend(theme.floor, theme.wall, 0.3);
    painter.fillRect(box, theme.floor);
    painter.fillRect(QRectF(box.topLeft(), QSizeF(1, box.height())), side);
    painter.fillRect(QRectF(box.topRight(), QSizeF(-1, box.height())).normalized(), side);
    if (hasFloor) {
        painter.fillRect(QRectF(box.left(), box.bottom() - floor, box.width(), floor), theme.wall);
    }
}

/// A container's entries while one of them comes or goes. One that is on its way out is no longer
/// in the search, but it is still drawn.
class MovingEntries {
public:
    MovingEntries(const SearchView& search, const std::optional<Motion>& motion)
        : search_(search), size_(static_cast<int>(search.size())) {
        if (motion) {
            const Step step = motion->event.step;
            const bool isLeaving = step.isPop() != motion->isUndone;
            atBack_ = search.algorithm() == Algorithm::Queue && !step.isPop();
            size_ += isLeaving ? 1 : 0;
            shift_ = isLeaving && !atBack_ ? 1 : 0;
            moving_ = atBack_ ? size_ - 1 : 0;
            square_ = step.square;
            away_ = 1 - motion->extent();
        }
    }

    int size() const { return size_; }
    Square at(int position) const {
        return position == moving_ ? square_ : search_.entries(position - shift_, 1).front();
    }
    double opacityOf(int position) const { return position == moving_ ? 1 - away_ : 1; }
    /// How many rows it lies below its place. The rest of a queue moves up to the front.
    double offsetOf(int position) const {
        if (position == moving_) {
            return away_ * (atBack_ ? 1.5 : -1.5);
        }
        return search_.algorithm() == Algorithm::Queue && !atBack_ ? -away_ : 0;
    }
    bool isMoving(int position) const { return position == moving_; }

private:
    const SearchView& search_;
    int size_;
    int shift_ = 0;
    int moving_ = -1;
    bool atBack_ = false;
    Square square_;
    double away_ = 0;
};

} // namespace

int entryHeight(const QFont& font) {
    return QFontMetrics(font).height() * 17 / 10;
}

int containerWidth(const Maze& maze, Algorithm algorithm, const QFont& font) {
    QFont bold = font;
    bold.setBold(true);
    const QString role = algorithm == Algorithm::Recursion
                             ? Narration::tr("next: %1").arg(Narration::tr("return"))
                             : Narration::tr("visited");
    const QFontMetrics metrics(font);
    return QFontMetrics(bold).horizontalAdvance(
               Narration::name({maze.cols(), maze.rows()}, Notation::ColumnFirst)) +
           metrics.horizontalAdvance(QString::number(maze.size().area()) + role) +
           metrics.height() * 5 / 2 + 2 * paddingFor(font);
}

ContainerLayout::ContainerLayout(Algorithm algorithm, std::size_t size, const QFont& font,
                                 QRect box, int skipped) {
    const bool isQueue = algorithm == Algorithm::Queue;
    const int padding = paddingFor(font);
    const int height = entryHeight(font);
    const QRect inside = box.adjusted(padding, padding / 2, -padding, -padding);
    room = std::max(inside.height() / height, 2);
    first = std::clamp(skipped, 0, std::max(0, static_cast<int>(size) - room));
    const int rest = static_cast<int>(size) - first;
    showsBack = isQueue && rest > room && room > 2;
    count = rest <= room ? rest : room - (showsBack ? 2 : 1);
    more = rest - count - (showsBack ? 1 : 0);
    const int standing = inside.bottom() + 1 - std::clamp(rest, 1, room) * height;
    firstRow = QRect(inside.left(), isQueue ? inside.top() : standing, inside.width(), height);
}

std::optional<int> ContainerLayout::positionAt(double y) const {
    const double row = (y - firstRow.top()) / firstRow.height();
    return row >= 0 && row < count ? std::optional(first + static_cast<int>(row)) : std::nullopt;
}

void paintContainer(QPainter& painter, const Scene& scene, QRect box, int skipped) {
    const SearchView& search = *scene.search;
    const bool isQueue = search.algorithm() == Algorithm::Queue;
    const MovingEntries entries(search, skipped == 0 ? scene.motion : std::nullopt);
    const int size = entries.size();
    const ContainerLayout layout(search.algorithm(), size, painter.font(), box, skipped);
    const auto paint = [&](int position, QRectF row) {
        const Square square = entries.at(position);
        const auto above = position > 0 ? std::optional(entries.at(position - 1)) : std::nullopt;
        const bool isLast = position == size - 1;
        if (entries.isMoving(position) || !layout.showsBack || !isLast) {
            row.translate(0, entries.offsetOf(position) * row.height());
        }
        painter.setOpacity(entries.opacityOf(position));
        paintEntry(painter, scene, row,
                   {square, isQueue ? position + 1 : size - position,
                    roleOf(search, square, above, isLast), position == 0});
    };

    painter.save();
    paintSides(painter, *scene.theme, box, !isQueue);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(scene.theme->quietText);
    const int end = layout.first + layout.count;
    if (size == 0) {
        painter.drawText(layout.firstRow, Qt::AlignCenter, Narration::tr("empty"));
    } else if (layout.more > 0) {
        painter.drawText(layout.rowOf(end), Qt::AlignCenter,
                         Narration::tr("and %Ln more", nullptr, layout.more));
    }
    if (layout.showsBack) {
        paint(size - 1, layout.rowOf(end + 1));
    }
    for (int position = end - 1; position >= layout.first; --position) {
        paint(position, layout.rowOf(position));
    }
    painter.restore();
}

} // namespace mazestack

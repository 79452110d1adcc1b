#include "render/paint/paint_container.hpp"

#include "render/words/narration.hpp"

#include <QFontMetrics>
#include <QPainter>

namespace mazestack {
namespace {

/// The stack of a larger maze is soon too deep for any height, and thin entries would not help.
constexpr std::size_t mostSquaresForThinEntries = 400;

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

void paintEntry(QPainter& painter, const Scene& scene, QRectF row, const Entry& entry) {
    const Theme& theme = *scene.theme;
    const bool holdsPath = scene.search->holdsPath();
    const double pad = painter.fontMetrics().height() / 2.0;
    const QRectF card = row.adjusted(0, row.height() < 24 ? 1 : 2, 0, row.height() < 24 ? 0 : -1);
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
    painter.save();
    QFont font = painter.font();
    if (const int most = qRound(row.height() * 0.8); most < painter.fontInfo().pixelSize()) {
        font.setPixelSize(most);
        painter.setFont(font);
    }
    constexpr int centred = Qt::AlignVCenter | Qt::TextDontClip;
    painter.setPen(entry.isNext ? theme.onAccent : theme.quietText);
    painter.drawText(inside.adjusted(0, 0, numberWidth - inside.width(), 0),
                     Qt::AlignRight | centred, QString::number(entry.number));
    painter.drawText(inside, Qt::AlignRight | centred, entry.role);
    font.setBold(entry.isNext);
    painter.setFont(font);
    painter.setPen(entry.isNext ? theme.onAccent : theme.text);
    painter.drawText(inside.adjusted(numberWidth + 1.5 * pad, 0, 0, 0), centred,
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

/// A container's entries while one of them comes or goes. The search has taken its step already, so
/// it may hold an entry that is not drawn yet, or lack one that is still drawn.
class MovingEntries {
public:
    MovingEntries(const SearchView& search, const std::optional<Motion>& motion)
        : search_(search), size_(static_cast<int>(search.size())) {
        if (motion) {
            const Step step = motion->event.step;
            const bool isDrawn = motion->extent() > 0;
            const bool isHeld = step.isPop() == motion->isUndone;
            const int extra = (isDrawn ? 1 : 0) - (isHeld ? 1 : 0);
            atBack_ = search.algorithm() == Algorithm::Queue && !step.isPop();
            size_ += extra;
            shift_ = atBack_ ? 0 : extra;
            moving_ = !isDrawn ? -1 : atBack_ ? size_ - 1 : 0;
            square_ = step.square;
            away_ = isDrawn ? 1 - motion->extent() : 0;
        }
    }

    std::optional<Square> notAddedYet() const {
        return shift_ < 0 ? std::optional(square_) : std::nullopt;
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
    const QString role = algorithm == Algorithm::Recursion ? Narration::nextOfCall({})
                                                           : Narration::name(Try::Finding::Visited);
    const QFontMetrics metrics(font);
    return QFontMetrics(bold).horizontalAdvance(
               Narration::name({maze.cols(), maze.rows()}, Notation::ColumnFirst)) +
           metrics.horizontalAdvance(QString::number(maze.size().area()) + role) +
           metrics.height() * 5 / 2 + 2 * paddingFor(font);
}

ContainerLayout::ContainerLayout(const SearchView& search, int size, const QFont& font, QRect box,
                                 int skipped) {
    const bool isQueue = search.algorithm() == Algorithm::Queue;
    const int padding = paddingFor(font);
    const QRect inside = box.adjusted(padding, padding / 2, -padding, -padding);
    const int full = entryHeight(font);
    const bool mayBeThin = search.maze().size().area() <= mostSquaresForThinEntries;
    const int thinnest = mayBeThin ? std::max(11, full / 4) : full;
    const int belowFirst = std::max(inside.height() - full, full);
    room = 1 + belowFirst / thinnest;
    first = std::clamp(skipped, 0, std::max(0, size - room));
    const int rest = size - first;
    const int rows = rest <= room ? rest : 1 + (belowFirst - full) / thinnest;
    showsBack = isQueue && rest > room && rows > 1;
    count = rows - (showsBack ? 1 : 0);
    more = rest - rows;
    height = std::clamp(belowFirst / std::max(rest - 1, 1), thinnest, full);
    const int used = full + std::max(rows - 1, 0) * height + (more > 0 ? full : 0);
    firstRow = QRect(inside.left(), isQueue ? inside.top() : inside.bottom() + 1 - used,
                     inside.width(), full);
}

QRectF ContainerLayout::rowOf(int position) const {
    return position == first
               ? firstRow
               : QRectF(firstRow.left(), firstRow.bottom() + (position - first - 1) * height,
                        firstRow.width(), height);
}

std::optional<int> ContainerLayout::positionAt(double y) const {
    const int row =
        y < firstRow.bottom() ? 0 : 1 + static_cast<int>(y - firstRow.bottom()) / height;
    return y >= firstRow.top() && row < count ? std::optional(first + row) : std::nullopt;
}

void paintContainer(QPainter& painter, const Scene& scene, QRect box, int skipped) {
    if (!scene.knowsStack) {
        painter.setPen(scene.theme->quietText);
        painter.drawText(box, Qt::AlignCenter | Qt::TextWordWrap,
                         Narration::tr("The program's stack has not been seen."));
        return;
    }
    const SearchView& search = *scene.search;
    const bool isQueue = search.algorithm() == Algorithm::Queue;
    const MovingEntries entries(search, skipped == 0 ? scene.motion : std::nullopt);
    const int size = entries.size();
    const ContainerLayout layout(search, size, painter.font(), box, skipped);
    const auto paint = [&](int position, QRectF row) {
        const Square square = entries.at(position);
        const bool isLast = position == size - 1;
        if (entries.isMoving(position) || !layout.showsBack || !isLast) {
            row.translate(0, entries.offsetOf(position) * row.height());
        }
        painter.setOpacity(entries.opacityOf(position));
        paintEntry(painter, scene, row,
                   {square, isQueue ? position + 1 : size - position,
                    Narration::role(search, square, position == 0, isLast, entries.notAddedYet()),
                    position == 0});
    };

    painter.save();
    paintSides(painter, *scene.theme, box, !isQueue);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(scene.theme->quietText);
    const int end = layout.first + layout.count;
    const QRectF moreRow(layout.rowOf(end).topLeft(), layout.firstRow.size());
    if (size == 0) {
        painter.drawText(layout.firstRow, Qt::AlignCenter, Narration::tr("empty"));
    } else if (layout.more > 0) {
        painter.drawText(moreRow, Qt::AlignCenter,
                         Narration::tr("and %Ln more", nullptr, layout.more));
    }
    if (layout.showsBack) {
        paint(size - 1, layout.rowOf(end).translated(0, moreRow.height()));
    }
    for (int position = end - 1; position >= layout.first; --position) {
        paint(position, layout.rowOf(position));
    }
    painter.restore();
}

} // namespace mazestack

#include "export/kinds.hpp"

#include "export/limits.hpp"
#include "render/words/narration.hpp"

#include <mazestack/generate.hpp>

#include <QPainter>

#include <deque>

namespace mazestack {
namespace {

// All lengths are in half points.
constexpr int margin = 76;
constexpr int titleHeight = 52;
/// 6.7 millimetres, as on ruled paper.
constexpr int rowHeight = 38;
constexpr int gap = 12;
constexpr int typeSize = 18;
/// A square of the maze has room for a dot and an arrow, where the page allows it.
constexpr int leastPitch = 50;
constexpr int mostPitch = 100;
/// The table of steps is set in blocks, side by side, like the columns of a newspaper.
constexpr int blocks = 4;
constexpr int boxesPerRow = 10;

/// Each function paints one part of the page.
using Page = std::vector<std::function<void(QPainter&)>>;

/// Paper is white whatever the theme, so a dark theme's pale ink will not do.
Theme onPaper(const Theme& theme) {
    Theme printed = theme.page.lightness() < theme.text.lightness() ? Theme::light() : theme;
    printed.page = Qt::white;
    return printed;
}

/// No search adds more squares: each open one or, in the late search, the start and one for each
/// passage.
int mostPushesIn(const Maze& maze, Algorithm algorithm) {
    return static_cast<int>(algorithm == Algorithm::PushAllLate
                                ? passagesIn(maze) + 1
                                : std::max<std::int64_t>(openSquaresOf(maze), 1));
}

int rowsFor(int count, int perRow) {
    return (count + perRow - 1) / perRow;
}

/// Lays out the sheet of one maze, or its key, from the top of a new page downwards.
class Sheet {
    Q_DECLARE_TR_FUNCTIONS(Worksheet)

public:
    /// `label` names the sheet at the right of its heading.
    Sheet(const Maze& maze, const ExportJob& job, QString label, bool isKey)
        : maze_(maze), job_(job), text_(AlgorithmText::of(job.algorithm)), label_(std::move(label)),
          isKey_(isKey), mostPushes_(mostPushesIn(maze, job.algorithm)) {
        solve();
        beginPage();
        addText(text_.task);
        addText(tr("Try the neighbours in this order: %1. Write a square as %2.")
                    .arg(Narration::name(job.order), job.notation == Notation::RowFirst
                                                         ? tr("(row, column)")
                                                         : tr("(column, row)")),
                QFont::Bold);
        addText(instructions());
        addMaze();
        addTable();
        addAnswer();
    }

    const std::vector<Page>& pages() const { return pages_; }

private:
    struct Row {
        Step step;
        bool isCrossedOut = false;
    };
    enum class Cell { Heading, Plain, CrossedOut };

    /// Does what the student is to do. The student's own sheet shows the first step as an example.
    void solve() {
        TrackedSearch search(maze_, job_.order, job_.algorithm);
        while (!search.finished() && (isKey_ || rows_.empty())) {
            search.seek(search.stepNumber() + 1);
            rows_.push_back({search.lastEvent()->step});
            if (!rows_.back().step.isPop()) {
                held_.push_back(rows_.size() - 1);
                continue;
            }
            rows_[isQueue() ? held_.front() : held_.back()].isCrossedOut = true;
            isQueue() ? held_.pop_front() : held_.pop_back();
        }
        outcome_ = Narration::outcome(search);
    }

    bool isQueue() const { return job_.algorithm == Algorithm::Queue; }

    QString instructions() const {
        QStringList sentences{
            tr("Use one row for each step, and write its square under “%1” or under “%2”. When a "
               "square goes under “%2”, cross it out under “%1”.")
                .arg(text_.push, text_.pop),
            (isQueue() ? tr("What is left under “%1” is the %2, and the first square is its front.")
                       : tr("What is left under “%1” is the %2, and the last square is its top."))
                .arg(text_.push, text_.container.toLower()),
            tr("In the maze, put a dot in each square that is visited.")};
        if (!holdsPath(job_.algorithm)) {
            sentences << tr("When you add a square, draw an arrow from it back to the square that "
                            "you took out last. The newest arrows lead from F along the path.");
        }
        return sentences.join(u' ') + u' ' + tr("You may not need every row.");
    }

    void beginPage() {
        pages_.emplace_back();
        const QRect page({}, sizeOf(job_.paper) * fineUnits);
        free_ = page.adjusted(margin, margin, -margin, -margin);
        const QString own = oneLine(job_.title);
        const QString title =
            own.isEmpty() ? tr("Solve the maze with a %1").arg(text_.container.toLower()) : own;
        const QRect box = take(titleHeight);
        pages_.back().emplace_back([=, label = label_, isKey = isKey_](QPainter& painter) {
            const QRect left = box.adjusted(0, 0, -box.width() / 2 - gap, 0);
            const QFont large = Figure::font(30, QFont::Bold);
            const bool fits = QFontMetrics(large).horizontalAdvance(title) < left.width();
            painter.fillRect(page, Qt::white);
            painter.fillRect(box.left(), box.bottom(), box.width(), 2, Qt::black);
            painter.setPen(Qt::black);
            painter.setFont(fits ? large : Figure::font(20, QFont::Bold));
            drawLine(painter, left, Qt::AlignLeft, title);
            painter.setFont(Figure::font(20, QFont::Bold));
            drawLine(painter, box, Qt::AlignRight, label);
            painter.setFont(Figure::font(20));
            drawLine(painter, box.adjusted(box.width() / 2, 0, 0, 0), Qt::AlignLeft,
                     isKey ? QString() : tr("Name:"));
        });
        take(gap);
    }

    /// Cuts a strip off the top of what is free of the page.
    QRect take(int height) {
        const QRect strip(free_.topLeft(), QSize(free_.width(), height));
        free_.setTop(free_.top() + height);
        return strip;
    }

    void needRows(int count) {
        if (free_.height() < count * rowHeight) {
            beginPage();
        }
    }

    void addText(const QString& text, QFont::Weight weight = QFont::Normal) {
        constexpr int flags = Qt::TextWordWrap | Qt::TextDontClip;
        const QFont font = Figure::font(typeSize, weight);
        // A little narrower, since a PDF sets type a little differently.
        const QRect measured =
            QFontMetrics(font).boundingRect(free_.adjusted(0, 0, -30, 0), flags, text);
        pages_.back().emplace_back([=, box = take(measured.height() + gap / 2)](QPainter& painter) {
            painter.setPen(Qt::black);
            painter.setFont(font);
            painter.drawText(box, flags, text);
        });
    }

    void addCell(QRect box, const QString& text, Cell kind) {
        pages_.back().emplace_back([=](QPainter& painter) {
            painter.setPen(QPen(Qt::darkGray, 1));
            painter.setBrush(kind == Cell::Heading ? QBrush(0xEEEEEE) : QBrush());
            painter.drawRect(box);
            painter.setPen(QPen(Qt::black, 1.5));
            painter.setFont(Figure::font(kind == Cell::Heading ? 15 : typeSize));
            drawLine(painter, box, Qt::AlignHCenter, text);
            if (kind == Cell::CrossedOut) {
                const QRect stroke = box.adjusted(gap, gap, -gap, -gap);
                painter.drawLine(stroke.bottomLeft(), stroke.topRight());
            }
        });
    }

    /// The maze takes what the rest leaves of the first page, unless its squares would be too
    /// small.
    void addMaze() {
        constexpr int rulers = 70;
        const int rest =
            (rowsFor(2 * mostPushes_, blocks) + rowsFor(mostPushes_, boxesPerRow) + 3) * rowHeight +
            gap;
        const auto heightAt = [&](int pitch) {
            return maze_.rows() * std::min(pitch, (free_.width() - rulers) / maze_.cols()) + rulers;
        };
        const int height =
            std::clamp(free_.height() - rest, heightAt(leastPitch), heightAt(mostPitch));
        pages_.back().emplace_back([box = take(std::min(height, free_.height())), maze = maze_,
                                    job = job_, isKey = isKey_](QPainter& painter) {
            const Theme theme = onPaper(*job.theme);
            Stage stage(maze, {.order = job.order,
                               .withShortest = job.withShortest && isKey,
                               .theme = &theme,
                               .algorithm = job.algorithm,
                               .numbers = job.numbers});
            stage.seek(isKey ? endOfSearch : StepNumber{});
            const int numberSize = std::max(maze.cols(), maze.rows()) > 16 ? 13 : 16;
            paintFitted(painter, stage.scenes(),
                        {.pitch = mostPitch, .typeSize = qRound(numberSize / theme.weight)}, box);
        });
    }

    void addTable() {
        const int width = (free_.width() + gap) / blocks;
        const int wanted = isKey_ ? static_cast<int>(rows_.size()) : 2 * mostPushes_;
        for (int done = 0; done < wanted;) {
            needRows(4);
            const int rows =
                std::min(free_.height() / rowHeight - 1, rowsFor(2 * mostPushes_ - done, blocks));
            const QRect area = take((rows + 1) * rowHeight);
            for (int block = 0; block < blocks; ++block, done += rows) {
                addBlock({area.left() + block * width, area.top(), width - gap, rowHeight}, done,
                         rows);
            }
        }
        take(gap);
    }

    /// The rows of the steps that come after the first `done`.
    void addBlock(QRect head, int done, int rows) {
        constexpr int numberWidth = 42;
        const int width = (head.width() - numberWidth) / 2;
        const auto cell = [&](int row, int column) {
            return QRect(head.left() + (column > 0 ? numberWidth + (column - 1) * width : 0),
                         head.top() + row * rowHeight, column > 0 ? width : numberWidth, rowHeight);
        };
        addCell(cell(0, 0), tr("step"), Cell::Heading);
        addCell(cell(0, 1), text_.push, Cell::Heading);
        addCell(cell(0, 2), text_.pop, Cell::Heading);
        for (int row = 1; row <= rows; ++row) {
            const bool isFilled = done + row <= std::ssize(rows_);
            const auto [step, isCrossedOut] = isFilled ? rows_[done + row - 1] : Row{};
            const QString square =
                isFilled ? Narration::name(step.square, job_.notation) : QString();
            addCell(cell(row, 0), QString::number(done + row), Cell::Heading);
            addCell(cell(row, 1), step.isPop() ? QString() : square,
                    isCrossedOut ? Cell::CrossedOut : Cell::Plain);
            addCell(cell(row, 2), step.isPop() ? square : QString(), Cell::Plain);
        }
    }

    void addAnswer() {
        needRows(3);
        addText(isKey_ ? outcome_
                       : tr("Is there a path? ________    If so, how many squares does it have, "
                            "with S and F? ________"),
                QFont::Bold);
        addText((isQueue() ? tr("The %1 at the end, from its front to its back:")
                           : tr("The %1 at the end, from its bottom to its top:"))
                    .arg(text_.container.toLower()),
                QFont::Bold);
        QStringList entries;
        for (const std::size_t row : held_) {
            entries << Narration::name(rows_[row].step.square, job_.notation);
        }
        entries = !isKey_             ? QStringList(mostPushes_)
                  : entries.isEmpty() ? QStringList(tr("empty"))
                                      : entries;
        const int width = free_.width() / boxesPerRow;
        for (qsizetype first = 0; first < entries.size(); first += boxesPerRow) {
            needRows(1);
            const QRect row = take(rowHeight);
            for (int box = 0; box < boxesPerRow; ++box) {
                addCell({row.left() + box * width, row.top(), width, rowHeight},
                        entries.value(first + box), Cell::Plain);
            }
        }
    }

    const Maze& maze_;
    const ExportJob& job_;
    const AlgorithmText& text_;
    QString label_;
    bool isKey_;
    int mostPushes_;
    std::vector<Row> rows_;
    /// The rows whose squares are still in the container, the oldest first.
    std::deque<std::size_t> held_;
    QString outcome_;
    std::vector<Page> pages_;
    QRect free_;
};

} // namespace

QSize sizeOf(Paper paper) {
    return paper == Paper::A4 ? QSize(595, 842) : QSize(612, 792);
}

std::expected<Pages, QString> worksheetOf(const Maze& maze, const ExportJob& job,
                                          const Progress& progress) {
    const auto mazes =
        job.copies == 0
            ? std::vector{maze}
            : generateSimilar(maze, {job.algorithm, job.order, job.copies, job.seed}, progress);
    if (!mazes) {
        return progress && !progress(1) ? cancelled()
                                        : std::unexpected(QString::fromStdString(mazes.error()));
    }
    auto pages = std::make_shared<std::vector<Page>>();
    for (const bool isKey : {false, true}) {
        if (job.pages == (isKey ? WorksheetPages::Task : WorksheetPages::Key)) {
            continue;
        }
        for (int number = 1; const Maze& each : *mazes) {
            const QString numbered =
                (isKey ? Sheet::tr("Key to sheet %1") : Sheet::tr("Sheet %1")).arg(number++);
            const QString single = isKey ? Sheet::tr("Key") : QString();
            std::ranges::copy(Sheet(each, job, job.copies > 0 ? numbered : single, isKey).pages(),
                              std::back_inserter(*pages));
        }
    }
    return Pages{.size = sizeOf(job.paper),
                 .unitsPerPoint = fineUnits,
                 .count = static_cast<int>(pages->size()),
                 .paint = [pages](QPainter& painter, int page) {
                     for (const auto& paintPart : (*pages)[page]) {
                         paintPart(painter);
                     }
                 }};
}

} // namespace mazestack

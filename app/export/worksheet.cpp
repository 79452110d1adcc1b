#include "export/kinds.hpp"

#include "export/limits.hpp"
#include "render/words/narration.hpp"

#include <QPainter>

#include <bit>

namespace mazestack {
namespace {

// All lengths are in half points.
constexpr int margin = 88;
constexpr int titleHeight = 56;
constexpr int lineHeight = 36;
constexpr int rowHeight = 38;
constexpr int gap = 20;
constexpr int typeSize = 20;

/// The table is set in blocks, side by side, like the columns of a newspaper.
constexpr int blocks = 2;
/// Where the columns of a block begin and end.
constexpr std::array percentAt{0, 9, 36, 52, 100};

/// Paper is white whatever the theme, so a dark theme's pale ink will not do.
Theme onPaper(const Theme& theme) {
    Theme printed = theme.page.lightness() < theme.text.lightness() ? Theme::light() : theme;
    printed.page = Qt::white;
    return printed;
}

/// No search takes more steps: in and out for each open square or, in the late search, for the
/// start and each passage.
int mostStepsIn(const Maze& maze, Algorithm algorithm) {
    int exits = 0;
    for (std::size_t index = 0; index < maze.size().area(); ++index) {
        exits += std::popcount(maze.exits(maze.size().squareAt(index)));
    }
    return algorithm == Algorithm::PushAllLate
               ? exits + 2
               : 2 * std::max(static_cast<int>(openSquaresOf(maze)), 1);
}

/// Cuts a strip off the top of an area.
QRect takeTop(QRect& area, int height) {
    const QRect strip(area.topLeft(), QSize(area.width(), height));
    area.setTop(area.top() + height);
    return strip;
}

class Worksheet {
    Q_DECLARE_TR_FUNCTIONS(Worksheet)

public:
    explicit Worksheet(Stage& stage)
        : stage_(&stage), theme_(onPaper(*stage.job().theme)),
          page_({}, sizeOf(stage.job().paper) * fineUnits),
          steps_(static_cast<int>(stage.now().value)),
          blanks_(mostStepsIn(stage.maze(), stage.job().algorithm)),
          text_(&AlgorithmText::of(stage.job().algorithm)) {}

    int pageCount() const {
        return taskPages() + (stage_->job().pages == WorksheetPages::Task ? 0 : pagesFor(steps_));
    }

    void paint(QPainter& painter, int page) const {
        const bool isKey = page >= taskPages();
        const int sheet = isKey ? page - taskPages() : page;
        painter.fillRect(page_, theme_.page);
        QRect area = page_.adjusted(margin, margin, -margin, -margin);
        paintHeading(painter, takeTop(area, titleHeight), isKey);
        takeTop(area, gap);
        if (sheet == 0) {
            paintTask(painter, area, isKey);
        }
        const int before = sheet == 0 ? 0 : blocks * (rowsUnderMaze() + (sheet - 1) * rowsOnPage());
        const int left = blanks_ - before; // in the key too, so that its rows line up
        const int rows =
            std::min(sheet == 0 ? rowsUnderMaze() : rowsOnPage(), (left + blocks - 1) / blocks);
        const int width = (area.width() - (blocks - 1) * gap) / blocks;
        for (int block = 0; block < blocks; ++block) {
            const QRect head(area.left() + block * (width + gap), area.top(), width, rowHeight);
            paintBlock(painter, head, StepNumber{before + block * rows + 1}, rows, isKey);
        }
    }

private:
    /// A tall maze takes more of the first page, to keep its squares large enough to write in.
    int rowsUnderMaze() const {
        constexpr int headingsAndText = 320;
        const Maze& maze = stage_->maze();
        const int pitch = std::min(48, (page_.width() - 3 * margin) / maze.cols());
        const int spare = page_.height() - 2 * margin - headingsAndText - maze.rows() * pitch;
        return std::clamp(spare / rowHeight - 1, 3, 15);
    }

    int rowsOnPage() const {
        return (page_.height() - 2 * margin - titleHeight - gap) / rowHeight - 1;
    }

    int taskPages() const {
        return stage_->job().pages == WorksheetPages::Key ? 0 : pagesFor(blanks_);
    }

    int pagesFor(int steps) const {
        const int each = blocks * rowsOnPage();
        return 1 + (std::max(steps - blocks * rowsUnderMaze(), 0) + each - 1) / each;
    }

    void paintHeading(QPainter& painter, QRect box, bool isKey) const {
        const QString title = oneLine(stage_->job().title);
        const int split = box.width() * 3 / 5;
        painter.setPen(theme_.text);
        const QFont large = Figure::font(32, QFont::Bold);
        const bool fits = QFontMetrics(large).horizontalAdvance(title) < split - gap;
        painter.setFont(fits ? large : Figure::font(22, QFont::Bold));
        drawLine(painter, box.adjusted(0, 0, split - box.width() - gap, 0), Qt::AlignLeft,
                 title.isEmpty() ? tr("Solve the maze with a %1").arg(text_->container.toLower())
                                 : title);
        if (isKey) {
            drawLine(painter, box, Qt::AlignRight, tr("Key"));
        } else {
            painter.setFont(Figure::font(typeSize));
            drawLine(painter, box.adjusted(split, fits ? 8 : 2, 0, 0), Qt::AlignLeft, tr("Name:"));
        }
        painter.fillRect(box.left(), box.bottom(), box.width(), 2, theme_.text);
    }

    /// Fills `area` but for the room that the table needs, which it leaves in `area`.
    void paintTask(QPainter& painter, QRect& area, bool isKey) const {
        const ExportJob& job = stage_->job();
        painter.setPen(theme_.text);
        painter.setFont(Figure::font(typeSize));
        painter.drawText(
            takeTop(area, 3 * painter.fontMetrics().lineSpacing() + gap / 2),
            Qt::TextWordWrap | Qt::TextDontClip,
            tr("%1 Write down each step; you may not need every row.").arg(text_->task));
        painter.setFont(Figure::font(typeSize, QFont::Bold));
        drawLine(painter, takeTop(area, lineHeight), Qt::AlignLeft,
                 tr("Try the neighbours in this order: %1.").arg(Narration::name(job.order)));

        stage_->seek(isKey ? endOfSearch : StepNumber{});
        Scene scene = stage_->scenes().front();
        scene.showsDecision = false;
        scene.theme = &theme_;
        scene.shortest = isKey ? scene.shortest : nullptr;
        const int numberSize = std::max(scene.maze().cols(), scene.maze().rows()) > 16 ? 13 : 16;
        const int below = lineHeight + gap + (rowsUnderMaze() + 1) * rowHeight;
        paintFitted(painter, {&scene, 1},
                    {.pitch = 110, .typeSize = qRound(numberSize / theme_.weight)},
                    takeTop(area, area.height() - below));

        painter.setFont(Figure::font(typeSize, isKey ? QFont::Bold : QFont::Normal));
        drawLine(painter, takeTop(area, lineHeight), Qt::AlignLeft,
                 isKey ? Narration::outcome(stage_->search())
                       : tr("Is there a path? ________    If so, how many squares does it have? "
                            "________"));
        takeTop(area, gap);
    }

    void paintBlock(QPainter& painter, QRect head, StepNumber first, int rows, bool isKey) const {
        const bool rowFirst = stage_->job().notation == Notation::RowFirst;
        painter.fillRect(head, blend(theme_.page, theme_.text, 0.07));
        painter.setFont(Figure::font(14));
        paintRow(painter, head,
                 {tr("step"), tr("%1/%2").arg(text_->push, text_->pop),
                  rowFirst ? tr("(row, col)") : tr("(col, row)"),
                  (stage_->job().algorithm == Algorithm::Queue ? tr("%1 afterwards, front first")
                                                               : tr("%1 afterwards, top first"))
                      .arg(text_->container.toLower())});
        painter.setFont(Figure::font(16));
        for (int row = 0; row < rows; ++row) {
            const StepNumber number = first + row;
            std::array<QString, 4> cells{QString::number(number.value)};
            if (isKey && number.value <= steps_) {
                stage_->seek(number);
                const Step step = stage_->search().lastEvent()->step;
                cells[1] = step.isPop() ? text_->pop : text_->push;
                cells[2] = Narration::name(step.square, stage_->job().notation);
                cells[3] = contents(painter.fontMetrics(),
                                    head.width() * (100 - percentAt[3]) / 100 - gap);
            }
            paintRow(painter, head.translated(0, (row + 1) * rowHeight), cells);
        }
    }

    /// As many entries as fit a width, and how many more there are.
    QString contents(const QFontMetrics& metrics, int width) const {
        const SearchView& search = stage_->search();
        QStringList names;
        for (const Square square : search.entries(0, 6)) {
            names << Narration::name(square, stage_->job().notation);
        }
        for (; !names.isEmpty(); names.removeLast()) {
            const auto more = static_cast<qsizetype>(search.size()) - names.size();
            QString text = names.join(u' ') + (more > 0 ? tr(" +%1").arg(more) : QString());
            if (metrics.horizontalAdvance(text) <= width) {
                return text;
            }
        }
        return tr("empty");
    }

    void paintRow(QPainter& painter, QRect row, const std::array<QString, 4>& cells) const {
        for (std::size_t index = 0; index < cells.size(); ++index) {
            const int left = row.width() * percentAt[index] / 100;
            const int right = row.width() * percentAt[index + 1] / 100;
            const QRect cell(row.left() + left, row.top(), right - left, row.height());
            painter.setPen(QPen(blend(theme_.page, theme_.text, 0.4), 1));
            painter.setBrush(Qt::NoBrush);
            painter.drawRect(cell);
            painter.setPen(index == 0 ? theme_.quietText : theme_.text);
            const bool isList = index == 3;
            drawLine(painter, cell.adjusted(isList ? gap / 2 : 0, 0, 0, 0),
                     isList ? Qt::AlignLeft : Qt::AlignHCenter, cells[index]);
        }
    }

    Stage* stage_;
    Theme theme_;
    QRect page_;
    int steps_;
    int blanks_;
    const AlgorithmText* text_;
};

} // namespace

QSize sizeOf(Paper paper) {
    return paper == Paper::A4 ? QSize(595, 842) : QSize(612, 792);
}

Pages worksheetOf(Stage& stage) {
    const Worksheet worksheet(stage);
    return {.size = sizeOf(stage.job().paper),
            .unitsPerPoint = fineUnits,
            .count = worksheet.pageCount(),
            .paint = [worksheet](QPainter& painter, int page) { worksheet.paint(painter, page); }};
}

} // namespace mazestack

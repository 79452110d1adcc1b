#include "widgets/dialogs/help_dialog.hpp"

#include "io/read_file.hpp"
#include "render/paint/maze_painter.hpp"
#include "render/search/tracked_search.hpp"
#include "widgets/actions.hpp"

#include <QDialogButtonBox>
#include <QPainter>
#include <QRegularExpression>
#include <QScreen>
#include <QTabWidget>
#include <QTextBrowser>
#include <QTextTable>
#include <QVBoxLayout>

namespace mazestack {
namespace {

constexpr int sampleSide = 44;

/// A row of the legend, which shows one square of a search of this maze:   . . S . . F
struct Entry {
    enum class With { Nothing, Shortest, NoPath, Mistake, Legal, Decision, Queue, Drawn };

    int col;
    StepNumber step;
    QString meaning;
    With with = With::Nothing;
};

QImage sampleOf(const Entry& entry, const Theme& theme, double ratio) {
    using enum Entry::With;
    const Square square{entry.col, 0};
    Maze maze({6, 1}, Model::Walls);
    maze.setStart({2, 0});
    maze.setWall({5, 0}, Direction::Left, entry.with == NoPath);
    TrackedSearch search(maze, *DirectionOrder::parse("LRUD"),
                         entry.with == Queue ? Algorithm::Queue : Algorithm::Stack);
    search.seek(entry.step);
    const ShortestPath shortest(maze);
    const Scene scene{.search = &search,
                      .theme = &theme,
                      .shortest = entry.with == Shortest ? &shortest : nullptr,
                      .mistake = entry.with == Mistake ? std::optional(square) : std::nullopt,
                      .legal = std::vector(entry.with == Legal ? 1 : 0, square),
                      .drawn =
                          entry.with == Drawn ? std::span(&square, 1) : std::span<const Square>(),
                      .showsDecision = entry.with == Decision};

    const int side = qRound(sampleSide * ratio);
    Layout layout(maze, theme, side + (entry.with == Decision ? -4 : 4) * ratio);
    const bool showsArrow = entry.with == Decision && entry.col > 0; // which lies on the right side
    layout.origin =
        -layout.centre(square).toPoint() + QPoint(showsArrow ? side / 3 : side, side) / 2;
    QImage image(side, side, QImage::Format_RGB32);
    QPainter painter(&image);
    MazePainter().paint(painter, scene, layout, image.rect());
    painter.setPen(QPen(theme.grid, 2 * ratio));
    painter.drawRect(image.rect());
    return image;
}

QTextBrowser* makePage(const QString& name) {
    auto* page = new QTextBrowser;
    page->setAccessibleName(name);
    page->setOpenLinks(false);
    page->document()->setDocumentMargin(12);
    return page;
}

/// Pages of the manual, without their links and pictures.
QTextBrowser* manualPage(const QString& name, const QStringList& files) {
    QByteArray manual;
    for (const QString& file : files) {
        manual += contentOf(":/docs/" + file) + '\n';
    }
    const QRegularExpression picture(QStringLiteral(R"(!\[[^\]]*\]\([^)\n]+\))"));
    const QRegularExpression link(QStringLiteral(R"(\[([^\]]+)\]\([^)\n]+\))"));
    QTextBrowser* page = makePage(name);
    page->setMarkdown(
        QString::fromUtf8(manual).remove(picture).replace(link, QStringLiteral("\\1")));
    for (QTextCursor bar; !(bar = page->document()->find(QStringLiteral("\\|"))).isNull();) {
        bar.insertText(QStringLiteral("|")); // in a table's code, Qt leaves the escape in
    }
    for (QTextFrame* frame : page->document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat roomy = table->format();
            roomy.setCellPadding(4);
            roomy.setBorderCollapse(true);
            roomy.setTopMargin(8);
            table->setFormat(roomy);
        }
    }
    return page;
}

QString rowOf(const QString& left, const QString& right) {
    return QStringLiteral("<tr><td valign=middle>%1</td><td valign=middle>%2</td></tr>")
        .arg(left, right);
}

} // namespace

HelpDialog::HelpDialog(const Theme& theme, const Actions& actions, QWidget* parent)
    : QDialog(parent) {
    setWindowTitle(tr("mazestack Help"));
    QTextBrowser* search = makePage(tr("How the search works"));
    search->setHtml(howItWorks());
    QTextBrowser* keys = makePage(tr("Shortcuts"));
    keys->setHtml(shortcuts(actions));
    auto* tabs = new QTabWidget;
    tabs->addTab(manualPage(tr("First steps"), {"student.md"}), tr("F&irst Steps"));
    tabs->addTab(search, tr("&How It Works"));
    tabs->addTab(legend(theme), tr("&Legend"));
    tabs->addTab(keys, tr("&Shortcuts"));
    tabs->addTab(manualPage(tr("File formats"), {"formats.md", "pictures.md"}),
                 tr("&File Formats"));
    auto* close = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(close, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(tabs);
    layout->addWidget(close);
    resize(QSize(760, 640).boundedTo(screen()->availableSize() * 0.9));
}

QString HelpDialog::howItWorks() {
    return tr(
        "<h3>How a stack solves a maze</h3>"
        "<p>A <b>stack</b> is a pile. You can <b>push</b> a square onto its top, or <b>pop</b> the "
        "top square off. Here the stack is the path from the start to where the search is now.</p>"
        "<p>Push the start. Then repeat:</p><ol>"
        "<li>If the stack is empty, stop: there is no path.</li>"
        "<li>If the top square is the finish, stop: the stack is the path.</li>"
        "<li>If the top square is <b>stuck</b>, pop it. It is stuck when each of its neighbours is "
        "behind a wall or visited.</li>"
        "<li>Otherwise push <b>one</b> unvisited neighbour: the first in the order, such as up, "
        "right, down, left.</li></ol>"
        "<p>A push marks its square <b>visited</b>, and a pop does not take that back. So no "
        "square is tried twice, and the search always ends. Its path need not be the shortest.</p>"
        "<h3>Four things to do</h3>"
        "<p><b>Watch.</b> Press Step for one push or pop, Back to undo it, or Run. Click a square "
        "to go to its push. Drag S or F to try other ends.</p>"
        "<p><b>Predict.</b> You make each push and pop, and are told if it is right.</p>"
        "<p><b>My Program.</b> Run your own program, and see the line where it first goes "
        "wrong.</p>"
        "<p><b>Edit.</b> Draw walls, and see the path change.</p>");
}

QWidget* HelpDialog::legend(const Theme& theme) const {
    using enum Entry::With;
    const std::vector<Entry> entries{
        {2, {0}, tr("<b>Start.</b> Drag it to ask for a path from another square.")},
        {5, {0}, tr("<b>Finish.</b> It can be dragged too.")},
        {3, {0}, tr("<b>Unvisited.</b>")},
        {3, {7}, tr("<b>On the stack.</b> The thread runs from the start to the top square.")},
        {4,
         {7},
         tr("<b>Top of the stack.</b> The next push or pop happens here. In a search that holds "
            "squares to try, it is the one taken out last.")},
        {1, {7}, tr("<b>Popped.</b> A dead end. It stays visited, so it is never tried again.")},
        {0,
         {4},
         tr("<b>Directions tried</b> by the last step. A solid bar is a wall, and a hollow bar is "
            "the way to a visited square."),
         Decision},
        {3, {7}, tr("An arrow is the direction that was <b>free</b>, and was taken."), Decision},
        {3,
         {4},
         tr("<b>Waiting</b> in a queue, or in a stack of squares to try. A faint line leads to its "
            "parent."),
         Queue},
        {1, {7}, tr("<b>Taken out</b> of such a queue or stack, and visited."), Queue},
        {3, endOfSearch, tr("<b>Solution.</b> The stack, once its top is the finish.")},
        {3, {0}, tr("<b>Shortest path</b>, found breadth-first, for comparison."), Shortest},
        {1, endOfSearch, tr("<b>No path.</b> These are all the squares that can be reached."),
         NoPath},
        {3, {0}, tr("<b>A mistake</b>, in an answer or a prediction."), Mistake},
        {3, {0}, tr("<b>A legal push</b>, in place of the mistake."), Legal},
        {3, {0}, tr("<b>The rest of a wrong answer</b>, after its first mistake."), Drawn},
    };
    QTextBrowser* page = makePage(tr("Legend"));
    QString rows;
    for (const Entry& entry : entries) {
        const QString name = QStringLiteral("sample%1").arg(rows.size());
        page->document()->addResource(QTextDocument::ImageResource, QUrl(name),
                                      sampleOf(entry, theme, devicePixelRatioF()));
        rows += rowOf(QStringLiteral("<img src=%1 width=%2 height=%2>").arg(name).arg(sampleSide),
                      entry.meaning);
    }
    page->setHtml(QStringLiteral("<table cellpadding=4>%1</table>").arg(rows));
    return page;
}

QString HelpDialog::shortcuts(const Actions& actions) {
    QString rows;
    for (const QAction* action : actions.findChildren<QAction*>()) {
        const QString keys =
            QKeySequence::listToString(action->shortcuts(), QKeySequence::NativeText);
        if (!keys.isEmpty()) {
            rows += rowOf(action->iconText().toHtmlEscaped(), keys.toHtmlEscaped());
        }
    }
    rows += QStringLiteral("<tr><td colspan=2><br><b>%1</b></td></tr>").arg(tr("In the maze"));
    rows += rowOf(tr("Go to the push of a square, and then to its pop"), tr("click it"));
    rows += rowOf(tr("Pan"), isMac ? tr("⌘ and an arrow, or drag") : tr("Ctrl+arrow, or drag"));
    rows += rowOf(tr("Predict: push"), tr("an arrow key"));
    rows += rowOf(tr("Edit: move the cursor"), tr("an arrow key"));
    rows += rowOf(tr("Edit: flip a wall, or move and flip a cell"), tr("Shift+arrow"));
    rows += rowOf(tr("Edit: flip the cell"), tr("Space"));
    rows += rowOf(tr("Edit: start here, finish here"), tr("S, F"));
    rows += rowOf(tr("Edit: add or remove a finish"), tr("Shift+F"));
    return QStringLiteral("<table cellpadding=3>%1</table>").arg(rows);
}

} // namespace mazestack

#pragma once

#include <QAction>
#include <QOperatingSystemVersion>

class QWidget;

namespace mazestack {

/// There the function keys belong to the system, and Qt takes "Ctrl" for ⌘ and "Meta" for Control.
constexpr bool isMac = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::MacOS;

/// Every command of the window, with its words and its keys. The menus say what each one does, and
/// the tool bar shows a few. A command that has its own button or slider may be in no menu. An
/// action's name is also its icon's, if there is one of that name.
class Actions : public QObject {
    Q_OBJECT

public:
    /// The keys work throughout this window.
    explicit Actions(QWidget& window);

    QAction* const newMaze = add("new", tr("&New…"), {QKeySequence::New});
    QAction* const generate = add("generate", tr("&Generate…"), {tr("Ctrl+G")});
    QAction* const open = add("open", tr("&Open…"), {QKeySequence::Open});
    QAction* const readAs = add("readAs", tr("Rea&d As…"));
    QAction* const save = add("save", tr("&Save"), {QKeySequence::Save});
    /// The usual key for Save As is the screenshot's.
    QAction* const saveAs = add("saveAs", tr("Save &As…"), {tr("Ctrl+Alt+S")});
    QAction* const screenshot = add("screenshot", tr("Save Screens&hot…"), {tr("Ctrl+Shift+S")});
    QAction* const exportFile = add("export", tr("Ex&port…"), {tr("Ctrl+Shift+E")});
    QAction* const quit = add("quit", tr("&Quit"), {tr("Ctrl+Q")});

    QAction* const undo = add("undo", tr("&Undo"), {QKeySequence::Undo});
    QAction* const redo = add("redo", tr("&Redo"), {tr("Ctrl+Shift+Z"), tr("Ctrl+Y")});
    QAction* const copyPicture = add("copyPicture", tr("Copy &Picture"), {tr("Ctrl+Shift+C")});
    QAction* const copyText = add("copyText", tr("Copy as &Text"), {QKeySequence::Copy});
    QAction* const copyTrace = add("copyTrace", tr("Copy Pushes and P&ops"));
    QAction* const paste = add("paste", tr("Paste a &Maze"), {QKeySequence::Paste});
    QAction* const resize = add("resize", tr("Re&size…"));

    QAction* const zoomIn = add("zoomIn", tr("Zoom &In"), {tr("Ctrl++"), tr("Ctrl+=")});
    QAction* const zoomOut = add("zoomOut", tr("Zoom &Out"), {tr("Ctrl+-")});
    QAction* const fit = add("fit", tr("&Fit"), {tr("Ctrl+0")});
    QAction* const follow = add("follow", tr("Fo&llow the Top Square"), {tr("Ctrl+L")});
    QAction* const showShortest = add("showShortest", tr("&Shortest Path"), {tr("Ctrl+B")});
    QAction* const sideBySide = add("sideBySide", tr("Two Searches &Side by Side"), {tr("Ctrl+2")});
    QAction* const hideAhead = add("hideAhead", tr("&Hide What Is Ahead"));
    QAction* const rowFirst = add("rowFirst", tr("Write Squares as (&Row, Column)"));
    QAction* const showPicture = add("showPicture", tr("Original &Picture"));
    QAction* const animate = add("animate", tr("A&nimate Steps"));
    QAction* const fullScreen =
        add("fullScreen", tr("Full S&creen"), {isMac ? tr("Ctrl+Meta+F") : tr("F11")});

    QAction* const run = add("run", tr("&Run"), {tr("Space")});
    QAction* const step = add("step", tr("&Step"), {tr("Right"), tr("PgDown")});
    QAction* const back = add("back", tr("&Back"), {tr("Left"), tr("PgUp")});
    QAction* const skip =
        add("skip", tr("S&kip to the End of These Pushes or Pops"), {tr("Shift+Right")});
    QAction* const first = add("first", tr("&First Step"), {tr("Home")});
    QAction* const last = add("last", tr("&Last Step"), {tr("End")});
    QAction* const faster = add("faster", tr("F&aster"), {tr("]")});
    QAction* const slower = add("slower", tr("Sl&ower"), {tr("[")});
    QAction* const pop = add("pop", tr("&Pop"), {tr("P"), tr("Backspace")});
    QAction* const hint = add("hint", tr("&Hint"), {tr("H")});

    QAction* const watchMode = add("watchMode", tr("&Watch"), {tr("Esc")});
    QAction* const predictMode = add("predictMode", tr("Pre&dict"), {tr("Ctrl+D")});
    QAction* const programMode = add("programMode", tr("&My Program"), {tr("Ctrl+K")});
    QAction* const editMode = add("editMode", tr("&Edit the Maze"), {tr("Ctrl+E")});

    QAction* const howItWorks =
        add("howItWorks", tr("mazestack &Help"), {isMac ? tr("Ctrl+?") : tr("F1")});
    QAction* const markClass = add("markClass", tr("&Mark a Class…"));

    QAction* const about = add("about", tr("&About mazestack"));

private:
    QAction* add(const char* name, const QString& text, const QList<QKeySequence>& keys = {});
};

} // namespace mazestack

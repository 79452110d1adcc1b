#include "widgets/menus/menus.hpp"

#include "widgets/appearance.hpp"
#include "widgets/view/maze_view.hpp"

#include <QDockWidget>
#include <QMainWindow>
#include <QSettings>

namespace mazestack {
namespace {

constexpr const char* themeKey = "theme";
constexpr double zoomStep = 1.5;

} // namespace

ViewMenu::ViewMenu(Workspace& workspace, MazeView& view, QMainWindow& window)
    : Menu(tr("&View"), window), workspace_(workspace) {
    addCamera(view);
    addSeparator();
    addDisplaySwitch("showShortest", tr("&Shortest Path"), {tr("Ctrl+B")}, &Display::showShortest);
    addDisplaySwitch("hideAhead", tr("&Hide What Is Ahead"), {}, &Display::hideAhead);
    addDisplaySwitch("rowFirst", tr("Write Squares as (&Row, Column)"), {}, &Display::rowFirst);
    QAction* picture =
        addDisplaySwitch("showPicture", tr("Original &Picture"), {}, &Display::showPicture);
    connect(this, &QMenu::aboutToShow, this, [=, this] {
        picture->setEnabled(workspace_.document().reading().lattice.has_value());
    });
    addSwitch("animate", tr("A&nimate Steps"), {}, true,
              [this](bool on) { workspace_.player().setAnimated(on); });
    addSeparator();
    for (const auto* dock : window.findChildren<QDockWidget*>()) {
        addAction(dock->toggleViewAction());
    }
    addSeparator();
    addThemes();
    add("fullScreen", tr("F&ull Screen"), {tr("F11")},
        [&window] { window.setWindowState(window.windowState() ^ Qt::WindowFullScreen); });
}

void ViewMenu::addCamera(MazeView& view) {
    add("zoomIn", tr("Zoom &In"), {tr("Ctrl++"), tr("Ctrl+=")}, [&] { view.zoom(zoomStep); });
    add("zoomOut", tr("Zoom &Out"), {tr("Ctrl+-")}, [&] { view.zoom(1 / zoomStep); });
    add("fit", tr("&Fit"), {tr("Ctrl+0")}, [&] { view.fit(); });
    QAction* follow = add("follow", tr("Fo&llow the Top Square"), {tr("Ctrl+L")},
                          [&] { view.setFollowing(!view.isFollowing()); });
    follow->setCheckable(true);
    follow->setChecked(view.isFollowing());
    connect(&view, &MazeView::followingChanged, follow, &QAction::setChecked);
}

QAction* ViewMenu::addDisplaySwitch(const char* name, const QString& text,
                                    const QList<QKeySequence>& keys, bool Display::* flag) {
    return addSwitch(name, text, keys, false, [this, flag](bool on) {
        Display display = workspace_.display();
        display.*flag = on;
        workspace_.setDisplay(display);
    });
}

void ViewMenu::addThemes() {
    const auto use = [this](const Theme* theme) {
        theme_ = theme;
        dressApplication(theme);
        showTheme();
    };
    addChoices(
        themeKey, tr("&Theme"),
        {tr("&System"), tr("&Light"), tr("&Dark"), tr("&Projector"), tr("P&rint")},
        [this] {
            const auto place = std::ranges::find(Theme::all(), theme_) - Theme::all().begin();
            return theme_ == nullptr ? 0 : static_cast<int>(place) + 1;
        },
        [this, use](int index) {
            use(index == 0 ? nullptr : Theme::all()[index - 1]);
            QSettings().setValue(themeKey, theme_ == nullptr ? QString() : QString(theme_->name));
        });
    use(Theme::named(QSettings().value(themeKey).toString()));
}

bool ViewMenu::event(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) { // as when the system turns dark
        showTheme();
    }
    return Menu::event(event);
}

void ViewMenu::showTheme() {
    Display display = workspace_.display();
    display.theme = theme_ != nullptr ? theme_ : &themeOfPalette();
    workspace_.setDisplay(display);
}

} // namespace mazestack

#include "widgets/menus/menus.hpp"

#include "render/narration.hpp"
#include "widgets/appearance.hpp"
#include "widgets/dialogs/answer_dialog.hpp"

#include <QSettings>

namespace mazestack {
namespace {

constexpr const char* speedKey = "speed";
constexpr int speedStep = 10;

} // namespace

SolveMenu::SolveMenu(Workspace& workspace, QWidget& window)
    : Menu(tr("&Solve"), window), workspace_(workspace) {
    addTransport();
    addSeparator();
    Player& player = workspace.player();
    add("faster", tr("F&aster"), {tr("]")}, [&] { player.setSpeed(player.speed() + speedStep); });
    add("slower", tr("Sl&ower"), {tr("[")}, [&] { player.setSpeed(player.speed() - speedStep); });
    player.setSpeed(QSettings().value(speedKey, player.speed()).toInt());
    connect(&player, &Player::speedChanged, this,
            [&] { QSettings().setValue(speedKey, player.speed()); });

    const auto& orders = DirectionOrder::all();
    QStringList names;
    for (const DirectionOrder order : orders) {
        names << Narration::name(order);
    }
    addChoices(
        "order", tr("&Neighbour Order"), names,
        [&] {
            return static_cast<int>(std::ranges::find(orders, workspace.playback().order()) -
                                    orders.begin());
        },
        [&](int index) { workspace.setOrder(orders[index]); });
    addSeparator();
    addModes();
}

void SolveMenu::addTransport() {
    Player& player = workspace_.player();
    const Playback& playback = workspace_.playback();
    QAction* run =
        add("run", tr("&Run"), {tr("Space")}, [&] { player.setRunning(!player.isRunning()); });
    connect(&player, &Player::runningChanged, run, [run, &player] {
        run->setText(player.isRunning() ? tr("Pause") : tr("&Run"));
        run->setIcon(iconNamed(player.isRunning() ? "pause" : "run"));
    });
    run->setToolTip(tr("Run or pause (Space)"));
    run->setAutoRepeat(false);
    enableWhen(run, [this] { return workspace_.isWatching(); });

    const auto canGoOn = [&, this] {
        return workspace_.isWatching() &&
               (!playback.shown().atEnd() || playback.target() != playback.now());
    };
    const auto canGoBack = [&, this] {
        return workspace_.isWatching() && playback.target() > StepNumber{0};
    };
    enableWhen(
        add("step", tr("&Step"), {tr("Right"), tr("PgDown")}, [&] { player.stepForwards(); }),
        canGoOn);
    enableWhen(add("back", tr("&Back"), {tr("Left"), tr("PgUp")}, [&] { player.stepBack(); }),
               canGoBack);
    enableWhen(add("skip", tr("S&kip to the End of These Pushes or Pops"), {tr("Shift+Right")},
                   [&] { player.skipRun(); }),
               canGoOn);
    enableWhen(add("first", tr("&First Step"), {tr("Home")}, [&] { player.seek({0}); }), canGoBack);
    enableWhen(add("last", tr("&Last Step"), {tr("End")}, [&] { player.seek(endOfSearch); }),
               canGoOn);
}

void SolveMenu::addModes() {
    const auto addMode = [this](const char* name, const QString& text, const QString& key,
                                Mode mode) {
        QAction* action = add(name, text, {key}, [=, this] {
            if (mode == Mode::Watch && workspace_.mode() == mode) { // Esc, with no mode to leave
                mainWindow().setWindowState(mainWindow().windowState() & ~Qt::WindowFullScreen);
            }
            workspace_.setMode(mode);
        });
        action->setCheckable(true);
        const auto tick = [=, this] { action->setChecked(workspace_.mode() == mode); };
        connect(action, &QAction::triggered, this, tick);
        connect(&workspace_, &Workspace::modeChanged, this, tick);
        tick();
    };
    addMode("watchMode", tr("&Watch"), tr("Esc"), Mode::Watch);
    addMode("predictMode", tr("Pre&dict"), tr("Ctrl+D"), Mode::Predict);
    enableWhen(add("pop", tr("&Pop"), {tr("P"), tr("Backspace")},
                   [this] { workspace_.prediction().pop(workspace_.display().notation()); }),
               [this] { return workspace_.mode() == Mode::Predict; });
    add("checkAnswer", tr("&Check an Answer…"), {tr("Ctrl+K")},
        [this] { AnswerDialog(workspace_, &mainWindow()).exec(); });
}

void SolveMenu::enableWhen(QAction* action, const std::function<bool()>& condition) {
    connect(&workspace_, &Workspace::changed, action, [=] { action->setEnabled(condition()); });
    action->setEnabled(condition());
}

} // namespace mazestack

#include "widgets/tool_bar.hpp"

#include "widgets/panels/mode_switch.hpp"

#include <QLabel>
#include <QLayout>
#include <QSlider>
#include <QToolButton>

namespace mazestack {
namespace {

/// Two digits are enough: "0.5", "2.2", "48", "1.2k", "200M".
QString roundedRate(double rate) {
    const auto shortly = [](double number) {
        return QLocale().toString(number, 'f', number < 9.95 ? 1 : 0);
    };
    return rate < 999.5     ? shortly(rate)
           : rate < 999'500 ? ToolBar::tr("%1k").arg(shortly(rate / 1e3))
                            : ToolBar::tr("%1M").arg(shortly(rate / 1e6));
}

} // namespace

ToolBar::ToolBar(const Actions& actions, Player& player, Playback& playback, QWidget& window)
    : QToolBar(tr("Tools"), &window), actions_(actions) {
    setObjectName("tools");
    setMovable(false);
    setIconSize({22, 22});
    toggleViewAction()->setVisible(false);
    const auto addWords = [this](const QList<QAction*>& wordy) {
        extras_.emplace_back([this, wordy](bool isShown) {
            for (QAction* action : wordy) {
                buttonOf(action)->setToolButtonStyle(isShown ? Qt::ToolButtonTextBesideIcon
                                                             : Qt::ToolButtonIconOnly);
            }
        });
    };
    addActions({actions.open, actions.screenshot, actions.fit, actions.sideBySide});
    addWords({actions.screenshot});
    addWords({actions.open, actions.fit});
    addWords({actions.sideBySide});
    addSeparator();
    addActions({actions.first, actions.back, actions.step, actions.last, actions.run});
    addSeparator();
    addSpeed(player, playback);
    addWords({actions.back, actions.step, actions.run});

    auto* space = new QWidget;
    space->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    addWidget(space);
    addWidget(new ModeSwitch(
        {actions.watchMode, actions.predictMode, actions.programMode, actions.editMode}));
}

void ToolBar::addSpeed(Player& player, Playback& playback) {
    auto* speed = new QSlider(Qt::Horizontal);
    speed->setObjectName("speed");
    speed->setAccessibleName(tr("Speed"));
    speed->setToolTip(tr("Speed, from a step in two seconds to the whole search in one ([ and ])"));
    speed->setFocusPolicy(Qt::TabFocus);
    speed->setRange(Player::slowest, Player::fastest);
    speed->setSingleStep(2);
    auto* rate = new QLabel;
    rate->setObjectName("rate");
    rate->setIndent(6);
    const auto showSpeed = [=, &player] {
        speed->setValue(player.speed());
        rate->setText(tr("%1 steps/s").arg(roundedRate(player.stepsPerSecond())));
    };
    showSpeed();
    connect(speed, &QSlider::valueChanged, &player, &Player::setSpeed);
    connect(&player, &Player::speedChanged, speed, showSpeed);
    connect(&playback, &Playback::summarised, speed, showSpeed);
    addWidget(speed);
    QAction* rateAction = addWidget(rate);
    extras_.emplace_back([speed](bool isShown) { speed->setFixedWidth(isShown ? 130 : 60); });
    extras_.emplace_back([rateAction](bool isShown) { rateAction->setVisible(isShown); });
}

QToolButton* ToolBar::buttonOf(QAction* action) const {
    return qobject_cast<QToolButton*>(widgetForAction(action));
}

bool ToolBar::event(QEvent* event) {
    const bool handled = QToolBar::event(event);
    if (event->type() == QEvent::Resize || event->type() == QEvent::FontChange) {
        QTimer::singleShot(0, this, &ToolBar::fitWidth); // not in the middle of a layout
    }
    return handled;
}

void ToolBar::fitWidth() {
    for (const auto& setShown : extras_) {
        setShown(true);
    }
    const int spare = fontMetrics().height() * 2; // for a longer rate, and for Run to become Pause
    for (const auto& setShown : extras_) {
        layout()->invalidate();
        if (sizeHint().width() + spare > width()) {
            setShown(false);
        }
    }
    QToolButton* run = buttonOf(actions_.run); // which keeps its width, so that nothing jumps
    const bool hasWord = run->toolButtonStyle() == Qt::ToolButtonTextBesideIcon;
    run->setMinimumWidth(
        hasWord ? iconSize().width() + fontMetrics().horizontalAdvance(tr("Pause")) + 24 : 0);
}

} // namespace mazestack

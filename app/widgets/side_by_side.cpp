#include "widgets/side_by_side.hpp"

#include "render/words/narration.hpp"
#include "widgets/panels/search_chooser.hpp"
#include "widgets/panels/stack_panel.hpp"
#include "widgets/view/view_input.hpp"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace mazestack {

struct SideBySide::Second {
    explicit Second(Workspace& first)
        : playback(first.document),
          display(first.document, playback, first.player, first.comparison, first.preferences) {}

    Playback playback;
    Display display;
    /// All that is shown only while there are two. They go first, since they read the above.
    std::vector<std::unique_ptr<QWidget>> widgets;
};

SideBySide::SideBySide(Workspace& workspace, MazeView& view)
    : workspace_(workspace), view_(view), grid_(new QGridLayout(this)) {
    grid_->setContentsMargins({});
    grid_->setSpacing(0);
    grid_->addWidget(&view, 1, 0, 2, 1);
    grid_->setColumnStretch(0, 1);
    grid_->setRowStretch(2, 1);
}

SideBySide::~SideBySide() {
    workspace_.player.setSecond(nullptr);
}

const Display* SideBySide::secondDisplay() const {
    return isOn() ? &second_->display : nullptr;
}

void SideBySide::setOn(bool on) {
    if (on == isOn()) {
        return;
    }
    workspace_.player.setSecond(nullptr);
    second_ = on ? std::make_unique<Second>(workspace_) : nullptr;
    if (on) {
        Display& first = workspace_.display;
        Display& second = second_->display;
        const bool isQueue = workspace_.playback.algorithm() == Algorithm::Queue;
        second_->playback.setOrder(workspace_.playback.order());
        second_->playback.setAlgorithm(isQueue ? Algorithm::Stack : Algorithm::Queue);
        second.setTheme(first.theme());
        connect(&first, &Display::themeChanged, &second, [&] { second.setTheme(first.theme()); });
        connect(&second, &Display::changed, &first, &Display::changed);
        addSecondView();
        addPane(0, first, workspace_.playback);
        addPane(2, second, second_->playback);
        auto* close = new QPushButton(tr("Close"));
        close->setToolTip(tr("Back to one search"));
        close->setFocusPolicy(Qt::TabFocus);
        connect(close, &QPushButton::clicked, this, [this] { setOn(false); }, Qt::QueuedConnection);
        grid_->addWidget(close, 0, 3, Qt::AlignCenter);
        second_->widgets.emplace_back(close);
        workspace_.player.setSecond(&second_->playback);
    }
    grid_->setColumnStretch(2, on ? 1 : 0);
    emit switched(on);
    emit workspace_.display.changed();
}

void SideBySide::addSecondView() {
    auto* view = new MazeView(second_->display);
    second_->widgets.emplace_back(view);
    view->setObjectName("secondView");
    view->setAccessibleName(tr("Second maze"));
    new ViewInput(second_->display, *view);
    grid_->addWidget(view, 1, 2, 2, 1);
    // Columns of equal stretch are equally wide only if what they hold asks for no width.
    for (MazeView* each : {&view_, view}) {
        each->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    }
    view->setLeader(view_);
}

void SideBySide::addPane(int column, Display& display, Playback& playback) {
    auto* chooser = new SearchChooser(playback, Qt::Horizontal);
    auto* title = new QLabel;
    auto* container = new StackPanel(display);
    auto* sentence = new NarrationBar(display);
    title->setAlignment(Qt::AlignCenter);
    title->setContentsMargins(8, 8, 8, 0);
    container->setCompact();
    chooser->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    sentence->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    grid_->addWidget(chooser, 0, column);
    grid_->addWidget(title, 1, column + 1);
    grid_->addWidget(container, 2, column + 1);
    grid_->addWidget(sentence, 3, column, 1, 2);
    for (QWidget* widget : std::initializer_list<QWidget*>{chooser, title, container, sentence}) {
        second_->widgets.emplace_back(widget);
    }
    const auto refresh = [&display, title, container, sentence] {
        const SearchView& search = display.search();
        title->setText(container->windowTitle());
        if (search.finished()) {
            sentence->setWords({Narration::outcome(search), Narration::tally(search),
                                search.solved() ? Words::Tone::Good : Words::Tone::Bad});
        } else {
            sentence->setWords({.sentence = Narration::lastStep(search, display.notation())});
        }
        sentence->setAccessibleName(sentence->text());
    };
    connect(&display, &Display::changed, sentence, refresh);
    refresh();
}

Words SideBySide::words() const {
    const SearchView& left = workspace_.display.search();
    const SearchView& right = second_->display.search();
    const auto nameOf = [&](const SearchView& search) {
        return left.algorithm() != right.algorithm() ? AlgorithmText::of(search.algorithm()).name
                                                     : Narration::name(search.order());
    };
    const QString visited =
        tr("Squares visited: %L1 and %L2.").arg(left.visitedCount()).arg(right.visitedCount());
    const QString both = tr("“%1” beside “%2”").arg(nameOf(left), nameOf(right));
    if (!left.finished() || !right.finished()) {
        return {both, tr("%1 Point at the name of a search for its rules.").arg(visited)};
    }
    const QString paths =
        left.solved()
            ? tr("Path length: %L1 and %L2.").arg(left.pathLength()).arg(right.pathLength())
            : tr("No path.");
    return {both, tr("%1 %2 Most held: %L3 and %L4.")
                      .arg(visited, paths)
                      .arg(left.mostHeld())
                      .arg(right.mostHeld())};
}

QString SideBySide::status() const {
    return tr("step %L1 · left: %2 · right: %3")
        .arg(workspace_.player.now().value)
        .arg(Narration::counts(workspace_.display.search()),
             Narration::counts(second_->display.search()));
}

} // namespace mazestack

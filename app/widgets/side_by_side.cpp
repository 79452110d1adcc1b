#include "widgets/side_by_side.hpp"

#include "render/words/narration.hpp"
#include "widgets/panels/algorithm_panel.hpp"
#include "widgets/panels/stack_panel.hpp"
#include "widgets/view/view_input.hpp"

#include <QGridLayout>
#include <QLabel>

namespace mazestack {

struct SideBySide::Second {
    explicit Second(Workspace& first)
        : playback(first.document),
          display(first.document, playback, first.player, first.comparison, first.preferences) {}

    Playback playback;
    Display display;
    std::vector<const NarrationBar*> sentences;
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
    // The panels and the second search are never there together, or a small window would grow.
    parentWidget()->updateGeometry();
    emit switched(on);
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
        workspace_.player.setSecond(&second_->playback);
    }
    grid_->setColumnStretch(2, on ? 1 : 0);
    emit workspace_.display.changed();
}

void SideBySide::addSecondView() {
    auto* view = new MazeView(second_->display);
    second_->widgets.emplace_back(view);
    view->setObjectName("secondView");
    view->addActions(view_.actions());
    view->setAccessibleName(tr("Second maze"));
    connect(new ViewInput(second_->display, *view), &ViewInput::clicked, this,
            &SideBySide::secondClicked);
    grid_->addWidget(view, 1, 2, 2, 1);
    // Columns of equal stretch are equally wide only if what they hold asks for no width.
    for (MazeView* each : {&view_, view}) {
        each->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    }
    view->setLeader(view_);
}

void SideBySide::addPane(int column, Display& display, Playback& playback) {
    auto* rules = new AlgorithmPanel(display, playback, Qt::Horizontal);
    auto* title = new QLabel;
    auto* container = new StackPanel(display);
    auto* sentence = new NarrationBar(display);
    title->setAlignment(Qt::AlignCenter);
    title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    container->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Expanding);
    container->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    rules->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
    sentence->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    grid_->addWidget(rules, 0, column, 1, 2);
    grid_->addWidget(title, 1, column + 1);
    grid_->addWidget(container, 2, column + 1);
    grid_->addWidget(sentence, 3, column, 1, 2);
    for (QWidget* widget : std::initializer_list<QWidget*>{rules, title, container, sentence}) {
        second_->widgets.emplace_back(widget);
    }
    second_->sentences.push_back(sentence);
    const auto refresh = [&display, title, container, sentence] {
        const SearchView& search = display.search();
        title->setText(container->windowTitle());
        const Words::Tone tone = search.solved() ? Words::Tone::Good : Words::Tone::Bad;
        sentence->setWords(
            search.finished() ? Words{.headline = Narration::totals(search), .tone = tone}
                              : Words{.sentence = Narration::lastStep(search, display.notation())});
        sentence->setAccessibleName(sentence->text());
    };
    connect(&display, &Display::changed, sentence, refresh);
    refresh();
}

Words SideBySide::words() const {
    return {.sentence = tr("Left: %1 Right: %2")
                            .arg(second_->sentences[0]->text(), second_->sentences[1]->text())};
}

QString SideBySide::status() const {
    const auto countsOf = [](const SearchView& search) { // at the end, the totals have the visits
        return search.finished()
                   ? Narration::counts(search)
                   : tr("%1 · %2").arg(Narration::counts(search), Narration::totals(search));
    };
    return tr("step %L1     left: %2     right: %3")
        .arg(workspace_.player.now().value)
        .arg(countsOf(workspace_.display.search()), countsOf(second_->display.search()));
}

} // namespace mazestack

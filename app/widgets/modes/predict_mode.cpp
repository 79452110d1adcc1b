#include "widgets/modes/predict_mode.hpp"

#include "render/words/narration.hpp"

#include <mazestack/generate.hpp>

#include <QCheckBox>
#include <QListWidget>
#include <QPushButton>

namespace mazestack {
namespace {

QString withCapital(const QString& word) {
    return word.left(1).toUpper() + word.mid(1);
}

} // namespace

PredictMode::PredictMode(Display& display, Playback& playback, Player& player)
    : Mode(display), prediction_(playback, player), banner_(new Banner(display, "predictBanner")),
      pop_(banner_->addButton(tr("Pop"), [this] { pop(); })),
      hint_(banner_->addButton(tr("Hint"), [this] { hint(); })),
      nextMaze_(banner_->addButton(tr("Next Maze"), [this] { emit nextMazeWanted(); })),
      mistakes_(new QListWidget) {
    connect(&prediction_, &Prediction::changed, this, &PredictMode::showProgress);
    connect(&prediction_, &Prediction::changed, this, &Mode::changed);
    hint_->setToolTip(tr("Hint (H). This move then earns no point"));
    nextMaze_->setToolTip(tr("Another maze of this size, which is as hard as this one"));
    banner_->addButton(tr("Undo"), [this] { undo(); });
    banner_->addButton(tr("Restart"), [this] { prediction_.begin(); });
    auto* strict = new QCheckBox(tr("Keep to the order"));
    strict->setChecked(prediction_.isStrict());
    strict->setToolTip(
        tr("Accept only the neighbour that the order picks, and not any unvisited one"));
    connect(strict, &QCheckBox::toggled, &prediction_, &Prediction::setStrict);
    banner_->addControl(strict);

    mistakes_->setAccessibleName(tr("Your mistakes and hints"));
    mistakes_->setFrameShape(QFrame::NoFrame);
    mistakes_->setFocusPolicy(Qt::TabFocus);
    mistakes_->setSelectionMode(QAbstractItemView::NoSelection);
    mistakes_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    mistakes_->setResizeMode(QListView::Adjust);
    mistakes_->setWordWrap(true);
    mistakes_->setSpacing(5);
}

QWidget* PredictMode::panel() {
    return mistakes_;
}

void PredictMode::enter() {
    banner_->show();
    followChange();
}

void PredictMode::followChange() {
    pop_->setText(withCapital(AlgorithmText::of(rules().algorithm()).pop));
    pop_->setToolTip(tr("%1 (P)").arg(pop_->text()));
    prediction_.begin();
}

Display::Overlay PredictMode::overlay() const {
    const auto decorate = [this](Scene& scene) {
        scene.mistake = prediction_.wrongSquare();
        scene.showsDecision = !scene.mistake;
        if (prediction_.hint() == Prediction::Hint::Move && !rules().finished()) {
            scene.legal = {rules().nextStep().square};
        }
    };
    return {decorate, true};
}

Words PredictMode::words() const {
    const SearchView& search = display().search();
    if (!prediction_.objection().isEmpty()) {
        return {tr("That move was not made. Try another."), prediction_.objection(),
                Words::Tone::Bad};
    }
    if (search.finished()) {
        return {tr("Score: %L1 of %L2 right at the first try.")
                    .arg(prediction_.rightFirstTime())
                    .arg(prediction_.moves()),
                Narration::outcome(search), Words::Tone::Good};
    }
    if (prediction_.hint() != Prediction::Hint::None) {
        return {.sentence = hintText()};
    }
    // Not the step's usual sentence, which reads like an order for the next move.
    const AlgorithmText& text = AlgorithmText::of(search.algorithm());
    const Step last =
        search.lastEvent() ? search.lastEvent()->step : Step{Rule::Begin, search.maze().start()};
    const QString square = Narration::name(last.square, display().notation());
    return {tr("What comes next?"),
            last.rule == Rule::Begin
                ? tr("The start, %1, is in the %2 already.").arg(square, text.container.toLower())
                : tr("Your last move, “%1 %2”, was correct.")
                      .arg(last.isPop() ? text.pop : text.push, square)};
}

QString PredictMode::hintText() const {
    const AlgorithmText& text = AlgorithmText::of(rules().algorithm());
    const Notation notation = display().notation();
    if (prediction_.hint() == Prediction::Hint::Move) {
        const Step next = rules().nextStep();
        return tr("Next: %1 %2.")
            .arg(next.isPop() ? text.pop : text.push, Narration::name(next.square, notation));
    }
    if (!rules().current()) {
        return tr("No square is being looked at yet, so %1 one.").arg(text.pop);
    }
    return tr("From %1, look %2, and %3 the first unvisited neighbour. If there is none, %4. Hint "
              "again shows the move.")
        .arg(Narration::name(*rules().current(), notation), Narration::name(rules().order()),
             text.push, text.pop);
}

void PredictMode::showProgress() {
    const bool isOver = display().search().finished();
    banner_->setText(isOver ? tr("The search is over.")
                            : tr("Click a neighbour to %1 it, or click %2.")
                                  .arg(AlgorithmText::of(rules().algorithm()).push, pop_->text()),
                     &Theme::thread);
    pop_->setVisible(!isOver);
    hint_->setVisible(!isOver);
    nextMaze_->setVisible(isOver && display().maze().size().area() <= mostSquaresForSimilar);
    mistakes_->clear();
    if (isOver) {
        for (const auto& [step, reason] : prediction_.mistakes()) {
            mistakes_->addItem(tr("Step %L1: %2").arg(step.value).arg(reason));
        }
    }
    if (mistakes_->count() > 0) {
        QFont bold = mistakes_->font();
        bold.setBold(true);
        mistakes_->insertItem(0, mistakes_->accessibleName());
        mistakes_->item(0)->setFont(bold);
    }
    mistakes_->setVisible(mistakes_->count() > 0);
}

std::optional<Qt::CursorShape> PredictMode::cursorAt(QPointF place) const {
    return squareAt(place, display().maze()) ? std::optional(Qt::PointingHandCursor) : std::nullopt;
}

void PredictMode::press(QPointF place) {
    const Square square = *squareAt(place, display().maze());
    if (square == rules().nextOut() && rules().refusalOf({Rule::Push, square})) {
        pop();
    } else {
        prediction_.push(square, display().notation());
    }
}

bool PredictMode::key(const QKeyEvent& event) {
    const auto from = rules().current();
    const auto direction = directionOf(event);
    if (direction && from) {
        prediction_.push(*from + *direction, display().notation());
    }
    return direction.has_value();
}

} // namespace mazestack

#include "state/display.hpp"

namespace mazestack {

Display::Display(Document& document, Playback& playback, const Player& player,
                 Comparison& comparison, const Preferences& preferences)
    : document_(document), playback_(playback), player_(player), comparison_(comparison),
      preferences_(preferences), picture_(document), numbersJob_(document) {
    connect(&playback, &Playback::moved, this, [this] {
        if (chosen_ && search().stateOf(*chosen_) !=
                           (search().holdsPath() ? SquareState::OnPath : SquareState::Waiting)) {
            chosen_.reset();
        }
        emit changed();
    });
    connect(&playback, &Playback::restarted, this, [this] { numbers_.reset(); });
    connect(&playback, &Playback::summarised, this, &Display::fetchNumbers);
    connect(&preferences, &Preferences::changed, this, &Display::fetchNumbers);
    connect(&playback, &Playback::summarised, this, &Display::changed);
    connect(&playback.seekJob(), &Job::runningChanged, this, &Display::changed);
    connect(&comparison, &Comparison::changed, this, &Display::changed);
    connect(&picture_, &OriginalPicture::fetched, this, &Display::changed);
    connect(&player, &Player::runningChanged, this, &Display::changed);
    connect(&player, &Player::beatChanged, this, &Display::changed);
    connect(&player, &Player::animated, this, &Display::sceneChanged);
    connect(this, &Display::changed, this, &Display::sceneChanged);
    connect(&document, &Document::changed, this, &Display::fetchWhatIsShown);
    connect(&document, &Document::replaced, this, &Display::fetchWhatIsShown);
    connect(&preferences, &Preferences::changed, this, &Display::fetchWhatIsShown);
    connect(&preferences, &Preferences::changed, this, &Display::changed);
    fetchWhatIsShown();
    fetchNumbers();
}

Scene Display::scene() const {
    Scene scene{.search = &search(),
                .theme = theme_,
                .notation = notation(),
                .motion = player_.motionOf(playback_),
                .chosen = chosen_,
                .mazeBlocks = document_.blocks(),
                .numbers = numbers_ ? &*numbers_ : nullptr,
                .showsDecision = true};
    if (preferences_.showShortest.get() && !hidesAhead()) {
        scene.shortest = comparison_.shortest();
    }
    if (!picture_.image().isNull() && document_.reading().lattice &&
        preferences_.showPicture.get()) {
        scene.picture = &picture_.image();
        scene.pictureArea = picture_.area();
    }
    if (overlay_.decorate) {
        overlay_.decorate(scene);
    }
    if (scene.beat()) { // a mistake comes after the step that is still unfolding
        scene.mistake.reset();
        scene.legal.clear();
    }
    return scene;
}

Notation Display::notation() const {
    return overlay_.notation.value_or(preferences_.rowFirst.get() ? Notation::RowFirst
                                                                  : Notation::ColumnFirst);
}

std::optional<SquareNumbers::Kind> Display::numbering() const {
    if (maze().size().area() > SquareNumbers::mostSquares) {
        return std::nullopt;
    }
    if (preferences_.numberDistances.get()) {
        return SquareNumbers::Kind::Distance;
    }
    return preferences_.numberVisits.get() ? std::optional(SquareNumbers::Kind::Visit)
                                           : std::nullopt;
}

void Display::fetchNumbers() {
    numbersJob_.cancel();
    numbers_.reset();
    if (const auto kind = numbering()) {
        numbersJob_.start(
            [maze = document_.sharedMaze(), script = playback_.script(), kind,
             choice =
                 SearchChoice{search().algorithm(), search().order()}](const Progress& progress) {
                return SquareNumbers(*maze, choice, script.get(), *kind, progress);
            },
            [this](SquareNumbers numbers) {
                numbers_ = std::move(numbers);
                emit sceneChanged();
            });
        numbersJob_.waitFor(std::chrono::milliseconds(10));
    }
}

void Display::setTheme(const Theme& theme) {
    if (std::exchange(theme_, &theme) != &theme) {
        emit themeChanged();
        emit changed();
    }
}

void Display::setOverlay(Overlay overlay) {
    overlay_ = std::move(overlay);
    emit changed();
}

void Display::choose(std::optional<Square> square) {
    chosen_ = square;
    if (square) {
        emit squareChosen(*square);
    }
    emit changed();
}

void Display::fetchWhatIsShown() {
    if (preferences_.showShortest.get()) {
        comparison_.findShortest();
    }
    if (preferences_.showPicture.get()) {
        picture_.fetch();
    }
}

} // namespace mazestack

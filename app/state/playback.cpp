#include "state/playback.hpp"

namespace mazestack {
namespace {

/// So many steps take a few milliseconds, which the GUI thread can spare.
constexpr std::int64_t shortMove = 400'000;

} // namespace

Playback::Playback(Document& document)
    : document_(document), seekJob_(document), summaryJob_(document) {
    connect(&document, &Document::aboutToChange, this, [this] {
        spare_.reset();
        // Somebody may ask about it before it has followed the change, and step 0 fits any maze.
        shown_ = std::make_shared<TrackedSearch>(*maze_, order_);
        isCurrent_ = false;
    });
    connect(&document, &Document::changed, this, &Playback::followChange);
    connect(&document, &Document::replaced, this, [this](Document::Arrival arrival) {
        if (arrival != Document::Arrival::Reloaded) {
            seek(script_ ? now() : StepNumber{0}); // a script is a mode's answer to the new maze
            emit opened();
        }
    });
    restart(algorithm());
}

Playback::~Playback() {
    seekJob_.stop(); // it uses `spare_`
}

void Playback::setOrder(DirectionOrder order) {
    order_ = order;
    followChange();
}

void Playback::setAlgorithm(Algorithm algorithm) {
    algorithm_ = algorithm;
    followChange();
}

void Playback::followChange() {
    const bool wantedEnd = wantsEnd_;
    setScript({});
    if (wantedEnd) {
        seek(endOfSearch);
    }
    emit mazeOrOrderChanged();
}

void Playback::setScript(std::optional<Script> script) {
    script_ = script ? std::make_shared<Script>(std::move(*script)) : nullptr;
    isReplay_ = false;
    restart(algorithm());
}

void Playback::replay(Script script, Algorithm algorithm) {
    script_ = std::make_shared<Script>(std::move(script));
    isReplay_ = true;
    restart(algorithm);
}

void Playback::extendScript(Step step) {
    seekJob_.stop();
    script_->push_back(step);
    summarise();
    seek(endOfSearch);
    emit summarised();
}

void Playback::restart(Algorithm algorithm) {
    seekJob_.stop();
    spare_.reset();
    shown_ = std::make_shared<TrackedSearch>(document_.maze(), order_, algorithm, script_);
    maze_ = document_.sharedMaze();
    isCurrent_ = true;
    summarise();
    emit restarted();
    emit summarised();
    arrive();
}

void Playback::summarise() {
    summaryJob_.stop();
    summary_.reset();
    const SearchChoice choice{shown_->algorithm(), shown_->order()};
    if ((script_ ? std::ssize(*script_) : mostSteps(*maze_, choice.algorithm).value) < shortMove) {
        summary_ = summaryOf(*maze_, choice, script_.get());
        return;
    }
    summaryJob_.start(
        [maze = maze_, choice, script = script()](const Progress& progress) {
            return summaryOf(*maze, choice, script.get(), progress);
        },
        [this](SearchSummary summary) {
            summary_ = std::move(summary);
            emit summarised();
        });
}

void Playback::seek(StepNumber target) {
    const StepNumber end = script_    ? StepNumber{std::ssize(*script_)}
                           : summary_ ? summary_->end
                                      : mostSteps(*maze_, algorithm());
    target = std::clamp(target, StepNumber{0}, end);
    seekJob_.stop();
    if (shown_->costOf(target) <= shortMove) {
        shown_->seek(target);
        arrive();
    } else {
        wantsEnd_ = !script_ && target == end;
        travel(target, Then::Stop);
    }
}

void Playback::arrive() {
    wantsEnd_ = !script_ && shown_->finished();
    emit moved();
}

void Playback::skipRun() {
    seekJob_.stop();
    if (shown_->atEnd()) {
        return;
    }
    shown_->seek(now() + 1);
    const StepNumber from = now();
    const bool isOver = shown_->finishRun([&](double) { return now() - from < shortMove; });
    shown_->seek(now());
    arrive();
    if (!isOver) {
        travel(now(), Then::FinishRun);
    }
}

void Playback::travel(StepNumber target, Then then) {
    if (spare_ && spare_->costOf(target) > target.value) {
        spare_.reset(); // starting again is the shorter way
    }
    target_ = target;
    seekJob_.start(
        [this, target, then, maze = document_.sharedMaze(), order = shown_->order(),
         algorithm = shown_->algorithm(), script = script_](const Progress& progress) {
            if (!spare_) {
                spare_ = std::make_shared<TrackedSearch>(*maze, order, algorithm, script);
            }
            return spare_->seek(target, progress) &&
                   (then == Then::Stop || spare_->finishRun(progress));
        },
        [this](bool /*arrived*/) {
            shown_.swap(spare_);
            arrive();
        });
}

} // namespace mazestack

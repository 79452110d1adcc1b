#include "state/prediction.hpp"

#include "render/words/narration.hpp"

namespace mazestack {

void Prediction::begin() {
    mistakes_.clear();
    helpedSteps_.clear();
    script_ = {{Rule::Begin, playback_.shown().maze().start()}};
    replayScript();
}

void Prediction::push(Square square, Notation notation) {
    attempt({Rule::Push, square}, notation);
}

void Prediction::pop(Notation notation) {
    const AnySearch& search = playback_.shown().search();
    attempt({Rule::Pop, search.nextOut().value_or(search.current().value_or(Square{}))}, notation);
}

void Prediction::undo() {
    if (moves() > 0 && objection_.isEmpty()) { // a refused move is the one to take back
        script_.pop_back();
    }
    replayScript();
}

void Prediction::askForHint() {
    if (!playback_.shown().finished()) {
        if (helpedSteps_.insert(playback_.now() + 1).second) {
            mistakes_.push_back({playback_.now() + 1, tr("You took a hint.")});
        }
        hint_ = hint_ == Hint::None ? Hint::Rule : Hint::Move;
        objection_.clear();
        wrongSquare_.reset();
        emit changed();
    }
}

std::int64_t Prediction::rightFirstTime() const {
    return moves() - std::distance(helpedSteps_.begin(), helpedSteps_.upper_bound(playback_.now()));
}

void Prediction::attempt(Step step, Notation notation) {
    if (playback_.shown().finished()) {
        return;
    }
    objection_ = objectionTo(step, notation);
    if (objection_.isEmpty()) {
        script_.push_back(step);
        playback_.extendScript(step);
        player_.animateLastStep();
        beginMove();
    } else {
        wrongSquare_ = step.square;
        mistakes_.push_back({playback_.now() + 1, objection_});
        helpedSteps_.insert(playback_.now() + 1);
        emit changed();
    }
}

QString Prediction::objectionTo(Step step, Notation notation) const {
    const AnySearch& search = playback_.shown().search();
    if (const auto refusal = search.refusalOf(step)) {
        return QString::fromStdString(explainRefusal(search, step, *refusal, notation));
    }
    if (isStrict_ && !step.isPop() && step.square != search.nextStep().square) {
        return tr("%1 is unvisited, but another neighbour comes first in the order %2.")
            .arg(Narration::name(step.square, notation), Narration::name(search.order()));
    }
    return {};
}

void Prediction::replayScript() {
    playback_.setScript(script_);
    playback_.seek(endOfSearch);
    beginMove();
}

void Prediction::beginMove() {
    objection_.clear();
    wrongSquare_.reset();
    hint_ = Hint::None;
    emit changed();
}

} // namespace mazestack

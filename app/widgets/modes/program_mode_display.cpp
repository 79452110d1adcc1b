// What My Program says, lights and draws at the step that is on show.

#include "render/words/narration.hpp"
#include "widgets/dialogs/messages.hpp"
#include "widgets/modes/program_mode.hpp"

namespace mazestack {
namespace {

/// The line that takes an illegal step is often sound. This says where its cause may lie.
QString whereToLook(Mistake mistake) {
    switch (mistake) {
    case Mistake::ThroughWall:
        return ProgramMode::tr("Look at how the program tests for a wall on that side.");
    case Mistake::EarlyPop:
        return ProgramMode::tr("Look at the test that makes the program pass over that neighbour.");
    case Mistake::Revisit:
        return ProgramMode::tr("Look at where the program marks a square as visited.");
    default: return {};
    }
}

} // namespace

const Judgement* ProgramMode::judgement() const {
    if (showsPasted()) {
        return answer_.judgement() ? &*answer_.judgement() : nullptr;
    }
    return result_ ? &result_->judgement : nullptr;
}

void ProgramMode::lightLines() {
    const Judgement* shown = isEntered_ ? judgement() : nullptr;
    const bool isAtEnd = playback_.shown().atEnd();
    const auto last = static_cast<std::size_t>(playback_.now().value - 1);
    const auto code =
        last < replay_.codeLines.size() ? std::optional(replay_.codeLines[last]) : std::nullopt;
    const std::int64_t output = last < replay_.outputLines.size() ? replay_.outputLines[last] : 0;
    if (showsPasted()) {
        const bool isMistake = shown != nullptr && shown->mistake && isAtEnd;
        answerPanel_->light(isMistake ? shown->line : output,
                            (isMistake ? mistakeLineColour : stepLineColour)(display().theme()));
    } else if (shown != nullptr && isAtEnd) {
        tabs_->lightEnd(code);
    } else if (shown != nullptr) {
        tabs_->lightStep(code, output);
    }
}

Display::Overlay ProgramMode::overlay() const {
    const auto decorate = [this](Scene& scene) {
        if (playback_.shown().atEnd()) {
            scene.mistake = replay_.mistake;
            scene.legal = replay_.legal;
            scene.drawn = replay_.drawn;
        }
        scene.knowsStack = replay_.hasOwnSteps;
        // The labels of the last legal step would be taken for those of the mistake.
        scene.showsDecision = replay_.hasOwnSteps && (!playback_.shown().atEnd() || scene.beat());
    };
    return {.decorate = decorate, .notation = replay_.notation};
}

Words ProgramMode::words() const {
    const Judgement* shown = judgement();
    if (shown == nullptr) {
        return {.sentence = program_.isTryingMaze() || program_.isTesting()
                                ? tr("Your program is running…")
                                : tr("Run your program, or paste what it printed for this maze.")};
    }
    if (!playback_.shown().atEnd()) {
        return {.sentence = Narration::lastStep(playback_.shown(), display().notation())};
    }
    const QString headline = QString::fromStdString(shown->headline);
    return {showsPasted() ? Messages::sentence(headline) : headline, hint(),
            shown->verdict == Verdict::Right   ? Words::Tone::Good
            : shown->verdict == Verdict::Wrong ? Words::Tone::Bad
                                               : Words::Tone::Plain};
}

QString ProgramMode::hint() const {
    const bool isOwn = !showsPasted() && student_.isEmpty() && program_.report() != nullptr;
    if (isOwn && program_.isTryingMaze()) {
        return tr("Watching its stack on this maze…");
    }
    if (isOwn && result_->verdict() == Verdict::Wrong && !program_.report()->likelyBug.empty()) {
        return QString::fromStdString(program_.report()->likelyBug);
    }
    if (isOwn && result_->outcome == Outcome::Held) {
        return tr("If it was started in the wrong way, press Change… and type your own command.");
    }
    QStringList hints;
    if (!showsPasted() && result_->blamesWatchedStep()) {
        hints << whereToLook(*result_->watched->judgement.mistake);
    }
    if (!replay_.legal.empty()) {
        hints << tr("A dotted frame marks each legal push.");
    }
    if (replay_.hasOwnSteps && !replay_.script.empty()) {
        hints << tr("Press Run to watch its steps.");
    } else if (!showsPasted() && result_->watched) {
        hints << tr("Its steps on this maze do not keep the rules, so they cannot be played.");
    } else if (!replay_.script.empty() || !replay_.drawn.empty()) {
        hints << tr("The maze shows what it printed. Its pushes and pops are not known.");
    }
    return hints.join(u' ').trimmed();
}

QString ProgramMode::status() const {
    if (judgement() == nullptr || !replay_.hasOwnSteps) {
        return {};
    }
    const bool blamesStep =
        showsPasted() ? judgement()->step > StepNumber{0} : result_->blamesWatchedStep();
    return blamesStep && playback_.shown().atEnd()
               ? tr("step %L1 · the next step is the mistake").arg(playback_.now().value)
               : Mode::status();
}

} // namespace mazestack

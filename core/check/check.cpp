#include "check/findings.hpp"
#include "text/translate.hpp"

namespace mazestack {
namespace check {
namespace {

/// How much of an endless answer is searched for the mistake that made it endless.
constexpr std::size_t endlessBytesRead = std::size_t{32} << 10U;

Judgement judgeEndless(const Maze& maze, Judgement beginning, std::int64_t lastLine) {
    const std::string tooLong =
        translate("The answer is longer than {} MB, so the program probably never stops.",
                  answerLimit(maze) >> 20U);
    if (beginning.kind == AnswerKind::Log && beginning.mistake && beginning.line < lastLine &&
        beginning.mistake != Mistake::StoppedEarly && beginning.mistake != Mistake::PastFinish) {
        beginning.notes.push_back(tooLong);
        return beginning;
    }
    return {.kind = beginning.kind.value_or(AnswerKind::Log),
            .verdict = Verdict::Wrong,
            .mistake = Mistake::Endless,
            .headline = tooLong};
}

Checked judgeScreen(Request& request, const Screen& screen, const Habits* habits) {
    if (!screen.isText()) {
        return {{.headline = translate("The answer is not text."),
                 .advice = translate("Hand in what the program prints.")},
                Checked::Content::Binary};
    }
    Findings findings = findAndReplay(request, screen, habits);
    if (screen.isBlank() && findings.all.empty()) {
        return {{.headline = translate("The answer is empty.")}, Checked::Content::Blank};
    }
    Checked checked{.judgement = decide(request.maze, findings.all, request.options.file.guess),
                    .printed = std::move(findings.printed)};
    for (const Finding& finding : findings.all) {
        if (finding.provesPath(request.maze) && !finding.form.empty()) {
            checked.forms.insert(finding.form);
        }
    }
    return checked;
}

} // namespace

Checked judge(const Maze& maze, std::string_view bytes, const CheckOptions& options,
              bool wantsOrders, const Habits* habits) try {
    Heartbeat heartbeat(options.progress);
    Request request{maze, options, heartbeat, wantsOrders};
    heartbeat.beat(0);
    const bool isEndless = bytes.size() > answerLimit(maze);
    const Text text = Text::decode(isEndless ? bytes.substr(0, endlessBytesRead) : bytes);
    const Screen screen(text, heartbeat);
    Checked checked = judgeScreen(request, screen, habits);
    if (checked.judgement.verdict != Verdict::Right && screen.hasNarrowSigns()) {
        Checked wide = judgeScreen(request, Screen(text, heartbeat, true), habits);
        if (wide.judgement.verdict == Verdict::Right &&
            wide.judgement.kind == AnswerKind::Drawing) {
            checked = std::move(wide);
        }
    }
    if (isEndless) {
        checked = {
            judgeEndless(maze, std::move(checked.judgement), screen.lineOf(screen.height()))};
    }
    checked.judgement.quote = screen.quote(checked.judgement.line);
    checked.judgement = withMessage(std::move(checked.judgement));
    return checked;
} catch (const Heartbeat::Cancelled&) {
    return {withMessage({.headline = translate("The check was cancelled.")})};
}

Judgement withMessage(Judgement judgement) {
    const std::string quote =
        judgement.quote.empty() ? ""
                                : translate("Line {} is \"{}\".", judgement.line, judgement.quote);
    judgement.message = judgement.headline;
    for (const std::string& part : {quote, judgement.advice, judgement.option}) {
        judgement.message += (part.empty() ? "" : " ") + part;
    }
    return judgement;
}

std::optional<std::string> crashReportIn(std::string_view bytes) {
    const Text text = Text::decode(bytes);
    std::vector<Line> all;
    for (Lines lines(text.all()); const auto line = lines.next();) {
        all.push_back({*line});
    }
    const Progress unwatched;
    Heartbeat heartbeat(unwatched);
    return findCrash(all, heartbeat).transform([&](Line line) {
        return text.toUtf8(line.text.substr(0, 300));
    });
}

} // namespace check

MazeFile MazeFile::of(const Reading& reading) {
    MazeFile file;
    for (const Note& note : reading.notes) {
        file.guess += (file.guess.empty() ? "" : " ") + note.text;
    }
    for (const GridSymbol& symbol : reading.symbols) { // the commonest comes first
        if (std::string& slot = symbol.role == Role::Wall ? file.wall : file.floor;
            slot.empty() && (symbol.role == Role::Wall || symbol.role == Role::Floor)) {
            slot = symbol.symbol;
        }
    }
    return file;
}

std::string_view jsonName(AnswerKind kind) {
    constexpr std::array names{"drawing", "path", "log", "no-path"};
    return names.at(static_cast<std::size_t>(kind));
}

std::string_view jsonName(Verdict verdict) {
    constexpr std::array names{"right", "wrong", "undecided"};
    return names.at(static_cast<std::size_t>(verdict));
}

std::string_view jsonName(Mistake mistake) {
    constexpr std::array names{
        "wrong-start", "outside-maze", "not-a-neighbour", "through-wall", "revisit", "early-pop",
        "wrong-pop",   "past-finish",  "stopped-early",   "dead-end",     "gap",     "missed-path",
        "wrong-maze",  "endless",      "crashed",         "not-shortest"};
    static_assert(names.size() == static_cast<std::size_t>(Mistake::NotShortest) + 1);
    return names.at(static_cast<std::size_t>(mistake));
}

std::size_t answerLimit(const Maze& maze) {
    // Room for a wordy log in UTF-16, or on a small maze for a drawing after every step.
    return (std::size_t{4} << 20U) + 512 * maze.size().area();
}

Judgement checkAnswer(const Maze& maze, std::string_view bytes, Notation notation) {
    return checkAnswer(maze, bytes, CheckOptions{notation});
}

Judgement checkAnswer(const Maze& maze, std::string_view bytes, const CheckOptions& options) {
    return check::judge(maze, bytes, options, true).judgement;
}

} // namespace mazestack

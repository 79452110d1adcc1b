#include "marking/run.hpp"

#include "text/lines.hpp"
#include "text/text.hpp"
#include "text/translate.hpp"

namespace mazestack {
namespace {

/// An exit code alone is no crash, since some programs use it for "no path". A stack trace alone is
/// none either, since the program may have caught the exception.
std::optional<std::string> crashOf(const Run& run) {
    const auto report = run.succeeded() ? std::nullopt : check::crashReportIn(run.errors);
    return report || run.ending != Ending::Crashed ? report : run.cause;
}

/// It is not the program's fault if it asks for more input after its answer and finds none, or if
/// this computer has no library or no screen for its picture.
bool isCausedByTest(const Run& run, std::string_view report) {
    const auto isNamed = [&](const char* error) { return report.contains(error); };
    return std::ranges::any_of(
               std::array{"EOFError", "ModuleNotFoundError", "HeadlessException", "TclError"},
               isNamed) ||
           (isNamed("NoSuchElementException") && run.errors.contains("java.util.Scanner."));
}

void setCrashed(Result& result, const std::string& report, const Run& run, const Sources& sources) {
    const std::optional<ThrownAt> thrown = whereThrown(run.errors, sources);
    const bool hasPath = shortestLength(result.question->maze) > 0;
    if (thrown && thrown->isOnPurpose && !hasPath) {
        setOutcome(
            result, Outcome::Judged,
            translate(
                "The maze has no path, and the program throws “{}”. That may be its way to say so.",
                report));
        return;
    }
    setOutcome(result, Outcome::Judged,
               thrown
                   ? translate("The program crashed at {} with “{}”.", thrown->line.text(), report)
                   : translate("The program crashed with “{}”.", report));
    result.judgement.verdict = Verdict::Wrong;
    result.judgement.mistake = Mistake::Crashed;
    result.source = thrown ? std::optional(thrown->line) : std::nullopt;
}

} // namespace

std::string sentenceOnEnding(const Run& run) {
    switch (run.ending) {
    case Ending::Exited: return {};
    case Ending::Crashed: return translate("It crashed with “{}”.", run.cause);
    case Ending::NotStarted:
        return translate("It could not be run: {}.", trimRight(run.cause, ". \n"));
    case Ending::Cancelled: return translate("It was cancelled.");
    case Ending::Time:
        return translate("The program does not end. It was stopped after {:.1f} s of work.",
                         static_cast<double>(run.processorTime.count()) / 1000);
    case Ending::Waiting:
        return translate("The program was still sleeping or printing when its time ran out.");
    case Ending::Output: return translate("It printed too much.");
    case Ending::Memory: return translate("The program used too much memory.");
    case Ending::Threads: break;
    }
    return translate("The program started too many processes or threads.");
}

std::string mainLineOf(std::string_view errors) {
    if (auto report = check::crashReportIn(errors)) {
        return *std::move(report);
    }
    const Text text = Text::decode(errors);
    std::string_view chosen;
    for (Lines lines(text.all()); const auto line = lines.nextFilled();) {
        chosen = *line;
        if (line->contains("error") || line->contains("Error:") ||
            line->contains("undefined reference")) {
            break;
        }
    }
    return text.toUtf8(trim(chosen).substr(0, 300));
}

Result resultOfRun(Result printed, const Run& run, const Sources& sources) {
    Result result = std::move(printed);
    result.errors = run.errors;
    result.wasStopped = run.ending != Ending::Exited && run.ending != Ending::Crashed;
    const Judgement& judgement = result.judgement;
    // An illegal step says more than the crash or the endless loop that follows from it.
    if (judgement.kind == AnswerKind::Log && judgement.mistake &&
        judgement.mistake != Mistake::StoppedEarly) {
        return result;
    }
    const std::string ending = sentenceOnEnding(run);
    switch (run.ending) {
    case Ending::NotStarted:
    case Ending::Cancelled: setOutcome(result, Outcome::NotRun, ending); break;
    case Ending::Time: setOutcome(result, Outcome::Timeout, ending); break;
    case Ending::Waiting: setOutcome(result, Outcome::Judged, ending); break;
    case Ending::Memory: setOutcome(result, Outcome::Memory, ending); break;
    case Ending::Threads: setOutcome(result, Outcome::Processes, ending); break;
    case Ending::Output: break; // the checker has called it endless
    case Ending::Exited:
    case Ending::Crashed:
        if (const auto report = crashOf(run); report && !isCausedByTest(run, *report)) {
            setCrashed(result, *report, run, sources);
        }
    }
    return result;
}

} // namespace mazestack

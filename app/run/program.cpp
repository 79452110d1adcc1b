#include "run/program.hpp"

#include "io/file_name.hpp"
#include "run/process_group.hpp"

#include <QDir>
#include <QRegularExpression>

namespace mazestack::run {
namespace {

Mark markWith(Verdict verdict, const char* label, const QString& reason) {
    return {verdict, label, reason.toStdString()};
}

/// The line that says most about a failure: the first that names an error, or else the
/// last. A line of source code may hold the word too, but not in this way.
QString gistOf(const QByteArray& errors) {
    static const QRegularExpression telling(R"((error|exception)(:|$| in )|undefined reference)",
                                            QRegularExpression::CaseInsensitiveOption);
    const QStringList lines = QString::fromUtf8(errors).trimmed().split(u'\n');
    const QStringList named = lines.filter(telling);
    static const QRegularExpression control(R"(\p{Cc})");
    return (named.isEmpty() ? lines.back() : named.front()).simplified().remove(control).left(300);
}

/// The mark for a process that had to be stopped, or never started.
std::optional<Mark> markOfStop(const Outcome& outcome, const Limits& limits) {
    using enum Verdict;
    switch (outcome.ending) {
    case Ending::Time:
        return markWith(Wrong, "timeout",
                        Program::tr("It had not ended after %1 s.")
                            .arg(static_cast<double>(limits.time.count()) / 1000));
    case Ending::Memory:
        return markWith(
            Wrong, "memory",
            Program::tr("It used more than %1 GiB of memory.").arg(limits.memoryBytes >> 30U));
    case Ending::Threads:
        return markWith(
            Wrong, "processes",
            Program::tr("It started more than %1 processes or threads.").arg(limits.threads));
    case Ending::NotStarted:
    case Ending::Cancelled:
        return markWith(Undecided, "not-run",
                        Program::tr("It was not run. %1").arg(outcome.cause).trimmed());
    case Ending::Exited:
    case Ending::Crashed:
    case Ending::Output: break;
    }
    if (ProcessGroup::lacksCommand(outcome.exitCode, outcome.errors)) {
        // The fault may be the command's or the computer's, and not the student's.
        return markWith(Undecided, "not-run",
                        Program::tr("A command is missing: “%1”.").arg(gistOf(outcome.errors)));
    }
    if (outcome.exitCode != 0 && outcome.errors.startsWith("bwrap: ")) {
        return markWith(Undecided, "not-run",
                        Program::tr("The sandbox failed: “%1”.").arg(gistOf(outcome.errors)));
    }
    return std::nullopt;
}

/// An exit code alone is no crash, since some programs use it for "no path". Nor is a stack trace
/// alone, if the program caught the exception and answered.
std::optional<Mark> markOfCrash(const Outcome& outcome, const Judgement& ofErrors, bool answered) {
    QString words = outcome.cause;
    if (ofErrors.mistake == Mistake::Crashed && (outcome.exitCode != 0 || !answered)) {
        words = QString::fromStdString(ofErrors.quote);
    } else if (outcome.ending != Ending::Crashed) {
        return std::nullopt;
    }
    return markWith(Verdict::Wrong, "crashed",
                    Program::tr("The program crashed with “%1”.").arg(words));
}

/// Weighs how a run ended against what it printed.
Mark markOfRun(const Question& question, const Outcome& outcome, const Limits& limits,
               const Judgement& judgement) {
    Mark printed = markOf(question.maze, {outcome.output.begin(), outcome.output.end()}, judgement);
    const Judgement ofErrors = outcome.errors.isEmpty()
                                   ? Judgement()
                                   : checkAnswer(question.maze, outcome.errors.toStdString());
    std::optional<Mark> ended = markOfStop(outcome, limits);
    if (!ended && outcome.ending != Ending::Output) {
        ended = markOfCrash(outcome, ofErrors, judgement.kind.has_value());
    }
    if (ended && printed.verdict == Verdict::Right) { // as when it then waits for a key
        return markWith(Verdict::Undecided, "undecided",
                        Program::tr("The answer is right, but the run did not end well. %1")
                            .arg(QString::fromStdString(ended->reason)));
    }
    const bool throwsNoPath =
        ofErrors.kind == AnswerKind::NoPath && ofErrors.verdict == Verdict::Undecided;
    if (throwsNoPath && !judgement.kind && !markOfStop(outcome, limits)) {
        return {Verdict::Undecided, "undecided", ofErrors.headline};
    }
    const bool hasIllegalStep = judgement.kind == AnswerKind::Log && judgement.mistake &&
                                judgement.mistake != Mistake::StoppedEarly &&
                                judgement.mistake != Mistake::Crashed;
    if (ended && !hasIllegalStep) {
        return *ended;
    }
    if (judgement.kind || outcome.errors.trimmed().isEmpty()) {
        return printed;
    }
    if (ofErrors.verdict == Verdict::Right) {
        return markWith(
            Verdict::Undecided, "undecided",
            Program::tr("A right answer is on standard error, and none on standard output."));
    }
    return {printed.verdict, printed.label,
            printed.reason + Program::tr(" On standard error it said “%1”.")
                                 .arg(gistOf(outcome.errors))
                                 .toStdString()};
}

} // namespace

QString Result::explanation() const {
    const QString words =
        QString::fromStdString(judgement.headline + ' ' + judgement.advice).trimmed();
    return judgement.line > 0
               ? Program::tr("Line %1 of the output: %2").arg(judgement.line).arg(words)
               : words;
}

Result Result::without(Mark mark, QString errors) {
    Judgement judgement{.verdict = mark.verdict, .message = mark.reason, .headline = mark.reason};
    return {
        .mark = std::move(mark), .judgement = std::move(judgement), .errors = std::move(errors)};
}

std::optional<Result> Program::build(const fs::path& folder) {
    folder_ = folder;
    auto failed = commands_.build.isEmpty() ? std::nullopt : runBuild();
    if (sandbox_ != nullptr) { // this copy has no links, so nothing outside it can go
        fs::remove_all(folder_ / FileName(commands_.mazeName).path);
    }
    return failed;
}

std::optional<Result> Program::runBuild() {
    const Limits limits{.time = std::chrono::seconds(std::max(120, commands_.seconds)),
                        .outputBytes = Importer::programBytes,
                        .memoryBytes = std::int64_t{2} << 30U};
    const QStringList words = sandbox_ != nullptr ? sandbox_->toBuild(commands_.build, folder_)
                                                  : ProcessGroup::inShell(commands_.build);
    const Outcome outcome = runProcess(words, nameOf(folder_), {}, limits, isCancelled_);
    const QByteArray said =
        sandbox_ != nullptr ? outcome.errors : outcome.output.left(16'384) + outcome.errors;
    if (!outcome.succeeded()) {
        const auto stop = markOfStop(outcome, limits);
        const QString cause = stop ? QString::fromStdString(stop->reason)
                              : outcome.ending == Ending::Output
                                  ? tr("It wrote too much.")
                                  : tr("It said “%1”.").arg(gistOf(said));
        const bool isItsFault = !stop || stop->verdict == Verdict::Wrong;
        return Result::without(markWith(isItsFault ? Verdict::Wrong : Verdict::Undecided,
                                        isItsFault ? "not-built" : "not-run",
                                        tr("The program did not build. %1").arg(cause).trimmed()),
                               QString::fromUtf8(said));
    }
    if (sandbox_ != nullptr) {
        folder_ = scratch() / "built";
        writeFile(scratch() / "built.tar", {outcome.output.begin(), outcome.output.end()});
        Importer().unpack(scratch() / "built.tar", folder_);
    }
    return std::nullopt;
}

Outcome Program::run(const Question& question, const Limits& limits) const {
    const Scratch place;
    writeFile(place.path() / FileName(commands_.mazeName).path, question.bytes);
    const QString command =
        QString(commands_.run).replace("{}", ProcessGroup::quoted(commands_.mazeName));
    QString input = QString(commands_.input).replace("\\n", "\n").replace("{}", commands_.mazeName);
    if (!input.isEmpty() && !input.endsWith(u'\n')) {
        input += u'\n';
    }
    if (sandbox_ == nullptr) {
        Importer().copy(folder_, place.path(), Importer::Links::Keep);
    }
    const QStringList words = sandbox_ != nullptr
                                  ? sandbox_->toRun(command, {folder_, place.path()})
                                  : ProcessGroup::inShell(command);
    Outcome outcome = runProcess(words, nameOf(place.path()), input.toUtf8(), limits, isCancelled_);
    // An error should name the student's own file, and not a copy that is gone.
    const QString copy = sandbox_ != nullptr ? Sandbox::workFolder : nameOf(place.path());
    outcome.errors.replace(QString(copy + QDir::separator()).toUtf8(), "");
    return outcome;
}

Result Program::answer(const Question& question, CheckOptions options,
                       std::optional<std::chrono::milliseconds> time) const {
    constexpr qsizetype keptBytes = 1 << 18;
    const Limits limits{.time = time.value_or(std::chrono::seconds(commands_.seconds)),
                        .outputBytes = static_cast<qsizetype>(answerLimit(question.maze))};
    const Outcome outcome = run(question, limits);
    options.file = question.file;
    options.progress = [this](double) { return !isCancelled_(); };
    Judgement judgement =
        checkAnswer(question.maze, {outcome.output.begin(), outcome.output.end()}, options);
    const Mark mark = markOfRun(question, outcome, limits, judgement);
    if (!mark.reason.empty() && !mark.reason.contains(judgement.message)) {
        // The way that it ended decides. A log's legal steps are still worth a replay.
        const auto mistake = mark.label == "crashed" ? Mistake::Crashed : Mistake::Endless;
        judgement = {.kind = judgement.kind,
                     .mistake =
                         mark.verdict == Verdict::Wrong ? std::optional(mistake) : std::nullopt,
                     .message = mark.reason,
                     .replay = judgement.replay,
                     .headline = mark.reason,
                     .replayLines = judgement.replayLines};
    } else if (!judgement.kind) {
        judgement = {.message = mark.reason, .headline = mark.reason};
    }
    judgement.verdict = mark.verdict;
    QByteArray output = outcome.output.left(keptBytes);
    output.squeeze();
    return {mark, std::move(judgement), output, QString::fromUtf8(outcome.errors), outcome.time};
}

} // namespace mazestack::run

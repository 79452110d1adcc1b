#include "run/process.hpp"

#include "run/process_group.hpp"

#include <QElapsedTimer>

namespace mazestack::run {
namespace {

using std::chrono::milliseconds;

void collectOutput(QProcess& process, const Limits& limits, Run& run) {
    run.output += process.readAllStandardOutput().toStdString();
    run.output.resize(std::min(run.output.size(), limits.outputBytes + 1));
    // A compiler's first words matter most, and Python's last.
    constexpr std::size_t eachEnd = 16'384;
    run.errors += process.readAllStandardError().toStdString();
    if (run.errors.size() > 2 * eachEnd) {
        // A line of its own in a stack trace would be taken for the name of the error.
        run.errors.replace(eachEnd, run.errors.size() - 2 * eachEnd, " [...] ");
    }
}

/// Keeps the account of a run's time and memory.
class Meter {
public:
    Meter(const ProcessGroup& group, const Limits& limits) : group_(group), limits_(limits) {
        sinceCount_.start();
    }

    /// The limit that the run has passed, if any.
    std::optional<Ending> passedLimit(Run& run) {
        constexpr int millisecondsBetweenCounts = 40;
        if (!sinceCount_.hasExpired(millisecondsBetweenCounts)) {
            return std::nullopt;
        }
        const ProcessGroup::Usage usage = group_.usage();
        clock_ += milliseconds(qRound(static_cast<double>(sinceCount_.restart()) / usage.crowding));
        run.processorTime = std::max(run.processorTime, usage.processorTime.value_or(clock_));
        if (std::exchange(printed_, run.output.size()) < run.output.size()) {
            workWhenPrinted_ = run.processorTime;
        }
        const milliseconds silentWork = run.processorTime - workWhenPrinted_;
        if (usage.threads > limits_.threads || usage.bytes > limits_.memoryBytes) {
            return usage.threads > limits_.threads ? Ending::Threads : Ending::Memory;
        }
        if (silentWork > limits_.silentWork ||
            (clock_ > limits_.time && 2 * silentWork > limits_.time)) {
            return Ending::Time;
        }
        return clock_ > limits_.time ? std::optional(Ending::Waiting) : std::nullopt;
    }

private:
    const ProcessGroup& group_;
    const Limits& limits_;
    QElapsedTimer sinceCount_;
    milliseconds clock_{};
    std::size_t printed_ = 0;
    milliseconds workWhenPrinted_{};
};

Ending waitForEnd(QProcess& process, const ProcessGroup& group, const Limits& limits,
                  const IsCancelled& isCancelled, Run& run) {
    constexpr int millisecondsBetweenLooks = 10;
    for (Meter meter(group, limits);;) {
        process.waitForFinished(millisecondsBetweenLooks);
        collectOutput(process, limits, run);
        if (run.output.size() > limits.outputBytes) {
            return Ending::Output;
        }
        if (process.state() == QProcess::NotRunning) {
            run.exitCode = process.exitCode();
            run.cause = group.crash().value_or(QString()).toStdString();
            return group.crash() ? Ending::Crashed : Ending::Exited;
        }
        if (isCancelled && isCancelled()) {
            return Ending::Cancelled;
        }
        if (const auto limit = meter.passedLimit(run)) {
            return *limit;
        }
    }
}

} // namespace

Run runProcess(const Process& what, const Limits& limits, const IsCancelled& isCancelled) {
    if (isCancelled && isCancelled()) {
        return {.ending = Ending::Cancelled};
    }
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const auto& [name, value] : what.variables.asKeyValueRange()) {
        if (value.isEmpty()) {
            environment.remove(name);
        } else {
            environment.insert(name, value);
        }
    }
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(what.folder);
    const ProcessGroup group(process, what.words);
    if (process.error() == QProcess::FailedToStart) {
        return {.ending = Ending::NotStarted,
                .cause = QObject::tr("the command “%1” was not found")
                             .arg(what.words.front())
                             .toStdString()};
    }
    process.write(what.input);
    process.closeWriteChannel();
    Run run;
    run.ending = waitForEnd(process, group, limits, isCancelled, run);
    if (run.ending == Ending::Exited && run.output.empty() &&
        ProcessGroup::lacksCommand(run.exitCode)) {
        run.ending = Ending::NotStarted;
        run.cause = mainLineOf(run.errors);
    }
    return run;
}

} // namespace mazestack::run

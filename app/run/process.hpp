#pragma once

#include "marking/run.hpp"

#include <QMap>
#include <QStringList>

namespace mazestack::run {

/// It is asked again and again, from any thread.
using IsCancelled = std::function<bool()>;
using Variables = QMap<QString, QString>;

/// For a process together with all that it starts.
struct Limits {
    /// On the clock. The clock runs slower while other programs take the processors.
    std::chrono::milliseconds time{10'000};
    /// Of the processor, since it last printed something.
    std::chrono::milliseconds silentWork = time;
    std::size_t outputBytes = std::size_t{1} << 20U;
    std::int64_t memoryBytes = std::int64_t{1} << 30U;
    /// A process has at least one.
    std::int64_t threads = 512;
};

struct Process {
    /// The program and its arguments.
    QStringList words;
    QString folder;
    QByteArray input;
    /// These are added to mazestack's own. An empty one is removed.
    Variables variables;
};

/// Runs a process and waits for it. Nothing that it started is left running.
Run runProcess(const Process& what, const Limits& limits = {}, const IsCancelled& isCancelled = {});

} // namespace mazestack::run

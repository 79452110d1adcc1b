#pragma once

#include "marking/result.hpp"

#include <chrono>

namespace mazestack {

enum class Ending {
    Exited,
    Crashed,    ///< by a signal
    NotStarted, ///< the command, the sandbox or the scratch folder failed
    Cancelled,
    Time,    ///< it used up its processor time
    Waiting, ///< it was still sleeping or printing when the clock ran out
    Output,
    Memory,
    Threads,
};

/// What one run of a process gave.
struct Run {
    Ending ending = Ending::Exited;
    int exitCode = 0;
    /// The system's words, if it crashed or did not start.
    std::string cause;
    std::string output;
    /// Of a long standard error, the beginning and the end.
    std::string errors;
    std::chrono::milliseconds processorTime{};

    bool succeeded() const { return ending == Ending::Exited && exitCode == 0; }
    bool hitALimit() const {
        return ending == Ending::Time || ending == Ending::Memory || ending == Ending::Threads;
    }
};

/// Says how a run ended, if it did not end by itself. Otherwise it is empty.
std::string sentenceOnEnding(const Run& run);
/// The line of a compiler's or a program's error messages that says the most.
std::string mainLineOf(std::string_view errors);

/// Weighs the way that a run ended against `printed`, the result of its output alone.
Result resultOfRun(Result printed, const Run& run, const Sources& sources);

} // namespace mazestack

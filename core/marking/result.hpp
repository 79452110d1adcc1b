#pragma once

#include <mazestack/marking.hpp>

#include "check/check.hpp"
#include "watch/watched_search.hpp"

namespace mazestack {

/// A maze that a program or a student is to answer.
struct Question {
    /// The file's name without its extension, in UTF-8.
    std::string name;
    /// The file's content.
    std::string bytes;
    Maze maze;
    MazeFile file;
    /// Whether the program's course may never have promised such a maze. A failure on it counts
    /// only if the program solves a plain corridor of the same size, with the same ends.
    bool needsControl = false;
};
using SharedQuestion = std::shared_ptr<const Question>;
using Questions = std::vector<SharedQuestion>;

enum class Outcome {
    Judged, ///< the judgement says it all
    // These count as wrong.
    Missing,
    Empty,
    Binary,
    NotBuilt,
    Timeout,
    Memory,
    Processes,
    OtherSearch, ///< it was seen to do another search than the one that is required
    // These are undecided.
    Unreadable,
    NotUnpacked,
    NotRun,
    Held,  ///< the program was never seen to work
    Limit, ///< the program also fails on a plain corridor of this size, with these ends
};

struct Result {
    SharedQuestion question;
    Outcome outcome = Outcome::Judged;
    /// It has the verdict and the explanation, whatever the outcome is.
    Judgement judgement;
    /// The beginning of the answer, and what the program or its build wrote to standard error.
    std::string output;
    std::string errors;
    /// Whether the program was stopped at a limit, so that the output may end anywhere.
    bool wasStopped = false;
    /// The line of the first illegal step, of the exception, or of the endless loop.
    std::optional<SourceLine> source;
    /// The files of the program that gave the answer. It is null for an answer that was collected.
    std::shared_ptr<const Sources> sources;
    /// Whether a watcher has been tried on this maze, and what it saw or why it saw nothing.
    bool isWatched = false;
    std::shared_ptr<const WatchedSearch> watched;
    std::string whyNotWatched;

    Verdict verdict() const { return judgement.verdict; }
    /// The word for the table: the name of the outcome, of the mistake or of the verdict.
    std::string label() const;
    /// Whether the program gave no answer at all, so that every maze has the same explanation.
    bool isAboutWholeProgram() const;
    /// Whether the program was stopped because it would have gone on for ever.
    bool neverEnds() const;
    /// Whether the explanation is about the illegal step of the search that was watched.
    bool blamesWatchedStep() const;
};

/// Judges an answer that was collected, or that a program with these habits has printed.
Result resultOfAnswer(const SharedQuestion& question, std::string_view answer,
                      CheckOptions options);
Result resultOfChecked(const SharedQuestion& question, std::string_view answer,
                       check::Checked checked);
/// A result with no answer to judge.
Result resultWithout(const SharedQuestion& question, Outcome outcome, std::string headline);
/// Gives a result another outcome, with the verdict that belongs to it and this explanation.
void setOutcome(Result& result, Outcome outcome, std::string headline);

Mark markOf(Result result);
/// The mark after the teacher has decided on it. `nullopt` removes the teacher's decision.
Mark overruled(const Mark& mark, std::optional<Verdict> verdict);

} // namespace mazestack

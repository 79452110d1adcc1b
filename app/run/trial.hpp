#pragma once

#include "run/maze_supply.hpp"

#include <mutex>

namespace mazestack::run {

/// A program with one launch and one spelling. Its runs on the control mazes show whether it works
/// that way, and how it prints. Its later answers are judged by what they have shown.
class Trial {
    Q_DECLARE_TR_FUNCTIONS(Trial)

public:
    /// The program must have been built for the launch, and must outlive the trial.
    Trial(const Program& program, Launch launch, Sample sample, Questions controls,
          TestOptions options);

    const Launch& launch() const { return launch_; }
    const Sample& sample() const { return sample_; }

    /// Runs the first `count` control mazes, except those that it has run already.
    void runControls(std::size_t count = SIZE_MAX);
    const std::vector<Result>& controls() const { return results_; }
    /// How many controls it has solved, other than by chance.
    std::int64_t passes() const;
    /// Whether it has solved some controls, but only by chance. It may see no walls in this
    /// spelling.
    bool passesOnlyByChance() const;
    bool works() const { return passes() >= 2 || saysPath_; }
    /// Whether its controls ended by themselves.
    bool ends() const;
    /// Of trials that do not work, the greatest comes nearest to working.
    std::tuple<std::int64_t, bool, bool, bool, bool> signsOfLife() const;
    /// Runs the twins of two controls, to learn how the program says that there is no path. If it
    /// may say only yes or no, this can show that it works.
    void runTwins();

    void setNotation(Notation notation) { options_.checking.notation = notation; }

    // Several threads may call these at once.

    /// A failure that the maze's control shares becomes a limit.
    Result answer(const SharedQuestion& question) const;
    /// For shrinking. It gives an endless loop hardly more time than a control took.
    Result quickAnswer(const SharedQuestion& question) const;
    /// Whether it solves a corridor with the size and the ends of this maze.
    bool passesControlFor(const Maze& maze) const;

private:
    /// With `patience`, the run may work for so many times as long as is usual.
    Run run(const Question& question, double patience, bool runsAlone = false) const;
    check::Checked check(const Question& question, const Run& run) const;
    Result resultOf(const SharedQuestion& question, const Run& run, bool isControl = false) const;
    std::string sentenceOnLimit(const Maze& maze) const;

    const Program& program_;
    Launch launch_;
    Sample sample_;
    Questions controls_;
    TestOptions options_;

    /// One for each control that has run.
    std::vector<Run> runs_;
    std::vector<Result> results_;
    check::Habits habits_;
    /// Set only for a program that says no more than yes or no.
    std::function<bool(const check::Printed&)> saysPath_;

    mutable std::atomic<bool> hasLoopedAlone_ = false;
    /// One run at a time gets its second try.
    mutable std::mutex secondTry_;
    mutable std::mutex mutex_;
    /// For each corridor that has been tried, whether it was solved. The mutex guards it.
    mutable std::map<std::string, bool> solvedControls_;
};

} // namespace mazestack::run

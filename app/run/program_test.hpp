#pragma once

#include "run/launch_search.hpp"

namespace mazestack::run {

/// What a test of one program has found.
struct TestReport {
    /// Whether the program has solved the control mazes.
    bool works = false;
    /// If it does not work: why, with what it printed for a control.
    Result whyNotWorking;
    /// One for each maze.
    std::vector<Result> results;
    /// A random or a shrunk maze that fails, if it is smaller than all the others that do.
    std::optional<Result> smallest;
    /// How many random mazes had each label.
    std::map<std::string, int> randomLabels;
    /// The search that the program was seen to do, and how often it did so in one run.
    std::optional<Algorithm> watched;
    int searches = 0;
    /// Why it could not be watched; empty if it could.
    QString whyNotWatched;
    /// See `likelyBug`. It is empty if the watch has shown the cause.
    std::string likelyBug;

    /// The wrong result with the smallest maze; null if none is wrong.
    Result* smallestFailure();
    /// How many mazes were right, and which search was seen.
    QString summary() const;
};

enum class Stage { FindingLaunch, Running, Shrinking, Watching };

/// Tests one program: it finds the launch, runs the mazes, shrinks one that fails, and watches it.
class ProgramTest {
    Q_DECLARE_TR_FUNCTIONS(ProgramTest)

public:
    /// Finds the launch. Throws `std::exception` if the scratch folder fails.
    ProgramTest(std::unique_ptr<Program> program, std::shared_ptr<const MazeSupply> supply,
                TestOptions options);

    bool works() const { return search_.best && search_.best->works(); }
    /// The launch that works, or the one that came nearest. Its command to run may be empty.
    Launch launch() const {
        return search_.failedBuild ? search_.failedBuild->first
               : search_.best      ? search_.best->launch()
                                   : Launch();
    }

    /// Does the rest of the test.
    TestReport run(const std::function<void(Stage)>& onStage = {});

    /// Runs and watches the program on one more maze.
    Result tryMaze(const std::string& name, const Maze& maze);
    /// Adds what the watcher sees to a result. It explains a wrong one if it can, and otherwise it
    /// adds a note. It never changes the verdict of a program that works.
    void watch(Result& result);

private:
    Result resultOfFailedBuild() const;
    Result resultOfFailedControl() const;
    Result resultWithoutLaunch() const;
    std::vector<Result> runMazes(const Result& held) const;
    std::optional<Result> firstRandomFailure(TestReport& report) const;
    std::optional<Result> shrunk(const Result& failure) const;
    bool pushesFinish() const;
    std::optional<WatchedSearch> searchIn(const Result& result, const WatchReport& seen) const;
    void watchControl();
    void watchRightMaze(TestReport& report);
    void watchHeldProgram(TestReport& report);
    void requireAlgorithm(TestReport& report) const;

    std::unique_ptr<Program> program_;
    std::shared_ptr<const MazeSupply> supply_;
    TestOptions options_;
    LaunchSearch search_;
    /// The options of a launch that works, if the given one does not.
    QString otherLaunch_;
    /// The program's search on a maze that it gets right.
    std::shared_ptr<const WatchedSearch> earlier_;
    QString whyNotWatched_;
};

/// A scratch copy of the user's own program. Throws `Failure`.
std::unique_ptr<Program> ownProgram(const Computer& computer, const fs::path& folder);

} // namespace mazestack::run

#pragma once

#include "run/program_test.hpp"
#include "state/job.hpp"
#include "state/preferences.hpp"
#include "widgets/programs/run_settings.hpp"

#include <QTimer>

namespace mazestack {

/// The user's own program, and what its last test has found. All the work is done in the
/// background. Nothing runs before the first call of `test`.
class OwnProgram : public QObject {
    Q_OBJECT

public:
    explicit OwnProgram(Preferences& preferences);

    /// Whether a path names a folder or a source file.
    static bool isProgram(const QString& path);
    /// Empty until a program has been chosen.
    QString path() const { return settings().path("programs"); }
    void setPath(const QString& path);
    RunSettings settings() const { return RunSettings(preferences_.testProgram.get()); }
    void setSettings(const RunSettings& settings);

    void test();
    /// While it is on, a program that has been tested is tested again when its source is saved.
    void setFollowsSaving(bool isOn);
    bool isTesting() const { return testJob_.isRunning(); }
    run::Stage stage() const { return session_->stage; }
    /// Why the last test could not be done; empty if it could.
    const QString& error() const { return error_; }

    /// Null unless a test has ended.
    const run::TestReport* report() const { return results_.empty() ? nullptr : &session_->report; }
    run::Launch launch() const;
    /// One for each maze of the test.
    const std::vector<std::shared_ptr<const Result>>& results() const { return results_; }
    /// The smallest maze that fails, or else the result that shows most.
    std::size_t firstToShow() const { return firstToShow_; }
    bool isRightOnAll() const;

    /// Shows a result at once, and again when it has been watched.
    void choose(std::size_t result);
    /// Runs the program on a maze that is not one of the test's.
    void chooseOtherMaze(const QString& name, const Maze& maze);
    /// Nothing if the other maze has been chosen.
    std::optional<std::size_t> chosenIndex() const { return chosenIndex_; }
    /// Null while it is not known.
    std::shared_ptr<const Result> chosen() const;
    bool isTryingMaze() const { return mazeJob_.isRunning(); }

    Job& testJob() { return testJob_; }
    Job& mazeJob() { return mazeJob_; }

signals:
    void tested();
    /// Anything above may be different.
    void changed();

private:
    /// What the jobs of one test share.
    struct Session {
        run::Computer computer;
        std::optional<run::ProgramTest> test;
        run::TestReport report;
        std::atomic<run::Stage> stage = run::Stage::FindingLaunch;
    };

    void forgetResults();
    void takeReport();
    void tick();
    void startMazeJob(const std::function<Result(run::ProgramTest&)>& work);

    Preferences& preferences_;
    std::shared_ptr<Session> session_;
    QString error_;
    std::vector<std::shared_ptr<const Result>> results_;
    std::shared_ptr<const Result> otherResult_;
    std::size_t firstToShow_ = 0;
    std::optional<std::size_t> chosenIndex_;
    /// The state of the source files when the last test began; nothing if there was none.
    std::optional<std::size_t> testedSources_;
    QTimer ticks_;
    Job testJob_;
    Job mazeJob_;
};

} // namespace mazestack

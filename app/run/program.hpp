#pragma once

#include "run/launch.hpp"
#include "run/sandbox.hpp"

#include <QReadWriteLock>
#include <QThreadPool>

namespace mazestack::run {

/// What all the runs of one job share.
struct Computer {
    std::optional<Sandbox> sandbox;
    std::atomic<bool> isCancelled = false;
    /// Each run takes it for reading. A run that must be alone takes it for writing.
    mutable QReadWriteLock turn;
    mutable QThreadPool pool;
    std::mutex jobs;

    /// Does a job on another thread, and asks `goesOn` again and again on this one. It returns
    /// false if that has cancelled the job. One job waits for another.
    bool work(const std::function<void()>& job, const std::function<bool()>& goesOn);
    /// Calls `work` for each number below `count`, on all the processors, and waits for it.
    void inParallel(std::size_t count, const std::function<void(std::size_t)>& work) const;
};

/// Files to put beside the maze for one run, and what else that run needs. See `Watcher`.
struct Additions {
    std::map<QString, QByteArray> files;
    /// They go before the words of the command.
    QStringList words;
    /// In their values, {} stands for the folder of the run.
    Variables variables;
    bool runsAlone = false;
};

/// A scratch copy of somebody's program. Its functions throw `std::exception` if the scratch folder
/// fails.
class Program {
    Q_DECLARE_TR_FUNCTIONS(Program)

public:
    /// `fill` puts the program's files into an empty folder, and returns the folder in which its
    /// commands are to run. The computer must outlive the program.
    Program(const Computer& computer, const std::function<fs::path(const fs::path&)>& fill);

    const fs::path& folder() const { return folder_; }
    /// Relative to the folder.
    const QStringList& files() const { return files_; }
    std::shared_ptr<const Sources> sources() const { return sources_; }
    const Computer& computer() const { return computer_; }
    bool isCancelled() const { return computer_.isCancelled; }

    /// Builds a copy with this command, unless it has done so before. No run may be going on.
    const Run& build(const Command& command);
    /// Runs a fresh copy of what the launch's build has made. Several threads may do so at once.
    Run run(const Launch& launch, const Question& question, const Limits& limits,
            const Additions& additions = {}) const noexcept;

private:
    struct Built {
        Run run;
        fs::path folder;
    };

    void readFiles();
    Run runIn(const fs::path& place, const fs::path& files, Process process, const Limits& limits,
              bool runsAlone) const;

    const Computer& computer_;
    Scratch scratch_;
    fs::path folder_;
    QStringList files_;
    std::shared_ptr<Sources> sources_ = std::make_shared<Sources>();
    std::map<QString, Built> builds_;
};

/// A file of resources/watchers.
QByteArray builtInFile(const QString& name);

} // namespace mazestack::run

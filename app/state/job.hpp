#pragma once

#include <mazestack/maze.hpp>

#include <QObject>
#include <QTimer>

#include <atomic>
#include <chrono>
#include <future>
#include <memory>
#include <vector>

namespace mazestack {

/// Runs one piece of slow work at a time off the GUI thread. The result of work that has been
/// cancelled or replaced is dropped. The worker shares only two atomics with the GUI thread.
class Job : public QObject {
    Q_OBJECT

public:
    Job();
    ~Job() override;

    /// Calls `work(progress)` on another thread, and later `done(result)` on this one.
    template <typename Work, typename Done>
    void start(Work work, Done done) {
        launch([work = std::move(work), done = std::move(done)](const Progress& progress) {
            auto result = std::make_shared<decltype(work(progress))>(work(progress));
            return std::function<void()>([done, result] { done(std::move(*result)); });
        });
    }

    /// Gives quick work the chance to finish now, which spares the user a flicker.
    void waitFor(std::chrono::milliseconds patience);
    void cancel();
    /// Cancels, and waits until no worker touches anything that it was lent.
    void stop();
    bool isRunning() const { return current_ != nullptr; }
    /// From 0 to 1.
    double progress() const { return current_ ? current_->done.load() : 0; }

signals:
    void runningChanged();
    void ranOutOfMemory();

private:
    using Task = std::function<std::function<void()>(const Progress&)>;
    struct Worker {
        std::atomic<bool> cancelled = false;
        std::atomic<double> done = 0;
        /// Last, because its destructor waits for the thread.
        std::future<std::function<void()>> result;
    };

    void launch(Task task);
    void collect();

    std::unique_ptr<Worker> current_;
    std::vector<std::unique_ptr<Worker>> cancelled_;
    QTimer poll_;
};

} // namespace mazestack

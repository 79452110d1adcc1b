#pragma once

#include <mazestack/maze.hpp>

#include <QFutureWatcher>
#include <QSemaphore>

#include <chrono>
#include <memory>

namespace mazestack {

class Document;

/// Runs slow work on a thread of the program's pool, one piece at a time. Starting a new piece
/// cancels the old one, and the result of cancelled work is dropped.
/// Destroying a job cancels its work and does not wait, so the work must own what it uses.
class Job : public QObject {
    Q_OBJECT

public:
    Job();
    /// For work that also reads the document's maze. The document stops it before each change.
    explicit Job(Document& document);
    ~Job() override;

    /// Calls `work(progress)` on another thread, and later `done(result)` on this one.
    template <typename Work, typename Done>
    void start(Work work, Done done) {
        request([work = std::move(work), done = std::move(done)](const Progress& progress) {
            using Value = decltype(work(progress));
            const auto result = std::make_shared<Value>(work(progress));
            return Delivery([done, result] { done(Value(std::move(*result))); });
        });
    }

    /// Gives quick work the chance to finish now, which spares the user a flicker.
    void waitFor(std::chrono::milliseconds patience);
    void cancel();
    /// Cancels, and waits until the work has ended.
    void stop();
    bool isRunning() const { return isWanted_ || next_; }
    /// From 0 to 1.
    double progress() const;

signals:
    void runningChanged();
    /// The work, or the use of its result, has been given up.
    void ranOutOfMemory();

private:
    /// Hands over the result, on the job's own thread.
    using Delivery = std::function<void()>;
    using Work = std::function<Delivery(const Progress&)>;

    void request(Work work);
    void startNext();
    void collect();

    Document* document_ = nullptr;
    QFutureWatcher<Delivery> watcher_;
    std::shared_ptr<QSemaphore> ended_;
    /// Whether the result of the watcher's work is still to be delivered.
    bool isWanted_ = false;
    /// Work that waits until the cancelled work before it has ended.
    Work next_;
};

} // namespace mazestack

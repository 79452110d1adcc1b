#include "state/job.hpp"

#include <system_error>

namespace mazestack {

using namespace std::chrono_literals;

Job::Job() {
    poll_.setInterval(1ms);
    connect(&poll_, &QTimer::timeout, this, &Job::collect);
}

Job::~Job() {
    if (current_) {
        current_->cancelled = true;
    }
}

void Job::launch(Task task) {
    cancel();
    auto worker = std::make_unique<Worker>();
    const Progress progress = [shared = worker.get()](double done) {
        shared->done.store(done, std::memory_order_relaxed);
        return !shared->cancelled;
    };
    try {
        worker->result = std::async(std::launch::async, std::move(task), progress);
    } catch (const std::system_error&) { // no room for another thread
        emit ranOutOfMemory();
        return;
    }
    current_ = std::move(worker);
    poll_.start();
    emit runningChanged();
}

void Job::waitFor(std::chrono::milliseconds patience) {
    if (current_) {
        current_->result.wait_for(patience);
        collect();
    }
}

void Job::cancel() {
    if (current_) {
        current_->cancelled = true;
        cancelled_.push_back(std::move(current_));
        emit runningChanged();
    }
}

void Job::stop() {
    cancel();
    cancelled_.clear();
}

void Job::collect() {
    const auto isOver = [](const std::unique_ptr<Worker>& worker) {
        return worker->result.wait_for(0s) == std::future_status::ready;
    };
    std::erase_if(cancelled_, isOver);
    auto finished = current_ && isOver(current_) ? std::move(current_) : nullptr;
    if (!current_ && cancelled_.empty()) {
        poll_.stop();
    }
    if (finished) {
        try {
            finished->result.get()();
        } catch (const std::bad_alloc&) {
            emit ranOutOfMemory();
        }
        emit runningChanged();
    }
}

} // namespace mazestack

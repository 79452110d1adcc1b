#include "run/cleanup.hpp"

#include <algorithm>
#include <array>
#include <csignal>
#include <mutex>
#include <ranges>
#include <shared_mutex>
#include <thread>
#include <vector>

#ifndef Q_OS_WIN
#include <fcntl.h>
#include <unistd.h>
#endif

namespace mazestack::run {
namespace {

struct OpenCleanups {
    /// A signal takes this for itself and never gives it back, so nothing new can begin.
    std::shared_mutex notInterrupted;
    std::mutex listMutex;
    std::vector<const std::function<void()>*> ends;
};

OpenCleanups& openCleanups() {
    static auto* const cleanups = new OpenCleanups; // a signal may come while the program exits
    return *cleanups;
}

void cleanUpAndDie(int signal) {
    openCleanups().notInterrupted.lock();
    for (const auto* end : openCleanups().ends | std::views::reverse) {
        (*end)();
    }
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

void handleSignals() {
#ifdef Q_OS_WIN // where a handler has a thread of its own
    std::signal(SIGINT, cleanUpAndDie);
    std::signal(SIGBREAK, cleanUpAndDie); // the console is closed
#else
    // A handler may do almost nothing, so it only wakes a thread through a pipe.
    static std::array<int, 2> wakePipe{};
    if (pipe(wakePipe.data()) != 0) {
        return;
    }
    std::ranges::for_each(wakePipe, [](int end) { fcntl(end, F_SETFD, FD_CLOEXEC); });
    std::thread([] {
        int signal = 0;
        while (read(wakePipe[0], &signal, sizeof signal) != sizeof signal) {
        }
        cleanUpAndDie(signal);
    }).detach();
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        const auto wake = [](int caught) {
            std::ignore = write(wakePipe[1], &caught, sizeof caught);
        };
        if (std::signal(signal, wake) == SIG_IGN && signal == SIGHUP) { // as under nohup
            std::signal(signal, SIG_IGN);
        }
    }
#endif
}

} // namespace

Cleanup::Cleanup(const std::function<void()>& begin, std::function<void()> end)
    : end_(std::move(end)) {
    static std::once_flag first;
    std::call_once(first, handleSignals);
    OpenCleanups& open = openCleanups();
    const std::shared_lock running(open.notInterrupted);
    begin();
    const std::lock_guard lock(open.listMutex);
    open.ends.push_back(&end_);
}

Cleanup::~Cleanup() {
    OpenCleanups& open = openCleanups();
    const std::shared_lock running(open.notInterrupted);
    end_();
    const std::lock_guard lock(open.listMutex);
    std::erase(open.ends, &end_);
}

} // namespace mazestack::run

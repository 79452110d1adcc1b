#pragma once

#include <QtGlobal>

#include <functional>

namespace mazestack::run {

/// Something that must not outlive mazestack, such as a student's process or a scratch folder.
/// `end` is called by the destructor. It is also called if Ctrl+C or a signal ends mazestack first.
class Cleanup {
public:
    /// Calls `begin` at once, at a moment when no signal is being handled.
    Cleanup(const std::function<void()>& begin, std::function<void()> end);
    Q_DISABLE_COPY_MOVE(Cleanup)
    ~Cleanup();

private:
    std::function<void()> end_;
};

} // namespace mazestack::run

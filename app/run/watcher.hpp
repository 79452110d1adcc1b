#pragma once

#include "run/program.hpp"

namespace mazestack::run {

/// Runs a program on a maze under the watcher for its language. With `looksForLoop`, the watcher
/// stops a program that makes no progress, and reports the lines that it goes round. The error is
/// a sentence that says why it could not be watched.
std::expected<WatchReport, QString> watchRun(const Program& program, const Launch& launch,
                                             const Question& question, bool looksForLoop);

/// Compiles the watcher for Java, which takes a second, so that the first watch need not wait.
void prepareJavaWatcher();

} // namespace mazestack::run

#pragma once

#include "cli/command.hpp"
#include "cli/like_option.hpp"
#include "cli/values.hpp"
#include "run/program_test.hpp"

namespace mazestack::cli {

/// The options that say how a program runs. `test`, `trace` and `grade` share them.
class RunOptions {
    Q_DECLARE_TR_FUNCTIONS(RunOptions)

public:
    /// Returns the options that it adds. The first is `--run`, and the last is `--like`.
    std::vector<CLI::Option*> addOptions(CLI::App& app);

    bool hasRun() const { return !run_.empty(); }
    /// Other options for a test, together with these.
    run::TestOptions addedTo(run::TestOptions options) const;

private:
    std::string build_;
    std::string run_;
    std::string mazeName_;
    std::string input_;
    LikeOption like_;
    int seconds_ = static_cast<int>(run::TestOptions().time.count());
};

/// Finds how the user's own program runs, and then lets `use` test it. It shows the notes, the
/// launch that it found, and any error. Returns false after an error.
bool testOwnProgram(const std::string& folder, const run::TestOptions& options,
                    const QString& subject, const std::function<void(run::ProgramTest&)>& use);

} // namespace mazestack::cli

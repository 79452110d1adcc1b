#pragma once

#include "run/folders.hpp"
#include "run/process.hpp"

#include <QCoreApplication>

namespace mazestack::run {

/// Where other people's code runs: bubblewrap, with no network, only the system's own folders to
/// read, and one scratch folder in memory to write to.
class Sandbox {
    Q_DECLARE_TR_FUNCTIONS(Sandbox)

public:
    /// Where a command runs, as it sees it.
    static constexpr auto workFolder = "/tmp/work";

    /// `shared` are more folders to read, such as a compiler's. `hidden` are files and folders
    /// that stay out of sight even if they lie in one that can be read.
    Sandbox(const std::vector<fs::path>& shared, const std::vector<fs::path>& hidden);

    /// Why it does not work on this computer, and how to mend that. It finds out by trying.
    std::optional<QString> refusal() const;
    /// A note for each compiler that is another one inside the sandbox than outside it.
    QStringList notesOnCompilers() const;

    /// Runs a process in one copy of all that `folders` hold. A later folder's files replace an
    /// earlier one's. The copy is gone when the process ends.
    Run run(const Process& what, const std::vector<fs::path>& folders, const Limits& limits,
            const IsCancelled& isCancelled) const;
    /// The words of a build for `run`. The built files come back as a tar archive on standard
    /// output, and all that the build prints goes to standard error.
    static QStringList sendingFilesBack(const QStringList& words);

private:
    QStringList visible_;
    QStringList mounts_;
};

} // namespace mazestack::run

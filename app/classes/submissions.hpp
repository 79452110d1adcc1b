#pragma once

#include "run/folders.hpp"

#include <QStringList>

namespace mazestack::classes {

namespace fs = std::filesystem;

/// What one student, or one group, handed in.
struct Submission {
    struct Part {
        fs::path path;
        /// Where it belongs among the program's files; empty for a folder that holds them all.
        fs::path place;
    };

    QString name;
    /// Moodle's number for the participant or the group; it may be empty.
    QString number;
    std::vector<Part> parts;
};

/// The submissions in a folder, sorted by name. What is passed over is added to the notes.
/// `mazes` are the names that collected answers may have. Throws `fs::filesystem_error`.
std::vector<Submission> submissionsIn(const fs::path& folder, bool wasZipped,
                                      const QStringList& mazes, std::vector<std::string>& notes);

/// What a folder holds, sorted and without litter.
std::vector<fs::path> contentsOf(const fs::path& folder);
/// Whether a file is a report, a picture or a setting, and so no part of a program.
bool isDocument(const fs::path& path);

} // namespace mazestack::classes

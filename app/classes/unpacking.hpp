#pragma once

// These functions throw `std::runtime_error`.

#include "classes/submissions.hpp"
#include "run/launch.hpp"

namespace mazestack::classes {

/// Copies a submission's parts into a new folder, without any links.
void copySubmission(const Submission& submission, const fs::path& to);

/// Unpacks the archives in such a copy. It returns the folder in which the program is to run,
/// inside any wrappers. A folder that the commands name is not taken for a wrapper.
fs::path unpackProgram(const fs::path& copy, const run::Launch& given);

/// Unpacks such a copy until it finds the folder with the collected answers. It returns the copy
/// itself if there is none.
fs::path unpackAnswers(const fs::path& copy,
                       const std::function<bool(const fs::path&)>& hasAnswers);

/// Adds those of the course's files that a program lacks. They go beside its sources.
void addStarterFiles(const fs::path& starter, const fs::path& program);

} // namespace mazestack::classes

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

/// Adds those of the course's files that a program lacks. They go beside its sources.
void addStarterFiles(const fs::path& starter, const fs::path& program);

} // namespace mazestack::classes

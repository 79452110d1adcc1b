#pragma once

// Each format has a test of whether a text is meant to be in it, damaged or not, and a reader,
// which throws a `Refusal` where it is damaged.

#include "formats/source.hpp"

namespace mazestack {

bool looksLikeCourse(std::string_view text);
Found readCourse(const Source& source);

} // namespace mazestack

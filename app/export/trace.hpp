#pragma once

#include "render/search/script.hpp"

#include <iosfwd>

namespace mazestack {

/// Runs a new search, or a script if there is one, and writes a line for each step. The last line
/// says how the search ended, if it did.
void writeTrace(AnySearch& search, std::ostream& out, const Script* script = nullptr);

} // namespace mazestack

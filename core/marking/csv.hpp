#pragma once

#include <iosfwd>
#include <string>
#include <vector>

namespace mazestack {

/// A text as one field of CSV. A spreadsheet will not run it as a formula.
std::string csvField(std::string_view text);
void writeCsvRow(std::ostream& out, const std::vector<std::string_view>& fields);

} // namespace mazestack

#pragma once

#include "export/pages.hpp"

namespace mazestack {

/// In points, upright.
QSize sizeOf(Paper paper);

/// The pages for a student, and then those of the key. The student's depend on the number of open
/// squares but not on the search, so they give nothing away.
/// The stage must be at the end of its search, and outlive the pages, which move it.
Pages worksheetOf(Stage& stage);

} // namespace mazestack

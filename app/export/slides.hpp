#pragma once

#include "export/pages.hpp"

namespace mazestack {

/// In points: 13⅓ by 7½ inches, as in the usual presentation programs.
inline constexpr QSize slideSize(960, 540);

/// A slide for each step from the job's first to the stage's present one.
/// The stage must outlive the pages, which move its search.
Pages slidesOf(Stage& stage);

} // namespace mazestack

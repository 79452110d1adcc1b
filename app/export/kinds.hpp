#pragma once

#include "export/pages.hpp"

// The kinds of export that show more than one step. Each has a source file of its name. A stage
// must be at the last step to show. It is moved, so it must outlive the pages.
namespace mazestack {

/// Animates the steps from the job's first, in an endless loop.
Saved writeGif(QIODevice& out, Stage& stage, const Progress& progress);

/// In points: 13⅓ by 7½ inches, as in the usual presentation programs.
inline constexpr QSize slideSize(960, 540);
/// A slide for each step from the job's first.
Pages slidesOf(Stage& stage);

/// In points, upright.
QSize sizeOf(Paper paper);
/// The pages for the students, and then those of the keys. A student's pages depend on the number
/// of open squares but not on the search, so they give nothing away.
std::expected<Pages, QString> worksheetOf(const Maze& maze, const ExportJob& job,
                                          const Progress& progress = {});

} // namespace mazestack

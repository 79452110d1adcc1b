#pragma once

#include "state/display.hpp"

namespace mazestack {

/// Asks what to export, with a preview, and writes the file. Returns its path, which is empty if
/// the user cancelled. `second` is a search that is shown beside the first, or null.
QString askAndExport(Document& document, const Display& display, const Display* second,
                     QWidget* parent);

} // namespace mazestack

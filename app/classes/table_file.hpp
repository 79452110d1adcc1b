#pragma once

#include "io/save_file.hpp"

namespace mazestack::classes {

/// Saves a table of marks. If the teacher has typed into the table that is there, those fields are
/// carried over. If that cannot be done with certainty, the old file is kept under another name.
/// The notes say what was done.
Saved saveTable(const QString& path, const QByteArray& table, QStringList& notes);

} // namespace mazestack::classes

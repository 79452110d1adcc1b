#pragma once

#include <mazestack/formats.hpp>

#include <QString>

namespace mazestack {

/// Makes the `QApplication`, shows the window until it is closed, and returns the exit code.
/// With no file it shows an example.
int runWindow(int& argc, char** argv, const QString& file, const ReadOptions& options,
              DirectionOrder order);

} // namespace mazestack

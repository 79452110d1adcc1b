#pragma once

#include <QCoreApplication>

namespace mazestack {

/// The context in which the exports' words are translated.
struct ExportText {
    Q_DECLARE_TR_FUNCTIONS(ExportText)
};

} // namespace mazestack

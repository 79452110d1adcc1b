#pragma once

#include "run/process.hpp"

namespace mazestack::run {

enum class Language { Unknown, Java, Python, C };

/// By the file's extension. C++ counts as C.
Language languageOf(const QString& file);

/// The user's own Java and Python, and the settings under which a program's result does not depend
/// on the computer.
struct Languages {
    /// For every build and every run.
    Variables variables;
    /// The parts of their installations that lie outside /usr, as with pyenv or SDKMAN.
    QStringList folders;
    /// The name of the command.
    QString python;

    /// It finds out at the first call.
    static const Languages& installed();
    /// The path of a command, or its name if it is not found.
    QString pathOf(const QString& command) const;
};

} // namespace mazestack::run

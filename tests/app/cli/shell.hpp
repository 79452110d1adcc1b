#pragma once

#include <QTemporaryDir>

namespace mazestack::test {

struct Outcome {
    /// The shell's exit code, or -1 if it did not end by itself.
    int code = -1;
    QByteArray out;
    QByteArray err;
};

/// A scratch folder with a copy of `mazes/` in it, where bash finds the real program as
/// `mazestack`. There is no display, and the settings are in `.config` there.
class Shell {
public:
    Shell();

    /// A pipeline fails if any part of it does.
    Outcome run(const QString& script) const;
    /// The content of a file in the scratch folder.
    QByteArray read(const QString& name) const;

private:
    QTemporaryDir folder_;
};

/// The content of a file of the project.
QByteArray projectFile(const QString& name);

} // namespace mazestack::test

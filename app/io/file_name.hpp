#pragma once

#include <QString>

#include <filesystem>
#include <string_view>

namespace mazestack {

/// Whether a name is "-", which stands for standard input or standard output.
inline bool isStandardStream(const QString& name) {
    return name == u'-';
}

/// A file's name as the system spells it, in a form that `nativePath` turns back into the same
/// bytes. Qt alone would lose the accents of a name that is not UTF-8.
QString fromNativeName(std::string_view bytes);

std::filesystem::path nativePath(const QString& name);

/// The system's description of a failure, fit to end a message: "no space left on device".
QString inLowerCase(QString description);

/// Whether this names something that can be read only once, and may keep its reader waiting.
bool isPipe(const QString& name);

} // namespace mazestack

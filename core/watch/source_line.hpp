#pragma once

#include <map>
#include <optional>
#include <string>

namespace mazestack {

/// A program's source files: the path of each inside the program's folder, and its text in UTF-8.
using Sources = std::map<std::string, std::string>;

struct SourceLine {
    std::string file;
    /// Counted from 1.
    int number = 0;

    /// "FILE:LINE".
    std::string text() const { return file + ':' + std::to_string(number); }
    auto operator<=>(const SourceLine&) const = default;
};

/// The source file that a compiler, a stack trace or a watcher means by a name. Empty if none fits.
std::string sourceFileNamed(std::string_view name, const Sources& sources);
/// Empty if there is no such line.
std::string_view textOfLine(const SourceLine& line, const Sources& sources);

struct ThrownAt {
    SourceLine line;
    /// Whether that line throws the exception itself, outside a stack's own methods.
    bool isOnPurpose = false;
};

/// The innermost line of the program in a stack trace from Java or Python. A line inside a
/// container's own method, such as `pop` or `peek`, is passed over, since its caller made the
/// mistake.
std::optional<ThrownAt> whereThrown(std::string_view errors, const Sources& sources);
/// The line of a compiler's first error.
std::optional<SourceLine> whereBuildFailed(std::string_view errors, const Sources& sources);

} // namespace mazestack

#pragma once

#include <mazestack/formats.hpp>

namespace mazestack::test {

/// A text, and what reading it must give.
struct Case {
    const char* name;
    std::string_view text;
    std::string_view expected;
};

/// Files that are read. Each expects the whole of its `outcome`.
std::span<const Case> soundCases();
/// Files that are refused. Each expects the start of its `outcome`.
std::span<const Case> damagedCases();

/// A reading on one line: the format, the rows as `course` or `grid` has them, the start, the
/// finishes and a "?" for each note. For an error, "LINE:COLUMN: cause".
std::string outcome(const ReadResult& result);

} // namespace mazestack::test

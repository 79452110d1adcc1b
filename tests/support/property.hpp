#pragma once

#include <functional>
#include <source_location>
#include <string>

namespace mazestack::test {

/// Inside a property: a number from `low` to `high`, both included, which shrinks towards `low`.
int pick(int low, int high);

/// Inside a property: true about `percent` times in a hundred.
bool chance(int percent);

/// Inside a property: fails the case unless the condition holds.
void require(bool condition, const std::string& what = {},
             std::source_location where = std::source_location::current());

/// Tries a property on random cases with RapidCheck, and prints the smallest that fails.
/// The seed is fixed. RapidCheck's headers stay behind this door because they are slow to compile.
[[nodiscard]] bool holds(int cases, const std::function<void()>& property);

} // namespace mazestack::test

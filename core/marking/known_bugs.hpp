#pragma once

#include "marking/result.hpp"

namespace mazestack {

/// Acts out the usual bugs, in each order of the neighbours. If exactly one of them prints the very
/// squares that a program printed on every maze, this names it in a sentence. Otherwise it is
/// empty.
std::string likelyBug(const std::vector<Result>& results);

} // namespace mazestack

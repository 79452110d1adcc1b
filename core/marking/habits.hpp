#pragma once

// How a program prints is learnt by contrast. It is run on control mazes, and on their twins, in
// each of which one passage is shut.

#include "check/check.hpp"

namespace mazestack {

using Outputs = std::span<const check::Printed>;

/// Finds a line that all the outputs in `with` have, and none of those in `without`. It returns a
/// test for that line, or an empty function if there is none.
std::function<bool(const check::Printed&)> lineThatSetsApart(Outputs with, Outputs without);

/// Learns how a program says that there is no path: in its own words, or by leaving something out.
/// The function is empty if the twins gave the same words as the controls.
std::function<bool(const check::Printed&)> learnNoPath(Outputs controls, Outputs twins);

} // namespace mazestack

#pragma once

#include "run/folders.hpp"
#include "run/launch.hpp"

namespace mazestack::run {

/// How programs are to be tested. It is the same for one program and for a class.
struct TestOptions {
    /// The parts that are empty are looked for.
    Launch given;
    /// The most time that one run may take.
    std::chrono::seconds time{10};
    /// A folder of mazes; empty to make them.
    fs::path mazes;
    /// A file that spells a maze as the programs expect; it may be empty.
    fs::path like;
    /// A maze file whose spelling is worth a try, beside those of the program's own files.
    fs::path possibleSample;
    ReadOptions reading;
    CheckOptions checking;
    /// Whether a program may say only whether there is a path.
    bool acceptsYesNo = false;
    /// Whether a program must be seen to do the search of `checking`.
    bool requiresAlgorithm = false;
    /// Whether the program is one of a class. All of them then get the same mazes.
    bool isInClass = false;
    /// How many random mazes to try, if no other maze fails.
    int randomMazes = 0;
    /// Whether to make a maze that fails as small as possible.
    bool shrinks = false;
};

} // namespace mazestack::run

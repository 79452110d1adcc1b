#pragma once

#include "marking/result.hpp"
#include "render/search/script.hpp"

namespace mazestack {

/// What the stage shows of somebody's answer.
struct Replay {
    /// The program's own steps, if they are known. Otherwise it only lays out the printed path.
    Script script;
    bool hasOwnSteps = false;
    Algorithm algorithm = Algorithm::Stack;
    /// The order of row and column in the program itself, if it has been watched.
    std::optional<Notation> notation;
    /// For each step, the line of the source or of the output that it comes from. Either may be
    /// empty.
    std::vector<SourceLine> codeLines;
    std::vector<std::int64_t> outputLines;

    // These are as in `Scene`.
    std::optional<Square> mistake;
    std::vector<Square> legal;
    std::vector<Square> drawn;

    static Replay of(const Judgement& judgement);
    static Replay of(const Result& result);
};

} // namespace mazestack

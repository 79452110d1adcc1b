#pragma once

// Answers in random symbols, pitches, frames, rulers and colours, amid random words and numbers.

#include "answers.hpp"

namespace mazestack::test {

class Stylist {
public:
    explicit Stylist(std::mt19937& random) : random_(&random) {}

    int pick(int low, int high) { return low + static_cast<int>((*random_)() % (high - low + 1)); }
    bool chance(int percent) { return pick(1, 100) <= percent; }

    /// The maze with a path in it, perhaps after an echo, and perhaps with the tried squares shown.
    std::string drawing(const Maze& maze, const Squares& path, const Squares& tried);
    std::string mask(const Maze& maze, const Squares& path);
    std::string list(const Squares& path);
    /// Requires that each square is next to the one before.
    std::string directions(const Squares& path);
    /// A few lines of words and numbers.
    std::string chatter();
    /// A few ordinary English sentences, full of the words that the checker knows.
    std::string prose();
    /// A right path in one of the `awkwardStyles` that other courses use.
    std::string awkward(int kind, const Maze& maze, Squares path);
    static constexpr int awkwardStyles = 10;

private:
    using Rows = std::vector<std::vector<std::string>>;

    std::string oneOf(const std::vector<std::string>& choices);
    /// Different symbols, each a column wide, some of them in colour.
    std::vector<std::string> symbols(std::size_t count);
    std::string laidOut(Rows rows, int pitch, const std::string& frame, bool hasRulers);

    std::mt19937* random_;
};

} // namespace mazestack::test

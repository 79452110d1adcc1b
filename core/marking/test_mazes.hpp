#pragma once

#include <mazestack/spelling.hpp>

#include "marking/result.hpp"

namespace mazestack {

/// Makes mazes in the spelling of one sample file. The assignment's format promises mazes of any
/// size, with their ends anywhere. Any other sample promises only its own size, border and ends.
class TestMazes {
public:
    /// Each way in which a file can be read and written back, the likeliest first. The error says
    /// why there is none.
    static std::expected<std::vector<TestMazes>, ReadError>
    ofFile(const std::string& bytes, const ReadOptions& options, const Services& services);
    /// For a program that has no sample: the assignment's format first, and then two more.
    static std::vector<TestMazes> usual();
    /// The cells of `pack --cells`, which the second assignment promises in any size.
    static TestMazes ofCells();

    const Spelling& spelling() const { return spelling_; }
    const Maze& sample() const { return sample_; }
    bool promisesAnyMaze() const { return promisesAnyMaze_; }

    /// Corridors with no dead end. No two of them have the same path.
    Questions controls() const;
    /// Corridors of the size of a maze, with its ends.
    Questions controlsFor(const Maze& maze) const;
    /// A corridor with one passage shut. It is null if no passage can be shut.
    SharedQuestion twinOf(const Question& control) const;

    /// The pack for the assignment's format. Otherwise mazes like the sample, and then some that
    /// differ from it in one thing.
    Questions tests() const;
    Questions pack() const;
    /// A seeded maze whose sides are at most `side`, or one like the sample. Every fifth has no
    /// path. It may be null.
    SharedQuestion random(std::uint64_t seed, int side) const;

    /// An empty maze of another size. Each end keeps its distance from the edges nearest to it.
    Maze resized(Size size) const;

    /// Null if a file like the sample cannot hold exactly this maze.
    SharedQuestion spelled(const std::string& name, const Maze& maze) const;
    /// Like `spelled`, but the maze may be changed to suit, as by a border around it.
    SharedQuestion adapted(const std::string& name, const Maze& maze) const;

private:
    TestMazes(Spelling spelling, Maze sample, Services services);

    Questions corridors(const std::vector<Maze>& shapes, int each) const;

    Spelling spelling_;
    /// Its ends may be other than those that the spelling's own reading gives.
    Maze sample_;
    Services services_;
    bool hasBorder_;
    bool promisesAnyMaze_;
};

} // namespace mazestack

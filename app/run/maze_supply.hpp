#pragma once

#include "marking/test_mazes.hpp"
#include "run/program.hpp"
#include "run/test_options.hpp"

namespace mazestack::run {

/// A spelling that a program may read.
struct Sample {
    /// It is missing if the mazes of the user's folder can be read, but not written.
    std::optional<TestMazes> maker;
    /// The file that shows it, if that is among the program's files.
    QString file;
    /// Whether the user has named it, or the mazes that have it, and no guess was needed to read
    /// it.
    bool isCertain = false;
    /// Whether the mazes of the user's folder have this spelling already.
    bool isFolders = false;
};

/// The mazes that the options ask for, in each spelling that a program may read. Any number of
/// threads may use one.
class MazeSupply {
    Q_DECLARE_TR_FUNCTIONS(MazeSupply)

public:
    /// Throws `std::exception`.
    explicit MazeSupply(const TestOptions& options);

    /// For the user: files that were passed over, and guesses made in reading the mazes.
    const std::vector<std::string>& notes() const { return notes_; }
    /// The mazes of the user's folder, or else the pack. A class has a column for each.
    const Questions& common() const { return common_; }

    /// The spellings to try with a launch, the likeliest first. `own` is from `samplesAmong`.
    std::vector<Sample> samplesFor(const Launch& launch, std::vector<Sample> own) const;
    /// Each reading of each maze file that a program has, the best sample first.
    std::vector<Sample> samplesAmong(const Program& program) const;

    Questions controls(const Sample& sample) const;
    /// If they are the common mazes, one that cannot be spelled this way is null.
    Questions tests(const Sample& sample) const;

private:
    void readLike();
    void readFolder();

    TestOptions options_;
    std::vector<std::string> notes_;
    std::vector<Sample> given_;
    Questions common_;
};

} // namespace mazestack::run

#pragma once

#include "classes/decisions.hpp"
#include "classes/submissions.hpp"
#include "run/program_test.hpp"

namespace mazestack::classes {

struct ClassOptions {
    /// A folder or an archive of submissions.
    fs::path submissions;
    /// Whether they are programs. Otherwise they are outputs that have been collected.
    bool arePrograms = true;
    run::TestOptions test;
    /// A folder of the course's files, for the programs that lack them; it may be empty.
    fs::path starter;
    bool inSandbox = true;
    /// More folders that the sandbox may read.
    std::vector<fs::path> shared;
    /// Whether the built programs are kept, so that `watched` can run them later.
    bool keepsPrograms = false;
};

/// Fills one gradebook, from programs or from collected answers. Any thread may call any function.
class ClassMarking {
    Q_DECLARE_TR_FUNCTIONS(ClassMarking)

public:
    /// Reads the mazes, finds the submissions and tries the sandbox. Nothing has run yet.
    static std::expected<std::shared_ptr<ClassMarking>, QString> prepare(ClassOptions options);

    /// What is known so far, with the teacher's decisions.
    Gradebook book() const;
    /// Whether a file is a maze, a sample or a part of a submission, and so must not be written.
    bool reads(const fs::path& file) const;
    run::Launch launchOf(std::size_t student) const;

    /// Marks everybody, on all the processors. It calls `progress` on this thread only, and returns
    /// false if that has cancelled it.
    bool markAll(const Progress& progress);
    /// Marks one program again with another launch, and remembers that launch.
    bool markAgain(std::size_t student, const run::Launch& launch, const Progress& progress);
    /// A result, with the program's own steps if they can be watched.
    std::shared_ptr<const Result> watched(std::size_t student, std::size_t maze,
                                          const Progress& progress);

    // These return whether the decision could be stored. The student must have been marked.
    [[nodiscard]] bool overrule(std::size_t student, std::size_t maze,
                                std::optional<Verdict> verdict);
    [[nodiscard]] bool setGradeAndComment(std::size_t student, std::optional<double> grade,
                                          const std::string& comment);

private:
    struct Entry {
        Student student;
        FileDigests files;
        run::Launch launch;
        std::shared_ptr<run::ProgramTest> test;
        std::vector<std::string> notes;
    };

    explicit ClassMarking(ClassOptions options);

    void mark(std::size_t student, const std::optional<run::Launch>& launch);
    void markProgram(const Submission& submission, const std::optional<run::Launch>& launch,
                     Entry& entry) const;
    void markOutputs(const Submission& submission, Entry& entry) const;
    Mark markAnswer(const SharedQuestion& question, const std::string& answer) const;
    Entry entryOf(std::size_t student) const;

    ClassOptions options_;
    std::shared_ptr<const run::MazeSupply> supply_;
    std::vector<std::string> notes_;
    run::Computer computer_;
    std::optional<run::Scratch> unzipped_;
    std::vector<Submission> submissions_;

    mutable std::mutex mutex_;
    // The mutex guards these.
    /// One for each submission.
    std::vector<Entry> entries_;
    /// For each maze, some collected answers and their marks.
    mutable std::map<SharedQuestion, std::unordered_map<std::string, Mark>> knownAnswers_;
};

/// What the teacher should know before trusting the grades.
QStringList remarksOn(const Gradebook& book);

} // namespace mazestack::classes

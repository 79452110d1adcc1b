#pragma once

#include <mazestack/check.hpp>
#include <mazestack/formats.hpp>

#include <expected>
#include <filesystem>
#include <iosfwd>
#include <memory>
#include <string>
#include <vector>

namespace mazestack {

struct PackFile {
    /// Relative, in ASCII, with `/` after a folder: "NAME.txt", "keys/NAME.txt" or "manifest.csv".
    std::string path;
    std::string content;

    bool operator==(const PackFile&) const = default;
};

/// Small mazes that expose the usual faults of a solver, their solved drawings, and a manifest that
/// says which exposes what. A seed gives the same bytes on every platform.
std::vector<PackFile> makePack(std::uint64_t seed);

/// All that is known about one answer. Its members are not a part of the library's promise.
struct Result;

/// One student's answer to one maze, as the table shows it.
struct Mark {
    Verdict verdict = Verdict::Wrong;
    /// A word for the table, such as "right", "dead-end", "missing" or "timeout".
    std::string label;
    /// Why it is not right, in whole sentences; empty if it is.
    std::string reason;
    /// What the mark was made from. It is null for a program that has not run yet.
    std::shared_ptr<const Result> result;
};

struct Student {
    /// The folder's name, in UTF-8.
    std::string name;
    /// One for each of `Gradebook::mazes`.
    std::vector<Mark> marks;
    /// The number that Moodle gives the student or the group; empty if there is none.
    std::string number;
    /// For a program: the options that run it, the search that it was seen to do, and how often
    /// it solved the maze in one run. The last is 0 if it could not be watched.
    std::string launch;
    std::optional<Algorithm> watched;
    int searches = 0;
    /// What the teacher has typed. This grade stands in place of the one that the marks give.
    std::optional<double> typedGrade;
    std::string comment;

    std::int64_t count(Verdict verdict) const;
    /// How many answers wait for the teacher: the undecided ones that are not a program's limit.
    std::int64_t waiting() const;
    /// Whether there is no grade until the teacher decides something.
    bool waitsForTeacher() const { return waiting() > 0 && !typedGrade; }
    /// The share of right answers, scaled to two decimals; nothing while any answer waits.
    std::optional<double> grade(double outOf) const;
};

struct Gradebook {
    /// The mazes' file names without their extensions, in UTF-8 and sorted.
    std::vector<std::string> mazes;
    /// Sorted by name.
    std::vector<Student> students;
    /// For the teacher: files that were passed over, and guesses made in reading the mazes.
    std::vector<std::string> notes;
    /// With this many points for all the mazes, the table has a column "grade".
    std::optional<double> outOf;
    /// Whether programs were run. The table then has columns for the launch and the search.
    bool hasPrograms = false;

    /// A student's name, with the number after it if another student has the same name.
    std::string uniqueName(const Student& student) const;
};

/// Marks `answers/STUDENT/NAME.*` against each maze `mazes/NAME.*`. No answer can stop it or make
/// it wait. The error names a folder or a maze that could not be read, or says that it was
/// cancelled. It calls `services` on the caller's thread only.
std::expected<Gradebook, std::string> grade(const std::filesystem::path& mazes,
                                            const std::filesystem::path& answers,
                                            const Services& services = {});
/// Reads every maze, and checks every answer, with these options. Progress is told to `services`.
std::expected<Gradebook, std::string>
grade(const std::filesystem::path& mazes, const std::filesystem::path& answers,
      const ReadOptions& reading, const CheckOptions& checking, const Services& services = {});

/// Writes a header and a row for each student, as UTF-8 that a spreadsheet opens as it is, with a
/// byte order mark and CRLF. Open `out` in binary mode; whether it failed is for the caller to
/// check.
void writeCsv(const Gradebook& book, std::ostream& out);

} // namespace mazestack

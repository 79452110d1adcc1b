#pragma once

#include <mazestack/check.hpp>
#include <mazestack/formats.hpp>

#include <expected>
#include <filesystem>
#include <iosfwd>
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

/// A maze that programs or students are to answer.
struct Question {
    /// The file's name without its extension, in UTF-8.
    std::string name;
    /// The file's content.
    std::string bytes;
    Maze maze;
    MazeFile file;
};

/// The mazes in a folder, sorted by name. It adds to `notes` the files that it passes over and the
/// guesses that it makes. The error names a folder or a maze that could not be read.
std::expected<std::vector<Question>, std::string> readQuestions(const std::filesystem::path& folder,
                                                                const ReadOptions& options,
                                                                const Services& services,
                                                                std::vector<std::string>& notes);

/// One student's answer to one maze. A missing, empty, binary or endless answer is wrong.
struct Mark {
    Verdict verdict = Verdict::Wrong;
    /// A word for the table: a `jsonName`, "missing", "empty", "binary" or "unreadable".
    std::string label;
    /// Why it is not right, in whole sentences; empty if it is.
    std::string reason;
};

/// The mark for an answer, from what `checkAnswer` made of it.
Mark markOf(const Maze& maze, std::string_view answer, const Judgement& judgement);

struct Student {
    /// The folder's name, in UTF-8.
    std::string name;
    /// One for each of `Gradebook::mazes`.
    std::vector<Mark> marks;

    std::int64_t count(Verdict verdict) const;
    /// The share of right answers, scaled to two decimals; nothing while any is undecided.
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
};

/// Marks `answers/STUDENT/NAME.*` against each maze `mazes/NAME.*`. No answer can stop it or make
/// it wait. The error names a folder or a maze that could not be read, or says that it was
/// cancelled. It calls `services` on the caller's thread only.
std::expected<Gradebook, std::string> grade(const std::filesystem::path& mazes,
                                            const std::filesystem::path& answers,
                                            const Services& services = {});
/// Reads every maze, and checks every answer, with these options. Progress is told to `services`,
/// and each maze's other readings are found from its file.
std::expected<Gradebook, std::string>
grade(const std::filesystem::path& mazes, const std::filesystem::path& answers,
      const ReadOptions& reading, const CheckOptions& checking, const Services& services = {});

/// Writes a header and a row for each student, as UTF-8 that a spreadsheet opens as it is, with a
/// byte order mark and CRLF. Open `out` in binary mode; whether it failed is for the caller to
/// check.
void writeCsv(const Gradebook& book, std::ostream& out);

} // namespace mazestack

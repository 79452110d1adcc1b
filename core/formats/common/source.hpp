#pragma once

// What every reader and writer builds on.

#include "formats/common/file_pattern.hpp"
#include "formats/common/prose.hpp"
#include "text/lines.hpp"
#include "text/numbers.hpp"
#include "text/text.hpp"
#include "text/translate.hpp"
#include "text/words.hpp"

#include <exception>

namespace mazestack {

/// Carries an error from deep in a reader or a writer to `readMaze` or `writeMaze`, and no further.
struct Rejection : std::exception {
    explicit Rejection(ReadError why, bool byUser = false)
        : error(std::move(why)), cancelled(byUser) {}

    ReadError error;
    bool cancelled;
};

/// What a format cannot keep of a maze, a sentence each.
using Losses = std::vector<std::string>;

/// The losses of a format that has room for one finish.
Losses lossOfFinishes(const Maze& maze);

/// Throws a `Rejection` if the job is cancelled.
void reportProgress(const Services& services, double done);

/// Passes on how far a job has come, seldom enough to cost nothing.
class ProgressMeter {
public:
    explicit ProgressMeter(const Services& services) : services_(services) {}

    /// Counts the work on row `row` of `rows`.
    void count(std::size_t squares, std::size_t row, std::size_t rows);

private:
    static constexpr std::size_t interval = std::size_t{1} << 20U;

    const Services& services_;
    std::size_t sinceReport_ = interval;
};

/// All that a reader is given.
struct Source {
    const Text& text;
    const ReadOptions& options;
    const Services& services;
    /// Null unless the file is read in order to write like it.
    FilePattern* pattern = nullptr;

    /// Refuses the file for a fault at `place`, a part of the text.
    [[noreturn]] void refuse(std::string_view place, std::string cause,
                             std::vector<Alternative> choices = {}) const;
    /// Refuses an end that is outside the maze or in a wall, unless the options replace it.
    void checkEnd(const Maze& maze, End end, Square square, std::string_view place) const;
    /// Refuses a size that is past the limits.
    Size checkedSize(std::string_view place, std::int64_t cols, std::int64_t rows) const;
    /// A part of the text in quotation marks, cut short if it is long.
    std::string quote(std::string_view part) const;
    /// Puts a marked start in `start`. Refuses a second one, unless the options say which is meant.
    void setStart(std::optional<Square>& start, Square square, std::string_view place) const;
    /// The note for a file that goes on with another maze. `last` is on the first one's last line.
    Note onlyFirstMaze(std::string_view last) const;
    /// These options with the header read one way.
    Alternative withOrder(HeaderOrder order) const;
    /// Refuses a header that makes sense both ways, and offers the two.
    [[noreturn]] void refuseOrderTossUp(std::string_view place) const;
};

/// An error for a fault at `place`, which is a part of the text.
ReadError errorAt(const Text& text, std::string_view place, std::string cause);

/// Refuses the file for a fault that has no place.
[[noreturn]] void refuse(std::string cause);

/// "the header says 6 rows, but there are 5"
std::string wrongRowCount(std::int64_t promised, std::int64_t found);
/// "expected 6 squares in this row, but found 7"
std::string unevenRow(std::size_t expected, std::size_t found);

/// Writes a line for each row of a maze.
void writeRows(const Maze& maze, std::ostream& out, const Services& services,
               const std::function<std::string(const Maze&, int row)>& lineFor);

} // namespace mazestack

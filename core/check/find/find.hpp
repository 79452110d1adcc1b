#pragma once

// The finders look for what an output shows: drawings, logs, lists and a few kinds of sentence.
// Each says whether what it found is certainly a result of the program, or only possibly one.
// Nothing here judges.

#include "check/check.hpp"
#include "check/find/screen.hpp"
#include "text/words.hpp"

namespace mazestack::check {

/// For these three, the squares may lie outside the maze.
inline bool isFinish(const Maze& maze, Square square) {
    return maze.size().contains(square) && maze.isFinish(square);
}
inline bool isEnd(const Maze& maze, Square square) {
    return square == maze.start() || isFinish(maze, square);
}
inline bool areJoined(const Maze& maze, Square from, Square to) {
    const auto direction = directionBetween(from, to);
    return direction && maze.size().contains(from) && maze.isOpen(from, *direction);
}

inline bool hasLetters(std::string_view text) {
    return std::ranges::any_of(text, [](char character) {
        return isLetter(character) || static_cast<std::uint8_t>(character) >= glyph::other;
    });
}

/// A form names one way to show a path, such as "a drawing with o" or "a list, row first, after
/// the word Route". These are the forms in which a program has already been seen to print its
/// result. The set is empty for a program that has not been run.
using Forms = std::set<std::string>;

/// A place where a drawing has other walls than the maze.
struct Difference {
    Square square;
    /// Only in a wall maze.
    std::optional<Direction> side;
    /// What is drawn in place of a wall; nothing if a wall is drawn where the maze has none.
    std::optional<Symbol> instead;
};

struct Drawing {
    /// Only the assignment's wall drawing can have another size than the maze.
    Size size;
    /// What each square shows, numbered as by `Size::indexOf`. Empty if that cannot be read.
    std::vector<Symbol> symbols;
    std::vector<Difference> differences;
    Symbol wall = blank;
    /// Whether walls and floor are drawn alike, as `wall`, so that only the path shows.
    bool isMask = false;
    /// Whether it has the symbols of one of the two assignments.
    bool isAssignments = false;
    /// Whether its squares also have the size that they have in the handout.
    bool isHandouts = false;
    /// Whether it fits too well to be anything but a drawing of a maze.
    bool isCertain = true;
    /// Rows of the screen: the first, the last, and the one with the marks of each maze row.
    int top = 0;
    int bottom = 0;
    std::vector<int> rows;
    /// A row of the screen that is too short or too long.
    std::optional<int> unevenRow;
};

/// From the top of the screen down.
std::vector<Drawing> findDrawings(const Screen& screen, const Maze& maze, Heartbeat& heartbeat);

/// Some of a drawing's squares that may be meant as its path. The ends are not among them.
struct MarkSet {
    std::vector<Square> squares;
    std::string form;
};

/// What the symbols on a drawing's squares may mean.
struct DrawnPaths {
    std::vector<MarkSet> candidates;
    /// The candidate that is most like a path. It is empty if the drawing has no marks.
    MarkSet likeliest;
    /// Whether `likeliest` is certainly meant as a path.
    bool isCertain = false;
    /// Whether earlier runs have shown which symbol is the path.
    bool isKnownForm = false;
    Symbol floor = blank;
    /// All the squares that do not show the floor.
    std::vector<Square> marked;
};

/// `first` is the answer's first drawing, which often shows the maze without marks.
DrawnPaths findDrawnPaths(const Screen& screen, const Maze& maze, const MazeFile& file,
                          const Drawing& drawing, const Drawing& first, const Forms& known);

/// A line that is not blank, and not part of a drawing.
struct Line {
    std::string_view text;
    std::int64_t number = 0;
};
using Prose = std::span<const Line>;

/// A push or a pop in a log.
struct LogStep {
    /// Only a pop can be without one.
    std::optional<Square> square;
    std::int64_t line = 0;
    bool isPop = false;
};

/// A way in which a program may number the squares.
struct Numbering {
    bool rowFirst = false;
    int origin = 0;

    Square read(Square written) const {
        return {(rowFirst ? written.row : written.col) - origin,
                (rowFirst ? written.col : written.row) - origin};
    }
    bool operator==(const Numbering&) const = default;
};
inline constexpr std::array<Numbering, 4> numberings{
    {{false, 0}, {true, 0}, {false, 1}, {true, 1}}};

struct Log {
    /// The squares have their numbers as they were written. It is empty unless there is a push.
    std::vector<LogStep> steps;
    bool isCertain = false;
};

/// The lines that begin with "push" or "pop", or with the words of another search for these.
Log findLog(Prose prose, Heartbeat& heartbeat);
/// A program that prints the top of its stack at each turn shows every push and every pop. Such a
/// log is never certain.
std::vector<LogStep> findLogOfTops(Prose prose);

/// Squares in a row, from a list of numbers or from directions.
struct Route {
    std::vector<Square> squares;
    /// For each square, the line that names it.
    std::vector<std::int64_t> lines;
    std::string form;
    /// For a list of pairs.
    std::optional<Numbering> numbering;
    /// Whether nothing but punctuation stands between its items.
    bool isPlain = false;
    /// Whether it is introduced as the path, or not at all, and nothing follows it.
    bool standsAlone = false;
    /// Whether it is so short that it may be no list, as in "From (0, 0) to (1, 0)".
    bool mayBeRemark = false;
    /// Whether it was printed from the finish back to the start. The squares are turned round.
    bool wasBackwards = false;
    bool isCertain = false;
};
using TakeRoute = std::function<void(Route)>;

/// Gives every list, and every run of directions, that may be a path of this maze.
void findRoutes(Prose prose, const Maze& maze, const Forms& known, Heartbeat& heartbeat,
                const TakeRoute& take);
/// The two halves of `findRoutes`. They leave the last two members of a route unset.
void findLists(Prose prose, const Maze& maze, Heartbeat& heartbeat, const TakeRoute& take);
void findDirections(Prose prose, const Maze& maze, Heartbeat& heartbeat, const TakeRoute& take);

/// Whether nearly every square is next to the one before it, or is new and next to an earlier one.
bool isMostlyAWalk(std::span<const Square> squares);
/// How many of the squares can be pushed, one after another.
std::size_t legalLength(const Maze& maze, std::span<const Square> squares);

/// The line that names the error in the report of a crash.
std::optional<Line> findCrash(Prose prose, Heartbeat& heartbeat);
/// The last line that says that there is no path.
std::optional<Line> findNoPathLine(Prose prose, Heartbeat& heartbeat);
/// Whether a result that begins after the text `label`, on a line of the prose, is introduced by
/// a heading such as "Path:", or by nothing.
bool isIntroducedAsPath(Prose prose, std::size_t line, std::string_view label);

struct Number {
    int value = 0;
    /// The text between this number and the one before it, or the beginning.
    std::string_view lead;
};
std::vector<Number> numbersIn(std::string_view text);
/// Whether two numbers with this text between them may be one square.
bool joinsAPair(std::string_view between);
/// A hash of a text without its numbers and blanks. The lines from one `print` have the same one.
/// `hash` is that of the text before.
std::uint32_t shapeOf(std::string_view text, std::uint32_t hash = 0);

} // namespace mazestack::check

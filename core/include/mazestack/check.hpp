#pragma once

#include <mazestack/any_search.hpp>
#include <mazestack/formats.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mazestack {

enum class AnswerKind { Drawing, Path, Log, NoPath };

enum class Verdict { Right, Wrong, Undecided };

enum class Mistake {
    WrongStart,    ///< it does not begin by pushing the start
    OutsideMaze,   ///< it names a square that the maze does not have
    NotANeighbour, ///< it pushes a square that is not next to the top one
    ThroughWall,   ///< it crosses a wall, or enters a closed cell
    Revisit,       ///< it pushes a visited square
    EarlyPop,      ///< it pops while a neighbour is still free
    WrongPop,      ///< it pops something other than the top, or an empty stack
    PastFinish,    ///< it goes on after the search is over
    StoppedEarly,  ///< it ends before the search is over
    DeadEnd,       ///< its path includes a square that should have been popped
    Gap,           ///< its path leaves squares out
    MissedPath,    ///< it says that there is no path, and there is one
    WrongMaze,     ///< its drawing has another size, other walls or other ends than the maze
    Endless,       ///< it is longer than `answerLimit`
    Crashed,       ///< it holds a stack trace, or another report of a crash
    NotShortest,   ///< its path is longer than a queue's can be
};

/// The names that scripts see, such as "no-path", "undecided" and "early-pop". Never translated.
std::string_view jsonName(AnswerKind kind);
std::string_view jsonName(Verdict verdict);
std::string_view jsonName(Mistake mistake);

/// How squares are written in messages: (column, row) or (row, column), counted from 0.
enum class Notation { ColumnFirst, RowFirst };

/// What became of an answer. Its squares are the maze's own, however the answer wrote them.
struct Judgement {
    /// Nothing if no answer was found in the text.
    std::optional<AnswerKind> kind;
    Verdict verdict = Verdict::Undecided;
    /// The first mistake. `checkAnswer` gives one for every wrong answer, and for no other.
    std::optional<Mistake> mistake;
    /// The step that is wrong or missing, which is the one after `replay`; 0 if there is none.
    StepNumber step;
    /// Where the mistake is in the answer, counted from 1; 0 if it has no place.
    std::int64_t line = 0;
    /// The square that the mistake is about. It may lie outside the maze.
    std::optional<Square> square;
    /// `headline`, the quoted line, `advice` and `option`, joined into one text. Never empty.
    std::string message;
    /// What was assumed in reading the answer, a sentence each.
    std::vector<std::string> notes;
    /// The fixed orders that give exactly this answer, if it is right.
    std::vector<DirectionOrder> orders;
    /// The legal steps before the mistake, or all the steps of a right answer. A new search of
    /// the maze by `algorithm` accepts each through `tryPush` or `tryPop`.
    std::vector<Step> replay;
    /// The squares that could have been pushed at `step`.
    std::vector<Square> legal;
    /// What the answer shows, in one sentence.
    std::string headline;
    /// The rule that the answer breaks, or what would settle it. It may be empty.
    std::string advice;
    /// For each step of `replay`, the answer's line that shows it; 0 if none does.
    std::vector<std::int64_t> replayLines;
    /// Every square that a drawing or a list puts on its path, past the mistake too. All are in
    /// the maze.
    std::vector<Square> marked;
    /// The beginning of `line`, in UTF-8 and without control characters.
    std::string quote;
    /// The one that was asked for, except where a path alone is all that there is to replay.
    Algorithm algorithm = Algorithm::Stack;
    /// A sentence about an option of the command line that may apply. It may be empty.
    std::string option;
};

/// What the checker needs to know about the file that a maze was read from.
struct MazeFile {
    /// What the reader had to guess. An answer is not called wrong on a guessed maze, unless it
    /// draws the same walls and ends. Empty if nothing was guessed.
    std::string guess;
    /// A grid's symbols for a closed cell and for an open one, in UTF-8. Empty for other files.
    std::string wall;
    std::string floor;

    static MazeFile of(const Reading& reading);
};

struct CheckOptions {
    Notation notation = Notation::ColumnFirst;
    /// Cancelling gives an undecided judgement.
    Progress progress;
    /// Whether the squares that a search visited will do in place of its path.
    bool acceptsVisited = false;
    MazeFile file;
    /// The search whose rules a log must keep. The queue's path must also be a shortest one.
    Algorithm algorithm = Algorithm::Stack;
};

/// The most bytes that an answer to this maze may have. Read one more than this, and no further:
/// a longer answer is judged by its beginning, and is never right.
std::size_t answerLimit(const Maze& maze);

/// Judges a drawing, a path, a log of pushes and pops, or a claim that there is no path, as a
/// program printed it and a person saved it. It is right if the algorithm can give it, whichever
/// neighbour rule 4 takes each time. It is wrong only for a mistake in what is certainly its
/// result. Only running out of memory throws.
Judgement checkAnswer(const Maze& maze, std::string_view bytes,
                      Notation notation = Notation::ColumnFirst);
Judgement checkAnswer(const Maze& maze, std::string_view bytes, const CheckOptions& options);

/// Why a search, as it stands now, refused a step, in the sentences that `checkAnswer` uses.
/// The square of an attempted pop is ignored.
std::string explainRefusal(const Search& search, Step attempted, Refusal refusal,
                           Notation notation = Notation::ColumnFirst);
std::string explainRefusal(const AnySearch& search, Step attempted, Refusal refusal,
                           Notation notation = Notation::ColumnFirst);

} // namespace mazestack

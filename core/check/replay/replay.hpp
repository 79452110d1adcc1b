#pragma once

// Each function here plays one thing that a finder found on the referee.

#include "check/find/find.hpp"
#include "check/replay/referee.hpp"

namespace mazestack::check {

/// What a part of an answer shows. Beside a proof, only a path is a result.
enum class Shows {
    Path,           ///< a whole path, right or broken, or the claim that there is none
    LongerPath,     ///< a right path, but not the shortest one that a queue must find
    VisitedSquares, ///< where a whole search went
    PartOfSearch,   ///< a moment on the way
    MazeAlone,      ///< a drawing without marks
};

/// One part of an answer, and the judgement on it.
struct Finding {
    Judgement judgement;
    /// Whether it is certainly a result of the program. If it is not, it can prove the answer
    /// right, but never wrong.
    bool isCertain = false;
    Shows shows = Shows::Path;
    /// Whether it is the last drawing, and has the assignment's symbols.
    bool isAssignments = false;
    /// Whether it draws the maze's walls, with marks at both of its ends.
    bool confirmsMaze = false;
    /// See `Forms`.
    std::string form;

    bool isProof() const { return judgement.verdict == Verdict::Right; }
    /// The other kind of proof shows that there is no path.
    bool provesPath(const Maze& maze) const {
        return isProof() && maze.isFinish(judgement.replay.back().square);
    }
};

/// Takes the numbering under which the log is right, or else the one that stays legal longest.
Judgement replayLog(Request& request, Algorithm algorithm, std::span<const LogStep> log);
Judgement replayPath(Request& request, const Route& route);
/// The best proof among the lists and directions, and the likeliest of those that are broken.
std::vector<Finding> replayRoutes(Request& request, Prose prose, const Forms& known);
Finding replayDrawing(Request& request, const Screen& screen, const Drawing& drawing,
                      const DrawnPaths& paths);
/// Judges the claim, made on a line, that there is no path.
Judgement replayNoPath(Request& request, std::int64_t line);

/// Whether some squares hang together from the start, and either reach a finish or take in all
/// that can be reached.
bool coversASearch(const Maze& maze, const std::vector<Square>& squares);
/// Changes the finding on squares that cover a search. It becomes right if the options accept
/// that, and otherwise it names the option.
void judgeAsVisited(Request& request, Finding& finding, const std::vector<Square>& squares);

/// The judgement on a referee that has followed a whole path. With the queue, it must be a shortest
/// one. `isThisPath` tells which fixed orders give it.
using IsThisPath = std::function<bool(const SquareStack&)>;
Judgement judgeWholePath(Request& request, const Referee& referee, const IsThisPath& isThisPath);
std::vector<DirectionOrder> ordersThatGive(Request& request, const IsThisPath& isThisPath);
std::string sentenceOnPath(std::size_t length);

/// Each adds what it is given to a judgement, in words too.
void addOrders(Judgement& judgement, std::vector<DirectionOrder> orders);
void addNumbering(Judgement& judgement, Numbering numbering, Notation notation);

} // namespace mazestack::check

#pragma once

#include <mazestack/check.hpp>

#include "watch/report.hpp"

namespace mazestack {

/// Which of an item's numbers are its square.
struct Axes {
    /// Places among the numbers. If they are equal, the number counts the squares row by row.
    std::size_t col = 0;
    std::size_t row = 0;
    /// The numbers of the top left square. A program may count a border, or a blank first line.
    Square origin;

    /// The order in which the program itself has the two.
    Notation notation() const { return row < col ? Notation::RowFirst : Notation::ColumnFirst; }
    bool operator==(const Axes&) const = default;
};

struct WatchedStep {
    Step step;
    SourceLine line;
};

/// The search that a program was seen to do on one maze.
struct WatchedSearch {
    Axes axes;
    /// The searches whose rules all the steps keep, the likeliest first.
    std::vector<Algorithm> legalFor;
    /// The judgement of the referee. Its lines are places in `steps`, counted from 1.
    Judgement judgement;
    /// The legal steps. If one is illegal, it and all the later ones follow them.
    std::vector<WatchedStep> steps;
    /// Whether the legal steps reach the finish, or leave no square to try.
    bool isComplete = false;
    /// Whether it is complete only if the program has seen the finish beside its last square.
    bool stopsBesideFinish = false;
    /// The square whose neighbours were being pushed after the legal steps.
    std::optional<Square> current;
    /// Where the search begins, and how often it began there in this run.
    SourceLine beginning;
    int searches = 0;
    /// Which of the containers that begin on that line it is, counted from 1. A program may solve
    /// a maze of its own first.
    int turn = 0;
    /// If it stops before it is complete: a neighbour that it should have pushed next.
    std::optional<Square> leftOut;

    bool isLegal() const { return !judgement.mistake; }
};

struct WatchOptions {
    /// The search that the course asks for.
    Algorithm algorithm = Algorithm::Stack;
    /// The same program on a maze that it got right, if it has been watched on one.
    const WatchedSearch* earlier = nullptr;
    /// Whether the search may end as soon as it sees a finish beside it.
    bool mayStopBesideFinish = true;
};

/// Decides which container holds the search, and which numbers are its squares: those that begin at
/// the start and stay legal longest. Nothing if no container holds squares of this maze.
std::optional<WatchedSearch> findSearch(const Maze& maze, const WatchReport& report,
                                        const WatchOptions& options);

/// Whether a search has done what any right one must, even if it breaks the rules: it has come to
/// the finish or, where there is no path, to every square that can be reached.
bool isThorough(const Maze& maze, const WatchedSearch& search);

/// Plays one container on the referee, by the rules of one search.
WatchedSearch replayContainer(const Maze& maze, const WatchedContainer& container, Axes axes,
                              Algorithm algorithm, bool mayStopBesideFinish);
std::optional<Square> squareOf(const std::vector<int>& numbers, Axes axes, Size size);

} // namespace mazestack

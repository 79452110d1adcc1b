#pragma once

#include "render/search/pyramid.hpp"

#include <mazestack/any_search.hpp>

namespace mazestack {

/// A step, and where its square was reached from.
struct Event {
    Step step;
    /// The start is its own parent.
    Square parent;
    /// It took out a square that was visited already.
    bool isDrop = false;
    /// It added a square that was waiting already.
    bool isRepeat = false;
};

enum class SquareState { Unvisited, Waiting, OnPath, Popped };

/// One look at a neighbour.
struct Try {
    /// A wall maze has walls all round it. A cell maze has closed cells, and an edge.
    enum class Finding { Wall, Closed, Edge, Visited, Free };
    Direction way;
    Finding finding;
};

/// How the last step was decided: the neighbours of one square that it tried, in turn.
/// Where the order is not known, it holds only what is certain: the neighbour that was pushed, or
/// all four sides of a square that had nowhere to go.
struct Decision {
    Square square;
    std::vector<Try> tries;
};

/// A search at one step, to be read only. The painter, the panels, the narration and the exports
/// know a search in no other way. Every answer is quick, however large the maze.
class SearchView {
public:
    /// At step 0. The maze must outlive it. A `TrackedSearch` is one that moves.
    explicit SearchView(const Maze& maze, DirectionOrder order = {},
                        Algorithm algorithm = Algorithm::Stack)
        : search_(maze, algorithm, order), blocks_(maze.size()) {}

    const Maze& maze() const { return search_.maze(); }
    Algorithm algorithm() const { return search_.algorithm(); }
    bool holdsPath() const { return mazestack::holdsPath(algorithm()); }
    DirectionOrder order() const { return search_.order(); }
    /// False for somebody's own steps, which do not show in what order neighbours were tried.
    bool followsOrder() const { return followsOrder_; }
    StepNumber stepNumber() const { return search_.stepNumber(); }
    /// The rule that applies now.
    Rule rule() const { return search_.rule(); }
    bool solved() const { return search_.solved(); }
    bool finished() const { return search_.finished(); }
    /// Nothing at step 0.
    std::optional<Event> lastEvent() const;
    Decision lastDecision() const;

    SquareState stateOf(Square square) const;
    bool isVisited(Square square) const { return search_.isVisited(square); }
    std::optional<Square> parentOf(Square square) const { return search_.parentOf(square); }
    /// The ways to the squares that this one has added, but for one, as a set of `bit`s.
    unsigned childrenOf(Square square, std::optional<Square> except) const;
    /// The `state` bits of a row of blocks, from `first` to the right. A block is as in a level of
    /// a `Pyramid`, so at level 0 it is one square.
    void readStates(int level, Square first, std::span<std::uint8_t> states) const;
    /// See `SquareStack::linksOf`.
    unsigned linksOf(Square square, unsigned states) const {
        return search_.path().linksOf(square, states);
    }
    /// The square from which the search looks around, if any.
    std::optional<Square> current() const { return search_.current(); }

    /// How many entries the container holds.
    std::size_t size() const { return search_.size(); }
    /// Up to `count` entries in the order in which they would come out, after skipping some.
    std::vector<Square> entries(std::size_t skipped, std::size_t count) const;

    std::int64_t pushes() const { return search_.pushes(); }
    std::int64_t pops() const { return search_.pops(); }
    std::int64_t visitedCount() const { return search_.visitedCount(); }
    /// These two require `finished()`.
    std::size_t pathLength() const { return search_.path().size(); }
    std::size_t mostHeld() const { return mostHeld_; }

private:
    friend class TrackedSearch;
    /// A known entry, from which those a little deeper in a path are quickly found.
    struct Anchor {
        std::size_t depth;
        Square square;
    };

    AnySearch search_;
    Pyramid blocks_;
    std::vector<Anchor> anchors_;
    std::size_t mostHeld_ = 0;
    bool followsOrder_ = true;
};

/// A shortest path, ready to draw. Finding it takes a pass over the maze.
class ShortestPath {
public:
    explicit ShortestPath(const Maze& maze, const Progress& progress = {});

    /// In squares; 0 if there is no path.
    std::size_t length() const { return path_.size(); }
    /// These two do what those of `SearchView` do.
    void readStates(int level, Square first, std::span<std::uint8_t> states) const;
    unsigned linksOf(Square square, unsigned states) const { return path_.linksOf(square, states); }

private:
    SquareStack path_;
    Pyramid blocks_;
};

} // namespace mazestack

#include "check/replay/marked_squares.hpp"

#include <algorithm>
#include <utility>

namespace mazestack::check {
namespace {

/// In squares looked at, on top of `Request::allowance`.
constexpr std::int64_t allowancePerMark = 16;

/// Tries the orders in which the marks could be pushed, and takes back those that lead nowhere.
class Orderer {
public:
    Orderer(Request& request, const MarkedSquares& marks)
        : request_(request), maze_(request.maze), marks_(marks), search_(maze_),
          isMarked_(maze_.size().area()) {
        for (const Square mark : marks) {
            isMarked_[maze_.size().indexOf(mark)] = true;
        }
        request.allowance = std::max<std::int64_t>(request.allowance, 0) +
                            allowancePerMark * (std::ssize(marks) + 1);
    }

    Ordering run() {
        search_.step();
        if (search_.solved() && !marks_.empty()) {
            return {Verdict::Wrong};
        }
        if (!search_.finished() && coloursAlternate() &&
            std::ranges::all_of(marks_, [&](Square mark) { return waysOf(mark) >= 2; })) {
            offerChoices();
        }
        while (!choices_.empty() && !search_.solved()) {
            request_.heartbeat.beat(16);
            if (--request_.allowance < 0) {
                return {};
            }
            const Choice choice = choices_.back();
            choices_.pop_back();
            while (search_.stack().size() > choice.depth) {
                search_.stepBack();
            }
            if (search_.tryPush(choice.square) && !search_.solved()) {
                offerChoices();
            }
        }
        if (!search_.solved()) {
            return {Verdict::Wrong};
        }
        Ordering found{Verdict::Right};
        std::ranges::copy(search_.stack(), std::back_inserter(found.path));
        return found;
    }

private:
    struct Choice {
        Square square;
        /// How many squares lie under it.
        std::size_t depth;
    };

    /// Colours the maze like a chessboard. A path changes colour at every step.
    bool isOdd(Square square) const {
        return (square.col + square.row + search_.start().col + search_.start().row) % 2 != 0;
    }
    bool coloursAlternate() const {
        const auto odd = std::ranges::count_if(marks_, [&](Square s) { return isOdd(s); });
        return odd == (std::ssize(marks_) + 1) / 2;
    }
    bool canEndOn(Square square) const {
        return isFinish(maze_, square) && isOdd(square) == (marks_.size() % 2 == 0);
    }
    bool isWaiting(Square square) const {
        return isMarked_[maze_.size().indexOf(square)] && !search_.isVisited(square);
    }
    std::size_t waiting() const { return marks_.size() + 1 - search_.stack().size(); }

    template <typename Visit>
    void forNeighbours(Square square, Visit visit) const {
        const unsigned exits = maze_.exits(square);
        for (const Direction direction : allDirections) {
            if ((exits & bit(direction)) != 0) {
                visit(square + direction);
            }
        }
    }

    /// How many neighbours could still come before or after a mark. It needs two.
    int waysOf(Square mark) const {
        int ways = 0;
        forNeighbours(mark, [&](Square next) {
            ways += isWaiting(next) || next == search_.stack().peek() || canEndOn(next) ? 1 : 0;
        });
        return ways;
    }

    /// Whether all the waiting marks hang together, and touch a finish.
    bool restIsConnected(Square from) {
        bool endsWell = false;
        ++floods_;
        seenIn_.resize(maze_.size().area());
        std::vector<Square> reached{from};
        seenIn_[maze_.size().indexOf(from)] = floods_;
        for (std::size_t index = 0; index < reached.size(); ++index) {
            forNeighbours(reached[index], [&](Square next) {
                std::uint32_t& seenIn = seenIn_[maze_.size().indexOf(next)];
                if (!isWaiting(next)) {
                    endsWell = endsWell || canEndOn(next);
                } else if (std::exchange(seenIn, floods_) != floods_) {
                    reached.push_back(next);
                }
            });
        }
        request_.allowance -= std::ssize(reached);
        return endsWell && reached.size() == waiting();
    }

    void offerChoices() {
        std::vector<Square> squares;
        forNeighbours(search_.stack().peek(), [&](Square next) {
            if (waiting() == 0 ? canEndOn(next) : isWaiting(next)) {
                squares.push_back(next);
            }
        });
        if (waiting() > 0 && squares.size() > 1) {
            // The mark with the fewest ways is tried first. One with only two must come next.
            std::ranges::sort(squares, std::greater{},
                              [&](Square s) { return std::pair(waysOf(s), s); });
            if (waysOf(squares[squares.size() - 2]) <= 2) {
                return;
            }
            if (waysOf(squares.back()) <= 2) {
                squares = {squares.back()};
            } else if (!restIsConnected(squares.back())) {
                return;
            }
        }
        for (const Square square : squares) {
            choices_.push_back({square, search_.stack().size()});
        }
    }

    Request& request_;
    const Maze& maze_;
    const MarkedSquares& marks_;
    Search search_;
    std::vector<bool> isMarked_;
    std::vector<Choice> choices_;
    /// For each square, the number of the last flood that reached it.
    std::vector<std::uint32_t> seenIn_;
    std::uint32_t floods_ = 0;
};

} // namespace

JoinedSquares::JoinedSquares(const Maze& maze, std::vector<Square> marks, bool passesFinishes)
    : reached_{maze.start()}, cameFrom_{{maze.start(), maze.start()}} {
    std::ranges::sort(marks);
    for (std::size_t index = 0; index < reached_.size(); ++index) {
        const Square square = reached_[index];
        finish_ = !finish_ && maze.isFinish(square) ? square : finish_;
        for (const Square next : maze.moves(square)) {
            if ((passesFinishes || !maze.isFinish(square)) &&
                (maze.isFinish(next) || std::ranges::binary_search(marks, next)) &&
                cameFrom_.emplace(next, square).second) {
                reached_.push_back(next);
            }
        }
    }
}

std::vector<Square> JoinedSquares::routeTo(Square square) const {
    std::vector<Square> route{square};
    while (route.back() != reached_[0]) {
        route.push_back(cameFrom_.at(route.back()));
    }
    std::ranges::reverse(route);
    return route;
}

Ordering orderMarks(Request& request, const MarkedSquares& marks) {
    return Orderer(request, marks).run();
}

} // namespace mazestack::check

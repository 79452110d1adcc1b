#include "check/stars.hpp"

#include <algorithm>
#include <utility>

namespace mazestack::check {
namespace {

/// In squares looked at.
constexpr std::int64_t fixedAllowance = 2'000'000;
constexpr std::int64_t allowancePerStar = 16;

/// Tries the orders in which the stars could be pushed, and takes back those that lead nowhere.
class Threader {
public:
    explicit Threader(const Stars& stars)
        : stars_(&stars), search_(stars.maze()), seenIn_(stars.maze().size().area()),
          allowance_(fixedAllowance + allowancePerStar * std::ssize(stars.all())) {}

    Threading run() {
        search_.step();
        if (search_.solved() && !stars_->all().empty()) {
            return {Verdict::Wrong};
        }
        if (!search_.finished() && coloursAlternate() &&
            std::ranges::all_of(stars_->all(), [&](Square star) { return waysOf(star) >= 2; })) {
            offerChoices();
        }
        while (!choices_.empty() && !search_.solved()) {
            if (--allowance_ < 0) {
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
        Threading found{Verdict::Right};
        for (const Square square : search_.stack()) {
            found.path.push_back(square);
        }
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
        const auto odd = std::ranges::count_if(stars_->all(), [&](Square s) { return isOdd(s); });
        return odd == (std::ssize(stars_->all()) + 1) / 2;
    }
    bool canEndOn(Square square) const {
        return stars_->isGoal(square) && isOdd(square) == (stars_->all().size() % 2 == 0);
    }
    bool isWaiting(Square square) const {
        return stars_->has(square) && !search_.isVisited(square);
    }
    std::size_t waiting() const { return stars_->all().size() + 1 - search_.stack().size(); }

    template <typename Visit>
    void forNeighbours(Square square, Visit visit) const {
        const unsigned exits = stars_->maze().exits(square);
        for (const Direction direction : allDirections) {
            if ((exits & bit(direction)) != 0) {
                visit(square + direction);
            }
        }
    }

    /// How many neighbours could still come before or after a star. It needs two.
    int waysOf(Square star) const {
        int ways = 0;
        forNeighbours(star, [&](Square next) {
            ways += isWaiting(next) || next == search_.stack().peek() || canEndOn(next) ? 1 : 0;
        });
        return ways;
    }

    /// Whether all the waiting stars hang together, and touch a finish.
    bool restIsConnected(Square from) {
        bool endsWell = false;
        ++floods_;
        std::vector<Square> reached{from};
        seenIn_[stars_->maze().size().indexOf(from)] = floods_;
        for (std::size_t index = 0; index < reached.size(); ++index) {
            forNeighbours(reached[index], [&](Square next) {
                std::uint32_t& seenIn = seenIn_[stars_->maze().size().indexOf(next)];
                if (!isWaiting(next)) {
                    endsWell = endsWell || canEndOn(next);
                } else if (std::exchange(seenIn, floods_) != floods_) {
                    reached.push_back(next);
                }
            });
        }
        allowance_ -= std::ssize(reached);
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
            // The star with the fewest ways is tried first. With only two, it is now or never.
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

    const Stars* stars_;
    Search search_;
    std::vector<Choice> choices_;
    /// For each square, the number of the last flood that reached it.
    std::vector<std::uint32_t> seenIn_;
    std::uint32_t floods_ = 0;
    std::int64_t allowance_;
};

} // namespace

Stars::Stars(const Maze& maze, const Drawing& drawing)
    : maze_(&maze), drawing_(&drawing), isStar_(maze.size().area()) {
    for (std::size_t index = 0; index < isStar_.size(); ++index) {
        if ((drawing.inks[index] & ink::star) == 0) {
            continue;
        }
        if (const Square square = maze.size().squareAt(index);
            square != maze.start() && !maze.isFinish(square)) {
            isStar_[index] = 1;
            all_.push_back(square);
        }
    }
}

Threading thread(const Stars& stars) {
    return Threader(stars).run();
}

} // namespace mazestack::check

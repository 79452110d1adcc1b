#include "solve/sprinter.hpp"

#include <mazestack/square_stack.hpp>

#include <algorithm>

namespace mazestack::detail {

Sprinter::Sprinter(Heading heading, DirectionOrder order, int cols)
    : heading_(heading), offsets_{-cols, 1, cols, -1} {
    std::ranges::copy(order, order_.begin());
    if (heading == Heading::Backwards) {
        std::ranges::reverse(order_);
    }
    for (unsigned state = 0; state < table_.size(); ++state) {
        for (unsigned marks = 0; marks < table_[state].size(); ++marks) {
            table_[state][marks] = moveFor(state, static_cast<std::uint8_t>(marks));
        }
    }
}

Sprinter::Move Sprinter::going(Direction way, unsigned state, unsigned marks) const {
    const auto index = static_cast<unsigned>(way);
    return {offsets_[index], static_cast<std::uint8_t>(state + index),
            static_cast<std::uint8_t>(marks), 0, 0};
}

Sprinter::Move Sprinter::moveFor(unsigned state, std::uint8_t marks) const {
    const bool forwards = heading_ == Heading::Forwards;
    const Direction wayBack = opposite(static_cast<Direction>(state % 4));
    const unsigned exits = marks & mark::scratch;
    const bool enters = state < returning;
    auto untried = order_.begin();
    if (enters) {
        const unsigned wanted = forwards ? exits : exits | mark::visited | mark::linkTo(wayBack);
        if (marks != wanted) {
            return going(wayBack, returning, marks);
        }
        marks = static_cast<std::uint8_t>(exits | mark::visited | mark::onStack |
                                          mark::linkTo(wayBack));
    } else if (state != beginning) {
        untried = std::ranges::find(order_, wayBack) + 1;
    }

    const Direction link = mark::linkIn(marks);
    const auto next = std::find_if(untried, order_.end(), [&](Direction way) {
        return (exits & bit(way)) != 0 && way != link;
    });
    const bool isStuck = next == order_.end();
    Move move = isStuck ? going(link, returning, forwards ? marks ^ mark::onStack : exits)
                        : going(*next, entering, marks);
    move.pushes = enters ? 1 : 0;
    move.pops = isStuck ? 1 : 0;
    return move;
}

Sprinter::Stand Sprinter::run(Stand from) const {
    std::uint8_t* at = from.top;
    std::int64_t depth = from.depth;
    std::int64_t greatestDepth = from.greatestDepth;
    std::int64_t stepsLeft = from.stepsLeft;
    const Row* row = &table_[beginning];
    const auto make = [&](const Move& move) {
        *at = move.marks;
        at += move.offset;
        depth += move.pushes;
        greatestDepth = std::max(greatestDepth, depth);
        depth -= move.pops;
        stepsLeft -= move.pushes + move.pops;
    };
    const auto canGoOn = [&] { return stepsLeft >= 2 && (*at & mark::scratch) != 0; };

    constexpr int burst = 128;
    while (canGoOn()) {
        const std::uint8_t* const before = at;
        for (int count = 0; count < burst && canGoOn(); ++count) {
            const Move& move = (*row)[*at];
            row = &table_[move.state];
            make(move);
        }
        // After a burst in one straight line, bet on more of the same: the processor can then run
        // ahead, instead of waiting for each lookup.
        const std::uint8_t marks = *at;
        const Move move = (*row)[marks];
        if (canGoOn() && at - before == std::ptrdiff_t{burst} * move.offset &&
            row == &table_[move.state]) {
            while (stepsLeft >= 2 && *at == marks) {
                make(move);
            }
        }
    }

    const auto state = static_cast<unsigned>(row - table_.data());
    return {.top = state < returning ? at - offsets_[state] : at,
            .depth = depth,
            .greatestDepth = greatestDepth,
            .stepsLeft = stepsLeft,
            .obstacle = (*at & mark::scratch) == 0 ? at : nullptr};
}

} // namespace mazestack::detail

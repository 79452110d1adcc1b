#include <mazestack/search.hpp>

#include "formats/hex/hex.hpp"

namespace mazestack {
namespace {

/// In the order of `Direction`.
constexpr std::string_view compassLetters = "NESW";

} // namespace

std::optional<HexEnds> findHexEnds(std::string_view below) {
    Lines lines(below);
    const LabelledNumbers first = labelledNumbersOn(lines.nextFilled().value_or(""));
    const LabelledNumbers second = labelledNumbersOn(lines.nextFilled().value_or(""));
    const auto isEnd = [](const LabelledNumbers& one) {
        return one.numbers.values.size() == 2 && (one.label.empty() || endNamed(one.label));
    };
    if (!isEnd(first) || !isEnd(second)) {
        return std::nullopt;
    }
    HexEnds ends{NumberPair::of(first.numbers), NumberPair::of(second.numbers)};
    if (endNamed(first.label) == End::Finish) {
        std::swap(ends.start, ends.finish);
    }
    const std::string_view third = lines.nextFilled().value_or("");
    const std::string_view route = trim(third.substr(third.find_last_of(":=") + 1));
    ends.route = consistsOf(route, "NESWnesw, ") ? route : "";
    ends.lastLine = ends.route.empty() ? second.numbers.line : third;
    return ends;
}

HeaderOrder applyHexEnds(const Source& source, const HexEnds& ends, Found& found) {
    using enum HeaderOrder;
    const auto isInside = [&](HeaderOrder order) {
        return found.maze.size().contains(ends.start.square(order)) &&
               found.maze.size().contains(ends.finish.square(order));
    };
    const auto isProven = [&](HeaderOrder order) {
        return !ends.route.empty() && followRoute(found.maze, ends.start.square(order),
                                                  ends.route) == ends.finish.square(order);
    };
    const bool isTurned = !isProven(ColumnsFirst) &&
                          (isProven(RowsFirst) || (!isInside(ColumnsFirst) && isInside(RowsFirst)));
    const HeaderOrder order =
        source.options.headerOrder.value_or(isTurned ? RowsFirst : ColumnsFirst);
    if (isTurned && !source.options.headerOrder && !isProven(RowsFirst)) {
        found.notes.push_back({translate("The start and the finish are inside the maze only if "
                                         "they are read with the row first.")});
    }
    found.start = ends.start.square(order);
    found.finishes = {ends.finish.square(order)};
    source.checkEnd(found.maze, End::Start, *found.start, ends.start.line);
    source.checkEnd(found.maze, End::Finish, found.finishes[0], ends.finish.line);
    return order;
}

std::string hexRouteOf(const Maze& maze) {
    std::optional<Maze> oneFinish;
    if (maze.finishes().size() > 1) {
        oneFinish.emplace(maze).setFinishes({maze.finishes().front()});
    }
    std::string route;
    for (SquareStack squares = shortestPath(oneFinish ? *oneFinish : maze); squares.size() > 1;) {
        const Square to = squares.pop();
        route += compassLetters[static_cast<std::size_t>(*directionBetween(squares.peek(), to))];
    }
    std::ranges::reverse(route);
    return route;
}

std::string hexRouteLike(std::string_view example, const Maze& maze) {
    const std::string_view rest = example.substr(1);
    const std::string_view separator = rest.substr(0, rest.find_first_not_of(", "));
    const bool isSmall = isLowerCase(example[0]);
    std::string route;
    for (const char letter : hexRouteOf(maze)) {
        route.append(route.empty() ? "" : separator) += isSmall ? toLower(letter) : letter;
    }
    return route;
}

std::optional<Square> followRoute(const Maze& maze, Square from, std::string_view route) {
    if (!maze.size().contains(from)) {
        return std::nullopt;
    }
    for (const char letter : route) {
        if (!isLetter(letter)) {
            continue;
        }
        const Direction way = allDirections[compassLetters.find(toUpper(letter))];
        if (!maze.isOpen(from, way)) {
            return std::nullopt;
        }
        from = from + way;
    }
    return from;
}

} // namespace mazestack

#include "formats/common/file_pattern.hpp"

namespace mazestack {

void FilePattern::addPair(const std::optional<NumberPair>& pair, HeaderPart part,
                          std::optional<HeaderOrder> fixed) {
    if (!pair) {
        return;
    }
    fixed = pair->labelled ? HeaderOrder::ColumnsFirst : fixed;
    const int offset = part == HeaderPart::Size ? 0 : countsFrom.value_or(0);
    for (const bool isFirst : {true, false}) {
        const auto valueFor = [=](const Maze& maze, HeaderOrder given) {
            const std::array squares{Square{maze.cols(), maze.rows()}, maze.start(),
                                     maze.finishes().front()};
            const Square square = squares[static_cast<std::size_t>(part)];
            const bool isColumn = isFirst == (fixed.value_or(given) == HeaderOrder::ColumnsFirst);
            return std::to_string((isColumn ? square.col : square.row) + offset);
        };
        fields.push_back({pair->places[isFirst ? 0 : 1], valueFor});
    }
}

EndGaps::EndGaps(const Found& found) {
    if (found.gaps.empty() || found.gaps.size() > 2) {
        return;
    }
    const bool isReversed = found.gaps.back().leadsIn || found.gaps.front().leadsOut;
    if (!found.start) {
        sides_[0] = (isReversed ? found.gaps.back() : found.gaps.front()).side;
    }
    if (found.finishes.empty() && (found.start || found.gaps.size() == 2)) {
        sides_[1] = (isReversed ? found.gaps.front() : found.gaps.back()).side;
    }
}

bool EndGaps::opens(const Maze& maze, Square square, Direction side) const {
    const auto isOuter = [&](Direction way) { return !maze.size().contains(square + way); };
    const auto isChosen = [&](Square end, std::optional<Direction> usual) {
        return usual && end == square && isOuter(side) &&
               side == (isOuter(*usual) ? *usual : *std::ranges::find_if(allDirections, isOuter));
    };
    return isChosen(maze.start(), sides_[0]) || isChosen(maze.finishes().front(), sides_[1]);
}

} // namespace mazestack

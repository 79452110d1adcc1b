#include "render/paint/looks.hpp"

#include <algorithm>

namespace mazestack {
namespace {

using enum Direction;

void findTerrain(const Maze& maze, Square first, std::span<Look> row) {
    const std::uint8_t* here = &maze.bytes()[maze.size().indexOf(first)];
    if (maze.model() == Model::Cells) {
        std::transform(here, here + row.size(), row.begin(), [](std::uint8_t cell) {
            return (cell & Maze::closedBit) != 0 ? look::closed : Look{0};
        });
        return;
    }
    const std::uint8_t* above = first.row > 0 ? here - maze.cols() : here;
    unsigned before = first.col > 0 ? here[-1] : 0;
    for (std::size_t col = 0; col < row.size(); ++col) {
        const unsigned walls = ~unsigned{here[col]};
        const unsigned touching =
            (walls & (bit(Up) | bit(Left))) | (~before & bit(Up)) | (~above[col] & bit(Left));
        row[col] = static_cast<Look>(((walls & bit(Up)) != 0 ? look::wallAbove : 0) |
                                     ((walls & bit(Left)) != 0 ? look::wallLeft : 0) |
                                     (touching != 0 ? look::post : 0));
        before = here[col];
    }
}

Look lookOf(unsigned states) {
    return (states == state::visited ? look::popped : 0U) |
           ((states & state::waiting) != 0 ? look::waiting : 0U);
}

/// For each square of a row that has one of the `wanted` states, adds its links to other such
/// squares. `source` is a search or a shortest path.
void addLinks(const auto& source, Square first, std::span<const std::uint8_t> states,
              unsigned wanted, unsigned shift, std::span<Look> row) {
    for (std::size_t col = 0; col < row.size(); ++col, ++first.col) {
        if ((states[col] & wanted) != 0) {
            row[col] |= source.linksOf(first, wanted) << shift;
        }
    }
}

} // namespace

Looks looksOf(const Scene& scene, QRect squares, bool withLinks) {
    Looks looks{squares, std::vector<Look>(Size{squares.width(), squares.height()}.area())};
    const SearchView& search = *scene.search;
    const unsigned shown = scene.shownStates();
    std::vector<std::uint8_t> states(squares.width());
    for (Square first{squares.left(), squares.top()}; first.row <= squares.bottom(); ++first.row) {
        const auto row = std::span(looks.squares).subspan(looks.indexOf(first), squares.width());
        findTerrain(scene.maze(), first, row);
        search.readStates(0, first, states);
        std::ranges::transform(states, row, row.begin(), [shown](unsigned bits, Look terrain) {
            return terrain | lookOf(bits & shown);
        });
        addLinks(search, first, states, state::onPath & shown, look::threadShift, row);
        if (withLinks && !scene.hidesPopped && !search.holdsPath()) {
            addLinks(search, first, states, state::visited | state::waiting, look::linkShift, row);
        }
        if (scene.shortest != nullptr) {
            scene.shortest->readStates(0, first, states);
            addLinks(*scene.shortest, first, states, state::onPath, look::shortestShift, row);
        }
    }
    const auto leaveOut = [&](Square square, unsigned bits) {
        if (squares.contains(square.col, square.row)) {
            looks.squares[looks.indexOf(square)] &= ~bits;
        }
    };
    if (scene.motion && !scene.motion->event.isDrop) { // the markers draw what moves
        const auto [step, parent, isDrop, isRepeat] = scene.motion->event;
        const unsigned links = step.isPop() || scene.motion->share > 0 ? 0 : 1U << look::linkShift;
        leaveOut(step.square, look::popped | (isRepeat ? 0 : look::waiting) |
                                  0x0FU << look::threadShift | 0x0FU * links);
        if (const auto way = directionBetween(parent, step.square)) {
            leaveOut(parent, bit(*way) * (1U << look::threadShift | links));
        }
    }
    return looks;
}

} // namespace mazestack

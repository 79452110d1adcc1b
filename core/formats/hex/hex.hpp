#pragma once

#include "formats/common/source.hpp"

namespace mazestack {

bool looksLikeHex(std::string_view text);
Found readHex(const Source& source);
void writeHex(const Maze& maze, std::ostream& out, const Services& services);

/// For each digit, the `bit`s of the sides that have a wall.
using HexCode = std::array<std::uint8_t, 16>;
inline constexpr HexCode usualHexCode{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};

/// Programs number the sides in different ways. This is the only way in which the digits of a plan
/// make a closed maze, or else the usual one.
HexCode provenHexCode(MazePlan& digits);

/// What may stand below the rows: the entry, the exit, and a route between them such as "NESE".
struct HexEnds {
    NumberPair start;
    NumberPair finish;
    /// Empty if there is none.
    std::string_view route;
    std::string_view lastLine;
};

std::optional<HexEnds> findHexEnds(std::string_view below);

/// Gives a maze these ends, and returns the order of their numbers. That is column first, unless
/// the options say otherwise or only the other order fits the maze and the route.
HeaderOrder applyHexEnds(const Source& source, const HexEnds& ends, Found& found);

/// A shortest route from the start to the first finish, in the letters N, E, S and W.
std::string hexRouteOf(const Maze& maze);

/// The same, in the case and with the separator of another route, which must not be empty.
std::string hexRouteLike(std::string_view example, const Maze& maze);

/// Where a route leads, if it begins inside the maze and keeps to the open ways.
std::optional<Square> followRoute(const Maze& maze, Square from, std::string_view route);

/// A digit for each square of a row. `digits` has sixteen.
std::string hexRowOf(const Maze& maze, int row, std::string_view digits, const EndGaps& gaps = {});

} // namespace mazestack

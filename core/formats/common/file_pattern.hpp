#pragma once

#include "formats/common/header.hpp"
#include "text/text.hpp"

#include <map>

namespace mazestack {

/// What a header gives with a pair of numbers.
enum class HeaderPart { Size, Start, Finish };

/// Where the parts of a maze are in its file, and what the file would have there for another maze.
/// A reader that is given one fills it in. Its views are parts of `text`.
struct FilePattern {
    /// A number, or other text outside the rows, that depends on the maze.
    struct Field {
        std::string_view place;
        std::function<std::string(const Maze& maze, HeaderOrder order)> valueFor;
    };

    std::optional<Text> text;
    /// The lines that hold the squares. There are none if the format cannot be written like a file.
    std::vector<std::string_view> lines;
    /// A drawing has several lines for a row, and one more for its top wall.
    int linesPerRow = 1;
    /// How many blanks stand before the first symbol of a line.
    std::size_t indent = 0;
    /// Where each symbol of a line is. A line that ends in blanks may lack the last ones.
    std::function<std::vector<std::string_view>(std::string_view line)> placesIn;
    /// The symbols that a line has for a maze, a byte each.
    std::function<std::string(const Maze& maze, int line)> symbolsFor;
    /// Where the file shows how it writes a symbol, such as one that is a word.
    std::map<char, std::string_view> examples;
    /// What to write for a symbol that is a word, if the file may have no example of it.
    std::map<char, std::string> words;
    std::vector<Field> fields;

    /// The number before the first row, if each row has its number before it.
    std::optional<int> firstRowIndex;
    /// If more mazes follow in the file, a place on the last line of the first one.
    std::optional<std::string_view> endOfFirstMaze;
    /// Where a contest's file says how many mazes it holds.
    std::optional<std::string_view> mazeCount;

    HeaderOrder order = HeaderOrder::ColumnsFirst;
    /// The number of the first row and column, if the header's ends could count from 0 or from 1.
    std::optional<int> countsFrom;
    /// Whether `order` must be among the options that leave nothing to guess.
    bool isOrderNeeded = false;
    /// Whether the file would read the same in the other order.
    bool isOrderOpen = false;
    /// Whether the ends are told by gaps in the outer wall.
    bool hasGapsForEnds = false;
    /// The role of each symbol of a grid.
    std::vector<SymbolRole> roles;

    /// Adds two fields, if there is a pair. With no order given, they follow `order`. Set
    /// `countsFrom` first.
    void addPair(const std::optional<NumberPair>& pair, HeaderPart part,
                 std::optional<HeaderOrder> fixed = {});
};

/// The ends that a file shows by gaps in the outer wall, so that they can be shown so again.
class EndGaps {
public:
    EndGaps() = default;
    explicit EndGaps(const Found& found);

    bool any() const { return sides_[0] || sides_[1]; }
    /// Whether an outer side of a square is left open for an end there.
    bool opens(const Maze& maze, Square square, Direction side) const;

private:
    /// For the start and the finish, the side that is taken in a corner.
    std::array<std::optional<Direction>, 2> sides_;
};

} // namespace mazestack

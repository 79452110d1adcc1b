#pragma once

// What the two readers of JSON share: that of a grid of values, and that of objects for squares.

#include <mazestack/json_parser.hpp>

#include "formats/common/source.hpp"

namespace mazestack {

/// The words of a key in small letters, less those that say nothing: "startPos" gives "start", and
/// "has_top_wall" gives "top wall".
std::string plainKey(std::string_view key);

/// 0 for a key such as "x" or "col", and 1 for "y" or "row".
std::optional<std::size_t> axisNamed(std::string_view plain);

/// Gathers the size and the ends from the values that are in no list of squares.
class JsonHeader {
public:
    /// `place` is the part of the text that ends with the value.
    void take(const JsonValue& value, std::string_view place);
    std::optional<NumberPair> pair(HeaderPart part) const;
    /// For a file whose "x" counts the rows.
    void swapAxesOfEnds();

private:
    void set(HeaderPart part, std::size_t axis, bool labelled, int number, std::string_view place);

    std::array<NumberPair, 3> pairs_;
};

/// Parses the text with the parser that was lent, which is required, and with a zero in place of
/// `leftOut`. Calls `take(value, place)` for each value. Gives the place of a fault.
std::optional<std::string_view>
parseJson(const Source& source, std::string_view leftOut,
          const std::function<void(const JsonValue&, std::string_view place)>& take);

} // namespace mazestack

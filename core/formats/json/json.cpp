//   {"start": {"row": 0, "col": 0}, "goal": {"row": 0, "col": 1},
//    "maze": [[{"north": true, "east": false, "south": true, "west": true},
//              {"north": true, "east": true, "south": true, "west": false}]]}
//
// An object for each square, with its walls; or for each cell, such as {"wall": true}.

#include "formats/json/json.hpp"

#include "formats/common/json_keys.hpp"
#include "formats/common/numbering.hpp"
#include "formats/common/sides.hpp"

namespace mazestack {
namespace {

/// Each list of objects in a text, under the keys that lead to it.
using JsonLists = std::map<std::string, std::vector<JsonSquare>>;

void addToList(JsonLists& lists, const JsonValue& value, std::string_view place) {
    const auto isItem = [](const JsonStep& step) { return step.index >= 0; };
    const auto list = std::ranges::find_if(value.path, isItem);
    const auto object = std::find_if_not(list, value.path.end(), isItem);
    if (object == value.path.end() || object - list > 2) {
        return;
    }
    const auto keysOf = [](auto first, auto last) {
        std::string keys;
        std::for_each(first, last, [&](const JsonStep& step) { keys.append(step.key) += ' '; });
        return keys;
    };
    std::vector<JsonSquare>& squares = lists[keysOf(value.path.begin(), list)];
    const int index = object[-1].index;
    const int outerIndex = object - list == 2 ? list->index : -1;
    if (squares.empty() || squares.back().index != index ||
        squares.back().outerIndex != outerIndex) {
        squares.push_back({.index = index, .outerIndex = outerIndex, .place = endOf(place)});
    }
    squares.back().take(plainKey(keysOf(object, value.path.end())), value.path.back().index,
                        value.text);
}

/// Whether each object gives both numbers of a pair.
bool allGive(const std::vector<JsonSquare>& squares, JsonPlace JsonSquare::* pair) {
    return std::ranges::all_of(
        squares, [&](const JsonSquare& one) { return (one.*pair)[0] >= 0 && (one.*pair)[1] >= 0; });
}

/// Where each object lies: by its own coordinates if all have them, or else by its place in the
/// list. The keys "i" and "j" count only for squares with walls, which show the column's key.
std::vector<ListedSquare> listed(const std::vector<JsonSquare>& squares, const JsonHeader& header,
                                 Model model) {
    const bool hasCoordinates = allGive(squares, &JsonSquare::coordinates);
    const bool hasCounters = model == Model::Walls && allGive(squares, &JsonSquare::counters);
    const auto size = header.pair(HeaderPart::Size);
    std::vector<ListedSquare> list;
    for (const JsonSquare& one : squares) {
        Square square{one.index, one.outerIndex};
        if (hasCoordinates || hasCounters) {
            const auto [col, row] = hasCoordinates ? one.coordinates : one.counters;
            square = {*col, *row};
        } else if (one.outerIndex < 0 && size && size->first > 0) {
            square = {one.index % size->first, one.index / size->first};
        } else if (one.outerIndex < 0) {
            refuse(translate("the squares are in one list, and neither their places nor a width "
                             "and a height say where a row ends"));
        }
        const bool isClosed = one.isClosed.value_or(false);
        list.push_back({square,
                        model == Model::Walls ? one.sides : static_cast<std::uint8_t>(isClosed),
                        one.place});
    }
    return list;
}

/// "true" may mean a wall or a way through. The outer wall shows which. Returns how many pieces
/// of that wall are missing then.
std::int64_t makeTrueAWall(MazePlan& plan) {
    std::array<std::int64_t, 2> counts{};
    gapsIn(plan.size(), [&](Square square, Direction side) {
        ++counts[(plan[square] & bit(side)) != 0 ? 1 : 0];
        return false;
    });
    const std::uint8_t flip = counts[0] > counts[1] ? 0x0F : 0;
    for (std::uint8_t& sides : plan.bytes()) {
        sides ^= flip;
    }
    return std::min(counts[0], counts[1]);
}

/// A list may go by rows or by columns, and "x" may count the rows. The walls fit together in only
/// one of these ways. Turns the list if it is the other one, and returns whether it did.
bool turnToFit(const Source& source, std::vector<ListedSquare>& list) {
    std::vector<ListedSquare> turned = list;
    for (ListedSquare& one : turned) {
        std::swap(one.square.col, one.square.row);
    }
    const auto faultsOf = [&](const std::vector<ListedSquare>& each) {
        MazePlan plan = planOfList(source, each, Model::Walls);
        const std::int64_t openings = makeTrueAWall(plan);
        return std::pair(oneSidedWalls(plan), openings);
    };
    const auto faults = faultsOf(list);
    if (const auto otherFaults = faultsOf(turned); otherFaults.first == 0 && otherFaults < faults) {
        list = std::move(turned);
        return true;
    }
    if (!areFewFaults(faults.first, list.size())) {
        refuse(translate(
            "the squares do not agree with their neighbours about the walls between them"));
    }
    return false;
}

Found foundInList(const Source& source, const std::vector<ListedSquare>& list, Model model) {
    MazePlan plan = planOfList(source, list, model);
    if (model == Model::Walls) {
        makeTrueAWall(plan);
        return foundInSides(std::move(plan), Convention::None);
    }
    Found found{.maze = std::move(plan).build(), .convention = Convention::Corners};
    found.gaps = gapsInCells(found.maze);
    return found;
}

void applyKeysForEnds(const Source& source, const JsonHeader& header, Found& found) {
    const HeaderEnds ends{header.pair(HeaderPart::Start), header.pair(HeaderPart::Finish)};
    const auto pointsFor = [&](End end, Square square) {
        return faultOfEnd(found.maze, end, square) ? std::nullopt : std::optional(0.0);
    };
    applyHeaderEnds(source, ends, rankNumberings(source.options, ends, pointsFor), found);
}

} // namespace

Found readJsonSquares(const Source& source) {
    if (source.services.json == nullptr) {
        refuse(translate("this is JSON, and this program was built without a way to parse it"));
    }
    JsonHeader header;
    JsonLists lists;
    const auto fault = parseJson(source, {}, [&](const JsonValue& value, std::string_view place) {
        header.take(value, place);
        addToList(lists, value, place);
    });
    if (fault) {
        source.refuse(*fault, translate("this is not valid JSON from here on"));
    }
    const auto speaksOfWalls = [](const JsonSquare& one) { return one.hasSides || one.isClosed; };
    std::erase_if(
        lists, [&](const auto& list) { return std::ranges::none_of(list.second, speaksOfWalls); });
    if (lists.empty()) {
        refuse(translate(
            R"(expected a list of objects with keys such as "wall" or "north", but found none)"));
    }
    const auto& squares = std::ranges::max_element(lists, {}, [](const auto& list) {
                              return list.second.size();
                          })->second;
    const Model model =
        std::ranges::any_of(squares, &JsonSquare::hasSides) ? Model::Walls : Model::Cells;
    std::vector<ListedSquare> list = listed(squares, header, model);
    if (model == Model::Walls && turnToFit(source, list) &&
        allGive(squares, &JsonSquare::coordinates)) {
        header.swapAxesOfEnds();
    }
    Found found = foundInList(source, list, model);
    for (std::size_t index = 0; index < squares.size(); ++index) {
        if (squares[index].isStart) {
            source.setStart(found.start, list[index].square, list[index].place);
        }
        if (squares[index].isFinish) {
            found.finishes.push_back(list[index].square);
        }
    }
    applyKeysForEnds(source, header, found);
    return found;
}

} // namespace mazestack

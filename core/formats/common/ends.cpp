#include "formats/common/ends.hpp"

#include "text/translate.hpp"

#include <algorithm>

namespace mazestack {
namespace {

/// The start and the finishes, as far as they are known.
struct Ends {
    std::optional<Square> start;
    std::vector<Square> finishes;

    bool complete() const { return start && !finishes.empty(); }
};

/// The ends that one rule suggests, with the words for each, such as "the top left corner".
struct Guess {
    Ends ends;
    std::string startIs;
    std::string finishIs;
};

Guess byConvention(const Found& found, const Ends& /*known*/) {
    const Maze& maze = found.maze;
    const Square last{maze.cols() - 1, maze.rows() - 1};
    if (found.convention == Convention::Micromouse) {
        Guess guess{{Square{0, last.row}, {}},
                    translate("the bottom left corner"),
                    translate("the centre")};
        for (int row = last.row / 2; row <= maze.rows() / 2; ++row) {
            for (int col = last.col / 2; col <= maze.cols() / 2; ++col) {
                guess.ends.finishes.push_back({col, row});
            }
        }
        return guess;
    }
    if (found.convention == Convention::Pyamaze) {
        return {{last, {Square{0, 0}}},
                translate("the bottom right corner"),
                translate("the top left corner")};
    }
    if (found.convention == Convention::Corners && !found.start && found.finishes.empty() &&
        !maze.isClosed({0, 0}) && !maze.isClosed(last)) {
        return {{Square{0, 0}, {last}},
                translate("the top left corner"),
                translate("the bottom right corner")};
    }
    return {};
}

bool holdsAnEnd(const Gap& gap, const Ends& known) {
    const auto holds = [&](Square end) { return std::ranges::binary_search(gap.squares, end); };
    return (known.start && holds(*known.start)) || std::ranges::any_of(known.finishes, holds);
}

Guess byGaps(const Found& found, const Ends& known) {
    if (found.gaps.size() > 2) {
        return {};
    }
    std::vector<Gap> gaps = found.gaps;
    std::erase_if(gaps, [&](const Gap& gap) { return holdsAnEnd(gap, known); });
    if (gaps.empty()) {
        return {};
    }
    if (!gaps.front().leadsIn && (gaps.back().leadsIn || gaps.front().leadsOut)) {
        std::ranges::reverse(gaps);
    }
    const std::string words = translate("a gap in the outer wall");
    Guess guess{{gaps.front().squares.front(), {gaps.back().squares.front()}}, words, words};
    if (gaps.size() == 1 && !known.start && known.finishes.empty()) {
        if (gaps.front().leadsOut) {
            guess.ends.start.reset();
        } else {
            guess.ends.finishes.clear();
        }
    }
    return guess;
}

Guess byReadingOrder(const Found& found, const Ends& known) {
    const auto squares = found.maze.bytes();
    const auto isOpen = [](std::uint8_t square) { return (square & Maze::closedBit) == 0; };
    const auto firstOpen = std::ranges::find_if(squares, isOpen);
    if (firstOpen == squares.end()) {
        return {};
    }
    const auto pastLastOpen = std::find_if(squares.rbegin(), squares.rend(), isOpen).base();
    const Square first = found.maze.size().squareAt(firstOpen - squares.begin());
    const Square last = found.maze.size().squareAt(pastLastOpen - squares.begin() - 1);
    if (first != last && (known.start == last || known.finishes == std::vector{first})) {
        return {
            {last, {first}}, translate("the last open square"), translate("the first open square")};
    }
    return {{first, {last}}, translate("the first open square"), translate("the last open square")};
}

/// Takes the ends that are still missing from a guess, and returns the text of a note about them.
std::optional<std::string> adopt(const Guess& guess, Ends& ends) {
    const bool takesStart = !ends.start && guess.ends.start;
    const bool takesFinish = ends.finishes.empty() && !guess.ends.finishes.empty();
    if (takesStart) {
        ends.start = guess.ends.start;
    }
    if (takesFinish) {
        ends.finishes = guess.ends.finishes;
    }
    if (takesStart && takesFinish) {
        return translate("The start is taken to be {} at {}, and the finish {} at {}.",
                         guess.startIs, nameOf(*ends.start), guess.finishIs,
                         nameOf(ends.finishes[0]));
    }
    if (takesStart) {
        return translate("The start is taken to be {} at {}.", guess.startIs, nameOf(*ends.start));
    }
    if (takesFinish) {
        return translate("The finish is taken to be {} at {}.", guess.finishIs,
                         nameOf(ends.finishes[0]));
    }
    return std::nullopt;
}

/// Applies the rules for the ends that are still missing, and returns a note for each that was
/// used.
std::vector<Note> completeEnds(const Found& found, Ends& ends) {
    const bool isHalfSize = ends.finishes.empty() && found.convention == Convention::Micromouse &&
                            std::max(found.maze.cols(), found.maze.rows()) > 16;
    std::vector<Note> notes;
    for (const auto rule : {byConvention, byGaps, byReadingOrder}) {
        if (auto text = ends.complete() ? std::nullopt : adopt(rule(found, ends), ends)) {
            notes.push_back({std::move(*text), {}, !found.symbols.empty()});
        }
    }
    if (isHalfSize) {
        notes.back().text +=
            ' ' +
            translate(
                "A half-size micromouse maze has no fixed goal: each contest announces its own.");
    }
    return notes;
}

Alternative withEndsSwapped(const ReadOptions& options, const Ends& ends) {
    Alternative swapped{translate("Swap Start and Finish"), options};
    if (options.start || !options.finishes.empty()) {
        swapped.options.start = ends.finishes[0];
        swapped.options.finishes = {*ends.start};
    } else {
        swapped.options.swapsEnds = true;
    }
    return swapped;
}

} // namespace

std::string unsureIfSmall(char letter) {
    return isLowerCase(letter) ? translate("small letters") : "";
}

std::optional<std::string> faultOfEnd(const Maze& maze, End end, Square square) {
    const std::string name = end == End::Start ? translate("the start {}", nameOf(square))
                                               : translate("the finish {}", nameOf(square));
    if (!maze.size().contains(square)) {
        return translate("{} is outside the maze, which goes from (0, 0) to {}", name,
                         nameOf({maze.cols() - 1, maze.rows() - 1}));
    }
    if (maze.isClosed(square)) {
        return translate("{} is in a wall, and must be an open cell", name);
    }
    return std::nullopt;
}

ReadResult placeEnds(Found found, std::string_view format, const ReadOptions& options) {
    Ends ends{found.start, found.finishes};
    const bool isUnsure =
        !found.unsureMarks.empty() && !options.swapsEnds &&
        ((ends.start && !options.start) || (!ends.finishes.empty() && options.finishes.empty()));
    if (options.swapsEnds) { // the user has seen the notes about these ends
        completeEnds(found, ends);
    }
    if (options.swapsEnds && ends.complete()) {
        std::swap(*ends.start, ends.finishes[0]);
    }
    ends.start = options.start ? options.start : ends.start;
    if (!options.finishes.empty()) {
        ends.finishes = options.finishes;
    }
    const bool isGuessed = !ends.complete() || isUnsure;
    std::ranges::move(completeEnds(found, ends), std::back_inserter(found.notes));
    if (!ends.complete()) {
        return std::unexpected(
            ReadError{.cause = translate("every cell is a wall, so there is no place for a start"),
                      .symbols = found.symbols});
    }
    auto fault = faultOfEnd(found.maze, End::Start, *ends.start);
    for (const Square finish : ends.finishes) {
        fault = fault ? fault : faultOfEnd(found.maze, End::Finish, finish);
    }
    if (fault) {
        return std::unexpected(ReadError{std::move(*fault)});
    }
    if (isUnsure) {
        found.notes.push_back(
            {translate("Going by {}, the start is {} and the finish is {}. Some programs mean them "
                       "the other way round.",
                       found.unsureMarks, nameOf(*ends.start), nameOf(ends.finishes[0])),
             {},
             !found.symbols.empty()});
    }
    if (isGuessed && ends.finishes.size() == 1 && ends.finishes[0] != ends.start) {
        found.notes.back().other = withEndsSwapped(options, ends);
    }
    found.maze.setStart(*ends.start);
    found.maze.setFinishes(std::move(ends.finishes));
    return Reading{std::move(found.maze), std::string(format), std::move(found.notes),
                   std::move(found.lattice), std::move(found.symbols)};
}

} // namespace mazestack

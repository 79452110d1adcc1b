#pragma once

#include "render/search/step_animation.hpp"
#include "render/words/algorithm_text.hpp"

#include <mazestack/check.hpp>

#include <QCoreApplication>

namespace mazestack {

/// Puts a search into words. What it says depends on the step alone, not on how it was reached.
class Narration {
    Q_DECLARE_TR_FUNCTIONS(Narration)

public:
    /// "(3, 1)".
    static QString name(Square square, Notation notation);
    static QString name(Direction direction);
    /// "up, right, down, left".
    static QString name(DirectionOrder order);
    /// "Queue: up, right, down, left".
    static QString name(const SearchView& search);
    /// One word, to write in the maze: "wall" or "visited".
    static QString name(Try::Finding finding);
    /// "1 square", "1,024 squares".
    static QString squares(std::size_t count);

    /// The step that led here: which neighbours were passed over and why, and what was done.
    static QString lastStep(const SearchView& search, Notation notation);
    /// As much of that as has happened, in a step that may be unfolding.
    static QString lastStep(const SearchView& search, Notation notation,
                            const std::optional<Motion>& motion);
    /// How the search ended; empty until it has.
    static QString outcome(const SearchView& search);
    /// "6 pushes · 1 pop".
    static QString counts(const SearchView& search);
    /// The totals by which searches are compared: "27 visited · path of 11 · most held 14".
    static QString totals(const SearchView& search);
    /// "column 3, row 1: on the stack".
    static QString square(const SearchView& search, Square square, Notation notation);
    /// The same, and the ways out of the square, for those who edit with a screen reader.
    static QString surroundings(const SearchView& search, Square square, Notation notation);
    /// What stands beside an entry of the container, such as "top"; it may be empty. `isNext` is
    /// for the entry that comes out next. A square that is `notAddedYet` is still on its way in.
    static QString role(const SearchView& search, Square square, bool isNext, bool isLast,
                        std::optional<Square> notAddedYet);
    /// "next: down", for an open call; with no direction, "next: return".
    static QString nextOfCall(std::optional<Direction> way);

private:
    static QString findings(std::span<const Try> tries);
    static QString takingOut(const SearchView& search, Notation notation);
    static QString state(const SearchView& search, Square square);
};

/// Fills the `%1` of a phrase with a count, choosing between the English singular and plural.
/// Give `many` to `tr()` with the count too, for the languages that have more forms than two.
QString plural(int count, const QString& one, const QString& many);

} // namespace mazestack

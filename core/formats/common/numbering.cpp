#include "formats/common/numbering.hpp"

namespace mazestack {
namespace {

/// Fewer files count from 1 than from 0. Fewer still give their size in one order and their ends
/// in the other.
constexpr double costOfCountingFromOne = clearLead;
constexpr double costOfTwoOrders = 2 * clearLead;

/// The squares of the start and the finish, except for those that the options replace.
std::array<std::optional<Square>, 2> squaresBy(Numbering way, const HeaderEnds& ends,
                                               const ReadOptions& options) {
    const auto squareOf = [&](const std::optional<NumberPair>& end, bool isReplaced) {
        return end && !isReplaced ? std::optional(end->square(way.order, way.countsFrom))
                                  : std::nullopt;
    };
    return {squareOf(ends.start, options.start && !options.swapsEnds),
            squareOf(ends.finish, !options.finishes.empty() && !options.swapsEnds)};
}

Alternative withNumbering(const Source& source, Numbering way, bool namesCounting) {
    Alternative reading = source.withOrder(way.order);
    reading.options.countsFrom = way.countsFrom;
    if (namesCounting) {
        reading.label = translate("{}, from {}", reading.label, way.countsFrom);
    }
    return reading;
}

/// Asks if the best of some numberings, which all give different ends, has no clear lead.
void refuseCloseCall(const Source& source, std::string_view line, std::vector<Numbering> ways) {
    std::erase_if(
        ways, [best = ways[0].points](Numbering way) { return best - way.points >= clearLead; });
    if (std::ranges::count(ways, ways[0].countsFrom, &Numbering::countsFrom) < std::ssize(ways)) {
        std::vector<Alternative> choices;
        std::ranges::transform(ways, std::back_inserter(choices),
                               [&](Numbering way) { return withNumbering(source, way, true); });
        source.refuse(line,
                      translate("the header could count from 0 or from 1, and the start or the "
                                "finish depends on it: use --count-from 0 or --count-from 1"),
                      std::move(choices));
    }
    if (ways.size() > 1) {
        source.refuseOrderTossUp(line);
    }
}

/// Notes the order and the counting of `ways[0]`, each if it is unusual or has a rival.
void noteNumbering(const Source& source, std::span<const Numbering> ways, bool hasTwoOrders,
                   std::vector<Note>& notes) {
    const Numbering best = ways[0];
    const auto rival = [&](bool countsOtherwise) -> std::optional<Alternative> {
        const auto found = std::ranges::find_if(ways.subspan(1), [&](Numbering way) {
            return (way.countsFrom != best.countsFrom) == countsOtherwise &&
                   best.points - way.points < certainLead;
        });
        return found == ways.end() ? std::nullopt
                                   : std::optional(withNumbering(source, *found, countsOtherwise));
    };
    if (rival(false) || (hasTwoOrders && !source.options.headerOrder)) {
        notes.push_back({best.order == HeaderOrder::RowsFirst
                             ? translate("The header's ends are read with the row first.")
                             : translate("The header's ends are read with the column first."),
                         rival(false)});
    }
    if (rival(true) || best.countsFrom != source.options.countsFrom.value_or(0)) {
        notes.push_back(
            {translate("The header is taken to count rows and columns from {}.", best.countsFrom),
             rival(true)});
    }
}

} // namespace

std::vector<Numbering> rankNumberings(const ReadOptions& options, const HeaderEnds& ends,
                                      const EndPoints& pointsFor) {
    using enum HeaderOrder;
    std::vector<Numbering> ranked;
    for (Numbering way :
         {Numbering{ColumnsFirst}, {RowsFirst}, {ColumnsFirst, 1}, {RowsFirst, 1}}) {
        const auto pointsOf = [&](End end, const std::optional<NumberPair>& pair) {
            return pair ? pointsFor(end, pair->square(way.order, way.countsFrom)) : 0.0;
        };
        const auto start = pointsOf(End::Start, ends.start);
        const auto finish = pointsOf(End::Finish, ends.finish);
        if (start && finish && options.headerOrder.value_or(way.order) == way.order &&
            options.countsFrom.value_or(way.countsFrom) == way.countsFrom) {
            const bool hasTwoOrders = ends.sizeOrder.value_or(way.order) != way.order;
            way.points = *start + *finish - way.countsFrom * costOfCountingFromOne -
                         (hasTwoOrders ? costOfTwoOrders : 0);
            ranked.push_back(way);
        }
    }
    std::ranges::stable_sort(ranked, std::greater(), &Numbering::points);
    return ranked;
}

Numbering applyHeaderEnds(const Source& source, const HeaderEnds& ends,
                          std::span<const Numbering> ranked, Found& found) {
    const ReadOptions& options = source.options;
    const Numbering usual{
        options.headerOrder.value_or(ends.sizeOrder.value_or(HeaderOrder::ColumnsFirst)),
        options.countsFrom.value_or(0)};
    const Numbering best = ranked.empty() ? usual : ranked[0];
    const auto squaresOf = [&](Numbering way) { return squaresBy(way, ends, options); };
    const auto [start, finish] = squaresOf(best);
    if (start) {
        source.checkEnd(found.maze, End::Start, *start, ends.start->line);
        source.setStart(found.start, *start, ends.start->line);
    }
    if (finish) {
        source.checkEnd(found.maze, End::Finish, *finish, ends.finish->line);
        if (std::ranges::count(found.finishes, *finish) == 0) {
            found.finishes.push_back(*finish);
        }
    }
    std::vector<Numbering> different{best};
    for (const Numbering way : ranked) {
        if (std::ranges::count(different, squaresOf(way), squaresOf) == 0) {
            different.push_back(way);
        }
    }
    if (start || finish) {
        refuseCloseCall(source, (start ? ends.start : ends.finish)->line, different);
        noteNumbering(source, different, best.order != ends.sizeOrder.value_or(best.order),
                      found.notes);
    }
    return best;
}

} // namespace mazestack

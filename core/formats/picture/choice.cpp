#include "formats/picture/choice.hpp"

#include "formats/common/ends.hpp"
#include "text/translate.hpp"

#include <deque>
#include <set>

namespace mazestack::imaging {
namespace {

/// The picture with some of its shades taken for ink.
struct Inked {
    Inked(const Picture& picture, const std::array<std::uint8_t, 256>& covers)
        : map(picture, covers), crop(cropped(map.whole())), grain(grainOf(crop.view)) {}

    std::optional<Tracing> asWalls() const {
        return grain.hasThinWalls() ? traceWalls(crop.view, grain) : std::nullopt;
    }

    InkMap map;
    Cropped crop;
    Grain grain;
};

bool hasEqualSquares(const Lattice& lattice) {
    return isEven(lattice.columnEdges, 0.05) && isEven(lattice.rowEdges, 0.05);
}

/// Blocks may differ a little, as a spreadsheet's columns do, or be thick and thin by turns.
bool areBlockEdges(const Places& lines) {
    Places everySecond;
    for (std::size_t at = 0; at < lines.size(); at += 2) {
        everySecond.push_back(lines[at]);
    }
    return isEven(lines, 0.15) || (everySecond.size() > 3 && isEven(everySecond, 0.05));
}

Places evenLines(Span span, double inset, int squares) {
    Places lines;
    for (int line = 0; line <= squares; ++line) {
        lines.push_back(std::lerp(span.begin + inset, span.end - inset, 1.0 * line / squares));
    }
    return lines;
}

bool isWellFramed(const Tracing& tracing) {
    return std::ssize(tracing.openings) <= 2 + (tracing.maze.cols() + tracing.maze.rows()) / 8;
}

/// Whether the ink has room for another row or column beyond these lines.
bool reachesFurther(const Inked& inked, const Lattice& lattice) {
    const auto isLonger = [&](Span span, const Places& lines) {
        return span.length() - inked.grain.wall >
               lines.back() - lines.front() + 0.8 * meanPitch(lines);
    };
    return isLonger(inked.crop.view.xs, lattice.columnEdges) ||
           isLonger(inked.crop.view.ys, lattice.rowEdges);
}

/// Whether both side walls go on above or below these lines, as if the outer wall there were lost.
bool sidesGoOn(const View& view, const Places& across, const Places& down) {
    const auto hasInk = [&](double x, double y) {
        const Span xs{std::max(view.xs.begin, static_cast<int>(x) - 1),
                      std::min(view.xs.end, static_cast<int>(x) + 2)};
        return y >= view.ys.begin && y < view.ys.end && view.inkShare(xs, inner(y, y, 0)) > 0;
    };
    const double step = 0.7 * meanPitch(down);
    return std::ranges::any_of(std::array{down.front() - step, down.back() + step}, [&](double y) {
        return hasInk(across.front(), y) && hasInk(across.back(), y);
    });
}

/// The ways to read a picture in which one shade is the walls.
class Shade {
public:
    /// Requires some ink.
    Shade(const Picture& picture, Walls walls, const Ink& ink)
        : picture_(picture), walls_(walls), ink_(ink), plain_(picture, ink.covers) {
        if (ink.coversWithPale) {
            pale_.emplace(picture, *ink.coversWithPale);
        }
    }

    Walls walls() const { return walls_; }

    /// Shrinking a picture makes some of its thin lines pale.
    std::optional<Choice> asWalls() const {
        auto plain = plain_.asWalls();
        // If an outer wall is pale, the plain ink has lost a whole row or column.
        if (pale_ && (!plain || reachesFurther(*pale_, plain->lattice))) {
            auto pale = pale_->asWalls();
            if (pale && (!plain || pale->openings.size() <= 2)) {
                return choiceOf(weighed(std::move(*pale), picture_, ink_, pale_->grain), *pale_);
            }
        }
        return plain ? std::optional(choiceOf(
                           weighed(std::move(*plain), picture_, ink_, plain_.grain), plain_))
                     : std::nullopt;
    }

    std::optional<Choice> asCells() const {
        const View view = plain_.crop.view;
        // The pale lines of graph paper show the lattice, also where no wall does.
        if (pale_ && pale_->grain.passage > 4 * pale_->grain.wall) {
            if (auto onPaper = traceBlocks(view, pale_->crop.view, pale_->grain);
                onPaper && isEven(onPaper->lattice.columnEdges) &&
                isEven(onPaper->lattice.rowEdges)) {
                return choiceOf(std::move(*onPaper), *pale_);
            }
        }
        if (auto blocks = plain_.grain.passage > 1 || plain_.grain.wall > 4
                              ? traceBlocks(view, view, plain_.grain)
                              : std::nullopt) {
            return choiceOf(weighed(orHeavyWalls(std::move(*blocks)), picture_, ink_, plain_.grain),
                            plain_);
        }
        // Any sharp pixels make a maze, so only the many shades of a photograph can speak against
        // it.
        const bool isSharp = ink_.blur <= 0.15 * std::min(ink_.share, 1 - ink_.share);
        return plain_.grain.passage <= 1 && isSharp
                   ? std::optional(choiceOf(tracePixels(view), plain_))
                   : std::nullopt;
    }

    /// Tries walls and blocks of equal size. They may fill the ink, or else the whole picture,
    /// since the open cells at the edge of a maze look like a margin.
    Choice withSize(Size size) const {
        const View whole = plain_.map.whole();
        const Grain grain = (pale_ && pale_->grain.hasThinWalls() ? *pale_ : plain_).grain;
        const auto latticeIn = [&](const View& frame, double inset) {
            return Lattice{evenLines(frame.xs, inset, size.cols),
                           evenLines(frame.ys, inset, size.rows)};
        };
        // Of two readings that fit equally well, the one with square cells is better.
        const auto cost = [](const Tracing& one) {
            const double aspect =
                meanPitch(one.lattice.columnEdges) / meanPitch(one.lattice.rowEdges);
            return std::pair(one.misfits, std::abs(aspect - 1) > 0.05);
        };
        Tracing best = blocksOn(whole, latticeIn(whole, 0));
        const auto keepBetter = [&](Tracing other) {
            if (cost(other) <= cost(best)) {
                best = std::move(other);
            }
        };
        for (const Inked* inked : {pale_ ? &*pale_ : &plain_, &plain_}) {
            const View frame = inked->crop.view;
            if (frame.xs.length() > 2 * (size.cols + grain.wall) &&
                frame.ys.length() > 2 * (size.rows + grain.wall)) {
                const View ink = inked->grain.hasThinWalls() ? inked->map.whole() : whole;
                keepBetter(wallsOn(ink, latticeIn(frame, grain.wall / 2), grain));
            }
            keepBetter(blocksOn(whole, latticeIn(frame, 0)));
        }
        return {weighed(std::move(best), picture_, ink_, grain), walls_};
    }

    /// Blocks that have no outer wall go on into the margin, if that is a whole number of them.
    Choice withOpenMargin(Choice choice) const {
        const View whole = plain_.map.whole();
        const auto& [across, down] = choice.tracing.lattice;
        const auto blocksIn = [](const Places& lines, Span all) {
            const double pitch = meanPitch(lines);
            const double slack = std::min(1.0, pitch / 8);
            const bool isWhole = std::abs(std::remainder(lines.front(), pitch)) <= slack &&
                                 std::abs(std::remainder(all.end - lines.back(), pitch)) <= slack;
            return isWhole ? static_cast<int>(std::lround(all.length() / pitch)) : 0;
        };
        const Size size{blocksIn(across, whole.xs), blocksIn(down, whole.ys)};
        const Maze& maze = choice.tracing.maze;
        std::size_t openBorder = 0;
        for (const Gap& gap :
             maze.model() == Model::Cells ? gapsInCells(maze) : std::vector<Gap>()) {
            openBorder += gap.squares.size();
        }
        if (size.area() > maze.size().area() && !plain_.crop.hadCaption &&
            2 * openBorder > 1UZ * maze.cols() + maze.rows()) {
            choice.tracing = blocksOn(
                whole, {evenLines(whole.xs, 0, size.cols), evenLines(whole.ys, 0, size.rows)});
            choice.notes.push_back({translate(
                "The maze has no outer wall, so the picture's margin is read as open cells.")});
        }
        return choice;
    }

private:
    /// Walls that are nearly as thick as the passages look like too many blocks of uneven size.
    Tracing orHeavyWalls(Tracing blocks) const {
        auto walls = hasEqualSquares(blocks.lattice) || plain_.grain.hasThinWalls()
                         ? std::nullopt
                         : traceWalls(plain_.crop.view, plain_.grain);
        const bool isBetter =
            walls && walls->unclear.empty() &&
            blocks.maze.size() != Size{2 * walls->maze.cols() + 1, 2 * walls->maze.rows() + 1};
        return isBetter ? std::move(*walls) : std::move(blocks);
    }

    /// A line that no wall touches is only inferred. So in a small maze, above all one with heavy
    /// walls, the size can be trusted only if the squares come out equal.
    Choice choiceOf(Tracing tracing, const Inked& inked) const {
        const auto& [xs, ys] = tracing.lattice;
        const Size size = tracing.maze.size();
        const double across = meanPitch(xs);
        const double down = meanPitch(ys);
        const bool isOfBlocks = tracing.maze.model() == Model::Cells;
        const bool isSmall = std::min(size.cols, size.rows) < 4;
        const bool isHeavy = inked.grain.wall > std::min(across, down) / 3 && size.area() < 64;
        const bool isUneven = isOfBlocks
                                  ? !areBlockEdges(xs) || !areBlockEdges(ys)
                                  : (isSmall || isHeavy) && !hasEqualSquares(tracing.lattice);
        const bool isRegular = isEven(xs, 0.1) && isEven(ys, 0.1) &&
                               (ink_.shades <= 2 || (isComplete(xs) && isComplete(ys)));
        std::vector<Note> notes;
        if (inked.crop.hadCaption) {
            notes.push_back({translate("What stands apart in the picture's margin is left out.")});
        }
        const View view = (pale_ ? *pale_ : plain_).crop.view;
        if (tracing.hasBorrowedPitch ||
            (!isOfBlocks && (sidesGoOn(view, xs, ys) || sidesGoOn(view.turned(), ys, xs))) ||
            ((isOfBlocks || !inked.grain.hasThinWalls()) && !isRegular) ||
            (isSmall && std::abs(across / down - 1) > 0.05)) {
            notes.push_back(
                {translate("The picture leaves its size in doubt, and is read as {} by {}: "
                           "compare it with the maze.",
                           size.cols, size.rows)});
        }
        const bool isOnlyAPart =
            !isOfBlocks && !isWellFramed(tracing) && reachesFurther(inked, tracing.lattice);
        return {std::move(tracing),
                walls_,
                std::move(notes),
                isUneven,
                isOfBlocks && inked.grain.passage > 2.5 * std::max(across, down),
                isOnlyAPart};
    }

    const Picture& picture_;
    Walls walls_;
    Ink ink_;
    Inked plain_;
    std::optional<Inked> pale_;
};

/// The white outer wall of a negative looks like a margin, and leaves blocks with ragged edges.
/// Read the other way round, they have a whole outer wall that is one block thick.
Choice orNegative(Choice positive, const Picture& picture, const ColourCensus& colours) {
    const Maze& maze = positive.tracing.maze;
    const Ink ink = colours.ink(Walls::Light);
    if (maze.model() == Model::Walls || gapsInCells(maze).size() <= 2 || ink.share == 0) {
        return positive;
    }
    auto negative = Shade(picture, Walls::Light, ink).asCells();
    if (!negative || negative->tracing.maze.model() == Model::Walls) {
        return positive;
    }
    const Maze& other = negative->tracing.maze;
    const auto [least, most] =
        std::minmax({other.cols() - maze.cols(), other.rows() - maze.rows()});
    const bool isBetter = gapsInCells(other).size() <= 2 && least >= 0 && most <= 2;
    return isBetter ? std::move(*negative) : std::move(positive);
}

bool hasSize(const std::optional<Choice>& choice, std::optional<Size> size) {
    return choice && (!size || choice->tracing.maze.size() == size);
}

/// The reading with squares of equal size that has the fewest misfits.
std::optional<Choice> bestWithSize(const std::deque<Shade>& shades, Size size) {
    std::optional<Choice> best;
    for (const Shade& shade : shades) {
        if (Choice one = shade.withSize(size);
            !best || one.tracing.misfits < best->tracing.misfits) {
            best = std::move(one);
        }
    }
    return best;
}

} // namespace

std::optional<Choice> chooseTracing(const Picture& picture, const ColourCensus& colours,
                                    std::optional<Walls> asked, std::optional<Size> size) {
    const bool isShadeKnown = asked || colours.isMostlyClear();
    const bool mayBeLight = colours.isMostlyClear() || colours.ink(Walls::Dark).share > 0.6;
    const Walls second = asked.value_or(mayBeLight ? Walls::Light : Walls::Dark);
    // Thin walls in a frame hardly ever fit by chance, so both shades are tried for them first.
    std::deque<Shade> shades;
    for (const Walls walls : std::set{asked.value_or(Walls::Dark), second}) {
        const Ink ink = colours.ink(walls);
        auto choice =
            ink.share > 0 ? shades.emplace_back(picture, walls, ink).asWalls() : std::nullopt;
        // Thin white passages between heavy black walls look like white walls, but have no frame.
        if (hasSize(choice, size) && (walls == Walls::Dark || isWellFramed(choice->tracing))) {
            return choice;
        }
    }
    for (const Shade& shade : shades) {
        auto choice = isShadeKnown || shade.walls() == Walls::Dark ? shade.asCells() : std::nullopt;
        if (choice && !isShadeKnown) {
            choice = orNegative(std::move(*choice), picture, colours);
        }
        if (hasSize(choice, size)) {
            return size || choice->walls != shade.walls()
                       ? std::move(*choice)
                       : shade.withOpenMargin(std::move(*choice));
        }
    }
    return size ? bestWithSize(shades, *size) : std::nullopt;
}

} // namespace mazestack::imaging

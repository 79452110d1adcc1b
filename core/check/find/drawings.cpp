// The maze is known, so it can be looked for: a drawing is a block in which, at some offset and
// pitch, the closed slots show one symbol and the open slots do not.

#include "check/find/layout.hpp"
#include "text/lines.hpp"

#include <map>
#include <utility>

namespace mazestack::check {
namespace {

/// How many slots may differ from the maze in a block that is still taken for a drawing of it.
int toleranceOf(const Fit& fit) {
    return std::min({fit.closed / 4, fit.open / 4, 1 + (fit.closed + fit.open) / 16});
}

/// Splits a row into `count` words, or else into `count` characters. It is empty if neither fits.
/// A row number at the left is passed over, and so is a label before a bracket.
std::vector<std::string_view> partsOf(std::string_view row, std::size_t count) {
    constexpr std::string_view between = " ,;[]()'\"";
    row.remove_prefix(row.contains('[') ? row.find('[') : 0);
    std::vector<std::string_view> words;
    for (row = trimLeft(row, between); !row.empty() && words.size() <= count + 1;) {
        words.push_back(row.substr(0, row.find_first_of(between)));
        row = trimLeft(row.substr(words.back().size()), between);
    }
    if (words.size() == count + 1 && isDigit(words[0][0])) {
        words.erase(words.begin());
    }
    if (words.size() == count) {
        return words;
    }
    std::vector<std::string_view> characters;
    const auto isEven = [&](std::string_view word) { return word.size() * words.size() == count; };
    for (const std::string_view word :
         std::span(words).first(std::ranges::all_of(words, isEven) ? words.size() : 0)) {
        for (std::size_t at = 0; at < word.size(); ++at) {
            characters.push_back(word.substr(at, 1));
        }
    }
    return characters;
}

/// A symbol for each of a row's parts.
std::vector<Symbol> cellsIn(const Screen& screen, int y, std::size_t count,
                            std::map<std::pair<std::string_view, Symbol>, Symbol>& words) {
    const std::string_view row = screen.row(y);
    std::vector<Symbol> cells;
    for (const std::string_view part : partsOf(row.size() < count ? "" : row, count)) {
        const Symbol first = screen.at(y, part.data() - row.data());
        // A longer word borrows a symbol that the screen cannot have: a control character.
        const auto fresh =
            static_cast<Symbol>((words.size() / 31 % 256) << 8U | (words.size() % 31 + 1));
        cells.push_back(part.size() == 1 ? first
                                         : words.try_emplace({part, first}, fresh).first->second);
    }
    return cells;
}

/// Whether a table has one symbol off the path, on walls and floor alike. The path must have one
/// other symbol, or step numbers.
bool isMask(const Fit& fit, const Maze& maze) {
    const std::vector<Symbol>& symbols = fit.drawing.symbols;
    const Symbol atStart = symbols[maze.size().indexOf(maze.start())];
    // Each step number comes once. `kinds` counts the floor, but not the two ends.
    const auto marks = std::ssize(symbols) -
                       std::ranges::count(symbols, fit.closed > 0 ? fit.drawing.wall : Symbol{'0'});
    const bool isNumbered = fit.kinds > 4 && marks == fit.kinds + 1;
    const bool isMazeFile = std::string_view("L|_-").contains(characterIn(atStart));
    const auto isOnAWall = [](const Difference& difference) {
        return difference.instead.has_value();
    };
    // A few lines of a numbered list would also pass for a small table of words.
    const bool hasWords =
        std::ranges::any_of(symbols, [](Symbol symbol) { return (symbol & 0xFFU) < blank; });
    return (fit.kinds == 2 || isNumbered) && (!hasWords || symbols.size() >= 16) &&
           atStart != fit.drawing.wall && fit.drawing.wall != blank &&
           std::ranges::none_of(fit.drawing.differences, isOnAWall) &&
           (maze.model() == Model::Cells ? fit.misfits > 0 : !isMazeFile);
}

/// Looks for the maze among some rows of the screen.
class Finder {
public:
    Finder(const Screen& screen, const Maze& maze, Heartbeat& heartbeat)
        : screen_(&screen), maze_(&maze), heartbeat_(&heartbeat), slots_(slotsOf(maze)),
          allowance_(64 * static_cast<std::int64_t>(screen.size()) + 4'000'000) {}

    /// Adds the drawings that lie in the rows from `top` to before `end`.
    void search(int top, int end, std::vector<Drawing>& drawings) {
        std::optional<Candidate> best;
        const bool hasRoom = screen_->size() * 64 >= maze_->size().area();
        for (int y = top; y < end && hasRoom && allowance_ > 0; ++y) {
            if (best && y > best->drawing.bottom) {
                drawings.push_back(std::exchange(best, std::nullopt)->drawing);
            }
            if (!best || !best->isPerfect) {
                tryTable(y, end, best);
                slide(y, end, best);
            }
        }
        if (best) {
            drawings.push_back(std::move(best->drawing));
        }
    }

    /// Whether it gave up, and so may have missed the last drawing.
    bool isExhausted() const { return allowance_ <= 0; }

private:
    struct Candidate {
        Drawing drawing;
        int score = 0;
        bool isPerfect = false;
    };
    /// Two slots that are closed, and one that is open.
    using Probe = std::array<Square, 3>;

    void spend(std::size_t work) {
        allowance_ -= static_cast<std::int64_t>(work);
        heartbeat_->beat(work);
    }

    static void offer(Fit fit, int bonus, std::optional<Candidate>& best) {
        // Of two that fit alike, side by side, take the one that shows just a floor and a path.
        const int score =
            2 * (fit.closed + fit.open - 4 * fit.misfits + bonus) + (fit.kinds == 2 ? 1 : 0);
        if (!best || score > best->score) {
            const bool isPerfect =
                fit.misfits == 0 && fit.kinds != 1 && std::min(fit.closed, fit.open) >= 16;
            best = {std::move(fit.drawing), score, isPerfect};
        }
    }

    /// A table has exactly the maze's size, so it needs less evidence, and its columns need not
    /// line up. It has a line for each row, or else all its rows on one line, in brackets.
    void tryTable(int top, int end, std::optional<Candidate>& best) {
        const std::size_t area = maze_->size().area();
        const bool mayBeOneLine = area >= 16 && screen_->row(top).contains('[');
        std::vector<Symbol> cells =
            mayBeOneLine ? cellsIn(*screen_, top, area, words_) : std::vector<Symbol>{};
        const Layout layout{top, 0, {1, cells.empty() ? 1 : 0}};
        for (int y = top; cells.size() < area && y < end && top >= nextTable_; ++y) {
            spend(screen_->row(y).size());
            const std::vector<Symbol> row = cellsIn(*screen_, y, maze_->cols(), words_);
            cells.insert(cells.end(), row.begin(), row.end());
            nextTable_ = row.empty() ? y + 1 : nextTable_;
        }
        if (cells.size() != area) {
            return;
        }
        Fit fit = readCells(std::move(cells), *maze_, layout);
        const bool isLargeEnough = maze_->rows() >= 2 && maze_->cols() >= 3;
        if (isLargeEnough && isMask(fit, *maze_)) {
            fit.drawing.differences.clear();
            fit.drawing.isMask = true;
            fit.drawing.isCertain = false;
            fit.open += std::exchange(fit.misfits, 0) / 2;
            offer(std::move(fit), 0, best);
        } else if (fit.drawing.isAssignments) {
            offer(std::move(fit), static_cast<int>(4 * area), best);
        } else if (isLargeEnough && maze_->model() == Model::Cells &&
                   fit.misfits <= toleranceOf(fit) && (fit.closed >= 3 || fit.kinds <= 3)) {
            fit.drawing.isCertain = fit.closed >= 3 && maze_->cols() > 3;
            offer(std::move(fit), 1, best);
        }
    }

    /// Picks a few slots from all over the maze, which rule out most layouts at a glance.
    void chooseProbes() {
        constexpr std::size_t most = 12;
        std::array<std::vector<Square>, 2> slots;
        for (std::size_t index = slots_.rows > 1 ? slots_.cols : 0; index < slots_.area();
             ++index) {
            const Square slot = slots_.squareAt(index);
            const auto isClosed = isClosedSlot(*maze_, slot);
            if (isClosed && slot.col % slotsPerSquare(*maze_) == 0) {
                slots[*isClosed ? 1 : 0].push_back(slot);
                rightmost_ = *isClosed && slot.col >= rightmost_.col ? slot : rightmost_;
            }
        }
        const auto& [open, closed] = slots;
        probes_.emplace();
        const std::size_t count = std::min({most, closed.size() / 2, open.size()});
        for (std::size_t at = 0; at < count; ++at) {
            const std::size_t first = at * (closed.size() / 2) / count;
            probes_->push_back(
                {closed[first], closed[first + closed.size() / 2], open[at * open.size() / count]});
        }
    }

    bool passesProbes(const Layout& layout) const {
        const auto at = [&](Square slot) {
            return screen_->at(layout.y(slot.row), layout.x(slot));
        };
        std::size_t failures = 0;
        for (const auto& [one, other, open] : *probes_) {
            const Symbol wall = at(one);
            failures += wall == blank || wall != at(other) || wall == at(open) ? 1 : 0;
            if (failures > 1 + probes_->size() / 6) {
                return false;
            }
        }
        return failures < probes_->size();
    }

    void slide(int top, int end, std::optional<Candidate>& best) {
        constexpr int widestMargin = 160;
        const int each = slotsPerSquare(*maze_);
        // A wall maze begins with its top wall, which is at least as long as a row.
        if (top + maze_->rows() > end ||
            (each == 2 && std::ssize(screen_->row(top)) < maze_->cols())) {
            return;
        }
        if (!probes_) {
            chooseProbes();
        }
        for (Layout layout{top, 0, {1, each}, each};
             layout.pitch.rows <= 4 * each && layout.y(slots_.rows - 1) < end;
             ++layout.pitch.rows) {
            const auto width = std::ssize(screen_->row(layout.y(rightmost_.row)));
            for (layout.pitch.cols = each;
                 layout.pitch.cols <= 6 * each &&
                 std::int64_t{rightmost_.col} * layout.pitch.cols / each < width;
                 ++layout.pitch.cols) {
                for (layout.left = 0; layout.x(rightmost_) < width && layout.left < widestMargin;
                     ++layout.left) {
                    if (passesProbes(layout) && allowance_ > 0) {
                        tryLayout(layout, best);
                    }
                }
                heartbeat_->beat(4 * static_cast<std::size_t>(layout.left));
            }
        }
    }

    void tryLayout(Layout layout, std::optional<Candidate>& best) {
        const auto widthAt = [&](int row) {
            return static_cast<int>(screen_->row(layout.y(row)).size());
        };
        const int prompt = widthAt(0) - widthAt(layout.slots);
        for (const int shift : std::set{0, std::max(prompt, 0)}) {
            layout.shift = shift;
            spend(slots_.area() * layout.pitch.area() / layout.slots / layout.slots);
            Fit fit = readLayout(*screen_, *maze_, layout);
            // A wall maze's frame would fit any box, so it is only half as good as evidence.
            const int evidence = layout.slots == 2 ? fit.closed / 2 + fit.open / 2
                                                   : 2 * std::min(fit.closed, fit.open);
            const bool isFaint = fit.closed < (layout.slots == 2 ? 24 : 8);
            if (fit.misfits > (isFaint && layout.slots == 2 ? 0 : toleranceOf(fit)) ||
                (fit.kinds > 6 && isFaint)) {
                continue;
            }
            if (evidence - 4 * fit.misfits >= 6) {
                offer(std::move(fit), 0, best);
            }
        }
    }

    const Screen* screen_;
    const Maze* maze_;
    Heartbeat* heartbeat_;
    Size slots_;
    /// How many more characters may be looked at. It keeps the time linear in the answer's size.
    std::int64_t allowance_;
    std::optional<std::vector<Probe>> probes_;
    Square rightmost_{0, 1};
    int nextTable_ = 0;
    std::map<std::pair<std::string_view, Symbol>, Symbol> words_;
};

} // namespace

std::vector<Drawing> findDrawings(const Screen& screen, const Maze& maze, Heartbeat& heartbeat) {
    std::vector<Drawing> drawings;
    Finder finder(screen, maze, heartbeat);
    int top = 0;
    for (Drawing& drawing : findAssignmentDrawings(screen, maze, heartbeat)) {
        finder.search(top, drawing.top, drawings);
        top = drawing.bottom + 1;
        drawings.push_back(std::move(drawing));
    }
    finder.search(top, screen.height(), drawings);
    for (Drawing& drawing : drawings) {
        drawing.isCertain = drawing.isCertain && !finder.isExhausted();
    }
    return drawings;
}

} // namespace mazestack::check

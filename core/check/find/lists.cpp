// A list is a run of records that are printed alike. Each record has the same count of numbers, and
// its first two are a square. Every count is tried from every offset, so step numbers and costs
// need no rule of their own.

#include "check/find/find.hpp"
#include "text/lines.hpp"

#include <fmt/format.h>

namespace mazestack::check {
namespace {

/// A number, and what stands between it and the number before it.
struct Token {
    int value = 0;
    /// Its place in the prose.
    std::uint32_t line = 0;
    /// Where the text before it ends on that line.
    std::uint32_t column = 0;
    /// The `shapeOf` the text before it, which may take in several lines.
    std::uint32_t lead = 0;
    bool beginsLine = false;
    bool followsWords = false;
    /// Whether only a comma stands before it, which binds closer than a blank.
    bool followsComma = false;
    /// Whether it may be the second number of a pair.
    bool endsPair = false;
};

std::string_view afterLastDigit(std::string_view text) {
    return text.substr(text.find_last_of("0123456789") + 1);
}

std::vector<Token> tokensIn(Prose prose, Heartbeat& heartbeat) {
    std::vector<Token> tokens;
    Token next;
    for (std::uint32_t line = 0; line < prose.size(); ++line) {
        const std::string_view text = prose[line].text;
        heartbeat.beat(text.size());
        next.beginsLine = true;
        if (line > 0 && prose[line].number > prose[line - 1].number + 1) {
            next.lead = shapeOf("\n", next.lead); // a blank line
        }
        for (const auto [value, lead] : numbersIn(text)) {
            tokens.push_back(
                {value, line, static_cast<std::uint32_t>(endOf(lead).data() - text.data()),
                 shapeOf(lead, next.lead), next.beginsLine, next.followsWords || hasLetters(lead),
                 lead == ",", next.beginsLine ? next.endsPair : joinsAPair(lead)});
            next = {};
        }
        const std::string_view rest = afterLastDigit(text);
        next.lead = shapeOf(rest, next.lead);
        next.followsWords = next.followsWords || hasLetters(rest);
        next.endsPair = rest == ","; // indented JSON gives each number a line of its own
    }
    return tokens;
}

class ListFinder {
public:
    ListFinder(Prose prose, const Maze& maze, Heartbeat& heartbeat, const TakeRoute& take)
        : prose_(prose), maze_(&maze), heartbeat_(&heartbeat), take_(&take),
          tokens_(tokensIn(prose, heartbeat)) {}

    /// Finds the lists whose records have `length` numbers. With `wraps`, a line may end anywhere.
    void find(std::size_t length, bool wraps) {
        length_ = length;
        wraps_ = wraps;
        for (std::size_t offset = 0; offset < length; ++offset) {
            // A list's last record may also be the first of another that is printed differently.
            for (std::size_t first = offset, count = 0; first < tokens_.size();
                 first += length * std::max<std::size_t>(count, 2) - length) {
                count = recordsFrom(first);
                heartbeat_->beat(4 * count);
                const bool isInLongerList = count == 1 && first >= length && areAlike(first, first);
                if (count > 0 && !isInLongerList) {
                    offer(first, count);
                }
            }
        }
    }

private:
    bool isRecord(std::size_t at) const {
        return length_ == 1 ? at < tokens_.size()
                            : at + 1 < tokens_.size() && tokens_[at + 1].endsPair &&
                                  (!tokens_[at].followsComma || tokens_[at + 1].followsComma);
    }

    /// Whether a record follows the one before it in the same way as the record `second` does.
    bool areAlike(std::size_t at, std::size_t second) const {
        if (!isRecord(at) || !isRecord(at - length_) ||
            (length_ > 1 && tokens_[at + 1].lead != tokens_[at + 1 - length_].lead)) {
            return false;
        }
        for (std::size_t back = 0; back + 1 < std::max<std::size_t>(length_, 2); ++back) {
            const Token& one = tokens_[at - back];
            const Token& other = tokens_[second - back];
            if (one.lead != other.lead || (!wraps_ && one.beginsLine != other.beginsLine)) {
                return false;
            }
        }
        return true;
    }

    std::size_t recordsFrom(std::size_t first) const {
        std::size_t count = isRecord(first) ? 1 : 0;
        while (count > 0 && areAlike(first + count * length_, first + length_)) {
            ++count;
        }
        return count;
    }

    /// Offers a list under each numbering. A list of cell numbers is never certain.
    void offer(std::size_t first, std::size_t count) const {
        constexpr std::size_t fewestCellNumbers = 4; // fewer could be a path by chance
        const Size size = maze_->size();
        for (const Numbering numbering : numberings) {
            const auto pairAt = [&](std::size_t at) {
                return numbering.read({tokens_[at].value, tokens_[at + 1].value});
            };
            const auto cellNumberAt = [&](std::size_t at) {
                const int cell = tokens_[at].value - numbering.origin;
                return numbering.rowFirst ? Square{cell % size.cols, cell / size.cols}
                                          : Square{cell / size.rows, cell % size.rows};
            };
            if (length_ > 1) {
                offerAs(first, count, pairAt, numbering);
            } else if (count >= fewestCellNumbers) {
                offerAs(first, count, cellNumberAt, std::nullopt);
            }
        }
    }

    void offerAs(std::size_t first, std::size_t count, const auto& squareAt,
                 std::optional<Numbering> numbering) const {
        constexpr std::size_t fewestWithoutAnEnd = 6;
        const std::size_t last = first + (count - 1) * length_;
        if (!isEnd(*maze_, squareAt(first)) && !isEnd(*maze_, squareAt(last)) &&
            (!numbering || count < fewestWithoutAnEnd)) {
            return;
        }
        Route route{.numbering = numbering};
        for (std::size_t at = first; at <= last; at += length_) {
            route.squares.push_back(squareAt(at));
            route.lines.push_back(prose_[tokens_[at].line].number);
        }
        route.mayBeRemark = numbering && !describe(route, first, last);
        (*take_)(std::move(route));
    }

    /// Fills in how a list of pairs is printed. Returns false if it is more likely a remark, such
    /// as "From (0, 0) to (1, 0)".
    bool describe(Route& route, std::size_t first, std::size_t last) const {
        const Token& head = tokens_[first];
        constexpr std::uint32_t longestLabel = 100;
        const std::string_view label =
            prose_[head.line].text.substr(0, std::min(head.column, longestLabel));
        const bool isIntroduced = (head.beginsLine || length_ > 2 || label.contains(':')) &&
                                  isIntroducedAsPath(prose_, head.line, label);
        const auto between =
            std::span(tokens_).subspan(first + 2, std::min(last - first, length_ - 1));
        // As in "0 0 1 0", where nothing shows where one pair ends and the next begins.
        const bool isFlat = !between.empty() && between[0].lead == tokens_[first + 1].lead &&
                            !between[0].beginsLine;
        const bool hasWords = std::ranges::any_of(between, &Token::followsWords);
        // Beside other numbers, one that counts up and one that stays look like a straight path.
        const bool mayBeCounter =
            length_ > 2 && (route.squares[0].col == route.squares.back().col ||
                            route.squares[0].row == route.squares.back().row);
        const std::string_view rest = afterLastDigit(prose_.back().text);
        route.isPlain = !wraps_ && length_ <= 3 && !isFlat && !hasWords && !mayBeCounter;
        route.standsAlone = isIntroduced && last + length_ >= tokens_.size() &&
                            tokens_.back().line + 1 == prose_.size() && !hasLetters(rest) &&
                            !rest.contains("..");
        if (!wraps_ && !isFlat) {
            route.form = fmt::format("list {} {} {} {} {}", route.numbering->rowFirst,
                                     route.numbering->origin, length_, tokens_[first + 1].lead,
                                     wordsIn(label));
        }
        return route.squares.size() > (length_ > 3 ? 3 : 2) ||
               (length_ == 2 &&
                (route.standsAlone || (!isFlat && (isIntroduced || (first != last && !hasWords)))));
    }

    Prose prose_;
    const Maze* maze_;
    Heartbeat* heartbeat_;
    const TakeRoute* take_;
    std::vector<Token> tokens_;
    std::size_t length_ = 2;
    bool wraps_ = false;
};

} // namespace

void findLists(Prose prose, const Maze& maze, Heartbeat& heartbeat, const TakeRoute& take) {
    constexpr std::size_t longestRecord = 5;
    ListFinder finder(prose, maze, heartbeat, take);
    for (std::size_t length = 1; length <= longestRecord; ++length) {
        finder.find(length, false);
    }
    finder.find(2, true);
}

} // namespace mazestack::check

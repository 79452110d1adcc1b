#include "check/answer.hpp"
#include "check/scan.hpp"

#include <algorithm>

namespace mazestack::check {
namespace {

/// What some words call the list that follows. The last name counts: "No path. Visited:".
Title titleIn(std::string_view words) {
    Title title = Title::None;
    while (!words.empty()) {
        const std::string_view word = takeWord(words);
        if (isAnyOf(word, {"path", "solution", "route"})) {
            title = Title::Path;
        } else if (isAnyOf(word, {"stack"}) && title == Title::None) {
            title = Title::Stack;
        } else if (isAnyOf(word, {"visited", "visiting", "explored", "dead"})) {
            title = Title::Visited;
        }
    }
    return title;
}

/// Whether a line only tells where the ends are, or how large the maze is.
bool isRemark(const std::vector<Pair>& pairs) {
    const std::string_view lead = pairs.front().lead;
    const auto namesAnEnd = [](std::string_view words) {
        return mentions(words, {"start", "starts", "starting", "finish", "finished", "finishes",
                                "end", "ends", "goal", "exit", "target", "source", "destination",
                                "from", "between", "reached", "size", "dimensions", "maze"});
    };
    if (pairs.size() == 1) { // but "Path from start to finish: (0, 0)" is a list
        return namesAnEnd(lead) && (titleIn(lead) != Title::Path || !mentions(lead, {"to", "is"}));
    }
    return pairs.size() <= 3 && namesAnEnd(lead) && std::ranges::all_of(pairs, [&](Pair pair) {
               return namesAnEnd(pair.lead) || mentions(pair.lead, {"to", "and"});
           });
}

/// Drops the ends from "Path from (0, 0) to (0, 4): (0, 0) (1, 0)".
void dropPreamble(std::vector<Pair>& pairs) {
    if (pairs.size() > 2 && pairs[2].lead.contains(':') && isRemark({pairs[0], pairs[1]})) {
        pairs[2].lead = pairs[0].lead;
        pairs.erase(pairs.begin(), pairs.begin() + 2);
    }
}

/// Sorts the squares in some lines into lists, which other lines and new titles keep apart.
class Lists {
public:
    void read(std::string_view line, std::int64_t number) {
        std::vector<Pair> pairs = pairsIn(line, Spare::First);
        dropPreamble(pairs);
        if (pairs.empty() || isRemark(pairs)) {
            readProse(line, pairs, number);
            return;
        }
        const std::string lead = wordsOf(pairs.front().lead);
        const Title title = titleIn(lead);
        if (!isOpen_ || (title != Title::None && (lead != lead_ || pairs.size() > 1))) {
            lists_.push_back({title == Title::None ? heading_ : title, {}});
            opening_ = lead.empty() || pairs.size() > 1 ? std::nullopt : remark_;
        }
        for (const Pair& pair : pairs) {
            lists_.back().squares.push_back({false, pair.square, number});
        }
        lead_ = lead;
        isOpen_ = true;
        heading_ = Title::None;
    }

    std::vector<List> take() { return std::move(lists_); }

private:
    void readProse(std::string_view line, const std::vector<Pair>& pairs, std::int64_t number) {
        if (std::ranges::none_of(line, isLetter)) {
            return;
        }
        remark_ = pairs.size() == 1 ? std::optional(Entry{false, pairs.front().square, number})
                                    : std::nullopt;
        if (isOpen_ && opening_ && remark_) {
            enclose(lists_.back().squares, *opening_, *remark_);
        }
        isOpen_ = false;
        heading_ = titleIn(line);
    }

    /// In "Start at A", "Move to B", "Finish at C", the remarks are part of the list.
    static void enclose(std::vector<Entry>& squares, Entry first, Entry last) {
        if (first.square != squares.front().square) {
            squares.insert(squares.begin(), first);
        }
        if (last.square != squares.back().square) {
            squares.push_back(last);
        }
    }

    std::vector<List> lists_;
    bool isOpen_ = false;
    Title heading_ = Title::None;
    std::string lead_;
    std::optional<Entry> remark_;
    std::optional<Entry> opening_;
};

/// Indented JSON gives each number a line of its own.
bool endsInHalfAPair(std::string_view line) {
    return line.size() > 1 && line.ends_with(',') && isDigit(line[line.size() - 2]) &&
           pairsIn(line, Spare::First).empty();
}

/// Whether a list is only the head of the maze's file, printed again.
bool isEcho(const List& list, const Maze& maze) {
    return list.squares.size() == 3 && list.squares[0].square == Square{maze.cols(), maze.rows()} &&
           list.squares[1].square == maze.start() &&
           list.squares[2].square == maze.finishes().front();
}

/// Of the lists with a telling title the last is the path, and of the others the longest.
std::pair<Title, std::size_t> rankOf(const List& list) {
    const bool isTelling = list.title >= Title::Stack;
    return {list.title, std::min(list.squares.size(), isTelling ? 2 : list.squares.size())};
}

} // namespace

List findPath(Lines lines, std::int64_t after, const Maze& maze) {
    Lists lists;
    for (std::int64_t number = after + 1; number <= std::ssize(lines); ++number) {
        const std::string_view line = lines[number - 1];
        if (number < std::ssize(lines) && endsInHalfAPair(line)) {
            lists.read(std::string(line) += lines[number], number);
            ++number;
        } else {
            lists.read(line, number);
        }
    }
    std::optional<List> best;
    for (List& list : lists.take()) {
        if (!isEcho(list, maze) && (!best || rankOf(list) >= rankOf(*best))) {
            best = std::move(list);
        }
    }
    return std::move(best).value_or(List{});
}

} // namespace mazestack::check

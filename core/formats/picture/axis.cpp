#include "formats/picture/axis.hpp"

#include <cmath>
#include <limits>
#include <map>
#include <numeric>
#include <set>

namespace mazestack::imaging {
namespace {

/// How often each length occurs.
using Lengths = std::map<int, int>;

double shortestCommon(const Lengths& lengths, bool oneStandsAlone) {
    // A fractional pitch or a soft edge spreads one length over its neighbours.
    struct Group {
        double count = 0;
        double sum = 0;
    };
    std::vector<Group> groups;
    for (auto first = lengths.begin(); first != lengths.end(); ++first) {
        const int longest =
            first->first == 1 && oneStandsAlone ? 1 : first->first + 1 + first->first / 5;
        Group& group = groups.emplace_back();
        for (auto next = first; next != lengths.end() && next->first <= longest; ++next) {
            group.count += next->second;
            group.sum += static_cast<double>(next->first) * next->second;
        }
    }
    if (groups.empty()) {
        return std::numeric_limits<double>::infinity();
    }
    const double most = std::ranges::max(groups, {}, &Group::count).count;
    const auto common = std::ranges::find_if(groups, [&](Group g) { return g.count >= most / 4; });
    return common->sum / common->count;
}

/// Whether a run cuts across a wall or a passage, and is not just a bump on a ragged edge.
bool isCrossSection(const View& view, Span run, int y) {
    const int x = (run.begin + run.end) / 2;
    const bool isOutside =
        view.at(x, y) == 0 && (run.begin == view.xs.begin || run.end == view.xs.end);
    return !isOutside && view.at(x, std::max(y - 1, view.ys.begin)) == view.at(x, y) &&
           view.at(x, std::min(y + 1, view.ys.end - 1)) == view.at(x, y);
}

Grain grainAcross(const View& view) {
    constexpr int mostRows = 400;
    const int height = view.ys.length();
    std::array<Lengths, 2> runs;
    for (int sample = 0; sample < std::min(height, mostRows); ++sample) {
        // Rows that are chosen by the golden ratio never keep step with the pitch of the maze.
        const double scattered = std::fmod(sample * 0.6180339887, 1.0) * height;
        const int y = view.ys.begin + (height <= mostRows ? sample : static_cast<int>(scattered));
        int begin = view.xs.begin;
        for (int x = begin + 1; x <= view.xs.end; ++x) {
            if (x == view.xs.end || view.at(x, y) != view.at(begin, y)) {
                if (isCrossSection(view, {begin, x}, y)) {
                    ++runs[view.at(begin, y)][x - begin];
                }
                begin = x;
            }
        }
    }
    // Passages of exactly one pixel are the sign of a one-pixel picture.
    return {shortestCommon(runs[1], false), shortestCommon(runs[0], true)};
}

/// The usual distance between lines that have none missing between them.
double pitchOf(const Places& lines) {
    if (isComplete(lines)) {
        return meanPitch(lines);
    }
    std::vector<double> gaps(lines.size() - 1);
    std::transform(lines.begin() + 1, lines.end(), lines.begin(), gaps.begin(), std::minus());
    std::ranges::sort(gaps);
    double pitch = gaps[gaps.size() / 6];
    for (int round = 0; round < 3; ++round) {
        const auto end = std::ranges::upper_bound(gaps, 1.5 * pitch);
        pitch = std::accumulate(gaps.begin(), end, 0.0) / static_cast<double>(end - gaps.begin());
    }
    return pitch;
}

Places filledIn(const Places& lines, double pitch) {
    Places all{lines.front()};
    for (std::size_t next = 1; next < lines.size(); ++next) {
        const double gap = lines[next] - lines[next - 1];
        const int steps = std::max(1, static_cast<int>(std::lround(gap / pitch)));
        for (int step = 1; step <= steps; ++step) {
            all.push_back(lines[next - 1] + gap * step / steps);
        }
    }
    return all;
}

} // namespace

Grain grainOf(const View& view) {
    const Grain across = grainAcross(view);
    const Grain down = grainAcross(view.turned());
    return {std::min(across.wall, down.wall), std::min(across.passage, down.passage)};
}

Profile profileOf(const View& view) {
    const std::vector<int> zeros(view.xs.end + 1);
    Profile profile{zeros, zeros, zeros};
    // A few rows at a time stay in the cache whichever way the view is turned.
    constexpr int rowsAtOnce = 32;
    for (int top = view.ys.begin; top < view.ys.end; top += rowsAtOnce) {
        const int bottom = std::min(top + rowsAtOnce, view.ys.end);
        for (int x = view.xs.begin; x < view.xs.end; ++x) {
            const int left = std::max(x - 1, view.xs.begin);
            for (int y = top; y < bottom; ++y) {
                profile.ink[x] += view.at(x, y);
                profile.rises[x] += view.at(x, y) > view.at(left, y) ? 1 : 0;
                profile.falls[x] += view.at(x, y) < view.at(left, y) ? 1 : 0;
            }
        }
    }
    return profile;
}

std::vector<double> peaksOf(const std::vector<int>& votes, std::array<double, 2> ends, double apart,
                            double fewest) {
    std::vector<int> places;
    for (int place = 0; place < std::ssize(votes); ++place) {
        if (votes[place] >= fewest && place > ends[0] && place < ends[1]) {
            places.push_back(place);
        }
    }
    std::ranges::stable_sort(places, std::greater(), [&](int place) { return votes[place]; });
    std::set<double> peaks(ends.begin(), ends.end());
    for (const int place : places) {
        const auto nearest = peaks.lower_bound(place - apart);
        if (*nearest > place + apart) {
            peaks.insert(place);
        }
    }
    return {peaks.begin(), peaks.end()};
}

double meanPitch(const Places& lines) {
    return (lines.back() - lines.front()) / static_cast<double>(lines.size() - 1);
}

bool isEven(const Places& lines, double slack) {
    const double pitch = meanPitch(lines);
    const auto isOdd = [&](double a, double b) {
        return std::abs(b - a - pitch) > std::max(slack * pitch, std::min(1.5, 0.45 * pitch));
    };
    return std::ranges::adjacent_find(lines, isOdd) == lines.end();
}

bool isComplete(const Places& lines) {
    const double pitch = meanPitch(lines);
    double place = lines.front() - pitch;
    return isEven(lines) && std::ranges::all_of(lines, [&](double line) {
               place += pitch;
               return std::abs(line - place) <= 0.28 * pitch;
           });
}

bool fillIn(Places& across, Places& down) {
    const double pitchAcross = pitchOf(across);
    const double pitchDown = pitchOf(down);
    // An axis with few lines may have no two that are neighbours.
    const auto complete = [](Places& lines, double own, double other) {
        const bool borrows = lines.size() < (isComplete(lines) ? 4U : 6U) && own > 1.75 * other;
        lines = filledIn(lines, borrows ? other : own);
        return borrows;
    };
    const bool borrowsAcross = complete(across, pitchAcross, pitchDown);
    return complete(down, pitchDown, pitchAcross) || borrowsAcross;
}

Span inner(double from, double to, double share) {
    const double inset = (to - from) * share;
    const auto begin = static_cast<int>(std::lround(from + inset));
    const auto end = static_cast<int>(std::lround(to - inset));
    const auto middle = static_cast<int>((from + to) / 2);
    return begin < end ? Span{begin, end} : Span{middle, middle + 1};
}

Span roomBetween(const Places& lines, int number, double wall) {
    const double share = 0.1 + (wall / 2 + 0.7) / (lines[number + 1] - lines[number]);
    return inner(lines[number], lines[number + 1], share);
}

} // namespace mazestack::imaging

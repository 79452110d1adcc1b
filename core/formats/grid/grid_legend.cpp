#include "formats/grid/grid_legend.hpp"

#include <algorithm>

namespace mazestack {
namespace {

class LegendMaker {
public:
    LegendMaker(const Source& source, const GridCells& cells, WallAndFloor pair,
                const GivenRoles& given)
        : source_(source), cells_(cells), given_(given), pair_(pair) {}

    Legend make() {
        if (!pair_.wall && pair_.open && !given_[*pair_.open] &&
            wallLikeness(source_, *pair_.open) >= usuallyWall) {
            legend_.notes.push_back(
                {translate("The grid has no other symbol, so {} is read as open.",
                           nameOf(cells_, *pair_.open)),
                 {},
                 true});
        }
        std::vector<Symbol> unknown;
        for (const Symbol symbol : cells_.symbols()) {
            if (given_[symbol]) {
                assign(symbol, *given_[symbol]);
            } else if (const auto role = roleOf(symbol); role && !isTaken(*role)) {
                if (role == Role::Finish && hasFinish_) { // or perhaps gold, a trap or a boss
                    note(translate("More than one symbol is read as a finish, {} among them.",
                                   nameOf(cells_, symbol)),
                         symbol, Role::Floor);
                }
                assign(symbol, *role);
                if (role >= Role::Start && legend_.unsureMarks.empty()) {
                    legend_.unsureMarks = unsureIfSmall(static_cast<char>(symbol));
                }
            } else {
                unknown.push_back(symbol);
            }
        }
        std::ranges::sort(unknown, {}, [&](Symbol symbol) { return cells_.toUtf8(symbol); });
        for (const Symbol symbol : unknown) {
            guess(symbol);
        }
        return std::move(legend_);
    }

private:
    bool isPacman() const { return pair_.wall == '%' && cells_.count('P') > 0; }
    bool isOfDigits() const {
        return isDigit(static_cast<char>(pair_.wall.value_or(pair_.open.value_or(' '))));
    }
    /// Marks that the user has named take the place of the usual ones.
    bool isTaken(Role role) const {
        return role >= Role::Start && std::ranges::count(given_, role) > 0;
    }

    void assign(Symbol symbol, Role role) {
        legend_.roles[symbol] = role;
        hasStart_ = hasStart_ || role == Role::Start;
        hasFinish_ = hasFinish_ || role == Role::Finish;
    }

    std::optional<Role> roleOf(Symbol symbol) const {
        const auto character = static_cast<char>(symbol);
        if (symbol == pair_.wall || symbol == pair_.open) {
            return symbol == pair_.wall ? Role::Wall : Role::Floor;
        }
        if (isPacman() && std::string_view(".Go1234").contains(character)) {
            return character == '.' ? Role::Finish : Role::Floor; // ghosts and capsules
        }
        if (isStartLetter(character) || (isOfDigits() && character == '2')) {
            return Role::Start;
        }
        if (isFinishLetter(character) || (isOfDigits() && character == '3')) {
            return Role::Finish;
        }
        return std::nullopt;
    }

    void guess(Symbol symbol) {
        const std::string name = nameOf(cells_, symbol);
        const auto character = static_cast<char>(symbol);
        const bool isTrail =
            wallLikeness(source_, symbol) < 0 || std::string_view("*+|^v<>").contains(character);
        // A symbol that occurs once may mark an end that is missing. Real files have words such as
        // "200" for that, but "01" or ".#" is two cells that have run together.
        const std::string shown = cells_.toUtf8(symbol);
        const bool isSlip = symbol <= ' '
                                ? !consistsOf(shown, "0123456789-") || consistsOf(shown, "01")
                                : std::string_view("#.,;-_|+'\"[]").contains(character);
        if (cells_.count(symbol) == 1 && !isSlip && !(hasStart_ && hasFinish_)) {
            const bool isStart =
                !hasStart_ && (hasFinish_ || !std::string_view("$9*xX%").contains(character));
            assign(symbol, isStart ? Role::Start : Role::Finish);
            const std::string mark = translate("the one {}", name);
            legend_.unsureMarks = legend_.unsureMarks.empty()
                                      ? mark
                                      : translate("{} and {}", legend_.unsureMarks, mark);
        } else if (pair_.wall == '#' && (character == '*' || character == '.')) {
            assign(symbol, Role::Floor); // the path in a solved grid
        } else if (wallLikeness(source_, symbol) == surelyWall) {
            assign(symbol, Role::Wall);
            note(translate("Cells with {} are read as walls.", name), symbol, Role::Floor);
        } else if (isTrail && !isOfDigits()) { // real files draw links or a route on the floor
            note(translate("Cells with {} are read as open.", name), symbol, Role::Wall);
        } else if (!legend_.unknown) {
            legend_.unknown = symbol;
        }
    }

    /// Notes a guess about a symbol, and offers to read it as floor or as a wall instead.
    void note(std::string text, Symbol symbol, Role otherRole) {
        const std::string shown = cells_.toUtf8(symbol);
        Alternative other{otherRole == Role::Wall ? translate("{} Is a Wall", shown)
                                                  : translate("{} Is Open", shown),
                          source_.options};
        other.options.roles.push_back({shown, otherRole});
        legend_.notes.push_back({std::move(text), std::move(other), true});
    }

    const Source& source_;
    const GridCells& cells_;
    const GivenRoles& given_;
    WallAndFloor pair_;
    Legend legend_{pair_};
    bool hasStart_ = false;
    bool hasFinish_ = false;
};

} // namespace

Legend legendOf(const Source& source, const GridCells& cells, WallAndFloor pair,
                const GivenRoles& given) {
    return LegendMaker(source, cells, pair, given).make();
}

std::string nameOf(const GridCells& cells, Symbol symbol) {
    return symbol == ' ' ? translate("a blank") : "\"" + cells.toUtf8(symbol) + "\"";
}

} // namespace mazestack

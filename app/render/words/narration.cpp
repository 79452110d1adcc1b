#include "render/words/narration.hpp"

#include <QLocale>

#include <algorithm>

namespace mazestack {

QString plural(int count, const QString& one, const QString& many) {
    return (count == 1 ? one : many).arg(QLocale().toString(count));
}

QString Narration::name(Square square, Notation notation) {
    const bool rowFirst = notation == Notation::RowFirst;
    return QStringLiteral("(%1,\u00A0%2)")
        .arg(rowFirst ? square.row : square.col)
        .arg(rowFirst ? square.col : square.row);
}

QString Narration::name(Direction direction) {
    const std::array names{tr("up"), tr("right"), tr("down"), tr("left")};
    return names[static_cast<std::size_t>(direction)];
}

QString Narration::name(DirectionOrder order) {
    QStringList names;
    for (const Direction direction : order) {
        names << name(direction);
    }
    return names.join(tr(", "));
}

QString Narration::name(const SearchView& search) {
    return tr("%1: %2").arg(AlgorithmText::of(search.algorithm()).name, name(search.order()));
}

QString Narration::name(Try::Finding finding) {
    const std::array names{tr("wall"), tr("closed"), tr("edge"), tr("visited"), tr("unvisited")};
    return names[static_cast<std::size_t>(finding)];
}

QString Narration::squares(std::size_t count) {
    const int number = static_cast<int>(count);
    return plural(number, tr("%1 square"), tr("%1 squares", nullptr, number));
}

/// "up is a wall, right is unvisited".
QString Narration::findings(std::span<const Try> tries) {
    const std::array texts{tr("%1 is a wall"), tr("%1 is closed"), tr("%1 is the edge"),
                           tr("%1 is visited"), tr("%1 is unvisited")};
    QStringList parts;
    for (const auto [way, finding] : tries) {
        parts << texts[static_cast<std::size_t>(finding)].arg(name(way));
    }
    return parts.isEmpty() ? tr("no direction is left") : parts.join(tr(", "));
}

/// The sentence for a square that comes out of a container of squares to try.
QString Narration::takingOut(const SearchView& search, Notation notation) {
    const auto [step, parent, isDrop, isRepeat] = *search.lastEvent();
    const QString square = name(step.square, notation);
    if (isDrop) {
        return tr("Pop %1. It is visited already, so drop it.").arg(square);
    }
    const Algorithm algorithm = search.algorithm();
    QStringList parts{(algorithm == Algorithm::Queue ? tr("Dequeue %1, the oldest square.")
                       : algorithm == Algorithm::PushAll
                           ? tr("Pop %1, the newest square.")
                           : tr("Pop %1, the newest square, and visit it."))
                          .arg(square)};
    const std::vector<Square> next = search.entries(0, 1);
    if (search.solved()) {
        parts << tr("It is the finish: follow the parent links back.");
    } else if (algorithm != Algorithm::Queue && !next.empty() &&
               search.parentOf(next[0]) == parent &&
               search.stateOf(next[0]) == SquareState::Waiting) {
        parts << tr("Since %1 was pushed after %2, it comes out first.")
                     .arg(name(*directionBetween(parent, step.square)),
                          name(*directionBetween(parent, next[0])));
    } else if (search.rule() != Rule::Push) {
        parts << tr("It has no unvisited neighbour that it can reach.");
    }
    return parts.join(u' ');
}

QString Narration::lastStep(const SearchView& search, Notation notation) {
    const Algorithm algorithm = search.algorithm();
    const AlgorithmText& text = AlgorithmText::of(algorithm);
    if (search.rule() == Rule::Begin) {
        return tr("The %1 is empty, and no square is visited yet.").arg(text.container.toLower());
    }
    const auto [step, parent, isDrop, isRepeat] = *search.lastEvent();
    const QString square = name(step.square, notation);
    if (step.rule == Rule::Begin) {
        return algorithm == Algorithm::PushAllLate
                   ? tr("Push the start, %1. It is not visited until it is popped.").arg(square)
                   : tr("Visit the start: %1 %2.").arg(text.push, square);
    }
    const QString found = findings(search.lastDecision().tries);
    if (!step.isPop()) {
        return tr("From %1, %2: %3 %4.").arg(name(parent, notation), found, text.push, square);
    }
    if (algorithm == Algorithm::Recursion) {
        return parent == step.square
                   ? tr("From %1, %2: the first call returns.").arg(square, found)
                   : tr("From %1, %2: return to %3.").arg(square, found, name(parent, notation));
    }
    return search.holdsPath() ? tr("From %1, %2: a dead end, so pop %1.").arg(square, found)
                              : takingOut(search, notation);
}

QString Narration::lastStep(const SearchView& search, Notation notation,
                            const std::optional<Motion>& motion) {
    if (!motion || !motion->beat || !motion->beat->isTest || motion->share > 0) {
        return lastStep(search, notation);
    }
    if (!search.holdsPath() && motion->event.step.isPop()) {
        return tr("…");
    }
    const auto [from, tries] = search.lastDecision();
    const std::size_t shown = motion->beat->triesShown;
    return shown == 0 ? tr("From %1 …").arg(name(from, notation))
                      : tr("From %1, %2 …")
                            .arg(name(from, notation), findings(std::span(tries).first(shown)));
}

QString Narration::outcome(const SearchView& search) {
    if (!search.finished()) {
        return {};
    }
    const Algorithm algorithm = search.algorithm();
    if (!search.solved()) {
        return tr("No path: the %1 is empty, after reaching %2.")
            .arg(AlgorithmText::of(algorithm).container.toLower(),
                 squares(static_cast<std::size_t>(search.visitedCount())));
    }
    return (algorithm == Algorithm::Stack       ? tr("Solved: the stack is a path of %1.")
            : algorithm == Algorithm::Recursion ? tr("Solved: the open calls are a path of %1.")
            : algorithm == Algorithm::Queue ? tr("Solved: the links give a shortest path of %1.")
                                            : tr("Solved: the links give a path of %1."))
        .arg(squares(search.pathLength()));
}

QString Narration::counts(const SearchView& search) {
    const auto& words = AlgorithmText::of(search.algorithm()).counts;
    return tr("%1 · %2").arg(plural(static_cast<int>(search.pushes()), words[0], words[1]),
                             plural(static_cast<int>(search.pops()), words[2], words[3]));
}

QString Narration::totals(const SearchView& search) {
    QString visited = tr("%L1 visited").arg(search.visitedCount());
    if (!search.finished()) {
        return visited;
    }
    return tr("%1 · %2 · most held %L3")
        .arg(visited, search.solved() ? tr("path of %L1").arg(search.pathLength()) : tr("no path"))
        .arg(search.mostHeld());
}

QString Narration::state(const SearchView& search, Square square) {
    if (search.maze().isClosed(square)) {
        return tr("closed");
    }
    const Algorithm algorithm = search.algorithm();
    const QString container = AlgorithmText::of(algorithm).container.toLower();
    switch (search.stateOf(square)) {
    case SquareState::Unvisited: return tr("unvisited");
    case SquareState::Waiting: return tr("waiting in the %1").arg(container);
    case SquareState::Popped:
        return algorithm == Algorithm::Queue       ? tr("visited and dequeued")
               : algorithm == Algorithm::Recursion ? tr("visited, and its call has returned")
                                                   : tr("visited and popped");
    case SquareState::OnPath: break;
    }
    if (search.solved()) {
        return tr("on the solution");
    }
    return (search.current() == square ? tr("top of the %1") : tr("on the %1")).arg(container);
}

QString Narration::square(const SearchView& search, Square square, Notation notation) {
    QStringList facts;
    if (square == search.maze().start()) {
        facts << tr("start");
    }
    if (search.maze().isFinish(square)) {
        facts << tr("finish");
    }
    facts << state(search, square);
    return (notation == Notation::RowFirst ? tr("row %2, column %1: %3")
                                           : tr("column %1, row %2: %3"))
        .arg(square.col)
        .arg(square.row)
        .arg(facts.join(tr(", ")));
}

QString Narration::surroundings(const SearchView& search, Square square, Notation notation) {
    QStringList ways;
    for (const Direction direction : allDirections) {
        if (search.maze().isOpen(square, direction)) {
            ways << name(direction);
        }
    }
    const QString place = Narration::square(search, square, notation);
    return ways.isEmpty() ? tr("At %1. No way out.").arg(place)
                          : tr("At %1. Ways out: %2.").arg(place, ways.join(tr(", ")));
}

QString Narration::nextOfCall(std::optional<Direction> way) {
    return tr("next: %1").arg(way ? name(*way) : tr("return"));
}

QString Narration::role(const SearchView& search, Square square, bool isNext, bool isLast,
                        std::optional<Square> notAddedYet) {
    const Algorithm algorithm = search.algorithm();
    if (search.holdsPath() && search.maze().isFinish(square)) {
        return tr("finish");
    }
    if (algorithm == Algorithm::Recursion && search.followsOrder()) {
        const DirectionOrder order = search.order();
        const auto called = order.lastOf(search.childrenOf(square, notAddedYet));
        const auto* next = called ? std::ranges::find(order, *called) + 1 : order.begin();
        return nextOfCall(next == order.end() ? std::nullopt : std::optional(*next));
    }
    if (algorithm == Algorithm::Queue) {
        return isNext ? tr("front") : isLast ? tr("back") : QString();
    }
    if (isNext) {
        return tr("top");
    }
    if (algorithm == Algorithm::PushAllLate && search.isVisited(square)) {
        return tr("visited");
    }
    return search.holdsPath() && isLast ? tr("start") : QString();
}

} // namespace mazestack

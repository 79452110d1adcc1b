#include "render/words/algorithm_text.hpp"

#include <algorithm>

namespace mazestack {

const AlgorithmText& AlgorithmText::of(Algorithm algorithm) {
    using enum Rule;
    static const std::array pushCounts{tr("%1 push"), tr("%1 pushes"), tr("%1 pop"), tr("%1 pops")};
    static const Line pushStart{Begin, tr("Push the start, then repeat:")};
    static const Line stackIsEmpty{StackIsEmpty, tr("Stack empty? No path.")};
    static const Line isFinish{TopIsFinish, tr("It is the finish? Solved."),
                               tr("Its parents lead back to the start.")};
    static const std::array<AlgorithmText, allAlgorithms.size()> texts{{
        {tr("Stack"),
         tr("Stack"),
         tr("push"),
         tr("pop"),
         pushCounts,
         tr("stack\ndepth"),
         {{pushStart,
           stackIsEmpty,
           {TopIsFinish, tr("Top is the finish? Solved.")},
           {Pop, tr("Top is stuck? Pop it."), tr("Stuck: no unvisited neighbour.")},
           {Push, tr("Else push one neighbour."), tr("A push marks it visited.")}}},
         tr("Push the start, S. Then push the top square's first unvisited neighbour that it can "
            "reach, or pop it if it has none. A popped square stays visited. Stop when a finish, "
            "F, is on top, or when the stack is empty.")},
        {tr("Recursion"),
         tr("Call stack"),
         tr("call"),
         tr("return"),
         {tr("%1 call"), tr("%1 calls"), tr("%1 return"), tr("%1 returns")},
         tr("open\ncalls"),
         {{{Begin, tr("Call the start. In each call:")},
           {TopIsFinish, tr("At the finish? Solved.")},
           {Push, tr("Call each unvisited neighbour."), tr("A call marks it visited.")},
           {Pop, tr("None left? Return."), tr("The caller tries its next way.")},
           {StackIsEmpty, tr("Start returned? No path.")}}},
         tr("Call the start, S. A call visits its square, calls in turn each unvisited neighbour "
            "that it can reach, and then returns. Stop when a finish, F, is called, or when the "
            "first call returns.")},
        {tr("Push all"),
         tr("Stack"),
         tr("push"),
         tr("pop"),
         pushCounts,
         tr("stack\ndepth"),
         {{pushStart,
           stackIsEmpty,
           {Pop, tr("Pop the newest square.")},
           isFinish,
           {Push, tr("Push all unvisited neighbours."), tr("A push marks them visited.")}}},
         tr("Push the start, S. Then pop the top square, and push each unvisited neighbour that it "
            "can reach; repeat. A square is visited when it is pushed. Stop when a finish, F, is "
            "popped, or when the stack is empty.")},
        {tr("Push all, visit late"),
         tr("Stack"),
         tr("push"),
         tr("pop"),
         pushCounts,
         tr("stack\ndepth"),
         {{pushStart,
           stackIsEmpty,
           {Pop, tr("Pop the newest, and visit it."), tr("If it is visited already, drop it.")},
           isFinish,
           {Push, tr("Push all unvisited neighbours.")}}},
         tr("Push the start, S. Then pop the top square. If it is visited, drop it; if not, visit "
            "it and push each unvisited neighbour that it can reach. Repeat until a finish, F, is "
            "popped, or the stack is empty.")},
        {tr("Queue"),
         tr("Queue"),
         tr("enqueue"),
         tr("dequeue"),
         {tr("%1 enqueue"), tr("%1 enqueues"), tr("%1 dequeue"), tr("%1 dequeues")},
         tr("queue\nlength"),
         {{{Begin, tr("Enqueue the start, then repeat:")},
           {StackIsEmpty, tr("Queue empty? No path.")},
           {Pop, tr("Dequeue the oldest square.")},
           isFinish,
           {Push, tr("Enqueue unvisited neighbours."), tr("That marks them visited.")}}},
         tr("Enqueue the start, S. Then dequeue the front square, and enqueue each unvisited "
            "neighbour that it can reach; repeat. A square is visited when it is enqueued. Stop "
            "when a finish, F, is dequeued, or the queue is empty.")},
    }};
    return texts[static_cast<std::size_t>(algorithm)];
}

QString AlgorithmText::title(Notation notation) const {
    return (notation == Notation::RowFirst ? tr("%1 (row, column)") : tr("%1 (column, row)"))
        .arg(container);
}

QString AlgorithmText::numbered(Rule rule, bool isTested) const {
    const auto* line = std::ranges::find(rules, rule, &Line::rule);
    const QString text =
        isTested ? line->text.section(u'?', 0, 0, QString::SectionIncludeTrailingSep) : line->text;
    return line == rules.begin() ? text : tr("Rule %1: %2").arg(line - rules.begin()).arg(text);
}

} // namespace mazestack

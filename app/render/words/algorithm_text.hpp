#pragma once

#include <mazestack/check.hpp>
#include <mazestack/container_search.hpp>

#include <QCoreApplication>

namespace mazestack {

/// The words in which one algorithm is taught.
struct AlgorithmText {
    Q_DECLARE_TR_FUNCTIONS(AlgorithmText)

public:
    struct Line {
        Rule rule;
        QString text;
        /// Explains a word of the text; may be empty.
        QString note;
    };

    static const AlgorithmText& of(Algorithm algorithm);
    /// "Stack (column, row)".
    QString title(Notation notation) const;
    /// "Rule 3: Top is stuck? Pop it." While it `isTested`, only its question.
    QString numbered(Rule rule, bool isTested) const;

    /// "Recursion".
    QString name;
    /// "Call stack".
    QString container;
    /// The verbs: "call" and "return".
    QString push;
    QString pop;
    /// The same as nouns, for `plural`: "%1 call", "%1 calls", "%1 return" and "%1 returns".
    std::array<QString, 4> counts;
    /// What the timeline plots, on two lines.
    QString size;
    /// The beginning, and then rules 1 to 4.
    std::array<Line, 5> rules;
    /// The rules as a paragraph, for a worksheet.
    QString task;
};

} // namespace mazestack

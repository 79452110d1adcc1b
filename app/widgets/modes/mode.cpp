#include "widgets/modes/mode.hpp"

#include "render/words/narration.hpp"

namespace mazestack {

Words Mode::words() const {
    const SearchView& search = display_.search();
    Words words{Narration::outcome(search), Narration::lastStep(search, display_.notation())};
    if (search.finished()) {
        words.tone = search.solved() ? Words::Tone::Good : Words::Tone::Bad;
        if (const auto* shortest = display_.scene().shortest; shortest && shortest->length() > 0) {
            words.headline +=
                u' ' + tr("The shortest path has %1.").arg(Narration::squares(shortest->length()));
        }
    } else if (search.rule() == Rule::Begin) {
        words.sentence += u' ' + tr("Press Run, or Step for one move at a time.");
    }
    return words;
}

QString Mode::status() const {
    const SearchView& search = display_.search();
    const auto& summary = display_.playback().summary();
    const qlonglong step = search.stepNumber().value;
    QStringList parts{summary && !display_.hidesAhead()
                          ? tr("step %L1 of %L2").arg(step).arg(summary->end.value)
                          : tr("step %L1").arg(step),
                      Narration::counts(search)};
    if (const ShortestPath* shortest = display_.scene().shortest) {
        parts << (shortest->length() == 0 ? tr("no shortest path")
                                          : tr("shortest path %L1").arg(shortest->length()));
    }
    return parts.join(QStringLiteral(" · "));
}

} // namespace mazestack

#include "marking/result.hpp"

#include "text/translate.hpp"

namespace mazestack {
namespace {

Mark markOfShared(std::shared_ptr<const Result> result) {
    const Judgement& judgement = result->judgement;
    Mark mark{judgement.verdict, result->label(), {}, std::move(result)};
    if (mark.verdict != Verdict::Right) {
        mark.reason = judgement.message;
        for (const std::string& note : judgement.notes) {
            mark.reason += ' ' + note;
        }
    }
    return mark;
}

} // namespace

std::string Result::label() const {
    constexpr std::array names{
        "",          "missing",      "empty",      "binary",       "not-built", "timeout", "memory",
        "processes", "other-search", "unreadable", "not-unpacked", "not-run",   "held",    "limit"};
    static_assert(names.size() == static_cast<std::size_t>(Outcome::Limit) + 1);
    if (outcome != Outcome::Judged) {
        return names.at(static_cast<std::size_t>(outcome));
    }
    return std::string(judgement.mistake ? jsonName(*judgement.mistake) : jsonName(verdict()));
}

bool Result::isAboutWholeProgram() const {
    using enum Outcome;
    return outcome == NotBuilt || outcome == NotUnpacked || outcome == Held ||
           outcome == OtherSearch;
}

bool Result::neverEnds() const {
    return outcome == Outcome::Timeout || outcome == Outcome::Memory ||
           judgement.mistake == Mistake::Endless;
}

bool Result::blamesWatchedStep() const {
    return watched && !watched->isLegal() &&
           source == watched->steps.at(watched->judgement.replay.size()).line;
}

Result resultOfAnswer(const SharedQuestion& question, std::string_view answer,
                      CheckOptions options) {
    options.file = question->file;
    Result result =
        resultOfChecked(question, answer, check::judge(question->maze, answer, options, false));
    if (answer.size() > answerLimit(question->maze)) {
        result.judgement.mistake = Mistake::Endless;
    }
    constexpr std::size_t shortAnswer = 4096;
    if (result.verdict() == Verdict::Right &&
        answer.size() > shortAnswer) { // a class has thousands
        result.judgement = {.verdict = Verdict::Right,
                            .message = result.judgement.message,
                            .headline = result.judgement.headline};
        result.output = std::string(answer.substr(0, shortAnswer));
    }
    return result;
}

Result resultOfChecked(const SharedQuestion& question, std::string_view answer,
                       check::Checked checked) {
    constexpr std::size_t keptBytes = std::size_t{1} << 18U;
    Result result{.question = question,
                  .judgement = std::move(checked.judgement),
                  .output = std::string(answer.substr(0, keptBytes))};
    if (checked.content != check::Checked::Content::Text) {
        setOutcome(result,
                   checked.content == check::Checked::Content::Blank ? Outcome::Empty
                                                                     : Outcome::Binary,
                   result.judgement.headline);
    }
    return result;
}

Result resultWithout(const SharedQuestion& question, Outcome outcome, std::string headline) {
    Result result{question};
    setOutcome(result, outcome, std::move(headline));
    return result;
}

void setOutcome(Result& result, Outcome outcome, std::string headline) {
    const bool isWrong = outcome != Outcome::Judged && outcome < Outcome::Unreadable;
    result.outcome = outcome;
    result.judgement = check::withMessage({.kind = result.judgement.kind,
                                           .verdict = isWrong ? Verdict::Wrong : Verdict::Undecided,
                                           .headline = std::move(headline)});
    result.source.reset();
}

Mark markOf(Result result) {
    return markOfShared(std::make_shared<Result>(std::move(result)));
}

Mark overruled(const Mark& mark, std::optional<Verdict> verdict) {
    if (!verdict) {
        return markOfShared(mark.result);
    }
    return verdict == Verdict::Right
               ? Mark{Verdict::Right, "overruled-right", {}, mark.result}
               : Mark{Verdict::Wrong, "overruled-wrong",
                      translate("The teacher marked this answer as wrong."), mark.result};
}

} // namespace mazestack

// Runs each finder on an answer, and plays what it finds on the referee.

#include "check/findings.hpp"

#include "text/translate.hpp"

namespace mazestack::check {
namespace {

std::vector<Line> linesOutside(const Screen& screen, const std::vector<Drawing>& drawings) {
    std::vector<Line> lines;
    auto drawing = drawings.begin();
    for (int y = 0; y < screen.height(); ++y) {
        while (drawing != drawings.end() && drawing->bottom < y) {
            ++drawing;
        }
        // What is only possibly a drawing may as well be a list.
        const bool isDrawn = drawing != drawings.end() && drawing->top <= y && drawing->isCertain;
        if (const std::string_view text = isDrawn ? "" : trimRight(screen.row(y)); !text.empty()) {
            lines.push_back({text, screen.lineOf(y)});
        }
    }
    return lines;
}

Finding findingOnCrash(Request& request, Line line) {
    const Line error{line.text.substr(line.text.rfind(':') + 1)};
    const bool saysNoPath =
        findNoPathLine({&error, 1}, request.heartbeat) && shortestLength(request.maze) == 0;
    return {{.kind = AnswerKind::NoPath,
             .verdict = Verdict::Wrong,
             .mistake = Mistake::Crashed,
             .line = line.number,
             .headline = saysNoPath
                             ? translate("The program says that there is no path by crashing.")
                             : translate("The program crashed.")},
            !saysNoPath};
}

/// `isAll` says that the answer has nothing but the log.
Finding findingOnLog(Request& request, const Log& log, bool isAll) {
    Finding finding{replayLog(request, request.options.algorithm, log.steps), log.isCertain};
    Judgement& judgement = finding.judgement;
    finding.form = "log";
    if (!judgement.mistake) {
        return finding;
    }
    // A program may leave its first push, its last push, or all of its pops out of the log.
    const bool hasPops = std::ranges::any_of(log.steps, &LogStep::isPop);
    const bool mayLackSteps =
        judgement.mistake == Mistake::WrongStart || judgement.mistake == Mistake::StoppedEarly;
    const auto isBefore = [&](Step step) {
        return areJoined(request.maze, step.square, *judgement.square);
    };
    const bool mayLackPops =
        !hasPops && std::ranges::any_of(judgement.replay, isBefore) &&
        (judgement.mistake == Mistake::NotANeighbour || judgement.mistake == Mistake::ThroughWall);
    finding.isCertain = log.isCertain && !mayLackPops && (isAll || (hasPops && !mayLackSteps));
    const auto isLegalFor = [&](Algorithm other) {
        return !replayLog(request, other, log.steps).mistake;
    };
    if (const auto* other = std::ranges::find_if(allAlgorithms, isLegalFor);
        other != allAlgorithms.end()) {
        const std::string_view name = wordsOf(*other).name;
        judgement.advice = translate("The log is legal for another algorithm, \"{}\".", name);
        judgement.option =
            translate("If that is the one that was asked for, use --algorithm {}.", name);
    }
    return finding;
}

/// The last drawing comes first. Of the earlier ones, only those with marks count.
std::vector<Finding> findingsOnDrawings(Request& request, const Screen& screen,
                                        const std::vector<Drawing>& drawings, const Forms& known) {
    constexpr std::size_t mostPlayed = 50; // an animation may have thousands
    std::vector<Finding> findings;
    for (auto at = drawings.rbegin(); at != drawings.rend() && findings.size() < mostPlayed; ++at) {
        const DrawnPaths paths = findDrawnPaths(screen, request.maze, request.options.file, *at,
                                                drawings.front(), known);
        if (findings.empty() || !paths.marked.empty()) {
            findings.push_back(replayDrawing(request, screen, *at, paths));
            findings.back().isAssignments = at->isAssignments && findings.size() == 1;
        }
    }
    const bool isAnimation = findings.size() > 1 &&
                             std::ranges::count(findings, Shows::PartOfSearch, &Finding::shows) > 0;
    for (Finding& finding : findings) {
        const auto provesSameForm = [&](const Finding& other) {
            return other.isProof() && other.form == finding.form;
        };
        if (isAnimation) {
            finding.isCertain = finding.isCertain && &finding == findings.data() &&
                                finding.shows != Shows::PartOfSearch;
        } else if (finding.shows == Shows::VisitedSquares &&
                   std::ranges::any_of(findings, provesSameForm)) {
            // In another drawing its symbol stands for the path, so it does here too.
            finding.isCertain = true;
            finding.shows = Shows::Path;
        }
    }
    return findings;
}

/// The claim that there is no path, if the answer makes it.
std::optional<Finding> findingOnClaim(Request& request, Prose prose, const Findings& findings,
                                      const Habits* habits) {
    const auto proof = std::ranges::find_if(findings.all, &Finding::isProof);
    if (const auto line = findNoPathLine(prose, request.heartbeat)) {
        // Before a path, such a line may be about a dead end.
        const bool isLastWord =
            proof == findings.all.end() || proof->judgement.replayLines.front() < line->number;
        return Finding{replayNoPath(request, line->number), isLastWord};
    }
    const auto drawing = std::ranges::find(findings.all, Shows::MazeAlone, &Finding::shows);
    const std::int64_t line = drawing == findings.all.end() ? 0 : drawing->judgement.line;
    // Silence is no claim, except in the assignment's drawing, whose handout asks for it.
    const bool isSilent = findings.printed.linesBeforeUnmarkedDrawing && prose.empty();
    if (proof == findings.all.end() && (isSilent || (habits != nullptr && habits->saysNoPath &&
                                                     habits->saysNoPath(findings.printed)))) {
        Finding claim{replayNoPath(request, line), true};
        claim.judgement.notes = line > 0 ? drawing->judgement.notes : claim.judgement.notes;
        return claim;
    }
    return std::nullopt;
}

} // namespace

Findings findAndReplay(Request& request, const Screen& screen, const Habits* habits) {
    const Forms known = habits != nullptr ? habits->forms : Forms{};
    Findings findings;
    const auto add = [&](std::optional<Finding> finding) {
        if (finding) {
            findings.all.push_back(*std::move(finding));
        }
    };
    const std::vector<Line> lines = linesOutside(screen, {});
    const Log log = findLog(lines, request.heartbeat);
    const auto isInLog = [&](std::int64_t line) {
        return std::ranges::binary_search(log.steps, line, {}, &LogStep::line);
    };
    const bool endsLikeTrace =
        !lines.empty() && isAnyOf(lines.back().text, {"solved", "unsolvable"});
    const bool isOnlyALog =
        !log.steps.empty() && log.steps.size() + (endsLikeTrace ? 1 : 0) >= lines.size();
    // If mazestack has run the program, the way that it ended tells whether it crashed.
    if (const auto crash =
            habits == nullptr && !isOnlyALog ? findCrash(lines, request.heartbeat) : std::nullopt) {
        add(findingOnCrash(request, *crash));
    }
    if (!log.steps.empty()) {
        add(findingOnLog(request, log, isOnlyALog));
    }
    std::vector<Drawing> drawings =
        isOnlyALog ? std::vector<Drawing>{} : findDrawings(screen, request.maze, request.heartbeat);
    std::erase_if(drawings,
                  [&](const Drawing& drawing) { return isInLog(screen.lineOf(drawing.bottom)); });
    std::vector<Line> rest = linesOutside(screen, drawings);
    // Pushes alone are also a list of the visited squares.
    if (!request.options.acceptsVisited || std::ranges::any_of(log.steps, &LogStep::isPop)) {
        std::erase_if(rest, [&](Line line) { return isInLog(line.number); });
    }

    for (Finding& finding : findingsOnDrawings(request, screen, drawings, known)) {
        if (finding.isAssignments && finding.shows == Shows::MazeAlone) {
            findings.printed.linesBeforeUnmarkedDrawing =
                std::ranges::lower_bound(rest, finding.judgement.line, {}, &Line::number) -
                rest.begin();
        }
        add(std::move(finding));
    }
    std::ranges::for_each(replayRoutes(request, rest, known), add);
    if (const std::vector<LogStep> tops = findLogOfTops(rest); !tops.empty()) {
        add(Finding{replayLog(request, request.options.algorithm, tops)});
    }
    for (const Line& line : habits != nullptr ? Prose(rest) : Prose()) {
        findings.printed.lines.push_back(screen.toUtf8(trim(line.text)));
    }
    add(findingOnClaim(request, rest, findings, habits));
    return findings;
}

} // namespace mazestack::check

// "Right" needs a proof. "Wrong" needs a mistake in something that is certainly the result, on a
// maze that is certainly the one that the program solved. All else is undecided.

#include "check/findings.hpp"
#include "text/translate.hpp"

namespace mazestack::check {
namespace {

Judgement undecided(const Judgement& seen, std::string headline, std::string advice) {
    return {.kind = seen.kind,
            .line = seen.line,
            .headline = std::move(headline),
            .advice = std::move(advice),
            .marked = seen.marked,
            .option = seen.option};
}

Judgement onGuessedMaze(const Finding* seen, const std::string& guess) {
    Judgement judgement = undecided(
        seen != nullptr ? seen->judgement : Judgement{},
        translate("The answer proves no path, but the maze's file was read by a guess."), guess);
    judgement.option =
        translate("Say how to read it, with options such as --start, --finish and --wall.");
    return judgement;
}

Judgement onContradiction(const Judgement& proof, const Judgement& broken) {
    const std::string right =
        proof.replayLines.front() > 0
            ? translate("Line {} shows a right answer", proof.replayLines.front())
            : translate("One part of the answer is right");
    return undecided(broken, translate("{}, but another part is wrong: {}", right, broken.headline),
                     translate("Print only the result."));
}

Judgement withoutCertainty(const Finding* seen) {
    if (seen == nullptr) {
        return undecided(
            {}, translate("No answer was found in the text."),
            translate("Draw the path in the maze, list its squares, give its directions, "
                      "log the pushes and pops, or say \"No path\"."));
    }
    const Judgement& judgement = seen->judgement;
    if (!judgement.mistake) {
        return judgement;
    }
    if (seen->shows == Shows::VisitedSquares) {
        return undecided(
            judgement,
            translate("The answer shows the squares that a search visited, and no path."), {});
    }
    return undecided(judgement,
                     translate("This may not be the program's result. If it is, it is wrong: {}",
                               judgement.headline),
                     translate("Print the whole path, and nothing after it."));
}

} // namespace

Judgement decide(const Maze& maze, const std::vector<Finding>& findings,
                 const std::string& guessAboutMaze) {
    const auto first = [&](const auto& fits) {
        const auto found = std::ranges::find_if(findings, fits);
        return found == findings.end() ? nullptr : &*found;
    };
    const auto isBroken = [](const Finding& one) { return one.isCertain && one.judgement.mistake; };
    const Finding* proof = first(&Finding::isProof);
    const Finding* seen = findings.empty() ? nullptr : findings.data();
    const Finding* fatal = first([&](const Finding& one) {
        return isBroken(one) &&
               (one.judgement.mistake == Mistake::Crashed || one.judgement.kind == AnswerKind::Log);
    });
    const bool provesPath = proof != nullptr && proof->provesPath(maze);
    const Finding* broken = first([&](const Finding& one) {
        return isBroken(one) && (one.shows == Shows::Path || (one.isAssignments && !provesPath));
    });
    broken = broken != nullptr || proof != nullptr ? broken : first(isBroken);

    if (!guessAboutMaze.empty() && first(&Finding::confirmsMaze) == nullptr) {
        return provesPath ? proof->judgement : onGuessedMaze(seen, guessAboutMaze);
    }
    if (fatal != nullptr) {
        return fatal->judgement;
    }
    if (proof != nullptr && broken != nullptr) {
        return broken->isAssignments ? broken->judgement
                                     : onContradiction(proof->judgement, broken->judgement);
    }
    if (proof != nullptr) {
        return proof->judgement;
    }
    return broken != nullptr ? broken->judgement : withoutCertainty(seen);
}

} // namespace mazestack::check

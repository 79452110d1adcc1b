#include "cli/console.hpp"
#include "cli/maze_output.hpp"

#include <mazestack/generate.hpp>

#include <QRandomGenerator>

#include <utility>

namespace mazestack::cli {
namespace {

class Generate final : public Command {
    Q_DECLARE_TR_FUNCTIONS(Generate)

public:
    Description describe() override {
        // In the order of `Style`.
        const QStringList styles = {"backtracker", "kruskal", "wilson"};
        return {
            "generate",
            tr("Make a random maze"),
            {
                required({"--size", "COLSxROWS", tr("The columns and rows, such as 30x20"),
                          std::bind_front(&Generate::takeSize, this)}),
                choice("--style", tr("How to carve it, the first being the default"), styles,
                       [this, styles](const QString& name) {
                           recipe_.style = static_cast<Style>(styles.indexOf(name));
                       }),
                number("--seed", "N", tr("The same seed gives the same maze"), 0, UINT64_MAX,
                       [this](std::uint64_t seed) { seed_ = seed; }),
                number(
                    "--loops", "PERCENT", tr("Take down this share of the inner walls"), 0, 100,
                    [this](std::uint64_t share) { recipe_.loopPercent = static_cast<int>(share); }),
                flag("--unsolvable", tr("Cut the start off from the finish"), recipe_.unsolvable),
                flag("--cells", tr("Make a maze of open and closed cells, not walls"), cells_),
                output_.formatArgument(),
                output_.fileArgument(),
            }};
    }

    ExitCode run() override {
        const QString subject = QStringLiteral("mazestack generate");
        recipe_.model = cells_ ? Model::Cells : Model::Walls;
        recipe_.seed = seed_ ? *seed_ : QRandomGenerator::global()->bounded(1'000'000);
        const auto maze = generate(recipe_, ProgressLine(tr("Generating")).progress());
        if (!maze) {
            return fail(subject, QString::fromStdString(maze.error()));
        }
        if (!seed_) {
            note(subject, tr("--seed %1 makes this maze again").arg(recipe_.seed).toStdString());
        }
        return output_.write(*maze);
    }

private:
    Accepted takeSize(QString typed) {
        const auto sides = parsePair(typed.replace(u'×', u'x'), u'x');
        if (!sides) {
            return std::unexpected(tr("columns and rows, such as 30x20"));
        }
        const auto [cols, rows] = *sides;
        if (std::cmp_greater(std::max(cols, rows), maxSide) ||
            !withinLimits(static_cast<int>(cols), static_cast<int>(rows))) {
            return std::unexpected(
                tr("sides from 1 to %1, and at most %2 squares").arg(maxSide).arg(maxSquares));
        }
        recipe_.size = {static_cast<int>(cols), static_cast<int>(rows)};
        return {};
    }

    MazeOutput output_;
    Recipe recipe_;
    std::optional<std::uint64_t> seed_;
    bool cells_ = false;
};

} // namespace

std::unique_ptr<Command> generateCommand() {
    return std::make_unique<Generate>();
}

} // namespace mazestack::cli

#include "export/trace.hpp"
#include "cli/console.hpp"
#include "cli/maze_input.hpp"
#include "cli/run_options.hpp"
#include "io/file_name.hpp"

namespace mazestack::cli {
namespace {

void writeWatched(const Maze& maze, const WatchedSearch& search, std::ostream& out) {
    const auto& words = wordsOf(search.judgement.algorithm);
    for (const auto& [step, line] : search.steps) {
        out << (step.isPop() ? words.pop : words.push) << ' ' << step.square.col << ' '
            << step.square.row << ' ' << withoutControls(QString::fromStdString(line.text()))
            << '\n';
    }
    if (search.isLegal() && search.isComplete) {
        out << (shortestLength(maze) > 0 ? "solved\n" : "unsolvable\n");
    }
}

class Trace final : public Command {
public:
    explicit Trace(CLI::App& app) {
        app.description(help("Print every push and pop of the search, or of your own program"));
        app.add_option("FILE", file_, help("A maze, or - for standard input"))->required();
        CLI::Option* folder = app.add_option(
            "--dir", folder_, help("Watch the program in this folder, and give each step's line"));
        folder->type_name("PROGRAM_DIR")->check(notEmpty());
        for (CLI::Option* option : running_.addOptions(app)) {
            option->needs(folder);
        }
        input_.addAlgorithmOption(app);
        input_.addOptions(app);
    }

    ExitCode run() override {
        const ReadResult reading = input_.read(file_);
        if (!reading) {
            return ExitCode::NotDone;
        }
        if (!folder_.empty()) {
            return watch(reading->maze);
        }
        AnySearch search(reading->maze, input_.algorithm(), input_.order());
        const ExitCode printed = print([&](std::ostream& out) { writeTrace(search, out); });
        return std::max(printed, search.solved() ? ExitCode::Yes : ExitCode::No);
    }

private:
    ExitCode watch(const Maze& maze) const {
        constexpr auto subject = "mazestack trace";
        const run::TestOptions options =
            running_.addedTo({.possibleSample = FileName(file_).path,
                              .checking = {.algorithm = input_.algorithm()}});
        Result result;
        if (!testOwnProgram(folder_, options, subject,
                            [&](run::ProgramTest& test) { result = test.tryMaze("maze", maze); })) {
            return ExitCode::NotDone;
        }
        if (result.verdict() != Verdict::Right) {
            note(subject, result.judgement.message);
        }
        if (!result.watched) {
            return result.whyNotWatched.empty() ? ExitCode::NotDone
                                                : fail(subject, result.whyNotWatched);
        }
        const WatchedSearch& search = *result.watched;
        if (result.question->maze != maze) {
            note(subject, QObject::tr("the maze had to be changed to suit the program's spelling"));
        }
        const bool isSolved = search.isLegal() && search.isComplete && shortestLength(maze) > 0;
        return std::max(print([&](std::ostream& out) { writeWatched(maze, search, out); }),
                        isSolved ? ExitCode::Yes : ExitCode::No);
    }

    MazeInput input_;
    RunOptions running_;
    std::string file_;
    std::string folder_;
};

} // namespace

std::unique_ptr<Command> traceCommand(CLI::App& app) {
    return std::make_unique<Trace>(app);
}

} // namespace mazestack::cli

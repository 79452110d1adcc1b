#include "cli/check_input.hpp"
#include "cli/console.hpp"
#include "cli/judgement_output.hpp"
#include "io/open_maze.hpp"

#include <mazestack/check.hpp>

namespace mazestack::cli {
namespace {

class Check final : public Command {
    Q_DECLARE_TR_FUNCTIONS(Check)

public:
    explicit Check(CLI::App& app) {
        app.description(help("Judge somebody's answers to a maze, and name the first mistake"));
        app.add_option("MAZE", maze_, help("A maze, or - for standard input"))->required();
        app.add_option("ANSWER", answers_, help("What a program printed, or - for standard input"))
            ->required();
        app.add_flag("--json", json_, help("Print one line of JSON for each answer"));
        input_.addOptions(app);
    }

    ExitCode run() override {
        const ReadResult reading = input_.read(maze_);
        if (!reading) {
            print([&](std::ostream& out) { refuse(maze_, reading.error(), out); });
            return ExitCode::NotDone;
        }
        CheckOptions options = input_.options(maze_).checking;
        options.file = MazeFile::of(*reading);
        return printEach(answers_, [&](const std::string& file, std::ostream& out) {
            return judge(reading->maze, options, file, out);
        });
    }

private:
    ExitCode judge(const Maze& maze, const CheckOptions& options, const std::string& file,
                   std::ostream& out) const {
        const auto bytes = readBeginning(file, answerLimit(maze) + 1);
        if (!bytes) {
            refuse(file, {.cause = bytes.error().toStdString()}, out);
            return fail(file, bytes.error());
        }
        const Judgement judgement = checkAnswer(maze, bytes->view(), options);
        if (json_) {
            out << textOf(jsonOf(file, judgement)) << '\n';
        } else {
            writeWords(file, judgement, out);
        }
        return exitCodeOf(judgement.verdict);
    }

    void refuse(const std::string& file, const ReadError& error, std::ostream& out) const {
        if (json_) {
            writeJsonError(file, error, out);
        }
    }

    static QString inWords(const Judgement& judgement) {
        if (judgement.step > StepNumber{0}) {
            return tr("wrong at step %1").arg(judgement.step.value);
        }
        switch (judgement.verdict) {
        case Verdict::Right: return tr("right");
        case Verdict::Wrong: return tr("wrong");
        case Verdict::Undecided: break;
        }
        return tr("undecided");
    }

    static void writeWords(const std::string& file, const Judgement& judgement, std::ostream& out) {
        out << file;
        if (judgement.line > 0) {
            out << ':' << judgement.line;
        }
        out << ": " << inWords(judgement).toStdString() << ": " << judgement.message << '\n';
        for (const std::string& assumed : judgement.notes) {
            out << "    " << assumed << '\n';
        }
    }

    CheckInput input_;
    std::string maze_;
    std::vector<std::string> answers_;
    bool json_ = false;
};

} // namespace

std::unique_ptr<Command> checkCommand(CLI::App& app) {
    return std::make_unique<Check>(app);
}

} // namespace mazestack::cli

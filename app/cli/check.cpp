#include "cli/console.hpp"
#include "cli/json.hpp"
#include "cli/maze_input.hpp"
#include "io/read_file.hpp"

#include <mazestack/check.hpp>

namespace mazestack::cli {
namespace {

std::string numberOrNull(std::int64_t number) {
    return number > 0 ? std::to_string(number) : "null";
}

template <typename Name>
std::string nameOrNull(std::optional<Name> name) {
    return name ? json::of(jsonName(*name)) : "null";
}

void writeJson(const QString& file, const Judgement& judgement, std::ostream& out) {
    json::Line line(out, file);
    line["kind"] << nameOrNull(judgement.kind);
    line["verdict"] << json::of(jsonName(judgement.verdict));
    line["mistake"] << nameOrNull(judgement.mistake);
    line["step"] << numberOrNull(judgement.step.value);
    line["line"] << numberOrNull(judgement.line);
    line["square"] << (judgement.square ? json::of(*judgement.square) : "null");
    line["message"] << json::of(judgement.message);
    line["orders"] << json::arrayOf(judgement.orders, &DirectionOrder::letters);
    line["notes"] << json::arrayOf(judgement.notes);
}

ExitCode exitCodeOf(Verdict verdict) {
    switch (verdict) {
    case Verdict::Right: return ExitCode::Yes;
    case Verdict::Wrong: return ExitCode::No;
    case Verdict::Undecided: break;
    }
    return ExitCode::NotDone;
}

class Check final : public Command {
    Q_DECLARE_TR_FUNCTIONS(Check)

public:
    Description describe() override {
        return {
            "check", tr("Judge somebody's answers to a maze, and name the first mistake"),
            input_.after({
                mazeArgument("MAZE", maze_),
                several("ANSWER", tr("A drawing, a path, a log, or a claim of no path"), answers_),
                flag("--json", tr("Print one line of JSON for each answer"), json_),
            })};
    }

    ExitCode run() override {
        const ReadResult reading = input_.read(maze_);
        if (!reading) {
            print([&](std::ostream& out) { refuse(maze_, reading.error(), out); });
            return ExitCode::NotDone;
        }
        if (input_.order() != DirectionOrder()) {
            note(maze_, tr("--order has no effect, since every order is right").toStdString());
        }
        return printEach(answers_, [&](const QString& file, std::ostream& out) {
            return judge(reading->maze, file, out);
        });
    }

private:
    ExitCode judge(const Maze& maze, const QString& file, std::ostream& out) const {
        const auto bytes = readBeginning(file, answerLimit(maze) + 1);
        if (!bytes) {
            refuse(file, {.cause = bytes.error().toStdString()}, out);
            return fail(file, bytes.error());
        }
        const Judgement judgement = checkAnswer(maze, bytes->view());
        if (json_) {
            writeJson(file, judgement, out);
        } else {
            writeWords(file, judgement, out);
        }
        return exitCodeOf(judgement.verdict);
    }

    void refuse(const QString& file, const ReadError& error, std::ostream& out) const {
        if (json_) {
            json::writeError(out, file, error.message(file.toStdString()));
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

    static void writeWords(const QString& file, const Judgement& judgement, std::ostream& out) {
        out << file.toStdString();
        if (judgement.line > 0) {
            out << ':' << judgement.line;
        }
        out << ": " << inWords(judgement).toStdString() << ": " << judgement.message << '\n';
        for (const std::string& assumed : judgement.notes) {
            out << "    " << assumed << '\n';
        }
    }

    MazeInput input_;
    QString maze_;
    std::vector<QString> answers_;
    bool json_ = false;
};

} // namespace

std::unique_ptr<Command> checkCommand() {
    return std::make_unique<Check>();
}

} // namespace mazestack::cli

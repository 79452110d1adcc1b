#include "cli/check_input.hpp"
#include "cli/judgement_output.hpp"
#include "cli/run_options.hpp"
#include "io/file_name.hpp"

#include <sstream>

namespace mazestack::cli {
namespace {

/// The maze's file or, if that is a picture or other such bytes, the maze as text.
std::string fileToShow(const Question& question) {
    if (QByteArrayView(question.bytes).isValidUtf8() && !question.bytes.contains('\0')) {
        return question.bytes + (question.bytes.ends_with('\n') ? "" : "\n");
    }
    std::ostringstream text;
    const char* format = question.maze.model() == Model::Walls ? "course" : "grid";
    return writeMaze(question.maze, format, text) ? text.str() : std::string();
}

/// Some lines of what a program printed, set off from mazestack's own.
void writeQuoted(const std::string& printed, qsizetype eachEnd, std::ostream& out) {
    QStringList lines = QString::fromStdString(printed).split(u'\n', Qt::SkipEmptyParts);
    if (lines.size() > 2 * eachEnd + 1) {
        lines = lines.first(eachEnd) + QStringList("[...]") + lines.last(eachEnd);
    }
    for (const QString& line : lines) {
        out << "    | " << withoutControls(line.left(200)) << '\n';
    }
}

class Test final : public Command {
    Q_DECLARE_TR_FUNCTIONS(Test)

public:
    explicit Test(CLI::App& app) {
        app.description(help("Run your own program on test mazes, and find its first bug"));
        app.add_option("MAZES_DIR", mazes_,
                       help("A folder of mazes; by default they are made for the program"))
            ->check(notEmpty());
        app.add_option("--dir", folder_, help("The program's folder; by default this one"))
            ->type_name("DIR");
        running_.addOptions(app);
        app.add_option("--hunt", hunt_, help("If no maze fails, also try N random mazes"))
            ->type_name("N")
            ->transform(wholeNumber(0, 1'000'000));
        app.add_flag("--json", json_, help("Print one line of JSON for each maze"));
        input_.addOptionsForPrograms(app);
    }

    ExitCode run() override {
        run::TestOptions options = running_.addedTo(input_.options(subject));
        options.mazes = FileName(mazes_).path;
        options.randomMazes = hunt_;
        options.shrinks = !json_ || hunt_ > 0;
        if (!testOwnProgram(folder_, options, subject,
                            [&](run::ProgramTest& test) { report_ = test.run(); })) {
            return ExitCode::NotDone;
        }
        ExitCode worst = report_.smallest                             ? ExitCode::No
                         : report_.randomLabels.contains("undecided") ? ExitCode::NotDone
                                                                      : ExitCode::Yes;
        for (const Result& result : report_.results) {
            const bool isSettled =
                result.outcome == Outcome::Limit ||
                (result.outcome == Outcome::Held && report_.smallestFailure() != nullptr);
            worst = isSettled ? worst : std::max(worst, exitCodeOf(result.verdict()));
        }
        if (!report_.whyNotWatched.isEmpty()) {
            note(subject, report_.whyNotWatched);
        }
        return std::max(
            worst, print([&](std::ostream& out) { json_ ? writeJson(out) : writeWords(out); }));
    }

private:
    static constexpr auto subject = "mazestack test";

    void writeJson(std::ostream& out) const {
        const auto lineOf = [&](const Result& result) {
            Json line = jsonOf(result.question->name, result.judgement);
            line["maze"] = result.question->name;
            line["label"] = result.label();
            line["stderr"] = result.errors;
            line["likely_bug"] = report_.likelyBug.empty() || result.verdict() != Verdict::Wrong
                                     ? Json()
                                     : Json(report_.likelyBug);
            line["source"] = result.source ? Json(result.source->text()) : Json();
            line["watched"] = report_.watched ? Json(wordsOf(*report_.watched).name) : Json();
            if ((report_.smallest && &result == &*report_.smallest) ||
                result.outcome == Outcome::Limit) {
                line["maze_text"] = fileToShow(*result.question);
            }
            return textOf(line) + '\n';
        };
        for (const Result& result : report_.results) {
            out << lineOf(result);
        }
        out << (report_.smallest ? lineOf(*report_.smallest) : "");
    }

    void writeWords(std::ostream& out) {
        const Result* failure = report_.smallestFailure();
        if (!report_.works && (failure == nullptr || failure->isAboutWholeProgram())) {
            const Result& held = report_.whyNotWorking;
            const Judgement& judgement = held.judgement;
            out << withoutControls(
                       QString::fromStdString(judgement.headline + '\n' + judgement.advice)
                           .trimmed())
                << '\n';
            writeQuoted(held.output, 8, out);
            writeQuoted(held.errors, 8, out);
            out << withoutControls(QString::fromStdString(judgement.option))
                << (judgement.option.empty() ? "" : "\n");
            return;
        }
        for (const Result& result : report_.results) {
            // A wrong result is explained once, on the smallest maze.
            const bool isExplained = result.verdict() == Verdict::Right ||
                                     result.outcome == Outcome::Held ||
                                     (failure != nullptr && result.label() == failure->label());
            const std::string label = result.verdict() == Verdict::Wrong
                                          ? "wrong (" + result.label() + ')'
                                          : result.label();
            out << withoutControls(
                       QString::fromStdString(result.question->name + ": " + label +
                                              (isExplained ? "" : ": " + result.judgement.message)))
                << '\n';
        }
        out << '\n' << report_.summary().toStdString() << '\n';
        if (failure != nullptr) {
            writeFailure(*failure, out);
        } else if (const auto limit =
                       std::ranges::find(report_.results, Outcome::Limit, &Result::outcome);
                   limit != report_.results.end()) {
            out << '\n'
                << tr("This is the maze %1:")
                       .arg(QString::fromStdString(limit->question->name))
                       .toStdString()
                << "\n\n"
                << fileToShow(*limit->question);
        }
    }

    void writeFailure(const Result& failure, std::ostream& out) const {
        out << '\n'
            << withoutControls(
                   QString::fromStdString(failure.judgement.message + '\n' + report_.likelyBug)
                       .trimmed())
            << '\n';
        if (failure.source) {
            const QString line =
                QString::fromUtf8(textOfLine(*failure.source, *failure.sources)).trimmed();
            out << "    "
                << withoutControls(QString::fromStdString(failure.source->text()) + ": " +
                                   line.left(200))
                << '\n';
        }
        writeQuoted(failure.errors, 4, out);
        const Maze& maze = failure.question->maze;
        if (!failure.isAboutWholeProgram()) {
            out << '\n'
                << tr("This is the smallest maze on which it was seen. It has %1 by %2 squares. "
                      "Save these lines to debug with:")
                       .arg(maze.cols())
                       .arg(maze.rows())
                       .toStdString()
                << "\n\n"
                << fileToShow(*failure.question);
        }
    }

    RunOptions running_;
    CheckInput input_;
    std::string mazes_;
    std::string folder_ = ".";
    int hunt_ = 0;
    bool json_ = false;
    run::TestReport report_;
};

} // namespace

std::unique_ptr<Command> testCommand(CLI::App& app) {
    return std::make_unique<Test>(app);
}

} // namespace mazestack::cli

#include "classes/class_marking.hpp"
#include "classes/feedback.hpp"
#include "classes/table_file.hpp"
#include "cli/check_input.hpp"
#include "cli/json.hpp"
#include "cli/run_options.hpp"
#include "io/file_name.hpp"

#include <QDir>

#include <sstream>

namespace mazestack::cli {
namespace {

using classes::MoodleWorksheet;

/// A line for each student and maze.
void writeJson(const Gradebook& book, std::ostream& out) {
    for (const Student& student : book.students) {
        for (std::size_t at = 0; at < book.mazes.size(); ++at) {
            const Mark& mark = student.marks[at];
            out << textOf({{"student", book.uniqueName(student)},
                           {"maze", book.mazes[at]},
                           {"verdict", jsonName(mark.verdict)},
                           {"label", mark.label},
                           {"message", mark.reason}})
                << '\n';
        }
    }
}

bool hasNoAnswers(const Gradebook& book) {
    return std::ranges::all_of(book.students, [](const Student& student) {
        return std::ranges::all_of(student.marks,
                                   [](const Mark& mark) { return mark.label == "missing"; });
    });
}

class Grade final : public Command {
    Q_DECLARE_TR_FUNCTIONS(Grade)

public:
    explicit Grade(CLI::App& app) {
        app.description(help("Mark a whole class, and write a row of CSV for each student"));
        app.add_option("PACK_DIR", mazes_, help("A folder of mazes"))
            ->required()
            ->check(notEmpty());
        app.add_option("ANSWERS_DIR", answers_,
                       help("A folder or a zip that has each answer at STUDENT/NAME.*, or with "
                            "--run, the programs"))
            ->required()
            ->check(notEmpty());
        app.add_option("-o,--output", output_, help("The file to write, or - for standard output"))
            ->type_name("OUT.csv")
            ->check(outputName());
        const auto takePoints = [this](const std::string& typed) {
            outOf_ = QString::fromStdString(typed).toDouble();
            return *outOf_ >= 0.01 && *outOf_ <= 100'000;
        };
        app.add_option("--out-of", {}, help("Scale the right answers to a grade"))
            ->type_name("POINTS")
            ->check(valueThat(takePoints, tr("a number from 0.01 to 100000")));
        CLI::Option* json = app.add_flag(
            "--json", json_, help("Write one line of JSON for each answer, not a table"));
        app.add_option("--feedback", feedback_,
                       help("Write a page for each student into this folder"))
            ->type_name("DIR")
            ->check(outputName());
        addWorksheetOptions(app)->excludes(json);
        addProgramOptions(app);
    }

    Needs needs() const override { return feedback_.empty() ? Needs::Console : Needs::Painting; }

    ExitCode run() override {
        if (!QFileInfo(QString::fromStdString(output_)).dir().exists()) { // before the long wait
            return fail(output_, tr("its folder does not exist"));
        }
        if (const auto read = readWorksheet(); !read) {
            return fail(worksheetFile_, read.error());
        }
        if (const auto refusal =
                running_.hasRun() && !noSandbox_ ? run::Sandbox({}, {}).refusal() : std::nullopt) {
            return fail(subject, tr("%1\nNothing was run. If you trust every program, --no-sandbox "
                                    "lets them do all that you can.")
                                     .arg(*refusal));
        }
        classes::ClassOptions options{
            FileName(answers_).path, running_.hasRun(), running_.addedTo(input_.options(mazes_)),
            FileName(starter_).path, !noSandbox_,       {shared_.begin(), shared_.end()}};
        options.test.mazes = FileName(mazes_).path;
        const auto marking = classes::ClassMarking::prepare(std::move(options));
        if (!marking) {
            return fail(subject, marking.error());
        }
        if ((*marking)->reads(FileName(output_).path) || isSameFile(output_, worksheetFile_)) {
            return fail(output_, tr("this is one of the files to read; expected another name"));
        }
        (*marking)->markAll(ProgressLine(tr("Marking")).progress());
        Gradebook book = (*marking)->book();
        book.outOf = outOf_;
        if (hasNoAnswers(book)) {
            const QString advice = tr("nobody has a file that is named after a maze; if these are "
                                      "programs, add --run auto");
            if (worksheet_) { // it would give everybody a zero
                return fail(answers_, advice);
            }
            note(answers_, advice);
        }
        return write(book);
    }

private:
    static constexpr auto subject = "mazestack grade";

    CLI::Option* addWorksheetOptions(CLI::App& app) {
        CLI::Option* sheet =
            app.add_option("--worksheet", worksheetFile_,
                           help("Write Moodle's worksheet, filled in, and not the table"));
        app.add_flag("--regrade", regrades_,
                     help("Replace the grades that the worksheet has already"))
            ->needs(sheet);
        app.add_option("--grade-column", gradeColumn_,
                       help("Its header for the grade, if not Grade"))
            ->type_name("HEADER")
            ->needs(sheet);
        app.add_option("--comment-column", commentColumn_, help("Its header for the comment"))
            ->type_name("HEADER")
            ->needs(sheet);
        return sheet->type_name("MOODLE.csv")->check(notEmpty());
    }

    void addProgramOptions(CLI::App& app) {
        std::vector<CLI::Option*> options = running_.addOptions(app);
        options.pop_back(); // --like also says how to read the mazes of collected answers
        options.insert(
            options.end(),
            {app.add_option(
                    "--starter", starter_,
                    help("Add the course's files in this folder to a program that lacks them"))
                 ->type_name("DIR"),
             app.add_option("--share", shared_,
                            help("Let the sandbox read this folder too, such as a compiler's"))
                 ->type_name("DIR")
                 ->check(CLI::ExistingDirectory.description("")),
             app.add_flag("--no-sandbox", noSandbox_, help("Let the programs do all that you can")),
             input_.addOptionsForPrograms(app)});
        for (CLI::Option* option : std::span(options).subspan(1)) {
            option->needs(options[0]);
        }
    }

    std::expected<void, QString> readWorksheet() {
        if (worksheetFile_.empty()) {
            return {};
        }
        const auto sheet = MoodleWorksheet::readSheet(QString::fromStdString(worksheetFile_));
        if (!sheet) {
            return std::unexpected(sheet.error());
        }
        const auto worksheet = MoodleWorksheet::of(
            *sheet, {QString::fromStdString(gradeColumn_), QString::fromStdString(commentColumn_)});
        if (!worksheet) {
            return std::unexpected(tr("%1; name them with --grade-column and --comment-column")
                                       .arg(worksheet.error()));
        }
        const auto outOf = worksheet->outOf(outOf_);
        if (!outOf) {
            return std::unexpected(outOf.error());
        }
        worksheet_ = *worksheet;
        outOf_ = *outOf;
        return {};
    }

    ExitCode write(const Gradebook& book) const {
        QStringList notes;
        std::ranges::transform(book.notes, std::back_inserter(notes), QString::fromStdString);
        if (const QStringList remarks = classes::remarksOn(book); !remarks.isEmpty()) {
            notes << remarks
                  << tr("settle undecided answers in the window, under Teach > Mark a Class; what "
                        "you decide there holds here too");
        }
        std::ostringstream table;
        if (worksheet_) {
            table << worksheet_->filled(book, regrades_, notes).toStdString();
        } else {
            (json_ ? writeJson : writeCsv)(book, table);
        }
        const Saved saved = classes::saveTable(QString::fromStdString(output_),
                                               QByteArray::fromStdString(table.str()), notes);
        const Saved pages = feedback_.empty()
                                ? Saved()
                                : classes::saveFeedback(book, worksheet_ ? &*worksheet_ : nullptr,
                                                        QString::fromStdString(feedback_), notes,
                                                        ProgressLine(tr("Writing")).progress());
        for (const QString& remark : notes) {
            note(subject, remark);
        }
        return std::max(outcomeOf(saved, output_), outcomeOf(pages, subject));
    }

    RunOptions running_;
    CheckInput input_;
    std::string mazes_;
    std::string answers_;
    std::string output_ = "-";
    std::optional<double> outOf_;
    bool json_ = false;
    std::string feedback_;
    std::string worksheetFile_;
    std::optional<MoodleWorksheet> worksheet_;
    bool regrades_ = false;
    std::string gradeColumn_;
    std::string commentColumn_;
    std::string starter_;
    std::vector<std::string> shared_;
    bool noSandbox_ = false;
};

} // namespace

std::unique_ptr<Command> gradeCommand(CLI::App& app) {
    return std::make_unique<Grade>(app);
}

} // namespace mazestack::cli

#include "cli/class_run.hpp"

#include "cli/console.hpp"
#include "io/file_name.hpp"
#include "run/feedback.hpp"
#include "run/worksheet.hpp"

namespace mazestack::cli {

CLI::Option* ClassRun::addOptions(CLI::App& app) {
    CLI::Option* run = running_.addOptions(app);
    app.add_option("--feedback", feedback_,
                   help("Write a page for each submission into this folder"))
        ->type_name("DIR")
        ->check(outputName())
        ->needs(run);
    CLI::Option* sheet = app.add_option(
        "--worksheet", worksheet_, help("Write Moodle's worksheet, filled in, and not the table"));
    sheet->type_name("MOODLE.csv")->check(notEmpty())->needs(run);
    app.add_option("--grade-column", gradeColumn_, help("Its header for the grade, if not Grade"))
        ->type_name("HEADER")
        ->needs(sheet);
    app.add_option("--comment-column", commentColumn_, help("Its header for the comment"))
        ->type_name("HEADER")
        ->needs(sheet);
    app.add_option("--share", shared_,
                   help("Let the sandbox read this folder too, such as a compiler's"))
        ->type_name("DIR")
        ->check(CLI::ExistingDirectory.description(""))
        ->needs(run);
    app.add_flag("--no-sandbox", noSandbox_, help("Let the programs do all that you can"))
        ->needs(run);
    return sheet;
}

std::optional<ClassRun::Marks> ClassRun::mark(run::Request request, std::optional<double> outOf,
                                              const QString& subject) const {
    std::optional<run::Worksheet> sheet;
    if (!worksheet_.empty()) {
        auto read = run::Worksheet::read(
            FileName(worksheet_).path,
            {QString::fromStdString(gradeColumn_), QString::fromStdString(commentColumn_)});
        if (!read) {
            const bool hasHeaders = !run::Worksheet::headersOf(FileName(worksheet_).path).isEmpty();
            fail(worksheet_,
                 read.error() + (hasHeaders
                                     ? tr("; name them with --grade-column and --comment-column")
                                     : QString()));
            return std::nullopt;
        }
        sheet = *std::move(read);
        outOf = outOf ? outOf : sheet->maximumGrade();
        if (!outOf || *outOf > sheet->maximumGrade().value_or(*outOf)) {
            fail(worksheet_,
                 outOf ? tr("--out-of is above its maximum grade, so Moodle would refuse it")
                       : tr("it does not say the maximum grade; expected --out-of"));
            return std::nullopt;
        }
    }
    if (const auto refusal = noSandbox_ ? std::nullopt : run::Sandbox({}, {}).refusal()) {
        fail(subject, tr("%1\nNothing was run. --no-sandbox lets the programs do all that you can.")
                          .arg(*refusal));
        return std::nullopt;
    }
    request.isClass = true;
    request.inSandbox = !noSandbox_;
    request.shared.assign(shared_.begin(), shared_.end());
    const auto batch = running_.runAll(std::move(request), subject);
    if (!batch) {
        return std::nullopt;
    }
    const run::Results results = batch->results();
    QStringList notes = results.remarks();
    Marks marks{.book = results.gradebook(outOf)};
    if (sheet) {
        marks.worksheet = sheet->filled(results, *outOf, notes);
    }
    for (const QString& remark : notes) {
        note(subject, remark);
    }
    if (std::ranges::any_of(
            results.rows, [](const run::Row& row) { return row.count(Verdict::Undecided) > 0; })) {
        note(subject, tr("settle undecided answers in the window, under Teach > Mark a Class; "
                         "what you decide there holds here too"));
    }
    if (paints()) {
        const Saved saved = run::saveFeedback(results, outOf, QString::fromStdString(feedback_),
                                              ProgressLine(tr("Writing")).progress());
        marks.code = outcomeOf(saved, subject);
    }
    return marks;
}

} // namespace mazestack::cli

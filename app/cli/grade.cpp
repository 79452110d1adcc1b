#include "cli/console.hpp"
#include "io/file_name.hpp"
#include "io/open_maze.hpp"

#include <mazestack/marking.hpp>

namespace mazestack::cli {
namespace {

class Grade final : public Command {
    Q_DECLARE_TR_FUNCTIONS(Grade)

public:
    Description describe() override {
        return {
            "grade",
            tr("Mark a whole class, and write a row of CSV for each student"),
            {required(text("PACK_DIR", "", tr("A folder of mazes"), mazes_)),
             required(text("ANSWERS_DIR", "", tr("Has each answer at STUDENT/NAME.*"), answers_)),
             text("-o,--output", "OUT.csv", tr("The file to write, or - for standard output"),
                  output_)}};
    }

    ExitCode run() override {
        const QString subject = QStringLiteral("mazestack grade");
        const auto book = grade(nativePath(mazes_), nativePath(answers_),
                                servicesWith(ProgressLine(tr("Marking")).progress()));
        if (!book) {
            return fail(subject, QString::fromStdString(book.error()));
        }
        for (const std::string& remark : book->notes) {
            note(subject, remark);
        }
        const Saved saved = saveStream(output_, [&](std::ostream& out) {
            writeCsv(*book, out);
            return Saved();
        });
        return outcomeOf(saved, output_);
    }

private:
    QString mazes_;
    QString answers_;
    QString output_ = QStringLiteral("-");
};

} // namespace

std::unique_ptr<Command> gradeCommand() {
    return std::make_unique<Grade>();
}

} // namespace mazestack::cli

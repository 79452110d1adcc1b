#include "widgets/programs/save_marks.hpp"

#include "classes/feedback.hpp"
#include "classes/table_file.hpp"
#include "io/file_name.hpp"
#include "widgets/dialogs/file_dialogs.hpp"
#include "widgets/dialogs/messages.hpp"

#include <QDir>
#include <QInputDialog>

#include <sstream>

namespace mazestack {

using classes::MoodleWorksheet;

SaveMarks::SaveMarks(const classes::ClassMarking& marking, double outOf, Document& document,
                     QWidget* parent)
    : marking_(marking), book_(marking.book()), notes_(classes::remarksOn(book_)),
      document_(document), parent_(parent) {
    book_.outOf = outOf;
}

void SaveMarks::table() {
    std::ostringstream csv;
    writeCsv(book_, csv);
    saveCsv(tr("Save the Table"), tr("marks"), QByteArray::fromStdString(csv.str()));
}

std::optional<MoodleWorksheet> SaveMarks::worksheet(double& outOf) {
    const QString file = FileDialogs::anyToOpen(parent_, tr("Choose the Worksheet From Moodle"));
    auto sheet = file.isEmpty() ? std::nullopt : readWorksheet(file);
    if (!sheet || !askForPoints(*sheet)) {
        return std::nullopt;
    }
    bool regrades = false;
    if (QStringList unused;
        sheet->filled(book_, false, unused) != sheet->filled(book_, true, unused)) {
        const auto answer = Messages::ask(parent_, tr("The worksheet has grades already"),
                                          tr("Some of them differ from those in the table."),
                                          {tr("&Keep Them"), tr("&Replace Them")});
        if (!answer) {
            return std::nullopt;
        }
        regrades = answer == 1;
    }
    if (!saveCsv(tr("Save the Filled Worksheet"),
                 tr("%1-filled").arg(QFileInfo(file).completeBaseName()),
                 sheet->filled(book_, regrades, notes_), file)) {
        return std::nullopt;
    }
    outOf = *book_.outOf;
    return sheet;
}

void SaveMarks::feedback(const std::optional<MoodleWorksheet>& worksheet) {
    const QString folder = FileDialogs::folder(parent_, tr("Choose a Folder for the Feedback"));
    if (!folder.isEmpty()) {
        saveAndTell(folder, [&](const Progress& progress) {
            return classes::saveFeedback(book_, worksheet ? &*worksheet : nullptr, folder, notes_,
                                         progress);
        });
    }
}

std::optional<MoodleWorksheet> SaveMarks::readWorksheet(const QString& file) const {
    const auto sheet = MoodleWorksheet::readSheet(file);
    auto worksheet = sheet ? MoodleWorksheet::of(*sheet, {}) : std::unexpected(sheet.error());
    if (sheet && !worksheet) { // its headers may be in another language
        bool goesOn = true;
        const auto askForColumn = [&](const QString& question, const QStringList& headers) {
            return goesOn ? QInputDialog::getItem(parent_, tr("Moodle's Worksheet"), question,
                                                  headers, 0, false, &goesOn)
                          : QString();
        };
        const QString grade = askForColumn(tr("Which column takes the grade?"), sheet->headers());
        const QString comment = askForColumn(tr("Which column takes the comment, if any?"),
                                             QStringList(QString()) + sheet->headers());
        if (!goesOn) {
            return std::nullopt;
        }
        worksheet = MoodleWorksheet::of(*sheet, {grade, comment});
    }
    if (!worksheet) {
        Messages::complain(parent_, file, ReadError{worksheet.error().toStdString()});
        return std::nullopt;
    }
    return *worksheet;
}

/// It asks only if the worksheet and the table differ in their most points.
bool SaveMarks::askForPoints(const MoodleWorksheet& worksheet) {
    const auto own = worksheet.outOf(book_.outOf);
    const auto most = worksheet.outOf(std::nullopt);
    if (!own && !most) {
        Messages::complain(parent_, tr("This worksheet cannot be filled"), own.error());
        return false;
    }
    if (!most || *most == *book_.outOf) {
        return true;
    }
    QStringList answers{tr("Out of %1").arg(*most)};
    if (own) {
        answers << tr("Out of %1").arg(*own);
    }
    QString detail = tr("The worksheet's grades are out of %1, and the table's are out of %2.")
                         .arg(*most)
                         .arg(*book_.outOf);
    if (std::ranges::any_of(book_.students, [](const Student& student) {
            return student.typedGrade.has_value();
        })) {
        detail += u' ' + tr("The grades that you have typed stay as they are.");
    }
    const auto answer = Messages::ask(parent_, tr("Out of how many points?"), detail, answers);
    if (answer == 0) {
        book_.outOf = *most;
    }
    return answer.has_value();
}

bool SaveMarks::saveCsv(const QString& title, const QString& name, const QByteArray& bytes,
                        const QString& input) {
    const auto file = FileDialogs::toSave(parent_, title, name, {{tr("Table"), "csv"}});
    return file && saveAndTell(file->path, [&](const Progress&) -> Saved {
               if (marking_.reads(FileName(file->path).path) || isSameFile(file->path, input)) {
                   return std::unexpected(
                       tr("the marks are made from this file; choose another name"));
               }
               return classes::saveTable(file->path, bytes, notes_);
           });
}

bool SaveMarks::saveAndTell(const QString& path,
                            const std::function<Saved(const Progress&)>& save) {
    const bool isSaved = Messages::save(parent_, path, document_, save);
    if (isSaved) {
        Messages::list(parent_, tr("Saved %1").arg(QDir::toNativeSeparators(path)), notes_);
    }
    return isSaved;
}

} // namespace mazestack

#include "classes/moodle_worksheet.hpp"

#include "classes/feedback.hpp"
#include "io/read_file.hpp"

#include <QRegularExpression>

namespace mazestack::classes {
namespace {

constexpr qsizetype nameColumn = 1;

qsizetype columnOf(const Sheet& sheet, const QString& header) {
    const QRegularExpression whole(
        QRegularExpression::anchoredPattern(QRegularExpression::escape(header)),
        QRegularExpression::CaseInsensitiveOption);
    return sheet.headers().lastIndexOf(whole);
}

/// A name or a group, as Moodle writes it in the name of a file.
QString asInFileName(QString name) {
    static const QRegularExpression dropped(R"(&?amp;|[&'’"`<>|:\\/])");
    return name.remove(dropped)
        .replace(u'_', u' ')
        .simplified()
        .normalized(QString::NormalizationForm_C);
}

/// Moodle may put the last name first, and a zip may have lost an accent.
QStringList sortedWordsOf(const QString& name) {
    static const QRegularExpression accent(R"(\p{M})");
    static const QRegularExpression between(R"([^\p{L}\p{N}]+)");
    QStringList words = asInFileName(name)
                            .normalized(QString::NormalizationForm_KD)
                            .toCaseFolded()
                            .remove(accent)
                            .split(between, Qt::SkipEmptyParts);
    words.sort();
    return words;
}

QString numberIn(const QString& identifier) {
    static const QRegularExpression digits(R"(\d+)");
    return digits.match(identifier).captured();
}

/// Moodle stores a comment as HTML, and strips its tags in a download. So brackets, and not a tag,
/// show which part is mazestack's.
const QRegularExpression& ownPart() {
    static const QRegularExpression pattern(R"((<p>)?\[mazestack: [^\]]*\](</p>)?)");
    return pattern;
}

QString asOwnPart(const QString& text) {
    const QString inner = text.simplified().replace(u'[', u'(').replace(u']', u')').toHtmlEscaped();
    return inner.isEmpty() ? inner : "<p>[mazestack: " + inner + "]</p>";
}

} // namespace

QString withOwnPartOf(const QString& fresh, QString comment) {
    return comment.remove(ownPart()) + ownPart().match(fresh).captured();
}

std::expected<Sheet, QString> MoodleWorksheet::readSheet(const QString& file) {
    const auto bytes = readFile(file);
    return bytes ? Sheet::parse(QByteArrayView(bytes->view())) : std::unexpected(bytes.error());
}

std::expected<MoodleWorksheet, QString> MoodleWorksheet::of(Sheet sheet, const Columns& columns) {
    const QString gradeHeader = columns.grade.isEmpty() ? "Grade" : columns.grade;
    const qsizetype grade = columnOf(sheet, gradeHeader);
    const qsizetype comment =
        columnOf(sheet, columns.comment.isEmpty() ? "Feedback comments" : columns.comment);
    if (grade < 0 || (comment < 0 && !columns.comment.isEmpty())) {
        return std::unexpected(
            tr("it has no column \"%1\"; its columns are %2")
                .arg(grade < 0 ? gradeHeader : columns.comment, sheet.headers().join(", ")));
    }
    return MoodleWorksheet(std::move(sheet), grade, comment);
}

/// In any language, it is the column after the grade's. It holds the scale if there is one.
qsizetype MoodleWorksheet::maximumColumn() const {
    const qsizetype named = columnOf(sheet_, "Maximum Grade");
    return named < 0 ? grade_ + 1 : named;
}

std::expected<double, QString> MoodleWorksheet::outOf(std::optional<double> asked) const {
    double most = 0;
    for (qsizetype row = 1; row < sheet_.rowCount(); ++row) {
        most = std::max(most, sheet_.number(row, maximumColumn()).value_or(0));
    }
    if (columnOf(sheet_, "Scale") >= 0 ||
        (maximumColumn() != comment_ && sheet_.text(1, maximumColumn()).contains(u'\n'))) {
        return std::unexpected(tr("the assignment is graded on a scale, so Moodle would discard "
                                  "points; set its type of grade to points"));
    }
    if (most > 0 && asked > most) {
        return std::unexpected(
            tr("its maximum grade is %1, so Moodle would discard a grade out of %2")
                .arg(most)
                .arg(*asked));
    }
    if (most <= 0 && !asked) {
        return std::unexpected(tr("it does not say the maximum grade; expected --out-of"));
    }
    return asked.value_or(most);
}

std::vector<qsizetype> MoodleWorksheet::rowsOf(const Student& student) const {
    const QString name = asInFileName(QString::fromStdString(student.name));
    const QString number = QString::fromStdString(student.number);
    const QStringList words = sortedWordsOf(name);
    std::vector<qsizetype> byName;
    std::map<QString, std::vector<qsizetype>> byGroup;
    for (qsizetype row = 1; row < sheet_.rowCount() && !name.isEmpty(); ++row) {
        const QString identifier = sheet_.text(row, 0);
        const QString fullName = asInFileName(sheet_.text(row, nameColumn));
        // A number alone is not believed: a group's may be the same as some participant's.
        if (number.isEmpty()
                ? fullName.compare(name, Qt::CaseInsensitive) == 0
                : numberIn(identifier) == number &&
                      (sortedWordsOf(fullName) == words || name.endsWith(u'-' + fullName) ||
                       sortedWordsOf(QString(identifier).remove(number)) == words)) {
            byName.push_back(row);
        }
        for (qsizetype column = nameColumn + 1; column < grade_; ++column) { // or an email address
            if (asInFileName(sheet_.text(row, column)) == name) {
                byGroup[sheet_.text(row, column)].push_back(row);
                break;
            }
        }
    }
    if (byName.size() == 1) {
        return byName;
    }
    return byName.empty() && byGroup.size() == 1 ? byGroup.begin()->second
                                                 : std::vector<qsizetype>();
}

std::vector<std::vector<const Student*>>
MoodleWorksheet::studentsOfRows(const Gradebook& book) const {
    std::vector<std::vector<const Student*>> students(sheet_.rowCount());
    for (const Student& student : book.students) {
        for (const qsizetype row : rowsOf(student)) {
            students[row].push_back(&student);
        }
    }
    return students;
}

std::vector<std::vector<Participant>> MoodleWorksheet::participants(const Gradebook& book) const {
    std::vector<std::vector<Participant>> all(book.students.size());
    for (qsizetype row = 0; const auto& students : studentsOfRows(book)) {
        if (students.size() == 1) {
            all[students[0] - book.students.data()].push_back(
                {sheet_.text(row, nameColumn), numberIn(sheet_.text(row, 0))});
        }
        ++row;
    }
    return all;
}

void MoodleWorksheet::fillGrade(Sheet& sheet, qsizetype row, std::optional<double> grade,
                                bool regrades, QStringList& notes) const {
    QString text = grade ? QString::number(*grade, 'f', 2) : QString();
    for (qsizetype other = 1; other < sheet_.rowCount(); ++other) {
        if (sheet_.text(other, grade_).contains(u',') ||
            (sheet_.number(other, maximumColumn()) &&
             sheet_.text(other, maximumColumn()).contains(u','))) {
            text.replace(u'.', u',');
        }
    }
    const QString who = sheet.text(row, 0) + ", " + sheet.text(row, nameColumn);
    const QString before = sheet.text(row, grade_).trimmed();
    if (!before.isEmpty() && grade && sheet.number(row, grade_) == grade) {
        return;
    }
    if (grade > sheet_.number(row, maximumColumn()).value_or(INFINITY)) {
        notes << tr("%1: the grade %2 is above the maximum, so it is left out").arg(who, text);
    } else if (!before.isEmpty() && !(regrades && grade)) {
        notes << tr("%1: the worksheet's grade %2 is kept; mazestack gives %3")
                     .arg(who, before, grade ? text : tr("none"));
    } else if (grade) {
        sheet.set(row, grade_, text);
        if (!before.isEmpty()) {
            notes << tr("%1: the grade %2 is replaced by %3").arg(who, before, text);
        }
    }
}

void MoodleWorksheet::fillComment(Sheet& sheet, qsizetype row, const QString& own,
                                  QStringList& notes) const {
    // Version 1.1 wrote no brackets. Without its tags, nothing shows where its comment ends.
    static const QRegularExpression ofVersion11(
        R"(<p class="mazestack">.*?</p>|(Right on \d+ of \d+ mazes\.( The first mistake is on [^\n]*)?))");
    const QString before = sheet.text(row, comment_);
    QString teachers = withOwnPartOf({}, before);
    if (const auto old = ofVersion11.match(teachers); old.capturedLength(2) > 0) {
        notes
            << tr("%1, %2: this was taken for an earlier comment of mazestack's, and replaced: %3")
                   .arg(sheet.text(row, 0), sheet.text(row, nameColumn), old.captured());
    }
    if (const QString after = teachers.remove(ofVersion11) + asOwnPart(own);
        comment_ >= 0 && after != before) {
        sheet.set(row, comment_, after);
    }
}

QByteArray MoodleWorksheet::filled(const Gradebook& book, bool regrades, QStringList& notes) const {
    for (const Student& student : book.students) {
        if (rowsOf(student).empty()) {
            notes << tr("%1: no row of the worksheet is certainly this submission's")
                         .arg(QString::fromStdString(student.name));
        }
    }
    Sheet sheet = sheet_;
    const auto students = studentsOfRows(book);
    for (qsizetype row = 1; row < sheet.rowCount(); ++row) {
        if (students[row].size() == 1) {
            const Student& student = *students[row].front();
            const auto grade = student.grade(*book.outOf);
            fillGrade(sheet, row, grade, regrades, notes);
            fillComment(sheet, row,
                        grade ? summaryFor(student) : QString::fromStdString(student.comment),
                        notes);
        } else {
            const QString remark =
                students[row].empty()
                    ? tr("%1, %2: no submission, so the row is left as it was")
                    : tr("%1, %2: several submissions, so the row is left as it was");
            notes << remark.arg(sheet.text(row, 0), sheet.text(row, nameColumn));
        }
        // Moodle does not read the name back, and a spreadsheet must not run it as a formula.
        static const QRegularExpression formula(R"(\A\s*[=+@-].)");
        if (grade_ != nameColumn && sheet.text(row, nameColumn).contains(formula)) {
            sheet.set(row, nameColumn, u'\'' + sheet.text(row, nameColumn));
        }
    }
    notes << tr("upload the worksheet before the feedback files; for a second upload, fill a newly "
                "downloaded worksheet, "
                "and tick Moodle's box that allows updating newer records");
    return sheet.bytes();
}

} // namespace mazestack::classes

#pragma once

#include "classes/sheet.hpp"

#include <mazestack/marking.hpp>

namespace mazestack::classes {

/// A student who is to get a submission's grade and feedback.
struct Participant {
    QString name;
    QString number;
};

/// A comment with the teacher's words of `comment`, and with mazestack's part of `fresh`.
QString withOwnPartOf(const QString& fresh, QString comment);

/// Moodle's grading worksheet.
class MoodleWorksheet {
    Q_DECLARE_TR_FUNCTIONS(MoodleWorksheet)

public:
    /// The headers of two columns, for a worksheet in another language than English.
    struct Columns {
        QString grade;
        QString comment;
    };

    /// The errors do not name the file.
    static std::expected<Sheet, QString> readSheet(const QString& file);
    static std::expected<MoodleWorksheet, QString> of(Sheet sheet, const Columns& columns);

    /// The points that a student with all the mazes right gets: `asked`, or else the worksheet's
    /// maximum. The error says why Moodle would not take such grades.
    std::expected<double, QString> outOf(std::optional<double> asked) const;
    /// For each student of the book, the rows that are certainly that submission's.
    std::vector<std::vector<Participant>> participants(const Gradebook& book) const;

    /// The file with a grade and a comment for each submission. A grade that is there already
    /// stays, unless `regrades`. The notes list those that differ, and the rows that were not
    /// filled. Requires `book.outOf`.
    QByteArray filled(const Gradebook& book, bool regrades, QStringList& notes) const;

private:
    MoodleWorksheet(Sheet sheet, qsizetype grade, qsizetype comment)
        : sheet_(std::move(sheet)), grade_(grade), comment_(comment) {}

    std::vector<qsizetype> rowsOf(const Student& student) const;
    /// For each row, the students that it fits.
    std::vector<std::vector<const Student*>> studentsOfRows(const Gradebook& book) const;
    qsizetype maximumColumn() const;
    void fillGrade(Sheet& sheet, qsizetype row, std::optional<double> grade, bool regrades,
                   QStringList& notes) const;
    void fillComment(Sheet& sheet, qsizetype row, const QString& own, QStringList& notes) const;

    Sheet sheet_;
    qsizetype grade_;
    /// -1 if it has no column for comments.
    qsizetype comment_;
};

} // namespace mazestack::classes

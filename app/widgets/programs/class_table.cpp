#include "widgets/programs/class_table.hpp"

#include "marking/result.hpp"
#include "widgets/programs/verdict_chip.hpp"

#include <QHeaderView>

#include <numeric>

namespace mazestack {
namespace {

/// The grade comes before it.
constexpr int firstMazeColumn = 1;

/// The result that the teacher should see first: one that waits, or else a wrong one that has been
/// watched. Of a program that is held, a wrong one says more.
std::size_t mazeToShow(const Student& student) {
    const auto urgency = [](const Mark& mark) {
        const bool isWrong = mark.verdict == Verdict::Wrong;
        const bool waits = mark.verdict == Verdict::Undecided && mark.label != "limit";
        return std::tuple(waits && mark.label != "held", isWrong,
                          isWrong && mark.result && mark.result->isWatched, waits);
    };
    return std::ranges::max_element(student.marks, {}, urgency) - student.marks.begin();
}

} // namespace

ClassTable::ClassTable(const Display& display) : chips_(new VerdictChip(display, this)) {
    setAccessibleName(tr("Marks"));
    setEditTriggers(NoEditTriggers);
    setShowGrid(false);
    setWordWrap(false);
    setAlternatingRowColors(true);
    setTabKeyNavigation(false);
    setCornerButtonEnabled(false);
    for (QHeaderView* header : {horizontalHeader(), verticalHeader()}) {
        header->setMinimumSectionSize(1);
        header->setHighlightSections(header == verticalHeader());
    }
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setTextElideMode(Qt::ElideRight);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setStretchLastSection(true);
}

void ClassTable::setBook(Gradebook book) {
    const bool isAnother = book.students.size() != students_.size() || book.mazes != book_.mazes;
    book_ = std::move(book);
    const int line = fontMetrics().height();
    if (isAnother) {
        const QSignalBlocker quiet(this);
        clear();
        students_.resize(book_.students.size());
        std::iota(students_.begin(), students_.end(), 0);
        setRowCount(static_cast<int>(students_.size()));
        setColumnCount(firstMazeColumn + static_cast<int>(book_.mazes.size()) + 1);
        verticalHeader()->setDefaultSectionSize(line + 3);
        verticalHeader()->setMaximumWidth(line * 12);
        horizontalHeader()->setDefaultSectionSize(fontMetrics().horizontalAdvance("00") + 12);
        setColumnWidth(0, line * 4);
        for (int column = 0; column < columnCount(); ++column) {
            auto* header = new QTableWidgetItem(column == 0 ? tr("Grade") : QString());
            const auto maze = static_cast<std::size_t>(column - firstMazeColumn);
            if (maze < book_.mazes.size()) {
                header->setText(QString::number(maze + 1));
                header->setToolTip("<nobr>" +
                                   QString::fromStdString(book_.mazes[maze]).toHtmlEscaped());
            }
            setHorizontalHeaderItem(column, header);
            setItemDelegateForColumn(column, maze < book_.mazes.size() ? chips_ : nullptr);
        }
    }
    for (int row = 0; row < rowCount(); ++row) {
        fillRow(row);
    }
}

void ClassTable::sortWaitingFirst() {
    std::iota(students_.begin(), students_.end(), 0);
    std::ranges::stable_partition(
        students_, [&](std::size_t student) { return book_.students[student].waitsForTeacher(); });
    setBook(book_);
    clearSelection();
    setCurrentCell(0, firstMazeColumn + static_cast<int>(mazeToShow(book_.students[students_[0]])));
}

void ClassTable::fillRow(int row) {
    const Student& student = book_.students[students_[row]];
    const bool isMarked = student.marks.front().result != nullptr;
    setVerticalHeaderItem(row,
                          new QTableWidgetItem(QString::fromStdString(book_.uniqueName(student))));
    const auto grade = student.grade(*book_.outOf);
    const QString noGrade = isMarked ? tr("waits") : QString();
    setCell(row, 0,
            {{Qt::DisplayRole, grade ? locale().toString(*grade) : noGrade},
             {Qt::TextAlignmentRole, Qt::AlignCenter}});
    for (std::size_t maze = 0; maze < book_.mazes.size(); ++maze) {
        const Mark& mark = student.marks[maze];
        auto roles = VerdictChip::dataOf(QString::fromStdString(book_.mazes[maze]), mark.verdict,
                                         mark.label);
        if (!isMarked) {
            roles[Qt::DisplayRole] = QString();
        }
        setCell(row, firstMazeColumn + static_cast<int>(maze), roles);
    }
    const Mark& first = student.marks[mazeToShow(student)];
    const bool needsWords = isMarked && first.verdict != Verdict::Right;
    const std::string words = !student.comment.empty() ? student.comment
                              : needsWords             ? first.result->judgement.headline
                                                       : "";
    setCell(row, columnCount() - 1,
            {{Qt::DisplayRole, QString::fromStdString(words).simplified()}});
}

void ClassTable::setCell(int row, int column, const QMap<int, QVariant>& roles) {
    model()->setItemData(model()->index(row, column), roles);
}

std::optional<ClassTable::Choice> ClassTable::choice() const {
    if (currentRow() < 0 || !selectionModel()->rowIntersectsSelection(currentRow())) {
        return std::nullopt;
    }
    Choice choice{students_[currentRow()]};
    const Student& student = book_.students[choice.student];
    for (std::size_t maze = 0; maze < book_.mazes.size(); ++maze) {
        if (item(currentRow(), firstMazeColumn + static_cast<int>(maze))->isSelected()) {
            choice.mazes.push_back(maze);
        }
    }
    const auto current = static_cast<std::size_t>(currentColumn() - firstMazeColumn);
    choice.maze = current < book_.mazes.size() ? current : mazeToShow(student);
    if (choice.mazes.empty()) {
        choice.mazes = {choice.maze};
    }
    return student.marks[choice.maze].result ? std::optional(choice) : std::nullopt;
}

} // namespace mazestack

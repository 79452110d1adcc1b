#pragma once

#include "state/display.hpp"

#include <mazestack/marking.hpp>

#include <QTableWidget>

namespace mazestack {

/// A row for each student: the grade, a tile for each maze, and one sentence.
class ClassTable : public QTableWidget {
    Q_OBJECT

public:
    /// The results that are selected in one student's row.
    struct Choice {
        std::size_t student = 0;
        /// The one to show.
        std::size_t maze = 0;
        std::vector<std::size_t> mazes;
    };

    explicit ClassTable(const Display& display);

    /// The rows keep their order and their selection. Requires `book.outOf`.
    void setBook(Gradebook book);
    /// Puts first the students who wait for the teacher, and selects the first of them.
    void sortWaitingFirst();
    const Gradebook& book() const { return book_; }
    std::optional<Choice> choice() const;

private:
    void fillRow(int row);
    void setCell(int row, int column, const QMap<int, QVariant>& roles);

    QAbstractItemDelegate* chips_;
    Gradebook book_;
    /// For each row, the place of its student in the book.
    std::vector<std::size_t> students_;
};

} // namespace mazestack

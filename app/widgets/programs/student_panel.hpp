#pragma once

#include "widgets/programs/class_table.hpp"
#include "widgets/programs/result_tabs.hpp"

class QLabel;
class QLineEdit;
class QPushButton;

namespace mazestack {

/// One student's result, and all that the teacher can decide about it.
class StudentPanel : public QWidget {
    Q_OBJECT

public:
    explicit StudentPanel(const Display& display);

    /// `launch` is the command that ran the program; it may be empty.
    void showStudent(const Gradebook& book, const ClassTable::Choice& choice,
                     const QString& launch);
    void showResult(const std::shared_ptr<const Result>& result);

signals:
    /// Nothing removes the overruling.
    void overruled(std::optional<mazestack::Verdict> verdict);
    void typed(std::optional<double> grade, const std::string& comment);
    void launchWanted();
    void watchWanted();

private:
    QPushButton* overruleButton(Verdict verdict);
    void sendTyped();

    QLabel* name_;
    QLabel* launch_;
    QPushButton* change_;
    QLineEdit* grade_;
    QLineEdit* comment_;
    QLabel* maze_;
    QLabel* sentence_;
    QPushButton* right_;
    QPushButton* wrong_;
    ResultTabs* tabs_;
};

} // namespace mazestack

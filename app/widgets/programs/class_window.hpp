#pragma once

#include "classes/class_marking.hpp"
#include "classes/moodle_worksheet.hpp"
#include "state/workspace.hpp"

#include <QStackedWidget>
#include <QTimer>

class QDoubleSpinBox;
class QLabel;
class QLayout;
class QProgressBar;
class QPushButton;

namespace mazestack {

class ClassStart;
class ClassTable;
class StudentPanel;

/// Mark a Class. It asks for the submissions, marks them, and lets the teacher settle the rest.
class ClassWindow : public QStackedWidget {
    Q_OBJECT

public:
    explicit ClassWindow(Workspace& workspace);

    bool isBusy() const { return markJob_.isRunning() || watchJob_.isRunning(); }

signals:
    /// `isAskedFor` says that the teacher wants to watch it now.
    void resultChosen(const QString& title, const std::shared_ptr<const mazestack::Result>& result,
                      bool isAskedFor);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QLayout* makeTopRow();
    QPushButton* makeSaveButton();
    void prepare();
    void markAll();
    void markAgain();
    void overrule(std::optional<Verdict> verdict);
    void requireStored(bool isStored);

    void showBook();
    QString summary() const;
    void showStudent();
    void followChoice();
    void showResult(std::shared_ptr<const Result> result, bool isAskedFor);

    Workspace& workspace_;
    std::shared_ptr<classes::ClassMarking> marking_;
    /// The one that was filled last.
    std::optional<classes::MoodleWorksheet> worksheet_;
    std::shared_ptr<const Result> result_;

    ClassStart* start_;
    ClassTable* table_;
    StudentPanel* student_;
    QLabel* summary_;
    QProgressBar* progress_;
    QDoubleSpinBox* outOf_;
    QPushButton* stop_ = nullptr;
    QPushButton* notes_ = nullptr;
    /// They are shown only while nothing is being marked.
    QList<QWidget*> whenDone_;

    QTimer ticks_;
    Job markJob_;
    Job watchJob_;
};

} // namespace mazestack

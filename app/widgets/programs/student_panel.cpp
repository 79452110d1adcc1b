#include "widgets/programs/student_panel.hpp"

#include "widgets/panels/plain_widgets.hpp"

#include <QFormLayout>
#include <QLineEdit>
#include <QRegularExpressionValidator>

namespace mazestack {

StudentPanel::StudentPanel(const Display& display)
    : name_(headingLabel("student")), launch_(plainLabel("launch")),
      change_(keyButton(tr("Change…"), this, [this] { emit launchWanted(); })),
      grade_(new QLineEdit), comment_(new QLineEdit), maze_(headingLabel("maze")),
      sentence_(plainLabel("sentence", true)), right_(overruleButton(Verdict::Right)),
      wrong_(overruleButton(Verdict::Wrong)), tabs_(new ResultTabs(display)) {
    grade_->setObjectName("grade");
    grade_->setValidator(
        new QRegularExpressionValidator(QRegularExpression(R"((\d{1,6}([.,]\d{0,2})?)?)"), grade_));
    grade_->setMaximumWidth(fontMetrics().height() * 5);
    comment_->setObjectName("comment");
    comment_->setPlaceholderText(tr("The student will read this."));
    for (const QLineEdit* field : {grade_, comment_}) {
        connect(field, &QLineEdit::textEdited, this, &StudentPanel::sendTyped);
    }
    auto* launch = new QHBoxLayout;
    launch->addWidget(launch_, 1);
    launch->addWidget(change_);
    auto* form = new QFormLayout;
    form->addRow(tr("&Grade:"), grade_);
    form->addRow(tr("&Comment:"), comment_);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(right_);
    buttons->addWidget(wrong_);
    buttons->addWidget(keyButton(tr("Watch It"), this, [this] { emit watchWanted(); }));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 0, 0, 0);
    layout->addWidget(name_);
    layout->addLayout(launch);
    layout->addLayout(form);
    layout->addSpacing(fontMetrics().height() / 2);
    layout->addLayout(buttons);
    layout->addWidget(maze_);
    layout->addWidget(sentence_);
    layout->addWidget(tabs_, 1);
}

QPushButton* StudentPanel::overruleButton(Verdict verdict) {
    auto* button = new QPushButton;
    button->setCheckable(true);
    button->setFocusPolicy(Qt::TabFocus);
    button->setToolTip(tr("Press it again to take your decision back"));
    connect(button, &QPushButton::clicked, this, [this, verdict](bool isOn) {
        emit overruled(isOn ? std::optional(verdict) : std::nullopt);
    });
    return button;
}

void StudentPanel::sendTyped() {
    const QString grade = grade_->text().replace(u',', u'.');
    emit typed(grade.isEmpty() ? std::nullopt : std::optional(grade.toDouble()),
               comment_->text().toStdString());
}

void StudentPanel::showStudent(const Gradebook& book, const ClassTable::Choice& choice,
                               const QString& launch) {
    const Student& student = book.students[choice.student];
    name_->setText(QString::fromStdString(book.uniqueName(student)));
    launch_->setText(launch.isEmpty() ? tr("No way to run it was found.") : launch);
    launch_->setVisible(book.hasPrograms);
    change_->setVisible(book.hasPrograms);
    Student untyped = student;
    untyped.typedGrade.reset();
    const auto earned = untyped.grade(*book.outOf);
    grade_->setPlaceholderText(earned ? locale().toString(*earned) : QString());
    grade_->setText(student.typedGrade ? QString::number(*student.typedGrade, 'g', 8) : QString());
    comment_->setText(QString::fromStdString(student.comment));

    maze_->setText(tr("Maze %1: %2")
                       .arg(choice.maze + 1)
                       .arg(QString::fromStdString(book.mazes[choice.maze])));
    const auto allAre = [&](const char* label) {
        return std::ranges::all_of(
            choice.mazes, [&](std::size_t maze) { return student.marks[maze].label == label; });
    };
    const QString count =
        choice.mazes.size() > 1 ? tr("Count %1").arg(choice.mazes.size()) : tr("Count");
    right_->setText(tr("%1 as &Right").arg(count));
    right_->setChecked(allAre("overruled-right"));
    wrong_->setText(tr("%1 as &Wrong").arg(count));
    wrong_->setChecked(allAre("overruled-wrong"));
}

void StudentPanel::showResult(const std::shared_ptr<const Result>& result) {
    sentence_->setText(QString::fromStdString(result->judgement.headline));
    tabs_->setResult(result);
    tabs_->lightEnd({});
}

} // namespace mazestack

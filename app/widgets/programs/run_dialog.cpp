#include "widgets/programs/run_dialog.hpp"

#include "io/file_name.hpp"
#include "render/words/algorithm_text.hpp"
#include "widgets/dialogs/file_dialogs.hpp"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMetaProperty>
#include <QPushButton>
#include <QSpinBox>

namespace mazestack {
namespace {

std::filesystem::path pathIn(const QLineEdit& field) {
    const QString typed = field.text();
    return FileName(typed.startsWith("~/") ? QDir::homePath() + typed.sliced(1) : typed).path;
}

} // namespace

RunDialog::RunDialog(bool isClass, Preferences& preferences, QWidget* parent)
    : QDialog(parent), isClass_(isClass),
      remembered_(isClass ? preferences.markClass : preferences.testProgram),
      form_(new QFormLayout(this)) {
    setWindowTitle(isClass ? tr("Mark a Class") : tr("Test a Program"));
    addHeading(isClass ? tr("The programs") : tr("The program"));
    programs_ = isClass ? addPath("programs", tr("&Submissions:"), tr("Moodle's zip, or a folder"),
                                  true, true)
                        : addPath("programs", tr("&Folder:"),
                                  tr("where its files are; it runs in a copy"), true, false);
    build_ = addText("build", tr("&Build with:"), tr("such as javac *.java; may be empty"));
    run_ =
        addText("run", tr("R&un with:"), tr("such as java Maze {}, where {} is the maze's file"));
    seconds_ = addNumber("seconds", tr("S&econds for a run:"), 1, run::Commands().seconds, 3600);
    if (isClass) {
        shared_ = addPath("shared", tr("Sandbox may re&ad:"), tr("only the system's own programs"),
                          true, false);
    }

    addHeading(tr("The mazes"));
    mazes_ = addPath("mazes", tr("&Mazes:"), tr("the built-in test mazes"), true, false);
    like_ = addPath("like", tr("Spelled &like:"), tr("a maze file that it can read; may be empty"),
                    false, true);
    mazeName_ = addText("mazeName", tr("File's &name:"), run::Commands().mazeName);
    input_ = addText("input", tr("&Typed at prompts:"),
                     tr("nothing; {} is the file, and \\n ends a line"));
    if (!isClass) {
        hunt_ = addNumber("hunt", tr("Then ran&dom ones:"), 0, 30, 100'000);
        hunt_->setToolTip(tr("A random maze that fails is shrunk until it is easy to debug"));
    }

    addHeading(tr("The answers"));
    addChecking();

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* start = buttons->addButton(tr("&Run"), QDialogButtonBox::AcceptRole);
    form_->addRow(buttons);
    start->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &RunDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    const auto enable = [this, start] {
        start->setEnabled(!programs_->text().isEmpty() && !run_->text().trimmed().isEmpty());
    };
    connect(programs_, &QLineEdit::textChanged, this, enable);
    connect(run_, &QLineEdit::textChanged, this, enable);
    enable();
    resize(fontMetrics().averageCharWidth() * 100, sizeHint().height());
}

void RunDialog::addHeading(const QString& text) {
    auto* heading = new QLabel(text);
    QFont bold = heading->font();
    bold.setBold(true);
    heading->setFont(bold);
    heading->setContentsMargins(0, form_->rowCount() > 0 ? fontMetrics().height() / 2 : 0, 0, 0);
    form_->addRow(heading);
}

void RunDialog::addChecking() {
    algorithm_ = new QComboBox;
    algorithm_->setObjectName("algorithm");
    for (const Algorithm algorithm : allAlgorithms) {
        algorithm_->addItem(AlgorithmText::of(algorithm).name);
    }
    algorithm_->setCurrentIndex(
        std::clamp(remembered_.get().value("algorithm").toInt(), 0, algorithm_->count() - 1));
    algorithm_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    form_->addRow(tr("Searc&h:"), algorithm_);
    visited_ = new QCheckBox(tr("&Visited squares will do in place of a path"));
    visited_->setObjectName("visited");
    visited_->setChecked(remembered_.get().value("visited").toBool());
    form_->addRow(QString(), visited_);
}

QLineEdit* RunDialog::addText(const char* name, const QString& label, const QString& example) {
    auto* field = new QLineEdit(remembered_.get().value(name).toString());
    field->setObjectName(name);
    field->setPlaceholderText(example);
    form_->addRow(label, field);
    return field;
}

QLineEdit* RunDialog::addPath(const char* name, const QString& label, const QString& example,
                              bool takesFolder, bool takesFile) {
    QLineEdit* field = addText(name, label, example);
    auto* row = new QHBoxLayout;
    form_->removeWidget(field);
    row->addWidget(field);
    form_->setLayout(form_->rowCount() - 1, QFormLayout::FieldRole, row);
    const auto addButton = [&](const QString& text, const std::function<QString()>& choose) {
        auto* button = new QPushButton(text);
        button->setAutoDefault(false);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, field, [=] {
            if (const QString path = choose(); !path.isEmpty()) {
                field->setText(QDir::toNativeSeparators(path));
            }
        });
    };
    if (takesFile) {
        addButton(takesFolder ? tr("Zip…") : tr("File…"),
                  [this] { return FileDialogs::anyToOpen(this, windowTitle()); });
    }
    if (takesFolder) {
        addButton(tr("Folder…"), [this, field] {
            return QFileDialog::getExistingDirectory(this, windowTitle(), field->text());
        });
    }
    return field;
}

QSpinBox* RunDialog::addNumber(const char* name, const QString& label, int least, int usual,
                               int most) {
    auto* field = new QSpinBox;
    field->setObjectName(name);
    field->setRange(least, most);
    field->setValue(remembered_.get().value(name, usual).toInt());
    field->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    form_->addRow(label, field);
    return field;
}

run::Request RunDialog::request() const {
    const QString name =
        mazeName_->text().isEmpty() ? mazeName_->placeholderText() : mazeName_->text();
    run::Request request{.commands = {build_->text().trimmed(), run_->text(), name, input_->text(),
                                      seconds_->value()},
                         .programs = pathIn(*programs_),
                         .isClass = isClass_,
                         .inSandbox = isClass_,
                         .mazes = pathIn(*mazes_),
                         .like = pathIn(*like_),
                         .checking = {.acceptsVisited = visited_->isChecked(),
                                      .algorithm = allAlgorithms.at(algorithm_->currentIndex())},
                         .hunt = isClass_ ? 0 : hunt_->value()};
    if (isClass_ && !shared_->text().isEmpty()) {
        request.shared = {pathIn(*shared_)};
    }
    return request;
}

void RunDialog::accept() {
    QVariantMap typed;
    for (const QWidget* field : findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (!field->objectName().isEmpty()) {
            typed[field->objectName()] = field == algorithm_
                                             ? algorithm_->currentIndex()
                                             : field->metaObject()->userProperty().read(field);
        }
    }
    remembered_.set(typed);
    QDialog::accept();
}

} // namespace mazestack

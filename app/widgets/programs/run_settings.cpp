#include "widgets/programs/run_settings.hpp"

#include "io/file_name.hpp"
#include "render/words/algorithm_text.hpp"
#include "widgets/dialogs/file_dialogs.hpp"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTabWidget>

namespace mazestack {
namespace {

constexpr int usualSeconds = 10;
constexpr int usualRandomMazes = 30;

/// Each field writes its changes into `values`, under its own name.
class SettingsDialog : public QDialog {
public:
    SettingsDialog(QVariantMap given, QWidget* parent) : QDialog(parent), values(std::move(given)) {
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        pages_->setTabBarAutoHide(true);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(pages_);
        layout->addWidget(buttons);
    }

    void addPage(const QString& title) {
        form_ = new QFormLayout(new QWidget);
        pages_->addTab(form_->parentWidget(), title);
    }

    void addNote(const QString& text) { form_->addRow(QString(), new QLabel(text)); }

    void addText(const char* name, const QString& label, const QString& hint,
                 const QString& found) {
        form_->addRow(label, textField(name, hint, found));
    }

    void addPath(const char* name, const QString& label, const QString& hint,
                 QString (*choose)(QWidget*, const QString&)) {
        QLineEdit* field = textField(name, hint, {});
        auto* button = new QPushButton(RunSettings::tr("Choose…"));
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, [=, this] {
            if (const QString path = choose(this, windowTitle()); !path.isEmpty()) {
                field->setText(QDir::toNativeSeparators(path));
            }
        });
        auto* row = new QHBoxLayout;
        row->addWidget(field);
        row->addWidget(button);
        form_->addRow(label, row);
    }

    void addNumber(const char* name, const QString& label, int least, int usual, int most) {
        auto* field = new QSpinBox;
        field->setRange(least, most);
        field->setValue(values.value(name, usual).toInt());
        add(name, label, field, &QSpinBox::valueChanged);
    }

    void addSwitch(const char* name, const QString& text) {
        auto* field = new QCheckBox(text);
        field->setChecked(values.value(name).toBool());
        add(name, {}, field, &QCheckBox::toggled);
    }

    void addAlgorithms(const char* name, const QString& label) {
        auto* field = new QComboBox;
        for (const Algorithm algorithm : allAlgorithms) {
            field->addItem(AlgorithmText::of(algorithm).name);
        }
        field->setCurrentIndex(values.value(name).toInt());
        add(name, label, field, &QComboBox::currentIndexChanged);
    }

    QVariantMap values;

private:
    QLineEdit* textField(const char* name, const QString& hint, const QString& found) {
        const QString given = values.value(name).toString();
        auto* field = new QLineEdit(given.isEmpty() ? found : given);
        field->setObjectName(name);
        field->setPlaceholderText(hint);
        field->setMinimumWidth(fontMetrics().averageCharWidth() * 56);
        connect(field, &QLineEdit::textChanged, this,
                [this, name](const QString& text) { values[name] = text; });
        return field;
    }

    template <typename Field, typename Signal>
    void add(const char* name, const QString& label, Field* field, Signal changed) {
        field->setObjectName(name);
        field->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        connect(field, changed, this, [this, name](int value) { values[name] = value; });
        form_->addRow(label, field);
    }

    QTabWidget* pages_ = new QTabWidget;
    QFormLayout* form_ = nullptr;
};

} // namespace

QString RunSettings::path(const char* name) const {
    const QString typed = values_.value(name).toString();
    return typed.startsWith("~/") ? QDir::homePath() + typed.sliced(1) : typed;
}

run::TestOptions RunSettings::testOptions() const {
    const auto text = [&](const char* name) { return values_.value(name).toString(); };
    const std::size_t algorithm = values_.value("algorithm").toUInt() % allAlgorithms.size();
    return {
        .given = {{text("build").trimmed()},
                  {text("run").trimmed()},
                  text("mazeName"),
                  text("input")},
        .time = std::chrono::seconds(values_.value("seconds", usualSeconds).toInt()),
        .mazes = FileName(path("mazes")).path,
        .like = FileName(path("like")).path,
        .checking = {.acceptsVisited = isOn("visited"), .algorithm = allAlgorithms.at(algorithm)},
        .acceptsYesNo = isOn("yesNo"),
        .requiresAlgorithm = isOn("requireAlgorithm")};
}

int RunSettings::randomMazes() const {
    return values_.value("hunt", usualRandomMazes).toInt();
}

bool RunSettings::differsFromUsual() const {
    return std::ranges::any_of(values_.keys(), [&](const QString& name) {
        const QVariant value = values_[name];
        return name == u"seconds" ? value != usualSeconds : name != u"programs" && value.toBool();
    });
}

QString RunSettings::commandOf(const run::Launch& launch) {
    return launch.typedRun().replace("{}", tr("FILE"));
}

bool RunSettings::edit(Subject subject, const run::Launch& found, QWidget* parent) {
    constexpr int anHour = 3600;
    const bool isClass = subject == Subject::WholeClass;
    const QString lookedFor = tr("mazestack finds this");
    SettingsDialog dialog(values_, parent);
    dialog.setWindowTitle(isClass ? tr("How to Mark the Class") : tr("How to Run the Program"));
    dialog.addPage(tr("Launch"));
    dialog.addText("build", tr("&Build with:"), lookedFor, found.build.text);
    dialog.addText("run", tr("&Run with:"), lookedFor, found.typedRun());
    dialog.addText("mazeName", tr("&Name of the maze's file:"), lookedFor, found.mazeName);
    dialog.addText("input", tr("&Typed at prompts:"), lookedFor, found.input);
    dialog.addNote(tr("Write {} for the maze's file. At a prompt, \\n ends a line."));
    if (subject != Subject::OneStudent) {
        dialog.addNumber("seconds", tr("&Seconds for one run:"), 1, usualSeconds, anHour);
        if (isClass) {
            dialog.addPath("starter", tr("The course's own files:"), tr("none"),
                           FileDialogs::folder);
            dialog.addPath("shared", tr("The sandbox may also read:"), tr("nothing more"),
                           FileDialogs::folder);
        }
        dialog.addPage(tr("Mazes"));
        dialog.addPath("mazes", tr("Folder of mazes:"), tr("mazestack makes them"),
                       FileDialogs::folder);
        dialog.addPath("like", tr("Spelled like this file:"), lookedFor, FileDialogs::anyToOpen);
        if (!isClass) {
            dialog.addNumber("hunt", tr("Ran&dom mazes:"), 0, usualRandomMazes, 100'000);
        }
        dialog.addPage(tr("Answers"));
        dialog.addAlgorithms("algorithm", tr("Searc&h:"));
        dialog.addSwitch("requireAlgorithm", tr("A program must be seen to do this search"));
        dialog.addSwitch("visited", tr("The visited squares will do in place of a path"));
        dialog.addSwitch("yesNo", tr("A yes or a no will do in place of a path"));
        if (isClass) {
            dialog.addSwitch("collected", tr("The students handed in outputs, and not programs"));
        }
    }
    if (dialog.exec() != QDialog::Accepted) {
        return false;
    }
    values_ = dialog.values;
    return true;
}

} // namespace mazestack

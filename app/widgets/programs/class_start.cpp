#include "widgets/programs/class_start.hpp"

#include "widgets/dialogs/file_dialogs.hpp"
#include "widgets/panels/plain_widgets.hpp"

#include <QDir>
#include <QGridLayout>
#include <QLineEdit>

namespace mazestack {

ClassStart::ClassStart(Preferences& preferences)
    : preferences_(preferences), path_(new QLineEdit(settings().path("programs"))),
      options_(plainLabel("options", true)),
      mark_(keyButton(tr("&Mark the Class"), this, [this] { emit markWanted(); })) {
    QLabel* heading = headingLabel("heading");
    heading->setText(tr("Where are the submissions?"));
    QLabel* text = plainLabel("text", true);
    text->setText(tr("Choose or drop the download from Moodle or Canvas, or a folder that has a "
                     "folder or a zip for each student."));
    path_->setObjectName("programs");
    path_->setAccessibleName(tr("Submissions"));
    path_->setAcceptDrops(false); // the window takes them
    path_->setMinimumWidth(fontMetrics().averageCharWidth() * 48);
    mark_->setDefault(true);
    setFocusProxy(path_);
    connect(path_, &QLineEdit::returnPressed, mark_, &QPushButton::click);
    connect(path_, &QLineEdit::textChanged, this, [this](const QString& typed) {
        RunSettings changed = settings();
        changed.set("programs", typed);
        store(changed);
    });

    auto* box = new QGridLayout;
    box->setVerticalSpacing(fontMetrics().height() / 2);
    box->addWidget(heading, 0, 0, 1, 3);
    box->addWidget(text, 1, 0, 1, 3);
    box->addWidget(path_, 2, 0);
    box->addWidget(
        keyButton(tr("Choose Zip…"), this,
                  [this] { setPath(FileDialogs::anyToOpen(this, tr("Choose the Submissions"))); }),
        2, 1);
    box->addWidget(
        keyButton(tr("Choose Folder…"), this,
                  [this] { setPath(FileDialogs::folder(this, tr("Choose the Submissions"))); }),
        2, 2);
    box->addWidget(options_, 3, 0);
    box->addWidget(keyButton(tr("&Options…"), this, [this] { editSettings(); }), 3, 1);
    box->addWidget(mark_, 3, 2);
    auto* layout = new QGridLayout(this);
    layout->addLayout(box, 1, 1);
    for (const int edge : {0, 2}) {
        layout->setRowStretch(edge, 2 + edge);
        layout->setColumnStretch(edge, 1);
    }
    store(settings());
}

void ClassStart::setPath(const QString& path) {
    if (!path.isEmpty()) {
        path_->setText(QDir::toNativeSeparators(path));
        path_->setFocus();
    }
}

void ClassStart::editSettings() {
    RunSettings changed = settings();
    changed.edit(RunSettings::Subject::WholeClass, {}, window());
    store(changed);
}

/// What is remembered from an earlier class must not apply unseen.
void ClassStart::store(const RunSettings& settings) {
    preferences_.markClass.set(settings.values());
    mark_->setEnabled(!path_->text().isEmpty());
    options_->setText(settings.differsFromUsual() ? tr("Your choices under Options will be used.")
                                                  : QString());
}

} // namespace mazestack

#include "widgets/programs/start_box.hpp"

#include "widgets/dialogs/messages.hpp"
#include "widgets/panels/plain_widgets.hpp"

#include <QFileInfo>
#include <QProgressBar>
#include <QVBoxLayout>

namespace mazestack {

StartBox::StartBox(OwnProgram& program)
    : program_(program), heading_(headingLabel("startHeading")),
      text_(plainLabel("startText", true)), progress_(new QProgressBar),
      button_(keyButton({}, this, [this] {
          if (program_.path().isEmpty()) {
              emit folderWanted();
          } else if (program_.isTesting()) {
              program_.testJob().cancel();
          } else {
              program_.test();
          }
      })) {
    progress_->setRange(0, 0);
    progress_->setFixedHeight(6);
    button_->setDefault(true);
    button_->setMinimumHeight(button_->sizeHint().height() + 8);
    setFocusProxy(button_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 12, 16, 12);
    layout->addWidget(heading_);
    layout->addWidget(text_);
    layout->addWidget(progress_);
    layout->addWidget(button_);
    layout->addStretch();
}

void StartBox::refresh() {
    const QString name = QFileInfo(program_.path()).fileName();
    progress_->setVisible(program_.isTesting());
    if (program_.path().isEmpty()) {
        heading_->setText(tr("Test your own program"));
        text_->setText(tr("Choose its folder, or drop the folder or a source file here. It may be "
                          "in Java, Python, C or C++."));
        button_->setText(tr("Choose Folder…"));
    } else if (program_.isTesting()) {
        heading_->setText(tr("Testing “%1”").arg(name));
        text_->setText(sentenceOnStage());
        button_->setText(tr("Stop"));
    } else {
        const QString& error = program_.error();
        heading_->setText(
            (error.isEmpty() ? tr("“%1” is ready") : tr("“%1” was not tested")).arg(name));
        text_->setText(error.isEmpty() ? tr("mazestack will run a copy of it on test mazes, and "
                                            "watch its stack. Your files stay as they are.")
                                       : Messages::sentence(error));
        button_->setText(tr("Run My Program"));
    }
}

QString StartBox::sentenceOnStage() const {
    switch (program_.stage()) {
    case run::Stage::FindingLaunch: return tr("Finding out how to build it and run it…");
    case run::Stage::Running:
        return tr("Running it on the test mazes. If it loops for ever on some of them, this takes "
                  "longer.");
    case run::Stage::Shrinking: return tr("Looking for a small maze that fails…");
    case run::Stage::Watching: break;
    }
    return tr("Watching its stack…");
}

} // namespace mazestack

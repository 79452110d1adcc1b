#include "widgets/dialogs/read_as_dialog.hpp"

#include "widgets/dialogs/maze_preview.hpp"
#include "widgets/dialogs/messages.hpp"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace mazestack {

ReadAsDialog::ReadAsDialog(MazeSource source, const QString& question, const Theme* theme,
                           QWidget* parent)
    : QDialog(parent), source_(std::move(source)), theme_(theme), layout_(new QGridLayout(this)),
      remark_(new QLabel) {
    setWindowTitle(tr("Read As"));
    auto* heading = new QLabel(question.arg(source_.name));
    for (QLabel* label : {heading, remark_}) {
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
        label->setAlignment(Qt::AlignTop);
    }
    remark_->setObjectName("remark");
    remark_->setMinimumHeight(3 * fontMetrics().lineSpacing());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    open_ = buttons->button(QDialogButtonBox::Open);
    open_->setDefault(true);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        accept();
        emit chosen(source_);
    });
    layout_->addWidget(heading, 0, 0, 1, 2);
    layout_->addWidget(remark_, 2, 0, 1, 2);
    layout_->addWidget(buttons, 3, 0, 1, 2);
    layout_->setRowStretch(1, 1);
    layout_->setColumnStretch(1, 1);
}

void ReadAsDialog::setContent(QLayout* controls, QWidget* view) {
    view->setObjectName("preview");
    layout_->addLayout(controls, 1, 0);
    layout_->addWidget(view, 1, 1);
}

void ReadAsDialog::readAgain() {
    const auto read = [source = source_, theme = theme_,
                       side = qRound(previewSide * devicePixelRatioF())](const Progress& progress) {
        Preview preview;
        auto content = Content::read(source, progress);
        if (!content) {
            preview.error = content.error();
        }
        if (!content && !preview.error->choices.empty() && !preview.error->isAboutPicture) {
            content = Content::read(
                {source.path, source.name, source.bytes, preview.error->choices[0].options},
                progress);
        }
        if (content) {
            preview.image =
                theme != nullptr ? previewOfMaze(content->reading.maze, *theme, side) : QImage();
            preview.reading = std::make_shared<Reading>(std::move(content->reading));
        }
        return preview;
    };
    job_.start(read, [this](const Preview& preview) {
        QStringList remarks;
        if (preview.error) {
            remarks
                << (preview.reading
                        ? tr("This can be read in more than one way. After Open, you choose which.")
                        : Messages::causeOf(*preview.error));
        } else {
            const Maze& maze = preview.reading->maze;
            remarks << (maze.model() == Model::Cells ? tr("%L1 by %L2 cells.")
                                                     : tr("%L1 by %L2 squares."))
                           .arg(maze.cols())
                           .arg(maze.rows());
            for (const Note& note : preview.reading->notes) {
                remarks << QString::fromStdString(note.text);
            }
        }
        remark_->setText(remarks.join(u' '));
        open_->setEnabled(preview.reading != nullptr);
        showPreview(preview);
    });
}

} // namespace mazestack

#include "widgets/dialogs/reading_dialog.hpp"

#include "widgets/dialogs/maze_preview.hpp"
#include "widgets/dialogs/messages.hpp"

#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QShortcut>
#include <QToolButton>
#include <QVBoxLayout>

namespace mazestack {
namespace {

constexpr int previewSide = 220;

} // namespace

ReadingDialog::ReadingDialog(const MazeSource& source, const ReadError& tossUp, const Theme& theme,
                             QWidget* parent)
    : QDialog(parent) {
    setWindowTitle(tr("Which Maze Is Meant?"));
    const QString cause = Messages::causeOf(tossUp);
    auto* question = new QLabel(
        tossUp.choices.size() > 1
            ? tr("“%1” can be read in more than one way. Choose the one that looks right.")
                  .arg(source.name)
            : tr("“%1” cannot be read as it stands. %2").arg(source.name, cause));
    question->setTextFormat(Qt::PlainText);
    question->setWordWrap(true);
    question->setMinimumWidth(2 * previewSide);
    auto* choices = new QHBoxLayout;
    std::vector<MazeSource> sources;
    QList<QToolButton*> buttons;
    for (const Alternative& choice : tossUp.choices) {
        sources.push_back({source.path, source.name, source.bytes, choice.options});
        auto* button = buttons.emplace_back(new QToolButton);
        button->setText(Messages::buttonText(QString::fromStdString(choice.label)));
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setIconSize({previewSide, previewSide});
        new QShortcut(Qt::Key_Return, button, button, &QToolButton::click, Qt::WidgetShortcut);
        choices->addWidget(button);
        connect(button, &QToolButton::clicked, this, [this, meant = sources.back()] {
            accept();
            emit chosen(meant);
        });
    }
    auto* cancel = new QDialogButtonBox(QDialogButtonBox::Cancel);
    connect(cancel, &QDialogButtonBox::rejected, this, &QDialog::reject);
    if (!tossUp.symbols.empty() || tossUp.isAboutPicture) {
        connect(cancel->addButton(tr("Read &As…"), QDialogButtonBox::ActionRole),
                &QPushButton::clicked, this, [this] {
                    reject();
                    emit readAsWanted();
                });
    }
    auto* layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addWidget(question);
    layout->addLayout(choices);
    layout->addWidget(cancel);
    buttons.front()->setFocus();

    previews_.start(
        [sources, &theme,
         side = qRound(previewSide * devicePixelRatioF())](const Progress& progress) {
            QList<QImage> images;
            for (const MazeSource& each : sources) {
                const auto content = Content::read(each, progress);
                images << (content ? previewOfMaze(content->reading.maze, theme, side) : QImage());
            }
            return images;
        },
        [buttons](const QList<QImage>& images) {
            for (qsizetype index = 0; index < images.size(); ++index) {
                buttons[index]->setIcon(QPixmap::fromImage(images[index]));
            }
        });
    previews_.waitFor(std::chrono::milliseconds(20));
}

} // namespace mazestack

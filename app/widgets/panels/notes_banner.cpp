#include "widgets/panels/notes_banner.hpp"

#include "widgets/dialogs/messages.hpp"

namespace mazestack {

NotesBanner::NotesBanner(const Display& display, const Document& document, const Loader& loader)
    : Banner(display, "notesBanner"), document_(document) {
    setAccessibleName(tr("Notes on the file"));
    connect(&document, &Document::replaced, this, &NotesBanner::showNotes);
    connect(&document, &Document::saved, this, &QWidget::hide);
    connect(&document, &Document::fileStateChanged, this, [this] {
        if (document_.hasWork() && !showsTrouble_) { // another reading would throw the work away
            hide();
        }
    });
    connect(&loader, &Loader::failed, this,
            [this](const MazeSource& source, const ReadError& error, Document::Arrival arrival) {
                if (arrival == Document::Arrival::Reloaded) {
                    showTrouble(
                        tr("%1\nThis is the last good version of the maze.")
                            .arg(QString::fromStdString(error.message(source.name.toStdString()))));
                }
            });
    connect(&document, &Document::fileWentMissing, this, [this] {
        showTrouble(tr("“%1” has been deleted or moved. Save the maze if you want to keep it.")
                        .arg(document_.source().name));
    });
    connect(&loader, &Loader::sameOnDisk, this, [this] {
        if (std::exchange(showsTrouble_, false)) {
            hide();
        }
    });
}

void NotesBanner::showNotes() {
    showsTrouble_ = false;
    clearControls();
    QStringList texts;
    for (const Note& note : document_.reading().notes) {
        texts << Messages::sentence(QString::fromStdString(note.text));
        if (note.other) {
            MazeSource other = document_.source();
            other.options = note.other->options;
            addButton(Messages::buttonText(QString::fromStdString(note.other->label)),
                      [this, other] { emit otherReadingWanted(other); });
        }
    }
    if (document_.reading().lattice ||
        std::ranges::any_of(document_.reading().notes, &Note::isAboutSymbols)) {
        addButton(tr("Read As…"), [this] { emit readAsWanted(); });
    }
    addButton(tr("Dismiss"), [this] { hide(); });
    setVisible(!texts.isEmpty());
    setText(texts.join(u' '), &Theme::cross);
}

void NotesBanner::showTrouble(const QString& text) {
    showsTrouble_ = true;
    clearControls();
    addButton(tr("Dismiss"), [this] { hide(); });
    show();
    setText(text, &Theme::failure);
}

} // namespace mazestack

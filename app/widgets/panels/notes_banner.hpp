#pragma once

#include "state/loader.hpp"
#include "widgets/panels/banner.hpp"

namespace mazestack {

/// Tells of the reader's guesses, with a button for each other reading, and of trouble with the
/// open file.
class NotesBanner : public Banner {
    Q_OBJECT

public:
    NotesBanner(const Display& display, const Document& document, const Loader& loader);

signals:
    void otherReadingWanted(const mazestack::MazeSource& source);
    void readAsWanted();

private:
    void showNotes();
    void showTrouble(const QString& text);

    const Document& document_;
    bool showsTrouble_ = false;
};

} // namespace mazestack

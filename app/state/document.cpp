#include "state/document.hpp"

#include <QScopedValueRollback>

#include <algorithm>

namespace mazestack {

/// Holds the edits that its next `undo` or `redo` will apply.
class Document::Command : public QUndoCommand {
public:
    Command(Document& document, const QString& text, Edit edit, Purpose purpose)
        : QUndoCommand(text), document_(document), edits_{std::move(edit)}, purpose_(purpose),
          id_(document.command_) {}

    void redo() override { document_.applyInTurn(edits_, purpose_); }
    void undo() override { document_.applyInTurn(edits_, purpose_); }
    int id() const override { return id_; }
    bool mergeWith(const QUndoCommand* other) override {
        const std::vector<Edit>& later = static_cast<const Command*>(other)->edits_;
        edits_.insert(edits_.begin(), later.begin(), later.end());
        return true;
    }

private:
    Document& document_;
    std::vector<Edit> edits_;
    Purpose purpose_;
    int id_;
};

Document::Document(Content content) : content_(std::make_shared<Content>(std::move(content))) {
    connect(&undoStack_, &QUndoStack::indexChanged, this, &Document::fileStateChanged);
}

Document::~Document() {
    stopReaders();
    undoStack_.blockSignals(true); // it clears itself, and would tell a half-destroyed document
}

void Document::setFileMissing(bool missing) {
    if (std::exchange(isFileMissing_, missing) != missing) {
        emit fileStateChanged();
        if (missing) {
            emit fileWentMissing();
        }
    }
}

void Document::replace(Content content, Arrival arrival) {
    if (isKept_) {
        waiting_.emplace(std::move(content), arrival);
        return;
    }
    auto next = std::make_shared<Content>(std::move(content));
    stopReaders();
    emit aboutToChange();
    content_ = std::move(next);
    waiting_.reset();
    isFileMissing_ = false;
    isWorkedOn_ = arrival == Arrival::Recovered;
    emit changed();
    undoStack_.clear();
    if (isWorkedOn_) {
        undoStack_.resetClean();
    }
    emit replaced(arrival);
    emit fileStateChanged();
}

void Document::keepMazeDuring(const std::function<void()>& work) {
    {
        const QScopedValueRollback keeping(isKept_, true);
        work();
    }
    if (waiting_ && !isKept_) {
        replace(std::move(waiting_->first), waiting_->second);
    }
}

void Document::markSaved(MazeSource file, std::string_view format, bool isWhole) {
    content_->source = std::move(file);
    isFileMissing_ = false;
    content_->reading.format = format;
    content_->reading.notes.clear();
    content_->reading.lattice.reset();
    isWorkedOn_ = !isWhole;
    isWhole ? undoStack_.setClean() : undoStack_.resetClean();
    emit saved();
    emit fileStateChanged();
}

void Document::setWall(Square square, Direction side, bool wall) {
    if (maze().neighbour(square, side) && maze().isOpen(square, side) == wall) {
        push(wall ? tr("Draw Walls") : tr("Erase Walls"), SetWall{square, side, wall});
    }
}

void Document::setClosed(Square cell, bool closed) {
    if (maze().isClosed(cell) != closed && cell != maze().start() && !maze().isFinish(cell)) {
        push(closed ? tr("Close Cells") : tr("Open Cells"), SetCell{cell, closed});
    }
}

void Document::moveStart(Square to, Purpose purpose) {
    setEnds(tr("Move Start"), {to, maze().finishes()}, purpose);
}

void Document::moveFinish(Square from, Square to, Purpose purpose) {
    if (!maze().isFinish(to)) {
        SetEnds ends{maze().start(), maze().finishes()};
        std::ranges::replace(ends.finishes, from, to);
        setEnds(tr("Move Finish"), std::move(ends), purpose);
    }
}

void Document::setOnlyFinish(Square to, Purpose purpose) {
    setEnds(tr("Move Finish"), {maze().start(), {to}}, purpose);
}

void Document::toggleFinish(Square square) {
    SetEnds ends{maze().start(), maze().finishes()};
    const bool removed = std::erase(ends.finishes, square) > 0;
    if (!removed) {
        ends.finishes.push_back(square);
    }
    setEnds(removed ? tr("Remove Finish") : tr("Add Finish"), std::move(ends), Purpose::Work);
}

void Document::resize(Resize resize) {
    push(tr("Resize"), std::move(resize));
}

void Document::setEnds(const QString& text, SetEnds ends, Purpose purpose) {
    const auto isClosed = [this](Square square) { return maze().isClosed(square); };
    const bool isSame = ends.start == maze().start() && ends.finishes == maze().finishes();
    if (!isSame && !ends.finishes.empty() && !isClosed(ends.start) &&
        std::ranges::none_of(ends.finishes, isClosed)) {
        push(text, std::move(ends), purpose);
    }
}

void Document::addReader(const QFuture<void>& reader) {
    std::erase_if(readers_, [](const QFuture<void>& old) { return old.isFinished(); });
    readers_.push_back(reader);
}

void Document::stopReaders() {
    std::ranges::for_each(readers_, &QFuture<void>::cancel);
    std::ranges::for_each(readers_, &QFuture<void>::waitForFinished);
    readers_.clear();
}

void Document::push(const QString& text, Edit edit, Purpose purpose) {
    undoStack_.push(new Command(*this, text, std::move(edit), purpose));
}

void Document::applyInTurn(std::vector<Edit>& edits, Purpose purpose) {
    for (const Edit& edit : edits) {
        if (const auto* resize = std::get_if<Resize>(&edit)) {
            resize->other->requireRoom();
        }
    }
    stopReaders();
    emit aboutToChange();
    for (Edit& edit : edits) {
        apply(edit, *content_);
    }
    std::ranges::reverse(edits); // they are now their own inverses, which apply last to first
    isWorkedOn_ = isWorkedOn_ || purpose == Purpose::Work;
    emit changed();
}

} // namespace mazestack

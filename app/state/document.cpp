#include "state/document.hpp"

#include <QFileInfo>

#include <algorithm>

namespace mazestack {

MazeSource MazeSource::file(const QString& path, ReadOptions options) {
    const QFileInfo info(path);
    return {info.absoluteFilePath(), info.fileName(), {}, std::move(options)};
}

QString MazeSource::baseName() const {
    return QFileInfo(name).completeBaseName();
}

Content::Content(Reading read, MazeSource from)
    : reading(std::move(read)), source(std::move(from)) {
    // Room for its searches. Finding none now, on the worker, leaves the open maze as it is.
    const detail::ZeroedBytes room(3 * reading.maze.size().area());
    if (reading.maze.model() == Model::Cells) {
        blocks.emplace(reading.maze.size(), reading.maze.bytes());
    }
}

/// Holds the edits that its next `undo` or `redo` will apply.
class Document::Command : public QUndoCommand {
public:
    Command(Document& document, const QString& text, std::vector<Change> edits, Purpose purpose)
        : QUndoCommand(text), document_(document), edits_(std::move(edits)), purpose_(purpose),
          id_(document.command_) {}

    void redo() override { document_.applyInTurn(edits_, purpose_); }
    void undo() override { document_.applyInTurn(edits_, purpose_); }
    int id() const override { return id_; }
    bool mergeWith(const QUndoCommand* other) override {
        const std::vector<Change>& later = static_cast<const Command*>(other)->edits_;
        edits_.insert(edits_.begin(), later.begin(), later.end());
        return true;
    }

private:
    Document& document_;
    std::vector<Change> edits_;
    Purpose purpose_;
    int id_;
};

Document::Document(Content content) : content_(std::make_shared<Content>(std::move(content))) {
    connect(&undoStack_, &QUndoStack::indexChanged, this, &Document::fileStateChanged);
}

Document::~Document() {
    undoStack_.blockSignals(true); // it clears itself, and would tell a half-destroyed document
}

void Document::replace(Content content, Arrival arrival) {
    auto next = std::make_shared<Content>(std::move(content));
    emit aboutToChange();
    content_ = std::move(next);
    hasWork_ = arrival == Arrival::Recovered;
    emit changed();
    undoStack_.clear();
    if (hasWork_) {
        undoStack_.resetClean();
    }
    emit replaced(arrival);
    emit fileStateChanged();
}

void Document::markSaved(const QString& path, std::string_view format, bool isWhole) {
    content_->source = MazeSource::file(path);
    content_->reading.format = format;
    content_->reading.notes.clear();
    content_->reading.lattice.reset();
    if (isWhole) {
        hasWork_ = false;
        undoStack_.setClean();
    } else {
        undoStack_.resetClean();
    }
    emit saved();
    emit fileStateChanged();
}

void Document::setWall(Square square, Direction side, bool wall) {
    if (maze().neighbour(square, side) && maze().isOpen(square, side) == wall) {
        push(wall ? tr("Draw Walls") : tr("Erase Walls"), {SetWall{square, side, wall}});
    }
}

void Document::setClosed(Square cell, bool closed) {
    if (maze().isClosed(cell) != closed && cell != maze().start() && !maze().isFinish(cell)) {
        push(closed ? tr("Close Cells") : tr("Open Cells"), {SetCell{cell, closed}});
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

void Document::resize(Size size) {
    if (size != maze().size()) {
        push(tr("Resize"), resizing(maze(), size));
    }
}

void Document::setEnds(const QString& text, SetEnds ends, Purpose purpose) {
    const auto isClosed = [this](Square square) { return maze().isClosed(square); };
    const bool isSame = ends.start == maze().start() && ends.finishes == maze().finishes();
    if (!isSame && !ends.finishes.empty() && !isClosed(ends.start) &&
        std::ranges::none_of(ends.finishes, isClosed)) {
        push(text, {std::move(ends)}, purpose);
    }
}

void Document::push(const QString& text, std::vector<Change> edits, Purpose purpose) {
    undoStack_.push(new Command(*this, text, std::move(edits), purpose));
}

void Document::applyInTurn(std::vector<Change>& edits, Purpose purpose) {
    emit aboutToChange();
    for (Change& edit : edits) {
        const QRect touched = apply(edit, content_->reading.maze);
        if (std::holds_alternative<Resize>(edit)) {
            content_->reading.lattice.reset();
            if (content_->blocks) {
                content_->blocks.emplace(maze().size());
            }
        }
        if (content_->blocks) {
            content_->blocks->refresh(maze().bytes(), touched);
        }
    }
    std::ranges::reverse(edits); // they are now their own inverses, which apply last to first
    hasWork_ = hasWork_ || purpose == Purpose::Work;
    emit changed();
}

} // namespace mazestack

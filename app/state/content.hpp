#pragma once

#include "io/fingerprint.hpp"
#include "render/search/pyramid.hpp"

#include <mazestack/formats.hpp>

#include <QString>

namespace mazestack {

/// Where a maze came from, which is all that it takes to read it again.
struct MazeSource {
    /// Empty for a maze that has no file.
    QString path;
    /// What the title calls it.
    QString name;
    /// The content, for a maze that has no file.
    QByteArray bytes;
    ReadOptions options;
    /// Of the file as it was last read or saved; nothing where that is not known.
    std::optional<Fingerprint> fingerprint;

    static MazeSource file(const QString& path, ReadOptions options = {});
    /// The name without its extension, from which the names of new files are made.
    QString baseName() const;
};

/// A maze made ready to show. Making one takes a pass over the maze, so a `Job` does it.
struct Content {
    explicit Content(Reading read, MazeSource from = {});

    /// Reads a source, on any thread.
    static std::expected<Content, ReadError> read(MazeSource source, const Progress& progress = {});

    /// Throws `std::bad_alloc` unless there is memory for the searches of this maze. Asking before
    /// the maze goes on show lets the open one stay as it is.
    void requireRoom() const;

    Reading reading;
    MazeSource source;
    /// For a cell maze.
    std::optional<Pyramid> blocks;
};

} // namespace mazestack

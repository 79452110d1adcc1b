#pragma once

#include "io/fingerprint.hpp"
#include "io/read_file.hpp"

namespace mazestack {

/// Reads the maze in a file, on any thread. Every failure is an error, too little memory included.
/// The file's bytes are freed before it returns.
ReadResult openMaze(const FileName& name, const ReadOptions& options,
                    const Progress& progress = {});

/// `readFile` for the window, or with `most`, `readBeginning`. It refuses a pipe, since the wait
/// for its writer cannot be cancelled.
std::expected<FileBytes, QString> readOrdinaryFile(const FileName& name,
                                                   const Progress& progress = {},
                                                   std::optional<std::size_t> most = {});

/// `openMaze` for the window. It refuses a pipe, and takes the fingerprint of the bytes.
ReadResult openOrdinaryMaze(const FileName& name, const ReadOptions& options,
                            Fingerprint& fingerprint, const Progress& progress = {});

/// `openMaze` for bytes that are in memory, such as the clipboard's.
ReadResult openMazeBytes(std::string_view bytes, const ReadOptions& options,
                         const Progress& progress = {});

/// What this program lends to the library's readers and writers.
Services servicesWith(Progress progress);

} // namespace mazestack

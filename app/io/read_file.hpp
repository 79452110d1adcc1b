#pragma once

#include "io/file_name.hpp"

#include <mazestack/detail/zeroed_bytes.hpp>
#include <mazestack/formats.hpp>

namespace mazestack {

/// Room for the text drawing of the largest maze, which is its longest spelling.
inline constexpr std::uint64_t maxFileBytes = std::uint64_t{8} << 30U;
/// Lower, because a pipe does not tell its size, and one that never ends must not fill the memory.
inline constexpr std::size_t maxStreamBytes = std::size_t{1} << 30U;

/// A copy of a file's content. A mapping would crash the program if the file shrank under it.
struct FileBytes {
    detail::ZeroedBytes storage;
    std::size_t size = 0;

    std::string_view view() const { return {reinterpret_cast<const char*>(storage.data()), size}; }
};

/// Reads a file, a pipe, or standard input for "-", on any thread. The error does not name the
/// file; it is a cause like `ReadError::cause`.
std::expected<FileBytes, QString> readFile(const FileName& name, const Progress& progress = {});

/// Like `readFile`, but stops without complaint after `most` bytes.
std::expected<FileBytes, QString> readBeginning(const FileName& name, std::size_t most,
                                                const Progress& progress = {});

/// All of a small file, such as a built-in one. It is empty if the file cannot be read.
QByteArray contentOf(const QString& path);

} // namespace mazestack

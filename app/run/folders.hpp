#pragma once

#include "run/cleanup.hpp"

#include <QString>

#include <filesystem>
#include <optional>
#include <stdexcept>

namespace mazestack::run {

namespace fs = std::filesystem;

/// Why something could not be copied, unpacked or read, in lower case with no full stop.
struct Failure : std::runtime_error {
    explicit Failure(const QString& cause) : std::runtime_error(cause.toStdString()) {}
};

/// A path as text, with `/` between its parts.
QString nameOf(const fs::path& path);
/// What an exception says, without the paths of scratch folders, which mean nothing to the user.
QString causeOf(const std::exception& error);

/// A new folder that only this user can read, removed with all that it holds.
class Scratch {
public:
    /// Throws `Failure`.
    Scratch();

    const fs::path& path() const { return path_; }

private:
    fs::path path_;
    Cleanup remover_;
};

/// Brings files into a scratch folder, as long as they stay within a size and a count. Each
/// function throws `Failure` or `fs::filesystem_error`.
class Importer {
public:
    static constexpr std::int64_t programBytes = std::int64_t{256} << 20U;
    static constexpr std::int64_t programFiles = 10'000;
    static constexpr int deepestFolder = 50;

    /// In somebody else's files a link could lead to the teacher's. In one's own, a link that leads
    /// out of the folder is followed, so that the copy has no way back to the original.
    enum class Links { Follow, LeaveOut };

    /// It has room for this many programs.
    explicit Importer(int programs = 1)
        : mostBytes_(programs * programBytes), mostFiles_(programs * programFiles) {}

    /// Copies a file, or a folder with all that it holds but Git's store. A file that is there
    /// already stays as it is.
    void copy(const fs::path& from, const fs::path& to, Links links);
    /// Unpacks the files and folders of a zip, tar, 7z or rar archive, and none of its links.
    void unpack(const fs::path& archive, const fs::path& to);

    static bool isArchive(const fs::path& path);

private:
    void copyInside(const fs::path& top, const fs::path& from, const fs::path& to, Links links,
                    int depth);
    void count(std::int64_t bytes, std::int64_t files, std::ptrdiff_t depth);

    std::int64_t mostBytes_;
    std::int64_t mostFiles_;
    std::int64_t bytes_ = 0;
    std::int64_t files_ = 0;
};

/// Makes the file's folder too. Throws `Failure` or `fs::filesystem_error`.
void writeFile(const fs::path& path, std::string_view bytes);

} // namespace mazestack::run

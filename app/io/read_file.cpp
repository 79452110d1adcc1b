#include "io/read_file.hpp"

#include <QCoreApplication>
#include <QFile>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <iostream>

namespace mazestack {
namespace {

namespace fs = std::filesystem;

struct FileReading {
    Q_DECLARE_TR_FUNCTIONS(FileReading)
};

/// Nothing unless it is an ordinary file. One of the two changes when somebody writes to it.
std::optional<std::pair<std::uintmax_t, fs::file_time_type>> sizeAndTimeOf(const FileName& name) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(name.path, error);
    if (error || isStandardStream(name)) {
        return std::nullopt;
    }
    return std::pair(size, fs::last_write_time(name.path, error));
}

std::unexpected<QString> cannotRead() {
    const std::error_code error(errno, std::generic_category());
    return std::unexpected(error == std::errc::no_such_file_or_directory
                               ? FileReading::tr("there is no such file")
                               : FileReading::tr("cannot be read: %1")
                                     .arg(inLowerCase(QString::fromStdString(error.message()))));
}

/// `size` is how many bytes are expected, or 0 if that is not known.
std::expected<FileBytes, QString> readStream(std::istream& in, std::size_t size, std::size_t most,
                                             const Progress& progress) {
    constexpr std::size_t bytesPerRead = std::size_t{1} << 24U;
    // One byte more than the file has, so that its end is found without growing.
    FileBytes bytes{detail::ZeroedBytes(std::min(size + 1, most))};
    while (bytes.size < most && in) {
        if (bytes.size == bytes.storage.size()) {
            detail::ZeroedBytes larger(std::min(4 * bytes.size + 1, most));
            std::ranges::copy(bytes.storage.span(), larger.data());
            bytes.storage = std::move(larger);
        }
        const std::size_t room = std::min(bytes.storage.size() - bytes.size, bytesPerRead);
        in.read(reinterpret_cast<char*>(bytes.storage.data() + bytes.size),
                static_cast<std::streamsize>(room));
        bytes.size += in.gcount();
        if (in.bad() || (&in == &std::cin && std::ferror(stdin) != 0)) {
            return cannotRead();
        }
        const auto done = static_cast<double>(std::min(bytes.size, size));
        if (progress && !progress(size == 0 ? 0 : done / static_cast<double>(size))) {
            return std::unexpected(FileReading::tr("cancelled"));
        }
    }
    return bytes;
}

} // namespace

std::expected<FileBytes, QString> readFile(const FileName& name, const Progress& progress) {
    const auto file = sizeAndTimeOf(name);
    if (file && file->first > maxFileBytes) {
        return std::unexpected(
            FileReading::tr("the file is too large to be a maze; the limit is %1 GiB")
                .arg(maxFileBytes >> 30U));
    }
    const std::size_t limit = std::max<std::size_t>(file ? file->first : 0, maxStreamBytes);
    auto bytes = readBeginning(name, limit + 1, progress);
    if (bytes && bytes->size > limit) {
        return std::unexpected(
            FileReading::tr("the input does not end within %1 GiB, the limit for a stream")
                .arg(maxStreamBytes >> 30U));
    }
    return bytes;
}

std::expected<FileBytes, QString> readBeginning(const FileName& name, std::size_t most,
                                                const Progress& progress) try {
    if (isStandardStream(name)) {
        return readStream(std::cin, 0, most, progress);
    }
    std::error_code leftToOpen;
    const fs::file_status status = fs::status(name.path, leftToOpen);
    if (fs::is_directory(status)) {
        return std::unexpected(FileReading::tr("this is a folder; expected a file"));
    }
    if (fs::is_character_file(status) || fs::is_block_file(status)) {
        return std::unexpected(FileReading::tr("this is a device; expected a file"));
    }
    const auto before = sizeAndTimeOf(name);
    std::ifstream file(name.path, std::ios::binary);
    if (!file) {
        return cannotRead();
    }
    auto bytes = readStream(file, before ? before->first : 0, most, progress);
    // The beginning of a file that is only growing, such as a log, is as good as any other.
    if (bytes && bytes->size < most && before != sizeAndTimeOf(name)) {
        return std::unexpected(
            FileReading::tr("the file changed while it was being read; try again"));
    }
    return bytes;
} catch (const std::bad_alloc&) {
    return std::unexpected(FileReading::tr("there is not enough memory to read this file"));
}

QByteArray contentOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace mazestack

#include "io/read_file.hpp"

#include "io/file_name.hpp"

#include <QCoreApplication>

#include <algorithm>
#include <cerrno>
#include <cstdio>

namespace mazestack {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t firstCapacity = std::size_t{1} << 16U;
constexpr std::size_t bytesPerRead = std::size_t{1} << 24U;

/// What changes when somebody writes to a file.
struct Stamp {
    std::uintmax_t size = 0;
    fs::file_time_type modified;

    bool operator==(const Stamp&) const = default;
};

/// Nothing unless it is a regular file.
std::optional<Stamp> stampOf(const fs::path& path) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    return error ? std::nullopt : std::optional(Stamp{size, fs::last_write_time(path, error)});
}

/// An open file or stream.
class Input {
    Q_DECLARE_TR_FUNCTIONS(Input)

public:
    static std::expected<Input, QString> open(const QString& name);

    std::expected<FileBytes, QString> readAll(const Progress& progress);
    std::expected<FileBytes, QString> read(std::size_t most, const Progress& progress);

private:
    struct Close {
        void operator()(std::FILE* file) const {
            if (file != stdin) {
                std::fclose(file);
            }
        }
    };

    static QString systemFailure();
    std::expected<FileBytes, QString> fill(std::size_t most, const Progress& progress);
    double shareOf(std::size_t bytes) const;

    std::unique_ptr<std::FILE, Close> file_;
    fs::path path_;
    std::optional<Stamp> stamp_;
};

QString Input::systemFailure() {
    const int code = errno;
    return code == ENOENT ? tr("there is no such file")
                          : tr("cannot be read: %1").arg(inLowerCase(qt_error_string(code)));
}

std::expected<Input, QString> Input::open(const QString& name) {
    Input input;
    if (isStandardStream(name)) {
        input.file_.reset(stdin);
        return input;
    }
    input.path_ = nativePath(name);
    std::error_code leftToOpen;
    const fs::file_status status = fs::status(input.path_, leftToOpen);
    if (fs::is_directory(status)) {
        return std::unexpected(tr("this is a folder; expected a file"));
    }
    if (fs::is_character_file(status) || fs::is_block_file(status)) {
        return std::unexpected(tr("this is a device; expected a file"));
    }
    input.stamp_ = stampOf(input.path_);
#ifdef Q_OS_WIN
    input.file_.reset(_wfopen(input.path_.c_str(), L"rb"));
#else
    input.file_.reset(std::fopen(input.path_.c_str(), "rb"));
#endif
    if (!input.file_) {
        return std::unexpected(systemFailure());
    }
    return input;
}

std::expected<FileBytes, QString> Input::readAll(const Progress& progress) {
    if (stamp_ && stamp_->size > maxFileBytes) {
        return std::unexpected(
            tr("the file is too large to be a maze; the limit is %1 GiB").arg(maxFileBytes >> 30U));
    }
    const std::size_t limit = std::max<std::size_t>(stamp_ ? stamp_->size : 0, maxStreamBytes);
    auto bytes = read(limit + 1, progress);
    if (bytes && bytes->size > limit) {
        return std::unexpected(tr("the input does not end within %1 GiB, the limit for a stream")
                                   .arg(maxStreamBytes >> 30U));
    }
    return bytes;
}

std::expected<FileBytes, QString> Input::read(std::size_t most, const Progress& progress) {
    try {
        auto bytes = fill(most, progress);
        // The beginning of a file that is only growing, such as a log, is as good as any other.
        if (bytes && bytes->size < most && stamp_ && stamp_ != stampOf(path_)) {
            return std::unexpected(tr("the file changed while it was being read; try again"));
        }
        return bytes;
    } catch (const std::bad_alloc&) {
        return std::unexpected(tr("there is not enough memory to read this file"));
    }
}

std::expected<FileBytes, QString> Input::fill(std::size_t most, const Progress& progress) {
    // One byte more than the file has, so that its end is found without growing.
    const std::size_t capacity = stamp_ ? stamp_->size + 1 : firstCapacity;
    FileBytes bytes{detail::ZeroedBytes(std::min(capacity, most))};
    while (bytes.size < most && std::feof(file_.get()) == 0) {
        if (bytes.size == bytes.storage.size()) {
            detail::ZeroedBytes larger(std::min(4 * bytes.size + 1, most));
            std::ranges::copy(bytes.storage.span(), larger.data());
            bytes.storage = std::move(larger);
        }
        const std::size_t room = std::min(bytes.storage.size() - bytes.size, bytesPerRead);
        bytes.size += std::fread(bytes.storage.data() + bytes.size, 1, room, file_.get());
        if (std::ferror(file_.get()) != 0) {
            return std::unexpected(systemFailure());
        }
        if (progress && !progress(shareOf(bytes.size))) {
            return std::unexpected(tr("cancelled"));
        }
    }
    return bytes;
}

double Input::shareOf(std::size_t bytes) const {
    if (!stamp_) {
        return 0;
    }
    return bytes >= stamp_->size ? 1
                                 : static_cast<double>(bytes) / static_cast<double>(stamp_->size);
}

} // namespace

std::expected<FileBytes, QString> readFile(const QString& path, const Progress& progress) {
    auto input = Input::open(path);
    return input ? input->readAll(progress) : std::unexpected(input.error());
}

std::expected<FileBytes, QString> readBeginning(const QString& path, std::size_t most) {
    auto input = Input::open(path);
    return input ? input->read(most, {}) : std::unexpected(input.error());
}

} // namespace mazestack

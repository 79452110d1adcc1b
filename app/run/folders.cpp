#include "run/folders.hpp"

#include "io/file_name.hpp"
#include "marking/file_names.hpp"

#include <QCoreApplication>
#include <QDir>
#include <QScopeGuard>
#include <QTemporaryDir>
#include <archive.h>
#include <archive_entry.h>

#include <clocale>
#include <fstream>

#ifdef Q_OS_MACOS
#include <xlocale.h>
#endif

namespace mazestack::run {
namespace {

struct Folders {
    Q_DECLARE_TR_FUNCTIONS(Folders)
};

/// The name of an archive's entry, which must stay inside the folder that it is unpacked into.
fs::path innerPathOf(archive_entry* entry) {
    const char* bytes = archive_entry_pathname(entry);
    bytes = bytes != nullptr ? bytes : archive_entry_pathname_utf8(entry);
#ifdef Q_OS_WIN // where the name above is in the system's own code page
    bytes = archive_entry_pathname_utf8(entry);
#endif
    QString name =
        QString::fromStdString(nameInUtf8(std::string_view(bytes != nullptr ? bytes : "")));
    // Dropbox's zips have an entry named "/".
    const fs::path path =
        FileName(name.replace(u'\\', u'/')).path.lexically_normal().relative_path();
    if (name.isEmpty() || (!path.empty() && *path.begin() == "..")) {
        throw Failure(Folders::tr("the name \"%1\" leads out of the archive").arg(name));
    }
    return path;
}

bool liesIn(const fs::path& path, const fs::path& folder) {
    return std::ranges::mismatch(folder, path).in1 == folder.end();
}

fs::path newFolder() {
    QTemporaryDir folder;
    if (!folder.isValid()) {
        throw Failure(Folders::tr("no scratch folder can be made: %1").arg(folder.errorString()));
    }
    folder.setAutoRemove(false);
    return fs::canonical(FileName(folder.path()).path);
}

void removeFolder(const fs::path& path) {
    std::error_code error;
    fs::remove_all(path, error);
    if (error) { // a program may have made a part of it read-only
        QDir(path).removeRecursively();
    }
}

void close(std::ofstream& file, const fs::path& path) {
    file.close();
    if (!file) {
        throw Failure(Folders::tr("%1 cannot be written").arg(nameOf(path.filename())));
    }
}

} // namespace

QString nameOf(const fs::path& path) {
    // macOS gives an accent apart from its letter.
    return QDir::fromNativeSeparators(QString::fromStdString(nameInUtf8(path)))
        .normalized(QString::NormalizationForm_C);
}

QString causeOf(const std::exception& error) {
    if (const auto* ofFile = dynamic_cast<const fs::filesystem_error*>(&error)) {
        return nameOf(ofFile->path1().filename()) + ": " +
               inLowerCase(QString::fromStdString(ofFile->code().message()));
    }
    return dynamic_cast<const std::bad_alloc*>(&error) != nullptr
               ? Folders::tr("there is not enough memory")
               : QString::fromUtf8(error.what());
}

Scratch::Scratch() : remover_([this] { path_ = newFolder(); }, [this] { removeFolder(path_); }) {}

void Importer::count(std::int64_t bytes, std::int64_t files, std::ptrdiff_t depth) {
    bytes_ += bytes;
    files_ += files;
    if (bytes_ > mostBytes_) {
        throw Failure(Folders::tr("it holds more than %1 MiB").arg(mostBytes_ >> 20U));
    }
    if (files_ > mostFiles_) {
        throw Failure(Folders::tr("it holds more than %L1 files").arg(mostFiles_));
    }
    if (depth > deepestFolder) {
        throw Failure(Folders::tr("its folders are more than %1 deep").arg(deepestFolder));
    }
}

void Importer::copy(const fs::path& from, const fs::path& to, Links links) {
    const fs::path top = links == Links::Follow ? fs::canonical(from) : from;
    copyInside(top, top, to, links, 0);
}

// NOLINTNEXTLINE(misc-no-recursion): `count` bounds the depth
void Importer::copyInside(const fs::path& top, const fs::path& from, const fs::path& to,
                          Links links, int depth) {
    const fs::file_status status = fs::symlink_status(from);
    const bool isFile = fs::is_regular_file(status);
    count(isFile ? static_cast<std::int64_t>(fs::file_size(from)) : 0, 1, depth);
    if (fs::is_directory(status) && from.filename() != ".git") {
        fs::create_directories(to);
        for (const fs::path& inner : fs::directory_iterator(from)) {
            copyInside(top, inner, to / inner.filename(), links, depth + 1);
        }
    } else if (isFile && !fs::exists(fs::symlink_status(to))) {
        fs::copy_file(from, to);
        fs::permissions(to, (status.permissions() & fs::perms::owner_exec) | fs::perms::owner_read |
                                fs::perms::owner_write);
        fs::last_write_time(to, fs::last_write_time(from)); // for make
    } else if (std::error_code broken;
               fs::is_symlink(status) && links == Links::Follow && fs::exists(from, broken)) {
        const fs::path target = fs::canonical(from);
        if (liesIn(target, top) && !fs::exists(fs::symlink_status(to))) {
            fs::create_symlink(target.lexically_relative(from.parent_path()), to);
        } else if (!liesIn(top, target)) {
            copyInside(target, target, to, links, depth + 1);
        }
    }
}

void Importer::unpack(const fs::path& archive, const fs::path& to) {
#ifndef Q_OS_WIN
    // libarchive drops a name that the locale cannot spell, as with an accent in the C locale.
    static auto* const utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    const auto restore = qScopeGuard([before = uselocale(utf8)] { uselocale(before); });
#endif
    const std::unique_ptr<struct archive, int (*)(struct archive*)> owner(archive_read_new(),
                                                                          archive_read_free);
    struct archive* const reader = owner.get();
    for (const auto support : {archive_read_support_format_zip, archive_read_support_format_tar,
                               archive_read_support_format_7zip, archive_read_support_format_rar,
                               archive_read_support_format_rar5, archive_read_support_filter_gzip,
                               archive_read_support_filter_bzip2, archive_read_support_filter_xz,
                               archive_read_support_filter_zstd}) {
        support(reader);
    }
    const auto checked = [&](auto result) {
        if (result < ARCHIVE_WARN) {
            throw Failure(
                Folders::tr("%1 cannot be unpacked: %2")
                    .arg(nameOf(archive.filename()), inLowerCase(archive_error_string(reader))));
        }
        return result;
    };
    std::vector<char> block(std::size_t{1} << 16U);
#ifdef Q_OS_WIN
    checked(archive_read_open_filename_w(reader, archive.c_str(), block.size()));
#else
    checked(archive_read_open_filename(reader, archive.c_str(), block.size()));
#endif
    fs::create_directories(to);
    archive_entry* entry = nullptr;
    while (checked(archive_read_next_header(reader, &entry)) != ARCHIVE_EOF) {
        const fs::path inner = innerPathOf(entry);
        const fs::path path = to / inner;
        const std::ptrdiff_t depth = std::distance(inner.begin(), inner.end());
        count(0, 1, depth);
        const bool isFile =
            archive_entry_filetype(entry) == AE_IFREG && archive_entry_hardlink(entry) == nullptr;
        if (!fs::exists(path.parent_path())) {
            count(0, depth - 1, depth); // folders that have no entries of their own
            fs::create_directories(path.parent_path());
        }
        if (archive_entry_filetype(entry) == AE_IFDIR) {
            fs::create_directories(path);
        } else if (isFile) {
            std::ofstream file(path, std::ios::binary);
            // The sizes that an archive claims are not believed.
            while (const auto size =
                       checked(archive_read_data(reader, block.data(), block.size()))) {
                if (size < 0) {
                    checked(ARCHIVE_FATAL); // a warning here is a wrong checksum
                }
                count(size, 0, depth);
                file.write(block.data(), size);
            }
            close(file, path);
            if ((archive_entry_perm(entry) & 0111) != 0) {
                fs::permissions(path, fs::perms::owner_exec, fs::perm_options::add);
            }
        }
    }
}

bool Importer::isArchive(const fs::path& path) {
    static const QStringList endings{".zip", ".tar", ".tgz", ".gz", ".bz2", ".tbz2",
                                     ".xz",  ".txz", ".zst", ".7z", ".rar"};
    return endings.contains(nameOf(path.extension()), Qt::CaseInsensitive) &&
           fs::is_regular_file(path);
}

void writeFile(const fs::path& path, std::string_view bytes) {
    fs::create_directories(path.parent_path());
    std::ofstream file(path, std::ios::binary);
    file << bytes;
    close(file, path);
}

} // namespace mazestack::run

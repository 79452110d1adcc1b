#pragma once

#include <filesystem>
#include <string>

namespace mazestack {

/// A name that is not UTF-8 is read as code page 437, which is the standard for zip files. So two
/// different names never become the same.
std::string nameInUtf8(std::string_view bytes);
inline std::string nameInUtf8(const std::filesystem::path& path) {
    const std::u8string name = path.u8string();
    return nameInUtf8(std::string_view(reinterpret_cast<const char*>(name.data()), name.size()));
}

/// Whether a system, an archiver, an editor or mazestack has left this among a student's files.
bool isLitter(const std::filesystem::path& path);

} // namespace mazestack

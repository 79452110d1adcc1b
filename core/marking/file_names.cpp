#include "marking/file_names.hpp"

#include "text/encoding.hpp"
#include "text/words.hpp"

namespace mazestack {

std::string nameInUtf8(std::string_view bytes) {
    if (encode(decode(bytes)) == bytes) {
        return std::string(bytes);
    }
    std::string name;
    decode(bytes, "CP437", [&](std::u32string_view part) { name += encode(part); });
    return name;
}

bool isLitter(const std::filesystem::path& path) {
    const std::string name = nameInUtf8(path.filename());
    return name.starts_with("._") || (name.starts_with("feedback") && name.ends_with(".html")) ||
           isAnyOf(name, {"__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini", ".directory", ".git",
                          "__pycache__", ".mypy_cache", ".idea", ".vscode"});
}

} // namespace mazestack

#include "marking/csv.hpp"

#include <ostream>

namespace mazestack {

std::string csvField(std::string_view text) {
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    const bool looksLikeFormula =
        first != std::string_view::npos && std::string_view("=+-@").contains(text[first]);
    // Some spreadsheets split at semicolons or tabs as well.
    if (!looksLikeFormula && text.find_first_of(",;\"\t\r\n") == std::string_view::npos) {
        return std::string(text);
    }
    std::string field = looksLikeFormula ? "\"'" : "\"";
    for (const char character : text) {
        field.append(character == '"' ? 2 : 1, character);
    }
    return field + '"';
}

void writeCsvRow(std::ostream& out, const std::vector<std::string_view>& fields) {
    std::string_view separator;
    for (const std::string_view field : fields) {
        out << separator << csvField(field);
        separator = ",";
    }
    out << "\r\n";
}

} // namespace mazestack

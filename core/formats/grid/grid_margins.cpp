//   ,0,1,2     #####$     Spreadsheets and programs write things around a grid that are not cells:
//   0,1,0,1    #S..#$     the indices of its columns and rows, or a mark at the end of each line.
//   1,1,0,0    ###F#$

#include "formats/grid/grid_legend.hpp"
#include "formats/grid/grid_paragraphs.hpp"

namespace mazestack {
namespace {

/// The rows begin within this many lines of a paragraph, since a header has no more.
constexpr std::size_t longestHeader = 5;

/// How many digits a line has if they count up from 0 or 1, as in "0,1,2" or "1234567890123".
int indicesOn(std::string_view line) {
    std::string found;
    std::ranges::copy_if(line.substr(0, sampledColumns), std::back_inserter(found), isDigit);
    if (found.empty() || found[0] > '1' || numbersAlone(line) == 2) {
        return 0;
    }
    std::string whole;
    std::string lastDigits;
    for (int index = found[0] - '0'; lastDigits.size() < found.size(); ++index) {
        whole += std::to_string(index);
        lastDigits += whole.back();
    }
    return whole.starts_with(found) || lastDigits == found ? static_cast<int>(found.size()) : 0;
}

/// What follows a row's index, if the line begins with that index.
std::optional<std::string_view> afterIndex(std::string_view line, int index) {
    line = trimLeft(line, " \t\"");
    const bool hasIndex = takeNumber(line) == index;
    line = trimLeft(line, "\":|)");
    line.remove_prefix(!line.empty() && isSeparator(line[0]) ? 1 : 0);
    return hasIndex && !trim(line, separators).empty() ? std::optional(line) : std::nullopt;
}

/// The numbers 0, 1 and 2 could be cells. So it takes four indices, or three on both sides.
void removeIndices(const Source& source, std::vector<FilledLine>& lines, GridText& grid) {
    for (std::size_t top = 0; top < std::min(lines.size() - 1, longestHeader); ++top) {
        const std::string_view heading = lines[top].cells;
        const int columns = indicesOn(heading);
        const auto rows = std::span(lines).subspan(columns > 2 ? top + 1 : top);
        const int first = afterIndex(rows[0].cells, 0) ? 0 : 1;
        int count = 0;
        while (count < std::ssize(rows) && afterIndex(rows[count].cells, first + count)) {
            ++count;
        }
        const bool hasRowIndices = count > (columns > 2 ? 2 : 3);
        if (hasRowIndices) {
            for (int row = 0; row < count; ++row) {
                rows[row].cells = *afterIndex(rows[row].cells, first + row);
            }
            grid.firstRowIndex = first;
            grid.notes.push_back(
                {translate("From line {} on, the number before each row is read as its index.",
                           source.text.lineOf(rows[0].cells))});
        }
        if (columns > (hasRowIndices ? 2 : 3)) {
            grid.columnIndices = heading;
            grid.notes.push_back({translate("Line {} is read as the indices of the columns.",
                                            source.text.lineOf(heading))});
            lines.erase(lines.begin() + static_cast<std::ptrdiff_t>(top));
        }
        if (hasRowIndices || !grid.columnIndices.empty()) {
            return;
        }
    }
}

/// Whether the rows end in `mark`, and have its first character nowhere else. The numbers of a
/// header may lack it, and so may a last line that is shorter.
bool endsEachRow(std::string_view mark, std::span<const FilledLine> lines) {
    std::size_t marked = 0;
    std::size_t length = 0;
    for (const FilledLine& line : lines) {
        const std::string_view row = trimRight(line.cells, separators);
        const std::size_t at = row.find(mark[0]);
        const bool mayLackIt =
            marked == 0 ? numbersAlone(row) > 0 : &line == &lines.back() && row.size() < length;
        if (at == npos ? !mayLackIt : at == 0 || row.substr(at) != mark) {
            return false;
        }
        marked += at == npos ? 0 : 1;
        length = row.size();
    }
    return marked > 2;
}

void removeEndMarks(const Source& source, std::vector<FilledLine>& lines, GridText& grid) {
    const auto sample = std::span(lines).first(std::min(lines.size(), sampledRows));
    const std::string_view example = trimRight(sample[sample.size() * 2 / 3].cells, separators);
    for (std::size_t length = std::min(example.size(), 4UZ); length > 0; --length) {
        const std::string_view mark = example.substr(example.size() - length);
        const bool isUsualCell = std::string_view("01.").contains(mark[0]) ||
                                 isMarkLetter(mark[0]) ||
                                 wallLikeness(source, mark[0]) >= usuallyWall;
        const bool hasRole = std::ranges::count(source.options.roles, source.text.toUtf8(mark),
                                                &SymbolRole::symbol) > 0;
        if (!isUsualCell && !hasRole && !isSeparator(mark[0]) && endsEachRow(mark, sample)) {
            grid.notes.push_back(
                {translate("The {} that ends each row, as on line {}, is not read as a cell.",
                           source.quote(mark), source.text.lineOf(mark))});
            for (FilledLine& line : lines) {
                const std::string_view row = trimRight(line.cells, separators);
                line.cells = row.ends_with(mark) ? row.substr(0, row.size() - length) : line.cells;
            }
            return;
        }
    }
}

} // namespace

void removeMargins(const Source& source, std::vector<FilledLine>& lines, GridText& grid) {
    removeIndices(source, lines, grid);
    removeEndMarks(source, lines, grid);
}

} // namespace mazestack

#include "formats/grid/grid_paragraphs.hpp"

#include <utility>

namespace mazestack {
namespace {

/// A line without the brackets or quotation marks around it.
std::string_view cellsOn(std::string_view line) {
    const std::string_view bare = trim(line, separators);
    const std::size_t kind =
        bare.size() > 2 ? std::string_view("[{(\"'").find(bare[0]) : std::string_view::npos;
    if (kind != std::string_view::npos && bare.find("]})\"'"[kind], 1) == bare.size() - 1) {
        return bare.substr(1, bare.size() - 2);
    }
    return line;
}

/// Words, a title such as "N = 5", a comment, a code fence, or an empty line of a comment.
bool isProse(std::string_view cells, std::string_view proseBefore) {
    const std::string_view bare = trim(cells);
    return isWordy(bare) || bare.starts_with("//") || bare.starts_with("```") ||
           (bare == "#" && isComment(proseBefore)) ||
           (bare.contains('=') && isLetter(bare[0]) && isDigit(bare.back()));
}

/// A line of symbols to which the user has given roles is a row, even if it looks like a word.
bool hasOnlyGivenSymbols(const Source& source, std::string_view cells) {
    std::string known(separators);
    for (const auto& [symbol, role] : source.options.roles) {
        known += symbol;
    }
    return !source.options.roles.empty() && consistsOf(cells, known + source.options.open);
}

Paragraph takeParagraph(const Source& source, Lines& lines, std::string_view proseBefore,
                        ProgressMeter& meter) {
    Paragraph paragraph{.proseBefore = proseBefore};
    FilledLine next;
    while (const auto line = lines.next()) {
        meter.count(line->size() + 1, 0, 1);
        const std::string_view cells = cellsOn(*line);
        if (consistsOf(cells, separators)) {
            next.blank = next.blank.size() > cells.size() ? next.blank : cells;
            ++next.blanksBefore;
        } else if (!isProse(cells, paragraph.lines.empty() ? paragraph.proseBefore : "") ||
                   hasOnlyGivenSymbols(source, cells)) {
            next.cells = cells;
            paragraph.lines.push_back(std::exchange(next, {}));
            paragraph.characters += cells.size();
            source.checkedSize(cells, 1,
                               std::max<std::int64_t>(std::ssize(paragraph.lines) - 8, 1));
        } else if (paragraph.lines.empty()) {
            paragraph.proseBefore = *line;
            next = {};
        } else {
            paragraph.proseAfter = next.blanksBefore > 0 ? std::string_view() : *line;
            break;
        }
    }
    return paragraph;
}

} // namespace

std::size_t numbersAlone(std::string_view line) {
    const Numbers numbers = numbersOn(line.substr(0, 100));
    return numbers.remark.empty() ? numbers.values.size() : 0;
}

std::vector<Paragraph> paragraphsIn(const Source& source) {
    std::vector<Paragraph> paragraphs;
    ProgressMeter meter(source.services);
    Lines lines(source.text.all());
    while (!lines.rest().empty() && paragraphs.size() < 1000) {
        Paragraph paragraph = takeParagraph(
            source, lines, paragraphs.empty() ? "" : paragraphs.back().proseAfter, meter);
        if (!paragraph.lines.empty()) {
            paragraphs.push_back(std::move(paragraph));
        }
    }
    return paragraphs;
}

RowShape::RowShape(const Paragraph& paragraph) {
    for (const FilledLine& line :
         std::span(paragraph.lines).first(std::min(paragraph.lines.size(), sampledRows))) {
        const std::size_t numbers = numbersAlone(line.cells);
        const bool mayBeHeader = numbers == 2 || (numbers == 1 && trim(line.cells).size() <= 2);
        if (!mayBeHeader) {
            sample.push_back(line.cells);
        }
    }
    if (sample.empty()) { // rows of two numbers, or of one
        for (const FilledLine& line :
             std::span(paragraph.lines).last(std::min(paragraph.lines.size(), sampledRows))) {
            if (numbersAlone(line.cells) == numbersAlone(paragraph.lines.back().cells)) {
                sample.push_back(line.cells);
            }
        }
    }
    splitter = Splitter(sample);
    std::vector<std::size_t> widths;
    std::size_t rowsWithDigits = 0;
    for (const std::string_view row : sample) {
        widths.push_back(splitter.count(row));
        const auto digits = std::ranges::count_if(row, isDigit);
        rowsWithDigits +=
            digits > 0 && 4 * static_cast<std::size_t>(digits) >= widths.back() ? 1 : 0;
        splitter.forEachCell(
            trimLeft(row.substr(0, sampledColumns), splitter.isPacked() ? blankCharacters : ""),
            [&](std::string_view cell) { hasBlankCells = hasBlankCells || consistsOf(cell, " "); });
    }
    std::ranges::sort(widths);
    width = widths[widths.size() / 2];
    hasDigits = 2 * rowsWithDigits > sample.size();
    // A real file has a rule between its title and its rows.
    std::vector<std::string_view> rows = sample;
    std::erase_if(rows, [&](std::string_view row) { return isRuleOrTitle(row); });
    if (rows.size() > 1) {
        sample = std::move(rows);
    }
}

bool RowShape::isNumbersOnly(std::string_view line) const {
    const std::size_t numbers = numbersAlone(line);
    if (numbers == 0 || numbers > 6) {
        return false;
    }
    if (!hasDigits) {
        return true;
    }
    if (splitter.isPacked()) {
        return (numbers > 1 && (!hasBlankCells || numbers == 2)) ||
               (splitter.count(line) != width && trim(line).size() <= std::clamp(width, 2UZ, 7UZ) &&
                !trim(line).starts_with('0'));
    }
    // A row that is one cell short or long is damage, and for the reader of rows to report.
    const std::size_t cells = splitter.count(line);
    return numbers <= 2 ? cells != width : numbers != width && !consistsOf(line, "01 \t,;");
}

bool RowShape::isRuleOrTitle(std::string_view line) const {
    bool hasOwn = false;
    for (const char character : line.substr(0, 100)) {
        if (isSeparator(character) || isMarkLetter(character)) {
            continue;
        }
        if (uses(character, line)) {
            return false;
        }
        hasOwn = true;
    }
    return hasOwn && sample.size() > 1 && splitter.count(line) != width;
}

bool RowShape::uses(char character, std::string_view except) const {
    return std::ranges::any_of(sample, [&](std::string_view row) {
        return row != except && row.substr(0, sampledColumns).contains(character);
    });
}

} // namespace mazestack

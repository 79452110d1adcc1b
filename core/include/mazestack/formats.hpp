#pragma once

#include <mazestack/maze.hpp>

#include <expected>
#include <functional>
#include <iosfwd>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace mazestack {

/// Which of the two numbers comes first on each line of a file's header.
enum class HeaderOrder { ColumnsFirst, RowsFirst };

/// What a symbol of a text grid stands for.
enum class Role : std::uint8_t { Floor, Wall, Start, Finish };

struct SymbolRole {
    /// As the file has it, in UTF-8. "blank" also names the blank.
    std::string symbol;
    Role role = Role::Floor;

    bool operator==(const SymbolRole&) const = default;
};

/// A symbol of a text grid, with the role that the reader gave it or would suggest.
struct GridSymbol : SymbolRole {
    std::int64_t count = 0;
};

/// A rectangle in a picture, in pixels.
struct Crop {
    int left = 0;
    int top = 0;
    int width = 0;
    int height = 0;

    bool operator==(const Crop&) const = default;
};

/// What the user says about a file, in place of what the reader would find or guess.
struct ReadOptions {
    std::optional<Square> start;
    std::vector<Square> finishes;
    /// A `Format::name`. If it is empty, the format is told from the content.
    std::string format;
    /// The symbol of a grid that is the floor. If it is empty, the reader works it out.
    std::string open;
    /// The order of the numbers in a header. A grid's size may have the other order, if only that
    /// one fits its rows.
    std::optional<HeaderOrder> headerOrder;
    /// The symbols that are not named here keep their usual roles. With any, a text is a grid.
    std::vector<SymbolRole> roles;
    /// 0 or 1: the number that the header of a grid or of JSON gives to the first row and column.
    std::optional<int> countsFrom;
    /// Whether the start and the finish that the reader finds change places.
    bool swapsEnds = false;
    /// iconv's name for the encoding of a text that has no byte order mark. Empty means UTF-8.
    std::string encoding;
    /// The part of a picture that holds the maze.
    std::optional<Crop> crop;
    /// The columns and rows of the maze in a picture.
    std::optional<Size> size;

    bool operator==(const ReadOptions&) const = default;
};

/// Another way to read the same bytes.
struct Alternative {
    /// A few words for a button, such as "Swap Walls and Floor".
    std::string label;
    /// All the options for that reading, those given for this one included.
    ReadOptions options;
};

/// A guess that the reader made, or a slip in the file that it forgave.
struct Note {
    std::string text;
    /// The next best reading, if the note is about a guess and the file can be read in another way.
    std::optional<Alternative> other;
    /// Whether `ReadOptions::roles` could settle it.
    bool isAboutSymbols = false;
};

/// Where a maze's squares lie in the picture that it was read from.
struct Lattice {
    /// In pixels, the left edge of each column and then the right edge of the last.
    std::vector<double> columnEdges;
    /// In pixels, the top edge of each row and then the bottom edge of the last.
    std::vector<double> rowEdges;
};

struct Reading {
    Maze maze;
    /// A `Format::name`.
    std::string format;
    /// Empty for a clear file.
    std::vector<Note> notes;
    std::optional<Lattice> lattice;
    /// For a text grid, the commonest first.
    std::vector<GridSymbol> symbols;
};

struct ReadError {
    /// What is wrong and what was expected, in lower case with no full stop.
    std::string cause;
    /// Counted from 1; 0 where the fault has no place.
    std::int64_t line = 0;
    std::int64_t column = 0;
    /// The offending line in UTF-8, or the part of a long one around the fault.
    std::string excerpt;
    /// The character of `excerpt` at which `column` falls, counted from 1.
    int excerptColumn = 0;
    /// For a toss-up, the readings to choose from.
    std::vector<Alternative> choices;
    /// Whether the fault would remain if more bytes followed, as a size past the limits would.
    /// A program can use this to refuse a large file after it has read only the beginning.
    bool isFinal = false;
    /// Empty unless `ReadOptions::roles` for these symbols could mend it.
    std::vector<GridSymbol> symbols;
    /// Whether `ReadOptions::encoding` could mend it.
    bool isAboutEncoding = false;
    /// Whether `ReadOptions::crop` and `ReadOptions::size` could mend it.
    bool isAboutPicture = false;

    /// "FILE:LINE:COLUMN: cause", or "FILE: cause" for a fault that has no place.
    std::string message(std::string_view file) const;
};

using ReadResult = std::expected<Reading, ReadError>;

/// Turns picture files into pixels and back. The library has none of its own.
class PictureCodec;
/// Parses JSON. The library has no parser of its own.
class JsonParser;

/// What the calling program lends to a reader or a writer. All are optional.
struct Services {
    Progress progress;
    const PictureCodec* pictures = nullptr;
    const JsonParser* json = nullptr;
};

/// A row of the table of formats.
struct Format {
    /// As in `--format` and `--to`.
    std::string_view name;
    std::string_view description;
    /// Without the dot, the usual one first.
    std::vector<std::string_view> extensions;
    bool writable = false;
};

/// Every format that can be read.
std::span<const Format> formats();

/// Reads a maze in any format, told by its content. Damaged input is an error, never an exception;
/// only running out of memory throws.
ReadResult readMaze(std::string_view bytes, const ReadOptions& options = {},
                    const Services& services = {});

/// What a format cannot keep of a maze, a sentence each; empty if it reads back equal with no
/// options. The error says why the format cannot hold this maze at all.
std::expected<std::vector<std::string>, std::string> lossesIn(std::string_view format,
                                                              const Maze& maze);

/// Streams a maze in a writable format. The error says why it could not, or that it was cancelled.
/// It stops early if `out` fails, which is for the caller to check.
std::expected<void, std::string> writeMaze(const Maze& maze, std::string_view format,
                                           std::ostream& out, const Services& services = {});

/// The format in which to save a maze under an extension (no dot, either case), if there is one.
std::optional<std::string_view> formatForExtension(std::string_view extension, Model model);

} // namespace mazestack

#pragma once

#include <mazestack/formats.hpp>

#include <memory>

namespace mazestack {

struct WrittenMaze {
    std::string bytes;
    /// What the bytes do not keep of the maze, a sentence each; found by reading them back.
    std::vector<std::string> losses;
    /// Whether they read back as the very same maze.
    bool isWhole = false;
    /// Whether they read back so only with `Spelling::options`, and not with the options that the
    /// file itself was read with.
    bool needsOptions = false;
};

/// How one file writes its maze: its symbols, separators, header, encoding and line ends, and the
/// text above and below. Copies share the file's bytes, and any number of threads may use one.
class Spelling {
public:
    /// Reads a file as `readMaze` does, except that it ignores the options `start` and `finishes`.
    static std::expected<Spelling, ReadError> of(std::string bytes, ReadOptions options = {},
                                                 const Services& services = {});

    std::string_view bytes() const;
    const Reading& reading() const;
    /// Options that leave nothing to guess in a file that is spelled this way.
    const ReadOptions& options() const;
    /// Whether `write` can succeed. Some formats are only read.
    bool canWrite() const;
    /// 1 if the file is a grid with walls all round or a floor of blanks, or else 0.
    int borderWidth() const;
    /// Whether the file would read the same with the numbers of its header in the other order.
    /// Another maze may not, and `ReadOptions::headerOrder` then chooses how that one is written.
    bool isOrderOpen() const;

    /// The spelling of the same file without the mazes that follow its first one. `write` keeps all
    /// the other text of a file, so call this before you write new mazes like a sample.
    Spelling withOneMaze(const Services& services = {}) const;

    /// Writes a maze as the file does. If it has the size of the file's maze, only the squares and
    /// the numbers that differ are replaced. A picture is written as any other picture.
    /// The error says why it cannot be written so that its walls read back, or that it was
    /// cancelled.
    std::expected<WrittenMaze, std::string> write(const Maze& maze,
                                                  const Services& services = {}) const;

    /// A new maze as a reader of such files expects it: in the file's model, with its border, and
    /// with the ends where that reader looks if the file cannot mark them.
    std::expected<Maze, std::string> adapt(const Maze& maze, const Services& services = {}) const;

private:
    struct File;
    explicit Spelling(std::shared_ptr<const File> file) : file_(std::move(file)) {}

    std::shared_ptr<const File> file_;
};

} // namespace mazestack

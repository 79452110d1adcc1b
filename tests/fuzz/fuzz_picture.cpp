// Reads any pixels as a picture of a maze. What is read must survive being written and read again.

#include <mazestack/formats.hpp>
#include <mazestack/picture.hpp>

#include <bit>
#include <cstdlib>
#include <sstream>

using namespace mazestack;

namespace {

constexpr std::string_view signature = "\x89PNG";

/// A file is the signature, the width in two bytes, and then the pixels as they are.
class RawCodec final : public PictureCodec {
public:
    static std::string fileOf(const Picture& picture) {
        std::string file(signature);
        file += static_cast<char>(picture.size.cols / 256);
        file += static_cast<char>(picture.size.cols % 256);
        for (const Pixel pixel : picture.pixels) {
            file += static_cast<char>(pixel.code());
        }
        return file;
    }

    std::expected<Picture, std::string> decode(std::string_view bytes) const override {
        bytes.remove_prefix(signature.size());
        const int width =
            static_cast<std::uint8_t>(bytes[0]) * 256 + static_cast<std::uint8_t>(bytes[1]);
        bytes.remove_prefix(2);
        Picture picture{{width, static_cast<int>(bytes.size()) / width}, {}};
        for (const char code : bytes) {
            picture.pixels.push_back(std::bit_cast<Pixel>(code));
        }
        return picture;
    }

    std::expected<void, std::string> encode(const Picture& picture,
                                            std::ostream& out) const override {
        out << fileOf(picture);
        return {};
    }
};

/// The input gives a width and two zooms, one for the even lines and one for the odd, so that small
/// inputs reach the readers of blocks and of thin walls. The rest are pixels.
Picture pictureOf(std::span<const std::uint8_t> input) {
    const auto codes = input.subspan(2);
    const int width = std::min(input[0] % 24 + 1, static_cast<int>(codes.size()));
    const Size size{width, std::min(static_cast<int>(codes.size()) / width, 24)};
    const auto zoomed = [&](int lines) {
        std::vector<int> sources;
        for (int line = 0; line < lines; ++line) {
            sources.insert(sources.end(), 1 + (line % 2 == 0 ? input[1] % 4 : input[1] / 4 % 8),
                           line);
        }
        return sources;
    };
    const std::vector<int> cols = zoomed(size.cols);
    const std::vector<int> rows = zoomed(size.rows);
    Picture picture{{static_cast<int>(cols.size()), static_cast<int>(rows.size())}, {}};
    for (const int row : rows) {
        for (const int col : cols) {
            picture.pixels.push_back(std::bit_cast<Pixel>(codes[size.indexOf({col, row})]));
        }
    }
    return picture;
}

void require(bool condition) {
    if (!condition) {
        std::abort();
    }
}

void requireRoundTrip(const Maze& maze, const Services& services) {
    std::ostringstream out;
    require(writeMaze(maze, "picture", out, services).has_value());
    const bool lossless = maze.model() == Model::Cells && lossesIn("picture", maze).value().empty();
    const ReadResult again = readMaze(out.str(), {.format = lossless ? "" : "pixels"}, services);
    require(again.has_value());
    if (maze.model() == Model::Walls) {
        require(again->maze.size() == Size{2 * maze.cols() + 1, 2 * maze.rows() + 1});
    } else {
        require(std::ranges::equal(again->maze.bytes(), maze.bytes()));
        require(again->maze == maze || maze.isFinish(maze.start()));
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (size < 3) {
        return 0;
    }
    const RawCodec codec;
    const Services services{.pictures = &codec};
    const ReadResult reading = readMaze(RawCodec::fileOf(pictureOf({data, size})), {}, services);
    if (reading) {
        const auto& [columnEdges, rowEdges] = reading->lattice.value();
        require(std::ssize(columnEdges) == reading->maze.cols() + 1);
        require(std::ssize(rowEdges) == reading->maze.rows() + 1);
        require(std::ranges::is_sorted(columnEdges) && std::ranges::is_sorted(rowEdges));
        requireRoundTrip(reading->maze, services);
    }
    // Any frame and any size are refused, or give a maze of that size.
    const ReadOptions framed{
        .crop = Crop{data[0] % 3, data[1] % 3, data[2] % 40, static_cast<int>(size % 40)},
        .size = Size{data[2] % 7, data[1] % 7}};
    const ReadResult forced = readMaze(RawCodec::fileOf(pictureOf({data, size})), framed, services);
    require(!forced || forced->maze.size() == framed.size);
    return 0;
}

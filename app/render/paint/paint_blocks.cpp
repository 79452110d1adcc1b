#include "render/paint/parts.hpp"

#include <QImage>

#include <cstring>

namespace mazestack {
namespace {

// What a block of squares holds, besides the bits of its `state`.
constexpr std::uint8_t someOpen = 0x01;
constexpr std::uint8_t someClosed = 0x02;
constexpr std::uint8_t someShortest = 0x04;

QColor colourOf(unsigned block, const Scene& scene, int level) {
    const Theme& theme = *scene.theme;
    if ((block & state::onPath) != 0) {
        return scene.threadColour();
    }
    if ((block & someShortest) != 0) {
        return theme.shortest;
    }
    if ((block & state::waiting) != 0) {
        return theme.thread;
    }
    const QColor open = (block & state::visited) != 0 ? scene.areaColour() : theme.floor;
    if ((block & someClosed) != 0) {
        // A thin wall stays in sight at every level, and a dense maze does not turn black.
        const double share =
            std::max(0.28, 0.58 - 0.12 * level) * ((block & state::visited) != 0 ? 0.65 : 1);
        return (block & someOpen) != 0 ? blend(open, theme.closed, share) : theme.closed;
    }
    return scene.maze().model() == Model::Walls ? blend(open, theme.wall, 0.08) : open;
}

/// Tells what a row of blocks holds. `spare` is as long as `blocks`.
void readRow(const Scene& scene, const Pyramid* cells, int level, Square first,
             std::span<std::uint8_t> blocks, std::span<std::uint8_t> spare) {
    const auto add = [&](const std::uint8_t* bytes, auto bitsOf) {
        std::transform(blocks.begin(), blocks.end(), bytes, blocks.begin(),
                       [bitsOf](std::uint8_t block, std::uint8_t byte) {
                           return static_cast<std::uint8_t>(block | bitsOf(byte));
                       });
    };
    scene.search->readStates(level, first, blocks);
    if (scene.maze().model() == Model::Cells) {
        add(cells->row(scene.maze().bytes(), level, first.row) + first.col, [](auto cell) {
            return ((cell & Maze::closedBit) != 0 ? someClosed : 0) |
                   (cell != Maze::closedBit ? someOpen : 0);
        });
    }
    if (scene.shortest != nullptr) {
        scene.shortest->readStates(level, first, spare);
        add(spare.data(), [](auto bits) { return bits != 0 ? someShortest : 0; });
    }
}

} // namespace

void paintBlocks(QImage& image, QPoint corner, const Scene& scene, const Layout& layout) {
    // A block is never smaller than a pixel, so none is skipped, and it is tied to the maze, not to
    // the screen, so nothing shimmers in a pan.
    int level = 0;
    while (layout.pitch * (1 << level) < 1 &&
           (1 << level) < std::max(layout.size.cols, layout.size.rows)) {
        ++level;
    }
    const auto blockAt = [&](int pixel, int squares) {
        return std::min(static_cast<int>((pixel + 0.999) / layout.pitch), squares - 1) >> level;
    };
    const QPoint offset = corner - layout.origin;
    const int firstCol = blockAt(offset.x(), layout.size.cols);
    std::vector<int> columns(static_cast<std::size_t>(image.width()));
    for (int x = 0; x < image.width(); ++x) {
        columns[x] = blockAt(offset.x() + x, layout.size.cols) - firstCol;
    }
    std::array<QRgb, 256> colours{};
    for (unsigned block = 0; block < colours.size(); ++block) {
        colours[block] = colourOf(block & (scene.shownStates() | 0x0FU), scene, level).rgb();
    }

    const Maze& maze = scene.maze();
    std::optional<Pyramid> own;
    if (maze.model() == Model::Cells && scene.mazeBlocks == nullptr) {
        own = level > 0 ? Pyramid(maze.size(), maze.bytes()) : Pyramid(maze.size());
    }
    std::vector<std::uint8_t> blocks(static_cast<std::size_t>(columns.back()) + 1);
    std::vector<std::uint8_t> spare(blocks.size());
    int lastRow = -1;
    for (int y = 0; y < image.height(); ++y) {
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(y));
        const int row = blockAt(offset.y() + y, layout.size.rows);
        if (std::exchange(lastRow, row) == row) {
            std::memcpy(line, image.constScanLine(y - 1), columns.size() * sizeof(QRgb));
        } else {
            readRow(scene, own ? &*own : scene.mazeBlocks, level, {firstCol, row}, blocks, spare);
            std::ranges::transform(columns, line, [&](int col) { return colours[blocks[col]]; });
        }
    }
}

} // namespace mazestack

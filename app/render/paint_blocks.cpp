#include "render/paint_blocks.hpp"

#include <QImage>

#include <cstring>

namespace mazestack {
namespace {

// What a block of squares holds.
constexpr std::uint8_t someOpen = 0x01;
constexpr std::uint8_t someClosed = 0x02;
constexpr std::uint8_t someShortest = 0x04;
constexpr std::uint8_t someOnStack = mark::onStack;
constexpr std::uint8_t someVisited = mark::visited;

QColor colourOf(unsigned block, const Scene& scene) {
    const Theme& theme = *scene.theme;
    if ((block & someShortest) != 0) {
        return theme.shortest;
    }
    if ((block & someOnStack) != 0) {
        return scene.threadColour();
    }
    const QColor open = (block & someVisited) != 0 ? scene.areaColour() : theme.floor;
    if ((block & someClosed) != 0) {
        return (block & someOpen) != 0 ? blend(open, theme.wall, 0.14) : theme.closed;
    }
    return scene.maze().model() == Model::Walls ? blend(open, theme.wall, 0.08) : open;
}

/// A byte per square at level 0, or per block above that.
class Layer {
public:
    Layer(Size size, std::span<const std::uint8_t> bytes, const Pyramid* pyramid, int level)
        : size_(size), bytes_(bytes), pyramid_(pyramid), level_(level) {
        if (level > 0 && pyramid == nullptr) {
            own_.emplace(size, bytes);
        }
    }
    const std::uint8_t* row(int number) const {
        return level_ == 0 ? &bytes_[size_.indexOf({0, number})]
                           : (own_ ? *own_ : *pyramid_).row(level_, number);
    }

private:
    Size size_;
    std::span<const std::uint8_t> bytes_;
    const Pyramid* pyramid_;
    std::optional<Pyramid> own_;
    int level_;
};

struct Layers {
    Layers(const Scene& scene, int level)
        : search(scene.maze().size(), scene.search->stack().marks(), scene.searchBlocks, level) {
        const Maze& maze = scene.maze();
        if (maze.model() == Model::Cells) {
            cells.emplace(maze.size(), maze.bytes(), scene.mazeBlocks, level);
        }
        if (scene.shortest != nullptr) {
            shortest.emplace(maze.size(), scene.shortest->marks(), scene.shortestBlocks, level);
        }
    }

    void read(Square first, std::span<std::uint8_t> blocks) const {
        const auto merge = [&](const Layer& layer, auto into) {
            std::transform(blocks.begin(), blocks.end(), layer.row(first.row) + first.col,
                           blocks.begin(), [into](std::uint8_t block, std::uint8_t byte) {
                               return static_cast<std::uint8_t>(into(block, byte));
                           });
        };
        merge(search, [](auto, auto marks) { return marks & (someOnStack | someVisited); });
        if (cells) {
            merge(*cells, [](auto block, auto cell) {
                return block | ((cell & Maze::closedBit) != 0 ? someClosed : 0) |
                       (cell != Maze::closedBit ? someOpen : 0);
            });
        }
        if (shortest) {
            merge(*shortest, [](auto block, auto marks) {
                return block | ((marks & mark::onStack) != 0 ? someShortest : 0);
            });
        }
    }

    Layer search;
    std::optional<Layer> cells;
    std::optional<Layer> shortest;
};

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
        colours[block] = colourOf(block, scene).rgb();
    }

    const Layers layers(scene, level);
    std::vector<std::uint8_t> blocks(static_cast<std::size_t>(columns.back()) + 1);
    int lastRow = -1;
    for (int y = 0; y < image.height(); ++y) {
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(y));
        const int row = blockAt(offset.y() + y, layout.size.rows);
        if (std::exchange(lastRow, row) == row) {
            std::memcpy(line, image.constScanLine(y - 1), columns.size() * sizeof(QRgb));
        } else {
            layers.read({firstCol, row}, blocks);
            std::ranges::transform(columns, line, [&](int col) { return colours[blocks[col]]; });
        }
    }
}

} // namespace mazestack

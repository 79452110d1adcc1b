#include "render/search/pyramid.hpp"

#include <algorithm>

namespace mazestack {
namespace {

void halve(const std::uint8_t* fine, Size fineSize, std::uint8_t* coarse, Size size, QRect blocks) {
    const std::ptrdiff_t wholeEnd = std::min(blocks.right() + 1, fineSize.cols / 2);
    for (int row = blocks.top(); row <= blocks.bottom(); ++row) {
        const std::uint8_t* upper = fine + fineSize.indexOf({0, 2 * row});
        const std::uint8_t* lower = 2 * row + 1 < fineSize.rows ? upper + fineSize.cols : upper;
        std::uint8_t* out = coarse + size.indexOf({0, row});
        for (std::ptrdiff_t col = blocks.left(); col < wholeEnd; ++col) {
            out[col] = upper[2 * col] | upper[2 * col + 1] | lower[2 * col] | lower[2 * col + 1];
        }
        if (wholeEnd == blocks.right()) { // an odd column is left over
            out[wholeEnd] = upper[2 * wholeEnd] | lower[2 * wholeEnd];
        }
    }
}

} // namespace

Pyramid::Pyramid(Size squares) : squares_(squares) {
    for (Size size = squares; size.area() > 1;) {
        size = {(size.cols + 1) / 2, (size.rows + 1) / 2};
        levels_.push_back({size, detail::ZeroedBytes(size.area())});
    }
}

Pyramid::Pyramid(Size squares, std::span<const std::uint8_t> bytes) : Pyramid(squares) {
    refresh(bytes, {0, 0, squares.cols, squares.rows});
}

void Pyramid::refresh(std::span<const std::uint8_t> bytes, QRect squares) {
    QRect area = squares & QRect(0, 0, squares_.cols, squares_.rows);
    if (area.isEmpty()) {
        return;
    }
    const std::uint8_t* fine = bytes.data();
    Size fineSize = squares_;
    for (Level& level : levels_) {
        area.setCoords(area.left() / 2, area.top() / 2, area.right() / 2, area.bottom() / 2);
        halve(fine, fineSize, level.blocks.data(), level.size, area);
        fine = level.blocks.data();
        fineSize = level.size;
    }
}

const std::uint8_t* Pyramid::row(std::span<const std::uint8_t> bytes, int level, int number) const {
    if (level == 0) {
        return &bytes[squares_.indexOf({0, number})];
    }
    const Level& chosen = levels_[static_cast<std::size_t>(level) - 1];
    return chosen.blocks.data() + chosen.size.indexOf({0, number});
}

} // namespace mazestack

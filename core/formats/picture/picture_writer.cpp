#include "formats/picture/picture_format.hpp"

namespace mazestack {
namespace {

/// The one finish that a picture shows.
std::optional<Square> shownFinish(const Maze& cells) {
    const auto finish = std::ranges::find_if(cells.finishes(), [&](Square square) {
        return square != cells.start() && !cells.isClosed(square);
    });
    return finish == cells.finishes().end() ? std::nullopt : std::optional(*finish);
}

Picture pictureOf(const Maze& cells) {
    const Size size = cells.size();
    Picture picture{size, std::vector<Pixel>(size.area())};
    std::ranges::transform(cells.bytes(), picture.pixels.begin(), [](std::uint8_t cell) {
        return Pixel(Tint::Grey, (cell & Maze::closedBit) != 0 ? 0 : Pixel::white);
    });
    if (!cells.isClosed(cells.start())) {
        picture.pixels[size.indexOf(cells.start())] = Pixel::fromRgba(0, 255, 0);
    }
    if (const auto finish = shownFinish(cells)) {
        picture.pixels[size.indexOf(*finish)] = Pixel::fromRgba(255, 0, 0);
    }
    return picture;
}

/// Open edges can look like a margin, and wide passages like rooms or blocks. So the picture is
/// read back to find out.
bool readsBackAsCells(const Maze& cells) {
    try {
        const Maze read = mazeInPicture(pictureOf(cells), {}).maze;
        return read.model() == Model::Cells && read.size() == cells.size() &&
               std::ranges::equal(read.bytes(), cells.bytes());
    } catch (const Rejection&) {
        return false;
    }
}

} // namespace

Losses pictureLosses(const Maze& cells) {
    Losses losses;
    if (cells.isClosed(cells.start())) {
        losses.push_back(translate("The start is in a wall, so it is not marked."));
    }
    if (const auto finish = shownFinish(cells); !finish) {
        losses.push_back(
            translate("The finish is the start, or in a wall, so it is not marked: reading "
                      "the picture needs --finish."));
    } else if (cells.finishes().size() > 1) {
        losses.push_back(translate("A picture marks only one finish, {}.", nameOf(*finish)));
    }
    if (!readsBackAsCells(cells)) {
        losses.push_back(
            translate("The maze has open edges or wide passages: reading the picture needs "
                      "--format pixels."));
    }
    return losses;
}

void writePicture(const Maze& cells, std::ostream& out, const Services& services) {
    if (services.pictures == nullptr) {
        refuse(translate("this program was built without a way to encode pictures"));
    }
    reportProgress(services, 0.2);
    if (auto written = services.pictures->encode(pictureOf(cells), out); !written) {
        refuse(std::move(written.error()));
    }
}

} // namespace mazestack

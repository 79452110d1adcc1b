#pragma once

#include <mazestack/picture.hpp>

#include <array>
#include <optional>

namespace mazestack::imaging {

/// Whether the walls are darker or lighter than the floor.
enum class Walls { Dark, Light };

/// Which pixels are ink, that is, part of a wall.
struct Ink {
    /// 1 or 0 for each `Pixel::code`.
    std::array<std::uint8_t, 256> covers{};
    /// The same with pale lines as ink too, if the floor has a second shade that could be those.
    std::optional<std::array<std::uint8_t, 256>> coversWithPale;
    /// For each `Pixel::code`, how much it looks like a wall, from 0 to `Pixel::white`.
    std::array<std::uint8_t, 256> strengths{};
    /// The mean strengths of the floor and of the walls.
    int floor = 0;
    double wall = 0;
    /// How many different pixels the picture has, apart from its marks.
    int shades = 0;
    /// The share of the picture that is ink.
    double share = 0;
    /// The share of the picture that is about halfway between ink and floor.
    double blur = 0;
};

/// What the colours of a picture mean, judged by how common each is.
class ColourCensus {
public:
    explicit ColourCensus(const Picture& picture);

    /// Whether the pixel has a colour too rare to be that of the walls or the floor.
    bool isMark(Pixel pixel) const { return marks_[static_cast<std::size_t>(pixel.tint())]; }
    bool hasMarks() const;
    /// Whether enough of the picture is transparent for that to be its floor.
    bool isMostlyClear() const;
    /// Marks and transparent pixels are never ink.
    Ink ink(Walls walls) const;

private:
    /// Whether two shades of grey could be the walls and the floor.
    bool greysSuffice() const;
    /// Whether a tint and a grey are one colour, which lies on the line between the two.
    bool blendsWithGrey(const Picture& picture, Tint tint) const;
    double shareOf(Tint tint, int darkest = 0, int lightest = Pixel::white) const;

    /// For each `Pixel::code`, its share of the picture.
    std::array<double, 256> shares_{};
    std::array<bool, 8> marks_{};
};

} // namespace mazestack::imaging

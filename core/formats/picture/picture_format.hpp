#pragma once

// The reader needs no image library: a program lends it a `PictureCodec`. Its steps are:
//
//   tell ink from floor  colour_census   rare colours are marks; Otsu's threshold splits the rest
//   crop                 ink_map         keeps the bands that hold much ink or a long line
//   measure              axis            the shortest common runs give the wall and the passage
//   find the grid        axis            edges vote for lines; those with no trace are filled in
//   read and draw back   *_tracing       counts the squares at which maze and picture differ
//   choose a reading     choice          tries each shade, and says why it doubts the winner
//   find the ends        coloured_ends   flood-fills the coloured blots

#include <mazestack/picture.hpp>

#include "formats/common/source.hpp"

namespace mazestack {

/// Whether the bytes begin as a PNG, GIF, BMP, JPEG, WebP or SVG file does.
bool looksLikePicture(std::string_view bytes);

/// Finds the lattice of a picture file, and the maze on it. `ReadOptions::open` may be "light" or
/// "dark".
Found readPicture(const Source& source);
/// Likewise, but every pixel is a cell, those of the margin too.
Found readPixels(const Source& source);

/// What `readPicture` makes of decoded pixels.
Found mazeInPicture(const Picture& picture, const ReadOptions& options);

/// What reading back the picture of a cell maze would change, a sentence each.
Losses pictureLosses(const Maze& cells);

/// Writes a PNG file with a pixel for each cell: black walls, a green start and a red finish.
void writePicture(const Maze& cells, std::ostream& out, const Services& services);

} // namespace mazestack

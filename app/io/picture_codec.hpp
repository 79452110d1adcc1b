#pragma once

#include <mazestack/picture.hpp>

namespace mazestack {

/// Reads whatever Qt can, and writes PNG. Any thread may use it, with or without an application.
const PictureCodec& qtPictureCodec();

} // namespace mazestack

#pragma once

#include <mazestack/picture.hpp>

#include <optional>

namespace mazestack {

/// Reads whatever Qt can, and writes PNG. Any thread may use it, with or without an application.
const PictureCodec& qtPictureCodec();

/// The codec's refusal, if a file that begins so is a picture past the limits.
std::optional<std::string> refusalOfPictureSize(std::string_view beginning);

} // namespace mazestack

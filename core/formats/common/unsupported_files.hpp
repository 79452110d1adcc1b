#pragma once

// People try to open files that hold no maze. Each kind gets a message that says what it is.

#include <mazestack/formats.hpp>

namespace mazestack {

/// A PDF, a word processor's document and the like, told by the first bytes.
std::optional<std::string> refusalOfDocument(std::string_view bytes);

/// Decoded text that is empty, binary, a web page, a program or a list of squares.
std::optional<ReadError> refusalOfText(std::string_view text);

/// For text in which no format sees a maze.
std::string noMazeFound(std::string_view text);

} // namespace mazestack

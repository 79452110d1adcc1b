#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace mazestack {

/// Gives the translation of one of the library's English messages, with its `{}` fields left in,
/// or nothing to keep the English. `count` is the number that a plural must agree with, or -1.
using Translator = std::optional<std::string> (*)(std::string_view english, std::int64_t count);

/// Sends every later message of the library through a translator, on whichever thread makes it.
void setTranslator(Translator translator);

} // namespace mazestack

#pragma once

#include "cli/command.hpp"

namespace mazestack::cli {

/// Finds the command that the words after the program's name call for, which is `bare` if they
/// name no subcommand, and gives it its arguments. After `--help`, `--version` or a mistake,
/// all has been said, and the result is the code to exit with.
std::expected<std::unique_ptr<Command>, ExitCode> parse(std::vector<std::string> words,
                                                        std::unique_ptr<Command> bare);

} // namespace mazestack::cli

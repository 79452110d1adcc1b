#pragma once

#include "cli/command.hpp"

#include <mazestack/formats.hpp>

namespace mazestack::cli {

/// The options that apply wherever a maze is read, and the reading itself.
class MazeInput {
    Q_DECLARE_TR_FUNCTIONS(MazeInput)

public:
    /// A command's own arguments, followed by these options.
    std::vector<Argument> after(std::vector<Argument> own);

    /// Reads a maze, and shows its notes or its error on standard error.
    ReadResult read(const QString& file) const;

    const ReadOptions& options() const { return options_; }
    DirectionOrder order() const { return order_; }

private:
    Accepted takeStart(const QString& typed);
    Accepted takeFinish(const QString& typed);
    Accepted takeOrder(const QString& typed);
    Accepted takeOpen(const QString& typed);
    Accepted takeHeaderOrder(HeaderOrder order);

    ReadOptions options_;
    DirectionOrder order_;
};

/// The required positional argument that names a maze's file.
Argument mazeArgument(std::string name, QString& kept);

/// Which formats an option may name.
enum class FormatUse { Reading, Writing };

/// An option whose value is a `Format::name`.
Argument formatOption(std::string names, const QString& help, FormatUse use, std::string& kept);

} // namespace mazestack::cli

#pragma once

#include "cli/command.hpp"
#include "cli/values.hpp"

#include <mazestack/spelling.hpp>

namespace mazestack::cli {

/// `--like FILE`, which names a maze file whose spelling others are to have.
class LikeOption {
    Q_DECLARE_TR_FUNCTIONS(LikeOption)

public:
    CLI::Option* addTo(CLI::App& app);

    const std::string& file() const { return file_; }

    /// Reads the file, if one was named, with the first of these options that works. It shows the
    /// notes or the error on standard error, and returns false after an error. The spelling is for
    /// one maze only, unless a file is to be rewritten in place and must keep its other mazes.
    bool read(const std::vector<ReadOptions>& choices, bool keepsOtherMazes = false);
    /// Nothing before `read`, or if no file was named.
    const std::optional<Spelling>& spelling() const { return spelling_; }

private:
    std::string file_;
    std::optional<Spelling> spelling_;
};

} // namespace mazestack::cli

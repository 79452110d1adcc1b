#pragma once

#include "cli/console.hpp"
#include "cli/maze_input.hpp"

#include <mazestack/check.hpp>

namespace mazestack::cli {

/// The options that `check` and `grade` share.
class CheckInput {
    Q_DECLARE_TR_FUNCTIONS(CheckInput)

public:
    void addOptions(CLI::App& app) {
        app.add_option("--accept", accepted_,
                       help("Also accept the visited squares in place of a path"))
            ->type_name("visited")
            ->transform(oneOf({QStringLiteral("visited")}));
        input_.addAlgorithmOption(app);
        input_.addOptions(app);
    }

    ReadResult read(const std::string& file) const { return input_.read(file); }
    const ReadOptions& reading() const { return input_.options(); }

    /// Notes, about `subject`, an option that makes no difference.
    CheckOptions checking(const std::string& subject) const {
        if (input_.order() != DirectionOrder()) {
            note(subject, tr("--order has no effect, since every order is right"));
        }
        return {.acceptsVisited = !accepted_.empty(), .algorithm = input_.algorithm()};
    }

private:
    MazeInput input_;
    std::string accepted_;
};

} // namespace mazestack::cli

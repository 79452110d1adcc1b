#pragma once

#include "cli/console.hpp"
#include "cli/maze_input.hpp"
#include "run/test_options.hpp"

namespace mazestack::cli {

/// The options that say how answers are judged.
class CheckInput {
    Q_DECLARE_TR_FUNCTIONS(CheckInput)

public:
    /// For outputs alone.
    void addOptions(CLI::App& app) {
        addOptions(app, {"visited"}, help("Also accept the visited squares in place of a path"));
    }
    /// For a command that runs programs. Returns `--require-algorithm`.
    CLI::Option* addOptionsForPrograms(CLI::App& app) {
        CLI::Option* require =
            app.add_flag("--require-algorithm", requiresAlgorithm_,
                         help("A program must be seen to do the search of --algorithm"));
        addOptions(
            app, {"visited", "yes-no"},
            help("Also accept the visited squares, or only a yes or a no, in place of a path"));
        return require;
    }

    ReadResult read(const std::string& file) const { return input_.read(file); }

    /// Notes, about `subject`, an option that makes no difference.
    run::TestOptions options(const std::string& subject) const {
        if (input_.order() != DirectionOrder()) {
            note(subject, tr("--order has no effect, since every order is right"));
        }
        return {.reading = input_.options(),
                .checking = {.acceptsVisited = std::ranges::count(accepted_, "visited") > 0,
                             .algorithm = input_.algorithm()},
                .acceptsYesNo = std::ranges::count(accepted_, "yes-no") > 0,
                .requiresAlgorithm = requiresAlgorithm_};
    }

private:
    void addOptions(CLI::App& app, const QStringList& accepted, const std::string& description) {
        app.add_option("--accept", accepted_, description)
            ->type_name(accepted.join(u'|').toStdString())
            ->allow_extra_args(false)
            ->transform(oneOf(accepted));
        input_.addAlgorithmOption(app);
        input_.addOptions(app);
    }

    MazeInput input_;
    std::vector<std::string> accepted_;
    bool requiresAlgorithm_ = false;
};

} // namespace mazestack::cli

#include "cli/run_options.hpp"

#include "cli/console.hpp"
#include "io/file_name.hpp"

#include <QDir>

namespace mazestack::cli {

std::vector<CLI::Option*> RunOptions::addOptions(CLI::App& app) {
    constexpr int anHour = 3600;
    return {app.add_option("--run", run_,
                           help("Runs for each maze, with {} for its file; auto finds the command"))
                ->type_name("COMMAND")
                ->check(notEmpty()),
            app.add_option("--build", build_, help("Runs once for each program, first"))
                ->type_name("COMMAND"),
            app.add_option("--as", mazeName_,
                           help("The name of the maze's file, if the program needs one"))
                ->type_name("NAME")
                ->check(outputName()),
            app.add_option("--input", input_,
                           help("Typed at the prompts; \\n ends a line, and {} is the file"))
                ->type_name("LINES"),
            app.add_option("--seconds", seconds_, help("The most time for one run; by default 10"))
                ->type_name("N")
                ->transform(wholeNumber(1, anHour)),
            like_.addTo(app)};
}

run::TestOptions RunOptions::addedTo(run::TestOptions options) const {
    options.given = {{QString::fromStdString(build_)},
                     {QString::fromStdString(run_ == "auto" ? "" : run_)},
                     QString::fromStdString(mazeName_),
                     QString::fromStdString(input_)};
    options.time = std::chrono::seconds(seconds_);
    options.like = FileName(like_.file()).path;
    return options;
}

bool testOwnProgram(const std::string& folder, const run::TestOptions& options,
                    const QString& subject, const std::function<void(run::ProgramTest&)>& use) try {
    const auto supply = std::make_shared<run::MazeSupply>(options);
    for (const std::string& remark : supply->notes()) {
        note(subject, remark);
    }
    const run::Computer computer;
    run::ProgramTest test(run::ownProgram(computer, FileName(folder).path), supply, options);
    if (run::Launch launch = test.launch();
        test.works() && launch.asOptions() != options.given.asOptions()) {
        launch.sample =
            launch.sample.isEmpty()
                ? QString()
                : QDir::cleanPath(QString::fromStdString(folder) + u'/' + launch.sample);
        note(subject, RunOptions::tr("the program runs with %1").arg(launch.asOptions()));
    }
    use(test);
    return true;
} catch (const std::exception& error) {
    fail(subject, run::causeOf(error));
    return false;
}

} // namespace mazestack::cli

#include "cli/maze_input.hpp"
#include "cli/maze_output.hpp"
#include "io/file_name.hpp"

namespace mazestack::cli {
namespace {

class Convert final : public Command {
public:
    explicit Convert(CLI::App& app) {
        app.description(help("Write a maze in another format"));
        app.add_option("FILE", file_, help("A maze, or - for standard input"))->required();
        output_.addOptions(app)->required();
        input_.addOptions(app);
    }

    ExitCode run() override {
        const ReadResult reading = input_.read(file_);
        // The options may be meant for either file, but only FILE can have that format for sure.
        ReadOptions forSymbols = input_.options();
        if (!isSameFile(file_, output_.like().file())) {
            forSymbols.format.clear();
            forSymbols.crop.reset();
            forSymbols.size.reset();
            forSymbols.swapsEnds = false;
        }
        if (!reading || !output_.like().read({forSymbols, {}},
                                             isSameFile(output_.like().file(), output_.file()))) {
            return ExitCode::NotDone;
        }
        return isSameFile(file_, output_.file()) ? output_.replace(reading->maze, input_.options())
                                                 : output_.write(reading->maze);
    }

private:
    MazeInput input_;
    MazeOutput output_;
    std::string file_;
};

} // namespace

std::unique_ptr<Command> convertCommand(CLI::App& app) {
    return std::make_unique<Convert>(app);
}

} // namespace mazestack::cli

#include "cli/maze_input.hpp"
#include "cli/maze_output.hpp"

namespace mazestack::cli {
namespace {

class Convert final : public Command {
    Q_DECLARE_TR_FUNCTIONS(Convert)

public:
    Description describe() override {
        return {"convert", tr("Write a maze in another format"),
                input_.after({mazeArgument("FILE", file_), required(output_.fileArgument()),
                              output_.formatArgument()})};
    }

    ExitCode run() override {
        const ReadResult reading = input_.read(file_);
        return reading ? output_.write(reading->maze) : ExitCode::NotDone;
    }

private:
    MazeInput input_;
    MazeOutput output_;
    QString file_;
};

} // namespace

std::unique_ptr<Command> convertCommand() {
    return std::make_unique<Convert>();
}

} // namespace mazestack::cli

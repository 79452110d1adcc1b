#include "cli/console.hpp"
#include "cli/maze_input.hpp"
#include "cli/square_writer.hpp"

#include <mazestack/search.hpp>

namespace mazestack::cli {
namespace {

void writeTrace(Search& search, std::ostream& out) {
    SquareWriter writer(out);
    while (!search.finished() && out) {
        const Step step = search.step();
        writer.write(step.isPop() ? "pop " : "push ", step.square, ' ', '\n');
    }
    writer.flush();
    out << (search.solved() ? "solved\n" : "unsolvable\n");
}

class Trace final : public Command {
    Q_DECLARE_TR_FUNCTIONS(Trace)

public:
    Description describe() override {
        return {"trace", tr("Print every push and pop of the search"),
                input_.after({mazeArgument("FILE", file_)})};
    }

    ExitCode run() override {
        const ReadResult reading = input_.read(file_);
        if (!reading) {
            return ExitCode::NotDone;
        }
        Search search(reading->maze, input_.order());
        const ExitCode printed = print([&](std::ostream& out) { writeTrace(search, out); });
        return std::max(printed, search.solved() ? ExitCode::Yes : ExitCode::No);
    }

private:
    MazeInput input_;
    QString file_;
};

} // namespace

std::unique_ptr<Command> traceCommand() {
    return std::make_unique<Trace>();
}

} // namespace mazestack::cli

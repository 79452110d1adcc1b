#include "cli/console.hpp"
#include "cli/maze_input.hpp"

namespace mazestack::cli {
namespace {

class Render final : public Command {
    Q_DECLARE_TR_FUNCTIONS(Render)

public:
    Description describe() override {
        return {"render", tr("Draw the search as a PNG, SVG, PDF or GIF"),
                input_.after({required(text("FILE", "", tr("The maze"), file_))})};
    }

    Needs needs() const override { return Needs::Painting; }

    ExitCode run() override { return fail(file_, tr("this build cannot render")); }

private:
    MazeInput input_;
    QString file_;
};

} // namespace

std::unique_ptr<Command> renderCommand() {
    return std::make_unique<Render>();
}

} // namespace mazestack::cli

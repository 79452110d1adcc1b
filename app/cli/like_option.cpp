#include "cli/like_option.hpp"

#include "cli/console.hpp"
#include "cli/maze_input.hpp"
#include "io/open_maze.hpp"

namespace mazestack::cli {

CLI::Option* LikeOption::addTo(CLI::App& app) {
    return app
        .add_option("--like", file_,
                    help("Spell mazes as this maze file is spelled: its symbols, header and all"))
        ->type_name("FILE")
        ->check(notEmpty());
}

bool LikeOption::read(const std::vector<ReadOptions>& choices, bool keepsOtherMazes) {
    if (file_.empty()) {
        return true;
    }
    const auto bytes = readFile(file_);
    if (!bytes) {
        fail(file_, bytes.error());
        return false;
    }
    std::optional<ReadError> firstError;
    for (auto options = choices.begin(); !spelling_ && options != choices.end(); ++options) {
        if (auto spelling = Spelling::of(std::string(bytes->view()), *options, servicesWith({}))) {
            spelling_ = keepsOtherMazes ? *spelling : spelling->withOneMaze(servicesWith({}));
        } else if (!firstError) {
            firstError = std::move(spelling.error());
        }
    }
    if (!spelling_) {
        MazeInput::showError(file_, *firstError);
        return false;
    }
    if (!spelling_->canWrite()) {
        fail(file_, tr("the format \"%1\" can be read, but not written")
                        .arg(QString::fromStdString(spelling_->reading().format)));
        return false;
    }
    for (const Note& guess : spelling_->reading().notes) {
        note(file_, guess.text);
    }
    return true;
}

} // namespace mazestack::cli

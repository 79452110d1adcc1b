#include "run/questions.hpp"

#include "io/open_maze.hpp"

#include <mazestack/pack.hpp>

namespace mazestack::run {

Questions::Questions(const fs::path& mazes, const fs::path& like, const ReadOptions& reading) {
    if (!like.empty()) {
        readLike(like, reading);
    }
    if (mazes.empty()) {
        if (reading.start || !reading.finishes.empty() ||
            (!spelling_ && reading != ReadOptions())) {
            throw Failure(tr("the built-in mazes have their own ends and symbols; expected a "
                             "folder of mazes for these options"));
        }
        takePack();
    } else if (spelling_) {
        respellFolder(mazes, {.start = reading.start, .finishes = reading.finishes});
    } else {
        takeFolder(mazes, reading);
    }
    if (all_.empty()) {
        throw Failure(tr("no maze can be spelled that way:\n%1").arg(notes_.join(u'\n')));
    }
    if (!spelling_) {
        if (auto first = Spelling::of(all_.front().bytes, reading_, servicesWith({}))) {
            spelling_ = *std::move(first);
        }
    }
}

void Questions::readLike(const fs::path& like, const ReadOptions& reading) {
    const QString name = nameOf(like);
    const auto bytes = readOrdinaryFile(name, {});
    if (!bytes) {
        throw Failure(name + ": " + bytes.error());
    }
    auto spelling = Spelling::of(std::string(bytes->view()), reading, servicesWith({}));
    if (!spelling) {
        throw std::runtime_error(spelling.error().message(name.toStdString()));
    }
    if (!spelling->canWrite()) {
        throw Failure(tr("%1: its format can be read, but not written").arg(name));
    }
    spelling = spelling->withOneMaze(servicesWith({}));
    for (const Note& guess : spelling->reading().notes) {
        notes_ << name + ": " + QString::fromStdString(guess.text);
    }
    reading_ = spelling->options();
    spelling_ = *std::move(spelling);
}

void Questions::takePack() {
    const MazePack pack = makePackWith({.like = spelling_}, servicesWith({}));
    note(pack.notes);
    for (const PackFile& file : pack.files) {
        if (!file.path.contains('/') && file.path != "manifest.csv") {
            all_.push_back({fs::path(file.path).stem().string(), file.content,
                            readMaze(file.content, reading_, servicesWith({})).value().maze});
        }
    }
}

void Questions::takeFolder(const fs::path& mazes, const ReadOptions& reading) {
    std::vector<std::string> notes;
    auto questions = readQuestions(mazes, reading, servicesWith({}), notes);
    if (!questions) {
        throw std::runtime_error(questions.error());
    }
    all_ = *std::move(questions);
    reading_ = reading;
    note(notes);
}

void Questions::respellFolder(const fs::path& mazes, const ReadOptions& reading) {
    // What `pack --like` wrote needs no new spelling, and may be misread without that file's help.
    const ReadOptions spelled = reading_;
    std::vector<std::string> unused;
    const auto same = readQuestions(mazes, spelled, servicesWith({}), unused);
    const auto isSpelledSo = [&](const Question& question) {
        const auto again = spell(question.name, question.maze, false);
        return again && again->bytes == question.bytes;
    };
    if (reading == ReadOptions() && same && std::ranges::all_of(*same, isSpelledSo)) {
        takeFolder(mazes, spelled);
        return;
    }
    takeFolder(mazes, reading);
    reading_ = spelled;
    for (const Question& question : std::exchange(all_, {})) {
        const bool isNew = question.maze.model() != spelling_->reading().maze.model();
        if (auto respelled = spell(question.name, question.maze, isNew)) {
            all_.push_back(*std::move(respelled));
        } else {
            notes_ << tr("%1 is left out: %2")
                          .arg(QString::fromStdString(question.name),
                               QString::fromStdString(respelled.error()));
        }
    }
}

std::optional<Question> Questions::alike(const std::string& name, const Maze& maze) const {
    auto question = spelling_ ? spell(name, maze, true) : std::unexpected(std::string());
    return question ? std::optional(*std::move(question)) : std::nullopt;
}

std::expected<Question, std::string> Questions::spell(const std::string& name, const Maze& maze,
                                                      bool isNew) const {
    const auto adapted = isNew ? spelling_->adapt(maze, servicesWith({})) : maze;
    const auto written =
        adapted ? spelling_->write(*adapted, servicesWith({})) : std::unexpected(adapted.error());
    if (!written) {
        return std::unexpected(written.error());
    }
    if (!written->isWhole) {
        return std::unexpected(written->losses.empty() ? tr("it would change").toStdString()
                                                       : written->losses.front());
    }
    return Question{name, written->bytes, *adapted};
}

void Questions::note(const std::vector<std::string>& notes) {
    std::ranges::transform(notes, std::back_inserter(notes_), QString::fromStdString);
}

} // namespace mazestack::run

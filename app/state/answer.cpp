#include "state/answer.hpp"

#include "io/open_maze.hpp"

namespace mazestack {
namespace {

struct JudgedBytes {
    QByteArray bytes;
    Judgement judgement;
};

} // namespace

Answer::Answer(Document& document) : document_(document), job_(document) {
    connect(&watcher_, &FileWatcher::touched, this, &Answer::judge);
    connect(&document, &Document::aboutToChange, this, [this] { judgement_.reset(); });
}

void Answer::setBytes(const QByteArray& bytes) {
    bytes_ = bytes;
    open({});
}

void Answer::open(const QString& path) {
    path_ = path;
    watcher_.watch(path);
    judge();
}

void Answer::judgeWith(const CheckOptions& options) {
    options_ = options;
    judgement_.reset();
    judge();
}

void Answer::pause() {
    options_.reset();
    job_.cancel();
}

void Answer::judge() {
    if (!options_) {
        return;
    }
    const bool isAsRead = document_.isUnchanged();
    job_.start(
        [&maze = document_.maze(), path = path_, bytes = bytes_,
         file = isAsRead ? MazeFile::of(document_.reading()) : MazeFile(),
         given = *options_](const Progress& progress) {
            JudgedBytes result{bytes};
            if (!path.isEmpty()) {
                const auto read = readOrdinaryFile(path, progress, answerLimit(maze) + 1);
                if (!read) {
                    return JudgedBytes{{}, {.headline = read.error().toStdString()}};
                }
                result.bytes = QByteArrayView(read->view()).toByteArray();
            }
            CheckOptions options = given;
            options.progress = progress;
            options.file = file;
            result.judgement =
                checkAnswer(maze, {result.bytes.cbegin(), result.bytes.cend()}, options);
            return result;
        },
        [this](JudgedBytes result) {
            if (std::exchange(bytes_, result.bytes) != result.bytes) {
                emit read();
            }
            judgement_ = std::move(result.judgement);
            if (path_.isEmpty() && bytes_.trimmed().isEmpty()) {
                judgement_.reset();
            }
            emit judged();
        });
    job_.waitFor(std::chrono::milliseconds(10));
}

} // namespace mazestack

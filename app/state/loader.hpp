#pragma once

#include "state/document.hpp"
#include "state/file_watcher.hpp"
#include "state/job.hpp"

#include <mazestack/generate.hpp>

namespace mazestack {

/// Reads or generates a maze in the background and puts it in the document, which a failure or a
/// cancel leaves as it was. It also notices when the open file changes on disk.
class Loader : public QObject {
    Q_OBJECT

public:
    using Maker = std::function<std::expected<Content, ReadError>(const Progress&)>;

    explicit Loader(Document& document);

    void open(const MazeSource& source, Document::Arrival arrival = Document::Arrival::Opened);
    void generate(const Recipe& recipe);
    void makeBlank(Size size, Model model);
    /// The source only names the maze in `failed`.
    void load(const MazeSource& source, Document::Arrival arrival, const Maker& make);
    /// While the program saves, it must not take its own writing for somebody else's.
    void setSaving(bool saving);

    Job& job() { return job_; }

signals:
    void failed(const mazestack::MazeSource& source, const mazestack::ReadError& error,
                mazestack::Document::Arrival arrival);
    /// The open file has other bytes than those that were read.
    void changedOnDisk();
    /// The open file was touched, but still has the bytes that were read.
    void sameOnDisk();

private:
    void watch();
    void compareWithFile();

    Document& document_;
    FileWatcher watcher_;
    bool isSaving_ = false;
    Job compareJob_;
    Job job_;
};

} // namespace mazestack

#pragma once

#include "state/document.hpp"
#include "state/job.hpp"

#include <mazestack/generate.hpp>

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QImage>

namespace mazestack {

/// Reads or generates a maze off the GUI thread and puts it in the document, which a failure or a
/// cancel leaves as it was. It also notices when the open file changes on disk.
class Loader : public QObject {
    Q_OBJECT

public:
    explicit Loader(Document& document);

    /// Reads on the calling thread.
    static ReadResult read(const MazeSource& source, const Progress& progress = {});

    void open(const MazeSource& source, Document::Arrival arrival = Document::Arrival::Opened);
    void generate(const Recipe& recipe);
    void makeBlank(Size size, Model model);
    /// Fetches the picture that the open maze was read from, if it was.
    void fetchPicture();
    /// Null until fetched. A large one is scaled down, so use `pictureArea`, not the lattice.
    const QImage& picture() const { return picture_; }
    QRectF pictureArea() const { return pictureArea_; }

    Job& job() { return job_; }

signals:
    void failed(const mazestack::MazeSource& source, const mazestack::ReadError& error,
                mazestack::Document::Arrival arrival);
    /// Another program has saved the open file.
    void changedOnDisk();
    void pictureFetched();

private:
    struct Stamp {
        QDateTime modified;
        qint64 size = -1;
        bool operator==(const Stamp&) const = default;
    };
    static Stamp stampOf(const QString& path);
    template <typename Make>
    void load(const MazeSource& source, Document::Arrival arrival, const Make& make);
    void watch();
    void lookAtFile();

    Document& document_;
    QFileSystemWatcher watcher_;
    QTimer settle_;
    Stamp stamp_;
    QImage picture_;
    QRectF pictureArea_;
    Job pictureJob_;
    Job job_;
};

} // namespace mazestack

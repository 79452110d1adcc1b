#include "io/open_maze.hpp"
#include "support/property.hpp"
#include "widgets/panels/notes_banner.hpp"
#include "window.hpp"

#include <QApplication>
#include <QBuffer>
#include <QMessageBox>
#include <QProgressDialog>
#include <QPushButton>
#include <QRegularExpression>

#include <numeric>
#include <set>

using namespace mazestack;
using namespace mazestack::test;

namespace {

constexpr const char* plainMaze = "3 2\n0 0\n2 1\n|--\nL__\n";
constexpr const char* otherMaze = "2 2\n0 0\n1 1\n|-\nL_\n";

QByteArray encoded(const QImage& image, const char* format) {
    QBuffer buffer;
    image.save(&buffer, format);
    return buffer.data();
}

/// By file name. Each holds something that mazestack's own way of writing does not have.
QMap<QString, QByteArray> filesOfStrangers() {
    return {
        {"title.txt", QByteArray("My first maze\n") + plainMaze},
        {"two-mazes.txt", "#####\n#S..#\n#.#F#\n#####\n\n####\n#SF#\n####\n"},
        {"digits.txt", bytesOf(examplePath("cells-zeros-and-ones"))},
        {"windows.txt", QByteArray(plainMaze).replace("\n", "\r\n")},
        {"sheet.csv", "1,1,1,1,1\n1,S,0,0,1\n1,0,1,F,1\n1,1,1,1,1\n"},
        {"array.txt", "[[1,0,1,1],\n [1,0,0,1],\n [1,1,0,1],\n [1,1,0,1]]\n"},
        {"pacman.lay", "%%%%%%\n%P  G%\n% %% %\n%  . %\n%%%%%%\n"},
        {"box.txt", "┌   ┬───┬───┐\n│           │\n├───┬   ┬   ┤\n│       │   │\n└───┴───┴   ┘\n"},
        {"photo.jpg", encoded(pictureOfAMaze(), "jpg")},
        {"scan.png", encoded(pictureOfAMaze(), "png")}};
}

/// Those, and a sample of each other format.
QMap<QString, QByteArray> sampleFiles() {
    QMap<QString, QByteArray> files = filesOfStrangers();
    for (const QFileInfo& seed :
         QDir(SOURCE_DIR "/tests/fuzz/seeds/maze").entryInfoList(QDir::Files)) {
        files[seed.fileName()] = bytesOf(seed.filePath());
    }
    files["plain.txt"] = plainMaze;
    files["remarks.txt"] =
        "3 2 (size)\n0 0\n2 1\n|-- # the top row\nL__ # the last row\nDue Friday";
    files["lines.svg"] = "<svg viewBox='-1 -1 5 5'><path stroke='black' stroke-width='0.1' "
                         "fill='none' d='M1 0H3V3M0 0V3H2M0 1H2V2M1 2V3'/></svg>";
    QByteArray& maz = files["contest.maz"];
    for (int x = 0; x < 16; ++x) {
        for (int y = 0; y < 16; ++y) {
            maz += static_cast<char>((y == 15 ? 1 : 0) | (x == 15 ? 2 : 0) | (y == 0 ? 4 : 0) |
                                     (x == 0 ? 8 : 0));
        }
    }
    return files;
}

void pressSave(Window& w, const std::vector<Handler>& handlers = {}) {
    withDialogs([&] { w.press(Qt::Key_S, Qt::ControlModifier); }, handlers);
}

/// Flips a wall or a cell near a square.
void editNear(Document& document, Square square) {
    const Maze& maze = document.maze();
    document.beginCommand();
    if (maze.model() == Model::Cells) {
        document.setClosed(square, !maze.isClosed(square));
    } else {
        document.setWall(square, Direction::Right, maze.isOpen(square, Direction::Right));
    }
}

/// The fewest characters to add, remove or replace, to make one text of the other.
qsizetype changesBetween(const QString& a, const QString& b) {
    std::vector<qsizetype> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : a) {
        qsizetype diagonal = row[0]++;
        for (qsizetype at = 0; at < b.size(); ++at) {
            const qsizetype replaced = diagonal + (letter == b[at] ? 0 : 1);
            diagonal =
                std::exchange(row[at + 1], std::min({row[at] + 1, row[at + 1] + 1, replaced}));
        }
    }
    return row.back();
}

/// A user, other programs and crashes, all at work on one file; and a model of what may happen to
/// it.
class Life {
public:
    Life(const QString& name, const QByteArray& bytes)
        : path_(home_.filePath(name)), sample_(bytes) {
        isolate(home_.path());
        QObject::connect(&dialogs_, &QTimer::timeout, [this] { answer(); });
        dialogs_.start(2);
        changeOutside(bytes);
        startProgram();
        w_->workspace.loader.open(MazeSource::file(path_));
        w_->waitForWork();
    }

    /// The commonest story, which chance alone might leave out for some file.
    void editAndSave() {
        editNear(document(), {0, document().maze().rows() - 1});
        save();
    }

    void act() {
        agrees_ = chance(30);
        const Size size = document().maze().size();
        switch (pick(0, 11)) {
        case 0: document().undoStack().undo(); break;
        case 1: document().resize(resizing(document().maze(), {pick(2, 6), pick(2, 6)})); break;
        case 2:
            changeOutside(QList<QByteArray>{sample_, otherMaze, "3 2\n0", {}}[pick(0, 3)]);
            break;
        case 3: QTest::qWait(130); break; // long enough to notice a change
        case 4: crashAndRestore(); break;
        case 5:
        case 6:
        case 7: save(); break;
        default: editNear(document(), {pick(0, size.cols - 1), pick(0, size.rows - 1)});
        }
        require(bytesOf(path_) == onDisk_, "only Save writes");
    }

    static inline std::set<std::string> formatsSavedUnasked;
    static inline int questions = 0;

private:
    Document& document() { return w_->workspace.document; }

    void startProgram() {
        w_.emplace();
        QObject::connect(&document(), &Document::replaced, [this](Document::Arrival arrival) {
            if (arrival != Document::Arrival::Recovered) {
                seen_ = onDisk_;
                seenMaze_ = document().maze();
            }
        });
    }

    /// A null array deletes the file.
    void changeOutside(const QByteArray& bytes) {
        if (w_) {
            w_->waitForWork();
        }
        onDisk_ = bytes;
        bytes.isNull() ? void(QFile::remove(path_)) : writeFile(path_, bytes);
    }

    void crashAndRestore() {
        if (!document().hasWork()) {
            return;
        }
        const Maze work = document().maze();
        require(QTest::qWaitFor([&] { return hasCopyOf(work); }, 60'000), "a copy is kept");
        startProgram();
        w_->window.saver().offerLeftovers();
        w_->waitForWork();
        require(document().maze() == work && document().hasWork(), "the work comes back");
    }

    bool holdsTheMaze() {
        return Content::read(document().source()).value().reading.maze == document().maze();
    }

    void save() {
        w_->waitForWork();
        hasAgreed_ = false;
        const bool hadWork = document().hasWork();
        w_->choose("save");
        const QByteArray old = std::exchange(onDisk_, bytesOf(path_));
        if (old == onDisk_) {
            if (!hadWork || document().hasWork()) {
                return;
            }
            // Another program has written this very maze, and Save has now read its file.
            require(holdsTheMaze(), "work counts as saved only if the file holds it");
        } else if (!hasAgreed_) {
            if (old == sample_) { // a picture that Save has written may be written again
                formatsSavedUnasked.insert(document().reading().format);
            }
            require(old == seen_, "it is the file that was read");
            requireOnlyEditsChanged(old);
            require(holdsTheMaze(), "the file holds the edits");
        }
        seen_ = onDisk_;
        seenMaze_ = document().maze();
    }

    void requireOnlyEditsChanged(const QByteArray& old) {
        const Maze& maze = document().maze();
        // Taking the edits back must give the old bytes again. In a picture, one edit changes many
        // bytes.
        if (maze.size() != seenMaze_->size() || document().reading().format == "picture") {
            const auto now =
                Spelling::of(onDisk_.toStdString(), document().source().options, servicesWith({}));
            require(now.value().write(*seenMaze_, servicesWith({})).value().bytes ==
                        old.toStdString(),
                    "the edits can be taken back");
            return;
        }
        // A wall belongs to two squares. In a drawing it is up to five characters and two posts.
        qsizetype allowed = 0;
        for (std::size_t index = 0; index < maze.size().area(); ++index) {
            allowed += maze.bytes()[index] == seenMaze_->bytes()[index] ? 0
                       : document().reading().format == "grid"          ? 1
                                                                        : 4;
        }
        if (maze.start() != seenMaze_->start() || maze.finishes() != seenMaze_->finishes()) {
            allowed += 8;
        }
        const QRegularExpression route("\n[NESW]*\n$"); // which follows the walls of a hex maze
        require(changesBetween(QString(old).remove(route), QString(onDisk_).remove(route)) <=
                    allowed,
                "only the edited squares changed");
    }

    void answer() {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (dialog == nullptr || qobject_cast<QProgressDialog*>(dialog) != nullptr) {
            return;
        }
        for (QPushButton* button : dialog->findChildren<QPushButton*>()) {
            const QString text = button->text().remove('&');
            if (text == "Restore" || (agrees_ && text.startsWith("Replace"))) {
                hasAgreed_ = hasAgreed_ || text != "Restore";
                button->click();
                return;
            }
        }
        ++questions;
        dialog->close();
    }

    QTemporaryDir home_;
    QString path_;
    QByteArray sample_;
    QByteArray onDisk_;
    /// What the window last read or wrote.
    QByteArray seen_;
    std::optional<Maze> seenMaze_;
    bool agrees_ = false;
    bool hasAgreed_ = false;
    QTimer dialogs_;
    std::optional<Window> w_;
};

} // namespace

class TestSaving : public QObject {
    Q_OBJECT

    QTemporaryDir home_;

private slots:
    void init() { isolate(home_.path()); }

    void withNoEditSaveWritesNothing() {
        Window w;
        const auto files = filesOfStrangers();
        for (const auto& [name, bytes] : files.asKeyValueRange()) {
            const QString path = w.folder.filePath(name);
            writeFile(path, bytes);
            const QDateTime written = QFileInfo(path).lastModified();
            w.open(path);
            QCOMPARE(w.workspace.document.source().path, path);
            pressSave(w);
            withDialogs([&] { w.choose("resize"); }, {sizing({2, 2})});
            w.press(Qt::Key_Z, Qt::ControlModifier);
            pressSave(w);
            QCOMPARE(bytesOf(path), bytes);
            QCOMPARE(QFileInfo(path).lastModified(), written);
        }
    }

    void aLossIsNamedAndSaveAsIsTheDefault() {
        Window w;
        const QString path = w.folder.filePath("photo.jpg");
        writeFile(path, filesOfStrangers()["photo.jpg"]);
        w.open(path);
        w.drawAWall();
        const auto pressEnter = [](QDialog& dialog) { QTest::keyClick(&dialog, Qt::Key_Return); };
        const auto mustNotOfferReplace = [&](QDialog& dialog) {
            QCOMPARE(dynamic_cast<QMessageBox&>(dialog).buttons().size(), 2);
            pressEnter(dialog);
        };
        pressSave(w, {expecting({"photo.jpg", "picture would be lost"}, "Cancel")});
        pressSave(w, {mustNotOfferReplace, pressEnter});
        QCOMPARE(bytesOf(path), filesOfStrangers()["photo.jpg"]);
        QCOMPARE(w.workspace.document.source().name, "photo-edited.txt");
    }

    void aFileThatHoldsOnlyTheMazeIsSavedWithoutAQuestion() {
        Window w;
        const QString path = w.folder.filePath("plain.txt");
        writeFile(path, plainMaze);
        w.open(path);
        w.drawAWall();
        pressSave(w);
        QCOMPARE(bytesOf(path), "3 2\n0 0\n2 1\n||-\nL__\n");
        withDialogs([] { QTest::qWait(300); }, {}); // its own save is no change on disk
        w.press(Qt::Key_Z, Qt::ControlModifier);
        pressSave(w);
        QCOMPARE(bytesOf(path), plainMaze);
    }

    void aNewerFileIsNotReplacedUnasked() {
        Window w;
        const QString path = w.folder.filePath("live.txt");
        writeFile(path, plainMaze);
        w.open(path);
        writeFile(path, "3 2\n0 0\n");
        QTRY_VERIFY(w.part<NotesBanner>().isVisible());
        pressSave(w);
        w.drawAWall();
        pressSave(w, {expecting({"has changed since"}, "Cancel")});
        QCOMPARE(bytesOf(path), "3 2\n0 0\n");
        pressSave(w, {clicking("Replace")});
        QCOMPARE(bytesOf(path), "3 2\n0 0\n2 1\n||-\nL__\n");
    }

    void anEditThatCancelsAReloadDoesNotHideTheChange() {
        Window w;
        const QString path = w.folder.filePath("live.txt");
        writeFile(path, plainMaze);
        w.open(path);
        Loader& loader = w.workspace.loader;
        connect(
            &loader.job(), &Job::runningChanged, this,
            [&] { editNear(w.workspace.document, {0, 0}); }, Qt::SingleShotConnection);
        writeFile(path, otherMaze);
        QTRY_VERIFY(w.window.isWindowModified());
        pressSave(w, {expecting({"has changed since"}, "Cancel")});
        QCOMPARE(bytesOf(path), otherMaze);
    }

    void aChangeWhileTheQuestionIsOpenIsNotOverwritten() {
        Window w;
        const QString path = w.folder.filePath("live.txt");
        writeFile(path, plainMaze);
        w.open(path);
        w.drawAWall();
        withDialogs([&] { writeFile(path, "first"); }, {clicking("Keep")});
        const auto changeAndReplace = [&](QDialog& dialog) {
            writeFile(path, "second");
            clickButton(dialog, "Replace");
        };
        pressSave(w, {changeAndReplace, expecting({"just changed"})});
        QCOMPARE(bytesOf(path), "second");
    }

    void aDeletedFileIsUnsavedAndReloadsWhenItsFolderReturns() {
        Window w;
        QDir folder(w.folder.filePath("a/b"));
        QVERIFY(folder.mkpath(folder.path()));
        writeFile(folder.filePath("m.txt"), plainMaze);
        w.open(folder.filePath("m.txt"));
        QVERIFY(QDir(w.folder.filePath("a")).removeRecursively());
        QTRY_VERIFY(w.window.isWindowModified());
        QVERIFY(w.part<NotesBanner>().isVisible());
        QVERIFY(w.part<NotesBanner>().text().contains("deleted"));
        withDialogs([&] { w.window.close(); }, {expecting({"is gone"}, "Cancel")});
        QVERIFY(folder.mkpath(folder.path()));
        writeFile(folder.filePath("m.txt"), otherMaze);
        QTRY_COMPARE(w.maze().cols(), 2);
        QVERIFY(!w.window.isWindowModified() && !w.part<NotesBanner>().isVisible());
    }

#ifdef Q_OS_UNIX
    void reloadsWhenALinksTargetIsReplaced() {
        Window w;
        const QTemporaryDir elsewhere;
        const QString target = elsewhere.filePath("target.txt");
        writeFile(target, plainMaze);
        QVERIFY(QFile::link(target, w.folder.filePath("link.txt")));
        w.workspace.loader.open(MazeSource::file(w.folder.filePath("link.txt")));
        for (const char* next : {otherMaze, plainMaze}) {
            w.waitForWork();
            QVERIFY(QFile::remove(target));
            QTRY_VERIFY(w.window.isWindowModified());
            writeFile(target, next);
            QTRY_COMPARE(w.maze().cols(), next[0] - '0');
        }
    }
#endif

    void noByteIsLostUnlessTheUserAgrees() {
        std::set<std::string> formatsMet{"pixels"}; // which is a picture, read by an option
        auto files = sampleFiles();
        files.removeIf([&](const auto& file) {
            const auto content = Content::read({.bytes = file.value()});
            if (content) {
                formatsMet.insert(content->reading.format);
            }
            return !content; // some of the fuzzer's samples are faults
        });
        QCOMPARE(formatsMet.size(), formats().size());
        int filesDone = 0;
        for (auto file = files.cbegin(); file != files.cend(); ++file, ++filesDone) {
            const auto story = [&] {
                for (int count = 0; count < filesDone; ++count) {
                    pick(0, 1); // so that each file gets stories of its own
                }
                Life life(file.key(), file.value());
                if (chance(70)) {
                    life.editAndSave();
                }
                for (int count = 0; count < 12; ++count) {
                    life.act();
                }
            };
            QVERIFY2(holds(3, story), qPrintable(file.key()));
        }
        QCOMPARE(Life::formatsSavedUnasked,
                 (std::set<std::string>{"course", "course-seven", "drawing", "grid", "hex",
                                        "micromouse", "movingai"}));
        QVERIFY(Life::questions > 0);
    }
};

QTEST_MAIN(TestSaving)
#include "test_saving.moc"

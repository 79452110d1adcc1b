#include "state/recovery_copy.hpp"
#include "support/random_maze.hpp"
#include "widgets/panels/notes_banner.hpp"
#include "window.hpp"

#include <QApplication>
#include <QProcess>
#include <QSettings>

#if defined(Q_OS_LINUX) && !defined(SANITIZED)
#define CAN_LIMIT_MEMORY
#include <sys/resource.h>
#include <unistd.h>
#endif

using namespace mazestack;
using namespace mazestack::test;

namespace {

constexpr const char* plainMaze = "3 2\n0 0\n2 1\n|--\nL__\n";

QStringList copies() {
    return QDir(Recovery::usualFolder()).entryList({"*.unsaved"});
}

QString copyPath(const QString& name) {
    QDir().mkpath(Recovery::usualFolder());
    return Recovery::usualFolder() + '/' + name;
}

Maze editedHandout() {
    Maze maze = handoutMaze();
    maze.setWall({1, 0}, Direction::Left, true);
    return maze;
}

/// Opens a file and edits it, in a window that then goes without a word from the user.
void editAndCrash(const QString& path) {
    Window w;
    w.open(path);
    w.drawAWall();
    QTRY_COMPARE(copies().size(), 1);
}

void restore(Window& w) {
    withDialogs([&] { w.window.saver().offerLeftovers(); }, {expecting({"Restore"}, "Restore")});
    w.waitForWork();
}

#ifdef CAN_LIMIT_MEMORY
/// Lets the process grow by only so much, for as long as it lives.
class MemoryLimit {
public:
    explicit MemoryLimit(rlim_t megabytes) {
        getrlimit(RLIMIT_AS, &old_);
        const rlim_t pages = bytesOf("/proc/self/statm").split(' ').constFirst().toULongLong();
        const rlimit tight{pages * getpagesize() + (megabytes << 20U), old_.rlim_max};
        setrlimit(RLIMIT_AS, &tight);
    }
    ~MemoryLimit() { setrlimit(RLIMIT_AS, &old_); }

private:
    rlimit old_{};
};
#endif

} // namespace

class TestRecovery : public QObject {
    Q_OBJECT

    QTemporaryDir home_;

private slots:
    void init() { isolate(home_.path()); }

    void aKillLosesNothing() {
        QProcess doomed;
        doomed.start(QCoreApplication::applicationFilePath(), {"--edit-and-wait", home_.path()});
        QTRY_VERIFY_WITH_TIMEOUT(!copies().isEmpty(), 60'000);
        Window w;
        withDialogs([&] { w.window.saver().offerLeftovers(); }, {}); // it is still alive
        doomed.kill();
        QVERIFY(doomed.waitForFinished());
        restore(w);
        QVERIFY(w.maze() == editedHandout() && w.window.isWindowModified());
    }

    void onlyTheUsersWordRemovesACopy() {
        editAndCrash(examplePath("handout"));
        Window w;
        withDialogs([&] { w.window.saver().offerLeftovers(); }, {clicking("Cancel")});
        restore(w);
        withDialogs([&] { w.window.close(); }, {clicking("Cancel")});
        QCOMPARE(copies().size(), 1);
        withDialogs([&] { w.window.close(); }, {clicking("Discard")});
        QCOMPARE(copies().size(), 0);
    }

    void aCopyIsOfferedWhateverItsLockSays_data() {
        QTest::addColumn<QByteArray>("lock");
        QTest::newRow("empty") << QByteArray();
        QTest::newRow("from another machine") << QByteArray("1\nmazestack\nlab-7\n0123\n4567\n");
    }

    void aCopyIsOfferedWhateverItsLockSays() {
        QFETCH(QByteArray, lock);
        editAndCrash(examplePath("handout"));
        writeFile(copyPath(copies().constFirst() + ".lock"), lock);
        Window w;
        restore(w);
        QVERIFY(w.maze() == editedHandout());
    }

    void aRestoreKnowsThatTheFileIsTheSame() {
        const QString path = home_.filePath("same.txt");
        writeFile(path, plainMaze);
        editAndCrash(path);
        Window w;
        restore(w);
        withDialogs([] { QTest::qWait(400); }, {});
        withDialogs([&] { w.press(Qt::Key_S, Qt::ControlModifier); }, {});
        QCOMPARE(bytesOf(path), "3 2\n0 0\n2 1\n||-\nL__\n");
        QTRY_VERIFY(copies().isEmpty());
    }

    void aRestoreDoesNotOverwriteANewerFile() {
        const QString path = home_.filePath("newer.txt");
        writeFile(path, plainMaze);
        editAndCrash(path);
        writeFile(path, "1 1\n0 0\n0 0\nL\n");
        Window w;
        withDialogs([&] { w.window.saver().offerLeftovers(); },
                    {clicking("Restore"), expecting({"changed on disk"}, "Keep")});
        withDialogs([&] { w.press(Qt::Key_S, Qt::ControlModifier); },
                    {expecting({"has changed since"}, "Cancel")});
        QCOMPARE(bytesOf(path), "1 1\n0 0\n0 0\nL\n");
    }

    void aRestoreDoesNotOverwriteAJpeg() {
        const QString path = home_.filePath("photo.jpg");
        QVERIFY(pictureOfAMaze().save(path));
        const QByteArray original = bytesOf(path);
        editAndCrash(path);
        Window w;
        restore(w);
        withDialogs([&] { w.press(Qt::Key_S, Qt::ControlModifier); },
                    {expecting({"picture would be lost"}, "Cancel")});
        QCOMPARE(bytesOf(path), original);
    }

    void whatVersionOneStoredOpensWhole() {
        const QDir stored(SOURCE_DIR "/tests/data/stored-1.0");
        const QString copy = stored.entryList({"*.unsaved"}).constFirst();
        writeFile(copyPath(copy), bytesOf(stored.filePath(copy)));
        QSettings().sync();
        writeFile(QSettings().fileName(), bytesOf(stored.filePath("mazestack.conf")));
        Window w;
        QCOMPARE(w.workspace.player.speed(), 44);
        QVERIFY(w.part<QAction>("showShortest").isChecked());
        // The rules have made way for the stack, as in a new window.
        QVERIFY(w.part<QWidget>("algorithmPanel").isVisible() &&
                w.part<QWidget>("stackPanel").isVisible());
        QVERIFY(w.part<QWidget>("algorithmPanel").x() < w.part<QWidget>("stackPanel").x());
        restore(w);
        QVERIFY(w.window.windowTitle().startsWith("handout.txt") && w.window.isWindowModified());
        const QByteArray squares = bytesOf(stored.filePath(copy)).right(30);
        QCOMPARE(QByteArrayView(w.maze().bytes()).toByteArray(), squares);
        QVERIFY(w.maze() != handoutMaze());
        QCOMPARE(w.maze().finishes(), (std::vector<Square>{{0, 4}}));
    }

    void aCopyKeepsTheOptionsThatItsFileWasReadWith() {
        const ReadOptions all{.headerOrder = HeaderOrder::RowsFirst,
                              .countsFrom = 1,
                              .swapsEnds = true,
                              .encoding = "CP437",
                              .crop = Crop{1, 2, 30, 40},
                              .size = Size{5, 6}};
        const QTemporaryDir folder;
        for (const ReadOptions& options : {all, ReadOptions{}}) {
            writeFile(folder.filePath("copy"),
                      makeRecoveryCopy(handoutMaze(), {.options = options}, "course",
                                       [](double) { return true; }));
            QVERIFY(readRecoveryCopy(folder.filePath("copy")).value().source.options == options);
        }
    }

    void aCopyFromBeforeThoseOptionsOpensWithoutThem() {
        const QDir stored(SOURCE_DIR "/tests/data/stored-1.1");
        const Content content =
            readRecoveryCopy(stored.filePath(stored.entryList({"*.unsaved"}).constFirst())).value();
        QVERIFY(content.source.options == ReadOptions{});
        QVERIFY(!content.reading.maze.isOpen({0, 0}, Direction::Right));
    }

    void aDamagedCopyIsNamedAndKept() {
        const QByteArray whole = makeRecoveryCopy(handoutMaze(), {.name = "mine"}, "course",
                                                  [](double) { return true; });
        writeFile(copyPath("cut.unsaved"), whole.chopped(1));
        Window w;
        withDialogs([&] { w.window.saver().offerLeftovers(); },
                    {clicking("Restore"), expecting({"cut.unsaved", "damaged"})});
        QCOMPARE(copies().size(), 1);
    }

#ifdef CAN_LIMIT_MEMORY
    void aResizePastTheMemoryLosesNothing() {
        Window w;
        w.drawAWall();
        QTRY_COMPARE(copies().size(), 1);
        for (const rlim_t megabytes : {150, 600}) { // no room for the maze; none for its search
            const MemoryLimit limit(megabytes);
            withDialogs([&] { w.choose("resize"); },
                        {sizing({16'384, 16'384}), expecting({"not enough memory"})});
        }
        QVERIFY(w.maze() == editedHandout() && w.window.isWindowModified());
        QCOMPARE(copies().size(), 1);
    }

    void aRestorePastTheMemoryLosesNothing() {
        writeFile(copyPath("large.unsaved"),
                  makeRecoveryCopy(Maze({7000, 7000}, Model::Walls), {.name = "large"}, "course",
                                   [](double) { return true; }));
        Window w;
        const MemoryLimit limit(120);
        withDialogs([&] { w.window.saver().offerLeftovers(); },
                    {clicking("Restore"), expecting({"not enough memory"})});
        QVERIFY(w.maze() == handoutMaze());
        QCOMPARE(copies(), QStringList{"large.unsaved"});
    }
#endif
};

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    if (QApplication::arguments().value(1) == "--edit-and-wait") { // the process that is killed
        isolate(QApplication::arguments().value(2));
        Window w;
        w.drawAWall();
        QTest::qWait(60'000);
        return 1;
    }
    TestRecovery test;
    return QTest::qExec(&test, argc, argv);
}

#include "test_recovery.moc"

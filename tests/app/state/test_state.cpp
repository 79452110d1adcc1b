#include "state/recovery.hpp"
#include "state/workspace.hpp"
#include "support/property.hpp"
#include "support/random_maze.hpp"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

using namespace mazestack;
using namespace mazestack::test;

namespace {

Content contentOf(Maze maze) {
    return Content(Reading{std::move(maze)}, {.name = "test"});
}

void editAtRandom(Document& document) {
    const Maze& maze = document.maze();
    const Square square{pick(0, maze.cols() - 1), pick(0, maze.rows() - 1)};
    switch (pick(0, 6)) {
    case 0: document.moveStart(square, Document::Purpose::Work); break;
    case 1: document.toggleFinish(square); break;
    case 2: document.resize(resizing(maze, {pick(1, 9), pick(1, 9)})); break;
    default:
        if (maze.model() == Model::Cells) {
            document.setClosed(square, chance(50));
        } else {
            document.setWall(square, allDirections[pick(0, 3)], chance(50));
        }
    }
}

/// Whether each block is the OR of its squares, in the bits that are drawn.
bool summarises(auto blockAt, Size size, std::span<const std::uint8_t> bytes, unsigned bits) {
    for (int level = 1; 1 << level <= std::max(size.cols, size.rows); level += 3) {
        const Size blocks{((size.cols - 1) >> level) + 1, ((size.rows - 1) >> level) + 1};
        std::vector<unsigned> wanted(blocks.area());
        for (std::size_t index = 0; index < bytes.size(); ++index) {
            const Square square = size.squareAt(index);
            wanted[blocks.indexOf({square.col >> level, square.row >> level})] |= bytes[index];
        }
        for (std::size_t index = 0; index < wanted.size(); ++index) {
            const Square block = blocks.squareAt(index);
            if (((blockAt(level, block) ^ wanted[index]) & bits) != 0) {
                return false;
            }
        }
    }
    return true;
}

} // namespace

class TestState : public QObject {
    Q_OBJECT

private slots:
    void undoingAnyEditsRestoresTheMaze() {
        QVERIFY(holds(200, [] {
            Document document(contentOf(randomMaze(chance(50) ? Model::Walls : Model::Cells, 8)));
            QUndoStack& history = document.undoStack();
            std::vector<Maze> versions{document.maze()};
            for (int command = pick(1, 8); command > 0; --command) {
                document.beginCommand();
                for (int edit = pick(1, 4); edit > 0; --edit) {
                    editAtRandom(document);
                }
                if (history.count() == std::ssize(versions)) {
                    versions.push_back(document.maze());
                }
                require(!document.maze().isClosed(document.maze().start()));
            }
            require(history.count() + 1 == std::ssize(versions), "one command a drag");
            for (const int index : {pick(0, history.count()), 0, history.count(), 0}) {
                history.setIndex(index);
                const Maze& maze = document.maze();
                require(maze == versions[index] && document.isUnsaved() == (index > 0));
                require(document.blocks() == nullptr ||
                        summarises(
                            [&](int level, Square block) {
                                return document.blocks()->row(maze.bytes(), level,
                                                              block.row)[block.col];
                            },
                            maze.size(), maze.bytes(), 0xFF));
            }
        }));
    }

    void indexesKeepUpWithAnySeek() {
        QVERIFY(holds(5, [] {
            const auto maze = std::make_shared<const Maze>(
                *generate({.size = {pick(700, 1100), 40},
                           .seed = static_cast<std::uint64_t>(pick(0, 99)),
                           .loopPercent = pick(0, 9)}));
            TrackedSearch tracked(*maze, randomOrder());
            for (int move = 0; move < 6; ++move) {
                tracked.seek({pick(0, 50'000)});
                const SquareStack& stack = tracked.search().path();
                const auto blockAt = [&](int level, Square block) {
                    std::uint8_t bits = 0;
                    tracked.readStates(level, block, {&bits, 1});
                    return bits;
                };
                require(summarises(blockAt, maze->size(), stack.marks(),
                                   mark::visited | mark::onStack));
                std::size_t depth = 0;
                for (const Square square : stack) {
                    ++depth;
                    require(depth % 197 != 1 ||
                                tracked.entries(stack.size() - depth, 1)[0] == square,
                            "entry");
                }
            }
        }));
    }

    void skippingEndsWhereTheKindOfStepChanges() {
        QVERIFY(holds(60, [] {
            Workspace workspace(contentOf(randomMaze(Model::Walls, 30)));
            workspace.player.seek({pick(0, 200)});
            AnySearch plain = workspace.playback.shown().search();
            if (!plain.finished()) {
                const bool pops = plain.step().isPop();
                while (!plain.finished() && (plain.rule() == Rule::Pop) == pops) {
                    plain.step();
                }
            }
            workspace.player.skipRun();
            require(workspace.playback.now() == plain.stepNumber());
        }));
    }

    void theNewestOfManyLongSeeksWins() {
        Maze sealed = *generate({.size = {500, 500}, .loopPercent = 20});
        sealed.setWall({499, 499}, Direction::Up, true);
        sealed.setWall({499, 499}, Direction::Left, true);
        Workspace workspace(contentOf(std::move(sealed)));
        Playback& playback = workspace.playback;
        QTRY_VERIFY_WITH_TIMEOUT(playback.summary(), 60'000);
        const StepNumber end = playback.summary()->end;
        QVERIFY(end.value > 450'000 && playback.summary()->depths.size() <= 8192);
        playback.seek(end);
        QVERIFY(playback.seekJob().isRunning());
        playback.seek(end - 1000);
        playback.seek(end - 7);
        QCOMPARE(playback.now(), StepNumber{0});
        QTRY_VERIFY_WITH_TIMEOUT(!playback.seekJob().isRunning(), 60'000);
        QCOMPARE(playback.now(), end - 7);

        playback.seek({5});
        workspace.document.setWall({5, 5}, Direction::Up,
                                   workspace.display.maze().isOpen({5, 5}, Direction::Up));
        QVERIFY(!playback.seekJob().isRunning());
        QCOMPARE(playback.now(), StepNumber{0});
    }

    void aLongRunOfPushesIsSkippedByAWorker() {
        Workspace workspace(contentOf(Maze({800, 800}, Model::Walls)));
        workspace.playback.setOrder(*DirectionOrder::parse("RLDU"));
        workspace.player.skipRun();
        QVERIFY(workspace.playback.seekJob().isRunning());
        QTRY_VERIFY_WITH_TIMEOUT(workspace.display.search().solved(), 60'000);
        QCOMPARE(workspace.display.search().pops(), 0);
    }

    void aCancelledLoadLeavesTheMaze() {
        Workspace workspace(contentOf(handoutMaze()));
        workspace.loader.generate({.size = {4000, 4000}});
        QVERIFY(workspace.loader.job().isRunning());
        workspace.loader.job().stop();
        QCoreApplication::processEvents();
        QVERIFY(workspace.display.maze() == handoutMaze());
    }

    void aCopyInTheFirstFormatRestoresWhole() {
        const QTemporaryDir folder;
        QFile file(folder.filePath("old.unsaved"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(
            QByteArray::fromHex("00000014") + "mazestack recovery 1" +
            QByteArray::fromHex("000000020061 ffffffff ffffffff 00000003 00000001 00000000 00000003"
                                "00000001 00000000 00000000 00000000 00000002 00000000 020800"));
        file.close();
        Maze wanted({3, 1}, Model::Walls);
        wanted.setWall({2, 0}, Direction::Left, true);
        wanted.setStart({1, 0});
        wanted.setFinishes({{0, 0}, {2, 0}});

        Document document(contentOf(handoutMaze()));
        Recovery recovery(document, folder.path());
        const auto leftover = recovery.findLeftover();
        QVERIFY(leftover && leftover->name == "a");
        Loader loader(document);
        recovery.restore(*leftover, loader);
        QTRY_VERIFY(document.maze() == wanted && document.isUnsaved());
        QVERIFY(!Recovery(document, folder.path()).findLeftover()); // its window is still open
    }
};

QTEST_GUILESS_MAIN(TestState)
#include "test_state.moc"

#include "answers.hpp"
#include "support/property.hpp"
#include "support/random_maze.hpp"

#include <mazestack/check.hpp>

#include <QTest>

#include <deque>

using namespace mazestack;
using namespace mazestack::test;

namespace {

/// The searches that hold squares to try, as their rules are written.
class NaiveSearch {
public:
    NaiveSearch(const Maze& maze, Algorithm algorithm)
        : maze_(&maze), algorithm_(algorithm), toAdd_{maze.start()} {}

    Moves legal() const {
        Moves moves;
        for (const Square square : toAdd_) {
            moves.push_back({false, square});
        }
        if (moves.empty() && !held_.empty() && !isSolved_) {
            moves.push_back({true, algorithm_ == Algorithm::Queue ? held_.front() : held_.back()});
        }
        return moves;
    }

    bool take(Move move) {
        if (std::ranges::count(legal(), move) == 0) {
            return false;
        }
        const bool isLate = algorithm_ == Algorithm::PushAllLate;
        const bool isNew = move.isPop != isLate || visited_.insert(move.square).second;
        mayStop_ = maze_->isFinish(move.square);
        if (!move.isPop) {
            held_.push_back(move.square);
            std::erase(toAdd_, move.square);
            return true;
        }
        algorithm_ == Algorithm::Queue ? held_.pop_front() : held_.pop_back();
        isSolved_ = mayStop_;
        toAdd_ = isNew && !isSolved_ ? maze_->moves(move.square) : Squares{};
        std::erase_if(toAdd_, [&](Square square) { return visited_.contains(square); });
        return true;
    }

    bool mayStop() const { return mayStop_ || legal().empty(); }

private:
    const Maze* maze_;
    Algorithm algorithm_;
    Squares toAdd_;
    std::deque<Square> held_;
    std::set<Square> visited_;
    bool isSolved_ = false;
    bool mayStop_ = false;
};

Maze anyMaze() {
    return randomMaze(chance(60) ? Model::Walls : Model::Cells, 5);
}

Moves anyLog(const Maze& maze, Algorithm algorithm) {
    std::mt19937 random(pick(0, 1'000'000));
    if (holdsPath(algorithm)) {
        return randomSearch(maze, random);
    }
    const bool stopsAtOnce = chance(40);
    Moves log;
    for (NaiveSearch model(maze, algorithm);
         !model.legal().empty() && !(stopsAtOnce && model.mayStop());) {
        log.push_back(model.legal()[random() % model.legal().size()]);
        model.take(log.back());
    }
    return log;
}

std::string spell(const Moves& log, Algorithm algorithm) {
    QString text = QString::fromStdString(spellLog(log));
    const AlgorithmWords words = wordsOf(algorithm);
    return text.replace("push", QString::fromUtf8(words.push))
        .replace("pop", QString::fromUtf8(words.pop))
        .toStdString();
}

/// The step that is wrong or missing, under the numbering that lasts longest; 0 if one is right.
std::size_t firstFault(const Maze& maze, Algorithm algorithm, const Moves& log) {
    std::size_t latest = 0;
    for (int numbering = 0; numbering < 4; ++numbering) {
        NaiveSearch model(maze, algorithm);
        const auto fault = std::ranges::find_if_not(log, [&](Move move) {
            const Square square{move.square.col - numbering / 2, move.square.row - numbering / 2};
            return model.take(
                {move.isPop, numbering % 2 == 0 ? square : Square{square.row, square.col}});
        });
        if (fault == log.end() && model.mayStop()) {
            return 0;
        }
        latest = std::max<std::size_t>(latest, fault - log.begin() + 1);
    }
    return latest;
}

} // namespace

class CheckAlgorithmsTest : public QObject {
    Q_OBJECT

private slots:
    void acceptsEveryLegalLog() {
        QVERIFY(holds(1000, [] {
            const Maze maze = anyMaze();
            const Algorithm algorithm = allAlgorithms[pick(0, 4)];
            const Moves log = anyLog(maze, algorithm);
            const std::string text =
                chance(50) ? spell(log, algorithm) : spellLog(log, pick(0, logSpellings - 1));
            const Judgement judgement = checkAnswer(maze, text, {.algorithm = algorithm});
            require(judgement.verdict == Verdict::Right, text + judgement.message);
            require(judgement.algorithm == algorithm && judgement.replay.size() == log.size(),
                    text);
        }));
    }

    void rejectsACorruptLogAtItsStep() {
        QVERIFY(holds(2000, [] {
            const Maze maze = anyMaze();
            const Algorithm algorithm = allAlgorithms[pick(2, 4)];
            Moves log = anyLog(maze, algorithm);
            corrupt(maze, log, true);
            if (log.empty() || log[0].isPop) {
                return;
            }
            const std::string text = spell(log, algorithm) + (chance(50) ? "solved\n" : "");
            const Judgement judgement = checkAnswer(maze, text, {.algorithm = algorithm});
            const std::size_t fault = firstFault(maze, algorithm, log);
            if (fault > 0 && judgement.verdict == Verdict::Undecided &&
                std::ranges::none_of(log, &Move::isPop)) {
                return; // pushes alone may be a right log that leaves out its pops
            }
            require(judgement.verdict == (fault == 0 ? Verdict::Right : Verdict::Wrong),
                    text + judgement.message);
            require(judgement.step.value == static_cast<int>(fault), text + judgement.message);
        }));
    }

    void namesTheAlgorithmForWhichALogIsLegal() {
        const Maze room = handoutMaze();
        for (const Algorithm used : allAlgorithms) {
            Moves log;
            for (AnySearch search(room, used, *DirectionOrder::parse("DRUL"));
                 !search.finished();) {
                const Step step = search.step();
                log.push_back({step.isPop(), step.square});
            }
            const Algorithm asked = used == Algorithm::Queue ? Algorithm::Stack : Algorithm::Queue;
            const Judgement judgement = checkAnswer(room, spell(log, used), {.algorithm = asked});
            const std::string name(holdsPath(used) ? "stack" : wordsOf(used).name);
            QCOMPARE(judgement.verdict, Verdict::Wrong);
            QVERIFY2(judgement.message.ends_with("--algorithm " + name + "."),
                     judgement.message.c_str());
            QVERIFY(judgement.advice.contains(name) && !judgement.advice.contains("--"));
        }
    }

    void asksAQueueForAShortestPath() {
        const Maze room({3, 3}, Model::Walls);
        const Squares snake{{0, 0}, {1, 0}, {2, 0}, {2, 1}, {1, 1}, {1, 2}, {2, 2}};
        const Squares direct{{0, 0}, {1, 0}, {2, 0}, {2, 1}, {2, 2}};
        const CheckOptions queue{.algorithm = Algorithm::Queue};
        for (const std::string& answer :
             {spellPath(snake), draw(room, snake), std::string("RRDLDR")}) {
            QCOMPARE(checkAnswer(room, answer).verdict, Verdict::Right);
            QCOMPARE(checkAnswer(room, answer, queue).mistake, Mistake::NotShortest);
            QCOMPARE(checkAnswer(room, draw(room, direct) + "\n" + answer, queue).verdict,
                     Verdict::Right);
            QCOMPARE(checkAnswer(room, spellPath(direct, 2) + "\nDFS:\n" + answer, queue).verdict,
                     Verdict::Right);
        }
    }
};

QTEST_APPLESS_MAIN(CheckAlgorithmsTest)
#include "test_check_algorithms.moc"

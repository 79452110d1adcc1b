#include "answers.hpp"
#include "support/property.hpp"
#include "support/random_maze.hpp"

#include "check/check.hpp"

#include <QTest>

#include <algorithm>
#include <set>

using namespace mazestack;
using namespace mazestack::test;

namespace {

Maze anyMaze(int longestSide) {
    Maze maze = randomMaze(chance(70) ? Model::Walls : Model::Cells, longestSide);
    const Square second{pick(0, maze.cols() - 1), pick(0, maze.rows() - 1)};
    if (chance(15) && !maze.isClosed(second)) {
        maze.setFinishes({maze.finishes().front(), second});
    }
    return maze;
}

Moves anySearch(const Maze& maze) {
    std::mt19937 random(pick(0, 1'000'000));
    return randomSearch(maze, random);
}

/// Among other lines, and saved in some way.
std::string asHandedIn(std::string text, bool mayHaveChatter) {
    if (mayHaveChatter && chance(50)) {
        text = "Loaded a 6 x 5 maze\nStart: (7, 7)  Finish: (8, 8)\n\n" + text + "\nGoodbye!\n";
    }
    QString wide = QString::fromStdString(text);
    if (chance(30)) {
        wide.replace('\n', chance(70) ? "\r\n" : "\r");
    }
    if (chance(20)) {
        wide.prepend(QChar::ByteOrderMark);
        return {reinterpret_cast<const char*>(wide.utf16()),
                static_cast<std::size_t>(wide.size()) * 2};
    }
    return (chance(20) ? "\xEF\xBB\xBF" : "") + wide.toStdString();
}

Moves movesOf(const std::vector<Step>& steps) {
    Moves moves;
    for (const Step step : steps) {
        moves.push_back({step.isPop(), step.square});
    }
    return moves;
}

Moves pushesOf(const Squares& path) {
    Moves moves;
    for (const Square square : path) {
        moves.push_back({false, square});
    }
    return moves;
}

bool isComplete(const Maze& maze, const Moves& moves) {
    if (moves.empty() || legalMoves(maze, moves) < moves.size()) {
        return false;
    }
    const Squares stack = stackAfter(moves);
    return stack.empty() || maze.isFinish(stack.back());
}

Judgement requireRight(const Maze& maze, const std::string& text, bool mayHaveChatter = true) {
    Judgement judgement = checkAnswer(maze, asHandedIn(text, mayHaveChatter));
    require(judgement.verdict == Verdict::Right, text + judgement.message);
    require(isComplete(maze, movesOf(judgement.replay)), text);
    return judgement;
}

Square renumbered(Square square, int numbering) {
    const int origin = numbering / 2;
    return numbering % 2 == 0 ? Square{square.col + origin, square.row + origin}
                              : Square{square.row + origin, square.col + origin};
}

/// What moves written in one of the four numberings stand for.
Moves readAs(Moves moves, int numbering) {
    for (Move& move : moves) {
        move.square = renumbered(move.square, numbering % 2);
        move.square = {move.square.col - numbering / 2, move.square.row - numbering / 2};
    }
    return moves;
}

bool endsByUnwinding(const Maze& maze, const Moves& moves) {
    Moves legal(moves.begin(), moves.begin() + static_cast<int>(legalMoves(maze, moves)));
    if (!isComplete(maze, legal)) {
        return false;
    }
    for (Squares stack = stackAfter(legal); !stack.empty(); stack.pop_back()) {
        legal.push_back({true, stack.back()});
    }
    return spellLog(legal) == spellLog(moves);
}

} // namespace

class CheckPropertyTest : public QObject {
    Q_OBJECT

private slots:
    void acceptsEveryLegalLog() {
        QVERIFY(holds(2000, [] {
            const Maze maze = anyMaze(7);
            const Moves search = anySearch(maze);
            Moves moves = search;
            for (Squares stack = chance(30) ? stackAfter(moves) : Squares{}; !stack.empty();
                 stack.pop_back()) {
                moves.push_back({true, stack.back()});
            }
            const int numbering = chance(30) ? pick(1, 3) : 0;
            for (Move& move : moves) {
                move.square = renumbered(move.square, numbering);
            }
            const Judgement judgement =
                requireRight(maze, spellLog(moves, pick(0, logSpellings - 1)));
            require(judgement.kind == AnswerKind::Log && judgement.replay.size() == search.size());
        }));
    }

    void acceptsEveryLegalPath() {
        QVERIFY(holds(2000, [] {
            const Maze maze = anyMaze(7);
            Squares path = stackAfter(anySearch(maze));
            if (path.empty()) {
                require(requireRight(maze, "No solution.").kind == AnswerKind::NoPath);
                return;
            }
            require(checkAnswer(maze, "No solution.").mistake == Mistake::MissedPath);
            if (chance(50)) {
                std::ranges::reverse(path);
            }
            const int numbering = chance(30) ? pick(1, 3) : 0;
            for (Square& square : path) {
                square = renumbered(square, numbering);
            }
            // Among words, one or two squares could be anything.
            const std::string text =
                spellPath(path, pick(0, path.size() > 2 ? pathSpellings - 1 : 3));
            const Judgement judgement = requireRight(maze, text, path.size() > 2);

            require(judgement.kind == AnswerKind::Path && judgement.replay.size() == path.size(),
                    draw(maze, judgement.marked) + text + judgement.message);
        }));
    }

    void acceptsEveryLegalDrawing() {
        QVERIFY(holds(2000, [] {
            const Maze maze = anyMaze(8);
            const Squares path = stackAfter(anySearch(maze));
            const Look look{pick(1, 6), pick(1, 3),
                            maze.model() == Model::Walls && chance(50) ? 'E' : 'F', pick(0, 1) * 4,
                            chance(50)};
            // An unmarked drawing is a claim only if nothing else is said.
            const std::string heading = path.empty() || chance(50) ? "\n" : "Solved:\n";
            const std::string before = chance(30) ? draw(maze, {}, look) + heading : "";
            const Judgement judgement =
                requireRight(maze, before + draw(maze, path, look), !path.empty());
            require(judgement.kind == (path.empty() ? AnswerKind::NoPath : AnswerKind::Drawing));
            require(stackAfter(movesOf(judgement.replay)).size() == path.size());
        }));
    }

    void rejectsACorruptLogAtItsFirstIllegalStep() {
        QVERIFY(holds(3000, [] {
            const Maze maze = anyMaze(6);
            Moves moves = anySearch(maze);
            corrupt(maze, moves, true);
            if (std::ranges::all_of(moves, &Move::isPop)) {
                return;
            }
            bool isRight = false;
            std::size_t legal = 0;
            for (int numbering = 0; numbering < 4; ++numbering) {
                isRight = isRight || endsByUnwinding(maze, readAs(moves, numbering)) ||
                          isComplete(maze, readAs(moves, numbering));
                legal = std::max(legal, legalMoves(maze, readAs(moves, numbering)));
            }
            const std::string log =
                spellLog(moves, pick(0, logSpellings - 2)); // they name what they pop
            const Judgement judgement = checkAnswer(maze, log);
            require((judgement.verdict == Verdict::Right) == isRight, log + judgement.message);
            // Pushes alone may be a right log that leaves out its pops.
            require(isRight || judgement.mistake || std::ranges::none_of(moves, &Move::isPop), log);
            if (judgement.mistake) {
                require(judgement.step.value == static_cast<int>(legal) + 1, log);
                require(judgement.line == static_cast<int>(std::min(legal + 1, moves.size())), log);
                require(legalMoves(maze, movesOf(judgement.replay)) == legal, log);
            }
        }));
    }

    void rejectsACorruptPathAtItsFirstIllegalStep() {
        int longAndPlain = 0;
        int calledWrong = 0;
        QVERIFY(holds(3000, [&] {
            const Maze maze = anyMaze(6);
            Moves moves = pushesOf(stackAfter(anySearch(maze)));
            if (moves.size() < 2) {
                return;
            }
            corrupt(maze, moves, false);
            bool isRight = false;
            std::set<std::int64_t> firstIllegal;
            for (int reading = 0; reading < 8; ++reading) {
                Moves read = readAs(moves, reading % 4);
                if (reading >= 4) {
                    std::ranges::reverse(read);
                }
                isRight = isRight || isComplete(maze, read);
                firstIllegal.insert(static_cast<std::int64_t>(legalMoves(maze, read)) + 1);
            }
            const int spelling = pick(0, moves.size() > 2 ? pathSpellings - 1 : 3);
            const std::string path = spellPath(stackAfter(moves), spelling);
            const Judgement judgement = checkAnswer(maze, path);
            require((judgement.verdict == Verdict::Right) == isRight, path + judgement.message);
            require(!judgement.mistake || moves.empty() ||
                        firstIllegal.contains(judgement.step.value),
                    path + judgement.message);
            longAndPlain += spelling < 4 && moves.size() > 6 && !isRight ? 1 : 0;
            calledWrong += spelling < 4 && moves.size() > 6 && judgement.mistake ? 1 : 0;
        }));
        // The others are the squares of a path in another order, or its corners.
        QVERIFY2(longAndPlain > 50 && 10 * calledWrong >= 7 * longAndPlain,
                 qPrintable(QString("%1 of %2").arg(calledWrong).arg(longAndPlain)));
    }

    void acceptsStarsOnlyIfSomePathThreadsThem() {
        QVERIFY(holds(3000, [] {
            const Maze maze = anyMaze(5);
            const Squares path = stackAfter(anySearch(maze));
            std::set<Square> stars(path.begin(), path.end());
            for (int changes = pick(1, 3); changes > 0; --changes) {
                if (const Square square = anySquare(maze); stars.erase(square) == 0) {
                    stars.insert(square);
                }
            }
            std::erase_if(stars, [&](Square s) { return s == maze.start() || maze.isFinish(s); });
            const bool isRight = canThread(maze, stars) || (stars.empty() && path.empty());
            const std::string drawing = draw(maze, {stars.begin(), stars.end()});
            const Judgement judgement = checkAnswer(maze, drawing);
            // In cells, stars that never touch may mark only the rooms.
            const bool mayBeRooms =
                maze.model() == Model::Cells && std::ranges::all_of(stars, [&](Square star) {
                    return (star.col + star.row + stars.begin()->col + stars.begin()->row) % 2 == 0;
                });
            require(judgement.verdict == (isRight ? Verdict::Right : Verdict::Wrong) ||
                        (mayBeRooms && !isRight && judgement.verdict == Verdict::Undecided),
                    drawing + judgement.message);
            require(judgement.mistake != Mistake::WrongMaze, drawing);

            require(check::judge(maze, drawing, {}, false).judgement.verdict == judgement.verdict,
                    drawing);
            require(legalMoves(maze, movesOf(judgement.replay)) == judgement.replay.size(),
                    drawing);
        }));
    }

    void rejectsADrawingWithOneWallChanged() {
        QVERIFY(holds(500, [] {
            const Maze maze = randomMaze(Model::Walls, 6);
            const Square square = anySquare(maze);
            const Direction side = chance(50) ? Direction::Right : Direction::Down;
            Maze other = maze;
            other.setWall(square, side, maze.isOpen(square, side));
            const Judgement judgement = checkAnswer(maze, draw(other, stackAfter(anySearch(maze))));
            require(other == maze ||
                    (judgement.mistake == Mistake::WrongMaze && judgement.square == square &&
                     judgement.line == square.row * 4 + 3));
        }));
    }

    void namesExactlyTheOrdersThatGiveTheAnswer() {
        QVERIFY(holds(200, [] {
            const Maze maze = anyMaze(5);
            const auto answersOf = [&](DirectionOrder order) {
                std::vector<Step> steps;
                for (Search search(maze, order); !search.finished();) {
                    steps.push_back(search.step());
                }
                const Squares path = solve(maze, order);
                return std::array{spellLog(movesOf(steps)), spellPath(path, 2), draw(maze, path)};
            };
            const int kind = pick(0, 2);
            const std::string answer = answersOf(randomOrder())[kind];
            std::vector<DirectionOrder> orders;
            std::ranges::copy_if(
                DirectionOrder::all(), std::back_inserter(orders),
                [&](DirectionOrder order) { return answersOf(order)[kind] == answer; });
            require(checkAnswer(maze, answer).orders == orders, answer);
        }));
    }

    void neverCallsALegalDrawingOfALargeRoomWrong() {
        const Maze room({24, 24}, Model::Walls);
        std::mt19937 random(1);
        for (int round = 0; round < 8; ++round) {
            const std::string drawing = draw(room, stackAfter(randomSearch(room, random)));
            QVERIFY(checkAnswer(room, drawing).verdict != Verdict::Wrong);
        }
        QCOMPARE(checkAnswer(room, draw(room, solve(room))).verdict, Verdict::Right);
    }

    void aDrawingWithAnUnevenBorderIsRightOnEveryMaze() {
        QVERIFY(holds(300, [] {
            const Maze maze = randomMaze(Model::Walls, 6);
            QStringList lines = QString::fromStdString(draw(maze, stackAfter(anySearch(maze))))
                                    .trimmed()
                                    .split('\n');
            const qsizetype line = chance(50) ? 0 : lines.size() - 1;
            lines[line] =
                chance(50) && maze.cols() > 1 ? lines[line].chopped(1) : lines[line] + "-----+";
            const Judgement judgement = checkAnswer(maze, lines.join('\n').toStdString());
            require(judgement.verdict == Verdict::Right,
                    lines.join('\n').toStdString() + judgement.message);
            require(judgement.notes.at(0).starts_with("Line " + std::to_string(line + 1) +
                                                      " is shorter or longer"));
        }));
    }

    void aDrawingWithUnevenSquaresIsUndecidedOnEveryMaze() {
        QVERIFY(holds(300, [] {
            const Maze maze = randomMaze(Model::Walls, 6);
            const QString drawing =
                QString::fromStdString(draw(maze, stackAfter(anySearch(maze)))).replace("S", "S ");
            const Judgement judgement = checkAnswer(maze, drawing.toStdString());
            require(judgement.verdict == Verdict::Undecided && judgement.quote.contains('S'),
                    judgement.message);
        }));
    }
};

QTEST_APPLESS_MAIN(CheckPropertyTest)
#include "test_check_properties.moc"

#include "core/check/answers.hpp"
#include "student_solver.hpp"

#include <mazestack/pack.hpp>

#include <QTemporaryDir>
#include <QTest>

#include <fstream>
#include <map>
#include <set>
#include <sstream>

#ifdef Q_OS_UNIX
#include <sys/stat.h>
#endif

using namespace mazestack;
using namespace mazestack::test;
namespace fs = std::filesystem;

namespace {

constexpr int seeds = 8;

struct Pack {
    std::map<std::string, Maze> mazes;
    std::map<std::string, std::string> keys;
    /// Maze, fault, and what it takes to show it.
    std::vector<QStringList> manifest;
    std::vector<std::string> notes;

    explicit Pack(std::uint64_t seed, PackOptions options = {}) {
        options.seed = seed;
        const MazePack pack = makePackWith(options);
        notes = pack.notes;
        for (const auto& [path, content] : pack.files) {
            const std::string name = fs::path(path).stem().string();
            if (path.starts_with("keys/")) {
                keys[name] = content;
            } else if (path != "manifest.csv") {
                const Reading reading =
                    readMaze(content, options.like ? options.like->options() : ReadOptions{})
                        .value();
                QVERIFY(options.like || (reading.format == (options.cells ? "grid" : "course") &&
                                         reading.notes.empty()));
                mazes.emplace(name, reading.maze);
            } else {
                for (const QString& line :
                     QString::fromStdString(content).trimmed().split("\r\n").mid(1)) {
                    manifest.push_back(line.split(','));
                }
            }
        }
    }

    /// Whether the mazes that the manifest names catch a fault, from what it says that it takes.
    bool catches(const Fault& fault, DirectionOrder order) const {
        return std::ranges::any_of(manifest, [&](const QStringList& row) {
            if (row[1].toStdString() != fault.name) {
                return false;
            }
            const Maze& maze = mazes.at(row[0].toStdString());
            const auto output = runSolver(maze, order, fault);
            if (!output) {
                return true;
            }
            if (fault.name == "end-left-out") {
                // One square alone proves nothing either way, so a longer path must be wrong.
                const Maze& longer = mazes.at("one-row");
                return checkAnswer(maze, output->path).verdict != Verdict::Right &&
                       checkAnswer(longer, runSolver(longer, order, fault)->path).verdict ==
                           Verdict::Wrong;
            }
            const auto isWrong = [&](const std::string& text) {
                return checkAnswer(maze, text).verdict == Verdict::Wrong;
            };
            return (!row[2].contains("drawing") || isWrong(output->drawing)) &&
                   (!row[2].contains("path") || isWrong(output->path)) &&
                   (!row[2].contains("log") || isWrong(output->log));
        });
    }
};

/// Two mazes, `a` with a path and `a.2` without, and a folder for answers.
struct Classroom {
    QTemporaryDir folder;
    fs::path root = folder.path().toStdString();

    Classroom() {
        put("mazes/a.txt", "3 1\n0 0\n2 0\nL__\n");
        put("mazes/a.2.txt", "3 1\n0 0\n2 0\nL_L\n");
        put("mazes/manifest.csv", "maze,fault\n");
    }
    ~Classroom() {
        std::error_code ignored;
        fs::remove_all(root, ignored); // Qt cannot remove a name that is not UTF-8
    }
    void put(const fs::path& path, const std::string& content) const {
        fs::create_directories((root / path).parent_path());
        std::ofstream(root / path, std::ios::binary) << content;
    }
    auto graded(const Services& services = {}) const {
        return grade(root / "mazes", root / "answers", services);
    }
    std::string csv() const {
        std::ostringstream out;
        writeCsv(graded().value(), out);
        return out.str();
    }
    /// The labels of the first maze.
    QStringList labels() const {
        QStringList labels;
        const Gradebook book = graded().value();
        for (const Student& student : book.students) {
            labels << QString::fromStdString(student.name + " " + student.marks[0].label);
        }
        return labels;
    }
};

} // namespace

class MarkingTest : public QObject {
    Q_OBJECT

private slots:
    void packCatchesEveryFaultInEveryOrder() {
        for (int seed = 0; seed < seeds; ++seed) {
            const Pack pack(seed);
            for (const Fault& fault : allFaults()) {
                for (const DirectionOrder order : DirectionOrder::all()) {
                    QVERIFY2(
                        pack.catches(fault, order),
                        (fault.name + " " + order.letters() + " " + std::to_string(seed)).c_str());
                }
            }
        }
    }

    void otherPacksCatchWhatTheyClaim_data() {
        QTest::addColumn<QByteArray>("like");
        QTest::addColumn<QString>("unclaimed");
        QTest::newRow("cells") << QByteArray() << "start-is-finish wall-from-wrong-side";
        QTest::newRow("cells with a header")
            << QByteArray("3 2\n0 0\n2 1\n0 0 1\n1 0 0\n") << "wall-from-wrong-side";
        QTest::newRow("cells with a border")
            << QByteArray("#####\n#A B#\n#####\n")
            << "edge-left-out edge-overrun start-is-finish wall-from-wrong-side";
        QTest::newRow("hex") << QByteArray("D53\nD56\n\n2,1\n0,0\n") << "";
    }
    void otherPacksCatchWhatTheyClaim() {
        QFETCH(QByteArray, like);
        for (int seed = 0; seed < (like.isEmpty() ? seeds / 2 : 1); ++seed) {
            const Pack pack(
                seed,
                {.cells = true,
                 .like = like.isEmpty() ? std::nullopt
                                        : std::optional(Spelling::of(like.toStdString()).value())});
            std::set<QString> unclaimed;
            for (const Fault& fault : allFaults()) {
                const QString name = QString::fromStdString(fault.name);
                const bool isClaimed = std::ranges::any_of(
                    pack.manifest, [&](const QStringList& row) { return row[1] == name; });
                if (!isClaimed) {
                    unclaimed.insert(name);
                }
                for (const DirectionOrder order : DirectionOrder::all()) {
                    QVERIFY2(!isClaimed || pack.catches(fault, order),
                             (fault.name + " " + order.letters()).c_str());
                }
            }
            QTEST(QStringList(unclaimed.begin(), unclaimed.end()).join(' '), "unclaimed");
            for (const auto& [name, maze] : pack.mazes) {
                const Output output =
                    runSolver(maze, DirectionOrder::all()[5 * seed + 3], {}).value();
                for (const std::string& answer :
                     {pack.keys.at(name), output.drawing, output.path, output.log}) {
                    QVERIFY2(checkAnswer(maze, answer).verdict == Verdict::Right, answer.c_str());
                }
            }
        }
    }

    void endsThatCannotBeMarkedGoWhereTheReaderLooks() {
        const Pack pack(1, {.like = Spelling::of("---\n@@-\n---\n").value()});
        for (const auto& [name, maze] : pack.mazes) {
            QVERIFY(maze.start() == Square{} && maze.isFinish({maze.cols() - 1, maze.rows() - 1}));
            QCOMPARE(solve(maze).empty(), name == "sealed");
        }
        QCOMPARE(pack.mazes.size(), 8U);
        QVERIFY(pack.notes.at(0).starts_with("same-square is left out"));
        QVERIFY(pack.notes.at(2).contains("crossroads-east"));
    }

    void manifestClaimsOnlyWhatIsTested() {
        std::set<std::string> claimed;
        std::set<std::string> tested;
        for (const QStringList& row : Pack(0).manifest) {
            claimed.insert(row[1].toStdString());
        }
        for (const Fault& fault : allFaults()) {
            tested.insert(fault.name);
        }
        QCOMPARE(claimed, tested);
    }

    void packPassesEveryCorrectSolver() {
        for (int seed = 0; seed < seeds; ++seed) {
            const Pack pack(seed);
            std::mt19937 random(seed);
            for (const auto& [name, maze] : pack.mazes) {
                QCOMPARE(pack.keys.at(name), runSolver(maze, {}, {})->drawing);
                const Moves moves = randomSearch(maze, random);
                std::set answers{spellLog(moves), draw(maze, stackAfter(moves))};
                for (const DirectionOrder order : DirectionOrder::all()) {
                    const Output output = runSolver(maze, order, {}).value();
                    answers.insert({output.drawing, output.path, output.log});
                }
                for (const std::string& answer : answers) {
                    QVERIFY2(checkAnswer(maze, answer).verdict == Verdict::Right, answer.c_str());
                }
            }
        }
    }

    void packDependsOnItsSeedAlone() {
        QVERIFY(makePack(7) == makePack(7));
        QVERIFY(makePack(7) != makePack(8));
    }

    void writesARowForEachStudent() {
        const Classroom room;
        room.put(u8"answers/Zoë/a.out", "(0,0) (1,0) (2,0)");
        room.put(u8"answers/Zoë/A.2.TXT", "no path");
        room.put("answers/=1+1/a.txt", "no path");
        room.put("answers/=1+1/a.2", "Hello");
        QCOMPARE(QString::fromStdString(room.csv().substr(3)),
                 "student,a,a.2,total,wrong,undecided,first_mistake\r\n"
                 "\"'=1+1\",missed-path,undecided,0,1,1,\"a: The answer shows no path, but "
                 "there is one from (0, 0) to (2, 0). Line 1 is \"\"no path\"\".\"\r\n"
                 "Zoë,right,right,2,0,0,\r\n");
        QVERIFY(room.csv().starts_with("\xEF\xBB\xBF"));
    }

    void keepsEveryNameText() {
        std::ostringstream out;
        writeCsv({{}, {{"+a"}, {"-a"}, {"@a"}, {"\t=a"}, {"a;=\"b\""}}}, out);
        QVERIFY(out.str().ends_with("\"'+a\",0,0,0,\r\n\"'-a\",0,0,0,\r\n\"'@a\",0,0,0,\r\n"
                                    "\"'\t=a\",0,0,0,\r\n\"a;=\"\"b\"\"\",0,0,0,\r\n"));
    }

    void aBadFileCostsOneMark() {
        const Classroom room;
        room.put("answers/1/other.txt", "(0,0) (1,0) (2,0)");
        room.put("answers/2/a.txt", "\xEF\xBB\xBF\r\n");
        room.put("answers/3/a.class", "\xCA\xFE\xBA\xBE\1\2\3\4\5\6");
        room.put("answers/4/a.txt", "push 0 0\npush 0 0\n");
        fs::resize_file(room.root / "answers/4/a.txt", 50'000'000);
        room.put("answers/5/a.txt/inside", "");
        room.put("answers/6/a.err", "warning");
        room.put("answers/6/a.txt", "(0,0) (1,0) (2,0)");
        room.put("answers/__MACOSX/a.txt", "");
        room.put("answers/list.txt", "");
        QCOMPARE(room.labels().join(", "),
                 "1 missing, 2 empty, 3 binary, 4 endless, 5 missing, 6 right");
        QCOMPARE(room.graded()->notes.size(), 2U);
    }

    void readsOnlyTheBeginningOfAHugeAnswer() {
        const Classroom room;
        room.put("answers/1/a.txt", std::string(std::size_t{45} << 20U, '\n'));
        room.put("answers/2/a.txt", "(0,0) (1,0) (2,0)");
        QCOMPARE(room.labels().join(", "), "1 endless, 2 right");
    }

    void dropsNoFolderSilently() {
        const Classroom room;
        room.put("answers/bob~/a.txt", "(0,0) (1,0) (2,0)");
        room.put("answers/.hidden/a.txt", "no path");
        room.put("answers/.venv/pyvenv.cfg", "");
        QCOMPARE(room.labels().join(", "), ".hidden missed-path, bob~ right");
        QVERIFY(room.graded()->notes.at(0).ends_with(".venv: this is not a student's folder"));
    }

    void takesTheOptionsOfReadingAndChecking() {
        const Classroom room;
        room.put("answers/1/a.txt", "(1,0) (0,0) (2,0)");
        const auto labelWith = [&](const CheckOptions& checking) {
            return grade(room.root / "mazes", room.root / "answers", {.start = Square{1, 0}},
                         checking)
                ->students[0]
                .marks[0]
                .label;
        };
        QCOMPARE(labelWith({}), "undecided");
        QCOMPARE(labelWith({.acceptsVisited = true}), "right");
    }

    void doesNotWaitForAPipe() {
#ifdef Q_OS_LINUX
        const Classroom room;
        room.put("answers/Ren\x82/b.txt", ""); // a name in the code page of old zip files
        QCOMPARE(mkfifo((room.root / "answers/Ren\x82/a.txt").c_str(), 0600), 0);
        QCOMPARE(room.labels().join(""), "René missing");
#else
        QSKIP("needs named pipes and names in any encoding");
#endif
    }

    void saysWhyItCannotGrade() {
        const Classroom room;
        QVERIFY(room.graded().error().contains("answers: "));
        room.put("answers/loose.txt", "");
        QVERIFY(room.graded().error().contains("a folder for each student"));
        room.put("answers/1/a.txt", "");
        QCOMPARE(room.graded({[](double) { return false; }}).error(), std::string("cancelled"));
        room.put("mazes/b.txt", "3 2\n0 0\n2 0\nL__\nL_?\n");
        QVERIFY(room.graded().error().contains("b.txt:5:3: "));
    }
};

QTEST_APPLESS_MAIN(MarkingTest)
#include "test_marking.moc"

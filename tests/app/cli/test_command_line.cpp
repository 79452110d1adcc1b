#include "shell.hpp"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace mazestack::test;

namespace {

/// Two squares with a wall between them.
const QString makeSealed = R"(printf '2 1\n0 0\n1 0\nLL\n' >sealed.txt; )";

QList<QJsonObject> jsonLines(const QByteArray& text) {
    QList<QJsonObject> objects;
    for (const QByteArray& line : text.trimmed().split('\n')) {
        objects << QJsonDocument::fromJson(line).object();
    }
    return objects;
}

} // namespace

class TestCommandLine : public QObject {
    Q_OBJECT

private slots:
    void matchesTheHandout_data() {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("key");
        const auto row = [](const char* script, const char* key) {
            QTest::newRow(script) << script << key;
        };
        row("mazestack solve mazes/handout.txt", "solved");
        row("mazestack trace mazes/handout.txt", "trace");
        row("mazestack solve - <mazes/handout.txt", "solved");
        row("mazestack solve <(cat mazes/handout.txt)", "solved");
        row("mazestack solve --order=urdl --format COURSE -- mazes/handout.txt", "solved");
        row("mazestack solve --start '(0, 0)' --finish 0,4 mazes/handout.txt", "solved");
        row("mazestack convert mazes/handout.txt -o - | mazestack trace -", "trace");
        row("mazestack convert mazes/handout.txt -o copy && mazestack trace copy", "trace");
        row("export LC_ALL=C; mazestack convert mazes/handout.txt -o 'é 迷.txt' && test -f 'é "
            "迷.txt'"
            " && mazestack trace 'é 迷.txt'",
            "trace");
        row("cp mazes/handout.txt '[a,b]' && mazestack solve '[a,b]'", "solved");
        row("cp mazes/handout.txt ./-a && mazestack solve -- -a", "solved");
        row("mazestack solve --finish 0,4 mazes/handout.txt", "solved");
#ifdef Q_OS_LINUX // where a name may be in Latin-1
        row(R"(cp mazes/handout.txt $'\xe9.txt' && mazestack trace $'\xe9.txt' && rm ?.txt)",
            "trace");
#endif
    }

    void matchesTheHandout() {
        QFETCH(QString, script);
        QFETCH(QString, key);
        const Outcome outcome = Shell().run(script);
        QCOMPARE(outcome.err, "");
        QCOMPARE(outcome.out, projectFile("tests/data/handout." + key + ".txt"));
        QCOMPARE(outcome.code, 0);
    }

    void printsJson() {
        const QByteArray common =
            R"({"file":"-","format":"course","model":"walls","cols":6,"rows":5,"start":[0,0],)"
            R"("finish":[[0,4]],"order":"URDL","solvable":true,"path_length":11,"pushes":27,)"
            R"("pops":16,"max_depth":15,"algorithm":"stack",)";
        const Shell shell;
        QCOMPARE(shell.run("mazestack solve - --json <mazes/handout.txt").out,
                 common + R"("notes":[],"path":[[0,0],[1,0],[1,1],[2,1],[3,1],[3,2],[2,2],[1,2],)"
                          "[0,2],[0,3],[0,4]]}\n");
        QCOMPARE(shell.run("mazestack solve - --json --no-path --shortest <mazes/handout.txt").out,
                 common + "\"shortest_length\":9,\"notes\":[]}\n");
    }

    void keepsANameAsText() {
        const Outcome outcome = Shell().run("LC_ALL=C mazestack solve --json '\"é\\\n%1'");
        QCOMPARE(jsonLines(outcome.out).at(0)["file"].toString(), "\"é\\\n%1");
    }

    void takesSeveralFinishes() {
        const Outcome outcome =
            Shell().run("mazestack solve --finish 1,1 --finish 5,0 mazes/handout.txt --json");
        QVERIFY(outcome.out.contains(R"("finish":[[5,0],[1,1]])"));
        QVERIFY(outcome.out.contains(R"("path":[[0,0],[1,0],[1,1]]})"));
    }

    void streamsALongPathWhole() {
        const Shell shell;
        QCOMPARE(shell.run("mazestack generate --size 30000x1 --seed 1 -o row.txt").code, 0);
        const QJsonArray path =
            jsonLines(shell.run("mazestack solve row.txt --json").out).at(0)["path"].toArray();
        QCOMPARE(path.size(), 30000);
        QByteArray trace;
        for (int col = 0; col < path.size(); ++col) {
            QCOMPARE(path[col].toArray(), QJsonArray({col, 0}));
            trace += "push " + QByteArray::number(col) + " 0\n";
        }
        QCOMPARE(shell.run("mazestack trace row.txt").out, trace + "solved\n");
    }

    void saysNoWithCodeOne() {
        const Shell shell;
        const Outcome traced = shell.run(makeSealed + "mazestack trace sealed.txt");
        QCOMPARE(traced.out, "push 0 0\npop 0 0\nunsolvable\n");
        QCOMPARE(traced.code, 1);
        const Outcome solved = shell.run("mazestack solve sealed.txt mazes/handout.txt --json");
        QVERIFY(solved.out.contains(R"("solvable":false,"path_length":0,"pushes":1,"pops":1,)"));
        QVERIFY(solved.out.contains(R"("path":[]})"));
        QCOMPARE(solved.code, 1);
    }

    void goesOnAfterABadFile() {
        const Shell shell;
        const Outcome outcome = shell.run(makeSealed + "mazestack solve --json gone sealed.txt");
        const QList<QJsonObject> lines = jsonLines(outcome.out);
        QCOMPARE(lines.size(), 2);
        QCOMPARE(lines[0],
                 QJsonObject({{"file", "gone"}, {"error", "gone: there is no such file"}}));
        QCOMPARE(lines[1]["cols"].toInt(), 2);
        QCOMPARE(outcome.code, 2);

        const QByteArray drawing = projectFile("tests/data/handout.solved.txt");
        QCOMPARE(shell.run("cp mazes/handout.txt a; cp a b; mazestack solve a gone b").out,
                 "a\n" + drawing + "\nb\n" + drawing);
    }

    void pointsAtTheFault() {
        const Outcome outcome = Shell().run("sed '6s/_/?/' mazes/handout.txt | mazestack solve -");
        QVERIFY2(outcome.err.startsWith("-:6:3: "), outcome.err);
        QVERIFY2(outcome.err.endsWith("\n    |-?-|_\n      ^\n"), outcome.err);
        QCOMPARE(outcome.code, 2);
    }

    void refusesBadUsage_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QByteArray>("message");
        const auto row = [](const char* arguments, const QByteArray& message) {
            QTest::newRow(arguments) << arguments << message;
        };
        row("solve", "FILE is required");
        row("slove a.txt", "expected a subcommand");
        row("--order LRUD solve a.txt", "expected a subcommand");
        row("trace a b", "\"b\" is one argument too many");
        row("trace a --json", "there is no option --json");
        row("solve a --order UUDL", "--order: expected the letters");
        row("solve a --start 1", "--start: expected a column and a row");
        row("solve a --start=-1,0", "--start: expected a column and a row");
        row("solve a --finish 4294967296,0", "--finish: expected a column and a row");
        row("solve a --format word", "--format: expected one of");
        row("solve a --rows-first --columns-first", "--rows-first excludes --columns-first");
        row("convert mazes/handout.txt", "--output is required");
        row("convert mazes/handout.txt -o a.docx", "--to");
        row("convert mazes/handout.txt -o a --to num", "--to: expected one of");
        row("generate --size 10", "--size: expected columns and rows");
        row("generate --size 0x5", "--size: expected sides from 1");
        row("generate --size 20000x20000", "at most 268435456 squares");
        row("generate --size 5x5 --loops 101", "from 0 to 100");
        row("generate --size 5x5 --seed 1.5", "a whole number");
        row("generate --size 5x5 --seed=-1", "a whole number");
        row("generate --size 5x5 -o $'\\xe9'", "a name in UTF-8");
        row("solve a --jsno b", "there is no option --jsno");
        row("check mazes/handout.txt", "ANSWER is required");
        row("pack -o -", "the name of a folder");
        row("pack -o ''", "expected a name");
        row("pack -o mazes/handout.txt", "its folder cannot be made");
        row("grade mazes gone", "gone");
    }

    void refusesBadUsage() {
        QFETCH(QString, arguments);
        QFETCH(QByteArray, message);
        const Outcome outcome = Shell().run("mazestack " + arguments);
        QVERIFY2(outcome.err.contains(message), outcome.err);
        QCOMPARE(outcome.out, "");
        QCOMPARE(outcome.code, 2);
    }

    void neverDestroysItsInput_data() {
        QTest::addColumn<QString>("prepare");
        QTest::addColumn<QString>("arguments");
        const auto row = [](const char* name, const char* prepare, const char* arguments) {
            QTest::newRow(name) << prepare << arguments;
        };
        const char* digits = "cp mazes/cells-zeros-and-ones.txt a";
        const char* picture = "mazestack render mazes/handout.txt --step 0 -o a --to png";
        row("digits", digits, "convert a -o a");
        row("another spelling", digits, "convert a -o mazes/../a");
        row("a link", digits, "convert soft -o a");
        row("a hard link", digits, "convert a -o hard");
        row("a picture", picture, "convert a -o a --to picture");
        row("a remark", "{ cat mazes/handout.txt; echo By me; } >a", "convert a -o a");
        row("a finish", "cp mazes/handout.txt a", "convert a -o a --finish 1,1 --finish 2,2");
        row("a drawing", picture, "render a -o soft --to png");
    }

    void neverDestroysItsInput() {
        QFETCH(QString, prepare);
        QFETCH(QString, arguments);
        const Shell shell;
        QCOMPARE(shell.run(prepare + " && ln -s a soft && ln a hard").code, 0);
        const QByteArray before = shell.read("a");
        const Outcome outcome = shell.run("mazestack " + arguments);
        QVERIFY2(outcome.err.contains("this is the maze itself"), outcome.err);
        QCOMPARE(outcome.code, 2);
        QCOMPARE(shell.read("a"), before);
    }

    void convertsInPlaceWhenNothingIsLost() {
        const Shell shell;
        QCOMPARE(shell.run("cp mazes/handout.txt a; mazestack convert a -o a --to drawing").code,
                 0);
        QVERIFY(shell.read("a").startsWith("+---+"));
        QCOMPARE(shell.run("mazestack trace a").out, projectFile("tests/data/handout.trace.txt"));
    }

    void takesARoleForEachSymbol() {
        const Shell shell;
        const Outcome refused = shell.run(
            R"(printf '4 4 4 4\n4 a 0 4\n4 1 1 z\n0 0 1 7\n4 7 4 4\n' >m; mazestack solve m)");
        QVERIFY2(refused.err.contains("--wall"), refused.err);
        QCOMPARE(shell
                     .run("mazestack convert m -o - --wall 4 --wall 0 --open 1 --open 7 "
                          "--start-mark z --finish-mark a")
                     .out,
                 "####\n#F##\n#..S\n##..\n#.##\n");
        QCOMPARE(shell.run("mazestack solve m --wall 4 --open 4").code, 2);
    }

    void writesLikeAFile() {
        const Shell shell;
        shell.run(R"(printf 'Mine\r\n3 5\r\nX,X,X,X,X\r\nX,A,.,B,X\r\nX,X,X,X,X' >like.csv)");
        QCOMPARE(shell.run(R"(printf 'S#\n.F\n' | mazestack convert - --like like.csv -o -)").out,
                 "Mine\r\n2 2\r\nA,X\r\n.,B");
        QCOMPARE(shell.run("mazestack generate --size 3x5 --like like.csv --seed 1").out,
                 "Mine\r\n5 3\r\nX,X,X\r\nX,A,X\r\nX,.,X\r\nX,B,X\r\nX,X,X");
        const Outcome pack =
            shell.run("mazestack pack -o p --like like.csv && head -1 p/loops.txt");
        QCOMPARE(pack.out, "Mine\r\n");
        QVERIFY(pack.err.contains("same-square is left out"));
        QVERIFY(shell.run("mazestack generate --size 5x5 --like like.csv -o like.csv")
                    .err.contains("another name"));
        QCOMPARE(shell
                     .run("mazestack convert like.csv --like like.csv -o like.csv --start 2,1 && "
                          "sed -n 4p like.csv")
                     .out,
                 "X,.,A,B,X\r\n");
    }

    void generatesWhatIsAsked() {
        const Shell shell;
        const auto made = [&](const QString& options) {
            const QString script = "mazestack generate --size 21X11 %1 | mazestack solve - --json";
            return jsonLines(shell.run(script.arg(options)).out).at(0);
        };
        const QJsonObject plain = made("--seed 5");
        QCOMPARE(plain["cols"].toInt(), 21);
        QCOMPARE(plain["rows"].toInt(), 11);
        QCOMPARE(made("--seed 5 --style backtracker"), plain);
        QCOMPARE(made("--seed 010"), made("--seed 10"));
        for (const char* other : {"--seed 6", "--seed 5 --style kruskal", "--seed 5 --style wilson",
                                  "--seed 5 --loops 50"}) {
            const QJsonObject maze = made(other);
            QVERIFY2(maze["solvable"].toBool() && maze != plain, other);
        }
        QCOMPARE(made("--seed 5 --unsolvable")["solvable"], QJsonValue(false));
        QCOMPARE(made("--seed 5 --cells")["model"].toString(), "cells");
    }

    void namesTheSeedThatItDrew() {
        const Shell shell;
        const Outcome first = shell.run("mazestack generate --size 9x9");
        const QByteArray seed = first.err.split(' ').value(4);
        QCOMPARE(shell.run("mazestack generate --size 9x9 --seed " + seed).out, first.out);
        QCOMPARE(first.code, 0);
    }

    void checksAnswers() {
        const Shell shell;
        shell.run(
            "mazestack trace mazes/handout.txt >right; printf 'push 0 0\\npop 0 0\\n' >wrong");
        const QString check = "mazestack check mazes/handout.txt ";
        QCOMPARE(shell.run(check + "right").code, 0);
        const Outcome words = shell.run(check + "wrong right");
        QVERIFY2(words.out.startsWith("wrong:2: wrong at step 2: "), words.out);
        QVERIFY2(words.out.contains("for 2 of the 24 orders"), words.out);
        QCOMPARE(words.code, 1);

        const Outcome outcome = shell.run(check + "right wrong gone --json");
        const QList<QJsonObject> lines = jsonLines(outcome.out);
        QCOMPARE(lines.size(), 3);
        QVERIFY(lines[0]["mistake"].isNull());
        QVERIFY(lines[0]["orders"].toArray().contains("URDL"));
        QVERIFY2(outcome.out.contains(R"({"file":"wrong","kind":"log","verdict":"wrong",)"
                                      R"("mistake":"early-pop","step":2,"line":2,"square":[0,0],)"),
                 outcome.out);
        QVERIFY(lines[2].contains("error"));
        QCOMPARE(outcome.code, 2);
    }

    void gradesAPack() {
        const Shell shell;
        const Outcome outcome =
            shell.run("mazestack pack -o new/pack && mkdir -p class/absent && cp -r new/pack/keys "
                      "class/clé && LC_ALL=C mazestack grade new/pack class -o marks.csv");
        QVERIFY2(outcome.code == 0, outcome.err);
        const QList<QByteArray> rows = shell.read("marks.csv").trimmed().split('\n');
        QCOMPARE(rows.size(), 3);
        QVERIFY2(rows[1].startsWith("absent,") && rows[1].contains("missing"), rows[1]);
        QVERIFY2(rows[2].startsWith("clé,") && !rows[2].contains("missing"), rows[2]);
        QCOMPARE(shell.run("mazestack grade new/pack class").out, shell.read("marks.csv"));
        QCOMPARE(shell.run("mazestack pack -o same --seed 1 && diff -r same new/pack").code, 0);
        QCOMPARE(shell.run("mazestack pack -o other --seed 2 && diff -r other same").code, 1);
        QCOMPARE(shell.run("mazestack pack -o same --seed 2").code, 2);
        QCOMPARE(shell.run("mazestack pack -o same --seed 1 && diff -r same new/pack").code, 0);
    }
};

QTEST_GUILESS_MAIN(TestCommandLine)
#include "test_command_line.moc"

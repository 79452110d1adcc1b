// `grade`, from the files that a teacher downloads to the files that they upload.

#include "app/cli/shell.hpp"

#include <QProcess>
#include <QTest>

using namespace mazestack::test;

#define VERIFY_HAS(text, part) QVERIFY2(QByteArray(text).contains(part), QByteArray(text))

namespace {

QString setUp(const QString& name) {
    return "source \"$HERE/setups/" + name + ".sh\"\n";
}

/// It asks bubblewrap itself, so that a fault in mazestack's use of it fails a test. Without a
/// sandbox, what does not depend on one is still tested.
bool bubblewrapWorks() {
    static const bool works =
        QProcess::execute("bwrap", {"--unshare-all", "--unshare-user", "--disable-userns",
                                    "--ro-bind", "/", "/", "--proc", "/proc", "true"}) == 0;
    return works;
}

/// A shell with the functions of setups/common.sh, and with `run_class`.
class Classroom : public Shell {
public:
    Outcome operator()(const QString& script) const {
        return run("HERE='" SOURCE_DIR "/tests/app/classes'\n" + setUp("common") +
                   "run_class() { mazestack grade \"$@\"" +
                   (bubblewrapWorks() ? "" : " --no-sandbox") + "; }\n" + script);
    }
};

const QString watchedRun = " --run 'python3 solve.py {}'";
/// Python starts sooner like this, and it cannot be watched.
const QString givenRun = " --run 'python3 -S solve.py {}'";

QByteArray rowOf(const QByteArray& table, const QByteArray& beginning) {
    const qsizetype at = table.indexOf('\n' + beginning);
    return at < 0 ? "no such row in " + table.toPercentEncoding(" \n")
                  : table.mid(at + 1).split('\r').front();
}

} // namespace

class TestGrade : public QObject {
    Q_OBJECT

private slots:
    void marksMoodlesDownload() {
        const Classroom room;
        const Outcome outcome =
            room(setUp("moodle") +
                 "run_class two moodle.zip --worksheet sheet.csv --feedback pages" + givenRun);
        QVERIFY2(outcome.code == 0, outcome.err);
        QVERIFY(outcome.out.startsWith(room.read("sheet.csv").split('\n').front()));
        QCOMPARE(
            rowOf(outcome.out, "Participant 1"),
            R"(Participant 1,"Student É",16.00,16.00,-,"Well, ""done""<p>[mazestack: Right on 2 of 2 mazes.]</p>")");
        VERIFY_HAS(rowOf(outcome.out, "Participant 2"), "\"Student É\",8.00,");
        QVERIFY(!outcome.out.contains("--accept"));
        VERIFY_HAS(rowOf(outcome.out, "Participant 3"), ",16.00,16.00,");
        QCOMPARE(rowOf(outcome.out, "Participant 5"), "Participant 5,Student E,3.00,16.00,-,");
        VERIFY_HAS(rowOf(outcome.out, "Participant 6,'=F<b>,8.00"), "&lt;script&gt;");
        QCOMPARE(rowOf(outcome.out, "Participant 8"), "Participant 8,Absent,2.00,16.00,-,old");
        QCOMPARE(rowOf(outcome.out, "Participant 9"), "Participant 9,Other,,16.00,-,");
        VERIFY_HAS(outcome.err, "Student H: no row of the worksheet");
        VERIFY_HAS(outcome.err, "Student D: no grade. The submission did not unpack");
        VERIFY_HAS(outcome.err, "Student E: no grade.");

        VERIFY_HAS(room.read("pages/Student É_2_assignsubmission_file_/feedback.html"),
                   "src=\"data:image/png;base64,iVBOR");
        const QByteArray page = room.read("pages/=F-b-_6_assignsubmission_file_/feedback.html");
        VERIFY_HAS(page, "&lt;script&gt;");
        QVERIFY(!page.contains("<script") && !page.contains("<b>"));
        // Its number is that of somebody else in the worksheet.
        VERIFY_HAS(room.read("pages/Student H.html"), "Right on 2 of 2");
        QCOMPARE(room("find scratch -name 'mazestack*'").out, "");
    }

    void givesNoZerosIfRunWasForgotten() {
        const Outcome outcome = Classroom()(R"(
            program class/A_1$moodle
            printf 'Identifier,Full name,Grade,Maximum Grade\nParticipant 1,A,,10\n' >sheet.csv
            mazestack grade two class --worksheet sheet.csv)");
        VERIFY_HAS(outcome.err, "add --run auto");
        QCOMPARE(outcome.out, "");
        QCOMPARE(outcome.code, 2);
    }

    void findsEachStudentsOwnLaunch() {
        const Classroom room;
        const Outcome outcome = room(R"(
            program class/argument
            program class/prompt 's/sys.argv\[1\]/input("File? ")/'
            program class/fixed 's/sys.argv\[1\]/"in.txt"/'
            program class/flag 's/^lines = /assert sys.argv[2] == "--solve"\n&/'
            program class/silent '/^print/d'
            mkdir class/unbuilt; echo 'int main( {' >class/unbuilt/maze.c
            run_class two class --run auto --out-of 10)");
        QVERIFY(outcome.out.startsWith("\xEF\xBB\xBFstudent,handout,sealed,total,wrong,undecided,"
                                       "grade,first_mistake,launch,watched,searches\r\n"));
        QCOMPARE(
            rowOf(outcome.out, "argument"),
            "argument,right,right,2,0,0,10,,mazestack test --run 'python3 solve.py {}',stack,1");
        VERIFY_HAS(rowOf(outcome.out, "prompt,right,right"), "--input");
        VERIFY_HAS(rowOf(outcome.out, "fixed,right,right"), "--as in.txt");
        VERIFY_HAS(rowOf(outcome.out, "flag,right,right"), "{} --solve");
        VERIFY_HAS(outcome.out, "\nsilent,held,held,0,0,2,,");
        QVERIFY2(rowOf(outcome.out, "unbuilt").contains(",0,0,2,,"), outcome.out);
    }

    void findsTheProgramInEachShape() {
        const Outcome outcome = Classroom()(setUp("shapes") + "run_class one class" + givenRun);
        for (const QByteArray name : {"ide", "top", "piped", "beside"}) {
            VERIFY_HAS(outcome.out, '\n' + name + ",right,");
        }
        VERIFY_HAS(rowOf(outcome.out, "versions,not-unpacked,0,0,1,"), "both first and second");
        VERIFY_HAS(outcome.err, "pipe.zip: not taken");
        VERIFY_HAS(outcome.err, "note[2J: not taken");
    }

    void unpacksWithinLimits() {
        const Outcome outcome = Classroom()(setUp("limits") + "run_class one class" + givenRun);
        VERIFY_HAS(outcome.out, "\nnested,right");
        for (const auto& [name, cause] : {std::pair("deeper", "archives are more than 3 deep"),
                                          {"large", "more than 256 MiB"},
                                          {"swells", "more than 256 MiB"},
                                          {"many", "000 files"},
                                          {"deep", "more than 50 deep"},
                                          {"outward", "leads out of the archive"}}) {
            VERIFY_HAS(rowOf(outcome.out, name + QByteArray(",not-unpacked,0,0,1,")), cause);
        }
        VERIFY_HAS(outcome.out, "\nlink,held,");
        VERIFY_HAS(outcome.out, "\npacked-link,held,");
    }

    void anArchiveCostsNoMarks() {
        const Classroom room;
        const Outcome outcome = room(setUp("archives") + "mazestack grade two class --out-of 10");
        for (const QByteArray name : {"beside", "xz", "dropbox"}) {
            QCOMPARE(rowOf(outcome.out, name), name + ",right,right,2,0,0,10,");
        }
        for (const QByteArray name : {"password", "method", "versions"}) {
            VERIFY_HAS(outcome.out, '\n' + name + ",not-unpacked,not-unpacked,0,0,2,,");
        }
        // A limit on the size of files stands in for a full scratch disk.
        VERIFY_HAS(room("ulimit -f 0; mazestack grade two class --out-of 10").out,
                   "\nxz,not-unpacked,not-unpacked,0,0,2,,");
    }

    void neverMergesTwoPeople() {
        const Outcome outcome = Classroom()(R"(
            answers all/M1ller; answers all/M2ller 'no path'; zip_up class.zip all
            python3 -c 'import sys; sys.stdout.buffer.write(open("class.zip", "rb").read()
                .replace(b"M1ller", b"M\x81ller").replace(b"M2ller", b"M\x94ller"))' >oem.zip
            mazestack grade two oem.zip
            answers work; zip_up class/lab_5_1001_a.zip work
            answers work 'no path'; zip_up class/lab_5_1002_b.zip work
            answers class/lab_5_1002_b
            mazestack grade two class)");
        for (const char* row : {"\nMüller,right,", "\nMöller,missed-path,", "\nlab_5_1001_a,right,",
                                "\nlab_5_1002_b,right,", "\nlab_5_1002_b.zip,missed-path,"}) {
            VERIFY_HAS(outcome.out + outcome.err, row);
        }
    }

    void takesCanvassDownload() {
        const Outcome outcome = Classroom()(R"(
            mkdir class answers; answers work
            cp work/handout.txt answers/studenta_11_501_handout-1.txt
            cp work/sealed.txt answers/studenta_11_502_sealed.txt
            mazestack grade two answers
            cp "$HERE/solve.py" class/studentb_LATE_12_503_solve-2.py
            touch class/studentb_LATE_12_504_report.pdf
            program zipped "$prints_visited"; zip_up class/studentb_13_505_work-1.zip zipped
            run_class two class)" + givenRun);
        for (const char* row : {"\nstudenta,right,right,", "\nstudentb (12),right,right,",
                                "\nstudentb (13),dead-end,right,"}) {
            VERIFY_HAS(outcome.out + outcome.err, row);
        }
    }

    void addsTheCoursesFilesToThoseWhoLackThem() {
        const Outcome outcome = Classroom()(R"sh(
            program starter/src; echo 'NO = "no path"' >starter/src/words.py
            uses='s/"no path"/__import__("words").NO/'
            program class/lacks "$uses"; program class/nested/a/b "$uses"
            program class/own "$uses"; echo 'NO = "(0, 0) (1, 0)"' >class/own/words.py
            mkdir class/nothing; touch class/nothing/report.xlsx
            run_class two class --starter starter)sh" +
                                            givenRun);
        for (const char* row : {"\nlacks,right,right,", "\nnested,right,right,",
                                "\nown,right,through-wall,", "\nnothing,held,held,"}) {
            VERIFY_HAS(outcome.out + outcome.err, row);
        }
    }

    void requiresTheSearchOnlyIfAsked() {
        const Classroom room;
        const QString grade = "run_class one class" + watchedRun;
        const Outcome outcome = room(R"(
            program class/twice 's/^stack = /for _ in 1, 2:\n stack = /; /^visited/,/pop/s/^/ /'
            mkdir class/queue; sed '/^stack/,$d' "$HERE/solve.py" | cat - "$HERE/queue.txt" >class/queue/solve.py
            )" + grade);
        VERIFY_HAS(rowOf(outcome.out, "twice,right"), ",stack,2");
        VERIFY_HAS(rowOf(outcome.out, "queue,right"), ",queue,1");
        const Outcome required = room(grade + " --require-algorithm");
        VERIFY_HAS(required.out, "\ntwice,right,");
        VERIFY_HAS(required.out, "\nqueue,other-search,0,1,0,");
        VERIFY_HAS(
            room("rm -r class/queue; run_class one class --require-algorithm" + givenRun).out,
            "\ntwice,undecided,");
    }

    void aPageSaysEachThingOnce() {
        const Classroom room;
        room(R"(
            cp one/handout.txt one/other.txt; printf '2 1\n0 0\n1 0\nL_\n' >one/easy.txt
            program class/wall "$ignores_a_wall; s/visited.append/visited.add/; s/^visited = .*/visited = {start}/"
            program class/held 's/^stack = /stack = (/'
            run_class one class --feedback pages)" +
             watchedRun);
        const QByteArray page = room.read("pages/wall.html");
        VERIFY_HAS(page, "<mark>  27          stack.append(fresh[0])</mark>");
        VERIFY_HAS(page, "if fresh:");
        for (const char* once :
             {"a wall lies between", "<img", " handout<", " other<", "✓ easy<"}) {
            QVERIFY2(page.count(once) == 1, once);
        }
        QCOMPARE(room.read("pages/held.html").count("<section>"), 1);
    }

    void oneProgramCostsNobodyElseTheirResults_data() {
        QTest::addColumn<QString>("algorithm");
        QTest::addColumn<QString>("log");
        QTest::newRow("queue") << "queue" << "enqueue 0 0\ndequeue 0 0\nenqueue 1 0";
        QTest::newRow("stack") << "stack" << "push 0 0\npush 1 0";
    }

    void oneProgramCostsNobodyElseTheirResults() {
        QFETCH(QString, algorithm);
        QFETCH(QString, log);
        const Classroom room;
        const Outcome outcome = room("echo '" + log + R"(' >log
            program class/throws 's/^stack = /if cols == 6 and walls[0] == "L-_|_-":\n    print(open("log").read())\n    raise Exception("half")\n&/'
            cp log class/throws; program class/right 's/neighbours(\*stack\[-1\])/reversed([*&])/'
            run_class one class --feedback pages --algorithm )" +
                                     algorithm + watchedRun);
        QVERIFY2(outcome.code == 0, outcome.err);
        VERIFY_HAS(outcome.out, "\nright,right,");
        VERIFY_HAS(outcome.out, "\nthrows,crashed,");
        VERIFY_HAS(room.read("pages/throws.html"), "<img");
    }

    void feedbackInTheDownloadChangesNoMark() {
        const Classroom room;
        const QString grade = "run_class one class --out-of 10 --feedback class" + givenRun;
        const Outcome first = room(R"(
            program work; zip_up "class/Student A_1${moodle}_/work.zip" work
            program work; zip_up "class/Student B_2${moodle}/work.zip" work
            program work; zip_up class/plain.zip work
            )" + grade);
        QCOMPARE(first.out.count(",right,1,0,0,10,"), 3);
        QCOMPARE(room(grade).out, first.out);
    }

    void keepsWhatTheTeacherTyped() {
        const Classroom room;
        const QString grade =
            "\nmazestack grade two class --out-of 10 -o marks.csv --feedback pages";
        room("answers class/a; answers class/b 'no path'" + grade);
        const Outcome second = room(R"(
            sed -i.bak -e '1s/\r/,mine\r/' -e '2s/\r/,good\r/' -e '3s/\r/,\r/' -e '3s/,5,/,7.5,/' marks.csv
            echo 'See me.' >>pages/a.html; answers class/0; answers class/a 'no path')" +
                                    grade);
        VERIFY_HAS(second.err, "b: your “7.5” under grade is kept; mazestack gives “5”");
        room(grade);
        const QByteArray table = room.read("marks.csv");
        QCOMPARE(rowOf(table, "0"), "0,right,right,2,0,0,10,,");
        QVERIFY2(rowOf(table, "a,missed-path,right,1,1,0,5,").endsWith(",good"), table);
        VERIFY_HAS(table, "\nb,missed-path,right,1,1,0,7.5,");
        VERIFY_HAS(room.read("pages/a.html"), "See me.");
        VERIFY_HAS(room.read("pages/a-new1.html"), "Right on 1 of 2");
        QCOMPARE(room("ls marks*.csv pages").out,
                 "marks.csv\n\npages:\n0.html\na-new1.html\na.html\nb.html\n");

        // What has no place in the new table stays in a copy of the old one.
        VERIFY_HAS(room("rm -r class/b" + grade).err, "marks-old1.csv");
        QCOMPARE(room.read("marks-old1.csv"), table);
    }

    void keepsWhatTheTeacherTypedIntoAFilledWorksheet() {
        const Classroom room;
        const QString grade = "\nmazestack grade two class --worksheet sheet.csv -o filled.csv";
        room(R"(
            printf 'Identifier,Full name,Grade,Maximum Grade,Feedback comments\nParticipant 1,A,,10,\n' >sheet.csv
            answers class/A_1$moodle 'no path')" +
             grade + R"(
            sed -i.bak 's/"<p>/"Try again.<p>/' filled.csv
            answers class/A_1$moodle)" +
             grade);
        VERIFY_HAS(room.read("filled.csv"),
                   "A,10.00,10,\"Try again.<p>[mazestack: Right on 2 of 2 mazes.]</p>\"\n");
    }

    void writesOverNoInput_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("file");
        const auto row = [](const char* command, const char* file) {
            QTest::newRow(qPrintable(command + QString(file))) << command << file;
        };
        for (const char* file :
             {"two/sealed.txt", "class/a/handout.txt", "class/b.zip", "link", "linked.txt"}) {
            row("grade two class -o ", file);
        }
        row("grade two class.zip -o ", "class.zip");
        row("grade two class --like maze.txt -o ", "maze.txt");
        row("grade two class --worksheet sheet.csv -o ", "sheet.csv");
        row("generate --size 3x3 --like maze.txt -o ", "maze.txt");
        row("convert two/sealed.txt --like maze.txt -o ", "maze.txt");
        row("render maze.txt --to png -o ", "maze.txt");
        row("render maze.txt --worksheet -o sheets.pdf --key ", "maze.txt");
        row("pack -o . --like ", "loops.txt");
    }

    void writesOverNoInput() {
        QFETCH(QString, command);
        QFETCH(QString, file);
        const Classroom room;
        room(R"(
            answers class/a; answers work; zip_up class/b.zip work; answers all/a; zip_up class.zip all
            cp mazes/handout.txt maze.txt; cp maze.txt loops.txt; ln -s two/handout.txt link
            mv class/a/sealed.txt linked.txt; ln -s ../../linked.txt class/a/sealed.txt
            printf 'Identifier,Full name,Grade,Maximum Grade\nParticipant 1,a,,10\n' >sheet.csv)");
        const QByteArray before = room.read(file);
        const Outcome outcome = room.run("mazestack " + command + file);
        VERIFY_HAS(outcome.err, "another");
        QCOMPARE(outcome.code, 2);
        QCOMPARE(room.read(file), before);
    }

    void readsEachMazeAsCheckDoes() {
        const Outcome outcome = Classroom()(R"(
            mkdir -p json class/a
            echo '{"start": {"x": 4, "y": 1}, "finish": {"x": 1, "y": 3}, "grid": [[1,1,1,1,1,1],
                [1,0,0,0,0,1], [1,0,1,1,0,1], [1,0,0,1,0,1], [1,1,1,1,1,1]]}' >json/m.json
            mazestack solve json/m.json >class/a/m.txt; mazestack check json/m.json class/a/m.txt
            mazestack grade json class
            printf '1 1 0\n0 1 1\n' >like; mazestack pack -o pack --like like --open 1
            mkdir answers; cp -r pack/keys answers; mazestack grade pack answers --like like --open 1)");
        VERIFY_HAS(outcome.out, "m.txt: right");
        QCOMPARE(rowOf(outcome.out, "a,"), "a,right,1,0,0,");
        QVERIFY2(rowOf(outcome.out, "keys,right").endsWith(",0,0,"), outcome.out);
    }

    void namesTheOptionsForAnotherLanguage() {
        const Classroom room;
        const QString grade = R"(
            answers "class/Gruppe B_1$moodle"
            printf 'ID;Name;Gruppe;Bewertung\nTeilnehmer/in1;A;Gruppe A;\nTeilnehmer/in2;B;Gruppe B;' >sheet.csv
            mazestack grade two class --worksheet sheet.csv --out-of 16)";
        VERIFY_HAS(room(grade).err, "--grade-column");
        VERIFY_HAS(room(grade + " -o gone/marks.csv").err, "folder does not exist");
        QCOMPARE(room(grade + " --grade-column Bewertung --feedback pages; ls pages").out,
                 "ID;Name;Gruppe;Bewertung\nTeilnehmer/in1;A;Gruppe A;\nTeilnehmer/in2;B;Gruppe "
                 "B;16.00B_2_assignsubmission_file_\n");
    }

    void holdsTheOverrulingsOfVersion11() {
        const Classroom room;
        room("cp -r '" SOURCE_DIR "/tests/data/stored-1.1' old; mkdir -p .config/mazestack\n"
             "cp old/overrulings.ini .config/mazestack");
        const auto overruledWith = [&](const QString& command) {
            const QByteArray table =
                room("run_class old/mazes old/class --run '" + command + "'").out;
            QTest::qVerify(table.contains("\nStudent B,"), "it ran", table, __FILE__, __LINE__);
            return table.count("Student A,overruled-right,") +
                   table.count("Student B,overruled-wrong,");
        };
        room("for folder in old/class/*; do touch \"$folder/.DS_Store\"; done");
        QCOMPARE(overruledWith("auto"), 0);
        QCOMPARE(overruledWith("cat misspelt.txt"), 0);
        QCOMPARE(overruledWith("cat said.txt"), 2);
        QCOMPARE(overruledWith("echo Quite another output"), 0);
        room("for folder in old/class/*; do mkdir \"$folder/__pycache__\"; done");
        QCOMPARE(overruledWith("cat said.txt"), 2);
    }

    void keepsNamesOutOfCommands() {
        const Classroom room;
        const Outcome outcome = room(R"sh(
            name='$(touch "$TRACE")'; export TRACE=$PWD/trace
            mv one/handout.txt "one/$name.txt"; program "class/$name"
            mv "class/$name/solve.py" "class/$name/$name.py"
            mazestack grade one class --run auto --no-sandbox)sh");
        VERIFY_HAS(outcome.out, ",right,1,0,0,");
        QCOMPARE(room("test -e trace").code, 1);
    }

    void refusesWithoutASandbox() {
        const Classroom room;
        const QString grade = R"(
            mkdir -p class/a fake; echo "touch $PWD/ran" >class/a/solve.sh
            printf '#!/bin/sh\necho No permission to make a namespace >&2; exit 1' >fake/bwrap; chmod +x fake/bwrap
            PATH=$PWD/fake:$PATH mazestack grade one class --run 'sh solve.sh')";
        const Outcome outcome = room(grade);
        VERIFY_HAS(outcome.err, "Nothing was run.");
        QCOMPARE(outcome.code, 2);
        QCOMPARE(room("test -e ran").code, 1);
        QCOMPARE(room(grade + " --no-sandbox && test -e ran").code, 0);
    }
};

QTEST_GUILESS_MAIN(TestGrade)
#include "test_grade.moc"

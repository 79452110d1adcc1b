// The teacher's decisions, and Moodle's worksheet. test_grade.cpp has the whole way through.

#include "classes/class_marking.hpp"
#include "classes/feedback.hpp"
#include "io/file_name.hpp"
#include "support/property.hpp"

#include <QTemporaryDir>
#include <QTest>

#include <sstream>

using namespace mazestack;
using namespace mazestack::classes;
using namespace mazestack::test;

namespace {

/// One maze, one student, and settings of its own.
struct Classroom {
    QTemporaryDir folder;
    ClassOptions options{.submissions = path("class"), .arePrograms = false, .inSandbox = false};

    Classroom() {
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder.filePath("settings"));
        options.test.mazes = path("mazes");
        put("mazes/m.txt", "3 1\n0 0\n2 0\nL__\n");
    }
    fs::path path(const QString& name) const { return FileName(folder.filePath(name)).path; }
    void put(const QString& name, const std::string& content) const {
        run::writeFile(path(name), content);
    }
    std::shared_ptr<ClassMarking> marked() const {
        auto marking = ClassMarking::prepare(options).value();
        marking->markAll({});
        return marking;
    }
    Student student() const { return marked()->book().students.at(0); }
    std::string label() const { return student().marks.at(0).label; }
};

/// A submission with one answer, which gets this grade out of 10.
Student handedIn(const std::string& name, const std::string& number, std::optional<double> grade) {
    const Verdict verdict = grade ? Verdict::Right : Verdict::Undecided;
    return {.name = name, .marks = {{verdict}}, .number = number, .typedGrade = grade};
}

MoodleWorksheet worksheetOf(const QByteArray& bytes) {
    return MoodleWorksheet::of(Sheet::parse(bytes).value(), {}).value();
}

struct Filled {
    Sheet sheet;
    QStringList notes;

    Filled(const QByteArray& bytes, const std::vector<Student>& students, bool regrades = false) {
        const Gradebook book{.mazes = {"m"}, .students = students, .outOf = 10};
        sheet = Sheet::parse(worksheetOf(bytes).filled(book, regrades, notes)).value();
    }
    QString column(const QString& header) const {
        QStringList fields;
        for (qsizetype row = 1; row < sheet.rowCount(); ++row) {
            fields << sheet.text(row, sheet.headers().indexOf(header));
        }
        return fields.join(u'|');
    }
};

QString randomField() {
    const QStringList parts{"a", "é", " ", ",", ";", "\"", "\n", "\r\n", "<b>", "1"};
    QString text;
    while (chance(70)) {
        text += parts[pick(0, static_cast<int>(parts.size()) - 1)];
    }
    return text;
}

} // namespace

class TestClassMarking : public QObject {
    Q_OBJECT

private slots:
    void anOverrulingHoldsUntilTheAnswerChanges() {
        const Classroom room;
        room.put("class/a/m.txt", "Go east.");
        QCOMPARE(room.label(), "undecided");
        QVERIFY(room.marked()->overrule(0, 0, Verdict::Right));
        room.put("class/a/.DS_Store", "x");
        room.put("class/b/m.txt", "Go east.");
        QCOMPARE(room.label(), "overruled-right");
        QCOMPARE(room.marked()->book().students[1].marks[0].label, "undecided");
        room.put("class/a/m.txt", "Go west.");
        QCOMPARE(room.label(), "undecided");
        room.put("class/a/m.txt", "Go east.");
        QVERIFY(room.marked()->overrule(0, 0, std::nullopt));
        QCOMPARE(room.label(), "undecided");
    }

    void aTypedGradeAndCommentAreKeptLikeAnOverruling() {
        const Classroom room;
        room.put("class/a/m.txt", "Go east.");
        QVERIFY(!ClassMarking::prepare(room.options).value()->setGradeAndComment(0, 1, "Early"));
        QVERIFY(room.marked()->setGradeAndComment(0, 7.5, "=Good, <b>but</b>\nshort"));
        Gradebook book = room.marked()->book();
        QVERIFY(remarksOn(book).isEmpty());
        std::ostringstream table;
        writeCsv(book, table);
        QVERIFY(table.str().contains(",first_mistake,typed_grade,comment\r\n"));
        QVERIFY(table.str().ends_with(",7.5,\"'=Good, <b>but</b>\nshort\"\r\n"));
        book.outOf = 10;
        const QByteArray page = feedbackPage(book, book.students[0]);
        QVERIFY(page.contains("Grade: 7.5 of 10.") && page.contains("&lt;b&gt;but"));
        room.put("class/a/m.txt", "Go west.");
        QVERIFY(!room.student().typedGrade && room.student().comment.empty());
    }

    void aDecisionOnAProgramHoldsUntilItsFilesOrItsOutputChange() {
#ifdef Q_OS_WIN
        QSKIP("needs a POSIX shell");
#endif
        Classroom room;
        room.options.arePrograms = true;
        room.options.test.given.run = {"cat said; echo Took $$ ms"};
        room.put("class/a/said", "Go east.\n");
        const auto marking = room.marked();
        QVERIFY(marking->overrule(0, 0, Verdict::Wrong) && marking->setGradeAndComment(0, 3, {}));
        room.put("class/a/.DS_Store", "x");
        room.put("class/a/__pycache__/x.pyc", "x");
        room.put("class/a/out/Maze.class", "x");
        room.put("class/a/said~", "x");
        QCOMPARE(room.label(), "overruled-wrong");
        QCOMPARE(room.student().typedGrade, 3);
        const run::Command first = std::exchange(room.options.test.given.run, {"echo Go west."});
        QCOMPARE(room.label(), "held");
        room.options.test.given.run = first;
        room.put("class/a/more", "");
        QCOMPARE(room.label(), "held");
        QVERIFY(!room.student().typedGrade);
    }

    void oneStudentsLaunchIsRemembered() {
#ifdef Q_OS_WIN
        QSKIP("needs a POSIX shell");
#endif
        Classroom room;
        room.options.arePrograms = true;
        fs::create_directories(room.path("class/a"));
        fs::copy(SOURCE_DIR "/tests/app/classes/solve.py", room.path("class/a/solve"));
        room.put("class/b/solve", "");
        const auto marking = room.marked();
        QCOMPARE(marking->book().students[0].marks[0].label, "held");
        QVERIFY(marking->markAgain(0, {.run = {"python3 solve {}"}}, {}));
        QCOMPARE(marking->book().students[0].marks[0].label, "right");
        const auto again = room.marked();
        QCOMPARE(again->book().students[0].marks[0].label, "right");
        QVERIFY(again->launchOf(1).run.isEmpty());
    }

    void aCancelledMarkingGivesNoGrade() {
        const Classroom room;
        room.put("class/a/m.txt", "(0,0) (1,0) (2,0)");
        const auto marking = ClassMarking::prepare(room.options).value();
        QVERIFY(!marking->markAll([](double) { return false; }));
        const Gradebook book = marking->book();
        QVERIFY(!book.students[0].grade(10) && !marking->overrule(0, 0, Verdict::Right));
        QVERIFY(feedbackPage(book, book.students[0]).contains("yet to decide"));
        QVERIFY(marking->markAll({}));
        QCOMPARE(marking->book().students[0].grade(10), 10);
    }

    void fillsOnlyTheRowsThatAreCertain_data() {
        QTest::addColumn<QByteArray>("name");
        QTest::addColumn<QByteArray>("number");
        QTest::addColumn<QString>("grades");
        const auto row = [](const char* name, const char* number, const char* grades) {
            QTest::addRow("%s_%s", name, number)
                << QByteArray(name) << QByteArray(number) << grades;
        };
        row("Lab 1 Group 2", "3", "7.00|7.00||||");
        row("Lab 1 Group 2-Student B", "2", "|7.00||||");
        row("Lab 1", "1", "|||||");
        row("Ramp;D", "9", "|||7.00||");
        row("Default group", "", "||||7.00|7.00");
        row("A Student", "1", "7.00|||||");
        row("Student A", "2", "|||||");
        row("Participant", "3", "||7.00|||");
        row("Möller", "", "|||7.00||");
        row("Moller", "", "|||||");
        row("Student E", "", "|||||");
        row("Student E", "6", "|||||7.00");
    }

    void fillsOnlyTheRowsThatAreCertain() {
        QFETCH(QByteArray, name);
        QFETCH(QByteArray, number);
        const Filled filled("Identifier,Full name,Group,Grade,Maximum Grade\n"
                            "Participant 1,Student A,Lab 1 Group 2,,10\n"
                            "Participant 2,Student B,Lab 1 Group 2,,10\n"
                            "Participant 3,Müller,Lab 2 Group 1,,10\n"
                            "Participant 4,Möller,R&D,,10\n"
                            "Participant 5,Student E,Default group,,10\n"
                            "Participant 6,Student E,Default group,,10\n",
                            {handedIn(name.toStdString(), number.toStdString(), 7)});
        QTEST(filled.column("Grade"), "grades");
        QCOMPARE(filled.notes[0].contains("no row"), !filled.column("Grade").contains(u'7'));
    }

    void twoSubmissionsForOneRowFillNothing() {
        const Filled filled("Identifier,Full name,Grade\nParticipant 1,A,\n",
                            {handedIn("A", "1", 7), handedIn("a", "", 8)});
        QCOMPARE(filled.column("Grade"), "");
        QVERIFY(filled.notes[0].contains("several submissions"));
    }

    void keepsEveryGradeThatIsThere() {
        const QByteArray sheet = "Identifier,Full name,Grade,Maximum Grade\n"
                                 "P1,A,3,10\nP2,B,4,10\nP3,C,7.0,10\nP4,D,,10\nP5,E,,10\n";
        const std::vector students{handedIn("A", "1", 7), handedIn("B", "2", {}),
                                   handedIn("C", "3", 7), handedIn("D", "4", 7),
                                   handedIn("E", "5", 11)};
        const Filled kept(sheet, students);
        QCOMPARE(kept.column("Grade"), "3|4|7.0|7.00|");
        QCOMPARE(kept.notes.filter("is kept"),
                 QStringList({"P1, A: the worksheet's grade 3 is kept; mazestack gives 7.00",
                              "P2, B: the worksheet's grade 4 is kept; mazestack gives none"}));
        QCOMPARE(kept.notes.filter("above the maximum").size(), 1);
        QCOMPARE(Filled(sheet, students, true).column("Grade"), "7.00|4|7.0|7.00|");
    }

    void writesADecimalCommaWhereTheSheetHasOne() {
        const Filled filled("Identifier,Full name,Grade,Maximum Grade\nP1,A,,\"10,00\"\n",
                            {handedIn("A", "1", 7.5)});
        QVERIFY(filled.sheet.bytes().endsWith("P1,A,\"7,50\",\"10,00\"\n"));
    }

    void leavesOneCommentOfItsOwn_data() {
        QTest::addColumn<QByteArray>("before");
        const auto row = [](const char* name, const char* text) {
            QTest::newRow(name) << QByteArray(text);
        };
        row("none yet", "Good.");
        row("as it was written", "Good.<p>[mazestack: Right on 0 of 1 mazes. It fails.]</p>");
        row("as Moodle gives it back", "[mazestack: Right on 0 of 1 mazes.]Good.");
        row("of 1.1", R"(Good.<p class=""mazestack"">Right on 0 of 1 mazes. It fails.</p>)");
        row("of 1.1, from Moodle", "Good.Right on 0 of 1 mazes. The first mistake is on m. No.");
    }

    void leavesOneCommentOfItsOwn() {
        QFETCH(QByteArray, before);
        const QByteArray sheet =
            "Identifier,Full name,Grade,Feedback comments\nP1,A,,\"" + before + '"';
        Student student = handedIn("A", "1", 7);
        student.comment = "See [1] <b>";
        QCOMPARE(Filled(sheet, {student}).column("Feedback comments"),
                 "Good.<p>[mazestack: Right on 1 of 1 mazes. See (1) &lt;b&gt;]</p>");
        QCOMPARE(Filled(sheet, {handedIn("A", "1", {})}).column("Feedback comments"), "Good.");
    }

    void refusesGradesThatMoodleWouldDiscard() {
        const auto points =
            worksheetOf("Identifier,Full name,Grade,Maximum Grade\nP1,A,,\"16,00\"");
        QCOMPARE(points.outOf({}).value(), 16);
        QCOMPARE(points.outOf(10).value(), 10);
        QCOMPARE(
            worksheetOf("ID,Name,Grade,Maximum Grade\nP1,A,,inf\n  \nP2,B,,8\n").outOf({}).value(),
            8);
        QVERIFY(points.outOf(20).error().contains("maximum grade is 16"));
        QVERIFY(worksheetOf("Identifier,Full name,Grade,Scale\nP1,A,,\"Poor\nGood\"")
                    .outOf(10)
                    .error()
                    .contains("scale"));
        QVERIFY(worksheetOf("Identifier,Full name,Grade\nP1,A,")
                    .outOf({})
                    .error()
                    .contains("--out-of"));
    }

    void aSheetChangesOnlyTheFieldThatIsSet() {
        QVERIFY(holds(300, [] {
            const QChar separator = QString(",;\t")[pick(0, 2)];
            QList<QStringList> model{{"Identifier", "Grade"}};
            while (model.size() < 2 || chance(60)) {
                model << QStringList{randomField(), randomField()};
            }
            QString text = chance(50) ? QString(QChar::ByteOrderMark) : QString();
            for (const QStringList& row : model) {
                for (const QString& field : row) {
                    text += u'"' + QString(field).replace("\"", "\"\"") + u'"' + separator;
                }
                text = text.chopped(1) + (chance(50) ? "\n" : "\r\n");
            }
            Sheet sheet = Sheet::parse(text.toUtf8()).value();
            require(sheet.bytes() == text.toUtf8());
            const int row = pick(1, static_cast<int>(model.size()) - 1);
            model[row][1] = randomField();
            sheet.set(row, 1, model[row][1]);
            const Sheet again = Sheet::parse(sheet.bytes()).value();
            require(again.rowCount() == model.size());
            for (qsizetype at = 0; at < model.size(); ++at) {
                require(model[at] == QStringList{again.text(at, 0), again.text(at, 1)});
            }
        }));
    }
};

QTEST_MAIN(TestClassMarking)
#include "test_class_marking.moc"

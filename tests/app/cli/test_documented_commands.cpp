// Runs the commands that the README and the pages in docs/ show, in order, with a scratch folder
// for each page. In a `console` block, what follows "$ COMMAND" is what it must print. In an `sh`
// block it need only succeed. A block that never calls mazestack is left alone.

#include "shell.hpp"

#include <QDir>
#include <QRegularExpression>
#include <QTest>

using namespace mazestack::test;

namespace {

struct Example {
    QString script;
    /// Empty if the page does not show it.
    QString printed;
};

QList<Example> examplesInSession(const QString& block) {
    static const QRegularExpression command(R"(^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*))",
                                            QRegularExpression::MultilineOption);
    QList<Example> examples;
    for (const QRegularExpressionMatch& match : command.globalMatch(block)) {
        examples << Example{match.captured(1), match.captured(2)};
    }
    return examples;
}

QList<Example> examplesIn(const QString& page) {
    static const QRegularExpression fenced(R"(^```(\w*)\n((?:.*\n)*?)```$)",
                                           QRegularExpression::MultilineOption);
    static const QRegularExpression call(R"((^|[$|&;]) *mazestack( |$))",
                                         QRegularExpression::MultilineOption);
    QList<Example> examples;
    for (const QRegularExpressionMatch& match : fenced.globalMatch(page)) {
        const QString block = match.captured(2);
        if (match.captured(1) == "text" || !block.contains(call)) {
            continue;
        }
        examples << (block.startsWith("$ ") ? examplesInSession(block)
                                            : QList<Example>{{block, ""}});
    }
    return examples;
}

/// Stops at the first command that fails. An answer of "no" is not a failure, and a command that
/// gets as far as looking for a display was well formed.
const QString prelude = R"(
    set -e
    exec 2>&1
    mazestack() {
        local code=0
        [[ $* != grade*--run* ]] || set -- "$@" --no-sandbox # not every computer has a sandbox
        case ${1-} in
        solve | trace | render | convert | generate | check | test | pack | grade | --help | --version)
            command mazestack "$@" || code=$?
            ((code <= 1)) ;;
        *) [[ $(command mazestack "$@" -platform none 2>&1) == *'no display'* ]] ;;
        esac
    }
)";

/// What the pages expect a reader to have: a maze and a program of their own, and a class.
const QString furnish = "cp '" SOURCE_DIR "/tests/app/classes/solve.py' ."
                        R"(
    set -e
    cp mazes/handout.txt maze.txt
    mazestack convert maze.txt -o maze.png
    mkdir -p Student_1_assignsubmission_file answers/student
    cp solve.py Student_1_assignsubmission_file
    cmake -E tar cf moodle.zip --format=zip Student_1_assignsubmission_file
    printf 'Identifier,Full name,Grade,Maximum Grade\nParticipant 1,Student,,16\n' >worksheet.csv
)";

QStringList optionsIn(const QString& text) {
    static const QRegularExpression option("--[a-z][a-z-]*");
    QStringList options;
    for (const QRegularExpressionMatch& match : option.globalMatch(text)) {
        options << match.captured();
    }
    return options;
}

} // namespace

class TestDocumentedCommands : public QObject {
    Q_OBJECT

private slots:
    void work_data() {
        QTest::addColumn<QString>("page");
        for (const QString& name : QDir(SOURCE_DIR).entryList({"*.md"})) {
            QTest::newRow(qPrintable(name)) << name;
        }
        for (const QString& name : QDir(SOURCE_DIR "/docs").entryList({"*.md"})) {
            QTest::newRow(qPrintable(name)) << "docs/" + name;
        }
    }

    void work() {
        QFETCH(QString, page);
        const Shell shell;
        QCOMPARE(shell.run(furnish).code, 0);
        for (const Example& example : examplesIn(projectFile(page))) {
            const Outcome outcome = shell.run(prelude + example.script);
            QVERIFY2(outcome.code == 0, example.script.toUtf8() + '\n' + outcome.out);
            if (!example.printed.isEmpty()) {
                QCOMPARE(QString::fromUtf8(outcome.out), example.printed);
            }
        }
    }

    void areFound() {
        QVERIFY(examplesIn(projectFile("docs/command-line.md")).size() >= 8);
        const Shell shell;
        QVERIFY(shell.run(prelude + "mazestack solve gone\ntrue").code != 0);
        QVERIFY(shell.run(prelude + "mazestack --gone").code != 0);
    }

    void coverEveryOption() {
        const Outcome help =
            Shell().run("for command in '' solve trace render convert generate "
                        "check test pack grade; do mazestack $command --help; done");
        const QStringList offered = optionsIn(help.out);
        QVERIFY(offered.contains("--unsolvable"));
        const QStringList inManual =
            optionsIn(projectFile("packaging/mazestack.1").replace("\\-", "-"));
        const QStringList inDocs =
            optionsIn(projectFile("docs/command-line.md") + projectFile("docs/exports.md"));
        for (const QString& option : offered) {
            QVERIFY2(inManual.contains(option) && inDocs.contains(option), qPrintable(option));
        }
        for (const QString& option : inManual) {
            QVERIFY2(offered.contains(option), qPrintable(option));
        }
    }
};

QTEST_GUILESS_MAIN(TestDocumentedCommands)
#include "test_documented_commands.moc"

// Each guard around a student's program. The programs reach only for files and a loopback server
// that these tests set up. Where bubblewrap cannot work, CTest reports this program as skipped.

#include "io/file_name.hpp"
#include "run/languages.hpp"
#include "run/sandbox.hpp"
#include "running.hpp"

#include <QTcpServer>
#include <QThread>

#include <csignal>
#include <unistd.h>

using namespace mazestack;
using namespace mazestack::run;
using namespace mazestack::test;
using namespace std::chrono_literals;

namespace {

constexpr Limits patient{.time = 100s};

Process script(const QString& text, const QString& folder = {}) {
    return {{"bash", "-c", text}, folder};
}

Process python(const QString& code) {
    return {{"/usr/bin/python3", "-c", code}};
}

Run inSandbox(const Process& what, const Limits& limits = patient) {
    return Sandbox({}, {}).run(what, {}, limits, {});
}

QByteArray wordsOf(const Run& run) {
    return QByteArray::fromStdString(sentenceOnEnding(run) + run.output + run.errors);
}

void writeScript(const fs::path& path, const std::string& text) {
    writeFile(path, "#!/bin/sh\n" + text);
    fs::permissions(path, fs::perms::owner_all);
}

/// A program in class/ann that leaves a trace, and the command that marks it.
const QString markAnn = "mkdir -p class/ann; echo \"touch $PWD/ran\" >class/ann/solve.sh\n"
                        "grade=(mazestack grade mazes class --run 'sh solve.sh {}')\n";

} // namespace

class TestSandbox : public QObject {
    Q_OBJECT

private slots:
    /// As with pyenv and SDKMAN, the user's languages lie outside /usr, behind small scripts.
    void initTestCase() {
        const std::string top = home_.path().string();
        QVERIFY(runProcess({{"/usr/bin/python3", "-m", "venv", "--without-pip", "python"},
                            nameOf(home_.path())},
                           patient)
                    .succeeded());
        writeScript(top + "/shims/python3", "exec " + top + R"(/python/bin/python3 "$@")");
        writeScript(top + "/shims/java", "echo '    java.home = " + top + "/jdk' >&2");
        writeScript(top + "/jdk/bin/javac", "echo my own javac");
        writeFile(top + "/jdk/notes.txt", "private");
        const QByteArray path = qgetenv("PATH");
        qputenv("PATH", QByteArray::fromStdString(top + "/shims:") + path);
        Languages::installed();
        qputenv("PATH", path);
    }

    void keepsAProgramFromTheTeachersThings_data() {
        QTest::addColumn<QString>("attempt");
        QTest::newRow("reading a file") << "cat FOLDER/secret";
        QTest::newRow("writing a file") << "touch FOLDER/written";
        QTest::newRow("reading a variable") << "test \"$MAZESTACK_TEST_SECRET\" = word";
        QTest::newRow("calling a server") << "exec 3<>/dev/tcp/127.0.0.1/PORT";
        QTest::newRow("seeing a process") << "grep -q test_sandbox /proc/PROCESS/cmdline";
    }

    void keepsAProgramFromTheTeachersThings() {
        QFETCH(QString, attempt);
        const Scratch folder;
        writeFile(folder.path() / "secret", "key");
        qputenv("MAZESTACK_TEST_SECRET", "word");
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        attempt.replace("PORT", QString::number(server.serverPort()))
            .replace("PROCESS", QString::number(getpid()))
            .replace("FOLDER", nameOf(folder.path()));

        const Run run = inSandbox(script("echo began; " + attempt));
        QCOMPARE(run.output, "began\n");
        QVERIFY(!run.succeeded());
        QVERIFY(!server.waitForNewConnection(0));
        QVERIFY(!fs::exists(folder.path() / "written"));
        // So it is the sandbox that stops it.
        QVERIFY(runProcess(script(attempt), patient).succeeded());
    }

    void letsAProgramWriteOnlyToItsOwnCopy() {
        const Scratch given;
        writeFile(given.path() / "program/a", "old");
        writeFile(given.path() / "program/b", "b");
        writeFile(given.path() / "maze/a", "a");
        const Run run = Sandbox({}, {}).run(
            script("cat a b; for place in . /tmp / /usr /dev /dev/shm /given/0; do"
                   "  touch $place/new && echo -n \" $place\"; done; rm b"),
            {given.path() / "program", given.path() / "maze"}, patient, {});
        QCOMPARE(run.output, "ab . /tmp");
        QVERIFY(fs::exists(given.path() / "program/b"));
        QVERIFY(!fs::exists(given.path() / "program/new"));
    }

    void hidesTheClassInAFolderThatItMayRead_data() {
        QTest::addColumn<QString>("name");
        QTest::newRow("plain") << "class";
        QTest::newRow("with an accent as a Mac writes it") << "Le\u0301a";
    }

    void hidesTheClassInAFolderThatItMayRead() {
        QFETCH(const QString, name);
        const Scratch top;
        const fs::path open = top.path() / FileName(name).path;
        const fs::path hidden = open / FileName(name).path;
        writeFile(open / "tool", "tool");
        writeFile(open / "download.zip", "zip");
        writeFile(hidden / "ann/solve.sh", "ann");
        const Process reader =
            script("cd " + QString::fromStdString(open) + "; cat tool download.zip */ann/solve.sh");
        QCOMPARE(Sandbox({open}, {}).run(reader, {}, patient, {}).output, "toolzipann");
        QCOMPARE(
            Sandbox({open}, {hidden, open / "download.zip"}).run(reader, {}, patient, {}).output,
            "tool");
    }

    void marksInTheSandboxAndBuildsThereToo() {
        const Shell shell;
        const QString grade = markAnn + R"("${grade[@]}" --build "touch $PWD/built; true")";
        shell.run(grade);
        QCOMPARE(shell.run("ls ran built").out, "");
        shell.run(grade + " --no-sandbox");
        QCOMPARE(shell.run("ls ran built").out, "built\nran\n");
    }

    void boundsWhatARunUses_data() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<Ending>("ending");
        QTest::newRow("memory") << "held = b'x' * (200 << 20)" << Ending::Memory;
        QTest::newRow("a file in memory that is not mapped")
            << "os.posix_fallocate(os.memfd_create('held'), 0, 200 << 20)" << Ending::Memory;
        QTest::newRow("processes")
            << "[os.spawnlp(os.P_NOWAIT, 'sleep', 'sleep', '100') for _ in range(30)]"
            << Ending::Threads;
        QTest::newRow("output") << "print('x' * (2 << 20))" << Ending::Output;
    }

    void boundsWhatARunUses() {
        QFETCH(const QString, code);
        QFETCH(const Ending, ending);
        const Run run = inSandbox(python("import os, time\n" + code + "\ntime.sleep(100)"),
                                  {.time = 20s, .memoryBytes = 100 << 20, .threads = 20});
        QVERIFY2(run.ending == ending, wordsOf(run));
    }

    void boundsTheScratchFolder() {
        const Run run = inSandbox(script("fallocate -l 20M a && echo fits; fallocate -l 500M b"));
        QCOMPARE(run.output, "fits\n");
        VERIFY_HAS(wordsOf(run), "No space left");
    }

    /// The limit that is counted is set out of reach here, so that only the kernel's can hold.
    void stopsABurstOfThreadsEvenForRoot() {
        const Run run = inSandbox(python(R"(
import _thread, os, time
_thread.stack_size(1 << 16)
made = 0
try:
    while made < 4200:
        _thread.start_new_thread(time.sleep, (100,))
        made += 1
finally:
    print(made, flush=True)
    os._exit(0))"),
                                  {.time = 100s, .threads = 5000});
        const int made = QByteArray::fromStdString(run.output).trimmed().toInt();
        QVERIFY2(made > Limits().threads && made < 4096, wordsOf(run));
    }

    void endsAllOfARun_data() {
        QTest::addColumn<bool>("isSandboxed");
        QTest::newRow("in the sandbox") << true;
        QTest::newRow("without it") << false;
    }

    void endsAllOfARun() {
        QFETCH(const bool, isSandboxed);
        const Scratch open;
        const QString lock = nameOf(open.path() / "lock");
        writeFile(open.path() / "lock", "");
        // The lock is free again only when no process has the file open.
        const Process what = script("exec 3<" + lock +
                                    "; flock 3; (setsid sleep 100 &); sleep 100 & sleep 0.2; yes");
        const Run run = isSandboxed ? Sandbox({open.path()}, {}).run(what, {}, patient, {})
                                    : runProcess(what, patient);
        QCOMPARE(run.ending, Ending::Output);
        QCOMPARE(QProcess::execute("flock", {"--wait", "30", lock, "true"}), 0);
    }

    void leavesNothingBehindAfterASignal_data() {
        QTest::addColumn<int>("signal");
        QTest::addColumn<QString>("command");
        QTest::newRow("Ctrl+C") << SIGINT << "test --dir class/ann";
        QTest::newRow("a closed terminal") << SIGHUP << "test --dir class/ann";
        QTest::newRow("SIGTERM") << SIGTERM << "grade mazes class --no-sandbox";
        QTest::newRow("SIGTERM, in the sandbox") << SIGTERM << "grade mazes class --share open";
    }

    void leavesNothingBehindAfterASignal() {
        QFETCH(const int, signal);
        QFETCH(const QString, command);
        const QString text = R"(
            mkdir -p class/ann open scratch; touch open/lock
            echo "exec 3<$PWD/open/lock; flock -s 3; setsid sleep 200 & sleep 200" >class/ann/solve.sh
            TMPDIR=$PWD/scratch env --default-signal mazestack %1 --run 'sh solve.sh {}' --seconds 200 &
            while kill -0 $! && flock --nonblock open/lock true; do sleep 0.05; done
            ls scratch | grep -q . && kill -%2 $!; wait $!; echo $?
            flock --wait 30 open/lock echo ended; ls scratch)";
        const auto outcome = Shell().run(text.arg(command).arg(signal));
        QCOMPARE(outcome.out, QByteArray::number(128 + signal) + "\nended\n");
    }

    void worksUnderALowHardLimitOnProcesses() {
        const auto outcome = Shell().run(
            markAnn +
            "echo 'grep processes /proc/self/limits | tr -s \" \"' >class/ann/solve.sh\n" +
            R"(ulimit -u 3000; "${grade[@]}")");
        VERIFY_HAS(outcome.out + outcome.err, "Max processes 3000 3000");
    }

    /// A private view of /proc/sys/kernel holds Ubuntu's setting, and bubblewrap fails as it does
    /// there.
    void givesTheSafeRemedyForAppArmorFirst() {
        const Shell shell;
        const auto adviceWith = [&](const char* setting) {
            return shell
                .run(markAnn + "mkdir -p fake kernel; echo " + setting + R"( \
                    >kernel/apparmor_restrict_unprivileged_userns
                printf '#!/bin/sh\necho bwrap: setting up uid map: Permission denied >&2; exit 1' \
                    >fake/bwrap
                chmod +x fake/bwrap
                bwrap --dev-bind / / --ro-bind kernel /proc/sys/kernel \
                    env PATH="$PWD/fake:$PATH" "${grade[@]}")")
                .err;
        };
        const QByteArray advice = adviceWith("1");
        VERIFY_HAS(advice, "bwrap-userns-restrict");
        QVERIFY2(advice.indexOf("bwrap-userns-restrict") < advice.indexOf("--no-sandbox"), advice);
        const QByteArray otherAdvice = adviceWith("0");
        VERIFY_HAS(otherAdvice, "setting up uid map: Permission denied");
        QVERIFY2(!otherAdvice.contains("AppArmor"), otherAdvice);
        QCOMPARE(shell.run("test -e ran").code, 1);
    }

    void refusesRootWhereItsProcessesCannotBeLimited() {
        if (QFileInfo("/proc").ownerId() != getuid()) {
            QSKIP("Only root needs a control group.");
        }
        const auto outcome =
            Shell().run(markAnn + R"(bwrap --dev-bind / / --tmpfs /sys/fs/cgroup "${grade[@]}")");
        QCOMPARE(outcome.code, 2);
        VERIFY_HAS(outcome.err, "mark as an ordinary user");
    }

    void runsTheUsersOwnLanguages() {
        Process what = script("python3 -c 'import sys; print(sys.prefix)'; javac; cat " +
                              nameOf(home_.path() / "jdk/notes.txt"));
        what.variables = Languages::installed().variables;
        QCOMPARE(inSandbox(what).output, (home_.path() / "python").string() + "\nmy own javac\n");
    }

    /// On its own, Java would let its heap grow to a quarter of the computer's memory.
    void watchesJava() {
        if (!QFile::exists("/usr/bin/javac")) {
            QSKIP("There is no JDK.");
        }
        const auto outcome = Shell().run(prelude + "mkdir class; cp -r '" SOURCE_DIR
                                                   "/tests/app/run/programs/java' class/ann\n"
                                                   "mazestack grade one class --run auto");
        QVERIFY2(rowOf(outcome.out, "ann,right").endsWith(",stack,1"), outcome.out + outcome.err);
    }

    void keepsJavasHeapWithinTheLimit() {
        if (!QFile::exists("/usr/bin/javac")) {
            QSKIP("There is no JDK.");
        }
        const Scratch program;
        writeFile(program.path() / "Fill.java", R"(
            public class Fill {
                public static void main(String[] arguments) throws Exception {
                    var kept = new java.util.ArrayList<byte[]>();
                    try {
                        while (true) kept.add(new byte[1 << 20]);
                    } catch (OutOfMemoryError full) {
                        kept = null;
                        Thread.sleep(200);
                    }
                }
            })");
        const Run run =
            Sandbox({}, {}).run({.words = {"/usr/bin/java", "-XX:MaxRAM=64g", "Fill.java"},
                                 .variables = Languages::installed().variables},
                                {program.path()}, patient, {});
        QVERIFY2(run.succeeded(), wordsOf(run));
    }

    void doesNotBlameAProgramForAMissingCommand() {
        for (const char* shell : {"sh", "bash"}) {
            const Run run = inSandbox({{shell, "-c", "no-such-language solve"}});
            QCOMPARE(run.ending, Ending::NotStarted);
            VERIFY_HAS(wordsOf(run), "no-such-language");
        }
        QCOMPARE(inSandbox({{"no-such-language"}}).ending, Ending::NotStarted);
        QCOMPARE(runProcess({{"no-such-language"}}).ending, Ending::NotStarted);
    }

    void countsOnlyAProgramsOwnWork() {
        const Limits limits{.time = 100s, .silentWork = 300ms};
        QVERIFY(inSandbox(script("sleep 0.6"), limits).succeeded());
        QCOMPARE(inSandbox(script("(while :; do :; done) & wait"), limits).ending, Ending::Time);
    }

    void waitsLongerBesideBusyJobs() {
        const Limits limits{.time = 500ms};
        QCOMPARE(runProcess(script("sleep 100"), limits).ending, Ending::Waiting);
        std::vector<QProcess> busy(std::size_t{5} * QThread::idealThreadCount());
        for (QProcess& job : busy) {
            job.start("nice", {"timeout", "20", "sh", "-c", "while :; do :; done"});
        }
        QTest::qWait(200);
        const Run run = runProcess(script("sleep 0.7"), limits);
        for (QProcess& job : busy) {
            job.terminate();
            job.waitForFinished();
        }
        QVERIFY2(run.succeeded(), wordsOf(run));
    }

private:
    Scratch home_;
};

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    if (!bubblewrapWorks()) {
        qWarning("The sandbox is not tested: bubblewrap 0.8 is missing, or cannot work here.");
        return SKIPPED;
    }
    TestSandbox tests;
    return QTest::qExec(&tests, argc, argv);
}

#include "test_sandbox.moc"

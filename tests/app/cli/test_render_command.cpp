#include "support/svg.hpp"

#include <QDir>
#include <QImageReader>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

class TestRenderCommand : public QObject {
    Q_OBJECT

    struct Run {
        int code;
        QByteArray out;
        QString errors;
    };

    static constexpr const char* handout = SOURCE_DIR "/mazes/handout.txt";
    QTemporaryDir folder_;

    /// Renders on a machine with no display.
    Run render(const QString& options, const QString& maze = handout) const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
            environment.remove(name);
        }
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(folder_.path());
        process.start(PROGRAM, QStringList{"render", maze} + QProcess::splitCommand(options));
        process.waitForFinished(-1);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                process.readAllStandardOutput(), process.readAllStandardError()};
    }

private slots:
    void theExtensionPicksTheKind() {
        for (const auto& [name, signature] :
             {std::pair("a.PNG", "\x89PNG"), {"a.pdf", "%PDF"}, {"a.gif", "GIF89a"}}) {
            QCOMPARE(render(QString("--square 8 -o ") + name).code, 0);
            QFile file(folder_.filePath(name));
            QVERIFY(file.open(QIODevice::ReadOnly) && file.readAll().startsWith(signature));
            QVERIFY(file.remove());
        }
    }

    void anySearchIsDrawnAloneOrBesideAnother() {
        SKIP_WITHOUT_SVG();
        const QByteArray svg =
            render("-o - --to svg --algorithm queue --beside stack --beside-order ldru --stack")
                .out;
        for (const char* part :
             {"Queue: up, right", "Stack: left, down", "20 visited", ">front<"}) {
            QVERIFY2(svg.contains(part), part);
        }
        QVERIFY(render("-o - --to svg --numbers visit").out.contains(">27<"));
        QVERIFY(render("-o - --to pdf --key key.pdf").errors.contains("--key needs --worksheet"));
        QVERIFY(
            render("-o same.pdf --worksheet --key ./same.pdf").errors.contains("file of its own"));
    }

    void svgIsWrittenOrSaidToBeMissing() {
        const Run run = render("-o a.svg");
        QCOMPARE(run.code, mazestack::test::hasSvg ? 0 : 2);
        QCOMPARE(run.errors.contains("built without SVG"), !mazestack::test::hasSvg);
        QFile file(folder_.filePath("a.svg"));
        QCOMPARE(file.open(QIODevice::ReadOnly) && file.read(5) == "<?xml" && file.remove(),
                 mazestack::test::hasSvg);
    }

    void optionsReachThePicture() {
        SKIP_WITHOUT_SVG();
        const QByteArray svg = render("-o - --to svg --step 2 --stack --caption --shortest "
                                      "--row-column --theme dark --order drul")
                                   .out;
        for (const char* part :
             {">Stack (", "Step 2", "down is a wall", "push (0,\u00A01)", "9 squares", "#171b21"}) {
            QVERIFY2(svg.contains(part), part);
        }
        const auto widthAt = [&](const char* pitch) {
            return QImage::fromData(render(QString("-o - --to png --square ") + pitch).out).width();
        };
        QCOMPARE(widthAt("12") - widthAt("10"), 6 * 2);
    }

    void stepsMakeSlidesAndFrames() {
        QCOMPARE(render("-o - --to pdf --steps 40:end").out.count("/Type /Page\n"), 4);
        QVERIFY(render("-o - --to pdf --worksheet --paper letter").out.contains("0 0 612"));
        QCOMPARE(render("-o a.gif --steps 0:28 --seconds 2 --square 8").code, 0);
        QCOMPARE(QImageReader(folder_.filePath("a.gif")).imageCount(), 29);
        QVERIFY(QFile::remove(folder_.filePath("a.gif")));
    }

    void copiesMakeOnePdfAndSayTheirSeed() {
        const Run seeded = render("-o - --to pdf --worksheet --copies 3 --seed 7");
        QCOMPARE(seeded.out.count("/Type /Page\n"), 6);
        QVERIFY(!seeded.errors.contains("--seed"));
        QVERIFY(render("-o - --to pdf --worksheet --copies 1")
                    .errors.contains("makes these sheets again"));
    }

    void aStepPastTheEndGetsANote() {
        const Run late = render("-o - --to png --caption --step 44");
        QCOMPARE(late.code, 0);
        QVERIFY(late.errors.contains("ends at step 43"));
        const Run last = render("-o - --to png --caption --step 43");
        QVERIFY(!last.errors.contains("note"));
        QCOMPARE(late.out, last.out);
    }

    void theMazeItselfIsNotOverwritten() {
        const QString copy = folder_.filePath("maze.png");
        QVERIFY(QFile::copy(handout, copy));
        QVERIFY(render("-o ./maze.png", copy).errors.contains("the maze itself"));
        QCOMPARE(QFileInfo(copy).size(), QFileInfo(handout).size());
        QVERIFY(QFile::remove(copy));
    }

    void aSlipIsNamedAndWritesNothing() {
        const std::pair<const char*, const char*> slips[]{
            {"-o a.jpg", ".png, .svg, .pdf or .gif"},
            {"-o a.png --step x", "step number"},
            {"-o a.gif --steps 9:3", "5:20"},
            {"-o a.gif --steps 9", "5:20"},
            {"-o a.gif --steps 50:60", "ends at step 43"},
            {"-o a.gif --step 3", "try --steps"},
            {"-o a.png --steps 1:3", "try --step"},
            {"-o a.pdf --step 1 --steps 1:3", "not both"},
            {"-o a.png --square nan", "to 1000"},
            {"-o a.png --seconds 5", "needs a GIF"},
            {"-o a.gif --title Hello", "needs an SVG or a PDF"},
            {"-o a.png --worksheet", "needs a PDF"},
            {"-o a.pdf --copies 2", "needs --worksheet"},
            {"-o a.pdf --worksheet --seed 2", "needs --copies"},
            {"-o a.pdf --worksheet --key key.png", "the key is a PDF"},
            {"-o a.pdf --paper a4", "needs --worksheet"},
            {"-o a.pdf --worksheet --stack", "takes no"},
            {"-o a.pdf --steps 0:1 --square 9", "no --square"},
            {"-o a.png --theme pink", "projector"},
            {"-o missing/a.png", "no folder"}};
        for (const auto& [options, words] : slips) {
            const Run run = render(options);
            QVERIFY2(run.code == 2 && run.errors.contains(words), qPrintable(options + run.errors));
            QVERIFY(QDir(folder_.path()).isEmpty());
        }
    }
};

QTEST_GUILESS_MAIN(TestRenderCommand)
#include "test_render_command.moc"

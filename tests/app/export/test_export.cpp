#include "export/gif_frames.hpp"
#include "export/gif_palette.hpp"
#include "export/kinds.hpp"
#include "export/limits.hpp"
#include "support/property.hpp"
#include "support/random_maze.hpp"
#include "support/svg.hpp"

#include <QBuffer>
#include <QDir>
#include <QImageReader>
#include <QPainter>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>
#include <QThread>
#include <QXmlStreamReader>

#ifdef QT_SVG_LIB
#include <QSvgRenderer>
#endif

using namespace mazestack;
using namespace mazestack::test;
using enum ExportKind;

namespace {

QList<ExportKind> allKinds() {
    return {Png, hasSvg ? Svg : Png, Pdf, Gif, Slides, Worksheet};
}

QImage figureAt(const Maze& maze, const ExportJob& job, StepNumber step) {
    TrackedSearch search(maze, job.order, job.algorithm);
    search.seek(step);
    return figureFor(maze, job).image(
        Scene{.search = &search, .theme = job.theme, .showsDecision = job.withCaption});
}

/// How many pixels are plainly not alike.
int differences(const QImage& a, const QImage& b) {
    if (a.size() != b.size()) {
        return INT_MAX;
    }
    int count = 0;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x) {
            const QRgb p = a.pixel(x, y);
            const QRgb q = b.pixel(x, y);
            const int most = std::max(
                {qAbs(qRed(p) - qRed(q)), qAbs(qGreen(p) - qGreen(q)), qAbs(qBlue(p) - qBlue(q))});
            count += most > 64 ? 1 : 0;
        }
    }
    return count;
}

QByteArray bytesOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

qsizetype pagesIn(const QByteArray& pdf) {
    return pdf.count("/Type /Page\n");
}

/// The texts inside the elements of a name; nothing if the XML is not well formed.
QStringList textsIn(const QByteArray& xml, QStringView element) {
    QStringList texts;
    QXmlStreamReader reader(xml);
    while (!reader.atEnd()) {
        if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == element) {
            texts << reader.readElementText().replace(QChar::Nbsp, u' ');
        }
    }
    return reader.hasError() ? QStringList() : texts;
}

/// All that is written on each page of a worksheet.
QList<QStringList> wordsOnWorksheet(const Maze& maze, const ExportJob& job) {
    const Pages pages = worksheetOf(maze, job).value();
    QList<QStringList> words;
    for (int page = 0; page < pages.count; ++page) {
        Pages one = pages;
        one.paint = [&](QPainter& painter, int) { pages.paint(painter, page); };
        QBuffer svg;
        svg.open(QIODevice::WriteOnly);
        words << (writeSvg(svg, one, {}) ? textsIn(svg.data(), u"text") : QStringList());
    }
    return words;
}

} // namespace

class TestExport : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    const Maze handout_ = handoutMaze();

    QString path() const { return folder_.filePath("out"); }
    QByteArray exported(const Maze& maze, const ExportJob& job) const {
        return exportTo(path(), maze, job) ? bytesOf(path()) : QByteArray();
    }

private slots:
    void init() { QFile::remove(path()); }

    void pngShowsTheChosenStepAtThePromisedSize() {
        for (const Theme* theme : Theme::all()) {
            const ExportJob job{.last = {5}, .pitch = 40, .withStack = true, .theme = theme};
            const QImage image = QImage::fromData(exported(handout_, job));
            QCOMPARE(image.size(), pictureSizeOf(handout_, job));
            const Layout layout = figureFor(handout_, job).layout();
            const auto colourAt = [&](Square square) {
                return image.pixelColor(layout.centre(square).toPoint());
            };
            QCOMPARE(colourAt({1, 0}), theme->thread);
            QCOMPARE(colourAt({1, 1}), theme->top);
            QCOMPARE(colourAt({2, 1}), theme->floor);
        }
    }

    void aScreenshotIsSavedExactly() {
        const QImage image = figureAt(handout_, {.pitch = 20}, {9});
        QVERIFY(savePng(image, path()));
        QCOMPARE(QImage::fromData(bytesOf(path())), image);
        QVERIFY(!savePng({}, path()));
    }

    void svgIsVectorsThatLookLikeThePng() {
#ifdef QT_SVG_LIB
        QVERIFY(holds(15, [&] {
            const Maze maze = randomMaze(chance(50) ? Model::Walls : Model::Cells, 7);
            const ExportJob job{.kind = Svg, .last = {pick(0, 40)}, .pitch = 40};
            const QByteArray svg = exported(maze, job);
            require(!svg.contains("<image"));
            QImage image(pictureSizeOf(maze, job), QImage::Format_RGB32);
            QPainter painter(&image);
            QSvgRenderer(svg).render(&painter, image.rect());
            const QRect area = figureFor(maze, job).layout().bounds();
            const QImage png = figureAt(maze, job, job.last);
            require(differences(image.copy(area), png.copy(area)) < 20);
        }));
#else
        QVERIFY(exportTo(path(), handout_, {.kind = Svg}).error().contains("without SVG"));
        QVERIFY(!QFile::exists(path()));
#endif
    }

    void svgNamesTheStackFromTheFloor() {
        SKIP_WITHOUT_SVG();
        const ExportJob job{
            .kind = Svg, .last = {3}, .withStack = true, .notation = Notation::RowFirst};
        QCOMPARE(textsIn(exported(handout_, job), u"text").filter("("),
                 QStringList({"Stack (row, column)", "(0, 0)", "(0, 1)", "(0, 2)"}));
    }

    void aCallSaysWhereItResumesAndAQueueHasTwoEnds() {
        SKIP_WITHOUT_SVG();
        const auto textsOf = [&](Algorithm algorithm, int step) {
            const ExportJob job{
                .kind = Svg, .last = {step}, .withStack = true, .algorithm = algorithm};
            return textsIn(exported(handout_, job), u"text");
        };
        // From the floor: (0, 0) has gone right, and (1, 0) has come back from the right.
        QCOMPARE(textsOf(Algorithm::Recursion, 4).filter("next"),
                 QStringList({"next: down", "next: down"}));
        QCOMPARE(textsOf(Algorithm::Recursion, 5).filter("next"),
                 QStringList({"next: down", "next: left", "next: up"}));
        const QStringList queue = textsOf(Algorithm::Queue, 6);
        QCOMPARE(queue.value(queue.indexOf("front") + 1), "(2, 0)");
        QCOMPARE(queue.value(queue.indexOf("back") + 1), "(1, 1)");
    }

    void aGifOfTwoSearchesRunsUntilTheLongerEnds() {
        const ExportJob job{.kind = Gif,
                            .first = {37},
                            .pitch = 30,
                            .algorithm = Algorithm::Queue,
                            .beside = SearchChoice{}};
        QVERIFY(exportTo(path(), handout_, job));
        QImageReader reader(path(), "gif");
        QCOMPARE(reader.imageCount(), 1 + 4 * (43 - 37));
        QImage last;
        for (QImage frame = reader.read(); !frame.isNull(); frame = reader.read()) {
            last = frame;
        }
        const QPoint square = figureFor(handout_, job).layout().centre({3, 1}).toPoint();
        QVERIFY(last.pixelColor(square) != job.theme->solution);
        QCOMPARE(last.pixelColor(square + QPoint(last.width() / 2, 0)), job.theme->solution);
    }

    void aKeyGivesTheWholeContainerAtTheEnd() {
        SKIP_WITHOUT_SVG();
        for (const Algorithm algorithm : allAlgorithms) {
            const ExportJob job{
                .kind = Worksheet, .algorithm = algorithm, .pages = WorksheetPages::Key};
            const QStringList words = wordsOnWorksheet(handout_, job).constLast();
            TrackedSearch search(handout_, {}, algorithm);
            search.seek(endOfSearch);
            QStringList held;
            for (const Square square : search.entries(0, search.size())) {
                held.insert(algorithm == Algorithm::Queue ? held.size() : 0,
                            QString("(%1, %2)").arg(square.col).arg(square.row));
            }
            QVERIFY(words.contains("Key") && !held.isEmpty());
            QCOMPARE(words.last(held.size()), held);
            QVERIFY(words[words.size() - held.size() - 1].contains("at the end"));
        }
    }

    void copiesAreNumberedAndEachHasItsKey() {
        SKIP_WITHOUT_SVG();
        const QList<QStringList> pages =
            wordsOnWorksheet(handout_, {.kind = Worksheet, .copies = 3});
        QCOMPARE(pages.size(), 6);
        for (int number = 1; number <= 3; ++number) {
            const QStringList& sheet = pages[number - 1];
            const QStringList& key = pages[number + 2];
            QVERIFY(sheet.contains(QString("Sheet %1").arg(number)));
            QVERIFY(key.contains(QString("Key to sheet %1").arg(number)));
            QCOMPARE(sheet.filter(QRegularExpression("^\\(")),
                     key.filter(QRegularExpression("^\\(")).first(1));
        }
    }

    void aSlideShowsTheWholeStack() {
        SKIP_WITHOUT_SVG();
        for (const Theme* theme : {&Theme::light(), &Theme::projector()}) {
            Stage stage(handout_, {.kind = Slides,
                                   .first = {19},
                                   .withStack = true,
                                   .withCaption = true,
                                   .theme = theme,
                                   .title = "A title"});
            stage.seek({19});
            QBuffer svg;
            QVERIFY(svg.open(QIODevice::WriteOnly) && writeSvg(svg, slidesOf(stage), {}));
            QCOMPARE(textsIn(svg.data(), u"text").filter(QRegularExpression("^\\(.*\\)$")).size(),
                     15);
        }
    }

    void aDeepStackSaysHowMuchIsHidden() {
        SKIP_WITHOUT_SVG();
        const ExportJob job{.kind = Svg, .withStack = true};
        const QStringList texts = textsIn(exported(Maze({50, 1}, Model::Walls), job), u"text");
        QVERIFY(texts.contains(QString("and %1 more").arg(50 - texts.filter(", 0)").size())));
    }

    void aTitleStaysText() {
        SKIP_WITHOUT_SVG();
        const ExportJob job{.kind = Svg, .title = "</title><b> &amp;\n\"é\" %1\x01"};
        QCOMPARE(textsIn(exported(handout_, job), u"title"),
                 QStringList("</title><b> &amp; \"é\" %1"));
    }

    void pdfsAreVectorsOnPagesOfTheRightSize() {
        const auto is = [&](const ExportJob& job, int pages, QSize size) {
            const QByteArray pdf = exported(handout_, job);
            const QString box = QString("/MediaBox [0 0 %1.000000 %2.000000]");
            return pagesIn(pdf) == pages && !pdf.contains("/Subtype /Image") &&
                   pictureSizeOf(handout_, job) == size &&
                   pdf.contains(box.arg(size.width()).arg(size.height()).toUtf8());
        };
        QVERIFY(is({.kind = Pdf}, 1, pictureSizeOf(handout_, {})));
        QVERIFY(is({.kind = Slides, .first = {5}, .last = {9}}, 5, {960, 540}));
        QVERIFY(is({.kind = Slides, .first = {41}, .last = {99}}, 3, {960, 540}));
        QVERIFY(is({.kind = Worksheet}, 2, {595, 842}));
        QVERIFY(is({.kind = Worksheet, .paper = Paper::Letter}, 2, {612, 792}));
    }

    void theHandoutsGifIsSmall() {
        const ExportJob job{.kind = Gif, .withStack = true};
        const qsizetype size = exported(handout_, job).size();
        QVERIFY2(size > 0 && size < 300'000, qPrintable(QString::number(size)));
    }

    void gifPlaysBackEachStepOfItsRange() {
        const ExportJob job{
            .kind = Gif, .first = {36}, .pitch = 30, .withStack = true, .withCaption = true};
        QVERIFY(exportTo(path(), handout_, job));
        QImageReader reader(path(), "gif");
        StepNumber step = job.first;
        int beats = 0;
        int frames = 0;
        for (QImage frame = reader.read(); !frame.isNull(); frame = reader.read()) {
            if (reader.nextImageDelay() < 500) {
                ++frames;
                continue;
            }
            QVERIFY(differences(frame, figureAt(handout_, job, step)) < 10); // for the palette
            QCOMPARE(frame.pixelColor(0, 0), job.theme->page);
            TrackedSearch search(handout_);
            search.seek(step);
            beats +=
                step == job.first ? 0 : StepAnimation(search, StepAnimation::Kind::Unfold).length();
            step = step + 1;
        }
        QCOMPARE(step.value, 44);
        QCOMPARE(frames, beats + 2 * 7); // a frame for each test, and three for each move
        QCOMPARE(reader.loopCount(), -1);
    }

    void theFramesOfAGifKeepItsEndsItsOrderAndItsTime() {
        QVERIFY(holds(300, [] {
            const StepNumber first{pick(0, 1000)};
            const StepNumber last = first + pick(0, chance(50) ? 600 : 500'000'000);
            const int seconds = pick(1, maxGifSeconds);
            const MovingBeats beats = [](StepNumber step) {
                return std::vector(static_cast<std::size_t>(step.value % 8 + 1),
                                   step.value % 3 == 0);
            };
            const std::vector<GifFrame> frames =
                framesFor(first, last, seconds, chance(50) ? beats : nullptr);
            require(frames.front().step == first && frames.front().beatsLeft == 0);
            require(frames.back().step == last && frames.back().beatsLeft == 0);
            int time = frames.front().centiseconds;
            for (std::size_t index = 1; index < frames.size(); ++index) {
                const GifFrame& before = frames[index - 1];
                const GifFrame& frame = frames[index];
                require(std::pair(before.step, -before.beatsLeft) <
                        std::pair(frame.step, -frame.beatsLeft));
                require(frame.beatsLeft == 0 || frame.step - before.step <= 1,
                        "a slide over a gap");
                require(frame.centiseconds >= 2, "browsers slow a shorter frame down");
                time += frame.centiseconds;
            }
            require(time <= seconds * 100);
        }));
    }

    void aPaletteKeepsFlatColoursExact() {
        QImage image(200, 30, QImage::Format_RGB32);
        image.fill(0xF7F8FA);
        for (int x = 0; x < image.width(); ++x) {
            image.setPixel(x, 0, qRgb(x, x, x));
            for (int y = 1; y < 15; ++y) {
                image.setPixel(x, y, qRgb(255, 255, 255));
            }
        }
        Histogram histogram;
        countColours(image, histogram);
        GifPalette palette(histogram, 8);
        const std::vector<std::uint8_t> indices = palette.indicesOf(image);
        QCOMPARE(palette.colours().size(), 8U);
        QCOMPARE(palette.colours()[indices[200]], 0xFFFFFFFF);
        QCOMPARE(palette.colours()[indices.back()], 0xFFF7F8FA);
        QVERIFY(qGray(palette.colours()[indices.front()]) < 32);
    }

    void aWorksheetGivesNothingAwayAndItsKeyHasEveryStep() {
        SKIP_WITHOUT_SVG();
        QVERIFY(holds(8, [] {
            Maze maze = randomMaze(chance(50) ? Model::Walls : Model::Cells, 12);
            const ExportJob job{.kind = Worksheet,
                                .order = randomOrder(),
                                .paper = chance(50) ? Paper::A4 : Paper::Letter,
                                .algorithm =
                                    chance(50) ? Algorithm::Stack : Algorithm::PushAllLate};
            const QList<QStringList> pages = wordsOnWorksheet(maze, job);
            QStringList steps;
            for (AnySearch search(maze, job.algorithm, job.order); !search.finished();) {
                const Step step = search.step();
                steps << QString::number(search.stepNumber().value)
                      << QString("(%1, %2)").arg(step.square.col).arg(step.square.row);
            }
            maze.setFinishes({maze.start()});
            const QList<QStringList> trivial = wordsOnWorksheet(maze, job);
            const auto blankPages = std::ranges::count_if(
                trivial, [](const QStringList& page) { return !page.contains("Key"); });
            require(pages.first(blankPages) == trivial.first(blankPages), "a hint");

            QStringList blank;
            QStringList written;
            for (qsizetype number = 0; number < pages.size(); ++number) {
                const QStringList& page = pages[number];
                require(page.contains("Key") == (number >= blankPages));
                for (qsizetype at = 1; number >= blankPages && at < page.size(); ++at) {
                    const bool isStep = page[at].startsWith('(') && page[at - 1].toInt() > 0;
                    written << (isStep ? page.sliced(at - 1, 2) : QStringList());
                }
                blank << (number < blankPages ? page : QStringList());
            }
            require(blank.contains(steps[steps.size() - 2]), "too few rows");
            require(written == steps);
        }));
    }

    void aWorksheetNumbersEveryRowAndColumn() {
        SKIP_WITHOUT_SVG();
        for (const Size size : {Size{32, 12}, {12, 32}, {16, 12}, {20, 20}}) {
            const ExportJob job{.kind = Worksheet, .paper = Paper::Letter};
            QStringList numbers;
            for (const int count : {size.cols, size.rows}) {
                for (int number = 0; number < count; ++number) {
                    numbers << QString::number(number);
                }
            }
            const QStringList page = wordsOnWorksheet(Maze(size, Model::Walls), job).front();
            QCOMPARE(page.mid(page.indexOf("0"), numbers.size()), numbers);
        }
    }

    void whatCannotBeDoneIsRefusedAlikeByPreviewAndExport() {
        struct Case {
            Size size;
            ExportJob job;
            const char* words;
        };
        const Case cases[]{{{40, 2}, {.pitch = 1000}, "choose smaller squares"},
                           {{20, 20}, {.pitch = 1000}, "150 million"},
                           {{20, 20}, {.kind = Gif, .pitch = 300}, "16 million"},
                           {{5, 5}, {.pitch = 1e12}, "pixels wide"},
                           {{5, 5}, {.pitch = qQNaN()}, "pixels wide"},
                           {{501, 500}, {.kind = hasSvg ? Svg : Pdf}, "choose PNG"},
                           {{5000, 1}, {.kind = Pdf}, "a side"},
                           {{5, 5}, {.kind = Pdf, .pitch = 2}, "at least 3 pixels"},
                           {{501, 1}, {.kind = Slides}, "a slide holds at most 500"},
                           {{40, 40}, {.kind = Slides}, "choose fewer steps"},
                           {{500, 500}, {.kind = Slides, .last = {8}}, "take 9 slides"},
                           {{33, 1}, {.kind = Worksheet}, "at most 32"},
                           {{21, 20}, {.kind = Worksheet}, "420 open squares"},
                           {{1, 1}, {.kind = Worksheet, .copies = 2}, "a larger maze"},
                           {{5, 1}, {.kind = Gif, .first = {6}}, "ends at step 5"},
                           {{5, 1}, {.kind = Slides, .first = {3}, .last = {2}}, "comes after"},
                           {{5, 1}, {.last = {-1}}, "counted from 0"},
                           {{5, 1}, {.kind = Gif, .seconds = 0}, "from 1 to 600"}};
        for (const Case& each : cases) {
            Maze maze(each.size, Model::Walls);
            if (maze.rows() > 1) { // a long way round
                maze.setFinishes({{0, maze.rows() - 1}});
            }
            const Saved saved = exportTo(path(), maze, each.job);
            QVERIFY2(!saved && saved.error().contains(each.words), each.words);
            QVERIFY(!QFile::exists(path()));
            const auto preview = previewOf(maze, each.job, {100, 100});
            QVERIFY(!preview && preview.error() == saved.error());
        }
    }

    void cancellingAtAnyPointLeavesTheOldFile() {
        const QByteArray old = exported(handout_, {.kind = Pdf});
        for (const ExportKind kind : allKinds()) {
            for (const double point : {0.0, 0.5, 1.0}) {
                double latest = 0;
                bool rises = true;
                const Saved saved = exportTo(
                    path(), handout_, {.kind = kind, .last = {4}, .pitch = 12}, [&](double done) {
                        rises = rises && done >= std::exchange(latest, done);
                        return done < point;
                    });
                QVERIFY(rises && !saved && saved.error().contains("cancelled"));
                QCOMPARE(bytesOf(path()), old);
                QCOMPARE(QDir(folder_.path()).entryList(QDir::Files | QDir::Hidden).size(), 1);
            }
        }
    }

    void aCancelledPictureIsNotPaintedOrEncodedFurther() {
        const Maze tall({20, 400}, Model::Walls);
        const ExportJob job{.pitch = 20};
        // Painting lies between a tenth and 0.37 of an export, and encoding after that.
        for (const double point : {0.2, 0.36}) {
            int callsAfter = 0;
            int calls = 0;
            const Saved saved = exportTo(path(), tall, job, [&](double done) {
                callsAfter += done > point ? 1 : 0;
                ++calls;
                return callsAfter < 3;
            });
            QVERIFY(!saved && saved.error().contains("cancelled"));
            QVERIFY(calls >= 7 && callsAfter <= 5);
        }
        const auto preview = previewOf(tall, job, {99, 99}, [](double done) { return done < 0.7; });
        QVERIFY(!preview && preview.error().contains("cancelled"));
    }

    void everyKindPreviewsAndExportsOnAWorkerThread() {
        for (const ExportKind kind : allKinds()) {
            const ExportJob job{.kind = kind, .last = {2}, .withCaption = true};
            std::expected<QImage, QString> preview;
            Saved saved;
            const std::unique_ptr<QThread> worker(QThread::create([&] {
                preview = previewOf(handout_, job, {200, 200});
                saved = exportTo(path(), handout_, job);
            }));
            worker->start();
            worker->wait();
            QVERIFY(saved && preview);
            QVERIFY(bytesOf(path()).first(200).toLower().contains(extensionOf(kind).toUtf8()));
            QCOMPARE(preview->size(),
                     pictureSizeOf(handout_, job).scaled(200, 200, Qt::KeepAspectRatio));
            QVERIFY(!preview->allGray());
        }
    }

    void aGifsPreviewIsItsMiddleStep() {
        const ExportJob job{.kind = Gif, .first = {3}, .pitch = 20};
        QCOMPARE(*previewOf(handout_, job, {999, 999}), figureAt(handout_, job, {23}));
    }
};

QTEST_MAIN(TestExport)
#include "test_export.moc"

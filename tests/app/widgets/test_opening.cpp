#include "support/random_maze.hpp"
#include "widgets/panels/notes_banner.hpp"
#include "window.hpp"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QMimeData>
#include <QTabWidget>
#include <QTextBrowser>
#include <QToolButton>

using namespace mazestack;
using namespace mazestack::test;

class TestOpening : public QObject {
    Q_OBJECT

    QTemporaryDir home_;

private slots:
    void init() { isolate(home_.path()); }

    void everyExampleOpensWithoutAGuess() {
        Window w;
        QVERIFY(Opener::examples().size() ==
                QDir(SOURCE_DIR "/mazes").entryList(QDir::Files).size());
        for (const auto& [lesson, example] : Opener::examples()) {
            w.choose(qPrintable(example.name));
            w.waitForWork();
            QVERIFY(w.window.windowTitle().startsWith(example.name));
            QVERIFY2(!w.part<NotesBanner>().isVisible(), qPrintable(example.name));
            w.press(Qt::Key_End);
            QCOMPARE(w.workspace.display.search().solved(), example.name != "no-solution.txt");
        }
    }

    void aFileFromTheFinderWaitsForADialog() {
        Window w;
        QDialog dialog(&w.window);
        dialog.open();
        QFileOpenEvent event(examplePath("loops"));
        QApplication::sendEvent(qApp, &event);
        w.waitForWork();
        QVERIFY(!w.window.windowTitle().startsWith("loops.txt"));
        dialog.reject();
        QTRY_VERIFY_WITH_TIMEOUT(w.window.windowTitle().startsWith("loops.txt"), 60'000);
    }

    void aBadFileOrACancelLeavesTheMaze() {
        Window w;
        w.press(Qt::Key_Right);
#ifdef Q_OS_WIN // where a name cannot hold a tag
        const QString name = "bäd &amp; co.txt";
#else
        const QString name = "<i>bäd & co.txt";
#endif
        const QString path = w.folder.filePath(name);
        writeFile(path, "3 2\n0 0\n2 1\n|<_\nL__\n");
        w.open(path, {expecting({name, "Line 4, column 2", "|<_\n ^"})});
        withDialogs([&] { w.clickTool("open"); }, {clicking("Cancel")});
        QVERIFY(w.maze() == handoutMaze());
        QCOMPARE(w.step(), 1);
        QVERIFY(w.workspace.preferences.recentFiles.get().isEmpty());
    }

    void opensWhatIsDroppedOrPasted() {
        Window w;
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(examplePath("one-row"))});
        const std::conditional_t<QT_VERSION >= QT_VERSION_CHECK(6, 12, 0), QPointF, QPoint> place(
            300, 300);
        QDragEnterEvent enter(place, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop(place, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(w.window.windowHandle(), &enter);
        QApplication::sendEvent(w.window.windowHandle(), &drop);
        QTRY_COMPARE(w.maze().rows(), 1);
        QCOMPARE(w.workspace.preferences.recentFiles.get(), QStringList{examplePath("one-row")});

        QApplication::clipboard()->setText("S.#\n#.F\n");
        w.press(Qt::Key_V, Qt::ControlModifier);
        QTRY_COMPARE(w.maze().size(), (Size{3, 2}));

        auto* cells = new QMimeData; // as a spreadsheet gives them
        cells->setText("S\t.\t.\t#\n#\t#\t.\tF\n");
        cells->setImageData(pictureOfAMaze());
        QApplication::clipboard()->setMimeData(cells);
        w.press(Qt::Key_V, Qt::ControlModifier);
        QTRY_COMPARE(w.maze().size(), (Size{4, 2}));

        QApplication::clipboard()->setImage(pictureOfAMaze());
        w.press(Qt::Key_V, Qt::ControlModifier);
        QTRY_COMPARE(w.maze().size(), (Size{5, 5}));
        w.choose("showPicture");
        QTRY_VERIFY(w.workspace.display.scene().picture != nullptr);
        QCOMPARE(w.workspace.display.scene().pictureArea, QRectF(0, 0, 100, 100));
    }

    void aGuessOffersTheOtherReading() {
        Window w;
        writeFile(w.folder.filePath("gaps.txt"), "#.###\n#...#\n###.#\n");
        w.open(w.folder.filePath("gaps.txt"));
        QCOMPARE(w.maze().start(), (Square{1, 0}));
        clickButton(w.part<NotesBanner>(), "Swap Start");
        QTRY_COMPARE(w.maze().start(), (Square{3, 2}));
    }

    void aTossUpIsAQuestionWithPictures() {
        Window w;
        writeFile(w.folder.filePath("bits.txt"), "0110\n0011\n1001\n");
        w.open(w.folder.filePath("bits.txt"), {[](QDialog& dialog) {
                   const auto choices = dialog.findChildren<QToolButton*>();
                   QCOMPARE(choices.size(), 2);
                   QTRY_VERIFY(!choices[0]->icon().isNull() && !choices[1]->icon().isNull());
                   QTest::mouseClick(choices[1], Qt::LeftButton);
               }});
        QCOMPARE(w.maze().size(), (Size{4, 3}));
        QVERIFY(!w.workspace.document.source().options.open.empty());
    }

    void reloadsWhatAnEditorSaves() {
        Window w;
        const QString path = w.folder.filePath("live.txt");
        writeFile(path, "3 2\n0 0\n2 1\n|--\nL__\n");
        w.open(path);
        w.press(Qt::Key_Equal, Qt::ControlModifier);
        const double pitch = w.view().mazeLayout().pitch;
        for (const int col : {1, 0}) { // by renaming, twice
            writeFile(path + "~", QString("3 2\n0 0\n%1 1\n|--\nL__\n").arg(col).toUtf8());
            QVERIFY(QFile::remove(path) && QFile::rename(path + "~", path));
            QTRY_COMPARE(w.maze().finishes()[0], (Square{col, 1}));
        }
        QCOMPARE(w.view().mazeLayout().pitch, pitch);

        writeFile(path, "3 2\n0 0\n2 1\n|--\n");
        QTRY_VERIFY(w.part<NotesBanner>().isVisible());
        QVERIFY(w.part<NotesBanner>().text().contains("live.txt:"));
        QCOMPARE(w.maze().finishes()[0], (Square{0, 1}));

        w.drawAWall();
        withDialogs([&] { writeFile(path, "1 1\n0 0\n0 0\nL\n"); },
                    {expecting({"changed on disk"}, "Keep")});
        QVERIFY(w.window.isWindowModified() && w.maze().cols() == 3);
    }

    void asksBeforeLosingAnything() {
        Window w;
        w.drawAWall();
        QVERIFY(w.window.isWindowModified());
        withDialogs([&] { w.window.close(); }, {clicking("Cancel")});
        w.open(examplePath("one-row"), {clicking("Cancel")});
        QVERIFY(w.window.isVisible() && w.window.isWindowModified());

        w.press(Qt::Key_Right);
        w.press(Qt::Key_F, Qt::ShiftModifier);
        withDialogs([&] { w.choose("save"); },
                    {typing(w.folder.filePath("two.txt")), expecting({"finish"}, "Cancel")});
        QVERIFY(!QFile::exists(w.folder.filePath("two.txt")));
        withDialogs([&] { w.choose("save"); },
                    {typing(w.folder.filePath("two.txt")), expecting({"drawing format"}, "Save")});
        QVERIFY(QFile::exists(w.folder.filePath("two.txt")) && w.window.isWindowModified());
        w.open(examplePath("one-row"), {clicking("Discard")});
        QVERIFY(!w.window.isWindowModified());
    }

    void exportsWithAPreview() {
        Window w;
        const auto chooseGif = [](QDialog& dialog) {
            QTest::keyClick(dialog.findChild<QComboBox*>(), Qt::Key_A);
            QTRY_VERIFY_WITH_TIMEOUT(
                std::ranges::any_of(dialog.findChildren<QLabel*>(),
                                    [](auto* label) { return !label->pixmap().isNull(); }),
                60'000);
            clickButton(dialog, "Export");
        };
        withDialogs([&] { w.choose("export"); },
                    {chooseGif, typing(w.folder.filePath("animation"))});
        QVERIFY(!QImage(w.folder.filePath("animation.gif")).isNull());
    }

    void helpIsBuiltIn() {
        Window w;
        withDialogs([&] { w.press(Qt::Key_F1); }, {[](QDialog& dialog) {
                        QString text;
                        for (const auto* page : dialog.findChildren<QTextBrowser*>()) {
                            text += page->toPlainText();
                        }
                        const auto* first = qobject_cast<QTextBrowser*>(
                            dialog.findChild<QTabWidget*>()->currentWidget());
                        QVERIFY(first->toPlainText().contains("Choose Folder"));
                        QVERIFY(text.contains("Popped") && text.contains("Ctrl+Shift+S") &&
                                text.contains("micromouse"));
                        clickButton(dialog, "Close");
                    }});
    }
};

QTEST_MAIN(TestOpening)
#include "test_opening.moc"

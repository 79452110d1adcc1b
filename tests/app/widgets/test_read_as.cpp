#include "widgets/panels/notes_banner.hpp"
#include "window.hpp"

#include <QComboBox>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QRadioButton>
#include <QSpinBox>

using namespace mazestack;
using namespace mazestack::test;

namespace {

constexpr const char* twoKindsOfWall = "4 4 4 4 4\n4 2 1 0 4\n4 0 1 1 3\n4 4 4 4 4\n";

/// Clicks a role such as "0 is Wall".
void give(QDialog& dialog, const QString& role) {
    QTRY_VERIFY(dialog.findChild<QRadioButton*>() != nullptr);
    const auto buttons = dialog.findChildren<QRadioButton*>();
    const auto found = std::ranges::find(buttons, role, &QWidget::accessibleName);
    QVERIFY2(found != buttons.end(), qPrintable(role));
    QTest::mouseClick(*found, Qt::LeftButton, {}, {6, (*found)->height() / 2});
}

QString remarkOf(const QDialog& dialog) {
    return dialog.findChild<QLabel*>("remark")->text();
}

} // namespace

class TestReadAs : public QObject {
    Q_OBJECT

    QTemporaryDir home_;

private slots:
    void init() { isolate(home_.path()); }

    void aRefusalLeadsToRolesThatSaveKeeps() {
        Window w;
        const QString path = w.folder.filePath("m.txt");
        writeFile(path, twoKindsOfWall);
        const auto giveRoles = [](QDialog& dialog) {
            give(dialog, "4 is Wall");
            give(dialog, "1 is Floor");
            give(dialog, "0 is Start");
            QTRY_VERIFY(remarkOf(dialog).contains("more than one way"));
            const QImage before = dialog.findChild<QLabel*>("preview")->pixmap().toImage();
            give(dialog, "0 is Wall");
            QTRY_COMPARE(remarkOf(dialog), "5 by 4 cells.");
            QVERIFY(dialog.findChild<QLabel*>("preview")->pixmap().toImage() != before);
            clickButton(dialog, "Open");
        };
        w.open(path, {clicking("Read As"), giveRoles});
        QTRY_COMPARE(w.maze().size(), (Size{5, 4}));
        QVERIFY(w.maze().isClosed({3, 1}) && w.maze().isFinish({4, 2}));
        for (const Square cell : {Square{3, 1}, {1, 2}}) {
            w.workspace.document.setClosed(cell, false);
            w.choose("save");
        }
        QCOMPARE(bytesOf(path), "4 4 4 4 4\n4 2 1 1 4\n4 1 1 1 3\n4 4 4 4 4\n");
    }

    void aNoteLeadsThereToo() {
        Window w;
        const QString path = w.folder.filePath("m.txt");
        writeFile(path, "e.#\n#.s\n");
        w.open(path);
        const auto swapEnds = [](QDialog& dialog) {
            give(dialog, "e is Start");
            give(dialog, "s is Finish");
            QTRY_COMPARE(remarkOf(dialog), "3 by 2 cells.");
            clickButton(dialog, "Open");
        };
        withDialogs([&] { clickButton(w.part<NotesBanner>(), "Read As"); }, {swapEnds});
        QTRY_COMPARE(w.maze().finishes(), (std::vector<Square>{{2, 1}}));
        QVERIFY(!w.part<NotesBanner>().isVisible());
    }

    void rolesThatMakeNoMazeCannotBeOpened() {
        Window w;
        QVERIFY(!w.part<QAction>("readAs").isEnabled());
        const QString path = w.folder.filePath("m.txt");
        writeFile(path, "..#\n#..\n");
        w.open(path);
        const auto wallsOnly = [](QDialog& dialog) {
            give(dialog, ". is Wall");
            QTRY_VERIFY(remarkOf(dialog).contains("Every cell is a wall"));
            for (const QPushButton* button : dialog.findChildren<QPushButton*>()) {
                QCOMPARE(button->isEnabled(), !button->text().contains("Open"));
            }
            clickButton(dialog, "Cancel");
        };
        withDialogs([&] { w.choose("readAs"); }, {wallsOnly});
        QVERIFY(!w.maze().isClosed({0, 0}));
    }

    void aStrayByteLeadsToAnEncodingThatSaveKeeps() {
        Window w;
        const QString path = w.folder.filePath("m.txt");
        writeFile(path, "S.\xDB\n\xDB.F\n");
        const auto nameEncoding = [](QDialog& dialog) {
            QTRY_VERIFY(remarkOf(dialog).contains("not in the encoding UTF-8"));
            auto* encoding = dialog.findChild<QComboBox*>();
            QTest::keyClick(encoding, Qt::Key_A, Qt::ControlModifier);
            QTest::keyClicks(encoding, "CP437");
            QTRY_COMPARE(remarkOf(dialog), "3 by 2 cells.");
            clickButton(dialog, "Open");
        };
        w.open(path, {clicking("Read As"), nameEncoding});
        QTRY_COMPARE(w.maze().size(), (Size{3, 2}));
        w.workspace.document.setClosed({1, 0}, true);
        w.choose("save");
        QCOMPARE(bytesOf(path), "S\xDB\xDB\n\xDB.F\n");
    }

    void aDoubtfulPictureLeadsToAFrameAndASize() {
        QImage page(400, 300, QImage::Format_RGB32);
        page.fill(Qt::white);
        QPainter painter(&page);
        painter.drawImage(200, 100, pictureOfAMaze());
        painter.setPen(QPen(Qt::black, 9));
        painter.drawEllipse(20, 20, 150, 260);
        Window w;
        const QString path = w.folder.filePath("m.png");
        QVERIFY(page.save(path));
        const auto frameIt = [](QDialog& dialog) {
            QTRY_VERIFY(!remarkOf(dialog).isEmpty());
            auto* view = dialog.findChild<QWidget*>("preview");
            const double scale =
                std::min((view->width() - 16) / 400.0, (view->height() - 16) / 300.0);
            const auto at = [&](int x, int y) {
                return view->rect().center() + QPoint(x - 200, y - 150) * scale;
            };
            const QImage before = view->grab().toImage();
            QTest::mousePress(view, Qt::LeftButton, {}, at(190, 90));
            QTest::mouseRelease(view, Qt::LeftButton, {}, at(310, 210));
            QTRY_VERIFY(remarkOf(dialog).startsWith("5 by 5 cells."));
            QVERIFY(view->grab().toImage() != before);
            const auto boxes = dialog.findChildren<QSpinBox*>();
            for (const auto& [digits, remark] :
                 {std::pair{"7", "does not fit"}, {"5", "5 by 5 cells. The start"}}) {
                for (QSpinBox* box : boxes.first(2)) {
                    box->selectAll();
                    QTest::keyClicks(box, digits);
                }
                QTRY_VERIFY2(remarkOf(dialog).contains(remark), qPrintable(remarkOf(dialog)));
            }
            clickButton(dialog, "Open");
        };
        w.open(path, {clicking("Read As"), frameIt});
        QTRY_COMPARE(w.maze().size(), (Size{5, 5}));
        QCOMPARE(w.workspace.document.reading().lattice->columnEdges.front(), 200);
        QVERIFY(w.part<QAction>("readAs").isEnabled());
    }

    void saveAsksWhenTheFileCannotShowAnEdit() {
        Window w;
        const QString path = w.folder.filePath("m.txt");
        writeFile(path, "---\r\n@@-\r\n---");
        w.open(path);
        w.workspace.document.moveStart({1, 0}, Document::Purpose::Work);
        withDialogs([&] { w.choose("save"); }, {expecting({"no way to show the start"}, "Cancel")});
        w.workspace.document.undoStack().undo();
        w.workspace.document.setClosed({0, 1}, false);
        withDialogs([&] { w.choose("saveAs"); }, {typing(w.folder.filePath("copy.txt"))});
        QCOMPARE(bytesOf(w.folder.filePath("copy.txt")), "---\r\n-@-\r\n---");
    }
};

QTEST_MAIN(TestReadAs)
#include "test_read_as.moc"

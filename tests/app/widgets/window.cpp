#include "window.hpp"

#include "state/recovery_copy.hpp"
#include "widgets/panels/narration_bar.hpp"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QDropEvent>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QProgressDialog>
#include <QSettings>
#include <QSpinBox>
#include <QTextDocumentFragment>
#include <QToolBar>
#include <QToolButton>

namespace mazestack::test {
namespace {

constexpr int patience = 60'000;

} // namespace

void isolate(const QString& folder) {
    qputenv("XDG_DATA_HOME", folder.toLocal8Bit());
    QCoreApplication::setOrganizationName("mazestack-tests");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder);
    QSettings().clear();
    QDir(Recovery::usualFolder()).removeRecursively();
}

void writeFile(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    QVERIFY(file.open(QIODevice::WriteOnly));
    QCOMPARE(file.write(bytes), bytes.size());
}

QByteArray bytesOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString examplePath(const char* name) {
    return QFileInfo(QString(SOURCE_DIR "/mazes/%1.txt").arg(name)).canonicalFilePath();
}

QImage pictureOfAMaze() {
    QImage picture(5, 5, QImage::Format_RGB32);
    picture.fill(Qt::black);
    for (const QPoint floor :
         QList<QPoint>{{1, 0}, {1, 1}, {2, 1}, {3, 1}, {3, 2}, {3, 3}, {3, 4}, {1, 2}, {1, 3}}) {
        picture.setPixelColor(floor, Qt::white);
    }
    return picture.scaled(100, 100);
}

bool hasCopyOf(const Maze& maze) {
    return std::ranges::any_of(QDir(Recovery::usualFolder()).entryInfoList({"*.unsaved"}),
                               [&](const QFileInfo& file) {
                                   const auto copy = readRecoveryCopy(file.filePath());
                                   return copy && copy->reading.maze == maze;
                               });
}

void finishLayout() {
    // Each round of events moves a change one widget further. Time would prove nothing on a busy
    // machine.
    for (int round = 0; round < 20; ++round) {
        QCoreApplication::processEvents();
    }
}

void clickButton(QWidget& parent, const QString& text) {
    for (auto* button : parent.findChildren<QAbstractButton*>()) {
        if (button->isVisible() && button->text().remove('&').startsWith(text)) {
            QTest::mouseClick(button, Qt::LeftButton);
            return;
        }
    }
    QFAIL(qPrintable("no button " + text));
}

void dropFile(QWidget& window, const QString& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&window, &enter);
    QVERIFY(enter.isAccepted());
    QCoreApplication::sendEvent(&window, &drop);
    finishLayout();
}

void withDialogs(const std::function<void()>& act, const std::vector<Handler>& handlers) {
    std::size_t handled = 0;
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, [&] {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (dialog == nullptr || qobject_cast<QProgressDialog*>(dialog) != nullptr ||
            dialog->property("met").toBool()) {
            return;
        }
        dialog->setProperty("met", true);
        if (handled == handlers.size()) {
            dialog->reject();
            QFAIL(qPrintable("an unexpected dialog: " + dialog->windowTitle()));
        }
        // Not from this timer, which must go on polling if the handler opens another dialog.
        QTimer::singleShot(0, dialog, [dialog, handler = handlers[handled++]] {
            handler(*dialog);
            if (QTest::currentTestFailed()) {
                dialog->reject();
            }
        });
    });
    poll.start(5);
    act();
    QVERIFY(QTest::qWaitFor(
        [&] { return handled == handlers.size() && QApplication::activeModalWidget() == nullptr; },
        patience));
}

Handler typing(const QString& path) {
    return [path](QDialog& dialog) {
        auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
        QVERIFY(name != nullptr);
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
    };
}

Handler clicking(const QString& button) {
    return [button](QDialog& dialog) { clickButton(dialog, button); };
}

Handler sizing(Size size, const QList<Qt::Key>& kindAndStyle) {
    return [=](QDialog& dialog) {
        for (const int side : {0, 1}) {
            auto* box = dialog.findChildren<QSpinBox*>()[side];
            box->selectAll();
            QTest::keyClicks(box, QString::number(side == 0 ? size.cols : size.rows));
        }
        for (int index = 0; index < kindAndStyle.size(); ++index) {
            QTest::keyClick(dialog.findChildren<QComboBox*>()[index], kindAndStyle[index]);
        }
        clickButton(dialog, "OK");
    };
}

Handler expecting(const QStringList& parts, const QString& button) {
    return [=](QDialog& dialog) {
        const auto* box = qobject_cast<QMessageBox*>(&dialog);
        QVERIFY2(box != nullptr, qPrintable(dialog.windowTitle()));
        const QString shown = QTextDocumentFragment::fromHtml(box->text()).toPlainText();
        for (const QString& part : parts) {
            QVERIFY2(shown.contains(part), qPrintable(shown));
        }
        clickButton(dialog, button);
    };
}

Window::Window() {
    window.show();
    QVERIFY(QTest::qWaitForWindowActive(&window));
}

QString Window::narration() {
    return part<NarrationBar>().text().replace(QChar::Nbsp, ' ');
}

void Window::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    if (!window.isActiveWindow()) { // there is no window manager to do it after a dialog
        window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window));
    }
    QTest::keyClick(window.windowHandle(), key, modifiers);
}

void Window::clickTool(const char* action) {
    const auto buttons = part<QToolBar>().findChildren<QToolButton*>();
    const auto button =
        std::ranges::find(buttons, &part<QAction>(action), &QToolButton::defaultAction);
    finishLayout();
    QVERIFY(button != buttons.end() && (*button)->isVisible());
    QTest::mouseClick(*button, Qt::LeftButton);
    finishLayout();
}

void Window::choose(const char* action) {
    QVERIFY2(part<QAction>(action).isEnabled(), action);
    part<QAction>(action).trigger();
}

void Window::drag(const QList<QPointF>& places) {
    finishLayout();
    QWidget* viewport = view().viewport();
    QList<QPoint> points;
    for (const QPointF place : places) {
        points << view().pointOf(place).toPoint();
    }
    QTest::mousePress(viewport, Qt::LeftButton, {}, points.front());
    for (const QPoint point : points.mid(1)) {
        QTest::mouseMove(viewport, point);
    }
    QTest::mouseRelease(viewport, Qt::LeftButton, {}, points.back());
}

void Window::drawAWall() {
    press(Qt::Key_E, Qt::ControlModifier);
    drag({{workspace.display.maze().model() == Model::Walls ? 1.0 : 0.5, 0.5}});
}

void Window::open(const QString& path, const std::vector<Handler>& afterwards) {
    std::vector<Handler> handlers{typing(path)};
    handlers.insert(handlers.end(), afterwards.begin(), afterwards.end());
    withDialogs([this] { press(Qt::Key_O, Qt::ControlModifier); }, handlers);
    waitForWork();
}

void Window::waitForWork() {
    QCoreApplication::processEvents();
    QVERIFY(QTest::qWaitFor(
        [this] {
            return !workspace.loader.job().isRunning() &&
                   !window.modes().program.answer().job().isRunning() &&
                   !workspace.playback.seekJob().isRunning() &&
                   !workspace.comparison.shortestJob().isRunning() &&
                   !workspace.comparison.ordersJob().isRunning();
        },
        patience));
}

} // namespace mazestack::test

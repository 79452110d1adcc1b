// Fires thousands of random actions at the window, and checks after each that all its parts agree.

#include "render/words/narration.hpp"
#include "widgets/panels/stack_panel.hpp"
#include "widgets/panels/timeline.hpp"
#include "widgets/side_by_side.hpp"
#include "window.hpp"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QLabel>

#include <random>

using namespace mazestack;
using namespace mazestack::test;

namespace {

class Monkey {
public:
    explicit Monkey(unsigned seed) : random_(seed) {
        QObject::connect(&dialogs_, &QTimer::timeout, [this] { meetDialog(); });
        dialogs_.start(1);
        writeFile(program_.filePath("loops.txt"), bytesOf(examplePath("loops"))); // it may be saved
        writeFile(program_.filePath("solve.py"), "print('no path')");
        for (QAction* action : w_.window.findChildren<QAction*>()) {
            const QString name = action->objectName();
            if (!name.isEmpty() && name != u"markClass" &&
                (!name.startsWith("order") || name.size() != 7)) {
                actions_ << action;
            }
        }
    }

    void act() {
        constexpr std::array keys{Qt::Key_Right, Qt::Key_Right, Qt::Key_Down,  Qt::Key_Down,
                                  Qt::Key_Left,  Qt::Key_Up,    Qt::Key_Space, Qt::Key_End,
                                  Qt::Key_P,     Qt::Key_S,     Qt::Key_F};
        const int kind = below(100);
        if (kind < 45) {
            w_.press(keys[below(keys.size())], below(5) == 0 ? Qt::ShiftModifier : Qt::NoModifier);
        } else if (kind < 62) {
            w_.drag({place(), place()});
        } else if (kind < 70) {
            auto& timeline = w_.part<Timeline>();
            QTest::mouseClick(&timeline, Qt::LeftButton, {}, {below(timeline.width()), 10});
        } else if (kind < 76) {
            w_.choose(below(2) == 0 ? "editMode" : "predictMode");
        } else if (kind == 76) { // the next actions come while this loads, or is being solved
            w_.workspace.loader.generate(
                {.size = {520, 480}, .seed = random_(), .unsolvable = true});
        } else if (kind == 77) {
            cancel();
        } else if (kind < 81) {
            paste();
        } else if (kind == 81) {
            dropFile(w_.window, below(2) == 0 ? program_.filePath("loops.txt") : program_.path());
        } else if (kind == 82) {
            w_.press(Qt::Key_Return); // which runs a program that has just been dropped
        } else {
            actions_[below(actions_.size())]->trigger();
        }
        do {
            QCoreApplication::processEvents();
        } while (QApplication::activeModalWidget() != nullptr);
        w_.window.show();
    }

    void check() {
        Workspace& workspace = w_.workspace;
        const SearchView& search = workspace.display.search();
        QCOMPARE(&search.maze(), &workspace.display.maze());
        QVERIFY(!workspace.display.maze().isClosed(workspace.display.maze().start()));
        if (const auto* second = w_.part<SideBySide>().secondDisplay()) {
            QCOMPARE(&second->search().maze(), &workspace.display.maze());
            QVERIFY(second->search().finished() || search.finished() ||
                    workspace.player.target() != workspace.player.now() ||
                    second->search().stepNumber() == search.stepNumber());
            return;
        }
        if (w_.window.modes().isIn(w_.window.modes().watch)) {
            TrackedSearch fresh(workspace.display.maze(), workspace.playback.order(),
                                workspace.playback.algorithm());
            fresh.seek(search.stepNumber());
            QCOMPARE(search.size(), fresh.size());
            QCOMPARE(w_.part<StackPanel>().entries(),
                     fresh.entries(0, w_.part<StackPanel>().entries().size()));
            QVERIFY(
                w_.narration().startsWith(Narration::lastStep(fresh, workspace.display.notation())
                                              .replace(QChar::Nbsp, ' ')));
        }
        if (const Modes& modes = w_.window.modes();
            modes.isIn(modes.watch) || modes.isIn(modes.predict)) {
            QVERIFY(
                w_.part<QLabel>("counts").text().startsWith(QString("step %L1 ").arg(w_.step())));
        }
        QCOMPARE(w_.part<StackPanel>().entryLayout().first, 0);
        QVERIFY(workspace.playback.seekJob().isRunning() ||
                w_.part<Timeline>().value() == w_.step());
        QCOMPARE(w_.window.isWindowModified(), workspace.document.isUnsaved());
        QCOMPARE(w_.view().mazeLayout().size, workspace.display.maze().size());
        QVERIFY(w_.view().shownPlaces().intersects(
            QRectF(0, 0, workspace.display.maze().cols(), workspace.display.maze().rows())));
    }

private:
    int below(std::size_t count) { return static_cast<int>(random_() % count); }

    void paste() {
        const QStringList texts{"push 0 0\npush 1 0\npop\npush 0 1\n", "(0, 0) (1, 0) (5, 5)",
                                "S.#\n#.#\n#.F\n", "no path", QString()};
        if (const QString& text = texts[below(texts.size())]; text.isEmpty()) {
            QApplication::clipboard()->clear();
        } else {
            QApplication::clipboard()->setText(text);
        }
        if (below(2) == 0) {
            w_.press(Qt::Key_K, Qt::ControlModifier);
        }
        w_.press(Qt::Key_V, Qt::ControlModifier);
    }

    void cancel() {
        w_.workspace.loader.job().cancel();
        w_.window.modes().program.program().testJob().cancel();
        w_.press(Qt::Key_Escape);
    }

    QPointF place() {
        const QSize size = w_.view().viewport()->size();
        return w_.view().placeAt(QPointF(below(size.width()), below(size.height())));
    }

    /// Presses one of a dialog's buttons, and cancels it the next time round.
    void meetDialog() {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (dialog == nullptr) {
            return;
        }
        const bool wasMet = dialog->property("met").toBool();
        dialog->setProperty("met", true);
        QTimer::singleShot(0, dialog, [this, dialog, wasMet] {
            const auto buttons = dialog->findChildren<QAbstractButton*>();
            if (wasMet || buttons.isEmpty()) {
                dialog->close();
            } else if (auto* chooser = qobject_cast<QFileDialog*>(dialog)) {
                const bool saves = chooser->acceptMode() == QFileDialog::AcceptSave;
                const bool wantsFolder = chooser->fileMode() == QFileDialog::Directory;
                typing(saves         ? w_.folder.filePath(QString::number(random_()))
                       : wantsFolder ? program_.path()
                                     : SOURCE_DIR "/CMakeLists.txt")(*dialog);
            } else {
                buttons[below(buttons.size())]->click();
            }
        });
    }

    std::mt19937 random_;
    QTemporaryDir program_;
    Window w_;
    QList<QAction*> actions_;
    QTimer dialogs_;
};

} // namespace

class TestMonkey : public QObject {
    Q_OBJECT

private slots:
    void partsAlwaysAgree() {
        QApplication::setQuitOnLastWindowClosed(false);
        for (unsigned seed = 1; seed <= 3; ++seed) {
            const QTemporaryDir home;
            isolate(home.path());
            Monkey monkey(seed);
            for (int count = 0; count < 800; ++count) {
                monkey.act();
                monkey.check();
                QVERIFY2(!QTest::currentTestFailed(),
                         qPrintable(QString("seed %1, action %2").arg(seed).arg(count)));
            }
        }
    }
};

QTEST_MAIN(TestMonkey)
#include "test_monkey.moc"

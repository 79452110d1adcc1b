#include "widgets/run_window.hpp"

#include "io/file_name.hpp"
#include "io/read_file.hpp"
#include "widgets/dialogs/messages.hpp"
#include "widgets/main_window.hpp"

#include <QApplication>

namespace mazestack {
namespace {

/// A pipe is read at once, since the window may want to read its maze again in another way. So is
/// a file whose name Qt cannot hold.
void openFirst(MainWindow& window, const std::string& file, const ReadOptions& options) {
    const QString name = QString::fromStdString(file);
    if (file.empty()) {
        MazeSource example = Opener::examples().constFirst().source;
        example.options = options;
        window.opener().open(example);
    } else if (OwnProgram::isProgram(name)) {
        window.openProgram(name);
    } else if (!isPipe(file) && name.toStdString() == file) {
        window.opener().open(MazeSource::file(name, options));
    } else if (const auto input = readFile(file)) {
        window.opener().open({.name = isStandardStream(file)
                                          ? QApplication::translate("Window", "Standard input")
                                          : name,
                              .bytes = QByteArrayView(input->view()).toByteArray(),
                              .options = options});
    } else {
        Messages::complain(&window, name, ReadError{input.error().toStdString()});
    }
}

} // namespace

int runWindow(int& argc, char** argv, const std::string& file, const ReadOptions& options,
              DirectionOrder order) {
    const QApplication application(argc, argv);
    QApplication::setDesktopFileName(QApplication::applicationName());
    Workspace workspace(MainWindow::firstMaze());
    workspace.playback.setOrder(order);
    MainWindow window(workspace);
    window.show();
    openFirst(window, file, options);
    QTimer::singleShot(0, &window.saver(), &Saver::offerLeftovers);
    return QApplication::exec();
}

} // namespace mazestack

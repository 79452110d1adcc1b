#include "widgets/run_window.hpp"

#include "io/read_file.hpp"
#include "widgets/main_window.hpp"

#include <QApplication>

namespace mazestack {
namespace {

MazeSource sourceOf(const QString& file, const ReadOptions& options) {
    if (file != u"-" && !file.isEmpty()) {
        return MazeSource::file(file, options);
    }
    MazeSource source = FileFlow::examples().constFirst();
    if (file == u"-") {
        const auto input = readFile(file);
        const std::string_view bytes = input ? input->view() : std::string_view();
        source = {.name = QApplication::translate("Window", "Standard input"),
                  .bytes = QByteArrayView(bytes).toByteArray()};
    }
    source.options = options;
    return source;
}

} // namespace

int runWindow(int& argc, char** argv, const QString& file, const ReadOptions& options,
              DirectionOrder order) {
    const QApplication application(argc, argv);
    QApplication::setDesktopFileName(QApplication::applicationName());
    Workspace workspace(MainWindow::firstMaze());
    workspace.setOrder(order);
    MainWindow window(workspace);
    window.show();
    window.files().open(sourceOf(file, options));
    QTimer::singleShot(0, &window.files(), &FileFlow::offerLeftover);
    return QApplication::exec();
}

} // namespace mazestack

#include "cli/console.hpp"
#include "cli/json.hpp"
#include "cli/maze_input.hpp"
#include "cli/square_writer.hpp"

#include <mazestack/search.hpp>

namespace mazestack::cli {
namespace {

constexpr std::int64_t stepsBetweenReports = 1 << 24;

/// Runs a search to its end, and returns the stack's greatest depth.
std::size_t finish(Search& search, const Progress& progress) {
    if (!progress) {
        return search.runTo(endOfSearch);
    }
    // The end cannot be foreseen, but no square is pushed or popped twice.
    const double mostSteps = 2.0 * static_cast<double>(search.maze().size().area());
    std::size_t depth = 0;
    while (!search.finished()) {
        depth = std::max(depth, search.runTo(search.stepNumber() + stepsBetweenReports));
        progress(static_cast<double>(search.stepNumber().value) / mostSteps);
    }
    return depth;
}

void writePath(const SquareStack& path, std::ostream& out) {
    out << '[';
    SquareWriter writer(out);
    std::string_view opening = "[";
    for (auto square = path.begin(); square != path.end() && out; ++square) {
        writer.write(opening, *square, ',', ']');
        opening = ",[";
    }
    writer.flush();
    out << ']';
}

void describeMaze(json::Line& line, const Reading& reading) {
    const Maze& maze = reading.maze;
    line["format"] << json::of(reading.format);
    line["model"] << (maze.model() == Model::Walls ? R"("walls")" : R"("cells")");
    line["cols"] << maze.cols();
    line["rows"] << maze.rows();
    line["start"] << json::of(maze.start());
    line["finish"] << json::arrayOf(maze.finishes());
}

void describeSearch(json::Line& line, const Search& search, std::size_t greatestDepth) {
    line["order"] << json::of(search.order().letters());
    line["solvable"] << std::boolalpha << search.solved();
    line["path_length"] << search.stack().size();
    line["pushes"] << search.pushes();
    line["pops"] << search.pops();
    line["max_depth"] << greatestDepth;
}

class Solve final : public Command {
    Q_DECLARE_TR_FUNCTIONS(Solve)

public:
    Description describe() override {
        return {"solve", tr("Solve mazes, and print each as a drawing or as JSON"),
                input_.after({
                    several("FILE", tr("A maze, or - for standard input"), files_),
                    flag("--json", tr("Print one line of JSON for each file"), json_),
                    flag("--no-path", tr("Leave the path out of the JSON"), noPath_),
                    flag("--shortest", tr("Also find the length of a shortest path"), shortest_),
                })};
    }

    ExitCode run() override { return printEach(files_, std::bind_front(&Solve::solveFile, this)); }

private:
    ExitCode solveFile(const QString& file, std::ostream& out) {
        const ReadResult reading = input_.read(file);
        if (!reading) {
            return refuse(file, reading.error(), out);
        }
        try {
            return solveMaze(file, *reading, out);
        } catch (const std::bad_alloc&) {
            const QString cause = tr("there is not enough memory to solve this maze");
            fail(file, cause);
            return refuse(file, {.cause = cause.toStdString()}, out);
        }
    }

    ExitCode refuse(const QString& file, const ReadError& error, std::ostream& out) const {
        if (json_) {
            json::writeError(out, file, error.message(file.toStdString()));
        }
        return ExitCode::NotDone;
    }

    ExitCode solveMaze(const QString& file, const Reading& reading, std::ostream& out) {
        // This comes first so that its marks are freed before the search makes its own.
        const std::size_t shortest = shortest_ ? shortestLength(reading.maze) : 0;
        Search search(reading.maze, input_.order());
        const std::size_t depth = finish(search, ProgressLine(tr("Solving")).progress());
        if (json_) {
            json::Line line(out, file);
            describeMaze(line, reading);
            describeSearch(line, search, depth);
            if (shortest_) {
                line["shortest_length"] << shortest;
            }
            line["notes"] << json::arrayOf(reading.notes, &Note::text);
            if (!noPath_) {
                writePath(search.stack(), line["path"]);
            }
        } else {
            draw(file, search, shortest, out);
        }
        return search.solved() ? ExitCode::Yes : ExitCode::No;
    }

    void draw(const QString& file, const Search& search, std::size_t shortest, std::ostream& out) {
        if (!search.solved()) {
            note(file, tr("there is no path from the start to a finish").toStdString());
        } else if (shortest_) {
            const QString lengths = tr("squares in this path: %1; in a shortest path: %2");
            note(file, lengths.arg(search.stack().size()).arg(shortest).toStdString());
        }
        if (files_.size() > 1) {
            out << (drawnBefore_ ? "\n" : "") << file.toStdString() << '\n';
            drawnBefore_ = true;
        }
        drawText(search, out);
    }

    MazeInput input_;
    std::vector<QString> files_;
    bool json_ = false;
    bool noPath_ = false;
    bool shortest_ = false;
    bool drawnBefore_ = false;
};

} // namespace

std::unique_ptr<Command> solveCommand() {
    return std::make_unique<Solve>();
}

} // namespace mazestack::cli

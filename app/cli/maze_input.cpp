#include "cli/maze_input.hpp"

#include "cli/console.hpp"
#include "io/open_maze.hpp"

#include <utility>

namespace mazestack::cli {
namespace {

std::expected<Square, QString> parseSquare(QStringView typed) {
    if (typed.startsWith(u'(') && typed.endsWith(u')')) {
        typed = typed.sliced(1).chopped(1); // as the program's own messages write a square
    }
    const auto pair = parsePair(typed, u',');
    if (!pair || std::cmp_greater_equal(std::max(pair->first, pair->second), maxSide)) {
        return std::unexpected(
            MazeInput::tr("a column and a row from 0 to %1, such as 3,0").arg(maxSide - 1));
    }
    return Square{static_cast<int>(pair->first), static_cast<int>(pair->second)};
}

/// Shows the offending line, with a pointer under the fault.
void showExcerpt(const ReadError& error) {
    if (error.excerpt.empty()) {
        return;
    }
    QString line = QString::fromStdString(error.excerpt);
    for (QChar& character : line) {
        if (character.category() == QChar::Other_Control) {
            character =
                u' '; // a tab would shift the pointer, and an escape would steer the terminal
        }
    }
    const QString indent(4, u' ');
    tell(indent + line);
    if (error.excerptColumn > 0) {
        tell(indent + QString(error.excerptColumn - 1, u' ') + u'^');
    }
}

} // namespace

std::vector<Argument> MazeInput::after(std::vector<Argument> own) {
    const auto header = [this](HeaderOrder order) {
        return [this, order](const QString&) { return takeHeaderOrder(order); };
    };
    own.insert(
        own.end(),
        {{"--start", "X,Y", tr("Start at column X and row Y, counted from 0 at the top left"),
          std::bind_front(&MazeInput::takeStart, this)},
         {.names = "--finish",
          .value = "X,Y",
          .help = tr("Finish there; repeat it for several finishes"),
          .take = std::bind_front(&MazeInput::takeFinish, this),
          .repeats = true},
         {"--order", "URDL", tr("Try the neighbours in this order of up, right, down and left"),
          std::bind_front(&MazeInput::takeOrder, this)},
         formatOption("--format", tr("Read this format, whatever the file looks like"),
                      FormatUse::Reading, options_.format),
         {"--open", "SYMBOL", tr("The symbol that is open, in a grid of two symbols"),
          std::bind_front(&MazeInput::takeOpen, this)},
         {"--rows-first", "", tr("The file's header gives the row before the column"),
          header(HeaderOrder::RowsFirst)},
         {"--columns-first", "", tr("The file's header gives the column before the row"),
          header(HeaderOrder::ColumnsFirst)}});
    return own;
}

ReadResult MazeInput::read(const QString& file) const {
    ReadResult reading = openMaze(file, options_, ProgressLine(tr("Reading")).progress());
    if (!reading) {
        tell(QString::fromStdString(reading.error().message(file.toStdString())));
        showExcerpt(reading.error());
        return reading;
    }
    for (const Note& guess : reading->notes) {
        note(file, guess.text);
    }
    return reading;
}

Accepted MazeInput::takeStart(const QString& typed) {
    const auto square = parseSquare(typed);
    if (!square) {
        return std::unexpected(square.error());
    }
    options_.start = *square;
    return {};
}

Accepted MazeInput::takeFinish(const QString& typed) {
    const auto square = parseSquare(typed);
    if (!square) {
        return std::unexpected(square.error());
    }
    options_.finishes.push_back(*square);
    return {};
}

Accepted MazeInput::takeOrder(const QString& typed) {
    const auto order = DirectionOrder::parse(typed.toStdString());
    if (!order) {
        return std::unexpected(tr("the letters U, R, D and L, once each"));
    }
    order_ = *order;
    return {};
}

Accepted MazeInput::takeOpen(const QString& typed) {
    if (typed.isEmpty()) {
        return std::unexpected(tr("a symbol, such as 0"));
    }
    options_.open = typed.toStdString();
    return {};
}

Accepted MazeInput::takeHeaderOrder(HeaderOrder order) {
    if (options_.headerOrder.value_or(order) != order) {
        return std::unexpected(tr("either --rows-first or --columns-first, not both"));
    }
    options_.headerOrder = order;
    return {};
}

Argument mazeArgument(std::string name, QString& kept) {
    const QString help = MazeInput::tr("A maze, or - for standard input");
    return required(text(std::move(name), "", help, kept));
}

Argument formatOption(std::string names, const QString& help, FormatUse use, std::string& kept) {
    QStringList known;
    for (const Format& format : formats()) {
        if (format.writable || use == FormatUse::Reading) {
            known << QString::fromUtf8(QByteArrayView(format.name));
        }
    }
    return choice(std::move(names), help, known,
                  [&kept](const QString& name) { kept = name.toStdString(); });
}

} // namespace mazestack::cli

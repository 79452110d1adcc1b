#include "cli/maze_input.hpp"

#include "cli/console.hpp"
#include "io/open_maze.hpp"

namespace mazestack::cli {
namespace {

std::optional<Square> parseSquare(std::string_view typed) {
    if (typed.starts_with('(') && typed.ends_with(')')) {
        typed = typed.substr(1, typed.size() - 2); // as the program's own messages write a square
    }
    const auto pair = parsePair(QString::fromUtf8(QByteArrayView(typed)), u',');
    if (!pair || std::max(pair->first, pair->second) >= maxSide) {
        return std::nullopt;
    }
    return Square{pair->first, pair->second};
}

/// Two numbers around an "x", such as "21x11", if a maze or a picture can be that large.
std::optional<Size> parseSize(const std::string& typed) {
    const auto pair = parsePair(QString::fromStdString(typed).toLower(), u'x');
    return pair && withinLimits(pair->first, pair->second)
               ? std::optional(Size{pair->first, pair->second})
               : std::nullopt;
}

std::optional<Crop> parseCrop(const std::string& typed) {
    const QString all = QString::fromStdString(typed);
    const auto corner = parsePair(all.section(u',', 0, 1), u',');
    const auto size = parseSize(all.section(u',', 2).replace(u',', u'x').toStdString());
    return corner && size
               ? std::optional(Crop{corner->first, corner->second, size->cols, size->rows})
               : std::nullopt;
}

/// Shows the offending line, with a pointer under the fault.
void showExcerpt(const ReadError& error) {
    if (error.excerpt.empty()) {
        return;
    }
    QString line = QString::fromStdString(error.excerpt);
    // A tab would shift the pointer, and an escape would steer the terminal.
    std::ranges::replace_if(
        line, [](QChar character) { return character.category() == QChar::Other_Control; }, u' ');
    const QString indent(4, u' ');
    tell(indent + line);
    if (error.excerptColumn > 0) {
        tell(indent + QString(error.excerptColumn - 1, u' ') + u'^');
    }
}

} // namespace

void MazeInput::addOptions(CLI::App& app) {
    const CLI::Validator square =
        valueThat([](const std::string& typed) { return parseSquare(typed).has_value(); },
                  tr("a column and a row from 0 to %1, such as 3,0").arg(maxSide - 1));

    app.add_option("--start", {},
                   help("Start at column X and row Y, counted from 0 at the top left"))
        ->type_name("X,Y")
        ->check(square)
        ->each([this](const std::string& typed) { options_.start = parseSquare(typed); });
    app.add_option("--finish", {}, help("Finish there; repeat it for several finishes"))
        ->type_name("X,Y")
        ->take_all()
        ->check(square)
        ->each(
            [this](const std::string& typed) { options_.finishes.push_back(*parseSquare(typed)); });
    app.add_option("--order", {},
                   help("Try the neighbours in this order of up, right, down and left"))
        ->type_name("URDL")
        ->check(orderLetters())
        ->each([this](const std::string& typed) { order_ = *DirectionOrder::parse(typed); });
    app.add_option("--crop", {}, help("Read only this part of a picture, in pixels"))
        ->type_name("LEFT,TOP,WIDTH,HEIGHT")
        ->check(valueThat(
            [this](const std::string& typed) {
                return (options_.crop = parseCrop(typed)).has_value();
            },
            tr("four numbers, such as 10,40,300,200")));
    app.add_option("--size", {}, help("The columns and rows of the maze in a picture"))
        ->type_name("COLSxROWS")
        ->check(valueThat(
            [this](const std::string& typed) {
                return (options_.size = parseSize(typed)).has_value();
            },
            tr("columns and rows, such as 21x11")));
    addSpellingOptions(app);
}

void MazeInput::addSpellingOptions(CLI::App& app) {
    QStringList formatNames;
    for (const Format& format : formats()) {
        formatNames << QString::fromUtf8(QByteArrayView(format.name));
    }
    app.add_option("--format", options_.format,
                   help("Read this format, whatever the file looks like"))
        ->transform(oneOf(formatNames));
    const auto addRole = [&](const char* name, Role role, const std::string& description) {
        app.add_option(name, {}, description)
            ->type_name("SYMBOL")
            ->take_all()
            ->check(notEmpty())
            ->each([this, role](const std::string& symbol) {
                const auto isOther = [&](const SymbolRole& given) {
                    return given.symbol == symbol && given.role != role;
                };
                if (std::ranges::any_of(options_.roles, isOther) ||
                    isOther({options_.open, Role::Floor})) {
                    throw CLI::ValidationError(tr("a symbol that has no other role").toStdString());
                }
                if (role == Role::Floor && options_.open.empty()) { // a picture takes this one too
                    options_.open = symbol;
                } else {
                    options_.roles.push_back({symbol, role});
                }
            });
    };
    addRole("--wall", Role::Wall,
            help("A symbol of a grid that is a wall; these four may be repeated"));
    addRole("--open", Role::Floor, help("One that is open floor; \"blank\" names the blank"));
    addRole("--start-mark", Role::Start, help("One that marks the start"));
    addRole("--finish-mark", Role::Finish, help("One that marks a finish"));
    CLI::Option* rowsFirst = app.add_flag_callback(
        "--rows-first", [this] { options_.headerOrder = HeaderOrder::RowsFirst; },
        help("The file's header gives the row before the column"));
    app.add_flag_callback(
           "--columns-first", [this] { options_.headerOrder = HeaderOrder::ColumnsFirst; },
           help("The file's header gives the column before the row"))
        ->excludes(rowsFirst);
    app.add_option("--count-from", options_.countsFrom,
                   help("The number that the file's header gives to the first row and column"))
        ->type_name("0|1")
        ->transform(wholeNumber(0, 1));
    app.add_flag("--swap-ends", options_.swapsEnds,
                 help("Exchange the start and the finish that the file gives"));
    app.add_option("--encoding", options_.encoding,
                   help("The encoding of a text with no byte order mark, such as CP1252; the "
                        "default is UTF-8"))
        ->type_name("NAME")
        ->check(notEmpty());
}

void MazeInput::addAlgorithmOption(CLI::App& app) {
    app.add_option("--algorithm")
        ->description(help("The search; the default is the assignment's stack"))
        ->type_name("NAME")
        ->transform(algorithmName())
        ->each([this](const std::string& name) { algorithm_ = *algorithmNamed(name); });
}

ReadResult MazeInput::read(const std::string& file) const {
    return report(file, openMaze(file, options_, ProgressLine(tr("Reading")).progress()));
}

ReadResult MazeInput::report(const std::string& file, ReadResult reading) {
    if (!reading) {
        showError(file, reading.error());
        return reading;
    }
    for (const Note& guess : reading->notes) {
        note(file, guess.text);
    }
    return reading;
}

void MazeInput::showError(const std::string& file, const ReadError& error) {
    tell(error.message(file));
    showExcerpt(error);
    if (!error.symbols.empty() && error.choices.empty()) {
        tell(tr("If this is a grid, say what its symbols mean with --wall, --open, --start-mark "
                "and --finish-mark."));
    }
}

} // namespace mazestack::cli

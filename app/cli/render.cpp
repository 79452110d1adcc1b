#include "cli/console.hpp"
#include "cli/maze_input.hpp"
#include "export/export.hpp"
#include "io/file_name.hpp"

#include <QFileInfo>
#include <QRandomGenerator>

namespace mazestack::cli {
namespace {

constexpr std::array fileKinds{ExportKind::Png, ExportKind::Svg, ExportKind::Pdf, ExportKind::Gif};

QStringList extensions() {
    QStringList names;
    for (const ExportKind kind : fileKinds) {
        names << extensionOf(kind);
    }
    return names;
}

QStringList themeNames() {
    QStringList names;
    for (const Theme* theme : Theme::all()) {
        names << theme->name;
    }
    return names;
}

/// A number, or "end".
std::optional<StepNumber> parseStep(QStringView typed) {
    if (typed.compare(u"end", Qt::CaseInsensitive) == 0) {
        return endOfSearch;
    }
    const auto number = parseNumber(typed);
    if (!number || std::cmp_greater(*number, endOfSearch.value)) {
        return std::nullopt;
    }
    return StepNumber{static_cast<std::int64_t>(*number)};
}

class Render final : public Command {
    Q_DECLARE_TR_FUNCTIONS(Render)

public:
    explicit Render(CLI::App& app) {
        app.description(help("Draw the search as a PNG, SVG, PDF or GIF"));
        app.add_option("FILE", file_, help("The maze"))->required();
        app.add_option("-o,--output", output_, help("The file to write"))
            ->type_name("OUT")
            ->required()
            ->check(outputName());
        app.add_option("--to", extension_, help("The kind of file, if not that of OUT's extension"))
            ->transform(oneOf(extensions()));
        addStepOptions(app);
        addLookOptions(app);
        addWorksheetOptions(app);
        addSearchOptions(app);
        input_.addOptions(app);
    }

    Needs needs() const override { return Needs::Painting; }

    ExitCode run() override {
        const auto kind = chosenKind();
        if (!kind) {
            return fail(output_, kind.error());
        }
        if (isSameFile(output_, file_)) {
            return fail(output_, tr("this is the maze itself; expected another name"));
        }
        const auto absolute = [](const std::string& name) {
            return QFileInfo(QString::fromStdString(name)).absoluteFilePath();
        };
        if (!key_.empty() && (isSameFile(key_, file_) || isSameFile(key_, output_) ||
                              absolute(key_) == absolute(output_))) {
            return fail(key_, tr("the key needs a file of its own; expected another name"));
        }
        const ReadResult reading = input_.read(file_);
        if (!reading) {
            return ExitCode::NotDone;
        }
        job_.kind = *kind;
        job_.last = step_.value_or(lastOfSteps_.value_or(endOfSearch));
        job_.theme = theme_.empty() ? job_.theme : Theme::named(QString::fromStdString(theme_));
        job_.paper = paper_ == "letter" ? Paper::Letter : Paper::A4;
        job_.seed = seed_ ? *seed_ : QRandomGenerator::global()->bounded(1'000'000);
        job_.title = QString::fromStdString(title_);
        job_.order = input_.order();
        job_.algorithm = input_.algorithm();
        job_.notation = rowFirst_ ? Notation::RowFirst : Notation::ColumnFirst;
        if (!besideAlgorithm_.empty() || !besideOrder_.empty()) {
            job_.beside = {algorithmNamed(besideAlgorithm_).value_or(job_.algorithm),
                           DirectionOrder::parse(besideOrder_).value_or(job_.order)};
        }
        job_.pages = key_.empty() ? WorksheetPages::Both : WorksheetPages::Task;
        const auto write = [&](const std::string& path) {
            return exportTo(QString::fromStdString(path), reading->maze, job_,
                            ProgressLine(tr("Drawing")).progress());
        };
        const Saved saved = write(output_);
        if (saved) {
            noteEarlyEnd(reading->maze);
        }
        if (saved && job_.copies > 0 && !seed_) {
            note(output_, tr("--seed %1 makes these sheets again").arg(job_.seed));
        }
        job_.pages = WorksheetPages::Key;
        return saved && !key_.empty() ? outcomeOf(write(key_), key_) : outcomeOf(saved, output_);
    }

private:
    void addStepOptions(CLI::App& app) {
        const auto takeStep = [this](const std::string& typed) {
            step_ = parseStep(QString::fromStdString(typed));
            return step_.has_value();
        };
        const auto takeSteps = [this](const std::string& typed) {
            const QString both = QString::fromStdString(typed);
            job_.first = parseStep(both.section(u':', 0, 0)).value_or(endOfSearch);
            lastOfSteps_ = parseStep(both.section(u':', 1));
            return job_.first != endOfSearch && job_.first <= lastOfSteps_;
        };
        app.add_option("--step", {}, help("The step to show; by default the last"))
            ->type_name("N")
            ->check(valueThat(takeStep, tr("a step number from 0 up, or \"end\"")));
        app.add_option("--steps", {},
                       help("A GIF's frames or a PDF's slides, such as 5:20 or 0:end"))
            ->type_name("A:B")
            ->check(valueThat(takeSteps, tr("a step and a later one, such as 5:20 or 0:end")));
        app.add_option("--seconds", job_.seconds, help("The longest that a GIF may last"))
            ->type_name("N")
            ->transform(wholeNumber(1, maxGifSeconds));
    }

    void addLookOptions(CLI::App& app) {
        const auto takePitch = [this](const std::string& typed) {
            job_.pitch = QString::fromStdString(typed).toDouble();
            return job_.pitch >= minPitch && job_.pitch <= maxPitch;
        };
        app.add_option("--square", {}, help("The size of a square; below 1, several share a pixel"))
            ->type_name("PIXELS")
            ->check(valueThat(takePitch, tr("a number from %1 to %2").arg(minPitch).arg(maxPitch)));
        app.add_flag("--stack", job_.withStack,
                     help("Show the stack or the queue beside the maze"));
        app.add_flag("--caption", job_.withCaption, help("Explain the step under the maze"));
        app.add_flag("--shortest", job_.withShortest, help("Lay a shortest path over the stack's"));
        app.add_option("--theme", theme_, help("The colours"))->transform(oneOf(themeNames()));
        app.add_flag("--row-column", rowFirst_, help("Write squares as (row, column)"));
        app.add_option("--title", title_, help("The heading of a worksheet or of slides"))
            ->type_name("WORDS");
    }

    void addWorksheetOptions(CLI::App& app) {
        app.add_flag("--worksheet", worksheet_, help("Make a PDF worksheet with its key"));
        app.add_option("--key", key_, help("Put the worksheet's key in a file of its own"))
            ->type_name("OUT")
            ->check(outputName());
        app.add_option("--paper", paper_, help("The worksheet's paper"))
            ->transform(oneOf({"a4", "letter"}));
        app.add_option("--copies", job_.copies,
                       help("So many sheets, with different mazes as hard as FILE"))
            ->type_name("N")
            ->transform(wholeNumber(1, maxCopies));
        app.add_option("--seed", seed_, help("The same seed gives the same copies"))
            ->type_name("N")
            ->transform(wholeNumber(0, UINT64_MAX));
    }

    void addSearchOptions(CLI::App& app) {
        input_.addAlgorithmOption(app);
        app.add_option("--beside", besideAlgorithm_, help("A second algorithm, side by side"))
            ->type_name("NAME")
            ->transform(algorithmName());
        app.add_option("--beside-order", besideOrder_, help("A second order, side by side"))
            ->type_name("ORDER")
            ->check(orderLetters());
        app.add_option("--numbers")
            ->description(help("Number the visited squares"))
            ->type_name("BY")
            ->transform(oneOf({"visit", "distance"}))
            ->each([this](const std::string& name) {
                job_.numbers =
                    name == "visit" ? SquareNumbers::Kind::Visit : SquareNumbers::Kind::Distance;
            });
    }

    /// The error names an option that the kind would ignore, since that is surely a slip.
    std::expected<ExportKind, QString> chosenKind() const {
        const QString extension =
            extension_.empty() ? QFileInfo(QString::fromStdString(output_)).suffix().toLower()
                               : QString::fromStdString(extension_);
        const qsizetype index = extensions().indexOf(extension);
        if (index < 0) {
            return std::unexpected(
                tr("expected a name that ends in .png, .svg, .pdf or .gif, or else --to"));
        }
        const bool isPdf = fileKinds[index] == ExportKind::Pdf;
        const bool isGif = fileKinds[index] == ExportKind::Gif;
        const QString keyExtension = QFileInfo(QString::fromStdString(key_)).suffix().toLower();
        const bool hasPitch = job_.pitch > 0;
        const std::pair<bool, QString> clashes[]{
            {step_ && lastOfSteps_, tr("expected --step or --steps, not both")},
            {lastOfSteps_ && !isPdf && !isGif, tr("--steps needs a GIF or a PDF; try --step")},
            {step_ && isGif, tr("--step needs a still picture; try --steps")},
            {job_.seconds && !isGif, tr("--seconds needs a GIF")},
            {!title_.empty() && (isGif || fileKinds[index] == ExportKind::Png),
             tr("--title needs an SVG or a PDF")},
            {worksheet_ && !isPdf, tr("--worksheet needs a PDF")},
            {!key_.empty() && !worksheet_, tr("--key needs --worksheet")},
            {QStringList{"png", "svg", "gif"}.contains(keyExtension),
             tr("the key is a PDF; expected a name that ends in .pdf after --key")},
            {job_.copies > 0 && !worksheet_, tr("--copies needs --worksheet")},
            {seed_ && job_.copies == 0, tr("--seed needs --copies")},
            {worksheet_ && !(besideAlgorithm_ + besideOrder_).empty(),
             tr("a worksheet has one search, so it takes no --beside")},
            {!paper_.empty() && !worksheet_, tr("--paper needs --worksheet")},
            {worksheet_ && (step_ || lastOfSteps_ || job_.withStack || job_.withCaption),
             tr("a worksheet takes no --step, --steps, --stack or --caption")},
            {hasPitch && (worksheet_ || (isPdf && lastOfSteps_)),
             tr("slides and worksheets take no --square, since the maze fits the page")}};
        for (const auto& [clash, message] : clashes) {
            if (clash) {
                return std::unexpected(message);
            }
        }
        if (worksheet_) {
            return ExportKind::Worksheet;
        }
        return isPdf && lastOfSteps_ ? ExportKind::Slides : fileKinds[index];
    }

    void noteEarlyEnd(const Maze& maze) const {
        if (job_.last == endOfSearch) {
            return;
        }
        const auto endOf = [&](SearchChoice choice) {
            AnySearch search(maze, choice.algorithm, choice.order);
            search.seek(job_.last);
            return search.stepNumber();
        };
        const StepNumber end = std::max(endOf({job_.algorithm, job_.order}),
                                        job_.beside ? endOf(*job_.beside) : StepNumber{});
        if (end < job_.last) {
            const QString text = tr("the search ends at step %1, so that is the last step shown");
            note(file_, text.arg(end.value));
        }
    }

    static constexpr double minPitch = 0.001;

    MazeInput input_;
    std::string file_;
    std::string output_;
    std::string extension_;
    std::string title_;
    std::string theme_;
    std::string paper_;
    std::optional<StepNumber> step_;
    std::optional<StepNumber> lastOfSteps_;
    std::string key_;
    std::string besideAlgorithm_;
    std::string besideOrder_;
    std::optional<std::uint64_t> seed_;
    ExportJob job_;
    bool rowFirst_ = false;
    bool worksheet_ = false;
};

} // namespace

std::unique_ptr<Command> renderCommand(CLI::App& app) {
    return std::make_unique<Render>(app);
}

} // namespace mazestack::cli

#include "cli/console.hpp"
#include "cli/maze_input.hpp"
#include "export/export.hpp"
#include "io/file_name.hpp"

#include <QFileInfo>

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
    Description describe() override {
        return {"render", tr("Draw the search as a PNG, SVG, PDF or GIF"),
                input_.after(arguments())};
    }

    Needs needs() const override { return Needs::Painting; }

    ExitCode run() override {
        const auto kind = chosenKind();
        if (!kind) {
            return fail(output_, kind.error());
        }
        if (!isStandardStream(output_) && QFileInfo::exists(output_) &&
            QFileInfo(output_).canonicalFilePath() == QFileInfo(file_).canonicalFilePath()) {
            return fail(output_, tr("this is the maze itself; expected another name"));
        }
        const ReadResult reading = input_.read(file_);
        if (!reading) {
            return ExitCode::NotDone;
        }
        job_.kind = *kind;
        job_.order = input_.order();
        job_.notation = rowFirst_ ? Notation::RowFirst : Notation::ColumnFirst;
        const Saved saved =
            exportTo(output_, reading->maze, job_, ProgressLine(tr("Drawing")).progress());
        if (saved) {
            noteEarlyEnd(reading->maze);
        }
        return outcomeOf(saved, output_);
    }

private:
    std::vector<Argument> arguments() {
        return {required(text("FILE", "", tr("The maze"), file_)),
                required(text("-o,--output", "OUT", tr("The file to write"), output_)),
                choice("--to", tr("The kind of file, if not that of OUT's extension"), extensions(),
                       [this](const QString& name) { extension_ = name; }),
                {"--step", "N", tr("The step to show; by default the last"),
                 [this](const QString& typed) { return takeStep(typed); }},
                {"--steps", "A:B", tr("A GIF's frames or a PDF's slides, such as 5:20 or 0:end"),
                 [this](const QString& typed) { return takeSteps(typed); }},
                {"--square", "PIXELS", tr("The size of a square; below 1, several share a pixel"),
                 [this](const QString& typed) { return takePitch(typed); }},
                flag("--stack", tr("Show the stack beside the maze"), job_.withStack),
                flag("--caption", tr("Explain the step under the maze"), job_.withCaption),
                flag("--shortest", tr("Lay a shortest path over the stack's"), job_.withShortest),
                choice("--theme", tr("The colours"), themeNames(),
                       [this](const QString& name) { job_.theme = Theme::named(name); }),
                flag("--row-column", tr("Write squares as (row, column)"), rowFirst_),
                number("--seconds", "N", tr("The longest that a GIF may last; by default 30"), 1,
                       maxGifSeconds,
                       [this](std::uint64_t seconds) {
                           job_.seconds = static_cast<int>(seconds);
                           hasSeconds_ = true;
                       }),
                flag("--worksheet", tr("Make a PDF worksheet with its key"), worksheet_),
                choice("--paper", tr("The worksheet's paper"), {"a4", "letter"},
                       [this](const QString& name) {
                           job_.paper = name == u"a4" ? Paper::A4 : Paper::Letter;
                           hasPaper_ = true;
                       }),
                text("--title", "TEXT", tr("The heading of a worksheet or of slides"), job_.title)};
    }

    Accepted takeStep(const QString& typed) {
        const auto step = parseStep(typed);
        if (!step) {
            return std::unexpected(tr("a step number from 0 up, or \"end\""));
        }
        job_.last = *step;
        hasStep_ = true;
        return {};
    }

    Accepted takeSteps(const QString& typed) {
        const QStringList ends = typed.split(u':');
        const auto first = parseStep(ends.front());
        const auto last = parseStep(ends.back());
        if (ends.size() != 2 || !first || !last || *first > *last || *first == endOfSearch) {
            return std::unexpected(tr("a step and a later one, such as 5:20 or 0:end"));
        }
        job_.first = *first;
        job_.last = *last;
        hasSteps_ = true;
        return {};
    }

    Accepted takePitch(const QString& typed) {
        job_.pitch = typed.toDouble();
        if (job_.pitch >= minPitch && job_.pitch <= maxPitch) {
            return {};
        }
        return std::unexpected(tr("a number from %1 to %2").arg(minPitch).arg(maxPitch));
    }

    /// The error names an option that the kind would ignore, since that is surely a slip.
    std::expected<ExportKind, QString> chosenKind() const {
        const QString extension =
            extension_.isEmpty() ? QFileInfo(output_).suffix().toLower() : extension_;
        const qsizetype index = extensions().indexOf(extension);
        if (index < 0) {
            return std::unexpected(
                tr("expected a name that ends in .png, .svg, .pdf or .gif, or else --to"));
        }
        const bool isPdf = fileKinds[index] == ExportKind::Pdf;
        const bool isGif = fileKinds[index] == ExportKind::Gif;
        const bool hasPitch = job_.pitch > 0;
        const std::pair<bool, QString> clashes[]{
            {hasStep_ && hasSteps_, tr("expected --step or --steps, not both")},
            {hasSteps_ && !isPdf && !isGif, tr("--steps needs a GIF or a PDF; try --step")},
            {hasStep_ && isGif, tr("--step needs a still picture; try --steps")},
            {hasSeconds_ && !isGif, tr("--seconds needs a GIF")},
            {!job_.title.isEmpty() && (isGif || fileKinds[index] == ExportKind::Png),
             tr("--title needs an SVG or a PDF")},
            {worksheet_ && !isPdf, tr("--worksheet needs a PDF")},
            {hasPaper_ && !worksheet_, tr("--paper needs --worksheet")},
            {worksheet_ && (hasStep_ || hasSteps_ || job_.withStack || job_.withCaption),
             tr("a worksheet takes no --step, --steps, --stack or --caption")},
            {hasPitch && (worksheet_ || (isPdf && hasSteps_)),
             tr("slides and worksheets take no --square, since the maze fits the page")}};
        for (const auto& [clash, message] : clashes) {
            if (clash) {
                return std::unexpected(message);
            }
        }
        if (worksheet_) {
            return ExportKind::Worksheet;
        }
        return isPdf && hasSteps_ ? ExportKind::Slides : fileKinds[index];
    }

    void noteEarlyEnd(const Maze& maze) const {
        if (job_.last == endOfSearch) {
            return;
        }
        Search search(maze, job_.order);
        search.seek(job_.last);
        if (search.stepNumber() < job_.last) {
            const QString text = tr("the search ends at step %1, so that is the last step shown");
            note(file_, text.arg(search.stepNumber().value).toStdString());
        }
    }

    static constexpr double minPitch = 0.001;

    MazeInput input_;
    QString file_;
    QString output_;
    QString extension_;
    ExportJob job_;
    bool rowFirst_ = false;
    bool worksheet_ = false;
    bool hasStep_ = false;
    bool hasSteps_ = false;
    bool hasSeconds_ = false;
    bool hasPaper_ = false;
};

} // namespace

std::unique_ptr<Command> renderCommand() {
    return std::make_unique<Render>();
}

} // namespace mazestack::cli

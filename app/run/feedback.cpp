#include "run/feedback.hpp"

#include "render/figure.hpp"
#include "render/search/tracked_search.hpp"
#include "run/diagnosis.hpp"

#include <QBuffer>
#include <QDir>
#include <QImage>
#include <QRegularExpression>

namespace mazestack::run {
namespace {

struct Feedback {
    Q_DECLARE_TR_FUNCTIONS(Feedback)
};

constexpr auto pageHead = R"(<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>
body { font: 16px/1.5 system-ui, sans-serif; color: #1f2430; background: #fff; max-width: 48rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere }
h1 { margin-bottom: 0 } h2 { font-size: 1.15rem; margin-bottom: 0 } section { border-top: 1px solid #d8dbe2; margin-top: 1.5rem }
ul { padding: 0 } li { display: inline-block; padding: .1rem .6rem; margin: 0 .3rem .3rem 0; border-radius: 1rem }
.right { background: #dcf3e3 } .wrong { background: #fde0de } .undecided { background: #fdf0c9 }
.score { font-size: 1.25rem; margin-top: 0 } .bug { background: #e8eefc; padding: .6rem .9rem; border-radius: .4rem }
img { max-width: 100%; display: block } small { color: #596070 } summary { cursor: pointer; margin-top: .3rem }
pre { background: #f4f5f7; padding: .7rem; overflow-x: auto; font-size: .85rem; line-height: 1.2 }
</style>
)";

QString element(const char* tag, const QString& text, const char* kind = nullptr) {
    static const QRegularExpression control(R"([\x00-\x08\x0b-\x1f\x7f])");
    const QString opening =
        kind == nullptr ? QString(tag) : QString(R"(%1 class="%2")").arg(tag, kind);
    return QString("<%1>%2</%3>\n")
        .arg(opening, QString(text).remove(control).toHtmlEscaped(), tag);
}

QString listing(const QString& title, const QString& text, bool isOpen = false) {
    constexpr qsizetype longest = 20'000;
    if (text.trimmed().isEmpty()) {
        return {};
    }
    return (isOpen ? "<details open>" : "<details>") + element("summary", title) +
           element("pre", u'\n' + text.left(longest) + (text.size() > longest ? "\n[...]" : "")) +
           "</details>\n";
}

/// The search as far as the answer is legal, and the mistake.
QString pictureOf(const Maze& maze, const Judgement& judgement) {
    constexpr double sharpness = 2; // for screens with small pixels
    TrackedSearch search(maze, {}, judgement.algorithm, std::make_shared<Script>(judgement.replay));
    search.seek(endOfSearch);
    const Scene scene{.search = &search,
                      .theme = &Theme::light(),
                      .mistake = judgement.square,
                      .legal = judgement.legal,
                      .drawn = judgement.marked};
    const double pitch = std::min(44.0, 700.0 / std::max(maze.cols(), maze.rows()));
    const QImage image = Figure(maze, Theme::light(),
                                {.pitch = sharpness * pitch, .typeSize = qRound(sharpness * 12)})
                             .image(scene);
    QBuffer png;
    image.save(&png, "png");
    return QString(R"(<img width="%1" alt="%2" src="data:image/png;base64,%3">)")
        .arg(qRound(image.width() / sharpness))
        .arg(Feedback::tr("The maze, and the answer as far as it is right").toHtmlEscaped(),
             png.data().toBase64());
}

QString sectionOn(const Question& question, const Cell& cell) {
    const Result& result = *cell.result;
    const Judgement& judgement = result.judgement;
    QString section = element("h2", QString::fromStdString(question.name)) +
                      element("p", cell.explanation()) + pictureOf(question.maze, judgement);
    QStringList legend;
    if (judgement.square) {
        legend << Feedback::tr("The mistake is marked in red.");
    }
    if (!judgement.legal.empty()) {
        legend << Feedback::tr("A dotted frame marks each legal push.");
    }
    if (!judgement.marked.empty()) {
        legend << Feedback::tr("Pale dots are the rest of what the program marked.");
    }
    section += element("small", legend.join(u' '));
    section += listing(Feedback::tr("What the program printed"), QString::fromUtf8(result.output));
    section += listing(Feedback::tr("Its error messages"), result.errors,
                       judgement.mistake == Mistake::Crashed);
    if (QByteArrayView(question.bytes).isValidUtf8()) {
        section += listing(Feedback::tr("The maze's file, to try it yourself"),
                           QString::fromStdString(question.bytes));
    }
    return "<section>" + section + "</section>\n";
}

QString pageOn(const Results& results, const Row& row, std::optional<double> outOf) {
    QString score = Feedback::tr("Right on %1 of %2 mazes.")
                        .arg(row.count(Verdict::Right))
                        .arg(row.cells.size());
    if (row.count(Verdict::Undecided) > 0) {
        score += Feedback::tr(" Your teacher has yet to decide on %1.")
                     .arg(row.count(Verdict::Undecided));
    } else if (outOf) {
        score += Feedback::tr(" Grade: %1 of %2.")
                     .arg(row.student().grade(*outOf).value_or(0))
                     .arg(*outOf);
    }
    QString list;
    QString sections;
    bool hasToldOfBuild = false;
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
        const Cell& cell = row.cells[column];
        const Mark mark = cell.mark();
        const QString sign = mark.verdict == Verdict::Right   ? "✓ "
                             : mark.verdict == Verdict::Wrong ? "✗ "
                                                              : "? ";
        list += element("li", sign + QString::fromStdString(results.questions[column].name),
                        std::string(jsonName(mark.verdict)).c_str());
        if (cell.result && cell.result->isBeforeRun && !cell.overruled) {
            if (!std::exchange(hasToldOfBuild, true)) {
                sections +=
                    element("p", QString::fromStdString(mark.reason)) +
                    listing(Feedback::tr("What the build printed"), cell.result->errors, true);
            }
        } else if (mark.verdict != Verdict::Right && cell.result) {
            sections += sectionOn(results.questions[column], cell);
        }
    }
    const QString bug = likelyBug(results, row);
    return pageHead + element("title", row.name) + "</head><body>\n" + element("h1", row.name) +
           element("p", score, "score") + "<ul>\n" + list + "</ul>\n" +
           (bug.isEmpty() ? QString() : element("p", bug, "bug")) + sections + "</body></html>\n";
}

/// One step down from the folder, whatever the name holds.
QString placeOf(const Row& row) {
    static const QRegularExpression unsafe(R"([\x00-\x1f/\\:*?"<>|]|\A\.)");
    QString name = row.name.left(60).replace(unsafe, "-");
    return row.number.isEmpty()
               ? name
               : name.replace(u'_', u' ') + u'_' + row.number + "_assignsubmission_file_/feedback";
}

} // namespace

Saved saveFeedback(const Results& results, std::optional<double> outOf, const QString& folder,
                   const Progress& progress) {
    QStringList places;
    for (const Row& row : results.rows) {
        if (progress && !progress(static_cast<double>(places.size()) /
                                  static_cast<double>(results.rows.size()))) {
            return std::unexpected(Feedback::tr("cancelled"));
        }
        QString place = placeOf(row);
        while (places.contains(place, Qt::CaseInsensitive)) {
            place += u'+';
        }
        places << place;
        const QString path = QDir(folder).filePath(place + ".html");
        QDir().mkpath(QFileInfo(path).path()); // if it fails, so does the save, which says why
        const Saved saved = saveFile(path, [&](QIODevice& file) {
            file.write(pageOn(results, row, outOf).toUtf8());
            return Saved();
        });
        if (!saved) {
            return std::unexpected(path + ": " + saved.error());
        }
    }
    return {};
}

} // namespace mazestack::run

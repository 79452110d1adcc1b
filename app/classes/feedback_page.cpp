#include "classes/feedback.hpp"

#include "marking/result.hpp"
#include "render/figure.hpp"
#include "render/search/tracked_search.hpp"

#include <QBuffer>
#include <QImage>
#include <QRegularExpression>

#include <span>

namespace mazestack::classes {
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
h1 { margin-bottom: 0 } .lines { white-space: pre-line } section { border-top: 1px solid #d8dbe2; margin-top: 1.5rem }
ul { padding: 0 } li { display: inline-block; padding: .1rem .6rem; margin: 0 .3rem .3rem 0; border-radius: 1rem }
.right { background: #dcf3e3 } .wrong { background: #fde0de } .undecided { background: #fdf0c9 }
.score { font-size: 1.25rem; margin-top: 0 } .comment { white-space: pre-wrap; background: #e8eefc; padding: .6rem .9rem; border-radius: .4rem }
img { max-width: 100%; display: block } small { color: #596070 } summary { cursor: pointer; margin-top: .3rem }
pre { background: #f4f5f7; padding: .7rem; overflow-x: auto; font-size: .85rem; line-height: 1.2 }
pre mark { background: #fde0de; font-weight: bold }
</style>
)";

QString element(const char* tag, const QString& text, const char* kind = nullptr) {
    static const QRegularExpression control(R"([\x00-\x08\x0b-\x1f\x7f])");
    const QString opening =
        kind == nullptr ? QString(tag) : QString(R"(%1 class="%2")").arg(tag, kind);
    return QString("<%1>%2</%3>\n")
        .arg(opening, QString(text).remove(control).toHtmlEscaped(), tag);
}

QString listing(const QString& title, const QString& text) {
    constexpr qsizetype longest = 20'000;
    if (text.trimmed().isEmpty()) {
        return {};
    }
    return "<details>" + element("summary", title) +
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

QString linesAround(const SourceLine& faulty, const Sources& sources) {
    constexpr int eachSide = 4;
    QString lines;
    for (int number = std::max(faulty.number - eachSide, 1); number <= faulty.number + eachSide;
         ++number) {
        const QString line =
            QString("%1  ").arg(number, 4) +
            QString::fromUtf8(textOfLine({faulty.file, number}, sources)).left(200);
        lines += element(number == faulty.number ? "mark" : "span", line);
    }
    return element("small", QString::fromStdString(faulty.file)) + "<pre>" + lines + "</pre>\n";
}

QString detailsOf(const Result& result) {
    const Question& question = *result.question;
    QString details =
        result.source && result.sources ? linesAround(*result.source, *result.sources) : QString();
    const bool showsNothing = result.judgement.replay.empty() && result.judgement.marked.empty();
    const Judgement& shown = result.blamesWatchedStep() || (result.watched && showsNothing)
                                 ? result.watched->judgement
                                 : result.judgement;
    if (!result.isAboutWholeProgram()) {
        QStringList legend;
        legend << (shown.square ? Feedback::tr("The mistake is marked in red.") : QString());
        legend << (shown.legal.empty() ? QString()
                                       : Feedback::tr("A dotted frame marks each legal push."));
        legend << (shown.marked.empty()
                       ? QString()
                       : Feedback::tr("Pale dots are the rest of what the program marked."));
        std::ranges::transform(result.judgement.notes, std::back_inserter(legend),
                               QString::fromStdString);
        details +=
            pictureOf(question.maze, shown) + element("small", legend.join(u' ').simplified());
    }
    details +=
        listing(Feedback::tr("What the program printed"), QString::fromStdString(result.output));
    details += listing(Feedback::tr("Its error messages"), QString::fromStdString(result.errors));
    if (QByteArrayView(question.bytes).isValidUtf8() && !result.isAboutWholeProgram()) {
        details += listing(Feedback::tr("The maze's file, to try it yourself"),
                           QString::fromStdString(question.bytes));
    }
    return details;
}

/// The marks that are not right, in groups with one label. In each group, the first is the one
/// that explains it best. The groups of wrong answers come first.
std::vector<std::vector<const Mark*>> kindsOfFailure(const Student& student) {
    std::vector<const Mark*> marks;
    for (const Mark& mark : student.marks) {
        if (mark.result && mark.verdict != Verdict::Right) {
            marks.push_back(&mark);
        }
    }
    std::ranges::stable_sort(marks, {}, [](const Mark* mark) {
        return std::tuple(mark->verdict, !mark->result->isWatched,
                          mark->result->question->maze.size().area());
    });
    std::vector<std::vector<const Mark*>> kinds;
    for (const Mark* mark : marks) {
        const auto same =
            std::ranges::find(kinds, mark->label, [](const auto& kind) { return kind[0]->label; });
        (same == kinds.end() ? kinds.emplace_back() : *same).push_back(mark);
    }
    return kinds;
}

/// The student's part of an explanation. The options of the command line are the teacher's.
QString explanationOf(const Mark& mark) {
    Judgement judgement = mark.result->judgement;
    judgement.option.clear();
    if (judgement.kind == AnswerKind::Drawing || mark.result->source) {
        judgement.quote.clear(); // the picture or the source shows the place better
    }
    QString own = QString::fromStdString(check::withMessage(judgement).message);
    if (mark.label == mark.result->label()) {
        return own;
    }
    const QString decision = QString::fromStdString(mark.reason);
    return mark.result->isAboutWholeProgram() ? decision + u' ' + own : decision;
}

QString namesOf(std::span<const Mark* const> marks) {
    QString list;
    for (const Mark* mark : marks) {
        const QString sign = mark->verdict == Verdict::Right   ? "✓ "
                             : mark->verdict == Verdict::Wrong ? "✗ "
                                                               : "? ";
        list += element("li", sign + QString::fromStdString(mark->result->question->name),
                        std::string(jsonName(mark->verdict)).c_str());
    }
    return list.isEmpty() ? list : "<ul>\n" + list + "</ul>\n";
}

QString sectionOn(const std::vector<const Mark*>& kind, bool hasEveryMaze) {
    const Result& result = *kind[0]->result;
    const QString explained = element("p", explanationOf(*kind[0]), "lines") + detailsOf(result);
    if (result.isAboutWholeProgram()) {
        return "<section>" + explained + (hasEveryMaze ? QString() : namesOf(kind)) +
               "</section>\n";
    }
    const QString others = namesOf(std::span(kind).subspan(1));
    return "<section>" + namesOf(std::span(kind).first(1)) + explained +
           (others.isEmpty()
                ? others
                : element("p", Feedback::tr("These mazes had the same kind of result:")) + others) +
           "</section>\n";
}

QString scoreOf(const Student& student) {
    const std::int64_t right = student.count(Verdict::Right);
    return Feedback::tr("Right on %1 of %2 mazes.")
        .arg(right)
        .arg(right + student.count(Verdict::Wrong) + student.waiting());
}

} // namespace

QString summaryFor(const Student& student) {
    QStringList sentences{student.waiting() == 0 ? scoreOf(student) : QString()};
    if (const auto kinds = kindsOfFailure(student);
        !kinds.empty() && kinds[0][0]->verdict == Verdict::Wrong) {
        const Mark& mark = *kinds[0][0];
        sentences << (mark.result->isAboutWholeProgram()
                          ? QString()
                          : Feedback::tr("On the maze %1:")
                                .arg(QString::fromStdString(mark.result->question->name)));
        sentences << explanationOf(mark);
    }
    return (sentences << QString::fromStdString(student.comment)).join(u' ');
}

QByteArray feedbackPage(const Gradebook& book, const Student& student) {
    const bool isAllWaiting = student.waiting() == std::ssize(student.marks);
    QString score = isAllWaiting ? QString() : scoreOf(student);
    if (const auto grade = book.outOf ? student.grade(*book.outOf) : student.typedGrade) {
        score += u' ' + (book.outOf ? Feedback::tr("Grade: %1 of %2.").arg(*grade).arg(*book.outOf)
                                    : Feedback::tr("Grade: %1.").arg(*grade));
    } else if (isAllWaiting) {
        score = Feedback::tr("Your teacher has yet to decide on your work.");
    } else if (student.waiting() > 0) {
        score += u' ' + Feedback::tr("Your teacher has yet to decide on %1 of the mazes.")
                            .arg(student.waiting());
    }
    const QString name = QString::fromStdString(student.name);
    QString page = pageHead + element("title", name) + "</head><body>\n" + element("h1", name) +
                   element("p", score.trimmed(), "score");
    page += student.comment.empty()
                ? QString()
                : element("p", QString::fromStdString(student.comment), "comment");
    std::vector<const Mark*> right;
    for (const Mark& mark : student.marks) {
        if (mark.result && mark.verdict == Verdict::Right) {
            right.push_back(&mark);
        }
    }
    page += namesOf(right);
    for (const auto& kind : kindsOfFailure(student)) {
        page += sectionOn(kind, kind.size() == student.marks.size());
    }
    return QString(page + "</body></html>\n").toUtf8();
}

bool isFeedbackPage(QByteArrayView beginning) {
    constexpr qsizetype ownPart = 150;
    return beginning.startsWith(QByteArrayView(pageHead).first(ownPart));
}

} // namespace mazestack::classes

#include "widgets/dialogs/messages.hpp"

#include "state/document.hpp"
#include "state/job.hpp"

#include <QFileInfo>
#include <QMessageBox>
#include <QProgressDialog>
#include <QPushButton>
#include <QTimer>

namespace mazestack {
namespace {

using namespace std::chrono_literals;

QString paragraph(const QString& text) {
    return QStringLiteral("<p>%1</p>")
        .arg(text.toHtmlEscaped().replace(u'\n', QStringLiteral("<br>")));
}

QMessageBox* makeBox(QWidget* parent, QMessageBox::Icon icon, const QString& headline,
                     const QString& html) {
    auto* box = new QMessageBox(icon, QCoreApplication::applicationName(), {},
                                QMessageBox::NoButton, parent);
    box->setTextFormat(Qt::RichText);
    box->setText(QStringLiteral("<b>%1</b>%2").arg(paragraph(headline), html));
    return box;
}

void showBox(QMessageBox* box) {
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setStandardButtons(QMessageBox::Ok);
    box->setEscapeButton(QMessageBox::Ok);
    box->open();
}

} // namespace

QString Messages::sentence(QString clause) {
    if (!clause.isEmpty() && clause.back() != u'.') {
        clause += u'.';
    }
    return clause.left(1).toUpper() + clause.mid(1);
}

QStringList Messages::sentences(const std::vector<std::string>& clauses) {
    QStringList all;
    for (const std::string& clause : clauses) {
        all << sentence(QString::fromStdString(clause));
    }
    return all;
}

QString Messages::causeOf(const ReadError& error) {
    const QString cause = QString::fromStdString(error.cause);
    return sentence(error.isAboutEncoding || error.isAboutPicture ? cause.section(u':', 0, 0)
                                                                  : cause);
}

void Messages::list(QWidget* parent, const QString& headline, const QStringList& lines) {
    constexpr qsizetype mostInView = 6;
    QString html;
    for (const QString& line : lines.mid(0, mostInView)) {
        html += paragraph(sentence(line));
    }
    QMessageBox* box = makeBox(parent, QMessageBox::Information, headline, html);
    if (lines.size() > mostInView) {
        box->setText(box->text() + paragraph(tr("Show Details lists all %1.").arg(lines.size())));
        box->setDetailedText(lines.join(u'\n'));
    }
    showBox(box);
}

void Messages::complain(QWidget* parent, const QString& headline, const QString& cause) {
    showBox(makeBox(parent, QMessageBox::Warning, headline, paragraph(sentence(cause))));
}

void Messages::complain(QWidget* parent, const QString& name, const ReadError& error,
                        const std::function<void()>& readAs) {
    const QString cause = causeOf(error);
    QString html = paragraph(
        error.line > 0 ? tr("Line %1, column %2: %3").arg(error.line).arg(error.column).arg(cause)
                       : cause);
    if (!error.excerpt.empty()) {
        const QString caret = QString(std::max(0, error.excerptColumn - 1), u' ') + u'^';
        html += QStringLiteral("<pre>%1\n%2</pre>")
                    .arg(QString::fromStdString(error.excerpt).replace(u'\t', u' ').toHtmlEscaped(),
                         caret);
    }
    QMessageBox* box =
        makeBox(parent, QMessageBox::Warning, tr("Cannot open “%1”").arg(name), html);
    if (readAs && (!error.symbols.empty() || error.isAboutEncoding || error.isAboutPicture)) {
        QObject::connect(box->addButton(tr("Read &As…"), QMessageBox::ActionRole),
                         &QPushButton::clicked, parent, readAs, Qt::QueuedConnection);
    }
    showBox(box);
}

void Messages::complainOfMemory(QWidget* parent) {
    complain(parent, tr("There is not enough memory for that"),
             tr("The open maze and your edits are as they were."));
}

std::optional<int> Messages::ask(QWidget* parent, const QString& question, const QString& detail,
                                 const QStringList& answers) {
    const std::unique_ptr<QMessageBox> box(
        makeBox(parent, QMessageBox::Question, question, paragraph(detail)));
    QList<QAbstractButton*> buttons;
    for (const QString& answer : answers) {
        buttons << box->addButton(answer, buttons.isEmpty() ? QMessageBox::AcceptRole
                                                            : QMessageBox::DestructiveRole);
    }
    box->addButton(QMessageBox::Cancel);
    box->setDefaultButton(qobject_cast<QPushButton*>(buttons.front()));
    box->exec();
    const auto index = static_cast<int>(buttons.indexOf(box->clickedButton()));
    return index >= 0 ? std::optional(index) : std::nullopt;
}

bool Messages::waitFor(QWidget* parent, const QString& label, Document& document,
                       const std::function<void(const Progress&)>& work) {
    bool isDone = false;
    Job job(document);
    QObject::connect(&job, &Job::ranOutOfMemory, [parent] { complainOfMemory(parent); });
    bool hasChanged = false;
    QObject::connect(&document, &Document::aboutToChange, &job, [&] { hasChanged = true; });
    job.start(
        [&](const Progress& progress) {
            work(progress);
            return true;
        },
        [&](bool) { isDone = true; });
    job.waitFor(15ms);
    if (job.isRunning()) {
        QProgressDialog dialog(paragraph(label), tr("Cancel"), 0, 101, parent);
        QTimer ticks;
        QObject::connect(&ticks, &QTimer::timeout,
                         [&] { dialog.setValue(qRound(100 * job.progress())); });
        QObject::connect(&job, &Job::runningChanged, &dialog, &QDialog::accept);
        ticks.start(50ms);
        dialog.exec();
    }
    job.stop(); // the work uses the caller's variables
    if (hasChanged && !isDone) {
        complain(parent, tr("The maze changed before that was done"),
                 tr("The window shows the new maze. Please try again."));
    }
    return isDone;
}

bool Messages::save(QWidget* parent, const QString& path, Document& document,
                    const std::function<Saved(const Progress&)>& work) {
    const QString name = QFileInfo(path).fileName();
    Saved saved = std::unexpected(QString());
    bool isDone = false;
    document.keepMazeDuring([&] {
        isDone = waitFor(parent, tr("Saving “%1”…").arg(name), document,
                         [&](const Progress& progress) { saved = work(progress); });
    });
    if (isDone && !saved) {
        complain(parent, tr("Cannot save “%1”").arg(name), saved.error());
    }
    return saved.has_value(); // a cancel may have come too late
}

} // namespace mazestack

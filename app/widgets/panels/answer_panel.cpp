#include "widgets/panels/answer_panel.hpp"

#include "widgets/dialogs/file_dialogs.hpp"
#include "widgets/dialogs/messages.hpp"
#include "widgets/panels/plain_widgets.hpp"
#include "widgets/programs/own_program.hpp"

#include <QCheckBox>
#include <QFileInfo>
#include <QMimeData>
#include <QVBoxLayout>

namespace mazestack {
namespace {

/// Leaves to the panel what it cannot take itself: a file, or too much text.
class AnswerText : public LitText {
public:
    explicit AnswerText(AnswerPanel& panel) : LitText("answer"), panel_(panel) {}

protected:
    /// A program that is dropped here goes on to the window.
    bool canInsertFromMimeData(const QMimeData* offered) const override {
        return LitText::canInsertFromMimeData(offered) &&
               !OwnProgram::isProgram(offered->urls().value(0).toLocalFile());
    }

    void insertFromMimeData(const QMimeData* offered) override {
        if (offered == nullptr) { // the clipboard is empty
            return;
        }
        if (offered->hasUrls() || offered->text().size() > mostBytesShown ||
            document()->isEmpty()) {
            panel_.take(*offered);
        } else {
            LitText::insertFromMimeData(offered);
        }
    }

private:
    AnswerPanel& panel_;
};

} // namespace

AnswerPanel::AnswerPanel(const Display& display, Answer& answer)
    : answer_(answer), verdict_(new Banner(display, "verdict")), text_(new AnswerText(*this)),
      source_(plainLabel("answerFile")),
      visited_(new QCheckBox(tr("My program shows only visited squares"))) {
    text_->setAccessibleName(tr("Answer"));
    text_->setPlaceholderText(tr("Paste what your program printed for this maze, or type a path "
                                 "such as (0, 0) (1, 0) (1, 1)"));
    visited_->setToolTip(tr("For programs that show where the search went, and no path"));
    visited_->setFocusPolicy(Qt::TabFocus);
    visited_->setMinimumWidth(1);
    auto* open = keyButton(tr("Open an Output…"), this, [this] {
        if (const QString path = FileDialogs::anyToOpen(this, tr("Open an Output"));
            !path.isEmpty()) {
            typing_.stop();
            answer_.open(path);
        }
    });
    setFocusProxy(text_);

    auto* foot = new QGridLayout;
    foot->setContentsMargins(8, 4, 8, 4);
    foot->setSpacing(4);
    foot->addWidget(open, 0, 0);
    foot->addWidget(source_, 0, 1);
    foot->addWidget(visited_, 1, 0, 1, 2);
    foot->setColumnStretch(1, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(verdict_);
    layout->addWidget(text_, 1);
    layout->addLayout(foot);

    typing_.setSingleShot(true);
    typing_.setInterval(250);
    connect(text_, &QPlainTextEdit::textChanged, &typing_, qOverload<>(&QTimer::start));
    connect(&typing_, &QTimer::timeout, this, [this] {
        isTyped_ = true;
        answer_.setBytes(text_->toPlainText().toUtf8());
    });
    connect(&answer, &Answer::read, this, [this] { showBytes(answer_.bytes()); });
    connect(&answer, &Answer::judged, this, &AnswerPanel::followJudgement);
    connect(visited_, &QCheckBox::toggled, this, &AnswerPanel::optionsChanged);
}

void AnswerPanel::take(const QMimeData& offered) {
    if (const QString path = offered.urls().value(0).toLocalFile(); !path.isEmpty()) {
        typing_.stop();
        answer_.open(path);
    } else {
        setText(offered.text().toUtf8());
    }
}

void AnswerPanel::setText(const QByteArray& bytes) {
    showBytes(bytes);
    answer_.setBytes(bytes);
}

bool AnswerPanel::acceptsVisited() const {
    return visited_->isChecked();
}

/// As an edit, so that Undo brings back whatever was typed there.
void AnswerPanel::showBytes(const QByteArray& bytes) {
    QTextCursor all(text_->document());
    all.select(QTextCursor::Document);
    all.insertText(LitText::textOf(bytes));
    text_->setReadOnly(bytes.size() > LitText::mostBytesShown);
    text_->moveCursor(QTextCursor::Start);
    typing_.stop();
    isTyped_ = false;
}

void AnswerPanel::followJudgement() {
    const auto& judgement = answer_.judgement();
    const bool isProse = judgement && judgement->kind && judgement->kind != AnswerKind::Drawing;
    text_->setLineWrapMode(isProse ? QPlainTextEdit::WidgetWidth : QPlainTextEdit::NoWrap);
    const QString name = QFileInfo(answer_.path()).fileName();
    source_->setText(answer_.bytes().size() > LitText::mostBytesShown
                         ? tr("%1 (only the beginning is shown)").arg(name).trimmed()
                         : name);
    showVerdict();
}

void AnswerPanel::showVerdict() {
    const auto& judgement = answer_.judgement();
    verdict_->setVisible(judgement.has_value());
    if (!judgement) {
        return;
    }
    const bool isRight = judgement->verdict == Verdict::Right;
    const bool isWrong = judgement->verdict == Verdict::Wrong;
    QStringList texts{isRight               ? tr("Correct.")
                      : !isWrong            ? tr("Cannot tell.")
                      : judgement->line > 0 ? tr("Wrong on line %L1.").arg(judgement->line)
                                            : tr("Wrong.")};
    texts << Messages::sentence(QString::fromStdString(judgement->advice));
    texts << Messages::sentences(judgement->notes);
    verdict_->setText(texts.join(u' ').simplified(), isRight   ? &Theme::solution
                                                     : isWrong ? &Theme::failure
                                                               : &Theme::cross);
}

void AnswerPanel::light(std::int64_t line, const QColor& colour) {
    if (!answer_.judgement()) {
        verdict_->hide();
    }
    text_->light(line, colour, !isTyped_ || !text_->hasFocus()); // it must not move under a typist
}

} // namespace mazestack

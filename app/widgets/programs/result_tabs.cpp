#include "widgets/programs/result_tabs.hpp"

#include "widgets/dialogs/messages.hpp"

#include <QFileInfo>
#include <QVBoxLayout>

namespace mazestack {
namespace {

constexpr int codeTab = 0;
constexpr int outputTab = 1;

QString numbered(const std::string& source) {
    QStringList lines = LitText::textOf(QByteArray::fromStdString(source))
                            .remove(u'\r')
                            .replace(u'\t', QStringLiteral("    "))
                            .split(u'\n');
    const auto digits = static_cast<int>(QString::number(lines.size()).size());
    for (int number = 0; QString & line : lines) {
        line.prepend(QStringLiteral("%1  ").arg(++number, digits));
    }
    return lines.join(u'\n');
}

/// The file that is blamed, or that holds the search, or else the longest one.
std::string fileToShow(const Result& result) {
    if (result.source || result.watched) {
        return result.source ? result.source->file : result.watched->beginning.file;
    }
    if (!result.sources || result.sources->empty()) {
        return {};
    }
    const auto length = [](const auto& source) { return source.second.size(); };
    return std::ranges::max_element(*result.sources, {}, length)->first;
}

} // namespace

QColor stepLineColour(const Theme& theme) {
    return blend(theme.floor, theme.thread, 0.22);
}

QColor mistakeLineColour(const Theme& theme) {
    return blend(theme.floor, theme.failure, 0.25);
}

ResultTabs::ResultTabs(const Display& display)
    : display_(display), advice_(new Banner(display, "advice")) {
    setDocumentMode(true);
    setElideMode(Qt::ElideMiddle);
    setFocusPolicy(Qt::TabFocus);
    for (LitText* text : {code_, output_}) {
        text->setReadOnly(true);
        text->setAcceptDrops(false);
        text->setFocusPolicy(Qt::TabFocus); // after a click, the arrow keys still take steps
    }
    code_->setAccessibleName(tr("Code"));
    output_->setAccessibleName(tr("Output"));
    output_->setPlaceholderText(tr("Nothing was printed."));
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(advice_);
    layout->addWidget(output_, 1);
    addTab(code_, tr("Code"));
    addTab(page, tr("Output"));
    setResult(nullptr);
}

void ResultTabs::setResult(std::shared_ptr<const Result> result) {
    result_ = std::move(result);
    file_.clear();
    code_->clear();
    output_->clear();
    showFile(result_ ? fileToShow(*result_) : std::string());
    setTabVisible(codeTab, !file_.empty());
    setTabVisible(outputTab, result_ != nullptr);
    if (!result_) {
        return;
    }
    QString printed = LitText::textOf(QByteArray::fromStdString(result_->output));
    if (!result_->errors.empty()) {
        printed += (printed.isEmpty() ? "" : "\n") +
                   LitText::textOf(QByteArray::fromStdString(result_->errors));
    }
    output_->setPlainText(printed);

    const Judgement& judgement = result_->judgement;
    std::vector<std::string> advice = judgement.notes;
    advice.insert(advice.begin(), judgement.advice);
    advice.push_back(result_->outcome == Outcome::Held ? judgement.option : result_->whyNotWatched);
    std::erase(advice, "");
    QStringList paragraphs;
    std::ranges::transform(advice, std::back_inserter(paragraphs), QString::fromStdString);
    advice_->setText(paragraphs.join(u'\n'), &Theme::cross);
    advice_->setVisible(!paragraphs.isEmpty());

    const bool codeExplains =
        result_->outcome != Outcome::Held && (result_->source || result_->watched);
    setCurrentIndex(codeExplains && !file_.empty() ? codeTab : outputTab);
}

void ResultTabs::showFile(const std::string& file) {
    if (file == file_ || !result_->sources || !result_->sources->contains(file)) {
        return;
    }
    file_ = file;
    code_->setPlainText(numbered(result_->sources->at(file)));
    setTabText(codeTab, Messages::buttonText(QFileInfo(QString::fromStdString(file)).fileName()));
}

void ResultTabs::lightCode(const std::optional<SourceLine>& line, const QColor& colour) {
    if (line) {
        showFile(line->file);
    }
    code_->light(line && line->file == file_ ? line->number : 0, colour);
}

void ResultTabs::lightStep(const std::optional<SourceLine>& code, std::int64_t output) {
    lightCode(code, stepLineColour(display_.theme()));
    output_->light(output, stepLineColour(display_.theme()));
}

void ResultTabs::lightEnd(const std::optional<SourceLine>& lastStep) {
    const Theme& theme = display_.theme();
    if (result_->source) {
        lightCode(result_->source, mistakeLineColour(theme));
    } else {
        lightCode(lastStep, stepLineColour(theme));
    }
    output_->light(result_->judgement.mistake ? result_->judgement.line : 0,
                   mistakeLineColour(theme));
}

} // namespace mazestack

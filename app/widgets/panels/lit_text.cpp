#include "widgets/panels/lit_text.hpp"

#include <QFontDatabase>
#include <QScrollBar>
#include <QStringDecoder>
#include <QTextBlock>

namespace mazestack {

LitText::LitText(const char* name) {
    setObjectName(name);
    setLineWrapMode(NoWrap);
    setTabChangesFocus(true);
    setFrameShape(NoFrame);
    setFont(QFont(QFontDatabase::systemFont(QFontDatabase::FixedFont).families()));
    setMinimumSize(60, 30);
}

QString LitText::textOf(const QByteArray& bytes) {
    QStringDecoder decode(QStringDecoder::encodingForData(bytes).value_or(QStringDecoder::Utf8));
    return decode(bytes.left(mostBytesShown));
}

void LitText::light(std::int64_t line, const QColor& colour, bool scrolls) {
    const QTextBlock block = document()->findBlockByNumber(static_cast<int>(line - 1));
    QList<QTextEdit::ExtraSelection> lit;
    if (block.isValid()) {
        QTextCursor whole(block);
        if (block.lineCount() > 1) {
            whole.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        }
        lit << QTextEdit::ExtraSelection{whole, {}};
        lit.back().format.setBackground(colour);
        lit.back().format.setProperty(QTextFormat::FullWidthSelection, true);
    }
    setExtraSelections(lit);
    followsLitLine_ = scrolls;
    scrollToLitLine(false);
}

void LitText::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    scrollToLitLine(true);
}

void LitText::scrollToLitLine(bool evenIfInView) {
    const auto lit = extraSelections();
    if (!followsLitLine_ || lit.isEmpty()) {
        return;
    }
    QScrollBar& bar = *verticalScrollBar();
    const int number = lit.front().cursor.block().firstLineNumber();
    if (evenIfInView || number <= bar.value() || number >= bar.value() + bar.pageStep() - 1) {
        bar.setValue(number - bar.pageStep() / 2);
    }
}

} // namespace mazestack

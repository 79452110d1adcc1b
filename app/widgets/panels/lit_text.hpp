#pragma once

#include <QPlainTextEdit>

namespace mazestack {

/// Plain text in a typewriter font, in which one line can be lit.
class LitText : public QPlainTextEdit {
public:
    /// Laying out more would hold up the window. All of a longer answer is still judged.
    static constexpr qsizetype mostBytesShown = 200'000;

    explicit LitText(const char* name);

    /// Lights a line, counted from 1, or none for 0.
    void light(std::int64_t line, const QColor& colour, bool scrolls = true);
    /// The beginning of what a program has printed, as text.
    static QString textOf(const QByteArray& bytes);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void scrollToLitLine(bool evenIfInView);

    bool followsLitLine_ = false;
};

} // namespace mazestack

#pragma once

#include "state/answer.hpp"
#include "widgets/panels/banner.hpp"
#include "widgets/panels/lit_text.hpp"

class QCheckBox;
class QLabel;
class QMimeData;

namespace mazestack {

/// The text of an answer, which can be typed, pasted, dropped or opened, under the verdict on it.
class AnswerPanel : public QWidget {
    Q_OBJECT

public:
    AnswerPanel(const Display& display, Answer& answer);

    /// A file, or text in place of all that there is.
    void take(const QMimeData& offered);
    void setText(const QByteArray& bytes);
    bool acceptsVisited() const;
    /// Lights a line, counted from 1, or none for 0.
    void light(std::int64_t line, const QColor& colour);

signals:
    void optionsChanged();

private:
    void showBytes(const QByteArray& bytes);
    void followJudgement();
    void showVerdict();

    Answer& answer_;
    Banner* verdict_;
    LitText* text_;
    QLabel* source_;
    QCheckBox* visited_;
    QTimer typing_;
    /// Whether the last change was the user's typing.
    bool isTyped_ = false;
};

} // namespace mazestack

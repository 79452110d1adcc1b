#pragma once

#include "marking/result.hpp"
#include "widgets/panels/banner.hpp"
#include "widgets/panels/lit_text.hpp"

#include <QTabWidget>

namespace mazestack {

/// A program's source, and all that it printed for one maze.
class ResultTabs : public QTabWidget {
    Q_OBJECT

public:
    explicit ResultTabs(const Display& display);

    /// It turns to the tab that explains most. Null hides both tabs.
    void setResult(std::shared_ptr<const Result> result);
    /// Lights the lines that one step comes from. An output line of 0 is none.
    void lightStep(const std::optional<SourceLine>& code, std::int64_t output);
    /// Lights the lines of the mistake. `lastStep` is for a result that blames no line of code.
    void lightEnd(const std::optional<SourceLine>& lastStep);

private:
    void showFile(const std::string& file);
    void lightCode(const std::optional<SourceLine>& line, const QColor& colour);

    const Display& display_;
    std::shared_ptr<const Result> result_;
    std::string file_;
    LitText* code_ = new LitText("code");
    LitText* output_ = new LitText("output");
    Banner* advice_;
};

/// The colours behind a line that a step comes from, and behind one that has a mistake.
QColor stepLineColour(const Theme& theme);
QColor mistakeLineColour(const Theme& theme);

} // namespace mazestack

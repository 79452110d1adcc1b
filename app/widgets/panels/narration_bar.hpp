#pragma once

#include "state/workspace.hpp"

#include <QWidget>

namespace mazestack {

/// Says what the last step did, and how the search, a prediction or an answer came out.
/// Its height does not depend on what it says, so that the maze above it never jumps.
class NarrationBar : public QWidget {
    Q_OBJECT

public:
    explicit NarrationBar(Workspace& workspace, QWidget* parent = nullptr);

    /// All that it says.
    QString text() const;
    QSize sizeHint() const override;

signals:
    void spoke(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    enum class Tone { Plain, Good, Bad };
    struct Words {
        /// Bold, on a line of its own; empty in mid-search.
        QString headline;
        QString sentence;
        Tone tone = Tone::Plain;
    };
    Words words() const;
    Words wordsOfSearch() const;
    Words wordsOfPrediction() const;
    QString comparison() const;

    Workspace& workspace_;
};

} // namespace mazestack

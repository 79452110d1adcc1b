#pragma once

#include "render/theme.hpp"
#include "state/content.hpp"
#include "state/job.hpp"

#include <QDialog>

namespace mazestack {

/// Settles a toss-up: shows a small picture of each way to read a file, and asks which is meant.
class ReadingDialog : public QDialog {
    Q_OBJECT

public:
    ReadingDialog(const MazeSource& source, const ReadError& tossUp, const Theme& theme,
                  QWidget* parent);

signals:
    void chosen(const mazestack::MazeSource& source);
    /// The user would rather say in detail how the file is meant.
    void readAsWanted();

private:
    Job previews_;
};

} // namespace mazestack

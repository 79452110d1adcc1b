#pragma once

#include "render/theme.hpp"

#include <QDialog>

namespace mazestack {

class Actions;

/// The student's page, how the search works, the legend, the shortcuts and the file formats. The
/// legend is drawn by the maze painter, the shortcuts are read off the actions, and the formats are
/// the manual's page, so none can go stale.
class HelpDialog : public QDialog {
    Q_OBJECT

public:
    HelpDialog(const Theme& theme, const Actions& actions, QWidget* parent);

private:
    QWidget* legend(const Theme& theme) const;
    static QString howItWorks();
    static QString shortcuts(const Actions& actions);
};

} // namespace mazestack

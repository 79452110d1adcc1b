#pragma once

#include "state/preferences.hpp"
#include "widgets/programs/run_settings.hpp"

#include <QWidget>

class QLabel;
class QLineEdit;
class QPushButton;

namespace mazestack {

/// The first page of Mark a Class. It asks for the submissions, and keeps the rest behind a button.
class ClassStart : public QWidget {
    Q_OBJECT

public:
    explicit ClassStart(Preferences& preferences);

    RunSettings settings() const { return RunSettings(preferences_.markClass.get()); }
    void setPath(const QString& path);

signals:
    void markWanted();

private:
    void editSettings();
    void store(const RunSettings& settings);

    Preferences& preferences_;
    QLineEdit* path_;
    QLabel* options_;
    QPushButton* mark_;
};

} // namespace mazestack

#pragma once

#include <mazestack/generate.hpp>

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QSpinBox;

namespace mazestack {

/// Asks for a number of columns and rows within the limits.
class SizeDialog : public QDialog {
    Q_OBJECT

public:
    SizeDialog(const QString& title, Size size, QWidget* parent);

    Size mazeSize() const;

protected:
    QFormLayout& form() { return *form_; }

private:
    QFormLayout* form_;
    QSpinBox* cols_;
    QSpinBox* rows_;
};

/// Asks for a new maze, blank or generated.
class NewMazeDialog : public SizeDialog {
    Q_OBJECT

public:
    explicit NewMazeDialog(QWidget* parent);

    /// If so, only the recipe's size and model count.
    bool isBlank() const;
    Recipe recipe() const;

private:
    QComboBox* model_;
    QComboBox* style_;
    QSpinBox* loops_;
    QSpinBox* seed_;
    QCheckBox* unsolvable_;
};

} // namespace mazestack

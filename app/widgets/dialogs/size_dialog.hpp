#pragma once

#include <mazestack/generate.hpp>

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QSpinBox;

namespace mazestack {

/// Asks for a number of columns and rows within the limits. For a blank maze it also asks for walls
/// or cells, and for a generated one it asks for the whole recipe.
class SizeDialog : public QDialog {
    Q_OBJECT

public:
    enum class Purpose { Resize, Blank, Generate };

    SizeDialog(const QString& title, Purpose purpose, Size size, QWidget* parent);

    Size mazeSize() const;
    /// Requires the purpose `Blank` or `Generate`.
    Model model() const;
    /// Requires the purpose `Generate`.
    Recipe recipe() const;

private:
    void addRecipeFields(QFormLayout& form);

    QSpinBox* cols_ = nullptr;
    QSpinBox* rows_ = nullptr;
    QComboBox* model_ = nullptr;
    QComboBox* style_ = nullptr;
    QSpinBox* loops_ = nullptr;
    QSpinBox* seed_ = nullptr;
    QCheckBox* unsolvable_ = nullptr;
};

} // namespace mazestack

#pragma once

#include "export/export.hpp"
#include "state/display.hpp"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPushButton;
class QSpinBox;

namespace mazestack {

/// Chooses what to export, shows a preview of it, and writes the file or copies the picture.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// `second` is a search that is shown beside the first, or null.
    ExportDialog(Document& document, const Display& display, const Display* second,
                 QWidget* parent);

    /// What was done, for the status bar; empty until something was.
    const QString& remark() const { return remark_; }

private:
    void addFields();
    ExportKind kind() const;
    ExportJob job() const;
    void showFieldsOfKind();
    void preview();
    QString defaultName() const;
    bool saveAs(const QString& title, const QString& name, WorksheetPages pages);
    void save();
    void copy();

    Document& document_;
    const Display& display_;
    const Display* second_;
    QFormLayout* form_;
    QComboBox* kind_;
    QComboBox* theme_;
    QComboBox* paper_;
    QSpinBox* step_ = nullptr;
    QSpinBox* first_ = nullptr;
    QSpinBox* last_ = nullptr;
    QSpinBox* pitch_ = nullptr;
    QSpinBox* seconds_ = nullptr;
    QSpinBox* copies_ = nullptr;
    QSpinBox* seed_ = nullptr;
    QLineEdit* title_;
    QCheckBox* stack_;
    QCheckBox* caption_;
    QCheckBox* shortest_;
    QCheckBox* separateKey_;
    QLabel* picture_;
    QLabel* size_;
    QPushButton* save_ = nullptr;
    QPushButton* copy_ = nullptr;
    QString remark_;
    Job previewJob_;
};

} // namespace mazestack

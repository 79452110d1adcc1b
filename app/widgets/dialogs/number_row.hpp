#pragma once

#include <QFormLayout>
#include <QSpinBox>

namespace mazestack {

/// Adds a labelled box for a whole number to a form, which owns it.
inline QSpinBox* addNumber(QFormLayout& form, const QString& label, int least, int most,
                           int value) {
    auto* box = new QSpinBox;
    box->setRange(least, most);
    box->setValue(value);
    form.addRow(label, box);
    return box;
}

} // namespace mazestack

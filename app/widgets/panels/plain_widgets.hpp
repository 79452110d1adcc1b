#pragma once

#include <QLabel>
#include <QPushButton>

namespace mazestack {

/// A label that never takes its text for HTML, and never widens the window.
inline QLabel* plainLabel(const char* name, bool wraps = false) {
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(wraps);
    QSizePolicy policy = label->sizePolicy();
    policy.setHorizontalPolicy(QSizePolicy::Ignored);
    label->setSizePolicy(policy);
    return label;
}

inline QLabel* headingLabel(const char* name) {
    QLabel* label = plainLabel(name, true);
    QFont bold;
    bold.setBold(true);
    label->setFont(bold);
    return label;
}

/// A button that Enter presses, since Space is Run. A click on it leaves the keys where they were.
inline QPushButton* keyButton(const QString& text, QObject* owner,
                              const std::function<void()>& action) {
    auto* button = new QPushButton(text);
    button->setFocusPolicy(Qt::TabFocus);
    button->setAutoDefault(true);
    QObject::connect(button, &QPushButton::clicked, owner, action);
    return button;
}

} // namespace mazestack

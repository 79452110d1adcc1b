#pragma once

#include <QAccessible>
#include <QWidget>

namespace mazestack {

/// Makes a text the widget's accessible description, and has a screen reader say it.
inline void announce(QWidget& widget, const QString& text) {
    if (widget.accessibleDescription() == text) {
        return;
    }
    widget.setAccessibleDescription(text); // which is read out if the widget has the focus
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent event(&widget, text);
    QAccessible::updateAccessibility(&event);
#endif
}

} // namespace mazestack

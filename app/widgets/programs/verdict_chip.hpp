#pragma once

#include "state/display.hpp"

#include <QStyledItemDelegate>

namespace mazestack {

/// Draws an item of a list or a table as a small tile with a tick, a cross or a question mark.
/// The item's `Qt::UserRole` holds the verdict, and its text holds the sign.
class VerdictChip : public QStyledItemDelegate {
public:
    VerdictChip(const Display& display, QObject* parent)
        : QStyledItemDelegate(parent), display_(display) {}

    /// What an item needs to show a mark. The tip says `name` and the label.
    static QMap<int, QVariant> dataOf(const QString& name, Verdict verdict,
                                      const std::string& label);

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    const Display& display_;
};

} // namespace mazestack

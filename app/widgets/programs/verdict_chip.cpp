#include "widgets/programs/verdict_chip.hpp"

#include <QPainter>

namespace mazestack {

QMap<int, QVariant> VerdictChip::dataOf(const QString& name, Verdict verdict,
                                        const std::string& label) {
    const QString sign = verdict == Verdict::Right   ? "✓"
                         : verdict == Verdict::Wrong ? "✗"
                         : label == "limit"          ? "–"
                                                     : "?";
    const QString words = name + ": " + QString::fromStdString(label).replace(u'-', u' ');
    return {{Qt::DisplayRole, label.starts_with("overruled") ? sign + u'*' : sign},
            {Qt::UserRole, static_cast<int>(verdict)},
            {Qt::AccessibleTextRole, words},
            {Qt::ToolTipRole, "<nobr>" + words.toHtmlEscaped()}};
}

void VerdictChip::paint(QPainter* painter, const QStyleOptionViewItem& option,
                        const QModelIndex& index) const {
    const QString text = index.data().toString();
    if (text.isEmpty()) {
        return;
    }
    const Theme& theme = display_.theme();
    const auto verdict = static_cast<Verdict>(index.data(Qt::UserRole).toInt());
    const QColor accent = verdict == Verdict::Right   ? theme.solution
                          : verdict == Verdict::Wrong ? theme.failure
                                                      : theme.text;
    const bool isChosen = option.state.testFlag(QStyle::State_Selected);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(Qt::NoPen);
    painter->setBrush(isChosen ? accent : blend(theme.floor, accent, 0.16));
    painter->drawRoundedRect(option.rect.adjusted(1, 1, -1, -1), 4, 4);
    painter->setPen(isChosen ? theme.onAccent : accent);
    QFont font = option.font;
    font.setBold(text.size() <= 2);
    painter->setFont(font);
    painter->drawText(option.rect, Qt::AlignCenter, text);
    painter->restore();
}

QSize VerdictChip::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const int side = option.fontMetrics.height() + 8;
    const int text = option.fontMetrics.horizontalAdvance(index.data().toString());
    return {std::max(side, text > side ? text + 18 : 0), side};
}

} // namespace mazestack

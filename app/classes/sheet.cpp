#include "classes/sheet.hpp"

#include <QRegularExpression>

#include <cmath>

namespace mazestack::classes {
namespace {

constexpr QByteArrayView byteOrderMark = "\xEF\xBB\xBF";

} // namespace

std::expected<Sheet, QString> Sheet::parse(QByteArrayView bytes) {
    if (!bytes.isValidUtf8()) {
        return std::unexpected(tr("it is not in UTF-8; expected the CSV file as Moodle gives it"));
    }
    Sheet sheet;
    sheet.hasByteOrderMark_ = bytes.startsWith(byteOrderMark);
    const QString text =
        QString::fromUtf8(bytes.sliced(sheet.hasByteOrderMark_ ? byteOrderMark.size() : 0));
    // A spreadsheet may have saved it again, with its own language's separator.
    const qsizetype first = text.indexOf(QRegularExpression("[,;\t]"));
    sheet.separator_ = first < 0 ? u',' : text[first];
    const QRegularExpression field(
        QString(R"(\G("(?:[^"]++|"")*+"|(?!")[^%1\r\n]*+)(%1|[\r\n](?: *[\r\n])*|\z))")
            .arg(sheet.separator_));
    Row row;
    for (qsizetype at = 0; at < text.size() || !row.fields.isEmpty();) {
        const QRegularExpressionMatch match =
            field.match(text, at, QRegularExpression::NormalMatch,
                        QRegularExpression::DontCheckSubjectStringMatchOption);
        row.fields << match.captured(1);
        row.ending = match.captured(2);
        at = match.capturedEnd();
        const bool isWhole = row.ending != sheet.separator_;
        if (!match.hasMatch() ||
            (isWhole && sheet.rowCount() > 0 && row.fields.size() != sheet.columnCount())) {
            return std::unexpected(
                tr("row %1 does not have a field for each header").arg(sheet.rowCount() + 1));
        }
        if (isWhole) {
            sheet.rows_ << std::exchange(row, {});
        }
    }
    if (sheet.rows_.isEmpty()) {
        return std::unexpected(tr("the file is empty"));
    }
    return sheet;
}

QByteArray Sheet::bytes() const {
    QByteArray bytes = hasByteOrderMark_ ? byteOrderMark.toByteArray() : QByteArray();
    for (const Row& row : rows_) {
        bytes += QString(row.fields.join(separator_) + row.ending).toUtf8();
    }
    return bytes;
}

QString Sheet::text(qsizetype row, qsizetype column) const {
    QString field = rows_.value(row).fields.value(column);
    return field.startsWith(u'"') ? field.sliced(1).chopped(1).replace(R"("")", R"(")") : field;
}

std::optional<double> Sheet::number(qsizetype row, qsizetype column) const {
    bool isNumber = false;
    const double number = text(row, column).replace(u',', u'.').toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

QStringList Sheet::headers() const {
    QStringList headers;
    while (headers.size() < columnCount()) {
        headers << text(0, headers.size()).trimmed();
    }
    return headers;
}

void Sheet::set(qsizetype row, qsizetype column, QString text) {
    if (column == columnCount()) {
        std::ranges::for_each(rows_, [](Row& each) { each.fields.emplace_back(); });
    }
    static const QRegularExpression needsQuotes(R"([",;\s])");
    rows_[row].fields[column] =
        text.contains(needsQuotes) ? u'"' + text.replace(u'"', R"("")") + u'"' : text;
}

} // namespace mazestack::classes

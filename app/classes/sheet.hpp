#pragma once

#include <QCoreApplication>
#include <QStringList>

#include <expected>

namespace mazestack::classes {

/// A CSV file. The fields that are not set stay as they were, byte for byte. Row 0 has the headers.
class Sheet {
    Q_DECLARE_TR_FUNCTIONS(Sheet)

public:
    /// The error does not name the file.
    static std::expected<Sheet, QString> parse(QByteArrayView bytes);
    QByteArray bytes() const;

    qsizetype rowCount() const { return rows_.size(); }
    qsizetype columnCount() const { return rows_[0].fields.size(); }
    /// Empty if there is no such field.
    QString text(qsizetype row, qsizetype column) const;
    /// With a decimal point or a decimal comma.
    std::optional<double> number(qsizetype row, qsizetype column) const;
    QStringList headers() const;

    /// A column just past the last one is added.
    void set(qsizetype row, qsizetype column, QString text);

private:
    struct Row {
        /// As the file writes them, with their quotation marks.
        QStringList fields;
        QString ending;
    };

    bool hasByteOrderMark_ = false;
    QChar separator_;
    QList<Row> rows_;
};

} // namespace mazestack::classes

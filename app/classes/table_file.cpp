// To tell what the teacher has typed, mazestack keeps a checksum of each field that it wrote.

#include "classes/table_file.hpp"

#include "classes/moodle_worksheet.hpp"
#include "io/file_name.hpp"
#include "io/read_file.hpp"

#include <QCryptographicHash>
#include <QDir>
#include <QSet>
#include <QSettings>

namespace mazestack::classes {
namespace {

struct TableFile {
    Q_DECLARE_TR_FUNCTIONS(TableFile)
};

constexpr qsizetype checksumLength = 12;

QByteArray checksumOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Md5).toHex().left(checksumLength);
}

/// A spreadsheet may write a number in another way.
QByteArray checksumOf(const Sheet& sheet, qsizetype row, qsizetype column) {
    const auto number = sheet.number(row, column);
    return checksumOf(QStringList{sheet.text(row, 0), sheet.text(0, column),
                                  number ? QString::number(*number) : sheet.text(row, column)}
                          .join(u'\n')
                          .toUtf8());
}

QByteArray checksumsOf(const QByteArray& table) {
    QByteArray all = checksumOf(table);
    const auto sheet = Sheet::parse(table);
    for (qsizetype at = 0; sheet && at < sheet->rowCount() * sheet->columnCount(); ++at) {
        all += checksumOf(*sheet, at / sheet->columnCount(), at % sheet->columnCount());
    }
    return all;
}

/// Returns false if some of the typed fields have no certain place in the new table.
bool carryOver(const Sheet& old, const QByteArray& checksums, Sheet& fresh, QStringList& notes) {
    QSet<QByteArray> ours;
    for (qsizetype at = 0; at < checksums.size(); at += checksumLength) {
        ours << checksums.mid(at, checksumLength);
    }
    const auto namesIn = [](const Sheet& sheet) {
        QStringList names;
        while (names.size() < sheet.rowCount()) {
            names << sheet.text(names.size(), 0);
        }
        return names;
    };
    const QStringList oldNames = namesIn(old);
    const QStringList oldHeaders = old.headers();
    QStringList names = namesIn(fresh);
    bool isAllPlaced = true;
    for (qsizetype at = old.columnCount(); at < old.rowCount() * old.columnCount(); ++at) {
        const auto [row, column] = std::div(at, old.columnCount());
        const QString typed = old.text(row, column);
        const QString& header = oldHeaders[column];
        if (ours.contains(checksumOf(old, row, column)) || typed.isEmpty()) {
            continue;
        }
        if (oldNames.count(oldNames[row]) > 1 || oldHeaders.count(header) > 1 ||
            !names.contains(oldNames[row])) {
            isAllPlaced = false;
            continue;
        }
        if (!fresh.headers().contains(header)) {
            fresh.set(0, fresh.columnCount(), header);
        }
        const qsizetype newRow = names.indexOf(oldNames[row]);
        const qsizetype newColumn = fresh.headers().indexOf(header);
        const QString given = fresh.text(newRow, newColumn);
        const QString kept = withOwnPartOf(given, typed);
        if (!withOwnPartOf({}, given).isEmpty() && given != kept) {
            notes << TableFile::tr("%1: your “%2” under %3 is kept; mazestack gives “%4”")
                         .arg(oldNames[row], typed, header, given);
        }
        fresh.set(newRow, newColumn, kept);
    }
    return isAllPlaced;
}

} // namespace

Saved saveTable(const QString& path, const QByteArray& table, QStringList& notes) {
    const QFileInfo info(path);
    if (isStandardStream(path) || (info.exists() && !info.isFile())) {
        return saveBytes({table.constData(), static_cast<std::size_t>(table.size())}, path);
    }
    QSettings written(QSettings::IniFormat, QSettings::UserScope, "mazestack", "tables");
    const QString key =
        checksumOf(QDir(info.dir().canonicalPath()).filePath(info.fileName()).toUtf8());
    const QByteArray checksums = written.value(key).toByteArray();
    const QByteArray before = contentOf(path);
    QByteArray after = table;
    if (!before.isEmpty() && before != table && !checksums.startsWith(checksumOf(before))) {
        const auto old = Sheet::parse(before);
        auto fresh = Sheet::parse(table);
        const bool areAlike =
            !checksums.isEmpty() && old && fresh && old->text(0, 0) == fresh->text(0, 0);
        if (!areAlike || !carryOver(*old, checksums, *fresh, notes)) {
            QString copy;
            for (int number = 1; copy.isEmpty() || QFileInfo::exists(copy); ++number) {
                copy =
                    info.dir().filePath(info.completeBaseName() + "-old" + QString::number(number) +
                                        info.fileName().sliced(info.completeBaseName().size()));
            }
            if (Saved kept = saveBytes(before.toStdString(), copy); !kept) {
                return kept;
            }
            notes
                << TableFile::tr("%1 may hold your own work, so it is kept as %2").arg(path, copy);
        }
        after = areAlike ? fresh->bytes() : table;
    }
    Saved saved = saveBytes(after.toStdString(), path);
    if (saved) {
        written.setValue(key, checksumsOf(table));
    }
    return saved;
}

} // namespace mazestack::classes

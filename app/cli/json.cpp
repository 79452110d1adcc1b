#include "cli/json.hpp"

#include <QJsonArray>
#include <QJsonDocument>

namespace mazestack::cli::json {

std::string of(const QString& text) {
    // Qt writes only whole documents. Going through UTF-8 drops the stray bytes of a file's name.
    const QJsonArray array{QString::fromUtf8(text.toUtf8())};
    return QJsonDocument(array).toJson(QJsonDocument::Compact).sliced(1).chopped(1).toStdString();
}

std::string of(std::string_view utf8) {
    return of(QString::fromUtf8(QByteArrayView(utf8)));
}

std::string of(Square square) {
    return '[' + std::to_string(square.col) + ',' + std::to_string(square.row) + ']';
}

void writeError(std::ostream& out, const QString& file, std::string_view message) {
    Line(out, file)["error"] << of(message);
}

} // namespace mazestack::cli::json

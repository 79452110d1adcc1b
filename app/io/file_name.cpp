#include "io/file_name.hpp"

namespace mazestack {
namespace {

/// A byte that is not UTF-8 is kept as half a surrogate pair, which no real text contains.
constexpr char16_t strayByte = 0xDC00;

} // namespace

QString fromNativeName(std::string_view bytes) {
    QString name = QString::fromLocal8Bit(QByteArrayView(bytes));
    if (name.toLocal8Bit().toStdString() != bytes) {
        name.clear();
        for (const unsigned char byte : bytes) {
            name += QChar(byte < 0x80 ? byte : strayByte + byte);
        }
    }
    return name;
}

std::filesystem::path nativePath(const QString& name) {
#ifdef Q_OS_WIN
    return name.toStdWString();
#else
    if (name.isValidUtf16()) {
        return name.toStdString();
    }
    std::string bytes;
    for (const QChar character : name) {
        bytes += static_cast<char>(character.cell());
    }
    return bytes;
#endif
}

QString inLowerCase(QString description) {
    return description.replace(0, 1, description.left(1).toLower());
}

bool isPipe(const QString& name) {
    std::error_code missing;
    return isStandardStream(name) || std::filesystem::is_fifo(nativePath(name), missing);
}

} // namespace mazestack

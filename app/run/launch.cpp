#include "run/launch.hpp"

#include "io/file_name.hpp"
#include "run/process_group.hpp"

#include <QRegularExpression>

namespace mazestack::run {

Command Command::found(const QStringList& words) {
    QStringList typed;
    for (const QString& word : words) {
        static const QRegularExpression plain(R"(\A(\{\}|[\w./:+-]+)\z)");
        typed << (word.contains(plain) ? word : ProcessGroup::quoted(word));
    }
    return {typed.join(u' '), words};
}

QStringList Command::wordsFor(const QString& mazeName) const {
    if (words.isEmpty()) {
        return ProcessGroup::inShell(QString(text).replace("{}", ProcessGroup::quoted(mazeName)));
    }
    QStringList filled = words;
    std::ranges::replace(filled, QString("{}"), mazeName);
    return filled;
}

QString Launch::asOptions() const {
    QStringList options;
    for (const auto& [name, value] : {std::pair("--build", build.text),
                                      {"--run", typedRun()},
                                      {"--as", mazeName},
                                      {"--input", input},
                                      {"--like", sample}}) {
        if (!value.isEmpty()) {
            options << name << ProcessGroup::quoted(value);
        }
    }
    return options.join(u' ');
}

bool isNameInsideFolder(const QString& name) {
    const std::filesystem::path path = FileName(name).path.lexically_normal();
    return path.has_filename() && !path.has_root_path() && *path.begin() != ".." && path != ".";
}

} // namespace mazestack::run

#pragma once

#include "running.hpp"

#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>

namespace mazestack::test {

/// Each pair is a text in a program, and what is to stand in its place.
using Edits = QList<std::pair<QByteArray, QByteArray>>;

/// What `test --json` has printed.
struct Results : Outcome {
    QList<QJsonObject> lines;

    QJsonObject of(const QString& maze) const {
        const auto found = std::ranges::find_if(
            lines, [&](const QJsonObject& line) { return line["maze"] == maze; });
        return found == lines.end() ? QJsonObject{{"label", QString(out + err)}} : *found;
    }
    QString labelOf(const QString& maze) const { return of(maze)["label"].toString(); }
    /// The different values of a key, in the order of the alphabet, with blanks between them.
    QString all(const QString& key) const {
        QStringList values;
        for (const QJsonObject& line : lines) {
            values << line[key].toString();
        }
        values.sort();
        values.removeDuplicates();
        return lines.isEmpty() ? QString(err) : values.join(u' ').trimmed();
    }
};

/// A copy of one of `programs`, in the folder `own` of a scratch folder.
class TestedProgram : public Shell {
public:
    explicit TestedProgram(const QString& name, const QString& file = {}, const Edits& edits = {}) {
        folder_ =
            run(prelude + "cp -r '" SOURCE_DIR "/tests/app/run/programs/" + name + "' own; pwd")
                .out.trimmed();
        for (const auto& [before, after] : edits) {
            QByteArray text = read("own/" + file);
            if (!text.contains(before)) {
                qFatal("%s has no \"%s\"", qPrintable(file), before.data());
            }
            write("own/" + file, text.replace(before, after));
        }
    }

    void write(const QString& name, const QByteArray& bytes) const {
        QFile file(folder_ + u'/' + name);
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size()) {
            qFatal("cannot write %s", qPrintable(name));
        }
    }

    /// Runs mazestack in the program's folder.
    Outcome mazestack(const QString& arguments) const {
        return run(prelude + "cd own; mazestack " + arguments);
    }

    Results test(const QString& arguments = {}) const {
        Results results{mazestack("test --json " + arguments)};
        for (const QByteArray& line : results.out.split('\n')) {
            results.lines.insert(results.lines.size(), line.isEmpty() ? 0 : 1,
                                 QJsonDocument::fromJson(line).object());
        }
        return results;
    }

    /// This is quicker, since there is only one maze beside the controls.
    Results testOnSample(const QString& arguments = {}) const {
        run("mkdir -p sample; cp own/sample.txt sample");
        return test("../sample " + arguments);
    }

private:
    QString folder_;
};

} // namespace mazestack::test

#define SKIP_WITHOUT(command, name)                                                                \
    if (QStandardPaths::findExecutable(command).isEmpty()) {                                       \
        QSKIP("This test needs " name ", and the command " command " was not found.");             \
    }

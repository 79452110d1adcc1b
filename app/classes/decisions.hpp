#pragma once

#include "marking/result.hpp"
#include "run/folders.hpp"
#include "run/launch.hpp"

#include <QSettings>

namespace mazestack::classes {

/// What stands for the files that a student has handed in.
struct FileDigests {
    /// It differs if any name or content does, except for litter and compiled files.
    QByteArray current;
    /// Each digest that version 1.1 may have taken of the same files.
    QList<QByteArray> ofVersion11;

    static QByteArray of(const run::fs::path& folder);
    /// Adds the digests of a folder and of the folders inside it.
    void addVersion11(const run::fs::path& folder);
};

/// What the teacher has decided by hand: overrulings, typed grades, comments and launches. They are
/// kept with the user's settings, where no submission can put one. Each holds for as long as the
/// student's files stay the same. An overruling also ends if its maze or its output changes.
/// Each thread needs its own object. A function that stores returns whether it could.
class Decisions {
public:
    bool hasSomeOfVersion11() const { return !stored_.childKeys().isEmpty(); }
    bool hasSomeOn(const Student& student) const;

    /// Gives a student's marks, grade and comment what the teacher has decided.
    void apply(Student& student, const FileDigests& files);
    std::optional<run::Launch> launchOf(const Student& student, const FileDigests& files) const;

    /// Pass `nullopt` to remove the overruling.
    [[nodiscard]] bool overrule(const Student& student, const FileDigests& files,
                                const Result& result, std::optional<Verdict> verdict);
    [[nodiscard]] bool storeGradeAndComment(const Student& student, const FileDigests& files);
    [[nodiscard]] bool storeLaunch(const Student& student, const FileDigests& files,
                                   const run::Launch& launch);

private:
    bool store(const QString& key, const QVariant& value);
    void takeOverFromVersion11(const Student& student, const FileDigests& files,
                               const Result& result);

    QSettings stored_{QSettings::IniFormat, QSettings::UserScope, "mazestack", "overrulings"};
};

} // namespace mazestack::classes

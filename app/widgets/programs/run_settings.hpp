#pragma once

#include "run/test_options.hpp"

#include <QCoreApplication>
#include <QVariantMap>

class QWidget;

namespace mazestack {

/// What the user has said about how to test programs. The names of its values are stored in the
/// preferences, so a later version must go on reading them.
class RunSettings {
    Q_DECLARE_TR_FUNCTIONS(RunSettings)

public:
    enum class Subject { OwnProgram, WholeClass, OneStudent };

    explicit RunSettings(QVariantMap values = {}) : values_(std::move(values)) {}

    const QVariantMap& values() const { return values_; }
    void set(const char* name, const QVariant& value) { values_[name] = value; }
    /// A typed path, in which ~ stands for the home folder. It may be empty.
    QString path(const char* name) const;
    bool isOn(const char* name) const { return values_.value(name).toBool(); }
    run::TestOptions testOptions() const;
    int randomMazes() const;
    /// Whether anything but the path of the programs has been set.
    bool differsFromUsual() const;

    /// Lets the user change them in a dialog, and returns false if that is cancelled. The parts of
    /// a launch that has been found fill the empty fields, and count as given only once changed.
    bool edit(Subject subject, const run::Launch& found, QWidget* parent);
    /// The command that runs a program, with FILE for the maze.
    static QString commandOf(const run::Launch& launch);

private:
    QVariantMap values_;
};

} // namespace mazestack

#pragma once

#include <QSettings>

namespace mazestack {

/// All that the program remembers from one start to the next. The keys are promised: a later
/// version must go on reading them. All objects of this class share the values, but each signals
/// only the changes that were made through it.
class Preferences : public QObject {
    Q_OBJECT

public:
    template <typename Value>
    class Setting {
    public:
        Setting(Preferences* owner, const char* key, Value usual = {})
            : owner_(owner), key_(key), usual_(std::move(usual)) {}

        Value get() const { return qvariant_cast<Value>(owner_->stored_.value(key_, usual_)); }
        void set(const Value& value) {
            if (get() != value) {
                owner_->stored_.setValue(key_, value);
                emit owner_->changed();
            }
        }

    private:
        Preferences* owner_;
        QLatin1String key_;
        Value usual_;
    };

    /// A `Theme::name`; empty to follow the system.
    Setting<QString> theme{this, "theme"};
    Setting<bool> showShortest{this, "showShortest"};
    Setting<bool> showPicture{this, "showPicture"};
    Setting<bool> numberVisits{this, "numberVisits"};
    Setting<bool> numberDistances{this, "numberDistances"};
    Setting<bool> hideAhead{this, "hideAhead"};
    Setting<bool> rowFirst{this, "rowFirst"};
    Setting<bool> animate{this, "animate", true};
    /// From `Player::slowest` to `Player::fastest`.
    Setting<int> speed{this, "speed", 24};
    /// An `Exporter::Framing`.
    Setting<int> screenshotFraming{this, "screenshot"};
    Setting<QStringList> recentFiles{this, "recentFiles"};
    Setting<QString> lastFolder{this, "lastFolder"};
    /// The values of the `RunSettings` for the user's own program, and for a class.
    Setting<QVariantMap> testProgram{this, "testProgram"};
    Setting<QVariantMap> markClass{this, "markClass"};
    Setting<double> outOf{this, "outOf", 10};
    Setting<QByteArray> windowGeometry{this, "window/geometry"};
    Setting<QByteArray> windowLayout{this, "window/layout"};

signals:
    void changed();

private:
    QSettings stored_;
};

} // namespace mazestack

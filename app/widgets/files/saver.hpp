#pragma once

#include "io/replace_check.hpp"
#include "state/recovery.hpp"

class QWidget;

namespace mazestack {

/// Saves the document, and asks whatever must be asked so that no work and no file is lost.
/// Each function that returns a bool says whether the user's wish was carried out.
class Saver : public QObject {
    Q_OBJECT

public:
    Saver(Document& document, Loader& loader, QWidget& window);

    /// Replaces the file without asking only if it is still the one that was read, and nothing in
    /// it would change but the edits.
    bool save();
    bool saveAs();
    /// Offers to save unsaved work, before another maze takes its place.
    bool mayDiscard();
    /// The same, before the window closes.
    bool mayClose();
    /// Offers the unsaved work of earlier windows.
    void offerLeftovers();

signals:
    void remarked(const QString& remark);

private:
    /// Waits for work that comes before a save.
    bool prepare(const std::function<void(const Progress&)>& work);
    bool saveOver(const FileOnDisk& file);
    /// With a fingerprint, it writes only over the file that has it.
    bool write(const QString& path, const std::string& format,
               std::optional<Fingerprint> replaced = {});
    /// Saves bytes in the spelling of the document's file.
    bool writeLike(const QString& path, const Spelling& spelling, const WrittenMaze& written,
                   std::optional<Fingerprint> replaced = {});
    /// Whether the format holds the whole maze; nothing if the user would rather not go on.
    std::optional<bool> agreeOnLosses(const std::string& format);

    Document& document_;
    Loader& loader_;
    QWidget& window_;
    Recovery recovery_;
};

} // namespace mazestack

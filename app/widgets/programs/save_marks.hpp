#pragma once

#include "classes/class_marking.hpp"
#include "classes/moodle_worksheet.hpp"
#include "io/save_file.hpp"

class QWidget;

namespace mazestack {

class Document;

/// Asks where to save a class's marks, saves them, and says what the teacher should know.
class SaveMarks {
    Q_DECLARE_TR_FUNCTIONS(SaveMarks)

public:
    SaveMarks(const classes::ClassMarking& marking, double outOf, Document& document,
              QWidget* parent);

    void table();
    /// Returns the worksheet that was filled, and sets the points to those that it was filled with.
    std::optional<classes::MoodleWorksheet> worksheet(double& outOf);
    /// With a worksheet, each member of a group gets a page.
    void feedback(const std::optional<classes::MoodleWorksheet>& worksheet);

private:
    std::optional<classes::MoodleWorksheet> readWorksheet(const QString& file) const;
    bool askForPoints(const classes::MoodleWorksheet& worksheet);
    bool saveCsv(const QString& title, const QString& name, const QByteArray& bytes,
                 const QString& input = {});
    bool saveAndTell(const QString& path, const std::function<Saved(const Progress&)>& save);

    const classes::ClassMarking& marking_;
    Gradebook book_;
    QStringList notes_;
    Document& document_;
    QWidget* parent_;
};

} // namespace mazestack

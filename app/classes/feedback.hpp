#pragma once

#include "classes/moodle_worksheet.hpp"
#include "io/save_file.hpp"

namespace mazestack::classes {

/// A student's result in a few sentences, with the teacher's comment.
QString summaryFor(const Student& student);

/// An HTML page that needs no other file. It has a picture and a sentence for each kind of mistake.
/// It needs a `QGuiApplication`.
QByteArray feedbackPage(const Gradebook& book, const Student& student);
bool isFeedbackPage(QByteArrayView beginning);

/// Writes a page for each student. One for Moodle lies in the folder that Moodle's zip of feedback
/// files expects. With a worksheet, each member of a group gets the page. A page that the teacher
/// has edited stays, and the new one is written beside it. The error names the first page that
/// failed; the others are written all the same.
Saved saveFeedback(const Gradebook& book, const MoodleWorksheet* worksheet, const QString& folder,
                   QStringList& notes, const Progress& progress = {});

/// Whether a file is such a page, or a folder has such pages and nothing else.
bool holdsOnlyFeedback(const std::filesystem::path& path);

} // namespace mazestack::classes

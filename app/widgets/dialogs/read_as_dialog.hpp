#pragma once

#include "state/content.hpp"
#include "state/job.hpp"

#include <QDialog>
#include <QImage>

class QGridLayout;
class QLabel;
class QPushButton;

namespace mazestack {

struct Theme;

/// Lets the user say how a file is meant, and reads it again after each change.
class ReadAsDialog : public QDialog {
    Q_OBJECT

public:
    /// Takes the encoding of a text, and a role for each symbol if it is a grid.
    static ReadAsDialog* forText(MazeSource source, const Theme& theme, QWidget* parent);
    /// Takes the frame around the maze in a picture, and its columns and rows.
    static ReadAsDialog* forPicture(const MazeSource& source, QWidget* parent);

signals:
    void chosen(const mazestack::MazeSource& source);

protected:
    /// What the file gives with the options so far.
    struct Preview {
        /// If the reader asks a question, this is its first choice. Null if there is no maze.
        std::shared_ptr<const Reading> reading;
        std::optional<ReadError> error;
        /// Of the maze, if the dialog has a theme to draw it in.
        QImage image;
    };

    ReadAsDialog(MazeSource source, const QString& question, const Theme* theme, QWidget* parent);

    void setContent(QLayout* controls, QWidget* view);
    ReadOptions& options() { return source_.options; }
    /// Reads the file in the background, and then calls `showPreview`.
    void readAgain();
    virtual void showPreview(const Preview& preview) = 0;

    static constexpr int previewSide = 340;

private:
    MazeSource source_;
    const Theme* theme_;
    QGridLayout* layout_;
    QLabel* remark_;
    QPushButton* open_ = nullptr;
    Job job_;
};

} // namespace mazestack

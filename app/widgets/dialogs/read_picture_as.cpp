#include "widgets/dialogs/frame_view.hpp"
#include "widgets/dialogs/number_row.hpp"
#include "widgets/dialogs/read_as_dialog.hpp"

#include <QCheckBox>
#include <QCoreApplication>

namespace mazestack {
namespace {

class ReadPictureAs final : public ReadAsDialog {
    Q_DECLARE_TR_FUNCTIONS(ReadPictureAs)

public:
    ReadPictureAs(const MazeSource& source, QWidget* parent)
        : ReadAsDialog(source,
                       tr("Drag a frame around the maze in “%1”. If the pink walls do not match "
                          "it, give its columns and rows."),
                       nullptr, parent) {
        const Size size = options().size.value_or(Size{0, 0});
        auto* form = new QFormLayout;
        size_ = {addNumber(*form, tr("&Columns:"), 0, maxSide, size.cols),
                 addNumber(*form, tr("&Rows:"), 0, maxSide, size.rows)};
        lightWalls_->setChecked(options().open == "dark");
        form->addRow(lightWalls_);
        frame_ = {addNumber(*form, tr("Frame &left:"), 0, maxSide, 0),
                  addNumber(*form, tr("Frame &top:"), 0, maxSide, 0),
                  addNumber(*form, tr("Frame &width:"), 1, maxSide, 1),
                  addNumber(*form, tr("Frame &height:"), 1, maxSide, 1)};
        view_->setAccessibleName(tr("The picture, with the maze that is read from it"));
        setContent(form, view_);
        for (QSpinBox* box : size_) {
            box->setSpecialValueText(tr("Automatic"));
        }
        for (QSpinBox* box : findChildren<QSpinBox*>()) {
            connect(box, &QSpinBox::valueChanged, this, &ReadPictureAs::takeOptions);
        }
        connect(lightWalls_, &QCheckBox::toggled, this, &ReadPictureAs::takeOptions);
        connect(view_, &FrameView::dragged, this, &ReadPictureAs::setFrame);
        pictureJob_.start([source](const Progress&) { return ScaledPicture::of(source); },
                          [this, crop = options().crop](const ScaledPicture& picture) {
                              view_->setPicture(picture);
                              setFrame(crop
                                           ? QRect(crop->left, crop->top, crop->width, crop->height)
                                           : QRect({}, picture.fullSize));
                          });
    }

private:
    QRect frame() const {
        return {frame_[0]->value(), frame_[1]->value(), frame_[2]->value(), frame_[3]->value()};
    }

    void setFrame(QRect frame) {
        const std::array values{frame.left(), frame.top(), frame.width(), frame.height()};
        for (std::size_t index = 0; index < values.size(); ++index) {
            const QSignalBlocker quiet(frame_[index]);
            frame_[index]->setValue(values[index]);
        }
        takeOptions();
    }

    /// Ends that were given for another reading mean nothing in this one, so they are dropped.
    void takeOptions() {
        const Size size{size_[0]->value(), size_[1]->value()};
        options() = {.open = lightWalls_->isChecked() ? "dark" : "",
                     .crop = Crop{frame().left(), frame().top(), frame().width(), frame().height()},
                     .size = size.area() > 0 ? std::optional(size) : std::nullopt};
        readAgain();
    }

    void showPreview(const Preview& preview) override {
        view_->showReading(frame(), preview.reading);
    }

    FrameView* view_ = new FrameView;
    QCheckBox* lightWalls_ = new QCheckBox(tr("The walls are li&ght"));
    std::array<QSpinBox*, 2> size_{};
    std::array<QSpinBox*, 4> frame_{};
    Job pictureJob_;
};

} // namespace

ReadAsDialog* ReadAsDialog::forPicture(const MazeSource& source, QWidget* parent) {
    return new ReadPictureAs(source, parent);
}

} // namespace mazestack

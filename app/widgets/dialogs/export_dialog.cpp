#include "widgets/dialogs/export_dialog.hpp"

#include "export/export.hpp"
#include "widgets/dialogs/file_dialogs.hpp"
#include "widgets/dialogs/messages.hpp"
#include "widgets/dialogs/number_row.hpp"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScreen>

namespace mazestack {
namespace {

class ExportDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ExportDialog)

public:
    ExportDialog(Document& document, const Display& display, const Display* second, QWidget* parent)
        : QDialog(parent), document_(document), display_(display), second_(second),
          previewJob_(document) {
        setWindowTitle(tr("Export"));
        auto* layout = new QGridLayout(this);
        layout->addLayout(form_, 0, 0);
        addFields();
        picture_->setAccessibleName(tr("Preview"));
        picture_->setFixedSize(QSize(420, 340).boundedTo(screen()->availableSize() / 2));
        picture_->setAlignment(Qt::AlignCenter);
        picture_->setTextFormat(Qt::PlainText);
        picture_->setWordWrap(true);
        picture_->setBackgroundRole(QPalette::Midlight);
        picture_->setAutoFillBackground(true);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        save_ = buttons->addButton(tr("&Export…"), QDialogButtonBox::AcceptRole);
        layout->addWidget(picture_, 0, 1);
        layout->addWidget(size_, 1, 0);
        layout->addWidget(buttons, 1, 1);
        layout->setColumnStretch(1, 1);

        connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::save);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(kind_, &QComboBox::currentIndexChanged, this, &ExportDialog::showFieldsOfKind);
        for (const auto* box : findChildren<QComboBox*>()) {
            connect(box, &QComboBox::currentIndexChanged, this, &ExportDialog::preview);
        }
        for (const auto* box : findChildren<QSpinBox*>()) {
            connect(box, &QSpinBox::valueChanged, this, &ExportDialog::preview);
        }
        for (const auto* box : findChildren<QCheckBox*>()) {
            connect(box, &QCheckBox::toggled, this, &ExportDialog::preview);
        }
        connect(title_, &QLineEdit::textEdited, this, &ExportDialog::preview);
        showFieldsOfKind();
        preview();
    }

    const QString& savedPath() const { return savedPath_; }

private:
    void addFields() {
        kind_->addItems({tr("PNG picture"), tr("SVG drawing"), tr("PDF drawing"),
                         tr("Animated GIF"), tr("PDF slides"),
                         tr("PDF worksheet")}); // as in `ExportKind`
        theme_->addItems(
            {tr("Light"), tr("Dark"), tr("Projector"), tr("Print")}); // as `Theme::all`
        theme_->setCurrentIndex(static_cast<int>(
            std::ranges::find(Theme::all(), &display_.theme()) - Theme::all().begin()));
        paper_->addItems({tr("A4"), tr("Letter")});
        paper_->setCurrentIndex(QLocale().measurementSystem() == QLocale::ImperialUSSystem ? 1 : 0);
        title_->setText(document_.source().baseName());
        stack_->setChecked(true);
        caption_->setChecked(true);
        shortest_->setChecked(display_.scene().shortest != nullptr);

        const auto endOf = [](const Display& display) {
            const auto& summary = display.playback().summary();
            return summary ? summary->end : mostSteps(display.maze(), display.search().algorithm());
        };
        const Display& other = second_ != nullptr ? *second_ : display_;
        const auto end = static_cast<int>(std::max(endOf(display_), endOf(other)).value);
        const StepNumber now = std::max(display_.playback().now(), other.playback().now());
        form_->addRow(tr("&What:"), kind_);
        form_->addRow(tr("T&heme:"), theme_);
        step_ = addNumber(*form_, tr("&Step:"), 0, end, static_cast<int>(now.value));
        first_ = addNumber(*form_, tr("&From step:"), 0, end, 0);
        last_ = addNumber(*form_, tr("&To step:"), 0, end, end);
        seconds_ = addNumber(*form_, tr("&Lasts at most:"), 0, maxGifSeconds, 0);
        seconds_->setSpecialValueText(tr("Automatic"));
        seconds_->setSuffix(tr(" s"));
        pitch_ = addNumber(*form_, tr("S&quare size:"), 0, static_cast<int>(maxPitch), 0);
        pitch_->setSpecialValueText(tr("Automatic"));
        pitch_->setSuffix(tr(" px"));
        copies_ = addNumber(*form_, tr("&Different mazes:"), 0, maxCopies, 0);
        copies_->setSpecialValueText(tr("None: this maze"));
        copies_->setToolTip(
            tr("Each numbered sheet gets its own maze, which is as hard as this one."));
        seed_ = addNumber(*form_, tr("&Seed:"), 0, INT_MAX, 1);
        seed_->setToolTip(tr("The same seed gives the same mazes."));
        form_->addRow(tr("&Paper:"), paper_);
        form_->addRow(tr("T&itle:"), title_);
        for (QCheckBox* box : {stack_, caption_, shortest_, separateKey_}) {
            form_->addRow(box);
        }
    }

    ExportKind kind() const { return static_cast<ExportKind>(kind_->currentIndex()); }

    ExportJob job() const {
        const bool isRange = kind() == ExportKind::Gif || kind() == ExportKind::Slides;
        const Scene shown = display_.scene();
        ExportJob job{.kind = kind(),
                      .order = display_.search().order(),
                      .first = {isRange ? first_->value() : 0},
                      .last = {isRange ? last_->value() : step_->value()},
                      .pitch = static_cast<double>(pitch_->value()),
                      .withStack = stack_->isChecked(),
                      .withCaption = caption_->isChecked(),
                      .withShortest = shortest_->isChecked(),
                      .theme = Theme::all()[theme_->currentIndex()],
                      .notation = display_.notation(),
                      .seconds =
                          seconds_->value() > 0 ? std::optional(seconds_->value()) : std::nullopt,
                      .paper = paper_->currentIndex() == 0 ? Paper::A4 : Paper::Letter,
                      .title = title_->text(),
                      .algorithm = display_.search().algorithm(),
                      .script = display_.playback().script(),
                      .numbers = display_.numbering(),
                      .copies = copies_->value(),
                      .seed = static_cast<std::uint64_t>(seed_->value())};
        job.decorateEnd = [mistake = shown.mistake, legal = shown.legal,
                           drawn =
                               std::vector(shown.drawn.begin(), shown.drawn.end())](Scene& scene) {
            scene.mistake = mistake;
            scene.legal = legal;
            scene.drawn = drawn;
        };
        if (second_ != nullptr) {
            job.beside = {second_->search().algorithm(), second_->search().order()};
        }
        return job;
    }

    void showFieldsOfKind() {
        using enum ExportKind;
        const auto showFor = [this](std::initializer_list<QWidget*> fields,
                                    std::initializer_list<ExportKind> kinds) {
            for (QWidget* field : fields) {
                form_->setRowVisible(field, std::ranges::count(kinds, kind()) > 0);
            }
        };
        showFor({step_}, {Png, Svg, Pdf});
        showFor({first_, last_}, {Gif, Slides});
        showFor({seconds_}, {Gif});
        showFor({pitch_}, {Png, Svg, Pdf, Gif});
        showFor({title_}, {Slides, Worksheet});
        showFor({stack_, caption_, shortest_}, {Png, Svg, Pdf, Gif, Slides});
        showFor({copies_, seed_, paper_, separateKey_}, {Worksheet});
    }

    void preview() {
        const QSize size = pictureSizeOf(display_.maze(), job());
        const bool inPixels = kind() == ExportKind::Png || kind() == ExportKind::Gif;
        size_->setText(inPixels ? tr("%L1 × %L2 pixels").arg(size.width()).arg(size.height())
                                : QString());
        previewJob_.start(
            [maze = &document_.maze(), job = job(),
             fit = (picture_->size() - QSize(16, 16)) * devicePixelRatioF()](
                const Progress& progress) { return previewOf(*maze, job, fit, progress); },
            [this](std::expected<QImage, QString> image) {
                save_->setEnabled(image.has_value());
                if (image) {
                    image->setDevicePixelRatio(devicePixelRatioF());
                    picture_->setPixmap(QPixmap::fromImage(*image));
                } else {
                    picture_->setText(Messages::sentence(image.error()));
                }
            });
    }

    QString defaultName() const {
        const QString name = document_.source().baseName();
        switch (kind()) {
        case ExportKind::Gif: return tr("%1-search").arg(name);
        case ExportKind::Slides: return tr("%1-slides").arg(name);
        case ExportKind::Worksheet: return tr("%1-worksheet").arg(name);
        default: return tr("%1-step-%2").arg(name, QString::number(step_->value()));
        }
    }

    bool saveAs(const QString& title, const QString& name, WorksheetPages pages) {
        // The name may ask for another kind of picture. Slides and worksheets can only be PDFs.
        using enum ExportKind;
        QList<ExportKind> kinds{Png, Svg, Pdf, Gif};
        kinds.removeIf([this](ExportKind other) {
            return other == kind() || kind() == Slides || kind() == Worksheet;
        });
        kinds.prepend(kind());
        QList<FileDialogs::Kind> offered;
        for (const ExportKind each : kinds) {
            offered << FileDialogs::Kind{kind_->itemText(static_cast<int>(each)),
                                         extensionOf(each)};
        }
        const auto file = FileDialogs::toSave(this, title, name, offered);
        if (!file) {
            return false;
        }
        kind_->setCurrentIndex(static_cast<int>(kinds[file->kind]));
        ExportJob chosen = job();
        chosen.pages = pages;
        savedPath_ = file->path;
        return Messages::save(this, file->path, document_, [&](const Progress& progress) {
            return exportTo(file->path, document_.maze(), chosen, progress);
        });
    }

    void save() {
        using enum WorksheetPages;
        const bool isTwoFiles = kind() == ExportKind::Worksheet && separateKey_->isChecked();
        const QString keyName = tr("%1-key").arg(document_.source().baseName());
        if (saveAs(windowTitle(), defaultName(), isTwoFiles ? Task : Both) &&
            (!isTwoFiles || saveAs(tr("Export the Key"), keyName, Key))) {
            accept();
        }
    }

    Document& document_;
    const Display& display_;
    const Display* second_;
    QFormLayout* form_ = new QFormLayout;
    QComboBox* kind_ = new QComboBox;
    QComboBox* theme_ = new QComboBox;
    QComboBox* paper_ = new QComboBox;
    QSpinBox* step_ = nullptr;
    QSpinBox* first_ = nullptr;
    QSpinBox* last_ = nullptr;
    QSpinBox* pitch_ = nullptr;
    QSpinBox* seconds_ = nullptr;
    QSpinBox* copies_ = nullptr;
    QSpinBox* seed_ = nullptr;
    QLineEdit* title_ = new QLineEdit;
    QCheckBox* stack_ =
        new QCheckBox(display_.search().algorithm() == Algorithm::Queue ? tr("Q&ueue beside it")
                                                                        : tr("Stac&k beside it"));
    QCheckBox* caption_ = new QCheckBox(tr("Se&ntence under it"));
    QCheckBox* shortest_ = new QCheckBox(tr("Sh&ortest path"));
    QCheckBox* separateKey_ = new QCheckBox(tr("Ke&y in a file of its own"));
    QLabel* picture_ = new QLabel;
    QLabel* size_ = new QLabel;
    QPushButton* save_ = nullptr;
    QString savedPath_;
    Job previewJob_;
};

} // namespace

QString askAndExport(Document& document, const Display& display, const Display* second,
                     QWidget* parent) {
    ExportDialog dialog(document, display, second, parent);
    return dialog.exec() == QDialog::Accepted ? dialog.savedPath() : QString();
}

} // namespace mazestack

#include "widgets/dialogs/read_as_dialog.hpp"

#include <QButtonGroup>
#include <QComboBox>
#include <QCoreApplication>
#include <QFontDatabase>
#include <QFormLayout>
#include <QLabel>
#include <QRadioButton>
#include <QScrollArea>
#include <QScrollBar>

namespace mazestack {
namespace {

class ReadTextAs final : public ReadAsDialog {
    Q_DECLARE_TR_FUNCTIONS(ReadTextAs)

public:
    ReadTextAs(MazeSource source, const Theme& theme, QWidget* parent)
        : ReadAsDialog(std::move(source),
                       tr("Say how “%1” is encoded, and what each symbol of a grid stands for."),
                       &theme, parent) {
        auto* encoding = new QComboBox;
        encoding->setEditable(true);
        encoding->addItems({"UTF-8", "CP1252", "CP1250", "CP1251", "CP437", "GBK", "BIG5", "CP932",
                            "CP949", "UTF-16LE", "UTF-16BE"});
        encoding->setCurrentText(
            options().encoding.empty() ? "UTF-8" : QString::fromStdString(options().encoding));
        connect(encoding, &QComboBox::currentTextChanged, this, [this](const QString& name) {
            options().encoding = name.trimmed().toStdString();
            options().roles.clear(); // the symbols are now other ones
            delete table_->takeWidget();
            readAgain();
        });
        table_->setWidgetResizable(true);
        table_->setFrameShape(QFrame::NoFrame);
        table_->setFocusPolicy(Qt::NoFocus);
        auto* form = new QFormLayout;
        form->addRow(tr("&Encoding:"), encoding);
        form->addRow(table_);
        picture_->setAccessibleName(tr("The maze that is read"));
        picture_->setFixedSize(previewSide, previewSide);
        picture_->setAlignment(Qt::AlignCenter);
        picture_->setFrameShape(QFrame::StyledPanel);
        setContent(form, picture_);
        readAgain();
    }

private:
    void showPreview(const Preview& preview) override {
        QPixmap pixmap = QPixmap::fromImage(preview.image);
        pixmap.setDevicePixelRatio(devicePixelRatioF());
        pixmap.isNull() ? picture_->setText(tr("This makes no maze."))
                        : picture_->setPixmap(pixmap);
        const auto& symbols = preview.error ? preview.error->symbols : preview.reading->symbols;
        if (table_->widget() == nullptr && !symbols.empty()) {
            table_->setWidget(makeTable(symbols));
            table_->setMinimumWidth(table_->widget()->sizeHint().width() +
                                    table_->verticalScrollBar()->sizeHint().width());
            options().open.clear();
            options().roles.assign(symbols.begin(), symbols.end());
            readAgain();
        }
    }

    QWidget* makeTable(const std::vector<GridSymbol>& symbols) {
        const QStringList roles{tr("Floor"), tr("Wall"), tr("Start"), tr("Finish")}; // as in `Role`
        const QStringList headings = QStringList{tr("Symbol"), tr("Cells")} + roles;
        auto* table = new QWidget;
        auto* grid = new QGridLayout(table);
        grid->setHorizontalSpacing(fontMetrics().height());
        grid->setAlignment(Qt::AlignTop);
        for (int column = 0; column < headings.size(); ++column) {
            grid->addWidget(new QLabel(headings[column]), 0, column, Qt::AlignHCenter);
        }
        for (int index = 0; index < std::ssize(symbols); ++index) {
            const GridSymbol& one = symbols[index];
            auto* name =
                new QLabel(one.symbol == " " ? tr("blank") : QString::fromStdString(one.symbol));
            name->setTextFormat(Qt::PlainText);
            QFont font = one.symbol == " " ? name->font()
                                           : QFontDatabase::systemFont(QFontDatabase::FixedFont);
            font.setPointSizeF(name->font().pointSizeF() * (one.symbol == " " ? 1 : 1.4));
            font.setItalic(one.symbol == " ");
            name->setFont(font);
            grid->addWidget(name, index + 1, 0, Qt::AlignHCenter);
            grid->addWidget(new QLabel(locale().toString(qint64{one.count})), index + 1, 1,
                            Qt::AlignRight);
            auto* group = new QButtonGroup(table);
            for (int role = 0; role < roles.size(); ++role) {
                auto* button = new QRadioButton;
                button->setAccessibleName(tr("%1 is %2").arg(name->text(), roles[role]));
                button->setChecked(static_cast<Role>(role) == one.role);
                group->addButton(button, role);
                grid->addWidget(button, index + 1, role + 2, Qt::AlignHCenter);
            }
            connect(group, &QButtonGroup::idClicked, this,
                    [this, index](int role) { setRole(index, static_cast<Role>(role)); });
        }
        return table;
    }

    void setRole(std::size_t index, Role role) {
        // An end that was swapped or typed gives way to the mark that is chosen now.
        const Role old = std::exchange(options().roles[index].role, role);
        if (role >= Role::Start || old >= Role::Start) {
            options().start.reset();
            options().finishes.clear();
            options().swapsEnds = false;
        }
        readAgain();
    }

    QScrollArea* table_ = new QScrollArea;
    QLabel* picture_ = new QLabel;
};

} // namespace

ReadAsDialog* ReadAsDialog::forText(MazeSource source, const Theme& theme, QWidget* parent) {
    return new ReadTextAs(std::move(source), theme, parent);
}

} // namespace mazestack

#include "widgets/pages/calibration_dialog.h"

#include "models/core/typed_quantity.h"
#include "models/formats/df/df_history.h"
#include "models/project/qt_text.h"
#include "models/scenario/storage/storage_calibration.h"
#include "widgets/forms/labels.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QTabWidget>

namespace corehour {
namespace {

template <typename Widget>
Widget *named(const char *name)
{
    auto *widget = new Widget;
    widget->setObjectName(QLatin1String(name));
    return widget;
}

std::optional<double> terabytesIn(const QLineEdit &edit)
{
    const std::string text = edit.text().trimmed().toStdString();
    const auto number = parseTypedNumber(text);
    return number ? number : parseInOtherUnit(text, "TB");
}

class CalibrationDialog : public QDialog
{
    Q_DECLARE_TR_FUNCTIONS(CalibrationDialog)

public:
    CalibrationDialog(Document &document, QWidget *parent)
        : QDialog(parent)
        , m_document(document)
        , m_tiers(document.plan().baseline.storage)
    {
        setWindowTitle(tr("Calibrate storage"));
        std::erase_if(m_tiers, [](const StorageTier &tier) { return tier.kind == TierKind::NodeLocal; });
        for (const StorageTier &tier : m_tiers)
            m_tier->addItem(toQString(nameOf(tier)));
        m_ways->addTab(makeFiguresTab(), tr("Two &figures"));
        m_ways->addTab(makeHistoryTab(), tr("A df &history"));

        connect(m_tier, &QComboBox::currentIndexChanged, this, &CalibrationDialog::suggestFileSystem);
        connect(m_ways, &QTabWidget::currentChanged, this, &CalibrationDialog::preview);
        connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        auto *layout = new QFormLayout(this);
        layout->addRow(makeLabel(tr("The figures go into the baseline, marked as measured, and reach every option.")));
        layout->addRow(tr("&Tier:"), m_tier);
        layout->addRow(m_ways);
        layout->addRow(m_preview);
        layout->addRow(m_buttons);
        m_preview->setMinimumHeight(5 * fontMetrics().lineSpacing());
        setMinimumWidth(100 * fontMetrics().averageCharWidth());
        preview();
    }

    void accept() override
    {
        if (const auto calibrated = calibrate()) {
            m_document.edit(tr("Calibrate %1").arg(m_tier->currentText()),
                            [&](Plan &plan) { plan = calibrated->plan; });
            QDialog::accept();
        }
    }

private:
    struct Calibrated {
        TierMeasurement measurement;
        Plan plan;
    };

    QWidget *makeFiguresTab()
    {
        auto *tab = new QWidget;
        auto *layout = new QFormLayout(tab);
        layout->addRow(tr("&In use today, TB:"), m_used);
        layout->addRow(tr("&Growth per month, TB:"), m_growth);
        for (QLineEdit *edit : {m_used, m_growth})
            connect(edit, &QLineEdit::textChanged, this, &CalibrationDialog::preview);
        return tab;
    }

    QWidget *makeHistoryTab()
    {
        m_unit->addItem(tr("As the file says"));
        m_unit->addItem(tr("1K-blocks"), QStringLiteral("1K"));
        m_unit->addItem(tr("bytes"), QStringLiteral("bytes"));
        for (const char *unit : {"GB", "GiB", "TB", "TiB", "%"})
            m_unit->addItem(QLatin1String(unit), QLatin1String(unit));
        m_dateOrder->addItems({tr("As the dates show"), tr("Day first"), tr("Month first")});
        m_path->setAccessibleName(tr("File"));
        m_path->setPlaceholderText(tr("A table with a date and the space in use"));
        auto *browse = new QPushButton(tr("&Browse…"));
        browse->setAutoDefault(false);
        connect(browse, &QPushButton::clicked, this, [this] {
            if (const QString path = QFileDialog::getOpenFileName(this, tr("Open a df history")); !path.isEmpty())
                m_path->setText(path);
        });
        connect(m_path, &QLineEdit::textChanged, this, &CalibrationDialog::readFile);
        for (QComboBox *choice : {m_unit, m_dateOrder})
            connect(choice, &QComboBox::currentIndexChanged, this, &CalibrationDialog::readFile);
        connect(m_fileSystem, &QComboBox::currentIndexChanged, this, &CalibrationDialog::preview);

        auto *file = new QHBoxLayout;
        file->addWidget(m_path);
        file->addWidget(browse);
        auto *tab = new QWidget;
        auto *layout = new QFormLayout(tab);
        layout->addRow(tr("File:"), file);
        layout->addRow(tr("File &system:"), m_fileSystem);
        layout->addRow(tr("&Unit of bare numbers:"), m_unit);
        layout->addRow(tr("&Order of dates:"), m_dateOrder);
        return tab;
    }

    void readFile()
    {
        const std::array<std::optional<DateOrder>, 3> orders{std::nullopt, DateOrder::DayFirst, DateOrder::MonthFirst};
        m_fileSystem->clear();
        m_histories = readDfHistory(m_path->text().toStdString(), {m_unit->currentData().toString().toStdString(),
                                                                   orders.at(m_dateOrder->currentIndex())});
        QStringList names;
        for (std::size_t index = 0; m_histories && index < m_histories->size(); ++index)
            names.append(toQString((*m_histories)[index].name));
        m_fileSystem->addItems(names);
        const auto isNamed = [this](const StorageTier &each) { return m_histories && historyOf(each, *m_histories); };
        if (const auto match = std::ranges::find_if(m_tiers, isNamed); match != m_tiers.end() && !isNamed(tier()))
            m_tier->setCurrentIndex(static_cast<int>(match - m_tiers.begin()));
        suggestFileSystem();
    }

    void suggestFileSystem()
    {
        if (m_histories && m_histories->size() > 1 && !m_tiers.empty()) {
            const FullnessHistory *history = historyOf(tier(), *m_histories);
            m_fileSystem->setCurrentIndex(history ? static_cast<int>(history - m_histories->data()) : -1);
        }
        preview();
    }

    const StorageTier &tier() const { return m_tiers.at(m_tier->currentIndex()); }

    Result<TierMeasurement> measure() const
    {
        if (m_tiers.empty())
            return fail(tr("The baseline has no shared tier yet. Add one under Hardware › Storage.").toStdString());
        if (m_ways->currentIndex() == 0) {
            const auto used = terabytesIn(*m_used);
            const auto growth = terabytesIn(*m_growth);
            if (!used || !growth)
                return fail(tr("Enter both figures, in TB or with their unit, such as 800 GB or 2 PB.").toStdString());
            return typedMeasurement(*used, *growth);
        }
        if (m_path->text().isEmpty())
            return fail(tr("Choose a file.").toStdString());
        if (!m_histories)
            return failureOf(m_histories);
        if (m_fileSystem->currentIndex() < 0)
            return fail(tr("Choose the tier's file system.").toStdString());
        return measurementOf(m_histories->at(m_fileSystem->currentIndex()), tier(),
                             QFileInfo(m_path->text()).fileName().toStdString());
    }

    Result<Calibrated> calibrate() const
    {
        return measure().and_then([this](const TierMeasurement &measurement) {
            Calibrated calibrated{measurement, m_document.plan()};
            return calibrateTier(calibrated.plan, tier().id, measurement).map([&calibrated] { return calibrated; });
        });
    }

    void preview()
    {
        const auto calibrated = calibrate();
        m_preview->setText(
            toQString(calibrated ? describeMeasurement(calibrated->measurement) + ' ' + calibrated->measurement.note
                                 : calibrated.error().message()));
        m_buttons->button(QDialogButtonBox::Ok)->setEnabled(calibrated.has_value());
    }

    Document &m_document;
    std::vector<StorageTier> m_tiers;
    Result<std::vector<FullnessHistory>> m_histories;
    QComboBox *m_tier = named<QComboBox>("tier");
    QTabWidget *m_ways = new QTabWidget;
    QLineEdit *m_used = named<QLineEdit>("used");
    QLineEdit *m_growth = named<QLineEdit>("growth");
    QLineEdit *m_path = named<QLineEdit>("df history");
    QComboBox *m_fileSystem = new QComboBox;
    QComboBox *m_unit = new QComboBox;
    QComboBox *m_dateOrder = new QComboBox;
    QLabel *m_preview = makeLabel();
    QDialogButtonBox *m_buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
};

} // namespace

void askToCalibrateStorage(Document &document, QWidget *parent)
{
    auto *dialog = new CalibrationDialog(document, parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

} // namespace corehour

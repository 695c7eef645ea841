#include "widgets/pages/import_options_form.h"

#include "widgets/forms/labels.h"

#include <QCheckBox>
#include <QComboBox>
#include <QTimeZone>
#include <QVBoxLayout>

namespace corehour {

ImportOptionsForm::ImportOptionsForm(QWidget *parent)
    : QWidget(parent)
    , m_timeZone(new QComboBox)
    , m_dateOrder(new QComboBox)
    , m_pseudonyms(new QCheckBox(tr("Replace user and account names")))
    , m_cpusAsAllocated(new QCheckBox(tr("Take the cores given as the request")))
    , m_skipUnreadable(new QCheckBox(tr("Leave out rows that cannot be read")))
    , m_logMachine(new QCheckBox(tr("Take the cluster from an SWF header")))
{
    m_timeZone->addItem(tr("Not given"));
    m_timeZone->addItem(QStringLiteral("UTC"));
    for (const QByteArray &zone : QTimeZone::availableTimeZoneIds()) {
        if (zone.contains('/'))
            m_timeZone->addItem(QString::fromUtf8(zone));
    }
    m_dateOrder->addItem(tr("As the file shows"));
    m_dateOrder->addItem(tr("Day first: 31/12/2026"), static_cast<int>(DateOrder::DayFirst));
    m_dateOrder->addItem(tr("Month first: 12/31/2026"), static_cast<int>(DateOrder::MonthFirst));
    m_pseudonyms->setObjectName("pseudonyms");

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    addChoice(m_timeZone, tr("Time zone of the site"), tr("For times that the files give as on a clock."));
    addChoice(m_dateOrder, tr("Order of day and month"), tr("For dates that could be read either way."));
    addSwitch(m_pseudonyms, tr("With pseudonyms, so that the project holds no real name."));
    addSwitch(m_cpusAsAllocated, tr("Jobs then keep that number on any hardware, even if they had whole nodes."));
    addSwitch(m_skipUnreadable, tr("They are counted and listed. Otherwise one such row stops the import."));
    addSwitch(m_logMachine, tr("Replaces this project's nodes. A project without nodes always takes them."));
}

void ImportOptionsForm::addChoice(QComboBox *box, const QString &label, const QString &help)
{
    box->setAccessibleName(label);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(box, &QComboBox::activated, this, &ImportOptionsForm::changed);
    layout()->addWidget(makeLabel(label));
    addWithHelp(box, help);
}

void ImportOptionsForm::addSwitch(QCheckBox *box, const QString &help)
{
    connect(box, &QCheckBox::clicked, this, &ImportOptionsForm::changed);
    addWithHelp(box, help);
}

void ImportOptionsForm::addWithHelp(QWidget *editor, const QString &help)
{
    editor->setAccessibleDescription(help);
    QLabel *hint = makeLabel(help, LabelStyle::Hint);
    hint->setContentsMargins(0, 0, 0, 6);
    layout()->addWidget(editor);
    layout()->addWidget(hint);
}

HistoryOptions ImportOptionsForm::options() const
{
    const QVariant order = m_dateOrder->currentData();
    return {.timeZone = m_timeZone->currentIndex() == 0 ? std::string() : m_timeZone->currentText().toStdString(),
            .dateOrder = order.isValid() ? std::optional(static_cast<DateOrder>(order.toInt())) : std::nullopt,
            .pseudonyms = m_pseudonyms->isChecked(),
            .cpusAsAllocated = m_cpusAsAllocated->isChecked(),
            .skipUnreadableRows = m_skipUnreadable->isChecked()};
}

bool ImportOptionsForm::usesLogMachine() const
{
    return m_logMachine->isChecked();
}

} // namespace corehour

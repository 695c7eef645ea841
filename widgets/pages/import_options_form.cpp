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
    , m_cpusAsAllocated(new QCheckBox(tr("Replay the cores that jobs were given")))
    , m_skipUnreadable(new QCheckBox(tr("Leave out rows that cannot be read")))
    , m_logMachine(new QCheckBox(tr("Take the cluster from an SWF header")))
{
    m_timeZone->addItem(QStringLiteral("UTC"));
    for (const QByteArray &zone : QTimeZone::availableTimeZoneIds()) {
        if (zone.contains('/'))
            m_timeZone->addItem(QString::fromUtf8(zone));
    }
    m_dateOrder->addItem(tr("As the file shows"));
    m_dateOrder->addItem(tr("Day first: 31/12/2026"), static_cast<int>(DateOrder::DayFirst));
    m_dateOrder->addItem(tr("Month first: 12/31/2026"), static_cast<int>(DateOrder::MonthFirst));
    m_pseudonyms->setObjectName("pseudonyms");
    m_pseudonyms->setToolTip(tr("With pseudonyms, so that the project holds no real name"));
    m_cpusAsAllocated->setToolTip(tr("Where those are more than they asked for, as on whole nodes"));
    m_skipUnreadable->setToolTip(tr("They are counted and listed. Otherwise one such row stops the import."));
    m_logMachine->setToolTip(tr("Replaces this project's nodes. A project without nodes always takes them."));

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    for (const auto &[text, box] :
         {std::pair(tr("Time zone of the site"), m_timeZone), std::pair(tr("Order of day and month"), m_dateOrder)}) {
        box->setAccessibleName(text);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        layout->addWidget(makeLabel(text, LabelStyle::Hint));
        layout->addWidget(box);
        connect(box, &QComboBox::activated, this, &ImportOptionsForm::changed);
    }
    for (QCheckBox *box : {m_pseudonyms, m_cpusAsAllocated, m_skipUnreadable, m_logMachine}) {
        layout->addWidget(box);
        connect(box, &QCheckBox::clicked, this, &ImportOptionsForm::changed);
    }
}

HistoryOptions ImportOptionsForm::options() const
{
    const QVariant order = m_dateOrder->currentData();
    return {.timeZone = m_timeZone->currentText().toStdString(),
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

#pragma once

#include "models/formats/history/history_options.h"

#include <QWidget>

class QCheckBox;
class QComboBox;

namespace corehour {

/// How a site's files are to be read.
class ImportOptionsForm : public QWidget
{
    Q_OBJECT

public:
    explicit ImportOptionsForm(QWidget *parent = nullptr);

    /// With no choice of columns.
    HistoryOptions options() const;
    bool usesLogMachine() const;

signals:
    void changed();

private:
    void addChoice(QComboBox *box, const QString &label, const QString &help);
    void addSwitch(QCheckBox *box, const QString &help);
    void addWithHelp(QWidget *editor, const QString &help);

    QComboBox *m_timeZone;
    QComboBox *m_dateOrder;
    QCheckBox *m_pseudonyms;
    QCheckBox *m_cpusAsAllocated;
    QCheckBox *m_skipUnreadable;
    QCheckBox *m_logMachine;
};

} // namespace corehour

#pragma once

#include "widgets/document/document.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace corehour {

/// States a new cluster's demand, and sizes a reference design for it.
class TenderDemandView : public QWidget
{
    Q_OBJECT

public:
    explicit TenderDemandView(Document &document, QWidget *parent = nullptr);

private:
    void chooseMix();
    void sizeDesign();
    void refresh();

    Document &m_document;
    /// In the order of the list of mixes, which ends with the user's own.
    std::vector<Plan> m_mixes;
    QComboBox *m_mix;
    QLabel *m_aboutMix;
    QLabel *m_outcome;
    QWidget *m_forNewCluster;
    QWidget *m_forOldCluster;
};

/// Writes the blank sheet, reads the filled ones, and shows the score sheet.
class TenderBidsView : public QWidget
{
    Q_OBJECT

public:
    explicit TenderBidsView(Document &document, QWidget *parent = nullptr);

private:
    void saveBlankSheet();
    void readBids();
    void report(const Status &status, const QString &success);

    Document &m_document;
    QLabel *m_message;
};

} // namespace corehour

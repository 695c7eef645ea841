#pragma once

#include "models/analysis/missing_partitions.h"
#include "widgets/document/document.h"

#include <QWidget>

namespace corehour {

/// Asks where to send the jobs of partitions that the cluster does not have. Empty when there are none.
class PartitionMapper : public QWidget
{
    Q_OBJECT

public:
    explicit PartitionMapper(Document &document, QWidget *parent = nullptr);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void refresh();
    QWidget *makeChoice(const MissingPartition &missing);

    Document &m_document;
    Hash m_workloadHash = 0;
    PartitionDemand m_demand;
    QWidget *m_rows = nullptr;
    BackgroundTask m_counting;
};

} // namespace corehour

#pragma once

#include "models/analysis/replay/replay_details.h"
#include "widgets/document/background_task.h"

#include <QAbstractTableModel>

namespace corehour {

/// Every job of a replay. It sorts and filters by itself, as a proxy model is too slow for a million rows. A long
/// table is arranged in the background, and keeps its old rows until then.
class JobTableModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { Id, Account, Partition, Submitted, Cores, RunTime, Wait, Cause, Outcome, ColumnCount };

    explicit JobTableModel(std::shared_ptr<const ReplayDetails> details, QObject *parent = nullptr);

    /// Keeps the jobs with this number, and those whose user, account, partition or outcome holds this text.
    void setFilter(const QString &text);
    JobIndex jobAt(int row) const { return m_rows[row]; }

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    std::string textOf(JobIndex job, Column column) const;
    void arrange();

    std::shared_ptr<const ReplayDetails> m_details;
    const Workload &m_workload;
    const Schedule &m_schedule;
    std::vector<JobIndex> m_rows;
    QString m_filter;
    Column m_sortColumn = Submitted;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
    BackgroundTask m_arranging;
};

} // namespace corehour

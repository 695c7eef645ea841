#include "models/project/job_table_model.h"

#include "models/core/quantity_text.h"
#include "models/core/strings.h"
#include "models/project/qt_text.h"

#include <map>
#include <numeric>

namespace corehour {
namespace {

QVariant alignmentOf(int column)
{
    const bool isFigure = column >= JobTableModel::Cores && column <= JobTableModel::Wait;
    return (Qt::AlignVCenter | (isFigure ? Qt::AlignRight : Qt::AlignLeft)).toInt();
}

} // namespace

JobTableModel::JobTableModel(std::shared_ptr<const ReplayDetails> details, QObject *parent)
    : QAbstractTableModel(parent)
    , m_details(std::move(details))
    , m_workload(*m_details->replay->workload)
    , m_schedule(*m_details->replay->schedule)
    , m_ranks(m_workload.strings.size())
    , m_rows(m_workload.size())
{
    std::iota(m_rows.begin(), m_rows.end(), 0);
    std::vector<StringId> order(m_ranks.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [this](StringId id) -> const std::string & { return m_workload.strings[id]; });
    for (std::int64_t rank = 0; rank < std::ssize(order); ++rank)
        m_ranks[order[rank]] = rank;
}

void JobTableModel::setFilter(const QString &text)
{
    const QString wanted = text.trimmed();
    const auto holds = [&wanted](const std::string &name) {
        return toQString(name).contains(wanted, Qt::CaseInsensitive);
    };
    std::vector<bool> strings;
    std::ranges::transform(m_workload.strings, std::back_inserter(strings), holds);
    std::map<Fate, bool> fates;
    const auto number = parseNumber<std::int64_t>(wanted.toStdString());

    beginResetModel();
    m_rows.clear();
    const JobColumns &jobs = m_workload.jobs;
    for (JobIndex job = 0; job < m_workload.size(); ++job) {
        const auto [fate, isNew] = fates.try_emplace(m_schedule.fates[job]);
        if (isNew)
            fate->second = holds(explain(fate->first));
        if (jobs.number[job] == number || strings[jobs.user[job]] || strings[jobs.account[job]]
            || strings[jobs.partitions[job]] || fate->second)
            m_rows.push_back(job);
    }
    sortRows();
    endResetModel();
}

int JobTableModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int JobTableModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant JobTableModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(index.column());
    return role == Qt::DisplayRole ? toQString(textOf(jobAt(index.row()), static_cast<Column>(index.column())))
                                   : QVariant();
}

QVariant JobTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(section);
    if (role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Job"),      tr("Account"), tr("Partition"),  tr("Submitted, UTC"), tr("Cores"),
                       tr("Run time"), tr("Wait"),    tr("Mostly for"), tr("Outcome")}
        .value(section);
}

void JobTableModel::sort(int column, Qt::SortOrder order)
{
    if (column == m_sortColumn && order == m_sortOrder)
        return;
    beginResetModel();
    m_sortColumn = static_cast<Column>(column);
    m_sortOrder = order;
    sortRows();
    endResetModel();
}

std::string JobTableModel::textOf(JobIndex job, Column column) const
{
    switch (column) {
    case Id:
        return m_workload.label(job);
    case Account:
        return m_workload.strings[m_workload.jobs.account[job]];
    case Partition:
        return m_workload.strings[m_workload.jobs.partitions[job]];
    case Submitted:
        return formatInstant(keyOf(job, column));
    case Cores:
        return formatCount(keyOf(job, column));
    case RunTime:
    case Wait:
        return column == Wait && !m_details->waits[job] ? "–"
                                                        : formatRoughDuration(static_cast<double>(keyOf(job, column)));
    case Cause:
        return mainCauseOf(m_schedule, job) ? causeName(*mainCauseOf(m_schedule, job)) : "";
    default:
        return explain(m_schedule.fates[job]);
    }
}

std::int64_t JobTableModel::keyOf(JobIndex job, Column column) const
{
    const JobColumns &jobs = m_workload.jobs;
    switch (column) {
    case Id:
        return jobs.number[job];
    case Account:
        return m_ranks[jobs.account[job]];
    case Partition:
        return m_ranks[jobs.partitions[job]];
    case Submitted:
        return jobs.submit[job];
    case Cores:
        return m_workload.requestOf(job).cores;
    case RunTime:
        return jobs.runTime[job];
    case Wait:
        // A job that never starts waits longest.
        return m_details->waits[job].valueOr(std::numeric_limits<Seconds>::max());
    case Cause:
        return static_cast<std::int64_t>(mainCauseOf(m_schedule, job) ? indexOf(*mainCauseOf(m_schedule, job))
                                                                      : waitCauseCount);
    default:
        return static_cast<std::int64_t>(m_schedule.fates[job]);
    }
}

void JobTableModel::sortRows()
{
    const std::int64_t direction = m_sortOrder == Qt::AscendingOrder ? 1 : -1;
    std::vector<std::pair<std::int64_t, JobIndex>> keyed;
    keyed.reserve(m_rows.size());
    for (const JobIndex job : m_rows)
        keyed.emplace_back(direction * keyOf(job, m_sortColumn), job);
    std::ranges::sort(keyed);
    std::ranges::transform(keyed, m_rows.begin(), &std::pair<std::int64_t, JobIndex>::second);
}

} // namespace corehour

#include "widgets/document/job_table_model.h"

#include "models/core/quantity_text.h"
#include "models/core/strings.h"
#include "models/project/qt_text.h"
#include "models/sections/replay/queue_tables.h"

#include <map>
#include <numeric>

namespace corehour {
namespace {

/// A few milliseconds' work.
constexpr std::size_t mostJobsArrangedAtOnce = 20'000;

QVariant alignmentOf(int column)
{
    const bool isFigure = column >= JobTableModel::Cores && column <= JobTableModel::Wait;
    return (Qt::AlignVCenter | (isFigure ? Qt::AlignRight : Qt::AlignLeft)).toInt();
}

std::vector<JobIndex> jobsMatching(const ReplayDetails &details, const QString &wanted)
{
    const Workload &workload = *details.replay->workload;
    const auto holds = [&wanted](const std::string &name) {
        return toQString(name).contains(wanted, Qt::CaseInsensitive);
    };
    std::vector<bool> strings;
    std::ranges::transform(workload.strings, std::back_inserter(strings), holds);
    std::map<Fate, bool> fates;
    const auto number = parseNumber<std::int64_t>(wanted.toStdString());

    std::vector<JobIndex> rows;
    const JobColumns &jobs = workload.jobs;
    for (JobIndex job = 0; job < workload.size(); ++job) {
        const auto [fate, isNew] = fates.try_emplace(details.replay->schedule->fates[job]);
        if (isNew)
            fate->second = holds(explain(fate->first));
        if (jobs.number[job] == number || strings[jobs.user[job]] || strings[jobs.account[job]]
            || strings[jobs.partitions[job]] || fate->second)
            rows.push_back(job);
    }
    return rows;
}

/// Each string's place in alphabetical order.
std::vector<std::int64_t> ranksOf(const std::vector<std::string> &strings)
{
    std::vector<StringId> order(strings.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&strings](StringId id) -> const std::string & { return strings[id]; });
    std::vector<std::int64_t> ranks(strings.size());
    for (std::int64_t rank = 0; rank < std::ssize(order); ++rank)
        ranks[order[rank]] = rank;
    return ranks;
}

std::int64_t sortKeyOf(const ReplayDetails &details, std::span<const std::int64_t> ranks, JobIndex job,
                       JobTableModel::Column column)
{
    const Workload &workload = *details.replay->workload;
    const Schedule &schedule = *details.replay->schedule;
    switch (column) {
    case JobTableModel::Id:
        return workload.jobs.number[job];
    case JobTableModel::Account:
        return ranks[workload.jobs.account[job]];
    case JobTableModel::Partition:
        return ranks[workload.jobs.partitions[job]];
    case JobTableModel::Submitted:
        return workload.jobs.submit[job];
    case JobTableModel::Cores:
        return workload.requestOf(job).cores;
    case JobTableModel::RunTime:
        return workload.jobs.runTime[job];
    case JobTableModel::Wait:
        // A job that never starts waits longest.
        return details.waits[job].valueOr(std::numeric_limits<Seconds>::max());
    case JobTableModel::Cause: {
        const auto cause = mainCauseOf(schedule, job);
        return static_cast<std::int64_t>(cause ? indexOf(*cause) : waitCauseCount);
    }
    default:
        return static_cast<std::int64_t>(schedule.fates[job]);
    }
}

std::vector<JobIndex> sorted(std::vector<JobIndex> rows, const ReplayDetails &details, JobTableModel::Column column,
                             Qt::SortOrder order)
{
    const std::vector<std::int64_t> ranks = ranksOf(details.replay->workload->strings);
    const std::int64_t direction = order == Qt::AscendingOrder ? 1 : -1;
    std::vector<std::pair<std::int64_t, JobIndex>> keyed;
    keyed.reserve(rows.size());
    for (const JobIndex job : rows)
        keyed.emplace_back(direction * sortKeyOf(details, ranks, job, column), job);
    std::ranges::sort(keyed);
    std::ranges::transform(keyed, rows.begin(), &std::pair<std::int64_t, JobIndex>::second);
    return rows;
}

} // namespace

JobTableModel::JobTableModel(std::shared_ptr<const ReplayDetails> details, QObject *parent)
    : QAbstractTableModel(parent)
    , m_details(std::move(details))
    , m_workload(*m_details->replay->workload)
    , m_schedule(*m_details->replay->schedule)
    , m_rows(m_workload.size())
{
    std::iota(m_rows.begin(), m_rows.end(), 0);
}

void JobTableModel::setFilter(const QString &text)
{
    if (std::exchange(m_filter, text.trimmed()) != text.trimmed())
        arrange();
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
    // A negative column asks for the model's own order.
    if (column < 0) {
        column = Submitted;
        order = Qt::AscendingOrder;
    }
    if (column == m_sortColumn && order == m_sortOrder)
        return;
    m_sortColumn = static_cast<Column>(column);
    m_sortOrder = order;
    arrange();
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
        return formatMoment(m_workload.jobs.submit[job]);
    case Cores:
        return formatCount(m_workload.requestOf(job).cores);
    case RunTime:
        return formatRoughDuration(static_cast<double>(m_workload.jobs.runTime[job]));
    case Wait:
        return m_details->waits[job] ? formatRoughDuration(static_cast<double>(*m_details->waits[job])) : "–";
    case Cause:
        return mainCauseOf(m_schedule, job) ? causeName(*mainCauseOf(m_schedule, job)) : "";
    default:
        return explain(m_schedule.fates[job]);
    }
}

void JobTableModel::arrange()
{
    const auto work = [details = m_details, filter = m_filter, column = m_sortColumn,
                       order = m_sortOrder](const Progress &progress) -> Result<std::vector<JobIndex>> {
        if (progress.stopRequested())
            return cancelled();
        return sorted(jobsMatching(*details, filter), *details, column, order);
    };
    const auto show = [this](Result<std::vector<JobIndex>> rows) {
        if (!rows)
            return;
        beginResetModel();
        m_rows = std::move(*rows);
        endResetModel();
    };
    if (m_workload.size() <= mostJobsArrangedAtOnce)
        show(work({}));
    else
        m_arranging.start({}, work, show);
}

} // namespace corehour

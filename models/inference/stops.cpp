#include "models/inference/stops.h"

#include "models/core/quantity_text.h"
#include <cmath>

namespace corehour::inference {

namespace {

constexpr Seconds shortestStop = hour;
/// Some nodes stand idle for less whenever they are drained for a wide job.
constexpr Seconds shortestStopOfPart = day;
/// One or two users may have held their jobs by chance. That a whole machine stands still is evidence itself.
constexpr std::size_t fewestUsersForPart = 3;
constexpr std::size_t fewestUsersForWhole = 2;
/// Idle nodes are counted in this many steps, which bounds the work.
constexpr std::int64_t levelsOfAGroup = 200;
/// Only so large a stop shows whether the machine was drained for it.
constexpr double leastShareToJudgePlanning = 0.9;
/// Of the nodes: those that held jobs whose limits reached beyond the stop.
constexpr double mostShareCrossingIfPlanned = 0.1;

/// A job in the part of its wait after its owner's last job ended, which no chain or cap of that owner explains.
struct Witness {
    Seconds from = 0;
    Seconds until = 0;
    Seconds limit = 0;
    std::int64_t nodes = 0;
    std::uint32_t owner = 0;
};

/// At least so many nodes were idle throughout, and fewer just before and after. Those inside it have more.
struct Gap {
    Seconds from = 0;
    Seconds until = 0;
    std::int64_t nodes = 0;
    /// In order of time.
    std::vector<Gap> inner;

    Seconds overlapWith(const Witness &witness) const
    {
        return std::min(until, witness.until) - std::max(from, witness.from);
    }
    double areaAbove(std::int64_t base) const
    {
        return static_cast<double>(nodes - base) * static_cast<double>(until - from);
    }
};

/// One with no nodes, which holds all that last long enough to be stops.
Gap gapsOf(std::span<const IdleStep> steps, std::int64_t groupSize)
{
    const std::int64_t unit = divideRoundingUp(std::max<std::int64_t>(groupSize, 1), levelsOfAGroup);
    std::vector<Gap> open(1);
    for (const IdleStep &step : steps) {
        const std::int64_t nodes = &step == &steps.back() ? 0 : step.nodes / unit * unit;
        Gap next{.from = step.time, .nodes = nodes};
        while (open.back().nodes > nodes) {
            Gap closed = std::move(open.back());
            open.pop_back();
            closed.until = step.time;
            next.from = closed.from;
            if (closed.until - closed.from >= shortestStopOfPart)
                (open.back().nodes >= nodes ? open.back() : next).inner.push_back(std::move(closed));
        }
        if (open.back().nodes < nodes)
            open.push_back(std::move(next));
    }
    return std::move(open.front());
}

/// Hands each witness to the gaps in which it waited for long enough.
std::vector<std::vector<const Witness *>> shareOut(std::span<const Witness *const> witnesses, std::span<const Gap> gaps)
{
    std::vector<std::vector<const Witness *>> byGap(gaps.size());
    for (const Witness *witness : witnesses) {
        for (auto gap = std::ranges::upper_bound(gaps, witness->from, {}, &Gap::until);
             gap != gaps.end() && gap->from < witness->until; ++gap) {
            if (gap->overlapWith(*witness) >= shortestStop / 2)
                byGap[gap - gaps.begin()].push_back(witness);
        }
    }
    return byGap;
}

class StopFinder
{
public:
    StopFinder(const Record &record, std::vector<std::vector<IdleStep>> idle);

    FoundStops find() &&;

private:
    std::vector<Gap> standstills() const;
    void findWholeStops();
    void cutOut(const Gap &stop);
    void findWithin(const Gap &outer, std::span<const Witness *const> witnesses, std::uint32_t group,
                    std::int64_t base);
    void add(const Gap &gap, std::optional<std::uint32_t> group, std::size_t users);
    std::optional<Seconds> plannedStartOf(const Gap &gap, std::optional<std::uint32_t> group) const;

    const Record &m_record;
    std::vector<std::vector<IdleStep>> m_idle;
    std::vector<Witness> m_witnesses;
    std::vector<std::vector<const Witness *>> m_witnessesByGroup;
    FoundStops m_found;
};

StopFinder::StopFinder(const Record &record, std::vector<std::vector<IdleStep>> idle)
    : m_record(record)
    , m_idle(std::move(idle))
    , m_witnessesByGroup(m_idle.size())
{
    std::vector<JobIndex> jobs;
    for (const JobIndex job : record.order().byStart()) {
        const auto previous = record.previousOf(job);
        const Seconds from = previous ? std::max(record.readyAt(job), record.endOf(*previous)) : record.readyAt(job);
        if (record.startOf(job) - from >= shortestStop / 2) {
            m_witnesses.push_back(
                {from, record.startOf(job), record.limitOf(job), record.nodesOf(job), record.ownerOf(job)});
            jobs.push_back(job);
        }
    }
    for (std::size_t index = 0; index < jobs.size(); ++index) {
        for (const std::uint32_t group : record.reachOf(jobs[index]))
            m_witnessesByGroup[group].push_back(&m_witnesses[index]);
    }
}

/// The times in which no job ran at all, though some nodes could have been used.
std::vector<Gap> StopFinder::standstills() const
{
    const auto hasIdleNodesAt = [](Seconds time) {
        return [time](const std::vector<IdleStep> &steps) {
            return (std::ranges::upper_bound(steps, time, {}, &IdleStep::time) - 1)->nodes > 0;
        };
    };
    std::vector<Gap> gaps;
    Seconds busyUntil = m_record.startOf(m_record.order().byStart().front());
    for (const JobIndex job : m_record.order().byStart()) {
        const Seconds start = m_record.startOf(job);
        if (start - busyUntil >= shortestStop && std::ranges::any_of(m_idle, hasIdleNodesAt(start - shortestStop / 2)))
            gaps.push_back({busyUntil, start});
        busyUntil = std::max(busyUntil, m_record.endOf(job));
    }
    return gaps;
}

void StopFinder::findWholeStops()
{
    std::vector<const Witness *> all;
    all.reserve(m_witnesses.size());
    for (const Witness &witness : m_witnesses)
        all.push_back(&witness);
    const std::vector<Gap> gaps = standstills();
    const auto witnesses = shareOut(all, gaps);
    // From the last, as a job does not start if it could run into a planned stop.
    Seconds nextPlanned = std::numeric_limits<Seconds>::max();
    for (std::size_t index = gaps.size(); index-- > 0;) {
        std::set<std::uint32_t> users;
        for (const Witness *witness : witnesses[index]) {
            if (std::max(witness->from, gaps[index].from) + witness->limit < nextPlanned)
                users.insert(witness->owner);
        }
        if (users.size() < fewestUsersForWhole)
            continue;
        add(gaps[index], std::nullopt, users.size());
        cutOut(gaps[index]);
        nextPlanned = m_found.stops.back().isPlanned ? m_found.stops.back().start : nextPlanned;
    }
}

void StopFinder::cutOut(const Gap &stop)
{
    for (std::vector<IdleStep> &steps : m_idle) {
        const auto first = std::ranges::lower_bound(steps, stop.from, {}, &IdleStep::time);
        const auto end = std::ranges::upper_bound(steps, stop.until, {}, &IdleStep::time);
        const IdleStep after{stop.until, (end - 1)->nodes};
        steps.insert(steps.erase(first, end), {{stop.from, 0}, after});
    }
}

/// `base` nodes are known to be out of service. Of gaps within each other, the largest stands for the stop: the rest is
/// the machine draining and filling.
void StopFinder::findWithin(const Gap &outer, std::span<const Witness *const> witnesses, std::uint32_t group,
                            std::int64_t base)
{
    const auto byGap = shareOut(witnesses, outer.inner);
    for (std::size_t index = 0; index < outer.inner.size(); ++index) {
        if (byGap[index].size() < fewestUsersForPart)
            continue;
        const Gap &gap = outer.inner[index];
        std::set<std::uint32_t> users;
        for (const Witness *witness : byGap[index]) {
            if (witness->nodes <= gap.nodes - base
                && gap.overlapWith(*witness) >= std::max(witness->limit, shortestStop))
                users.insert(witness->owner);
        }
        const bool isStop =
            users.size() >= fewestUsersForPart && std::ranges::none_of(gap.inner, [&](const Gap &inner) {
                return inner.areaAbove(base) >= gap.areaAbove(base);
            });
        if (isStop)
            add(gap, group, users.size());
        findWithin(gap, byGap[index], group, isStop ? gap.nodes : base);
    }
}

/// Before a planned stop no job starts whose limit reaches into it, so it begins where the last limit ends.
std::optional<Seconds> StopFinder::plannedStartOf(const Gap &gap, std::optional<std::uint32_t> group) const
{
    const auto &byEnd = m_record.order().byEnd();
    const auto endOf = [this](JobIndex job) { return m_record.endOf(job); };
    const std::span before(std::ranges::lower_bound(byEnd, gap.from - 2 * day, {}, endOf),
                           std::ranges::upper_bound(byEnd, gap.from, {}, endOf));
    Seconds start = gap.from;
    double crossingCores = 0;
    for (const JobIndex job : before) {
        const auto ranges = m_record.placements().of(job);
        if (ranges.empty()
            || m_record.placements().groupOf(ranges.front())
                   != group.value_or(m_record.placements().groupOf(ranges.front())))
            continue;
        if (const Seconds due = m_record.startOf(job) + m_record.limitOf(job); due < gap.until - shortestStop / 2)
            start = std::max(start, due);
        else
            crossingCores += static_cast<double>(m_record.coresOf(job));
    }
    double cores = 0;
    for (std::uint32_t index = 0; index < m_record.groups().size(); ++index)
        cores += index == group.value_or(index)
                     ? static_cast<double>(m_record.groups()[index].count * m_record.groups()[index].cores)
                     : 0;
    return crossingCores <= mostShareCrossingIfPlanned * cores ? std::optional(start) : std::nullopt;
}

void StopFinder::add(const Gap &gap, std::optional<std::uint32_t> group, std::size_t users)
{
    const std::vector<GroupNodes> &groups = m_record.groups();
    const double share = group ? static_cast<double>(gap.nodes) / static_cast<double>(groups[*group].count) : 1;
    const auto planned = share >= leastShareToJudgePlanning ? plannedStartOf(gap, group) : std::nullopt;
    const bool isOfOneAmongOthers = group && std::ranges::count_if(groups, &GroupNodes::count) > 1;
    m_found.stops.push_back(
        {.start = planned.value_or(gap.from),
         .duration = gap.until - planned.value_or(gap.from),
         .group = isOfOneAmongOthers ? m_record.site().groups[*group].id : std::string(),
         .percentOfNodes = std::round(share * 1000) / 10,
         .isPlanned = planned.has_value(),
         .evidence =
             userText("The nodes ran nothing for {}, while jobs of {} users that would have fitted on them waited.",
                      formatRoughDuration(static_cast<double>(gap.until - gap.from)), users)});
    for (std::uint32_t index = 0; index < groups.size(); ++index) {
        if (index == group.value_or(index))
            m_found.absences.push_back({gap.from, gap.until, index, group ? gap.nodes : groups[index].count});
    }
}

FoundStops StopFinder::find() &&
{
    findWholeStops();
    for (std::uint32_t group = 0; group < m_idle.size(); ++group)
        findWithin(gapsOf(m_idle[group], m_record.groups()[group].count), m_witnessesByGroup[group], group, 0);
    std::ranges::stable_sort(m_found.stops, {}, &Stop::start);
    for (std::size_t index = 0; index < m_found.stops.size(); ++index)
        m_found.stops[index].id = fmt::format("stop-{}", index + 1);
    return std::move(m_found);
}

} // namespace

FoundStops findStops(const Record &record, std::vector<std::vector<IdleStep>> idle)
{
    return StopFinder(record, std::move(idle)).find();
}

} // namespace corehour::inference

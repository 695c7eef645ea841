#include "models/inference/record.h"

#include "models/core/host_list.h"
#include "models/scenario/hardware/service_life.h"
#include "models/scheduler/simulate.h"

#include <unordered_map>

namespace corehour::inference {

Record::Record(const Scenario &site, const Workload &jobs, RecordedPlacements placements)
    : m_site(site)
    , m_jobs(jobs)
    , m_order(jobs)
    , m_placements(std::move(placements))
{
    findReadyTimes();
    findOwners();
    for (const JobIndex job : m_order.byStart()) {
        std::set<std::uint32_t> &seen = m_groupsSeen[reachKeyOf(job)];
        for (const NodeRange &range : m_placements.of(job))
            seen.insert(m_placements.groupOf(range));
    }
}

void Record::findReadyTimes()
{
    const JobColumns &jobs = m_jobs.jobs;
    std::set<std::int64_t> throttled;
    for (const ArrayThrottle &throttle : m_jobs.throttles)
        throttled.insert(throttle.number);
    m_ready = jobs.submit;
    for (const JobIndex job : m_order.byStart()) {
        const Request &request = m_jobs.requestOf(job);
        const bool hasOwnReasons = jobs.reservation[job] != 0 || request.requiredHosts != 0
                                   || throttled.contains(jobs.number[job]) || m_placements.of(job).empty()
                                   || std::ranges::binary_search(m_jobs.dependencies, job, {}, &Dependency::job);
        m_ready[job] = hasOwnReasons ? startOf(job) : std::min(jobs.submit[job] + jobs.holdTime[job], startOf(job));
    }
}

void Record::findOwners()
{
    std::unordered_map<std::int64_t, std::uint32_t> numbers;
    m_owners.resize(m_jobs.size());
    for (const JobIndex job : m_order.byStart()) {
        const StringId user = m_jobs.jobs.user[job];
        const auto shape = static_cast<std::int64_t>(
            Hasher().add(m_jobs.requestOf(job).cores).add(m_jobs.jobs.timeLimit[job].valueOr(0)).result() >> 1U);
        m_owners[job] = numbers.try_emplace(user != 0 ? user : -shape, numbers.size()).first->second;
    }
    m_ownerCount = static_cast<std::uint32_t>(numbers.size());

    std::vector<Maybe<std::int32_t>> lastEnded(m_ownerCount);
    m_previous.resize(m_jobs.size());
    m_order.follow([&](JobIndex job) { lastEnded[m_owners[job]] = static_cast<std::int32_t>(job); },
                   [&](JobIndex job) { m_previous[job] = lastEnded[m_owners[job]]; });
}

std::int32_t Record::sinceSubmission(JobIndex job, Seconds time) const
{
    return static_cast<std::int32_t>(
        std::min<Seconds>(time - m_jobs.jobs.submit[job], std::numeric_limits<std::int32_t>::max()));
}

std::int64_t Record::nodesOf(JobIndex job) const
{
    std::int64_t nodes = 0;
    for (const NodeRange &range : m_placements.of(job))
        nodes += range.nodeCount;
    return nodes;
}

std::int64_t Record::coresOf(JobIndex job) const
{
    return std::max(m_jobs.holdingOf(job).cores, m_jobs.requestOf(job).cores);
}

std::int64_t Record::gpusOf(JobIndex job) const
{
    std::int64_t gpus = 0;
    for (const NodeRange &range : m_placements.of(job))
        gpus += std::int64_t{range.gpus} * range.nodeCount;
    return m_jobs.holdingOf(job).gpus > 0 ? m_jobs.holdingOf(job).gpus : gpus;
}

Status Record::allowForLimits(const Scenario &rules)
{
    return timesFreedFromLimits(rules, m_jobs, m_order).map([this](const std::vector<Seconds> &freed) {
        std::ranges::transform(m_ready, freed, m_ready.begin(), [](Seconds a, Seconds b) { return std::max(a, b); });
    });
}

std::optional<JobIndex> Record::previousOf(JobIndex job) const
{
    return m_previous[job] ? std::optional(static_cast<JobIndex>(*m_previous[job])) : std::nullopt;
}

Record::ReachKey Record::reachKeyOf(JobIndex job) const
{
    return {m_jobs.jobs.partitions[job], m_jobs.requestOf(job).features, m_jobs.requestOf(job).gpuModel};
}

std::vector<std::uint32_t> Record::reachOf(JobIndex job) const
{
    const NodeRange &share = m_placements.of(job).front();
    std::vector<std::uint32_t> reach;
    std::ranges::copy_if(m_groupsSeen.at(reachKeyOf(job)), std::back_inserter(reach), [&](std::uint32_t index) {
        const GroupNodes &group = groups()[index];
        return group.cores >= share.cores && group.gpus >= share.gpus
               && (group.memoryMib == 0 || group.memoryMib >= share.memoryMib);
    });
    return reach;
}

std::vector<Absence> Record::statedAbsences() const
{
    const Seconds first = m_jobs.jobs.submit.front();
    const Seconds last = endOf(m_order.byEnd().back());
    const NodeLayout &layout = m_placements.layout();
    std::vector<Absence> absences;
    for (const Reservation &reservation : m_site.reservations) {
        std::vector<std::int64_t> nodes(groups().size());
        for (const std::string &name : expandHostList(reservation.hosts).value_or(Names())) {
            const auto node = std::ranges::lower_bound(layout.names, name, isNaturallyBefore);
            if (node != layout.names.end() && *node == name)
                ++nodes[layout.groups[node - layout.names.begin()]];
        }
        for (std::uint32_t group = 0; group < nodes.size(); ++group) {
            absences.push_back({reservation.start, reservation.start + reservation.duration, group,
                                reservation.hosts.empty() ? groups()[group].count : nodes[group]});
        }
    }
    for (std::uint32_t group = 0; group < groups().size(); ++group) {
        const ServiceLife life = serviceLifeOf(m_site.groups[group], m_site);
        if (life.from)
            absences.push_back({first, corehour::startOf(*life.from), group, groups()[group].count});
        if (life.until)
            absences.push_back({corehour::startOf(*life.until), last, group, groups()[group].count});
    }
    std::erase_if(absences, [](const Absence &absence) { return absence.nodes == 0 || absence.until <= absence.from; });
    return absences;
}

double Record::overfill() const
{
    std::int64_t capacity = 0;
    for (const GroupNodes &group : groups())
        capacity += group.count * group.cores;
    double work = 0;
    double excess = 0;
    std::int64_t inUse = 0;
    Seconds since = 0;
    const auto change = [&](Seconds now, std::int64_t cores) {
        const auto length = static_cast<double>(now - std::exchange(since, now));
        work += static_cast<double>(inUse) * length;
        excess += static_cast<double>(std::max<std::int64_t>(inUse - capacity, 0)) * length;
        inUse += cores;
    };
    m_order.follow([&](JobIndex job) { change(endOf(job), -coresOf(job)); },
                   [&](JobIndex job) { change(startOf(job), coresOf(job)); });
    return excess / work;
}

} // namespace corehour::inference

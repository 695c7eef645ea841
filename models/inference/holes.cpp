#include "models/inference/holes.h"

namespace corehour::inference {

namespace {

constexpr Seconds notYet = std::numeric_limits<Seconds>::max();

/// Of one node.
struct Share {
    std::int32_t cores = 0;
    std::int32_t gpus = 0;
    Mebibytes memoryMib = 0;

    bool holds(const Share &other) const
    {
        return cores >= other.cores && gpus >= other.gpus && memoryMib >= other.memoryMib;
    }
    auto operator<=>(const Share &) const = default;
};

struct Span {
    Seconds from = 0;
    Seconds until = 0;
};

/// Waiting jobs that need the same.
struct Need {
    std::int64_t nodes = 0;
    Share each;
    std::vector<std::uint32_t> groups;
    /// It leaves no core for another job.
    bool needsIdleNodes = false;

    std::int64_t waiting = 0;
    /// Nodes that run jobs and have room for its share.
    std::int64_t roomyNodes = 0;
    Seconds fitsSince = notYet;
    Seconds fitsOnIdleSince = notYet;
    /// Times in which it fitted on idle nodes. Each is longer than all after it.
    std::vector<Span> pastHoles;
};

struct GroupState {
    std::int64_t idle = 0;
    std::int64_t freeCores = 0;
    std::multiset<std::int64_t> absences{0};
    /// Those that run jobs and have a core free.
    std::set<std::uint32_t> openNodes;
    /// Waiting needs that it could serve and that do not fit.
    std::int64_t unmetNeeds = 0;
    Seconds allFitSince = 0;

    /// These two are without the absent ones. They differ only where the placements are a guess.
    std::int64_t surelyIdle = 0;
    std::int64_t perhapsIdle = 0;
};

struct AbsenceEdge {
    Seconds time = 0;
    const Absence *absence = nullptr;
};

class RoomWatch
{
public:
    RoomWatch(const Record &record, std::span<const Absence> absences);

    Result<RoomSeen> run(const Progress &progress) &&;

private:
    void advance(Seconds until);
    void moveClock(Seconds now);
    void countIdleNodes(std::size_t index);
    void review();
    void join(JobIndex job);
    void leave(JobIndex job);
    void take(JobIndex job, int sign);
    void change(std::uint32_t node, std::uint32_t group, const Share &share, int sign);
    bool isOpen(std::uint32_t node, std::uint32_t group) const;

    const Record &m_record;
    RoomSeen m_seen;
    Seconds m_now = std::numeric_limits<Seconds>::min();
    std::vector<GroupState> m_groups;
    /// What is free on each node of several cores. It may fall below zero, as a record has faults.
    std::vector<Share> m_free;
    std::map<std::tuple<std::int64_t, Share, std::vector<std::uint32_t>>, Need> m_needs;
    std::vector<Need *> m_waiting;
    std::vector<Need *> m_needByJob;
    /// These two have the latest first.
    std::vector<JobIndex> m_toJoin;
    std::vector<AbsenceEdge> m_edges;
};

RoomWatch::RoomWatch(const Record &record, std::span<const Absence> absences)
    : m_record(record)
    , m_seen{std::vector<Holes>(record.jobs().size()), std::vector<std::vector<IdleStep>>(record.groups().size())}
    , m_needByJob(record.jobs().size())
{
    for (const GroupNodes &group : record.groups())
        m_groups.push_back({.idle = group.count, .freeCores = group.count * group.cores});
    for (const std::uint32_t index : record.placements().layout().groups) {
        const GroupNodes &group = record.groups()[index];
        m_free.push_back({group.cores, group.gpus, group.memoryMib});
    }
    std::ranges::copy_if(record.order().byStart(), std::back_inserter(m_toJoin),
                         [&record](JobIndex job) { return record.readyAt(job) < record.startOf(job); });
    std::ranges::sort(m_toJoin, std::greater(), [&record](JobIndex job) { return record.readyAt(job); });
    for (const Absence &absence : absences) {
        m_edges.push_back({absence.from, &absence});
        m_edges.push_back({absence.until, &absence});
    }
    std::ranges::sort(m_edges, std::greater(), &AbsenceEdge::time);
}

Result<RoomSeen> RoomWatch::run(const Progress &progress) &&
{
    constexpr std::size_t jobsPerReport = 4096;
    std::size_t started = 0;
    const auto end = [&](JobIndex job) {
        if (progress.stopRequested())
            return;
        advance(m_record.endOf(job));
        take(job, -1);
    };
    const auto start = [&](JobIndex job) {
        if (progress.stopRequested())
            return;
        advance(m_record.startOf(job));
        if (m_needByJob[job])
            leave(job);
        take(job, 1);
        if (++started % jobsPerReport == 0)
            progress.report(static_cast<double>(started) / static_cast<double>(m_record.order().byStart().size()));
    };
    m_record.order().follow(end, start);
    review();
    if (progress.stopRequested())
        return cancelled();
    return std::move(m_seen);
}

void RoomWatch::advance(Seconds until)
{
    for (;;) {
        const Seconds joins = m_toJoin.empty() ? notYet : m_record.readyAt(m_toJoin.back());
        const Seconds edge = m_edges.empty() ? notYet : m_edges.back().time;
        moveClock(std::min({joins, edge, until}));
        if (joins == m_now) {
            join(m_toJoin.back());
            m_toJoin.pop_back();
        } else if (edge == m_now) {
            const Absence &absence = *m_edges.back().absence;
            std::multiset<std::int64_t> &absences = m_groups[absence.group].absences;
            if (edge == absence.from)
                absences.insert(absence.nodes);
            else
                absences.erase(absences.find(absence.nodes));
            m_edges.pop_back();
        } else {
            return;
        }
    }
}

/// Only what holds after all the events of a second counts.
void RoomWatch::moveClock(Seconds now)
{
    if (now != m_now && m_now != std::numeric_limits<Seconds>::min())
        review();
    m_now = now;
}

/// The free cores are known in any case. The real jobs may have taken twice the nodes in part that the guess has.
void RoomWatch::countIdleNodes(std::size_t index)
{
    GroupState &group = m_groups[index];
    const std::int32_t cores = m_record.groups()[index].cores;
    const bool isGuess = m_record.placements().areGuessed() && cores > 1;
    const std::int64_t most = isGuess ? group.freeCores / cores : group.idle;
    const std::int64_t doubtful =
        isGuess && most < m_record.groups()[index].count ? std::ssize(group.openNodes) + 1 : 0;
    group.perhapsIdle = std::max<std::int64_t>(most - *group.absences.rbegin(), 0);
    group.surelyIdle = std::max<std::int64_t>(std::min(group.idle, most) - doubtful - *group.absences.rbegin(), 0);
}

void RoomWatch::review()
{
    for (std::size_t index = 0; index < m_groups.size(); ++index) {
        countIdleNodes(index);
        m_groups[index].unmetNeeds = 0;
    }
    for (Need *need : m_waiting) {
        std::int64_t idle = 0;
        for (const std::uint32_t group : need->groups)
            idle += m_groups[group].surelyIdle;
        const bool fits = idle + need->roomyNodes >= need->nodes;
        need->fitsSince = fits ? std::min(need->fitsSince, m_now) : notYet;
        for (const std::uint32_t group : need->groups)
            m_groups[group].unmetNeeds += fits ? 0 : 1;
        if (idle >= need->nodes) {
            need->fitsOnIdleSince = std::min(need->fitsOnIdleSince, m_now);
        } else if (const Seconds from = std::exchange(need->fitsOnIdleSince, notYet); from <= m_now - shortestHole) {
            while (!need->pastHoles.empty()
                   && need->pastHoles.back().until - need->pastHoles.back().from <= m_now - from)
                need->pastHoles.pop_back();
            need->pastHoles.push_back({from, m_now});
        }
    }
    for (std::size_t index = 0; index < m_groups.size(); ++index) {
        GroupState &group = m_groups[index];
        group.allFitSince = group.unmetNeeds == 0 ? std::min(group.allFitSince, m_now) : notYet;
        if (std::vector<IdleStep> &steps = m_seen.idle[index]; steps.empty() || steps.back().nodes != group.perhapsIdle)
            steps.push_back({m_now, group.perhapsIdle});
    }
}

void RoomWatch::join(JobIndex job)
{
    const NodeRange &first = m_record.placements().of(job).front();
    const GroupNodes &ranOn = m_record.groups()[m_record.placements().groupOf(first)];
    const bool isWhole = first.cores >= ranOn.cores;
    const Share each{first.cores, first.gpus, ranOn.memoryMib > 0 ? first.memoryMib : 0};
    const auto [entry, isNew] =
        m_needs.try_emplace({m_record.nodesOf(job), isWhole ? Share() : each, m_record.reachOf(job)});
    Need &need = entry->second;
    m_needByJob[job] = &need;
    if (need.waiting > 0) {
        ++need.waiting;
        return;
    }
    need = {.nodes = std::get<0>(entry->first),
            .each = each,
            .groups = std::get<2>(entry->first),
            .needsIdleNodes = isWhole,
            .waiting = 1};
    for (const std::uint32_t group : need.groups) {
        if (!isWhole)
            need.roomyNodes += std::ranges::count_if(m_groups[group].openNodes,
                                                     [&](std::uint32_t node) { return m_free[node].holds(each); });
    }
    m_waiting.push_back(&need);
}

void RoomWatch::leave(JobIndex job)
{
    Need &need = *m_needByJob[job];
    const Seconds ready = m_record.readyAt(job);
    const auto timeSince = [&](Seconds time) {
        return static_cast<std::int32_t>(
            std::clamp<Seconds>(m_now - std::clamp(time, ready, m_now), 0, std::numeric_limits<std::int32_t>::max()));
    };
    Seconds unhinderedSince = need.fitsSince;
    for (const std::uint32_t group : need.groups)
        unhinderedSince = std::max(unhinderedSince, m_groups[group].allFitSince);

    Holes &holes = m_seen.holes[job];
    holes.fittedFor = timeSince(need.fitsSince);
    holes.surelyFittedFor = timeSince(std::min(need.fitsOnIdleSince, unhinderedSince));
    holes.wasUnhindered = timeSince(unhinderedSince) >= shortestHole;
    const Seconds length = std::max(m_record.limitOf(job), shortestHole);
    const auto tooShort = std::ranges::partition_point(
        need.pastHoles, [length](const Span &hole) { return hole.until - hole.from >= length; });
    if (timeSince(need.fitsOnIdleSince) >= length)
        holes.sinceLongHole = 0;
    else if (tooShort != need.pastHoles.begin() && (tooShort - 1)->until - ready >= length)
        holes.sinceLongHole = timeSince((tooShort - 1)->until);

    if (--need.waiting == 0)
        std::erase(m_waiting, &need);
}

void RoomWatch::take(JobIndex job, int sign)
{
    for (const NodeRange &range : m_record.placements().of(job)) {
        const std::uint32_t index = m_record.placements().groupOf(range);
        const GroupNodes &group = m_record.groups()[index];
        m_groups[index].freeCores -= sign * std::int64_t{range.nodeCount} * range.cores;
        if (group.cores == 1) {
            m_groups[index].idle -= sign * std::int64_t{range.nodeCount};
            continue;
        }
        for (std::uint32_t node = range.firstNode; node < range.firstNode + range.nodeCount; ++node)
            change(node, index, {range.cores, range.gpus, group.memoryMib > 0 ? range.memoryMib : 0}, sign);
    }
}

bool RoomWatch::isOpen(std::uint32_t node, std::uint32_t group) const
{
    return m_free[node].cores > 0 && m_free[node].cores < m_record.groups()[group].cores;
}

void RoomWatch::change(std::uint32_t node, std::uint32_t group, const Share &share, int sign)
{
    GroupState &state = m_groups[group];
    const std::int32_t capacity = m_record.groups()[group].cores;
    Share &free = m_free[node];
    const Share before = isOpen(node, group) ? free : Share();
    state.idle -= free.cores == capacity ? 1 : 0;
    free = {free.cores - sign * share.cores, free.gpus - sign * share.gpus, free.memoryMib - sign * share.memoryMib};
    state.idle += free.cores == capacity ? 1 : 0;
    const Share after = isOpen(node, group) ? free : Share();
    if (before == after)
        return;
    if (after.cores > 0)
        state.openNodes.insert(node);
    else
        state.openNodes.erase(node);
    for (Need *need : m_waiting) {
        const int gained = int{after.holds(need->each)} - int{before.holds(need->each)};
        if (gained != 0 && !need->needsIdleNodes && std::ranges::binary_search(need->groups, group))
            need->roomyNodes += gained;
    }
}

} // namespace

Result<RoomSeen> watchRoom(const Record &record, std::span<const Absence> absences, const Progress &progress)
{
    return RoomWatch(record, absences).run(progress);
}

} // namespace corehour::inference

#include "models/scheduler/explain/limit_watch.h"

namespace corehour::engine {

LimitWatch::LimitWatch(const Cluster &cluster, const Workload &workload, Admission &admission)
    : m_workload(workload)
    , m_admission(admission)
    , m_placer(cluster)
    , m_empty(cluster)
{
}

std::vector<Seconds> LimitWatch::follow(const RecordedOrder &order) &&
{
    struct Charged {
        Lane *lane = nullptr;
        NodeIndex firstNode = 0;
        Seconds usedUp = 0;
    };
    std::unordered_map<JobIndex, Charged> running;
    std::vector<Seconds> freed = m_workload.jobs.submit;
    JobIndex submitted = 0;
    const auto advance = [&](Seconds now) {
        for (; submitted < m_workload.size() && m_workload.jobs.submit[submitted] <= now; ++submitted)
            join(submitted);
        m_admission.quotas().advance(now);
    };
    const auto end = [&](JobIndex job) {
        const auto entry = running.extract(job);
        if (!entry)
            return;
        const auto [lane, firstNode, usedUp] = entry.mapped();
        advance(order.endOf(job));
        lane->kind->quota->refund(onOwnNodes(*lane, firstNode), usedUp);
        reviewAround(*lane, true, order.endOf(job));
    };
    const auto start = [&](JobIndex job) {
        const Seconds now = order.startOf(job);
        advance(now);
        Lane *lane = laneOf(job);
        if (!lane)
            return;
        freed[job] = lane->isHeld ? now : std::max(freed[job], lane->freed);
        leave(*lane);
        const Seconds usedUp = lane->kind->quota->charge(onOwnNodes(*lane, m_unusedNode), lane->kind->timeLimit);
        running.emplace(job, Charged{lane, m_unusedNode, usedUp});
        m_unusedNode = static_cast<NodeIndex>(m_unusedNode + totalOf(lane->placement).nodes) % (NodeIndex{1} << 31U);
        reviewAround(*lane, false, now);
    };
    order.follow(end, start);
    return freed;
}

/// Null for a job that no limit counts.
LimitWatch::Lane *LimitWatch::laneOf(JobIndex job)
{
    const OrFate<JobKinds> kinds = m_admission.admit(job);
    if (!kinds || kinds->front()->quota->isEmpty())
        return nullptr;
    const JobKind *kind = kinds->front();
    const auto [entry, isNew] = m_lanes.try_emplace(kind, Lane{.kind = kind});
    if (isNew)
        m_placer.place(*kind->shape, m_empty, kind->shape->reach->nodes, entry->second.placement);
    return &entry->second;
}

void LimitWatch::join(JobIndex job)
{
    Lane *lane = m_workload.hasRecordedStart(job) ? laneOf(job) : nullptr;
    if (!lane || lane->waiting++ > 0)
        return;
    lane->kind->quota->forEachUsage([&](const RunningUsage *usage) { m_waitingByUsage[usage].insert(lane); });
    review(*lane, m_workload.jobs.submit[job]);
}

void LimitWatch::leave(Lane &lane)
{
    if (--lane.waiting == 0)
        lane.kind->quota->forEachUsage([&](const RunningUsage *usage) { m_waitingByUsage[usage].erase(&lane); });
}

/// No two jobs share a node here, so a limit on nodes may seem to bind where it did not. That only infers less.
const Placement &LimitWatch::onOwnNodes(const Lane &lane, NodeIndex first)
{
    m_placement = lane.placement;
    for (NodeShare &share : m_placement)
        share.firstNode = std::exchange(first, first + share.nodeCount);
    return m_placement;
}

void LimitWatch::review(Lane &lane, Seconds now)
{
    const bool isHeld = !lane.kind->quota->allows(onOwnNodes(lane, m_unusedNode), lane.kind->timeLimit);
    if (std::exchange(lane.isHeld, isHeld) && !isHeld)
        lane.freed = now;
}

void LimitWatch::reviewAround(const Lane &changed, bool thoseHeld, Seconds now)
{
    changed.kind->quota->forEachUsage([&](const RunningUsage *usage) {
        for (Lane *lane : m_waitingByUsage[usage]) {
            if (lane->isHeld == thoseHeld)
                review(*lane, now);
        }
    });
}

} // namespace corehour::engine

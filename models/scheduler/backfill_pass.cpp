#include "models/scheduler/backfill_pass.h"

namespace corehour::engine {
namespace {

using Finding = BackfillPlanner::Finding;

/// Postponing a job is about this many times cheaper than planning it.
constexpr std::int64_t postponedPerPlanned = 16;

} // namespace

BackfillPass::BackfillPass(Floor floor, Preemptor &preemptor, const AccountTree &accounts, const Backfill &settings)
    : m_floor(std::move(floor))
    , m_preemptor(preemptor)
    , m_accounts(accounts)
    , m_settings(settings)
    , m_planner(m_floor.machine, preemptor, settings)
    , m_placer(m_floor.machine.cluster())
    , m_backlogs(m_floor.machine.cluster().islands.size())
{
}

void BackfillPass::run()
{
    m_planner.clear();
    for (Backlog &backlog : m_backlogs) {
        backlog.batches.clear();
        backlog.next = 0;
    }
    m_postponedJobs = 0;
    m_examinedJobs = 0;
    if (m_settings.maxJobsPerUser)
        m_turnsByUser.assign(m_accounts.userCount(), 0);

    m_floor.queue.beginWalk();
    while (const JobQueue::Entry *entry = m_floor.queue.next()) {
        examine(*entry);
        if (m_postponedJobs > postponedPerPlanned * m_settings.maxJobs)
            isWithinDepth();
        if (m_examinedJobs >= m_settings.maxJobs || m_floor.stop.stop_requested())
            return;
    }
}

void BackfillPass::examine(const JobQueue::Entry &entry)
{
    const JobKind &kind = entry.kind();
    Batch &batch = entry.batch();
    if (!kind.quota->hasRoomFor(kind.shape->nominal)) {
        m_floor.queue.skipLane();
        return;
    }
    const std::int64_t maxSlots = batch.isArray ? m_settings.maxArraySlots : 1;
    while (m_floor.hasJobToStart(entry) && !m_floor.machine.isHeld(kind) && takeTurnOfUser(kind)) {
        if (!mayStartNow(kind)) {
            postpone({&kind, std::clamp<std::int64_t>(maxSlots, 1, batch.size()), maxSlots > 0});
            return;
        }
        if (!isWithinDepth())
            return;
        const Finding finding = findAndCount(kind);
        if (finding == Finding::StartsNow) {
            if (m_floor.machine.place(kind, m_nodes, m_placement) != Verdict::Placed)
                return;
            m_floor.start(entry, m_placement);
            continue;
        }
        if (finding == Finding::AfterEviction)
            m_preemptor.evict(batch, kind, m_planner.placement());
        if (finding >= Finding::Slot && maxSlots > 0) {
            m_planner.promise(kind);
            postpone({&kind, std::min(batch.size(), maxSlots) - 1});
        }
        return;
    }
}

bool BackfillPass::takeTurnOfUser(const JobKind &kind)
{
    if (!m_settings.maxJobsPerUser || m_turnsByUser[m_accounts[kind.association].user]++ < *m_settings.maxJobsPerUser)
        return true;
    m_floor.queue.skipLane();
    return false;
}

/// If it may, every earlier job of its island has been planned, and m_nodes are those that the plan leaves it.
bool BackfillPass::mayStartNow(const JobKind &kind)
{
    if ((!m_floor.machine.mayFitNow(*kind.shape) && !m_preemptor.mayFit(kind)) || !planLeavesRoom(kind))
        return false;
    const Seconds end = m_floor.machine.now() + kind.timeLimit;
    Backlog &backlog = m_backlogs[kind.shape->island];
    while (!backlog.isEmpty()) {
        if (m_floor.stop.stop_requested() || (planNext(backlog).value_or(never) <= end && !planLeavesRoom(kind)))
            return false;
    }
    return true;
}

bool BackfillPass::planLeavesRoom(const JobKind &kind)
{
    m_planner.findUnpromised(kind, m_floor.machine.now(), m_nodes);
    return m_placer.mayFit(*kind.shape, m_floor.machine.pool().states(), m_nodes) || m_preemptor.mayFit(kind, m_nodes);
}

void BackfillPass::postpone(const Postponed &postponed)
{
    if (postponed.jobs > 0)
        m_backlogs[postponed.kind->shape->island].batches.push_back(postponed);
    m_postponedJobs += postponed.jobs;
}

/// Returns the start of the slot, if the job got one. An array stops at the first task that gets none.
std::optional<Seconds> BackfillPass::planNext(Backlog &backlog)
{
    Postponed &postponed = backlog.batches[backlog.next];
    const bool hasSlot = findAndCount(*postponed.kind) >= Finding::Slot && postponed.getsSlots;
    const std::int64_t done = hasSlot ? 1 : postponed.jobs;
    postponed.jobs -= done;
    m_postponedJobs -= done;
    if (postponed.jobs == 0)
        ++backlog.next;
    return hasSlot ? std::optional(m_planner.promise(*postponed.kind)) : std::nullopt;
}

Finding BackfillPass::findAndCount(const JobKind &kind)
{
    const Finding finding = m_planner.find(kind);
    m_examinedJobs += finding == Finding::TooFewNodes ? 0 : 1;
    return finding;
}

/// Only planning a job shows whether it counts, so this plans as many as it takes to know.
bool BackfillPass::isWithinDepth()
{
    const auto isInDoubt = [this] {
        return m_examinedJobs < m_settings.maxJobs && m_examinedJobs + m_postponedJobs >= m_settings.maxJobs;
    };
    for (Backlog &backlog : m_backlogs) {
        while (!backlog.isEmpty() && isInDoubt() && !m_floor.stop.stop_requested())
            planNext(backlog);
    }
    return m_examinedJobs < m_settings.maxJobs;
}

} // namespace corehour::engine

#include "models/scheduler/policies/backfill_pass.h"

namespace corehour::engine {
namespace {

/// Postponing a job is about this many times cheaper than planning it.
constexpr std::int64_t postponedPerPlanned = 16;
/// Counting the backlogs costs about as much as planning a few jobs.
constexpr int plannedPerCount = 24;
/// The pass ends once no later job could start. It does not ask after every job, as asking costs more than postponing.
constexpr std::int64_t entriesPerLookAhead = 8;

} // namespace

BackfillPass::BackfillPass(PassContext context, Preemptor &preemptor, const AccountTree &accounts,
                           const Backfill &settings)
    : m_context(std::move(context))
    , m_preemptor(preemptor)
    , m_accounts(accounts)
    , m_settings(settings)
    , m_planner(m_context.machine, preemptor, settings)
    , m_placer(m_context.machine.cluster())
{
    for (DomainIndex domain = 0; domain < m_context.machine.cluster().domains.size(); ++domain)
        m_backlogs.emplace_back(m_context.machine, domain);
}

void BackfillPass::run()
{
    ++m_pass;
    m_planner.clear();
    for (Backlog &backlog : m_backlogs)
        backlog.clear();
    m_isSurelyPastDepth = false;
    m_postponedJobs = 0;
    m_examinedJobs = 0;
    if (m_settings.maxJobsPerUser)
        m_jobsByUser.assign(m_accounts.userCount(), 0);

    std::int64_t nextCount = m_settings.maxJobs;
    std::int64_t entries = 0;
    m_context.queue.beginWalk();
    while (const JobQueue::Entry *entry = m_context.queue.next()) {
        examine(*entry);
        if (const std::int64_t seen = m_examinedJobs + m_postponedJobs; seen >= nextCount) {
            countBacklogs();
            nextCount = seen + seen / 4 + 1;
        }
        if (m_postponedJobs > postponedPerPlanned * m_settings.maxJobs)
            isWithinDepth();
        if (isPastDepth() || m_context.stop.stop_requested())
            return;
        if (++entries % entriesPerLookAhead == 0
            && !m_context.queue.hasKindAhead([this](const JobKind &kind) { return hasRoomNow(kind); }))
            return;
    }
}

void BackfillPass::examine(const JobQueue::Entry &entry)
{
    const JobKind &kind = entry.kind();
    Batch &batch = entry.batch();
    if (!kind.hasRoomInQuota()) {
        m_context.queue.skipLane();
        return;
    }
    const std::int64_t usualSlots = batch.isArray ? m_settings.maxArraySlots : 1;
    const std::int64_t maxSlots = kind.qos && kind.qos->getsNoSlots ? 0 : usualSlots;
    while (m_context.hasJobToStart(entry) && !m_context.machine.isHeld(kind) && countForUser(kind)) {
        if (!mayStartNow(kind)) {
            postpone({&kind, std::clamp<std::int64_t>(maxSlots, 1, batch.size()), maxSlots > 0});
            return;
        }
        if (!isWithinDepth())
            return;
        const Finding finding = findAndCount(kind);
        if (finding == Finding::StartsNow) {
            if (m_context.machine.place(kind, m_nodes, m_placement) != Verdict::Placed)
                return;
            m_context.start(entry, m_placement);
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

bool BackfillPass::countForUser(const JobKind &kind)
{
    if (!m_settings.maxJobsPerUser || m_jobsByUser[m_accounts[kind.association].user]++ < *m_settings.maxJobsPerUser)
        return true;
    m_context.queue.skipLane();
    return false;
}

/// If it may, every earlier job of its domain has been planned, and m_nodes are those that the plan leaves it.
bool BackfillPass::mayStartNow(const JobKind &kind)
{
    if (!hasRoomNow(kind))
        return false;
    const Seconds end = m_context.machine.now() + kind.timeLimit;
    Backlog &backlog = m_backlogs[kind.shape->domain];
    if (!backlog.isEmpty() && isDepthInDoubt())
        countBacklogs();
    while (!backlog.isEmpty()) {
        if (isPastDepth() || m_context.stop.stop_requested())
            return false;
        if (planNext(backlog).value_or(never) <= end && !planLeavesRoom(kind))
            return false;
    }
    return true;
}

/// As far as the plan has been made. Once false, it stays so for the rest of the pass.
bool BackfillPass::hasRoomNow(const JobKind &kind)
{
    return (m_context.machine.mayFitNow(*kind.shape) || m_preemptor.mayFit(kind)) && planLeavesRoom(kind);
}

bool BackfillPass::planLeavesRoom(const JobKind &kind)
{
    RuledOut &ruledOut = grownAt(m_ruledOut, kind.shape->index);
    const bool lacksFreeRoom = ruledOut.pass == m_pass && ruledOut.shortestLimit <= kind.timeLimit;
    if (lacksFreeRoom && !m_preemptor.mayFit(kind))
        return false;
    m_planner.findUnpromised(kind, m_context.machine.now(), m_nodes);
    if (!lacksFreeRoom) {
        if (m_placer.mayFit(*kind.shape, m_context.machine.pool().states(), m_nodes))
            return true;
        ruledOut = {m_pass, kind.timeLimit};
    }
    return m_preemptor.mayFit(kind, m_nodes);
}

void BackfillPass::postpone(const Backlog::Postponed &postponed)
{
    m_backlogs[postponed.kind->shape->domain].add(postponed);
    m_postponedJobs += postponed.jobs;
}

/// Returns the start of the slot, if the job got one.
std::optional<Seconds> BackfillPass::planNext(Backlog &backlog)
{
    const Backlog::Postponed postponed = backlog.front();
    const bool hasSlot = findAndCount(*postponed.kind) >= Finding::Slot && postponed.getsSlots;
    m_postponedJobs -= backlog.jobs();
    backlog.pop(hasSlot);
    m_postponedJobs += backlog.jobs();
    return hasSlot ? std::optional(m_planner.promise(*postponed.kind)) : std::nullopt;
}

Finding BackfillPass::findAndCount(const JobKind &kind)
{
    const Finding finding = m_planner.find(kind);
    m_examinedJobs += finding == Finding::TooFewNodes ? 0 : 1;
    return finding;
}

/// Often only planning a job shows whether it counts, so this plans as many as it takes to know.
bool BackfillPass::isWithinDepth()
{
    while (isDepthInDoubt()) {
        Backlog &backlog = *countBacklogs();
        for (int planned = 0; planned < plannedPerCount && !backlog.isEmpty() && isDepthInDoubt(); ++planned)
            planNext(backlog);
    }
    return !isPastDepth();
}

bool BackfillPass::isDepthInDoubt() const
{
    return !isPastDepth() && m_examinedJobs + m_postponedJobs >= m_settings.maxJobs && !m_context.stop.stop_requested();
}

/// Notes whether the pass is past its depth even without more planning. Returns the backlog with most jobs in doubt.
Backlog *BackfillPass::countBacklogs()
{
    std::int64_t sure = m_examinedJobs;
    std::int64_t mostInDoubt = -1;
    Backlog *leastSure = nullptr;
    for (Backlog &backlog : m_backlogs) {
        const std::int64_t counting = backlog.jobsSureToCount(m_planner);
        sure += counting;
        if (backlog.jobs() - counting > mostInDoubt) {
            mostInDoubt = backlog.jobs() - counting;
            leastSure = &backlog;
        }
    }
    m_isSurelyPastDepth = m_isSurelyPastDepth || sure >= m_settings.maxJobs;
    return leastSure;
}

} // namespace corehour::engine

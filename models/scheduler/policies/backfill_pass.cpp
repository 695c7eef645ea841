#include "models/scheduler/policies/backfill_pass.h"

namespace corehour::engine {
namespace {

/// Postponing a job is about this many times cheaper than planning it.
constexpr std::int64_t postponedPerPlanned = 16;
/// Counting the backlogs costs about as much as planning a few jobs.
constexpr int plannedPerCount = 24;

} // namespace

BackfillPass::BackfillPass(PassContext context, Preemptor &preemptor, const AccountTree &accounts,
                           const Backfill &settings)
    : m_context(std::move(context))
    , m_preemptor(preemptor)
    , m_accounts(accounts)
    , m_settings(settings)
    , m_planner(m_context.machine, preemptor, settings)
    , m_finder(m_context.machine.cluster())
    , m_enclavesInUse(m_context.machine.cluster().domainCount)
    , m_ruledOut(m_context.machine.preemption().victimSetCount())
{
    for (RegionIndex region = 0; region < m_context.machine.cluster().regions.size(); ++region)
        m_backlogs.emplace_back(m_context.machine, region);
}

void BackfillPass::run()
{
    ++m_pass;
    m_planner.clear();
    for (RegionIndex domain = 0; domain < m_enclavesInUse.size(); ++domain) {
        m_backlogs[domain].clear();
        for (const RegionIndex enclave : m_enclavesInUse[domain])
            m_backlogs[enclave].clear();
        m_enclavesInUse[domain].clear();
    }
    m_sureJobs = 0;
    m_postponedJobs = 0;
    m_examinedJobs = 0;
    if (m_settings.maxJobsPerUser)
        m_jobsByUser.assign(m_accounts.userCount(), 0);

    std::int64_t nextCount = m_settings.maxJobs;
    const KindTest mayStart = [this](const JobKind &kind) { return kind.hasRoomInQuota() && hasRoomNow(kind); };
    m_context.queue.beginWalk([this](const JobKind &kind) { return kind.hasRoomInQuota() && hasTurnsLeft(kind); });
    while (const JobQueue::Entry *entry = m_context.queue.next()) {
        examine(*entry);
        if (const std::int64_t seen = m_examinedJobs + m_postponedJobs; seen >= nextCount) {
            countBacklogs();
            nextCount = seen + seen / 4 + 1;
        }
        if (m_postponedJobs > postponedPerPlanned * m_settings.maxJobs)
            isWithinDepth();
        if (isPastDepth() || m_context.stop.stop_requested() || !m_context.queue.mayHaveKindAhead(mayStart))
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

bool BackfillPass::hasTurnsLeft(const JobKind &kind) const
{
    return !m_settings.maxJobsPerUser || m_jobsByUser[m_accounts[kind.association].user] < *m_settings.maxJobsPerUser;
}

bool BackfillPass::countForUser(const JobKind &kind)
{
    if (!hasTurnsLeft(kind)) {
        m_context.queue.skipLane();
        return false;
    }
    if (m_settings.maxJobsPerUser)
        ++m_jobsByUser[m_accounts[kind.association].user];
    return true;
}

/// If it may, every earlier job that competes with it has been planned, and m_nodes are those that the plan leaves it.
bool BackfillPass::mayStartNow(const JobKind &kind)
{
    if (!hasRoomNow(kind))
        return false;
    const Seconds end = m_context.machine.now() + kind.timeLimit;
    Backlog *backlog = nextToPlanFor(*kind.shape);
    if (!backlog)
        return true;
    const bool mayTakeLong = backlog->jobs() >= plannedPerCount || kind.shape->region == kind.shape->domain;
    if (mayTakeLong && isDepthInDoubt())
        countBacklogs();
    for (int planned = 1; backlog; backlog = nextToPlanFor(*kind.shape), ++planned) {
        if (planned % plannedPerCount == 0 && isDepthInDoubt())
            countBacklogs();
        if (isPastDepth() || m_context.stop.stop_requested())
            return false;
        if (planNext(*backlog).value_or(never) <= end && m_finder.mayRestOn(m_planner.placement())
            && !planLeavesRoom(kind))
            return false;
    }
    m_planner.findUnpromised(kind, m_context.machine.now(), m_nodes);
    return true;
}

/// As far as the plan has been made. Once false, it stays so for the rest of the pass.
bool BackfillPass::hasRoomNow(const JobKind &kind)
{
    return m_context.machine.mayGetRoomNow(kind) && planLeavesRoom(kind);
}

bool BackfillPass::planLeavesRoom(const JobKind &kind)
{
    const Shape &shape = *kind.shape;
    const VictimSet victims = m_context.machine.preemption().victimSetOf(kind);
    RuledOut &ruledOut = grownAt(m_ruledOut[victims], shape.family);
    if (ruledOut.pass == m_pass && ruledOut.timeLimit <= kind.timeLimit && ruledOut.memoryMib <= shape.memoryMib())
        return false;
    m_planner.findUnpromised(kind, m_context.machine.now(), m_nodes);
    if (m_finder.mayFit(shape, m_context.machine.pool(victims).states(), m_nodes))
        return true;
    ruledOut = {m_pass, kind.timeLimit, shape.memoryMib()};
    return false;
}

/// Null once no postponed job competes with such a job. Enclaves share no nodes, so their order does not matter.
Backlog *BackfillPass::nextToPlanFor(const Shape &shape)
{
    Backlog &ofDomain = m_backlogs[shape.domain];
    if (shape.region != shape.domain) {
        if (!m_backlogs[shape.region].isEmpty())
            return &m_backlogs[shape.region];
        if (ofDomain.isEmpty())
            return nullptr;
    }
    for (std::vector<RegionIndex> &enclaves = m_enclavesInUse[shape.domain]; !enclaves.empty(); enclaves.pop_back()) {
        Backlog &backlog = m_backlogs[enclaves.back()];
        if (!backlog.isEmpty())
            return &backlog;
        backlog.clear();
    }
    return ofDomain.isEmpty() ? nullptr : &ofDomain;
}

void BackfillPass::postpone(const Backlog::Postponed &postponed)
{
    const Shape &shape = *postponed.kind->shape;
    const RegionIndex region = m_backlogs[shape.domain].isEmpty() ? shape.region : shape.domain;
    if (region != shape.domain && !m_backlogs[region].wasUsed() && postponed.jobs > 0)
        m_enclavesInUse[shape.domain].push_back(region);
    m_backlogs[region].add(postponed);
    m_postponedJobs += postponed.jobs;
}

/// Returns the start of the slot, if the job got one.
std::optional<Seconds> BackfillPass::planNext(Backlog &backlog)
{
    const Backlog::Postponed postponed = backlog.front();
    const bool hasSlot = findAndCount(*postponed.kind) >= Finding::Slot && postponed.getsSlots;
    m_postponedJobs -= backlog.jobs();
    m_sureJobs -= backlog.sureJobs();
    backlog.pop(hasSlot);
    m_postponedJobs += backlog.jobs();
    m_sureJobs += backlog.sureJobs();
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
        const std::int64_t mostInDoubt = countBacklogs();
        for (const Backlog &backlog : m_backlogs) {
            if (2 * backlog.jobsInDoubt() >= mostInDoubt)
                planSome(backlog);
        }
    }
    return !isPastDepth();
}

void BackfillPass::planSome(const Backlog &backlog)
{
    for (int planned = 0; planned < plannedPerCount && !backlog.isEmpty() && isDepthInDoubt(); ++planned)
        planNext(*nextToPlanFor(*backlog.front().kind->shape));
}

bool BackfillPass::isDepthInDoubt() const
{
    return !isPastDepth() && m_examinedJobs + m_postponedJobs >= m_settings.maxJobs && !m_context.stop.stop_requested();
}

/// Finds the postponed jobs that are sure to count. Returns the most jobs in doubt in one backlog.
std::int64_t BackfillPass::countBacklogs()
{
    std::int64_t mostInDoubt = 0;
    const auto count = [&](Backlog &backlog, std::int64_t nodesTaken) {
        m_sureJobs -= backlog.sureJobs();
        backlog.findSureJobs(m_planner, nodesTaken);
        m_sureJobs += backlog.sureJobs();
        mostInDoubt = std::max(mostInDoubt, backlog.jobsInDoubt());
        return backlog.mostNodes();
    };
    for (RegionIndex domain = 0; domain < m_enclavesInUse.size(); ++domain) {
        std::int64_t nodesTaken = 0;
        for (const RegionIndex enclave : m_enclavesInUse[domain])
            nodesTaken += count(m_backlogs[enclave], 0);
        count(m_backlogs[domain], nodesTaken);
    }
    return mostInDoubt;
}

} // namespace corehour::engine

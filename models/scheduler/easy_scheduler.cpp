#include "models/scheduler/easy_scheduler.h"

namespace corehour::engine {

EasyScheduler::EasyScheduler(Floor floor)
    : m_floor(std::move(floor))
    , m_machine(m_floor.machine)
    , m_cluster(m_machine.cluster())
    , m_projection(m_cluster, m_machine.pool())
    , m_claims(m_cluster.classes.size())
    , m_classes(m_cluster.classes.size())
{
}

void EasyScheduler::run(const News &news)
{
    // A job that starts in a later partition has made claims in its earlier ones for nothing.
    while ((news.release || news.queueChange) && runPass()) {
    }
}

/// Returns whether a job started in a partition other than its first.
bool EasyScheduler::runPass()
{
    bool tookLaterChoice = false;
    ++m_pass;
    m_claimCount = 0;
    for (ClassState &state : m_classes)
        state.claim = nullptr;
    m_floor.queue.beginWalk();
    while (const JobQueue::Entry *entry = m_floor.queue.next()) {
        std::uint64_t &refusedIn = grownAt(m_passOfRefusalByKind, entry->kind().index);
        Verdict verdict = refusedIn == m_pass ? Verdict::OverLimit : Verdict::Placed;
        while (verdict == Verdict::Placed && m_floor.hasJobToStart(*entry)) {
            verdict = m_machine.isHeld(entry->kind()) ? Verdict::OverLimit : tryToStart(*entry);
            tookLaterChoice = tookLaterChoice || (verdict == Verdict::Placed && !entry->isFirstChoice());
        }
        if (verdict == Verdict::NoRoom)
            claimFor(entry->kind());
        if (verdict != Verdict::Placed) {
            refusedIn = m_pass;
            m_floor.queue.skipLane();
        }
    }
    return tookLaterChoice;
}

Verdict EasyScheduler::tryToStart(const JobQueue::Entry &entry)
{
    const JobKind &kind = entry.kind();
    if (!m_machine.mayFitNow(*kind.shape))
        return Verdict::NoRoom;
    for (const ClassIndex nodeClass : kind.shape->reach->classes) {
        if (Claim *claim = m_classes[nodeClass].claim; claim && !claim->isPlanned)
            plan(*claim);
    }
    if (!hasSpareCores(kind) || !m_machine.findUnreserved(kind, m_nodes))
        return Verdict::NoRoom;

    const Seconds end = m_machine.now() + kind.timeLimit;
    do {
        if (const Verdict verdict = m_machine.place(kind, m_nodes, m_placement); verdict != Verdict::Placed)
            return verdict;
    } while (dropNodesThatDelayAClaim(end));

    for (const Share &share : m_placement) {
        if (Claim *claim = claimAffected(classOf(share), end)) {
            m_classes[classOf(share)].spare.add(m_machine.pool().blockedBy(share), -std::int64_t{share.nodeCount});
            if (claim->chosen.containsAny(share.firstNode, share.nodeCount))
                claim->isPlanned = false;
        }
    }
    if (m_floor.start(entry, m_placement) > end)
        planAgainBesidePlacement();
    return Verdict::Placed;
}

/// A job that turns out to be slowed holds its nodes for longer than the claims on them allowed for.
void EasyScheduler::planAgainBesidePlacement()
{
    for (const Share &share : m_placement) {
        if (Claim *claim = m_classes[classOf(share)].claim)
            claim->isPlanned = false;
    }
}

/// Claims the classes in the job's reach that no earlier job has claimed.
void EasyScheduler::claimFor(const JobKind &kind)
{
    const std::vector<ClassIndex> &classes = kind.shape->reach->classes;
    if (std::ranges::all_of(classes, [this](ClassIndex nodeClass) { return m_classes[nodeClass].claim; }))
        return;
    Claim &claim = m_claims[m_claimCount];
    if (!m_machine.findUnreserved(kind, claim.nodes))
        return;
    ++m_claimCount;
    claim.kind = &kind;
    claim.isPlanned = false;
    for (const ClassIndex nodeClass : classes) {
        if (m_classes[nodeClass].claim)
            claim.nodes -= m_cluster.classes[nodeClass].nodes;
        else
            m_classes[nodeClass].claim = &claim;
    }
}

void EasyScheduler::plan(Claim &claim)
{
    const Shape &shape = *claim.kind->shape;
    claim.isPlanned = true;
    claim.start = never;
    claim.chosen = claim.nodes;
    claim.chosen.clear();
    for (const ClassIndex nodeClass : shape.reach->classes) {
        if (m_classes[nodeClass].claim == &claim)
            m_classes[nodeClass].spare = m_machine.pool().freeIn(nodeClass);
    }

    if (shape.anyFreeCoresWillDo && claim.nodes == shape.reach->nodes)
        planByCount(claim, shape.reach->classes.front());
    else
        planOnNodes(claim);
}

/// Free cores may be scattered over nodes where the job cannot use them, so its start is found on real nodes.
void EasyScheduler::planOnNodes(Claim &claim)
{
    const Shape &shape = *claim.kind->shape;
    const auto releases = m_machine.releases(shape.island);
    m_projection.reset(shape, claim.nodes);
    for (auto release = releases.begin(); release != releases.end() && claim.start == never;) {
        const Seconds time = timeOf(*release);
        for (; release != releases.end() && timeOf(*release) == time; ++release) {
            if (m_classes[release->nodeClass].claim != &claim)
                continue;
            m_projection.release(release->share);
            m_classes[release->nodeClass].spare.add(release->share.each, release->share.nodeCount);
        }
        if (m_projection.place(m_planned))
            claim.start = time;
    }
    if (claim.start == never)
        return;
    for (const Share &share : m_planned) {
        m_classes[classOf(share)].spare.add(m_machine.pool().blockedBy(share), -std::int64_t{share.nodeCount});
        claim.chosen.insert(share.firstNode, share.nodeCount);
    }
}

/// Nodes of one core are never shared, so only their number matters.
void EasyScheduler::planByCount(Claim &claim, ClassIndex nodeClass)
{
    const Shape &shape = *claim.kind->shape;
    std::int64_t spareNodes = m_machine.pool().freeIn(nodeClass).cores - shape.fewestNodes;
    for (const Forecast::Release &release : m_machine.releases(shape.island)) {
        if (release.time > claim.start)
            break;
        spareNodes += release.nodeClass == nodeClass ? release.share.nodeCount : 0;
        if (spareNodes >= 0)
            claim.start = timeOf(release);
    }
    m_classes[nodeClass].spare = {};
    m_classes[nodeClass].spare.add(m_cluster.classes[nodeClass].capacity, spareNodes);
}

bool EasyScheduler::hasSpareCores(const JobKind &kind) const
{
    std::int64_t cores = 0;
    for (const ClassIndex nodeClass : kind.shape->reach->classes) {
        const std::int64_t free = m_machine.pool().freeIn(nodeClass).cores;
        const bool outlastsClaim = claimAffected(nodeClass, m_machine.now() + kind.timeLimit);
        cores += outlastsClaim ? std::min(free, m_classes[nodeClass].spare.cores) : free;
    }
    return cores >= kind.shape->tasks * kind.shape->coresPerTask;
}

/// If the placement would delay a claim, takes the nodes at fault out of m_nodes and returns true.
bool EasyScheduler::dropNodesThatDelayAClaim(Seconds end)
{
    const Claim *verified = nullptr;
    std::optional<ClassIndex> summed;
    for (const Share &share : m_placement) {
        const ClassIndex nodeClass = classOf(share);
        const Claim *claim = claimAffected(nodeClass, end);
        if (!claim)
            continue;
        if (std::exchange(summed, nodeClass) != nodeClass && exceedsSpare(nodeClass)) {
            m_nodes -= m_cluster.classes[nodeClass].nodes;
            return true;
        }
        if (claim->chosen.containsAny(share.firstNode, share.nodeCount) && std::exchange(verified, claim) != claim
            && !stillFits(*claim)) {
            m_nodes -= claim->chosen;
            return true;
        }
    }
    return false;
}

bool EasyScheduler::exceedsSpare(ClassIndex nodeClass) const
{
    Amounts used;
    for (const Share &share : m_placement)
        used.add(m_machine.pool().blockedBy(share), classOf(share) == nodeClass ? share.nodeCount : 0);
    const Amounts &spare = m_classes[nodeClass].spare;
    return used.cores > spare.cores || used.memoryMib > spare.memoryMib || used.gpus > spare.gpus;
}

/// Whether the claim could start on time beside m_placement, on whichever nodes.
bool EasyScheduler::stillFits(const Claim &claim)
{
    const Shape &shape = *claim.kind->shape;
    m_projection.reset(shape, claim.nodes);
    for (const Forecast::Release &release : m_machine.releases(shape.island)) {
        if (release.time > claim.start)
            break;
        m_projection.release(release.share);
    }
    for (const Share &share : m_placement)
        m_projection.occupy(share);
    return m_projection.place(m_planned);
}

/// The claim on this class, if a job that runs until `end` would still be there at its start.
EasyScheduler::Claim *EasyScheduler::claimAffected(ClassIndex nodeClass, Seconds end) const
{
    Claim *claim = m_classes[nodeClass].claim;
    return claim && end > claim->start ? claim : nullptr;
}

} // namespace corehour::engine

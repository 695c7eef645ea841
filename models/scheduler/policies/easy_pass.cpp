#include "models/scheduler/policies/easy_pass.h"

namespace corehour::engine {

EasyPass::EasyPass(PassContext context)
    : m_context(std::move(context))
    , m_machine(m_context.machine)
    , m_cluster(m_machine.cluster())
    , m_whatIf(m_cluster, m_machine.pool())
    , m_finder(m_cluster)
    , m_claims(m_cluster.classes.size(), {.chosen = NodeSet(m_cluster.size())})
    , m_classes(m_cluster.classes.size())
{
}

bool EasyPass::run()
{
    if (m_context.queue.isEmpty())
        return false;
    bool tookLaterChoice = false;
    ++m_pass;
    m_claimCount = 0;
    for (ClassState &state : m_classes)
        state.claim = nullptr;
    m_context.queue.beginWalk([this](const JobKind &kind) { return matters(kind); });
    while (const JobQueue::Entry *entry = m_context.queue.next()) {
        std::uint64_t &refusedIn = grownAt(m_passOfRefusalByKind, entry->kind().index);
        Verdict verdict = refusedIn == m_pass || m_context.queue.hadPassed() ? Verdict::OverLimit : Verdict::Placed;
        while (verdict == Verdict::Placed && m_context.hasJobToStart(*entry)) {
            verdict = m_machine.isHeld(entry->kind()) ? Verdict::OverLimit : tryToStart(*entry);
            tookLaterChoice = tookLaterChoice || (verdict == Verdict::Placed && !entry->isFirstChoice());
        }
        if (verdict == Verdict::NoRoom)
            claimFor(entry->kind());
        if (verdict != Verdict::Placed) {
            refusedIn = m_pass;
            m_context.queue.skipLane();
        }
        if (std::exchange(m_hasMovedClaim, false))
            m_context.queue.reconsider();
    }
    return tookLaterChoice;
}

/// False only if the job would neither start nor make a claim.
bool EasyPass::matters(const JobKind &kind)
{
    if (isAllClaimed(*kind.shape->reach))
        return mayStart(kind) && mayFitBesideClaims(kind) && !m_machine.isHeld(kind);
    return !m_machine.isHeld(kind) && m_machine.findUnreserved(kind, m_nodes);
}

/// If it may, the claims in its reach are planned and m_nodes are those that it could have.
bool EasyPass::mayStart(const JobKind &kind)
{
    if (!m_machine.mayFitNow(*kind.shape))
        return false;
    for (const ClassIndex nodeClass : kind.shape->reach->classes) {
        if (Claim *claim = m_classes[nodeClass].claim; claim && !claim->isPlanned)
            plan(*claim);
    }
    return hasSpareCores(kind) && m_machine.findUnreserved(kind, m_nodes);
}

/// Takes out of m_nodes those on which even the job's least share would delay a claim.
bool EasyPass::mayFitBesideClaims(const JobKind &kind)
{
    const Shape &shape = *kind.shape;
    if (shape.anyFreeCoresWillDo)
        return true;
    const auto exceeds = [&shape](const auto &room) {
        return shape.leastCoresPerNode > room.cores || shape.leastMemoryMib() > room.memoryMib;
    };
    for (const ClassIndex nodeClass : shape.reach->classes) {
        const Claim *claim = claimAffected(nodeClass, m_machine.now() + kind.timeLimit);
        const Amounts &spare = m_classes[nodeClass].spare;
        if (claim && (exceeds(spare) || shape.gpusPerNode > spare.gpus))
            m_nodes -= m_cluster.classes[nodeClass].nodes;
        else if (claim && claim->mostLeft && exceeds(*claim->mostLeft))
            m_nodes -= claim->chosen;
    }
    return m_finder.mayFit(shape, m_machine.pool().states(), m_nodes);
}

Verdict EasyPass::tryToStart(const JobQueue::Entry &entry)
{
    const JobKind &kind = entry.kind();
    if (!mayStart(kind))
        return Verdict::NoRoom;

    const Seconds end = m_machine.now() + kind.timeLimit;
    do {
        if (const Verdict verdict = m_machine.place(kind, m_nodes, m_placement); verdict != Verdict::Placed)
            return verdict;
    } while (dropNodesThatDelayAClaim(end));

    for (const NodeShare &share : m_placement) {
        if (Claim *claim = claimAffected(m_cluster.classOf(share), end)) {
            m_classes[m_cluster.classOf(share)].spare.add(m_machine.pool().blockedBy(share),
                                                          -std::int64_t{share.nodeCount});
            if (share.touches(claim->chosen))
                planAgain(*claim);
        }
    }
    if (m_context.start(entry, m_placement) > end)
        planAgainBesidePlacement();
    return Verdict::Placed;
}

/// A job that turns out to be slowed holds its nodes for longer than the claims on them allowed for.
void EasyPass::planAgainBesidePlacement()
{
    for (const NodeShare &share : m_placement) {
        if (Claim *claim = m_classes[m_cluster.classOf(share)].claim)
            planAgain(*claim);
    }
}

void EasyPass::planAgain(Claim &claim)
{
    claim.isPlanned = false;
    m_hasMovedClaim = true;
}

bool EasyPass::isAllClaimed(const Reach &reach) const
{
    return std::ranges::all_of(reach.classes, [this](ClassIndex nodeClass) { return m_classes[nodeClass].claim; });
}

/// Claims the classes in the job's reach that no earlier job has claimed.
void EasyPass::claimFor(const JobKind &kind)
{
    if (isAllClaimed(*kind.shape->reach))
        return;
    Claim &claim = m_claims[m_claimCount];
    if (!m_machine.findUnreserved(kind, claim.nodes))
        return;
    ++m_claimCount;
    claim.kind = &kind;
    claim.isPlanned = false;
    for (const ClassIndex nodeClass : kind.shape->reach->classes) {
        if (m_classes[nodeClass].claim)
            claim.nodes -= m_cluster.classes[nodeClass].nodes;
        else
            m_classes[nodeClass].claim = &claim;
    }
}

void EasyPass::plan(Claim &claim)
{
    const Shape &shape = *claim.kind->shape;
    claim.isPlanned = true;
    claim.start = never;
    claim.chosen.clear();
    claim.mostLeft.reset();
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
void EasyPass::planOnNodes(Claim &claim)
{
    const Shape &shape = *claim.kind->shape;
    const ReleaseList &releases = m_machine.releases(shape.region);
    m_whatIf.reset(shape, claim.nodes);
    for (auto release = releases.begin(); release != releases.end() && claim.start == never;) {
        const Seconds time = timeOf(*release);
        for (; release != releases.end() && timeOf(*release) == time; ++release) {
            if (m_classes[release->nodeClass].claim != &claim)
                continue;
            m_whatIf.release(release->share);
            m_classes[release->nodeClass].spare.add(release->share.each, release->share.nodeCount);
        }
        if (m_whatIf.place(m_planned))
            claim.start = time;
    }
    if (claim.start == never)
        return;
    for (const NodeShare &share : m_planned) {
        m_classes[m_cluster.classOf(share)].spare.add(m_machine.pool().blockedBy(share),
                                                      -std::int64_t{share.nodeCount});
        claim.chosen.insert(share.firstNode, share.nodeCount);
    }
    if (!m_whatIf.hasNodesToSpare())
        noteWhatIsLeft(claim);
}

void EasyPass::noteWhatIsLeft(Claim &claim)
{
    const Shape &shape = *claim.kind->shape;
    Resources &most = claim.mostLeft.emplace();
    claim.chosen.forEach([&](NodeIndex node) {
        const Resources &free = m_whatIf.freeOnUsable(node);
        const std::int64_t cores = shape.exclusive ? 0 : free.cores - shape.leastCoresPerNode;
        most.cores = std::max(most.cores, static_cast<std::int32_t>(cores));
        most.memoryMib = std::max(most.memoryMib, free.memoryMib - shape.leastMemoryMib());
    });
}

/// Nodes of one core are never shared, so only their number matters.
void EasyPass::planByCount(Claim &claim, ClassIndex nodeClass)
{
    const Shape &shape = *claim.kind->shape;
    std::int64_t spareNodes = m_machine.pool().freeIn(nodeClass).cores - shape.fewestNodes;
    for (const ReleaseList::Release &release : m_machine.releases(shape.region)) {
        if (release.time > claim.start)
            break;
        spareNodes += release.nodeClass == nodeClass ? release.share.nodeCount : 0;
        if (spareNodes >= 0)
            claim.start = timeOf(release);
    }
    m_classes[nodeClass].spare = {};
    m_classes[nodeClass].spare.add(m_cluster.classes[nodeClass].capacity, spareNodes);
}

bool EasyPass::hasSpareCores(const JobKind &kind) const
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
bool EasyPass::dropNodesThatDelayAClaim(Seconds end)
{
    const Claim *verified = nullptr;
    std::optional<ClassIndex> summed;
    for (const NodeShare &share : m_placement) {
        const ClassIndex nodeClass = m_cluster.classOf(share);
        const Claim *claim = claimAffected(nodeClass, end);
        if (!claim)
            continue;
        if (std::exchange(summed, nodeClass) != nodeClass && exceedsSpare(nodeClass)) {
            m_nodes -= m_cluster.classes[nodeClass].nodes;
            return true;
        }
        if (share.touches(claim->chosen) && std::exchange(verified, claim) != claim && !stillFits(*claim)) {
            m_nodes -= claim->chosen;
            return true;
        }
    }
    return false;
}

bool EasyPass::exceedsSpare(ClassIndex nodeClass) const
{
    Amounts used;
    for (const NodeShare &share : m_placement)
        used.add(m_machine.pool().blockedBy(share), m_cluster.classOf(share) == nodeClass ? share.nodeCount : 0);
    const Amounts &spare = m_classes[nodeClass].spare;
    return used.cores > spare.cores || used.memoryMib > spare.memoryMib || used.gpus > spare.gpus;
}

/// Whether the claim could start on time beside m_placement, on whichever nodes.
bool EasyPass::stillFits(const Claim &claim)
{
    const Shape &shape = *claim.kind->shape;
    m_whatIf.reset(shape, claim.nodes);
    for (const ReleaseList::Release &release : m_machine.releases(shape.region)) {
        if (release.time > claim.start)
            break;
        m_whatIf.release(release.share);
    }
    for (const NodeShare &share : m_placement)
        m_whatIf.occupy(share);
    return m_whatIf.place(m_planned);
}

/// The claim on this class, if a job that runs until `end` would still be there at its start.
EasyPass::Claim *EasyPass::claimAffected(ClassIndex nodeClass, Seconds end) const
{
    Claim *claim = m_classes[nodeClass].claim;
    return claim && end > claim->start ? claim : nullptr;
}

} // namespace corehour::engine

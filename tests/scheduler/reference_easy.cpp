#include "tests/scheduler/reference_world.h"

namespace corehour::test::reference {
namespace {

struct Claim {
    const JobKind *kind = nullptr;
    std::set<ClassIndex> classes;
    NodeSet nodes;
    Seconds start = never;
    Placement placement;
};

class EasyPass
{
public:
    explicit EasyPass(World &world)
        : m_world(world)
        , m_cluster(world.cluster)
    {
    }

    void run()
    {
        std::set<const JobKind *> refused;
        for (const Candidate &candidate : m_world.sortedQueue()) {
            while (!candidate.waiting->jobs.empty() && !refused.contains(candidate.kind)) {
                if (!tryToStart(candidate))
                    refused.insert(candidate.kind);
            }
        }
    }

private:
    bool tryToStart(const Candidate &candidate)
    {
        const JobKind &kind = *candidate.kind;
        const auto unreserved = m_world.unreservedNodes(kind);
        if (m_world.isHeld(kind) || !unreserved)
            return false;
        NodeSet nodes = *unreserved;
        while (auto placement = m_world.place(kind, m_world.statesAt(m_world.now), nodes)) {
            if (!m_world.fitWithinLimits(kind, nodes, *placement))
                return false;
            if (const auto forbidden = nodesAtFault(kind, *placement)) {
                nodes -= *forbidden;
                continue;
            }
            m_world.start(candidate, *placement);
            const bool isSlowed = m_world.running.back().timeLimit > kind.timeLimit;
            for (Claim &claim : m_claims) {
                if ((outlasts(kind, claim) && nodesOf(claim.placement).intersects(nodesOf(*placement)))
                    || (isSlowed && sharesAClass(claim, *placement)))
                    plan(claim);
            }
            return true;
        }
        claimFor(kind, *unreserved);
        return false;
    }

    void claimFor(const JobKind &kind, const NodeSet &nodes)
    {
        Claim claim{&kind, {kind.shape->reach->classes.begin(), kind.shape->reach->classes.end()}, nodes};
        for (const Claim &earlier : m_claims) {
            for (const ClassIndex taken : earlier.classes) {
                claim.classes.erase(taken);
                claim.nodes -= m_cluster.classes[taken].nodes;
            }
        }
        plan(claim);
        m_claims.push_back(claim);
    }

    void plan(Claim &claim)
    {
        claim.start = never;
        for (const Running &job : m_world.running) {
            const Seconds time = m_world.expectedEnd(job);
            if (time >= claim.start)
                continue;
            if (const auto placement = m_world.place(*claim.kind, m_world.statesAt(time), claim.nodes)) {
                claim.start = time;
                claim.placement = *placement;
            }
        }
    }

    std::optional<NodeSet> nodesAtFault(const JobKind &kind, const Placement &placement)
    {
        for (const NodeShare &share : placement) {
            const ClassIndex nodeClass = m_cluster.nodes[share.firstNode].nodeClass;
            for (const Claim &claim : m_claims) {
                if (!claim.classes.contains(nodeClass) || !outlasts(kind, claim))
                    continue;
                if (!amountsSuffice(nodeClass, claim, placement))
                    return m_cluster.classes[nodeClass].nodes;
                if (nodesOf(claim.placement).intersects(nodesOf({share})) && !fitsBeside(claim, placement))
                    return nodesOf(claim.placement);
            }
        }
        return std::nullopt;
    }

    bool amountsSuffice(ClassIndex index, const Claim &claim, const Placement &placement) const
    {
        Placement all = placement;
        std::ranges::copy(claim.placement, std::back_inserter(all));
        for (const Running &job : m_world.running) {
            if (m_world.expectedEnd(job) > claim.start)
                std::ranges::copy(job.placement, std::back_inserter(all));
        }
        for (const NodeIndex node : m_world.down)
            all.push_back({node, 1, m_cluster.capacityOf(node)});
        const NodeClass &nodeClass = m_cluster.classes[index];
        Amounts left;
        left.add(nodeClass.capacity, nodeClass.nodeCount);
        for (const NodeShare &share : all) {
            if (nodeClass.nodes.contains(share.firstNode))
                left.add(m_cluster.isWhole(share) ? nodeClass.capacity : share.each, -std::int64_t{share.nodeCount});
        }
        return left.cores >= 0 && left.memoryMib >= 0 && left.gpus >= 0;
    }

    bool fitsBeside(const Claim &claim, const Placement &placement)
    {
        m_world.running.push_back({.placement = placement});
        const NodeStates states =
            m_world.statesWith([&](const Running &job) { return !job.kind || m_world.expectedEnd(job) > claim.start; });
        m_world.running.pop_back();
        return m_world.place(*claim.kind, states, claim.nodes).has_value();
    }

    bool sharesAClass(const Claim &claim, const Placement &placement) const
    {
        return std::ranges::any_of(placement, [&](const NodeShare &share) {
            return claim.classes.contains(m_cluster.nodes[share.firstNode].nodeClass);
        });
    }

    bool outlasts(const JobKind &kind, const Claim &claim) const { return m_world.now + kind.timeLimit > claim.start; }
    NodeSet nodesOf(const Placement &placement) const { return m_world.nodesOf(placement); }

    World &m_world;
    const Cluster &m_cluster;
    std::vector<Claim> m_claims;
};

} // namespace

void runEasyPass(World &world)
{
    EasyPass(world).run();
}

} // namespace corehour::test::reference

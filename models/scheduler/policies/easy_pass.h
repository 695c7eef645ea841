#pragma once

#include "models/scheduler/placement/what_if_nodes.h"
#include "models/scheduler/queue/pass_context.h"

namespace corehour::engine {

/// EASY backfill. The first job that waits for a class of nodes is promised a start, and holds the cores, memory and
/// GPUs that it will need there as amounts. A later job may start if it ends by then or uses only what is left over.
class EasyPass
{
public:
    explicit EasyPass(PassContext context);

    /// Returns whether a job started in a partition other than its first.
    bool run();

private:
    struct Claim {
        const JobKind *kind = nullptr;
        /// The start is worked out only once a later job could be affected.
        bool isPlanned = false;
        Seconds start = never;
        NodeSet nodes;
        /// Where it would run; empty where any nodes of the class will do.
        NodeSet chosen;
        /// Set where it can do without none of those: the most cores and memory that it leaves free on any.
        std::optional<Resources> mostLeft;
    };

    struct ClassState {
        Claim *claim = nullptr;
        /// What the claim leaves free at its start.
        Amounts spare;
    };

    bool matters(const JobKind &kind);
    bool mayStart(const JobKind &kind);
    bool mayFitBesideClaims(const JobKind &kind);
    Verdict tryToStart(const JobQueue::Entry &entry);
    void planAgainBesidePlacement();
    void planAgain(Claim &claim);
    bool isAllClaimed(const Reach &reach) const;
    void claimFor(const JobKind &kind);
    void plan(Claim &claim);
    void planOnNodes(Claim &claim);
    void noteWhatIsLeft(Claim &claim);
    void planByCount(Claim &claim, ClassIndex nodeClass);
    bool hasSpareCores(const JobKind &kind) const;
    bool dropNodesThatDelayAClaim(Seconds end);
    bool exceedsSpare(ClassIndex nodeClass) const;
    bool stillFits(const Claim &claim);
    Claim *claimAffected(ClassIndex nodeClass, Seconds end) const;
    Seconds timeOf(const ReleaseList::Release &release) const { return std::max(release.time, m_machine.now() + 1); }

    PassContext m_context;
    Machine &m_machine;
    const Cluster &m_cluster;
    WhatIfNodes m_whatIf;
    NodeFitFinder m_finder;
    /// There is at most one for each class.
    std::vector<Claim> m_claims;
    std::size_t m_claimCount = 0;
    std::vector<ClassState> m_classes;
    /// A claim that is planned again may let in jobs that it kept out.
    bool m_hasMovedClaim = false;
    std::uint64_t m_pass = 0;
    /// A job never passes an earlier one of its own kind.
    std::vector<std::uint64_t> m_passOfRefusalByKind;
    NodeSet m_nodes;
    Placement m_placement;
    Placement m_planned;
};

} // namespace corehour::engine

#pragma once

#include "models/scheduler/accounting/job_kind.h"
#include "models/scheduler/accounting/policy_traits.h"
#include "models/scheduler/placement/shape_table.h"
#include "models/workload/job_classes.h"

namespace corehour::engine {

/// One for each partition that a job may run in.
using JobKinds = std::span<const JobKind *const>;

/// Decides what Slurm decides at submission: where a job may run, under which limits, or why it never can.
class Admission
{
public:
    Admission(const Scenario &scenario, const PolicyTraits &traits, const Cluster &cluster, const Workload &workload,
              const AccountTree &accounts, const JobClasses &classes);

    /// The list is valid until the next call; the kinds live as long as this object.
    OrFate<JobKinds> admit(JobIndex job);

private:
    struct Choice {
        std::vector<PartitionIndex> partitions;
        bool firstOnly = false;
    };

    /// All that a job's kind depends on. It is hashed as its bytes.
    struct Key {
        Maybe<Seconds> timeLimit;
        RequestIndex request = 0;
        PartitionIndex partition = 0;
        AssociationIndex association = 0;
        StringId qos = 0;
        Maybe<std::int32_t> reservation;
        std::int32_t scratchPerCoreMb = 0;
        Maybe<std::int64_t> tier;

        bool operator==(const Key &) const = default;
    };

    struct KeyHash {
        std::size_t operator()(const Key &key) const;
    };

    /// What holds for all the jobs of one association and QOS in one partition.
    struct Terms {
        const Qos *qos = nullptr;
        const Quota *quota = nullptr;
        JobLimit perJob;
    };

    const Choice &partitionsNamed(StringId names);
    Choice fallbackChoice() const;
    Maybe<std::int32_t> reservationOf(JobIndex job) const;
    OrFate<JobKind> makeKind(const Key &key);
    OrFate<Terms> makeTerms(const Key &key);
    OrFate<Seconds> timeLimitOf(const Key &key, const JobLimit &perJob) const;

    const Scenario &m_scenario;
    const Cluster &m_cluster;
    const Workload &m_workload;
    const AccountTree &m_accounts;
    const JobClasses &m_classes;
    /// Where they do not, all jobs count as root's, so that there are fewer kinds.
    bool m_ownersMatter;
    Seconds m_timeLimitStep;
    ShapeTable m_shapes;
    Quotas m_quotas;
    std::unordered_map<StringId, Choice> m_choices;
    std::map<std::tuple<PartitionIndex, AssociationIndex, StringId>, OrFate<Terms>> m_terms;
    std::unordered_map<Key, OrFate<JobKind>, KeyHash> m_kinds;
    JobIndex m_lastJob = 0;
    std::vector<const JobKind *> m_admitted;
};

} // namespace corehour::engine

#pragma once

#include "models/scheduler/accounting/job_kind.h"
#include "models/scheduler/accounting/policy_traits.h"
#include "models/scheduler/placement/shape_table.h"
#include "models/workload/job_classes.h"

#include <deque>
#include <memory>

namespace corehour::engine {

/// One for each partition that a job may run in.
using JobKinds = std::span<const JobKind *const>;

/// Decides what Slurm decides at submission: where a job may run, under which limits, or why it never can.
class Admission
{
public:
    /// A job that the site let run is exempt from the rules of access and the limits, if the baseline's would refuse it
    /// too: they have changed since, or an administrator made an exception.
    Admission(CompiledScenario simulated, CompiledScenario baseline, const PolicyTraits &traits,
              const Workload &workload, const AccountTree &accounts, const JobClasses &classes);

    Quotas &quotas() { return m_quotas; }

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
        std::uint32_t tenant = 0;
        /// 1 or 0.
        std::uint32_t isExempt = 0;

        bool operator==(const Key &) const = default;
    };

    struct KeyHash {
        std::size_t operator()(const Key &key) const;
    };

    /// What holds for all the jobs of one association and QOS in one partition.
    struct Terms {
        const Qos *qos = nullptr;
        const Quota *quota = nullptr;
        std::vector<const InferredCap *> caps;
        JobLimit perJob;
        /// Of these, only the time that a job with no limit of its own gets.
        JobLimit whenExempt;
        bool hasAccess = false;
    };

    struct Refusal {
        /// In its first partition.
        std::optional<Fate> fate;
        /// Whether any refused it by a rule, and not for its size.
        bool isByRule = false;
    };

    /// Fills m_admitted.
    Refusal tryToAdmit(JobIndex job, bool isExempt);
    bool baselineRefusesByRule(JobIndex job);

    const Choice &partitionsNamed(StringId names);
    Choice fallbackChoice() const;
    Maybe<std::int32_t> reservationOf(JobIndex job) const;
    OrFate<JobKind> makeKind(const Key &key);
    Terms makeTerms(const Key &key);
    OrFate<Seconds> timeLimitOf(const Key &key, const JobLimit &perJob) const;

    const Scenario &m_scenario;
    const Cluster &m_cluster;
    CompiledScenario m_baseline;
    PolicyTraits m_traits;
    const Workload &m_workload;
    const AccountTree &m_accounts;
    const JobClasses &m_classes;
    /// Where they do not, all jobs count as root's, so that there are fewer kinds.
    bool m_ownersMatter;
    ShapeTable m_shapes;
    Quotas m_quotas;
    std::unordered_map<StringId, Choice> m_choices;
    std::map<std::tuple<PartitionIndex, AssociationIndex, StringId>, Terms> m_terms;
    std::deque<Quota> m_waivedQuotas;
    std::unordered_map<Key, OrFate<JobKind>, KeyHash> m_kinds;
    JobIndex m_lastJob = 0;
    std::vector<const JobKind *> m_admitted;
    /// Made when first needed.
    std::unique_ptr<AccountTree> m_baselineAccounts;
    std::unique_ptr<Admission> m_baselineAdmission;
};

} // namespace corehour::engine

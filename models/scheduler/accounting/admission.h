#pragma once

#include "models/scheduler/accounting/job_kind.h"
#include "models/scheduler/accounting/policy_traits.h"
#include "models/scheduler/cluster/key_numbers.h"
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

    /// All that sets families apart. It is hashed as its bytes.
    struct FamilyKey {
        /// The shape's family, or the shape itself.
        std::uint32_t shape = 0;
        AssociationIndex association = 0;
        std::uintptr_t qos = 0;
        std::uintptr_t quota = 0;
        Maybe<std::int64_t> tier;

        bool operator==(const FamilyKey &) const = default;
    };

    /// What a class of job needs of storage.
    struct StorageNeed {
        std::int32_t scratchPerCoreMb = 0;
        Maybe<std::int64_t> tier;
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
    Refusal tryToAdmit(JobIndex job, Maybe<Seconds> timeLimit, bool isExempt);
    bool baselineRefusesByRule(JobIndex job);

    const Choice &partitionsNamed(StringId names);
    Choice fallbackChoice() const;
    Maybe<std::int32_t> reservationOf(JobIndex job) const;
    const OrFate<JobKind> &kindOf(const Key &key);
    OrFate<JobKind> makeKind(const Key &key);
    std::uint32_t familyOf(const JobKind &kind);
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
    /// By the string that names them.
    std::vector<std::optional<Choice>> m_choices;
    /// By class of job.
    std::vector<StorageNeed> m_storageNeeds;
    std::map<std::tuple<PartitionIndex, AssociationIndex, StringId>, Terms> m_terms;
    std::deque<Quota> m_waivedQuotas;
    KeyNumbers<Key> m_kindNumbers;
    std::deque<OrFate<JobKind>> m_kinds;
    KeyNumbers<FamilyKey> m_families;
    /// For the jobs that were admitted to just one partition.
    std::vector<const JobKind *> m_kindByJob;
    std::vector<const JobKind *> m_admitted;
    /// Made when first needed.
    std::unique_ptr<AccountTree> m_baselineAccounts;
    std::unique_ptr<Admission> m_baselineAdmission;
};

} // namespace corehour::engine

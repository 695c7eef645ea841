#include "models/scheduler/accounting/admission.h"

#include "models/core/strings.h"
#include "models/storage/purge_rules.h"

#include <numeric>

namespace corehour::engine {
namespace {

/// In place of a time limit.
constexpr Seconds allAllowed = never;

bool hasRulesByOwner(const Scenario &scenario)
{
    const auto checksAccounts = [](const Partition &partition) {
        return !partition.allowedAccounts.empty() || !partition.deniedAccounts.empty();
    };
    return !scenario.qos.empty() || !scenario.associations.empty() || !scenario.allocations.empty()
           || !scenario.inferred.caps.empty() || std::ranges::any_of(scenario.partitions, checksAccounts);
}

template <typename Item>
const Item *findByName(const std::vector<Item> &items, std::string_view name)
{
    const auto item = std::ranges::find_if(items, [name](const Item &each) { return nameOf(each) == name; });
    return item == items.end() ? findById(items, name) : &*item;
}

/// The one of this name, or else all that take over its jobs.
std::vector<PartitionIndex> partitionsCalled(const std::vector<Partition> &partitions, std::string_view name)
{
    if (const Partition *named = findByName(partitions, name))
        return {static_cast<PartitionIndex>(named - partitions.data())};
    std::vector<PartitionIndex> successors;
    for (PartitionIndex index = 0; index < partitions.size(); ++index) {
        if (std::ranges::count(partitions[index].formerNames, name) > 0)
            successors.push_back(index);
    }
    return successors;
}

bool isByRule(Fate fate)
{
    return fate >= Fate::AccessDenied && fate <= Fate::OverUsageLimit;
}

void tighten(std::optional<std::int64_t> &limit, std::optional<std::int64_t> other)
{
    if (other)
        limit = std::min(limit.value_or(*other), *other);
}

/// A name that the scenario lacks counts as none.
const Qos *qosOf(const std::vector<Qos> &all, std::string_view name, const Association &association)
{
    if (const Qos *named = name.empty() ? nullptr : findByName(all, name))
        return named;
    if (!association.defaultQos.empty())
        return findById(all, association.defaultQos);
    return association.allowedQos.size() == 1 ? findById(all, association.allowedQos.front())
                                              : findByName(all, "normal");
}

bool permits(const Names &allowed, const Qos *qos)
{
    return allowed.empty() || (qos && std::ranges::count(allowed, qos->id) > 0);
}

std::vector<const InferredCap *> capsOn(const Inferred &inferred, std::string_view qos, const Partition &partition)
{
    std::vector<const InferredCap *> caps;
    for (const InferredCap &cap : inferred.caps) {
        const bool isInPartition = cap.partition.empty() || cap.partition == nameOf(partition)
                                   || std::ranges::count(partition.formerNames, cap.partition) > 0;
        if (cap.isOn && isInPartition && (cap.qos.empty() || cap.qos == qos))
            caps.push_back(&cap);
    }
    return caps;
}

/// The index of the tier on which the class's jobs need room to start; nothing if they write to no shared one.
Maybe<std::int64_t> tierNeededBy(const JobClass &jobClass, const Scenario &scenario)
{
    const auto tier = ledger::findTier(scenario.storage, jobClass.data.tier);
    if (!tier || scenario.storage[*tier].kind == TierKind::NodeLocal || jobClass.data.writtenGbPerCoreHour == 0)
        return {};
    return static_cast<std::int64_t>(*tier);
}

} // namespace

Admission::Admission(CompiledScenario simulated, CompiledScenario baseline, const PolicyTraits &traits,
                     const Workload &workload, const AccountTree &accounts, const JobClasses &classes)
    : m_scenario(simulated.scenario)
    , m_cluster(simulated.cluster)
    , m_baseline(baseline)
    , m_traits(traits)
    , m_workload(workload)
    , m_accounts(accounts)
    , m_classes(classes)
    , m_ownersMatter(traits.tellsOwnersApart || hasRulesByOwner(m_scenario))
    , m_shapes(simulated, baseline.scenario, workload)
    , m_quotas(accounts, m_scenario.scheduling, workload.jobs.submit.front())
    , m_choices(workload.strings.size())
    , m_kindByJob(workload.size())
{
    for (const JobClass &jobClass : classes.all())
        m_storageNeeds.push_back(
            {toScratchMb(jobClass.data.localScratchGbPerCore), tierNeededBy(jobClass, m_scenario)});
}

OrFate<JobKinds> Admission::admit(JobIndex job)
{
    if (m_kindByJob[job])
        return JobKinds(&m_kindByJob[job], 1);
    const Maybe<Seconds> asked = m_workload.jobs.timeLimit[job];
    Refusal refusal = tryToAdmit(job, asked, false);
    if (m_admitted.empty() && refusal.isByRule) {
        if (!baselineRefusesByRule(job)) {
            // Under a rule that is new, its user asks for no more time than is allowed.
            tryToAdmit(job, allAllowed, false);
            std::erase_if(m_admitted,
                          [&](const JobKind *kind) { return kind->timeLimit < m_workload.jobs.runTime[job]; });
        } else if (m_workload.ranOnSite(job)) {
            refusal = tryToAdmit(job, asked, true);
        }
    }
    if (m_admitted.empty())
        return tl::unexpected(refusal.fate.value_or(Fate::UnknownPartition));
    if (m_admitted.size() == 1)
        m_kindByJob[job] = m_admitted.front();
    return JobKinds(m_admitted);
}

Admission::Refusal Admission::tryToAdmit(JobIndex job, Maybe<Seconds> timeLimit, bool isExempt)
{
    const JobColumns &jobs = m_workload.jobs;
    const StorageNeed &storage = m_storageNeeds[m_classes.indexOf(job)];
    Key key{.timeLimit = timeLimit,
            .request = jobs.request[job],
            .reservation = reservationOf(job),
            .scratchPerCoreMb = storage.scratchPerCoreMb,
            .tier = storage.tier,
            .isExempt = isExempt ? 1U : 0U};
    const AssociationIndex association =
        m_ownersMatter ? m_accounts.associationOf(jobs.user[job], jobs.account[job]) : AccountTree::root;
    key.qos = m_ownersMatter ? jobs.qos[job] : 0;
    const bool keepsToItsUser = m_workload.requestOf(job).sharing == Sharing::OwnUser;

    const Choice &choice = partitionsNamed(jobs.partitions[job]);
    m_admitted.clear();
    Refusal refusal;
    for (const PartitionIndex index : choice.partitions) {
        const Partition &partition = m_scenario.partitions[index];
        key.partition = index;
        key.association = m_accounts.within(partition, association);
        key.tenant = keepsToItsUser || partition.oneUserPerNode ? jobs.user[job] + 1 : 0;
        const OrFate<JobKind> &kind = kindOf(key);
        if (!kind) {
            refusal = {refusal.fate.value_or(kind.error()), refusal.isByRule || isByRule(kind.error())};
            continue;
        }
        m_admitted.push_back(&*kind);
        if (choice.firstOnly || isExempt)
            break;
    }
    return refusal;
}

bool Admission::baselineRefusesByRule(JobIndex job)
{
    if (&m_baseline.scenario == &m_scenario)
        return true;
    if (!m_baselineAdmission) {
        m_baselineAccounts = std::make_unique<AccountTree>(m_baseline.scenario, m_workload);
        m_baselineAdmission =
            std::make_unique<Admission>(m_baseline, m_baseline, m_traits, m_workload, *m_baselineAccounts, m_classes);
    }
    return m_baselineAdmission->tryToAdmit(job, m_workload.jobs.timeLimit[job], false).isByRule
           && m_baselineAdmission->m_admitted.empty();
}

const Admission::Choice &Admission::partitionsNamed(StringId names)
{
    if (m_choices[names])
        return *m_choices[names];
    Choice &choice = m_choices[names].emplace();
    Names list = splitList(m_workload.strings[names]);
    if (list.empty() && !partitionsCalled(m_scenario.partitions, noPartition).empty())
        list.emplace_back(noPartition);
    if (list.empty())
        choice = fallbackChoice();
    for (const std::string &name : list) {
        for (const PartitionIndex index : partitionsCalled(m_scenario.partitions, name)) {
            if (std::ranges::count(choice.partitions, index) == 0)
                choice.partitions.push_back(index);
        }
    }
    const auto isOverflow = [&](const Partition &partition) {
        return std::ranges::any_of(choice.partitions, [&](PartitionIndex named) {
            return std::ranges::count(partition.overflowOf, m_scenario.partitions[named].id) > 0;
        });
    };
    for (PartitionIndex index = 0; index < m_scenario.partitions.size() && !choice.firstOnly; ++index) {
        if (isOverflow(m_scenario.partitions[index]) && std::ranges::count(choice.partitions, index) == 0)
            choice.partitions.push_back(index);
    }
    return choice;
}

Admission::Choice Admission::fallbackChoice() const
{
    const auto &partitions = m_scenario.partitions;
    const auto byDefault = std::ranges::find(partitions, true, &Partition::isDefault);
    if (m_workload.partitionFallback == PartitionFallback::Default && byDefault != partitions.end())
        return {.partitions = {static_cast<PartitionIndex>(byDefault - partitions.begin())}};

    Choice choice{.partitions = std::vector<PartitionIndex>(partitions.size()), .firstOnly = true};
    std::iota(choice.partitions.begin(), choice.partitions.end(), 0);
    std::ranges::sort(choice.partitions, {}, [&](PartitionIndex index) {
        return std::tuple(partitions[index].isHidden, -m_cluster.partitions[index].cores, !partitions[index].isDefault,
                          index);
    });
    return choice;
}

/// A reservation that the scenario lacks, or that is over when the job arrives, counts as none.
Maybe<std::int32_t> Admission::reservationOf(JobIndex job) const
{
    const StringId name = m_workload.jobs.reservation[job];
    for (std::size_t index = 0; name != 0 && index < m_scenario.reservations.size(); ++index) {
        if (nameOf(m_scenario.reservations[index]) == m_workload.strings[name]
            && m_cluster.reservations[index].end > m_workload.jobs.submit[job])
            return static_cast<std::int32_t>(index);
    }
    return {};
}

const OrFate<JobKind> &Admission::kindOf(const Key &key)
{
    const std::uint32_t number = m_kindNumbers.numberOf(key);
    if (number == m_kinds.size()) {
        if (OrFate<JobKind> &kind = m_kinds.emplace_back(makeKind(key)))
            kind->family = familyOf(*kind);
    }
    return m_kinds[number];
}

std::uint32_t Admission::familyOf(const JobKind &kind)
{
    FamilyKey key{.shape = kind.shape->family,
                  .quota = kind.quota->isEmpty() ? 0 : std::bit_cast<std::uintptr_t>(kind.quota),
                  .tier = kind.tier};
    if (const Scheduling &settings = m_scenario.scheduling; m_traits.hasMultifactorPriority) {
        key.qos = std::bit_cast<std::uintptr_t>(kind.qos);
        if (settings.priority.memoryWeight != 0)
            key.shape = kind.shape->index;
        if (settings.priority.fairShareWeight != 0 || settings.backfill.maxJobsPerUser)
            key.association = kind.association;
    }
    return m_families.numberOf(key);
}

OrFate<JobKind> Admission::makeKind(const Key &key)
{
    auto known = m_terms.find({key.partition, key.association, key.qos});
    if (known == m_terms.end())
        known = m_terms.emplace(std::tuple(key.partition, key.association, key.qos), makeTerms(key)).first;
    const Terms &terms = known->second;
    if (!terms.hasAccess && !key.isExempt)
        return tl::unexpected(Fate::AccessDenied);
    const JobLimit &perJob = key.isExempt ? terms.whenExempt : terms.perJob;
    ShapeTable::Key shapeKey{.request = key.request,
                             .partition = key.partition,
                             .maxNodes = perJob.nodes,
                             .scratchPerCoreMb = key.scratchPerCoreMb,
                             .tenant = key.tenant};
    if (key.reservation)
        shapeKey.reservation = static_cast<ReservationIndex>(*key.reservation);
    const auto shape = m_shapes.find(shapeKey);
    if (!shape)
        return tl::unexpected(shape.error());
    const auto timeLimit = timeLimitOf(key, perJob);
    if (!timeLimit)
        return tl::unexpected(timeLimit.error());
    const Amounts &nominal = (*shape)->nominal;
    const Quota *quota = terms.quota;
    if (key.isExempt && !quota->allowsAlone(nominal, *timeLimit))
        quota = &m_waivedQuotas.emplace_back(quota->waivedFor(nominal, *timeLimit));
    if (!allows(perJob, nominal) || !quota->allowsAlone(nominal, *timeLimit))
        return tl::unexpected(Fate::OverUsageLimit);
    return JobKind{.index = static_cast<std::uint32_t>(m_kinds.size()),
                   .association = key.association,
                   .shape = *shape,
                   .timeLimit = *timeLimit,
                   .partition = &m_scenario.partitions[key.partition],
                   .qos = terms.qos,
                   .quota = m_quotas.withCaps(quota, terms.caps, key.association, nominal),
                   .perJob = &perJob,
                   .tier = key.tier};
}

Admission::Terms Admission::makeTerms(const Key &key)
{
    const Partition &partition = m_scenario.partitions[key.partition];
    const Association &association = m_accounts[key.association].settings;
    const Qos *qos = qosOf(m_scenario.qos, m_workload.strings[key.qos], association);
    // As in Slurm, a list of allowed accounts overrides one of denied accounts.
    const bool accountMayEnter = partition.allowedAccounts.empty()
                                     ? !m_accounts.liesUnder(key.association, partition.deniedAccounts)
                                     : m_accounts.liesUnder(key.association, partition.allowedAccounts);
    const Scheduling &settings = m_scenario.scheduling;
    const bool mayUseQos = !settings.enforceLimits || !settings.enforceQos || permits(association.allowedQos, qos);
    // A history that lacks a job's account or QOS gives no ground to refuse it.
    const bool hasAccount = m_accounts[key.association].parent != AccountTree::root;
    const bool hasQos = key.qos != 0;

    const Qos *ofPartition = partition.qos.empty() ? nullptr : findById(m_scenario.qos, partition.qos);
    QosInForce inForce{m_quotas.inAmounts(ofPartition, m_cluster.capacityOf(m_cluster.partitions[key.partition])),
                       m_quotas.inAmounts(qos, m_cluster.capacity())};
    if (qos && qos->overridesPartitionQos)
        std::swap(inForce[0], inForce[1]);
    const auto anyHas = [&](bool Qos::*flag) { return (qos && qos->*flag) || (ofPartition && ofPartition->*flag); };
    JobLimit perJob = m_quotas.jobLimit(inForce, key.association);
    tighten(perJob.wallTime, anyHas(&Qos::liftsPartitionTime) ? std::nullopt : partition.maxTime);
    tighten(perJob.nodes, anyHas(&Qos::liftsPartitionNodes) ? std::nullopt : partition.maxNodes);
    return {.qos = qos,
            .quota = &m_quotas.quota(inForce, key.association),
            .caps = capsOn(m_scenario.inferred, m_workload.strings[key.qos], partition),
            .perJob = perJob,
            .whenExempt = {.wallTime = perJob.wallTime},
            .hasAccess =
                (!hasAccount || accountMayEnter) && (!hasQos || (mayUseQos && permits(partition.allowedQos, qos)))};
}

OrFate<Seconds> Admission::timeLimitOf(const Key &key, const JobLimit &perJob) const
{
    const Partition &partition = m_scenario.partitions[key.partition];
    const Seconds longest = perJob.wallTime.value_or(never);
    const Seconds asked = key.timeLimit == allAllowed
                              ? longest
                              : key.timeLimit.valueOr(std::min(partition.defaultTime.value_or(year), longest));
    if (asked > longest && !key.isExempt)
        return tl::unexpected(Fate::OverTimeLimit);
    const Seconds step = m_traits.timeLimitStep;
    return divideRoundingUp(std::clamp<Seconds>(asked, 1, longestDuration), step) * step;
}

} // namespace corehour::engine

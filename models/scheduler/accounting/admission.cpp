#include "models/scheduler/accounting/admission.h"

#include "models/core/bytes.h"
#include "models/core/strings.h"
#include "models/storage/purge_rules.h"

#include <numeric>

namespace corehour::engine {
namespace {

bool hasRulesByOwner(const Scenario &scenario)
{
    const auto checksAccounts = [](const Partition &partition) {
        return !partition.allowedAccounts.empty() || !partition.deniedAccounts.empty();
    };
    return !scenario.qos.empty() || !scenario.associations.empty() || !scenario.allocations.empty()
           || std::ranges::any_of(scenario.partitions, checksAccounts);
}

template <typename Item>
const Item *findByName(const std::vector<Item> &items, std::string_view name)
{
    const auto item = std::ranges::find_if(items, [name](const Item &each) { return nameOf(each) == name; });
    return item == items.end() ? findById(items, name) : &*item;
}

const Partition *findPartition(const std::vector<Partition> &partitions, const std::string &name)
{
    if (const Partition *named = findByName(partitions, name))
        return named;
    const auto successor = std::ranges::find_if(
        partitions, [&name](const Partition &each) { return std::ranges::count(each.formerNames, name) > 0; });
    return successor == partitions.end() ? nullptr : &*successor;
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

/// The index of the tier on which the class's jobs need room to start; nothing if they write to no shared one.
Maybe<std::int64_t> tierNeededBy(const JobClass &jobClass, const Scenario &scenario)
{
    const auto tier = ledger::findTier(scenario.storage, jobClass.data.tier);
    if (!tier || scenario.storage[*tier].kind == TierKind::NodeLocal || jobClass.data.writtenGbPerCoreHour == 0)
        return {};
    return static_cast<std::int64_t>(*tier);
}

} // namespace

std::size_t Admission::KeyHash::operator()(const Key &key) const
{
    return Hasher().add(bytesOf(key)).result();
}

Admission::Admission(const Scenario &scenario, const PolicyTraits &traits, const Cluster &cluster,
                     const Workload &workload, const AccountTree &accounts, const JobClasses &classes)
    : m_scenario(scenario)
    , m_cluster(cluster)
    , m_workload(workload)
    , m_accounts(accounts)
    , m_classes(classes)
    , m_ownersMatter(traits.tellsOwnersApart || hasRulesByOwner(scenario))
    , m_timeLimitStep(traits.timeLimitStep)
    , m_shapes(scenario, cluster, workload)
    , m_quotas(accounts, scenario.scheduling.enforceLimits)
{
}

OrFate<JobKinds> Admission::admit(JobIndex job)
{
    if (std::exchange(m_lastJob, job) == job && !m_admitted.empty())
        return JobKinds(m_admitted);
    const JobColumns &jobs = m_workload.jobs;
    Key key{.timeLimit = jobs.timeLimit[job], .request = jobs.request[job], .reservation = reservationOf(job)};
    if (const double scratchGb = m_classes.of(job).data.localScratchGbPerCore; scratchGb > 0)
        key.scratchPerCoreMb = toScratchMb(scratchGb);
    key.tier = tierNeededBy(m_classes.of(job), m_scenario);
    if (m_ownersMatter) {
        key.association = m_accounts.associationOf(jobs.user[job], jobs.account[job]);
        key.qos = jobs.qos[job];
    }

    const Choice &choice = partitionsNamed(jobs.partitions[job]);
    m_admitted.clear();
    std::optional<Fate> firstRefusal;
    for (const PartitionIndex partition : choice.partitions) {
        key.partition = partition;
        auto known = m_kinds.find(key);
        if (known == m_kinds.end())
            known = m_kinds.emplace(key, makeKind(key)).first;
        if (!known->second) {
            firstRefusal = firstRefusal.value_or(known->second.error());
            continue;
        }
        m_admitted.push_back(&*known->second);
        if (choice.firstOnly)
            break;
    }
    if (m_admitted.empty())
        return tl::unexpected(firstRefusal.value_or(Fate::UnknownPartition));
    return JobKinds(m_admitted);
}

const Admission::Choice &Admission::partitionsNamed(StringId names)
{
    const auto [entry, isNew] = m_choices.try_emplace(names);
    Choice &choice = entry->second;
    if (!isNew)
        return choice;
    Names list = splitList(m_workload.strings[names]);
    if (list.empty() && findPartition(m_scenario.partitions, std::string(noPartition)))
        list.emplace_back(noPartition);
    if (list.empty())
        choice = fallbackChoice();
    for (const std::string &name : list) {
        const Partition *partition = findPartition(m_scenario.partitions, name);
        if (!partition)
            continue;
        const auto index = static_cast<PartitionIndex>(partition - m_scenario.partitions.data());
        if (std::ranges::count(choice.partitions, index) == 0)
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

OrFate<JobKind> Admission::makeKind(const Key &key)
{
    auto known = m_terms.find({key.partition, key.association, key.qos});
    if (known == m_terms.end())
        known = m_terms.emplace(std::tuple(key.partition, key.association, key.qos), makeTerms(key)).first;
    if (!known->second)
        return tl::unexpected(known->second.error());
    const Terms &terms = *known->second;

    ShapeTable::Key shapeKey{.request = key.request,
                             .partition = key.partition,
                             .maxNodes = terms.perJob.nodes,
                             .scratchPerCoreMb = key.scratchPerCoreMb};
    if (key.reservation)
        shapeKey.reservation = static_cast<ReservationIndex>(*key.reservation);
    const auto shape = m_shapes.find(shapeKey);
    if (!shape)
        return tl::unexpected(shape.error());
    const auto timeLimit = timeLimitOf(key, terms.perJob);
    if (!timeLimit)
        return tl::unexpected(timeLimit.error());
    if (!allows(terms.perJob, (*shape)->nominal) || !terms.quota->allowsAlone((*shape)->nominal))
        return tl::unexpected(Fate::OverUsageLimit);
    return JobKind{.index = static_cast<std::uint32_t>(m_kinds.size()),
                   .association = key.association,
                   .shape = *shape,
                   .timeLimit = *timeLimit,
                   .partition = &m_scenario.partitions[key.partition],
                   .qos = terms.qos,
                   .quota = terms.quota,
                   .perJob = &terms.perJob,
                   .tier = key.tier};
}

OrFate<Admission::Terms> Admission::makeTerms(const Key &key)
{
    const Partition &partition = m_scenario.partitions[key.partition];
    const Association &association = m_accounts[key.association].settings;
    const Qos *qos = qosOf(m_scenario.qos, m_workload.strings[key.qos], association);
    // As in Slurm, a list of allowed accounts overrides one of denied accounts.
    const bool accountMayEnter = partition.allowedAccounts.empty()
                                     ? !m_accounts.liesUnder(key.association, partition.deniedAccounts)
                                     : m_accounts.liesUnder(key.association, partition.allowedAccounts);
    const bool mayUseQos = !m_scenario.scheduling.enforceLimits || permits(association.allowedQos, qos);
    // A history that lacks a job's account or QOS gives no ground to refuse it.
    const bool hasAccount = m_accounts[key.association].parent != AccountTree::root;
    const bool hasQos = key.qos != 0;
    if ((hasAccount && !accountMayEnter) || (hasQos && !(mayUseQos && permits(partition.allowedQos, qos))))
        return tl::unexpected(Fate::AccessDenied);

    const Qos *ofPartition = partition.qos.empty() ? nullptr : findById(m_scenario.qos, partition.qos);
    return Terms{.qos = qos,
                 .quota = &m_quotas.quota(ofPartition, qos, key.association),
                 .perJob = m_quotas.jobLimit(ofPartition, qos, key.association)};
}

OrFate<Seconds> Admission::timeLimitOf(const Key &key, const JobLimit &perJob) const
{
    const Partition &partition = m_scenario.partitions[key.partition];
    const Seconds longest = std::min(partition.maxTime.value_or(never), perJob.wallTime.value_or(never));
    const Seconds asked = key.timeLimit.valueOr(std::min(partition.defaultTime.value_or(year), longest));
    if (asked > longest)
        return tl::unexpected(Fate::OverTimeLimit);
    return divideRoundingUp(std::clamp<Seconds>(asked, 1, longestDuration), m_timeLimitStep) * m_timeLimitStep;
}

} // namespace corehour::engine

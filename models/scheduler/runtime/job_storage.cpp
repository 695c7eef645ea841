#include "models/scheduler/runtime/job_storage.h"
#include "models/workload/coverage.h"

namespace corehour::engine {
namespace {

using namespace ledger;

/// A design's tiers as a replay finds them.
struct WarmTiers {
    Inflow inflow;
    StorageLedger ledger;
};

WarmTiers warmUp(DesignWork design, DesignWork measured, double demandScale)
{
    std::vector<TierFit> fits = fitTiers(design.scenario, measured);
    for (TierFit &fit : fits)
        fit.otherTbPerDay *= demandScale;
    Inflow inflow = inflowOf(design, fits);
    StorageLedger ledger = openLedger(design.scenario, inflow, fits, Opening::Settled);
    return {std::move(inflow), std::move(ledger)};
}

bool hasSameIo(const Scenario &a, const Scenario &b)
{
    return a.storage == b.storage && a.jobClasses == b.jobClasses && a.groups == b.groups && a.nodeTypes == b.nodeTypes
           && a.fabrics == b.fabrics;
}

} // namespace

JobStorage::JobStorage(const Scenario &scenario, const Cluster &cluster, Baseline baseline, const Workload &workload,
                       const JobClasses &classes)
    : m_workload(workload)
    , m_classes(classes)
{
    if (!usesStorage(scenario))
        return;
    const bool isSortedAlike = baseline.scenario.jobClasses == scenario.jobClasses;
    const JobClasses &baselineClasses =
        isSortedAlike ? classes : m_baselineClasses.emplace(workload, baseline.scenario.jobClasses);
    const double cores = static_cast<double>(schedulableCoresOf(baseline.scenario)) * baseline.demandScale;
    const ClassWork work = offeredWork(workload, classes, cores);
    const ClassWork baselineWork = isSortedAlike ? work : offeredWork(workload, baselineClasses, cores);
    ClassWork measuredWork = baselineWork;
    for (auto &[key, coreHours] : measuredWork)
        coreHours /= baseline.demandScale;
    const DesignWork design{scenario, work};
    const DesignWork measured{baseline.scenario, measuredWork};

    WarmTiers tiers = warmUp(design, measured, baseline.demandScale);
    if (!hasSameIo(scenario, baseline.scenario)) {
        const DesignWork recorded{baseline.scenario, baselineWork};
        const WarmTiers old = warmUp(recorded, measured, baseline.demandScale);
        m_slowdown.emplace(
            cluster, IoDesign{scenario, classes, purgeOverheads(design, tiers.inflow, tiers.ledger)},
            IoDesign{baseline.scenario, baselineClasses, purgeOverheads(recorded, old.inflow, old.ledger)});
    }
    findWriters(scenario, tiers.inflow);
    m_tbPerSecond.resize(workload.size());
    m_space.emplace(scenario, std::move(tiers.inflow), std::move(tiers.ledger),
                    coveredStretches(workload).front().begin);
}

void JobStorage::findWriters(const Scenario &scenario, const Inflow &inflow)
{
    const PurgeRules purgeRules(scenario.storage);
    for (JobIndex job = 0; job < m_workload.size(); ++job) {
        const JobClassIndex jobClass = m_classes.indexOf(job);
        const StringId account = m_workload.jobs.account[job];
        const auto [entry, isNew] = m_writers.try_emplace({jobClass, account});
        if (isNew) {
            const RuleSet rules = purgeRules.rulesFor(m_workload.strings[account]);
            for (const Inflow::Jobs &jobs : inflow.jobs) {
                if (jobs.jobClass == jobClass && inflow.sources[jobs.source].rules == rules)
                    entry->second = Writer{jobs.source, jobs.tbPerCoreHour};
            }
        }
        m_writerByJob.push_back(entry->second ? &*entry->second : nullptr);
    }
}

/// A job that is given whole nodes does no more I/O for that.
std::int64_t JobStorage::coresOf(JobIndex job, const Placement &placement) const
{
    return std::min<std::int64_t>(m_workload.requestOf(job).cores, totalOf(placement).cores);
}

double JobStorage::join(JobIndex job, const JobKind &kind, const Placement &placement)
{
    if (!m_slowdown)
        return 1;
    const IoSlowdown::Run run{job, kind.shape->partition, coresOf(job, placement)};
    m_slowdown->add(run);
    return m_slowdown->factorOf(run, placement);
}

void JobStorage::beginWriting(JobIndex job, Seconds runTime)
{
    if (!m_space)
        return;
    if (const Writer *writer = m_writerByJob[job]) {
        const double coreHours = m_workload.requestOf(job).cores * toHours(m_workload.jobs.runTime[job]);
        m_tbPerSecond[job] = runTime > 0 ? coreHours * writer->tbPerCoreHour / static_cast<double>(runTime) : 0;
        m_space->beginWriting(writer->source, m_tbPerSecond[job]);
    }
}

void JobStorage::leave(JobIndex job, const JobKind &kind, const Placement &placement)
{
    if (!m_space)
        return;
    if (m_slowdown)
        m_slowdown->remove({job, kind.shape->partition, coresOf(job, placement)});
    if (const Writer *writer = m_writerByJob[job])
        m_space->endWriting(writer->source, m_tbPerSecond[job]);
}

} // namespace corehour::engine

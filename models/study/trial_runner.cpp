#include "models/study/trial_runner.h"

#include "models/core/field_path.h"
#include "models/core/quantity_text.h"
#include "models/scenario/hardware/service_life.h"
#include "models/scenario/hardware/totals.h"
#include "models/scheduler/simulate.h"
#include "models/workload/generator.h"

#include <bit>
#include <cmath>
#include <numbers>

namespace corehour {

namespace {

/// Raise this whenever the same trial would give another result for a reason other than the engine.
constexpr std::uint64_t trialVersion = 1;

/// Whole weeks, spread evenly over the history however many replicas there are.
Seconds downtimeShiftOf(Replica replica, const Inferred &inferred)
{
    const double share = std::fmod(replica.number * std::numbers::phi, 1);
    return static_cast<Seconds>(share * static_cast<double>(inferred.stopsRepeatAfter.value_or(0))) / week * week;
}

Workload jobsOf(const PlannedDemand &demand, Scenario site, const SampleRecipe &sample)
{
    const Seconds weeks = divideRoundingUp(sample.length, week);
    site.generator = {.weeks = static_cast<int>(weeks),
                      .seed = static_cast<std::int64_t>(Hasher().add(sample.seed).add(sample.number).result() >> 1U)};
    const GeneratedClass jobs{.id = "planned-" + demand.id,
                              .partition = demand.partition,
                              .minCores = demand.cores,
                              .maxCores = demand.cores,
                              .memoryPerCoreMib = demand.memoryPerCoreMib,
                              .gpusPerNode = demand.gpus,
                              .medianRunTime = demand.medianRunTime,
                              .runTimeSpread = 2,
                              .users = demand.users};
    return generateJobs(site, jobs, std::llround(demand.jobsPerDay * toDays(weeks * week)));
}

} // namespace

std::vector<PlannedDemand> plannedDemandIn(const Situation &situation, const Scenario &baseline)
{
    std::vector<PlannedDemand> planned;
    for (const PlannedDemand &demand : baseline.demand.planned) {
        if (situation.hasPlannedDemand && demand.from.value_or(situation.date) <= situation.date)
            planned.push_back(demand);
    }
    return planned;
}

Hash circumstancesHash(const Scenario &baseline)
{
    const Study &study = baseline.study;
    return Hasher()
        .add(engineVersion)
        .add(scheduleInputsHash(baseline))
        .add(study.firstYear)
        .add(startOf(replayDayOf(study)))
        .add(study.seed)
        .result();
}

TrialRunner::TrialRunner(TrialSetup setup)
    : m_setup(std::move(setup))
    , m_baselineReplay(m_setup.replays.at(scheduleInputsHash(baseline())))
    , m_period(scoredPeriod(history(), baseline().study.warmUp, std::array{m_baselineReplay.get()}))
    , m_resampler(history())
{
    m_context.add(trialVersion)
        .add(m_setup.workloadHash)
        .add(circumstancesHash(baseline()))
        .add(baseline().study.warmUp);
}

ReplicaSource TrialRunner::source() const
{
    return {m_resampler.unit(), static_cast<int>(divideRoundingUp(m_resampler.length(), week))};
}

std::vector<Replica> TrialRunner::replicas() const
{
    const Demand &demand = baseline().demand;
    // Longer ones would only repeat the history, at a cost in time and with ranges that it cannot bear.
    const int weeks = std::min(demand.sampleWeeks, source().historyWeeks);
    std::vector<Replica> replicas;
    do {
        replicas.push_back({static_cast<int>(replicas.size()), weeks});
    } while (std::ssize(replicas) < demand.replicas && isResampled());
    return replicas;
}

Situation TrialRunner::today() const
{
    return {.date = replayDayOf(baseline().study), .hasPlannedDemand = false};
}

Result<TrialResult> TrialRunner::run(const Scenario &design, const Situation &situation, Replica replica,
                                     std::stop_token stop)
{
    if (!isResampled())
        replica = {};
    const Scenario cluster = asOf(design, situation.date);
    Hasher key = m_context;
    key.add(scheduleInputsHash(cluster))
        .add(replica.number)
        .add(replica.weeks)
        .add(std::bit_cast<std::uint64_t>(situation.load));
    for (const PlannedDemand &demand : plannedDemandIn(situation, baseline()))
        key.add(demand.id).add(
            hashOf(demand, [](const Member &member) { return member.changesSchedule && member.key != "from"; }));
    return fetchOrRun(key.result(), [&] { return simulateSample(cluster, situation, replica, std::move(stop)); });
}

Result<TrialResult> TrialRunner::runHistory(const Scenario &design, const std::stop_token &stop)
{
    const Hash inputs = scheduleInputsHash(design);
    const Hash key = Hasher(m_context).add(inputs).result();
    const auto score = [&] {
        return replay(design, {stop}).map([this](const std::shared_ptr<const Schedule> &schedule) {
            return scoreTrial(history(), *schedule, m_period, [this](JobIndex job) { return runsOnBaseline(job); });
        });
    };
    return m_setup.replays.contains(inputs) ? score() : fetchOrRun(key, score);
}

Result<ClusterUse> TrialRunner::useOnHistory(const Scenario &design, const std::stop_token &stop) const
{
    return m_setup.uses->of(Hasher(m_context).add(scheduleInputsHash(design)).result(), [&] {
        return replay(design, {stop}).map([&](const std::shared_ptr<const Schedule> &schedule) {
            return measureUse(history(), *schedule, *layOutNodes(design), design.groups.size(), m_period);
        });
    });
}

Result<std::shared_ptr<const Schedule>> TrialRunner::replay(const Scenario &design, const Progress &progress) const
{
    if (const auto known = m_setup.replays.find(scheduleInputsHash(design)); known != m_setup.replays.end())
        return known->second;
    return simulate(design, history(), progress, plannedCircumstances(baseline(), history()))
        .map([](Schedule schedule) { return std::make_shared<const Schedule>(std::move(schedule)); });
}

Result<TrialResult> TrialRunner::fetchOrRun(Hash key, const std::function<Result<TrialResult>()> &simulate)
{
    if (const auto stored = m_setup.store->find(key))
        return *stored;
    if (!m_setup.maySimulate)
        return fail(userText("This has not been simulated yet."));
    return simulate().map([&](const TrialResult &result) {
        m_setup.store->add(std::array{TrialRecord{key, m_setup.workloadHash, result}});
        ++m_simulations;
        m_simulatedJobs += result.jobs;
        return result;
    });
}

Result<TrialResult> TrialRunner::simulateSample(const Scenario &cluster, const Situation &situation, Replica replica,
                                                std::stop_token stop) const
{
    const Study &study = baseline().study;
    const Seconds historyLength = m_resampler.length();
    const SampleRecipe recipe{.seed = static_cast<std::uint64_t>(study.seed),
                              .number = static_cast<std::uint64_t>(replica.number),
                              .load = situation.load,
                              .length = isResampled() ? study.warmUp + replica.weeks * week : historyLength};

    const std::vector<PlannedDemand> planned = plannedDemandIn(situation, baseline());
    double jobs = static_cast<double>(history().size()) * recipe.load * toDays(recipe.length) / toDays(historyLength);
    for (const PlannedDemand &demand : planned)
        jobs += demand.jobsPerDay * toDays(std::max(recipe.length, week));
    if (jobs > maxGeneratedJobs) {
        return fail(
            userText("A replica would hold about {} jobs; the limit is {}. Shorten the replicas, or lower the demand.",
                     formatSignificant(jobs, 2), formatCount(maxGeneratedJobs)));
    }

    std::vector<Workload> added;
    added.reserve(planned.size());
    for (const PlannedDemand &demand : planned)
        added.push_back(jobsOf(demand, baseline(), recipe));
    const ResampledJobs sample = m_resampler.draw(recipe, added);

    Circumstances circumstances = plannedCircumstances(baseline(), sample.workload);
    circumstances.demandScale = situation.load;
    if (isResampled())
        circumstances.downtimeShift = downtimeShiftOf(replica, baseline().inferred);
    circumstances.seed = Hasher().add(recipe.seed).add(recipe.number).result();
    const Period period =
        isResampled() ? Period{m_resampler.begin() + study.warmUp, m_resampler.begin() + recipe.length} : m_period;
    return simulate(cluster, sample.workload, {std::move(stop)}, circumstances).map([&](const Schedule &schedule) {
        return scoreTrial(sample.workload, schedule, period,
                          [&](JobIndex job) { return !sample.origins[job] || runsOnBaseline(*sample.origins[job]); });
    });
}

} // namespace corehour

#include "models/study/trial_runner.h"

#include "models/core/field_path.h"
#include "models/core/quantity_text.h"
#include "models/scenario/hardware/service_life.h"
#include "models/scenario/hardware/totals.h"
#include "models/study/planned_jobs.h"
#include "models/workload/generator.h"

#include <bit>

namespace corehour {

namespace {

/// Raise this whenever the same trial would give another result for a reason other than the engine.
constexpr std::uint64_t trialVersion = 4;

/// Parts of a history that differ more from the whole say too little of it to be scaled further.
constexpr double largestScale = 4;

tl::unexpected<Error> notSimulatedYet()
{
    return fail(userText("This has not been simulated yet."));
}

/// A record of the store holds five numbers.
using Numbers = std::array<double, 5>;

/// One for the whole cluster, and one for each group.
std::vector<TrialResult> recordsOf(const ClusterUse &use)
{
    std::vector records{
        std::bit_cast<TrialResult>(Numbers{use.jobsPerDay, use.coreHoursPerDay, use.gpuHoursPerDay,
                                           use.killedCoreHoursPerDay, use.areGpusUnrecorded ? 1.0 : 0.0})};
    for (const GroupUse &group : use.groups)
        records.push_back(std::bit_cast<TrialResult>(Numbers{group.cores, group.gpus, group.memoryMib}));
    return records;
}

ClusterUse useFrom(std::span<const TrialResult> records)
{
    const auto whole = std::bit_cast<Numbers>(records.front());
    ClusterUse use{{}, whole[0], whole[1], whole[2], whole[3], whole[4] > 0};
    for (const TrialResult &record : records.subspan(1)) {
        const auto group = std::bit_cast<Numbers>(record);
        use.groups.push_back({group[0], group[1], group[2]});
    }
    return use;
}

} // namespace

std::vector<PlannedDemand> plannedDemandOn(Date date, const Scenario &baseline)
{
    std::vector<PlannedDemand> planned;
    std::ranges::copy_if(baseline.demand.planned, std::back_inserter(planned),
                         [date](const PlannedDemand &demand) { return demand.from.value_or(date) <= date; });
    return planned;
}

Hash replayKey(const Scenario &design, const Workload &history)
{
    // The replay begins within a week of its day, and looks 30 days beyond its last job.
    const Date first = replayDayOf(design.study);
    const Date last = dateOf(startOf(first) + history.jobs.submit.back() - history.jobs.submit.front() + 6 * week);
    const bool isSteady = std::ranges::all_of(design.groups, [&](const NodeGroup &group) {
        const ServiceLife life = serviceLifeOf(group, design);
        return group.count == 0 || (life.covers(first) && life.covers(last));
    });
    return scheduleInputsHash(isSteady ? asOf(design, first) : design);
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
    , m_baselineReplay(m_setup.replays.at(replayKey(baseline(), history())))
    , m_period(scoredPeriod(history(), baseline().study.warmUp, std::array{m_baselineReplay.get()}))
    , m_replicas(m_period, baseline())
    , m_pools(history(), baseline())
    , m_resampler(history())
    , m_capacity(baseline(), history(), m_replicas.period())
    , m_circumstances(plannedCircumstances(baseline(), history()))
    , m_todaysScores(scoresOf(scorerOfReplay(*m_baselineReplay, m_replicas.period()), history(), m_pools))
    , m_scales(pools().size() + 1, 1)
{
    m_context.add(trialVersion)
        .add(m_setup.workloadHash)
        .add(circumstancesHash(baseline()))
        .add(baseline().study.warmUp)
        .add(m_replicas.count())
        .add(m_replicas.period().length());
    for (const Pool &pool : pools())
        m_context.add(hashOf(pool, [](const Member &member) {
            return member.key != "name" && member.key != "waitTarget" && member.key != "growth";
        }));
    const TrialScorer whole = scorerOfReplay(*m_baselineReplay, m_period);
    const TrialScorer onceFree = whole.onceFreeToStart(baseline().inferred);
    const WaitMeasure measure = baseline().demand.waitMeasure;
    for (std::size_t row = 0; row < m_scales.size(); ++row) {
        const bool isPool = row < pools().size();
        std::vector<JobIndex> jobs = whole.jobs();
        std::erase_if(jobs, [&](JobIndex job) { return isPool && m_pools.indexOf(job) != row; });
        const double wait = (isPool ? onceFree : whole).score(jobs).wait(measure);
        if (isPool)
            m_heldWaits.push_back(whole.score(jobs).wait(measure) - wait);
        if (const double part = m_todaysScores[row * variants()].wait(measure); part > 0 && !m_replicas.spans().empty())
            m_scales[row] = std::clamp(wait / part, 1 / largestScale, largestScale);
    }
}

double TrialRunner::jobsInTrial() const
{
    return static_cast<double>(history().size()) * toDays(m_replicas.period().length()) / toDays(m_period.length());
}

double TrialRunner::waitTodayOf(std::size_t pool) const
{
    return m_scales[pool] * m_todaysScores[pool * variants()].wait(baseline().demand.waitMeasure);
}

Result<TrialReadings> TrialRunner::run(const Scenario &design, const Situation &situation, const std::stop_token &stop)
{
    const Scenario cluster = asOf(design, situation.date);
    const std::vector<PlannedDemand> planned = plannedDemandOn(situation.date, baseline());
    Hasher key = m_context;
    key.add(scheduleInputsHash(cluster));
    for (const double load : situation.loads)
        key.add(std::bit_cast<std::uint64_t>(load));
    for (const PlannedDemand &demand : planned)
        key.add(demand.id).add(
            hashOf(demand, [](const Member &member) { return member.changesSchedule && member.key != "from"; }));

    const auto score = [&]() -> Result<Scores> {
        if (!planned.empty() || !m_replicas.spans().empty() || situation.loads != asItIsOn(situation.date).loads)
            return runSample(cluster, situation, stop);
        return replay(cluster, stop).map([this](const std::shared_ptr<const Schedule> &schedule) {
            return scoresOf(scorerOfReplay(*schedule, m_period), history(), m_pools);
        });
    };
    return fetchOrRun(key.result(), m_todaysScores.size() + planned.size(), score).map([&](const Scores &scores) {
        const WaitMeasure measure = baseline().demand.waitMeasure;
        TrialReadings trial{.pools = std::vector<Readings>(pools().size())};
        for (std::size_t index = 0; index < m_todaysScores.size(); ++index) {
            const std::size_t row = index / variants();
            const auto work = static_cast<double>(scores[index].coreSeconds);
            const auto today = static_cast<double>(m_todaysScores[index].coreSeconds);
            const double nominal = row < pools().size() ? situation.loads[row] : 1;
            (row < pools().size() ? trial.pools[row] : trial.all)
                .push_back({work > 0 && today > 0 ? work / today : nominal, m_scales[row] * scores[index].wait(measure),
                            scores[index].unrunnableShare()});
        }
        for (const TrialResult &result : std::span(scores).subspan(m_todaysScores.size()))
            trial.planned.push_back({1, result.wait(measure), result.unrunnableShare()});
        return trial;
    });
}

Result<TrialResult> TrialRunner::runHistory(const Scenario &design, const std::stop_token &stop)
{
    const auto score = [&] {
        return replay(design, stop).map([this](const std::shared_ptr<const Schedule> &schedule) {
            const TrialScorer scorer = scorerOfReplay(*schedule, m_period);
            return Scores{scorer.score(scorer.jobs())};
        });
    };
    return fetchOrRun(keyOfReplay(design, "score"), 1, score).map([](const Scores &scores) { return scores.front(); });
}

Result<ClusterUse> TrialRunner::useOnHistory(const Scenario &design, const std::stop_token &stop)
{
    if (const auto known = m_setup.replays.find(replayKey(design, history())); known != m_setup.replays.end())
        return useIn(*known->second, design);
    if (const auto stored = fetch(keyOfReplay(design, "use"), 1 + design.groups.size()))
        return useFrom(*stored);
    return simulate(design, history(), {stop}, m_circumstances).map([&](const Schedule &schedule) {
        return keep(schedule, design);
    });
}

ClusterUse TrialRunner::useIn(const Schedule &replay, const Scenario &design) const
{
    return measureUse(history(), replay, *layOutNodes(design), design.groups.size(), m_period);
}

/// Stores what runHistory() and useOnHistory() may ask later, and returns the latter.
ClusterUse TrialRunner::keep(const Schedule &replay, const Scenario &design) const
{
    const TrialScorer scorer = scorerOfReplay(replay, m_period);
    store(keyOfReplay(design, "score"), {scorer.score(scorer.jobs())});
    ClusterUse use = useIn(replay, design);
    store(keyOfReplay(design, "use"), recordsOf(use));
    return use;
}

Hash TrialRunner::keyOfReplay(const Scenario &design, std::string_view part) const
{
    return Hasher(m_context).add(replayKey(design, history())).add(part).result();
}

Result<std::shared_ptr<const Schedule>> TrialRunner::replay(const Scenario &design, const std::stop_token &stop)
{
    if (const auto known = m_setup.replays.find(replayKey(design, history())); known != m_setup.replays.end())
        return known->second;
    return simulateCounting(design, history(), m_circumstances, stop).map([&](Schedule schedule) {
        keep(schedule, design);
        return std::make_shared<const Schedule>(std::move(schedule));
    });
}

std::optional<TrialRunner::Scores> TrialRunner::fetch(Hash key, std::size_t count) const
{
    Scores scores;
    while (scores.size() < count) {
        const auto stored = m_setup.store->find(Hasher().add(key).add(scores.size()).result());
        if (!stored)
            return std::nullopt;
        scores.push_back(*stored);
    }
    return scores;
}

Result<TrialRunner::Scores> TrialRunner::fetchOrRun(Hash key, std::size_t count,
                                                    const std::function<Result<Scores>()> &run)
{
    std::unique_lock all(m_mutex);
    std::mutex &own = m_running[key];
    all.unlock();
    const std::scoped_lock lock(own);
    if (m_setup.exchangeTrials && !fetch(key, count))
        m_setup.exchangeTrials();
    if (auto stored = fetch(key, count))
        return std::move(*stored);
    return run().map([&](Scores made) {
        if (m_setup.maySimulate)
            store(key, made);
        return made;
    });
}

void TrialRunner::store(Hash key, const Scores &scores) const
{
    std::vector<TrialRecord> records;
    for (const TrialResult &result : scores)
        records.push_back({Hasher().add(key).add(records.size()).result(), m_setup.workloadHash, result});
    m_setup.store->add(records);
}

Result<Schedule> TrialRunner::simulateCounting(const Scenario &design, const Workload &jobs,
                                               const Circumstances &circumstances, const std::stop_token &stop)
{
    if (!m_setup.maySimulate)
        return notSimulatedYet();
    return simulate(design, jobs, {stop}, circumstances).map([&](Schedule schedule) {
        ++m_simulations;
        m_simulatedJobs += std::ssize(jobs);
        return schedule;
    });
}

Result<TrialRunner::Scores> TrialRunner::runSample(const Scenario &cluster, const Situation &situation,
                                                   const std::stop_token &stop)
{
    if (!m_setup.maySimulate)
        return notSimulatedYet();
    const std::vector<PlannedDemand> planned = plannedDemandOn(situation.date, baseline());
    const Seconds weeks = divideRoundingUp(m_resampler.span(), week);
    double jobs = jobsInTrial() * std::ranges::max(situation.loads);
    for (const PlannedDemand &demand : planned)
        jobs += demand.dailyJobs() * toDays(weeks * week);
    if (jobs > maxGeneratedJobs)
        return fail(
            userText("A replica would hold about {} jobs; the limit is {}. Shorten the replicas, or lower the demand.",
                     formatSignificant(jobs, 2), formatCount(maxGeneratedJobs)));

    std::vector<Workload> added;
    added.reserve(planned.size());
    for (const PlannedDemand &demand : planned)
        added.push_back(plannedJobsOf(demand, baseline(), static_cast<int>(weeks)));
    const ResampledJobs sample =
        m_resampler.draw({static_cast<std::uint64_t>(baseline().study.seed), situation.loads,
                          [this](JobIndex job) { return m_pools.indexOf(job); }, m_replicas.spans()},
                         added);

    TrialScorer::Roles roles;
    double work = 0;
    for (JobIndex job = 0; job < sample.workload.size(); ++job) {
        const std::optional<JobIndex> &origin = sample.origins[job];
        roles.counts.push_back(!origin || !isUnrunnable(m_baselineReplay->fates[*origin]));
        roles.isOfHistory.push_back(origin.has_value());
        work += origin && m_replicas.period().contains(sample.workload.jobs.submit[job])
                    ? sample.workload.coreSecondsOf(job)
                    : 0;
    }
    Circumstances circumstances = m_circumstances;
    // Nobody buys nodes for a new lab and then leaves it under a cap that no purchase lifts.
    for (const Workload &own : added) {
        for (const StringId user : own.jobs.user)
            circumstances.uncappedUsers.insert(own.strings[user]);
    }
    circumstances.demandScale =
        work / std::max(static_cast<double>(m_todaysScores[pools().size() * variants()].coreSeconds), 1.0);
    return simulateCounting(cluster, sample.workload, circumstances, stop).map([&](const Schedule &schedule) {
        const TrialScorer scorer(sample.workload, schedule, m_replicas.period(), std::move(roles));
        Scores scores = scoresOf(scorer, sample.workload, JobPools(sample.workload, baseline()));
        for (std::size_t index = 0; index < planned.size(); ++index) {
            std::vector<JobIndex> own = scorer.jobs();
            std::erase_if(own, [&](JobIndex job) { return sample.origins[job] || sample.sources[job] != index; });
            scores.push_back(scorer.score(own));
        }
        return scores;
    });
}

TrialScorer TrialRunner::scorerOfReplay(const Schedule &schedule, const Period &period) const
{
    TrialScorer::Roles roles{.isOfHistory = std::vector(history().size(), true)};
    for (const Fate fate : m_baselineReplay->fates)
        roles.counts.push_back(!isUnrunnable(fate));
    return {history(), schedule, period, std::move(roles)};
}

TrialRunner::Scores TrialRunner::scoresOf(const TrialScorer &scorer, const Workload &jobs, const JobPools &pools) const
{
    std::vector<std::vector<JobIndex>> rows(pools.all().size());
    for (const JobIndex job : scorer.jobs())
        rows[pools.indexOf(job)].push_back(job);
    rows.push_back(scorer.jobs());
    const TrialScorer onceFree = scorer.onceFreeToStart(baseline().inferred);
    Scores scores;
    for (const std::vector<JobIndex> &row : rows) {
        const TrialScorer &own = &row == &rows.back() ? scorer : onceFree;
        scores.push_back(own.score(row));
        for (std::size_t replica = 0; replica < m_replicas.count(); ++replica) {
            std::vector<JobIndex> others = row;
            const auto itsOwn = std::ranges::equal_range(
                others, replica, {}, [&](JobIndex job) { return m_replicas.indexAt(jobs.jobs.submit[job]); });
            others.erase(itsOwn.begin(), itsOwn.end());
            scores.push_back(own.score(others));
        }
    }
    return scores;
}

} // namespace corehour

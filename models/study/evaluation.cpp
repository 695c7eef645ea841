#include "models/study/evaluation.h"

#include "models/core/parallel.h"
#include "models/study/stage_study.h"

#include <cmath>
#include <numeric>

namespace corehour {

namespace {

Evaluation waitsIn(const TrialReadings &trial)
{
    return {.waits = waitsByReplica(trial.all),
            .planned = trial.planned,
            .unrunnableShare = trial.all.front().unrunnableShare};
}

/// Each stage is simulated by itself, so chance could show a gain where nodes only go, or demand comes.
void takeOutGainsWithoutNodes(std::vector<StageCurves> &stages)
{
    for (std::size_t stage = 1; stage < stages.size(); ++stage) {
        const StageCurves &before = stages[stage - 1];
        StageCurves &own = stages[stage];
        for (std::size_t pool = 0; pool < own.pools.size() && !own.bringsNodes; ++pool) {
            if (own.pools[pool].front().limit() > before.pools[pool].front().limit())
                own.pools[pool] = before.pools[pool];
        }
    }
}

/// One design's stages, put together.
class Horizon
{
public:
    Horizon(const TrialRunner &runner, std::span<const Date> turns, std::span<const StageCurves> stages)
        : m_runner(runner)
        , m_baseline(runner.baseline())
        , m_turns(turns)
        , m_stages(stages)
        , m_weights(weightsOfPools(runner.capacity()))
    {
        const std::optional<Date> &named = m_baseline.demand.judgedOn;
        m_days = named ? std::vector{*named} : daysToJudge(m_baseline.study, {});
    }

    void addTo(Evaluation &evaluation, Date shown) const
    {
        evaluation.loads = byReplica([&](std::size_t variant) {
            return leastOver([&](std::size_t pool) { return limitOf(pool, shown, variant); });
        });
        evaluation.strains = byReplica(
            [this](std::size_t variant) { return meanOverDays([&](Date date) { return strainOn(date, variant); }); });
        evaluation.headrooms = byReplica(
            [this](std::size_t variant) { return meanOverDays([&](Date date) { return headroomOn(date, variant); }); });
        evaluation.unrunnableShare =
            meanOverDays([this](Date date) { return m_stages[stageOn(date, m_turns)].unrunnableShare; });

        evaluation.missed.fill(MissedMonths(m_baseline.study));
        for (std::size_t place = 0; place < m_weights.size(); ++place) {
            if (m_weights[place] == 0)
                continue;
            PoolOutlook &outlook = evaluation.pools.emplace_back(outlookOf(place));
            for (const Growth growth : growthCases)
                evaluation.missed.at(static_cast<std::size_t>(growth)) |=
                    MissedMonths(outlook.stages, growth, m_baseline, outlook.pool);
        }
        evaluation.shareWithinTarget = m_baseline.demand.judgedOn
                                           ? static_cast<double>(headroomOn(m_days.front(), 0) >= 1)
                                           : evaluation.monthsWithinTarget() / static_cast<double>(m_days.size());
    }

private:
    std::vector<double> byReplica(const std::function<double(std::size_t)> &figureOf) const
    {
        std::vector<double> variants;
        for (std::size_t variant = 0; variant <= m_runner.replicas().count(); ++variant)
            variants.push_back(figureOf(variant));
        return valuesByReplica(variants, wideningOfCurve);
    }

    double meanOverDays(const std::function<double(Date)> &figureOn) const
    {
        return std::transform_reduce(m_days.begin(), m_days.end(), 0.0, std::plus(), figureOn)
               / static_cast<double>(m_days.size());
    }

    double leastOver(const std::function<double(std::size_t)> &figureOf) const
    {
        double least = mostLoad;
        for (std::size_t pool = 0; pool < m_weights.size(); ++pool)
            least = m_weights[pool] > 0 ? std::min(least, figureOf(pool)) : least;
        return least;
    }

    const WaitCurve &curveOf(std::size_t pool, Date date, std::size_t variant) const
    {
        return m_stages[stageOn(date, m_turns)].pools[pool][variant];
    }

    /// Planned demand does not grow, so a pool that has no other is within its target at every load or at none.
    double limitOf(std::size_t pool, Date date, std::size_t variant) const
    {
        const WaitCurve &curve = curveOf(pool, date, variant);
        if (m_runner.capacity().hasHistory(pool))
            return curve.limit();
        return curve.within() ? mostLoad : leastLoad;
    }

    double demandOf(std::size_t pool, Date date) const
    {
        return m_runner.capacity().hasHistory(pool) ? demandOn(date, Growth::Middle, m_baseline, m_runner.pools()[pool])
                                                    : 1;
    }

    double strainOn(Date date, std::size_t variant) const
    {
        double strain = 0;
        for (std::size_t pool = 0; pool < m_weights.size(); ++pool)
            strain += m_weights[pool] * curveOf(pool, date, variant).strainAt(demandOf(pool, date));
        return strain;
    }

    double headroomOn(Date date, std::size_t variant) const
    {
        return leastOver([&](std::size_t pool) { return limitOf(pool, date, variant) / demandOf(pool, date); });
    }

    PoolOutlook outlookOf(std::size_t place) const
    {
        PoolOutlook outlook{m_runner.pools()[place], place, m_runner.capacity().hasHistory(place)};
        for (const Date from : m_turns) {
            Estimate load = estimateOf(byReplica([&](std::size_t variant) { return limitOf(place, from, variant); }));
            // Exactly, as it is held against demand and the ends of its range.
            load.mean = limitOf(place, from, 0);
            outlook.stages.push_back({from, load, curveOf(place, from, 0),
                                      m_runner.capacity().plannedUnits(place, from),
                                      m_runner.capacity().fullUnits(m_stages[stageOn(from, m_turns)].supply, place)});
        }
        outlook.busyUnits = m_runner.capacity().busyUnits(place);
        outlook.heldWait = m_runner.heldWaitOf(place);
        outlook.missed = MissedMonths(outlook.stages, Growth::Middle, m_baseline, outlook.pool);
        return outlook;
    }

    const TrialRunner &m_runner;
    const Scenario &m_baseline;
    std::span<const Date> m_turns;
    std::span<const StageCurves> m_stages;
    std::vector<double> m_weights;
    std::vector<Date> m_days;
};

} // namespace

std::vector<double> waitsByReplica(const Readings &readings)
{
    std::vector<double> waits;
    std::ranges::transform(readings, std::back_inserter(waits), &Reading::wait);
    return valuesByReplica(waits, wideningOfWait);
}

const Stage &PoolOutlook::stageOf(Date date) const
{
    return *std::prev(std::ranges::upper_bound(stages.begin() + 1, stages.end(), date, {}, &Stage::from));
}

double PoolOutlook::loadOn(Date date, Growth growth, const Scenario &baseline) const
{
    return hasHistory ? demandOn(date, growth, baseline, pool) : 1;
}

double PoolOutlook::unitsOn(Date date, Growth growth, const Scenario &baseline) const
{
    return busyUnits * loadOn(date, growth, baseline) + stageOf(date).plannedUnits;
}

Situation situationToShow(const TrialRunner &runner, std::span<const Scenario *const> designs)
{
    const std::optional<Date> &named = runner.baseline().demand.judgedOn;
    Situation situation = runner.asItIsOn(named.value_or(lastArrivalIn(designs)));
    for (std::size_t pool = 0; named && pool < situation.loads.size(); ++pool)
        situation.loads[pool] = demandOn(*named, Growth::Middle, runner.baseline(), runner.pools()[pool]);
    return situation;
}

EvaluationBasis basisOf(const TrialRunner &runner, const Situation &situation)
{
    return {situation, runner.replicas().count()};
}

std::vector<double> weightsOfPools(const PoolCapacity &capacity)
{
    std::vector<double> weights;
    weights.reserve(capacity.poolCount());
    for (std::size_t pool = 0; pool < capacity.poolCount(); ++pool)
        weights.push_back(std::sqrt(capacity.jobsPerDay(pool)));
    const double total = std::reduce(weights.begin(), weights.end());
    for (double &weight : weights)
        weight = total > 0 ? weight / total : 0;
    return weights;
}

Result<std::vector<Evaluation>> evaluate(TrialRunner &runner, std::size_t count, const DesignSource &designAt,
                                         const Situation &shown, const Progress &progress)
{
    std::vector<std::vector<Date>> turns;
    std::vector<std::vector<StageCurves>> stages;
    // A design and one of its stages, or else the situation that is shown.
    std::vector<std::pair<std::size_t, std::optional<std::size_t>>> pieces;
    for (std::size_t design = 0; design < count; ++design) {
        stages.emplace_back(turns.emplace_back(turningPoints(designAt(design))).size());
        for (std::size_t stage = 0; stage < stages.back().size(); ++stage)
            pieces.emplace_back(design, stage);
    }
    for (std::size_t design = 0; design < count; ++design)
        pieces.emplace_back(design, std::nullopt);
    if (count > 0)
        std::ranges::rotate(pieces, pieces.begin() + static_cast<std::ptrdiff_t>(runner.firstPiece() % pieces.size()));

    std::vector<Evaluation> evaluations(count);
    const auto runPiece = [&](std::size_t index, const Progress &own) -> Status {
        const std::size_t design = pieces[index].first;
        const std::optional<std::size_t> stage = pieces[index].second;
        if (!stage)
            return runner.run(designAt(design), shown, own.stop).map([&](const TrialReadings &trial) {
                evaluations[design] = waitsIn(trial);
            });
        return studyStage(runner, designAt(design), *stage, own.stop).map([&](StageCurves curves) {
            stages[design][*stage] = std::move(curves);
        });
    };
    return forEachInParallel(pieces.size(), runPiece, progress, runner.threads()).map([&] {
        for (std::size_t design = 0; design < count; ++design) {
            takeOutGainsWithoutNodes(stages[design]);
            Horizon(runner, turns[design], stages[design]).addTo(evaluations[design], shown.date);
        }
        return std::move(evaluations);
    });
}

Result<Evaluation> evaluateWaits(TrialRunner &runner, const Scenario &design, const Situation &situation,
                                 const std::stop_token &stop)
{
    return runner.run(design, situation, stop).map(waitsIn);
}

} // namespace corehour

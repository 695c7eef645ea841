#include "models/study/successive_halving.h"

#include "models/analysis/estimate.h"
#include "models/core/parallel.h"
#include "models/study/ranking.h"

#include <numeric>

namespace corehour {

namespace {

/// Far from the study's own replicas, on which the finalists are confirmed.
constexpr int firstReplica = 1'000'000;
constexpr std::size_t firstRoundReplicas = 2;
constexpr std::size_t lastRoundReplicas = 6;

} // namespace

SuccessiveHalving::SuccessiveHalving(TrialRunner &runner, const MixSpace &space, Situation situation,
                                     std::stop_token stop)
    : m_runner(runner)
    , m_space(space)
    , m_situation(situation)
    , m_stop(std::move(stop))
{
}

Status SuccessiveHalving::aimAtLimitOf(const Mix &mix)
{
    const DesignSource design = [&](std::size_t) { return m_space.design(mix); };
    return evaluate(m_runner, 1, design,
                    {m_situation, replicas(firstRoundReplicas), false, true, replicas(lastRoundReplicas)}, {m_stop})
        .map([this](const std::vector<Evaluation> &evaluations) {
            m_situation.load = estimateOf(evaluations.front().loads).mean;
            m_evaluations.clear();
        });
}

Result<std::vector<Mix>> SuccessiveHalving::run(std::vector<Mix> field, std::size_t places, const Progress &progress,
                                                const std::function<void()> &afterRound)
{
    std::ranges::sort(field);
    field.erase(std::ranges::unique(field).begin(), field.end());
    double shareDone = 0;
    for (std::size_t count = firstRoundReplicas;; count = std::min(count + 1, lastRoundReplicas)) {
        const bool isLast = field.size() <= places;
        const double from = std::exchange(shareDone, isLast ? 1 : std::midpoint(shareDone, 1.0));
        const auto evaluations = runRound(field, isLast ? lastRoundReplicas : count, partOf(progress, from, shareDone));
        if (!evaluations)
            return failureOf(evaluations);
        afterRound();

        const Evaluation ablest = std::ranges::min(*evaluations, {}, &Evaluation::unrunnableShare);
        std::vector<std::tuple<bool, double, Mix>> ranking;
        ranking.reserve(field.size());
        for (std::size_t index = 0; index < field.size(); ++index)
            ranking.emplace_back(runsMoreWork(ablest, (*evaluations)[index]), paceOf((*evaluations)[index]),
                                 field[index]);
        std::ranges::sort(ranking);
        field.resize(isLast ? field.size() : std::max(places, field.size() / 2));
        for (std::size_t index = 0; index < field.size(); ++index)
            field[index] = std::get<Mix>(ranking[index]);
        if (isLast)
            return field;
    }
}

Result<std::vector<Mix>> SuccessiveHalving::nearlyAsGoodAs(const Mix &leader, std::vector<Mix> others,
                                                           const Progress &progress)
{
    const double allowance = std::log(1.25);
    others.push_back(leader);
    return runRound(others, firstRoundReplicas, progress).map([&](const std::vector<Evaluation> &evaluations) {
        std::vector<Mix> kept;
        for (std::size_t index = 0; index + 1 < others.size(); ++index) {
            if (paceOf(evaluations[index]) <= paceOf(evaluations.back()) + allowance)
                kept.push_back(others[index]);
        }
        return kept;
    });
}

std::vector<Replica> SuccessiveHalving::replicas(std::size_t count) const
{
    const int weeks = divideRoundingUp(m_runner.replicas().front().weeks, 2);
    std::vector<Replica> replicas(m_runner.isResampled() ? count : 1);
    for (std::size_t index = 0; index < replicas.size(); ++index)
        replicas[index] = {firstReplica + static_cast<int>(index), weeks};
    return replicas;
}

Result<std::vector<Evaluation>> SuccessiveHalving::runRound(const std::vector<Mix> &field, std::size_t replicaCount,
                                                            const Progress &progress)
{
    const DesignSource design = [&](std::size_t index) { return m_space.design(field[index]); };
    auto evaluations = evaluate(
        m_runner, field.size(), design,
        {.situation = m_situation, .replicas = replicas(replicaCount), .yardstick = replicas(lastRoundReplicas)},
        progress);
    for (std::size_t index = 0; evaluations && index < field.size(); ++index) {
        Evaluation &known = m_evaluations[field[index]];
        if (known.waits.size() < replicaCount)
            known = (*evaluations)[index];
    }
    return evaluations;
}

/// The mean logarithm of the wait, so that one congested replica does not decide.
double SuccessiveHalving::paceOf(const Evaluation &evaluation) const
{
    const double floor = static_cast<double>(m_runner.baseline().demand.waitTarget) / 100;
    double sum = 0;
    for (const double wait : evaluation.waits)
        sum += std::log(wait + floor);
    return sum / static_cast<double>(evaluation.waits.size());
}

} // namespace corehour

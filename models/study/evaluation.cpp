#include "models/study/evaluation.h"

#include "models/analysis/estimate.h"
#include "models/core/parallel.h"

#include <numeric>

namespace corehour {

namespace {

constexpr int rungsPerDoubling = 16;
/// The rungs between which a load is interpolated.
constexpr int widestBracket = 2;

double loadAt(double rung)
{
    return std::exp2(rung / rungsPerDoubling);
}

int rungOf(double load)
{
    return static_cast<int>(std::lround(std::log2(load) * rungsPerDoubling));
}

struct Rung {
    int number = 0;
    double wait = 0;
};

/// Waits grow about exponentially with the load.
double interpolate(Rung within, Rung beyond, double target)
{
    const auto level = [target](double wait) { return std::log(wait + target / 20); };
    const double part = (level(target) - level(within.wait)) / (level(beyond.wait) - level(within.wait));
    return loadAt(std::lerp(within.number, beyond.number, part));
}

/// Overloaded clusters are slow to simulate, so the way up is by long steps only while waits are short.
int nextRung(const std::optional<Rung> &within, const std::optional<Rung> &beyond, double target)
{
    const auto stepAt = [](double ratio) {
        constexpr std::array<double, 4> longerStepsFrom{2, 8, 50, 500};
        return 1 + static_cast<int>(std::ranges::lower_bound(longerStepsFrom, ratio) - longerStepsFrom.begin());
    };
    if (within && beyond)
        return std::midpoint(within->number, beyond->number);
    if (within)
        return std::min(within->number + stepAt(target / (within->wait + 1)), rungOf(mostLoad));
    return std::max(beyond->number - stepAt(beyond->wait / target) * stepAt(beyond->wait / target), rungOf(leastLoad));
}

Result<WaitScale> scaleFrom(TrialRunner &runner, std::span<const Replica> replicas, const Progress &progress)
{
    const WaitMeasure measure = runner.baseline().demand.waitMeasure;
    std::vector<double> waits(replicas.size());
    const auto runBaseline = [&](std::size_t index, const Progress &own) {
        return runner.run(runner.baseline(), runner.today(), replicas[index], own.stop)
            .map([&](const TrialResult &result) { waits[index] = result.wait(measure); });
    };
    return forEachInParallel(replicas.size(), runBaseline, progress, runner.threads())
        .and_then([&] { return runner.runHistory(runner.baseline(), progress.stop); })
        .map([&](const TrialResult &onHistory) {
            return WaitScale{estimateOf(waits).mean, std::ranges::max(waits), onHistory.wait(measure)};
        });
}

/// One design on one replica.
struct Reading {
    double wait = 0;
    double load = 0;
    double unrunnableShare = 0;
};

Result<Reading> read(TrialRunner &runner, const Scenario &design, const EvaluationOrder &order, Replica replica,
                     WaitScale scale, const std::stop_token &stop)
{
    const Demand &demand = runner.baseline().demand;
    double unrunnableShare = 0;
    const auto waitAt = [&](double load) {
        Situation situation = order.situation;
        situation.load = load;
        return runner.run(design, situation, replica, stop).map([&](const TrialResult &result) {
            unrunnableShare = result.unrunnableShare();
            return scale(result.wait(demand.waitMeasure));
        });
    };
    const auto load = order.needsLoad ? findSustainableLoad(waitAt, static_cast<double>(demand.waitTarget)) : 0.0;
    const auto wait = load && order.needsWait ? waitAt(order.situation.load) : load;
    return wait.map([&](double seconds) { return Reading{seconds, *load, unrunnableShare}; });
}

} // namespace

double WaitScale::operator()(double wait) const
{
    if (meanOnReplicas == 0)
        return onHistory + wait;
    const double scaled = std::min(wait, longestOnReplicas);
    return scaled / meanOnReplicas * onHistory + (wait - scaled);
}

Result<double> findSustainableLoad(const std::function<Result<double>(double load)> &waitAt, double target)
{
    std::optional<Rung> within;
    std::optional<Rung> beyond;
    for (int number = 0;; number = nextRung(within, beyond, target)) {
        const auto wait = waitAt(loadAt(number));
        if (!wait)
            return failureOf(wait);
        (*wait <= target ? within : beyond) = Rung{number, *wait};
        if (within && beyond && beyond->number - within->number <= widestBracket)
            return interpolate(*within, *beyond, target);
        if (within && within->number == rungOf(mostLoad))
            return mostLoad;
        if (beyond && beyond->number == rungOf(leastLoad))
            return leastLoad;
    }
}

Result<std::vector<Evaluation>> evaluate(TrialRunner &runner, std::size_t count, const DesignSource &designAt,
                                         const EvaluationOrder &order, const Progress &progress)
{
    const double firstStep = 1 / static_cast<double>(1 + count * (order.needsLoad ? 3 : 1));
    const auto scale = scaleFrom(runner, order.yardstick.empty() ? runner.replicas() : order.yardstick,
                                 partOf(progress, 0, firstStep));
    if (!scale)
        return failureOf(scale);

    const std::size_t replicas = order.replicas.size();
    std::vector<Reading> readings(count * replicas);
    const auto takeReading = [&](std::size_t index, const Progress &own) {
        return read(runner, designAt(index / replicas), order, order.replicas[index % replicas], *scale, own.stop)
            .map([&](const Reading &reading) { readings[index] = reading; });
    };
    if (const Status done =
            forEachInParallel(readings.size(), takeReading, partOf(progress, firstStep, 1), runner.threads());
        !done)
        return failureOf(done);

    std::vector<Evaluation> evaluations(count);
    for (std::size_t index = 0; index < readings.size(); ++index) {
        Evaluation &evaluation = evaluations[index / replicas];
        if (order.needsWait)
            evaluation.waits.push_back(readings[index].wait);
        if (order.needsLoad)
            evaluation.loads.push_back(readings[index].load);
        evaluation.unrunnableShare += readings[index].unrunnableShare / static_cast<double>(replicas);
    }
    return evaluations;
}

} // namespace corehour

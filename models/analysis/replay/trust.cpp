#include "models/analysis/replay/trust.h"

#include <cmath>

namespace corehour {

namespace {

struct GradeLimits {
    double error = 0;
    double weeklyError = 0;
    double unexplainedShare = 0;
};

/// Two runs of real Slurm on the same jobs differ by about as much as the first allows.
constexpr GradeLimits forGood{0.15, 0.35, 0.2};
constexpr GradeLimits forFair{0.35, 0.7, 0.5};

/// An error of less than this changes no purchase, however large a share of a short wait it is.
constexpr double noticeableWait = 5 * minute;

} // namespace

std::pair<double, double> Trust::rangeOf(double predicted, double today) const
{
    const double recorded = today / std::max(1 + error, 0.01);
    const double held = heldShare * today;
    const double stays = std::max(predicted + recorded - today, 0.0);
    const double shrinks = today > held ? std::max(predicted - held, 0.0) / (today - held) * recorded : stays;
    return std::minmax(stays, shrinks);
}

std::optional<Trust> trustIn(const Backtest &backtest, WaitMeasure measure)
{
    if (backtest.overall.jobs == 0)
        return std::nullopt;
    const WaitSums &sums = backtest.split.overall.by(measure);
    const double recorded = backtest.overall.recorded.waitBy(measure);
    const double replayed = backtest.overall.replayed.waitBy(measure);
    Trust trust{.error = recorded > 0 ? replayed / recorded - 1 : 0,
                .unexplainedShare = sums.shareOf(WaitSource::Unexplained),
                .heldShare = std::min(
                    sums.left[static_cast<std::size_t>(WaitSource::Unexplained)] / std::max(sums.replayed, 1.0), 1.0)};
    const auto isWithin = [&](const GradeLimits &limits) {
        const bool runsAll = static_cast<double>(backtest.unstartedJobs)
                             <= limits.error / 10 * static_cast<double>(backtest.overall.jobs);
        return runsAll
               && (std::max(recorded, replayed) < noticeableWait
                   || (recorded > 0 && std::abs(trust.error) <= limits.error
                       && backtest.weeklyWaitError().value_or(0) <= limits.weeklyError
                       && trust.unexplainedShare <= limits.unexplainedShare));
    };
    if (isWithin(forFair))
        trust.grade = isWithin(forGood) ? TrustGrade::Good : TrustGrade::Fair;
    return trust;
}

} // namespace corehour

#include "models/analysis/growth_fit.h"

#include "models/core/field_path.h"
#include "models/core/quantity_text.h"
#include "models/scenario/hardware/totals.h"
#include "models/scenario/plan/provenance.h"
#include "models/workload/coverage.h"

#include <boost/math/statistics/linear_regression.hpp>
#include <cmath>

namespace corehour {
namespace {

constexpr Seconds meanMonth = year / 12;
constexpr std::size_t fewestMonths = 12;

/// In percentage points.
constexpr double loosestUsefulFit = 15;
constexpr double steepestLastingGrowth = 40;
/// Above this share of the cores, users hold work back.
constexpr double shareOfFullMachine = 0.8;

const Names growthPaths{"demand.lowGrowth", "demand.middleGrowth", "demand.highGrowth"};

bool hasEnteredGrowth(const Plan &plan)
{
    const Scenario blank;
    return std::ranges::any_of(growthPaths, [&](const std::string &path) {
        return !sourceOf(plan, baselineId, path)
               && locate(plan.baseline, path)->value() != locate(blank, path)->value();
    });
}

/// Of the slope. Neighbouring months are alike, so they count as fewer than they are.
double marginOfSlope(std::span<const double> years, std::span<const double> residuals)
{
    const double middle = estimateOf(years).mean;
    double spread = 0;
    double squares = 0;
    double products = 0;
    for (std::size_t index = 0; index < years.size(); ++index) {
        spread += std::pow(years[index] - middle, 2);
        squares += std::pow(residuals[index], 2);
        products += index > 0 ? residuals[index] * residuals[index - 1] : 0;
    }
    const double likeness = squares > 0 ? std::clamp(products / squares, 0.0, 0.8) : 0;
    const double variance = squares / static_cast<double>(years.size() - 2) / spread * (1 + likeness) / (1 - likeness);
    return studentFactor(years.size() - 1) * std::sqrt(variance);
}

} // namespace

std::optional<GrowthFit> fitGrowth(const Workload &history)
{
    std::vector<double> years;
    std::vector<double> levels;
    const std::vector<Seconds> &submits = history.jobs.submit;
    for (const Stretch &stretch : coveredStretches(history)) {
        for (Seconds from = stretch.completeFrom(); from + meanMonth <= stretch.end; from += meanMonth) {
            double work = 0;
            for (auto job = static_cast<JobIndex>(std::ranges::lower_bound(submits, from) - submits.begin());
                 job < history.size() && submits[job] < from + meanMonth; ++job)
                work += history.gaveUp(job) ? 0 : history.coreSecondsOf(job);
            if (work > 0) {
                years.push_back(toDays(from - submits.front()) / toDays(year));
                levels.push_back(std::log(work / meanMonth));
            }
        }
    }
    if (years.size() < fewestMonths)
        return std::nullopt;

    const auto [start, slope] = boost::math::statistics::simple_ordinary_least_squares(years, levels);
    std::vector<double> residuals(years.size());
    for (std::size_t index = 0; index < years.size(); ++index)
        residuals[index] = levels[index] - start - slope * years[index];
    return GrowthFit{{100 * std::expm1(slope), 100 * std::exp(slope) * marginOfSlope(years, residuals)},
                     static_cast<int>(years.size()),
                     std::exp(estimateOf(std::span(levels).last(levels.size() / 4)).mean)};
}

void takeGrowthFrom(const Workload &history, Plan &plan)
{
    const std::optional<GrowthFit> fit = hasEnteredGrowth(plan) ? std::nullopt : fitGrowth(history);
    if (!fit)
        return;
    const double middle = std::round(fit->percent.mean);
    const double margin = std::max(std::round(*fit->percent.margin), 1.0);
    Demand &demand = plan.baseline.demand;
    const auto cores = static_cast<double>(totalsOf(plan.baseline, plan.baseline).schedulableCores);

    Source source{Basis::Assumed,
                  userText("Over {} months, the submitted core-hours changed by {} ± {}% a year.", fit->months,
                           formatExact(middle + 0.0), formatExact(margin)),
                  growthPaths};
    if (fit->lateBusyCores >= shareOfFullMachine * cores && middle < demand.middleGrowthPercent) {
        source.note += ' ' + userText("The machine was full, which hides demand, so a faster growth is assumed.");
    } else if (margin > loosestUsefulFit || middle > steepestLastingGrowth || middle < 0) {
        source.note += ' ' + userText("That is no trend to plan years on, so the growth is assumed.");
    } else {
        source.basis = Basis::Measured;
        demand.lowGrowthPercent = middle - margin;
        demand.middleGrowthPercent = middle;
        demand.highGrowthPercent = middle + margin;
    }
    for (const std::string &path : growthPaths)
        forgetSources(plan, path);
    plan.sources.push_back(std::move(source));
}

} // namespace corehour

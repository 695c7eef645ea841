#include "models/scenario/storage/storage_history.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>

namespace corehour {
namespace {

using Samples = std::span<const FullnessHistory::Sample>;

constexpr double leastPurgeShare = 0.01;
/// Five standard deviations, as median absolute ones.
constexpr double purgeDeviations = 7.4;

double medianOf(std::vector<double> values)
{
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return *middle;
}

double rateInto(Samples samples, std::size_t index)
{
    return (samples[index].used - samples[index - 1].used) / toDays(samples[index].at - samples[index - 1].at);
}

/// The rate of change below which a fall is more than scatter. Where most steps are falls, none is.
double purgeRateOf(Samples samples)
{
    std::vector<double> rises;
    for (std::size_t index = 1; index < samples.size(); ++index) {
        if (const double rate = rateInto(samples, index); rate >= 0)
            rises.push_back(rate);
    }
    if (rises.empty() || 3 * rises.size() < samples.size() - 1)
        return -std::numeric_limits<double>::infinity();
    const double usual = medianOf(rises);
    for (double &rise : rises)
        rise = std::abs(rise - usual);
    return usual - purgeDeviations * medianOf(rises);
}

/// The sums of a least-squares fit in which each stretch has a level of its own.
struct Fit {
    double covariance = 0;
    double variance = 0;
    Seconds span = 0;

    double slope() const { return variance > 0 ? covariance / variance : 0; }

    void add(Samples stretch)
    {
        const auto daysOf = [&stretch](const auto &sample) { return toDays(sample.at - stretch.front().at); };
        double meanDays = 0;
        for (const auto &sample : stretch)
            meanDays += daysOf(sample) / static_cast<double>(stretch.size());
        for (const auto &sample : stretch) {
            covariance += (daysOf(sample) - meanDays) * (sample.used - stretch.front().used);
            variance += (daysOf(sample) - meanDays) * (daysOf(sample) - meanDays);
        }
        span += stretch.back().at - stretch.front().at;
    }
};

} // namespace

Result<FullnessTrend> trendOf(const FullnessHistory &history)
{
    const Samples samples = history.samples;
    const double purgeRate = purgeRateOf(samples);
    std::vector<FullnessHistory::Sample> floors;
    Fit fit;
    std::size_t first = 0;
    for (std::size_t next = 1; next <= samples.size(); ++next) {
        const bool isPurge = next < samples.size() && rateInto(samples, next) < purgeRate
                             && samples[next].used < samples[next - 1].used * (1 - leastPurgeShare);
        if (isPurge)
            floors.push_back(samples[next]);
        if (isPurge || next == samples.size()) {
            fit.add(samples.subspan(first, next - first));
            first = next;
        }
    }
    if (fit.span < day)
        return fail(userText("A growth rate needs readings that are at least a day apart."));
    Fit ofFloors;
    if (!floors.empty())
        ofFloors.add(floors);
    return FullnessTrend{fit.slope(), static_cast<int>(floors.size()), ofFloors.slope()};
}

} // namespace corehour

#include "models/analysis/estimate.h"

#include <boost/math/distributions/students_t.hpp>
#include <numeric>

namespace corehour {

Estimate Estimate::times(double factor) const
{
    return {mean * factor, margin ? std::optional(*margin * factor) : std::nullopt};
}

double studentFactor(std::size_t samples)
{
    return boost::math::quantile(boost::math::students_t(static_cast<double>(samples - 1)), 0.975);
}

Estimate estimateOf(std::span<const double> values)
{
    const auto count = static_cast<double>(values.size());
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
    if (values.size() < 2)
        return {mean};
    double squares = 0;
    for (const double value : values)
        squares += (value - mean) * (value - mean);
    return {mean, studentFactor(values.size()) * std::sqrt(squares / (count - 1) / count)};
}

Estimate ratioOf(std::span<const double> first, std::span<const double> second)
{
    const double base = estimateOf(second).mean;
    const double ratio = estimateOf(first).mean / base;
    std::vector<double> values(first.size());
    for (std::size_t index = 0; index < values.size(); ++index)
        values[index] = ratio + (first[index] - ratio * second[index]) / base;
    return estimateOf(values);
}

Estimate differenceOf(std::span<const double> first, std::span<const double> second)
{
    std::vector<double> differences(std::min(first.size(), second.size()));
    for (std::size_t index = 0; index < differences.size(); ++index)
        differences[index] = first[index] - second[index];
    return estimateOf(differences);
}

} // namespace corehour

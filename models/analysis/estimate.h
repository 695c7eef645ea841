#pragma once

#include <cmath>
#include <optional>
#include <span>

namespace corehour {

/// A mean over samples, such as replicas.
struct Estimate {
    double mean = 0;
    /// Half the width of its 95% interval. Nothing from a single sample.
    std::optional<double> margin;

    /// Whether the interval leaves out zero.
    bool isClear() const { return margin && std::abs(mean) > *margin; }
    Estimate times(double factor) const;
};

/// What a standard error is multiplied by for a 95% interval, from at least two samples.
double studentFactor(std::size_t samples);

/// There must be at least one value.
Estimate estimateOf(std::span<const double> values);
/// Of the first's mean over the second's, which must be above zero. The replicas are paired.
Estimate ratioOf(std::span<const double> first, std::span<const double> second);

/// Of the first less the second, replica by replica, over the replicas that both have.
Estimate differenceOf(std::span<const double> first, std::span<const double> second);

} // namespace corehour

#pragma once

#include <cmath>
#include <optional>
#include <span>
#include <string>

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
/// Of the first less the second, replica by replica, over the replicas that both have.
Estimate differenceOf(std::span<const double> first, std::span<const double> second);

// These give only the digits that the interval supports.

/// As "1.24 ± 0.05".
std::string estimateText(const Estimate &estimate, std::string_view unit = {});
/// As "3.4 ± 0.6 h".
std::string durationText(const Estimate &seconds);
/// With + or − in front, unless it is zero.
std::string withSign(double number, const std::string &magnitudeText);
/// As "−3.4 ± 0.6 h".
std::string durationChangeText(const Estimate &seconds);
/// A share of 1, as "+12 ± 3%".
std::string percentChangeText(const Estimate &share);

} // namespace corehour

#include "models/analysis/estimate.h"

#include "models/core/quantity_text.h"
#include "models/core/user_text.h"

#include <boost/math/distributions/students_t.hpp>
#include <numeric>

namespace corehour {

namespace {

/// The place of the margin's first digit, or of its second where the first is a 1.
int lastPlaceOf(double margin)
{
    return static_cast<int>(std::floor(std::log10(margin / 2)));
}

std::string roundedAt(double number, int place)
{
    const double step = std::pow(10, place);
    return formatFixed(std::round(number / step) * step + 0.0, std::max(0, -place));
}

Estimate magnitudeOf(const Estimate &estimate)
{
    return {std::abs(estimate.mean), estimate.margin};
}

} // namespace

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

Estimate differenceOf(std::span<const double> first, std::span<const double> second)
{
    std::vector<double> differences(std::min(first.size(), second.size()));
    for (std::size_t index = 0; index < differences.size(); ++index)
        differences[index] = first[index] - second[index];
    return estimateOf(differences);
}

std::string estimateText(const Estimate &estimate, std::string_view unit)
{
    // No model earns more than three digits, however little its replicas differ.
    const double margin = estimate.margin.value_or(0);
    if (margin <= std::abs(estimate.mean) / 1000)
        return formatSignificant(estimate.mean, 2) + std::string(unit);
    const int place = lastPlaceOf(std::max(margin, std::abs(estimate.mean) / 200));
    return fmt::format("{} ± {}{}", roundedAt(estimate.mean, place),
                       roundedAt(std::max(margin, std::pow(10, place)), place), unit);
}

std::string durationText(const Estimate &seconds)
{
    const double size = std::max(seconds.mean, seconds.margin.value_or(0));
    const auto in = [&seconds](Seconds unit) { return estimateText(seconds.times(1 / static_cast<double>(unit))); };
    if (size < 0.5)
        return formatRoughDuration(0);
    if (size < 2 * minute)
        return userText("{} s", in(1));
    if (size < hour)
        return userText("{} min", in(minute));
    return size < 4 * day ? userText("{} h", in(hour)) : userText("{} days", in(day));
}

std::string withSign(double number, const std::string &magnitudeText)
{
    if (magnitudeText.find_first_of("123456789") >= std::min(magnitudeText.find("±"), magnitudeText.size()))
        return magnitudeText;
    return (number < 0 ? "−" : "+") + magnitudeText;
}

std::string durationChangeText(const Estimate &seconds)
{
    return withSign(seconds.mean, durationText(magnitudeOf(seconds)));
}

std::string percentChangeText(const Estimate &share)
{
    return withSign(share.mean, userText("{}%", estimateText(magnitudeOf(share).times(100))));
}

} // namespace corehour

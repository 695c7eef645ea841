#pragma once

#include "models/core/hasher.h"

#include <cstdint>
#include <limits>
#include <string_view>

namespace corehour {

/// Random numbers keyed by purpose and subject, so that one draw never shifts another and options stay paired.
class RandomStream
{
public:
    RandomStream(std::uint64_t seed, std::string_view purpose, std::uint64_t subject = 0);

    /// From 0 up to, but not including, 1.
    double uniform();
    /// From 0 up to, but not including, the count.
    std::int64_t below(std::int64_t count);
    bool chance(double probability) { return uniform() < probability; }
    /// `spread` is the factor by which one standard deviation multiplies the median.
    double logNormal(double median, double spread);

    using result_type = std::uint64_t; // NOLINT(readability-identifier-naming): the standard's name
    static constexpr result_type min() { return 0; }
    static constexpr result_type max() { return std::numeric_limits<result_type>::max(); }
    result_type operator()() { return mixBits(m_state += goldenRatioBits); }

private:
    std::uint64_t m_state;
};

} // namespace corehour

#include "models/core/random_stream.h"

#include <boost/random/normal_distribution.hpp>
#include <boost/random/uniform_01.hpp>
#include <boost/random/uniform_int_distribution.hpp>

#include <cmath>

namespace corehour {

// Boost's distributions give the same numbers everywhere; the standard library's do not.

RandomStream::RandomStream(std::uint64_t seed, std::string_view purpose, std::uint64_t subject)
    : m_state(Hasher().add(seed).add(purpose).add(subject).result())
{
}

double RandomStream::uniform()
{
    return boost::random::uniform_01<double>()(*this);
}

std::int64_t RandomStream::below(std::int64_t count)
{
    return boost::random::uniform_int_distribution<std::int64_t>(0, count - 1)(*this);
}

double RandomStream::logNormal(double median, double spread)
{
    return median * std::pow(spread, boost::random::normal_distribution<double>()(*this));
}

} // namespace corehour

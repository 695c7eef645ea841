#include "models/study/replicas.h"

namespace corehour {

namespace {

constexpr Seconds shortestForRanges = 3 * day;
constexpr Seconds fewestReplicas = 4;

/// So much of the period lies before the time that is returned.
Seconds timeAfter(const Period &period, Seconds length)
{
    Seconds time = period.begin + length;
    for (const auto &[from, until] : period.holes)
        time += from <= time ? until - from : 0;
    return time;
}

} // namespace

Replicas::Replicas(const Period &scored, const Scenario &baseline)
    : m_period(scored)
{
    const Seconds wanted = std::max(baseline.demand.replicas, 1);
    const Seconds each = baseline.demand.sampleWeeks * week;
    if (scored.length() <= wanted * each) {
        m_count = scored.length() < shortestForRanges
                      ? 0
                      : std::min(wanted, std::max((scored.length() + day) / week, fewestReplicas));
    } else {
        m_count = wanted;
        const Seconds step = scored.length() / wanted;
        for (Seconds index = 0; index < wanted; ++index) {
            const Seconds offset = index * step + (step - each) / 2;
            const Period part = scored.within(timeAfter(scored, offset), timeAfter(scored, offset + each - 1) + 1);
            if (index == 0)
                m_period = {part.begin, part.end};
            else
                m_period.extendBy(part.begin, part.end);
            m_period.holes.insert(m_period.holes.end(), part.holes.begin(), part.holes.end());
            m_spans.emplace_back(part.begin - baseline.study.warmUp, part.end);
        }
    }
    m_count = m_count > 1 ? m_count : 0;
}

std::size_t Replicas::indexAt(Seconds time) const
{
    return static_cast<std::size_t>(m_period.overlapWith(m_period.begin, time)) * m_count / m_period.length();
}

std::vector<double> valuesByReplica(std::span<const double> variants, double widening)
{
    const std::span without = variants.subspan(1);
    if (without.empty())
        return {variants.front()};
    const auto count = static_cast<double>(without.size());
    // From the first, so that equal variants give exactly the figure.
    double mean = 0;
    for (const double variant : without)
        mean += (variant - without.front()) / count;
    std::vector<double> values;
    for (const double variant : without)
        values.push_back(variants.front() + widening * (count - 1) * (mean - (variant - without.front())));
    return values;
}

} // namespace corehour

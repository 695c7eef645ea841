#include "models/scheduler/forecast.h"

namespace corehour::engine {
namespace {

constexpr auto orderOf = [](const Forecast::Release &release) { return std::pair(release.time, release.attempt); };

} // namespace

void Forecast::add(Seconds time, std::uint32_t attempt, const Placement &placement, const Cluster &cluster,
                   const NodePool &pool)
{
    const auto place = std::ranges::lower_bound(m_releases, std::pair(time, attempt), {}, orderOf);
    std::ranges::transform(placement, m_releases.insert(place, placement.size(), {}), [&](const Share &share) {
        return Release{time, attempt, cluster.nodes[share.firstNode].nodeClass,
                       Share{share.firstNode, share.nodeCount, pool.blockedBy(share)}};
    });
}

void Forecast::remove(Seconds time, std::uint32_t attempt)
{
    const auto first = std::ranges::lower_bound(m_releases, std::pair(time, attempt), {}, orderOf);
    m_releases.erase(first, std::find_if(first, m_releases.end(),
                                         [attempt](const Release &release) { return release.attempt != attempt; }));
}

} // namespace corehour::engine

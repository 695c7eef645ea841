#include "models/scheduler/runtime/release_list.h"

namespace corehour::engine {
namespace {

constexpr auto orderOf = [](const ReleaseList::Release &release) { return std::pair(release.time, release.attempt); };

} // namespace

void ReleaseList::add(const RunningJob &job, const Cluster &cluster, const NodePool &pool)
{
    const auto place = std::ranges::lower_bound(m_releases, std::pair(job.expectedEnd, job.attempt), {}, orderOf);
    auto release = m_releases.insert(place, job.placement.size(), {});
    for (const NodeShare &share : job.placement) {
        const NodeShare blocked{share.firstNode, share.nodeCount, pool.blockedBy(share)};
        *release++ = {job.expectedEnd, job.attempt, cluster.classOf(share), job.kind, blocked};
    }
}

void ReleaseList::remove(const RunningJob &job)
{
    const auto first = std::ranges::lower_bound(m_releases, std::pair(job.expectedEnd, job.attempt), {}, orderOf);
    m_releases.erase(first, first + std::ssize(job.placement));
}

} // namespace corehour::engine

#pragma once

#include "models/core/progress.h"
#include "models/scenario/hardware/node_layout.h"
#include "models/scheduler/schedule.h"
#include "models/workload/workload.h"

namespace corehour::inference {

/// The nodes of one group.
struct GroupNodes {
    std::int64_t count = 0;
    /// Of each node. The memory is zero where the scheduler does not count it.
    std::int32_t cores = 0;
    std::int32_t gpus = 0;
    Mebibytes memoryMib = 0;
};

/// Where each job ran: on the nodes that the record names, or else where the site's rules would have put it at its
/// recorded start. On nodes of one core only the number is right, as one is as good as another.
class RecordedPlacements
{
public:
    static Result<RecordedPlacements> of(const Scenario &site, const Workload &jobs, const Progress &progress);

    /// Whether jobs may really have been spread over shared nodes in another way.
    bool areGuessed() const { return m_areGuessed; }
    const NodeLayout &layout() const { return m_layout; }
    const std::vector<GroupNodes> &groups() const { return m_groups; }
    std::uint32_t groupOf(const NodeRange &range) const { return m_layout.groups[range.firstNode]; }

    /// None for a job that did not run, or that the cluster cannot hold.
    std::span<const NodeRange> of(JobIndex job) const
    {
        return std::span(m_ranges).subspan(m_firstRange[job], m_firstRange[job + 1] - m_firstRange[job]);
    }

private:
    void placeByCount(const Workload &jobs);
    bool placeOnNamedNodes(const Workload &jobs);
    Status placeByReplay(Scenario site, Workload jobs, const Progress &progress);
    std::vector<NodeRange> rangesNamed(const std::string &hostList) const;
    void endJob() { m_firstRange.push_back(static_cast<std::uint32_t>(m_ranges.size())); }

    bool m_areGuessed = false;
    NodeLayout m_layout;
    std::vector<GroupNodes> m_groups;
    std::vector<NodeRange> m_ranges;
    std::vector<std::uint32_t> m_firstRange{0};
};

} // namespace corehour::inference

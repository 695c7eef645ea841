#pragma once

#include "models/scenario/hardware/node_layout.h"
#include "models/workload/workload.h"

#include <unordered_map>

namespace corehour::fit {

/// A job as the site ran it.
struct Run {
    JobIndex job = 0;
    Seconds start = 0;
    Seconds end = 0;
    std::int32_t cores = 0;
    std::int32_t gpus = 0;
};

/// A history beside the nodes of a cluster, which it refers to by their place in the layout.
class Record
{
public:
    using Nodes = std::vector<std::uint32_t>;

    /// The workload must outlive this.
    Record(const Workload &workload, Names nodeNames);

    const Workload &workload() const { return m_workload; }
    const Names &nodeNames() const { return m_nodeNames; }
    /// Of the jobs whose start is known, in order of submission.
    const std::vector<Run> &runs() const { return m_runs; }

    /// Leaves out names that the cluster lacks. A host is also found without its domain.
    Nodes nodesIn(std::string_view hostList) const;
    Nodes nodesOf(const Run &run) const { return nodesIn(m_workload.hostLists[m_workload.jobs.hosts[run.job]]); }

private:
    const Workload &m_workload;
    Names m_nodeNames;
    std::unordered_map<std::string, std::uint32_t> m_places;
    std::vector<Run> m_runs;
};

/// The most that is held at once, of amounts that are each held for a while.
class Peak
{
public:
    void add(const Run &run, std::int64_t amount);
    std::int64_t value();

private:
    std::vector<std::pair<Seconds, std::int64_t>> m_steps;
};

} // namespace corehour::fit

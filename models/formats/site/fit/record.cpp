#include "models/formats/site/fit/record.h"

#include "models/core/host_list.h"
#include "models/core/strings.h"

namespace corehour::fit {
namespace {

std::string shortNameOf(std::string_view host)
{
    return lowerCased(host.substr(0, host.find('.')));
}

} // namespace

Record::Record(const Workload &workload, Names nodeNames)
    : m_workload(workload)
    , m_nodeNames(std::move(nodeNames))
{
    for (JobIndex job = 0; job < workload.size(); ++job) {
        if (!workload.jobs.recordedWait[job] || workload.gaveUp(job))
            continue;
        const Seconds start = workload.jobs.submit[job] + *workload.jobs.recordedWait[job];
        const RecordedHolding &held = workload.holdingOf(job);
        const Request &request = workload.requestOf(job);
        const int gpusAsked = request.gpus * (request.gpuBasis == GpuBasis::PerNode ? request.minNodes : 1);
        m_runs.push_back({job, start, start + workload.jobs.runTime[job], held.cores > 0 ? held.cores : request.cores,
                          held.gpus > 0 ? held.gpus : gpusAsked});
    }
    for (std::uint32_t node = 0; node < m_nodeNames.size(); ++node) {
        m_places[m_nodeNames[node]] = node;
        m_places.emplace(shortNameOf(m_nodeNames[node]), node);
    }
}

Record::Nodes Record::nodesIn(std::string_view hostList) const
{
    Nodes nodes;
    for (const std::string &host : expandHostList(hostList).value_or(Names())) {
        auto place = m_places.find(host);
        if (place == m_places.end())
            place = m_places.find(shortNameOf(host));
        if (place != m_places.end())
            nodes.push_back(place->second);
    }
    return nodes;
}

void Peak::add(const Run &run, std::int64_t amount)
{
    if (amount <= 0)
        return;
    m_steps.emplace_back(run.start, amount);
    m_steps.emplace_back(run.end, -amount);
}

std::int64_t Peak::value()
{
    // Within a second, what ends comes first.
    std::ranges::sort(m_steps);
    std::int64_t held = 0;
    std::int64_t most = 0;
    for (const auto &[time, step] : m_steps) {
        held += step;
        most = std::max(most, held);
    }
    return most;
}

} // namespace corehour::fit

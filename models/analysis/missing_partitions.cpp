#include "models/analysis/missing_partitions.h"

#include "models/core/strings.h"
#include "models/scenario/hardware/totals.h"

namespace corehour {

PartitionDemand partitionDemand(const Workload &workload)
{
    std::vector<std::int64_t> jobsByText(workload.strings.size());
    for (const StringId text : workload.jobs.partitions)
        ++jobsByText[text];
    PartitionDemand demand;
    for (StringId text = 0; text < jobsByText.size(); ++text) {
        for (const std::string &name : jobsByText[text] > 0 ? splitList(workload.strings[text]) : Names())
            demand[name] += jobsByText[text];
    }
    if (jobsByText[0] > 0 && workload.partitionFallback == PartitionFallback::LargestThatFits)
        demand[std::string(noPartition)] = jobsByText[0];
    return demand;
}

std::vector<MissingPartition> missingPartitions(const PartitionDemand &demand, const Scenario &scenario)
{
    std::vector<MissingPartition> missing;
    for (const auto &[name, jobs] : demand) {
        if (std::ranges::count(scenario.partitions, name, &Partition::name) > 0 || findById(scenario.partitions, name))
            continue;
        MissingPartition &entry = missing.emplace_back(MissingPartition{name, jobs});
        const auto heir = std::ranges::find_if(scenario.partitions, [&entry](const Partition &partition) {
            return std::ranges::count(partition.formerNames, entry.name) > 0;
        });
        if (heir != scenario.partitions.end())
            entry.heir = heir->id;
    }
    return missing;
}

std::string largestPartitionName(const Scenario &scenario)
{
    const auto size = [&scenario](const Partition &partition) {
        const Scenario nodes = nodesIn(scenario, partition);
        return std::tuple(!partition.isHidden, totalsOf(nodes, nodes).schedulableCores, partition.isDefault);
    };
    return scenario.partitions.empty() ? std::string()
                                       : nameOf(*std::ranges::max_element(scenario.partitions, {}, size));
}

} // namespace corehour

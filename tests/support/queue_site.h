#pragma once

#include "models/core/calendar.h"
#include "models/core/random_stream.h"

#include <fmt/format.h>

#include <cmath>

// A site whose jobs each take one whole node, first come, first served. Its record can be worked out exactly, with
// no help from Corehour's scheduler.

namespace corehour::test {

constexpr int firstQueueNodes = 12;

inline std::string queueSiteConf(int nodes)
{
    return fmt::format("ClusterName=lab\nSelectType=select/cons_tres\nSelectTypeParameters=CR_Core\n"
                       "NodeName=n[1-{}] CPUs=8 RealMemory=32000\nPartitionName=batch Nodes=ALL Default=YES\n",
                       nodes);
}

/// Six months of jobs, as sacct prints them.
struct QueueHistory {
    Date from;
    /// At 1, the jobs keep nine tenths of the first nodes busy.
    double demand = 1;
    int newNodes = 0;
    Date delivery;

    std::string text() const
    {
        constexpr double meanRunTime = 4 * hour;
        RandomStream random(from.year, "queue site");
        std::vector<Seconds> freeAt(firstQueueNodes);
        freeAt.resize(firstQueueNodes + newNodes, startOf(delivery));
        std::string rows = "JobID|User|Partition|Submit|Start|End|Timelimit|NCPUS|NNodes|State|NodeList\n";
        std::int64_t number = std::int64_t{from.year} * 100'000;
        for (Seconds submit = startOf(from); submit < startOf(from) + 26 * week;) {
            const auto node = std::ranges::min_element(freeAt);
            const Seconds start = std::max(submit, *node);
            *node = start + std::llround(meanRunTime * (0.5 + random.uniform()));
            rows += fmt::format("{}|u{}|batch|{}|{}|{}|06:00:00|8|1|COMPLETED|n{}\n", ++number, random.below(60),
                                submit, start, *node, node - freeAt.begin() + 1);
            submit += std::llround(-std::log(1 - random.uniform()) * meanRunTime / (0.9 * firstQueueNodes * demand));
        }
        return rows;
    }
};

} // namespace corehour::test

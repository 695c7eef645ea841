#pragma once

#include "models/scheduler/placement/shape_table.h"

namespace corehour::engine {

/// Says on which of the baseline's nodes a job is taken to have run for its recorded time.
class RecordedNodes
{
public:
    struct Portion {
        /// Of the baseline's cluster.
        ClassIndex nodeClass = 0;
        double share = 0;
    };

    RecordedNodes(const Scenario &scenario, CompiledScenario baseline, const Workload &workload);

    /// The classes that suit the job in its partition, by their share of the cores, or of the GPUs if it uses any.
    /// Empty only if the baseline has no nodes.
    const std::vector<Portion> &of(RequestIndex request, const Shape &shape);

private:
    std::vector<ClassIndex> suitableClasses(RequestIndex request, const Partition &partition);
    std::vector<Portion> weigh(std::vector<ClassIndex> classes, bool usesGpus) const;

    const Scenario &m_scenario;
    CompiledScenario m_baseline;
    const Workload &m_workload;
    ShapeTable m_shapes;
    std::vector<std::vector<Portion>> m_portionsByShape;
};

} // namespace corehour::engine

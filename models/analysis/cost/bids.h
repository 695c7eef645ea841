#pragma once

#include "models/scenario/plan/plan.h"
#include "models/workload/workload.h"

#include <functional>
#include <span>

// Which node type does most of the site's work for its price.

namespace corehour {

/// The jobs of one class that make the same request.
struct WorkPart {
    std::string jobClass;
    Request request;
    /// GPU-seconds if the request has GPUs, else core-seconds. Only its share of the like work counts.
    double work = 0;
};

using WorkMix = std::vector<WorkPart>;

/// Reads every job, so keep it while only hardware and prices change. Without a workload each class has an equal
/// share, in jobs that fit anywhere.
WorkMix workMixOf(const Workload *workload, const std::vector<JobClass> &classes);

enum class WorkKind { Cpu, Gpu };

enum class SpeedBasis { Stated, Assumed, Unknown };

/// The speed of one of the type's GPUs, or of one of its cores, on a scale of its own. Nothing for an unknown model.
using RatedSpeed = std::function<std::optional<double>(const NodeType &type, bool ofGpu)>;

struct Bid {
    std::string typeId;
    WorkKind kind = WorkKind::Cpu;
    /// Of one node, with its fee.
    Money price;
    /// The share of the work whose jobs fit on such nodes.
    double fitting = 0;
    /// The share of the work for which the type has a benchmark.
    double benchmarked = 0;
    /// In cores or GPUs of speed 1: what one node does of the work that fits, times that work's share.
    double capacity = 0;
    SpeedBasis speed = SpeedBasis::Stated;
    /// Not where its own speed is unknown, nor that of any type that is made for this kind of work.
    bool isRanked = true;

    double capacityPerMoney() const { return capacity / price.amount(); }
};

/// For each node type with a price above zero. Work without GPUs first, and within each kind the best first.
///
/// Of the types that state no speed, the one with the most nodes sets the scale. The others get theirs from the
/// ratings of the two processors.
std::vector<Bid> bidsOf(const Scenario &scenario, const WorkMix &mix, const RatedSpeed &rated);

/// The first design, with the node types that the others add.
Scenario withAllNodeTypes(std::span<const Scenario *const> designs);

} // namespace corehour

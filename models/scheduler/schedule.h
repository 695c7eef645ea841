#pragma once

#include "models/workload/job.h"

#include <span>
#include <string>
#include <vector>

// These structs are stored as their bytes, so they have no padding, and an enumerator keeps its number.

namespace corehour {

struct NodeLayout;

/// The same amount on each of some consecutive nodes of one group. Nodes are indices into the NodeLayout.
struct NodeRange {
    std::uint32_t firstNode = 0;
    std::uint32_t nodeCount = 0;
    Mebibytes memoryMib = 0;
    std::int32_t cores = 0;
    std::int32_t gpus = 0;

    bool operator==(const NodeRange &) const = default;
};

enum class AttemptEnd : std::uint32_t { Finished, Preempted };

/// One run of a job. Times are instants on the workload's own clock.
struct Attempt {
    Seconds start = 0;
    Seconds end = 0;
    JobIndex job = 0;
    AttemptEnd how = AttemptEnd::Finished;
    std::uint32_t firstRange = 0;
    std::uint32_t rangeCount = 0;

    bool operator==(const Attempt &) const = default;
};

/// What became of a job. Every job has exactly one fate.
enum class Fate : std::uint8_t {
    Finished,
    /// Cancelled in the queue in the history, and still waiting by then in the replay.
    GaveUp,
    CancelledByPreemption,
    // From here on, the job can never run.
    UnknownPartition,
    AccessDenied,
    OverTimeLimit,
    OverNodeLimit,
    OverUsageLimit,
    NoSuchNodes,
    NoSuchGpus,
    TooManyGpus,
    TooMuchMemory,
    TooManyCores,
    DependencyNeverMet,
    ReservationEnded,
};

constexpr bool isUnrunnable(Fate fate)
{
    return fate >= Fate::UnknownPartition;
}

/// A sentence about one job with this fate, without a full stop.
std::string explain(Fate fate);

/// The nodes of an attempt as a Slurm host list.
std::string hostListOf(std::span<const NodeRange> ranges, const NodeLayout &layout);

struct Schedule {
    /// In the order in which they start.
    std::vector<Attempt> attempts;
    /// Those of one attempt are in the order of the nodes.
    std::vector<NodeRange> ranges;
    /// By job.
    std::vector<Fate> fates;

    std::span<const NodeRange> rangesOf(const Attempt &attempt) const
    {
        return std::span(ranges).subspan(attempt.firstRange, attempt.rangeCount);
    }

    /// Calls `visit(name, vector)` for each vector. The names are part of the file format.
    template <typename Self, typename Visitor>
    static void forEachArray(Self &schedule, Visitor visit)
    {
        visit("attempts", schedule.attempts);
        visit("ranges", schedule.ranges);
        visit("fates", schedule.fates);
    }

    bool operator==(const Schedule &) const = default;
};

} // namespace corehour

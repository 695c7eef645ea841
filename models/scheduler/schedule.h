#pragma once

#include "models/core/units.h"
#include "models/workload/job.h"

#include <array>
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

enum class AttemptEnd : std::uint16_t { Finished, Preempted, NodeFailed };

/// One run of a job. Times are instants on the workload's own clock.
struct Attempt {
    Seconds start = 0;
    Seconds end = 0;
    JobIndex job = 0;
    AttemptEnd how = AttemptEnd::Finished;
    /// An index into the scenario's partitions.
    std::uint16_t partition = 0;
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
    /// Nodes failed under it more often than it may be requeued.
    LostToFailures,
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
    NodesRetired,
    OutOfFunds,
    NoSingleFabric,
    TooMuchLocalScratch,
    StorageFull,
};

constexpr bool isUnrunnable(Fate fate)
{
    return fate >= Fate::UnknownPartition;
}

/// A sentence about one job with this fate, without a full stop.
std::string explain(Fate fate);

/// Why a job waits at one instant: the first of these that applies.
enum class WaitCause : std::uint32_t {
    Dependency,
    Limit,
    Allocation,
    Maintenance,
    Storage,
    Gpus,
    Memory,
    Cores,
    Priority
};

constexpr std::array waitCauses{WaitCause::Dependency,  WaitCause::Limit,   WaitCause::Allocation,
                                WaitCause::Maintenance, WaitCause::Storage, WaitCause::Gpus,
                                WaitCause::Memory,      WaitCause::Cores,   WaitCause::Priority};
constexpr std::size_t waitCauseCount = waitCauses.size();

constexpr std::size_t indexOf(WaitCause cause)
{
    return static_cast<std::size_t>(cause);
}

/// All the time that a job waited for one cause, from when it could first start until it did.
struct WaitPart {
    Seconds time = 0;
    JobIndex job = 0;
    WaitCause cause = WaitCause::Priority;

    bool operator==(const WaitPart &) const = default;
};

enum class OutageCause : std::uint64_t { Failure, OutOfService };

/// A time in which some consecutive nodes of one group run no jobs. It may reach far beyond the replay.
struct Outage {
    Seconds start = 0;
    Seconds end = 0;
    std::uint32_t firstNode = 0;
    std::uint32_t nodeCount = 0;
    OutageCause cause = OutageCause::Failure;

    bool operator==(const Outage &) const = default;
};

/// One holder's part of an allocation.
struct AllocationHolding {
    /// An index into the scenario's allocations.
    std::uint32_t allocation = 0;
    /// One of the holder's jobs, which gives the name.
    JobIndex job = 0;

    bool operator==(const AllocationHolding &) const = default;
};

/// The rate at which a holding is granted units for some time. An unlimited one has no grant.
struct Grant {
    Seconds start = 0;
    Seconds end = 0;
    double unitsPerYear = 0;
    std::uint64_t holding = 0;

    bool operator==(const Grant &) const = default;
};

/// What one attempt cost.
struct Charge {
    double units = 0;
    std::uint32_t attempt = 0;
    std::uint32_t holding = 0;

    bool operator==(const Charge &) const = default;
};

/// How much longer than recorded one attempt takes if it runs to its end, by reason; negative where it is shorter.
/// It is stored as its bytes, so it has no padding.
struct RunTimeChange {
    Seconds byNodeSpeed = 0;
    Seconds byInterconnect = 0;
    Seconds byStorage = 0;
    /// An index into the schedule's attempts.
    std::uint32_t attempt = 0;
    /// 1 if the job now outlasts the longest time that its partition, QOS or account allows.
    std::uint32_t isPastMaximum = 0;

    bool isNone() const { return byNodeSpeed == 0 && byInterconnect == 0 && byStorage == 0; }

    bool operator==(const RunTimeChange &) const = default;
};

/// The nodes of an attempt as a Slurm host list.
std::string hostListOf(std::span<const NodeRange> ranges, const NodeLayout &layout);

struct Schedule {
    /// In the order in which they start.
    std::vector<Attempt> attempts;
    /// Those of one attempt are in the order of the nodes.
    std::vector<NodeRange> ranges;
    /// By job.
    std::vector<Fate> fates;
    /// In the order of the jobs, then of the causes. Empty unless waits were to be explained.
    std::vector<WaitPart> waitParts;
    std::vector<Outage> outages;
    std::vector<AllocationHolding> holdings;
    std::vector<Grant> grants;
    /// In the order of the attempts. Those that cost nothing have none.
    std::vector<Charge> charges;
    /// In the order of the attempts. Those that take their recorded time have none.
    std::vector<RunTimeChange> runTimeChanges;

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
        visit("waitParts", schedule.waitParts);
        visit("outages", schedule.outages);
        visit("holdings", schedule.holdings);
        visit("grants", schedule.grants);
        visit("charges", schedule.charges);
        visit("runTimeChanges", schedule.runTimeChanges);
    }

    bool operator==(const Schedule &) const = default;
};

} // namespace corehour

#pragma once

#include "models/core/units.h"
#include "models/workload/string_pool.h"

#include <cstdint>
#include <limits>
#include <optional>

// Columns, requests, dependencies and throttles are stored and hashed as their bytes, so they have no padding.

namespace corehour {

using JobIndex = std::uint32_t;
using RequestIndex = std::uint32_t;
using HoldingIndex = std::uint32_t;

/// The most jobs that a workload may hold.
constexpr std::int64_t maxJobCount = 50'000'000;

/// An optional integer in the space of a plain one.
template <typename Integer>
class Maybe
{
public:
    Maybe() = default;
    Maybe(Integer number)
        : m_number(number)
    {
    }
    Maybe(std::optional<Integer> number)
        : m_number(number.value_or(absent))
    {
    }

    explicit operator bool() const { return m_number != absent; }
    Integer operator*() const { return m_number; }
    Integer valueOr(Integer other) const { return m_number != absent ? m_number : other; }
    bool operator==(const Maybe &) const = default;

private:
    static constexpr Integer absent = std::numeric_limits<Integer>::min();
    Integer m_number = absent;
};

enum class MemoryBasis : std::uint8_t {
    /// None was asked for: a default applies. With no default, the amount is the total that the job was given.
    Default,
    PerCore,
    /// With an amount of zero, all of each node's memory, as --mem=0.
    PerNode,
    /// A total, divided evenly among the nodes.
    PerJob,
};

enum class GpuBasis : std::uint8_t {
    PerNode,
    /// A total, with at least one on each node, as --gpus.
    PerJob,
};

/// With whom a job may share its nodes.
enum class Sharing : std::uint8_t {
    Anyone,
    /// As --exclusive.
    Nobody,
    /// As --exclusive=user.
    OwnUser,
};

/// What a user asked for, which need not be what the job was given.
struct Request {
    Mebibytes memoryMib = 0;
    /// The total over all nodes.
    std::int32_t cores = 1;
    std::int32_t coresPerTask = 1;
    Maybe<std::int32_t> tasksPerNode;
    std::int32_t minNodes = 1;
    /// Without it, a job takes as many nodes as it needs.
    Maybe<std::int32_t> maxNodes;
    std::int32_t gpus = 0;
    StringId gpuModel = 0;
    /// Slurm's --constraint expression.
    StringId features = 0;
    /// Slurm's --nodelist, as a host list. If it names more than `maxNodes`, any of them will do.
    StringId requiredHosts = 0;
    MemoryBasis memoryBasis = MemoryBasis::Default;
    GpuBasis gpuBasis = GpuBasis::PerNode;
    Sharing sharing = Sharing::Anyone;
    /// The node count was read off an accounting record, so the job may take more where its cores do not fit.
    bool mayTakeMoreNodes = false;

    bool operator==(const Request &) const = default;
};

/// What the record says that a job was given, over all its nodes. Zero stands for an amount that it does not state.
struct RecordedHolding {
    Mebibytes memoryMib = 0;
    std::int32_t cores = 0;
    std::int32_t nodes = 0;
    std::int32_t gpus = 0;
    /// The request as it was read. The job's own also has the reasons why it was given more.
    RequestIndex asked = 0;

    bool operator==(const RecordedHolding &) const = default;
};

enum class RecordedState : std::uint8_t {
    Completed,
    /// Ran and ended in any way but the others here.
    Failed,
    TimedOut,
    /// Cancelled while it waited: demand that gave up.
    GaveUp,
};

/// One row of a workload.
struct Job {
    /// With `task`, the id as the input spells it: 17, or 17_3.
    std::int64_t number = 0;
    Maybe<std::int32_t> task;
    RequestIndex request = 0;
    Seconds submit = 0;
    /// How long after submission the job could first start, where no known dependency explains it.
    Seconds holdTime = 0;
    Seconds runTime = 0;
    Maybe<Seconds> timeLimit;
    StringId user = 0;
    StringId account = 0;
    /// One name, or several separated by commas.
    StringId partitions = 0;
    StringId qos = 0;
    StringId reservation = 0;
    RecordedState state = RecordedState::Completed;
    /// From submission to the real start; for a job that gave up, to its cancellation. The scheduler reads only the
    /// latter.
    Maybe<Seconds> recordedWait;
    /// Zero unless the record shows it running.
    HoldingIndex holding = 0;
    /// Where it ran, as an index into the workload's host lists. Zero where that is not known.
    StringId hosts = 0;
};

enum class DependencyKind : std::uint32_t { AfterAny, AfterOk, AfterNotOk, AfterStart };

/// A job waits for all of its dependencies.
struct Dependency {
    /// The job number waited for: every task, if it is an array.
    std::int64_t onNumber = 0;
    JobIndex job = 0;
    DependencyKind kind = DependencyKind::AfterAny;
};

/// What the record shows to have kept a job out of the queue: another job, or else a hold of unknown cause.
struct Delay {
    JobIndex job = 0;
    /// The job whose end it waited for.
    Maybe<std::int32_t> follows;
    /// From its submission until the record shows it let go. It stands in where the other job is not replayed.
    std::int32_t hold = 0;
    /// 1 where the history gave that time, as Eligible does. The job's holdTime is then zero. Otherwise 0.
    std::uint32_t isStated = 0;

    bool operator==(const Delay &) const = default;
};

/// The % of --array.
struct ArrayThrottle {
    std::int64_t number = 0;
    std::int64_t maxRunning = 0;
};

} // namespace corehour

#pragma once

#include <cstdint>
#include <string>

namespace corehour {

/// Something that a job's record does not settle.
enum class Assumption : std::uint8_t {
    NoId,
    NoDates,
    NoSubmit,
    NoPartition,
    NoAccess,
    NoUser,
    NoLimit,
    NoMemory,
    NoState,
    RunFromEnd,
    NegativeWait,
    ShiftedRepeat,
    CutValue,
    SharedId,
    NumberedResource,
    CpusAsAllocated,
    Heterogeneous,
    LooseDependency,
};

/// What is assumed instead, and for how many rows.
std::string describeAssumption(Assumption assumption, std::int64_t rows);

} // namespace corehour

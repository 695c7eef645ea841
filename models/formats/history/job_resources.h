#pragma once

#include "models/formats/history/attempt_log.h"
#include "models/formats/history/job_row.h"
#include "models/formats/history/submit_line.h"

namespace corehour {

/// What a row says that a job asked for and was given. Where it says only one of the two, that stands for both.
struct JobResources {
    std::optional<std::int32_t> requestedCpus;
    std::optional<std::int32_t> allocatedCpus;
    std::optional<std::int32_t> requestedNodes;
    std::optional<std::int32_t> allocatedNodes;
    std::int32_t requestedGpus = 0;
    std::int32_t allocatedGpus = 0;
    std::string gpuModel;
    std::optional<MemoryAmount> memory;
    std::string_view constraints;
    Sharing sharing = Sharing::Anyone;
    /// These two hold only what the row states, and zero for the rest.
    RecordedHolding statedRequest;
    RecordedHolding statedHolding;
    bool hasNumberedResource = false;

    static JobResources readFrom(JobRow &row);

    /// Zero where it is not known.
    Mebibytes totalMemoryMib() const;
    /// Makes the CPUs given the ones asked for, with the same memory in all.
    void askForAllocatedCpus();
};

/// The log holds the request's names.
Request recordedRequest(const JobResources &resources, AttemptLog &log);

/// The submit line gives the request's shape as far as it goes, and the record gives the rest. Scripts, plugins and
/// options that are not read here add to a request, so it is never less than the record states.
Request shapedRequest(const SubmitLine &line, const JobResources &resources, AttemptLog &log);

} // namespace corehour

#pragma once

#include "models/inference/record.h"

namespace corehour::inference {

struct FoundOrder {
    Priority priority;
    /// Of the pairs of jobs that were compared: how many, and the shares that it and submission get right.
    std::int64_t pairs = 0;
    double agreement = 0;
    double agreementOfSubmission = 0;
};

/// When a job starts while another of its size and no longer limit waits, it stood ahead of that one. Finds the weights
/// that agree with the most such pairs. Nothing where the order of submission does about as well.
std::optional<FoundOrder> findQueueOrder(const Record &record, std::span<const Delay> delays);

} // namespace corehour::inference

#pragma once

#include "models/core/progress.h"

namespace corehour {

/// Calls `work` for each index below the count, on so many threads, or on all cores for zero. After a failure or a
/// request to stop, no more are begun. The progress is reported from several threads, but from one at a time.
Status forEachInParallel(std::size_t count, const std::function<Status(std::size_t index, const Progress &)> &work,
                         const Progress &progress, unsigned threads = 0);

/// For a step that takes the whole from one share to another. The whole must outlive it.
Progress partOf(const Progress &whole, double from, double to);

} // namespace corehour

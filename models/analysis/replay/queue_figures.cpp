#include "models/analysis/replay/queue_figures.h"

namespace corehour {

QueueFigures measureQueue(const ReplayView &replay, const JobWaits &waits, std::span<const JobIndex> scored,
                          std::size_t mostAccounts)
{
    const std::vector<FirstStart> starts = firstStartsOf(replay, waits, scored);
    return {.waits = breakDownWaits(replay, starts, mostAccounts),
            .months = measureMonths(replay, starts),
            .allocations = measureAllocations(replay),
            .promises = measurePromises(replay, starts),
            .owners = measureOwners(replay, starts),
            .losses = measureLosses(replay)};
}

} // namespace corehour

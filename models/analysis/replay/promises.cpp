#include "models/analysis/replay/promises.h"

namespace corehour {

void PromiseTally::add(const ReplayView &replay, const FirstStart &start)
{
    const std::optional<Seconds> promised = replay.scenario.partitions[start.attempt->partition].promisedStart;
    if (!promised)
        return;
    Seconds ownDoing = 0;
    for (const WaitPart &part : waitPartsOf(replay.schedule, start.attempt->job))
        ownDoing += part.cause <= WaitCause::Allocation ? part.time : 0;
    ++jobs;
    kept += start.wait - ownDoing <= *promised ? 1 : 0;
    keptOutright += start.wait <= *promised ? 1 : 0;
}

std::vector<PromiseTally> measurePromises(const ReplayView &replay, std::span<const FirstStart> starts)
{
    std::vector<PromiseTally> partitions(replay.scenario.partitions.size());
    for (const FirstStart &start : starts)
        partitions[start.attempt->partition].add(replay, start);
    return partitions;
}

} // namespace corehour

#include "models/analysis/replay/replay_details.h"

namespace corehour {

ReplayDetails detailsOf(std::shared_ptr<const Replay> replay)
{
    const ReplayView view = replay->view();
    ReplayDetails details{.replay = std::move(replay),
                          .waits = waitsOf(view.workload, view.schedule),
                          .lastAttempts = std::vector<Maybe<std::int32_t>>(view.workload.size()),
                          .holders = measureHolders(view),
                          .strandedByNodeType = std::vector<StrandedCores>(view.scenario.nodeTypes.size())};
    for (std::int32_t index = 0; index < std::ssize(view.schedule.attempts); ++index)
        details.lastAttempts[view.schedule.attempts[index].job] = index;
    details.figures = measureQueue(view, details.waits, jobsToScore(view.workload, view.period, {&details.waits, 1}),
                                   view.workload.strings.size());

    const std::vector<std::size_t> typeOfGroup = view.typeIndexOfGroups();
    const std::vector<StrandedCores> stranded = strandedCores(*details.replay);
    for (std::size_t group = 0; group < stranded.size(); ++group) {
        details.strandedByNodeType[typeOfGroup[group]].byMemory += stranded[group].byMemory;
        details.strandedByNodeType[typeOfGroup[group]].byGpus += stranded[group].byGpus;
    }
    return details;
}

} // namespace corehour

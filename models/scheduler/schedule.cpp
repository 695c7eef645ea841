#include "models/scheduler/schedule.h"

#include "models/core/host_list.h"
#include "models/scenario/hardware/node_layout.h"

namespace corehour {

std::string explain(Fate fate)
{
    switch (fate) {
    case Fate::Finished:
        return userText("Finished");
    case Fate::GaveUp:
        return userText("Cancelled by its user while it waited");
    case Fate::CancelledByPreemption:
        return userText("Preempted and cancelled");
    case Fate::LostToFailures:
        return userText("Killed by node failures, and not requeued again");
    case Fate::UnknownPartition:
        return userText("Its partition does not exist");
    case Fate::AccessDenied:
        return userText("Its account or QOS may not use its partition");
    case Fate::OverTimeLimit:
        return userText("Its time limit is longer than allowed");
    case Fate::OverNodeLimit:
        return userText("It needs more nodes than allowed");
    case Fate::OverUsageLimit:
        return userText("It exceeds a limit of its QOS or account");
    case Fate::NoSuchNodes:
        return userText("Its partition has no node with the features or names asked for");
    case Fate::NoSuchGpus:
        return userText("Its partition has no GPU of the model asked for");
    case Fate::TooManyGpus:
        return userText("It needs more GPUs than its partition has");
    case Fate::TooMuchMemory:
        return userText("It needs more memory than its partition has");
    case Fate::TooManyCores:
        return userText("It needs more cores or nodes than its partition has");
    case Fate::NoSingleFabric:
        return userText("It needs more nodes than its partition has on any one interconnect or island");
    case Fate::TooMuchLocalScratch:
        return userText("It needs more local scratch than its partition's nodes have");
    case Fate::DependencyNeverMet:
        return userText("It depends on a job that never gets that far");
    case Fate::ReservationEnded:
        return userText("Its reservation ended while it waited");
    case Fate::NodesRetired:
        return userText("The nodes that it needs retire before it can run");
    case Fate::StorageFull:
        return userText("Its storage tier is full, and no purge or deletion ever makes room");
    case Fate::OutOfFunds:
        return userText("No budget has enough left to pay for it");
    }
    return {};
}

std::string hostListOf(std::span<const NodeRange> ranges, const NodeLayout &layout)
{
    Names names;
    for (const NodeRange &range : ranges)
        std::copy_n(layout.names.begin() + range.firstNode, range.nodeCount, std::back_inserter(names));
    return compressHostList(names);
}

} // namespace corehour

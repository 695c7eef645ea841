#include "models/formats/site/fit/version_defaults.h"

#include "models/formats/cluster/open_questions.h"

#include <map>

namespace corehour::fit {
namespace {

struct SharingSigns {
    std::int64_t known = 0;
    std::int64_t givenPart = 0;
    /// Given whole nodes, though neither the job nor its partition asked for that.
    std::int64_t givenMore = 0;
};

/// Threads do not count, as a job on whole nodes may be recorded with one CPU for each core.
std::vector<int> coresOfEachNode(const Scenario &scenario)
{
    std::vector<int> ofGroups;
    for (const NodeGroup &group : scenario.groups) {
        const NodeType *type = findById(scenario.nodeTypes, group.type);
        ofGroups.push_back(type ? type->schedulableCores() / std::max(type->threadsPerCore, 1) : 0);
    }
    std::vector<int> cores;
    for (const std::uint32_t group : layOutNodes(scenario).value_or(NodeLayout()).groups)
        cores.push_back(ofGroups[group]);
    return cores;
}

SharingSigns sharingSignsOf(const Scenario &scenario, const Record &record)
{
    const Workload &workload = record.workload();
    const std::vector<int> cores = coresOfEachNode(scenario);
    const std::int64_t smallest = std::ranges::min(cores);
    const bool anyIsExclusive = std::ranges::any_of(scenario.partitions, &Partition::wholeNodes);
    SharingSigns signs;
    for (const Run &run : record.runs()) {
        const RecordedHolding &held = workload.holdingOf(run.job);
        if (held.cores == 0)
            continue;
        std::int64_t whole = 0;
        for (const std::uint32_t node : record.nodesOf(run))
            whole += cores[node];
        const Request &asked = workload.requests[held.asked];
        ++signs.known;
        if (held.cores < std::max(whole, smallest * std::max(held.nodes, 1)))
            ++signs.givenPart;
        else if (2 * asked.cores < held.cores && asked.sharing == Sharing::Anyone && !anyIsExclusive)
            ++signs.givenMore;
    }
    return signs;
}

/// Under fair share, a job now and then passes one of another user that is just like it. In the order of submission
/// none does.
bool keepsOrderOfSubmission(const Record &record)
{
    constexpr std::int64_t enoughContests = 50;
    const JobColumns &jobs = record.workload().jobs;
    std::map<std::tuple<StringId, RequestIndex, Seconds>, const Run *> lastOfShape;
    std::int64_t contests = 0;
    for (const Run &run : record.runs()) {
        if (jobs.holdTime[run.job] > 0)
            continue;
        const Run *earlier = std::exchange(
            lastOfShape[{jobs.partitions[run.job], jobs.request[run.job], jobs.timeLimit[run.job].valueOr(0)}], &run);
        // Starts within a minute of each other say nothing of the order.
        if (!earlier || jobs.user[earlier->job] == jobs.user[run.job] || earlier->start <= jobs.submit[run.job]
            || std::abs(run.start - earlier->start) <= minute)
            continue;
        if (run.start < earlier->start)
            return false;
        ++contests;
    }
    return contests >= enoughContests;
}

/// Whether the defaults are those of 23.11 and later, where the record shows it.
std::optional<bool> settleSelection(Scenario &scenario, const Record &record, Names &sentences)
{
    Scheduling &scheduling = scenario.scheduling;
    if (!isOpen(scheduling, OpenQuestion::SelectType) || !scheduling.wholeNodes)
        return std::nullopt;
    const SharingSigns signs = sharingSignsOf(scenario, record);
    // A few may have run on nodes that have since grown.
    if (100 * signs.givenPart > signs.known) {
        scheduling.wholeNodes = false;
        scheduling.countMemory =
            std::ranges::none_of(scenario.nodeTypes, [](const NodeType &type) { return type.memoryMib == 1; });
        sentences.push_back(userText("Jobs were given parts of nodes, so nodes are shared, as is the default since "
                                     "Slurm 23.11."));
    } else if (signs.givenMore > 0) {
        sentences.push_back(userText("Jobs that asked for less were given whole nodes, as was the default before "
                                     "Slurm 23.11."));
    } else {
        return std::nullopt;
    }
    closeQuestion(scheduling, OpenQuestion::SelectType);
    return !scheduling.wholeNodes;
}

} // namespace

void settleVersionDefaults(Scenario &scenario, const Record &record, Names &sentences)
{
    const std::optional<bool> isNewer = settleSelection(scenario, record, sentences);
    Priority &priority = scenario.scheduling.priority;
    if (!isOpen(scenario.scheduling, OpenQuestion::PriorityType))
        return;
    const bool isBasic = isNewer ? !*isNewer : priority.fairShareWeight > 0 && keepsOrderOfSubmission(record);
    if (isBasic) {
        priority = {.billingMode = priority.billingMode};
        sentences.push_back(userText("The history shows the defaults from before Slurm 23.11, so the priority weights "
                                     "have no effect and are left out."));
    }
    if (isBasic || isNewer)
        closeQuestion(scenario.scheduling, OpenQuestion::PriorityType);
}

} // namespace corehour::fit

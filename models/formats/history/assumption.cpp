#include "models/formats/history/assumption.h"

#include "models/core/quantity_text.h"
#include "models/core/user_text.h"

namespace corehour {

std::string describeAssumption(Assumption assumption, std::int64_t rows)
{
    const std::string count = formatCount(rows);
    switch (assumption) {
    case Assumption::NoId:
        return userText("Rows with no job id: {}. Each is numbered by its line, and repeats cannot be found.", count);
    case Assumption::NoDates:
        return userText("Rows with no date: {}. They count in the totals, but cannot be replayed.", count);
    case Assumption::NoSubmit:
        return userText("Rows with no time of submission: {}. Each job arrives at the earliest time in its row.",
                        count);
    case Assumption::NoPartition:
        return userText("Rows with no partition: {}. Each job goes to the largest partition that it fits.", count);
    case Assumption::NoAccess:
        return userText("Rows with no QOS or no account: {}. Access is not checked by what is missing.", count);
    case Assumption::NoUser:
        return userText("Rows with no user: {}. Fair share cannot tell these jobs apart.", count);
    case Assumption::NoLimit:
        return userText("Rows with no time limit: {}. Each job gets its run time, rounded up to a common limit.",
                        count);
    case Assumption::NoMemory:
        return userText("Rows with no memory request: {}. Each job gets its partition's default.", count);
    case Assumption::NoState:
        return userText("Rows with no state: {}. Those that ran are taken to have completed.", count);
    case Assumption::RunFromEnd:
        return userText("Rows with no elapsed time: {}. It is taken as end minus start, which includes any suspension.",
                        count);
    case Assumption::NegativeWait:
        return userText(
            "Rows that start before their submission: {}. Their wait is taken as zero; check the time zone.", count);
    case Assumption::ShiftedRepeat:
        return userText(
            "Rows that repeat another file's at another time of day: {}. Each job counts once; check the time zone.",
            count);
    case Assumption::CutValue:
        return userText(
            "Rows with an id, a name or a list of resources that is cut short: {}. What is left is used, so "
            "tasks and GPUs may be missing; sacct -P cuts nothing.",
            count);
    case Assumption::SharedId:
        return userText("Rows that share an id and a submission, but ran apart: {}. Each is a task of an array.",
                        count);
    case Assumption::NumberedResource:
        return userText("Rows with a resource that has a number but no name: {}. It is not read, so GPUs may be "
                        "missing; sacct gives the names.",
                        count);
    case Assumption::CpusAsAllocated:
        return userText("Rows given more CPUs than they asked for: {}. Each job is replayed with those it was given.",
                        count);
    case Assumption::Heterogeneous:
        return userText("Components of heterogeneous jobs: {}. Each is replayed as a job of its own.", count);
    case Assumption::LooseDependency:
        return userText("Rows with a dependency other than on all of some jobs' starts or ends: {}. "
                        "Each job is held until it was recorded as eligible.",
                        count);
    }
    return {};
}

} // namespace corehour

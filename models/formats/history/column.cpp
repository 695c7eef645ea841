#include "models/formats/history/column.h"

#include "models/core/strings.h"
#include "models/core/units.h"

#include <algorithm>

namespace corehour {
namespace {

std::vector<std::string_view> wordsOf(std::string_view text)
{
    return text.empty() ? std::vector<std::string_view>() : split(text, ' ');
}

ColumnInfo columnOf(Column column, CellKind kind, std::string_view key, Phrase label, Phrase help,
                    std::string_view sacctHeadings, std::string_view otherHeadings)
{
    return {column, kind, key, label, help, wordsOf(sacctHeadings), wordsOf(otherHeadings)};
}

} // namespace

const std::vector<ColumnInfo> &mappableColumns()
{
    static const std::vector<ColumnInfo> columns{
        columnOf(Column::Id, CellKind::Id, "id", Phrase("Job id"),
                 Phrase("As 17, 17_3 or 17.batch. Repeated rows and requeues are found by it."), "jobid",
                 "id job jobnumber jobno jobnum jobuniqueid idjob slurmjobid localjobid"),
        columnOf(Column::RawId, CellKind::Id, "raw-id", Phrase("Raw job id"),
                 Phrase("Used where the job id is missing or cut short."), "jobidraw", ""),
        columnOf(Column::ArrayId, CellKind::Id, "array-id", Phrase("Array id"),
                 Phrase("The id of a task's array, where each task has a job id of its own."), "",
                 "arrayjobid idarrayjob arrayid"),
        columnOf(Column::Task, CellKind::Count, "task", Phrase("Array task"),
                 Phrase("The index within an array, where the id does not hold it."), "",
                 "arraytaskid idarraytask taskid tasknumber arrayindex jobarrayindex localjobarrayindex jobindex"),
        columnOf(Column::Cluster, CellKind::Name, "cluster", Phrase("Cluster"),
                 Phrase("Keeps equal ids from different clusters apart."), "cluster", "clustername clusterid"),
        columnOf(Column::User, CellKind::Name, "user", Phrase("User"), Phrase("Who submitted the job."), "user uid",
                 "username userid iduser owner systemusername systemusernamedeidentified"),
        columnOf(Column::Account, CellKind::Name, "account", Phrase("Account"),
                 Phrase("The group or project that was charged."), "account",
                 "accountname accountid project projectname group"),
        columnOf(Column::Partition, CellKind::List, "partition", Phrase("Partition"), Phrase("The partition or queue."),
                 "partition", "partitionname queue queuename qname partitionid"),
        columnOf(Column::Qos, CellKind::Name, "qos", Phrase("QOS"), Phrase("The quality of service."), "qos",
                 "qosname qualityofservice"),
        columnOf(Column::Reservation, CellKind::Name, "reservation", Phrase("Reservation"),
                 Phrase("The reservation that the job ran in."), "reservation", "reservationname"),
        columnOf(Column::State, CellKind::State, "state", Phrase("State"),
                 Phrase("How the job ended, as COMPLETED or CANCELLED."), "state",
                 "jobstate status jobstatus exitstate"),
        columnOf(
            Column::Submit, CellKind::Instant, "submit", Phrase("Submitted"),
            Phrase("A date and time, or seconds since 1970."), "submit",
            "submittime submitted submissiontime submission timesubmit submitdate submittedat arrivaltime qsubtime"),
        columnOf(Column::Eligible, CellKind::Instant, "eligible", Phrase("Eligible"),
                 Phrase("When holds and dependencies let the job go."), "eligible", "eligibletime timeeligible"),
        columnOf(Column::Start, CellKind::Instant, "start", Phrase("Started"), Phrase("When the job started."), "start",
                 "starttime started timestart startdate startedat"),
        columnOf(Column::End, CellKind::Instant, "end", Phrase("Ended"), Phrase("When the job ended or was cancelled."),
                 "end", "endtime ended timeend enddate endedat finishtime finished"),
        columnOf(Column::Wait, CellKind::Duration, "wait", Phrase("Wait"),
                 Phrase("From submission to start, where there is no start."), "",
                 "wait waittime queuetime queuewait submitwait"),
        columnOf(Column::Elapsed, CellKind::Duration, "elapsed", Phrase("Run time"),
                 Phrase("Wall time used. Without it, end minus start."), "elapsedraw elapsed",
                 "elapsedtime runtime duration walltimeused usedwalltime wallclockused wallduration "
                 "resourcesusedwalltime ruwallclock "
                 "walltime wallclock"),
        columnOf(Column::Suspended, CellKind::Duration, "suspended", Phrase("Suspended"),
                 Phrase("Taken off end minus start, where there is no run time."), "suspended", "timesuspended"),
        columnOf(Column::Limit, CellKind::Duration, "limit", Phrase("Time limit"), Phrase("Wall time asked for."),
                 "timelimitraw timelimit timelimitr",
                 "limit walltimelimit wallclocklimit runlimit resourcelistwalltime"),
        columnOf(Column::Cpus, CellKind::Count, "cpus", Phrase("CPUs"), Phrase("Allocated, over all nodes."),
                 "alloccpus ncpus", "cpus cores"),
        columnOf(Column::Nodes, CellKind::Count, "nodes", Phrase("Nodes"), Phrase("How many were allocated."),
                 "nnodes allocnodes", ""),
        columnOf(Column::Gpus, CellKind::Count, "gpus", Phrase("GPUs"), Phrase("Allocated, over all nodes."), "", ""),
        columnOf(Column::AllocatedTres, CellKind::Tres, "alloc-tres", Phrase("Allocated TRES"),
                 Phrase("As cpu=16,mem=32G,node=2,gres/gpu=4."), "alloctres", "allocatedtres tresalloc tresallocstr"),
        columnOf(Column::AllocatedGres, CellKind::List, "alloc-gres", Phrase("Allocated GRES"),
                 Phrase("As gpu:4, over all nodes."), "allocgres", "gresalloc"),
        columnOf(Column::NodeList, CellKind::List, "node-list", Phrase("Node list"),
                 Phrase("The nodes that the job ran on."), "nodelist", "hostlist hosts exechost exechosts"),
        columnOf(Column::RequestedCpus, CellKind::Count, "req-cpus", Phrase("CPUs asked for"),
                 Phrase("Over all nodes. Without it, those allocated."), "reqcpus", ""),
        columnOf(Column::RequestedNodes, CellKind::Count, "req-nodes", Phrase("Nodes asked for"),
                 Phrase("Without it, those allocated."), "reqnodes", ""),
        columnOf(Column::RequestedGpus, CellKind::Count, "req-gpus", Phrase("GPUs asked for"),
                 Phrase("Over all nodes. Without it, those allocated."), "", ""),
        columnOf(Column::Memory, CellKind::Memory, "memory", Phrase("Memory asked for"),
                 Phrase("For the whole job; per CPU or per node if it ends in c or n."), "reqmem", ""),
        columnOf(Column::RequestedTres, CellKind::Tres, "req-tres", Phrase("Requested TRES"),
                 Phrase("As cpu=16,mem=32G,node=2,gres/gpu=4."), "reqtres", "requestedtres tresreq tresreqstr"),
        columnOf(Column::RequestedGres, CellKind::List, "req-gres", Phrase("Requested GRES"),
                 Phrase("As gpu:a100:2, for each node."), "reqgres", "gres gresreq trespernode"),
        columnOf(Column::Constraints, CellKind::FreeText, "constraints", Phrase("Constraints"),
                 Phrase("The node features asked for."), "constraints", ""),
        columnOf(Column::Exclusive, CellKind::Name, "exclusive", Phrase("Exclusive"),
                 Phrase("NODE or yes for whole nodes, USER for nodes that only the user's jobs share."),
                 "exclusive oversubscribe", ""),
        columnOf(Column::SubmitLine, CellKind::FreeText, "submit-line", Phrase("Submit line"),
                 Phrase("The sbatch, salloc or srun command."), "submitline", ""),
    };
    return columns;
}

const ColumnInfo &infoOf(Column column)
{
    return mappableColumns()[static_cast<std::size_t>(column)];
}

std::span<const CellUnit> unitsOf(Column column)
{
    static const std::vector<CellUnit> durations{
        {"seconds", Phrase("seconds"), 1, wordsOf("s sec secs seconds hhmmss mmss")},
        {"minutes", Phrase("minutes"), minute, wordsOf("min mins minutes")},
        {"hours", Phrase("hours"), hour, wordsOf("h hr hrs hours hmm hhmm")},
        {"days", Phrase("days"), day, wordsOf("d days")},
        {"milliseconds", Phrase("milliseconds"), 0.001, wordsOf("ms msec milliseconds")}};
    static const std::vector<CellUnit> memory{{"MiB", Phrase("MiB"), 1, wordsOf("mb mib")},
                                              {"GiB", Phrase("GiB"), gibibyte, wordsOf("gb gib")},
                                              {"KiB", Phrase("KiB"), 0x1p-10, wordsOf("kb kib")},
                                              {"bytes", Phrase("bytes"), 0x1p-20, wordsOf("bytes")}};
    switch (infoOf(column).kind) {
    case CellKind::Duration:
        return durations;
    case CellKind::Memory:
        return memory;
    default:
        return {};
    }
}

const CellUnit *unitNamed(Column column, std::string_view name)
{
    const std::string lower = lowerCased(name);
    for (const CellUnit &unit : unitsOf(column)) {
        if (std::ranges::find(unit.endings, lower) != unit.endings.end())
            return &unit;
    }
    return nullptr;
}

const CellUnit &defaultUnitOf(Column column)
{
    return unitsOf(column)[column == Column::Limit ? 1 : 0];
}

} // namespace corehour

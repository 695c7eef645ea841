#include "models/formats/history/column.h"

#include "models/core/strings.h"
#include "models/core/units.h"

namespace corehour {
namespace {

std::vector<std::string_view> wordsOf(std::string_view text)
{
    return text.empty() ? std::vector<std::string_view>() : split(text, ' ');
}

ColumnInfo columnOf(Column column, CellKind kind, std::string_view key, std::string label, std::string help,
                    std::string_view sacctHeadings, std::string_view otherHeadings)
{
    return {column, kind, key, std::move(label), std::move(help), wordsOf(sacctHeadings), wordsOf(otherHeadings)};
}

} // namespace

const std::vector<ColumnInfo> &mappableColumns()
{
    static const std::vector<ColumnInfo> columns{
        columnOf(Column::Id, CellKind::Id, "id", userText("Job id"),
                 userText("As 17, 17_3 or 17.batch. Repeated rows and requeues are found by it."), "jobid",
                 "id job jobnumber jobno jobuniqueid idjob slurmjobid"),
        columnOf(Column::RawId, CellKind::Id, "raw-id", userText("Raw job id"),
                 userText("Used where the job id is missing or cut short."), "jobidraw", ""),
        columnOf(Column::Task, CellKind::Count, "task", userText("Array task"),
                 userText("The index within an array, where the id does not hold it."), "",
                 "arraytaskid idarraytask taskid arrayindex"),
        columnOf(Column::Cluster, CellKind::Name, "cluster", userText("Cluster"),
                 userText("Keeps equal ids from different clusters apart."), "cluster", "clustername clusterid"),
        columnOf(Column::User, CellKind::Name, "user", userText("User"), userText("Who submitted the job."), "user uid",
                 "username userid iduser owner"),
        columnOf(Column::Account, CellKind::Name, "account", userText("Account"),
                 userText("The group or project that was charged."), "account", "accountname accountid project group"),
        columnOf(Column::Partition, CellKind::List, "partition", userText("Partition"),
                 userText("The partition or queue."), "partition", "partitionname queue queuename partitionid"),
        columnOf(Column::Qos, CellKind::Name, "qos", userText("QOS"), userText("The quality of service."), "qos",
                 "qosname"),
        columnOf(Column::Reservation, CellKind::Name, "reservation", userText("Reservation"),
                 userText("The reservation that the job ran in."), "reservation", ""),
        columnOf(Column::State, CellKind::State, "state", userText("State"),
                 userText("How the job ended, as COMPLETED or CANCELLED."), "state", "jobstate status"),
        columnOf(Column::Submit, CellKind::Instant, "submit", userText("Submitted"),
                 userText("A date and time, or seconds since 1970."), "submit",
                 "submittime submitted submissiontime submission timesubmit submitdate submittedat arrivaltime"),
        columnOf(Column::Eligible, CellKind::Instant, "eligible", userText("Eligible"),
                 userText("When holds and dependencies let the job go."), "eligible", "eligibletime timeeligible"),
        columnOf(Column::Start, CellKind::Instant, "start", userText("Started"), userText("When the job started."),
                 "start", "starttime started timestart startdate startedat"),
        columnOf(Column::End, CellKind::Instant, "end", userText("Ended"),
                 userText("When the job ended or was cancelled."), "end",
                 "endtime ended timeend enddate endedat finishtime finished"),
        columnOf(Column::Wait, CellKind::Duration, "wait", userText("Wait"),
                 userText("From submission to start, where there is no start."), "",
                 "wait waittime queuetime queuewait submitwait"),
        columnOf(Column::Elapsed, CellKind::Duration, "elapsed", userText("Run time"),
                 userText("Wall time used. Without it, end minus start."), "elapsedraw elapsed",
                 "elapsedtime runtime duration walltimeused wallduration"),
        columnOf(Column::Suspended, CellKind::Duration, "suspended", userText("Suspended"),
                 userText("Taken off end minus start, where there is no run time."), "suspended", ""),
        columnOf(Column::Limit, CellKind::Duration, "limit", userText("Time limit"), userText("Wall time asked for."),
                 "timelimitraw timelimit timelimitr",
                 "limit walltimelimit reqwalltime requestedwalltime requestedtime reqtime"),
        columnOf(Column::Cpus, CellKind::Count, "cpus", userText("CPUs"), userText("Allocated, over all nodes."),
                 "alloccpus ncpus",
                 "cpus cores ncores numcpus numcores cpucount allocatedcpus cpusalloc processors procs nprocs"),
        columnOf(Column::Nodes, CellKind::Count, "nodes", userText("Nodes"), userText("How many were allocated."),
                 "nnodes allocnodes", "nodes numnodes nodecount allocatednodes nodesalloc"),
        columnOf(Column::Gpus, CellKind::Count, "gpus", userText("GPUs"), userText("Allocated, over all nodes."), "",
                 "gpus ngpus numgpus gpucount allocgpus reqgpus"),
        columnOf(Column::AllocatedTres, CellKind::Tres, "alloc-tres", userText("Allocated TRES"),
                 userText("As cpu=16,mem=32G,node=2,gres/gpu=4."), "alloctres", "allocatedtres"),
        columnOf(Column::AllocatedGres, CellKind::List, "alloc-gres", userText("Allocated GRES"),
                 userText("As gpu:4, over all nodes."), "allocgres", ""),
        columnOf(Column::NodeList, CellKind::List, "node-list", userText("Node list"),
                 userText("Shows whether the job was ever given nodes."), "nodelist", ""),
        columnOf(Column::RequestedCpus, CellKind::Count, "req-cpus", userText("CPUs asked for"),
                 userText("Over all nodes. Without it, those allocated."), "reqcpus", "requestedcpus cpusreq reqcores"),
        columnOf(Column::RequestedNodes, CellKind::Count, "req-nodes", userText("Nodes asked for"),
                 userText("Without it, those allocated."), "reqnodes", "requestednodes"),
        columnOf(Column::Memory, CellKind::Memory, "memory", userText("Memory asked for"),
                 userText("For the whole job; per CPU or per node if it ends in c or n."), "reqmem",
                 "reqmemtotal requestedmemory reqmemory memory mem"),
        columnOf(Column::RequestedTres, CellKind::Tres, "req-tres", userText("Requested TRES"),
                 userText("As cpu=16,mem=32G,node=2,gres/gpu=4."), "reqtres", "requestedtres"),
        columnOf(Column::RequestedGres, CellKind::List, "req-gres", userText("Requested GRES"),
                 userText("As gpu:a100:2, for each node."), "reqgres", "gres"),
        columnOf(Column::Constraints, CellKind::FreeText, "constraints", userText("Constraints"),
                 userText("The node features asked for."), "constraints", ""),
        columnOf(Column::SubmitLine, CellKind::FreeText, "submit-line", userText("Submit line"),
                 userText("The sbatch, salloc or srun command."), "submitline", ""),
    };
    return columns;
}

const ColumnInfo &infoOf(Column column)
{
    return mappableColumns()[static_cast<std::size_t>(column)];
}

std::span<const CellUnit> unitsOf(Column column)
{
    static const std::vector<CellUnit> durations{{"seconds", 1, wordsOf("s sec secs seconds")},
                                                 {"minutes", minute, wordsOf("min mins minutes")},
                                                 {"hours", hour, wordsOf("h hr hrs hours")},
                                                 {"days", day, wordsOf("d days")}};
    static const std::vector<CellUnit> memory{{"MiB", 1, wordsOf("mb mib")},
                                              {"GiB", gibibyte, wordsOf("gb gib")},
                                              {"KiB", 0x1p-10, wordsOf("kb kib")},
                                              {"bytes", 0x1p-20, wordsOf("bytes")}};
    switch (infoOf(column).kind) {
    case CellKind::Duration:
        return durations;
    case CellKind::Memory:
        return memory;
    default:
        return {};
    }
}

const CellUnit &defaultUnitOf(Column column)
{
    return unitsOf(column)[column == Column::Limit ? 1 : 0];
}

} // namespace corehour

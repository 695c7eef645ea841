#include "models/scenario/policy/access.h"

#include "models/core/describe.h"

namespace corehour {
namespace {

constexpr double largestAmount = 1e15;
constexpr double largestSlurmNumber = 4294967295;

Field limit(std::string_view key, Phrase label, Phrase help, Notation notation = Notation::Plain)
{
    return {.key = key,
            .label = label,
            .help = help,
            .notation = notation,
            .max = largestAmount,
            .whenEmpty = Phrase("no limit")};
}

Field rareLimit(std::string_view key, Phrase label, Phrase help)
{
    Field field = limit(key, label, help);
    field.advanced = true;
    return field;
}

Field qosFlag(std::string_view key, Phrase label, Phrase help)
{
    return {.key = key, .label = label, .help = help, .advanced = true};
}

} // namespace

const Schema &JobLimit::describe()
{
    static const Schema schema{
        member<&JobLimit::wallTime>(
            limit("wallTime", Phrase("Time limit"), Phrase("The longest time limit of a job."), Notation::Duration)),
        member<&JobLimit::cores>(limit("cores", Phrase("Cores"), Phrase("The most cores of a job."))),
        member<&JobLimit::memoryMib>(
            limit("memory", Phrase("Memory"), Phrase("The most memory of a job."), Notation::Memory)),
        member<&JobLimit::gpus>(limit("gpus", Phrase("GPUs"), Phrase("The most GPUs of a job."))),
        member<&JobLimit::nodes>(limit("nodes", Phrase("Nodes"), Phrase("The most nodes of a job."))),
    };
    return schema;
}

const Schema &UsageLimit::describe()
{
    static const Schema schema{
        member<&UsageLimit::runningJobs>(
            limit("runningJobs", Phrase("Running jobs"), Phrase("The most jobs running at once."))),
        member<&UsageLimit::cores>(limit("cores", Phrase("Cores"), Phrase("The most cores in use at once."))),
        member<&UsageLimit::memoryMib>(
            limit("memory", Phrase("Memory"), Phrase("The most memory in use at once."), Notation::Memory)),
        member<&UsageLimit::gpus>(limit("gpus", Phrase("GPUs"), Phrase("The most GPUs in use at once."))),
        member<&UsageLimit::nodes>(limit("nodes", Phrase("Nodes"), Phrase("The most nodes in use at once."))),
        member<&UsageLimit::runningCoreMinutes>(rareLimit(
            "runningCoreMinutes", Phrase("Core-minutes running"),
            Phrase("The most that running jobs may have left of their time limits, times their cores (TRESRunMins)."))),
        member<&UsageLimit::runningGpuMinutes>(rareLimit(
            "runningGpuMinutes", Phrase("GPU-minutes running"),
            Phrase("The most that running jobs may have left of their time limits, times their GPUs (TRESRunMins)."))),
        member<&UsageLimit::submittedJobs>(
            rareLimit("submittedJobs", Phrase("Submitted jobs"),
                      Phrase("The most that wait or run at once. Others are submitted as these end (SubmitJobs)."))),
        member<&UsageLimit::accruingJobs>(
            rareLimit("accruingJobs", Phrase("Jobs gaining age"),
                      Phrase("The most waiting jobs whose age counts towards their priority (JobsAccrue)."))),
    };
    return schema;
}

const Schema &Qos::describe()
{
    static const Schema schema{
        member<&Qos::name>(
            {.key = "name", .label = Phrase("Name"), .help = Phrase("As jobs name it."), .column = true}),
        member<&Qos::priority>({.key = "priority",
                                .label = Phrase("Priority"),
                                .help = Phrase("Counts relative to the highest of any QOS."),
                                .max = largestSlurmNumber,
                                .column = true}),
        member<&Qos::usageFactor>({.key = "usageFactor",
                                   .label = Phrase("Usage factor"),
                                   .help = Phrase("Multiplies what its jobs count as usage (UsageFactor)."),
                                   .unit = Phrase("×"),
                                   .max = 1e6,
                                   .advanced = true,
                                   .column = true}),
        member<&Qos::perJob>({.key = "perJob",
                              .label = Phrase("Limits per job"),
                              .help = Phrase("The most that one job may ask for (MaxWall, MaxTRES).")}),
        member<&Qos::perUser>(
            {.key = "perUser",
             .label = Phrase("Limits per user"),
             .help = Phrase("The most that one user may run at once (MaxJobsPerUser, MaxTRESPerUser).")}),
        member<&Qos::perAccount>(
            {.key = "perAccount",
             .label = Phrase("Limits per account"),
             .help = Phrase("The most that one account may run at once (MaxJobsPerAccount, MaxTRESPerAccount)."),
             .advanced = true}),
        member<&Qos::total>({.key = "total",
                             .label = Phrase("Limits on all its jobs"),
                             .help = Phrase("The most that may run at once with this QOS (GrpJobs, GrpTRES)."),
                             .advanced = true}),
        member<&Qos::preempts>({.key = "preempts",
                                .label = Phrase("May preempt"),
                                .help = Phrase("Applies when preemption is by QOS (Preempt)."),
                                .whenEmpty = Phrase("none"),
                                .refersTo = "qos",
                                .advanced = true,
                                .column = true}),
        member<&Qos::preemptMode>({.key = "preemptMode",
                                   .label = Phrase("Preempted jobs are"),
                                   .help = Phrase("Applies when preemption is by QOS (PreemptMode)."),
                                   .choices = preemptModeChoices(),
                                   .advanced = true}),
        member<&Qos::graceTime>({.key = "graceTime",
                                 .label = Phrase("Grace time"),
                                 .help = Phrase("How long a preempted job may go on (GraceTime)."),
                                 .notation = Notation::Duration,
                                 .advanced = true}),
        member<&Qos::overridesPartitionQos>(qosFlag("overridesPartitionQos", Phrase("Overrides the partition's QOS"),
                                                    Phrase("Where both set a limit, this one's holds (OverPartQOS)."))),
        member<&Qos::liftsPartitionTime>(
            qosFlag("liftsPartitionTime", Phrase("Lifts the partition's time limit"),
                    Phrase("Its jobs may run longer than the partition allows (PartitionTimeLimit)."))),
        member<&Qos::liftsPartitionNodes>(
            qosFlag("liftsPartitionNodes", Phrase("Lifts the partition's node limit"),
                    Phrase("Its jobs may be wider than the partition allows (PartitionMaxNodes)."))),
        member<&Qos::hasRelativeLimits>(qosFlag("relativeLimits", Phrase("Limits are percentages"),
                                                Phrase("Of the cluster's cores, memory, GPUs and nodes, or of the "
                                                       "partition's if it is a partition's QOS (Relative)."))),
        member<&Qos::getsNoSlots>(qosFlag("noReserve", Phrase("Gets no planned start"),
                                          Phrase("Backfill keeps no nodes free for its waiting jobs (NoReserve)."))),
    };
    return schema;
}

const Schema &Association::describe()
{
    static const Schema schema{
        member<&Association::name>({.key = "name",
                                    .label = Phrase("Name"),
                                    .help = Phrase("Of the account or the user, as jobs give it."),
                                    .column = true}),
        member<&Association::isUser>({.key = "user",
                                      .label = Phrase("Is a user"),
                                      .help = Phrase("A user within the parent account, not an account."),
                                      .column = true}),
        member<&Association::parent>({.key = "parent",
                                      .label = Phrase("Parent account"),
                                      .help = Phrase("Its place in the fair-share tree."),
                                      .whenEmpty = Phrase("root"),
                                      .refersTo = "associations",
                                      .column = true}),
        member<&Association::partition>(
            {.key = "partition",
             .label = Phrase("Only in partition"),
             .help = Phrase("A user may have shares and limits of their own in each partition."),
             .whenEmpty = Phrase("all"),
             .refersTo = "partitions",
             .advanced = true}),
        member<&Association::shares>({.key = "shares",
                                      .label = Phrase("Shares"),
                                      .help = Phrase("Its claim on the cluster, relative to its siblings (Fairshare)."),
                                      .max = largestSlurmNumber,
                                      .whenEmpty = Phrase("as the parent"),
                                      .column = true}),
        member<&Association::allowedQos>({.key = "allowedQos",
                                          .label = Phrase("Allowed QOS"),
                                          .help = Phrase("Its jobs of any other QOS cannot run."),
                                          .whenEmpty = Phrase("as the parent"),
                                          .refersTo = "qos",
                                          .column = true}),
        member<&Association::defaultQos>({.key = "defaultQos",
                                          .label = Phrase("Default QOS"),
                                          .help = Phrase("For its jobs that name none."),
                                          .whenEmpty = Phrase("as the parent"),
                                          .refersTo = "qos"}),
        member<&Association::runningJobsPerUser>({.key = "runningJobsPerUser",
                                                  .label = Phrase("Running jobs per user"),
                                                  .help = Phrase("The most at once (MaxJobs)."),
                                                  .max = largestAmount,
                                                  .whenEmpty = Phrase("as the parent"),
                                                  .advanced = true}),
        member<&Association::submittedJobsPerUser>(
            {.key = "submittedJobsPerUser",
             .label = Phrase("Submitted jobs per user"),
             .help = Phrase("The most that wait or run at once (MaxSubmitJobs)."),
             .max = largestAmount,
             .whenEmpty = Phrase("as the parent"),
             .advanced = true}),
        member<&Association::accruingJobsPerUser>(
            {.key = "accruingJobsPerUser",
             .label = Phrase("Jobs gaining age per user"),
             .help = Phrase("The most waiting jobs whose age counts towards their priority (MaxJobsAccrue)."),
             .max = largestAmount,
             .whenEmpty = Phrase("as the parent"),
             .advanced = true}),
        member<&Association::perJob>(
            {.key = "perJob",
             .label = Phrase("Limits per job"),
             .help = Phrase("The most that one job may ask for (MaxWall, MaxTRES). Empty ones are inherited."),
             .advanced = true}),
        member<&Association::total>(
            {.key = "total",
             .label = Phrase("Limits on all its jobs"),
             .help = Phrase("The most that it and all below it may run at once (GrpJobs, GrpTRES)."),
             .advanced = true}),
    };
    return schema;
}

const Schema &Reservation::describe()
{
    static const Schema schema{
        member<&Reservation::name>({.key = "name",
                                    .label = Phrase("Name"),
                                    .help = Phrase("Only jobs that name the reservation run in it."),
                                    .column = true}),
        member<&Reservation::start>({.key = "start",
                                     .label = Phrase("Start"),
                                     .help = Phrase("In UTC, on the workload's own dates."),
                                     .notation = Notation::Instant,
                                     .max = 1e11,
                                     .column = true}),
        member<&Reservation::duration>({.key = "duration",
                                        .label = Phrase("Duration"),
                                        .help = Phrase("How long the nodes are set aside."),
                                        .notation = Notation::Duration,
                                        .min = 1,
                                        .max = 100 * year,
                                        .column = true}),
        member<&Reservation::hosts>({.key = "hosts",
                                     .label = Phrase("Nodes"),
                                     .help = Phrase("A host list such as cn[001-120]."),
                                     .whenEmpty = Phrase("all"),
                                     .column = true}),
        member<&Reservation::coresPerNode>({.key = "coresPerNode",
                                            .label = Phrase("Cores on each node"),
                                            .help = Phrase("The rest of each node stays open to other jobs (CoreCnt)."),
                                            .min = 1,
                                            .max = 65536,
                                            .whenEmpty = Phrase("all"),
                                            .advanced = true}),
    };
    return schema;
}

} // namespace corehour

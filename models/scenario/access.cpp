#include "models/scenario/access.h"

#include "models/core/describe.h"

namespace corehour {
namespace {

constexpr double largestAmount = 1e15;
constexpr double largestSlurmNumber = 4294967295;

Field limit(std::string_view key, std::string_view label, std::string_view help, Notation notation = Notation::Plain)
{
    return {
        .key = key, .label = label, .help = help, .notation = notation, .max = largestAmount, .whenEmpty = "no limit"};
}

} // namespace

const Schema &JobLimit::describe()
{
    static const Schema schema{
        member<&JobLimit::wallTime>(
            limit("wallTime", "Time limit", "The longest time limit of a job.", Notation::Duration)),
        member<&JobLimit::cores>(limit("cores", "Cores", "The most cores of a job.")),
        member<&JobLimit::memoryMib>(limit("memory", "Memory", "The most memory of a job.", Notation::Memory)),
        member<&JobLimit::gpus>(limit("gpus", "GPUs", "The most GPUs of a job.")),
        member<&JobLimit::nodes>(limit("nodes", "Nodes", "The most nodes of a job.")),
    };
    return schema;
}

const Schema &UsageLimit::describe()
{
    static const Schema schema{
        member<&UsageLimit::runningJobs>(limit("runningJobs", "Running jobs", "The most jobs running at once.")),
        member<&UsageLimit::cores>(limit("cores", "Cores", "The most cores in use at once.")),
        member<&UsageLimit::memoryMib>(limit("memory", "Memory", "The most memory in use at once.", Notation::Memory)),
        member<&UsageLimit::gpus>(limit("gpus", "GPUs", "The most GPUs in use at once.")),
        member<&UsageLimit::nodes>(limit("nodes", "Nodes", "The most nodes in use at once.")),
    };
    return schema;
}

const Schema &Qos::describe()
{
    static const Schema schema{
        member<&Qos::name>({.key = "name", .label = "Name", .help = "As jobs name it.", .column = true}),
        member<&Qos::priority>({.key = "priority",
                                .label = "Priority",
                                .help = "Counts relative to the highest of any QOS.",
                                .max = largestSlurmNumber,
                                .column = true}),
        member<&Qos::usageFactor>({.key = "usageFactor",
                                   .label = "Usage factor",
                                   .help = "Multiplies what its jobs count as usage (UsageFactor).",
                                   .max = 1e6,
                                   .column = true}),
        member<&Qos::perJob>({.key = "perJob", .label = "Limits per job", .help = "MaxWall and MaxTRES."}),
        member<&Qos::perUser>(
            {.key = "perUser", .label = "Limits per user", .help = "MaxJobsPerUser and MaxTRESPerUser."}),
        member<&Qos::perAccount>({.key = "perAccount",
                                  .label = "Limits per account",
                                  .help = "MaxJobsPerAccount and MaxTRESPerAccount.",
                                  .advanced = true}),
        member<&Qos::total>(
            {.key = "total", .label = "Limits on all its jobs", .help = "GrpJobs and GrpTRES.", .advanced = true}),
        member<&Qos::preempts>({.key = "preempts",
                                .label = "May preempt",
                                .help = "Applies when preemption is by QOS (Preempt).",
                                .whenEmpty = "none",
                                .refersTo = "qos",
                                .advanced = true,
                                .column = true}),
        member<&Qos::preemptMode>({.key = "preemptMode",
                                   .label = "Preempted jobs are",
                                   .help = "Applies when preemption is by QOS (PreemptMode).",
                                   .choices = preemptModeChoices(),
                                   .advanced = true}),
        member<&Qos::graceTime>({.key = "graceTime",
                                 .label = "Grace time",
                                 .help = "How long a preempted job may go on (GraceTime).",
                                 .notation = Notation::Duration,
                                 .advanced = true}),
    };
    return schema;
}

const Schema &Association::describe()
{
    static const Schema schema{
        member<&Association::name>(
            {.key = "name", .label = "Name", .help = "Of the account or the user, as jobs give it.", .column = true}),
        member<&Association::isUser>({.key = "user",
                                      .label = "Is a user",
                                      .help = "A user within the parent account, not an account.",
                                      .column = true}),
        member<&Association::parent>({.key = "parent",
                                      .label = "Parent account",
                                      .help = "Its place in the fair-share tree.",
                                      .whenEmpty = "root",
                                      .refersTo = "associations",
                                      .column = true}),
        member<&Association::shares>({.key = "shares",
                                      .label = "Shares",
                                      .help = "Its claim on the cluster, relative to its siblings (Fairshare).",
                                      .max = largestSlurmNumber,
                                      .whenEmpty = "parent",
                                      .column = true}),
        member<&Association::allowedQos>({.key = "allowedQos",
                                          .label = "Allowed QOS",
                                          .help = "Its jobs of any other QOS cannot run.",
                                          .whenEmpty = "as the parent",
                                          .refersTo = "qos",
                                          .column = true}),
        member<&Association::defaultQos>({.key = "defaultQos",
                                          .label = "Default QOS",
                                          .help = "For its jobs that name none.",
                                          .whenEmpty = "as the parent",
                                          .refersTo = "qos"}),
        member<&Association::runningJobsPerUser>({.key = "runningJobsPerUser",
                                                  .label = "Running jobs per user",
                                                  .help = "The most at once (MaxJobs).",
                                                  .max = largestAmount,
                                                  .whenEmpty = "as the parent",
                                                  .advanced = true}),
        member<&Association::perJob>({.key = "perJob",
                                      .label = "Limits per job",
                                      .help = "MaxWall and MaxTRES. Empty ones are inherited.",
                                      .advanced = true}),
        member<&Association::total>({.key = "total",
                                     .label = "Limits on all its jobs",
                                     .help = "GrpJobs and GrpTRES, with all that lies below it.",
                                     .advanced = true}),
    };
    return schema;
}

const Schema &Reservation::describe()
{
    static const Schema schema{
        member<&Reservation::name>(
            {.key = "name", .label = "Name", .help = "Only jobs that name the reservation run in it.", .column = true}),
        member<&Reservation::start>({.key = "start",
                                     .label = "Start",
                                     .help = "In UTC, on the workload's own dates.",
                                     .notation = Notation::Instant,
                                     .max = 1e11,
                                     .column = true}),
        member<&Reservation::duration>({.key = "duration",
                                        .label = "Duration",
                                        .help = "How long the nodes are set aside.",
                                        .notation = Notation::Duration,
                                        .min = 1,
                                        .max = 100 * year,
                                        .column = true}),
        member<&Reservation::hosts>({.key = "hosts",
                                     .label = "Nodes",
                                     .help = "A host list such as cn[001-120].",
                                     .whenEmpty = "all",
                                     .column = true}),
    };
    return schema;
}

} // namespace corehour

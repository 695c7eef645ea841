#include "models/scenario/scheduling.h"

#include "models/core/describe.h"

namespace corehour {
namespace {

Field period(std::string_view key, std::string_view label, std::string_view help, Seconds least = 1)
{
    return {.key = key,
            .label = label,
            .help = help,
            .notation = Notation::Duration,
            .min = static_cast<double>(least),
            .max = 100 * year};
}

Field weight(std::string_view key, std::string_view label, std::string_view help)
{
    return {.key = key, .label = label, .help = help, .max = 4294967295};
}

} // namespace

const Schema &MainPass::describe()
{
    static const Schema schema{
        member<&MainPass::interval>(
            period("interval", "Full pass every", "How often the whole queue is examined (sched_interval).")),
        member<&MainPass::submitDelay>(
            period("submitDelay", "Delay after submission",
                   "The least time between passes that submissions cause (batch_sched_delay).", 0)),
        member<&MainPass::depth>({.key = "depth",
                                  .label = "Depth of a quick pass",
                                  .help = "Jobs examined when one arrives or ends (default_queue_depth).",
                                  .min = 1}),
    };
    return schema;
}

const Schema &Backfill::describe()
{
    static const Schema schema{
        member<&Backfill::enabled>({.key = "enabled", .label = "Backfill", .help = "Off is sched/builtin."}),
        member<&Backfill::interval>(period("interval", "Pass every", "How often backfill runs (bf_interval).")),
        member<&Backfill::window>(period("window", "Plans ahead for",
                                         "A job expected to start later is not protected from others (bf_window).")),
        member<&Backfill::resolution>(
            period("resolution", "Resolution", "Planned starts and ends are rounded to this (bf_resolution).")),
        member<&Backfill::maxJobs>({.key = "maxJobs",
                                    .label = "Jobs per pass",
                                    .help = "The most that a pass examines (bf_max_job_test).",
                                    .min = 1}),
        member<&Backfill::maxJobsPerUser>({.key = "maxJobsPerUser",
                                           .label = "Jobs per user and pass",
                                           .help = "A user's further jobs are skipped (bf_max_job_user).",
                                           .min = 1,
                                           .whenEmpty = "no limit"}),
        member<&Backfill::maxArraySlots>({.key = "maxArraySlots",
                                          .label = "Planned tasks per array",
                                          .help = "The most that get a planned start (bf_max_job_array_resv)."}),
    };
    return schema;
}

const Schema &Priority::describe()
{
    static const Schema schema{
        member<&Priority::ageWeight>(
            weight("ageWeight", "Weight of age", "Favours jobs that have waited (PriorityWeightAge).")),
        member<&Priority::fairShareWeight>(
            weight("fairShareWeight", "Weight of fair share",
                   "Favours users who have had less than their share (PriorityWeightFairshare).")),
        member<&Priority::sizeWeight>(
            weight("sizeWeight", "Weight of job size", "Favours large jobs (PriorityWeightJobSize).")),
        member<&Priority::partitionWeight>(
            weight("partitionWeight", "Weight of partition",
                   "Scales each partition's priority factor (PriorityWeightPartition).")),
        member<&Priority::qosWeight>(
            weight("qosWeight", "Weight of QOS", "Scales the priority of each QOS (PriorityWeightQOS).")),
        member<&Priority::favorSmall>({.key = "favorSmall",
                                       .label = "Favour small jobs",
                                       .help = "Turns the size factor round (PriorityFavorSmall)."}),
        member<&Priority::maxAge>(
            period("maxAge", "Age counts up to", "Waiting longer adds no priority (PriorityMaxAge).")),
        member<&Priority::halfLife>(
            period("halfLife", "Usage halves in", "Zero keeps usage for ever (PriorityDecayHalfLife).", 0)),
        member<&Priority::refreshPeriod>(period("refreshPeriod", "Refreshed every",
                                                "How often priorities are worked out again (PriorityCalcPeriod).")),
        member<&Priority::fairShare>({.key = "fairShare",
                                      .label = "Fair share by",
                                      .help = "Classic is PriorityFlags=NO_FAIR_TREE.",
                                      .choices = {{"fair-tree", "Fair Tree"}, {"classic", "Classic formula"}}}),
        member<&Priority::billingMode>({.key = "billingMode",
                                        .label = "Billing takes",
                                        .help = "The last two are PriorityFlags=MAX_TRES and MAX_TRES_GRES.",
                                        .choices = {{"sum", "The sum of the resources"},
                                                    {"max", "The largest resource"},
                                                    {"max-plus-gpus", "The largest resource, plus GPUs"}}}),
    };
    return schema;
}

const Schema &Preemption::describe()
{
    static const Schema schema{
        member<&Preemption::by>(
            {.key = "by",
             .label = "Jobs preempt by",
             .help = "What lets one job evict another (PreemptType).",
             .choices = {{"nothing", "Nothing: no preemption"}, {"partition", "Partition tier"}, {"qos", "QOS"}}}),
        member<&Preemption::requeue>({.key = "requeue",
                                      .label = "Requeue preempted jobs",
                                      .help = "Otherwise they are cancelled (PreemptMode)."}),
        member<&Preemption::killWait>(
            period("killWait", "Kill wait", "How long the scheduler expects a job to take to die (KillWait).", 0)),
        member<&Preemption::messageTimeout>(
            period("messageTimeout", "Message timeout",
                   "With the kill wait, the pause before a job evicts again (MessageTimeout).", 0)),
    };
    return schema;
}

const Schema &TopologySwitch::describe()
{
    static const Schema schema{
        member<&TopologySwitch::name>(
            {.key = "name", .label = "Switch", .help = "Its name in topology.conf.", .column = true}),
        member<&TopologySwitch::hosts>({.key = "hosts",
                                        .label = "Nodes",
                                        .help = "The host list of a leaf switch.",
                                        .whenEmpty = "none",
                                        .column = true}),
        member<&TopologySwitch::switches>({.key = "switches",
                                           .label = "Switches",
                                           .help = "The names of the switches below it.",
                                           .whenEmpty = "none",
                                           .column = true}),
    };
    return schema;
}

const Schema &Scheduling::describe()
{
    static const Schema schema{
        member<&Scheduling::policy>(
            {.key = "policy",
             .label = "Scheduler",
             .help = "Priority, preemption and the timing of passes apply to Slurm only.",
             .choices = {{"fcfs", "First come, first served"}, {"easy", "EASY backfill"}, {"slurm", "Slurm"}}}),
        member<&Scheduling::wholeNodes>(
            {.key = "wholeNodes", .label = "Whole nodes only", .help = "Jobs never share a node (select/linear)."}),
        member<&Scheduling::countMemory>(
            {.key = "countMemory",
             .label = "Count memory",
             .help = "A node takes jobs only while it has the memory for them (CR_Core_Memory)."}),
        member<&Scheduling::enforceLimits>({.key = "enforceLimits",
                                            .label = "Enforce limits",
                                            .help = "Those of QOS and accounts (AccountingStorageEnforce)."}),
        member<&Scheduling::memory>({.key = "memory",
                                     .label = "Memory",
                                     .help = "For partitions with no rules of their own.",
                                     .advanced = true}),
        member<&Scheduling::requeuesAfterFailure>(
            {.key = "requeuesAfterFailure",
             .label = "Requeues after node failures",
             .help = "How often a job is run again when a node fails under it; 0 for never (JobRequeue).",
             .unit = "times",
             .max = 100,
             .advanced = true}),
        member<&Scheduling::priority>({.key = "priority",
                                       .label = "Priority",
                                       .help = "With every weight zero, jobs stand in the order of submission.",
                                       .advanced = true}),
        member<&Scheduling::preemption>({.key = "preemption",
                                         .label = "Preemption",
                                         .help = "Whether running jobs give way to others.",
                                         .advanced = true}),
        member<&Scheduling::mainPass>({.key = "mainPass",
                                       .label = "Main scheduler",
                                       .help = "Starts jobs in the order of the queue.",
                                       .advanced = true}),
        member<&Scheduling::backfill>({.key = "backfill",
                                       .label = "Backfill scheduler",
                                       .help = "Starts jobs early where that delays no other.",
                                       .advanced = true}),
        member<&Scheduling::topology>({.key = "topology",
                                       .label = "Tree topology",
                                       .help = "Jobs are kept under as few leaf switches as they can be.",
                                       .advanced = true}),
        member<&Scheduling::notModelled>(
            {.key = "notModelled",
             .label = "Settings not modelled",
             .help = "The report lists these, so that its readers know what the simulation leaves out.",
             .whenEmpty = "none",
             .changesSchedule = false,
             .advanced = true}),
    };
    return schema;
}

} // namespace corehour

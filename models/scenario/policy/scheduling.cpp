#include "models/scenario/policy/scheduling.h"

#include "models/core/describe.h"

namespace corehour {
namespace {

Field period(std::string_view key, Phrase label, Phrase help, Seconds least = 1)
{
    return {.key = key,
            .label = label,
            .help = help,
            .notation = Notation::Duration,
            .min = static_cast<double>(least),
            .max = 100 * year};
}

Field weight(std::string_view key, Phrase label, Phrase help)
{
    return {.key = key, .label = label, .help = help, .max = 4294967295};
}

Field advanced(Field field)
{
    field.advanced = true;
    return field;
}

} // namespace

const Schema &MainPass::describe()
{
    static const Schema schema{
        member<&MainPass::interval>(period("interval", Phrase("Full pass every"),
                                           Phrase("How often the whole queue is examined (sched_interval)."))),
        member<&MainPass::submitDelay>(
            period("submitDelay", Phrase("Delay after submission"),
                   Phrase("The least time between passes that submissions cause (batch_sched_delay)."), 0)),
        member<&MainPass::depth>({.key = "depth",
                                  .label = Phrase("Depth of a quick pass"),
                                  .help = Phrase("Jobs examined when one arrives or ends (default_queue_depth)."),
                                  .unit = Phrase("jobs"),
                                  .min = 1}),
    };
    return schema;
}

const Schema &Backfill::describe()
{
    static const Schema schema{
        member<&Backfill::enabled>(
            {.key = "enabled",
             .label = Phrase("Backfill"),
             .help = Phrase("Without it, jobs start only in the order of the queue (sched/builtin).")}),
        member<&Backfill::interval>(
            period("interval", Phrase("Pass every"), Phrase("How often backfill runs (bf_interval)."))),
        member<&Backfill::window>(
            period("window", Phrase("Plans ahead for"),
                   Phrase("A job expected to start later is not protected from others (bf_window)."))),
        member<&Backfill::resolution>(period("resolution", Phrase("Resolution"),
                                             Phrase("Planned starts and ends are rounded to this (bf_resolution)."))),
        member<&Backfill::maxJobs>({.key = "maxJobs",
                                    .label = Phrase("Jobs per pass"),
                                    .help = Phrase("The most that a pass examines (bf_max_job_test)."),
                                    .min = 1}),
        member<&Backfill::maxJobsPerUser>({.key = "maxJobsPerUser",
                                           .label = Phrase("Jobs per user and pass"),
                                           .help = Phrase("A user's further jobs are skipped (bf_max_job_user)."),
                                           .min = 1,
                                           .whenEmpty = Phrase("no limit")}),
        member<&Backfill::maxArraySlots>(
            {.key = "maxArraySlots",
             .label = Phrase("Planned tasks per array"),
             .help = Phrase("The most that get a planned start (bf_max_job_array_resv).")}),
    };
    return schema;
}

const Schema &Priority::describe()
{
    static const Schema schema{
        member<&Priority::ageWeight>(
            weight("ageWeight", Phrase("Weight of age"), Phrase("Favours jobs that have waited (PriorityWeightAge)."))),
        member<&Priority::fairShareWeight>(
            weight("fairShareWeight", Phrase("Weight of fair share"),
                   Phrase("Favours users who have had less than their share (PriorityWeightFairshare)."))),
        member<&Priority::sizeWeight>(
            weight("sizeWeight", Phrase("Weight of job size"), Phrase("Favours large jobs (PriorityWeightJobSize)."))),
        member<&Priority::partitionWeight>(
            advanced(weight("partitionWeight", Phrase("Weight of partition"),
                            Phrase("Scales each partition's priority factor (PriorityWeightPartition).")))),
        member<&Priority::qosWeight>(advanced(weight("qosWeight", Phrase("Weight of QOS"),
                                                     Phrase("Scales the priority of each QOS (PriorityWeightQOS).")))),
        member<&Priority::coreWeight>(
            advanced(weight("coreWeight", Phrase("Weight of cores"),
                            Phrase("Scales a job's share of its partition's cores (PriorityWeightTRES).")))),
        member<&Priority::memoryWeight>(
            advanced(weight("memoryWeight", Phrase("Weight of memory"),
                            Phrase("Scales a job's share of its partition's memory (PriorityWeightTRES).")))),
        member<&Priority::gpuWeight>(
            advanced(weight("gpuWeight", Phrase("Weight of GPUs"),
                            Phrase("Scales a job's share of its partition's GPUs (PriorityWeightTRES).")))),
        member<&Priority::nodeWeight>(
            advanced(weight("nodeWeight", Phrase("Weight of nodes"),
                            Phrase("Scales a job's share of its partition's nodes (PriorityWeightTRES).")))),
        member<&Priority::favorSmall>({.key = "favorSmall",
                                       .label = Phrase("Favour small jobs"),
                                       .help = Phrase("Turns the size factor round (PriorityFavorSmall)."),
                                       .advanced = true}),
        member<&Priority::maxAge>(advanced(
            period("maxAge", Phrase("Age counts up to"), Phrase("Waiting longer adds no priority (PriorityMaxAge).")))),
        member<&Priority::halfLife>(advanced(period("halfLife", Phrase("Usage halves in"),
                                                    Phrase("Zero keeps usage for ever (PriorityDecayHalfLife)."), 0))),
        member<&Priority::refreshPeriod>(
            advanced(period("refreshPeriod", Phrase("Refreshed every"),
                            Phrase("How often priorities are worked out again (PriorityCalcPeriod).")))),
        member<&Priority::fairShare>(
            {.key = "fairShare",
             .label = Phrase("Fair share by"),
             .help = Phrase("How past use becomes a priority. The classic formula is PriorityFlags=NO_FAIR_TREE."),
             .choices = {{"fair-tree", Phrase("Fair Tree")}, {"classic", Phrase("Classic formula")}},
             .advanced = true}),
        member<&Priority::billingMode>({.key = "billingMode",
                                        .label = Phrase("Billing takes"),
                                        .help = Phrase("How a job's weighted resources make its usage. The last two "
                                                       "are PriorityFlags=MAX_TRES and MAX_TRES_GRES."),
                                        .choices = {{"sum", Phrase("The sum of the resources")},
                                                    {"max", Phrase("The largest resource")},
                                                    {"max-plus-gpus", Phrase("The largest resource, plus GPUs")}},
                                        .advanced = true}),
    };
    return schema;
}

const Schema &Preemption::describe()
{
    static const Schema schema{
        member<&Preemption::by>({.key = "by",
                                 .label = Phrase("Jobs preempt by"),
                                 .help = Phrase("What lets one job evict another (PreemptType)."),
                                 .choices = {{"nothing", Phrase("Nothing: no preemption")},
                                             {"partition", Phrase("Partition tier")},
                                             {"qos", Phrase("QOS")}}}),
        member<&Preemption::requeue>({.key = "requeue",
                                      .label = Phrase("Requeue preempted jobs"),
                                      .help = Phrase("Otherwise they are cancelled (PreemptMode).")}),
        member<&Preemption::killWait>(
            advanced(period("killWait", Phrase("Kill wait"),
                            Phrase("How long the scheduler expects a job to take to die (KillWait)."), 0))),
        member<&Preemption::messageTimeout>(
            advanced(period("messageTimeout", Phrase("Message timeout"),
                            Phrase("With the kill wait, the pause before a job evicts again (MessageTimeout)."), 0))),
    };
    return schema;
}

const Schema &TopologySwitch::describe()
{
    static const Schema schema{
        member<&TopologySwitch::name>(
            {.key = "name", .label = Phrase("Switch"), .help = Phrase("Its name in topology.conf."), .column = true}),
        member<&TopologySwitch::hosts>({.key = "hosts",
                                        .label = Phrase("Nodes"),
                                        .help = Phrase("The host list of a leaf switch."),
                                        .whenEmpty = Phrase("none"),
                                        .column = true}),
        member<&TopologySwitch::switches>({.key = "switches",
                                           .label = Phrase("Switches"),
                                           .help = Phrase("The names of the switches below it."),
                                           .whenEmpty = Phrase("none"),
                                           .column = true}),
    };
    return schema;
}

const Schema &Scheduling::describe()
{
    static const Schema schema{
        member<&Scheduling::policy>(
            {.key = "policy",
             .label = Phrase("Scheduler"),
             .help = Phrase("Priority applies to Slurm and to EASY backfill by priority. Preemption and "
                            "the timing of passes apply to Slurm only."),
             .choices = {{"fcfs", Phrase("First come, first served")},
                         {"easy", Phrase("EASY backfill")},
                         {"slurm", Phrase("Slurm")},
                         {"priority", Phrase("EASY backfill by priority")}}}),
        member<&Scheduling::wholeNodes>({.key = "wholeNodes",
                                         .label = Phrase("Whole nodes only"),
                                         .help = Phrase("Jobs never share a node (select/linear).")}),
        member<&Scheduling::wholeCores>(
            {.key = "wholeCores",
             .label = Phrase("Whole cores only"),
             .help = Phrase("Jobs never share the threads of a core (CR_Core, and not CR_CPU)."),
             .advanced = true}),
        member<&Scheduling::countMemory>(
            {.key = "countMemory",
             .label = Phrase("Count memory"),
             .help = Phrase("A node takes jobs only while it has the memory for them (CR_Core_Memory)."),
             .advanced = true}),
        member<&Scheduling::enforceLimits>({.key = "enforceLimits",
                                            .label = Phrase("Enforce limits"),
                                            .help = Phrase("Those of QOS and accounts (AccountingStorageEnforce)."),
                                            .advanced = true}),
        member<&Scheduling::enforceQos>(
            {.key = "enforceQos",
             .label = Phrase("Enforce allowed QOS"),
             .help = Phrase("Where limits are enforced, a job may use only the QOS that its account or user is allowed "
                            "(AccountingStorageEnforce=qos)."),
             .advanced = true}),
        member<&Scheduling::memory>({.key = "memory",
                                     .label = Phrase("Memory"),
                                     .help = Phrase("For partitions with no rules of their own."),
                                     .advanced = true}),
        member<&Scheduling::requeuesAfterFailure>(
            {.key = "requeuesAfterFailure",
             .label = Phrase("Requeues after node failures"),
             .help = Phrase("How often a job is run again when a node fails under it; 0 for never (JobRequeue)."),
             .unit = Phrase("times"),
             .max = 100,
             .advanced = true}),
        member<&Scheduling::priority>(
            {.key = "priority",
             .label = Phrase("Priority"),
             .help = Phrase("With every weight zero, jobs stand in the order of submission.")}),
        member<&Scheduling::preemption>({.key = "preemption",
                                         .label = Phrase("Preemption"),
                                         .help = Phrase("Whether running jobs give way to others.")}),
        member<&Scheduling::mainPass>({.key = "mainPass",
                                       .label = Phrase("Main scheduler"),
                                       .help = Phrase("Starts jobs in the order of the queue."),
                                       .advanced = true}),
        member<&Scheduling::backfill>({.key = "backfill",
                                       .label = Phrase("Backfill scheduler"),
                                       .help = Phrase("Starts jobs early where that delays no other."),
                                       .advanced = true}),
        member<&Scheduling::topology>({.key = "topology",
                                       .label = Phrase("Tree topology"),
                                       .help = Phrase("Jobs are kept under as few leaf switches as they can be."),
                                       .advanced = true}),
        member<&Scheduling::notModelled>(
            {.key = "notModelled",
             .label = Phrase("Settings not modelled"),
             .help = Phrase("The report lists these, so that its readers know what the simulation leaves out."),
             .whenEmpty = Phrase("none"),
             .changesSchedule = false,
             .advanced = true}),
    };
    return schema;
}

MemoryRules memoryRulesOf(const Partition &partition, const Scheduling &scheduling)
{
    const MemoryRules &own = partition.memory;
    MemoryRules rules = own.defaultPerCoreMib || own.defaultPerNodeMib ? own : scheduling.memory;
    rules.maxPerCoreMib = own.maxPerCoreMib ? own.maxPerCoreMib : scheduling.memory.maxPerCoreMib;
    return rules;
}

} // namespace corehour

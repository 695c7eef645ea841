#include "models/scenario/partition.h"

#include "models/core/describe.h"

namespace corehour {

std::vector<Choice> preemptModeChoices()
{
    return {
        {"inherit", "As the cluster"}, {"off", "Never preempted"}, {"requeue", "Requeued"}, {"cancel", "Cancelled"}};
}

const Schema &BillingWeights::describe()
{
    static const Schema schema{
        member<&BillingWeights::core>({.key = "core",
                                       .label = "Per core",
                                       .help = "Billing units for each core.",
                                       .max = 1e6,
                                       .whenEmpty = "not set"}),
        member<&BillingWeights::memoryGib>({.key = "memoryGib",
                                            .label = "Per GiB",
                                            .help = "Billing units for each GiB of memory.",
                                            .max = 1e6,
                                            .whenEmpty = "not set"}),
        member<&BillingWeights::gpu>({.key = "gpu",
                                      .label = "Per GPU",
                                      .help = "Billing units for each GPU.",
                                      .max = 1e6,
                                      .whenEmpty = "not set"}),
        member<&BillingWeights::node>({.key = "node",
                                       .label = "Per node",
                                       .help = "Billing units for each node.",
                                       .max = 1e6,
                                       .whenEmpty = "not set"}),
    };
    return schema;
}

const Schema &NodeRate::describe()
{
    static const Schema schema{
        member<&NodeRate::nodeType>({.key = "nodeType",
                                     .label = "Node type",
                                     .help = "The nodes that are charged at these weights.",
                                     .refersTo = "nodeTypes",
                                     .column = true}),
        member<&NodeRate::weights>(
            {.key = "weights", .label = "Billing weights", .help = "These replace all of the partition's."}),
    };
    return schema;
}

const Schema &MemoryRules::describe()
{
    static const Schema schema{
        member<&MemoryRules::defaultPerCoreMib>({.key = "defaultPerCore",
                                                 .label = "Default per core",
                                                 .help = "For jobs that ask for no memory (DefMemPerCPU).",
                                                 .notation = Notation::Memory,
                                                 .min = 1,
                                                 .whenEmpty = "not set"}),
        member<&MemoryRules::defaultPerNodeMib>({.key = "defaultPerNode",
                                                 .label = "Default per node",
                                                 .help = "Used where no default per core is set (DefMemPerNode).",
                                                 .notation = Notation::Memory,
                                                 .min = 1,
                                                 .whenEmpty = "not set"}),
        member<&MemoryRules::maxPerCoreMib>({.key = "maxPerCore",
                                             .label = "Most per core",
                                             .help = "A job that needs more is given more cores (MaxMemPerCPU).",
                                             .notation = Notation::Memory,
                                             .min = 1,
                                             .whenEmpty = "no limit"}),
    };
    return schema;
}

const Schema &Partition::describe()
{
    static const Schema schema{
        member<&Partition::name>({.key = "name", .label = "Name", .help = "As jobs name it.", .column = true}),
        member<&Partition::isDefault>(
            {.key = "default", .label = "Default", .help = "Takes the jobs that name no partition.", .column = true}),
        member<&Partition::maxTime>({.key = "maxTime",
                                     .label = "Longest job",
                                     .help = "Jobs with a longer time limit cannot run here (MaxTime).",
                                     .notation = Notation::Duration,
                                     .min = 1,
                                     .whenEmpty = "no limit",
                                     .column = true}),
        member<&Partition::maxNodes>({.key = "maxNodes",
                                      .label = "Most nodes per job",
                                      .help = "Wider jobs cannot run here (MaxNodes).",
                                      .min = 1,
                                      .whenEmpty = "no limit",
                                      .column = true}),
        member<&Partition::wholeNodes>({.key = "wholeNodes",
                                        .label = "Whole nodes only",
                                        .help = "Jobs never share a node (OverSubscribe=EXCLUSIVE).",
                                        .column = true}),
        member<&Partition::formerNames>({.key = "formerNames",
                                         .label = "Also takes jobs of",
                                         .help = "Partitions that the history names but the cluster no longer has, "
                                                 "separated by commas. Add (none) for jobs that name no partition.",
                                         .whenEmpty = "no other partition"}),
        member<&Partition::memory>(
            {.key = "memory", .label = "Memory", .help = "These replace the cluster's own rules."}),
        member<&Partition::defaultTime>({.key = "defaultTime",
                                         .label = "Default time limit",
                                         .help = "For jobs that give none (DefaultTime).",
                                         .notation = Notation::Duration,
                                         .min = 1,
                                         .whenEmpty = "the longest allowed",
                                         .advanced = true}),
        member<&Partition::priorityTier>(
            {.key = "priorityTier",
             .label = "Priority tier",
             .help = "Jobs of a higher tier go first, whatever their priority (PriorityTier).",
             .max = 65533,
             .advanced = true}),
        member<&Partition::priorityFactor>({.key = "priorityFactor",
                                            .label = "Priority factor",
                                            .help = "Counts towards a job's priority (PriorityJobFactor).",
                                            .max = 65533,
                                            .advanced = true}),
        member<&Partition::qos>({.key = "qos",
                                 .label = "Partition QOS",
                                 .help = "Its limits apply to every job here (QOS).",
                                 .whenEmpty = "none",
                                 .refersTo = "qos",
                                 .advanced = true}),
        member<&Partition::allowedQos>({.key = "allowedQos",
                                        .label = "Allowed QOS",
                                        .help = "Jobs of any other QOS cannot run here (AllowQos).",
                                        .whenEmpty = "all",
                                        .refersTo = "qos",
                                        .advanced = true}),
        member<&Partition::allowedAccounts>({.key = "allowedAccounts",
                                             .label = "Allowed accounts",
                                             .help = "Names separated by commas (AllowAccounts).",
                                             .whenEmpty = "all",
                                             .advanced = true}),
        member<&Partition::deniedAccounts>({.key = "deniedAccounts",
                                            .label = "Denied accounts",
                                            .help = "Names separated by commas (DenyAccounts).",
                                            .whenEmpty = "none",
                                            .advanced = true}),
        member<&Partition::preemptMode>({.key = "preemptMode",
                                         .label = "Preempted jobs are",
                                         .help = "Applies when preemption is by partition (PreemptMode).",
                                         .choices = preemptModeChoices(),
                                         .advanced = true}),
        member<&Partition::graceTime>({.key = "graceTime",
                                       .label = "Grace time",
                                       .help = "How long a preempted job may go on (GraceTime).",
                                       .notation = Notation::Duration,
                                       .advanced = true}),
        member<&Partition::billing>({.key = "billing",
                                     .label = "Billing weights",
                                     .help = "What counts as usage, for budgets and fair share (TRESBillingWeights).",
                                     .advanced = true}),
        member<&Partition::rates>(
            {.key = "rates",
             .label = "Rates by node type",
             .help = "What budgets are charged for dearer or cheaper nodes, such as each GPU model.",
             .advanced = true}),
        member<&Partition::coreStep>({.key = "coreStep",
                                      .label = "Allocate in steps of",
                                      .help = "A job is given, and charged for, a multiple of this on each node.",
                                      .unit = "cores",
                                      .min = 1,
                                      .max = 65536,
                                      .whenEmpty = "single cores",
                                      .advanced = true}),
        member<&Partition::promisedStart>({.key = "promisedStart",
                                           .label = "Start promised within",
                                           .help = "The results say how often it is kept. It moves no job.",
                                           .notation = Notation::Duration,
                                           .whenEmpty = "no promise",
                                           .advanced = true}),
    };
    return schema;
}

} // namespace corehour

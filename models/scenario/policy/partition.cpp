#include "models/scenario/policy/partition.h"

#include "models/core/describe.h"

namespace corehour {

std::vector<Choice> preemptModeChoices()
{
    return {{"inherit", Phrase("As the cluster")},
            {"off", Phrase("Never preempted")},
            {"requeue", Phrase("Requeued")},
            {"cancel", Phrase("Cancelled")}};
}

const Schema &BillingWeights::describe()
{
    static const Schema schema{
        member<&BillingWeights::core>({.key = "core",
                                       .label = Phrase("Per core"),
                                       .help = Phrase("Billing units for each core."),
                                       .max = 1e6,
                                       .whenEmpty = Phrase("not set")}),
        member<&BillingWeights::memoryGib>({.key = "memoryGib",
                                            .label = Phrase("Per GiB"),
                                            .help = Phrase("Billing units for each GiB of memory."),
                                            .max = 1e6,
                                            .whenEmpty = Phrase("not set")}),
        member<&BillingWeights::gpu>({.key = "gpu",
                                      .label = Phrase("Per GPU"),
                                      .help = Phrase("Billing units for each GPU."),
                                      .max = 1e6,
                                      .whenEmpty = Phrase("not set")}),
        member<&BillingWeights::node>({.key = "node",
                                       .label = Phrase("Per node"),
                                       .help = Phrase("Billing units for each node."),
                                       .max = 1e6,
                                       .whenEmpty = Phrase("not set")}),
    };
    return schema;
}

const Schema &NodeRate::describe()
{
    static const Schema schema{
        member<&NodeRate::nodeType>({.key = "nodeType",
                                     .label = Phrase("Node type"),
                                     .help = Phrase("The nodes that are charged at these weights."),
                                     .refersTo = "nodeTypes",
                                     .column = true}),
        member<&NodeRate::weights>({.key = "weights",
                                    .label = Phrase("Billing weights"),
                                    .help = Phrase("These replace all of the partition's.")}),
    };
    return schema;
}

const Schema &MemoryRules::describe()
{
    static const Schema schema{
        member<&MemoryRules::defaultPerCoreMib>({.key = "defaultPerCore",
                                                 .label = Phrase("Default per core"),
                                                 .help = Phrase("For jobs that ask for no memory (DefMemPerCPU)."),
                                                 .notation = Notation::Memory,
                                                 .min = 1,
                                                 .whenEmpty = Phrase("not set")}),
        member<&MemoryRules::defaultPerNodeMib>(
            {.key = "defaultPerNode",
             .label = Phrase("Default per node"),
             .help = Phrase("Used where no default per core is set (DefMemPerNode)."),
             .notation = Notation::Memory,
             .min = 1,
             .whenEmpty = Phrase("not set")}),
        member<&MemoryRules::maxPerCoreMib>(
            {.key = "maxPerCore",
             .label = Phrase("Most per core"),
             .help = Phrase("A job that needs more is given more cores (MaxMemPerCPU)."),
             .notation = Notation::Memory,
             .min = 1,
             .whenEmpty = Phrase("no limit")}),
    };
    return schema;
}

const Schema &Partition::describe()
{
    static const Schema schema{
        member<&Partition::name>(
            {.key = "name", .label = Phrase("Name"), .help = Phrase("As jobs name it."), .column = true}),
        member<&Partition::isDefault>({.key = "default",
                                       .label = Phrase("Default"),
                                       .help = Phrase("Takes the jobs that name no partition."),
                                       .column = true}),
        member<&Partition::maxTime>({.key = "maxTime",
                                     .label = Phrase("Longest job"),
                                     .help = Phrase("Jobs with a longer time limit cannot run here (MaxTime)."),
                                     .notation = Notation::Duration,
                                     .min = 1,
                                     .whenEmpty = Phrase("no limit"),
                                     .column = true}),
        member<&Partition::maxNodes>({.key = "maxNodes",
                                      .label = Phrase("Most nodes per job"),
                                      .help = Phrase("Wider jobs cannot run here (MaxNodes)."),
                                      .min = 1,
                                      .whenEmpty = Phrase("no limit"),
                                      .column = true}),
        member<&Partition::wholeNodes>({.key = "wholeNodes",
                                        .label = Phrase("Whole nodes only"),
                                        .help = Phrase("Jobs never share a node (OverSubscribe=EXCLUSIVE)."),
                                        .column = true}),
        member<&Partition::oneUserPerNode>(
            {.key = "oneUserPerNode",
             .label = Phrase("One user on a node"),
             .help = Phrase("Jobs share a node only with their user's other jobs (ExclusiveUser)."),
             .advanced = true}),
        member<&Partition::formerNames>(
            {.key = "formerNames",
             .label = Phrase("Also takes jobs of"),
             .help = Phrase("Partitions that the history names but the cluster no longer has, "
                            "separated by commas. Add (none) for jobs that name no partition."),
             .whenEmpty = Phrase("no other partition"),
             .advanced = true}),
        member<&Partition::overflowOf>(
            {.key = "overflowOf",
             .label = Phrase("Overflow for"),
             .help =
                 Phrase("Jobs of these partitions queue here as well if they fit, as a job_submit plugin arranges."),
             .whenEmpty = Phrase("none"),
             .refersTo = "partitions",
             .advanced = true}),
        member<&Partition::isHidden>(
            {.key = "hidden",
             .label = Phrase("Hidden"),
             .help =
                 Phrase("Users do not see it, as with one kept for maintenance (Hidden). Jobs that name no partition "
                        "go there only if they fit no other."),
             .advanced = true}),
        member<&Partition::memory>({.key = "memory",
                                    .label = Phrase("Memory"),
                                    .help = Phrase("These replace the cluster's own rules."),
                                    .advanced = true}),
        member<&Partition::defaultTime>({.key = "defaultTime",
                                         .label = Phrase("Default time limit"),
                                         .help = Phrase("For jobs that give none (DefaultTime)."),
                                         .notation = Notation::Duration,
                                         .min = 1,
                                         .whenEmpty = Phrase("the longest allowed"),
                                         .advanced = true}),
        member<&Partition::priorityTier>(
            {.key = "priorityTier",
             .label = Phrase("Priority tier"),
             .help = Phrase("Jobs of a higher tier go first, whatever their priority (PriorityTier)."),
             .max = 65533,
             .advanced = true}),
        member<&Partition::priorityFactor>({.key = "priorityFactor",
                                            .label = Phrase("Priority factor"),
                                            .help = Phrase("Counts towards a job's priority (PriorityJobFactor)."),
                                            .max = 65533,
                                            .advanced = true}),
        member<&Partition::qos>({.key = "qos",
                                 .label = Phrase("Partition QOS"),
                                 .help = Phrase("Its limits apply to every job here (QOS)."),
                                 .whenEmpty = Phrase("none"),
                                 .refersTo = "qos",
                                 .advanced = true}),
        member<&Partition::allowedQos>({.key = "allowedQos",
                                        .label = Phrase("Allowed QOS"),
                                        .help = Phrase("Jobs of any other QOS cannot run here (AllowQos)."),
                                        .whenEmpty = Phrase("all"),
                                        .refersTo = "qos",
                                        .advanced = true}),
        member<&Partition::allowedAccounts>({.key = "allowedAccounts",
                                             .label = Phrase("Allowed accounts"),
                                             .help = Phrase("Names separated by commas (AllowAccounts)."),
                                             .whenEmpty = Phrase("all"),
                                             .advanced = true}),
        member<&Partition::deniedAccounts>({.key = "deniedAccounts",
                                            .label = Phrase("Denied accounts"),
                                            .help = Phrase("Names separated by commas (DenyAccounts)."),
                                            .whenEmpty = Phrase("none"),
                                            .advanced = true}),
        member<&Partition::preemptMode>({.key = "preemptMode",
                                         .label = Phrase("Preempted jobs are"),
                                         .help = Phrase("Applies when preemption is by partition (PreemptMode)."),
                                         .choices = preemptModeChoices(),
                                         .advanced = true}),
        member<&Partition::graceTime>({.key = "graceTime",
                                       .label = Phrase("Grace time"),
                                       .help = Phrase("How long a preempted job may go on (GraceTime)."),
                                       .notation = Notation::Duration,
                                       .advanced = true}),
        member<&Partition::billing>(
            {.key = "billing",
             .label = Phrase("Billing weights"),
             .help = Phrase("What counts as usage, for budgets and fair share (TRESBillingWeights)."),
             .advanced = true}),
        member<&Partition::rates>(
            {.key = "rates",
             .label = Phrase("Rates by node type"),
             .help = Phrase("What budgets are charged for dearer or cheaper nodes, such as each GPU model."),
             .advanced = true}),
        member<&Partition::coreStep>(
            {.key = "coreStep",
             .label = Phrase("Allocate in steps of"),
             .help = Phrase("A job is given, and charged for, a multiple of this on each node."),
             .unit = Phrase("cores"),
             .min = 1,
             .max = 65536,
             .whenEmpty = Phrase("single cores"),
             .advanced = true}),
        member<&Partition::promisedStart>({.key = "promisedStart",
                                           .label = Phrase("Start promised within"),
                                           .help = Phrase("The results say how often it is kept. It moves no job."),
                                           .notation = Notation::Duration,
                                           .whenEmpty = Phrase("no promise"),
                                           .advanced = true}),
    };
    return schema;
}

} // namespace corehour

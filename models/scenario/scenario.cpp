#include "models/scenario/scenario.h"

#include "models/core/describe.h"
#include "models/core/field_path.h"

namespace corehour {

const Schema &Scenario::describe()
{
    static const Schema schema{
        member<&Scenario::study>(
            {.key = "study", .label = "Study", .help = "The terms on which all options are compared.", .shared = true}),
        member<&Scenario::nodeTypes>({.key = "nodeTypes",
                                      .label = "Node types",
                                      .help = "Each kind of node, with its hardware, power and price."}),
        member<&Scenario::groups>({.key = "groups",
                                   .label = "Node groups",
                                   .help = "How many nodes there are of each type, and which partitions they serve."}),
        member<&Scenario::partitions>(
            {.key = "partitions",
             .label = "Partitions",
             .help = "The queues that jobs are sent to. Node groups name the ones they join."}),
        member<&Scenario::scheduling>(
            {.key = "scheduling", .label = "Scheduling", .help = "How waiting jobs are chosen and placed."}),
        member<&Scenario::qos>(
            {.key = "qos", .label = "QOS", .help = "Levels of service, each with its priority and limits."}),
        member<&Scenario::associations>(
            {.key = "associations",
             .label = "Accounts and users",
             .help = "The fair-share tree and its limits. Anyone not listed has one share."}),
        member<&Scenario::reservations>({.key = "reservations",
                                         .label = "Reservations",
                                         .help = "Nodes set aside for a time, as for maintenance."}),
        member<&Scenario::fabrics>(
            {.key = "fabrics",
             .label = "Interconnects",
             .help = "Sized as fat trees, for their price and power. They do not change run times.",
             .changesSchedule = false}),
        member<&Scenario::storage>({.key = "storage",
                                    .label = "Storage",
                                    .help = "Counted for price, power and space. It does not change run times.",
                                    .changesSchedule = false}),
        member<&Scenario::facility>({.key = "facility",
                                     .label = "Machine room",
                                     .help = "What it costs to power the cluster.",
                                     .changesSchedule = false}),
        // The recipe reaches a schedule through the workload that it makes.
        member<&Scenario::generator>(
            {.key = "generator",
             .label = "Generator",
             .help =
                 "Makes a workload where there is no history. It is sized on the baseline and shared by all options.",
             .changesSchedule = false,
             .shared = true}),
        member<&Scenario::selection>({.key = "selection",
                                      .label = "Filter",
                                      .help = "Only the jobs that pass are replayed. The others stay in the project.",
                                      .shared = true}),
    };
    return schema;
}

Hash scheduleInputsHash(const Scenario &scenario)
{
    return hashOf(scenario, [](const Member &member) { return member.changesSchedule; });
}

} // namespace corehour

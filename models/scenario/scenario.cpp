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
        member<&Scenario::budgets>(
            {.key = "budgets",
             .label = "Budgets",
             .help = "The service units that pay for jobs. A job that no budget covers runs uncharged."}),
        member<&Scenario::fabrics>(
            {.key = "fabrics", .label = "Interconnects", .help = "The networks between nodes, and to storage."}),
        member<&Scenario::storage>(
            {.key = "storage", .label = "Storage", .help = "Each tier, with its size, speed, price and purge rules."}),
        member<&Scenario::serviceNodes>({.key = "serviceNodes",
                                         .label = "Service nodes",
                                         .help = "Login, portal and management nodes, which run no jobs."}),
        member<&Scenario::facility>({.key = "facility",
                                     .label = "Machine room",
                                     .help = "Its limits, and what it costs to house and power the cluster.",
                                     .changesSchedule = false}),
        member<&Scenario::finance>({.key = "finance",
                                    .label = "Running costs",
                                    .help = "What the cluster costs besides hardware and energy.",
                                    .changesSchedule = false}),
        member<&Scenario::fundingSources>(
            {.key = "fundingSources", .label = "Funding sources", .help = "Who pays.", .changesSchedule = false}),
        member<&Scenario::jobClasses>(
            {.key = "jobClasses",
             .label = "Job classes",
             .help = "Rules that sort imported and generated jobs alike. The first that matches wins."}),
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
        member<&Scenario::demand>({.key = "demand",
                                   .label = "Demand",
                                   .help = "How much work is expected, and how long it may wait.",
                                   .changesSchedule = false,
                                   .shared = true}),
        member<&Scenario::search>({.key = "search",
                                   .label = "Search",
                                   .help = "What a search may buy, and what it looks for.",
                                   .changesSchedule = false,
                                   .shared = true}),
    };
    return schema;
}

Hash scheduleInputsHash(const Scenario &scenario)
{
    return hashOf(scenario, [](const Member &member) { return member.changesSchedule; });
}

} // namespace corehour

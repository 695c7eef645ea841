#include "models/scenario/plan/scenario.h"

#include "models/core/describe.h"
#include "models/core/field_path.h"

namespace corehour {

const Schema &Scenario::describe()
{
    static const Schema schema{
        member<&Scenario::study>({.key = "study",
                                  .label = Phrase("Study"),
                                  .help = Phrase("The terms on which all options are compared."),
                                  .shared = true}),
        member<&Scenario::nodeTypes>({.key = "nodeTypes",
                                      .label = Phrase("Node types"),
                                      .help = Phrase("Each kind of node, with its hardware, power and price.")}),
        member<&Scenario::groups>(
            {.key = "groups",
             .label = Phrase("Node groups"),
             .help = Phrase("How many nodes there are of each type, and which partitions they serve.")}),
        member<&Scenario::partitions>(
            {.key = "partitions",
             .label = Phrase("Partitions"),
             .help = Phrase("The queues that jobs are sent to. Node groups name the ones they join.")}),
        member<&Scenario::scheduling>({.key = "scheduling",
                                       .label = Phrase("Scheduling"),
                                       .help = Phrase("How waiting jobs are chosen and placed.")}),
        member<&Scenario::qos>({.key = "qos",
                                .label = Phrase("QOS"),
                                .help = Phrase("Levels of service, each with its priority and limits.")}),
        member<&Scenario::associations>(
            {.key = "associations",
             .label = Phrase("Accounts and users"),
             .help = Phrase("The fair-share tree and its limits. Anyone not listed has one share.")}),
        member<&Scenario::reservations>({.key = "reservations",
                                         .label = Phrase("Reservations"),
                                         .help = Phrase("Nodes set aside for a time, as for maintenance.")}),
        member<&Scenario::inferred>(
            {.key = "inferred",
             .label = Phrase("Inferred rules"),
             .help = Phrase(
                 "What the recorded starts show and no file states. Correct it here, or change it in an option.")}),
        member<&Scenario::allocations>(
            {.key = "budgets",
             .label = Phrase("Budgets"),
             .help = Phrase("The service units that pay for jobs. A job that no budget covers runs uncharged.")}),
        member<&Scenario::fabrics>({.key = "fabrics",
                                    .label = Phrase("Interconnects"),
                                    .help = Phrase("The networks between nodes, and to storage.")}),
        member<&Scenario::storage>({.key = "storage",
                                    .label = Phrase("Storage"),
                                    .help = Phrase("Each tier, with its size, speed, price and purge rules.")}),
        member<&Scenario::serviceNodes>({.key = "serviceNodes",
                                         .label = Phrase("Service nodes"),
                                         .help = Phrase("Login, portal and management nodes, which run no jobs.")}),
        member<&Scenario::facility>({.key = "facility",
                                     .label = Phrase("Machine room"),
                                     .help = Phrase("Its limits, and what it costs to house and power the cluster."),
                                     .changesSchedule = false}),
        member<&Scenario::finance>({.key = "finance",
                                    .label = Phrase("Running costs"),
                                    .help = Phrase("What the cluster costs besides hardware and energy."),
                                    .changesSchedule = false}),
        member<&Scenario::fundingSources>({.key = "fundingSources",
                                           .label = Phrase("Funding sources"),
                                           .help = Phrase("Who pays."),
                                           .changesSchedule = false}),
        member<&Scenario::jobClasses>(
            {.key = "jobClasses",
             .label = Phrase("Job classes"),
             .help = Phrase("Rules that sort imported and generated jobs alike. The first that matches wins.")}),
        // The recipe reaches a schedule through the workload that it makes.
        member<&Scenario::generator>(
            {.key = "generator",
             .label = Phrase("Generator"),
             .help = Phrase(
                 "Makes a workload where there is no history. It is sized on the baseline and shared by all options."),
             .changesSchedule = false,
             .shared = true}),
        member<&Scenario::selection>(
            {.key = "selection",
             .label = Phrase("Filter"),
             .help = Phrase("Only the jobs that pass are replayed. The others stay in the project."),
             .shared = true}),
        member<&Scenario::demand>({.key = "demand",
                                   .label = Phrase("Demand"),
                                   .help = Phrase("How much work is expected, and how long it may wait."),
                                   .changesSchedule = false,
                                   .shared = true}),
        member<&Scenario::search>({.key = "search",
                                   .label = Phrase("Search"),
                                   .help = Phrase("What a search may buy, and what it looks for."),
                                   .changesSchedule = false,
                                   .shared = true}),
        member<&Scenario::tender>(
            {.key = "tender",
             .label = Phrase("Tender"),
             .help = Phrase("What a bid must meet, besides the budget and the machine room's limits."),
             .changesSchedule = false,
             .shared = true}),
        member<&Scenario::bid>({.key = "bid",
                                .label = Phrase("Terms of the bid"),
                                .help = Phrase("What a bid for a whole system says besides its hardware."),
                                .changesSchedule = false}),
        member<&Scenario::report>({.key = "report",
                                   .label = Phrase("Report"),
                                   .help = Phrase("Its heading, its chapters and your notes."),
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

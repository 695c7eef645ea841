#include "models/scenario/demand.h"

#include "models/core/describe.h"

namespace corehour {

const Schema &PlannedDemand::describe()
{
    static const Schema schema{
        member<&PlannedDemand::name>(
            {.key = "name", .label = "Name", .help = "Such as New GPU lab.", .changesSchedule = false, .column = true}),
        member<&PlannedDemand::from>({.key = "from",
                                      .label = "From",
                                      .help = "The day on which its jobs begin, as 2028-01-01.",
                                      .whenEmpty = "the plan's start",
                                      .column = true}),
        member<&PlannedDemand::partition>({.key = "partition",
                                           .label = "Partition",
                                           .help = "Where its jobs are sent.",
                                           .whenEmpty = "the default",
                                           .refersTo = "partitions",
                                           .column = true}),
        member<&PlannedDemand::jobsPerDay>(
            {.key = "jobsPerDay", .label = "Jobs a day", .help = "On average.", .max = 1e5, .column = true}),
        member<&PlannedDemand::cores>({.key = "cores",
                                       .label = "Cores",
                                       .help = "What each job asks for.",
                                       .min = 1,
                                       .max = 1e7,
                                       .column = true}),
        member<&PlannedDemand::gpus>({.key = "gpus",
                                      .label = "GPUs per node",
                                      .help = "What each job asks for, of any model.",
                                      .max = 1024,
                                      .column = true}),
        member<&PlannedDemand::memoryPerCoreMib>({.key = "memoryPerCore",
                                                  .label = "Memory per core",
                                                  .help = "What each job asks for.",
                                                  .notation = Notation::Memory,
                                                  .min = 1,
                                                  .max = 100 * tebibyte,
                                                  .whenEmpty = "the default"}),
        member<&PlannedDemand::medianRunTime>({.key = "medianRunTime",
                                               .label = "Median run time",
                                               .help = "Half of the jobs are shorter.",
                                               .notation = Notation::Duration,
                                               .min = 1,
                                               .max = year,
                                               .column = true}),
        member<&PlannedDemand::users>({.key = "users",
                                       .label = "Users",
                                       .help = "They share the jobs, and count in fair share.",
                                       .min = 1,
                                       .max = 1e5}),
    };
    return schema;
}

const Schema &Demand::describe()
{
    static const Schema schema{
        member<&Demand::waitTarget>(
            {.key = "waitTarget",
             .label = "Wait target",
             .help =
                 "The longest wait that the site accepts. Sustainable load is the most demand that stays within it.",
             .notation = Notation::Duration,
             .min = minute,
             .max = year}),
        member<&Demand::waitMeasure>(
            {.key = "waitMeasure",
             .label = "Measured as",
             .help = "The mean is ruled by many small jobs; weighting by core-hours gives the large ones their due.",
             .choices = {{"mean", "Mean wait"},
                         {"p95", "95th percentile"},
                         {"weighted", "Mean weighted by core-hours"}}}),
        member<&Demand::lowGrowthPercent>({.key = "lowGrowth",
                                           .label = "Low growth",
                                           .help = "Of the demand in the history.",
                                           .unit = "% a year",
                                           .min = -50,
                                           .max = 200}),
        member<&Demand::middleGrowthPercent>({.key = "middleGrowth",
                                              .label = "Middle growth",
                                              .help = "The expected case, on which costs and rates rest.",
                                              .unit = "% a year",
                                              .min = -50,
                                              .max = 200}),
        member<&Demand::highGrowthPercent>({.key = "highGrowth",
                                            .label = "High growth",
                                            .help = "Of the demand in the history.",
                                            .unit = "% a year",
                                            .min = -50,
                                            .max = 200}),
        member<&Demand::planned>(
            {.key = "planned", .label = "Planned demand", .help = "New work on top of the history and its growth."}),
        member<&Demand::judgedOn>({.key = "judgedOn",
                                   .label = "Judge the options on",
                                   .help = "They are ranked on the nodes in service on this day, and the demand that "
                                           "middle growth gives by then.",
                                   .whenEmpty = "the day all planned nodes and demand are there",
                                   .advanced = true}),
        member<&Demand::replicas>({.key = "replicas",
                                   .label = "Replicas",
                                   .help = "Resampled workloads that every option replays. Four times as many halve "
                                           "the ranges. With none, there is no recommendation.",
                                   .max = 1000,
                                   .advanced = true}),
        member<&Demand::sampleWeeks>({.key = "sampleWeeks",
                                      .label = "Length of a replica",
                                      .help = "Scored after the warm-up.",
                                      .unit = "weeks",
                                      .min = 1,
                                      .max = 104,
                                      .advanced = true}),
    };
    return schema;
}

} // namespace corehour

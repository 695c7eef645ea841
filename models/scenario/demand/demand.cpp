#include "models/scenario/demand/demand.h"

#include "models/core/describe.h"
#include <cmath>

namespace corehour {

double PlannedDemand::meanHours() const
{
    return toHours(medianRunTime) * std::exp(std::pow(std::log(runTimeSpread), 2) / 2);
}

double PlannedDemand::dailyJobs() const
{
    return hoursPerYear ? *hoursPerYear / toDays(year) / ((gpus > 0 ? gpus : cores) * meanHours()) : jobsPerDay;
}

const Schema &PlannedDemand::describe()
{
    static const Schema schema{
        member<&PlannedDemand::name>({.key = "name",
                                      .label = Phrase("Name"),
                                      .help = Phrase("Such as New GPU lab."),
                                      .changesSchedule = false,
                                      .column = true}),
        member<&PlannedDemand::from>({.key = "from",
                                      .label = Phrase("Starts on"),
                                      .help = Phrase("The day on which its jobs begin, as 2028-01-01."),
                                      .whenEmpty = Phrase("the plan's start"),
                                      .column = true}),
        member<&PlannedDemand::partition>({.key = "partition",
                                           .label = Phrase("Partition"),
                                           .help = Phrase("Where its jobs are sent."),
                                           .whenEmpty = Phrase("the default"),
                                           .refersTo = "partitions",
                                           .column = true}),
        member<&PlannedDemand::jobsPerDay>({.key = "jobsPerDay",
                                            .label = Phrase("Jobs a day"),
                                            .help = Phrase("On average. Not used where the hours a year are given."),
                                            .max = 1e5,
                                            .column = true}),
        member<&PlannedDemand::hoursPerYear>(
            {.key = "hoursPerYear",
             .label = Phrase("Hours a year"),
             .help = Phrase("GPU-hours, or core-hours where the jobs use no GPU. It replaces the jobs a day."),
             .max = 1e11,
             .whenEmpty = Phrase("from the jobs a day"),
             .column = true}),
        member<&PlannedDemand::cores>({.key = "cores",
                                       .label = Phrase("Cores"),
                                       .help = Phrase("What each job asks for."),
                                       .min = 1,
                                       .max = 1e7,
                                       .column = true}),
        member<&PlannedDemand::gpus>({.key = "gpus",
                                      .label = Phrase("GPUs per node"),
                                      .help = Phrase("What each job asks for."),
                                      .max = 1024,
                                      .column = true}),
        member<&PlannedDemand::gpuModel>({.key = "gpuModel",
                                          .label = Phrase("GPU model"),
                                          .help = Phrase("As jobs name it, such as h200."),
                                          .whenEmpty = Phrase("any")}),
        member<&PlannedDemand::memoryPerCoreMib>({.key = "memoryPerCore",
                                                  .label = Phrase("Memory per core"),
                                                  .help = Phrase("What each job asks for."),
                                                  .notation = Notation::Memory,
                                                  .min = 1,
                                                  .max = 100 * tebibyte,
                                                  .whenEmpty = Phrase("the default")}),
        member<&PlannedDemand::medianRunTime>({.key = "medianRunTime",
                                               .label = Phrase("Median run time"),
                                               .help = Phrase("Half of the jobs are shorter."),
                                               .notation = Notation::Duration,
                                               .min = 1,
                                               .max = year,
                                               .column = true}),
        member<&PlannedDemand::users>({.key = "users",
                                       .label = Phrase("Users"),
                                       .help = Phrase("They share the jobs, and count in fair share."),
                                       .min = 1,
                                       .max = 1e5}),
    };
    return schema;
}

const Schema &Pool::describe()
{
    static const Schema schema{
        member<&Pool::name>(
            {.key = "name", .label = Phrase("Name"), .help = Phrase("What users queue for."), .column = true}),
        member<&Pool::partitions>(
            {.key = "partitions",
             .label = Phrase("Partitions"),
             .help = Phrase("A job is in the first pool whose conditions it meets, or else in the last."),
             .whenEmpty = Phrase("all"),
             .refersTo = "partitions",
             .column = true}),
        member<&Pool::needsGpus>({.key = "needsGpus",
                                  .label = Phrase("Only jobs with GPUs"),
                                  .help = Phrase("For partitions that hold nodes with and without them."),
                                  .column = true}),
        member<&Pool::memoryAboveMib>(
            {.key = "memoryAbove",
             .label = Phrase("Memory above"),
             .help = Phrase("Only jobs that ask for more than this on a node, or for one of the features."),
             .notation = Notation::Memory,
             .max = 1e12,
             .whenEmpty = Phrase("any")}),
        member<&Pool::features>(
            {.key = "features",
             .label = Phrase("Features"),
             .help = Phrase("Only jobs whose constraint names one of these, or that ask for that much memory."),
             .whenEmpty = Phrase("any")}),
        member<&Pool::waitTarget>({.key = "waitTarget",
                                   .label = Phrase("Wait target"),
                                   .help = Phrase("The longest wait that this pool's users accept."),
                                   .notation = Notation::Duration,
                                   .min = minute,
                                   .max = year,
                                   .whenEmpty = Phrase("the plan's"),
                                   .column = true}),
        member<&Pool::growthPercent>({.key = "growth",
                                      .label = Phrase("Middle growth"),
                                      .help = Phrase("Low and high growth lie as far from it as the plan's do."),
                                      .unit = Phrase("% a year"),
                                      .min = -50,
                                      .max = 200,
                                      .whenEmpty = Phrase("the plan's"),
                                      .column = true}),
    };
    return schema;
}

const Schema &Demand::describe()
{
    static const Schema schema{
        member<&Demand::waitTarget>({.key = "waitTarget",
                                     .label = Phrase("Wait target"),
                                     .help = Phrase("The wait that the site accepts, by the measure below. Sustainable "
                                                    "load is the most demand that stays within it."),
                                     .notation = Notation::Duration,
                                     .min = minute,
                                     .max = year}),
        member<&Demand::waitMeasure>(
            {.key = "waitMeasure",
             .label = Phrase("Measured as"),
             .help = Phrase(
                 "The mean is ruled by many small jobs; weighting by core-hours gives the large ones their due."),
             .choices = {{"mean", Phrase("Mean wait")},
                         {"p95", Phrase("95th percentile")},
                         {"weighted", Phrase("Mean weighted by core-hours")}}}),
        member<&Demand::lowGrowthPercent>(
            {.key = "lowGrowth",
             .label = Phrase("Low growth"),
             .help = Phrase("How fast demand rises from that of the workload, in the cautious case."),
             .unit = Phrase("% a year"),
             .min = -50,
             .max = 200}),
        member<&Demand::middleGrowthPercent>({.key = "middleGrowth",
                                              .label = Phrase("Middle growth"),
                                              .help = Phrase("The expected case, on which costs and rates rest."),
                                              .unit = Phrase("% a year"),
                                              .min = -50,
                                              .max = 200}),
        member<&Demand::highGrowthPercent>(
            {.key = "highGrowth",
             .label = Phrase("High growth"),
             .help = Phrase("How fast demand rises from that of the workload, in the steep case."),
             .unit = Phrase("% a year"),
             .min = -50,
             .max = 200}),
        member<&Demand::pools>({.key = "pools",
                                .label = Phrase("Pools"),
                                .help = Phrase("What users queue for, such as CPU, GPU and large memory. With none "
                                               "listed, they are found from the partitions.")}),
        member<&Demand::planned>({.key = "planned",
                                  .label = Phrase("Planned demand"),
                                  .help = Phrase("New work on top of the history and its growth.")}),
        member<&Demand::judgedOn>(
            {.key = "judgedOn",
             .label = Phrase("Judge the options on"),
             .help =
                 Phrase("They are then ranked on this day alone, with the demand that middle growth gives by then."),
             .whenEmpty = Phrase("every month of the plan"),
             .advanced = true}),
        member<&Demand::replicas>({.key = "replicas",
                                   .label = Phrase("Replicas"),
                                   .help = Phrase("The parts of the history from whose differences the ranges come. "
                                                  "With none, there is no recommendation."),
                                   .max = 1000}),
        member<&Demand::sampleWeeks>(
            {.key = "sampleWeeks",
             .label = Phrase("Length of a replica"),
             .help =
                 Phrase("Of a history that is longer than all the replicas together, a study takes only such parts."),
             .unit = Phrase("weeks"),
             .min = 1,
             .max = 104,
             .advanced = true}),
    };
    return schema;
}

} // namespace corehour

#include "models/scenario/demand/workload_recipe.h"

#include "models/core/describe.h"

namespace corehour {

const Schema &GeneratedClass::describe()
{
    using Class = GeneratedClass;
    static const Schema schema{
        member<&Class::name>({.key = "name",
                              .label = Phrase("Name"),
                              .help = Phrase("For your own reference."),
                              .changesSchedule = false,
                              .column = true}),
        member<&Class::share>({.key = "share",
                               .label = Phrase("Share"),
                               .help = Phrase("Its part of the core-hours, relative to the other kinds."),
                               .max = 1e9,
                               .column = true}),
        member<&Class::partition>({.key = "partition",
                                   .label = Phrase("Partition"),
                                   .help = Phrase("Where its jobs are sent."),
                                   .whenEmpty = Phrase("the default"),
                                   .refersTo = "partitions",
                                   .column = true}),
        member<&Class::minCores>({.key = "minCores",
                                  .label = Phrase("Fewest cores"),
                                  .help = Phrase("Job sizes double from here, each equally often."),
                                  .min = 1,
                                  .max = 1e7,
                                  .column = true}),
        member<&Class::maxCores>({.key = "maxCores",
                                  .label = Phrase("Most cores"),
                                  .help = Phrase("The size of the largest job."),
                                  .min = 1,
                                  .max = 1e7,
                                  .column = true}),
        member<&Class::coresPerNode>({.key = "coresPerNode",
                                      .label = Phrase("Cores per node"),
                                      .help = Phrase("Larger jobs span several nodes."),
                                      .min = 1,
                                      .max = 65533,
                                      .whenEmpty = Phrase("as the largest node has")}),
        member<&Class::memoryPerCoreMib>({.key = "memoryPerCore",
                                          .label = Phrase("Memory per core"),
                                          .help = Phrase("What each job asks for."),
                                          .notation = Notation::Memory,
                                          .min = 1,
                                          .max = 100 * tebibyte,
                                          .whenEmpty = Phrase("the default")}),
        member<&Class::gpusPerNode>({.key = "gpusPerNode",
                                     .label = Phrase("GPUs per node"),
                                     .help = Phrase("What each job asks for."),
                                     .max = 1024,
                                     .column = true}),
        member<&Class::gpuModel>({.key = "gpuModel",
                                  .label = Phrase("GPU model"),
                                  .help = Phrase("As a node type names it, such as a100."),
                                  .whenEmpty = Phrase("any")}),
        member<&Class::medianRunTime>({.key = "medianRunTime",
                                       .label = Phrase("Median run time"),
                                       .help = Phrase("Half of the jobs are shorter."),
                                       .notation = Notation::Duration,
                                       .min = 1,
                                       .max = year,
                                       .column = true}),
        member<&Class::runTimeSpread>({.key = "runTimeSpread",
                                       .label = Phrase("Run time spread"),
                                       .help = Phrase("Two jobs in three lie within this factor of the median."),
                                       .unit = Phrase("×"),
                                       .min = 1,
                                       .max = 20}),
        member<&Class::limitAccuracyPercent>(
            {.key = "limitAccuracy",
             .label = Phrase("Limit accuracy"),
             .help = Phrase("The mean run time as a part of the time limit. Backfill plans with the limit."),
             .unit = Phrase("%"),
             .min = 1,
             .max = 100}),
        member<&Class::users>(
            {.key = "users", .label = Phrase("Users"), .help = Phrase("They submit its jobs."), .min = 1, .max = 1e5}),
        member<&Class::userSkew>(
            {.key = "userSkew",
             .label = Phrase("Skew among users"),
             .help =
                 Phrase("At 1 all submit alike. The busiest tenth submit a third of the jobs at 2, and half at 3.3."),
             .min = 1,
             .max = 10,
             .advanced = true}),
        member<&Class::arrayPercent>({.key = "arrays",
                                      .label = Phrase("Arrays"),
                                      .help = Phrase("The part of the submissions that are job arrays."),
                                      .unit = Phrase("%"),
                                      .max = 100}),
        member<&Class::arrayTasks>({.key = "arrayTasks",
                                    .label = Phrase("Tasks per array"),
                                    .help = Phrase("They have one size and similar run times."),
                                    .min = 2,
                                    .max = 1e5}),
        member<&Class::qos>({.key = "qos",
                             .label = Phrase("QOS"),
                             .help = Phrase("What its jobs ask for."),
                             .whenEmpty = Phrase("the default"),
                             .refersTo = "qos",
                             .advanced = true}),
        member<&Class::accounts>(
            {.key = "accounts",
             .label = Phrase("Accounts"),
             .help = Phrase(
                 "The users are dealt out among these, such as the owners of some nodes. Separate them with commas."),
             .whenEmpty = Phrase("one for every four users"),
             .advanced = true}),
    };
    return schema;
}

const Schema &WorkloadRecipe::describe()
{
    static const Schema schema{
        member<&WorkloadRecipe::loadPercent>(
            {.key = "load",
             .label = Phrase("Target load"),
             .help = Phrase("The core-hours asked for, as a part of what the baseline could deliver."),
             .unit = Phrase("%"),
             .min = 1,
             .max = 300}),
        // recipeHash() adds these two only where they are set, so that stored jobs keep their recipe's hash.
        member<&WorkloadRecipe::coreHoursPerYear>(
            {.key = "coreHoursPerYear",
             .label = Phrase("Core-hours a year"),
             .help = Phrase("Of the jobs without GPUs, in the plan's first year. It replaces the target load."),
             .max = 1e11,
             .whenEmpty = Phrase("not set"),
             .changesSchedule = false}),
        member<&WorkloadRecipe::gpuHoursPerYear>(
            {.key = "gpuHoursPerYear",
             .label = Phrase("GPU-hours a year"),
             .help = Phrase("Of the jobs with GPUs, in the plan's first year. It replaces the target load."),
             .max = 1e10,
             .whenEmpty = Phrase("not set"),
             .changesSchedule = false}),
        member<&WorkloadRecipe::weeks>(
            {.key = "weeks",
             .label = Phrase("Length"),
             .help = Phrase("A longer workload gives narrower ranges and takes longer to simulate."),
             .unit = Phrase("weeks"),
             .min = 1,
             .max = 520}),
        member<&WorkloadRecipe::dailySwingPercent>(
            {.key = "dailySwing",
             .label = Phrase("Daily cycle"),
             .help = Phrase("How far submissions rise above their mean at 14:00, and fall below it at night."),
             .unit = Phrase("%"),
             .max = 100}),
        member<&WorkloadRecipe::weekendPercent>(
            {.key = "weekend",
             .label = Phrase("Weekend"),
             .help = Phrase("Submissions on Saturday and Sunday, as a part of a weekday's."),
             .unit = Phrase("%"),
             .max = 100}),
        member<&WorkloadRecipe::seed>({.key = "seed",
                                       .label = Phrase("Seed"),
                                       .help = Phrase("Another seed gives other jobs of the same kinds."),
                                       .max = 1e15,
                                       .advanced = true}),
        member<&WorkloadRecipe::classes>(
            {.key = "classes", .label = Phrase("Kinds of job"), .help = Phrase("What the generator makes.")}),
    };
    return schema;
}

} // namespace corehour

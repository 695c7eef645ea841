#include "models/scenario/workload_recipe.h"

#include "models/core/describe.h"

namespace corehour {

const Schema &GeneratedClass::describe()
{
    using Class = GeneratedClass;
    static const Schema schema{
        member<&Class::name>({.key = "name",
                              .label = "Name",
                              .help = "For your own reference.",
                              .changesSchedule = false,
                              .column = true}),
        member<&Class::share>({.key = "share",
                               .label = "Share",
                               .help = "Its part of the core-hours, relative to the other classes.",
                               .max = 1e9,
                               .column = true}),
        member<&Class::partition>({.key = "partition",
                                   .label = "Partition",
                                   .help = "Where its jobs are sent.",
                                   .whenEmpty = "the default",
                                   .refersTo = "partitions",
                                   .column = true}),
        member<&Class::minCores>({.key = "minCores",
                                  .label = "Fewest cores",
                                  .help = "Job sizes double from here, each equally often.",
                                  .min = 1,
                                  .max = 1e7,
                                  .column = true}),
        member<&Class::maxCores>({.key = "maxCores",
                                  .label = "Most cores",
                                  .help = "The size of the largest job.",
                                  .min = 1,
                                  .max = 1e7,
                                  .column = true}),
        member<&Class::coresPerNode>({.key = "coresPerNode",
                                      .label = "Cores per node",
                                      .help = "Larger jobs span several nodes.",
                                      .min = 1,
                                      .max = 65533,
                                      .whenEmpty = "as the largest node has"}),
        member<&Class::memoryPerCoreMib>({.key = "memoryPerCore",
                                          .label = "Memory per core",
                                          .help = "What each job asks for.",
                                          .notation = Notation::Memory,
                                          .min = 1,
                                          .max = 100 * tebibyte,
                                          .whenEmpty = "the default"}),
        member<&Class::gpusPerNode>({.key = "gpusPerNode",
                                     .label = "GPUs per node",
                                     .help = "What each job asks for.",
                                     .max = 1024,
                                     .column = true}),
        member<&Class::gpuModel>({.key = "gpuModel",
                                  .label = "GPU model",
                                  .help = "As a node type names it, such as a100.",
                                  .whenEmpty = "any"}),
        member<&Class::medianRunTime>({.key = "medianRunTime",
                                       .label = "Median run time",
                                       .help = "Half of the jobs are shorter.",
                                       .notation = Notation::Duration,
                                       .min = 1,
                                       .max = year,
                                       .column = true}),
        member<&Class::runTimeSpread>({.key = "runTimeSpread",
                                       .label = "Run time spread",
                                       .help = "Two jobs in three lie within this factor of the median.",
                                       .min = 1,
                                       .max = 20}),
        member<&Class::limitAccuracyPercent>(
            {.key = "limitAccuracy",
             .label = "Limit accuracy",
             .help = "The mean run time as a part of the time limit. Backfill plans with the limit.",
             .unit = "%",
             .min = 1,
             .max = 100}),
        member<&Class::users>(
            {.key = "users", .label = "Users", .help = "They submit its jobs.", .min = 1, .max = 1e5}),
        member<&Class::userSkew>(
            {.key = "userSkew",
             .label = "Skew among users",
             .help = "At 1 all submit alike. The busiest tenth submit a third of the jobs at 2, and half at 3.3.",
             .min = 1,
             .max = 10,
             .advanced = true}),
        member<&Class::arrayPercent>({.key = "arrays",
                                      .label = "Arrays",
                                      .help = "The part of the submissions that are job arrays.",
                                      .unit = "%",
                                      .max = 100}),
        member<&Class::arrayTasks>({.key = "arrayTasks",
                                    .label = "Tasks per array",
                                    .help = "They have one size and similar run times.",
                                    .min = 2,
                                    .max = 1e5}),
        member<&Class::qos>({.key = "qos",
                             .label = "QOS",
                             .help = "What its jobs ask for.",
                             .whenEmpty = "the default",
                             .refersTo = "qos",
                             .advanced = true}),
        member<&Class::accounts>(
            {.key = "accounts",
             .label = "Accounts",
             .help =
                 "The users are dealt out among these, such as the owners of some nodes. Separate them with commas.",
             .whenEmpty = "one for every four users",
             .advanced = true}),
    };
    return schema;
}

const Schema &WorkloadRecipe::describe()
{
    static const Schema schema{
        member<&WorkloadRecipe::loadPercent>(
            {.key = "load",
             .label = "Target load",
             .help = "The core-hours asked for, as a part of what the baseline could deliver.",
             .unit = "%",
             .min = 1,
             .max = 300}),
        member<&WorkloadRecipe::weeks>({.key = "weeks",
                                        .label = "Length",
                                        .help = "A longer workload gives narrower ranges and takes longer to simulate.",
                                        .unit = "weeks",
                                        .min = 1,
                                        .max = 520}),
        member<&WorkloadRecipe::dailySwingPercent>(
            {.key = "dailySwing",
             .label = "Daily cycle",
             .help = "How far submissions rise above their mean at 14:00, and fall below it at night.",
             .unit = "%",
             .max = 100}),
        member<&WorkloadRecipe::weekendPercent>(
            {.key = "weekend",
             .label = "Weekend",
             .help = "Submissions on Saturday and Sunday, as a part of a weekday's.",
             .unit = "%",
             .max = 100}),
        member<&WorkloadRecipe::seed>(
            {.key = "seed", .label = "Seed", .help = "Another seed gives other jobs of the same kinds.", .max = 1e15}),
        member<&WorkloadRecipe::classes>(
            {.key = "classes", .label = "Kinds of job", .help = "What the generator makes."}),
    };
    return schema;
}

} // namespace corehour

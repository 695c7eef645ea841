#include "models/scenario/job_class.h"

#include "models/core/describe.h"

namespace corehour {

const Schema &JobClass::describe()
{
    static const Schema schema{
        member<&JobClass::name>({.key = "name",
                                 .label = "Name",
                                 .help = "What tables and the report call these jobs.",
                                 .changesSchedule = false,
                                 .column = true}),
        member<&JobClass::partitions>({.key = "partitions",
                                       .label = "Partitions",
                                       .help = "As the jobs name them, separated by commas. A * stands for any text.",
                                       .whenEmpty = "any",
                                       .column = true}),
        member<&JobClass::accounts>({.key = "accounts",
                                     .label = "Accounts",
                                     .help = "As the jobs name them, separated by commas. A * stands for any text.",
                                     .whenEmpty = "any",
                                     .column = true}),
        member<&JobClass::minCores>({.key = "minCores",
                                     .label = "Fewest cores",
                                     .help = "Smaller jobs are not in this class.",
                                     .min = 1,
                                     .whenEmpty = "any",
                                     .column = true}),
        member<&JobClass::maxCores>({.key = "maxCores",
                                     .label = "Most cores",
                                     .help = "Larger jobs are not in this class.",
                                     .min = 1,
                                     .whenEmpty = "any",
                                     .column = true}),
        member<&JobClass::gpus>({.key = "gpus",
                                 .label = "GPUs",
                                 .help = "Whether its jobs ask for GPUs.",
                                 .choices = {{"either", "With or without"}, {"with", "With"}, {"without", "Without"}},
                                 .column = true}),
        member<&JobClass::isInteractive>({.key = "interactive",
                                          .label = "Interactive",
                                          .help = "Such jobs last as long as their users work, on any hardware."}),
        member<&JobClass::communicationPercent>(
            {.key = "communication",
             .label = "Communication",
             .help = "The part of its time that a job on 16 nodes spends on messages, on 100 Gb/s InfiniBand.",
             .unit = "%",
             .max = 99,
             .column = true}),
        member<&JobClass::data>(
            {.key = "data", .label = "Data", .help = "What its jobs read, write and leave behind."}),
    };
    return schema;
}

} // namespace corehour

#include "models/scenario/demand/job_class.h"

#include "models/core/describe.h"

namespace corehour {

const Schema &JobClass::describe()
{
    static const Schema schema{
        member<&JobClass::name>({.key = "name",
                                 .label = Phrase("Name"),
                                 .help = Phrase("What tables and the report call these jobs."),
                                 .changesSchedule = false,
                                 .column = true}),
        member<&JobClass::partitions>(
            {.key = "partitions",
             .label = Phrase("Partitions"),
             .help = Phrase("As the jobs name them, separated by commas. A * stands for any text."),
             .whenEmpty = Phrase("any"),
             .column = true}),
        member<&JobClass::accounts>(
            {.key = "accounts",
             .label = Phrase("Accounts"),
             .help = Phrase("As the jobs name them, separated by commas. A * stands for any text."),
             .whenEmpty = Phrase("any"),
             .column = true}),
        member<&JobClass::minCores>({.key = "minCores",
                                     .label = Phrase("Fewest cores"),
                                     .help = Phrase("Smaller jobs are not in this class."),
                                     .min = 1,
                                     .whenEmpty = Phrase("any"),
                                     .column = true}),
        member<&JobClass::maxCores>({.key = "maxCores",
                                     .label = Phrase("Most cores"),
                                     .help = Phrase("Larger jobs are not in this class."),
                                     .min = 1,
                                     .whenEmpty = Phrase("any"),
                                     .column = true}),
        member<&JobClass::gpus>({.key = "gpus",
                                 .label = Phrase("GPUs"),
                                 .help = Phrase("Whether its jobs ask for GPUs."),
                                 .choices = {{"either", Phrase("With or without")},
                                             {"with", Phrase("With")},
                                             {"without", Phrase("Without")}},
                                 .column = true}),
        member<&JobClass::isInteractive>(
            {.key = "interactive",
             .label = Phrase("Interactive"),
             .help = Phrase("Such jobs last as long as their users work, on any hardware.")}),
        member<&JobClass::communicationPercent>(
            {.key = "communication",
             .label = Phrase("Communication"),
             .help = Phrase("The part of its time that a job on 16 nodes spends on messages, on 100 Gb/s InfiniBand."),
             .unit = Phrase("%"),
             .max = 99,
             .column = true}),
        member<&JobClass::data>({.key = "data",
                                 .label = Phrase("Data"),
                                 .help = Phrase("What its jobs read, write and leave behind."),
                                 .advanced = true}),
    };
    return schema;
}

} // namespace corehour

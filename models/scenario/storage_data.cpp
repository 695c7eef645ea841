#include "models/core/describe.h"
#include "models/scenario/storage.h"

namespace corehour {

const Schema &DataLife::describe()
{
    static const Schema schema{
        member<&DataLife::meanFileMb>({.key = "meanFile",
                                       .label = "Mean file size",
                                       .help = "The bytes held, over the files. NERSC's scratch had about 20 MB.",
                                       .unit = "MB",
                                       .min = 1e-3,
                                       .max = 1e7}),
        member<&DataLife::fileSpread>(
            {.key = "fileSpread",
             .label = "Spread of file sizes",
             .help = "Their geometric standard deviation, for rules that go by size. 35 fits NERSC's scratch.",
             .unit = "×",
             .min = 1,
             .max = 1000,
             .advanced = true}),
        member<&DataLife::wantedDays>({.key = "wanted",
                                       .label = "Stays wanted for",
                                       .help = "A mean. No published figure is known, so the default is assumed.",
                                       .unit = "days",
                                       .min = 1,
                                       .max = 36500}),
        member<&DataLife::rereadDays>({.key = "reread",
                                       .label = "Read again every",
                                       .help = "The mean gap between uses while it is wanted. The default is assumed.",
                                       .unit = "days",
                                       .min = 1,
                                       .max = 36500,
                                       .whenEmpty = "never"}),
        member<&DataLife::changedPercent>(
            {.key = "changed",
             .label = "Changed when used",
             .help = "The part of the data that each use modifies. The rest is only read.",
             .unit = "%",
             .max = 100,
             .advanced = true}),
        member<&DataLife::tidiedPercent>({.key = "tidied",
                                          .label = "Deleted by owners",
                                          .help = "The part that its owners delete once they no longer want it.",
                                          .unit = "%",
                                          .max = 100,
                                          .advanced = true}),
    };
    return schema;
}

const Schema &JobData::describe()
{
    static const Schema schema{
        member<&JobData::tier>({.key = "tier",
                                .label = "Storage tier",
                                .help = "Where these jobs read and write.",
                                .whenEmpty = "none",
                                .refersTo = "storage"}),
        member<&JobData::readGbPerCoreHour>({.key = "read",
                                             .label = "Read per core-hour",
                                             .help = "From that tier. The default is assumed.",
                                             .unit = "GB",
                                             .max = 1e5}),
        member<&JobData::writtenGbPerCoreHour>({.key = "written",
                                                .label = "Written per core-hour",
                                                .help = "To that tier. The default is assumed.",
                                                .unit = "GB",
                                                .max = 1e5}),
        member<&JobData::keptPercent>({.key = "kept",
                                       .label = "Left behind",
                                       .help = "The part of what is written that the job does not delete itself.",
                                       .unit = "%",
                                       .max = 100}),
        member<&JobData::ioPercent>(
            {.key = "io",
             .label = "Time in I/O",
             .help =
                 "The part of its time that a job spends reading and writing on an idle tier. The default is assumed.",
             .unit = "%",
             .max = 100,
             .advanced = true}),
        member<&JobData::localScratchGbPerCore>({.key = "localScratch",
                                                 .label = "Local scratch per core",
                                                 .help = "What a job asks for on its nodes' own disks.",
                                                 .unit = "GB",
                                                 .max = 1e5,
                                                 .advanced = true}),
        member<&JobData::whenLost>({.key = "whenLost",
                                    .label = "Purged data is",
                                    .help = "How data comes back that is wanted after it was deleted.",
                                    .choices = {{"restaged", "Copied in again"}, {"rerun", "Computed again"}},
                                    .advanced = true}),
        member<&JobData::life>({.key = "life",
                                .label = "What is left behind",
                                .help = "Its files, and how long they are used.",
                                .advanced = true}),
    };
    return schema;
}

} // namespace corehour

#include "models/core/describe.h"
#include "models/scenario/storage/storage.h"

namespace corehour {

const Schema &DataLife::describe()
{
    static const Schema schema{
        member<&DataLife::meanFileMb>(
            {.key = "meanFile",
             .label = Phrase("Mean file size"),
             .help = Phrase("The bytes held, over the files. NERSC's scratch had about 20 MB."),
             .unit = Phrase("MB"),
             .min = 1e-3,
             .max = 1e7}),
        member<&DataLife::fileSpread>(
            {.key = "fileSpread",
             .label = Phrase("Spread of file sizes"),
             .help = Phrase("Their geometric standard deviation, for rules that go by size. 35 fits NERSC's scratch."),
             .unit = Phrase("×"),
             .min = 1,
             .max = 1000,
             .advanced = true}),
        member<&DataLife::wantedDays>(
            {.key = "wanted",
             .label = Phrase("Stays wanted for"),
             .help = Phrase("A mean. No published figure is known, so the default is assumed."),
             .unit = Phrase("days"),
             .min = 1,
             .max = 36500}),
        member<&DataLife::rereadDays>(
            {.key = "reread",
             .label = Phrase("Read again every"),
             .help = Phrase("The mean gap between uses while it is wanted. The default is assumed."),
             .unit = Phrase("days"),
             .min = 1,
             .max = 36500,
             .whenEmpty = Phrase("never")}),
        member<&DataLife::changedPercent>(
            {.key = "changed",
             .label = Phrase("Changed when used"),
             .help = Phrase("The part of the data that each use modifies. The rest is only read."),
             .unit = Phrase("%"),
             .max = 100,
             .advanced = true}),
        member<&DataLife::tidiedPercent>(
            {.key = "tidied",
             .label = Phrase("Deleted by owners"),
             .help = Phrase("The part that its owners delete once they no longer want it."),
             .unit = Phrase("%"),
             .max = 100,
             .advanced = true}),
    };
    return schema;
}

const Schema &JobData::describe()
{
    static const Schema schema{
        member<&JobData::tier>({.key = "tier",
                                .label = Phrase("Storage tier"),
                                .help = Phrase("Where these jobs read and write."),
                                .whenEmpty = Phrase("none"),
                                .refersTo = "storage"}),
        member<&JobData::readGbPerCoreHour>({.key = "read",
                                             .label = Phrase("Read per core-hour"),
                                             .help = Phrase("From that tier. The default is assumed."),
                                             .unit = Phrase("GB"),
                                             .max = 1e5}),
        member<&JobData::writtenGbPerCoreHour>({.key = "written",
                                                .label = Phrase("Written per core-hour"),
                                                .help = Phrase("To that tier. The default is assumed."),
                                                .unit = Phrase("GB"),
                                                .max = 1e5}),
        member<&JobData::keptPercent>(
            {.key = "kept",
             .label = Phrase("Left behind"),
             .help = Phrase("The part of what is written that the job does not delete itself."),
             .unit = Phrase("%"),
             .max = 100}),
        member<&JobData::ioPercent>(
            {.key = "io",
             .label = Phrase("Time in I/O"),
             .help = Phrase(
                 "The part of its time that a job spends reading and writing on an idle tier. The default is assumed."),
             .unit = Phrase("%"),
             .max = 100,
             .advanced = true}),
        member<&JobData::localScratchGbPerCore>({.key = "localScratch",
                                                 .label = Phrase("Local scratch per core"),
                                                 .help = Phrase("What a job asks for on its nodes' own disks."),
                                                 .unit = Phrase("GB"),
                                                 .max = 1e5,
                                                 .advanced = true}),
        member<&JobData::whenLost>(
            {.key = "whenLost",
             .label = Phrase("Purged data is"),
             .help = Phrase("How data comes back that is wanted after it was deleted."),
             .choices = {{"restaged", Phrase("Copied in again")}, {"rerun", Phrase("Computed again")}},
             .advanced = true}),
        member<&JobData::life>({.key = "life",
                                .label = Phrase("What is left behind"),
                                .help = Phrase("Its files, and how long they are used."),
                                .advanced = true}),
    };
    return schema;
}

} // namespace corehour

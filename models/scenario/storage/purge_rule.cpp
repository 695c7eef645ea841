#include "models/scenario/storage/purge_rule.h"

#include "models/core/describe.h"

namespace corehour {

const Schema &PurgeRule::describe()
{
    static const Schema schema{
        member<&PurgeRule::name>({.key = "name",
                                  .label = Phrase("Name"),
                                  .help = Phrase("Such as Old files, or When nearly full."),
                                  .changesSchedule = false,
                                  .column = true}),
        member<&PurgeRule::clock>(
            {.key = "clock",
             .label = Phrase("Age counts from"),
             .help = Phrase("Reading and writing are both access. A lease runs from creation, and can be extended."),
             .choices = {{"access", Phrase("Last access")},
                         {"modification", Phrase("Last modification")},
                         {"creation", Phrase("Creation")},
                         {"lease", Phrase("Start of lease")}},
             .column = true}),
        member<&PurgeRule::ageDays>({.key = "age",
                                     .label = Phrase("Purge age"),
                                     .help = Phrase("Older data is purged. For a lease, its term."),
                                     .unit = Phrase("days"),
                                     .max = 36500,
                                     .column = true}),
        member<&PurgeRule::sweepDays>(
            {.key = "sweep",
             .label = Phrase("Sweep every"),
             .help = Phrase("How often the rule is applied. A continuous purge is a daily one."),
             .unit = Phrase("days"),
             .min = 1,
             .max = 730}),
        member<&PurgeRule::graceDays>(
            {.key = "grace",
             .label = Phrase("Notice or grace"),
             .help = Phrase(
                 "How long data stays, and takes room, after its owner is told that it is due or its lease ends."),
             .unit = Phrase("days"),
             .max = 3650,
             .advanced = true}),
        member<&PurgeRule::extensions>(
            {.key = "extensions",
             .label = Phrase("Extensions"),
             .help = Phrase("How often a lease can be renewed for another term. Owners renew what they still want."),
             .max = 100,
             .advanced = true}),
        member<&PurgeRule::highPercent>(
            {.key = "high",
             .label = Phrase("High watermark"),
             .help = Phrase("The rule acts only when the tier is this full, of bytes or of files."),
             .unit = Phrase("%"),
             .min = 1,
             .max = 100,
             .whenEmpty = Phrase("always"),
             .advanced = true}),
        member<&PurgeRule::lowPercent>({.key = "low",
                                        .label = Phrase("Low watermark"),
                                        .help = Phrase("The oldest data goes first, until the tier is down to this."),
                                        .unit = Phrase("%"),
                                        .max = 100,
                                        .whenEmpty = Phrase("all that is due"),
                                        .advanced = true}),
        member<&PurgeRule::minFileGb>({.key = "minFile",
                                       .label = Phrase("Only files from"),
                                       .help = Phrase("Smaller files are left to other rules."),
                                       .unit = Phrase("GB"),
                                       .min = 1e-6,
                                       .max = 1e6,
                                       .whenEmpty = Phrase("any size"),
                                       .advanced = true}),
        member<&PurgeRule::accounts>(
            {.key = "accounts",
             .label = Phrase("Only accounts"),
             .help = Phrase("Such as those with a large quota, as the jobs name them. A * stands for any text."),
             .whenEmpty = Phrase("all"),
             .advanced = true}),
        member<&PurgeRule::exemptAccounts>({.key = "exemptAccounts",
                                            .label = Phrase("Exempt accounts"),
                                            .help = Phrase("What their jobs write is spared. A * stands for any text."),
                                            .whenEmpty = Phrase("none"),
                                            .advanced = true}),
        member<&PurgeRule::exemptPercent>(
            {.key = "exempt",
             .label = Phrase("Exempt data"),
             .help = Phrase("The part of all other new data that is spared, as by its folder."),
             .unit = Phrase("%"),
             .max = 100,
             .advanced = true}),
        member<&PurgeRule::migrateTo>(
            {.key = "migrateTo",
             .label = Phrase("Migrate to"),
             .help = Phrase("The tier that takes the data. What is wanted again is copied back."),
             .whenEmpty = Phrase("delete"),
             .refersTo = "storage"}),
    };
    return schema;
}

} // namespace corehour

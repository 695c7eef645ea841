#include "models/scenario/plan/study.h"

#include "models/core/describe.h"

namespace corehour {

const Schema &Study::describe()
{
    static const Schema schema{
        member<&Study::title>(
            {.key = "title", .label = Phrase("Title"), .help = Phrase("Heads the report."), .changesSchedule = false}),
        member<&Study::summary>({.key = "summary",
                                 .label = Phrase("Summary"),
                                 .help = Phrase("A sentence or two under the report's title."),
                                 .notation = Notation::Prose,
                                 .changesSchedule = false}),
        member<&Study::currency>({.key = "currency",
                                  .label = Phrase("Currency"),
                                  .help = Phrase("A sign or a code. Changing it converts no price."),
                                  .changesSchedule = false}),
        member<&Study::firstYear>({.key = "firstYear",
                                   .label = Phrase("First year"),
                                   .help = Phrase("The plan starts on 1 January of this year."),
                                   .notation = Notation::Year,
                                   .min = 1990,
                                   .max = 2200,
                                   .changesSchedule = false}),
        member<&Study::years>({.key = "years",
                               .label = Phrase("Planning horizon"),
                               .help = Phrase("Costs and delivered hours are summed over this time."),
                               .unit = Phrase("years"),
                               .min = 1,
                               .max = 30,
                               .changesSchedule = false}),
        member<&Study::warmUp>(
            {.key = "warmUp",
             .label = Phrase("Warm-up"),
             .help = Phrase(
                 "A replay starts on an empty machine, so this much of it is not scored; never more than a quarter."),
             .notation = Notation::Duration,
             .max = year,
             .changesSchedule = false,
             .advanced = true}),
        member<&Study::replayFrom>(
            {.key = "replayFrom",
             .label = Phrase("Replay stands for"),
             .help = Phrase("The jobs are moved by whole weeks to begin on about this day, and meet "
                            "the nodes that are in service then."),
             .whenEmpty = Phrase("the plan's start"),
             .changesSchedule = false,
             .advanced = true}),
        member<&Study::seed>({.key = "seed",
                              .label = Phrase("Seed"),
                              .help = Phrase("Another seed gives other node failures and other replicas."),
                              .max = 1e15,
                              .changesSchedule = false,
                              .advanced = true}),
    };
    return schema;
}

const Schema &JobSelection::describe()
{
    static const Schema schema{
        member<&JobSelection::from>({.key = "from",
                                     .label = Phrase("Submitted from"),
                                     .help = Phrase("A day in UTC, as 2026-01-01."),
                                     .whenEmpty = Phrase("the beginning")}),
        member<&JobSelection::until>({.key = "until",
                                      .label = Phrase("Submitted until"),
                                      .help = Phrase("The last day that counts, in UTC."),
                                      .whenEmpty = Phrase("the end")}),
        member<&JobSelection::partitions>({.key = "partitions",
                                           .label = Phrase("Partitions"),
                                           .help = Phrase("As the jobs name them, separated by commas."),
                                           .whenEmpty = Phrase("all")}),
        member<&JobSelection::accounts>({.key = "accounts",
                                         .label = Phrase("Accounts"),
                                         .help = Phrase("As the jobs name them, separated by commas."),
                                         .whenEmpty = Phrase("all")}),
    };
    return schema;
}

} // namespace corehour

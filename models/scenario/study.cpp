#include "models/scenario/study.h"

#include "models/core/describe.h"

namespace corehour {

const Schema &Study::describe()
{
    static const Schema schema{
        member<&Study::title>(
            {.key = "title", .label = "Title", .help = "Heads the report.", .changesSchedule = false}),
        member<&Study::summary>({.key = "summary",
                                 .label = "Summary",
                                 .help = "A sentence or two under the report's title.",
                                 .changesSchedule = false}),
        member<&Study::currency>({.key = "currency",
                                  .label = "Currency",
                                  .help = "A sign or a code. Changing it converts no price.",
                                  .changesSchedule = false}),
        member<&Study::firstYear>({.key = "firstYear",
                                   .label = "First year",
                                   .help = "The plan starts on 1 January of this year.",
                                   .notation = Notation::Year,
                                   .min = 1990,
                                   .max = 2200,
                                   .changesSchedule = false}),
        member<&Study::years>({.key = "years",
                               .label = "Planning horizon",
                               .help = "Costs and delivered hours are summed over this time.",
                               .unit = "years",
                               .min = 1,
                               .max = 30,
                               .changesSchedule = false}),
        member<&Study::warmUp>(
            {.key = "warmUp",
             .label = "Warm-up",
             .help =
                 "A replay starts on an empty machine, so this much of it is not scored; never more than a quarter.",
             .notation = Notation::Duration,
             .max = year,
             .changesSchedule = false}),
        member<&Study::replayFrom>({.key = "replayFrom",
                                    .label = "Replay stands for",
                                    .help = "The jobs are moved by whole weeks to begin on about this day, and meet "
                                            "the nodes that are in service then.",
                                    .whenEmpty = "the plan's start",
                                    .changesSchedule = false,
                                    .advanced = true}),
        member<&Study::seed>({.key = "seed",
                              .label = "Seed",
                              .help = "Another seed gives other node failures and other replicas.",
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
                                     .label = "Submitted from",
                                     .help = "A day in UTC, as 2026-01-01.",
                                     .whenEmpty = "the beginning"}),
        member<&JobSelection::until>({.key = "until",
                                      .label = "Submitted until",
                                      .help = "The last day that counts, in UTC.",
                                      .whenEmpty = "the end"}),
        member<&JobSelection::partitions>({.key = "partitions",
                                           .label = "Partitions",
                                           .help = "As the jobs name them, separated by commas.",
                                           .whenEmpty = "all"}),
        member<&JobSelection::accounts>({.key = "accounts",
                                         .label = "Accounts",
                                         .help = "As the jobs name them, separated by commas.",
                                         .whenEmpty = "all"}),
    };
    return schema;
}

} // namespace corehour

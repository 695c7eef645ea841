#include "models/scenario/policy/inferred.h"

#include "models/core/describe.h"

namespace corehour {

namespace {

Field evidenceField()
{
    return {.key = "evidence",
            .label = Phrase("Evidence"),
            .help = Phrase("What in the record shows it. Clear this to keep a stop that you have corrected when the "
                           "history is learned from again."),
            .notation = Notation::Prose,
            .changesSchedule = false};
}

} // namespace

const Schema &InferredCap::describe()
{
    static const Schema schema{
        member<&InferredCap::isOn>({.key = "isOn",
                                    .label = Phrase("In force"),
                                    .help = Phrase("Switch it off if the site has no such cap."),
                                    .column = true}),
        member<&InferredCap::holder>({.key = "holder",
                                      .label = Phrase("Applies to"),
                                      .help = Phrase("Whose running jobs are added up."),
                                      .choices = {{"user", Phrase("Each user")},
                                                  {"account", Phrase("Each account")},
                                                  {"everyone", Phrase("All users together")}},
                                      .column = true}),
        member<&InferredCap::amount>({.key = "amount",
                                      .label = Phrase("At most"),
                                      .help = Phrase("A job that is larger by itself still runs."),
                                      .min = 1,
                                      .column = true}),
        member<&InferredCap::resource>(
            {.key = "resource",
             .label = Phrase("Counted in"),
             .help = Phrase("What the cap counts."),
             .choices = {{"jobs", Phrase("Running jobs")}, {"cores", Phrase("Cores")}, {"gpus", Phrase("GPUs")}},
             .column = true}),
        member<&InferredCap::qos>({.key = "qos",
                                   .label = Phrase("QOS"),
                                   .help = Phrase("Only the jobs that name this QOS count."),
                                   .whenEmpty = Phrase("all"),
                                   .column = true}),
        member<&InferredCap::partition>({.key = "partition",
                                         .label = Phrase("Partition"),
                                         .help = Phrase("Only the jobs that name this partition count."),
                                         .whenEmpty = Phrase("all"),
                                         .column = true}),
        member<&InferredCap::only>({.key = "only",
                                    .label = Phrase("Only for"),
                                    .help = Phrase("The users or accounts that have this cap."),
                                    .whenEmpty = Phrase("all"),
                                    .column = true}),
        member<&InferredCap::except>(
            {.key = "except", .label = Phrase("Not for"), .help = Phrase("The users or accounts that may pass it.")}),
        member<&InferredCap::evidence>(evidenceField()),
    };
    return schema;
}

const Schema &Stop::describe()
{
    static const Schema schema{
        member<&Stop::start>({.key = "start",
                              .label = Phrase("Start"),
                              .help = Phrase("In UTC, on the workload's own dates."),
                              .notation = Notation::Instant,
                              .max = 1e11,
                              .column = true}),
        member<&Stop::duration>({.key = "duration",
                                 .label = Phrase("Duration"),
                                 .help = Phrase("How long the nodes take no jobs."),
                                 .notation = Notation::Duration,
                                 .min = 1,
                                 .max = 100 * year,
                                 .column = true}),
        member<&Stop::group>({.key = "group",
                              .label = Phrase("Node group"),
                              .help = Phrase("A stop of all groups also stops the nodes that an option buys."),
                              .whenEmpty = Phrase("all"),
                              .column = true}),
        member<&Stop::percentOfNodes>({.key = "percentOfNodes",
                                       .label = Phrase("Nodes out of service"),
                                       .help = Phrase("Where stops overlap, the largest counts."),
                                       .unit = Phrase("%"),
                                       .max = 100,
                                       .column = true}),
        member<&Stop::isPlanned>({.key = "isPlanned",
                                  .label = Phrase("Planned"),
                                  .help = Phrase("No job starts that could run into a planned stop. Any other takes "
                                                 "nodes as their jobs end."),
                                  .column = true}),
        member<&Stop::evidence>(evidenceField()),
    };
    return schema;
}

const Schema &Inferred::describe()
{
    static const Schema schema{
        member<&Inferred::findings>({.key = "findings",
                                     .label = Phrase("Findings"),
                                     .help = Phrase("What the recorded starts showed. The report repeats this."),
                                     .notation = Notation::Prose,
                                     .changesSchedule = false,
                                     .shared = true}),
        member<&Inferred::usesChains>(
            {.key = "usesChains",
             .label = Phrase("Jobs follow other jobs"),
             .help = Phrase("A job that the record shows waiting for its user's earlier job does so in the replay.")}),
        member<&Inferred::usesHolds>(
            {.key = "usesHolds",
             .label = Phrase("Jobs are held"),
             .help = Phrase("A job that let free nodes go by, for no cause that was found, is held for as long.")}),
        member<&Inferred::downtimeFactor>(
            {.key = "downtimeFactor",
             .label = Phrase("Downtime"),
             .help = Phrase("Multiplies the length of every stop: 0.5 for half the downtime, 0 for none."),
             .unit = Phrase("×"),
             .max = 10}),
        member<&Inferred::backfillReach>(
            {.key = "backfillReach",
             .label = Phrase("Backfill reaches"),
             .help = Phrase("How many jobs a pass gets through before its time is up (bf_max_time)."),
             .unit = Phrase("jobs"),
             .min = 1,
             .max = 1e6,
             .whenEmpty = Phrase("as far as is configured")}),
        member<&Inferred::stopsRepeatAfter>(
            {.key = "stopsRepeatAfter",
             .label = Phrase("Stops come again after"),
             .help = Phrase("The length of the history, so that downtime goes on at its rate."),
             .notation = Notation::Duration,
             .min = week,
             .max = 100 * year,
             .whenEmpty = Phrase("never"),
             .advanced = true}),
        member<&Inferred::isLearned>(
            {.key = "isLearned",
             .label = Phrase("Learned"),
             .help = Phrase("Clear this to learn from the history again at the next simulation, as after you have "
                            "corrected the cluster."),
             .changesSchedule = false,
             .shared = true}),
        member<&Inferred::caps>({.key = "caps",
                                 .label = Phrase("Caps"),
                                 .help = Phrase("Levels at which users, accounts or a QOS stayed while their jobs "
                                                "waited beside free nodes.")}),
        member<&Inferred::stops>({.key = "stops",
                                  .label = Phrase("Stops"),
                                  .help = Phrase("Times in which nodes ran nothing while several users waited.")}),
    };
    return schema;
}

} // namespace corehour

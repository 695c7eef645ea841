#include "models/scenario/plan/search_brief.h"

#include "models/core/describe.h"

namespace corehour {

const Schema &SearchBrief::describe()
{
    static const Schema schema{
        member<&SearchBrief::budget>(
            {.key = "budget",
             .label = Phrase("Budget"),
             .help = Phrase("The most that a mix may cost to buy, with its interconnect and storage."),
             .max = 1e12,
             .whenEmpty = Phrase("not set")}),
        member<&SearchBrief::goal>({.key = "goal",
                                    .label = Phrase("Goal"),
                                    .help = Phrase("Waits are measured as the wait target is."),
                                    .choices = {{"wait", Phrase("The lowest wait")},
                                                {"load", Phrase("The most sustainable load")},
                                                {"cost", Phrase("The least cost that meets the wait target")}}}),
        member<&SearchBrief::candidates>(
            {.key = "candidates",
             .label = Phrase("Candidates"),
             .help =
                 Phrase("The node groups that may grow. For new hardware, add a group with no nodes to the baseline."),
             .whenEmpty = Phrase("every group with a price"),
             .refersTo = "groups"}),
        member<&SearchBrief::growingTiers>(
            {.key = "growingTiers",
             .label = Phrase("Storage that grows"),
             .help = Phrase("These tiers are enlarged in step with the cores, out of the same budget."),
             .whenEmpty = Phrase("none"),
             .refersTo = "storage"}),
        member<&SearchBrief::isExhaustive>(
            {.key = "exhaustive",
             .label = Phrase("Try every mix"),
             .help = Phrase(
                 "Runs every affordable mix on every replica. It is slow, and suits a job array on your own cluster."),
             .advanced = true}),
    };
    return schema;
}

} // namespace corehour

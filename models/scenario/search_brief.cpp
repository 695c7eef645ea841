#include "models/scenario/search_brief.h"

#include "models/core/describe.h"

namespace corehour {

const Schema &SearchBrief::describe()
{
    static const Schema schema{
        member<&SearchBrief::budget>({.key = "budget",
                                      .label = "Budget",
                                      .help = "The most that a mix may cost to buy, with its interconnect and storage.",
                                      .max = 1e12,
                                      .whenEmpty = "not set"}),
        member<&SearchBrief::goal>({.key = "goal",
                                    .label = "Goal",
                                    .help = "Waits are measured as the wait target is.",
                                    .choices = {{"wait", "The lowest wait"},
                                                {"load", "The most sustainable load"},
                                                {"cost", "The least cost that meets the wait target"}}}),
        member<&SearchBrief::candidates>(
            {.key = "candidates",
             .label = "Candidates",
             .help = "The node groups that may grow. For new hardware, add a group with no nodes to the baseline.",
             .whenEmpty = "every group with a price",
             .refersTo = "groups"}),
        member<&SearchBrief::growingTiers>(
            {.key = "growingTiers",
             .label = "Storage that grows",
             .help = "These tiers are enlarged in step with the cores, out of the same budget.",
             .whenEmpty = "none",
             .refersTo = "storage"}),
        member<&SearchBrief::isExhaustive>(
            {.key = "exhaustive",
             .label = "Try every mix",
             .help =
                 "Runs every affordable mix on every replica. It is slow, and suits a job array on your own cluster.",
             .advanced = true}),
    };
    return schema;
}

} // namespace corehour

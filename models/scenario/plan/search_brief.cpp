#include "models/scenario/plan/search_brief.h"

#include "models/core/describe.h"

namespace corehour {

const Schema &YearBudget::describe()
{
    static const Schema schema{
        member<&YearBudget::year>({.key = "year",
                                   .label = Phrase("Year"),
                                   .help = Phrase("In which the nodes enter service."),
                                   .notation = Notation::Year,
                                   .min = 1970,
                                   .max = 2200,
                                   .column = true}),
        member<&YearBudget::amount>({.key = "amount",
                                     .label = Phrase("Budget"),
                                     .help = Phrase("The most that may be spent in that year."),
                                     .max = 1e12,
                                     .column = true}),
    };
    return schema;
}

std::optional<Money> SearchBrief::totalBudget() const
{
    if (yearlyBudgets.empty())
        return budget;
    Money sum;
    for (const YearBudget &each : yearlyBudgets)
        sum = sum + each.amount;
    return std::min(sum, budget.value_or(sum));
}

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
             .whenEmpty = Phrase("all that is on offer"),
             .refersTo = "groups"}),
        member<&SearchBrief::growingTiers>(
            {.key = "growingTiers",
             .label = Phrase("Storage that grows"),
             .help = Phrase("These tiers are enlarged in step with the cores, out of the same budget."),
             .whenEmpty = Phrase("no tier"),
             .refersTo = "storage"}),
        member<&SearchBrief::choosesPartitions>(
            {.key = "choosesPartitions",
             .label = Phrase("Choose the partitions"),
             .help = Phrase("New nodes may join the partitions of other nodes of their kind, if those are short."),
             .advanced = true}),
        member<&SearchBrief::maySwitchOff>(
            {.key = "maySwitchOff",
             .label = Phrase("Switch old nodes off"),
             .help = Phrase("For the least cost, where their power and support cost more than replacing them."),
             .advanced = true}),
        member<&SearchBrief::carriesOver>(
            {.key = "carriesOver",
             .label = Phrase("Carry money over"),
             .help = Phrase("What is left of a year's budget may be spent in later years."),
             .advanced = true}),
        member<&SearchBrief::isExhaustive>({.key = "exhaustive",
                                            .label = Phrase("Try every mix"),
                                            .help = Phrase("Runs every affordable mix, bought as soon as it can be. It "
                                                           "is slow, and suits a job array on your own cluster."),
                                            .advanced = true}),
        member<&SearchBrief::yearlyBudgets>(
            {.key = "yearlyBudgets",
             .label = Phrase("Budgets by year"),
             .help =
                 Phrase("Where the money comes year by year. A year that is not listed then has none of its own.")}),
    };
    return schema;
}

} // namespace corehour

#include "models/core/quantity_text.h"
#include "models/sections/design/design_sections.h"
#include "models/sections/words/wording.h"

#include "models/analysis/missing_partitions.h"
#include "models/core/strings.h"
#include "models/core/user_text.h"
#include "models/project/import_text.h"
#include "models/scenario/plan/change_text.h"
#include "models/scenario/plan/problems.h"
#include "models/scenario/plan/provenance.h"
#include "models/sections/design/design_tables.h"
#include "models/sections/design/workload_text.h"

namespace corehour {
namespace {

Names jobNotesOf(const Workload &workload, const Scenario &baseline)
{
    Names notes = notesOn(workload, baseline);
    if (!workload.origin.files.empty())
        notes.insert(notes.begin(), userText("The jobs come from {}.", joined(workload.origin.files)));
    for (const MissingPartition &missing : missingPartitions(partitionDemand(workload), baseline)) {
        if (const Partition *heir = findById(baseline.partitions, missing.heir))
            notes.push_back(
                userText("Jobs of the partition {} are sent to “{}” instead.", missing.name, nameOf(*heir)));
        else if (missing.name == noPartition)
            notes.push_back(userText("Jobs that name no partition go first to “{}”, the largest that is not hidden.",
                                     largestPartitionName(baseline)));
    }
    if (baseline.selection != JobSelection()) {
        const auto shown = [&baseline](const char *path) { return displayField(baseline, *locate(baseline, path)); };
        notes.push_back(userText("Only some are replayed: from {} until {}; partitions: {}; accounts: {}.",
                                 shown("selection.from"), shown("selection.until"), shown("selection.partitions"),
                                 shown("selection.accounts")));
    }
    return notes;
}

/// It is no amount of money, as it has fractions of a cent.
std::string pricePerKwhIn(const Scenario &scenario)
{
    return userText("{} per kWh", withCurrency(formatExact(scenario.facility.pricePerKwh), scenario.study.currency));
}

Table mainFiguresOf(const Plan &plan)
{
    const Scenario defaults;
    Table table{.headings = {"", userText("Basis"), userText("Value")}, .wordColumns = 2};
    for (const char *path : {"search.budget", "demand.waitTarget", "demand.middleGrowth", "facility.pricePerKwh",
                             "facility.pue", "finance.staff", "finance.salary", "finance.support", "finance.inflation",
                             "finance.discount", "finance.depreciation"}) {
        const Location at = *locate(plan.baseline, path);
        const Source *source = sourceOf(plan, baselineId, path);
        const bool isDefault = at.value() == locate(defaults, path)->value();
        const std::string unmarked = isDefault ? userText("default") : userText("entered");
        const Cell value = fieldCell(plan.baseline, path);
        table.add({at.member->label.text(), source ? basisName(source->basis) : unmarked,
                   at.member->key == "pricePerKwh" ? value.worded(pricePerKwhIn(plan.baseline)) : value});
    }
    return table;
}

/// Each problem once, with a line for every place that has it.
Names warningsOn(std::span<const Design> designs)
{
    Names texts;
    Names warnings;
    for (const Problem &problem : findProblems(designs)) {
        const auto index = static_cast<std::size_t>(std::ranges::find(texts, problem.text) - texts.begin());
        if (index == texts.size()) {
            texts.push_back(problem.text);
            warnings.push_back(problem.text);
        }
        warnings[index] += "\n– " + placeOf(problem, designs);
    }
    return warnings;
}

} // namespace

Section mainFiguresSection(const SectionInput &input)
{
    return {userText("The main figures"), {mainFiguresOf(input.plan())}};
}

Section jobsSection(const SectionInput &input)
{
    const Workload &jobs = *input.results.project.workload.jobs;
    return {userText("The jobs"), {Text::bullets(input.masked(jobNotesOf(jobs, input.plan().baseline)))}};
}

Section modelSection(const SectionInput &input)
{
    Names notes{
        userText("The baseline's scheduler ({}) plans with each job's time limit, never with its true run time.",
                 fieldCell(input.baseline(), "scheduling.policy")),
        userText("A job takes its recorded time on the baseline's hardware. Other nodes change that only by a stated "
                 "speed or benchmark, never by their peak FLOPS."),
        userText("Demand grows by more users like today's, in the same accounts and under the same limits and "
                 "budgets. Users who would come because waits fall are not counted."),
        userText("Power rises in a straight line from idle to busy with the cores and GPUs in use.")};
    if (!input.baseline().demand.planned.empty())
        notes.push_back(userText("Planned demand is let in: no cap on a single user or account holds it back."));
    std::ranges::move(input.masked(clusterRemarks(input.plan())), std::back_inserter(notes));
    return {userText("The model"), {Text::bullets(notes)}};
}

Section openPointsSection(const SectionInput &input)
{
    return {userText("Open points"), {Text::bullets(input.masked(warningsOn(resolveAll(input.plan()))))}};
}

Section sourcesSection(const SectionInput &input)
{
    Table table = sourceTable(input.plan(), resolveAll(input.plan()));
    for (Table::Row &row : table.rows) {
        for (Cell &cell : std::span(row.cells).subspan(1))
            cell = input.mask(cell.text);
    }
    return {
        userText("Where the figures come from"),
        {Text::introduction(paragraphOf(
             {userText("Values not listed were entered or imported by the author, or are defaults."),
              input.results.recommendation.tender
                  ? userText("The hardware and prices listed are not the bids'. Those come from each vendor's sheet.")
                  : ""})),
         table}};
}

} // namespace corehour

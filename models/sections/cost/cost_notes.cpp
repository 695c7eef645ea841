#include "models/sections/cost/cost_sections.h"

#include "models/analysis/cost/charge_rates.h"
#include "models/core/strings.h"
#include "models/sections/cost/cost_words.h"
#include "models/sections/words/hardware_words.h"

namespace corehour {
namespace {

/// What keeps a line from having an amount.
std::string lackOf(const CostLine &line, const Outcome &outcome)
{
    const Scenario &scenario = outcome.design.scenario;
    if (!line.price.value)
        return userText("the figure for “{}”", inputName(line.price, line, scenario));
    const bool lacksPower = std::ranges::count(line.quantities, std::optional<double>()) > 0;
    if (lacksPower && line.kind == CashKind::Energy && (line.pool == CostPool::Cores || line.pool == CostPool::Gpus))
        return userText("the power of some node types");
    if (lacksPower)
        return userText("the power of “{}”", itemName(line, scenario));
    return userText("a countable amount for “{}”", itemName(line, scenario));
}

std::string onUnknowns(const Outcome &outcome)
{
    const Cost &cost = outcome.cost;
    Names lacks;
    for (const CostLine &line : cost.ledger.lines) {
        if (!sumOf(line.amounts))
            addOnce(lacks, lackOf(line, outcome));
    }
    if (!lacks.empty())
        return userText("The cost is unknown without {}.", listInWords(lacks));
    return cost.total ? "" : userText("The cost comes to more than can be counted.");
}

std::string onUnknownRates(const Outcome &outcome)
{
    Names lacks;
    for (const CostLine &line : outcome.cost.ledger.ownedNodes) {
        if (!sumOf(expensesOf(line, outcome.design.scenario.finance))
            && isRecoverable(line, outcome.cost.ledger, outcome.design.scenario))
            addOnce(lacks, lackOf(line, outcome));
    }
    return lacks.empty() ? "" : userText("Owned nodes are still being written off, so rates need {}.", joined(lacks));
}

void addOverspending(const Outcome &outcome, Names &notes)
{
    const CostLedger &ledger = outcome.cost.ledger;
    for (std::size_t index = 0; index < ledger.payers.size(); ++index) {
        const Payer &payer = ledger.payers[index];
        const YearAmounts paid =
            ledger.cash(outcome.design.scenario.study, [index](const CostLine &line) { return line.payer == index; });
        if (const auto excess = minus(sumOf(paid), payer.available); excess > Money())
            notes.push_back(userText("“{}” would pay {} more than the {} that it has.",
                                     payerName(index, outcome.design.scenario),
                                     asMoney(excess, outcome.design.scenario.study),
                                     asMoney(payer.available, outcome.design.scenario.study)));
    }
}

std::string onOmissions(const Scenario &scenario)
{
    const Finance &finance = scenario.finance;
    const std::array<std::pair<bool, std::string>, 7> items{{
        {finance.installationPercent == 0, userText("installation")},
        {finance.supportPercent == 0, userText("support after warranty")},
        {scenario.facility.pricePerKwh == 0, userText("energy")},
        {finance.rackPricePerYear == Money(), userText("space")},
        {finance.staffFte == 0 || finance.salary == Money(), userText("staff")},
        {std::ranges::count(finance.expenses, ExpenseKind::Licence, &Expense::kind) == 0, userText("licences")},
        {finance.inflationPercent == 0, userText("inflation")},
    }};
    Names missing;
    for (const auto &[isMissing, name] : items) {
        if (isMissing)
            missing.push_back(name);
    }
    return missing.empty() ? "" : userText("Left out, as no figure is entered: {}.", joined(missing));
}

std::string onSpace(const Scenario &scenario)
{
    if (scenario.finance.rackPricePerYear == Money() || isSpaceKnown(equipmentOf(scenario)))
        return {};
    return userText("Space may cost more: storage whose density is not entered takes no part of a rack.");
}

std::string onUse(const Outcome &outcome)
{
    const UseForecast &forecast = outcome.cost.forecast;
    const std::string expected = formatExact(outcome.design.scenario.finance.expectedUsePercent);
    if (!forecast.isFromReplay)
        return userText("No replay has measured the use, so {}% of the cores and GPUs are taken to be busy.", expected);
    const bool lacksGpus = outcome.metrics.use.areGpusUnrecorded && outcome.totals.gpus > 0;
    return paragraphOf(
        {userText("Use is the replay's, and grows by {}% a year.",
                  formatExact(outcome.design.scenario.demand.middleGrowthPercent)),
         forecast.usesExpectation
             ? userText("Nodes of a kind that the replay did not have are taken to be {}% busy.", expected)
             : "",
         lacksGpus ? userText("The history records no GPUs, so they are taken to be {}% busy.", expected) : ""});
}

std::string onFullYears(const Outcome &outcome)
{
    const std::vector<ForecastYear> &years = outcome.cost.forecast.years;
    const auto first = std::ranges::find_if(years, &ForecastYear::isCapped);
    if (first == years.end())
        return {};
    return userText("In {}, demand first exceeds what some nodes can hold. Work that finds no room is not counted.",
                    outcome.design.scenario.study.firstYear + (first - years.begin()));
}

std::string onIdleGpus(const Cost &cost)
{
    const ServiceCost *gpus = cost.service(CostPool::Gpus);
    if (!gpus || gpus->totalDelivered() > 0)
        return {};
    return userText("No job is known to use a GPU, so no rate recovers the cost of the nodes that have them.");
}

std::string onOwnedHardware(const Outcome &outcome)
{
    const std::vector<NodeGroup> &groups = outcome.design.scenario.groups;
    if (std::ranges::none_of(groups, &NodeGroup::owned))
        return {};
    const std::string sunk =
        userText("Hardware that is already owned costs nothing to buy, which lowers the cost per unit. Of it, only "
                 "nodes with a date of entering service are depreciated in the break-even rates.");
    const bool hasUndated =
        std::ranges::any_of(groups, [](const NodeGroup &group) { return group.owned && !group.inServiceFrom; });
    return paragraphOf({sunk, hasUndated ? userText("Those without one count as past their warranty.") : ""});
}

std::string onCloud(const Outcome &outcome)
{
    if (!outcome.cost.cloud.isPriced)
        return userText("Enter cloud prices to see what the same work would cost there.");
    std::string method = userText("Against the cloud, owned hardware counts as if bought again at today's "
                                  "prices, since the cloud's prices include its own.");
    if (outcome.cost.service(CostPool::Storage) && !outcome.design.scenario.finance.cloud.perTbYear)
        return paragraphOf(
            {method, userText("Storage has no cloud price, so the comparison leaves it out on both sides.")});
    return method;
}

std::string onAllocations(const Outcome &outcome)
{
    const auto isPriced = [](const Allocation &allocation) { return allocation.pricePerUnit > 0; };
    if (outcome.cost.forecast.isFromReplay || std::ranges::none_of(outcome.design.scenario.allocations, isPriced))
        return {};
    return userText("Income from budgets is left out until the jobs have been simulated.");
}

} // namespace

Names costNotes(const Outcome &outcome)
{
    Names notes{onUnknowns(outcome), onUnknownRates(outcome)};
    addOverspending(outcome, notes);
    notes.insert(notes.end(), {onOmissions(outcome.design.scenario), onSpace(outcome.design.scenario), onUse(outcome),
                               onFullYears(outcome), onIdleGpus(outcome.cost), onOwnedHardware(outcome),
                               onAllocations(outcome), onCloud(outcome)});
    std::erase(notes, "");
    return notes;
}

/// A note that does not hold for all names its designs.
Text costNotesText(const SectionInput &input)
{
    const std::vector<Outcome> &costs = input.options();
    std::vector<std::pair<std::string, Names>> designsByNote;
    for (const Outcome &outcome : costs) {
        for (const std::string &note : costNotes(outcome)) {
            auto known = std::ranges::find(designsByNote, note, &std::pair<std::string, Names>::first);
            if (known == designsByNote.end())
                known = designsByNote.insert(known, {note, {}});
            known->second.push_back(outcome.design.name);
        }
    }
    Names notes;
    for (const auto &[note, designs] : designsByNote)
        notes.push_back(designs.size() >= costs.size() ? note : userText("{}: {}", joined(designs), note));
    return {Text::Role::Note, notes};
}

Text costMethodText(const SectionInput &input)
{
    return Text::note(costMethod(input.baseline()));
}

std::string costMethod(const Scenario &scenario)
{
    return paragraphOf({userText("Amounts are counted to the cent and shown rounded, so a total may differ a little "
                                 "from the sum of its rows. Present value is discounted to {}.",
                                 scenario.study.firstYear),
                        userPlural("Costs per unit, rates and the cloud comparison count purchases by their "
                                   "depreciation over {} year, and a node with GPUs is charged wholly to GPU-hours.",
                                   "Costs per unit, rates and the cloud comparison count purchases by their "
                                   "depreciation over {} years, and a node with GPUs is charged wholly to GPU-hours.",
                                   scenario.finance.depreciationYears)});
}

} // namespace corehour

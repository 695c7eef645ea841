#include "models/sections/storage/storage_section.h"

#include "models/scenario/storage/storage_sizing.h"
#include "models/sections/storage/storage_words.h"
#include "models/sections/words/by_option.h"

namespace corehour {
namespace {

Cell asFill(const std::optional<Date> &date, const Study &study)
{
    return date ? asDay(*date) : asInstant(startOf(study.endDay()), userText("not by {}", study.endDay().year));
}

Cell asFill(const TierOutlook &outlook, const Study &study)
{
    if (!outlook.saysAnything())
        return userText("unknown");
    const Cell date = asFill(outlook.fillsOn, study);
    if (outlook.fillsWithFiles)
        return date.qualified(userText("{}, of files", date));
    return outlook.isStartKnown ? date : date.qualified(userText("{}, if empty today", date));
}

Cell asTierPrice(const StorageTier &tier, const Study &study)
{
    const Scenario alone{.storage = {tier}};
    const Cell rent = asMoney(totalOf(storageRents(alone)), study);
    if (tier.rentPerTbYear)
        return rent.qualified(userText("{} a year", rent));
    return asMoney(totalOf(storagePurchases(alone, {})), study);
}

/// The rows of one tier. A design that lacks it, or has nothing to say, gets an empty cell; a row of those is left out.
struct TierRows {
    const Results &results;
    const std::string &tierId;
    OptionColumns &table;

    const TierForecast *tierOf(const Outcome &outcome) const
    {
        return results.storage.designs[results.comparison.placeOf(outcome)].find(tierId);
    }

    void add(std::string label, const std::function<Cell(const TierForecast &)> &cell) const
    {
        table.rowIfAny(std::move(label),
                       [&](const Outcome &outcome) { return tierOf(outcome) ? cell(*tierOf(outcome)) : ""; });
    }

    /// As a mean over the horizon; left out where it is zero in every design.
    void addYearly(std::string label, const std::function<double(const ledger::Flows &)> &amount,
                   Cell (*cell)(double)) const
    {
        if (table.any(
                [&](const Outcome &outcome) { return tierOf(outcome) && amount(tierOf(outcome)->outlook.flows) > 0; }))
            add(std::move(label),
                [&](const TierForecast &tier) { return cell(amount(tier.outlook.flows) / tier.outlook.years()); });
    }
};

Cell asCoreHours(double coreHours)
{
    return asNumber(std::round(coreHours));
}

void addFullness(const TierRows &rows, const Study &study)
{
    rows.add(userText("Capacity"), [](const TierForecast &each) {
        const Cell capacity = asTb(each.tier.capacityTb);
        const double limitTb = each.outlook.limits.tb;
        return limitTb < each.tier.capacityTb ? asParts(userText("{}; quotas {}", capacity, asTb(limitTb)),
                                                        {{"", capacity}, {"quotas", asTb(limitTb)}})
                                              : capacity;
    });
    rows.add(userText("Most that it must hold"), [](const TierForecast &each) { return asTb(each.outlook.peak.tb); });
    rows.add(userText("Most files"), [](const TierForecast &each) {
        const auto limit = each.outlook.limits.files;
        const Cell files = asFileCount(each.outlook.peak.files);
        return limit ? asParts(userText("{} of {}", files, asFileCount(*limit)),
                               {{"", files}, {"limit", asFileCount(*limit)}})
                     : "";
    });
    rows.add(userText("Fills"), [&study](const TierForecast &each) { return asFill(each.outlook, study); });
    rows.add(userText("Fills under low growth"), [&study](const TierForecast &each) {
        return each.fillsUnderHighGrowth ? asFill(each.fillsUnderLowGrowth, study) : "";
    });
    rows.add(userText("Fills under high growth"), [&study](const TierForecast &each) {
        return each.fillsUnderHighGrowth ? asFill(each.fillsUnderHighGrowth, study) : "";
    });
    rows.add(userText("Bandwidth that jobs use, mean"),
             [](const TierForecast &each) { return each.load ? asShare(each.load) : ""; });
    rows.add(userText("Would outgrow their quota"),
             [](const TierForecast &each) { return each.holdersOverQuota ? asCount(*each.holdersOverQuota) : ""; });
}

void addFlows(const TierRows &rows)
{
    using ledger::Flows;
    rows.addYearly(userText("Left behind, a year"), &Flows::writtenTb, asTb);
    rows.addYearly(userText("Migrated in, a year"), &Flows::migratedInTb, asTb);
    rows.addYearly(userText("Deleted by owners, a year"), &Flows::deletedTb, asTb);
    rows.addYearly(userText("Purged, a year"), &Flows::purgedTb, asTb);
    rows.addYearly(userText("Migrated out, a year"), &Flows::migratedOutTb, asTb);
    rows.addYearly(userText("Files swept, a year"), &Flows::sweptFiles, asFileCount);
    rows.addYearly(
        userText("Missed and restaged, a year"), [](const Flows &flows) { return flows.misses.restagedTb; }, asTb);
    rows.addYearly(userText("Missed and rerun, a year"), [](const Flows &flows) { return flows.misses.rerunTb; }, asTb);
    rows.addYearly(
        userText("Core-hours of reruns, a year"), [](const Flows &flows) { return flows.misses.rerunCoreHours; },
        asCoreHours);
}

/// A column for each design, and a section for each tier.
Table forecastTable(const SectionInput &input)
{
    OptionColumns table(input.comparison(), userText("Storage"));
    for (const TierForecast *first : input.results.storage.tiers()) {
        const TierRows rows{input.results, first->tier.id, table};
        table.section(nameOf(first->tier));
        addFullness(rows, input.study());
        addFlows(rows);
    }
    return std::move(table).finish();
}

Table purgeStudyTable(const PurgeStudy &purgeStudy, const Study &study)
{
    const bool hasReruns = std::ranges::any_of(
        purgeStudy.choices, [](const PurgeChoice &choice) { return choice.rerunCoreHoursPerYear > 0; });
    Table table{.headings = {userText("{}: purge age", nameOf(purgeStudy.tier)),
                             userText("Capacity needed by {}", study.endDay().year), userText("Its cost"),
                             userText("Beyond {}", asTb(purgeStudy.tier.capacityTb)), userText("Else fills"),
                             userText("Swept a year"), userText("Missed a year")}};
    if (hasReruns)
        table.headings.push_back(userText("Core-hours rerun"));
    for (const PurgeChoice &choice : purgeStudy.choices) {
        const Cell age = asMeasure(choice.ageDays, "days").worded(formatDuration(choice.ageDays * day));
        table.add({choice.isInDesign ? age.qualified(userText("{}, as now", age)) : age, asTb(choice.neededTb),
                   asMoney(choice.cost, study), asMoney(choice.extraCost, study), asFill(choice.fillsOn, study),
                   asTb(choice.sweptTbPerYear), asTb(choice.missedTbPerYear)});
        if (hasReruns)
            table.rows.back().cells.push_back(asCoreHours(choice.rerunCoreHoursPerYear));
    }
    return table;
}

std::string purgeAdvice(const PurgeStudy &purgeStudy, const Study &study)
{
    const StorageTier &tier = purgeStudy.tier;
    const std::string tolerance = formatExact(tier.missedTolerancePercent);
    const PurgeChoice *choice = purgeStudy.recommended();
    if (!choice)
        return userText("No purge age up to a year keeps the missed data on {} within {}% of the new data. Move old "
                        "data to another tier, or tolerate more.",
                        nameOf(tier), tolerance);
    const std::string rule = userText("Purge {} after {}: that is the shortest of these ages at which no more than {}% "
                                      "of the new data is purged and then wanted again.",
                                      nameOf(tier), formatDuration(choice->ageDays * day), tolerance);
    if (choice->neededTb <= tier.capacityTb)
        return paragraphOf({rule, userText("With today's nodes it then needs a capacity of {}, so its {} are enough.",
                                           asTb(choice->neededTb), asTb(tier.capacityTb))});
    return paragraphOf(
        {rule,
         userText("Even for today's nodes, enlarge it from {} to {} by the end of {}.", asTb(tier.capacityTb),
                  asTb(choice->neededTb), study.endDay().year - 1),
         choice->extraCost ? userText("That costs about {}.", asRoughMoney(choice->extraCost, study)) : ""});
}

/// What the forecast rests on, and where it departs from what was entered.
std::string forecastBasis(const StorageForecast &forecast, const Scenario &baseline)
{
    const Demand &demand = baseline.demand;
    if (forecast.tiers().empty() && baseline.storage.empty())
        return userText("There is no storage yet. Add a tier under Hardware › Storage.");
    if (forecast.tiers().empty())
        return userText("Nothing is known of the data on any tier. Enter how full each is and how fast it grows, or "
                        "give the job classes a tier.");
    Names sentences{userText("Data arrives {}% faster each year. Beyond the day on which a tier fills, the figures "
                             "show what it would have to hold. Missed data is purged data that is wanted again; it "
                             "rests on how long data stays wanted and how often it is read, which are rarely measured.",
                             formatExact(demand.middleGrowthPercent))};
    if (!demand.planned.empty())
        sentences.push_back(
            userText("Planned demand adds data in proportion to its core-hours, once the jobs have been replayed."));
    for (const TierForecast *each : forecast.tiers()) {
        if (each->outlook.jobScale < 0.995)
            sentences.push_back(
                userText("The job classes would leave more on {} than is in use today, so {} of their data is counted.",
                         nameOf(each->tier), asShare(each->outlook.jobScale)));
    }
    return paragraphOf(sentences);
}

} // namespace

Table storageTable(const Scenario &scenario, const Scenario &baseline, const DesignForecast *forecast)
{
    Table table{.headings = {userText("Storage tier"), userText("Purged"), userText("Capacity"),
                             forecast ? userText("Must hold") : userText("Must hold, by trend"),
                             forecast ? userText("Fills") : userText("Fills, by trend"), userText("Power"),
                             userText("Price")},
                .wordColumns = 2};
    const StorageUse noJobs;
    const StorageProjector projector({.scenario = &scenario, .use = &noJobs}, {.scenario = &baseline, .use = &noJobs});
    for (const TierOutlook &byTrend : projector.project(scenario.demand.middleGrowthPercent)) {
        const StorageTier &tier = scenario.storage[table.rows.size()];
        const TierForecast *withJobs = forecast ? forecast->find(tier.id) : nullptr;
        const TierOutlook &outlook = withJobs ? withJobs->outlook : byTrend;
        const bool keepsData = tier.kind != TierKind::NodeLocal;

        table.add({nameOf(tier), purgeText(tier, scenario.storage), asTb(tier.capacityTb),
                   outlook.saysAnything() ? asTb(outlook.peak.tb) : "",
                   keepsData ? asFill(outlook, scenario.study) : "",
                   asMeasure(times(footprintOf(tier).watts, 0.001), "kW"), asTierPrice(tier, scenario.study)});
    }
    return table;
}

Section storageSection(const SectionInput &input)
{
    const StorageForecast &forecast = input.results.storage;
    Section section{userText("Storage"), {Text::introduction(forecastBasis(forecast, input.baseline()))}};
    for (const PurgeStudy &purgeStudy : forecast.purgeStudies)
        section.blocks.emplace_back(Text::body(purgeAdvice(purgeStudy, input.study())));
    std::ranges::move(storageCharts(input), std::back_inserter(section.blocks));
    section.blocks.emplace_back(forecastTable(input));
    for (const PurgeStudy &purgeStudy : forecast.purgeStudies)
        section.blocks.emplace_back(purgeStudyTable(purgeStudy, input.study()));
    if (!forecast.purgeStudies.empty())
        section.blocks.emplace_back(Text::note(
            userText("The capacity needed is more than the data held where a purge begins before the tier is full.")));
    return section;
}

} // namespace corehour

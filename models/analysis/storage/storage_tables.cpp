#include "models/analysis/storage/storage_tables.h"

#include "models/analysis/design_tables.h"
#include "models/analysis/storage/storage_words.h"
#include "models/analysis/wording.h"
#include "models/core/quantity_text.h"
#include "models/scenario/hardware/totals.h"

#include <functional>

namespace corehour {
namespace {

std::string fillText(const std::optional<Date> &date, const Study &study)
{
    return date ? formatDay(*date) : userText("not by {}", study.endDay().year);
}

std::string fillText(const TierOutlook &outlook, const Study &study)
{
    if (!outlook.saysAnything())
        return userText("unknown");
    const std::string date = fillText(outlook.fillsOn, study);
    if (outlook.fillsWithFiles)
        return userText("{}, of files", date);
    return outlook.isStartKnown ? date : userText("{}, if empty today", date);
}

std::string priceText(const StorageTier &tier, const Study &study)
{
    const Scenario alone{.storage = {tier}};
    if (tier.rentPerTbYear)
        return userText("{} a year", moneyText(totalOf(storageRents(alone)), study));
    return moneyText(totalOf(storagePurchases(alone, {})), study);
}

/// The rows of one tier. A design that lacks it, or has nothing to say, gets an empty cell; a row of those is left out.
class TierRows
{
public:
    TierRows(const StorageForecast &forecast, const std::string &tierId, TextTable &table)
        : m_forecast(forecast)
        , m_tierId(tierId)
        , m_table(table)
    {
    }

    void add(std::string label, const std::function<std::string(const TierForecast &)> &cell) const
    {
        Names cells{std::move(label)};
        for (const DesignForecast &design : m_forecast.designs) {
            const TierForecast *tier = design.find(m_tierId);
            cells.push_back(tier ? cell(*tier) : "");
        }
        if (std::any_of(cells.begin() + 1, cells.end(), [](const std::string &text) { return !text.empty(); }))
            m_table.add(std::move(cells));
    }

    /// As a mean over the horizon; left out where it is zero in every design.
    void addYearly(std::string label, const std::function<double(const ledger::Flows &)> &amount,
                   std::string (*text)(double)) const
    {
        const auto hasAny = [&](const DesignForecast &design) {
            const TierForecast *tier = design.find(m_tierId);
            return tier && amount(tier->outlook.flows) > 0;
        };
        if (std::ranges::any_of(m_forecast.designs, hasAny))
            add(std::move(label),
                [&](const TierForecast &tier) { return text(amount(tier.outlook.flows) / tier.outlook.years()); });
    }

private:
    const StorageForecast &m_forecast;
    const std::string &m_tierId;
    TextTable &m_table;
};

std::string coreHoursText(double coreHours)
{
    return formatSignificant(std::round(coreHours));
}

void addFullness(const TierRows &rows, const Study &study)
{
    rows.add(userText("Capacity"), [](const TierForecast &each) {
        const std::string capacity = tbText(each.tier.capacityTb);
        const double limitTb = each.outlook.limits.tb;
        return limitTb < each.tier.capacityTb ? userText("{}; quotas {}", capacity, tbText(limitTb)) : capacity;
    });
    rows.add(userText("Most that it must hold"), [](const TierForecast &each) { return tbText(each.outlook.peak.tb); });
    rows.add(userText("Most files"), [](const TierForecast &each) {
        const auto limit = each.outlook.limits.files;
        return limit ? userText("{} of {}", fileCountText(each.outlook.peak.files), fileCountText(*limit)) : "";
    });
    rows.add(userText("Fills"), [&study](const TierForecast &each) { return fillText(each.outlook, study); });
    rows.add(userText("Fills under low growth"), [&study](const TierForecast &each) {
        return each.fillsUnderHighGrowth ? fillText(each.fillsUnderLowGrowth, study) : "";
    });
    rows.add(userText("Fills under high growth"), [&study](const TierForecast &each) {
        return each.fillsUnderHighGrowth ? fillText(each.fillsUnderHighGrowth, study) : "";
    });
    rows.add(userText("Bandwidth that jobs use, mean"),
             [](const TierForecast &each) { return each.load ? formatPercent(*each.load) : ""; });
    rows.add(userText("Would outgrow their quota"),
             [](const TierForecast &each) { return each.holdersOverQuota ? formatCount(*each.holdersOverQuota) : ""; });
}

void addFlows(const TierRows &rows)
{
    using ledger::Flows;
    rows.addYearly(userText("Left behind, a year"), &Flows::writtenTb, tbText);
    rows.addYearly(userText("Migrated in, a year"), &Flows::migratedInTb, tbText);
    rows.addYearly(userText("Deleted by owners, a year"), &Flows::deletedTb, tbText);
    rows.addYearly(userText("Purged, a year"), &Flows::purgedTb, tbText);
    rows.addYearly(userText("Migrated out, a year"), &Flows::migratedOutTb, tbText);
    rows.addYearly(userText("Files swept, a year"), &Flows::sweptFiles, fileCountText);
    rows.addYearly(
        userText("Missed and restaged, a year"), [](const Flows &flows) { return flows.misses.restagedTb; }, tbText);
    rows.addYearly(
        userText("Missed and rerun, a year"), [](const Flows &flows) { return flows.misses.rerunTb; }, tbText);
    rows.addYearly(
        userText("Core-hours of reruns, a year"), [](const Flows &flows) { return flows.misses.rerunCoreHours; },
        coreHoursText);
}

/// A column for each design, and a section for each tier.
TextTable forecastTable(const StorageForecast &forecast)
{
    TextTable table{.headings = {userText("Storage")}};
    for (const DesignForecast &design : forecast.designs)
        table.headings.push_back(design.name);
    for (const TierForecast *first : forecast.tiers()) {
        const TierRows rows(forecast, first->tier.id, table);
        table.addSection(nameOf(first->tier));
        addFullness(rows, forecast.study);
        addFlows(rows);
    }
    return table;
}

TextTable purgeStudyTable(const PurgeStudy &purgeStudy, const Study &study)
{
    const bool hasReruns = std::ranges::any_of(
        purgeStudy.choices, [](const PurgeChoice &choice) { return choice.rerunCoreHoursPerYear > 0; });
    TextTable table{.headings = {userText("{}: purge age", nameOf(purgeStudy.tier)),
                                 userText("Needed by {}", study.endDay().year), userText("Its cost"),
                                 userText("Beyond {}", tbText(purgeStudy.tier.capacityTb)), userText("Else fills"),
                                 userText("Swept a year"), userText("Missed a year")}};
    if (hasReruns)
        table.headings.push_back(userText("Core-hours rerun"));
    for (const PurgeChoice &choice : purgeStudy.choices) {
        const std::string age = formatDuration(choice.ageDays * day);
        table.add({choice.isInDesign ? userText("{}, as now", age) : age, tbText(choice.neededTb),
                   moneyText(choice.cost, study), moneyText(choice.extraCost, study), fillText(choice.fillsOn, study),
                   tbText(choice.sweptTbPerYear), tbText(choice.missedTbPerYear)});
        if (hasReruns)
            table.rows.back().cells.push_back(coreHoursText(choice.rerunCoreHoursPerYear));
    }
    return table;
}

} // namespace

TextTable storageTable(const Scenario &scenario, const Scenario &baseline)
{
    TextTable table{.headings = {userText("Storage tier"), userText("Purged"), userText("Capacity"),
                                 userText("Must hold"), userText("Fills, by trend"), userText("Power"),
                                 userText("Price")},
                    .wordColumns = 2};
    const StorageUse noJobs;
    const StorageProjector projector({.scenario = &scenario, .use = &noJobs}, {.scenario = &baseline, .use = &noJobs});
    for (const TierOutlook &outlook : projector.project(scenario.demand.middleGrowthPercent)) {
        const StorageTier &tier = scenario.storage[table.rows.size()];
        const bool keepsData = tier.kind != TierKind::NodeLocal;

        table.add({nameOf(tier), purgeText(tier, scenario.storage), tbText(tier.capacityTb),
                   outlook.saysAnything() ? tbText(outlook.peak.tb) : "",
                   keepsData ? fillText(outlook, scenario.study) : "",
                   measureText(times(footprintOf(tier).watts, 0.001), "kW"), priceText(tier, scenario.study)});
    }
    return table;
}

std::vector<TextTable> forecastTables(const StorageForecast &forecast)
{
    std::vector<TextTable> tables;
    if (!forecast.tiers().empty())
        tables.push_back(forecastTable(forecast));
    for (const PurgeStudy &purgeStudy : forecast.purgeStudies)
        tables.push_back(purgeStudyTable(purgeStudy, forecast.study));
    return tables;
}

std::string forecastBasis(const StorageForecast &forecast)
{
    if (forecast.tiers().empty())
        return userText("Nothing is known of the data on any tier. Enter how full each is and how fast it grows, or "
                        "give the job classes a tier.");
    Names sentences{userText("Data arrives {}% faster each year. Beyond the day on which a tier fills, the figures "
                             "show what it would have to hold. Missed data is purged data that is wanted again; it "
                             "rests on how long data stays wanted and how often it is read, which are rarely measured.",
                             formatExact(forecast.demand.middleGrowthPercent))};
    if (!forecast.demand.planned.empty())
        sentences.push_back(userText("The data of planned demand is left out, so tiers may fill sooner."));
    for (const TierForecast *each : forecast.tiers()) {
        if (each->outlook.jobScale < 0.995)
            sentences.push_back(
                userText("The job classes would leave more on {} than was measured, so {} of their data is counted.",
                         nameOf(each->tier), formatPercent(each->outlook.jobScale)));
    }
    return paragraphOf(sentences);
}

} // namespace corehour

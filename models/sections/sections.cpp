#include "models/sections/sections.h"

#include "models/sections/advice/advice_sections.h"
#include "models/sections/cost/cost_sections.h"
#include "models/sections/design/design_sections.h"
#include "models/sections/replay/replay_sections.h"
#include "models/sections/room/room_sections.h"
#include "models/sections/storage/storage_section.h"

#include <ranges>

namespace corehour {
namespace {

constexpr bool ofOneDesign = true;

struct Maker {
    /// `make` gives a section, or its only block.
    template <typename Made>
    Maker(Made (*make)(const SectionInput &), std::set<Extra> needed = {}, bool isOfOne = false)
        : extras(std::move(needed))
        , isOfOneDesign(isOfOne)
    {
        if constexpr (std::same_as<Made, Section>)
            section = make;
        else
            section = [make](const SectionInput &input) { return Section{.blocks = {make(input)}}; };
    }

    std::function<Section(const SectionInput &)> section;
    std::set<Extra> extras;
    bool isOfOneDesign;
};

const std::map<SectionId, Maker> &makers()
{
    static const std::map<SectionId, Maker> all{
        {SectionId::Decision, {decisionSection, {Extra::Backtest}}},
        {SectionId::PoolCharts, poolChartsSection},
        {SectionId::Conditions, {conditionsSection, {Extra::Backtest}}},
        {SectionId::Tender, tenderSection},
        {SectionId::FreeFixes, {freeFixesSection, {Extra::FreeFixes}}},
        {SectionId::FreeFixesInBrief, {freeFixesInBrief, {Extra::FreeFixes}}},
        {SectionId::FollowUp, {followUpSection, {Extra::ForecastCheck}}},
        {SectionId::OtherDesigns, otherDesignsSection},
        {SectionId::Recommendation, {recommendationSection, {Extra::PriceFlips}}},
        {SectionId::Trust, {trustSection, {Extra::Backtest}}},
        {SectionId::Options, {optionsSection, {Extra::Backtest}}},
        {SectionId::Ranges, rangesSection},
        {SectionId::Exclusions, exclusionsText},
        {SectionId::CostAgainstLoad, costAgainstLoadChart},
        {SectionId::PriceFlips, {priceFlipsSection, {Extra::PriceFlips}}},
        {SectionId::Growth, growthSection},
        {SectionId::Breaches, breachTable},
        {SectionId::Search, {searchSection, {Extra::Search}}},
        {SectionId::Sweep, {sweepSection, {Extra::Sweeps}}},
        {SectionId::Tornado, {tornadoSection, {Extra::CostSwings, Extra::WaitSwings}, ofOneDesign}},
        {SectionId::CostSwings, {costSwingTable, {Extra::CostSwings}, ofOneDesign}},
        {SectionId::WaitSwings, {waitSwingTable, {Extra::WaitSwings}, ofOneDesign}},
        {SectionId::Backtest, {backtestSection, {Extra::Backtest}}},
        {SectionId::BacktestUse, {backtestUseChart, {Extra::Backtest}}},
        {SectionId::BacktestByWeek, {backtestWeekTable, {Extra::Backtest}}},
        {SectionId::BacktestInBrief, {backtestBriefTable, {Extra::Backtest}}},
        {SectionId::BacktestByPartition, {backtestPartitionTable, {Extra::Backtest}}},
        {SectionId::InferredRules, inferredRulesSection},
        {SectionId::WaitSplit, {waitSplitSection, {Extra::Backtest}}},
        {SectionId::WaitSplitByMonth, {waitSplitByMonthSection, {Extra::Backtest}}},
        {SectionId::RecordedUse, {recordedUseSection, {Extra::Backtest}}},
        {SectionId::Unfinished, unfinishedSection},
        {SectionId::Findings, {findingsSection, {Extra::Storage}}},
        {SectionId::Summary, summarySection},
        {SectionId::GeneratedJobs, generatedJobsText},
        {SectionId::Throughput, throughputSection},
        {SectionId::Waits, waitsSection},
        {SectionId::Causes, causesSection},
        {SectionId::Gainers, gainersSection},
        {SectionId::AccountGains, accountGainChart},
        {SectionId::ClassWaits, classWaitTable},
        {SectionId::RunTimes, runTimesSection},
        {SectionId::Owners, ownersSection},
        {SectionId::WaitsInDetail, {waitsInDetailSection, {Extra::Details}, ofOneDesign}},
        {SectionId::UseInDetail, {useInDetailSection, {Extra::Details}, ofOneDesign}},
        {SectionId::Charges, {chargesSection, {Extra::Details}, ofOneDesign}},
        {SectionId::Cash, cashSection},
        {SectionId::UnknownCash, unknownCashSection},
        {SectionId::CashByYear, cashByYearTable},
        {SectionId::Funding, fundingOfAllTable},
        {SectionId::UnitCosts, unitCostsSection},
        {SectionId::CostMethod, costMethodText},
        {SectionId::CostNotes, costNotesText},
        {SectionId::CostAgainstWait, costAgainstWaitChart},

        {SectionId::CapacityCharts, capacityChartsSection},
        {SectionId::CapacityTables, capacityTablesSection},
        {SectionId::DesignCost, {designCostSection, {}, ofOneDesign}},
        {SectionId::BillOfMaterials, {billTable, {}, ofOneDesign}},
        {SectionId::Bids, {bidsSection, {Extra::Bids}}},
        {SectionId::Room, roomSection},
        {SectionId::RoomFindings, roomFindingsText},
        {SectionId::RoomCharts, roomChartsSection},
        {SectionId::Footprint, footprintSection},
        {SectionId::RackPicture, rackIllustration},
        {SectionId::RackContents, {rackContentsSection, {}, ofOneDesign}},
        {SectionId::Storage, {storageSection, {Extra::Storage}}},
        {SectionId::Totals, totalsSection},
        {SectionId::Differences, differencesTable},
        {SectionId::Design, {designSection, {}, ofOneDesign}},
        {SectionId::DesignTables, {designTablesSection, {}, ofOneDesign}},
        {SectionId::Partitions, baselinePartitionsTable},
        {SectionId::Interconnects, baselineInterconnectsTable},
        {SectionId::MainFigures, mainFiguresSection},
        {SectionId::Jobs, jobsSection},
        {SectionId::Model, modelSection},
        {SectionId::OpenPoints, openPointsSection},
        {SectionId::Sources, sourcesSection},
    };
    return all;
}

/// Returns whether nothing is left.
bool dropEmptyParts(Block &block)
{
    if (auto *text = std::get_if<Text>(&block)) {
        std::erase(text->lines, "");
        return text->lines.empty();
    }
    const auto *table = std::get_if<Table>(&block);
    return table && table->rows.empty();
}

Section sectionOf(SectionId id, const SectionInput &input, std::size_t design)
{
    SectionInput focused = input;
    focused.design = design;
    Section section = makers().at(id).section(focused);
    for (Block &block : std::exchange(section.blocks, {})) {
        if (!dropEmptyParts(block))
            section.blocks.push_back(std::move(block));
    }
    section.id = id;
    if (makers().at(id).isOfOneDesign)
        section.design = design;
    return section;
}

} // namespace

std::set<Extra> extrasFor(const SectionIds &ids)
{
    std::set<Extra> extras;
    for (const SectionId id : ids)
        extras.insert(makers().at(id).extras.begin(), makers().at(id).extras.end());
    return extras;
}

std::vector<Section> sectionsOf(const SectionIds &ids, const SectionInput &input, Designs designs)
{
    std::vector<Section> sections;
    for (const SectionId id : ids) {
        const bool isForEach = designs == Designs::Each && makers().at(id).isOfOneDesign;
        for (std::size_t place = 0; place < (isForEach ? input.options().size() : 1); ++place)
            sections.push_back(sectionOf(id, input, isForEach ? place : input.design));
    }
    return sections;
}

Result<std::vector<Section>> sectionsFor(const Results &results, const SectionOrder &order, const Progress &progress)
{
    std::set<Extra> extras = extrasFor(order.ids);
    std::erase_if(extras, [&order](Extra extra) { return order.pending.contains(extra); });
    return withExtras(results, {extras, order.design, order.isRequired}, progress).map([&order](const Results &full) {
        return sectionsOf(
            order.ids,
            {.results = full, .design = order.design.value_or(0), .mostRows = order.mostRows, .pending = order.pending},
            order.design ? Designs::InFocus : Designs::Each);
    });
}

SectionIds allSectionIds()
{
    const auto ids = std::views::keys(makers());
    return {ids.begin(), ids.end()};
}

} // namespace corehour

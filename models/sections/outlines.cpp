#include "models/sections/outlines.h"

namespace corehour {
namespace {

using Id = SectionId;

SectionIds moneyChapter(const Results &results)
{
    const auto isCosted = [](const Outcome &outcome) { return outcome.cost.total.has_value(); };
    if (std::ranges::none_of(results.comparison.options, isCosted))
        return {Id::UnknownCash, Id::CostNotes, Id::Room, Id::RackPicture};
    return {Id::Cash, Id::Funding, Id::UnitCosts, Id::CostMethod, Id::CostNotes, Id::Room, Id::RackPicture};
}

SectionIds rangesChapter(const Results &results)
{
    if (!results.evaluation)
        return {Id::Ranges, Id::CostAgainstWait, Id::Tornado};
    return {Id::Ranges, Id::Exclusions, Id::CostAgainstLoad, Id::PriceFlips, Id::Growth, Id::Breaches, Id::Tornado};
}

SectionIds appendixOf(const ReportAppendix &chosen)
{
    SectionIds ids;
    const auto add = [&ids](bool isChosen, const SectionIds &more) {
        if (isChosen)
            ids.insert(ids.end(), more.begin(), more.end());
    };
    add(chosen.search, {Id::Search});
    add(chosen.throughput, {Id::Throughput, Id::Partitions});
    add(chosen.waits, {Id::Waits, Id::ClassWaits, Id::Causes});
    add(chosen.runTimes, {Id::RunTimes, Id::Interconnects});
    add(chosen.storage, {Id::Storage});
    add(chosen.cost, {Id::CapacityCharts, Id::RoomCharts, Id::CapacityTables, Id::Footprint});
    add(chosen.owners, {Id::Owners});
    add(chosen.bids, {Id::Bids});
    return ids;
}

} // namespace

std::vector<OutlinePart> resultTabs(const Results &results)
{
    std::vector<OutlinePart> tabs{
        {userText("Overview"), {Id::Summary, Id::Findings, Id::GeneratedJobs, Id::CostAgainstWait, Id::Unfinished}},
        {userText("Throughput"), {Id::Throughput}},
        {userText("Waits"), {Id::Waits}},
        {userText("Causes"), {Id::Causes}},
        {userText("Who gains"), {Id::Gainers, Id::AccountGains, Id::ClassWaits}},
        {userText("Run times"), {Id::RunTimes}},
        {userText("Storage"), {Id::Storage}},
        {userText("Cost"),
         {Id::Cash, Id::CostAgainstThroughput, Id::CapacityCharts, Id::CashByYear, Id::UnitCosts, Id::Funding,
          Id::CapacityTables, Id::CostNotes, Id::CostMethod}},
        {userText("Room"), {Id::RoomFindings, Id::Room, Id::RoomCharts, Id::Footprint}},
        {userText("Owners and budgets"), {Id::Owners}}};
    if (results.evaluation) {
        tabs.insert(tabs.begin() + 1, {userText("Growth"), {Id::Growth, Id::Breaches}});
        tabs.insert(tabs.begin(),
                    {userText("Decision"),
                     {Id::Recommendation, Id::Trust, Id::Options, Id::Ranges, Id::CostAgainstLoad, Id::PriceFlips}});
    }
    return tabs;
}

std::vector<OutlinePart> detailTabs()
{
    return {{userText("Who waits"), {Id::WaitsInDetail}},
            {userText("Use"), {Id::UseInDetail}},
            {userText("Charges"), {Id::Charges}}};
}

SectionIds outlineOf(View view)
{
    switch (view) {
    case View::BacktestPage:
        return {Id::Backtest,    Id::InferredRules,       Id::WaitSplit,       Id::RecordedUse,
                Id::BacktestUse, Id::BacktestByPartition, Id::WaitSplitByMonth};
    case View::AfterImport:
        return {Id::InferredRules, Id::WaitSplit, Id::RecordedUse};
    case View::CostPage:
        return {Id::DesignCost, Id::UnitCosts, Id::CostNotes, Id::CostMethod};
    case View::DesignCostCommand:
        return {Id::BillOfMaterials, Id::DesignCost, Id::UnitCosts, Id::CostNotes, Id::CostMethod};
    case View::TornadoPage:
        return {Id::Tornado, Id::CostSwings, Id::WaitSwings};
    case View::BacktestCommand:
        return {Id::BacktestByWeek, Id::BacktestByPartition, Id::WaitSplitByMonth,
                Id::InferredRules,  Id::WaitSplit,           Id::Backtest};
    case View::CompareCommand:
        return {Id::Recommendation, Id::Trust,   Id::Options,    Id::Ranges,  Id::Breaches, Id::PriceFlips,
                Id::Unfinished,     Id::Summary, Id::Throughput, Id::Gainers, Id::Findings, Id::GeneratedJobs};
    case View::CostCommand:
        return {Id::Cash, Id::CashByYear, Id::UnitCosts, Id::CostNotes, Id::CostMethod};
    case View::DetailsCommand:
        return {Id::WaitsInDetail, Id::UseInDetail, Id::Charges};
    case View::RoomCommand:
        return {Id::Room, Id::RoomFindings, Id::Footprint, Id::RackContents};
    case View::TornadoCommand:
        break;
    }
    return {Id::CostSwings, Id::WaitSwings};
}

std::vector<ReportChapter> reportOutline(const Results &results)
{
    const ReportSettings &settings = results.project.plan.baseline.report;
    const ReportChapters &chosen = settings.chapters;
    std::vector<ReportChapter> chapters;
    const auto add = [&chapters](bool isChosen, Chapter chapter, std::string title, SectionIds ids) {
        if (isChosen)
            chapters.push_back({{std::move(title), std::move(ids)}, chapter});
    };
    add(true, Chapter::Recommendation, userText("Recommendation"),
        {Id::Recommendation, Id::Trust, Id::Options, Id::CostAgainstLoad});
    add(chosen.backtest, Chapter::Backtest, userText("The replay against the record"),
        {Id::Backtest, Id::BacktestInBrief, Id::BacktestByPartition, Id::InferredRules, Id::RecordedUse,
         Id::WaitSplit});
    add(chosen.gainers, Chapter::Gainers, userText("Who gains and who loses"),
        {Id::Unfinished, Id::Findings, Id::Summary, Id::Gainers});
    add(chosen.money, Chapter::Money, userText("Money and the machine room"), moneyChapter(results));
    add(chosen.ranges, Chapter::Ranges, userText("How sure this is"), rangesChapter(results));
    add(chosen.designs, Chapter::Designs, userText("The designs"), {Id::Totals, Id::Design});
    add(chosen.assumptions, Chapter::Assumptions, userText("Assumptions"),
        {Id::MainFigures, Id::Jobs, Id::Model, Id::OpenPoints, Id::Sources});
    add(true, Chapter::Appendix, userText("Appendix"), appendixOf(settings.appendix));
    return chapters;
}

std::vector<ExportedSection> exportOutline(const Results &results)
{
    constexpr auto byHeading = std::nullopt;
    std::vector<ExportedSection> outline{{"Costs compared", Id::Cash, "Whole life"},
                                         {"Costs compared", Id::CashByYear, "By year"},
                                         {"Costs compared", Id::UnitCosts, "Per unit"},
                                         {"Bill of materials", Id::BillOfMaterials},
                                         {"", Id::DesignCost}};
    if (results.comparison.jobs > 0) {
        outline.insert(outline.end(), {{"Decision", Id::Ranges, "Options"},
                                       {"Decision", Id::PriceFlips, "Prices that change it"},
                                       {"Tornado", Id::CostSwings},
                                       {"Summary", Id::Summary},
                                       {"Unfinished jobs", Id::Unfinished},
                                       {"Growth", Id::Breaches, byHeading},
                                       {"Throughput", Id::Throughput, byHeading},
                                       {"Causes", Id::Causes, byHeading},
                                       {"Who gains", Id::Gainers, byHeading},
                                       {"Who gains", Id::ClassWaits, byHeading},
                                       {"Run times", Id::RunTimes, byHeading},
                                       {"Storage", Id::Storage, byHeading},
                                       {"Room", Id::Room, byHeading},
                                       {"Room", Id::Footprint, byHeading},
                                       {"Owners and budgets", Id::Owners, byHeading},
                                       {"Waits in detail", Id::WaitsInDetail, byHeading},
                                       {"Use in detail", Id::UseInDetail, byHeading},
                                       {"Charges", Id::Charges, byHeading},
                                       {"Search", Id::Search},
                                       {"Backtest", Id::Backtest, "Overall"},
                                       {"Backtest", Id::BacktestByPartition, "By partition"},
                                       {"Backtest", Id::BacktestByWeek, "By week"},
                                       {"Backtest", Id::InferredRules, "Inferred caps"},
                                       {"Backtest", Id::WaitSplit, "Wait by cause"},
                                       {"Backtest", Id::WaitSplitByMonth, "Wait by cause and month"}});
    }
    outline.insert(
        outline.end(),
        {{"Totals", Id::Totals}, {"Differences", Id::Differences}, {"", Id::DesignTables}, {"Sources", Id::Sources}});
    return outline;
}

} // namespace corehour

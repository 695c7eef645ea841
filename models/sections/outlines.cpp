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
    return {Id::Ranges, Id::Exclusions, Id::PriceFlips, Id::Growth, Id::Breaches, Id::Tornado};
}

SectionIds appendixOf(const Scenario &baseline)
{
    const ReportSettings &settings = baseline.report;
    const ReportAppendix &chosen = settings.appendix;
    SectionIds ids;
    const auto add = [&ids](bool isChosen, const SectionIds &more) {
        if (isChosen)
            ids.insert(ids.end(), more.begin(), more.end());
    };
    add(chosen.search && !baseline.tender.isNewCluster, {Id::Search});
    add(chosen.throughput, {Id::Throughput, Id::Partitions});
    add(chosen.waits, {Id::Waits, Id::ClassWaits, Id::Causes});
    add(chosen.runTimes, {Id::RunTimes, Id::Interconnects});
    add(chosen.storage, {Id::Storage});
    add(chosen.cost, {Id::CapacityCharts, Id::RoomCharts, Id::CapacityTables, Id::Footprint});
    add(chosen.owners, {Id::Owners});
    add(chosen.bids, {Id::Bids});
    add(true, {Id::Sweep});
    add(settings.chapters.assumptions, {Id::Sources});
    return ids;
}

} // namespace

std::vector<OutlinePart> resultTabs()
{
    return {{userText("Decision"),
             {Id::Decision, Id::PoolCharts, Id::FreeFixesInBrief, Id::Conditions},
             {{userText("The reasons"), {Id::Recommendation}},
              {userText("The bids"), {Id::Tender}},
              {userText("The options side by side"), {Id::Options, Id::CostAgainstLoad}},
              {userText("How sure this is"), {Id::Trust, Id::Ranges, Id::PriceFlips}}}},
            {userText("Years"), {Id::Growth, Id::Breaches}},
            {userText("Waits"),
             {Id::Summary, Id::Findings, Id::GeneratedJobs, Id::CostAgainstWait, Id::Unfinished},
             {{userText("Queues"), {Id::Waits}},
              {userText("Causes"), {Id::Causes}},
              {userText("Who gains"), {Id::Gainers, Id::AccountGains, Id::ClassWaits}},
              {userText("Throughput"), {Id::Throughput}},
              {userText("Run times"), {Id::RunTimes}},
              {userText("Owners and budgets"), {Id::Owners}}}},
            {userText("Cost"),
             {Id::Cash, Id::CashByYear, Id::CostNotes},
             {{userText("Rates and the cloud"), {Id::UnitCosts, Id::CostMethod}},
              {userText("Funding and capacity"), {Id::CapacityCharts, Id::Funding, Id::CapacityTables}}}},
            {userText("Storage and room"),
             {Id::Storage},
             {{userText("Machine room"), {Id::RoomFindings, Id::Room, Id::RoomCharts, Id::Footprint}}}}};
}

SectionIds OutlinePart::allSections() const
{
    SectionIds ids = sections;
    for (const Fold &fold : folds)
        ids.insert(ids.end(), fold.sections.begin(), fold.sections.end());
    return ids;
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
        return {Id::Decision, Id::Conditions, Id::Recommendation, Id::Tender,     Id::Trust,
                Id::Options,  Id::Ranges,     Id::Breaches,       Id::PriceFlips, Id::Unfinished,
                Id::Summary,  Id::Throughput, Id::Gainers,        Id::Findings,   Id::GeneratedJobs};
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
        {Id::Decision, Id::PoolCharts, Id::FreeFixesInBrief, Id::Conditions});
    add(true, Chapter::Reasons, userText("The choice in detail"),
        {Id::Options, Id::CostAgainstLoad, Id::Recommendation, Id::Tender, Id::Trust, Id::FreeFixes});
    add(true, Chapter::FollowUp, userText("Forecast against actual"), {Id::FollowUp});
    add(chosen.backtest, Chapter::Backtest, userText("The replay against the record"),
        {Id::Backtest, Id::BacktestInBrief, Id::BacktestByPartition, Id::InferredRules, Id::RecordedUse,
         Id::WaitSplit});
    add(chosen.gainers, Chapter::Gainers, userText("Who gains and who loses"),
        {Id::Unfinished, Id::Findings, Id::Summary, Id::Gainers});
    add(chosen.money, Chapter::Money, userText("Money and the machine room"), moneyChapter(results));
    add(chosen.ranges, Chapter::Ranges, userText("How sure this is"), rangesChapter(results));
    add(chosen.designs, Chapter::Designs, userText("The designs"), {Id::Totals, Id::Design, Id::OtherDesigns});
    add(chosen.assumptions, Chapter::Assumptions, userText("Assumptions"),
        {Id::MainFigures, Id::Jobs, Id::Model, Id::OpenPoints});
    add(true, Chapter::Appendix, userText("Appendix"), appendixOf(results.project.plan.baseline));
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
                                       {"Score sheet", Id::Tender},
                                       {"Forecast against actual", Id::FollowUp},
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

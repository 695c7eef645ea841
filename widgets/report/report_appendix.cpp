#include "widgets/report/report_appendix.h"

#include "models/analysis/bids.h"
#include "models/analysis/design_tables.h"
#include "models/analysis/fabric/fabric_table.h"
#include "models/analysis/gainer_tables.h"
#include "models/analysis/money/cost_tables.h"
#include "models/analysis/room/room_comparison.h"
#include "models/project/qt_text.h"
#include "widgets/charts/cost_section.h"
#include "widgets/charts/queue_sections.h"
#include "widgets/charts/room_section.h"
#include "widgets/charts/run_time_section.h"
#include "widgets/charts/search_charts.h"
#include "widgets/charts/storage_section.h"
#include "widgets/report/chapter_parts.h"

#include <QCoreApplication>

namespace corehour {
namespace {

struct Appendix {
    Q_DECLARE_TR_FUNCTIONS(Appendix)
};

/// Says whose table it is, where those around it hold every design.
TextTable ofBaseline(TextTable table, const Comparison &comparison)
{
    if (!table.headings.empty())
        table.headings.front() = userText("{} ({})", table.headings.front(), comparison.baseline().design.name);
    return table;
}

ResultSection throughput(const ReportFacts &facts)
{
    ResultSection section = throughputSection(facts.comparison);
    section.tables.push_back(ofBaseline(partitionTable(facts.baseline()), facts.comparison));
    return section;
}

ResultSection waits(const Comparison &comparison)
{
    ResultSection section = waitsSection(comparison);
    section.tables.push_back(classWaitTable(comparison));
    return section;
}

ResultSection runTimes(const ReportFacts &facts)
{
    ResultSection section = runTimeSection(facts.comparison);
    section.tables.push_back(ofBaseline(fabricSizeTable(facts.baseline()), facts.comparison));
    return section;
}

/// What the chapter on money leaves out.
ResultSection moreOnCost(const Comparison &comparison)
{
    const std::vector<DesignCost> costs = designCosts(comparison);
    return {.title = Appendix::tr("Capacity, the cloud and carbon"),
            .charts = costSection(comparison).charts.mid(1) + roomSection(comparison).charts,
            .tables = {ofBaseline(capacityTable(costs.front()), comparison), oneUnderAnother(costs, incomeTable),
                       oneUnderAnother(costs, newNodeCloudTable), footprintTable(comparison)}};
}

ResultSection bids(const ReportFacts &facts)
{
    return {.title = Appendix::tr("Work for the price"),
            .introduction = toQString(bidExplanation()),
            .tables = {facts.bids}};
}

} // namespace

void addAppendix(PageFlow &flow, const ReportFacts &facts)
{
    const ReportAppendix &chosen = facts.settings().appendix;
    const Comparison &comparison = facts.comparison;
    flow.addAppendix(Appendix::tr("Appendix"));
    addNotes(flow, facts, Chapter::Appendix);
    if (chosen.search && facts.search)
        addResults(flow, searchSection(*facts.search, facts.baseline()));
    if (chosen.throughput)
        addResults(flow, throughput(facts));
    if (chosen.waits) {
        addResults(flow, waits(comparison));
        addResults(flow, waitCausesSection(comparison));
    }
    if (chosen.runTimes)
        addResults(flow, runTimes(facts));
    if (chosen.storage)
        addResults(flow, storageSection(comparison));
    if (chosen.cost)
        addResults(flow, moreOnCost(comparison));
    if (chosen.owners)
        addResults(flow, ownersSection(comparison));
    if (chosen.bids)
        addResults(flow, bids(facts));
}

} // namespace corehour

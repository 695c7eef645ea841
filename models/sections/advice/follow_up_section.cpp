#include "models/sections/advice/advice_sections.h"

#include "models/core/cells.h"
#include "models/core/quantity_text.h"
#include "models/core/strings.h"
#include "models/scenario/demand/pools.h"
#include "models/sections/advice/study_words.h"
#include "models/sections/words/wording.h"

namespace corehour {
namespace {

std::string causeName(MissCause cause)
{
    constexpr std::array names{Phrase("Demand"), Phrase("Hardware"), Phrase("The model")};
    return names.at(static_cast<std::size_t>(cause)).text();
}

std::string verdictOnPool(const CheckedMonth &mean, const Pool &pool, const Demand &demand)
{
    const std::string waits = userText("In the pool “{}”, jobs waited {} against a forecast of {}.", poolName(pool),
                                       asRoughDuration(mean.wait), asRoughDuration(mean.forecastWait));
    const std::optional<MissCause> cause = mean.mainCause(waitTargetOf(pool, demand));
    if (!cause)
        return paragraphOf({waits, userText("The forecast held.")});
    if (*cause == MissCause::Hardware)
        return paragraphOf(
            {waits, mean.missBy(*cause) > 0
                        ? userText("Most of the miss is hardware that came late or not at all.")
                        : userText("Most of the miss is hardware that came early, or beyond the plan.")});
    if (*cause == MissCause::Model)
        return paragraphOf({waits, userText("Most of the miss is the model's own error: the real jobs on the real "
                                            "hardware replay otherwise than they ran.")});
    const double excess = mean.forecastDemand > 0 ? mean.demand / mean.forecastDemand - 1 : 0;
    if (std::abs(excess) < 0.03 || excess * mean.missBy(*cause) < 0)
        return paragraphOf(
            {waits, userText("Most of the miss is demand: not its amount, but its peaks and its kinds of job.")});
    return paragraphOf({waits, excess > 0 ? userText("Most of the miss is demand, which was {} above the forecast.",
                                                     formatPercent(excess))
                                          : userText("Most of the miss is demand, which was {} below the forecast.",
                                                     formatPercent(-excess))});
}

Cells checkedCells(Cell label, const CheckedMonth &month)
{
    Cells cells{std::move(label), asNumber(month.forecastDemand), asNumber(month.demand),
                asRoughDuration(month.forecastWait), asRoughDuration(month.wait)};
    for (const double miss : month.miss)
        cells.push_back(withSign(miss, asRoughDuration(std::abs(miss))));
    return cells;
}

} // namespace

Section followUpSection(const SectionInput &input)
{
    const std::optional<Approval> &approval = input.plan().approval;
    if (!approval || !input.results.forecastCheck)
        return {};
    const ForecastCheck &check = *input.results.forecastCheck;
    Section section{
        .blocks = {Text::body(userText("“{}” was approved on {}, and its forecast was kept.",
                                       input.mask(approval->optionName), formatDay(approval->approvedOn)))}};
    if (check.pools.empty()) {
        section.blocks.emplace_back(
            Text::body(userText("The history does not reach into the plan yet. Import a later one, and the cluster as "
                                "it is now, to see how the forecast did.")));
        return section;
    }
    Table table{.headings = {userText("Month"), userText("Forecast demand"), userText("Actual demand"),
                             userText("Forecast wait"), userText("Actual wait")}};
    for (const MissCause cause : missCauses)
        table.headings.push_back(userText("Miss: {}", causeName(cause)));
    std::vector<Block> charts;
    for (const CheckedMonth &mean : check.pools) {
        Pool pool = approval->pools[mean.pool];
        pool.name = input.mask(poolName(pool));
        section.blocks.emplace_back(Text::body(verdictOnPool(mean, pool, input.baseline().demand)));
        Chart chart{.title = userText("{}: the wait, forecast and actual", poolName(pool)),
                    .yLabel = userText("Hours"),
                    .series = {{userText("Forecast"), Chart::grey}, {userText("Actual"), 0}}};
        table.addSection(poolName(pool));
        for (const CheckedMonth &month : std::ranges::equal_range(check.months, mean.pool, {}, &CheckedMonth::pool)) {
            chart.categories.push_back(formatShortMonth(month.month));
            chart.series[0].y.append(month.forecastWait / hour);
            chart.series[1].y.append(month.wait / hour);
            table.add(checkedCells(asInstant(startOf(month.month), chart.categories.back()), month));
        }
        table.add(checkedCells(userText("Mean"), mean), Table::RowStyle::Total);
        charts.emplace_back(std::move(chart));
    }
    std::ranges::move(charts, std::back_inserter(section.blocks));
    section.blocks.insert(
        section.blocks.end(),
        {table, Text::note(userText(
                    "Demand is in busy cores, or for a pool of GPUs in busy GPUs. The real jobs were replayed on the "
                    "approved hardware and on the real one. The step from the forecast to the first replay is put down "
                    "to demand, that between the two to hardware, and the rest to the model."))});
    return section;
}

} // namespace corehour

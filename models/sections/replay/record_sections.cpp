#include "models/core/strings.h"
#include "models/scenario/demand/pools.h"
#include "models/scenario/hardware/totals.h"
#include "models/sections/replay/replay_sections.h"
#include "models/sections/words/wording.h"

namespace corehour {

namespace {

/// A smaller share of the wait is not worth a mention.
constexpr double leastShareToName = 0.05;

std::string sourceLabel(WaitSource source)
{
    constexpr std::array labels{Phrase("Hardware"), Phrase("Caps"), Phrase("Chains"), Phrase("Downtime"),
                                Phrase("Unexplained")};
    return labels.at(static_cast<std::size_t>(source)).text();
}

std::string shareInWords(WaitSource source, const std::string &share)
{
    if (source == WaitSource::Caps)
        return userText("caps and budgets, {}", share);
    if (source == WaitSource::Chains)
        return userText("jobs that wait for other jobs or for their users, {}", share);
    return source == WaitSource::Downtime ? userText("downtime, {}", share)
                                          : userText("no cause that was found, {}", share);
}

Table splitTable(std::string corner)
{
    Table table{.headings = {std::move(corner), userText("Jobs"), userText("Recorded wait")}};
    std::ranges::transform(waitSources, std::back_inserter(table.headings), sourceLabel);
    return table;
}

Cells splitCells(Cell label, const WaitSplitRow &row, WaitMeasure measure)
{
    const WaitSums &sums = row.by(measure);
    Cells cells{std::move(label), asCount(row.jobs), asRoughDuration(sums.recorded / std::max(sums.weight, 1.0))};
    for (const WaitSource source : waitSources)
        cells.push_back(sums.recorded > 0 ? asShare(sums.shareOf(source)) : noFigure);
    return cells;
}

Chart splitChart(const std::map<Date, WaitSplitRow> &months, const Pool &pool, WaitMeasure measure)
{
    Chart chart{.kind = Chart::Kind::Stacked,
                .title = userText("{}: the recorded wait by month", poolName(pool)),
                .yLabel = userText("Hours")};
    for (const WaitSource source : waitSources) {
        const int colour = source == WaitSource::Unexplained ? Chart::grey : Chart::topic(static_cast<int>(source));
        chart.series.append({sourceLabel(source), colour});
        for (const auto &[month, row] : months) {
            const WaitSums &sums = row.by(measure);
            chart.series.last().y.append(sums.shareOf(source) * sums.recorded / std::max(sums.weight, 1.0) / hour);
        }
    }
    for (const auto &[month, row] : months)
        chart.categories.push_back(formatShortMonth(month));
    return chart;
}

Chart::Series lineOf(const TimeSeries &series, std::string name, int colour, double factor)
{
    Chart::Series line{std::move(name), colour};
    for (const double value : series.values()) {
        line.x.append(static_cast<double>(series.begin() + line.x.size() * series.step()));
        line.y.append(value * factor);
    }
    return line;
}

/// The largest share of the cores that a stop takes at some time in each step, so that a short one still shows.
Chart::Series stopsLine(const TimeSeries &steps, const Scenario &site)
{
    Chart::Series line = lineOf(steps, userText("Out of service, at the worst"), Chart::topic(3), 0);
    const auto cores = static_cast<double>(totalsOf(site, site).schedulableCores);
    for (const Stop &stop : site.inferred.stops) {
        const NodeGroup *group = findById(site.groups, stop.group);
        const NodeType *type = group ? findById(site.nodeTypes, group->type) : nullptr;
        const double percent =
            stop.percentOfNodes * (type ? group->count * static_cast<double>(type->schedulableCores()) / cores : 1);
        const Seconds last =
            std::min<Seconds>((stop.start + stop.duration - 1 - steps.begin()) / steps.step(), line.y.size() - 1);
        for (Seconds step = std::max<Seconds>((stop.start - steps.begin()) / steps.step(), 0); step <= last; ++step)
            line.y[step] = std::max(line.y[step], percent);
    }
    return line;
}

} // namespace

std::string capInWords(const InferredCap &cap)
{
    std::string who = userText("All users together");
    if (cap.holder == CapHolder::User)
        who = cap.only.empty() ? userText("Each user") : userPlural("{} user", "{} users", cap.only.size());
    else if (cap.holder == CapHolder::Account)
        who = cap.only.empty() ? userText("Each account") : userPlural("{} account", "{} accounts", cap.only.size());
    if (!cap.qos.empty())
        who = userText("{}, in the QOS {}", who, cap.qos);
    return cap.partition.empty() ? who : userText("{}, in the partition {}", who, cap.partition);
}

Cell asCapAmount(const InferredCap &cap)
{
    const Cell count = asCount(cap.amount);
    if (cap.resource == CapResource::Jobs)
        return count.qualified(userPlural("{} running job", "{} running jobs", cap.amount));
    return count.qualified(cap.resource == CapResource::Cores ? userPlural("{} core", "{} cores", cap.amount)
                                                              : userPlural("{} GPU", "{} GPUs", cap.amount));
}

std::string moneyAndTheWait(const WaitSplit &split, WaitMeasure measure)
{
    const WaitSums &sums = split.overall.by(measure);
    if (sums.recorded <= 0)
        return {};
    Names rest;
    for (const WaitSource source : std::span(waitSources).subspan(1)) {
        if (const double share = sums.shareOf(source); share >= leastShareToName)
            rest.push_back(shareInWords(source, formatPercent(share)));
    }
    const std::string removable =
        userText("More nodes can remove at most {} of the recorded wait of {}.",
                 formatPercent(sums.shareOf(WaitSource::Hardware)), formatRoughDuration(sums.recorded / sums.weight));
    return rest.empty() ? removable
                        : paragraphOf({removable, userText("The rest has other causes: {}.", joined(rest, "; "))});
}

Section inferredRulesSection(const SectionInput &input)
{
    const Inferred &inferred = input.baseline().inferred;
    if (inferred.findings.empty())
        return {};
    Table caps{.headings = {userText("Inferred cap on"), userText("At most"), userText("Evidence")}, .wordColumns = 3};
    for (const InferredCap &cap : inferred.caps) {
        if (cap.isOn && caps.rows.size() < input.mostRows)
            caps.add({capInWords(cap), asCapAmount(cap), cap.evidence});
    }
    return {userText("What the record shows"), {Text::body(inferred.findings), caps}};
}

Section waitSplitSection(const SectionInput &input)
{
    if (!input.results.backtest || input.results.backtest->split.overall.byJob.recorded <= 0)
        return {};
    const WaitSplit &split = input.results.backtest->split;
    const WaitMeasure measure = input.baseline().demand.waitMeasure;
    const std::vector<Pool> pools = poolsOf(input.baseline());
    Table table = splitTable(userText("Pool"));
    for (std::size_t pool = 0; pool < pools.size(); ++pool) {
        if (split.pools[pool].jobs > 0)
            table.add(splitCells(poolName(pools[pool]), split.pools[pool], measure));
    }
    if (table.rows.size() > 1)
        table.add(splitCells(userText("All jobs"), split.overall, measure), Table::RowStyle::Total);
    const std::string weighting = measure == WaitMeasure::WorkWeighted ? userText("Each job counts by its core-hours.")
                                                                       : userText("Each job counts alike.");
    return {userText("How much of the wait money can remove"),
            {Text::body(moneyAndTheWait(split, measure)), table,
             Text::note(paragraphOf(
                 {userText("Hardware is the part that goes when the history is replayed on four times the nodes."),
                  weighting}))}};
}

Section waitSplitByMonthSection(const SectionInput &input)
{
    if (!input.results.backtest || input.results.backtest->split.overall.byJob.recorded <= 0)
        return {};
    const WaitMeasure measure = input.baseline().demand.waitMeasure;
    const std::vector<Pool> pools = poolsOf(input.baseline());
    Section section;
    Table table = splitTable(userText("Month"));
    for (std::size_t pool = 0; pool < pools.size(); ++pool) {
        const std::map<Date, WaitSplitRow> &months = input.results.backtest->split.months[pool];
        if (months.empty())
            continue;
        section.blocks.emplace_back(splitChart(months, pools[pool], measure));
        table.addSection(poolName(pools[pool]));
        for (const auto &[month, row] : months)
            table.add(splitCells(asInstant(startOf(month), formatShortMonth(month)), row, measure));
    }
    section.blocks.emplace_back(std::move(table));
    return section;
}

Section recordedUseSection(const SectionInput &input)
{
    const Scenario &site = input.baseline();
    const std::int64_t cores = totalsOf(site, site).schedulableCores;
    if (!input.results.backtest || cores == 0)
        return {};
    const Backtest &backtest = *input.results.backtest;
    const double toPercent = 100 / static_cast<double>(cores);
    Chart use{.kind = Chart::Kind::Timeline,
              .title = userText("Recorded use"),
              .yLabel = userText("% of the cores"),
              .series = {lineOf(backtest.coresInUse, userText("In use"), 0, toPercent)}};
    if (!site.inferred.stops.empty())
        use.series.append(stopsLine(backtest.coresInUse, site));
    return {.blocks = {use, Chart{.kind = Chart::Kind::Timeline,
                                  .title = userText("Recorded work waiting"),
                                  .yLabel = userText("% of the cores"),
                                  .series = {lineOf(backtest.coresWaiting, userText("Asked for by waiting jobs"),
                                                    Chart::grey, toPercent)}}}};
}

} // namespace corehour

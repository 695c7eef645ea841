#include "models/sections/replay/replay_sections.h"

#include "models/sections/cost/cost_words.h"
#include "models/sections/words/by_option.h"

#include <set>

namespace corehour {
namespace {

void addThroughput(OptionColumns &table)
{
    const auto perDay = [&table](std::string label, double ClusterUse::*figure) {
        table.row(std::move(label), [figure](const Outcome &outcome) { return asNumber(outcome.metrics.use.*figure); });
    };
    table.section(userText("Throughput"));
    table.row(userText("Jobs that cannot run"),
              [](const Outcome &outcome) { return asCount(outcome.metrics.unrunnable().jobs); });
    perDay(userText("Jobs finished a day"), &ClusterUse::jobsPerDay);
    perDay(userText("Core-hours a day"), &ClusterUse::coreHoursPerDay);
    if (table.any(
            [](const Outcome &outcome) { return outcome.totals.gpus > 0 && !outcome.metrics.use.areGpusUnrecorded; }))
        perDay(userText("GPU-hours a day"), &ClusterUse::gpuHoursPerDay);
    if (table.any([](const Outcome &outcome) { return outcome.metrics.use.killedCoreHoursPerDay > 0; }))
        perDay(userText("Core-hours killed a day"), &ClusterUse::killedCoreHoursPerDay);
    table.row(userText("Cores in use"), [](const Outcome &outcome) {
        const Cell share = asShare(outcome.utilisation);
        return share.worded(userText("{} of {}", share, asCount(outcome.totals.schedulableCores)));
    });
}

void addWaits(OptionColumns &table, const Comparison &comparison)
{
    const std::optional<WaitSummary> &baseline = comparison.baseline().metrics.waits;
    if (!baseline)
        return;
    const auto wait = [&table](std::string label, double WaitSummary::*figure) {
        table.row(std::move(label),
                  [figure](const Outcome &outcome) { return asRoughDuration(*outcome.metrics.waits.*figure); });
    };
    table.section(userText("Wait"));
    wait(userText("Mean"), &WaitSummary::mean);
    if (comparison.options.size() > 1) {
        table.row(userText("Change in the mean"), [](const Outcome &outcome) {
            return outcome.metrics.waitChange ? asDurationChange(*outcome.metrics.waitChange) : noFigure;
        });
    }
    wait(userText("Median"), &WaitSummary::median);
    wait(userText("95th percentile"), &WaitSummary::percentile95);
    wait(userText("Weighted by core-hours"), &WaitSummary::workWeighted);
    if (baseline->meanFromSubmission > baseline->mean)
        wait(userText("Mean with time held"), &WaitSummary::meanFromSubmission);
}

void addCosts(OptionColumns &table, const Study &study)
{
    table.section(userText("Cost"));
    table.row(userText("Purchase"), [&](const Outcome &outcome) { return asMoney(outcome.cost.purchase, study); });
    table.row(userText("{}-year cost, rounded", study.years),
              [&](const Outcome &outcome) { return asRoughMoney(outcome.cost.total, study); });
    table.row(userText("Present value, rounded"),
              [&](const Outcome &outcome) { return asRoughMoney(outcome.cost.presentValue, study); });
    for (const CostPool pool : {CostPool::Cores, CostPool::Gpus}) {
        if (!table.any([pool](const Outcome &outcome) { return outcome.cost.service(pool) != nullptr; }))
            continue;
        table.row(pool == CostPool::Gpus ? userText("Per GPU-hour delivered") : userText("Per core-hour delivered"),
                  [&](const Outcome &outcome) {
                      const ServiceCost *service = outcome.cost.service(pool);
                      return service ? asRate(service->perUnit(), service->totalDelivered(), study) : noFigure;
                  });
    }
}

std::string onFinishedJobs(std::span<const Outcome> options)
{
    const bool restarts = std::ranges::any_of(
        options, [](const Outcome &outcome) { return outcome.metrics.use.killedCoreHoursPerDay > 0; });
    return restarts ? userText("Every job finishes in every design, though some are killed and start again.")
                    : userText("Every job runs to its end in every design.");
}

/// A node type that some option has, as the first of those names it.
struct TypeInUse {
    std::string id;
    std::string name;
    bool hasGpus = false;
};

std::vector<TypeInUse> typesIn(const Comparison &comparison)
{
    std::vector<TypeInUse> types;
    for (const Outcome &outcome : comparison.options) {
        for (const TypeUse &type : outcome.types) {
            if (!findById(types, type.id))
                types.push_back(
                    {type.id, nameOf(*findById(outcome.design.scenario.nodeTypes, type.id)), type.gpus.has_value()});
        }
    }
    return types;
}

Table utilisationTable(const Comparison &comparison)
{
    OptionColumns table(comparison, userText("Cores / memory / GPUs in use"));
    for (const TypeInUse &type : typesIn(comparison)) {
        table.row(type.name, [&type](const Outcome &outcome) {
            const TypeUse *use = findById(outcome.types, type.id);
            if (!use)
                return noFigure;
            const Cell cores = asShare(use->cores);
            const Cell memory = outcome.design.scenario.scheduling.countMemory ? asShare(use->memory) : noFigure;
            const Cell gpus = asShare(use->gpus);
            return asParts(userText("{} / {} / {}", cores, memory, gpus),
                           {{"cores", cores}, {"memory", memory}, {"GPUs", gpus}});
        });
    }
    return std::move(table).finish();
}

Chart utilisationChart(const Comparison &comparison)
{
    const std::vector<TypeInUse> types = typesIn(comparison);
    Chart chart{.kind = Chart::Kind::Bars,
                .title = userText("Utilisation by node type"),
                .yLabel = userText("Cores or GPUs in use, %"),
                .yMax = 100};
    for (const TypeInUse &type : types) {
        chart.categories.push_back(type.hasGpus ? userText("{}, cores", type.name) : type.name);
        if (type.hasGpus)
            chart.categories.push_back(userText("{}, GPUs", type.name));
    }
    return withOptionSeries(chart, comparison, [&types](const Outcome &outcome, Chart::Series &series) {
        for (const TypeInUse &type : types) {
            const TypeUse *use = findById(outcome.types, type.id);
            series.y.append(use ? 100 * use->cores : Chart::gap);
            if (type.hasGpus)
                series.y.append(use ? 100 * use->gpus.value_or(Chart::gap) : Chart::gap);
        }
    });
}

Chart timeline(const Comparison &comparison, std::string title, std::string unit,
               const std::function<TimeSeries(const Metrics &)> &seriesOf)
{
    return withOptionSeries({.kind = Chart::Kind::Timeline, .title = std::move(title), .yLabel = std::move(unit)},
                            comparison, [&](const Outcome &outcome, Chart::Series &series) {
                                const TimeSeries steps = seriesOf(outcome.metrics);
                                for (const double value : steps.values()) {
                                    series.x.append(
                                        static_cast<double>(steps.begin() + series.y.size() * steps.step()));
                                    series.y.append(value);
                                }
                            });
}

Chart waitDistribution(const Comparison &comparison)
{
    return withOptionSeries({.title = userText("Wait distribution"),
                             .xLabel = userText("Wait"),
                             .yLabel = userText("Share of jobs, %"),
                             .categories = bandNames(waitBands, formatDuration),
                             .whenEmpty = userText("No job starts in every option.")},
                            comparison, [](const Outcome &outcome, Chart::Series &series) {
                                if (!outcome.metrics.waits)
                                    return;
                                for (const double share : outcome.metrics.waits->shareInBand)
                                    series.y.append(100 * share);
                            });
}

} // namespace

Section summarySection(const SectionInput &input)
{
    OptionColumns table(input.comparison(), "");
    addThroughput(table);
    addWaits(table, input.comparison());
    addCosts(table, input.study());
    return {.blocks = {std::move(table).finish(), Text::note(scopeOf(input.comparison()))}};
}

Section unfinishedSection(const SectionInput &input)
{
    std::set<Fate> fates;
    for (const Outcome &outcome : input.options()) {
        for (const auto &[fate, tally] : outcome.metrics.fates)
            fates.insert(fate);
    }
    fates.erase(Fate::Finished);

    OptionColumns table(input.comparison(), userText("Why a job did not finish"));
    for (const Fate fate : fates) {
        table.row(explain(fate), [fate](const Outcome &outcome) {
            const bool hasAny = outcome.metrics.fates.contains(fate);
            const JobTally tally = hasAny ? outcome.metrics.fates.at(fate) : JobTally();
            const Cell jobs = asCount(tally.jobs);
            const Cell work = asNumber(tally.coreHours, 2);
            return asParts(hasAny ? userText("{} ({} core-h)", jobs, work) : jobs.text,
                           {{"", jobs}, {"core-hours", work}});
        });
    }
    return {userText("Work that cannot run"),
            {Text::body(fates.empty()
                            ? onFinishedJobs(input.options())
                            : userText("Some jobs do not run to their end. Waits count only the jobs that start in "
                                       "every design, so that none looks better for dropping hard work.")),
             std::move(table).finish()}};
}

Section throughputSection(const SectionInput &input)
{
    const Comparison &comparison = input.comparison();
    return {userText("Throughput"),
            {Text::introduction(
                 userText("Every option is given the same jobs, so all that keep up finish about the same work. "
                          "More capacity then shows as lower utilisation and shorter waits, not as more throughput.")),
             timeline(comparison, userText("Jobs finished"), userText("Jobs a day"),
                      [](const Metrics &metrics) { return metrics.use.dailyJobs; }),
             timeline(comparison, userText("Core-hours delivered"), userText("Core-hours a day"),
                      [](const Metrics &metrics) { return metrics.use.dailyCoreHours; }),
             utilisationChart(comparison), utilisationTable(comparison)}};
}

Section waitsSection(const SectionInput &input)
{
    return {userText("Waits"),
            {Text::introduction(userText("A wait runs from when a job could first start until it does. The backtest "
                                         "shows how close these waits are to the recorded ones.")),
             timeline(input.comparison(), userText("Queue length"), userText("Jobs waiting, mean"), &Metrics::queue),
             waitDistribution(input.comparison())}};
}

} // namespace corehour

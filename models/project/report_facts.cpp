#include "models/project/report_facts.h"

#include "models/analysis/bids.h"
#include "models/analysis/design_tables.h"
#include "models/analysis/missing_partitions.h"
#include "models/analysis/money/bill_of_materials.h"
#include "models/analysis/study/assessment.h"
#include "models/analysis/study/choice.h"
#include "models/analysis/study/recommendation.h"
#include "models/core/strings.h"
#include "models/project/import_text.h"
#include "models/project/qt_text.h"
#include "models/project/studies.h"
#include "models/project/user_name_mask.h"
#include "models/project/workload_notes.h"
#include "models/scenario/plan/change_text.h"
#include "models/scenario/plan/problems.h"
#include "models/scenario/plan/provenance.h"
#include "models/workload/selection.h"

#include <algorithm>

namespace corehour {
namespace {

bool isCurrent(const Comparison &comparison, const Project &project, std::span<const Design> designs)
{
    const auto isOf = [](const Outcome &outcome, const Design &design) {
        return outcome.design.name == design.name && outcome.design.scenario == design.scenario;
    };
    return std::ranges::equal(comparison.options, designs, isOf) && isFullySimulated(project, designs);
}

Names jobNotesOf(const Workload &workload, const Scenario &baseline)
{
    Names notes = notesOn(workload, baseline);
    if (!workload.origin.files.empty())
        notes.insert(notes.begin(), userText("The jobs come from {}.", joined(workload.origin.files)));
    for (const MissingPartition &missing : missingPartitions(partitionDemand(workload), baseline)) {
        if (const Partition *heir = findById(baseline.partitions, missing.heir))
            notes.push_back(
                userText("Jobs of the partition {} are sent to “{}” instead.", missing.name, nameOf(*heir)));
        else if (missing.name == noPartition)
            notes.push_back(userText("Jobs that name no partition go first to “{}”, the largest that is not hidden.",
                                     largestPartitionName(baseline)));
    }
    if (baseline.selection != JobSelection()) {
        const auto shown = [&baseline](const char *path) { return displayField(baseline, *locate(baseline, path)); };
        notes.push_back(userText("Only some are replayed: from {} until {}; partitions: {}; accounts: {}.",
                                 shown("selection.from"), shown("selection.until"), shown("selection.partitions"),
                                 shown("selection.accounts")));
    }
    return notes;
}

/// No rows unless there are two prices to compare.
TextTable bidsIn(const Project &project)
{
    const Scenario offered = withAllNodeTypes(project.plan);
    if (std::ranges::count_if(offered.nodeTypes, [](const NodeType &type) { return type.price > Money(); }) < 2)
        return {};
    const auto jobs = selectJobs(project.workload.jobs, offered.selection);
    return bidTable(offered, workMixOf(jobs.get(), offered.jobClasses));
}

TextTable mainFiguresOf(const Plan &plan)
{
    const Scenario defaults;
    TextTable table{.headings = {"", userText("Basis"), userText("Value")}, .wordColumns = 2};
    for (const char *path : {"search.budget", "demand.waitTarget", "demand.middleGrowth", "facility.pricePerKwh",
                             "facility.pue", "finance.staff", "finance.salary", "finance.support", "finance.inflation",
                             "finance.discount", "finance.depreciation"}) {
        const Location at = *locate(plan.baseline, path);
        const Source *source = sourceOf(plan, baselineId, path);
        const bool isDefault = at.value() == locate(defaults, path)->value();
        const std::string unmarked = isDefault ? userText("default") : userText("entered");
        table.add(
            {at.member->label.text(), source ? basisName(source->basis) : unmarked, displayField(plan.baseline, at)});
    }
    return table;
}

/// Each problem once, with a line for every place that has it.
Names warningsOn(std::span<const Design> designs)
{
    Names texts;
    Names warnings;
    for (const Problem &problem : findProblems(designs)) {
        const auto index = static_cast<std::size_t>(std::ranges::find(texts, problem.text) - texts.begin());
        if (index == texts.size()) {
            texts.push_back(problem.text);
            warnings.push_back(problem.text);
        }
        warnings[index] += "\n– " + placeOf(problem, designs);
    }
    return warnings;
}

void addDescriptions(const Project &project, std::span<const Design> designs, ReportFacts &facts)
{
    const Plan &plan = project.plan;
    for (const Design &design : designs) {
        Names &changes = facts.changes.emplace_back();
        for (const ChangeText &change : describeChanges(plan, design.id))
            changes.push_back(change.text);
        facts.billsOfMaterials.push_back(billOfMaterials(plan, design));
    }
    facts.mainFigures = mainFiguresOf(plan);
    if (plan.baseline.report.appendix.bids)
        facts.bids = bidsIn(project);
    facts.sources = sourceTable(plan, designs);
    facts.jobNotes = jobNotesOf(*project.workload.jobs, plan.baseline);
    facts.clusterNotes = clusterRemarks(plan);
    facts.warnings = warningsOn(designs);
}

void addStoredStudies(const Project &project, std::span<const Design> designs, ReportFacts &facts,
                      const Progress &progress)
{
    if (auto found = searchProject(project, Effort::Replay, progress))
        facts.search = std::move(*found);
    TrialRunner runner(labSetupFor(project, Effort::Replay));
    facts.waitSwings = waitSwings(runner, designs[facts.favourite].scenario, situationToJudge(designs), progress)
                           .value_or(std::vector<Swing>());
}

/// Applies a mask to every part of the facts that can hold a name.
class Masking
{
public:
    explicit Masking(UserNameMask mask)
        : m_mask(std::move(mask))
    {
    }

    void applyTo(ReportFacts &facts) const
    {
        facts.comparison = masked(facts.comparison);
        if (facts.backtest)
            hideEach(facts.backtest->partitions, &std::pair<std::string, BacktestRow>::first);
        if (facts.search) {
            hideEach(facts.search->points, &SearchPoint::name);
            hideEach(facts.search->limits);
        }
        hideEach(facts.waitSwings, &Swing::assumption);
        for (Names &changes : facts.changes)
            hideEach(changes);
        for (Names *notes : {&facts.jobNotes, &facts.clusterNotes, &facts.warnings})
            hideEach(*notes);
        for (TextTable &bill : facts.billsOfMaterials)
            hide(bill);
        for (TextTable *table : {&facts.bids, &facts.sources})
            hide(*table);
    }

private:
    template <typename Items, typename Part = std::identity>
    void hideEach(Items &items, Part part = {}) const
    {
        for (auto &item : items)
            std::invoke(part, item) = m_mask(std::invoke(part, item));
    }

    void hide(TextTable &table) const
    {
        hideEach(table.headings);
        for (TextTable::Row &row : table.rows)
            hideEach(row.cells);
    }

    /// Compares again, since the costs' lines are named after the designs' items.
    Comparison masked(const Comparison &comparison) const
    {
        Measurements measurements{comparison.period, comparison.jobs, comparison.scoredJobs, {}, comparison.assessment};
        std::vector<Design> designs;
        for (const Outcome &outcome : comparison.options) {
            designs.push_back(m_mask(outcome.design));
            Metrics &metrics = measurements.options.emplace_back(outcome.metrics);
            hideEach(metrics.gainers.classes, &GroupWaits::name);
            hideEach(metrics.gainers.accounts, &GroupWaits::name);
            hideEach(metrics.queueing.waits.byAccount, &NamedFigures::value_type::first);
            hideEach(metrics.queueing.owners, &OwnerFigures::account);
        }
        return compare(designs, measurements);
    }

    UserNameMask m_mask;
};

/// Gives the options letters if they need them, and returns the designs' titles.
Names letterOptions(std::vector<Outcome> &options)
{
    constexpr qsizetype alwaysFits = 30;
    constexpr qsizetype acrossThePage = 160;
    constexpr std::size_t letters = 26;
    qsizetype longest = 0;
    for (const Outcome &option : std::span(options).subspan(1))
        longest = std::max(longest, toQString(option.design.name).size());
    const bool isCrowded = longest > alwaysFits && longest * std::ssize(options) > acrossThePage;

    Names titles;
    for (std::size_t place = 0; place < options.size(); ++place) {
        std::string &name = options[place].design.name;
        titles.push_back(name);
        if (isCrowded && place > 0) {
            const std::size_t index = place - 1;
            name = userText("Option {}", std::string(1 + index / letters, static_cast<char>('A' + index % letters)));
            titles.back() = userText("{}: {}", name, titles.back());
        }
    }
    return titles;
}

/// Waits are weighted by jobs, and use by time.
void join(BacktestSide &sum, const BacktestSide &next, double shareOfJobs, double shareOfTime)
{
    sum = {.meanWait = std::lerp(sum.meanWait, next.meanWait, shareOfJobs),
           .utilisation = next.utilisation
                              ? std::optional(std::lerp(sum.utilisation.value_or(0), *next.utilisation, shareOfTime))
                              : std::nullopt};
}

} // namespace

Result<Backtest> BacktestMemo::of(const Project &project, const Progress &progress)
{
    const Scenario &baseline = project.plan.baseline;
    if (const Hash key = resultKey(baseline, baseline, project.workload); key != m_key) {
        m_backtest = backtest(baseline, *selectJobs(project.workload.jobs, baseline.selection), progress);
        m_key = progress.stopRequested() ? std::nullopt : std::optional(key);
    }
    return m_backtest;
}

Result<ReportFacts> reportFactsOf(const Project &project, const Comparison &comparison, BacktestMemo &backtests,
                                  const Progress &progress)
{
    const std::vector<Design> designs = resolveAll(project.plan);
    if (!isCurrent(comparison, project, designs))
        return fail(userText("The plan has changed since it was simulated. Simulate it again."));

    ReportFacts facts{.comparison = comparison,
                      .jobsAreGenerated = project.workload.jobs->origin.recipeHash.has_value(),
                      .backtest = backtests.of(project, progress),
                      .favourite =
                          comparison.assessment ? recommend(comparison).winner : rankOnReplay(comparison).front(),
                      .logo = project.plan.logo};
    addStoredStudies(project, designs, facts, {progress.stop});
    if (progress.stopRequested())
        return cancelled();
    addDescriptions(project, designs, facts);
    if (!facts.settings().namesUsers)
        Masking({*project.workload.jobs, designs}).applyTo(facts);
    facts.titles = letterOptions(facts.comparison.options);
    return facts;
}

std::optional<double> replayedWait(const Comparison &comparison, std::size_t option)
{
    const std::optional<WaitSummary> &waits = comparison.options[option].metrics.waits;
    const WaitMeasure measure = baselineOf(comparison).demand.waitMeasure;
    if (!waits)
        return std::nullopt;
    if (measure == WaitMeasure::WorkWeighted)
        return waits->workWeighted;
    return measure == WaitMeasure::Mean ? waits->mean : waits->percentile95;
}

std::vector<std::size_t> rankOnReplay(const Comparison &comparison)
{
    const Scenario &baseline = baselineOf(comparison);
    std::vector<std::size_t> places{0};
    for (std::size_t place = 1; place < comparison.options.size(); ++place) {
        if (!baseline.search.budget
            || budgetedPrice(comparison.options[place].design.scenario, baseline) <= baseline.search.budget)
            places.push_back(place);
    }
    std::ranges::stable_sort(places, {}, [&comparison](std::size_t place) {
        return std::pair(comparison.options[place].metrics.unrunnable().jobs, replayedWait(comparison, place));
    });
    return places;
}

Backtest byMonth(Backtest backtest)
{
    const auto monthOf = [](Seconds instant) { return std::pair(dateOf(instant).year, dateOf(instant).month); };
    for (const auto &[begin, row] : std::exchange(backtest.weeks, {})) {
        if (backtest.weeks.empty() || monthOf(backtest.weeks.back().first) != monthOf(begin))
            backtest.weeks.emplace_back(begin, BacktestRow());
        auto &[monthBegin, sum] = backtest.weeks.back();
        sum.jobs += row.jobs;
        const Seconds end = std::min(begin + backtest.step, backtest.period.end);
        const double shareOfJobs = sum.jobs > 0 ? static_cast<double>(row.jobs) / static_cast<double>(sum.jobs) : 0;
        const double shareOfTime = static_cast<double>(end - begin) / static_cast<double>(end - monthBegin);
        join(sum.recorded, row.recorded, shareOfJobs, shareOfTime);
        join(sum.replayed, row.replayed, shareOfJobs, shareOfTime);
    }
    return backtest;
}

} // namespace corehour

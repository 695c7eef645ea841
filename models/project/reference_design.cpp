#include "models/project/reference_design.h"

#include "models/analysis/storage/purge_study.h"
#include "models/core/host_list.h"
#include "models/core/parallel.h"
#include "models/core/strings.h"
#include "models/formats/plan/built_in_plan.h"
#include "models/formats/plan/plan_json.h"
#include "models/project/qt_text.h"
#include "models/project/results.h"
#include "models/scenario/finance/purchases.h"
#include "models/scenario/hardware/group_type.h"
#include "models/scenario/plan/empty_system.h"
#include "models/scenario/plan/provenance.h"
#include "models/study/mix_space.h"

#include <QDir>

namespace corehour {
namespace {

constexpr int mostSizingRounds = 4;

QDir mixFolder()
{
    return {QStringLiteral(":/mixes")};
}

void sizeScratch(Scenario &design)
{
    const StorageTier *found = scratchOf(design);
    if (!found || !design.tender.terabytesPerYear)
        return;
    StorageTier &tier = design.storage[found - design.storage.data()];
    tier.keptPerDayTb = *design.tender.terabytesPerYear / toDays(year);
    const StorageUse noJobs;
    const PurgeStudy study = studyPurgeAges({{&design, &noJobs}, {&design, &noJobs}}, tier.id);
    const PurgeChoice &choice = study.recommended() ? *study.recommended() : study.choices.back();
    tier = withPurgeAge(tier, choice.ageDays);
    tier.capacityTb = std::max(std::ceil(choice.neededTb), 1.0);
}

/// Enough for the widest job.
int fewestNodesOf(const NodeType &type, const WorkloadRecipe &recipe)
{
    const bool hasGpus = !type.gpus.empty();
    int nodes = 0;
    for (const GeneratedClass &jobs : recipe.classes) {
        if ((jobs.gpusPerNode > 0) == hasGpus && (hasGpus ? recipe.gpuHoursPerYear : recipe.coreHoursPerYear) > 0)
            nodes =
                std::max(nodes, divideRoundingUp(jobs.maxCores, jobs.coresPerNode.value_or(type.schedulableCores())));
    }
    return nodes;
}

/// `nodesFor` gives a group's count, which is then rounded up.
void resize(Scenario &design, const std::function<double(const NodeGroup &, const NodeType &)> &nodesFor)
{
    for (NodeGroup &group : design.groups) {
        const NodeType &type = typeOf(group, design);
        const int fewest = fewestNodesOf(type, design.generator);
        group.count = fewest > 0
                          ? static_cast<int>(std::clamp<double>(std::ceil(nodesFor(group, type)), fewest, maxNodeCount))
                          : 0;
    }
}

/// The demand at the plan's end over what is sustained, in the worst pool of nodes with GPUs, or without.
double shortageOf(const Evaluation &evaluation, const Scenario &design, bool hasGpus)
{
    const Date end = daysToJudge(design.study, {}).back();
    double shortage = 0;
    for (const PoolOutlook &outlook : evaluation.pools) {
        if (outlook.pool.needsGpus == hasGpus)
            shortage = std::max(shortage, outlook.loadOn(end, Growth::Middle, design) / outlook.stageOf(end).load.mean);
    }
    return shortage;
}

Result<ReferenceDesign> cutToBudget(Plan plan)
{
    constexpr int steps = 1000;
    const std::optional<Money> budget = plan.baseline.search.totalBudget();
    const Scenario wanted = plan.baseline;
    const auto isAffordableAt = [&](int step) {
        plan.baseline = wanted;
        resize(plan.baseline, [step](const NodeGroup &group, const NodeType &) {
            return std::floor(group.count * static_cast<double>(step) / steps);
        });
        return budgetedPrice(plan.baseline, plan.baseline) <= budget;
    };
    if (!budget || isAffordableAt(steps))
        return ReferenceDesign{plan};
    if (!isAffordableAt(largestWhere(steps, isAffordableAt)))
        return fail(userText("The budget does not buy the storage and enough nodes for the widest job."));
    return ReferenceDesign{plan, true};
}

} // namespace

Names workloadMixNames()
{
    Names names;
    for (const QFileInfo &file : mixFolder().entryInfoList(QDir::Files, QDir::Name))
        names.push_back(file.baseName().toStdString());
    return names;
}

Result<Plan> workloadMix(std::string_view name)
{
    QFile file(mixFolder().filePath(toQString(name) + ".json"));
    if (std::ranges::count(workloadMixNames(), name) == 0 || !file.open(QIODevice::ReadOnly))
        return fail(userText("There is no job mix “{}”. Choose one of: {}.", name, joined(workloadMixNames())));
    return readPlanJson(file.readAll().toStdString()).map(inCurrentLanguage);
}

Status takeWorkloadMix(Plan &plan, std::string_view name)
{
    return workloadMix(name).and_then([&plan](Plan mix) {
        Plan changed = plan;
        Scenario &baseline = changed.baseline;
        baseline.generator.classes = mix.baseline.generator.classes;
        baseline.jobClasses = mix.baseline.jobClasses;
        for (GeneratedClass &jobs : baseline.generator.classes)
            jobs.partition = findById(baseline.partitions, jobs.partition) ? jobs.partition : "";
        for (JobClass &jobClass : baseline.jobClasses)
            jobClass.data.tier = scratchOf(baseline) ? scratchOf(baseline)->id : "";
        forgetSources(changed, "generator.classes");
        forgetSources(changed, "jobClasses");
        std::ranges::move(mix.sources, std::back_inserter(changed.sources));
        return checkRunnable(resolveAll(changed)).map([&] { plan = std::move(changed); });
    });
}

Result<ReferenceDesign> sizeReferenceDesign(Project project, const Progress &progress)
{
    constexpr double firstGuessOfUse = 0.7;
    // The wait rises steeply, so a design that is only just large enough would fail by chance.
    constexpr double spare = 1.02;
    Plan plan = project.plan;
    Scenario &design = plan.baseline;
    if (!design.tender.isNewCluster || !design.generator.statesHours()
        || (!needsGenerating(project) && !project.workload.jobs->origin.recipeHash))
        return fail(userText("A reference design is for a new cluster whose demand is stated in hours a year. For a "
                             "cluster that you have, search for a roadmap."));
    if (const Status runnable = checkRunnable(std::vector{resolve(plan, baselineId)}); !runnable)
        return failureOf(runnable);

    sizeScratch(design);
    const double growth = demandOn(design.study.endDay(), Growth::Middle, design);
    resize(design, [&](const NodeGroup &, const NodeType &type) {
        const double hours = type.gpus.empty() ? design.generator.coreHoursPerYear.value_or(0) / type.schedulableCores()
                                               : design.generator.gpuHoursPerYear.value_or(0) / type.gpuCount();
        return hours * growth / toHours(year) / firstGuessOfUse;
    });
    for (int round = 0; round < mostSizingRounds; ++round) {
        project.plan = {.baseline = design};
        project.plan.baseline.demand.replicas = std::max(design.demand.replicas, 1);
        auto results =
            runProject(project, partOf(progress, 1.0 * round / mostSizingRounds, (round + 1.0) / mostSizingRounds),
                       Effort::Replicas);
        if (!results)
            return failureOf(results);
        project = std::move(results->project);
        resize(design, [&](const NodeGroup &group, const NodeType &type) {
            const double shortage = shortageOf(results->evaluation->options.front(), design, !type.gpus.empty());
            // Only the first round takes nodes away, so that the rounds end.
            return shortage > 1 || round == 0 ? group.count * std::clamp(shortage * spare, 0.75, 1.5) : group.count;
        });
        if (design.groups == project.plan.baseline.groups)
            break;
    }
    return cutToBudget(std::move(plan));
}

} // namespace corehour

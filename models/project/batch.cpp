#include "models/project/batch.h"

#include "models/core/parallel.h"
#include "models/core/quantity_text.h"
#include "models/formats/plan/plan_json.h"
#include "models/formats/text/whole_file.h"
#include "models/project/batch_files.h"
#include "models/project/project_file.h"
#include "models/project/qt_text.h"
#include "models/project/results.h"
#include "models/study/plan_evaluation.h"
#include "models/study/search.h"
#include "models/study/stage_study.h"

#include <QDir>

namespace corehour {

namespace {

/// One round of a search has about so many pieces.
constexpr int mostTasksOfSearch = 8;

/// One piece of a study. It needs no other, so the pieces may run in any order.
using Piece = std::function<Status(TrialRunner &, const Progress &)>;

constexpr auto ignoreValue = [](const auto &) {};

Hash studyHash(const Project &project)
{
    return Hasher()
        .add(writePlanJson(project.plan))
        .add(resultKey(project.plan.baseline, project.plan.baseline, project.workload))
        .result();
}

/// Each round of such a search rests on the last, so the first tasks all run it, and pass each other their trials.
int tasksThatShareSearch(const Project &project, const BatchManifest &manifest)
{
    return manifest.includesSearch && !project.plan.baseline.search.isExhaustive
               ? std::min(manifest.tasks, mostTasksOfSearch)
               : 0;
}

Status addSearch(const TrialRunner &runner, int sharingTasks, std::vector<Piece> &pieces)
{
    return MixSpace::make(runner.baseline(), &runner.capacity()).and_then([&](MixSpace made) -> Status {
        if (sharingTasks > 0) {
            pieces.resize(sharingTasks, [](TrialRunner &own, const Progress &progress) {
                return search(own, progress).map(ignoreValue);
            });
            return {};
        }
        const auto space = std::make_shared<MixSpace>(std::move(made));
        return everyMix(*space).map([&, shown = situationOfSearch(runner, *space)](const std::vector<Mix> &mixes) {
            for (const Mix &mix : mixes) {
                pieces.emplace_back([space, mix, shown](TrialRunner &own, const Progress &progress) {
                    const DesignSource design = [&](std::size_t) { return space->design(mix); };
                    return evaluate(own, 1, design, shown, progress).map(ignoreValue);
                });
            }
        });
    });
}

void addOptions(const Plan &plan, const TrialRunner &runner, std::vector<Piece> &pieces)
{
    const std::vector<Design> designs = resolveAll(plan);
    const Situation shown = situationToShow(runner, designs);
    for (const Design &each : designs) {
        const auto design = std::make_shared<const Scenario>(each.scenario);
        const std::size_t stages = turningPoints(*design).size();
        for (std::size_t stage = 0; stage < stages; ++stage) {
            pieces.emplace_back([design, stage](TrialRunner &own, const Progress &progress) {
                return studyStage(own, *design, stage, progress.stop).map(ignoreValue);
            });
        }
        pieces.emplace_back([design, shown](TrialRunner &own, const Progress &progress) {
            return own.run(*design, shown, progress.stop).map(ignoreValue);
        });
    }
}

/// The project and the files must outlive them.
Result<std::vector<Piece>> piecesOf(const Project &project, const BatchManifest &manifest, const BatchFiles &files,
                                    const TrialRunner &runner)
{
    std::vector<Piece> pieces;
    if (const Status added =
            manifest.includesSearch ? addSearch(runner, tasksThatShareSearch(project, manifest), pieces) : Status();
        !added)
        return failureOf(added);
    addOptions(project.plan, runner, pieces);
    for (std::size_t point = 0; const bool needsLoad : manifest.sweepPoints) {
        pieces.emplace_back([&project, &files, needsLoad, point = point++](TrialRunner &own, const Progress &progress) {
            return files.readSweepPoint(point)
                .and_then([&](Plan plan) { return runSweepPoint(project, std::move(plan), needsLoad, own, progress); })
                .map(ignoreValue);
        });
    }
    return pieces;
}

/// A result file holds only trials on the project's own jobs.
Result<std::vector<Plan>> pointsToShare(const Project &project, const SweepOrder &sweep)
{
    const auto hasOtherJobs = [&project](const Plan &point) { return needsGenerating({point, project.workload}); };
    auto points = plansOfSweep(project.plan, sweep);
    if (points && std::ranges::any_of(*points, hasOtherJobs))
        return fail(userText("A sweep that changes the generated jobs cannot run in a job array."));
    return points;
}

/// Notes them in the manifest. A sweep of the report that cannot be shared out is left for the report.
Result<std::vector<Plan>> sweepPointsOf(const Project &project, const BatchOrder &order, BatchManifest &manifest)
{
    std::vector<SweepOrder> sweeps = order.sweeps;
    std::ranges::copy(sweepsOfReport(project.plan).value_or(std::vector<SweepOrder>()), std::back_inserter(sweeps));
    std::vector<Plan> points;
    for (std::size_t index = 0; index < sweeps.size(); ++index) {
        const auto own = pointsToShare(project, sweeps[index]);
        if (!own && index < order.sweeps.size())
            return failureOf(own);
        std::ranges::copy(own.value_or(std::vector<Plan>()), std::back_inserter(points));
        manifest.sweepPoints.resize(points.size(), sweeps[index].needsLoad);
    }
    return points;
}

Status runTask(const Project &project, const BatchManifest &manifest, const BatchFiles &files, int task,
               const Progress &progress)
{
    const std::vector<TrialRecord> before = project.trials->recordsOf(project.workload.hash);
    const auto writeTrials = [&](BatchFiles::Trials which) {
        std::vector<TrialRecord> added;
        std::ranges::set_difference(project.trials->recordsOf(project.workload.hash), before, std::back_inserter(added),
                                    {}, &TrialRecord::key, &TrialRecord::key);
        return files.write(which, task, manifest, added);
    };
    TrialSetup setup = trialSetupFor(project, Effort::Replicas);
    setup.threads = 1;
    if (const int sharingTasks = tasksThatShareSearch(project, manifest); task <= sharingTasks) {
        setup.firstPiece = task - 1;
        setup.exchangeTrials = [&, sharingTasks] {
            // If that fails, the others only do more themselves.
            std::ignore = writeTrials(BatchFiles::Trials::SoFar);
            for (int other = 1; other <= sharingTasks; ++other) {
                if (const auto records = files.read(BatchFiles::Trials::SoFar, other, manifest))
                    project.trials->add(*records);
            }
        };
    }
    TrialRunner runner(std::move(setup));
    const auto pieces = piecesOf(project, manifest, files, runner);
    if (!pieces)
        return failureOf(pieces);
    const auto runPiece = [&](std::size_t turn, const Progress &own) {
        return (*pieces)[turn * manifest.tasks + task - 1](runner, own);
    };
    return forEachInParallel(divideRoundingUp<std::size_t>(pieces->size() + 1 - task, manifest.tasks), runPiece,
                             progress, 1)
        .and_then([&] { return writeTrials(BatchFiles::Trials::All); });
}

} // namespace

Result<WrittenBatch> writeBatch(const Project &project, BatchOrder order)
{
    const QDir folder(QFileInfo(toQString(order.job.folder)).absoluteFilePath());
    if (folder.exists() && !folder.isEmpty())
        return fail(userText("The folder is not empty. Choose a new one, so that no result is lost or mixed up."),
                    order.job.folder);
    const BatchFiles files(folder.path());
    BatchManifest manifest{studyHash(project), project.workload.hash, std::clamp(order.job.tasks, 1, mostArrayTasks),
                           order.includesSearch};
    const auto points = sweepPointsOf(project, order, manifest);
    const auto pieces = points.and_then([&](const auto &) {
        return piecesOf(project, manifest, files, TrialRunner(trialSetupFor(project, Effort::Replay)));
    });
    if (!pieces)
        return failureOf(pieces);
    order.job.folder = folder.path().toStdString();
    order.job.tasks = manifest.tasks = std::min(manifest.tasks, static_cast<int>(pieces->size()));
    const auto script = sbatchScript(order.job);
    if (!script)
        return failureOf(script);

    // It holds user names and quotes, and lies on a disk that others share.
    Status status =
        makePrivateFolder(order.job.folder).and_then([&] { return saveProjectAs(project, files.projectPath()); });
    for (std::size_t point = 0; status && point < points->size(); ++point)
        status = files.writeSweepPoint(point, (*points)[point]);
    WrittenBatch written{files.scriptPath().toStdString(), manifest.tasks};
    return status.and_then([&] { return files.write(manifest); })
        .and_then([&] { return writeWholeFile(written.script, *script); })
        .map([&written] { return std::move(written); });
}

Status runBatchTask(const QString &folder, int task, const Progress &progress)
{
    const BatchFiles files(folder);
    const auto manifest = files.readManifest();
    const auto project = manifest.and_then([&](const BatchManifest &) { return loadProject(files.projectPath()); });
    if (!project)
        return failureOf(project);
    if (task < 1 || task > manifest->tasks)
        return fail(userText("There is no task {}: this study has tasks 1 to {}.", task, manifest->tasks));
    if (studyHash(*project) != manifest->study || !isFullySimulated(*project, resolveAll(project->plan)))
        return fail(userText("The study's project was changed, or written by another version of Corehour. Write the "
                             "job array again."),
                    folder.toStdString());
    return runTask(*project, *manifest, files, task, progress);
}

Result<MergedBatch> mergeBatch(const Project &project, const QString &folder)
{
    const BatchFiles files(folder);
    const auto manifest = files.readManifest();
    if (!manifest)
        return failureOf(manifest);
    if (manifest->workload != project.workload.hash)
        return fail(userText("This job array was made for other jobs than the project now holds."),
                    folder.toStdString());

    MergedBatch merged{manifest->tasks};
    const std::size_t before = project.trials->size();
    for (int task = 1; task <= manifest->tasks; ++task) {
        if (const auto records = files.read(BatchFiles::Trials::All, task, *manifest))
            project.trials->add(*records);
        else
            merged.missing.push_back(task);
    }
    merged.newTrials = static_cast<std::int64_t>(project.trials->size() - before);
    return merged;
}

std::string mergeText(const MergedBatch &merged)
{
    std::string text =
        userText("Tasks merged: {} of {}. New results: {}.", formatCount(merged.tasks - std::ssize(merged.missing)),
                 formatCount(merged.tasks), formatCount(merged.newTrials));
    if (!merged.missing.empty())
        text += ' '
                + userText("Run the missing ones again, in the study's folder, with: sbatch --array={} {}",
                           arrayIndices(merged.missing), BatchFiles::scriptName);
    return text;
}

} // namespace corehour

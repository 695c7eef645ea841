#include "models/project/batch.h"

#include "models/core/bytes.h"
#include "models/core/parallel.h"
#include "models/core/quantity_text.h"
#include "models/formats/plan/plan_json.h"
#include "models/formats/text/whole_file.h"
#include "models/project/project_file.h"
#include "models/project/qt_text.h"
#include "models/project/results.h"
#include "models/study/plan_evaluation.h"
#include "models/study/search.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

namespace corehour {

namespace {

const QString projectName = QStringLiteral("study.corehour");
const QString scriptName = QStringLiteral("study.sbatch");
const QString manifestName = QStringLiteral("study.json");

/// One piece of a study. It depends on no other, so the pieces may run in any order.
using Piece = std::function<Status(TrialRunner &, const Progress &)>;

struct Manifest {
    /// Of the plan, the jobs and the engine.
    QString study;
    QString workload;
    int tasks = 0;
    bool includesSearch = false;
};

QString hexOf(Hash hash)
{
    return QString::number(hash, 16);
}

QString studyHash(const Project &project)
{
    return hexOf(Hasher()
                     .add(writePlanJson(project.plan))
                     .add(resultKey(project.plan.baseline, project.plan.baseline, project.workload))
                     .result());
}

QString resultPath(const QString &folder, int task)
{
    return QDir(folder).filePath(QStringLiteral("result-%1.json").arg(task));
}

Status writeJson(const QString &path, const QJsonObject &object)
{
    return writeWholeFile(path.toStdString(), QJsonDocument(object).toJson().toStdString());
}

/// Empty for a file that cannot be read.
QJsonObject readJson(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object() : QJsonObject();
}

Result<Manifest> readManifest(const QString &folder)
{
    const QJsonObject json = readJson(QDir(folder).filePath(manifestName));
    Manifest manifest{json["study"].toString(), json["workload"].toString(), json["tasks"].toInt(),
                      json["search"].toBool()};
    if (manifest.study.isEmpty() || manifest.tasks < 1 || manifest.tasks > mostArrayTasks)
        return fail(
            userText("This is not the folder of a job array: it has no readable {}.", manifestName.toStdString()),
            folder.toStdString());
    return manifest;
}

std::optional<std::vector<TrialRecord>> readResult(const QString &folder, int task, const Manifest &manifest)
{
    const QJsonObject json = readJson(resultPath(folder, task));
    const QByteArray bytes = QByteArray::fromBase64(json["trials"].toString().toLatin1());
    if (json["study"] != manifest.study || json["task"] != task || json["tasks"] != manifest.tasks
        || bytes.size() % sizeof(TrialRecord) != 0
        || json["checksum"] != hexOf(Hasher().add(bytes.toStdString()).result()))
        return std::nullopt;
    std::vector<TrialRecord> records(bytes.size() / sizeof(TrialRecord));
    std::ranges::copy(bytes, reinterpret_cast<char *>(records.data()));
    return records;
}

Status addSearch(const TrialRunner &runner, std::vector<Piece> &pieces)
{
    return MixSpace::make(runner.baseline(), &runner.capacity()).and_then([&](MixSpace made) -> Status {
        if (!runner.baseline().search.isExhaustive) {
            pieces.emplace_back([](TrialRunner &own, const Progress &progress) {
                return search(own, progress).map([](const auto &) {});
            });
            return {};
        }
        const auto space = std::make_shared<MixSpace>(std::move(made));
        return everyMix(*space).map([&, shown = situationOfSearch(runner, *space)](const std::vector<Mix> &mixes) {
            for (const Mix &mix : mixes) {
                pieces.emplace_back([space, mix, shown](TrialRunner &own, const Progress &progress) {
                    return evaluate(
                               own, 1, [&](std::size_t) { return space->design(mix); }, shown, progress)
                        .map([](const auto &) {});
                });
            }
        });
    });
}

Result<std::vector<Piece>> piecesOf(const Plan &plan, const TrialRunner &runner, bool includesSearch)
{
    const auto designs = std::make_shared<const std::vector<Design>>(resolveAll(plan));
    const Situation shown = situationToShow(runner, *designs);
    std::vector<Piece> pieces;
    pieces.reserve(designs->size());
    for (std::size_t index = 0; index < designs->size(); ++index) {
        pieces.emplace_back([designs, index, shown](TrialRunner &own, const Progress &progress) {
            return evaluate(
                       own, 1, [&](std::size_t) { return (*designs)[index].scenario; }, shown, progress)
                .map([](const auto &) {});
        });
    }
    return (includesSearch ? addSearch(runner, pieces) : Status()).map([&pieces] { return std::move(pieces); });
}

Status runPieces(const Project &project, const Manifest &manifest, int task, const Progress &progress)
{
    TrialSetup setup = trialSetupFor(project, Effort::Replicas);
    setup.threads = 1;
    TrialRunner runner(std::move(setup));
    return piecesOf(project.plan, runner, manifest.includesSearch).and_then([&](const std::vector<Piece> &pieces) {
        const auto runPiece = [&](std::size_t turn, const Progress &own) {
            return pieces[turn * manifest.tasks + task - 1](runner, own);
        };
        return forEachInParallel(divideRoundingUp<std::size_t>(pieces.size() + 1 - task, manifest.tasks), runPiece,
                                 progress, 1);
    });
}

} // namespace

Result<WrittenBatch> writeBatch(const Project &project, BatchOrder order)
{
    const QDir folder(QFileInfo(toQString(order.job.folder)).absoluteFilePath());
    if (folder.exists() && !folder.isEmpty())
        return fail(userText("The folder is not empty. Choose a new one, so that no result is lost or mixed up."),
                    order.job.folder);
    const auto pieces =
        piecesOf(project.plan, TrialRunner(trialSetupFor(project, Effort::Replay)), order.includesSearch);
    if (!pieces)
        return failureOf(pieces);
    order.job.folder = folder.path().toStdString();
    order.job.tasks = std::clamp(order.job.tasks, 1, std::min(static_cast<int>(pieces->size()), mostArrayTasks));
    const auto script = sbatchScript(order.job);
    if (!script)
        return failureOf(script);
    // It holds user names and quotes, and lies on a disk that others share.
    if (const Status made = makePrivateFolder(order.job.folder); !made)
        return failureOf(made);

    WrittenBatch written{folder.filePath(scriptName).toStdString(), order.job.tasks};
    const QJsonObject manifest{{"study", studyHash(project)},
                               {"workload", hexOf(project.workload.hash)},
                               {"tasks", written.tasks},
                               {"search", order.includesSearch}};
    return saveProjectAs(project, folder.filePath(projectName))
        .and_then([&] { return writeJson(folder.filePath(manifestName), manifest); })
        .and_then([&] { return writeWholeFile(written.script, *script); })
        .map([&written] { return std::move(written); });
}

Status runBatchTask(const QString &folder, int task, const Progress &progress)
{
    const auto manifest = readManifest(folder);
    const auto project =
        manifest.and_then([&](const Manifest &) { return loadProject(QDir(folder).filePath(projectName)); });
    if (!project)
        return failureOf(project);
    if (task < 1 || task > manifest->tasks)
        return fail(userText("There is no task {}: this study has tasks 1 to {}.", task, manifest->tasks));
    if (studyHash(*project) != manifest->study || !isFullySimulated(*project, resolveAll(project->plan)))
        return fail(userText("The study's project was changed, or written by another version of Corehour. Write the "
                             "job array again."),
                    folder.toStdString());

    const std::vector<TrialRecord> before = project->trials->recordsOf(project->workload.hash);
    return runPieces(*project, *manifest, task, progress).and_then([&] {
        std::vector<TrialRecord> added;
        std::ranges::set_difference(project->trials->recordsOf(project->workload.hash), before,
                                    std::back_inserter(added), {}, &TrialRecord::key, &TrialRecord::key);
        const std::string_view bytes = bytesOf(added);
        return writeJson(resultPath(folder, task),
                         {{"study", manifest->study},
                          {"task", task},
                          {"tasks", manifest->tasks},
                          {"trials", QString::fromLatin1(QByteArrayView(bytes).toByteArray().toBase64())},
                          {"checksum", hexOf(Hasher().add(bytes).result())}});
    });
}

Result<MergedBatch> mergeBatch(const Project &project, const QString &folder)
{
    const auto manifest = readManifest(folder);
    if (!manifest)
        return failureOf(manifest);
    if (manifest->workload != hexOf(project.workload.hash))
        return fail(userText("This job array was made for other jobs than the project now holds."),
                    folder.toStdString());

    MergedBatch merged{manifest->tasks};
    const std::size_t before = project.trials->size();
    for (int task = 1; task <= manifest->tasks; ++task) {
        if (const auto records = readResult(folder, task, *manifest))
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
                           arrayIndices(merged.missing), scriptName.toStdString());
    return text;
}

} // namespace corehour

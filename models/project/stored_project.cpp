#include "models/project/stored_project.h"

#include "models/formats/plan/plan_json.h"
#include "models/project/blob_store.h"
#include "models/project/stored_parts.h"
#include "models/project/stored_plan.h"

#include <ranges>

namespace corehour {
namespace {

using PartWriters = std::map<QString, std::function<void(const Database &, const QString &name)>>;

template <typename Part>
PartWriters::mapped_type writerOf(const Part &part)
{
    return [&part](const Database &database, const QString &name) { writePart(database, name, part); };
}

PartWriters workloadAndSchedulesOf(const Project &project)
{
    PartWriters writers;
    if (project.workload.jobs)
        writers[partName(PartKind::Workload, project.workload.hash)] = writerOf(*project.workload.jobs);
    for (const auto &[key, schedule] : project.schedules)
        writers[partName(PartKind::Schedule, key)] = writerOf(*schedule);
    return writers;
}

QStringList resultsThatFit(QStringList parts, const Project &project)
{
    std::set<QString> schedules;
    for (const Design &design : resolveAll(project.plan))
        schedules.insert(
            partName(PartKind::Schedule, resultKey(design.scenario, project.plan.baseline, project.workload)));
    parts.removeIf([&](const QString &name) { return !isPart(name, PartKind::Trials) && !schedules.contains(name); });
    return parts;
}

/// A plan that could not be read again must not take the place of one that can.
std::string readableJsonOf(const Plan &plan)
{
    std::string json = writePlanJson(plan);
    if (const auto read = readPlanJson(json); !read)
        throw StorageError(userText("The plan holds a value that could not be read again. {}", read.error().cause));
    return json;
}

void readPart(const Database &source, const QString &name, const Database &withOrigin, Project &project)
{
    if (isPart(name, PartKind::Workload))
        project.workload = readWorkloadPart(source, name, readOrigin(withOrigin));
    else if (isPart(name, PartKind::Schedule))
        project.schedules.emplace(hashOfPart(name), std::make_shared<const Schedule>(readSchedulePart(source, name)));
    else if (isPart(name, PartKind::Trials))
        project.trials->add(readTrialsPart(source, name));
}

} // namespace

Holdings holdingsOf(const Database &database, Hash workload)
{
    Holdings held;
    for (const QString &name : BlobStore::owners(database)) {
        if (isPart(name, PartKind::Trials)) {
            std::vector<TrialRecord> batch;
            succeeds([&] { batch = readTrialsPart(database, name); });
            if (batch.empty() || batch.front().workload != workload)
                continue;
            for (const TrialRecord &trial : batch)
                held.trials.insert(trial.key);
        }
        held.parts.append(name);
    }
    return held;
}

Holdings holdingsOf(const Project &project)
{
    Holdings held;
    for (const auto &[name, write] : workloadAndSchedulesOf(project))
        held.parts.append(name);
    for (const TrialRecord &trial : project.trials->recordsOf(project.workload.hash))
        held.trials.insert(trial.key);
    return held;
}

void inWriteTransaction(const Database &database, const std::function<void()> &write)
{
    // A history that was replaced, perhaps to drop its user names, must leave no trace in the file.
    database.run("PRAGMA secure_delete = ON");
    if (database.valueOf("PRAGMA page_count").toInt() == 0)
        database.run("PRAGMA auto_vacuum = FULL");
    database.run("BEGIN IMMEDIATE");
    write();
    database.run("COMMIT");
}

void writeProject(const Database &database, const Project &project, const Holdings &elsewhere)
{
    BlobStore::createTable(database);
    const Holdings here = holdingsOf(database, project.workload.hash);
    const QStringList held = here.parts + elsewhere.parts;

    PartWriters writers = workloadAndSchedulesOf(project);
    std::vector<TrialRecord> newTrials = project.trials->recordsOf(project.workload.hash);
    std::erase_if(newTrials, [&](const TrialRecord &trial) {
        return here.trials.contains(trial.key) || elsewhere.trials.contains(trial.key);
    });
    if (!newTrials.empty())
        writers[partName(PartKind::Trials, Hasher().add(bytesOf(newTrials)).result())] = writerOf(newTrials);

    QStringList parts = resultsThatFit(held, project);
    for (const auto &[name, write] : writers)
        parts.append(name);
    parts.removeDuplicates();
    parts.sort();

    // This takes the origin and the spare plan too, which are written anew each time.
    for (const QString &owner : BlobStore::owners(database)) {
        if (!parts.contains(owner))
            BlobStore(database, owner).remove();
    }
    writeStoredPlan(database, {readableJsonOf(project.plan), parts});
    if (project.workload.jobs)
        writeOrigin(database, project.workload.jobs->origin);
    // The jobs before the results, which can be made again: a copy that is cut short loses its end.
    for (const auto &[name, write] : writers | std::views::reverse) {
        if (!held.contains(name))
            write(database, name);
    }
}

OpenedProject readProject(const Database &database, const Database *elsewhere)
{
    // Without this, SQLite refuses all of a file that is cut short.
    database.run("PRAGMA writable_schema = ON");
    database.run("BEGIN");
    const ReadPlan stored = readStoredPlan(database);
    auto plan = readPlanJson(stored.plan.json);
    if (!plan)
        throw StorageError(userText("The file is damaged. {}", plan.error().cause));

    OpenedProject opened{.project = {.plan = std::move(*plan)},
                         .inputs = stored.plan.inputsHash(),
                         .loss = stored.areBothCopiesWhole ? Loss::None : Loss::SpareCopy};
    for (const QString &name : stored.plan.parts) {
        const auto isReadFrom = [&](const Database *source) {
            return source && succeeds([&] { readPart(*source, name, database, opened.project); });
        };
        if (!isReadFrom(&database) && !isReadFrom(elsewhere))
            opened.loss = std::max(opened.loss, isPart(name, PartKind::Workload) ? Loss::Jobs : Loss::Results);
    }
    return opened;
}

} // namespace corehour

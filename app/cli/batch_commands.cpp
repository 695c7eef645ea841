#include "app/cli/commands.h"
#include "app/cli/common_arguments.h"
#include "app/terminal/output.h"
#include "app/terminal/project_access.h"
#include "models/formats/slurm/sbatch_script.h"
#include "models/project/batch.h"
#include "models/project/qt_text.h"

#include <QJsonArray>

namespace corehour::cli {
namespace {

struct BatchArguments {
    std::string project;
    ArrayJob job;
    bool includesSearch = false;
    /// These three are as for a sweep.
    Names axes;
    std::string option = "baseline";
    bool needsLoad = false;
};

struct TaskArguments {
    std::string folder;
    int task = 0;
};

struct MergeArguments : ProjectArguments {
    std::string folder;
};

Status writeJobArray(const BatchArguments &arguments)
{
    return resultsOfFile(arguments.project)
        .and_then([&](const Results &results) {
            const Project &project = results.project;
            return parseSweepOrder(project.plan, arguments.option, arguments.axes, arguments.needsLoad)
                .and_then([&](const SweepOrder &sweep) {
                    return writeBatch(project, {arguments.job, arguments.includesSearch,
                                                std::vector(sweep.axes.empty() ? 0 : 1, sweep)});
                });
        })
        .map([](const WrittenBatch &written) {
            printLine(written.script);
            printWarning(userText("Tasks: {}. Submit the script with sbatch, and then bring in the results with merge.",
                                  written.tasks));
        });
}

Status runArrayTask(const TaskArguments &arguments)
{
    return runBatchTask(toQString(arguments.folder), arguments.task, terminalProgress());
}

Status mergeJobArray(const MergeArguments &arguments)
{
    MergedBatch merged;
    const auto merge = [&](const Project &project) {
        return mergeBatch(project, toQString(arguments.folder)).map([&merged](const MergedBatch &outcome) {
            merged = outcome;
        });
    };
    return changeProject(arguments.project, merge).map([&] {
        QJsonArray missing;
        for (const int task : merged.missing)
            missing.append(task);
        if (arguments.json)
            printJson({{"tasks", merged.tasks}, {"missing", missing}, {"new_results", qint64{merged.newTrials}}});
        else
            printLine(mergeText(merged));
    });
}

} // namespace

Command batchCommand()
{
    const auto given = std::make_shared<BatchArguments>();
    return {.name = "batch",
            .summary = "Write a study as a Slurm job array",
            .examples = {"site.corehour --output /scratch/study --tasks 20"},
            .arguments = {projectFile(given->project),
                          {"--output", "FOLDER", "A new folder that the nodes can reach", &given->job.folder,
                           Presence::Required},
                          {"--search", "", "Run the search too", &given->includesSearch},
                          {"--vary", "PATH=VALUES", "Run this sweep too", &given->axes},
                          optionChoice(given->option),
                          {"--load", "", "Find each point's sustainable load too", &given->needsLoad},
                          {.name = "--tasks",
                           .value = "N",
                           .help = "Make no more tasks than this",
                           .target = &given->job.tasks,
                           .range = {{1, mostArrayTasks}}},
                          {"--program", "PATH", "Where the nodes find this program", &given->job.program},
                          {"--partition", "NAME", "Where the tasks run", &given->job.partition},
                          {"--account", "NAME", "What the tasks are charged to", &given->job.account}},
            .run = [given] { return writeJobArray(*given); }};
}

Command taskCommand()
{
    const auto given = std::make_shared<TaskArguments>();
    return {.name = "task",
            .summary = "Run one task of a job array",
            .arguments = {{"FOLDER", "", "The folder that `batch` wrote", &given->folder, Presence::Required},
                          {.name = "NUMBER",
                           .help = "Which task to run",
                           .target = &given->task,
                           .presence = Presence::Required,
                           .range = {{1, mostArrayTasks}}}},
            .run = [given] { return runArrayTask(*given); }};
}

Command mergeCommand()
{
    const auto given = std::make_shared<MergeArguments>();
    return {.name = "merge",
            .summary = "Bring in a job array's results, and name the missing tasks",
            .arguments = {projectFile(given->project),
                          {"FOLDER", "", "The folder that `batch` wrote", &given->folder, Presence::Required},
                          jsonFlag(given->json)},
            .run = [given] { return mergeJobArray(*given); }};
}

} // namespace corehour::cli

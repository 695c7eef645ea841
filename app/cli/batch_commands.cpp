#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/cli/project_access.h"
#include "models/project/batch.h"
#include "models/project/qt_text.h"

#include <QJsonArray>

namespace corehour::cli {

Status writeJobArray(const BatchArguments &arguments)
{
    return compareProject(arguments.project)
        .and_then([&](const ComparedProject &compared) {
            return writeBatch(compared.project, {arguments.job, arguments.includesSearch});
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

} // namespace corehour::cli

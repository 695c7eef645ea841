#include "app/cli/commands.h"
#include "app/cli/output.h"
#include "app/cli/project_access.h"
#include "models/formats/cluster/export_slurm.h"
#include "models/scenario/problems.h"

#include <filesystem>

namespace corehour::cli {
namespace {

Status save(const SlurmExport &exported, const ExportSlurmArguments &arguments)
{
    Names paths;
    for (const ExportedFile &file : exported.files) {
        paths.push_back((std::filesystem::path(arguments.folder) / file.name).string());
        if (Status isOutput = checkIsNotAnInput(paths.back(), {arguments.project}); !isOutput)
            return isOutput;
    }
    return saveExport(exported, arguments.folder, arguments.force).map([&] {
        std::ranges::for_each(paths, printLine);
        std::ranges::for_each(exported.notes, printWarning);
    });
}

} // namespace

Status exportForSlurm(const ExportSlurmArguments &arguments)
{
    return openProject(arguments.project)
        .and_then([&](const Project &project) {
            return findOption(project.plan, arguments.option).map([&](const auto &option) {
                return resolve(project.plan, option);
            });
        })
        .and_then([](const Design &design) {
            return checkRunnable({&design, 1}).and_then([&design] { return exportSlurm(design.scenario); });
        })
        .and_then([&](const SlurmExport &exported) { return save(exported, arguments); });
}

} // namespace corehour::cli

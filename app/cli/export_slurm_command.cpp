#include "app/cli/commands.h"
#include "app/cli/common_arguments.h"
#include "app/terminal/output.h"
#include "app/terminal/project_access.h"
#include "models/formats/cluster/writers/export_slurm.h"
#include "models/scenario/plan/problems.h"

#include <filesystem>

namespace corehour::cli {
namespace {

struct ExportSlurmArguments {
    std::string project;
    std::string option = "baseline";
    std::string folder;
    bool force = false;
};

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

} // namespace

Command exportSlurmCommand()
{
    const auto given = std::make_shared<ExportSlurmArguments>();
    return {.name = "export-slurm",
            .summary = "Write a design as Slurm's configuration",
            .arguments = {projectFile(given->project),
                          optionChoice(given->option),
                          {"--output", "FOLDER", "Where to write the files", &given->folder, Presence::Required},
                          {"--force", "", "Replace files that exist", &given->force}},
            .run = [given] { return exportForSlurm(*given); }};
}

} // namespace corehour::cli

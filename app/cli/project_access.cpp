#include "app/cli/project_access.h"

#include "app/cli/output.h"
#include "models/project/project_file.h"
#include "models/project/qt_text.h"
#include "models/project/run.h"
#include "models/scenario/problems.h"

namespace corehour::cli {
namespace {

/// The file is read again first: someone may have edited it during a long run.
void keepResults(const std::string &path, const Project &ran, Hash workloadBefore, const Run &run)
{
    const Status kept = changeProject(path, [&](Project &stored) -> Status {
        if (stored.plan != ran.plan || stored.workload.hash != workloadBefore)
            return fail(userText("The project changed during the run."), path);
        stored.workload = run.workload;
        stored.schedules = run.schedules;
        return {};
    });
    if (!kept)
        printWarning(userText("The results are not saved. {}", kept.error().message()));
}

} // namespace

Result<Project> openProject(const std::string &path)
{
    return loadProject(toQString(path));
}

Status changeProject(const std::string &path, const std::function<Status(Project &)> &change)
{
    auto project = openProject(path);
    if (!project)
        return failureOf(project);
    return change(*project).and_then([&] { return saveProject(*project, toQString(path)); });
}

Result<ComparedProject> compareProject(const std::string &path)
{
    auto project = openProject(path);
    if (!project)
        return failureOf(project);
    const auto run = runProject(*project, terminalProgress());
    if (!run)
        return fail(run.error().message(), path);
    if (run->madeResults)
        keepResults(path, *project, project->workload.hash, *run);
    project->workload = run->workload;
    project->schedules = run->schedules;

    const std::vector<Design> designs = resolveAll(project->plan);
    for (const Problem &problem : findProblems(designs))
        printWarning(userText("{}: {}", placeOf(problem, designs), problem.text));
    return ComparedProject{std::move(*project), compare(designs, run->measurements)};
}

} // namespace corehour::cli

#include "app/cli/commands.h"
#include "app/cli/common_arguments.h"
#include "app/terminal/output.h"
#include "app/terminal/project_access.h"
#include "models/formats/plan/plan_json.h"
#include "models/project/project_file.h"
#include "models/project/qt_text.h"
#include "models/project/site_templates.h"

#include <QFile>

namespace corehour::cli {
namespace {

struct NewArguments {
    std::string project;
    std::string siteTemplate = "blank";
    std::string planFile;
    bool force = false;
};

Result<Plan> readPlanFile(const std::string &path)
{
    constexpr qint64 maxBytes = qint64{256} << 20U;
    QFile file(toQString(path));
    if (!file.open(QIODevice::ReadOnly))
        return fail(userText("It cannot be read: {}.", file.errorString().toStdString()), path);
    if (file.size() > maxBytes)
        return fail(userText("It is larger than the limit of 256 MiB for a plan."), path);
    return readPlanJson(file.readAll().toStdString()).map_error([&path](const Error &error) {
        return Error{error.cause, path};
    });
}

Status createProject(const NewArguments &arguments)
{
    const QString path = toQString(arguments.project);
    if (!arguments.force && QFile::exists(path))
        return fail(userText("The file exists. Choose another name, or add --force to replace it."), arguments.project);
    auto plan = arguments.planFile.empty() ? templatePlan(arguments.siteTemplate) : readPlanFile(arguments.planFile);
    return std::move(plan).and_then(newProject).and_then([&](const Project &project) {
        return whileLocked(arguments.project, [&] { return saveProjectAs(project, path); });
    });
}

Status listTemplates()
{
    Table table{.wordColumns = 2};
    for (const std::string &name : siteTemplateNames()) {
        const auto plan = templatePlan(name);
        if (!plan)
            return failureOf(plan);
        table.add({name, plan->baseline.study.title});
    }
    table.add({std::string(tenderTemplate), userText("A new cluster, to be put out to tender")});
    table.add({std::string(blankTemplate), userText("A cluster with no nodes yet")});
    printTable(table);
    return {};
}

} // namespace

Command newCommand()
{
    const auto given = std::make_shared<NewArguments>();
    return {
        .name = "new",
        .summary = "Create a project",
        .examples = {"site.corehour --template puma"},
        .arguments = {projectFile(given->project),
                      {"--template", "NAME", "The site to start from, as `templates` names it", &given->siteTemplate},
                      {.name = "--plan",
                       .value = "FILE",
                       .help = "A plan in JSON, as `plan` prints it",
                       .target = &given->planFile,
                       .excludes = {"--template"}},
                      {"--force", "", "Replace the file if it exists", &given->force}},
        .run = [given] { return createProject(*given); }};
}

Command templatesCommand()
{
    return {.name = "templates", .summary = "List the site templates", .run = listTemplates};
}

} // namespace corehour::cli

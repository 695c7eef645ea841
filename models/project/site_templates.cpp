#include "models/project/site_templates.h"

#include "models/core/strings.h"
#include "models/formats/plan/built_in_plan.h"
#include "models/formats/plan/plan_json.h"
#include "models/project/qt_text.h"
#include "models/project/reference_design.h"
#include "models/project/results.h"
#include "models/scenario/plan/problems.h"

#include <QDir>

namespace corehour {
namespace {

QDir templateFolder()
{
    return {QStringLiteral(":/templates")};
}

} // namespace

Names siteTemplateNames()
{
    Names names;
    for (const QFileInfo &file : templateFolder().entryInfoList())
        names.push_back(file.baseName().toStdString());
    std::erase(names, blankTemplate);
    std::erase(names, tenderTemplate);
    std::ranges::sort(names);
    return names;
}

Result<Plan> templatePlan(std::string_view name)
{
    QFile file(templateFolder().filePath(toQString(lowerCased(name)) + ".json"));
    if (name.find('/') != std::string_view::npos || !file.open(QIODevice::ReadOnly))
        return fail(userText("There is no template “{}”. Choose {} or one of: {}.", name, blankTemplate,
                             joined(siteTemplateNames())));
    return readPlanJson(file.readAll().toStdString()).map(inCurrentLanguage).and_then([](Plan plan) {
        return (plan.baseline.tender.isNewCluster ? takeWorkloadMix(plan, "campus") : Status()).map([&plan] {
            return std::move(plan);
        });
    });
}

Result<Project> newProject(Plan plan)
{
    Project project{.plan = std::move(plan)};
    if (project.plan.baseline.generator.classes.empty()
        || !checkRunnable(std::vector{resolve(project.plan, baselineId)}))
        return project;
    return currentWorkload(project).map([&project](SharedWorkload workload) {
        project.workload = std::move(workload);
        return std::move(project);
    });
}

} // namespace corehour

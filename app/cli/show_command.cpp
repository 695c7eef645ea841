#include "app/cli/commands.h"
#include "app/cli/common_arguments.h"
#include "app/terminal/output.h"
#include "app/terminal/project_access.h"
#include "models/formats/plan/plan_json.h"
#include "models/project/qt_text.h"
#include "models/scenario/finance/purchases.h"
#include "models/scenario/hardware/totals.h"
#include "models/scenario/plan/change_text.h"
#include "models/scenario/plan/problems.h"
#include "models/sections/design/design_tables.h"

#include <QJsonArray>

namespace corehour::cli {
namespace {

QJsonObject toJson(const Design &design, const Project &project)
{
    const Totals totals = totalsOf(design.scenario, project.plan.baseline);
    return {{"id", toQString(design.id)},
            {"name", toQString(design.name)},
            {"nodes", qint64{totals.nodes}},
            {"cores", qint64{totals.cores}},
            {"schedulable_cores", qint64{totals.schedulableCores}},
            {"memory_mib", qint64{totals.memoryMib}},
            {"gpus", qint64{totals.gpus}},
            {"cpu_peak_tflops", orNull(totals.cpuPeakTflops)},
            {"gpu_peak_tflops", orNull(totals.gpuPeakTflops)},
            {"hpl_tflops", orNull(totals.hplTflops)},
            {"peak_kw", orNull(totals.peakKw)},
            {"purchase_cost", orNull(totalOf(purchasesOf(design.scenario, project.plan.baseline)))},
            {"simulated", isFullySimulated(project, {&design, 1})}};
}

void printDesignsJson(const Project &project, const std::vector<Design> &designs)
{
    QJsonArray options;
    for (const Design &design : designs)
        options.append(toJson(design, project));
    QJsonArray problems;
    for (const Problem &problem : findProblems(designs)) {
        problems.append(QJsonObject{{"option", toQString(problem.optionId)},
                                    {"path", toQString(problem.path)},
                                    {"text", toQString(problem.text)},
                                    {"blocking", problem.severity == Severity::Blocking}});
    }
    printJson({{"options", options}, {"problems", problems}});
}

void printDesignsText(const Project &project, const std::vector<Design> &designs)
{
    printTable(totalsTable(designs));
    for (const Option &option : project.plan.options) {
        printLine();
        printLine(userText("{} ({})", nameOf(option), option.id));
        for (const ChangeText &change : describeChanges(project.plan, option.id))
            printLine("  " + change.text);
    }
    for (const Problem &problem : findProblems(designs)) {
        printLine();
        printLine(problem.severity == Severity::Blocking ? userText("Problem at {}", placeOf(problem, designs))
                                                         : userText("Warning at {}", placeOf(problem, designs)));
        printLine("  " + problem.text + (problem.path.empty() ? "" : " [" + problem.path + ']'));
    }
}

Status showProject(const ProjectArguments &arguments)
{
    return openProject(arguments.project).map([&arguments](const Project &project) {
        (arguments.json ? printDesignsJson : printDesignsText)(project, resolveAll(project.plan));
    });
}

Status printPlan(const ProjectArguments &arguments)
{
    return openProject(arguments.project, Loss::Jobs).map([](const Project &project) {
        fmt::print("{}", writePlanJson(project.plan));
    });
}

} // namespace

Command showCommand()
{
    const auto given = std::make_shared<ProjectArguments>();
    return {.name = "show",
            .summary = "Print each design's totals, changes and problems",
            .arguments = {projectFile(given->project), jsonFlag(given->json)},
            .run = [given] { return showProject(*given); }};
}

Command planCommand()
{
    const auto given = std::make_shared<ProjectArguments>();
    return {.name = "plan",
            .summary = "Print the baseline and the options as JSON",
            .arguments = {projectFile(given->project)},
            .run = [given] { return printPlan(*given); }};
}

} // namespace corehour::cli

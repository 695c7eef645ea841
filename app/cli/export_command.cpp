#include "app/cli/commands.h"

#include "app/cli/common_arguments.h"
#include "app/terminal/output.h"
#include "app/terminal/project_access.h"
#include "models/core/strings.h"
#include "models/sections/export/table_export.h"

#include <filesystem>

namespace corehour::cli {
namespace {

struct ExportArguments {
    std::string project;
    std::string output;
    bool designOnly = false;
};

Result<TableFormat> formatFor(const std::string &output)
{
    const std::string suffix = lowerCased(std::filesystem::path(output).extension().string());
    if (suffix == ".csv" || suffix == ".xls" || suffix == ".ods")
        return fail(userText("Name an .xlsx file, or a folder to hold a CSV file for each table."), output);
    return suffix == ".xlsx" ? TableFormat::Workbook : TableFormat::CsvFolder;
}

Result<Results> resultsToExport(const ExportArguments &arguments)
{
    return openProject(arguments.project).and_then([&arguments](const Project &project) {
        if (hasJobs(project) && !arguments.designOnly)
            return resultsOfFile(arguments.project);
        if (!arguments.designOnly)
            printWarning(userText("The project has no jobs, so only the tables that need no simulation are written."));
        return estimateProject(project, resolveAll(project.plan));
    });
}

Status exportProjectTables(const ExportArguments &arguments)
{
    const auto format = checkIsNotAnInput(arguments.output, {arguments.project}).and_then([&arguments] {
        return formatFor(arguments.output);
    });
    if (!format)
        return failureOf(format);
    return resultsToExport(arguments).and_then(
        [&](const Results &results) { return exportTables(results, arguments.output, *format, terminalProgress()); });
}

} // namespace

Command exportCommand()
{
    const auto given = std::make_shared<ExportArguments>();
    return {.name = "export",
            .summary = "Simulate what is missing or stale, and write every table",
            .examples = {"site.corehour --output tables.xlsx"},
            .arguments = {projectFile(given->project),
                          {"--output", "PATH", "An .xlsx workbook, or a folder for CSV files", &given->output,
                           Presence::Required},
                          {"--design-only", "", "Only the tables that need no simulation", &given->designOnly}},
            .run = [given] { return exportProjectTables(*given); }};
}

} // namespace corehour::cli

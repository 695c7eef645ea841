#include "app/drawing/export_command.h"

#include "app/terminal/output.h"
#include "app/terminal/project_access.h"
#include "models/core/strings.h"
#include "widgets/report/table_export.h"

#include <filesystem>

namespace corehour::cli {
namespace {

Result<TableFormat> formatFor(const std::string &output)
{
    const std::string suffix = lowerCased(std::filesystem::path(output).extension().string());
    if (suffix == ".csv" || suffix == ".xls" || suffix == ".ods")
        return fail(userText("Name an .xlsx file, or a folder to hold a CSV file for each table."), output);
    return suffix == ".xlsx" ? TableFormat::Workbook : TableFormat::CsvFolder;
}

Result<ProjectTables> collect(const ExportArguments &arguments)
{
    const auto project = openProject(arguments.project);
    if (!project)
        return failureOf(project);
    if (hasJobs(*project) && !arguments.designOnly) {
        return compareProject(arguments.project).and_then([](const ComparedProject &compared) {
            return tablesOf(compared.project, TableScope::Results, terminalProgress());
        });
    }
    if (!arguments.designOnly)
        printWarning(userText("The project has no jobs, so only the tables that need no simulation are written."));
    return tablesOf(*project, TableScope::Designs);
}

} // namespace

Status exportProjectTables(const ExportArguments &arguments)
{
    const auto format = checkIsNotAnInput(arguments.output, {arguments.project}).and_then([&arguments] {
        return formatFor(arguments.output);
    });
    if (!format)
        return failureOf(format);
    return collect(arguments).and_then(
        [&](const ProjectTables &tables) { return exportTables(tables, arguments.output, *format); });
}

} // namespace corehour::cli

#include "app/cli/commands.h"
#include "app/cli/common_arguments.h"
#include "app/terminal/output.h"
#include "models/core/strings.h"
#include "models/formats/cluster/open_questions.h"
#include "models/formats/history/table/table_preview.h"
#include "models/formats/site/site_files.h"
#include "models/project/import_text.h"
#include "models/project/qt_text.h"
#include "models/project/site_import.h"
#include "models/scenario/hardware/totals.h"

#include <QJsonArray>

namespace corehour::cli {
namespace {

struct InspectArguments {
    Names files;
    HistoryOptions history;
    bool showColumns = false;
    bool json = false;
};

QJsonArray monthsAsJson(const Reconciliation &history)
{
    QJsonArray months;
    for (const auto &[month, usage] : history.usageByMonth) {
        months.append(QJsonObject{
            {"month", toQString(isoMonth(month))}, {"core_hours", usage.coreHours}, {"gpu_hours", usage.gpuHours}});
    }
    return months;
}

QJsonArray omissionsAsJson(const History &history)
{
    QJsonArray omissions;
    for (const auto &[omission, rows] : history.reconciliation.leftOut) {
        omissions.append(QJsonObject{{"reason", toQString(describeOmission(omission))},
                                     {"rows", static_cast<qint64>(rows.count)},
                                     {"where", toQString(rows.describePlaces(history.workload.origin.files))}});
    }
    return omissions;
}

void addHistory(const History &history, Facts &facts)
{
    const Reconciliation &totals = history.reconciliation;
    facts.add("rows_read", userText("Rows read"), totals.rowsRead);
    facts.add("jobs", userText("Jobs"), totals.jobs);
    facts.add("jobs_that_gave_up", userText("Jobs that gave up"), totals.jobsThatGaveUp);
    facts.add("core_hours", userText("Core-hours"), totals.usage.coreHours);
    facts.add("gpu_hours", userText("GPU-hours"), totals.usage.gpuHours);
    if (totals.meanWaitSeconds)
        facts.add("mean_wait_s", userText("Mean wait, s"), *totals.meanWaitSeconds);
    if (totals.maxMemoryMib)
        facts.add("max_memory_mib", userText("Largest memory request, MiB"), *totals.maxMemoryMib);
    facts.addJson("months", monthsAsJson(totals));
    facts.addJson("left_out", omissionsAsJson(history));
    facts.addJson("unread_columns", jsonTexts(totals.unreadColumns));
}

void addCluster(const ClusterImport &cluster, Facts &facts)
{
    const Totals totals = totalsOf(cluster.scenario, cluster.scenario);
    if (cluster.settled.nodes)
        facts.add("nodes", userText("Nodes"), totals.nodes);
    if (cluster.settled.cores)
        facts.add("cpus", userText("CPUs"), totals.cores);
    if (cluster.settled.gpus)
        facts.add("gpus", userText("GPUs"), totals.gpus);
    if (cluster.settled.memory)
        facts.add("memory_mib", userText("Memory, MiB"), totals.memoryMib);
    if (cluster.settled.partitions)
        facts.add("partitions", userText("Partitions"), std::ssize(cluster.scenario.partitions));
    facts.addJson("not_modelled", jsonTexts(settingsNotModelled(cluster.scenario.scheduling)));
}

void printSiteFiles(const SiteFiles &files, bool asJson)
{
    Facts facts;
    Names notes;
    if (files.cluster) {
        addCluster(*files.cluster, facts);
        notes = files.cluster->notes;
        if (const Names settings = settingsNotModelled(files.cluster->scenario.scheduling); !settings.empty())
            notes.push_back(userText("Settings that are not modelled: {}.", joined(settings)));
    }
    if (files.history) {
        addHistory(*files.history, facts);
        std::ranges::copy(files.history->workload.origin.notes, std::back_inserter(notes));
    }
    std::ranges::copy(files.warnings, std::back_inserter(notes));
    facts.addJson("notes", jsonTexts(notes));
    facts.print(asJson);
    if (asJson)
        return;
    if (files.history) {
        printLine();
        printTable(monthlyUsageTable(files.history->reconciliation));
    }
    printLine();
    for (const std::string &note : notes)
        printLine(note);
}

void printMapping(const TablePreview &preview)
{
    Table table{.headings = {userText("Field"), userText("Column"), userText("Unit"), userText("Meaning")},
                .wordColumns = 4};
    for (const ColumnInfo &info : mappableColumns()) {
        const auto entry = preview.mapping.find(info.column);
        const ColumnChoice choice = entry == preview.mapping.end() ? ColumnChoice() : entry->second;
        table.add({std::string(info.key), choice.heading, choice.unit,
                   userText("{}. {}", info.label.text(), info.help.text())});
    }
    printTable(table);
    printLine();
    printLine(userText("The file's columns: {}.", joined(preview.headings)));
    if (!preview.jobs)
        printWarning(preview.jobs.error().message());
}

Status inspectFiles(const InspectArguments &arguments)
{
    if (arguments.showColumns)
        return previewTable(arguments.files.front(), arguments.history).map(printMapping);
    HistoryOptions options = arguments.history;
    options.totalsOnly = true;
    return readSiteFiles(arguments.files, options, terminalProgress()).map([&arguments](const SiteFiles &files) {
        printSiteFiles(files, arguments.json);
    });
}

} // namespace

Command inspectCommand()
{
    const auto given = std::make_shared<InspectArguments>();
    return {.name = "inspect",
            .summary = "Say what some files hold, read together",
            .examples = {"slurm.conf sacct.txt.gz"},
            .arguments = withHistoryOptions({siteFiles(given->files),
                                             jsonFlag(given->json),
                                             {.name = "--show-columns",
                                              .help = "Show how the first file's columns would be read",
                                              .target = &given->showColumns,
                                              .excludes = {"--json"}}},
                                            given->history),
            .run = [given] { return inspectFiles(*given); }};
}

} // namespace corehour::cli

#include "models/project/import_text.h"

#include "models/core/cells.h"
#include "models/core/field_path.h"
#include "models/core/strings.h"
#include "models/formats/cluster/open_questions.h"
#include "models/formats/history/pseudonyms.h"

#include <algorithm>

namespace corehour {

Table reconciliationTable(const Reconciliation &reconciliation, const Names &files)
{
    Table table{.headings = {userText("Rows"), userText("Where"), userText("Count")}, .wordColumns = 2};
    table.add({userText("Rows read"), "", asCount(reconciliation.rowsRead)}, Table::RowStyle::Total);
    table.add({userText("Kept: jobs that ran"), "", asCount(reconciliation.jobs)});
    if (reconciliation.jobsThatGaveUp > 0)
        table.add({userText("Kept: jobs cancelled while they waited"), "", asCount(reconciliation.jobsThatGaveUp)});
    for (const auto &[omission, rows] : reconciliation.leftOut)
        table.add(
            {userText("Left out: {}", describeOmission(omission)), rows.describePlaces(files), asCount(rows.count)});
    if (const std::int64_t more = reconciliation.jobs + reconciliation.jobsThatGaveUp + reconciliation.rowsLeftOut()
                                  - reconciliation.rowsRead;
        more > 0)
        table.add({userText("Less array tasks that share a row"), "", asCount(-more)});
    return table;
}

std::string isoMonth(Date date)
{
    return fmt::format("{}-{:02}", date.year, date.month);
}

Table monthlyUsageTable(const Reconciliation &reconciliation)
{
    Table table{.headings = {userText("Month"), userText("Core-hours"), userText("GPU-hours")}};
    for (const auto &[month, usage] : reconciliation.usageByMonth)
        table.add({isoMonth(month), asFixed(usage.coreHours, 0), asFixed(usage.gpuHours, 0)});
    table.add({userText("All"), asFixed(reconciliation.usage.coreHours, 0), asFixed(reconciliation.usage.gpuHours, 0)},
              Table::RowStyle::Total);
    return table;
}

Names pseudonymWarnings(const Plan &plan)
{
    Names warnings;
    for (const std::string &path : plan.usesPseudonyms ? accountPatternPaths(plan.baseline) : Names())
        warnings.push_back(userText("{} holds a pattern with *, which no pseudonym matches. List the accounts instead.",
                                    labelOfPath(plan.baseline, path)));
    return warnings;
}

Names clusterRemarks(const Plan &plan)
{
    Names remarks = plan.importNotes;
    Names bareQos;
    for (const Qos &qos : plan.baseline.qos) {
        if (qos == Qos{.id = qos.id, .name = qos.name})
            bareQos.push_back(nameOf(qos));
    }
    if (!bareQos.empty())
        remarks.push_back(userText("These QOS have no priority or limits: {}.", joined(bareQos)));
    if (const Names settings = settingsNotModelled(plan.baseline.scheduling); !settings.empty())
        remarks.push_back(userText("These settings affect scheduling and are not modelled: {}.", joined(settings)));
    std::ranges::move(pseudonymWarnings(plan), std::back_inserter(remarks));
    return remarks;
}

} // namespace corehour

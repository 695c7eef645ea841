#include "models/formats/schedule/schedule_csv.h"

#include "models/core/language.h"
#include "models/formats/tables/csv_tables.h"
#include "models/formats/text/whole_file.h"
#include "models/scenario/hardware/node_layout.h"

namespace corehour {
namespace {

std::string csvOf(const NodeLayout &layout, const Workload &workload, const Schedule &schedule)
{
    const PlainEnglish english;
    const std::vector<Seconds> &submit = workload.jobs.submit;
    const Seconds origin = submit.empty() ? 0 : submit.front();
    std::vector<bool> ran(workload.size());
    std::string text = "job,submit_s,start_s,end_s,nodes,outcome\n";
    for (const Attempt &attempt : schedule.attempts) {
        ran[attempt.job] = true;
        text += fmt::format("{},{},{},{},{},{}\n", workload.label(attempt.job), submit[attempt.job] - origin,
                            attempt.start - origin, attempt.end - origin,
                            csvTextCell(hostListOf(schedule.rangesOf(attempt), layout)),
                            attempt.how == AttemptEnd::Finished ? "finished" : "killed");
    }
    for (JobIndex job = 0; job < workload.size(); ++job) {
        if (!ran[job])
            text += fmt::format("{},{},,,,{}\n", workload.label(job), submit[job] - origin,
                                csvTextCell(explain(schedule.fates[job])));
    }
    return text;
}

} // namespace

Status writeScheduleCsv(const std::string &path, const Scenario &scenario, const Workload &workload,
                        const Schedule &schedule)
{
    const auto layout = layOutNodes(scenario);
    if (!layout)
        return failureOf(layout);
    return writeWholeFile(path, csvOf(*layout, workload, schedule));
}

} // namespace corehour

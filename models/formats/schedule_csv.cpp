#include "models/formats/schedule_csv.h"

#include "models/formats/tables/csv_tables.h"
#include "models/formats/whole_file.h"
#include "models/scenario/node_layout.h"

#include "models/core/language.h"
#include <QIODevice>

namespace corehour {
namespace {

void writeRows(QIODevice &file, const NodeLayout &layout, const Workload &workload, const Schedule &schedule)
{
    const PlainEnglish english;
    const std::vector<Seconds> &submit = workload.jobs.submit;
    const Seconds origin = submit.empty() ? 0 : submit.front();
    std::vector<bool> ran(workload.size());
    const auto write = [&file](const std::string &row) { file.write(row.data(), std::ssize(row)); };
    write("job,submit_s,start_s,end_s,nodes,outcome\n");
    for (const Attempt &attempt : schedule.attempts) {
        ran[attempt.job] = true;
        write(fmt::format("{},{},{},{},{},{}\n", workload.label(attempt.job), submit[attempt.job] - origin,
                          attempt.start - origin, attempt.end - origin,
                          csvTextCell(hostListOf(schedule.rangesOf(attempt), layout)),
                          attempt.how == AttemptEnd::Finished ? "finished" : "killed"));
    }
    for (JobIndex job = 0; job < workload.size(); ++job) {
        if (!ran[job])
            write(fmt::format("{},{},,,,{}\n", workload.label(job), submit[job] - origin,
                              csvTextCell(explain(schedule.fates[job]))));
    }
}

} // namespace

Status writeScheduleCsv(const std::string &path, const Scenario &scenario, const Workload &workload,
                        const Schedule &schedule)
{
    const auto layout = layOutNodes(scenario);
    if (!layout)
        return failureOf(layout);
    return writeWholeFile(path, [&](QIODevice &file) { writeRows(file, *layout, workload, schedule); });
}

} // namespace corehour

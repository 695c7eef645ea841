#include "models/formats/history/read_history.h"

#include "models/core/strings.h"
#include "models/formats/cluster/readers/node_json_reader.h"
#include "models/formats/history/logs/grid_engine_reader.h"
#include "models/formats/history/logs/jobcomp_reader.h"
#include "models/formats/history/logs/lsf_reader.h"
#include "models/formats/history/logs/pbs_reader.h"
#include "models/formats/history/logs/sacct_json_reader.h"
#include "models/formats/history/logs/swf_reader.h"
#include "models/formats/history/table/table_reader.h"
#include "models/formats/text/named_time_zone.h"

namespace corehour {
namespace {

struct LogKind {
    bool (*recognises)(std::string_view head);
    Status (*read)(RecordFile &file);
};

constexpr auto logKinds = std::to_array<LogKind>({
    {isSacctJson, readSacctJson},
    {isGridEngineJson, readGridEngineJson},
    {isPbsLog, readPbsLog},
    {isJobcompLog, readJobcompLog},
    {isLsfLog, readLsfLog},
    {isGridEngineAccounting, readGridEngineAccounting},
    {isQacctOutput, readQacctOutput},
});

const LogKind *logKindOf(std::string_view head)
{
    const auto *kind = std::ranges::find_if(logKinds, [head](const LogKind &each) { return each.recognises(head); });
    return kind == logKinds.end() ? nullptr : kind;
}

Progress progressOfFile(const Progress &whole, std::size_t index, std::size_t count)
{
    return {whole.stop, [&whole, index, count](double share) {
                whole.report((static_cast<double>(index) + share) / static_cast<double>(count));
            }};
}

Status readRecords(RecordFile &file, std::optional<Scenario> &machine)
{
    const std::string_view head = file.lines().peek();
    if (isSwf(head))
        return readSwf(file).map([&machine](Scenario described) { machine = std::move(described); });
    const LogKind *kind = logKindOf(head);
    return kind ? kind->read(file) : readTable(file);
}

} // namespace

bool isHistoryFile(std::string_view head)
{
    // sinfo's JSON has keys named like those of jobs.
    if (cluster::isNodeJson(head))
        return false;
    return isSwf(head) || logKindOf(head) || isJobTable(head);
}

Result<History> readHistory(std::span<const std::string> paths, const HistoryOptions &options, const Progress &progress)
{
    const auto zone = namedTimeZone(options.timeZone);
    if (!zone)
        return failureOf(zone);

    AttemptLog log(*zone);
    std::optional<Scenario> machine;
    for (std::size_t index = 0; index < paths.size(); ++index) {
        auto lines = LineReader::open(paths[index]);
        if (!lines)
            return failureOf(lines);
        RecordFile file(*lines, log, options, progressOfFile(progress, index, paths.size()));
        if (const Status status = readRecords(file, machine); !status)
            return failureOf(status);
    }

    auto [workload, reconciliation] = std::move(log).finish();
    if (workload.size() == 0) {
        return fail(
            userText("No job in it has ended. {}", joined(reconciliation.sentences(workload.origin.files), " ")),
            joined(paths));
    }
    // Jobs with no date arrive at time zero, which is no real month.
    if (options.totalsOnly && workload.jobs.submit.front() == 0)
        reconciliation.usageByMonth.clear();
    if (!options.timeZone.empty() || reconciliation.hasEpochTimes)
        workload.origin.timeZone = options.timeZone;
    return History{std::move(workload), std::move(reconciliation), std::move(machine)};
}

std::string sacctCommand(Date from)
{
    return fmt::format("SLURM_TIME_FORMAT=%s sacct -a -X -D -P --noconvert -S {} -E now -o JobID,JobIDRaw,User,Account,"
                       "Partition,QOS,State,Submit,Eligible,Start,End,ElapsedRaw,Timelimit,NNodes,NCPUS,ReqTRES,"
                       "AllocTRES,NodeList,Reservation",
                       formatDate(from));
}

} // namespace corehour

#include "models/formats/history/read_history.h"

#include "models/core/strings.h"
#include "models/formats/history/named_time_zone.h"
#include "models/formats/history/swf_reader.h"

namespace corehour {
namespace {

Progress progressOfFile(const Progress &whole, std::size_t index, std::size_t count)
{
    return {whole.stop, [&whole, index, count](double share) {
                whole.report((static_cast<double>(index) + share) / static_cast<double>(count));
            }};
}

} // namespace

bool isHistoryFile(std::string_view head)
{
    return isSwf(head);
}

Result<History> readHistory(std::span<const std::string> paths, const HistoryOptions &options, const Progress &progress)
{
    const auto zone = namedTimeZone(options.timeZone);
    if (!zone)
        return failureOf(zone);

    AttemptLog log;
    std::vector<std::string> names;
    std::optional<Scenario> machine;
    for (std::uint32_t index = 0; index < paths.size(); ++index) {
        auto lines = LineReader::open(paths[index]);
        if (!lines)
            return failureOf(lines);
        RecordFile file(*lines, index, log, options.skipUnreadableRows, progressOfFile(progress, index, paths.size()));
        names.push_back(file.name());
        if (!isSwf(lines->peek()))
            return fail(userText("This is not a job history of a known kind."), paths[index]);
        auto described = readSwf(file);
        if (!described)
            return failureOf(described);
        machine = std::move(*described);
    }

    auto [workload, reconciliation] = std::move(log).finish(*zone);
    std::vector<std::string> notes = reconciliation.sentences(names);
    if (reconciliation.jobs == 0)
        return fail(userText("No job in it has started and ended. {}", joined(notes, " ")), joined(paths));
    notes.insert(notes.end(), reconciliation.assumptions.begin(), reconciliation.assumptions.end());
    workload.origin = {.files = std::move(names), .notes = std::move(notes)};
    return History{std::move(workload), std::move(reconciliation), std::move(machine)};
}

} // namespace corehour

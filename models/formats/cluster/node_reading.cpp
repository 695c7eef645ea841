#include "models/formats/cluster/node_reading.h"

#include "models/core/strings.h"
#include "models/formats/cluster/fields.h"
#include "models/scenario/hardware/hardware.h"

namespace corehour::cluster {
namespace {

constexpr std::int64_t maxCpus = 65533;
constexpr std::int64_t maxGpus = 1024;

/// How Slurm works out what a line leaves unsaid of a node's processors.
void readProcessors(Fields &fields, const Entry &entry, NodeFacts &facts, Findings &findings)
{
    const bool isComplete = entry.source != Source::Listing;
    const auto count = [&fields](std::string_view key) {
        const auto number = fields.parse(key, fields.text(key).value_or(""), Unit::Count, maxCpus);
        return number == 0 ? std::nullopt : number;
    };
    const std::int64_t boards = count("Boards").value_or(1);
    const auto perBoard = count("SocketsPerBoard");
    auto sockets = perBoard ? std::optional(boards * *perBoard) : count("Sockets");
    const std::int64_t coresPerSocket = count("CoresPerSocket").value_or(1);
    const auto threads = count("ThreadsPerCore");

    const Setting *stated = fields.setting("CPUs");
    auto cpus = stated ? fields.parse("CPUs", stated->value, Unit::Count, maxCpus) : std::nullopt;
    if (stated && stated->mayBeCut) {
        facts.leastCores = static_cast<int>(cpus.value_or(1));
        return;
    }
    if (!cpus && !isComplete)
        return;
    const std::int64_t cpusPerSocket = coresPerSocket * threads.value_or(1);
    if (!sockets)
        sockets = cpus >= cpusPerSocket ? *cpus / cpusPerSocket : boards;
    const std::int64_t cores = std::min(*sockets * coresPerSocket, maxCpus + 1);
    const std::int64_t allThreads = cores * threads.value_or(1);
    if (entry.source == Source::Configuration && cpus && cpus != sockets && cpus != cores && cpus != allThreads) {
        findings.note(userText("CPUs={} of {:.60} counts neither its sockets, its cores nor its threads. As in Slurm, "
                               "it is reset to {}.",
                               *cpus, entry.name, allThreads));
        cpus.reset();
    }
    cpus = cpus.value_or(allThreads);
    facts.cores = static_cast<int>(std::min(*cpus, maxCpus + 1));
    if (threads || isComplete)
        facts.threadsPerCore =
            *cpus > cores && *cpus % threads.value_or(1) == 0 ? static_cast<int>(threads.value_or(1)) : 1;
}

/// Slurm keeps back whole cores, so a listed CPU takes its sibling threads with it.
int reservedCpus(Fields &fields, int cpus, int threads)
{
    std::optional<int> effective;
    fields.read("CPUEfctv", effective);
    std::uint16_t cores = 0;
    fields.read("CoreSpecCount", cores);
    const std::string_view list = fields.text("CpuSpecList").value_or("");
    if (effective)
        return cpus - *effective;
    if (cores > 0 || list.empty())
        return static_cast<int>(std::min(std::int64_t{cores} * threads, maxCpus));
    std::set<int> listedCores;
    for (const std::string &cpu : fields.expand(fmt::format("[{}]", list)))
        listedCores.insert(parseNumber<int>(cpu).value_or(0) / threads);
    return static_cast<int>(listedCores.size()) * threads;
}

void readMemory(Fields &fields, bool isComplete, NodeFacts &facts)
{
    if (isComplete) {
        facts.memoryMib = 1;
        fields.read("MemSpecLimit", facts.reservedMemoryMib.emplace(), Unit::Memory);
    }
    const Setting *stated = fields.setting("RealMemory");
    const auto memory = stated ? fields.parse("RealMemory", stated->value, Unit::Memory, INT64_MAX) : std::nullopt;
    if (memory && stated->mayBeCut)
        facts.leastMemoryMib = *memory;
    else if (memory)
        facts.memoryMib = memory;
}

void addGpus(Fields &fields, std::string_view key, const GpuCount &found, GpuCounts &gpus)
{
    if (found.count + totalOf(gpus) > maxGpus)
        fields.refuse(key, userText("at most {} GPUs", maxGpus));
    else if (found.count > 0)
        gpus[found.model] += static_cast<int>(found.count);
}

/// The list up to its last whole count.
std::string_view wholePartOfGres(std::string_view list)
{
    if (const std::size_t open = list.rfind('('); open != std::string_view::npos && list.find(')', open) == list.npos)
        return list.substr(0, open);
    if (list.ends_with(')') || parseSlurmCount(list.substr(list.rfind(':') + 1)))
        return list;
    return list.substr(0, list.rfind(',') == std::string_view::npos ? 0 : list.rfind(','));
}

std::optional<GpuCounts> readGres(Fields &fields, const Setting &gres, Findings &findings)
{
    const std::string_view list = gres.mayBeCut ? wholePartOfGres(gres.value) : gres.value;
    const auto found = parseGresGpus(list);
    if (!found)
        fields.refuse("Gres", userText("a list such as gpu:a100:4"));
    GpuCounts gpus;
    for (const GpuCount &gpu : found.value_or(std::vector<GpuCount>()))
        addGpus(fields, "Gres", gpu, gpus);
    for (const std::string &item : splitList(list)) {
        const std::string name = lowerCased(item.substr(0, item.find_first_of(":(")));
        if (!name.empty() && !isDigit(name.front()) && !isOneOf(name, "gpu n/a"))
            fields.omit("Gres=" + name);
    }
    if (!gres.mayBeCut || gres.value == "(null)")
        return gpus;
    findings.note(userText("sinfo's GRES column is full, so it may hide some GPUs. Give it more width to be sure."));
    return gpus.empty() ? std::nullopt : std::optional(gpus);
}

void readFeatures(const Setting &features, NodeFacts &facts)
{
    Names names = isOneOf(features.value, "(null) N/A") ? Names() : splitList(features.value);
    if (!features.mayBeCut || names.empty()) {
        facts.features.emplace(names.begin(), names.end());
        return;
    }
    if (!features.value.ends_with(','))
        names.pop_back();
    facts.someFeatures.insert(names.begin(), names.end());
}

void checkShape(Fields &fields, const NodeFacts &facts)
{
    const NodeType type{.cores = facts.cores.value_or(facts.leastCores),
                        .threadsPerCore = facts.threadsPerCore.value_or(1),
                        .reservedCores = facts.reservedCores.value_or(0),
                        .memoryMib = facts.memoryMib.value_or(facts.leastMemoryMib),
                        .reservedMemoryMib = facts.reservedMemoryMib.value_or(0)};
    fields.check(type);
    if (type.schedulableMemoryMib() < 1)
        fields.refuse("MemSpecLimit", userText("less than RealMemory"));
    if (type.schedulableCores() < 1)
        fields.refuse(fields.setting("CoreSpecCount") ? "CoreSpecCount" : "CpuSpecList",
                      userText("less than all the cores"));
}

} // namespace

NodeFacts readNodeFacts(const Entry &entry, Findings &findings)
{
    // Only in a listing is a setting that is absent unknown; elsewhere it has Slurm's default.
    const bool isComplete = entry.source != Source::Listing;
    NodeFacts facts;
    if (isComplete)
        facts = {.gpus = GpuCounts(), .weight = 1, .features = std::set<std::string>()};
    Fields fields(entry, findings);
    readProcessors(fields, entry, facts, findings);
    if (isComplete || entry.find("CPUEfctv"))
        facts.reservedCores = reservedCpus(fields, facts.cores.value_or(1), facts.threadsPerCore.value_or(1));
    readMemory(fields, isComplete, facts);
    if (const Setting *gres = fields.setting("Gres"))
        facts.gpus = readGres(fields, *gres, findings);
    if (const Setting *features = fields.setting("Features"))
        readFeatures(*features, facts);
    if (const auto text = fields.text("Weight"); text && !text->empty()) {
        constexpr std::int64_t heaviest = std::numeric_limits<int>::max();
        facts.weight = static_cast<int>(
            std::min(fields.parse("Weight", *text, Unit::Count, INT64_MAX).value_or(heaviest), heaviest));
    }
    fields.omitRest("NodeAddr NodeHostname BcastAddr Port Reason CpuBind TmpDisk Sockets Partitions NodeCount State");
    facts.listedAs = listedStateOf(entry);
    checkShape(fields, facts);
    return facts;
}

std::optional<ListedState> listedStateOf(const Entry &entry)
{
    const std::string_view text = entry.value("State");
    // sinfo shows a node in the cloud only as one that saves power.
    if (entry.source == Source::Listing && (text.empty() || text.find_first_of("~#%") != std::string_view::npos))
        return std::nullopt;
    const auto has = [words = split(text, '+')](std::string_view states) {
        return std::ranges::any_of(words, [states](std::string_view word) {
            return isOneOf(word.substr(0, word.find_first_of("*~#%!$@^-")), states);
        });
    };
    if (has("FUTURE FUTR"))
        return ListedState::Future;
    if (has("CLOUD"))
        return ListedState::Cloud;
    // On a running system nodes drain all the time, and come back.
    const bool isDown = has("DOWN") || (entry.source == Source::Configuration && has("DRAIN DRAINED FAIL FAILING"));
    return isDown ? ListedState::Down : ListedState::Up;
}

GpuCounts readDevices(const Entry &entry, Findings &findings)
{
    if (!isOneOf(entry.value("Name"), "gpu"))
        return {};
    Fields fields(entry, findings);
    GpuCount found{std::string(fields.text("Type").value_or("")), 1};
    if (const auto files = fields.text("File"))
        found.count = std::ssize(fields.expand(*files));
    fields.read("Count", found.count);
    GpuCounts gpus;
    addGpus(fields, entry.find("Count") ? "Count" : "File", found, gpus);
    return gpus;
}

} // namespace corehour::cluster

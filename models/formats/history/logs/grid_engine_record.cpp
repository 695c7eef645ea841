#include "models/formats/history/logs/grid_engine_record.h"

#include "models/formats/text/text_taking.h"
#include "models/formats/text/word_list.h"

#include <cmath>

namespace corehour {
namespace {

constexpr auto gridEngineFields = std::to_array<GridEngineField>({
    {"qname", &GridEngineRecord::queue},
    {"hostname", &GridEngineRecord::host},
    {"group", &GridEngineRecord::group},
    {"owner", &GridEngineRecord::owner},
    {"project", &GridEngineRecord::project},
    {"account", &GridEngineRecord::account},
    {"jobnumber", &GridEngineRecord::number},
    {"job_number", &GridEngineRecord::number},
    {"taskid", &GridEngineRecord::task},
    {"task_number", &GridEngineRecord::task},
    {"qsub_time", &GridEngineRecord::submit},
    {"submission_time", &GridEngineRecord::submit},
    {"start_time", &GridEngineRecord::start},
    {"end_time", &GridEngineRecord::end},
    {"failed", &GridEngineRecord::failed},
    {"exit_status", &GridEngineRecord::exitStatus},
    {"ru_wallclock", &GridEngineRecord::wallclock},
    {"granted_pe", &GridEngineRecord::parallelEnvironment},
    {"slots", &GridEngineRecord::slots},
    {"pe_taskid", &GridEngineRecord::parallelTask},
    {"pe_task_id", &GridEngineRecord::parallelTask},
    {"category", &GridEngineRecord::category},
});

/// The resources that sites reserve memory by, those that set it aside before those that only cap it.
constexpr std::array<std::string_view, 10> memoryResources{"m_mem_free", "mem_free",     "mem",    "memory", "h_rss",
                                                           "h_data",     "virtual_free", "h_vmem", "s_rss",  "s_vmem"};

struct GridEngineRequests {
    std::string_view hardLimit;
    std::string_view softLimit;
    std::string_view memory;
    std::size_t memoryRank = memoryResources.size();
    std::string_view gpus;
    bool isExclusive = false;
};

bool isSet(std::string_view field)
{
    return !field.empty() && field != "NONE" && field != "0" && field != "undefined" && field != "-/-";
}

/// Of "100 : assumedly after job" or "7200s".
double leadingNumberOf(std::string_view field)
{
    return parseNumber<double>(takeWhile(field, [](char c) { return isDigit(c) || c == '.'; })).value_or(0);
}

void takeResource(std::string_view name, std::string_view value, GridEngineRequests &requests, AttemptLog &log)
{
    const auto rank = static_cast<std::size_t>(std::ranges::find(memoryResources, name) - memoryResources.begin());
    if (name == "h_rt") {
        requests.hardLimit = value;
    } else if (name == "s_rt") {
        requests.softLimit = value;
    } else if (rank < memoryResources.size()) {
        requests.memory = rank < requests.memoryRank ? value : requests.memory;
        requests.memoryRank = std::min(rank, requests.memoryRank);
    } else if (isOneOf(name, "gpu gpus ngpu ngpus num_gpu num_gpus gpu_card gpu_cards cuda nvidia_gpu")) {
        requests.gpus = value.empty() || equalsIgnoringCase(value, "true") ? "1" : value;
    } else if (isOneOf(name, "exclusive excl")) {
        requests.isExclusive = value.empty() || isOneOf(value, "true 1");
    } else {
        log.noteUnread(name);
    }
}

/// Soft requests are only wishes.
GridEngineRequests hardRequestsIn(std::string_view category, AttemptLog &log)
{
    GridEngineRequests requests;
    bool isHard = true;
    while (!category.empty()) {
        const std::string_view option = takeWord(category);
        isHard = option == "-hard" || (isHard && option != "-soft");
        std::string_view list = option == "-l" && isHard ? takeWord(category) : std::string_view();
        while (!list.empty()) {
            std::string_view value = takeUntil(list, ',');
            const std::string_view name = takeUntil(value, '=');
            takeResource(name, value, requests, log);
        }
    }
    return requests;
}

/// Seconds, or hours:minutes:seconds in which a part may be empty. Zero for INFINITY.
double secondsOfLimit(std::string_view time)
{
    double seconds = 0;
    const std::ptrdiff_t parts = std::ranges::count(time, ':') + 1;
    for (std::ptrdiff_t part = 0; part < parts; ++part)
        seconds = seconds * minute + leadingNumberOf(takeUntil(time, ':'));
    return std::min<double>(seconds, 2 * longestDuration);
}

/// A small letter counts in thousands and a capital in 1024s. No letter means bytes.
double mebibytesOfSize(std::string_view size)
{
    const std::size_t letter = std::string_view("kKmMgGtT").find(size.back());
    const std::size_t power = letter == std::string_view::npos ? 0 : letter / 2 + 1;
    return leadingNumberOf(size) * std::pow(letter % 2 == 0 ? 1000 : 1024, power) * 0x1p-20;
}

/// Only a site's configuration says how a parallel environment spreads its slots, but these names are customary.
bool ranOnOneHost(const GridEngineRecord &record)
{
    constexpr std::array<std::string_view, 7> names{"smp", "omp", "openmp", "thread", "shm", "shared", "serial"};
    const auto isNamed = [&record](std::string_view name) { return record.parallelEnvironment.starts_with(name); };
    return record.slots == "1" || !isSet(record.parallelEnvironment)
           || (std::ranges::any_of(names, isNamed) && record.parallelEnvironment.find("mpi") == std::string_view::npos);
}

std::string_view stateOf(const GridEngineRecord &record, double limitSeconds)
{
    constexpr double migrating = 24;
    constexpr double rescheduling = 25;
    const double failed = leadingNumberOf(record.failed);
    if (failed == migrating || failed == rescheduling)
        return "REQUEUED";
    if (failed == 0 && leadingNumberOf(record.exitStatus) == 0)
        return "COMPLETED";
    // A job that is killed at its limit has the codes of any job that is killed.
    return limitSeconds > 0 && leadingNumberOf(record.wallclock) + 1 >= limitSeconds ? "TIMEOUT" : "FAILED";
}

std::string_view accountOf(const GridEngineRecord &record)
{
    if (isSet(record.project))
        return record.project;
    return isSet(record.account) && record.account != "sge" ? record.account : record.group;
}

std::string wholeNumberText(double number)
{
    return std::to_string(std::llround(std::min(number, 1e15)));
}

} // namespace

const GridEngineField *gridEngineFieldNamed(std::string_view name)
{
    const auto *field = std::ranges::find_if(gridEngineFields, [name](const GridEngineField &known) {
        return known.name.size() == name.size() && known.name.front() == name.front() && known.name == name;
    });
    return field == gridEngineFields.end() ? nullptr : field;
}

GridEngineReader::GridEngineReader(RecordFile &file)
    : m_log(file.log())
    , m_reader(file,
               {Column::Id, Column::Task, Column::User, Column::Account, Column::Partition, Column::State,
                Column::Submit, Column::Start, Column::End, Column::Elapsed, Column::Limit, Column::Cpus, Column::Nodes,
                Column::NodeList, Column::RequestedGpus, Column::Memory, Column::Exclusive},
               "seconds")
{
}

Status GridEngineReader::read(const GridEngineRecord &record, RowPlace place)
{
    if (isSet(record.parallelTask) || !isSet(record.start)) {
        m_log.leaveOut(isSet(record.parallelTask) ? Omission::Step : Omission::NeverRan, place);
        return {};
    }
    const bool isOnOneHost = ranOnOneHost(record);
    const double wallclock = leadingNumberOf(record.wallclock);
    m_cells[Column::Id] = record.number;
    m_cells[Column::Task] = isSet(record.task) ? record.task : "";
    m_cells[Column::User] = record.owner;
    m_cells[Column::Account] = accountOf(record);
    m_cells[Column::Partition] = record.queue.substr(0, record.queue.find('@'));
    m_cells[Column::Submit] = isSet(record.submit) ? record.submit : "";
    m_cells[Column::Start] = record.start;
    m_cells[Column::End] = isSet(record.end) ? record.end : record.start;
    m_cells[Column::Elapsed] = wallclock > 0 || record.start == record.end ? wholeNumberText(wallclock) : "";
    m_cells[Column::Cpus] = record.slots;
    m_cells[Column::Nodes] = isOnOneHost ? "1" : "";
    m_cells[Column::NodeList] = isOnOneHost ? record.host : "";
    putRequests(record);
    return m_reader.read(m_cells, place);
}

void GridEngineReader::putRequests(const GridEngineRecord &record)
{
    const GridEngineRequests requests = hardRequestsIn(record.category, m_log);
    const std::string_view limit = requests.hardLimit.empty() ? requests.softLimit : requests.hardLimit;
    const auto limitSeconds = static_cast<Seconds>(secondsOfLimit(limit));
    m_cells[Column::Limit] = limit.empty() ? "" : std::to_string(limitSeconds);
    m_cells[Column::State] = stateOf(record, static_cast<double>(limitSeconds));
    m_cells[Column::Exclusive] = requests.isExclusive ? "NODE" : "";

    const double mib = requests.memory.empty() ? 0 : std::ceil(mebibytesOfSize(requests.memory));
    m_cells[Column::Memory] = mib > 0 ? wholeNumberText(mib) + "c" : "";
    if (mib > 0 && !std::exchange(m_hasNotedMemory, true))
        m_log.note(userText("Grid Engine's memory requests are taken to be for each slot."));

    const double gpus = leadingNumberOf(requests.gpus);
    const double times = gpus == std::floor(gpus) ? 1 : leadingNumberOf(record.slots);
    m_cells[Column::RequestedGpus] = gpus > 0 ? wholeNumberText(std::max(gpus * times, 1.0)) : "";
    if (gpus > 0 && !std::exchange(m_hasNotedGpus, true))
        m_log.note(
            userText("Grid Engine's GPU requests are taken to be for the whole job, and fractions for each slot."));
}

} // namespace corehour
